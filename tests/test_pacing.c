/* The pacer, fed with times that are made up. */
#include <math.h>

#include "app/pacing.h"
#include "support/support.h"

#define SECOND COP_NANOSECONDS_PER_SECOND
#define LONGEST (COP_TICKS_PER_SECOND / 10)
#define SIXTY cop_pace_choose(60, 0, true)
#define UNPACED cop_pace_choose(60, 0, false)

TEST(waking_late_does_not_slow_the_rate) {
    cop_pacer pacer = {0};
    int64_t start = 1000 * SECOND;
    int64_t now = start;
    seed_dice(1);
    for (int frame = 0; frame <= 6000; frame++) {
        int64_t deadline = cop_pacer_next_deadline(&pacer, now, 60);
        now = (deadline > now ? deadline : now) + dice(0, 3000000);
    }
    assert_near((double)(now - start) / SECOND, 100, 0.004);
}

TEST(a_long_stall_is_not_made_up_for_in_a_burst) {
    cop_pacer pacer = {0};
    cop_pacer_next_deadline(&pacer, 10 * SECOND, 50);
    assert_int_equal(cop_pacer_next_deadline(&pacer, 15 * SECOND, 50), 15 * SECOND);
    assert_int_equal(cop_pacer_next_deadline(&pacer, 15 * SECOND, 50), 15 * SECOND + SECOND / 50);
}

TEST(uneven_starts_give_even_steps) {
    cop_pacer pacer = {0};
    seed_dice(2);
    assert_int_equal(cop_pacer_take_step(&pacer, SECOND, SIXTY, LONGEST), 0);
    for (int64_t frame = 1; frame <= 600; frame++) {
        int64_t now = SECOND + frame * SECOND / 60 + dice(-2000000, 2000000);
        assert_int_equal(cop_pacer_take_step(&pacer, now, SIXTY, LONGEST), COP_TICKS_PER_SECOND / 60);
    }
}

TEST(no_time_is_lost_when_the_rate_is_not_the_expected_one) {
    cop_pacer pacer = {0};
    cop_ticks total = 0;
    for (int64_t frame = 0; frame <= 5700; frame++) {
        total += cop_pacer_take_step(&pacer, SECOND + frame * SECOND / 57, SIXTY, LONGEST);
    }
    assert_near(cop_ticks_to_seconds(total), 100, 0.005);
}

TEST(a_step_is_capped_and_a_restart_drops_the_time_away) {
    cop_pacer pacer = {0};
    cop_pacer_take_step(&pacer, SECOND, UNPACED, LONGEST);
    assert_int_equal(cop_pacer_take_step(&pacer, 5 * SECOND, UNPACED, LONGEST), LONGEST);
    assert_int_equal(cop_pacer_take_step(&pacer, 5 * SECOND + SECOND / 100, UNPACED, LONGEST),
                     COP_TICKS_PER_SECOND / 100);
    cop_pacer_restart(&pacer);
    assert_int_equal(cop_pacer_take_step(&pacer, 65 * SECOND, UNPACED, LONGEST), 0);
}

TEST(a_cap_that_the_display_cannot_reach_changes_nothing) {
    static const double cases[][2] = {{60, 75}, {60, 60}, {60, 10000}, {59.94, 60}, {60.05, 60}, {143.98, 144}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cop_pace capped = cop_pace_choose(cases[i][0], cases[i][1], true);
        assert_near(capped.rate, cases[i][0], 0);
        assert_near(capped.cap, cop_pace_choose(cases[i][0], 0, true).cap, 0);
    }
}

TEST(a_lower_cap_is_kept_to_or_falls_in_step_with_the_display) {
    assert_near(cop_pace_choose(144, 60, true).rate, 60, 0);
    assert_near(cop_pace_choose(60, 50, true).rate, 50, 0);
    assert_near(cop_pace_choose(59.94, 30, true).rate, 29.97, 1e-9);
    assert_near(cop_pace_choose(119.88, 60, true).rate, 59.94, 1e-9);
    assert_near(cop_pace_choose(60, 75, false).rate, 75, 0);
    assert_near(cop_pace_choose(0, 75, true).rate, 75, 0);
    assert_near(cop_pace_choose(0, 0, true).rate, 60, 0);
}

