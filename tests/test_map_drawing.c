/* How tilemaps look, and what drawing them costs. test_map_references compares them with Tiled. */
#include "support/maps.h"

#define MAGENTA RGB(255, 0, 255)

static void assert_all_green(int size) {
    for (int i = 0; i < size * size; i++) {
        cop_color color = pixel(i % size, i / size);
        if (color.r != 0 || color.g != 255 || color.b != 0) {
            fail_msg("the pixel at (%d, %d) is %d %d %d", i % size, i / size, color.r, color.g, color.b);
        }
    }
}

/* The green tile's neighbours in the sheet are red, with no padding. */
static void sweep_green_map(cop_filter filter, int32_t middle, float rotation) {
    static const float zooms[] = {1, 1.2f, 1.94f, 0.37f};
    restart_drawing((cop_engine_def){.design_size = {40, 40}, .filter = filter});
    cop_director_set_background(engine, MAGENTA);
    cop_node layer = generate_layer((cop_map_def){0});
    cop_node tilemap = cop_node_parent(layer);
    for (int32_t i = 0; i < 40 * 40; i++) {
        cop_tilemap_set_tile(layer, CELL(middle - 20 + i % 40, middle - 20 + i / 40), 2 | (cop_tile)(i % 7) << 29);
    }
    cop_node_set_rotation(tilemap, rotation);
    for (size_t z = 0; z < COUNT_OF(zooms); z++) {
        cop_node_set_scale(tilemap, V(zooms[z], zooms[z]));
        cop_vec2 away = cop_vec2_rotate(V((float)middle * 8 * zooms[z], (float)middle * 8 * zooms[z]), rotation);
        for (int i = 0; i < 30; i++) {
            cop_node_set_position(tilemap, V((float)i / 10 - away.x, (float)i / 10 - away.y));
            snap();
            assert_all_green(40);
        }
    }
}

TEST(tiles_neither_bleed_nor_crack_at_any_zoom_or_offset) {
    for (cop_filter filter = COP_FILTER_LINEAR; filter <= COP_FILTER_NEAREST; filter++) {
        sweep_green_map(filter, 0, 0);
        sweep_green_map(filter, 4000, 0);
        sweep_green_map(filter, -4000, 33);
    }
}

/* A rasteriser rounds corners to 1/256 of a pixel. An edge that it could round to either side of a pixel's centre opens
 * if the tiles that share it disagree by one bit. */
TEST(tiles_share_their_corners_exactly) {
    restart_drawing((cop_engine_def){0});
    cop_director_set_background(engine, MAGENTA);
    cop_node layer = generate_layer((cop_map_def){0});
    cop_tilemap_fill(layer, (cop_cell_rect){-12, -12, 24, 24}, 2);
    seed_dice(2);
    for (int round = 0; round < 300; round++) {
        float zoom = (float)dice(1000, 2000) / 1000;
        float edge = (float)dice(5, 58) + 0.5f + (float)(2 * dice(0, 1) - 1) / 512;
        cop_node_set_scale(layer, V(zoom, zoom));
        cop_node_set_position(layer, V(edge - 8 * zoom, edge - 16 * zoom));
        snap();
        assert_all_green(64);
    }
}

TEST(an_object_stays_on_its_hexagon_on_both_axes_and_indices) {
    /* The bottom left corner of the box of cell (1, 1), for hexagons of 8 by 8 with sides of 4. */
    static const struct {
        const char *axis, *index;
        int x, y;
    } cases[] = {{"y", "odd", 12, 14}, {"y", "even", 8, 14}, {"x", "odd", 6, 20}, {"x", "even", 6, 16}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 MAP("orientation='hexagonal' hexsidelength='4' staggeraxis='%s' staggerindex='%s'",
                     TILESET("")
                         LAYER("", "0,0,0,2") "<objectgroup><object id='1' gid='4' x='%d' y='%d'/></objectgroup>"),
                 cases[i].axis, cases[i].index, cases[i].x, cases[i].y);
        restart_drawing((cop_engine_def){0});
        cop_node tilemap = show_map_text(text);
        assert_vec2(cop_tilemap_cell_to_world(tilemap, CELL(1, 1)), (float)cases[i].x + 4, (float)cases[i].y - 4);
        for (int shown = 1; shown >= 0; shown--) {
            cop_tilemap_set_object_visible(tilemap, 1, shown);
            assert_int_equal(cop_tilemap_is_object_visible(tilemap, 1), shown);
            snap();
            assert_pixel(cases[i].x, cases[i].y - 1, shown ? BLUE : GREEN);
            assert_pixel(cases[i].x + 7, cases[i].y - 8, shown ? BLUE : GREEN);
        }
    }
}

