/* A map's walls are filled: queries find their inside, and bodies get out of them. */
#include "walls.h"

/* So no edge is left inside a wall, where shapes overlap or chunks meet. */
static bool is_near_a_side(cop_node layer, cop_vec2 point) {
    int anywhere = 0;
    int everywhere = IN_SOLID | IN_LEDGE;
    for (int i = 0; i < 256 && !(anywhere & ~everywhere); i++) {
        int kinds = kinds_at(layer, cop_vec2_add(point, cop_vec2_rotate(V(0.5f, 0), 137.5f * (float)i)));
        anywhere |= kinds & (IN_SOLID | IN_LEDGE);
        everywhere &= kinds;
    }
    return anywhere & ~everywhere;
}

TEST(points_are_inside_and_rays_hit_just_where_the_tiles_shapes_say) {
    seed_dice(17);
    for (size_t round = 0; round < 2 * COUNT_OF(grids); round++) {
        cop_node layer = open_layer(grids[round / 2], SIDE);
        cop_tilemap_add_colliders(layer, NULL);
        for (int i = 0; i < 200; i++) {
            edit(layer, round % 2);
        }
        for (int i = 0; i < 300; i++) {
            cop_vec2 point = any_point(layer);
            int kinds = clear_kinds_at(layer, point);
            if (kinds >= 0) {
                assert_int_equal(kinds_found(world, point),
                                 (kinds & IN_WATER) | (kinds & (IN_SOLID | IN_LEDGE) ? IN_SOLID : 0));
            }
            cop_physics_hit hit;
            if (cop_physics_cast_ray(world, point, any_point(layer), NULL, &hit)) {
                assert_true(is_near_a_side(layer, hit.point));
            }
        }
    }
}

TEST(a_query_inside_a_wall_finds_its_nearest_side_and_a_cast_from_there_finds_the_next_wall) {
    cop_node layer = open_layer(grids[0], 64);
    fill(layer, 2, 2, 40, 40, SOLID);
    fill(layer, 50, 2, 1, 40, SOLID);
    fill(layer, 0, 50, 64, 1, SOLID);
    cop_tilemap_add_colliders(layer, NULL);
    cop_physics_hit hit;
    assert_int_equal(cop_physics_query_point(world, V(256, 200), NULL, &hit, 1), 1);
    assert_vec2(hit.point, 256, 32);
    assert_vec2(hit.normal, 0, -1);
    assert_int_equal(cop_physics_query_box(world, (cop_rect){250, 250, 10, 10}, NULL, NULL, 0), 1);
    assert_int_equal(cop_physics_query_circle(world, V(677, 257), 9, NULL, &hit, 1), 1);
    assert_vec2(hit.point, 672, 257);
    assert_vec2(hit.normal, 1, 0);
    assert_true(cop_physics_cast_ray(world, V(100, 256), V(1000, 256), NULL, &hit));
    assert_vec2(hit.point, 800, 256);
    assert_true(cop_physics_cast_circle(world, V(100, 33), V(1000, 33), 0.5f, NULL, &hit));
    assert_vec2(hit.point, 800, 33);
    /* Along a floor that it has sunk into. */
    assert_false(cop_physics_cast_circle(world, V(20, 795), V(1000, 795), 6, NULL, NULL));
}

TEST(sensor_tiles_report_a_body_for_as_long_as_it_is_inside) {
    cop_node layer = open_layer(grids[0], 64);
    fill(layer, 0, 4, 40, 40, WATER);
    cop_tilemap_add_colliders(layer, &(cop_map_colliders_def){.contacts = noting()});
    cop_node fish = put("fish", V(250, 20), V(8, 8), (cop_body_def){.velocity = {10, 200}, .weightless = true});
    cop_node stone = put("stone", V(500, 300), V(8, 8), (cop_body_def){.weightless = true});
    for (int frame = 0; frame < 180; frame++) {
        fill(layer, 20 + frame % 7, 17 + frame % 5, 1, 1, frame % 2 ? WATER : 0);
        frames(1);
    }
    assert_log("+:stone +:fish");
    assert_true(cop_body_is_sleeping(stone));
    frames(60);
    assert_log("-:fish");
    cop_node_destroy(fish);
    fill(layer, 30, 17, 3, 3, 0);
    frames(1);
    assert_log("-:stone");
    fill(layer, 31, 18, 1, 1, WATER);
    frames(1);
    assert_log("+:stone");
}