/* The second is a driver that does not wait, held back by the cap alone. */
TEST(a_display_a_little_off_its_stated_rate_gives_no_jolt) {
    static const double rates[] = {59.94, 60.24};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_pacer pacer = {0};
        cop_ticks total = cop_pacer_take_step(&pacer, SECOND, SIXTY, LONGEST);
        for (int frame = 1; frame <= 6000; frame++) {
            cop_ticks step = cop_pacer_take_step(&pacer, SECOND + (int64_t)(frame * 1e9 / rates[i]), SIXTY, LONGEST);
            assert_near(cop_ticks_to_seconds(step) * 60, 1, 0.005);
            total += step;
        }
        assert_near(cop_ticks_to_seconds(total), 6000 / rates[i], 0.005);
    }
}

/* Each frame misses a refresh of 144 Hz, so none keeps to the cap of 120. */
TEST(a_game_that_cannot_reach_its_cap_has_even_steps_too) {
    cop_pacer pacer = {0};
    cop_pace pace = cop_pace_choose(144, 120, true);
    for (int64_t frame = 0; frame < 600; frame++) {
        int64_t now = SECOND + frame * SECOND / 72;
        assert_true(cop_pacer_next_deadline(&pacer, now, pace.cap) <= now);
        cop_ticks step = cop_pacer_take_step(&pacer, now, pace, LONGEST);
        if (frame > 5) {
            assert_near(cop_ticks_to_seconds(step), 1.0 / 72, 1e-6);
        }
    }
}

/* An hour of frames whose work varies, and now and then stalls. A display of variable rate waits only for its period.
 */
static void check_hour(int64_t refresh, double max_frame_rate, int work, bool variable) {
    cop_pacer pacer = {0};
    cop_pace pace = cop_pace_choose((double)refresh, max_frame_rate, true);
    int64_t period = SECOND / refresh + 5000;
    int64_t shown = 0;
    cop_ticks total = 0;
    double worst = 0;
    for (int64_t now = SECOND; now < 3600 * SECOND;) {
        total += cop_pacer_take_step(&pacer, now, pace, LONGEST);
        worst = fmax(worst, fabs(cop_ticks_to_seconds(total) - (double)(now - SECOND) / SECOND));
        int64_t ready = now + dice(work / 2, work) + (dice(0, 500) == 0 ? 2 * period : 0);
        shown = COP_MAX(variable ? ready : (ready / period + 1) * period, shown + period);
        int64_t deadline = cop_pacer_next_deadline(&pacer, shown, pace.cap);
        now = COP_MAX(shown, deadline) + dice(0, 1000000);
    }
    assert_true(worst < 1 / pace.rate);
}

TEST(game_time_keeps_within_a_frame_of_the_clock) {
    seed_dice(3);
    for (int variable = 0; variable < 2; variable++) {
        check_hour(60, 0, 8000000, variable);
        check_hour(60, 30, 8000000, variable);
        check_hour(144, 0, 14000000, variable);
        check_hour(144, 60, 20000000, variable);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(waking_late_does_not_slow_the_rate),
        CASE(a_long_stall_is_not_made_up_for_in_a_burst),
        CASE(uneven_starts_give_even_steps),
        CASE(no_time_is_lost_when_the_rate_is_not_the_expected_one),
        CASE(a_step_is_capped_and_a_restart_drops_the_time_away),
        CASE(a_cap_that_the_display_cannot_reach_changes_nothing),
        CASE(a_lower_cap_is_kept_to_or_falls_in_step_with_the_display),
        CASE(a_display_a_little_off_its_stated_rate_gives_no_jolt),
        CASE(a_game_that_cannot_reach_its_cap_has_even_steps_too),
        CASE(game_time_keeps_within_a_frame_of_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
