/* Colliders and paths from tile maps. */
#include <stdio.h>
#include <string.h>

#include "tiles.h"

static cop_node objects;

/* Returns an empty tile layer of `size` by `size` cells. */
static cop_node open_map(const char *grid, int size, const char *object_text) {
    char layers[1024];
    snprintf(layers, sizeof layers, "<objectgroup name='things'>%s</objectgroup>", object_text);
    open_earth();
    cop_node layer = make_layer(stage, grid, size, layers);
    objects = cop_node_find(cop_node_parent(layer), "things");
    return layer;
}

static cop_node put_slider(cop_vec2 position, cop_vec2 velocity) {
    return put("hero", position, V(12, 12),
               (cop_body_def){.velocity = velocity, .collider.material.frictionless = true, .fixed_rotation = true});
}

/* The y at which a ray down from the map's top first hits, or -1. */
static float ground_at(float x) {
    cop_physics_hit hit;
    return cop_physics_cast_ray(world, V(x, -1), V(x, 2000), NULL, &hit) ? hit.point.y : -1;
}

TEST(a_box_slides_along_a_floor_and_a_wall_without_catching) {
    cop_node layer = open_map(grids[0], 64, "");
    for (int i = 0; i < 64; i++) {
        const cop_tile floor[] = {SOLID, SOLID, HALF, SOLID, SLOPE | COP_TILE_FLIP_Y, LEDGE};
        fill(layer, i, 62, 1, 1, floor[i % 6]);
        fill(layer, 63, i, 1, 1, i % 3 ? SOLID : HALF | COP_TILE_FLIP_DIAGONAL);
    }
    assert_true(cop_tilemap_add_colliders(layer, NULL));
    for (int round = 0; round < 8; round++) {
        float speed = (round % 2 ? -1.0f : 1.0f) * (47.3f + 6.1f * (float)round);
        cop_node runner = put_slider(V(500, 986), V(speed, 0));
        cop_node climber = put_slider(V(1002, 500), V(0, 0));
        cop_body_set_gravity_scale(climber, 0);
        for (int frame = 0; frame < 240; frame++) {
            cop_body_set_velocity(climber, V(200, speed));
            frames(1);
            assert_true(frame < 2 || cop_body_is_on_ground(runner));
        }
        assert_near(x_of(runner), 500 + 4 * speed, 0.01);
        assert_near(y_of(runner), 986, SLOP);
        assert_near(y_of(climber), 500 + 4 * speed, 0.3);
        assert_near(x_of(climber), 1002, 2 * SLOP);
        cop_node_destroy(runner);
        cop_node_destroy(climber);
    }
}

TEST(tiles_give_their_shapes_with_their_flips_or_their_whole_cells) {
    cop_node layer = open_map(grids[0], 8, "");
    const cop_tile row[] = {SLOPE, SLOPE | COP_TILE_FLIP_X, HALF | COP_TILE_FLIP_Y, SOLID, GRASS, WATER};
    const float expected[][6] = {{28, 20, 24, 16, -1, -1}, {28, 20, 24, -1, -1, -1}, {16, 16, 16, 16, -1, -1}};
    for (int i = 0; i < 6; i++) {
        fill(layer, i, 1, 1, 1, row[i]);
    }
    for (int mode = 0; mode < 3; mode++) {
        cop_tilemap_add_colliders(layer, &(cop_map_colliders_def){.tiles = (cop_tile_collision)mode});
        for (int i = 0; i < 6; i++) {
            assert_near(ground_at(16 * (float)i + 4), expected[mode][i], 1e-3);
        }
        size_t sensors = cop_physics_query_point(world, V(88, 24), &(cop_physics_filter){.sensors = true}, NULL, 0);
        assert_int_equal(sensors, mode != COP_TILE_COLLISION_SHAPES);
        cop_body_remove(layer);
    }
}

TEST(cells_merge_into_one_outline_in_every_orientation) {
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        cop_node layer = open_map(grids[i], 12, "");
        fill(layer, 1, 1, 10, 10, SOLID);
        cop_tilemap_add_colliders(layer, NULL);
        cop_vec2 middle = cop_tilemap_cell_center(layer, (cop_cell){6, 6});
        assert_int_equal(cop_physics_query_circle(world, middle, 20, NULL, NULL, 0), 1);
        assert_false(cop_physics_cast_circle(world, middle, V(middle.x + 30, middle.y + 7), 4, NULL, NULL));
        cop_physics_hit hit;
        assert_true(cop_physics_cast_ray(world, V(middle.x + 3, -500), V(middle.x + 3, middle.y), NULL, &hit));
        assert_int_equal(cop_tilemap_tile(layer, cop_tilemap_cell_at(layer, V(hit.point.x, hit.point.y + 0.5f))),
                         SOLID);
        assert_int_equal(cop_tilemap_tile(layer, cop_tilemap_cell_at(layer, V(hit.point.x, hit.point.y - 0.5f))), 0);
    }
}

