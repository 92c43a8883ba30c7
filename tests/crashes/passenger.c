/* A game with the flight recorder on. It shows and prints what it is told of the last run, and ends as a key says:
 *
 *   C crashes    H hangs    F fails    X calls exit    K keeps the replay    Q quits    D crashes as it is destroyed
 *   B reads a save of 16 KB that does not deflate, and crashes if that is not there
 *
 * With the argument "small", the recording's limit is 8 KB. */
#include <copra/copra.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SAVE_BYTES = 16 << 10 };

static void crash(void *user) {
    (void)user;
    raise(SIGABRT);
}

static void read_large_save(cop_engine engine) {
    static uint8_t noise[SAVE_BYTES];
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (uint8_t)cop_random_float(engine, 0, 255);
    }
    if (cop_save_write(engine, "noise", 1, noise, sizeof noise) &&
        cop_save_read(engine, "noise", 1).size != sizeof noise) {
        crash(NULL);
    }
}

static void press(cop_node label, const cop_event *event, void *user) {
    (void)user;
    cop_engine engine = event->engine;
    if (event->phase != COP_PHASE_BEGAN) {
        return;
    }
    float luck = cop_random_float(engine, 0, 100);
    cop_node_set_rotation(label, luck);
    printf("key %d in frame %" PRIu64 " with %g\n", (int)event->key.code, cop_engine_stats(engine).frames + 1, luck);
    switch (event->key.code) {
    case COP_KEY_B: read_large_save(engine); break;
    case COP_KEY_C: crash(NULL); break;
    case COP_KEY_D: cop_node_add_state(label, 1, crash); break;
    case COP_KEY_F: cop_engine_fail(engine, "no fuel"); break;
    case COP_KEY_K: cop_engine_keep_replay(engine); break;
    case COP_KEY_Q: cop_engine_quit(engine); break;
    case COP_KEY_X: exit(EXIT_SUCCESS);
    case COP_KEY_H:
        for (;;) {
            sleep(1);
        }
    default: break;
    }
    puts("handled");
}

static void note_lifecycle(cop_node label, const cop_event *event, void *user) {
    (void)label, (void)user;
    if (event->lifecycle == COP_LIFECYCLE_SUSPEND || event->lifecycle == COP_LIFECYCLE_RESUME) {
        puts(event->lifecycle == COP_LIFECYCLE_SUSPEND ? "suspended" : "resumed");
    }
}

static void start(cop_engine engine, void *user) {
    (void)user;
    const char *replay = cop_engine_crash_replay(engine);
    /* There it hears a key even in the first frame, before any scene has entered. */
    cop_node label = cop_label_create(cop_director_notification_node(engine),
                                      &(cop_label_def){.text = replay ? replay : "Well", .position = {80, 45}});
    cop_listen(label, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = press});
    cop_listen(label, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = note_lifecycle});
    cop_director_push(engine, cop_scene_create(engine), NULL);
    printf("told of %s\n", replay ? replay : "nothing");
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IONBF, 0);
    cop_engine_def def = {.title = "passenger", .design_size = {160, 90}, .on_start = start, .flight_recorder = true};
    def.flight_recorder_limit = argc > 1 && strcmp(argv[1], "small") == 0 ? SAVE_BYTES / 2 : 0;
    return cop_app_run(&def, argc, argv);
}
