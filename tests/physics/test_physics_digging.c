/* A map's colliders follow its tiles one at a time. */
#include "walls.h"

/* Casts of circles tell the two apart even where only the ends of their edges differ. */
static void check_same_casts(cop_physics one, cop_physics other, cop_vec2 from) {
    cop_vec2 to = cop_vec2_add(from, V(roll(-60, 60), roll(-60, 60)));
    float radius = dice(0, 1) ? roll(1, 9) : 0;
    cop_physics_hit hits[2] = {0};
    assert_int_equal(cop_physics_cast_circle(one, from, to, radius, &with_sensors, &hits[0]),
                     cop_physics_cast_circle(other, from, to, radius, &with_sensors, &hits[1]));
    assert_near(hits[0].fraction, hits[1].fraction, 1e-5);
    assert_int_equal(cop_physics_query_circle(one, from, radius, &with_sensors, NULL, 0),
                     cop_physics_query_circle(other, from, radius, &with_sensors, NULL, 0));
}

TEST(a_layer_that_has_been_edited_is_as_one_made_afresh) {
    seed_dice(16);
    for (size_t round = 0; round < 2 * COUNT_OF(grids); round++) {
        cop_node edited = open_layer(grids[round / 2], SIDE);
        cop_physics first = world;
        cop_tilemap_add_colliders(edited, NULL);
        for (int i = 0; i < 150; i++) {
            edit(edited, round % 2);
            if (dice(0, 2) == 0) {
                kinds_found(first, V(0, 0));
            }
        }
        cop_node fresh = open_layer(grids[round / 2], SIDE);
        for (cop_cell cell = {0, 0}; cell.y < SIDE; cell.y++) {
            for (cell.x = 0; cell.x < SIDE; cell.x++) {
                cop_tilemap_set_tile(fresh, cell, cop_tilemap_tile(edited, cell));
            }
        }
        cop_tilemap_add_colliders(fresh, NULL);
        for (int i = 0; i < 1500; i++) {
            check_same_casts(first, world, any_point(fresh));
        }
    }
}

TEST(digging_disturbs_only_what_stood_on_the_tile) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 1, SOLID);
    fill(layer, 0, 20, SIDE, 1, SOLID);
    cop_tilemap_add_colliders(layer, &(cop_map_colliders_def){.contacts = noting()});
    cop_collider ground = cop_body_collider(layer, 0);
    cop_node near = put_hero("near", V(40, 154));
    cop_node astride = put_hero("astride", V(256, 154));
    cop_node falls = put_hero("falls", V(136, 154));
    cop_node tips = put("tips", V(195, 154), V(12, 12), (cop_body_def){0});
    frames(90);
    take_log();
    cop_vec2 rest = cop_node_position(near);
    for (int x = 5; x < 8; x++) {
        fill(layer, x, 10, 1, 1, 0);
        fill(layer, 18, 10, 1, 1, x % 2 ? 0 : SOLID);
        assert_int_equal(kinds_found(world, V(16 * (float)x + 8, 168)), 0);
        assert_true(cop_body_is_on_ground(near));
        frames(1);
        assert_true(cop_body_is_sleeping(near) && cop_body_is_sleeping(astride) && cop_body_is_sleeping(falls));
    }
    assert_log("");
    fill(layer, 8, 10, 1, 1, 0);
    frames(60);
    assert_log("-:falls +:falls");
    assert_near(y_of(falls), 314, SLOP);
    fill(layer, 12, 10, 2, 1, 0);
    frames(90);
    assert_true(y_of(tips) > 300);
    assert_true(cop_body_is_sleeping(near) && x_of(near) == rest.x && y_of(near) == rest.y);
    assert_true(COP_SAME(cop_body_collider(layer, 0), ground));
}

