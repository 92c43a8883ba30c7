/* Oblique maps. The top left corner of the cell (x, y) is at (x * width + y * skew_x, y * height + x * skew_y), and its
 * tile stands on its bottom left corner. Their colliders, hitboxes and paths are among those of tests/physics. */
#include "support/maps.h"

static const cop_cell skews[] = {{0, 0}, {2, 0}, {-3, 0}, {0, 2}, {0, -1}, {3, -2}, {-1, -3}, {9, 1}};

static cop_node oblique_layer(cop_cell skew) {
    return generate_layer((cop_map_def){
        .orientation = COP_MAP_OBLIQUE, .cell_width = 6, .cell_height = 4, .skew_x = skew.x, .skew_y = skew.y});
}

static cop_vec2 grid_point(cop_cell skew, float x, float y) {
    return V(x * 6 + y * (float)skew.x, y * 4 + x * (float)skew.y);
}

TEST(cells_are_parallelograms_and_points_lead_back_to_them) {
    seed_dice(1);
    for (size_t i = 0; i < COUNT_OF(skews); i++) {
        cop_node layer = oblique_layer(skews[i]);
        for (int round = 0; round < 50; round++) {
            cop_cell cell = {dice(-40, 40), dice(-40, 40)};
            float x = (float)cell.x;
            float y = (float)cell.y;
            const cop_vec2 expected[] = {grid_point(skews[i], x, y), grid_point(skews[i], x + 1, y),
                                         grid_point(skews[i], x + 1, y + 1), grid_point(skews[i], x, y + 1)};
            cop_vec2 corners[6];
            assert_int_equal(cop_tilemap_cell_outline(layer, cell, corners), 4);
            for (size_t j = 0; j < COUNT_OF(expected); j++) {
                assert_vec2(corners[j], expected[j].x, expected[j].y);
            }
            cop_vec2 center = grid_point(skews[i], x + 0.5f, y + 0.5f);
            assert_vec2(cop_tilemap_cell_center(layer, cell), center.x, center.y);
            cop_vec2 inside = grid_point(skews[i], x + (float)dice(1, 99) / 100, y + (float)dice(1, 99) / 100);
            cop_cell found = cop_tilemap_cell_at(layer, inside);
            assert_true(found.x == cell.x && found.y == cell.y);
            cop_tilemap_set_tile(layer, cell, 1);
            assert_vec2(cop_transform_point(cop_tilemap_tile_transform(layer, cell), V(0, 8)), expected[3].x,
                        expected[3].y);
        }
    }
}

/* A sprite for each tile. Their z is the order of the rows, or for a y-sort that of the middles of the bottom sides. */
static void add_sprites_like(cop_node layer, cop_cell skew, bool sorted, cop_node parent) {
    for (int i = 0; i < 50 * 50; i++) {
        cop_cell cell = {i % 50 - 25, i / 50 - 25};
        const cop_map_tile *tile = cop_tilemap_describe_tile(layer, cell);
        float feet = grid_point(skew, (float)cell.x + 0.5f, (float)cell.y + 1).y;
        if (tile) {
            cop_sprite_create(parent, &(cop_sprite_def){.image = tile->image,
                                                        .source = tile->source,
                                                        .position = grid_point(skew, (float)cell.x, (float)cell.y + 1),
                                                        .anchor = COP_ANCHOR_BOTTOM_LEFT,
                                                        .z = sorted ? (int32_t)(feet * 4) : 0});
        }
    }
}

