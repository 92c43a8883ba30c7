/* The fixed step: its count, its view of the polled input, and interpolated drawing. */
#include "support/picture.h"

static void count(cop_node node UNUSED, float seconds UNUSED, void *user) {
    ++*(int *)user;
}

static void key(cop_phase phase) {
    cop_input_inject(engine, &(cop_event){COP_EVENT_KEY, phase, .key.code = COP_KEY_SPACE});
}

TEST(thirty_steps_a_second_alternate_on_a_sixty_hertz_display) {
    int steps = 0;
    restart((cop_engine_def){.fixed_rate = 30});
    cop_schedule_fixed_update(scene, &(cop_update_def){count, .user = &steps});
    for (int frame = 0; frame < 6000; frame++) {
        steps = 0;
        step(frame < 3000 ? FRAME : (double)(1.0f / 60));
        assert_int_equal(steps, frame % 2);
    }
}

static void note_seconds(cop_node node UNUSED, float seconds, void *user UNUSED) {
    note("%g", (double)seconds);
}

TEST(catching_up_is_capped_and_the_rest_is_dropped) {
    restart((cop_engine_def){.fixed_rate = 10, .max_fixed_steps = 3});
    cop_schedule_fixed_update(scene, &(cop_update_def){.fn = note_seconds});
    step(1.025);
    assert_log("0.1 0.1 0.1");
    assert_near(cop_time_fixed_fraction(engine), 0.25, 1e-6);
    step(0.05);
    assert_log("");
    step(0.025);
    assert_log("0.1");
}

static void count_step(cop_node node UNUSED, float seconds UNUSED, void *count) {
    ++*(int *)count;
}

static int fixed_steps_in(cop_engine_def def, float scale, double seconds) {
    int count = 0;
    restart(def);
    cop_task task = cop_schedule_fixed_update(scene, &(cop_update_def){.fn = count_step, .user = &count});
    cop_time_set_scale(engine, scale);
    step(seconds);
    cop_task_cancel(task);
    return count;
}

TEST(by_default_fixed_steps_cover_all_of_game_time) {
    assert_int_equal(fixed_steps_in((cop_engine_def){0}, 10, FRAME), 10);
    assert_int_equal(fixed_steps_in((cop_engine_def){0}, 1000, 0.1), 6000);
    assert_int_equal(fixed_steps_in((cop_engine_def){.fixed_rate = 600}, 1, 0.1), 60);
    assert_int_equal(fixed_steps_in((cop_engine_def){0}, 1, 2), 120);
    assert_int_equal(fixed_steps_in((cop_engine_def){0}, 1, 1e6), 10000);
}

TEST(a_limit_of_the_games_own_rises_with_fast_forward) {
    cop_engine_def def = {.max_fixed_steps = 2};
    assert_int_equal(fixed_steps_in(def, 10, FRAME), 10);
    assert_int_equal(fixed_steps_in(def, 10, 1), 20);
    assert_int_equal(fixed_steps_in(def, 0.5f, 1), 2);
}

TEST(the_time_scale_changes_the_number_of_steps_and_not_their_length) {
    restart((cop_engine_def){.fixed_rate = 10});
    cop_schedule_fixed_update(scene, &(cop_update_def){.fn = note_seconds});
    cop_time_set_scale(engine, 2);
    step(0.1);
    assert_log("0.1 0.1");
    cop_director_set_paused(engine, true);
    step(1);
    assert_log("");
}

typedef struct tally {
    int presses[3], releases[3];
} tally;

static void count_edges(cop_node node UNUSED, float seconds UNUSED, void *user) {
    tally *seen = user;
    seen->presses[0] += cop_key_was_pressed(engine, COP_KEY_SPACE);
    seen->releases[0] += cop_key_was_released(engine, COP_KEY_SPACE);
    seen->presses[1] += cop_pointer_was_pressed(engine, COP_POINTER_LEFT);
    seen->releases[1] += cop_pointer_was_released(engine, COP_POINTER_LEFT);
    seen->presses[2] += cop_gamepad_was_pressed(engine, 0, COP_GAMEPAD_SOUTH);
    seen->releases[2] += cop_gamepad_was_released(engine, 0, COP_GAMEPAD_SOUTH);
}

