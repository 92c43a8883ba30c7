/* Named controls. Coco asks for "left" and "jump", and never learns whether a key, a gamepad or a finger answered. */
#include "../gallery.h"

#define SPEED 420.0f
#define JUMP_SECONDS 0.5f

enum { TAG_JUMP = 1, COCO_RADIUS = 40 };
/* Bindings clash only within a group, and other examples have controls on the same keys. */
enum { GROUP = 1 };

static const cop_control_def controls[] = {
    {"left", {COP_KEY_LEFT, COP_KEY_A}, {COP_BIND_LEFT_STICK_LEFT, COP_BIND_DPAD_LEFT}, .group = GROUP},
    {"right", {COP_KEY_RIGHT, COP_KEY_D}, {COP_BIND_LEFT_STICK_RIGHT, COP_BIND_DPAD_RIGHT}, .group = GROUP},
    {"up", {COP_KEY_UP, COP_KEY_W}, {COP_BIND_LEFT_STICK_UP, COP_BIND_DPAD_UP}, .group = GROUP},
    {"down", {COP_KEY_DOWN, COP_KEY_S}, {COP_BIND_LEFT_STICK_DOWN, COP_BIND_DPAD_DOWN}, .group = GROUP},
    {"jump", {COP_KEY_SPACE}, {COP_BIND_SOUTH}, .group = GROUP},
    {"spin", {COP_KEY_X}, {COP_BIND_RIGHT_TRIGGER}, .group = GROUP},
};

static void walk(cop_node walker, float seconds, void *user) {
    (void)user;
    cop_vec2 size = cop_node_size(cop_node_parent(walker));
    cop_rect yard = cop_rect_grow((cop_rect){-size.x / 2, -size.y / 2, size.x, size.y}, -COCO_RADIUS);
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
                            COP_STEPS(cop_jump_by(JUMP_SECONDS, (cop_vec2){0, 0}, 70, 1)));
    }
}

static void add_playground(cop_node pages) {
    cop_node panel = cop_panel_create(pages, &(cop_panel_def){.title = "On-screen controls", .grow = 1});
    cop_node yard = cop_node_create(panel, &(cop_node_def){.size = {2 * COCO_RADIUS, 2 * COCO_RADIUS}});
    cop_node_set_layout_item(yard, &(cop_layout_item_def){.grow = 1, .align = COP_PLACE_STRETCH});
    cop_node walker = cop_node_create(yard, &(cop_node_def){.name = "walker"});
    cop_schedule_update(walker, &(cop_update_def){.fn = walk});
    cop_node coco = add_coco(walker, (cop_vec2){0, 0}, 0.6f);
    cop_schedule_update(coco, &(cop_update_def){.fn = spin});
    cop_control_listen(coco, &(cop_control_listener_def){.name = "jump", .on_press = jump});

    cop_node row = cop_row_create(panel, &(cop_layout_def){.gap = 6});
    cop_touch_stick_create(row, &(cop_touch_stick_def){"left", "right", "up", "down", 48, .name = "stick"});
    cop_touch_pad_create(row, &(cop_touch_pad_def){"left", "right", "up", "down", 48});
    cop_spacer_create(row);
    cop_touch_button_create(row, &(cop_touch_button_def){"spin", "Spin", 30, .tint = TEAL});
    cop_touch_button_create(row, &(cop_touch_button_def){"jump", "Jump", 30, .tint = GOLD});
}

/* On a small screen, the two panels are pages. */
static void show_page(cop_node panel, int32_t page) {
    if (is_compact(cop_node_engine(panel))) {
        cop_page_view_set_page(cop_node_parent(panel), page, true);
    }
}

/* While a widget has the focus, the arrows and Space are the kit's. So the bindings have it only when asked. */
static void enter_bindings(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    bool asks =
        event->type == COP_EVENT_KEY ? event->key.code == COP_KEY_TAB : event->gamepad.button == COP_GAMEPAD_START;
    if (asks && event->phase == COP_PHASE_BEGAN) {
        show_page(panel, 1);
        cop_widget_focus(panel);
        cop_event_stop(event);
    }
}

static void leave_bindings(cop_node node, void *user) {
    (void)user;
    cop_widget_clear_focus(node);
    show_page(cop_node_find(stage_hud(node), "bindings"), 0);
}

static void reset(cop_node button, void *user) {
    (void)user;
    cop_controls_reset(cop_node_engine(button));
}

static void add_bindings(cop_node pages) {
    cop_node panel = cop_panel_create(
        pages, &(cop_panel_def){"Press a binding to change it", .on_cancel = leave_bindings, .name = "bindings"});
    cop_node view = cop_scroll_view_create(panel, &(cop_scroll_view_def){.grow = 1});
    cop_node grid = cop_grid_create(view, &(cop_layout_def){.columns = 3});
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        const char *name = controls[i].name;
        cop_text_block_create(grid, &(cop_text_block_def){.text = name});
        cop_binding_button_create(grid, &(cop_binding_button_def){name, COP_DEVICE_KEYBOARD, .name = name});
        cop_binding_button_create(grid, &(cop_binding_button_def){name, COP_DEVICE_GAMEPAD});
    }
    cop_node row = cop_row_create(panel, NULL);
    cop_button_create(row, &(cop_button_def){"Reset", .on_press = reset, .name = "reset", .grow = 1});
    cop_button_create(row, &(cop_button_def){"Play", .on_press = leave_bindings, .grow = 1});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = enter_bindings});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_GAMEPAD_BUTTON, .fn = enter_bindings});
}

static void build(cop_node scene) {
    cop_engine engine = cop_node_engine(scene);
    /* This one call keeps the player's bindings, from one visit to the next and from one run to the next. */
    cop_controls_remember(engine);
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        cop_control_define(engine, &controls[i]);
    }
    cop_node pages = add_pages(stage_hud(scene));
    add_playground(pages);
    add_bindings(pages);
}

const example controls_example = {
    .name = "controls",
    .place = 85,
    .title = "Controls",
    .summary = "Named, rebindable,\nand on the screen",
    .hint = "Move Coco with keys, a gamepad or fingers. Tab or Start goes to the bindings, which are saved.",
    .build = build,
    .rebinds = true,
};