TEST(a_crate_that_only_its_neighbour_kept_awake_falls_when_its_tile_is_dug) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 8, 10, 1, 1, SOLID);
    fill(layer, 0, 20, SIDE, 1, SOLID);
    cop_tilemap_add_colliders(layer, NULL);
    cop_node crate = put_hero("crate", V(136, 154));
    frames(90);
    /* It stops just short of the crate, so ending it disturbs nothing. */
    cop_node ball = put("ball", V(136, 144.7f), V(6, 6), (cop_body_def){.weightless = true});
    frames(1);
    assert_false(cop_body_is_sleeping(crate));
    cop_node_destroy(ball);
    fill(layer, 8, 10, 1, 1, 0);
    frames(60);
    assert_near(y_of(crate), 314, SLOP);
}

static void dig_beside(const cop_contact *contact, void *user UNUSED) {
    note("begin");
    fill(contact->node, 9, 10, 1, 1, 0);
    assert_int_equal(kinds_found(world, V(152, 168)), 0);
}

static void note_end(const cop_contact *contact UNUSED, void *user UNUSED) {
    note("end");
}

TEST(a_contact_goes_on_when_its_own_handler_digs) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 1, SOLID);
    cop_tilemap_add_colliders(layer,
                              &(cop_map_colliders_def){.contacts = {.on_begin = dig_beside, .on_end = note_end}});
    put_hero("hero", V(40, 140));
    frames(60);
    assert_log("begin");
}

TEST(nothing_catches_where_chunks_meet_while_the_floor_is_being_changed) {
    seed_dice(3);
    for (int round = 0; round < 6; round++) {
        cop_node layer = open_layer(grids[0], 80);
        fill(layer, 0, 16, 80, 2, SOLID);
        cop_tilemap_add_colliders(layer, &(cop_map_colliders_def){.contacts = noting()});
        float speed = (round % 2 ? -1.0f : 1.0f) * roll(100, 140);
        cop_collider_def shape = {.type = (cop_collider_type)(round / 2), .material.frictionless = true};
        cop_node runner = put("runner", V(640, 250), V(round / 2 == 1 ? 12 : 14, 12),
                              (cop_body_def){.velocity = {speed, 0}, .collider = shape, .fixed_rotation = true});
        for (int frame = 0; frame < 240; frame++) {
            const cop_tile level_on_top[] = {SOLID, BOXED, HALF, SLOPE | COP_TILE_FLIP_Y};
            fill(layer, (int)x_of(runner) / 16 + dice(-2, 2), 16, 1, 1, level_on_top[dice(0, 3)]);
            frames(1);
        }
        assert_near(x_of(runner), 640 + 4 * speed, 0.05);
        assert_near(y_of(runner), 250, SLOP);
        assert_log("+:runner");
        cop_node_destroy(stage);
    }
}

TEST(a_reload_changes_only_what_has_changed) {
    static const char layers[] =
        "<layer name='ground'><data encoding='csv'>0,0,0,0,0,0,0,0,1,1,0,%d,0,0,0,0</data>"
        "</layer><objectgroup name='things'><object id='1' name='door' x='%d' y='0' width='9' "
        "height='9'/><object id='%d' name='key' x='300' y='0' width='9' height='9'/></objectgroup>";
    char text[512];
    snprintf(text, sizeof text, layers, SOLID, 100, 2);
    write_map("level.tmx", grids[0], 4, text);
    open_earth();
    cop_node map = cop_tilemap_create(stage, &(cop_tilemap_def){.file = "level.tmx"});
    cop_node things = cop_node_find(map, "things");
    cop_tilemap_add_colliders(cop_node_find(map, "ground"), &(cop_map_colliders_def){.contacts = noting()});
    cop_tilemap_add_colliders(things, NULL);
    cop_collider door = cop_tilemap_object_collider(things, 1);
    cop_collider key = cop_tilemap_object_collider(things, 2);
    cop_node stays = put_hero("stays", V(16, 26));
    put_hero("falls", V(56, 26));
    frames(90);
    take_log();
    snprintf(text, sizeof text, layers, 0, 200, 3);
    write_map("level.tmx", grids[0], 4, text);
    assert_true(cop_cache_reload(engine, "level.tmx"));
    frames(5);
    assert_log("-ground:falls");
    assert_true(cop_body_is_sleeping(stays));
    cop_physics_hit hit;
    assert_int_equal(cop_physics_query_point(world, V(204, 4), NULL, &hit, 1), 1);
    assert_true(COP_SAME(hit.collider, door));
    assert_false(cop_collider_is_alive(key));
    assert_false(COP_IS_NULL(cop_tilemap_object_collider(things, 3)));
}

