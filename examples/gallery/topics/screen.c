/* The fits. The design size is the lit area, and four marks follow the corners of what can be seen. */
#include "../gallery.h"

static const struct {
    const char *name;
    cop_fit fit;
} fits[] = {
    {"Letterbox", COP_FIT_LETTERBOX},   {"Stretch", COP_FIT_STRETCH},           {"Crop", COP_FIT_CROP},
    {"Expand", COP_FIT_EXPAND},         {"Fixed width", COP_FIT_FIXED_WIDTH},   {"Fixed height", COP_FIT_FIXED_HEIGHT},
    {"Fixed size", COP_FIT_FIXED_SIZE}, {"Whole pixels", COP_FIT_WHOLE_PIXELS}, {"None", COP_FIT_NONE},
};

static void choose_fit(cop_node button, void *user) {
    cop_window_set_fit(cop_node_engine(button), *(const cop_fit *)user);
}

static void restore_fit(cop_node scene, cop_node_event event, void *user) {
    (void)user;
    if (event == COP_NODE_EXIT) {
        cop_window_set_fit(cop_node_engine(scene), COP_FIT_LETTERBOX);
    }
}

static void draw_design_size(cop_node scene, cop_canvas canvas, void *user) {
    (void)user;
    cop_draw_rect(canvas, (cop_rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, PANEL);
    cop_rect seen = cop_screen_bounds(cop_node_engine(scene));
    const cop_vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        cop_vec2 corner = {seen.x + corners[i].x * seen.width, seen.y + corners[i].y * seen.height};
        cop_draw_sprite(
            canvas, &(cop_sprite_def){.image = "disc.png", .position = corner, .size = {56, 56}, .tint = accent(i)});
    }
}

static void show_sizes(cop_node note, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_engine engine = cop_node_engine(note);
    cop_vec2 window = cop_window_pixel_size(engine);
    cop_rect seen = cop_screen_bounds(engine);
    cop_label_printf(note, "%.0f by %.0f pixels show %.0f by %.0f units, from (%.0f, %.0f)", window.x, window.y,
                     seen.width, seen.height, seen.x, seen.y);
}

static void build(cop_node scene) {
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_design_size});
    cop_node_watch(scene, restore_fit, NULL, NULL);
    add_coco(scene, (cop_vec2){640, 240}, 1.2f);
    for (size_t i = 0; i < COUNT_OF(fits); i++) {
        size_t row = i / 3;
        add_button(scene, &(button_def){.text = fits[i].name,
                                        .position = {448 + 192 * (float)(i % 3), 380 + 60 * (float)row},
                                        .key = (cop_key)(COP_KEY_1 + i),
                                        .fn = choose_fit,
                                        .user = (void *)&fits[i].fit});
    }
    cop_schedule_update(add_note(scene, (cop_vec2){640, 570}, ""), &(cop_update_def){.fn = show_sizes});
}

const example screen_example = {
    .name = "screen",
    .place = 195,
    .title = "Screen fit",
    .summary = "Nine ways to fit\na game to a window",
    .hint = "Choose a fit, or press 1 to 9, and resize the window.",
    .build = build,
};