TEST(a_body_inside_a_wall_leaves_by_the_nearest_side) {
    const cop_vec2 starts[] = {{300, 200}, {190, 300}, {450, 256}, {256, 450}};
    const cop_vec2 ends[] = {{300, 154}, {154, 300}, {486, 256}, {256, 486}};
    for (size_t i = 0; i < 3 * COUNT_OF(starts); i++) {
        open_world((cop_physics_def){0});
        cop_node layer = make_layer(stage, grids[0], SIDE, "");
        fill(layer, 10, 10, 20, 20, SOLID);
        cop_tilemap_add_colliders(layer, NULL);
        cop_node body = put("body", i % 2 ? V(0, 0) : starts[i % 4], V(12, 12),
                            (cop_body_def){.collider.type = (cop_collider_type)(i / 4)});
        frames(1);
        cop_body_teleport(body, i % 2 ? starts[i % 4] : cop_node_position(body));
        frames(120);
        assert_near(x_of(body), ends[i % 4].x, 1);
        assert_near(y_of(body), ends[i % 4].y, 1);
        cop_node_destroy(stage);
    }
}

TEST(a_buried_body_neither_falls_nor_walks_through) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 12, SOLID);
    fill(layer, 20, 0, 8, 10, SOLID);
    cop_tilemap_add_colliders(layer, NULL);
    cop_node sunk = put_hero("sunk", V(100, 200));
    cop_node walker = put_hero("walker", V(340, 100));
    cop_node sleeper = put_hero("sleeper", V(200, 154));
    for (int frame = 0; frame < 180; frame++) {
        cop_body_walk(walker, 200, 0);
        if (frame == 90) {
            assert_true(cop_body_is_sleeping(sleeper));
            fill(layer, 11, 9, 3, 1, SOLID);
        }
        frames(1);
        assert_true(y_of(sunk) < 200.5f && x_of(walker) < 340.5f);
    }
    assert_near(y_of(sunk), 154, SLOP);
    assert_near(x_of(walker), 314, 2 * SLOP);
    assert_near(y_of(sleeper), 138, SLOP);
}

TEST(bodies_get_out_of_any_ground_in_every_orientation) {
    seed_dice(5);
    for (size_t round = 0; round < COUNT_OF(grids); round++) {
        open_world((cop_physics_def){0});
        cop_node layer = make_layer(stage, grids[round], SIDE, "");
        cop_node_set_scale(layer, V(round % 2 ? -1.5f : 1, 1));
        cop_node_set_rotation(layer, 25 * (float)round);
        fill(layer, 8, 8, 20, 20, SOLID);
        cop_tilemap_add_colliders(layer, NULL);
        cop_node bodies[20];
        for (size_t i = 0; i < COUNT_OF(bodies); i++) {
            cop_collider_def shape = {.type = (cop_collider_type)(i % 3), .group = 1};
            bodies[i] = put("body", cop_tilemap_cell_to_world(layer, (cop_cell){dice(8, 27), dice(8, 27)}),
                            V(roll(4, 30), roll(4, 30)), (cop_body_def){.collider = shape});
        }
        frames(240);
        for (size_t i = 0; i < COUNT_OF(bodies); i++) {
            assert_int_equal(kinds_at(layer, cop_node_from_world(layer, cop_node_position(bodies[i]))), 0);
        }
        cop_node_destroy(stage);
    }
}

