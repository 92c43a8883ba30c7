/* Hitboxes meet the tiles and objects of maps, with no physics world. */
#include <string.h>

#include "tiles.h"

enum { SIDE = 40, WALLS = 1, HEROES = 2 };

static cop_node open_walls(const char *grid, int size) {
    cop_node layer = make_layer(scene, grid, size, "");
    assert_true(cop_tilemap_add_hitboxes(layer, NULL));
    return layer;
}

static cop_node put_mover(cop_hitbox_type type, cop_vec2 position) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = position, .size = {12, 12}, .name = "mover"});
    assert_true(cop_hitbox_add(node, &(cop_hitbox_def){.type = type, .layers = HEROES, .layer_mask = WALLS}));
    return node;
}

static size_t solid_overlaps(cop_node node) {
    cop_hitbox_hit hits[64];
    size_t count = cop_hitbox_overlaps(node, hits, COUNT_OF(hits));
    size_t solid = 0;
    for (size_t i = 0; i < count; i++) {
        cop_tile tile = cop_tilemap_tile(hits[i].node, hits[i].cell) & COP_TILE_NUMBER;
        solid += !hits[i].sensor && tile != LEDGE;
    }
    return solid;
}

#define assert_cell(hit, column, row) assert_true((hit).cell.x == (column) && (hit).cell.y == (row))

TEST(moves_sweeps_rays_and_areas_meet_tiles_as_they_are_now_and_name_the_cell) {
    cop_node layer = open_walls(grids[0], SIDE);
    cop_node mover = put_mover(COP_HITBOX_BOX, V(40, 40));
    cop_hitbox_hit hits[8];
    assert_false(cop_hitbox_sweep(mover, V(500, 0), hits));
    fill(layer, 10, 1, 2, 3, SOLID);
    assert_true(cop_hitbox_sweep(mover, V(500, 0), hits));
    assert_true(COP_SAME(hits[0].node, layer));
    assert_cell(hits[0], 10, 2);
    assert_near(hits[0].fraction, 114.0 / 500, 1e-6);
    assert_true(cop_hitboxes_cast_ray(scene, V(1e6f, 60), V(-1e6f, 60), WALLS, hits));
    assert_cell(hits[0], 11, 3);
    assert_vec2(hits[0].normal, 1, 0);
    assert_int_equal(cop_hitboxes_query_circle(scene, V(176, 32), 5, WALLS, hits, 8), 4);
    assert_cell(hits[1], 11, 1);
    assert_cell(hits[2], 10, 2);
    assert_int_equal(cop_hitboxes_query_box(scene, (cop_rect){0, 0, 160, 500}, WALLS, NULL, 0), 0);
    assert_int_equal(cop_hitboxes_query_box(scene, (cop_rect){-1e9f, -1e9f, 2e9f, 2e9f}, WALLS, NULL, 0), 6);
    fill(layer, 10, 2, 1, 1, 0);
    assert_int_equal(cop_hitbox_move(mover, V(500, 0), hits, 8), 1);
    assert_cell(hits[0], 11, 2);
    assert_vec2(cop_node_position(mover), 170, 40);
    cop_node_set_active(layer, false);
    assert_false(cop_hitbox_sweep(mover, V(500, 0), hits));
    cop_node_set_active(layer, true);
    cop_hitbox_remove(layer);
    assert_false(cop_hitbox_sweep(mover, V(500, 0), hits));
}

TEST(points_and_rays_on_seams_are_in_the_wall_and_those_on_its_surface_are_not) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 2, 4, 8, 4, SOLID);
    fill(layer, 20, 2, 1, 6, SOLID);
    cop_hitbox_hit hit;
    assert_int_equal(cop_hitboxes_query_point(scene, V(64, 80), WALLS, &hit, 1), 1);
    assert_cell(hit, 4, 5);
    assert_vec2(hit.normal, 0, -1);
    assert_near(hit.depth, 16, 0.01);
    assert_int_equal(cop_hitboxes_query_point(scene, V(64, 64), WALLS, NULL, 0), 0);
    assert_true(cop_hitboxes_cast_ray(scene, V(64, 0), V(64, 100), WALLS, &hit));
    assert_near(hit.fraction, 0.64, 1e-6);
    assert_vec2(hit.normal, 0, -1);
    assert_true(cop_hitboxes_cast_ray(scene, V(54, 54), V(74, 74), WALLS, &hit));
    assert_vec2(hit.normal, 0, -1);
    /* Along the surface, along a seam inside, and across the seams inside. */
    const float ys[] = {64, 80, 85};
    for (size_t i = 0; i < COUNT_OF(ys); i++) {
        assert_true(cop_hitboxes_cast_ray(scene, V(40, ys[i]), V(440, ys[i]), WALLS, &hit));
        assert_near(hit.fraction, 0.7, 1e-6);
    }
    fill(layer, 30, 30, 1, 1, SOLID);
    assert_false(cop_hitboxes_cast_ray(scene, V(488, 504), V(504, 488), WALLS, NULL));
    fill(layer, 31, 31, 1, 1, SOLID);
    assert_true(cop_hitboxes_cast_ray(scene, V(488, 504), V(504, 488), WALLS, NULL));
}

