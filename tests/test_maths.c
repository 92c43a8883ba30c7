/* The helpers for numbers, vectors, rectangles and colours, and the random numbers. */
#include <math.h>

#include "support/support.h"

static void assert_rect(cop_rect rect, float x, float y, float width, float height) {
    assert_vec2(V(rect.x, rect.y), x, y);
    assert_vec2(V(rect.width, rect.height), width, height);
}

static uint32_t bits(cop_color color) {
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}

TEST(sine_and_cosine_agree_with_the_c_library) {
    for (int i = -20000; i <= 20000; i++) {
        float degrees = (float)i * 0.173f;
        assert_near(cop_sin(degrees), sin(degrees * (acos(-1) / 180)), 5e-7);
        assert_near(cop_cos(degrees), cos(degrees * (acos(-1) / 180)), 5e-7);
    }
    assert_near(cop_sin(1e20f), sin(fmod(1e20f, 360) * (acos(-1) / 180)), 5e-7);
}

TEST(quarter_turns_are_exact) {
    static const float sines[] = {0, 1, 0, -1};
    for (int quarter = -8; quarter <= 8; quarter++) {
        assert_true(cop_sin((float)quarter * 90) == sines[(quarter + 8) % 4]);
        assert_true(cop_cos((float)quarter * 90) == sines[(quarter + 9) % 4]);
    }
}

TEST(angles_go_clockwise_and_the_short_way) {
    assert_vec2(cop_vec2_from_angle(90), 0, 1);
    assert_vec2(cop_vec2_rotate(V(3, 1), 90), -1, 3);
    assert_near(cop_vec2_angle(V(0, -2)), -90, 1e-4);
    assert_near(cop_angle_between(350, 10), 20, 0);
    assert_near(cop_angle_between(-350, 350), -20, 0);
    assert_near(cop_degrees(cop_radians(33)), 33, 1e-4);
    assert_near(cop_radians(180), 3.14159265, 1e-6);
}

TEST(vectors_and_numbers) {
    assert_vec2(cop_vec2_add(V(1, 2), V(3, 5)), 4, 7);
    assert_vec2(cop_vec2_subtract(V(1, 2), V(3, 5)), -2, -3);
    assert_vec2(cop_vec2_lerp(V(0, 10), V(10, 30), 0.25f), 2.5f, 15);
    assert_vec2(cop_vec2_normalize(V(3, -4)), 0.6f, -0.8f);
    assert_vec2(cop_vec2_normalize(V(0, 0)), 0, 0);
    assert_near(cop_vec2_distance(V(1, 1), V(4, 5)), 5, 0);
    assert_near(cop_vec2_dot(V(1, 2), V(3, 4)), 11, 0);
    assert_near(cop_approach(5, 0, 2), 3, 0);
    assert_near(cop_approach(5, 6, 2), 6, 0);
    assert_near(cop_clamp(7, 0, 5), 5, 0);
}

TEST(rectangles) {
    cop_rect a = {0, 0, 10, 10};
    cop_rect b = {6, 8, 10, 10};
    assert_true(cop_rect_contains(a, V(0, 0)));
    assert_false(cop_rect_contains(a, V(10, 5)));
    assert_true(cop_rect_overlaps(a, b));
    assert_false(cop_rect_overlaps(a, (cop_rect){10, 0, 5, 5}));
    assert_rect(cop_rect_intersection(a, b), 6, 8, 4, 2);
    assert_rect(cop_rect_union(a, b), 0, 0, 16, 18);
    assert_rect(cop_rect_grow(a, -2), 2, 2, 6, 6);
    assert_vec2(cop_rect_center(b), 11, 13);
    assert_vec2(cop_rect_clamp(b, V(0, 12)), 6, 12);
}

TEST(transforms) {
    cop_transform turn = {0, 1, -1, 0, 10, 0};
    cop_transform both = cop_transform_multiply(turn, (cop_transform){2, 0, 0, 3, 1, 1});
    cop_transform back;
    assert_vec2(cop_transform_point(both, V(1, 1)), 6, 3);
    assert_true(cop_transform_invert(both, &back));
    assert_vec2(cop_transform_point(back, V(6, 3)), 1, 1);
    assert_false(cop_transform_invert((cop_transform){1, 2, 2, 4, 0, 0}, &back));
    assert_rect(cop_transform_rect(turn, (cop_rect){0, 0, 4, 2}), 8, 0, 2, 4);
}