/* The ground is too deep to be pushed out beneath. Bodies are smaller than a cell, so every hole has room for them. */
TEST(bodies_stay_out_of_ground_that_is_dug_and_built_around_them) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        seed_dice(seed);
        cop_node layer = open_layer(grids[0], 64);
        fill(layer, 0, 20, 64, 44, SOLID);
        cop_tilemap_add_colliders(layer, NULL);
        cop_node bodies[12];
        for (size_t i = 0; i < COUNT_OF(bodies); i++) {
            cop_collider_def shape = {.type = (cop_collider_type)(i % 3), .layers = 2, .group = 1};
            bodies[i] = put("body", V(roll(400, 600), 300), V(roll(5, 11), roll(5, 11)),
                            (cop_body_def){.collider = shape, .fixed_rotation = i % 2, .angular_damping = 5});
        }
        for (int frame = 0; frame < 300; frame++) {
            cop_cell cell = cop_tilemap_cell_at(layer, cop_node_position(bodies[dice(0, COUNT_OF(bodies) - 1)]));
            fill(layer, cell.x + dice(-1, 1), cell.y + dice(-1, 1), 1, 1, dice(0, 1) ? SOLID : 0);
            frames(1);
        }
        frames(120);
        for (size_t i = 0; i < COUNT_OF(bodies); i++) {
            assert_int_equal(cop_physics_query_circle(world, cop_node_position(bodies[i]), 2,
                                                      &(cop_physics_filter){.layer_mask = 1}, NULL, 0),
                             0);
            assert_true(y_of(bodies[i]) < 640);
        }
        cop_node_destroy(stage);
    }
}

/* It is taller than a tile, so one can be put in its legs, its middle or both. */
TEST(a_character_gets_clear_of_tiles_that_are_put_in_it) {
    for (int round = 0; round < 27; round++) {
        cop_node layer = open_layer(grids[0], 16);
        fill(layer, 0, 10, 16, 6, SOLID);
        cop_tilemap_add_colliders(layer, NULL);
        cop_vec2 start = {124 + 3 * (float)(round % 9), 139};
        cop_node hero = put("hero", start, V(20, 42), (cop_body_def){.collider.layers = 2, .fixed_rotation = true});
        frames(5);
        fill(layer, 8, round < 9 ? 9 : 8, 1, round < 18 ? 1 : 2, SOLID);
        frames(60);
        cop_rect inner = {x_of(hero) - 9.5f, y_of(hero) - 20.5f, 19, 41};
        assert_int_equal(cop_physics_query_box(world, inner, &(cop_physics_filter){.layer_mask = 1}, NULL, 0), 0);
        assert_true(fabsf(x_of(hero) - start.x) < 24 && y_of(hero) < 139 + SLOP);
        cop_node_destroy(stage);
    }
}

TEST(a_tile_that_is_put_on_a_characters_head_does_not_press_it_into_the_floor) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 20, SIDE, 3, SOLID);
    cop_tilemap_add_colliders(layer, NULL);
    cop_node hero = put("hero", V(88, 308), V(12, 24),
                        (cop_body_def){.collider.material.frictionless = true, .fixed_rotation = true});
    for (int frame = 0; frame < 90; frame++) {
        fill(layer, 5, 18, 1, 1, frame < 10 ? 0 : SOLID);
        cop_body_walk(hero, frame < 60 ? 0 : 100, 0);
        frames(1);
        assert_near(y_of(hero), 308, SLOP);
    }
    assert_true(x_of(hero) > 130);
}

TEST(a_tall_body_rises_out_of_a_floor_from_any_depth_also_where_chunks_meet) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 20, SOLID);
    cop_tilemap_add_colliders(layer, NULL);
    for (int round = 0; round < 30; round++) {
        cop_collider_def shape = {.type = round % 2 ? COP_COLLIDER_BOX : COP_COLLIDER_CAPSULE};
        cop_vec2 start = {253 + 3 * (float)(round % 3), 142 + (float)round};
        cop_node hero = put("hero", start, V(12, 42), (cop_body_def){.collider = shape, .fixed_rotation = true});
        frames(60);
        assert_near(y_of(hero), 139, SLOP);
        assert_near(x_of(hero), start.x, 0.01);
        cop_node_destroy(hero);
    }
}

