/* Named controls. Coco asks for "left" and "jump", and never learns whether a key, a gamepad or a finger answered. */
#include "../gallery.h"

#define SPEED 420.0f
#define JUMP_SECONDS 0.5f

enum { TAG_JUMP = 1 };

static const cop_control_def controls[] = {
    {.name = "left", .keys = {COP_KEY_LEFT, COP_KEY_A}, .buttons = {COP_BIND_LEFT_STICK_LEFT, COP_BIND_DPAD_LEFT}},
    {.name = "right", .keys = {COP_KEY_RIGHT, COP_KEY_D}, .buttons = {COP_BIND_LEFT_STICK_RIGHT, COP_BIND_DPAD_RIGHT}},
    {.name = "up", .keys = {COP_KEY_UP, COP_KEY_W}, .buttons = {COP_BIND_LEFT_STICK_UP, COP_BIND_DPAD_UP}},
    {.name = "down", .keys = {COP_KEY_DOWN, COP_KEY_S}, .buttons = {COP_BIND_LEFT_STICK_DOWN, COP_BIND_DPAD_DOWN}},
    {.name = "jump", .keys = {COP_KEY_SPACE}, .buttons = {COP_BIND_SOUTH}},
    {.name = "spin", .keys = {COP_KEY_X}, .buttons = {COP_BIND_RIGHT_TRIGGER}},
};
static const cop_rect yard = {-300, -190, 600, 190};

static void walk(cop_node walker, float seconds, void *user) {
    (void)user;
    cop_vec2 way = cop_control_vector(cop_node_engine(walker), "left", "right", "up", "down");
    cop_vec2 position = cop_vec2_add(cop_node_position(walker), cop_vec2_scale(way, SPEED * seconds));
    cop_node_set_position(walker, cop_rect_clamp(yard, position));
}

/* A trigger that is half pulled spins him half as fast. */
static void spin(cop_node coco, float seconds, void *user) {
    (void)user;
    float pull = cop_control_value(cop_node_engine(coco), "spin");
    cop_node_set_rotation(coco, cop_node_rotation(coco) + 720 * pull * seconds);
}

static void jump(cop_node coco, void *user) {
    (void)user;
    if (COP_IS_NULL(cop_node_find_action(coco, TAG_JUMP))) {
        cop_action_run_with(coco, &(cop_action_def){.tag = TAG_JUMP},
                            COP_STEPS(cop_jump_by(JUMP_SECONDS, (cop_vec2){0, 0}, 90, 1)));
    }
}

static void add_playground(cop_node scene) {
    cop_node panel = add_panel(scene, cop_rect_union(grid_cell(5, 1, 0), grid_cell(5, 1, 2)), "On-screen controls");
    cop_node walker = cop_node_create(panel, &(cop_node_def){.position = cop_rect_center(yard)});
    cop_schedule_update(walker, &(cop_update_def){.fn = walk});
    cop_node coco = add_coco(walker, (cop_vec2){0, 0}, 0.8f);
    cop_schedule_update(coco, &(cop_update_def){.fn = spin});
    cop_control_listen(coco, &(cop_control_listener_def){.name = "jump", .on_press = jump});

    cop_touch_stick_create(panel, &(cop_touch_stick_def){"left", "right", "up", "down", .position = {-245, 170}});
    cop_touch_pad_create(panel, &(cop_touch_pad_def){"left", "right", "up", "down", .position = {-45, 170}});
    cop_touch_button_create(panel, &(cop_touch_button_def){"spin", "Spin", .position = {165, 205}, .tint = TEAL});
    cop_touch_button_create(panel, &(cop_touch_button_def){"jump", "Jump", .position = {275, 140}, .tint = GOLD});
}

static void reset(cop_node button, void *user) {
    (void)user;
    cop_controls_reset(cop_node_engine(button));
}

static void add_bindings(cop_node scene) {
    cop_rect area = cop_rect_union(grid_cell(5, 1, 3), grid_cell(5, 1, 4));
    cop_node column = cop_column_create(add_panel(scene, area, "Click a binding to change it"), NULL);
    cop_node_set_theme(column, &(cop_theme){.font_size = 18, .height = 48, .control = SLATE, .accent = GOLD});
    cop_node grid = cop_grid_create(column, &(cop_layout_def){.columns = 3});
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        const char *name = controls[i].name;
        cop_text_block_create(grid, &(cop_text_block_def){.text = name});
        cop_binding_button_create(grid, &(cop_binding_button_def){name, COP_DEVICE_KEYBOARD, .size = {150, 0}});
        cop_binding_button_create(grid, &(cop_binding_button_def){name, COP_DEVICE_GAMEPAD, .size = {180, 0}});
    }
    cop_button_create(column, &(cop_button_def){.text = "Reset", .on_press = reset});
}

static void build(cop_node scene) {
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        cop_control_define(cop_node_engine(scene), &controls[i]);
    }
    add_playground(scene);
    add_bindings(scene);
}

const example controls_example = {
    .name = "controls",
    .place = 85,
    .title = "Controls",
    .summary = "Named, rebindable,\nand on the screen",
    .hint = "Move Coco with the keys, a gamepad, the mouse or several fingers.",
    .build = build,
};
