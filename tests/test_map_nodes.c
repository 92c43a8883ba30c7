/* Tilemaps as nodes: their layers, their tiles, their cells, their lives, and reloading. */
#include <math.h>

#include "support/maps.h"

#define LEVEL                                                                                                       \
    MAP("",                                                                                                         \
        TILESET("")                                                                                                 \
            LAYER("id='1' name='ground'", "1,2,3,4") "<group id='2' name='above' offsetx='5' opacity='0.5'>" LAYER( \
                "id='3' name='roofs' visible='0' mode='add'",                                                       \
                "0,0,0,4") "<objectgroup id='4' name='things'>"                                                     \
                           "<object id='1' gid='2'/></objectgroup></group>")

TEST(each_layer_is_a_node_with_its_looks) {
    cop_node tilemap = show_map_text(LEVEL);
    cop_node above = cop_node_find(tilemap, "above");
    cop_node roofs = cop_node_find(tilemap, "roofs");
    assert_int_equal(cop_node_child_count(tilemap), 2);
    assert_int_equal(cop_node_z(cop_node_find(tilemap, "ground")), -2);
    assert_int_equal(cop_node_z(above), -1);
    assert_true(COP_SAME(cop_node_parent(roofs), above) && COP_SAME(cop_tilemap_layer(tilemap, 2), roofs));
    assert_vec2(cop_node_position(above), 5, 0);
    assert_near(cop_node_opacity(above), 0.5, 0);
    assert_true(!cop_node_is_visible(roofs) && cop_node_blend(roofs) == COP_BLEND_ADD);
    assert_vec2(cop_tilemap_cell_to_world(roofs, CELL(1, 0)), 17, 4);
    assert_string_equal(cop_tilemap_describe_layer(roofs)->group->name, "above");
    assert_null(cop_tilemap_describe_layer(tilemap));
}

TEST(two_tilemaps_of_one_map_change_apart) {
    cop_map map = load_map_text(LEVEL);
    cop_node first = cop_node_find(cop_tilemap_create(scene, &(cop_tilemap_def){.map = map}), "ground");
    cop_node second = cop_node_find(cop_tilemap_create(scene, &(cop_tilemap_def){.map = map}), "ground");
    uint32_t revision = cop_tilemap_revision(first);
    assert_true(cop_tilemap_set_tile(first, CELL(0, 0), 1));
    assert_int_equal(cop_tilemap_revision(first), revision);
    assert_true(cop_tilemap_set_tile(first, CELL(0, 0), 4 | COP_TILE_FLIP_Y));
    assert_true(cop_tilemap_set_tile(first, CELL(1, 0), 0));
    assert_true(cop_tilemap_revision(first) > revision);
    assert_int_equal(cop_tilemap_tile(first, CELL(0, 0)), 4 | COP_TILE_FLIP_Y);
    assert_int_equal(cop_tilemap_describe_tile(first, CELL(0, 0))->id, 3);
    assert_null(cop_tilemap_describe_tile(first, CELL(1, 0)));
    assert_int_equal(cop_tilemap_tile(first, CELL(0, 1)), 3);
    assert_int_equal(cop_tilemap_tile(second, CELL(0, 0)), 1);
    assert_int_equal(cop_map_tile_at(map, 0, CELL(0, 0)), 1);
}

TEST(an_infinite_map_grows_and_pays_only_for_what_it_holds) {
    cop_node layer = generate_layer((cop_map_def){0});
    long before = memory.bytes;
    assert_true(cop_tilemap_set_tile(layer, CELL(-1000000, -17), 1));
    assert_true(cop_tilemap_fill(layer, (cop_cell_rect){999999, 1000000, 3, 2}, 2));
    assert_true(cop_tilemap_fill(layer, (cop_cell_rect){-500, -500, 1000, 1000}, 0));
    assert_in_range(memory.bytes - before, 1, 8192);
    assert_int_equal(cop_tilemap_tile(layer, CELL(-1000000, -17)), 1);
    assert_int_equal(cop_tilemap_tile(layer, CELL(1000001, 1000001)), 2);
    assert_int_equal(cop_tilemap_tile(layer, CELL(1000002, 1000001)), 0);
    cop_cell_rect cells = cop_tilemap_cells(layer);
    assert_true(cells.x == -1000000 && cells.y == -17 && cells.width == 2000002 && cells.height == 1000019);
}

TEST(a_tiles_transform_holds_its_flips) {
    static const struct {
        cop_tile flags;
        cop_vec2 point;
    } cases[] = {{0, {9, 18}},
                 {COP_TILE_FLIP_X, {15, 18}},
                 {COP_TILE_FLIP_Y, {9, 22}},
                 {COP_TILE_FLIP_DIAGONAL, {10, 17}},
                 {COP_TILE_FLIP_DIAGONAL | COP_TILE_FLIP_X, {14, 17}}};
    write_map_sheet("sheet.png");
    write_map_file("walls.tsx", "<tileset tilewidth='8' tileheight='8'>" SHEET
                                "<tile id='0'><objectgroup><object x='1' y='2'/></objectgroup></tile></tileset>");
    cop_map map = cop_map_create(engine, &(cop_map_def){.tileset = "walls.tsx", .layer = "walls"});
    cop_node layer = cop_node_find(cop_tilemap_create(scene, &(cop_tilemap_def){.map = map}), "walls");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cop_tilemap_set_tile(layer, CELL(1, 2), 1 | cases[i].flags);
        cop_vec2 corner = cop_tilemap_describe_tile(layer, CELL(1, 2))->shapes[0].position;
        assert_vec2(cop_transform_point(cop_tilemap_tile_transform(layer, CELL(1, 2)), corner), cases[i].point.x,
                    cases[i].point.y);
    }
}

