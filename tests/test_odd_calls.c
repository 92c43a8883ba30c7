/* Odd arguments and odd callbacks, of the kinds that tests/model has found faults with. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "support/fonts.h"

static void move_nothing(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    cop_node_set_position((cop_node){0}, V(1, 1));
}

TEST(a_null_handle_in_a_callback_is_that_engines_error) {
    cop_schedule_update(scene, &(cop_update_def){.fn = move_nothing});
    for (int i = 0; i < 2; i++) {
        frames(1);
        assert_error("cop_node_set_position: the node handle is null");
    }
    move_nothing(scene, 0, NULL);
    assert_int_equal(take_errors(), 0);
}

TEST(a_null_handle_ends_a_strict_run) {
    restart((cop_engine_def){.strict = true});
    cop_schedule_update(scene, &(cop_update_def){.fn = move_nothing});
    assert_false(cop_engine_step(engine, FRAME));
    assert_error("null");
}

static void step_the_other(cop_node node, float seconds, void *other) {
    cop_engine_step(*(cop_engine *)other, FRAME);
    move_nothing(node, seconds, NULL);
}

static void count_error(cop_engine from UNUSED, const char *message UNUSED, void *count) {
    ++*(int *)count;
}

TEST(a_null_handle_goes_to_the_innermost_engine) {
    int errors = 0;
    cop_engine other =
        cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .on_error = count_error, .user = &errors});
    cop_schedule_update(cop_engine_root(other), &(cop_update_def){.fn = move_nothing});
    cop_schedule_update(scene, &(cop_update_def){.fn = step_the_other, .user = &other});
    frames(1);
    assert_int_equal(errors, 1);
    assert_error("null");
    cop_engine_destroy(other);
}

typedef struct phoenix {
    int way, drops, limit;
} phoenix;

enum { WAYS = 5 };

static void ignore_post(cop_engine from UNUSED, void *user UNUSED) {
}

static void ignore_tick(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
}

static void ignore_feedback(cop_node widget UNUSED, cop_feedback feedback UNUSED, void *user UNUSED) {
}

/* A drop that registers itself again. */
static void rise(void *user) {
    phoenix *self = user;
    cop_update_def update = {.fn = ignore_tick, .user = self, .drop = rise};
    if (++self->drops == self->limit) {
        return;
    }
    switch (self->way) {
    case 0: cop_schedule_update(scene, &update); break;
    case 1: cop_engine_post(engine, ignore_post, self, rise); break;
    case 2: cop_clip_create_with(engine, &(cop_clip_def){self, rise}, COP_STEPS(cop_delay(1))); break;
    case 3: cop_ui_set_feedback(engine, ignore_feedback, self, rise); break;
    case 4: cop_schedule_update(cop_engine_root(engine), &update); break;
    default: cop_task_cancel(cop_schedule_update(scene, &update)); break;
    }
}

static void note_endless(cop_engine from UNUSED, const char *message, void *count) {
    *(int *)count += strstr(message, "register itself again") != NULL;
}

static void start_counting(int *endless) {
    cop_engine_destroy(engine);
    engine = cop_engine_create(&(cop_engine_def){
        .display = COP_DISPLAY_NONE, .on_error = note_endless, .user = endless, .allocator = counting_allocator()});
    scene = cop_scene_create(engine);
}

TEST(a_drop_that_always_registers_again_cannot_keep_the_engine_from_ending) {
    for (int way = 0; way < WAYS; way++) {
        int endless = 0;
        phoenix self = {way};
        start_counting(&endless);
        rise(&self);
        cop_engine_destroy(engine);
        assert_in_range(self.drops, 300, 2100);
        assert_int_equal(endless, 1);
    }
}

TEST(a_drop_that_registers_again_for_a_while_runs_each_time) {
    for (int way = 0; way < WAYS; way++) {
        int endless = 0;
        phoenix self = {way, .limit = 100};
        start_counting(&endless);
        rise(&self);
        cop_engine_destroy(engine);
        assert_int_equal(self.drops, 100);
        assert_int_equal(endless, 0);
    }
}