/* Each stride pushes into the surface too, and must go exactly its share along it. */
static void check_slide(cop_hitbox_type type, cop_vec2 start, cop_vec2 along, float rotation) {
    cop_node mover = put_mover(type, start);
    cop_node_set_rotation(mover, rotation);
    cop_vec2 down = V(-along.y, along.x);
    assert_int_equal(cop_hitbox_move(mover, cop_vec2_scale(down, 60), NULL, 0), 1);
    for (int i = 0; i < 300; i++) {
        float stride = (i / 50 % 2 ? -1.0f : 1.0f) * (i % 3 ? 2 : roll(0, 4));
        cop_vec2 goal = cop_vec2_add(cop_node_position(mover), cop_vec2_scale(along, stride));
        cop_hitbox_move(mover, cop_vec2_add(cop_vec2_scale(along, stride), cop_vec2_scale(down, (float)dice(0, 6))),
                        NULL, 0);
        assert_near(cop_vec2_length(cop_vec2_subtract(cop_node_position(mover), goal)), 0, 0.01);
        assert_int_equal(cop_hitbox_overlaps(mover, NULL, 0), 0);
    }
    cop_node_destroy(mover);
}

TEST(nothing_catches_on_floors_or_slopes_however_the_layer_lies) {
    seed_dice(1);
    for (int round = 0; round < 24; round++) {
        cop_node layer = open_walls(grids[round % 3 == 2], SIDE);
        for (int x = 0; x < SIDE; x++) {
            const cop_tile level_on_top[] = {SOLID, BOXED, HALF, SLOPE | COP_TILE_FLIP_Y};
            if (round % 3 == 1) {
                fill(layer, x, SIDE - 1 - x, 1, x + 1, SOLID);
                fill(layer, x, SIDE - 1 - x, 1, 1, SLOPE);
            } else {
                fill(layer, x, 20, 1, 1, round % 3 ? SOLID : level_on_top[dice(0, 3)]);
            }
        }
        if (round >= 6) {
            cop_node_set_position(layer, V(roll(-3000, 3000), roll(-3000, 3000)));
            cop_node_set_scale(layer, V(roll(1, 3), roll(1, 3)));
            cop_node_set_rotation(cop_node_parent(layer), round >= 12 ? roll(0, 360) : 0);
        }
        const cop_cell ends[][2] = {{{10, 19}, {30, 19}}, {{10, 28}, {30, 8}}, {{10, 18}, {30, 18}}};
        cop_vec2 start = cop_tilemap_cell_to_world(layer, ends[round % 3][0]);
        cop_vec2 way = cop_vec2_subtract(cop_tilemap_cell_to_world(layer, ends[round % 3][1]), start);
        check_slide((cop_hitbox_type)(round % 2), cop_vec2_add(start, cop_vec2_scale(way, 0.3f)),
                    cop_vec2_normalize(way), round >= 12 ? cop_node_rotation(cop_node_parent(layer)) : 0);
        cop_node_destroy(cop_node_parent(layer));
    }
}

TEST(a_box_that_just_fits_a_corridor_stays_in_it_far_from_the_origin) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 0, 0, SIDE, 5, SOLID);
    fill(layer, 0, 2, SIDE, 1, 0);
    cop_node_set_position(layer, V(32000, 32000));
    cop_node mover = put_mover(COP_HITBOX_BOX, V(32040, 32040));
    cop_node_set_size(mover, V(16, 16));
    for (int i = 0; i < 200; i++) {
        cop_hitbox_move(mover, V(2, 2), NULL, 0);
    }
    assert_vec2(cop_node_position(mover), 32440, 32040);
    assert_int_equal(solid_overlaps(mover), 0);
}

