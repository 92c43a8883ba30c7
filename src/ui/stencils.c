/* Rasterises stencils from their distance functions, and caches them. */
#include "ui/stencils.h"

#include "base/numbers.h"

enum { KEPT_STENCILS = 96 };

/* How far a point is inside the top left corner of a box. */
static float depth_in_corner(cop_vec2 point, float radius) {
    cop_vec2 out = {radius - point.x, radius - point.y};
    return radius - (out.x > 0 && out.y > 0 ? sqrtf(out.x * out.x + out.y * out.y) : fmaxf(out.x, out.y));
}

static float cover_box(cop_stencil_key key, cop_vec2 point, float side) {
    float radius = (float)key.size;
    /* Each texel of the middle is the first one past the corner. */
    cop_vec2 folded = {fminf(fminf(point.x, side - point.x), radius + 0.5f),
                       fminf(fminf(point.y, side - point.y), radius + 0.5f)};
    float depth = depth_in_corner(folded, radius);
    if (key.shape == COP_STENCIL_SHADOW) {
        float t = cop_clamp_unit(depth / (float)key.detail);
        return t * t * t * (t * (6 * t - 15) + 10);
    }
    float hole = key.shape == COP_STENCIL_RING ? cop_clamp_unit(depth - (float)key.detail + 0.5f) : 0;
    return cop_clamp_unit(depth + 0.5f) - hole;
}

static float distance_to_line(cop_vec2 point, cop_vec2 from, cop_vec2 to) {
    cop_vec2 line = cop_vec2_subtract(to, from);
    float t = cop_vec2_dot(cop_vec2_subtract(point, from), line) / cop_vec2_dot(line, line);
    return cop_vec2_distance(point, cop_vec2_lerp(from, to, cop_clamp_unit(t)));
}

static float cover_mark(cop_stencil_key key, cop_vec2 point, float side) {
    static const cop_vec2 strokes[][3] = {
        {{0.22f, 0.53f}, {0.42f, 0.72f}, {0.78f, 0.30f}},
        {{0.62f, 0.22f}, {0.34f, 0.50f}, {0.62f, 0.78f}},
        {{0.38f, 0.22f}, {0.66f, 0.50f}, {0.38f, 0.78f}},
    };
    const float half_width = 0.065f;
    const cop_vec2 *stroke = strokes[key.shape - COP_STENCIL_CHECK];
    point = cop_vec2_scale(point, 1 / side);
    float distance =
        fminf(distance_to_line(point, stroke[0], stroke[1]), distance_to_line(point, stroke[1], stroke[2]));
    return cop_clamp_unit((half_width - distance) * side + 0.5f);
}

static cop_image *rasterise(cop_images *images, cop_stencil_key key) {
    bool is_mark = key.shape >= COP_STENCIL_CHECK;
    int32_t side = is_mark ? key.size : 2 * key.size + COP_STENCIL_MIDDLE;
    size_t bytes = (size_t)side * (size_t)side * sizeof(cop_color);
    cop_color *pixels = cop_allocate(images->core, bytes);
    if (!pixels) {
        return NULL;
    }
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            cop_vec2 point = {(float)x + 0.5f, (float)y + 0.5f};
            float cover = is_mark ? cover_mark(key, point, (float)side) : cover_box(key, point, (float)side);
            pixels[y * side + x] = (cop_color){255, 255, 255, cop_unit_to_byte(cover)};
        }
    }
    cop_image *image = cop_images_add(images, &(cop_bitmap){side, side, pixels}, 0);
    cop_free(images->core, pixels, bytes);
    return image;
}

const cop_image *cop_stencils_get(cop_stencils *stencils, cop_stencil_key key) {
    cop_core *core = stencils->images->core;
    for (uint32_t i = 0; i < stencils->list.count; i++) {
        cop_stencil *stencil = &stencils->list.items[i];
        if (stencil->key.size == key.size && stencil->key.shape == key.shape && stencil->key.detail == key.detail) {
            stencil->used = core->frame;
            return stencil->image;
        }
    }
    cop_image *image = rasterise(stencils->images, key);
    if (!image || !cop_array_push(core, &stencils->list, (cop_stencil){key, image, core->frame})) {
        core->starved = true;
        return NULL;
    }
    cop_image_hold(image);
    return image;
}

void cop_stencils_trim(cop_stencils *stencils) {
    for (uint32_t i = stencils->list.count; stencils->list.count > KEPT_STENCILS && i-- > 0;) {
        if (stencils->list.items[i].used + 1 < stencils->images->core->frame) {
            cop_image_let_go(stencils->images, stencils->list.items[i].image);
            stencils->list.items[i] = stencils->list.items[--stencils->list.count];
        }
    }
}

void cop_stencils_free(cop_stencils *stencils) {
    for (uint32_t i = 0; i < stencils->list.count; i++) {
        cop_image_let_go(stencils->images, stencils->list.items[i].image);
    }
    cop_array_free(stencils->images->core, &stencils->list);
}
