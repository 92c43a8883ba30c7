/* A game with a fault behind each of several keys. Its saves are in the folder "saves". Keys after T do nothing. */
#include <copra/copra.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct game {
    bool has_gl, has_shield, has_accent, has_clicked, has_stumbled, is_doomed;
    int shield_frames, coins, frames;
    float time_held;
} game;

/* Both end in the same signal, so only their calls tell them apart. */
__attribute__((noinline)) static void crash_here(void) {
    puts("here");
    abort();
}

__attribute__((noinline)) static void crash_there(void) {
    puts("there");
    abort();
}

static void crash_if(bool condition) {
    if (condition) {
        crash_here();
    }
}

static void hang(void) {
    FILE *file = fopen("hanging.txt", "a");
    if (file) {
        fprintf(file, "%ld\n", (long)getpid());
        fclose(file);
    }
    for (;;) {
        pause();
    }
}

static bool is_every_other_time(void) {
    FILE *file = fopen("times.txt", "a");
    bool is_even = file && fputc('.', file) != EOF && ftell(file) % 2 == 0;
    if (file) {
        fclose(file);
    }
    return is_even;
}

static void finish_load(cop_node owner, const cop_load_progress *progress, void *user) {
    (void)owner, (void)user;
    crash_if(progress->failed == 0);
}

static void report(cop_engine engine, const game *self) {
    char message[64];
    snprintf(message, sizeof message, "%s, with %d coins, at %.3f", self->has_shield ? "too heavy" : "too light",
             self->coins, -self->frames / 7.0);
    cop_engine_report_error(engine, message);
}

static void press(cop_node scene, game *self, cop_key key) {
    static const char *const paths[] = {"faulty.c"};
    cop_engine engine = cop_node_engine(scene);
    switch (key) {
    case COP_KEY_A: crash_if(self->has_shield); break;
    case COP_KEY_B: self->has_shield ? (void)0 : crash_there(); break;
    case COP_KEY_C: self->coins++; break;
    case COP_KEY_D: self->is_doomed = true; break;
    case COP_KEY_E: report(engine, self); break;
    case COP_KEY_F: crash_if(is_every_other_time()); break;
    case COP_KEY_G: crash_if(self->has_gl); break;
    case COP_KEY_H: self->coins >= 2 ? hang() : (void)0; break;
    case COP_KEY_I: crash_if(self->shield_frames >= 30); break;
    case COP_KEY_J: cop_shader_create(engine, &(cop_shader_def){"vec4 shade(vec2 uv) { return nonsense; }"}); break;
    case COP_KEY_K: cop_save_write(engine, "slot", 1, "x", 1); break;
    case COP_KEY_L: crash_if(cop_save_exists(engine, "slot")); break;
    case COP_KEY_M: cop_load_start(scene, &(cop_load_def){paths, 1, .on_finish = finish_load}); break;
    case COP_KEY_P: crash_if(strchr(cop_clipboard_text(engine), '%')); break;
    case COP_KEY_Q: _Exit(5);
    case COP_KEY_S: self->has_shield = true; break;
    default: break;
    }
}

static void hear(cop_node scene, const cop_event *event, void *user) {
    game *self = user;
    if (event->type == COP_EVENT_KEY && event->phase == COP_PHASE_BEGAN) {
        press(scene, self, event->key.code);
    } else if (event->type == COP_EVENT_TEXT) {
        self->has_accent |= strstr(event->text.utf8, "é") != NULL;
    }
}

/* One crash takes something of every device. Another comes by itself, with a stored value. */
static void update(cop_node scene, float seconds, void *user) {
    game *self = user;
    cop_engine engine = cop_node_engine(scene);
    self->frames++;
    self->shield_frames += cop_key_is_down(engine, COP_KEY_S);
    self->time_held += cop_key_is_down(engine, COP_KEY_T) ? seconds : 0;
    crash_if(self->time_held > 0.2f);
    self->has_stumbled |= seconds > 0.05f;
    self->has_clicked |= self->has_accent && cop_pointer_was_pressed(engine, COP_POINTER_LEFT);
    crash_if(self->has_clicked && self->has_stumbled && cop_window_size(engine).x < 300 &&
             cop_gamepad_axis(engine, 0, COP_AXIS_LEFT_X) < -0.3f &&
             cop_gamepad_was_pressed(engine, 0, COP_GAMEPAD_SOUTH));
    crash_if(self->frames == 100 && cop_storage_int(engine, "curse", 0) == 7);
}

static void start(cop_engine engine, void *user) {
    static const cop_event_type heard[] = {COP_EVENT_KEY, COP_EVENT_TEXT};
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    for (size_t i = 0; i < sizeof heard / sizeof heard[0]; i++) {
        cop_listen(scene, &(cop_listener_def){heard[i], .fn = hear, .user = user});
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = user});
    const char *curse = getenv("CURSE");
    if (curse) {
        cop_storage_set_int(engine, "curse", strtol(curse, NULL, 10));
    }
}

static void stop(cop_engine engine, void *user) {
    (void)engine;
    crash_if(((const game *)user)->is_doomed);
}

static void ignore_error(cop_engine engine, const char *message, void *user) {
    (void)engine, (void)message, (void)user;
}

int main(int argc, char **argv) {
    game self = {0};
    cop_engine_def def = {
        "Faulty",          .design_size = {320, 180}, .save_folder = "saves",   .assets = getenv("ASSETS"),
        .on_start = start, .on_stop = stop,           .on_error = ignore_error, .user = &self};
    for (int i = 1; i < argc; i++) {
        self.has_gl |= strcmp(argv[i], "--headless") == 0;
        def.strict |= strcmp(argv[i], "strict") == 0;
    }
    return cop_app_run(&def, argc, argv);
}
