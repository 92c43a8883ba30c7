/* A snapping camera keeps the hero still on the screen, and moves the world by whole pixels. */
#include <math.h>
#include <stdlib.h>

#include "support/picture.h"

enum { SIDE = 40, FRAMES = 24 };

static int zoom;

static void start(int window_zoom, cop_filter filter) {
    zoom = window_zoom;
    restart_drawing((cop_engine_def){.design_size = {SIDE, SIDE},
                                     .window_size = {(float)(SIDE * zoom), (float)(SIDE * zoom)},
                                     .background = BLACK,
                                     .filter = filter,
                                     .fit = COP_FIT_WHOLE_PIXELS});
}

static cop_node box(cop_node parent, cop_vec2 position, cop_vec2 size, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = position, .size = size, .tint = color});
}

static void walk(cop_node node, float seconds, void *user) {
    const cop_vec2 *velocity = user;
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), cop_vec2_scale(*velocity, seconds)));
}

static cop_vec2 random_point(int reach, float unit) {
    float x = (float)dice(-reach, reach) * unit;
    return V(x, (float)dice(-reach, reach) * unit);
}

/* Parts of odd and even sizes, some of them between pixels. */
static cop_node add_hero(cop_vec2 position) {
    cop_node hero = dice(0, 1) ? cop_node_create(scene, &(cop_node_def){.position = position})
                               : box(scene, position, V((float)dice(5, 8), 7), RED);
    box(hero, V(0, 0), V(3, 4), GREEN);
    box(hero, random_point(9, 0.31f), V(2, 3), BLUE);
    return hero;
}

static void add_camera(cop_node hero) {
    static const float zooms[] = {1, 1, 1.5f, 2, 0.77f};
    cop_camera_def def = {.snap = true, .zoom = zooms[dice(0, 4)], .bounds = {-9000, -9000, 18000, 18000}};
    def.rotation = dice(0, 3) ? 0 : 90;
    def.smoothing.half_life = dice(0, 1) ? 0.03f : 0;
    int way = dice(0, 3);
    if (way > 0) {
        def.follow = way == 1 ? cop_node_create(hero, &(cop_node_def){.position = {0.4f, -1.3f}}) : hero;
        def.dead_zone.x = (float)dice(0, 5);
        def.dead_zone.y = (float)dice(0, 5);
    }
    cop_camera_create(way > 0 ? scene : hero, &def);
}

static void assert_picture_holds_still(double seconds) {
    for (int i = 0; i < 50; i++) {
        step(seconds);
    }
    snap();
    uint64_t first = picture_hash();
    assert_int_not_equal(first, 0);
    for (int i = 0; i < FRAMES; i++) {
        step(seconds);
        snap();
        assert_int_equal(picture_hash(), first);
    }
}

TEST(a_hero_who_walks_steadily_stands_still_on_the_screen) {
    seed_dice(1);
    for (int window_zoom = 1; window_zoom <= 4; window_zoom++) {
        start(window_zoom, COP_FILTER_NEAREST);
        for (int round = 0; round < 12; round++) {
            scene = cop_scene_create(engine);
            cop_director_replace(engine, scene, NULL);
            cop_node hero = add_hero(random_point(round % 2 ? 80000 : 500, 0.1f));
            cop_vec2 velocity = random_point(300, 0.1f);
            velocity = V(velocity.x + copysignf(20, velocity.x), velocity.y + copysignf(20, velocity.y));
            bool in_fixed_steps = round % 3 == 0;
            cop_node_set_interpolated(hero, in_fixed_steps);
            (in_fixed_steps ? cop_schedule_fixed_update
                            : cop_schedule_update)(hero, &(cop_update_def){.fn = walk, .user = &velocity});
            add_camera(hero);
            assert_picture_holds_still(in_fixed_steps ? 1.0 / 73 : FRAME);
        }
    }
}

TEST(so_does_one_that_is_filtered) {
    static cop_vec2 velocity = {47.3f, -21.9f};
    start(2, COP_FILTER_LINEAR);
    const cop_color texels[] = {RED, GREEN, BLUE, WHITE};
    cop_texture texture = cop_texture_create(engine, &(cop_texture_def){.pixels = texels, .width = 2, .height = 2});
    cop_node hero = cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
    cop_schedule_update(hero, &(cop_update_def){.fn = walk, .user = &velocity});
    cop_camera_create(scene, &(cop_camera_def){.follow = hero, .snap = true});
    assert_picture_holds_still(FRAME);
}

