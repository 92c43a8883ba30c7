/* A player's hands, for the tests of widgets. Each helper runs the frame in which its input arrives. */
#ifndef TESTS_WIDGETS_H
#define TESTS_WIDGETS_H

#include "support/support.h"

/* The built-in font at 20, so a line is 40 high, a gap is 10 and a panel's padding is 20. */
static inline void use_plain_theme(void) {
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 20, .font = cop_font_built_in(engine)});
}

static inline void send_input(cop_event event) {
    assert_true(cop_input_inject(engine, &event));
    frames(1);
}

static inline void send_key(cop_key key, cop_phase phase, uint32_t modifiers) {
    send_input((cop_event){.type = COP_EVENT_KEY, .phase = phase, .key = {key, modifiers}});
}

static inline void chord(uint32_t modifiers, cop_key key) {
    send_key(key, COP_PHASE_BEGAN, modifiers);
    send_key(key, COP_PHASE_ENDED, modifiers);
}

static inline void hit_key(cop_key key) {
    chord(0, key);
}

static inline void send_button(cop_gamepad_button button, cop_phase phase) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_GAMEPAD});
    send_input((cop_event){.type = COP_EVENT_GAMEPAD_BUTTON, .phase = phase, .gamepad.button = button});
}

static inline void hit_button(cop_gamepad_button button) {
    send_button(button, COP_PHASE_BEGAN);
    send_button(button, COP_PHASE_ENDED);
}

static inline void send_pointer(int32_t id, cop_phase phase, cop_vec2 at) {
    send_input((cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = {.id = id, .position = at}});
}

static inline void tap_at(int32_t id, cop_vec2 at) {
    send_pointer(id, COP_PHASE_BEGAN, at);
    send_pointer(id, COP_PHASE_ENDED, at);
}

static inline cop_vec2 middle_of(cop_node node) {
    cop_layout_update(engine);
    return cop_screen_from_world(node, cop_rect_center(cop_node_world_bounds(node)));
}

static inline void click(cop_node node) {
    tap_at(COP_MOUSE_ID, middle_of(node));
}

/* In ten frames. The pointer is left down. */
static inline void pull(int32_t id, cop_vec2 from, cop_vec2 to) {
    send_pointer(id, COP_PHASE_BEGAN, from);
    for (int i = 1; i <= 10; i++) {
        send_pointer(id, COP_PHASE_CHANGED, cop_vec2_lerp(from, to, (float)i / 10));
    }
}

/* It rests before it lifts, so it flings nothing. */
static inline void drag(int32_t id, cop_vec2 from, cop_vec2 to) {
    pull(id, from, to);
    frames(10);
    send_pointer(id, COP_PHASE_ENDED, to);
}

static inline void turn_wheel(cop_vec2 at, cop_vec2 notches) {
    send_input((cop_event){.type = COP_EVENT_WHEEL, .pointer = {.id = COP_MOUSE_ID, .position = at, .delta = notches}});
}

static inline void type_text(const char *text) {
    send_input((cop_event){.type = COP_EVENT_TEXT, .text.utf8 = text});
}

static inline cop_node child_at(cop_node parent, int index) {
    cop_children it = cop_node_children(parent);
    while (cop_children_next(&it) && index-- > 0) {
    }
    return it.node;
}

static inline void note_name(cop_node node, void *user UNUSED) {
    note("%s", cop_node_name(node));
}

static inline cop_node add_named_button(cop_node parent, const char *name) {
    return cop_button_create(parent, &(cop_button_def){name, .on_press = note_name, .name = name});
}

static inline const char *focus_name(void) {
    cop_node focus = cop_ui_focused_widget(engine);
    return COP_IS_NULL(focus) ? "none" : cop_node_name(focus);
}
#define assert_focus(name) assert_string_equal(focus_name(), name)

/* In the world. */
#define assert_bounds(node, left, top, across, down)   \
    do {                                               \
        cop_rect bounds = cop_node_world_bounds(node); \
        assert_near(bounds.x, left, 0.01);             \
        assert_near(bounds.y, top, 0.01);              \
        assert_near(bounds.width, across, 0.01);       \
        assert_near(bounds.height, down, 0.01);        \
    } while (0)

#define CORNER .anchor = COP_ANCHOR_TOP_LEFT

#endif
