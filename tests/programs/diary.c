/* A game for the tests of replays. All that comes from outside changes what it draws, and it prints a digest of that at
 * its end. It uses no font and no file but its own, so its recordings are good on any machine.
 *
 *   changed   draws frame 30 wrongly     crash   aborts in frame 40     quit   quits in frame 20
 *   idle      shows a still crowd, and never updates
 *   rough     resizes, stops the director for a while, and has a broken shader */
#include <copra/copra.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct diary {
    const char *mode;
    cop_node mark;
    uint64_t digest;
    int64_t runs;
    int events, pixels, loads, sounds, waits;
} diary;

static void take_in(diary *self, double value) {
    self->digest = self->digest * 1000003 + (uint64_t)(int64_t)(value * 64);
    cop_node_set_position(self->mark, (cop_vec2){(float)(self->digest % 160), (float)(self->digest / 160 % 90)});
}

static void on_event(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    diary *self = user;
    self->events++;
    cop_vec2 point = event->pointer.position;
    int codes = (int)event->type + (int)event->phase + (int)event->key.code + (int)event->lifecycle;
    take_in(self, (double)codes + point.x + 2 * point.y);
    for (const char *next = event->text.utf8; next && *next; next++) {
        take_in(self, (uint8_t)*next);
    }
    if (event->type == COP_EVENT_POINTER) {
        cop_event_claim(event);
    } else if (event->type == COP_EVENT_KEY && event->key.code == COP_KEY_ESCAPE) {
        cop_engine_quit(event->engine);
    }
}

static void on_pixels(cop_node owner, const cop_pixels *pixels, void *user) {
    (void)owner;
    ((diary *)user)->pixels++;
    take_in(user, pixels->colors[0].b);
}

static void on_loaded(cop_node owner, const cop_load_progress *progress, void *user) {
    ((diary *)user)->loads += (int)(progress->done - progress->failed);
    take_in(user, (double)cop_engine_stats(cop_node_engine(owner)).frames);
}

static void on_sound_finished(cop_engine engine, cop_voice voice, void *user) {
    (void)voice;
    ((diary *)user)->sounds++;
    take_in(user, cop_time_real(engine));
}

static void start_later(cop_engine engine, void *user) {
    diary *self = user;
    if (++self->waits < 5) {
        cop_engine_post(engine, start_later, self, NULL);
    } else {
        cop_director_set_stopped(engine, false);
    }
}

static void be_rough(diary *self, cop_engine engine, uint64_t frame) {
    if (frame == 3) {
        cop_window_set_size(engine, (cop_vec2){33, 77});
    } else if (frame == 5) {
        cop_director_set_stopped(engine, true);
        start_later(engine, self);
    } else if (frame == 10) {
        cop_shader_def broken = {.source = "vec4 shade(vec2 uv) { return nonsense; }"};
        cop_node_set_shader(self->mark, cop_shader_create(engine, &broken));
    }
}

static void update(cop_node scene, float seconds, void *user) {
    diary *self = user;
    cop_engine engine = cop_node_engine(scene);
    uint64_t frame = cop_engine_stats(engine).frames + 1;
    take_in(self, seconds * 1000 + cop_random_float(engine, 0, 100) + cop_engine_timing(engine).frame_rate);
    if (cop_director_is_stats_visible(engine)) {
        take_in(self, 1);
    }
    if (strcmp(self->mode, "rough") == 0) {
        be_rough(self, engine, frame);
    }
    if (frame == 5) {
        cop_pixels_request(scene, &(cop_pixels_request_def){.fn = on_pixels, .user = self});
        cop_load_start(scene, &(cop_load_def){(const char *[]){"dot.png"}, 1, .on_finish = on_loaded, .user = self});
        cop_save_write(engine, "digest", 1, &self->digest, sizeof self->digest);
    } else if (frame == 20 && strcmp(self->mode, "quit") == 0) {
        cop_engine_quit(engine);
    } else if (frame == 30 && strcmp(self->mode, "changed") == 0) {
        cop_node_set_rotation(self->mark, 1);
    } else if (frame == 40 && strcmp(self->mode, "crash") == 0) {
        puts("crashing");
        fflush(stdout);
        _Exit(70);
    }
}

static void start(cop_engine engine, void *user) {
    static const cop_event_type types[] = {COP_EVENT_LIFECYCLE, COP_EVENT_KEY,   COP_EVENT_TEXT,
                                           COP_EVENT_POINTER,   COP_EVENT_HOVER, COP_EVENT_WHEEL};
    static const uint8_t dot[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\1\0\0\0\0\x37\x6E\xF9\x24\0\0\0\nIDAT"
                                 "\x08\xD7\x63\x68\0\0\0\x82\0\x81\xDD\x43\x6A\xF4\0\0\0\0IEND\xAE\x42\x60\x82";
    static const float silence[4800];
    diary *self = user;
    cop_node scene = cop_scene_create(engine);
    self->mark = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {8, 8}});
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        cop_listen(scene, &(cop_listener_def){.type = types[i], .fn = on_event, .user = self});
    }
    cop_mount_create(engine, &(cop_mount_def){.bytes = dot, .size = sizeof dot - 1, .name = "dot.png"});
    cop_sound sound = cop_sound_create(engine, &(cop_sound_def){.samples = silence, .frame_count = 4800});
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .on_finish = on_sound_finished, .user = self});
    self->runs = cop_storage_int(engine, "runs", 0) + 1;
    cop_storage_set_int(engine, "runs", self->runs);
    take_in(self, (double)self->runs + (double)cop_save_read(engine, "digest", 1).size);
    cop_text_input_start(engine, (cop_rect){0, 0, 10, 10});
    if (strcmp(self->mode, "idle") == 0) {
        cop_node crowd = cop_node_create(scene, &(cop_node_def){.position = {80, 45}});
        for (int i = 0; i < 3000; i++) {
            cop_rectangle_create(crowd, &(cop_rectangle_def){.size = {1, 1}});
        }
    } else {
        cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    }
    cop_director_push(engine, scene, NULL);
}

static void stop(cop_engine engine, void *user) {
    const diary *self = user;
    printf("run %" PRId64 ", %" PRIu64 " frames, %d events, %d pixels, %d loads, %d sounds, digest %016" PRIx64 "\n",
           self->runs, cop_engine_stats(engine).frames, self->events, self->pixels, self->loads, self->sounds,
           self->digest);
}

int main(int argc, char **argv) {
    diary self = {.mode = argc > 1 && argv[1][0] != '-' ? argv[1] : ""};
    cop_engine_def def = {.title = "diary", .design_size = {160, 90}, .background = {20, 30, 70}, .user = &self};
    def.save_folder = "saves";
    def.idle = strcmp(self.mode, "idle") == 0;
    def.on_start = start;
    def.on_stop = stop;
    return cop_app_run(&def, argc, argv);
}
