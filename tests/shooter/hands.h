/* A player's hands: injected keys, buttons and fingers, aimed at the named nodes of the top scene. */
#ifndef TESTS_SHOOTER_HANDS_H
#define TESTS_SHOOTER_HANDS_H

#include "support/support.h"

static inline cop_node find(const char *name) {
    return cop_node_find(cop_director_scene(engine), name);
}

static inline bool shows(const char *name) {
    return !COP_IS_NULL(find(name));
}

static inline cop_vec2 place_of(const char *name) {
    assert_true(shows(name));
    return cop_screen_from_world(find(name), cop_rect_center(cop_node_world_bounds(find(name))));
}

/* Runs one frame, and then any transition that it began. */
static inline void send(cop_event event) {
    assert_true(cop_input_inject(engine, &event));
    do {
        frames(1);
    } while (cop_director_is_in_transition(engine));
}

static inline void key(cop_key code, cop_phase phase) {
    send((cop_event){.type = COP_EVENT_KEY, .phase = phase, .key.code = code});
}

static inline void tap_key(cop_key code) {
    key(code, COP_PHASE_BEGAN);
    key(code, COP_PHASE_ENDED);
}

static inline void button(cop_gamepad_button which, cop_phase phase) {
    send((cop_event){.type = COP_EVENT_GAMEPAD});
    send((cop_event){.type = COP_EVENT_GAMEPAD_BUTTON, .phase = phase, .gamepad.button = which});
}

static inline void tap_button(cop_gamepad_button which) {
    button(which, COP_PHASE_BEGAN);
    button(which, COP_PHASE_ENDED);
}

static inline void point(int32_t id, cop_phase phase, cop_vec2 position) {
    send((cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = {.id = id, .position = position}});
}

static inline void click(int32_t id, const char *name) {
    cop_vec2 place = place_of(name);
    point(id, COP_PHASE_BEGAN, place);
    point(id, COP_PHASE_ENDED, place);
}

#endif
