/* What a game that has changed hears when it is given an old recording: its loads, pixels and reloads. And the marks
 * that a recording holds. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <copra/copra.h>

#include "app/replay/marks.h"
#include "app/replay/playback.h"
#include "app/replay/writer.h"
#include "formats/bitmap.h"
#include "platform/files.h"

#define OLD "old.replay"
#define NEW "new.replay"

enum { FRAMES = 200, MOST_HEARD = 4 };

static cop_core heap;
static void (*in_frame)(cop_engine engine, uint64_t frame);
static uint64_t heard_in[MOST_HEARD];
static char reloaded[64];

static uint64_t frame_of(cop_engine engine) {
    return cop_engine_stats(engine).frames + 1;
}

static void update(cop_node root, float seconds, void *user) {
    (void)seconds, (void)user;
    in_frame(cop_node_engine(root), frame_of(cop_node_engine(root)));
}

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_schedule_update(cop_engine_root(engine), &(cop_update_def){.fn = update});
    cop_director_push(engine, cop_scene_create(engine), NULL);
}

static void ignore(cop_engine engine, const char *message, void *user) {
    (void)engine, (void)message, (void)user;
}

static int run(void (*game)(cop_engine, uint64_t), const char *first, const char *second) {
    const char *arguments[] = {"game", "--no-render", first, second, NULL};
    in_frame = game;
    memset(heard_in, 0, sizeof heard_in);
    cop_engine_def def = {.on_start = start, .on_error = ignore, .on_notice = ignore};
    return cop_app_run(&def, 4, (char **)arguments);
}

/* A recording in which no frame draws what the game does, with one signal in it. */
static void write_old(uint64_t frame, cop_signal signal, const char *text) {
    cop_replay_writer writer = {&heap};
    cop_replay_header header = {COP_DRAWING_REVISION, .surface = {64, 64, 1}, .hot_reload = true};
    cop_frame_input input = {.step = cop_ticks_from_seconds(1.0 / 60), .surface = header.surface};
    cop_replay_write_header(&writer, &header);
    for (uint64_t i = 1; i <= FRAMES; i++) {
        cop_signals_clear(&input.signals);
        assert_true(i != frame || cop_signals_add(&heap, &input.signals, signal, text));
        cop_replay_write_input(&writer, &input, i > 1 ? &(uint32_t){0} : NULL);
    }
    cop_replay_write_end(&writer, &(uint32_t){0});
    assert_true(cop_file_write(OLD, writer.bytes.items, writer.bytes.count, &(cop_cause){""}));
    cop_array_free(&heap, &writer.bytes);
    cop_signals_free(&heap, &input.signals);
}

static void finish_load(cop_node owner, const cop_load_progress *progress, void *user) {
    (void)progress;
    *(uint64_t *)user = frame_of(cop_node_engine(owner));
}

static void load_in_frames_5_and_8(cop_engine engine, uint64_t frame) {
    if (frame == 5 || frame == 8) {
        cop_load_start(cop_engine_root(engine),
                       &(cop_load_def){.on_finish = finish_load, .user = &heard_in[frame == 8]});
    }
}

static cop_signal arrival(int32_t serial, float began) {
    return (cop_signal){COP_SIGNAL_SERVICE, .device = COP_MODULE_LOADER, .code = serial, .values = {began}};
}

static void a_recorded_load_keeps_its_frame_and_a_new_one_takes_two(void **state) {
    (void)state;
    write_old(40, arrival(1, 5), "");
    assert_int_equal(run(load_in_frames_5_and_8, "--replay=" OLD, "--record=" NEW), 1);
    assert_int_equal(heard_in[0], 40);
    assert_int_equal(heard_in[1], 10);

    assert_int_equal(run(load_in_frames_5_and_8, "--replay=" NEW, "--strict"), 0);
    assert_int_equal(heard_in[0], 40);
    assert_int_equal(heard_in[1], 10);
}

static void a_new_load_does_not_wait_for_a_later_one_that_had_its_serial(void **state) {
    (void)state;
    write_old(150, arrival(1, 140), "");
    run(load_in_frames_5_and_8, "--replay=" OLD, "--seek=100");
    assert_int_equal(heard_in[0], 7);
}

static void take_pixels(cop_node owner, const cop_pixels *pixels, void *user) {
    (void)user;
    heard_in[0] = frame_of(cop_node_engine(owner));
    heard_in[1] = (uint64_t)pixels->width;
}