TEST(every_point_inside_a_cells_outline_leads_back_to_it) {
    seed_dice(1);
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        cop_node layer = generate_layer(grid_kind(kind));
        cop_node_set_rotation(cop_node_parent(layer), 30);
        cop_node_set_position(layer, V(7, -9));
        for (int round = 0; round < 200; round++) {
            cop_cell cell = {dice(-40, 40), dice(-40, 40)};
            cop_vec2 corners[6];
            int count = (int)cop_tilemap_cell_outline(layer, cell, corners);
            int side = dice(0, count - 1);
            cop_vec2 edge = cop_vec2_lerp(corners[side], corners[(side + 1) % count], (float)dice(0, 10) / 10);
            cop_vec2 inside = cop_vec2_lerp(cop_tilemap_cell_center(layer, cell), edge, 0.98f);
            cop_cell found = cop_tilemap_cell_from_world(layer, cop_node_to_world(layer, inside));
            assert_true(found.x == cell.x && found.y == cell.y);
        }
    }
}

static int shared_corners(cop_node layer, cop_cell a, cop_cell b) {
    cop_vec2 first[6];
    cop_vec2 second[6];
    size_t count = cop_tilemap_cell_outline(layer, a, first);
    cop_tilemap_cell_outline(layer, b, second);
    int shared = 0;
    for (size_t i = 0; i < count * count; i++) {
        shared += cop_vec2_distance(first[i / count], second[i % count]) == 0;
    }
    return shared;
}

TEST(neighbours_share_an_edge_and_diagonal_ones_a_corner) {
    cop_cell cells[8];
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        cop_node layer = generate_layer(grid_kind(kind));
        size_t sides = grid_kind(kind).orientation == COP_MAP_HEXAGONAL ? 6 : 4;
        for (int i = 0; i < 16; i++) {
            cop_cell cell = {i % 4 - 2, i / 4 - 2};
            assert_int_equal(cop_tilemap_neighbors(layer, cell, false, cells), sides);
            size_t count = cop_tilemap_neighbors(layer, cell, true, cells);
            assert_int_equal(count, sides == 6 ? 6 : 8);
            for (size_t j = 0; j < count; j++) {
                assert_int_equal(shared_corners(layer, cell, cells[j]), j < sides ? 2 : 1);
            }
        }
    }
    assert_int_equal(cop_tilemap_neighbors(show_map_text(LEVEL), CELL(0, 0), true, cells), 3);
}

TEST(misuse_is_refused_with_the_way_out) {
    cop_node tilemap = show_map_text(LEVEL);
    cop_node ground = cop_node_find(tilemap, "ground");
    assert_false(cop_tilemap_set_tile(ground, CELL(2, 0), 1));
    assert_error("outside the layer's 2 by 2");
    assert_false(cop_tilemap_fill(ground, (cop_cell_rect){INT32_MAX, 0, 2, 1}, 1));
    assert_error("outside");
    assert_false(cop_tilemap_set_tile(ground, CELL(0, 0), 5));
    assert_error("no tile 5");
    assert_int_equal(cop_tilemap_tile(ground, CELL(INT32_MIN, INT32_MAX)), 0);
    cop_tilemap_tile(tilemap, CELL(0, 0));
    assert_error("cop_node_find");
    cop_tilemap_cells(cop_node_find(tilemap, "things"));
    assert_error("\"things\" is not a tile layer");
    cop_tilemap_cell_from_world(tilemap, V(NAN, 0));
    assert_error("not finite");
    cop_tilemap_set_time(tilemap, -1);
    assert_error("negative");
    cop_tilemap_set_object_visible(tilemap, 8, false);
    assert_error("no object with the id 8");
    cop_tilemap_map(scene);
    assert_error("a tilemap or one of its layers");
    cop_tilemap_create(scene, NULL);
    assert_error("its path or its handle");
    cop_map_create(engine, &(cop_map_def){.image = "sheet.png"});
    assert_error("tile_width");
    cop_map_create(engine, &(cop_map_def){.image = "sheet.png", .tile_width = 9, .tile_height = 9});
    assert_error("too small for one tile");
    cop_map borrowed = cop_tilemap_map(ground);
    cop_node_destroy(tilemap);
    frames(1);
    assert_null(cop_map_describe(borrowed));
    assert_error("released");
    cop_tilemap_tile(ground, CELL(0, 0));
    assert_error("died");
}