/* Sprites that show the same tiles, in the order of their feet, which is Tiled's. */
static void add_sprites_like(cop_node layer, cop_node parent) {
    cop_cell_rect cells = cop_tilemap_cells(layer);
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        cop_cell cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        const cop_map_tile *tile = cop_tilemap_describe_tile(layer, cell);
        cop_vec2 corner = cop_transform_point(cop_tilemap_tile_transform(layer, cell), V(0, 0));
        if (tile) {
            cop_sprite_create(parent, &(cop_sprite_def){.image = tile->image,
                                                        .source = tile->source,
                                                        .position = corner,
                                                        .anchor = COP_ANCHOR_TOP_LEFT,
                                                        .z = (int32_t)(corner.y * 4096 + corner.x)});
        }
    }
}

TEST(every_view_shows_what_sprites_would_though_tiles_overhang) {
    seed_dice(3);
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
        cop_map_def def = grid_kind(kind);
        def.cell_width = def.cell_height = 4;
        cop_node layer = generate_layer(def);
        cop_node sprites = cop_node_create(scene, NULL);
        for (int i = 0; i < 1200; i++) {
            cop_tilemap_set_tile(layer, CELL(dice(-25, 25), dice(-25, 25)), (cop_tile)dice(1, 4));
        }
        add_sprites_like(layer, sprites);
        for (int round = 0; round < 12; round++) {
            cop_vec2 place = {(float)dice(-70, 130), (float)dice(-70, 130)};
            uint64_t hashes[2];
            for (int shown = 0; shown < 2; shown++) {
                cop_node_set_position(shown ? layer : sprites, place);
                cop_node_set_visible(layer, shown);
                cop_node_set_visible(sprites, !shown);
                snap();
                hashes[shown] = picture_hash();
            }
            assert_int_equal(hashes[0], hashes[1]);
        }
    }
}

TEST(a_far_view_of_a_sparse_map_draws_its_few_tiles_in_order) {
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        uint64_t hashes[2];
        for (int sparse = 0; sparse < 2; sparse++) {
            restart_drawing((cop_engine_def){.design_size = {1000, 700}, .filter = COP_FILTER_NEAREST});
            cop_map_def def = grid_kind(kind);
            def.cell_width = def.cell_height = 2;
            cop_node layer = generate_layer(def);
            cop_node_set_position(layer, V(500, 300));
            for (int32_t i = 0; i < 64; i++) {
                cop_tilemap_set_tile(layer, CELL(i % 8 - 4, i / 8 - 4), (cop_tile)(1 + i * 7 % 5 % 4));
            }
            cop_tilemap_set_tile(layer, CELL(9000000, 9000000), (cop_tile)sparse);
            cop_tilemap_set_tile(layer, CELL(-9000000, -9000000), (cop_tile)sparse);
            snap();
            hashes[sparse] = picture_hash();
            cop_node_set_scale(layer, V(1e-6f, 1e-6f));
            step(0);
            assert_int_equal(cop_engine_stats(engine).sprites, 64 + 2 * sparse);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

TEST(only_what_is_in_view_is_queued_in_the_sprites_batch_with_no_allocation) {
    cop_node layer = generate_layer((cop_map_def){.columns = 512, .rows = 512});
    cop_tilemap_fill(layer, cop_tilemap_cells(layer), 2);
    cop_rectangle_create(layer, &(cop_rectangle_def){.position = {1100, 1100}, .size = {4, 4}});
    cop_node_set_position(layer, V(-1004, -1004));
    frames(15);
    long requests = memory.requests;
    frames(5);
    assert_int_equal(cop_engine_stats(engine).sprites, (640 / 8 + 1) * (360 / 8 + 1) + 1);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
    assert_int_equal(memory.requests, requests);
}

#define ANIMATED                                                                                                   \
    MAP("", TILESET("<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='3' duration='200'/>" \
                    "</animation></tile>")                                                                         \
                LAYER("", "1,0,0,0") "<objectgroup><object gid='1' x='8' y='8'/></objectgroup>")

TEST(tiles_and_objects_are_animated_by_the_tilemaps_time_even_when_idle) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node tilemap = show_map_text(ANIMATED);
    for (int frame = 1; frame <= 40; frame++) {
        frames(1);
        snap();
        assert_pixel(4, 4, frame % 18 < 6 ? GREEN : BLUE);
        assert_pixel(12, 4, frame % 18 < 6 ? GREEN : BLUE);
    }
    cop_node_set_pause_mode(tilemap, COP_PAUSE_ALL);
    cop_tilemap_set_time(tilemap, 0.25);
    frames(5);
    snap();
    assert_near(cop_tilemap_time(tilemap), 0.25, 0);
    assert_pixel(4, 4, BLUE);
}

TEST(parallax_multiplies_through_groups_from_its_origin) {
    restart_drawing((cop_engine_def){0});
    cop_map map =
        load_map_text(MAP("parallaxoriginx='12'", TILESET("") "<group parallaxx='0.5' offsetx='2'>" LAYER(
                                                      "parallaxx='0.5' parallaxy='0.75'", "2,0,0,0") "</group>"));
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.map = map, .position = {-20, 0}});
    cop_tilemap_create(scene, &(cop_tilemap_def){.map = map, .no_parallax = true, .position = {0, 40}});
    snap();
    /* The view's middle is (52, 32) in the map, so the layer moves by 0.75 (52 - 12) and 0.25 * 32. */
    assert_pixel(12, 8, GREEN);
    assert_pixel(19, 15, GREEN);
    assert_pixel(2, 40, GREEN);
    assert_pixel(9, 47, GREEN);
    cop_node_set_position(tilemap, V(-60, 0));
    snap();
    assert_pixel(2, 8, GREEN);
    assert_pixel(9, 15, GREEN);
}