/* Presses or releases a key, a finger or a gamepad's button. */
static void work(int device, bool down) {
    static const cop_event_type types[] = {COP_EVENT_KEY, COP_EVENT_POINTER, COP_EVENT_GAMEPAD_BUTTON};
    cop_phase phase = down ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
    cop_input_inject(engine, &(cop_event){types[device], phase, .key.code = COP_KEY_SPACE});
}

TEST(each_press_and_release_is_seen_by_exactly_one_step_at_any_frame_rate) {
    const int rates[] = {13, 30, 50, 60, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        tally made = {0};
        tally seen = {0};
        restart((cop_engine_def){.fixed_rate = 50});
        seed_dice(i);
        cop_schedule_fixed_update(scene, &(cop_update_def){count_edges, .user = &seen});
        cop_input_inject(engine, &(cop_event){.type = COP_EVENT_GAMEPAD});
        for (int frame = 0; frame < 500; frame++) {
            for (int changes = dice(-3, 4); changes > 0; changes--) {
                int device = dice(0, 2);
                bool down = made.presses[device] == made.releases[device];
                work(device, down);
                (down ? made.presses : made.releases)[device]++;
            }
            step(1.0 / rates[i]);
        }
        frames(120);
        assert_true(made.presses[0] > 50);
        assert_memory_equal(&seen, &made, sizeof made);
    }
}

TEST(presses_during_a_pause_do_not_pile_up_for_the_game) {
    tally seen = {0};
    cop_schedule_fixed_update(scene, &(cop_update_def){count_edges, .user = &seen});
    key(COP_PHASE_BEGAN);
    frames(1);
    cop_director_set_paused(engine, true);
    for (int i = 0; i < 5; i++) {
        key(i % 2 ? COP_PHASE_BEGAN : COP_PHASE_ENDED);
        frames(1);
    }
    cop_director_set_paused(engine, false);
    frames(10);
    assert_int_equal(seen.presses[0], 1);
    assert_int_equal(seen.releases[0], 1);
}

static void stride(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), V(20, 0)));
}

static void assert_left_edge(int x) {
    snap();
    assert_pixel(x - 1, 2, BLACK);
    assert_pixel(x, 2, WHITE);
}

TEST(an_interpolated_node_is_drawn_between_its_last_two_steps) {
    restart_drawing((cop_engine_def){.fixed_rate = 10});
    cop_node box = cop_rectangle_create(
        scene, &(cop_rectangle_def){.size = {4, 4}, .position = {10, 0}, .anchor = COP_ANCHOR_TOP_LEFT});
    cop_node_set_interpolated(box, true);
    cop_schedule_fixed_update(box, &(cop_update_def){.fn = stride});
    step(0.125);
    assert_vec2(cop_node_position(box), 30, 0);
    assert_left_edge(15);
    step(0.05);
    assert_left_edge(25);
    cop_node_reset_interpolation(box);
    assert_left_edge(30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(thirty_steps_a_second_alternate_on_a_sixty_hertz_display),
        CASE(catching_up_is_capped_and_the_rest_is_dropped),
        CASE(by_default_fixed_steps_cover_all_of_game_time),
        CASE(a_limit_of_the_games_own_rises_with_fast_forward),
        CASE(the_time_scale_changes_the_number_of_steps_and_not_their_length),
        CASE(each_press_and_release_is_seen_by_exactly_one_step_at_any_frame_rate),
        CASE(presses_during_a_pause_do_not_pile_up_for_the_game),
        CASE(an_interpolated_node_is_drawn_between_its_last_two_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
