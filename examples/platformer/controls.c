/* Each player has four controls, and they share the pause. */
#include "controls.h"

static const struct {
    const char *left, *right, *jump, *drop;
} names[MAX_PLAYERS] = {{"left 1", "right 1", "jump 1", "drop 1"}, {"left 2", "right 2", "jump 2", "drop 2"}};

const options_control rebindable_controls[] = {
    {"left 1", "Coco left"}, {"right 1", "Coco right"}, {"jump 1", "Coco jump"}, {"drop 1", "Coco drop"},
    {"left 2", "Kiki left"}, {"right 2", "Kiki right"}, {"jump 2", "Kiki jump"}, {"drop 2", "Kiki drop"},
};

void controls_define(cop_engine engine) {
    static const cop_control_def controls[] = {
        {"left 1", {COP_KEY_A}, {COP_BIND_LEFT_STICK_LEFT, COP_BIND_DPAD_LEFT}, .player = 1},
        {"right 1", {COP_KEY_D}, {COP_BIND_LEFT_STICK_RIGHT, COP_BIND_DPAD_RIGHT}, .player = 1},
        {"jump 1", {COP_KEY_SPACE, COP_KEY_W}, {COP_BIND_SOUTH}, .player = 1},
        {"drop 1", {COP_KEY_S}, {COP_BIND_LEFT_STICK_DOWN, COP_BIND_DPAD_DOWN}, .player = 1},
        {"left 2", {COP_KEY_LEFT}, {COP_BIND_LEFT_STICK_LEFT, COP_BIND_DPAD_LEFT}, .player = 2},
        {"right 2", {COP_KEY_RIGHT}, {COP_BIND_LEFT_STICK_RIGHT, COP_BIND_DPAD_RIGHT}, .player = 2},
        {"jump 2", {COP_KEY_UP, COP_KEY_RIGHT_SHIFT}, {COP_BIND_SOUTH}, .player = 2},
        {"drop 2", {COP_KEY_DOWN}, {COP_BIND_LEFT_STICK_DOWN, COP_BIND_DPAD_DOWN}, .player = 2},
        {"pause", {COP_KEY_ESCAPE, COP_KEY_P}, {COP_BIND_START}},
    };
    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++) {
        cop_control_define(engine, &controls[i]);
    }
}

hero_intent controls_read(cop_engine engine, int player) {
    /* A stick leans a little way down as it runs, so a drop takes a full push. */
    return (hero_intent){
        .run = cop_control_axis(engine, names[player].left, names[player].right),
        .jump = cop_control_is_down(engine, names[player].jump) || cop_control_was_pressed(engine, names[player].jump),
        .drop = cop_control_value(engine, names[player].drop) > 0.8f,
    };
}

void controls_add_touch(cop_node hud, int player) {
    cop_node stick = cop_touch_stick_create(hud, &(cop_touch_stick_def){.left = names[player].left,
                                                                        .right = names[player].right,
                                                                        .down = names[player].drop,
                                                                        .radius = 72,
                                                                        .area = {340, 240},
                                                                        .touch_only = true,
                                                                        .name = "stick"});
    cop_node_pin(stick, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM_LEFT});
    cop_node jump = cop_touch_button_create(
        hud, &(cop_touch_button_def){names[player].jump, "Jump", .radius = 68, .touch_only = true, .name = "jump"});
    cop_node_pin(jump, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM_RIGHT, .margin = 52});
}

static const char *binding_of(cop_engine engine, const char *control) {
    return cop_binding_name(engine, cop_control_binding(engine, control, cop_controls_last_device(engine), 0));
}

void controls_describe(cop_node label, int player) {
    cop_engine engine = cop_node_engine(label);
    if (cop_controls_last_device(engine) == COP_DEVICE_TOUCH) {
        cop_label_set_text(label, "Run with your left thumb.  Hold Jump to jump high.");
    } else {
        cop_label_printf(label, "Run with %s and %s.  Hold %s to jump high.", binding_of(engine, names[player].left),
                         binding_of(engine, names[player].right), binding_of(engine, names[player].jump));
    }
}