TEST(a_part_of_an_image_can_be_fitted_to_its_cell) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    cop_director_set_background(engine, WHITE);
    show_map_text(MAP("", "<tileset firstgid='1' tilewidth='16' tileheight='8' tilerendersize='grid'>"
                          "<tile id='0' x='16' y='0' width='16' height='8'>" SHEET "</tile></tileset>"
                          "<tileset firstgid='2' tilewidth='16' tileheight='8' tilerendersize='grid' "
                          "fillmode='preserve-aspect-fit'>" SHEET "</tileset>" LAYER("", "1,2,0,0")));
    snap();
    assert_pixel(3, 0, RED);
    assert_pixel(4, 7, BLUE);
    assert_pixel(11, 2, RED);
    assert_pixel(12, 5, GREEN);
    assert_pixel(11, 1, WHITE);
    assert_pixel(12, 6, WHITE);
}

TEST(a_missing_image_shows_the_placeholder) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    show_map_text(MAP("", "<tileset firstgid='1' tilewidth='8' tileheight='8' tilecount='1'><image source='gone.png'/>"
                          "</tileset>" LAYER("", "1,0,0,0")));
    assert_error("gone.png");
    snap();
    assert_true((pixel(0, 0).r > 200 && pixel(0, 0).b > 200) || (pixel(2, 0).r > 200 && pixel(2, 0).b > 200));
}

TEST(a_text_object_is_drawn_in_its_box_and_its_colour) {
    restart_drawing((cop_engine_def){0});
    cop_director_set_background(engine, BLACK);
    show_map_text(MAP("", "<objectgroup><object x='4' y='4' width='56' height='56'>"
                          "<text color='#00ff00' halign='right' valign='bottom'>H</text></object></objectgroup>"));
    snap();
    int inked = 0;
    for (int i = 0; i < 64 * 64; i++) {
        cop_color color = pixel(i % 64, i / 64);
        inked += color.g > 100;
        assert_true(color.r == 0 && (color.g == 0 || (i % 64 > 40 && i / 64 > 34)));
    }
    assert_true(inked > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(tiles_neither_bleed_nor_crack_at_any_zoom_or_offset),
        CASE(tiles_share_their_corners_exactly),
        CASE(an_object_stays_on_its_hexagon_on_both_axes_and_indices),
        CASE(every_view_shows_what_sprites_would_though_tiles_overhang),
        CASE(a_far_view_of_a_sparse_map_draws_its_few_tiles_in_order),
        CASE(only_what_is_in_view_is_queued_in_the_sprites_batch_with_no_allocation),
        CASE(tiles_and_objects_are_animated_by_the_tilemaps_time_even_when_idle),
        CASE(parallax_multiplies_through_groups_from_its_origin),
        CASE(a_part_of_an_image_can_be_fitted_to_its_cell),
        CASE(a_missing_image_shows_the_placeholder),
        CASE(a_text_object_is_drawn_in_its_box_and_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
