/* Loading in the background. */
#include <SDL3/SDL.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "support/disk.h"

static cop_load current;

static void note_progress(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    note("%s:%zu/%zu%s", progress->path, progress->done, progress->count, progress->error ? ":failed" : "");
    assert_near(progress->fraction, (double)progress->done / (double)progress->count, 1e-6);
}

static void note_finish(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    note("finish:%zu", progress->failed);
    assert_near(progress->fraction, 1, 0);
}

static cop_load start_with(cop_node owner, cop_load_fn on_progress, const char *const *paths, size_t count) {
    current = cop_load_start(owner, &(cop_load_def){paths, count, on_progress, note_finish, TEXT("load"), note_drop});
    return current;
}

#define PATHS(...) (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))
#define START(owner, ...) start_with(owner, note_progress, PATHS(__VA_ARGS__))

static void put_images(void) {
    put_image("a.png", 1, 2, RED);
    put_image("b.png", 3, 4, GREEN);
}

static cop_vec2 size_of_image(const char *path) {
    return cop_node_size(cop_sprite_create(scene, &(cop_sprite_def){.image = path}));
}

TEST(files_arrive_in_order_two_frames_later_and_stay_cached) {
    put_images();
    cop_load load = START(scene, "a.png", "./b.png");
    frames(1);
    assert_log("");
    assert_int_equal(cop_load_progress_of(load).count, 2);
    assert_int_equal(cop_load_progress_of(load).done, 0);
    frames(1);
    assert_log("a.png:1/2 ./b.png:2/2 finish:0 drop:load");
    assert_false(cop_load_is_alive(load));
    cop_load_progress_of(load);
    assert_error("the load has finished");

    frames(3);
    remove("b.png");
    assert_vec2(size_of_image("b.png"), 3, 4);
}

static void start_inside_frame(cop_node owner, float seconds UNUSED, void *user UNUSED) {
    START(owner, "a.png");
}

TEST(a_load_from_inside_a_frame_keeps_to_the_timetable_even_if_it_is_cached_or_paused) {
    put_images();
    size_of_image("a.png");
    cop_schedule_timer(scene, &(cop_timer_def){.fn = start_inside_frame, .times = 1});
    frames(1);
    assert_true(cop_load_is_alive(current));
    cop_director_set_paused(engine, true);
    frames(1);
    assert_log("");
    frames(1);
    assert_log("a.png:1/1 finish:0 drop:load");
}

TEST(nothing_arrives_while_the_director_is_stopped) {
    put_images();
    START(scene, "a.png");
    frames(1);
    cop_director_set_stopped(engine, true);
    frames(3);
    assert_log("");
    cop_director_set_stopped(engine, false);
    frames(1);
    assert_log("a.png:1/1 finish:0 drop:load");
}

TEST(an_empty_load_finishes) {
    start_with(scene, note_progress, NULL, 0);
    cop_load_start(scene, NULL);
    frames(2);
    assert_log("finish:0 drop:load");
}

TEST(a_failure_is_reported_and_the_rest_still_load) {
    put_images();
    START(scene, "a.png", "absent.png", "b.png");
    frames(2);
    assert_log("a.png:1/3 absent.png:2/3:failed b.png:3/3 finish:1 drop:load");
    assert_error("cannot load \"absent.png\": No such file");
}

TEST(a_plain_load_meanwhile_gives_the_same_image) {
    put_images();
    uint32_t before = cop_engine_stats(engine).images;
    START(scene, "a.png", "a.png");
    START(scene, "a.png");
    assert_vec2(size_of_image("a.png"), 1, 2);
    frames(2);
    assert_log("a.png:1/2 a.png:2/2 finish:0 a.png:1/1 finish:0 drop:load drop:load");
    assert_int_equal(cop_engine_stats(engine).images, before + 1);
}

TEST(a_purge_takes_nothing_from_a_load_until_it_is_over) {
    put_images();
    uint32_t before = cop_engine_stats(engine).images;
    cop_texture_release(cop_texture_load(engine, "a.png"));
    START(scene, "a.png", "b.png");
    remove("a.png");
    cop_cache_purge(engine);
    frames(3);
    assert_log("a.png:1/2 b.png:2/2 finish:0 drop:load");
    assert_int_equal(cop_engine_stats(engine).images, before + 2);
    cop_cache_purge(engine);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).images, before);
}

TEST(a_load_that_is_cancelled_or_whose_owner_dies_only_drops) {
    put_images();
    uint32_t before = cop_engine_stats(engine).images;
    cop_node owner = cop_node_create(scene, NULL);
    cop_load orphan = START(owner, "a.png", "b.png");
    cop_load cancelled = START(scene, "a.png", "b.png");
    cop_node_destroy(owner);
    cop_load_cancel(cancelled);
    cop_load_cancel(cancelled);
    assert_false(cop_load_is_alive(orphan));
    frames(1);
    assert_log("drop:load drop:load");
    frames(3);
    assert_log("");
    assert_int_equal(cop_engine_stats(engine).images, before);

    START(scene, "a.png", "b.png");
    restart((cop_engine_def){0});
    assert_log("drop:load");
}

static void cancel_and_start_again(cop_node owner, const cop_load_progress *progress, void *user) {
    note_progress(owner, progress, user);
    cop_load_cancel(current);
    START(owner, "b.png");
}

static void destroy_owner(cop_node owner, const cop_load_progress *progress, void *user) {
    cop_node_destroy(owner);
    note_progress(owner, progress, user);
}

