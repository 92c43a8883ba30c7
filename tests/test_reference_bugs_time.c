/* The right results for the easing curves, scheduling and fixed steps that cocos2d-x and AndEngine get wrong or do
 * oddly. A comment names each recorded case. */
#include "support/support.h"

#define TICK 0.125

/* Bug: ExponentialIn, in both engines. */
TEST(the_exponential_curve_has_no_offset) {
    assert_near(cop_easing_at(COP_EASE_IN_EXPO, 0), 0, 0);
    assert_near(cop_easing_at(COP_EASE_IN_EXPO, 0.1f), 1.0 / 512, 1e-6);
    assert_near(cop_easing_at(COP_EASE_IN_EXPO, 0.5f), 1.0 / 32, 1e-6);
    assert_near(cop_easing_at(COP_EASE_IN_EXPO, 1), 1, 0);
}

/* Bug: ExponentialInOut, in AndEngine. */
TEST(the_halves_of_the_joined_exponential_curve_mirror_each_other) {
    assert_near(cop_easing_at(COP_EASE_IN_OUT_EXPO, 0), 0, 0);
    assert_near(cop_easing_at(COP_EASE_IN_OUT_EXPO, 0.25f), 1.0 / 64, 1e-6);
    assert_near(cop_easing_at(COP_EASE_IN_OUT_EXPO, 0.5f), 0.5, 1e-6);
    assert_near(cop_easing_at(COP_EASE_IN_OUT_EXPO, 0.75f), 63.0 / 64, 1e-6);
    assert_near(cop_easing_at(COP_EASE_IN_OUT_EXPO, 1), 1, 0);
}

/* Quirks: PowerOut_rate0.5, PowerOut_rate2, PowerOut_rate3. At three quarters, 1 - (1/4)^rate. */
TEST(a_power_eases_out_as_the_mirror_image_of_easing_in) {
    assert_near(cop_curve_at(&(cop_curve){.easing = COP_EASE_OUT_POWER, .amount = 0.5f}, 0.75f), 0.5, 1e-6);
    assert_near(cop_curve_at(&(cop_curve){.easing = COP_EASE_OUT_POWER, .amount = 2}, 0.75f), 15.0 / 16, 1e-6);
    assert_near(cop_curve_at(&(cop_curve){.easing = COP_EASE_OUT_POWER, .amount = 3}, 0.75f), 63.0 / 64, 1e-6);
}

static void check_retraces(cop_curve curve) {
    cop_node node = cop_node_create(scene, NULL);
    float way[9] = {0};
    COP_RUN_ACTION(node, COP_CURVED(curve, cop_rotate_by(1, 1)));
    for (int tick = 1; tick <= 8; tick++) {
        step(TICK);
        way[tick] = cop_node_rotation(node);
    }
    assert_near(way[8], 1, 1e-5);
    COP_RUN_ACTION(node, COP_REVERSE(COP_CURVED(curve, cop_rotate_by(1, 1))));
    for (int tick = 7; tick >= 0; tick--) {
        step(TICK);
        assert_near(cop_node_rotation(node), way[tick], 1e-5);
    }
}

/* Bug: each curve whose reverse_retraces is false. */
TEST(the_reverse_of_every_curve_retraces_it) {
    for (int easing = COP_EASE_LINEAR; easing <= COP_EASE_IN_OUT_BOUNCE; easing++) {
        check_retraces((cop_curve){.easing = (cop_easing)easing});
    }
    check_retraces((cop_curve){.easing = COP_EASE_IN_POWER, .amount = 0.5f});
    check_retraces((cop_curve){.easing = COP_EASE_IN_OUT_POWER, .amount = 3});
    check_retraces((cop_curve){.easing = COP_EASE_BEZIER, .points = {0, 0.2f, 0.3f, 1}});
}

static struct {
    const char *name;
    int32_t priority;
} adder;

static void note_and_add(cop_node node, float seconds UNUSED, void *user) {
    note_call(node, user);
    if (adder.name == user) {
        adder.name = NULL;
        cop_schedule_update(scene, &(cop_update_def){.fn = note_tick, .user = TEXT("N"), .priority = adder.priority});
    }
}

