/* Halves the bright part of a picture again and again, and adds the *levels* up on the way back. The shader is in
 * assets/effects.c.
 *
 * The texels of the coarsest level are a fixed part of the radius, and not a power of two. So each level blurs by the
 * same distance in the world, whatever the size of the window. */
#include "scene/bloom.h"

#include "base/numbers.h"

/* The shader's cop_pass. Its cop_progress is given with each. */
typedef enum stage {
    STAGE_PICK,   /* Takes what is bright, at half of the size. */
    STAGE_REDUCE, /* By that factor. */
    STAGE_MIX,    /* That share of this level, and the rest from the coarser one in `next`. */
    STAGE_LIGHT,  /* Adds the halo in `next`, whose texels are that many pixels wide. */
} stage;

enum {
    SHINING_LEVELS = 5, /* The coarsest ones, which get equal shares of the light. Finer ones are steps on the way. */
    REACH = 4,          /* How many of its own texels a level's light spreads. */
    FINEST = 2,         /* The finest level's texels are from this many pixels wide up to twice that. */
    MOST_LEVELS = 12,
};

typedef struct chain {
    cop_queue *queue;
    const cop_shader_data *effect;
    cop_view outer;
    float global_z;
} chain;

static int32_t divide_up(int32_t length, float divisor) {
    return (int32_t)ceilf((float)length / divisor);
}

/* Draws `from`, made smaller by `factor`, into a new group. Its texture is the target's size halved `halvings` times,
 * so it is the same in each frame. */
static cop_group run(const chain *self, const cop_group *from, float factor, int halvings, cop_shading shading) {
    cop_queue *queue = self->queue;
    uint32_t before = queue->view_index;
    cop_view view = self->outer;
    view.width = ((view.width - 1) >> halvings) + 1;
    view.height = ((view.height - 1) >> halvings) + 1;
    cop_group source = *from;
    source.area = (cop_pixel_rect){0, 0, COP_MIN(divide_up(from->inner.width, factor), view.width),
                                   COP_MIN(divide_up(from->inner.height, factor), view.height)};
    cop_queue_add_view(queue, view);
    cop_group result = cop_group_begin(queue, source.area, COP_BLACK, self->global_z);
    if (result.texture) {
        cop_queue_shade(queue, self->effect, shading);
        cop_group_draw(queue, &source, &(cop_pen){.color = COP_WHITE, .global_z = self->global_z});
    }
    cop_queue_use_view(queue, before);
    return result;
}

/* A small radius leaves no room for the finer levels, and the finest that there is gets their shares. It hands all of
 * that on as it comes close to being left out itself, or the halo would jump as the radius changed. */
static void share_light(float shares[MOST_LEVELS], int count, float finest) {
    for (int i = 0; i < count; i++) {
        shares[i] = i >= count - SHINING_LEVELS ? 1.0f : 0.0f;
    }
    shares[0] += (float)COP_MAX(SHINING_LEVELS - count, 0);
    if (count > 1) {
        float handed_on = shares[0] * cop_clamp_unit(FINEST + 1 - finest);
        shares[0] -= handed_on;
        shares[1] += handed_on;
    }
}

/* Goes back up the levels, and releases them. */
static cop_group add_up(const chain *self, const cop_group *levels, int count, float finest) {
    float shares[MOST_LEVELS] = {0};
    share_light(shares, count, finest);
    cop_group halo = levels[count - 1];
    float so_far = shares[count - 1];
    for (int i = count - 2; i >= 0; i--) {
        so_far += shares[i];
        cop_shading mix = {.next = halo.texture, .progress = shares[i] / so_far, .pass = STAGE_MIX};
        cop_group sum = run(self, &levels[i], 1, i + 1, mix);
        cop_group_release(self->queue, &levels[i]);
        cop_group_release(self->queue, &halo);
        halo = sum;
    }
    return halo;
}

cop_shading cop_bloom_make_halo(cop_queue *queue, const cop_shader_data *effect, const cop_group *picture,
                                float global_z) {
    const chain self = {queue, effect, queue->current, global_z};
    float finest = fminf(fmaxf(effect->numbers[0] * queue->pixels_per_unit / REACH, FINEST), 1 << MOST_LEVELS);
    int count = 1;
    for (; finest >= 2 * FINEST; count++) {
        finest /= 2;
    }
    cop_group levels[MOST_LEVELS];
    cop_group bright = run(&self, picture, FINEST, 1, (cop_shading){.pass = STAGE_PICK});
    for (int i = 0; i < count; i++) {
        float factor = i == 0 ? finest / FINEST : 2;
        cop_shading reduce = {.progress = factor, .pass = STAGE_REDUCE};
        levels[i] = run(&self, i == 0 ? &bright : &levels[i - 1], factor, i + 1, reduce);
    }
    cop_group_release(queue, &bright);
    return (cop_shading){.next = add_up(&self, levels, count, finest).texture, .progress = finest, .pass = STAGE_LIGHT};
}
