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
    if (event == COP_NODE_EXIT_BEGAN) {
        cop_window_set_fit(cop_node_engine(scene), GALLERY_FIT);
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
    cop_label_printf(note, "%.0f by %.0f pixels\nshow %.0f by %.0f units, from (%.0f, %.0f)", window.x, window.y,
                     seen.width, seen.height, seen.x, seen.y);
}

static void build(cop_node scene) {
    /* With no camera, the world is screen space. */
    cop_node_destroy(stage_camera(scene));
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_design_size});
    cop_node_watch(scene, restore_fit, NULL, NULL);
    add_coco(scene, (cop_vec2){640, 350}, 0.8f);
    for (size_t i = 0; i < COUNT_OF(fits); i++) {
        add_tool(scene, &(tool_def){fits[i].name, (cop_key)(COP_KEY_1 + i), choose_fit, (void *)&fits[i].fit});
    }
    cop_node note = add_note(scene, (cop_vec2){640, 432}, "");
    cop_label_set_align(note, COP_ALIGN_CENTER);
    cop_schedule_update(note, &(cop_update_def){.fn = show_sizes});
}

const example screen_example = {
    .name = "screen",
    .place = 195,
    .title = "Screen fit",
    .summary = "Nine ways to fit\na game to a window",
    .hint = "Choose a fit, and resize the window or turn the screen.",
    .build = build,
};