TEST(every_view_shows_what_sprites_would_with_or_without_a_y_sort) {
    seed_dice(2);
    for (size_t i = 0; i < 2 * COUNT_OF(skews); i++) {
        restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
        cop_node layer = oblique_layer(skews[i / 2]);
        cop_node tilemap = cop_node_parent(layer);
        cop_node sprites = cop_node_create(scene, NULL);
        for (int j = 0; j < 1000; j++) {
            cop_tilemap_set_tile(layer, CELL(dice(-25, 24), dice(-25, 24)), (cop_tile)dice(1, 4));
        }
        cop_tilemap_set_y_sorting(layer, i % 2);
        add_sprites_like(layer, skews[i / 2], i % 2, sprites);
        for (int j = 0; i % 2 && j < 100; j++) {
            cop_rectangle_def walker = {.position = {(float)dice(-80, 80), (float)dice(-80, 80) + 0.25f},
                                        .size = {6, 8}};
            cop_rectangle_create(tilemap, &walker);
            walker.z = (int32_t)(walker.position.y * 4);
            cop_rectangle_create(sprites, &walker);
        }
        for (int round = 0; round < 6; round++) {
            cop_vec2 place = {(float)dice(-120, 180), (float)dice(-70, 130)};
            uint64_t hashes[2];
            for (int shown = 0; shown < 2; shown++) {
                cop_node_set_position(shown ? tilemap : sprites, place);
                cop_node_set_visible(tilemap, shown);
                cop_node_set_visible(sprites, !shown);
                snap();
                hashes[shown] = picture_hash();
            }
            assert_int_equal(hashes[0], hashes[1]);
        }
    }
}

TEST(a_file_gives_the_skew_the_bounds_and_the_order_of_drawing) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    cop_node tilemap =
        show_map_text("<map orientation='oblique' renderorder='left-up' width='2' height='2' tilewidth='4' "
                      "tileheight='8' skewx='-2' skewy='3'>" TILESET("") LAYER("", "2,4,0,0") "</map>");
    const cop_map_info *info = cop_map_describe(cop_tilemap_map(tilemap));
    assert_true(info->orientation == COP_MAP_OBLIQUE && info->skew_x == -2 && info->skew_y == 3);
    assert_memory_equal(&info->bounds, (&(cop_rect){-4, 0, 12, 22}), sizeof(cop_rect));
    cop_node_set_position(tilemap, V(10, 0));
    snap();
    /* The tiles stand at (-2, 8) and (2, 11), and the left one is drawn last. */
    assert_pixel(8, 0, GREEN);
    assert_pixel(15, 7, GREEN);
    assert_pixel(16, 2, BLACK);
    assert_pixel(16, 3, BLUE);
    assert_pixel(19, 10, BLUE);
    info = cop_map_describe(load_map_text(JSON_MAP("'orientation':'oblique','skewy':-5,'layers':[]")));
    assert_true(info->skew_x == 0 && info->skew_y == -5);
    assert_int_equal(cop_map_describe(load_map_text(MAP("skewx='3'", "")))->skew_x, 0);
}

TEST(shapes_lie_along_the_grid_and_tiles_stand_upright) {
    cop_map map = load_map_text(MAP("orientation='oblique' skewx='4' skewy='-2'",
                                    TILESET("") "<objectgroup><object name='box' x='8' y='16' width='8' height='4'/>"
                                                "<object name='tile' gid='1' x='8' y='16'/></objectgroup>"));
    const cop_map_object *box = cop_map_find_object(map, "box");
    cop_vec2 corners[4];
    cop_map_object_outline(box, corners, 4);
    assert_vec2(box->file_position, 8, 16);
    assert_vec2(corners[0], 16, 14);
    assert_vec2(corners[1], 24, 12);
    assert_vec2(corners[3], 18, 18);
    cop_map_object_outline(cop_map_find_object(map, "tile"), corners, 4);
    assert_vec2(corners[0], 16, 6);
    assert_vec2(corners[2], 24, 14);
}

TEST(a_skew_that_is_too_large_is_refused) {
    write_map_sheet("sheet.png");
    cop_map_def def = {.image = "sheet.png", .tile_width = 8, .tile_height = 8, .orientation = COP_MAP_OBLIQUE};
    def.skew_x = def.skew_y = -8;
    assert_true(COP_IS_NULL(cop_map_create(engine, &def)));
    assert_error("no area");
    def.skew_x = INT32_MIN;
    assert_true(COP_IS_NULL(cop_map_create(engine, &def)));
    assert_error("a skew must be from -16384 to 16384");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(cells_are_parallelograms_and_points_lead_back_to_them),
        CASE(every_view_shows_what_sprites_would_with_or_without_a_y_sort),
        CASE(a_file_gives_the_skew_the_bounds_and_the_order_of_drawing),
        CASE(shapes_lie_along_the_grid_and_tiles_stand_upright),
        CASE(a_skew_that_is_too_large_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