TEST(a_layer_outlives_its_tilemap_and_the_map_its_handle) {
    uint32_t images = cop_engine_stats(engine).images;
    cop_node layer = generate_layer((cop_map_def){0});
    cop_node tilemap = cop_node_parent(layer);
    cop_node_set_parent(layer, scene);
    cop_node_destroy(tilemap);
    frames(2);
    assert_true(cop_tilemap_set_tile(layer, CELL(0, 0), 2));
    frames(1);
    assert_int_equal(cop_engine_stats(engine).sprites, 1);
    cop_node_destroy(layer);
    frames(2);
    assert_int_equal(cop_engine_stats(engine).images, images);
}

static void reload(const char *text) {
    write_map_file("level.tmx", text);
    assert_true(cop_cache_reload(engine, "level.tmx"));
    frames(2);
}

TEST(a_reload_updates_the_layers_and_keeps_what_is_the_games) {
    write_map_sheet("sheet.png");
    write_map_file("level.tmx", LEVEL);
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
    cop_node other = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
    cop_node ground = cop_node_find(tilemap, "ground");
    cop_node roofs = cop_node_find(tilemap, "roofs");
    cop_node bird = cop_node_create(roofs, NULL);
    cop_node own = cop_tilemap_add_layer(tilemap, NULL);
    cop_tilemap_set_tile(own, CELL(1, 1), 2);
    cop_tilemap_set_tile(ground, CELL(0, 0), 2);
    cop_node_set_opacity(ground, 0.25f);
    cop_node_destroy(cop_node_find(other, "ground"));

    reload(
        MAP("", TILESET("") LAYER("id='9' name='sea'", "4,4,4,4") LAYER("id='1' name='land' offsety='3'", "3,0,0,0")));
    assert_true(COP_SAME(cop_node_find(tilemap, "land"), ground));
    assert_int_equal(cop_tilemap_tile(ground, CELL(0, 0)), 3);
    assert_vec2(cop_node_position(ground), 0, 3);
    assert_near(cop_node_opacity(ground), 0.25, 0);
    assert_true(cop_node_z(cop_node_find(tilemap, "sea")) < cop_node_z(ground));
    assert_true(cop_node_is_alive(bird) && COP_IS_NULL(cop_node_find(tilemap, "roofs")));
    assert_int_equal(cop_tilemap_tile(roofs, CELL(1, 1)), 0);
    assert_int_equal(cop_tilemap_tile(own, CELL(1, 1)), 2);
    assert_true(COP_IS_NULL(cop_node_find(other, "land")));
    assert_int_equal(cop_engine_stats(engine).sprites, 4 + 1 + 1 + 4);

    reload(LEVEL);
    assert_true(COP_SAME(cop_node_find(tilemap, "roofs"), roofs));
    assert_int_equal(cop_tilemap_tile(roofs, CELL(1, 1)), 4);
}

static void destroy_all(cop_engine from, const char *message UNUSED, void *user UNUSED) {
    cop_node_destroy_children(cop_engine_root(from));
    note("error");
}

TEST(the_error_callback_may_destroy_a_tilemap_as_it_is_made) {
    write_map_file("lacking.tmx", MAP("", LAYER("", "1,1,1,1")));
    cop_engine own = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .on_error = destroy_all});
    assert_false(
        cop_node_is_alive(cop_tilemap_create(cop_engine_root(own), &(cop_tilemap_def){.file = "lacking.tmx"})));
    assert_log("error");
    cop_engine_destroy(own);
}

TEST(any_allocation_may_fail) {
    write_map_sheet("sheet.png");
    write_map_file("level.tmx", LEVEL);
    for (long failing = 1, used = 1; failing <= used; failing++) {
        restart((cop_engine_def){0});
        long start = memory.requests;
        memory.failing_request = start + failing;
        cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
        cop_node layer = tilemap.id ? cop_tilemap_add_layer(tilemap, NULL) : tilemap;
        bool filled = layer.id && cop_tilemap_fill(layer, (cop_cell_rect){0, 0, 2, 2}, 3);
        if (filled) {
            cop_tilemap_set_object_visible(tilemap, 1, false);
            cop_cache_reload(engine, "level.tmx");
        }
        frames(1);
        used = memory.requests - start >= failing ? failing + 1 : 0;
        memory.failing_request = 0;
        assert_true(take_errors() > 0 || filled);
        assert_true(tilemap.id || cop_node_child_count(scene) == 0);
        assert_true(!layer.id || cop_tilemap_tile(layer, CELL(1, 1)) == (filled ? 3 : 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_layer_is_a_node_with_its_looks),
        CASE(two_tilemaps_of_one_map_change_apart),
        CASE(an_infinite_map_grows_and_pays_only_for_what_it_holds),
        CASE(a_tiles_transform_holds_its_flips),
        CASE(every_point_inside_a_cells_outline_leads_back_to_it),
        CASE(neighbours_share_an_edge_and_diagonal_ones_a_corner),
        CASE(misuse_is_refused_with_the_way_out),
        CASE(a_layer_outlives_its_tilemap_and_the_map_its_handle),
        CASE(a_reload_updates_the_layers_and_keeps_what_is_the_games),
        CASE(the_error_callback_may_destroy_a_tilemap_as_it_is_made),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