TEST(a_buried_body_passes_by_a_hole_that_is_too_small_for_it) {
    cop_node layer = open_layer(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 20, SOLID);
    fill(layer, 10, 14, 1, 1, 0);
    cop_tilemap_add_colliders(layer, NULL);
    cop_node small = put_hero("small", V(180, 232));
    cop_node large = put("large", V(148, 232), V(20, 20), (cop_body_def){.fixed_rotation = true});
    frames(120);
    assert_near(y_of(small), 234, SLOP);
    assert_near(y_of(large), 150, SLOP);
}

TEST(objects_that_overlap_are_one_wall) {
    open_earth();
    cop_node map =
        cop_node_parent(make_layer(stage, grids[0], 8,
                                   "<objectgroup name='things'><object id='1' x='0' y='100' width='400' height='300'/>"
                                   "<object id='2' x='20' y='40' width='360' height='80'/></objectgroup>"));
    cop_tilemap_add_colliders(cop_node_find(map, "things"), NULL);
    cop_node hero = put_hero("hero", V(200, 130));
    frames(120);
    assert_near(y_of(hero), 34, SLOP);
}

/* A flower with 40 petals, which an upright line crosses many times. */
static cop_vec2 flower_point(int index) {
    return cop_vec2_rotate(V(index % 25 < 12 ? 300 : 200, 0), 0.36f * (float)index);
}

TEST(a_polygon_of_very_many_corners_is_filled_too) {
    static cop_vec2 points[1000];
    static char layers[COUNT_OF(points) * 24];
    seed_dice(8);
    for (int named = 0; named < 2; named++) {
        int length = sprintf(layers, "<objectgroup name='things'><object id='1' name='%s'><polygon points='",
                             named ? "flower" : "");
        for (int i = 0; i < (int)COUNT_OF(points); i++) {
            points[i] = flower_point(i);
            length += sprintf(layers + length, "%s%.2f,%.2f", i ? " " : "", (double)points[i].x, (double)points[i].y);
        }
        sprintf(layers + length, "'/></object></objectgroup>");
        open_world((cop_physics_def){0});
        cop_node things = cop_node_find(cop_node_parent(make_layer(stage, grids[0], 8, layers)), "things");
        cop_tilemap_add_colliders(things, NULL);
        cop_tilemap_add_hitboxes(things, NULL);
        for (int i = 0; i < 500; i++) {
            cop_vec2 point = cop_vec2_rotate(V(5 + 10 * (float)dice(0, 32), 0),
                                             0.36f * (float)(dice(0, 39) * 25 + (i % 2 ? 6 : 18)));
            bool inside = is_in_polygon(points, COUNT_OF(points), point);
            assert_int_equal(kinds_found(world, point), inside);
            assert_int_equal(cop_hitboxes_query_point(stage, point, COP_ALL_LAYERS, NULL, 0), inside);
        }
        cop_node hero = put_hero("hero", V(100, 50));
        frames(120);
        assert_false(is_in_polygon(points, COUNT_OF(points), cop_node_position(hero)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(points_are_inside_and_rays_hit_just_where_the_tiles_shapes_say),
        CASE(a_query_inside_a_wall_finds_its_nearest_side_and_a_cast_from_there_finds_the_next_wall),
        CASE(sensor_tiles_report_a_body_for_as_long_as_it_is_inside),
        CASE(a_body_inside_a_wall_leaves_by_the_nearest_side),
        CASE(a_buried_body_neither_falls_nor_walks_through),
        CASE(bodies_get_out_of_any_ground_in_every_orientation),
        CASE(bodies_stay_out_of_ground_that_is_dug_and_built_around_them),
        CASE(a_character_gets_clear_of_tiles_that_are_put_in_it),
        CASE(a_tile_that_is_put_on_a_characters_head_does_not_press_it_into_the_floor),
        CASE(a_tall_body_rises_out_of_a_floor_from_any_depth_also_where_chunks_meet),
        CASE(a_buried_body_passes_by_a_hole_that_is_too_small_for_it),
        CASE(objects_that_overlap_are_one_wall),
        CASE(a_polygon_of_very_many_corners_is_filled_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
