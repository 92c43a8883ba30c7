/* Replay files, played to a small game that listens to everything, loads, reads pixels and saves. */
#include <stdlib.h>
#include <zlib.h>

#include "app/replay/playback.h"
#include "harness.h"

enum { MOST_FRAMES = 40, CHECK_SIZE = 4 };

/* The reader tells where it stopped. If that is just behind a check, this puts the right sum there. */
static bool mend(uint8_t *bytes, const cop_cause *cause) {
    static const char sign[] = "damaged before byte ";
    const char *place = strstr(cause->text, sign);
    size_t end = place ? strtoul(place + strlen(sign), NULL, 10) : 0;
    if (end <= CHECK_SIZE || bytes[end - CHECK_SIZE - 1] != COP_RECORD_CHECK) {
        return false;
    }
    uLong check = crc32(0, bytes, (uInt)(end - CHECK_SIZE));
    bool changed = false;
    for (size_t at = end - CHECK_SIZE; at < end; at++, check >>= 8) {
        changed |= bytes[at] != (uint8_t)check;
        bytes[at] = (uint8_t)check;
    }
    return changed;
}

static void hear(cop_node owner, const cop_event *event, void *user) {
    (void)owner, (void)user;
    if (event->type == COP_EVENT_TEXT || event->type == COP_EVENT_COMPOSITION) {
        touch_text(event->text.utf8);
    } else if (event->type == COP_EVENT_POINTER && event->phase == COP_PHASE_BEGAN) {
        cop_event_claim(event);
    } else if (event->type == COP_EVENT_KEY && event->phase == COP_PHASE_BEGAN) {
        cop_storage_int(engine, "best", 0);
        cop_save_names saves = cop_save_list(engine);
        for (size_t i = 0; i < saves.count; i++) {
            cop_save_read(engine, saves.names[i], 1);
        }
    }
}

static void see_pixels(cop_node owner, const cop_pixels *pixels, void *user) {
    (void)owner, (void)user;
    touch_bytes(pixels->colors, (size_t)pixels->width * (size_t)pixels->height * sizeof(cop_color));
}

static void start_game(void) {
    static const float silence[100];
    mount_files("empty", (uint8_t[1]){0}, 0);
    cop_node hero = cop_sprite_create(scene, &(cop_sprite_def){"page.png", .position = {160, 90}, .size = {200, 200}});
    COP_RUN_ACTION(hero, COP_FOREVER(cop_rotate_by(1, 90)));
    for (cop_event_type type = COP_EVENT_LIFECYCLE; type <= COP_EVENT_PINCH; type++) {
        cop_listen(hero, &(cop_listener_def){type, type == COP_EVENT_CUSTOM ? "custom" : NULL, hear});
    }
    cop_load_start(scene, &(cop_load_def){(const char *[]){"dot.png"}, 1});
    cop_pixels_request(scene,
                       &(cop_pixels_request_def){cop_target_create(engine, &(cop_target_def){1, 2}), .fn = see_pixels});
    cop_sound sound =
        cop_sound_create(engine, &(cop_sound_def){.samples = silence, .frame_count = COP_COUNT_OF(silence)});
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound});
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .looping = true});
    cop_emitter_create(hero, &(cop_emitter_def){.settings = &(cop_particle_settings){.rate = 10}});
}

static void play_back(cop_playback *playback) {
    cop_app *app = cop_module_of(engine.id, COP_MODULE_APP);
    cop_draw_list *list = &app->lists[0];
    CHECK(cop_playback_begin(playback, app));
    cop_director_set_stats_visible(engine, playback->header.show_stats);
    start_game();
    cop_playback_check(playback, NULL);
    for (int i = 0; i < MOST_FRAMES && !app->director->quitting; i++) {
        if (cop_replay_peek(&playback->reader) != COP_NEXT_INPUT) {
            break;
        }
        cop_app_gather(app);
        app->input.frame = list->frames + 1;
        cop_app_finish_input(app);
        cop_playback_feed(playback, &app->input);
        cop_director_tick(app->director, &app->input, list);
        cop_app_draw(app, list);
        cop_playback_check(playback, list);
    }
    cop_playback_judge(playback, &(cop_cause){""});
    cop_engine_destroy(engine);
}

static void run(uint8_t *bytes, size_t size) {
    cop_playback playback = {.heap.allocator = core->allocator, .reader.core = &playback.heap, .arguments = ""};
    cop_cause cause;
    bool opened;
    do {
        cop_replay_close(&playback.reader);
        opened = cop_replay_open(&playback.reader, &playback.heap, bytes, size, &playback.header, &cause);
    } while (!opened && mend(bytes, &cause));
    if (opened) {
        play_back(&playback);
    } else {
        note_error(cause.text);
    }
    cop_playback_close(&playback);
}

const fuzz_target target = {run, 32 * MEGABYTE};