TEST(colliders_follow_their_tiles_and_contacts_go_on) {
    cop_node layer = open_map(grids[0], 16, "");
    fill(layer, 0, 4, 16, 1, SOLID);
    fill(layer, 0, 10, 16, 1, LEDGE);
    cop_tilemap_add_colliders(layer, &(cop_map_colliders_def){.contacts = noting()});
    cop_node stays = put_slider(V(24, 58), V(0, 0));
    cop_node falls = put_slider(V(136, 58), V(0, 0));
    frames(60);
    assert_log("+:hero +:hero");
    fill(layer, 8, 4, 1, 1, 0);
    frames(60);
    assert_log("-:hero +:hero");
    assert_near(y_of(stays), 58, SLOP);
    assert_near(y_of(falls), 154, SLOP);
    fill(layer, 14, 0, 1, 1, SOLID);
    assert_near(ground_at(230), 0, 1e-3);
}

static const char some_objects[] =
    "<object id='1' x='0' y='100' width='50' height='20'/><object id='2' x='50' y='100' width='50' height='30'/>"
    "<object id='3' x='100' y='100'><polyline points='0,0 50,50'/></object>"
    "<object id='4' x='200' y='100' width='40' height='40'><ellipse/></object>"
    "<object id='5' name='door' x='300' y='100' width='40' height='10' rotation='90'/>"
    "<object id='6' type='sensor' x='400' y='100' width='40' height='40'/>"
    "<object id='7' gid='2' x='500' y='100' width='32' height='32'/><object id='8' x='600' y='100'><point/></object>";

TEST(objects_give_colliders_and_sensors_and_named_ones_have_their_own) {
    open_map(grids[0], 8, some_objects);
    assert_true(cop_tilemap_add_colliders(objects, NULL));
    const float xs[] = {75, 120, 220, 295, 420, 508, 600};
    const float ys[] = {100, 120, 100, 100, -1, 92, -1};
    for (size_t i = 0; i < COUNT_OF(xs); i++) {
        assert_near(ground_at(xs[i]), ys[i], 1e-3);
    }
    assert_int_equal(cop_physics_query_circle(world, V(50, 110), 5, NULL, NULL, 0), 1);
    cop_physics_hit hit;
    assert_int_equal(cop_physics_query_point(world, V(420, 120), &(cop_physics_filter){.sensors = true}, &hit, 1), 1);
    assert_int_equal(cop_collider_object_id(hit.collider), 6);
    cop_collider_destroy(cop_tilemap_object_collider(objects, 5));
    assert_near(ground_at(295), -1, 0);
    assert_false(cop_tilemap_add_colliders(stage, NULL));
    assert_error("not a tile layer");
}

enum { SIDE = 14, CELLS = SIDE * SIDE };

static float cost_of(cop_node layer, cop_cell cell, void *user UNUSED) {
    static const float costs[] = {[0] = 1, [SOLID] = 0, [ROAD] = 0.5f, [SWAMP] = 4};
    return costs[cop_tilemap_tile(layer, cell)];
}

static bool are_beside(cop_node layer, cop_cell a, cop_cell b, bool diagonals) {
    cop_cell around[8];
    bool found = false;
    for (size_t i = cop_tilemap_neighbors(layer, a, diagonals, around); i-- > 0;) {
        found |= around[i].x == b.x && around[i].y == b.y;
    }
    return found;
}

/* Infinite if it cannot be taken. */
static double step_cost(cop_node layer, cop_cell from, cop_cell to, bool diagonals) {
    double cost = cost_of(layer, to, NULL) > 0 ? cost_of(layer, to, NULL) : INFINITY;
    if (are_beside(layer, from, to, false)) {
        return cost;
    }
    cop_cell sides[8];
    int open = 0;
    for (size_t i = cop_tilemap_neighbors(layer, from, false, sides); i-- > 0;) {
        open += are_beside(layer, sides[i], to, false) && cost_of(layer, sides[i], NULL) > 0;
    }
    return diagonals && open == 2 && are_beside(layer, from, to, true) ? cost * sqrt(2) : INFINITY;
}

static void dijkstra(cop_node layer, cop_cell from, bool diagonals, double *best) {
    bool done[CELLS] = {0};
    for (int i = 0; i < CELLS; i++) {
        best[i] = i == from.y * SIDE + from.x ? 0 : INFINITY;
    }
    for (int round = 0; round < CELLS; round++) {
        int next = -1;
        for (int i = 0; i < CELLS; i++) {
            next = !done[i] && (next < 0 || best[i] < best[next]) ? i : next;
        }
        done[next] = true;
        cop_cell cell = {next % SIDE, next / SIDE};
        cop_cell around[8];
        for (size_t i = cop_tilemap_neighbors(layer, cell, true, around); i-- > 0;) {
            double *there = &best[around[i].y * SIDE + around[i].x];
            *there = fmin(*there, best[next] + step_cost(layer, cell, around[i], diagonals));
        }
    }
}

