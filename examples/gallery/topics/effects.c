/* The supplied effects, side by side on copies of one small scene. */
#include "../gallery.h"

enum { COLUMNS = 5, ROWS = 2, STRIPES = 5, STARS = 5 };

#define PICTURE_SIZE ((cop_vec2){200, 200})

/* An effect, and one of its uniforms to swing to and fro. */
typedef struct exhibit {
    const char *title;
    cop_effect_type kind;
    const char *uniform;
    float middle, swing;
} exhibit;

static const exhibit exhibits[] = {
    {"Blur", COP_EFFECT_BLUR, "radius", 7, 7},
    {"Glow", COP_EFFECT_GLOW, "intensity", 1, 1},
    {"Bloom", COP_EFFECT_BLOOM, "radius", 50, 40},
    {"Colour grade", COP_EFFECT_COLOR_GRADE, "hue", 0, 180},
    {"Vignette", COP_EFFECT_VIGNETTE, "amount", 0.6f, 0.4f},
    {"Pixelate", COP_EFFECT_PIXELATE, "size", 6, 5},
    {"Waves", COP_EFFECT_WAVES, "amplitude", 5, 3},
    {"Ripple", COP_EFFECT_RIPPLE, "amplitude", 4, 2},
    {"Lens", COP_EFFECT_LENS, "zoom", 1.5f, 0.7f},
    {"Twirl", COP_EFFECT_TWIRL, "angle", 0, 240},
};

typedef struct dial {
    const exhibit *shown;
    cop_shader effect;
    cop_node note;
    float phase;
} dial;

static cop_node add_picture(cop_node panel) {
    cop_node picture = cop_node_create(panel, &(cop_node_def){.position = {0, 4}, .size = PICTURE_SIZE});
    cop_rectangle_create(picture, &(cop_rectangle_def){.size = PICTURE_SIZE, .tint = cop_color_hex(0x33508c)});
    for (int i = 0; i < STRIPES; i++) {
        float place = PICTURE_SIZE.x * (((float)i + 0.5f) / STRIPES - 0.5f);
        cop_color line = cop_color_hex(0x5878b8);
        cop_rectangle_create(picture, &(cop_rectangle_def){{2, PICTURE_SIZE.y}, {place, 0}, .tint = line});
        cop_rectangle_create(picture, &(cop_rectangle_def){{PICTURE_SIZE.x, 2}, {0, place}, .tint = line});
    }
    add_coco(picture, (cop_vec2){0, 0}, 0.8f);
    cop_node wheel = cop_node_create(picture, NULL);
    for (size_t i = 0; i < STARS; i++) {
        cop_vec2 place = cop_vec2_scale(cop_vec2_from_angle(360.0f * (float)i / STARS), 76);
        cop_sprite_create(
            wheel, &(cop_sprite_def){.image = "star.png", .position = place, .size = {32, 32}, .tint = accent(i)});
    }
    COP_RUN_ACTION(wheel, COP_FOREVER(cop_rotate_by(16, 360)));
    return picture;
}

static void turn_dial(cop_node picture, float seconds, void *user) {
    (void)picture;
    dial *self = user;
    self->phase += 60 * seconds;
    float value = self->shown->middle + self->shown->swing * cop_sin(self->phase);
    cop_shader_set_float(self->effect, self->shown->uniform, value);
    cop_label_printf(self->note, "%s = %.1f", self->shown->uniform, (double)value);
}

static void release_effect(void *user) {
    const dial *self = user;
    cop_shader_release(self->effect);
}

static void add_exhibit(cop_node panel, const exhibit *shown) {
    cop_node picture = add_picture(panel);
    dial *self = cop_node_add_state(picture, sizeof *self, release_effect);
    if (self) {
        cop_shader effect = cop_effect_create(cop_node_engine(panel), shown->kind);
        *self = (dial){shown, effect, add_note(panel, (cop_vec2){0, 121}, "")};
        cop_node_add_effect(picture, effect);
        cop_schedule_update(picture, &(cop_update_def){.fn = turn_dial, .user = self});
    }
}

static void build(cop_node scene) {
    for (size_t i = 0; i < COUNT_OF(exhibits); i++) {
        add_exhibit(add_panel(scene, grid_cell(COLUMNS, ROWS, i), exhibits[i].title), &exhibits[i]);
    }
}

const example effects_example = {
    .name = "effects",
    .place = 114,
    .title = "Effects",
    .summary = "Blur, bloom, colour\nand distortions",
    .hint = "Each reworks the picture of a subtree. On a camera it would rework the whole view.",
    .build = build,
};
