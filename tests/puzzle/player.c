/* Steps the puzzle, finds its nodes by name, and injects input. */
#include "player.h"

void wait_for(double seconds) {
    for (int i = 0; i < (int)(seconds * 10); i++) {
        step(0.1);
    }
}

void launch(cop_vec2 window_size) {
    cop_engine_def def = game_def;
    def.window_size = window_size;
    restart_bare(def);
    frames(1);
}

cop_node find(const char *name) {
    return cop_node_find(cop_director_scene(engine), name);
}

bool shows(const char *name) {
    return !COP_IS_NULL(find(name));
}

cop_vec2 middle_of(const char *name) {
    assert_true(shows(name));
    return cop_rect_center(cop_node_world_bounds(find(name)));
}

cop_vec2 place_of(int cell) {
    return cop_node_to_world(find("grid"), grid_place_of(cell));
}

const board *shown_board(void) {
    return grid_board(find("grid"));
}

void inject(cop_event event) {
    assert_true(cop_input_inject(engine, &event));
    frames(1);
}

void finger(cop_phase phase, cop_vec2 position) {
    inject((cop_event){COP_EVENT_POINTER, phase, .pointer.position = position});
}

void tap(cop_vec2 position) {
    finger(COP_PHASE_BEGAN, position);
    finger(COP_PHASE_ENDED, position);
}

void type(cop_key code) {
    inject((cop_event){COP_EVENT_KEY, COP_PHASE_BEGAN, .key.code = code});
    inject((cop_event){COP_EVENT_KEY, COP_PHASE_ENDED, .key.code = code});
}

void tap_button(const char *name) {
    tap(middle_of(name));
    wait_for(1.2);
}

void press(cop_key code) {
    type(code);
    wait_for(1.2);
}

void swap_by_taps(swap move) {
    tap(place_of(move.from));
    tap(place_of(move.to));
}

void finish_turn(void) {
    for (int tenths = 0; shows("grid") && !grid_is_ready(find("grid")); tenths++) {
        assert_true(tenths < 600);
        step(0.1);
    }
    wait_for(0.4);
}