TEST(a_box_and_a_circle_go_from_a_floor_up_a_slope_and_on) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 1, SOLID);
    fill(layer, 6, 9, 30, 1, SOLID);
    fill(layer, 7, 8, 29, 1, SOLID);
    fill(layer, 5, 9, 1, 1, SLOPE);
    fill(layer, 6, 8, 1, 1, SLOPE);
    for (int round = 0; round < 8; round++) {
        cop_node mover = put_mover((cop_hitbox_type)(round % 2), V(20 + 0.37f * (float)(round & 6), 154));
        for (int i = 0; i < 150; i++) {
            cop_hitbox_move(mover, V(2, 0.5f), NULL, 0);
        }
        assert_true(x_of(mover) > 200);
        assert_near(y_of(mover), 122, 0.01);
    }
}

TEST(a_circle_that_comes_in_all_but_level_over_a_corner_stays_on_top) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 5, 10, 1, 1, SOLID);
    cop_node mover = put_mover(COP_HITBOX_CIRCLE, V(0, 0));
    /* It sinks by 1 in 200, and is level with the tile's top a fiftieth of a pixel before its corner. */
    cop_node_set_position(mover, V(80 - 20.02f, 160 - cop_node_size(mover).y / 2 - 0.1f));
    assert_int_equal(cop_hitbox_move(mover, V(32, 0.16f), NULL, 0), 1);
    assert_near(y_of(mover), 160 - cop_node_size(mover).y / 2, 0.002);
}

TEST(queries_agree_with_the_tiles_shapes_and_no_move_ends_in_a_wall) {
    seed_dice(2);
    for (size_t round = 0; round < 2 * COUNT_OF(grids); round++) {
        cop_node layer = open_walls(grids[round / 2], SIDE);
        cop_node_set_scale(layer, V(round % 2 ? -1.5f : 1, 1));
        cop_node_set_rotation(layer, round % 2 ? 20 : 0);
        for (int i = 0; i < 250; i++) {
            fill(layer, dice(0, SIDE - 2), dice(0, SIDE - 2), dice(1, 2), dice(1, 2), any_tile());
        }
        for (int i = 0; i < 200; i++) {
            cop_vec2 point = cop_tilemap_cell_center(layer, (cop_cell){dice(0, SIDE - 1), dice(0, SIDE - 1)});
            point = cop_vec2_add(point, V(roll(-8, 8), roll(-8, 8)));
            int kinds = clear_kinds_at(layer, point);
            size_t count = cop_hitboxes_query_point(scene, cop_node_to_world(layer, point), WALLS, NULL, 0);
            assert_true(kinds < 0 || (kinds > 0) == (count > 0));
            cop_node mover = put_mover((cop_hitbox_type)(i % 2), cop_node_to_world(layer, point));
            for (int move = solid_overlaps(mover) > 0 ? 8 : 0; move < 8; move++) {
                cop_hitbox_move(mover, V(roll(-90, 90), roll(-90, 90)), NULL, 0);
                assert_int_equal(solid_overlaps(mover), 0);
            }
            cop_node_destroy(mover);
        }
        cop_node_destroy(cop_node_parent(layer));
    }
}

TEST(an_overlap_gives_the_way_out_of_the_whole_wall) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 10, SOLID);
    fill(layer, 20, 0, 4, 10, SOLID);
    const cop_vec2 starts[] = {{59, 157}, {317, 158}, {100, 200}, {370, 60}};
    const cop_vec2 ways[] = {{0, -3}, {-3, -4}, {0, -46}, {20, 0}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        cop_node mover = put_mover(COP_HITBOX_BOX, starts[i]);
        cop_hitbox_hit hits[4];
        size_t count = cop_hitbox_overlaps(mover, hits, 4);
        assert_true(count >= 2 && count <= 4);
        while (count-- > 0) {
            assert_vec2(cop_vec2_scale(hits[count].normal, hits[count].depth), ways[i].x, ways[i].y);
        }
        assert_true(cop_hitbox_overlaps_node(layer, mover, hits));
        assert_vec2(cop_vec2_scale(hits[0].normal, -hits[0].depth), ways[i].x, ways[i].y);
    }
}

TEST(what_is_in_a_wall_can_go_along_it_and_out_but_no_deeper) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 10, SOLID);
    fill(layer, 20, 0, 4, 10, SOLID);
    cop_node mover = put_mover(COP_HITBOX_BOX, V(50, 190));
    cop_hitbox_move(mover, V(100, 50), NULL, 0);
    assert_vec2(cop_node_position(mover), 150, 190);
    cop_hitbox_move(mover, V(0, -33), NULL, 0);
    cop_hitbox_move(mover, V(500, 1), NULL, 0);
    assert_vec2(cop_node_position(mover), 314, 157);
}