TEST(a_long_row_of_drops_goes_on_in_the_next_frame) {
    phoenix self = {WAYS, .limit = 1500};
    rise(&self);
    frames(1);
    assert_int_equal(self.drops, 1001);
    assert_error("wait for the next frame");
    frames(1);
    assert_int_equal(self.drops, 1500);
}

TEST(what_overflows_stops_at_the_largest_number_and_is_never_nan) {
    cop_node_def vast = {.scale = {1e30f, 1e30f}, .size = {2, 2}};
    cop_node inner = cop_node_create(cop_node_create(scene, &vast), &vast);
    assert_true(cop_node_world_transform(inner).a == FLT_MAX);
    assert_true(cop_node_to_world(cop_node_parent(inner), V(-1e30f, 0)).x == -FLT_MAX);
    /* Infinity times zero. */
    assert_vec2(cop_node_to_world(inner, V(0, 0)), 0, 0);
    assert_true(isfinite(cop_node_world_bounds(inner).width));
    cop_node camera = cop_camera_create(scene, NULL);
    assert_vec2(cop_camera_to_world(camera, V(NAN, NAN)), 0, 0);
    assert_vec2(cop_screen_to_world(scene, V(NAN, NAN)), 0, 0);
    assert_vec2(cop_node_from_world(scene, V(NAN, NAN)), 0, 0);
}

TEST(a_curve_that_overflows_is_linear) {
    assert_near(cop_curve_at(&(cop_curve){COP_EASE_IN_OUT_BACK, FLT_MAX}, 0.25f), 0.25, 0);
    assert_near(cop_curve_at(&(cop_curve){COP_EASE_IN_ELASTIC, FLT_TRUE_MIN}, 0.25f), 0.25, 0);
}

static cop_node label_in_outlines(bool pixelated) {
    cop_font_def font = {.file = LATIN_FILE, .pixelated = pixelated, .no_system_fallback = true};
    return cop_label_create(scene,
                            &(cop_label_def){"Ag\u00E9", .font = cop_font_create(engine, &font), .position = {99, 99}});
}

TEST(a_font_draws_again_after_memory_ran_out_in_one_of_its_glyphs) {
    installed_font(LATIN_FILE);
    for (int pixelated = 0; pixelated < 2; pixelated++) {
        for (long turn = 1, failed = true; failed; turn++) {
            restart((cop_engine_def){0});
            cop_node label = label_in_outlines(pixelated);
            memory.failing_request = memory.requests + turn;
            frames(1);
            failed = memory.requests >= memory.failing_request;
            memory.failing_request = 0;
            take_errors();
            cop_label_set_text(label, "Copra");
            frames(1);
            assert_int_equal(cop_engine_stats(engine).sprites, 5);
        }
    }
}

static void note_node_event(cop_node node UNUSED, cop_node_event event, void *name) {
    note("%s%d", (const char *)name, (int)event);
}

TEST(watchers_hear_of_the_exit_though_there_is_no_memory) {
    cop_node parent = cop_node_create(scene, NULL);
    cop_node_watch(parent, note_node_event, TEXT("parent"), NULL);
    cop_node_watch(cop_node_create(parent, NULL), note_node_event, TEXT("child"), NULL);
    assert_log("parent0 parent1 child0 child1");
    memory.failing_request = memory.requests + 1;
    cop_node_destroy(parent);
    assert_true(memory.requests >= memory.failing_request);
    memory.failing_request = 0;
    assert_log("parent2 parent3 child2 child3 parent4 child4");
    frames(1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_null_handle_in_a_callback_is_that_engines_error),
        CASE(a_null_handle_ends_a_strict_run),
        CASE(a_null_handle_goes_to_the_innermost_engine),
        CASE(a_drop_that_always_registers_again_cannot_keep_the_engine_from_ending),
        CASE(a_drop_that_registers_again_for_a_while_runs_each_time),
        CASE(a_long_row_of_drops_goes_on_in_the_next_frame),
        CASE(what_overflows_stops_at_the_largest_number_and_is_never_nan),
        CASE(a_curve_that_overflows_is_linear),
        CASE(a_font_draws_again_after_memory_ran_out_in_one_of_its_glyphs),
        CASE(watchers_hear_of_the_exit_though_there_is_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