/* The first column of the last snap in which that row has the colour, or -1. */
static int first_column(int row, cop_color color) {
    for (int x = 0; x < SIDE * zoom; x++) {
        cop_color found = pixel(x, row * zoom);
        if (found.r == color.r && found.g == color.g && found.b == color.b) {
            return x;
        }
    }
    return -1;
}

/* The hero walks out of the dead zone, turns round, and runs into the bounds. */
TEST(the_world_never_steps_against_the_camera_nor_past_the_bounds) {
    seed_dice(2);
    for (int round = 0; round < 6; round++) {
        start(1 + round % 3, COP_FILTER_NEAREST);
        box(scene, V(30, 2), V(60, 4), WHITE);
        box(scene, V(30, 10), V(3, 4), GREEN);
        cop_node hero = box(scene, V(27.3f, 20), V(5, 5), RED);
        cop_node camera = cop_camera_create(scene, &(cop_camera_def){.follow = hero,
                                                                     .snap = true,
                                                                     .dead_zone = {5, 5},
                                                                     .smoothing.half_life = round < 3 ? 0 : 0.05f,
                                                                     .bounds = {0, 0, 60, SIDE}});
        snap();
        for (int i = 0; i < 200; i++) {
            float center = cop_rect_center(cop_camera_view_bounds(camera)).x;
            int post = first_column(10, GREEN);
            float way = i < 60 ? 1 : -1;
            cop_node_set_position(hero, V(cop_node_position(hero).x + way * (float)dice(20, 50) / 100, 20));
            step(FRAME);
            snap();
            int moved = first_column(10, GREEN) - post;
            assert_near(moved, (center - cop_rect_center(cop_camera_view_bounds(camera)).x) * (float)zoom, 0.01);
            assert_true((float)moved * way <= 0 || (i >= 60 && i < 75 && round >= 3));
            assert_pixel(0, 2, WHITE);
            assert_pixel(SIDE * zoom - 1, 2, WHITE);
        }
        assert_near(cop_camera_view_bounds(camera).x, 0, 1e-4);
    }
}

TEST(a_hero_who_stands_does_not_slide_on_the_ground_as_the_camera_catches_up) {
    start(3, COP_FILTER_NEAREST);
    box(scene, V(20, 10), V(4, 4), GREEN);
    cop_node hero = box(scene, V(10, 20), V(5, 5), RED);
    cop_camera_create(scene, &(cop_camera_def){.follow = hero, .snap = true, .smoothing.half_life = 0.1f});
    snap();
    cop_node_set_position(hero, V(20.4f, 20));
    for (int i = 0; i < 60; i++) {
        step(FRAME);
        snap();
        /* The hero's middle is at pixel 61 of the world, so it starts at 53.5, and the post at 54. */
        assert_int_equal(first_column(10, GREEN) - first_column(20, RED), 1);
    }
}

TEST(a_backdrop_that_stays_with_the_camera_stands_still_too) {
    static cop_vec2 velocity = {-33.7f, 41.1f};
    start(3, COP_FILTER_NEAREST);
    cop_node moon = cop_backdrop_create(
        scene,
        &(cop_backdrop_def){.texture = solid_texture(5, 5, WHITE), .tiling = COP_TILING_NONE, .position = {9, 9}});
    box(moon, V(0.3f, 0), V(2, 3), BLUE);
    cop_node hero = box(scene, V(7000, -3000), V(5, 5), RED);
    cop_schedule_update(hero, &(cop_update_def){.fn = walk, .user = &velocity});
    cop_camera_create(scene, &(cop_camera_def){.follow = hero, .snap = true});
    assert_picture_holds_still(FRAME);
    assert_pixel(21, 21, WHITE);
    assert_pixel(27, 27, BLUE);
}

static void centre_on_hero(cop_node camera, float seconds UNUSED, void *user) {
    cop_node_set_position(camera, cop_node_position(*(const cop_node *)user));
}

