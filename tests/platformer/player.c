/* Plays the platformer as a person would, by injected input. */
#include "player.h"

#include <string.h>

#include "platformer/pilot.h"

void launch(cop_engine_def def) {
    def.assets = EXAMPLE_ASSETS;
    def.design_size = V(1280, 720);
    def.fit = COP_FIT_EXPAND;
    def.on_start = game_start;
    restart_bare(def);
    frames(1);
    wait_for("title");
}

const char *screen(void) {
    return cop_node_name(cop_director_scene(engine));
}

level *current_level(void) {
    cop_node play = cop_director_find_scene(engine, "play");
    return cop_node_state(cop_node_find(COP_IS_NULL(play) ? cop_director_find_scene(engine, "title") : play, "level"));
}

void wait_for(const char *name) {
    for (int i = 0; i < 300 && (strcmp(screen(), name) != 0 || cop_director_is_in_transition(engine)); i++) {
        frames(1);
    }
    assert_string_equal(screen(), name);
}

void hold(cop_key key, bool down) {
    if (cop_key_is_down(engine, key) != down) {
        cop_input_inject(engine,
                         &(cop_event){COP_EVENT_KEY, down ? COP_PHASE_BEGAN : COP_PHASE_ENDED, .key.code = key});
    }
}

void strike(cop_key key) {
    hold(key, true);
    frames(1);
    hold(key, false);
    frames(1);
}

void touch(int32_t finger, cop_phase phase, cop_vec2 position) {
    cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, phase, .pointer = {.id = finger, .position = position}});
    frames(1);
}

cop_vec2 place_in_hud(cop_node camera, const char *name) {
    cop_node node = cop_node_find(cop_camera_hud(camera), name);
    return cop_screen_from_world(node, cop_rect_center(cop_node_world_bounds(node)));
}

static void press_for(int player, hero_intent intent) {
    hold(player == 0 ? COP_KEY_A : COP_KEY_LEFT, intent.run < 0);
    hold(player == 0 ? COP_KEY_D : COP_KEY_RIGHT, intent.run > 0);
    hold(player == 0 ? COP_KEY_SPACE : COP_KEY_UP, intent.jump);
}

int play_level_by_keys(void) {
    const level *in = current_level();
    pilot pilots[MAX_PLAYERS] = {0};
    bool was_out[MAX_PLAYERS] = {0};
    int knock_outs = 0;
    for (int frame = 0; frame < 120 * 60 && !in->finished; frame++) {
        for (int i = 0; i < in->hero_count; i++) {
            press_for(i, pilot_decide(&pilots[i], in->heroes[i]));
            knock_outs += in->heroes[i]->knocked_out && !was_out[i];
            was_out[i] = in->heroes[i]->knocked_out;
        }
        frames(1);
    }
    if (!in->finished) {
        fail_msg("stuck in level %d at x = %.0f", in->index, hero_feet(in->heroes[0]).x);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        press_for(i, (hero_intent){0});
    }
    return knock_outs;
}
