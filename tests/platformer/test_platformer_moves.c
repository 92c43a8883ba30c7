/* How the platformer's hero moves, and what the things on the beach do to it. Places are those of beach.tmx. */
#include <math.h>

#include "player.h"

#define TILE 64.0f
#define FULL_JUMP (JUMP_SPEED * JUMP_SPEED / (2 * GRAVITY))

static hero *coco;

/* With its feet at that column and row. */
static void begin_at(float column, float row) {
    launch((cop_engine_def){0});
    strike(COP_KEY_ENTER);
    wait_for("play");
    coco = current_level()->heroes[0];
    cop_body_teleport(coco->node, V(column * TILE, row * TILE - HERO_HEIGHT / 2));
    frames(2);
}

static float highest_in(int count) {
    float top = hero_feet(coco).y;
    for (int i = 0; i < count; i++) {
        frames(1);
        top = fminf(top, hero_feet(coco).y);
    }
    return top;
}

TEST(a_jump_is_as_high_as_the_key_is_held) {
    begin_at(4, 13);
    hold(COP_KEY_SPACE, true);
    assert_near(13 * TILE - highest_in(60), FULL_JUMP, 2);
    assert_near(13 * TILE - highest_in(60), 0, 1); /* Holding on does not jump again. */
    hold(COP_KEY_SPACE, false);
    frames(1);
    strike(COP_KEY_SPACE);
    assert_in_range(13 * TILE - highest_in(60), 50, 80);
}

TEST(a_jump_works_just_after_a_ledge_and_not_later) {
    for (int late = 3; late <= 9; late += 6) {
        begin_at(19.5f, 12);
        hold(COP_KEY_D, true);
        while (coco->on_ground) {
            frames(1);
        }
        frames(late);
        strike(COP_KEY_SPACE);
        assert_int_equal(cop_body_velocity(coco->node).y < 0, late == 3);
    }
}

TEST(a_jump_pressed_just_before_a_landing_is_kept_and_an_earlier_one_is_not) {
    for (int height = 40; height <= 190; height += 150) {
        begin_at(4, 9);
        while (hero_feet(coco).y < 13 * TILE - (float)height) {
            frames(1);
        }
        hold(COP_KEY_SPACE, true);
        frames(20);
        assert_int_equal(coco->on_ground, height == 190);
    }
}

TEST(it_runs_down_a_slope_without_leaving_it) {
    begin_at(34, 10);
    hold(COP_KEY_D, true);
    while (hero_feet(coco).x < 40 * TILE) {
        frames(1);
        assert_true(coco->on_ground);
    }
}

TEST(a_plank_holds_until_it_is_dropped_through) {
    begin_at(73.5f, 8);
    frames(30);
    assert_near(hero_feet(coco).y, 8 * TILE, 1);
    strike(COP_KEY_S);
    frames(60);
    assert_near(hero_feet(coco).y, 13 * TILE, 1);
}

TEST(a_raft_carries_it) {
    begin_at(4, 13);
    cop_node raft = cop_node_find(coco->level->things, "raft");
    cop_body_teleport(coco->node, cop_vec2_add(cop_node_position(raft), V(0, -50)));
    frames(10);
    float start = hero_feet(coco).x;
    float place = start - cop_node_position(raft).x;
    frames(80);
    assert_true(hero_feet(coco).x > start + 150);
    assert_near(hero_feet(coco).x - cop_node_position(raft).x, place, 5);
}

TEST(it_pushes_a_crate_and_tips_a_see_saw) {
    begin_at(25, 12);
    hold(COP_KEY_D, true);
    frames(180);
    hold(COP_KEY_D, false);
    assert_near(cop_node_position(cop_node_find(coco->level->things, "crate")).x, 29.5f * TILE, 2);
    cop_body_teleport(coco->node, V(68.5f * TILE, 11 * TILE));
    frames(90);
    assert_near(cop_node_rotation(cop_node_find(coco->level->things, "seesaw")), 14, 1);
}

TEST(a_spring_throws_it_higher_than_a_jump) {
    begin_at(71.5f, 11);
    assert_true(highest_in(60) < 8 * TILE);
}

TEST(a_crab_hurts_from_the_side_and_is_beaten_from_above) {
    begin_at(17, 12);
    while (coco->hearts == MAX_HEARTS) {
        frames(1);
    }
    assert_int_equal(coco->hearts, MAX_HEARTS - 1);
    cop_physics_hit crab;
    cop_rect stretch = {14 * TILE, 11 * TILE, 6 * TILE, TILE};
    assert_int_equal(
        cop_physics_query_box(coco->level->world, stretch, &(cop_physics_filter){LAYER_ENEMY, true}, &crab, 1), 1);
    cop_body_teleport(coco->node, cop_vec2_add(cop_node_position(crab.node), V(0, -55)));
    cop_body_set_velocity(coco->node, V(0, 300));
    frames(80);
    assert_false(cop_node_is_alive(crab.node));
    assert_int_equal(coco->hearts, MAX_HEARTS - 1);
}

TEST(staying_in_the_thorns_takes_one_heart_after_another) {
    begin_at(74.5f, 13);
    assert_int_equal(coco->hearts, 2);
    frames(80);
    assert_int_equal(coco->hearts, 2);
    frames(20);
    assert_int_equal(coco->hearts, 1);
    frames(95);
    assert_true(coco->knocked_out);
}

TEST(the_water_sends_it_back_to_the_last_flag) {
    begin_at(41.5f, 12);
    cop_body_teleport(coco->node, V(53.5f * TILE, 13.5f * TILE));
    frames(30);
    assert_true(coco->knocked_out);
    frames(90);
    assert_near(hero_feet(coco).x, 41.5f * TILE, 0.1);
    assert_true(coco->on_ground);
    assert_int_equal(coco->hearts, MAX_HEARTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_jump_is_as_high_as_the_key_is_held),
        CASE(a_jump_works_just_after_a_ledge_and_not_later),
        CASE(a_jump_pressed_just_before_a_landing_is_kept_and_an_earlier_one_is_not),
        CASE(it_runs_down_a_slope_without_leaving_it),
        CASE(a_plank_holds_until_it_is_dropped_through),
        CASE(a_raft_carries_it),
        CASE(it_pushes_a_crate_and_tips_a_see_saw),
        CASE(a_spring_throws_it_higher_than_a_jump),
        CASE(a_crab_hurts_from_the_side_and_is_beaten_from_above),
        CASE(staying_in_the_thorns_takes_one_heart_after_another),
        CASE(the_water_sends_it_back_to_the_last_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