/* Of the updates A and B, one adds N. */
static void check_added_update_waits(size_t adding, int32_t priority) {
    static const char *const names[] = {"A", "B"};
    adder.name = names[adding];
    adder.priority = priority;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        cop_schedule_update(scene, &(cop_update_def){.fn = note_and_add, .user = TEXT(names[i])});
    }
    step(TICK);
    assert_log("A B");
    step(TICK);
    assert_log("A B N");
}

/* Bug: add_same_priority_from_first. */
TEST(an_update_added_by_the_first_waits_for_the_next_frame) {
    check_added_update_waits(0, 0);
}

/* Bug: add_same_priority_from_last. */
TEST(an_update_added_by_the_last_waits_for_the_next_frame) {
    check_added_update_waits(1, 0);
}

/* Quirk: add_later_priority_in_update. */
TEST(a_later_update_added_by_the_first_waits_for_the_next_frame) {
    check_added_update_waits(0, 1);
}

/* Quirk: add_later_priority_from_last. */
TEST(a_later_update_added_by_the_last_waits_for_the_next_frame) {
    check_added_update_waits(1, 1);
}

/* Quirk: timers_grouped_by_target. */
TEST(timers_run_in_order_of_registration_whoever_owns_them) {
    cop_node a = cop_node_create(scene, NULL);
    cop_node b = cop_node_create(scene, NULL);
    cop_schedule_timer(a, &(cop_timer_def){.fn = note_tick, .user = TEXT("A.x")});
    cop_schedule_timer(b, &(cop_timer_def){.fn = note_tick, .user = TEXT("B.x")});
    cop_schedule_timer(a, &(cop_timer_def){.fn = note_tick, .user = TEXT("A.y")});
    step(TICK);
    assert_log("A.x B.x A.y");
}

/* Quirk: same_key_again. The first is due at 0.5 and 1, and the second, added at 0.375, at 0.625 and 0.875. */
TEST(scheduling_a_callback_again_makes_a_second_timer) {
    cop_timer_def def = {.fn = note_tick, .user = TEXT("t"), .interval = 0.5f};
    cop_schedule_timer(scene, &def);
    step(3 * TICK);
    def.interval = 0.25f;
    cop_schedule_timer(scene, &def);
    for (int tick = 4; tick <= 8; tick++) {
        note("%d", tick);
        step(TICK);
    }
    assert_log("4 t 5 t 6 7 t 8 t");
}

static void count_step(cop_node node UNUSED, float seconds UNUSED, void *user) {
    ++*(int *)user;
}

static void check_cadence(int step_rate, int display_rate) {
    int steps = 0;
    restart((cop_engine_def){.fixed_rate = (float)step_rate});
    cop_task task = cop_schedule_fixed_update(scene, &(cop_update_def){.fn = count_step, .user = &steps});
    for (int frame = 1; frame <= 10 * display_rate; frame++) {
        step(1.0 / display_rate);
        assert_int_equal(steps, frame * step_rate / display_rate);
    }
    cop_task_cancel(task);
}

/* Bug: AndEngine's fixed step counts the leftover time twice. */
TEST(fixed_steps_come_evenly) {
    static const int step_rates[] = {20, 30, 50, 60, 120};
    for (size_t i = 0; i < COUNT_OF(step_rates); i++) {
        check_cadence(step_rates[i], 60);
        check_cadence(step_rates[i], 120);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_exponential_curve_has_no_offset),
        CASE(the_halves_of_the_joined_exponential_curve_mirror_each_other),
        CASE(a_power_eases_out_as_the_mirror_image_of_easing_in),
        CASE(the_reverse_of_every_curve_retraces_it),
        CASE(an_update_added_by_the_first_waits_for_the_next_frame),
        CASE(an_update_added_by_the_last_waits_for_the_next_frame),
        CASE(a_later_update_added_by_the_first_waits_for_the_next_frame),
        CASE(a_later_update_added_by_the_last_waits_for_the_next_frame),
        CASE(timers_run_in_order_of_registration_whoever_owns_them),
        CASE(scheduling_a_callback_again_makes_a_second_timer),
        CASE(fixed_steps_come_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