static void check_path(cop_node layer, cop_path_def def, double expected) {
    cop_cell cells[CELLS];
    cop_path_result path = cop_tilemap_find_path(layer, &def, cells, CELLS);
    assert_int_equal(path.status, isinf(expected) ? COP_PATH_BLOCKED : COP_PATH_FOUND);
    double sum = path.cell_count == 0 ? INFINITY : 0;
    for (size_t i = 1; i < path.cell_count; i++) {
        sum += step_cost(layer, cells[i - 1], cells[i], def.diagonals);
    }
    if (!isinf(expected)) {
        assert_near(path.cost, expected, 1e-4);
        assert_near(sum, expected, 1e-4);
        assert_memory_equal(&cells[0], &def.from, sizeof(cop_cell));
        assert_memory_equal(&cells[path.cell_count - 1], &def.to, sizeof(cop_cell));
    }
}

TEST(paths_cost_what_dijkstra_finds_in_every_orientation) {
    seed_dice(4);
    for (size_t round = 0; round < 6 * COUNT_OF(grids); round++) {
        cop_node layer = open_map(grids[round / 6], SIDE, "");
        for (int i = 0; i < CELLS; i++) {
            const cop_tile tiles[] = {SOLID, ROAD, 0, SWAMP};
            fill(layer, i % SIDE, i / SIDE, 1, 1, round % 6 < 2 ? (dice(0, 5) ? ROAD : SOLID) : tiles[dice(0, 3)]);
        }
        cop_path_def def = {.from = {dice(0, SIDE - 1), 6}, .diagonals = round % 2};
        double best[CELLS];
        dijkstra(layer, def.from, def.diagonals, best);
        for (int i = 0; i < CELLS; i += 3) {
            def.to = (cop_cell){i % SIDE, i / SIDE};
            def.cost = i % 2 ? cost_of : NULL;
            def.min_cost = 0.5f;
            def.cost_property = i % 2 ? NULL : "cost";
            check_path(layer, def, best[i]);
        }
    }
}

TEST(a_search_can_give_up_or_settle_for_the_nearest_cell) {
    cop_node layer = open_map(grids[0], 100, "");
    cop_cell cells[2];
    cop_path_def def = {.to = {99, 60}, .diagonals = true};
    cop_path_result path = cop_tilemap_find_path(layer, &def, cells, 2);
    assert_int_equal(path.cell_count, 100);
    assert_int_equal(path.searched, 99);
    fill(layer, 50, 0, 1, 100, SOLID);
    def.max_cells = 200;
    path = cop_tilemap_find_path(layer, &def, cells, 2);
    assert_true(path.status == COP_PATH_GAVE_UP && path.searched == 200 && path.cell_count == 0);
    path = cop_tilemap_find_path(layer, &(cop_path_def){.to = {99, 60}, .partial = true}, NULL, 0);
    assert_true(path.status == COP_PATH_BLOCKED && path.searched == 5000 && path.cell_count == 49 + 60 + 1);
    path = cop_tilemap_find_path(layer, &(cop_path_def){.from = {50, 0}, .to = {50, 9}, .needs_tile = true}, NULL, 0);
    assert_int_equal(path.cell_count, 10);
    assert_int_equal(cop_tilemap_find_path(layer, &(cop_path_def){.to = {-1, 0}}, NULL, 0).status, COP_PATH_BLOCKED);
}

static float destroy_layer(cop_node layer, cop_cell cell, void *user UNUSED) {
    if (cell.x == 3) {
        cop_node_destroy(layer);
    }
    return 1;
}

TEST(a_cost_function_may_destroy_the_layer) {
    cop_node layer = open_map(grids[0], 8, "");
    assert_int_equal(cop_tilemap_find_path(layer, &(cop_path_def){.to = {7, 7}, .cost = destroy_layer}, NULL, 0).status,
                     COP_PATH_FAILED);
    assert_error("destroyed the layer");
}

TEST(any_allocation_may_fail) {
    for (long failing = 1, reached = 1; reached; failing++) {
        restart((cop_engine_def){0});
        cop_node layer = open_map(grids[0], 8, some_objects);
        for (int i = 0; i < 6; i++) {
            fill(layer, i, 1, 1, 1, (cop_tile)(SOLID + i));
        }
        memory.failing_request = memory.requests + failing;
        int failures = !cop_tilemap_add_colliders(objects, NULL);
        failures += !cop_tilemap_add_colliders(layer, NULL) || !cop_tilemap_update_colliders(layer);
        failures += cop_tilemap_find_path(layer, &(cop_path_def){.to = {0, 7}}, NULL, 0).status != COP_PATH_FOUND;
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_int_equal(failures, reached);
        assert_int_equal(take_errors(), reached);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_box_slides_along_a_floor_and_a_wall_without_catching),
        CASE(tiles_give_their_shapes_with_their_flips_or_their_whole_cells),
        CASE(cells_merge_into_one_outline_in_every_orientation),
        CASE(colliders_follow_their_tiles_and_contacts_go_on),
        CASE(objects_give_colliders_and_sensors_and_named_ones_have_their_own),
        CASE(paths_cost_what_dijkstra_finds_in_every_orientation),
        CASE(a_search_can_give_up_or_settle_for_the_nearest_cell),
        CASE(a_cost_function_may_destroy_the_layer),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
