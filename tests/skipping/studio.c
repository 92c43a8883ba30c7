/* A game whose picture depends on earlier frames in every way that there is. It shows a row of render targets.
 *
 *   idle   stands still after a while     preserved   its targets are     read   prints a sum of some pixels */
#include <copra/copra.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 48, LAST_BUSY_FRAME = 40, READING_FRAME = 70 };
enum { PAINTING, POSTER, MINIMAP, ALBUM, SAMPLED, STAINED, ECHO, OTHER_ECHO, TARGETS };

typedef struct studio {
    const char *mode;
    int frame;
    cop_engine engine;
    cop_texture targets[TARGETS];
    cop_node props; /* What is drawn into targets in this frame. */
    cop_shader sampler, blur;
} studio;

static bool is(const studio *self, const char *mode) {
    return strcmp(self->mode, mode) == 0;
}

static cop_texture make_target(const studio *self) {
    return cop_target_create(self->engine, &(cop_target_def){SIDE, SIDE, .preserved = is(self, "preserved")});
}

static void draw_into(cop_texture target, cop_node node, bool keep) {
    cop_target_draw(target, &(cop_target_draw_def){.node = node, .keep = keep});
}

/* Its pixels are new, and its texture's number or its cell in the atlas is soon used again. */
static cop_node add_dab(const studio *self, float size) {
    cop_color color = cop_color_hsv((float)self->frame * 37, 0.8f, 1);
    cop_texture_def def = {.pixels = &color, .width = 1, .height = 1, .no_atlas = self->frame % 2};
    cop_texture texture = cop_texture_create(self->engine, &def);
    cop_vec2 place = cop_random_point(self->engine, (cop_rect){0, 0, SIDE, SIDE});
    cop_node dab =
        cop_sprite_create(self->props, &(cop_sprite_def){.texture = texture, .size = {size, size}, .position = place});
    cop_texture_release(texture);
    return dab;
}

static cop_node add_copy(const studio *self, cop_texture texture, float size) {
    cop_vec2 place = cop_random_point(self->engine, (cop_rect){0, 0, SIDE, SIDE});
    return cop_sprite_create(self->props,
                             &(cop_sprite_def){.texture = texture, .size = {size, size}, .position = place});
}

/* The label is flattened, and the blur goes through spare textures. */
static void draw_poster(const studio *self) {
    cop_node label = cop_label_create(
        self->props,
        &(cop_label_def){
            .text = "Hi", .font_size = 30, .position = {24, 24}, .outline_width = 3, .outline_color = {200, 0, 0}});
    cop_node_set_opacity(label, 0.6f);
    cop_node blurred = add_dab(self, 20);
    cop_node_add_effect(blurred, self->blur);
    draw_into(self->targets[POSTER], blurred, false);
    draw_into(self->targets[POSTER], label, true);
}

/* From a target that lives for one frame, and that only a shader's sampler reads. */
static void draw_sampled(const studio *self) {
    cop_texture passing = make_target(self);
    draw_into(passing, add_dab(self, 40), false);
    cop_shader_set_texture(self->sampler, "other", passing);
    cop_texture_release(passing);
    cop_node dab = add_dab(self, 16);
    cop_node_set_shader(dab, self->sampler);
    draw_into(self->targets[SAMPLED], dab, true);
}

static void draw_targets(const studio *self) {
    int frame = self->frame;
    draw_into(self->targets[PAINTING], add_dab(self, 2), frame != 20);
    draw_into(self->targets[MINIMAP], add_dab(self, 30), false);
    if (frame == 3) {
        draw_poster(self);
    }
    if (frame % 25 == 0) {
        draw_into(self->targets[ALBUM], add_copy(self, self->targets[MINIMAP], 16), true);
    }
    if (frame % 30 == 5) {
        draw_sampled(self);
    }
    if (frame % 20 == 1) {
        cop_node stain = add_dab(self, 20);
        cop_node_set_blend(stain, COP_BLEND_MULTIPLY);
        draw_into(self->targets[STAINED], stain, true);
    }
    /* These two are each cleared, and still hold all that went before. */
    cop_sprite_def echo = {.texture = self->targets[ECHO + frame % 2], .anchor = COP_ANCHOR_TOP_LEFT};
    draw_into(self->targets[OTHER_ECHO - frame % 2], cop_sprite_create(self->props, &echo), false);
    draw_into(self->targets[OTHER_ECHO - frame % 2], add_dab(self, 2), true);
}

static void print_sum(cop_node owner, const cop_pixels *pixels, void *user) {
    (void)owner;
    (void)user;
    unsigned long sum = 0;
    for (int32_t i = 0; i < pixels->width * pixels->height; i++) {
        sum = (sum * 31 + pixels->colors[i].r + pixels->colors[i].g) % 1000003;
    }
    printf("sum %lu\n", sum);
}

static void update(cop_node scene, float seconds, void *user) {
    (void)seconds;
    studio *self = user;
    self->frame++;
    if (is(self, "idle") && self->frame > LAST_BUSY_FRAME) {
        return;
    }
    if (self->props.id) {
        cop_node_destroy(self->props);
    }
    self->props = cop_node_create(scene, &(cop_node_def){.position = {SIDE, SIDE}});
    draw_targets(self);
    if (is(self, "read") && self->frame == READING_FRAME) {
        cop_pixels_request(scene, &(cop_pixels_request_def){.texture = self->targets[MINIMAP], .fn = print_sum});
        cop_pixels_request(scene, &(cop_pixels_request_def){.fn = print_sum});
    }
}

static void start(cop_engine engine, void *user) {
    studio *self = user;
    cop_node scene = cop_scene_create(engine);
    self->engine = engine;
    self->blur = cop_effect_create(engine, COP_EFFECT_BLUR);
    self->sampler =
        cop_shader_create(engine, &(cop_shader_def){.source = "uniform sampler2D other;\n"
                                                              "vec4 shade(vec2 uv) { return texture(other, uv); }\n"});
    for (int i = 0; i < TARGETS; i++) {
        self->targets[i] = make_target(self);
        cop_sprite_create(scene, &(cop_sprite_def){.texture = self->targets[i],
                                                   .position = {(float)(i * SIDE), 0},
                                                   .anchor = COP_ANCHOR_TOP_LEFT});
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    studio self = {.mode = argv[argc > 1]};
    cop_engine_def def = {.title = "studio",
                          .design_size = {TARGETS * SIDE, 2 * SIDE},
                          .background = {90, 110, 150},
                          .on_start = start,
                          .user = &self};
    def.idle = is(&self, "idle");
    return cop_app_run(&def, argc, argv);
}
