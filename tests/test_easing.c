/* Easing curves, against their textbook formulas and their symmetries. */
#include <math.h>

#include "support/support.h"

TEST(every_curve_starts_at_zero_and_ends_at_one) {
    for (int easing = COP_EASE_LINEAR; easing <= COP_EASE_IN_OUT_BOUNCE; easing++) {
        assert_near(cop_easing_at((cop_easing)easing, 0), 0, 0);
        assert_near(cop_easing_at((cop_easing)easing, 1), 1, 0);
        assert_near(cop_easing_at((cop_easing)easing, -3), 0, 0);
        assert_near(cop_easing_at((cop_easing)easing, 3), 1, 0);
    }
}

TEST(the_in_curves_follow_their_formulas) {
    const double pi = acos(-1);
    for (int i = 1; i < 32; i++) {
        float at = (float)i / 32;
        double t = at;
        assert_near(cop_easing_at(COP_EASE_LINEAR, at), t, 0);
        assert_near(cop_easing_at(COP_EASE_IN_SINE, at), 1 - cos(t * pi / 2), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_QUAD, at), pow(t, 2), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_CUBIC, at), pow(t, 3), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_QUART, at), pow(t, 4), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_QUINT, at), pow(t, 5), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_POWER, at), pow(t, 2), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_EXPO, at), pow(2, 10 * t - 10), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_CIRCLE, at), 1 - sqrt(1 - t * t), 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_BACK, at), 2.70158 * pow(t, 3) - 1.70158 * t * t, 1e-5);
        assert_near(cop_easing_at(COP_EASE_IN_ELASTIC, at), -pow(2, 10 * t - 10) * sin((10 * t - 10.75) * 2 * pi / 3),
                    1e-5);
    }
}

TEST(a_bounce_lands_four_times_and_each_rise_is_a_quarter_of_the_last) {
    const float landings[] = {1, 2, 2.5f, 2.75f};
    for (size_t i = 0; i < COUNT_OF(landings); i++) {
        assert_near(cop_easing_at(COP_EASE_OUT_BOUNCE, landings[i] / 2.75f), 1, 1e-5);
    }
    for (size_t i = 1; i < COUNT_OF(landings); i++) {
        float top = (landings[i - 1] + landings[i]) / 2 / 2.75f;
        assert_near(cop_easing_at(COP_EASE_OUT_BOUNCE, top), 1 - pow(0.25, (double)i), 1e-5);
    }
}

TEST(out_mirrors_in_and_in_out_joins_the_two) {
    for (int in = COP_EASE_IN_SINE; in <= COP_EASE_IN_BOUNCE; in += 3) {
        cop_curve half = {(cop_easing)in, .amount = in == COP_EASE_IN_BACK ? 1.70158f * 1.525f : 0};
        for (int i = 0; i <= 16; i++) {
            float t = (float)i / 16;
            assert_near(cop_easing_at((cop_easing)(in + 1), t), 1 - cop_easing_at((cop_easing)in, 1 - t), 1e-5);
            assert_near(cop_easing_at((cop_easing)(in + 2), t / 2), cop_curve_at(&half, t) / 2, 1e-5);
            assert_near(cop_easing_at((cop_easing)(in + 2), 1 - t / 2), 1 - cop_curve_at(&half, t) / 2, 1e-5);
        }
    }
}

TEST(the_amount_is_the_exponent_the_overshoot_or_the_period) {
    assert_near(cop_curve_at(&(cop_curve){COP_EASE_IN_POWER, .amount = 0.5f}, 0.25f), 0.5, 1e-6);
    assert_near(cop_curve_at(&(cop_curve){COP_EASE_IN_BACK, .amount = 3}, 0.5f), -0.25, 1e-6);
    assert_near(cop_curve_at(&(cop_curve){COP_EASE_OUT_ELASTIC, .amount = 0.2f}, 0.1f), 1.5, 1e-5);
}

TEST(bezier_curves_follow_their_points) {
    assert_near(cop_curve_at(&(cop_curve){COP_EASE_BEZIER, .points = {0, 1, 1, 1}}, 0.5f), 0.875, 1e-6);
    /* Halfway along, x is 3/8 * (0.2 + 0.4) + 1/8 and y is 3/8 * (1 + 1.4) + 1/8. */
    cop_curve css = {COP_EASE_CSS_BEZIER, .points = {0.2f, 1, 0.4f, 1.4f}};
    assert_near(cop_curve_at(&css, 0.35f), 1.025, 1e-5);
    assert_near(cop_curve_at(&css, 1), 1, 0);
}

static float times(float t, void *user) {
    return t * *(const float *)user;
}

TEST(a_function_is_a_curve) {
    float factor = 3;
    assert_near(cop_curve_at(&(cop_curve){.fn = times, .user = &factor}, 0.25f), 0.75, 0);
}

TEST(a_curve_that_gives_nan_does_not_reach_the_node) {
    float factor = NAN;
    cop_node node = cop_node_create(scene, NULL);
    cop_curve broken = {.fn = times, .user = &factor};
    COP_RUN_ACTION(node, COP_CURVED(broken, cop_move_by(1, V(10, 0))),
                   COP_CURVED(broken, cop_delay(1), cop_move_by(1, V(0, 10))));
    frames(180);
    assert_vec2(cop_node_position(node), 10, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_curve_starts_at_zero_and_ends_at_one),
        CASE(the_in_curves_follow_their_formulas),
        CASE(a_bounce_lands_four_times_and_each_rise_is_a_quarter_of_the_last),
        CASE(out_mirrors_in_and_in_out_joins_the_two),
        CASE(the_amount_is_the_exponent_the_overshoot_or_the_period),
        CASE(bezier_curves_follow_their_points),
        CASE(a_function_is_a_curve),
        CASE(a_curve_that_gives_nan_does_not_reach_the_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