TEST(a_collider_that_the_game_has_destroyed_comes_back_whole_with_the_next_change) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 0, SIDE, SIDE, SOLID);
    cop_tilemap_add_colliders(layer, NULL);
    cop_collider_destroy(cop_body_collider(layer, 0));
    assert_int_equal(kinds_found(world, V(600, 600)), 0);
    fill(layer, 0, 0, 1, 1, 0);
    assert_int_equal(kinds_found(world, V(600, 600)), IN_SOLID);
}

TEST(an_infinite_layer_costs_nothing_for_its_empty_space) {
    cop_node layer = open_layer("orientation='orthogonal' infinite='1'", 8);
    cop_tilemap_add_colliders(layer, NULL);
    fill(layer, -500000, -500000, 1, 1, SOLID);
    fill(layer, 500000, 500000, 1, 1, SOLID);
    assert_int_equal(kinds_found(world, V(8000008, 8000008)), IN_SOLID);
    cop_body_remove(layer);
    assert_true(cop_tilemap_add_colliders(layer, NULL));
    fill(layer, 700000, 0, 1, 1, SOLID);
    frames(3);
    assert_error("farther than 1e7");
    assert_int_equal(kinds_found(world, V(-7999992, -7999992)), IN_SOLID);
}

TEST(a_change_that_finds_no_memory_is_made_later) {
    for (long failing = 1, reached = 1; reached; failing++) {
        restart((cop_engine_def){0});
        cop_node layer = open_layer(grids[0], SIDE);
        fill(layer, 0, 0, 18, 2, SOLID);
        fill(layer, 0, 16, 20, 2, GRASS);
        cop_tilemap_add_colliders(layer, NULL);
        memory.failing_request = memory.requests + failing;
        fill(layer, 15, 0, 2, 1, WATER);
        fill(layer, 15, 16, 2, 1, CROSS);
        kinds_found(world, V(0, 0));
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_true(take_errors() <= reached);
        assert_int_equal(kinds_found(world, V(264, 8)), IN_WATER);
        assert_int_equal(kinds_found(world, V(264, 24)), IN_SOLID);
        assert_int_equal(kinds_found(world, V(264, 264)), IN_SOLID);
    }
}

static void dig_floor(const cop_contact *contact, void *user UNUSED) {
    fill(contact->other, 0, 10, SIDE, 1, 0);
}

TEST(a_world_that_takes_several_steps_at_once_sees_in_each_what_was_dug_in_the_last) {
    float depths[2];
    for (int fast = 0; fast < 2; fast++) {
        cop_node layer = open_layer(grids[0], SIDE);
        fill(layer, 0, 10, SIDE, 1, SOLID);
        cop_tilemap_add_colliders(layer, NULL);
        cop_node bomb = put("bomb", V(100, 150), V(12, 12), (cop_body_def){.contacts.on_begin = dig_floor});
        cop_physics_set_time_scale(world, fast ? 30 : 1);
        frames(fast ? 1 : 30);
        depths[fast] = y_of(bomb);
        cop_node_destroy(stage);
    }
    assert_true(depths[0] > 11 * 16);
    assert_near(depths[1], depths[0], 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_layer_that_has_been_edited_is_as_one_made_afresh),
        CASE(digging_disturbs_only_what_stood_on_the_tile),
        CASE(a_crate_that_only_its_neighbour_kept_awake_falls_when_its_tile_is_dug),
        CASE(a_contact_goes_on_when_its_own_handler_digs),
        CASE(nothing_catches_where_chunks_meet_while_the_floor_is_being_changed),
        CASE(a_reload_changes_only_what_has_changed),
        CASE(a_collider_that_the_game_has_destroyed_comes_back_whole_with_the_next_change),
        CASE(an_infinite_layer_costs_nothing_for_its_empty_space),
        CASE(a_change_that_finds_no_memory_is_made_later),
        CASE(a_world_that_takes_several_steps_at_once_sees_in_each_what_was_dug_in_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
