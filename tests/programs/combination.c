/* A game with a planted crash: it calls abort() when up, left, up and right are pressed in a row. Any other key, or any
 * other of its controls, spoils the row. Its argument says how it reads them:
 *
 *   controls (the default)   named controls     polled   cop_key_was_pressed     events   a listener for keys */
#include <copra/copra.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 6, LENGTH = 4 };

static const cop_control_def moves[MOVES] = {
    {"left", {COP_KEY_LEFT}, {COP_BIND_DPAD_LEFT}}, {"right", {COP_KEY_RIGHT}, {COP_BIND_DPAD_RIGHT}},
    {"up", {COP_KEY_UP}, {COP_BIND_DPAD_UP}},       {"down", {COP_KEY_DOWN}, {COP_BIND_DPAD_DOWN}},
    {"jump", {COP_KEY_SPACE}, {COP_BIND_SOUTH}},    {"fire", {COP_KEY_X}, {COP_BIND_WEST}},
};
static const cop_key combination[LENGTH] = {COP_KEY_UP, COP_KEY_LEFT, COP_KEY_UP, COP_KEY_RIGHT};

typedef struct game {
    const char *reading;
    cop_key latest[LENGTH];
} game;

static void press(game *self, cop_key key) {
    memmove(self->latest, self->latest + 1, (LENGTH - 1) * sizeof key);
    self->latest[LENGTH - 1] = key;
    if (memcmp(self->latest, combination, sizeof combination) == 0) {
        abort();
    }
}

static void hear_key(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    if (event->phase == COP_PHASE_BEGAN) {
        press(user, event->key.code);
    }
}

static void poll(cop_node node, float seconds, void *user) {
    (void)seconds;
    game *self = user;
    cop_engine engine = cop_node_engine(node);
    bool is_polled = strcmp(self->reading, "polled") == 0;
    for (int i = 0; i < MOVES; i++) {
        if (is_polled ? cop_key_was_pressed(engine, moves[i].keys[0])
                      : cop_control_was_pressed(engine, moves[i].name)) {
            press(self, moves[i].keys[0]);
        }
    }
}

static void start(cop_engine engine, void *user) {
    game *self = user;
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    cop_label_create(scene, &(cop_label_def){"Up, left, up, right", .position = {160, 90}});
    if (strcmp(self->reading, "events") == 0) {
        cop_listen(scene, &(cop_listener_def){COP_EVENT_KEY, .fn = hear_key, .user = self});
        return;
    }
    for (int i = 0; i < MOVES && strcmp(self->reading, "polled") != 0; i++) {
        cop_control_define(engine, &moves[i]);
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = poll, .user = self});
}

int main(int argc, char **argv) {
    game self = {argc > 1 && argv[1][0] != '-' ? argv[1] : "controls"};
    return cop_app_run(&(cop_engine_def){"Combination", .design_size = {320, 180}, .on_start = start, .user = &self},
                       argc, argv);
}