TEST(colors) {
    assert_int_equal(bits(cop_color_hex(0x123456)), 0x123456FF);
    assert_int_equal(bits(cop_color_hsv(60, 1, 1)), 0xFFFF00FF);
    assert_int_equal(bits(cop_color_hsv(-120, 0.8f, 1)), 0x3333FFFF);
    assert_int_equal(bits(cop_color_with_alpha(cop_color_hex(0), 0.2f)), 0x00000033);
    assert_int_equal(bits(cop_color_lerp(cop_color_hex(0x00FF10), cop_color_hex(0x640010), 0.2f)), 0x14CC10FF);
}

TEST(a_seed_gives_the_published_splitmix64_sequence) {
    /* The top halves of its first outputs for the seed 1234567: 6457827717110365317 and 3203168211198807973. */
    cop_random_seed(engine, 1234567);
    assert_int_equal(cop_random_int(engine, INT32_MIN, INT32_MAX) - (int64_t)INT32_MIN, 6457827717110365317U >> 32);
    assert_int_equal(cop_random_int(engine, INT32_MIN, INT32_MAX) - (int64_t)INT32_MIN, 3203168211198807973U >> 32);
}

TEST(a_stream_follows_from_the_seed_and_its_name_and_leaves_the_engines_numbers_alone) {
    cop_random_seed(engine, 7);
    float first = cop_random_float(engine, 0, 1);
    cop_random_stream later = cop_random_stream_named(engine, "sparks");
    cop_random_seed(engine, 7);
    cop_random_stream sparks = cop_random_stream_named(engine, "sparks");
    assert_int_equal(sparks.state, later.state);
    assert_int_not_equal(sparks.state, cop_random_stream_named(engine, "rain").state);
    for (int i = 0; i < 100; i++) {
        assert_in_range(cop_random_stream_int(&sparks, 3, 5), 3, 5);
        assert_true(
            cop_rect_contains((cop_rect){1, 2, 3, 4}, cop_random_stream_point(&sparks, (cop_rect){1, 2, 3, 4})));
        assert_true(cop_random_stream_chance(&sparks, 1) && !cop_random_stream_chance(&sparks, 0));
    }
    assert_true(cop_random_float(engine, 0, 1) == first);
    assert_true(cop_random_stream_float(&(cop_random_stream){7}, 0, 1) == first);
    cop_random_seed(engine, 8);
    assert_int_not_equal(cop_random_stream_named(engine, "sparks").state, later.state);
}

TEST(random_numbers_fill_their_range_evenly) {
    int counts[6] = {0};
    int heads = 0;
    for (int i = 0; i < 60000; i++) {
        int32_t face = cop_random_int(engine, 1, 6);
        assert_in_range(face, 1, 6);
        counts[face - 1]++;
        heads += cop_random_chance(engine, 0.25f);
        assert_true(cop_rect_contains((cop_rect){5, -3, 2, 1}, cop_random_point(engine, (cop_rect){5, -3, 2, 1})));
        assert_true(cop_random_float(engine, 1, nextafterf(1, 2)) == 1);
    }
    for (int face = 0; face < 6; face++) {
        assert_in_range(counts[face], 9600, 10400);
    }
    assert_in_range(heads, 14500, 15500);
    cop_random_int(engine, 3, 2);
    assert_error("low (3) is above high (2)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(sine_and_cosine_agree_with_the_c_library),
        CASE(quarter_turns_are_exact),
        CASE(angles_go_clockwise_and_the_short_way),
        CASE(vectors_and_numbers),
        CASE(rectangles),
        CASE(transforms),
        CASE(colors),
        CASE(a_seed_gives_the_published_splitmix64_sequence),
        CASE(a_stream_follows_from_the_seed_and_its_name_and_leaves_the_engines_numbers_alone),
        CASE(random_numbers_fill_their_range_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
