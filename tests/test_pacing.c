/* The pacer, fed with times that are made up. */
#include "app/pacing.h"
#include "support/support.h"

#define SECOND COP_NANOSECONDS_PER_SECOND
#define LONGEST (COP_TICKS_PER_SECOND / 10)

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
    assert_int_equal(cop_pacer_take_step(&pacer, SECOND, 60, LONGEST), 0);
    for (int64_t frame = 1; frame <= 600; frame++) {
        int64_t now = SECOND + frame * SECOND / 60 + dice(-2000000, 2000000);
        assert_int_equal(cop_pacer_take_step(&pacer, now, 60, LONGEST), COP_TICKS_PER_SECOND / 60);
    }
}

TEST(no_time_is_lost_when_the_rate_is_not_the_expected_one) {
    cop_pacer pacer = {0};
    cop_ticks total = 0;
    for (int64_t frame = 0; frame <= 5700; frame++) {
        total += cop_pacer_take_step(&pacer, SECOND + frame * SECOND / 57, 60, LONGEST);
    }
    assert_near(cop_ticks_to_seconds(total), 100, 0.005);
}

TEST(a_step_is_capped_and_a_restart_drops_the_time_away) {
    cop_pacer pacer = {0};
    cop_pacer_take_step(&pacer, SECOND, 0, LONGEST);
    assert_int_equal(cop_pacer_take_step(&pacer, 5 * SECOND, 0, LONGEST), LONGEST);
    assert_int_equal(cop_pacer_take_step(&pacer, 5 * SECOND + SECOND / 100, 0, LONGEST), COP_TICKS_PER_SECOND / 100);
    cop_pacer_restart(&pacer);
    assert_int_equal(cop_pacer_take_step(&pacer, 65 * SECOND, 0, LONGEST), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(waking_late_does_not_slow_the_rate),
        CASE(a_long_stall_is_not_made_up_for_in_a_burst),
        CASE(uneven_starts_give_even_steps),
        CASE(no_time_is_lost_when_the_rate_is_not_the_expected_one),
        CASE(a_step_is_capped_and_a_restart_drops_the_time_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