TEST(one_way_tiles_stop_only_what_comes_down_on_their_top_and_sensors_stop_nothing) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 4, 10, 4, 3, LEDGE);
    fill(layer, 0, 4, SIDE, 2, WATER);
    for (int type = 0; type < 2; type++) {
        cop_node mover = put_mover((cop_hitbox_type)type, V(20, 180));
        cop_hitbox_hit hit;
        assert_int_equal(cop_hitbox_move(mover, V(60, 0), NULL, 0), 0);
        assert_true(cop_hitbox_overlaps_node(mover, layer, &hit) && !hit.sensor);
        assert_int_equal(cop_hitbox_move(mover, V(0, 100), NULL, 0), 0);
        assert_int_equal(cop_hitbox_move(mover, V(0, -200), NULL, 0), 0);
        assert_true(cop_hitbox_overlaps_node(mover, layer, &hit) && hit.sensor);
        assert_int_equal(cop_hitbox_move(mover, V(30, 200), &hit, 1), 1);
        assert_vec2(cop_node_position(mover), 110, 154);
        cop_node_set_position(mover, V(110, 155));
        assert_int_equal(cop_hitbox_move(mover, V(0, 200), NULL, 0), 0);
    }
    assert_true(cop_hitboxes_cast_ray(scene, V(80, 0), V(80, 300), WALLS, NULL));
    assert_false(cop_hitboxes_cast_ray(scene, V(80, 300), V(80, 0), WALLS, NULL));
    assert_false(cop_hitboxes_cast_ray(scene, V(85, 165), V(85, 300), WALLS, NULL));
}

TEST(a_line_stops_moves_and_rays_from_both_sides) {
    cop_node layer = open_walls(grids[0], SIDE);
    fill(layer, 0, 10, SIDE, 1, ROPE);
    seed_dice(6);
    check_slide(COP_HITBOX_BOX, V(200, 150), V(1, 0), 0);
    check_slide(COP_HITBOX_CIRCLE, V(400, 190), V(-1, 0), 0);
    assert_true(cop_hitboxes_cast_ray(scene, V(32, 0), V(32, 300), WALLS, NULL));
    assert_true(cop_hitboxes_cast_ray(scene, V(35, 300), V(39, 0), WALLS, NULL));
}

static void break_brick(cop_node node, const cop_hitbox_hit *hit, void *user) {
    cop_node layer = *(cop_node *)user;
    note("%s(%d,%d)", cop_node_name(node), (int)hit->cell.x, (int)hit->cell.y);
    cop_tilemap_set_tile(layer, hit->cell, 0);
}

TEST(each_overlap_tells_of_each_cell_that_still_has_its_tile) {
    cop_node layer = open_walls(grids[0], SIDE);
    put_mover(COP_HITBOX_CIRCLE, V(32, 24));
    put_mover(COP_HITBOX_CIRCLE, V(40, 24));
    fill(layer, 0, 1, 4, 1, NOTCH);
    cop_hitboxes_each_overlap(scene, HEROES, WALLS, break_brick, &layer);
    assert_log("mover(1,1) mover(2,1)");
    fill(layer, 0, 1, 4, 1, SOLID);
    cop_hitboxes_each_overlap(scene, COP_ALL_LAYERS, HEROES, break_brick, &layer);
    assert_log("(1,1) (2,1) mover(0,0)");
}

TEST(objects_are_met_too_and_both_kinds_of_layer_follow_a_reload) {
    static const char layers[] = "<layer name='ground'><data encoding='csv'>0,0,0,%d</data></layer>"
                                 "<objectgroup name='things'><object id='7' x='%d' y='0' width='50' height='50'/>"
                                 "<object id='8' type='sensor' x='40' y='0' width='9' height='9'/></objectgroup>";
    char text[512];
    snprintf(text, sizeof text, layers, 0, 100);
    write_map("level.tmx", grids[0], 2, text);
    cop_node map = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
    cop_tilemap_add_hitboxes(cop_node_find(map, "ground"), NULL);
    cop_tilemap_add_hitboxes(cop_node_find(map, "things"), &(cop_map_hitboxes_def){.layers = 4});
    cop_hitbox_hit hit;
    assert_true(cop_hitboxes_cast_ray(scene, V(0, 5), V(1000, 5), 4, &hit));
    assert_true(hit.object_id == 7 && hit.fraction == 0.1f);
    assert_int_equal(cop_hitboxes_query_point(scene, V(45, 5), 4, &hit, 1), 1);
    assert_true(hit.object_id == 8 && hit.sensor);
    snprintf(text, sizeof text, layers, BEAM, 500);
    write_map("level.tmx", grids[0], 2, text);
    assert_true(cop_cache_reload(engine, "level.tmx"));
    frames(2);
    assert_true(cop_hitboxes_cast_ray(scene, V(0, 5), V(1000, 5), 4, &hit) && hit.fraction == 0.5f);
    assert_int_equal(cop_hitboxes_query_point(scene, V(45, 21), WALLS, &hit, 1), 1);
    assert_cell(hit, 1, 1);
}