TEST(a_camera_in_a_level_that_stands_still_scrolls_as_one_in_the_scene) {
    static cop_vec2 velocity = {47.3f, -21.9f};
    static cop_node hero;
    start(3, COP_FILTER_NEAREST);
    cop_node level = cop_node_create(scene, NULL);
    hero = box(level, V(20, 20), V(6, 6), RED);
    cop_schedule_update(hero, &(cop_update_def){.fn = walk, .user = &velocity});
    cop_node camera = cop_camera_create(level, &(cop_camera_def){.snap = true});
    cop_schedule_update(camera, &(cop_update_def){.fn = centre_on_hero, .user = &hero});
    assert_picture_holds_still(FRAME);
}

static void chase_hero(cop_node camera, float seconds, void *user) {
    cop_vec2 hero = cop_node_position(*(const cop_node *)user);
    cop_node_set_position(camera, cop_vec2_lerp(cop_node_position(camera), hero, 18 * seconds));
}

TEST(a_camera_that_the_game_moves_within_a_dead_zone_keeps_the_hero_still) {
    static cop_vec2 velocity = {47.3f, -21.9f};
    static cop_node hero;
    start(3, COP_FILTER_NEAREST);
    hero = box(scene, V(20, 20), V(5, 7), RED);
    cop_schedule_update(hero, &(cop_update_def){.fn = walk, .user = &velocity});
    cop_node camera =
        cop_camera_create(scene, &(cop_camera_def){.follow = hero, .dead_zone = {SIDE, SIDE}, .snap = true});
    cop_schedule_update(camera, &(cop_update_def){.fn = chase_hero, .user = &hero});
    assert_picture_holds_still(FRAME);
}

/* The hero moves within the dead zone, far above what he has left, and is too small to see. */
static void assert_left_behind_holds_still(cop_node hero) {
    snap();
    assert_int_not_equal(first_column(30, GREEN), -1);
    uint64_t first = picture_hash();
    for (int i = 0; i < FRAMES; i++) {
        cop_node_set_position(hero, cop_vec2_add(cop_node_position(hero), V(0.13f, 0.07f)));
        snap();
        assert_int_equal(picture_hash(), first);
    }
}

static cop_node add_unseen_hero(void) {
    start(1, COP_FILTER_NEAREST);
    cop_node hero = cop_node_create(scene, &(cop_node_def){.position = {20.3f, 20}});
    cop_camera_create(scene, &(cop_camera_def){.follow = hero, .snap = true, .dead_zone = {400, 400}});
    frames(1);
    return hero;
}

TEST(dust_that_the_hero_leaves_lies_still) {
    cop_node hero = add_unseen_hero();
    cop_particle_settings dust = {.burst = 1,
                                  .lifetime = {1000},
                                  .start_size = {4},
                                  .keep_size = true,
                                  .start_color = GREEN,
                                  .picture = COP_PARTICLE_PICTURE_SQUARE};
    cop_emitter_create(hero, &(cop_emitter_def){.settings = &dust, .position = {0, 10}});
    frames(2);
    assert_left_behind_holds_still(hero);
}

TEST(so_does_his_streak) {
    cop_node hero = add_unseen_hero();
    cop_node streak = cop_streak_create(
        hero, &(cop_streak_def){.offset = {0, 15}, .lifetime = 1000, .color = GREEN, .no_fade = true});
    frames(2);
    cop_node_set_position(hero, V(20.3f, 10));
    frames(2);
    cop_streak_follow(streak, (cop_node){0});
    assert_left_behind_holds_still(hero);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_hero_who_walks_steadily_stands_still_on_the_screen),
        CASE(so_does_one_that_is_filtered),
        CASE(the_world_never_steps_against_the_camera_nor_past_the_bounds),
        CASE(a_hero_who_stands_does_not_slide_on_the_ground_as_the_camera_catches_up),
        CASE(a_backdrop_that_stays_with_the_camera_stands_still_too),
        CASE(a_camera_in_a_level_that_stands_still_scrolls_as_one_in_the_scene),
        CASE(a_camera_that_the_game_moves_within_a_dead_zone_keeps_the_hero_still),
        CASE(dust_that_the_hero_leaves_lies_still),
        CASE(so_does_his_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