static void read_pixels_in_frame_5(cop_engine engine, uint64_t frame) {
    if (frame == 5) {
        cop_pixels_request(cop_engine_root(engine), &(cop_pixels_request_def){.fn = take_pixels});
    }
}

static void pixels_that_were_not_recorded_arrive_as_usual(void **state) {
    (void)state;
    /* The recorded game had a request of that number too, but of another size. */
    write_old(7, (cop_signal){COP_SIGNAL_PIXELS, .code = 1, .detail = 4}, "abcd");
    run(read_pixels_in_frame_5, "--replay=" OLD, "--seek=100");
    assert_int_equal(heard_in[0], 7);
    assert_int_equal(heard_in[1], 64);
}

static void hear_reload(cop_node owner, const char *path, void *user) {
    (void)owner, (void)user;
    cop_utf8_copy(reloaded, sizeof reloaded, path);
}

static void load_two_images(cop_engine engine, uint64_t frame) {
    if (frame == 1) {
        cop_texture_load(engine, "added.png");
        cop_texture_load(engine, "saved.png");
        cop_cache_listen(cop_engine_root(engine), hear_reload, NULL, NULL);
    }
}

static void a_recorded_reload_goes_to_its_file_though_another_has_its_serial(void **state) {
    (void)state;
    cop_bytes png = {0};
    cop_cause cause;
    assert_true(cop_png_encode(&heap, &(cop_bitmap){1, 1, &(cop_color){1, 2, 3, 255}}, &png, &cause));
    assert_true(cop_file_write("added.png", png.items, png.count, &cause));
    assert_true(cop_file_write("saved.png", png.items, png.count, &cause));
    cop_array_free(&heap, &png);
    write_old(9, (cop_signal){COP_SIGNAL_SERVICE, .device = COP_MODULE_FILES, .code = 1}, "saved.png");
    run(load_two_images, "--replay=" OLD, "--seek=100");
    assert_string_equal(reloaded, "saved.png");
}

static void have_trouble(cop_engine engine, uint64_t frame) {
    if ((frame >= 10 && frame < 30) || frame == 120) {
        cop_engine_report_error(engine, "no key");
    }
    if (frame == 50) {
        cop_node cave = cop_scene_create(engine);
        cop_node_set_name(cave, "cave");
        cop_director_replace(engine, cave, NULL);
    }
}

static void a_recording_marks_scenes_and_each_spell_of_an_error(void **state) {
    (void)state;
    static const cop_mark expected[] = {{0, COP_MARK_SCENE, ""},
                                        {10, COP_MARK_ERROR, "no key"},
                                        {50, COP_MARK_SCENE, "cave"},
                                        {120, COP_MARK_ERROR, "no key"}};
    run(have_trouble, "--record=" NEW, "--frames=180");
    cop_playback playback;
    cop_marks marks = {0};
    assert_true(cop_playback_open(&playback, NEW, &(cop_engine_def){0}, &(cop_cause){""}));
    assert_true(cop_marks_read(&heap, &playback.reader, &marks));
    assert_int_equal(marks.count, COP_COUNT_OF(expected));
    for (uint32_t i = 0; i < COP_MIN(marks.count, COP_COUNT_OF(expected)); i++) {
        assert_int_equal(marks.items[i].frame, expected[i].frame);
        assert_int_equal(marks.items[i].kind, expected[i].kind);
        assert_string_equal(marks.items[i].text, expected[i].text);
    }
    /* The last frame is the one that quits, so it cannot be sought. */
    assert_int_equal(playback.reader.frames, 179);
    assert_float_equal(playback.reader.seconds, 179.0 / 60, 1e-5);
    cop_array_free(&heap, &marks);
    cop_playback_close(&playback);
}

int main(void) {
    heap.allocator = cop_default_allocator();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_load_keeps_its_frame_and_a_new_one_takes_two),
        cmocka_unit_test(a_new_load_does_not_wait_for_a_later_one_that_had_its_serial),
        cmocka_unit_test(pixels_that_were_not_recorded_arrive_as_usual),
        cmocka_unit_test(a_recorded_reload_goes_to_its_file_though_another_has_its_serial),
        cmocka_unit_test(a_recording_marks_scenes_and_each_spell_of_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