TEST(a_layer_takes_no_memory_for_its_cells_and_a_move_none_at_all) {
    cop_node layer = make_layer(scene, grids[0], 512, "");
    fill(layer, 0, 10, 512, 502, SOLID);
    cop_node mover = put_mover(COP_HITBOX_BOX, V(50, 100));
    long bytes = memory.bytes;
    cop_tilemap_add_hitboxes(layer, NULL);
    cop_hitbox_move(mover, V(10, 100), NULL, 0);
    assert_true(memory.bytes - bytes < 4096);
    long requests = memory.requests;
    cop_hitbox_move(mover, V(8000, 100), NULL, 0);
    assert_vec2(cop_node_position(mover), 8060, 154);
    assert_int_equal(memory.requests, requests);
}

TEST(misuse_is_refused) {
    cop_node layer = open_walls(grids[0], SIDE);
    assert_false(cop_tilemap_add_hitboxes(scene, NULL));
    assert_error("not a tile layer");
    assert_false(cop_tilemap_add_hitboxes(layer, &(cop_map_hitboxes_def){.tiles = (cop_tile_collision)9}));
    assert_error("cop_tile_collision");
    assert_int_equal(cop_hitbox_move(layer, V(1, 0), NULL, 0), 0);
    assert_error("can only be met");
    cop_node_destroy(layer);
    assert_false(cop_tilemap_add_hitboxes(layer, NULL));
    assert_int_equal(take_errors(), 1);
}

TEST(any_allocation_may_fail) {
    for (long failing = 1, reached = 1; reached; failing++) {
        restart((cop_engine_def){0});
        cop_node layer =
            make_layer(scene, grids[0], 8, "<objectgroup name='things'><object width='9' height='9'/></objectgroup>");
        fill(layer, 0, 0, 2, 1, NOTCH);
        memory.failing_request = memory.requests + failing;
        bool added = cop_tilemap_add_hitboxes(cop_node_find(cop_node_parent(layer), "things"), NULL) &&
                     cop_tilemap_add_hitboxes(layer, NULL);
        cop_hitboxes_query_box(scene, (cop_rect){0, 0, 99, 99}, WALLS, NULL, 0);
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        frames(1);
        assert_int_equal(take_errors(), reached);
        assert_true(!added || cop_hitboxes_query_box(scene, (cop_rect){0, 0, 99, 99}, WALLS, NULL, 0) == 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(moves_sweeps_rays_and_areas_meet_tiles_as_they_are_now_and_name_the_cell),
        CASE(points_and_rays_on_seams_are_in_the_wall_and_those_on_its_surface_are_not),
        CASE(nothing_catches_on_floors_or_slopes_however_the_layer_lies),
        CASE(a_box_that_just_fits_a_corridor_stays_in_it_far_from_the_origin),
        CASE(a_box_and_a_circle_go_from_a_floor_up_a_slope_and_on),
        CASE(a_circle_that_comes_in_all_but_level_over_a_corner_stays_on_top),
        CASE(queries_agree_with_the_tiles_shapes_and_no_move_ends_in_a_wall),
        CASE(an_overlap_gives_the_way_out_of_the_whole_wall),
        CASE(what_is_in_a_wall_can_go_along_it_and_out_but_no_deeper),
        CASE(one_way_tiles_stop_only_what_comes_down_on_their_top_and_sensors_stop_nothing),
        CASE(a_line_stops_moves_and_rays_from_both_sides),
        CASE(each_overlap_tells_of_each_cell_that_still_has_its_tile),
        CASE(objects_are_met_too_and_both_kinds_of_layer_follow_a_reload),
        CASE(a_layer_takes_no_memory_for_its_cells_and_a_move_none_at_all),
        CASE(misuse_is_refused),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