TEST(anything_may_be_done_inside_a_callback) {
    put_images();
    start_with(scene, cancel_and_start_again, PATHS("a.png", "absent.png"));
    frames(2);
    assert_log("a.png:1/2 drop:load");
    frames(2);
    assert_log("b.png:1/1 finish:0 drop:load");
    start_with(cop_node_create(scene, NULL), destroy_owner, PATHS("a.png", "b.png"));
    frames(3);
    assert_log("a.png:1/2 drop:load");
}

TEST(a_load_sees_the_mounts_and_the_density_that_it_began_with) {
    static zip archive;
    put_images();
    put_image("big.png", 10, 12, RED);
    PACK_ZIP(&archive, "packed.png", "a.png", "packed@2x.png", "big.png");
    restart((cop_engine_def){.design_size = {50, 50}, .window_size = {100, 100}});
    cop_mount mount = cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
    START(scene, "b.png", "packed.png");
    cop_mount_destroy(mount);
    frames(2);
    assert_log("b.png:1/2 packed.png:2/2 finish:0 drop:load");
    assert_vec2(size_of_image("packed.png"), 5, 6);
}

TEST(misuse_is_refused_and_drops) {
    cop_node gone = cop_node_create(scene, NULL);
    cop_node_destroy(gone);
    assert_true(COP_IS_NULL(START(gone, "a.png")));
    assert_error("cop_load_start");
    assert_true(COP_IS_NULL(START(scene, "a.png", NULL)));
    assert_error("path 1 of the 2 is null");
    assert_true(COP_IS_NULL(start_with(scene, NULL, NULL, 1)));
    assert_error("is null");
    assert_log("drop:load drop:load drop:load");
    cop_load_cancel((cop_load){0});
}

TEST(any_allocation_may_fail) {
    put_images();
    for (long failing = 1;; failing++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        START(scene, "a.png", "b.png");
        frames(4);
        bool reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        const char *log = take_log();
        assert_string_equal(strstr(log, "drop:"), "drop:load");
        assert_true(take_errors() > 0 || strstr(log, "finish:0"));
        if (!reached) {
            break;
        }
    }
}

static void finish_and_quit(cop_node owner, const cop_load_progress *progress, void *user) {
    note_finish(owner, progress, user);
    cop_engine_quit(cop_node_engine(owner));
}

static void start_loading(cop_engine own, void *user UNUSED) {
    cop_director_push(own, cop_scene_create(own), NULL);
    cop_load_start(cop_engine_root(own), &(cop_load_def){PATHS("large.png", "a.png"), note_progress, finish_and_quit});
}

/* CTest chooses SDL's offscreen driver, which gives a window, and so a run on the wall clock, with no display. */
TEST(in_a_window_files_arrive_in_order_in_every_loop) {
    skip_without_gl();
    put_images();
    put_image("large.png", 1024, 1024, RED);
    for (cop_loop loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        cop_engine_def def = {.design_size = {32, 32}, .loop = loop, .on_start = start_loading};
        def.strict = def.hot_reload = true;
        assert_int_equal(cop_app_run(&def, 3, (char *[]){TEXT("test"), TEXT("--frames"), TEXT("3000"), NULL}), 0);
        assert_log("large.png:1/2 a.png:2/2 finish:0");
    }
}

typedef struct runner {
    pthread_t thread;
    const zip *archive;
    int loaded;
} runner;

static void count_loaded(cop_node owner UNUSED, const cop_load_progress *progress, void *user) {
    ((runner *)user)->loaded += (int)(progress->done - progress->failed);
}

static void *run_engines(void *user) {
    runner *self = user;
    for (int i = 0; i < 10; i++) {
        cop_engine own = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE});
        cop_director_push(own, cop_scene_create(own), NULL);
        cop_mount_create(own, &(cop_mount_def){.bytes = self->archive->bytes, .size = self->archive->size});
        cop_load_start(cop_engine_root(own), &(cop_load_def){PATHS("x.png", "Y.png"), NULL, count_loaded, self});
        cop_texture_load(own, "y.png");
        for (int frame = 0; frame < 2; frame++) {
            cop_engine_step(own, FRAME);
        }
        cop_engine_destroy(own);
    }
    SDL_CleanupTLS();
    return NULL;
}

TEST(engines_on_many_threads_each_mount_and_load) {
    static zip archive;
    runner runners[4];
    put_images();
    PACK_ZIP(&archive, "x.png", "a.png", "y.png", "b.png");
    for (size_t i = 0; i < COUNT_OF(runners); i++) {
        runners[i] = (runner){.archive = &archive};
        assert_int_equal(pthread_create(&runners[i].thread, NULL, run_engines, &runners[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(runners); i++) {
        pthread_join(runners[i].thread, NULL);
        assert_int_equal(runners[i].loaded, 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(files_arrive_in_order_two_frames_later_and_stay_cached),
        CASE(a_load_from_inside_a_frame_keeps_to_the_timetable_even_if_it_is_cached_or_paused),
        CASE(nothing_arrives_while_the_director_is_stopped),
        CASE(an_empty_load_finishes),
        CASE(a_failure_is_reported_and_the_rest_still_load),
        CASE(a_plain_load_meanwhile_gives_the_same_image),
        CASE(a_purge_takes_nothing_from_a_load_until_it_is_over),
        CASE(a_load_that_is_cancelled_or_whose_owner_dies_only_drops),
        CASE(anything_may_be_done_inside_a_callback),
        CASE(a_load_sees_the_mounts_and_the_density_that_it_began_with),
        CASE(misuse_is_refused_and_drops),
        CASE(any_allocation_may_fail),
        CASE(in_a_window_files_arrive_in_order_in_every_loop),
        CASE(engines_on_many_threads_each_mount_and_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
