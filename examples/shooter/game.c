/* Starts the game, and keeps what outlives a screen on the engine's root node. */
#include "game.h"

#define FADE_SECONDS 0.6f
#define SCREEN_NAME "screen"

typedef struct records {
    int best_score;
} records;

static void toggle_fullscreen(cop_node root, const cop_event *event, void *user) {
    (void)root, (void)user;
    if (event->phase == COP_PHASE_BEGAN && event->key.code == COP_KEY_F11) {
        cop_window_set_fullscreen(event->engine, !cop_window_is_fullscreen(event->engine));
    }
}

void game_start(cop_engine engine, void *user) {
    (void)user;
    cop_node root = cop_engine_root(engine);
    if (!cop_node_add_state(root, sizeof(records), NULL)) {
        cop_engine_fail(engine, "There is not enough memory to start.");
        return;
    }
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = toggle_fullscreen});
    game_show(title_create(engine));
}

int game_best_score(cop_engine engine) {
    const records *kept = cop_node_state(cop_engine_root(engine));
    return kept->best_score;
}

void game_record_score(cop_engine engine, int score) {
    records *kept = cop_node_state(cop_engine_root(engine));
    if (score > kept->best_score) {
        kept->best_score = score;
    }
}

void game_show(cop_node scene) {
    cop_engine engine = cop_node_engine(scene);
    cop_node shown = cop_director_find_scene(engine, SCREEN_NAME);
    cop_node_set_name(scene, SCREEN_NAME);
    if (COP_IS_NULL(shown)) {
        cop_director_push(engine, scene, NULL);
    } else {
        cop_director_replace_scene(engine, shown, scene,
                                   &(cop_transition_def){.seconds = FADE_SECONDS, .color = NIGHT});
    }
}

bool game_is_on_top(cop_node node) {
    return COP_SAME(cop_node_scene(node), cop_director_scene(cop_node_engine(node)));
}
