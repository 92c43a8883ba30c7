/* Sprites sort against the tiles and objects of a tilemap. A white cover over the whole picture stands for a sprite: a
 * tile shows through it exactly if the tile's feet are below the cover's. */
#include <math.h>

#include "support/maps.h"

#define SORTS "<properties><property name='cop_y_sort' type='bool' value='true'/></properties>"
#define DOES_NOT_SORT "<properties><property name='cop_y_sort' type='bool' value='false'/></properties>"
#define OFFSET(pixels) "<property name='cop_y_sort_offset' type='float' value='" #pixels "'/>"
#define PROPERTIES(inside) "<properties>" inside "</properties>"
#define LAYER_WITH(attributes, inside, csv) \
    "<layer " attributes ">" inside "<data encoding='csv'>" csv "</data></layer>"
#define SORTED(attributes, csv) LAYER_WITH(attributes, SORTS, csv)
#define TILE(id, inside) "<tile id='" #id "'>" inside "</tile>"

static void start(void) {
    restart_drawing((cop_engine_def){.background = BLACK, .filter = COP_FILTER_NEAREST});
}

static cop_node add_cover(cop_node parent) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.size = {2000, 2000}});
}

static void snap_with(cop_node cover, float y) {
    cop_node_set_position(cover, V(0, y));
    snap();
}

/* What is at that pixel is in front of a cover just above `feet`, and behind one just below. */
#define assert_feet(cover, x, y, color, feet) \
    do {                                      \
        snap_with(cover, (feet)-0.25f);       \
        assert_pixel(x, y, color);            \
        snap_with(cover, (feet) + 0.25f);     \
        assert_pixel(x, y, WHITE);            \
    } while (0)

static cop_node show_level(const char *text) {
    write_map_sheet("sheet.png");
    write_map_file("level.tmx", text);
    return cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
}

static void reload(const char *text) {
    write_map_file("level.tmx", text);
    assert_true(cop_cache_reload(engine, "level.tmx"));
    frames(2);
}

TEST(a_tile_has_its_feet_at_the_bottom_of_a_rectangle_and_the_centre_of_any_other_cell) {
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        start();
        cop_node layer = generate_layer(grid_kind(kind));
        cop_node tilemap = cop_node_parent(layer);
        cop_node cover = add_cover(tilemap);
        cop_node_set_position(tilemap, V(24, 16));
        cop_tilemap_set_y_sorting(layer, true);
        for (int i = 0; i < 9; i++) {
            cop_cell cell = {i % 3 - 1, i / 3 - 1};
            cop_vec2 center = cop_tilemap_cell_center(layer, cell);
            cop_tilemap_set_tile(layer, cell, 2 | (cop_tile)(i % 4) << 30);
            assert_feet(cover, 24 + (int)center.x - 2, 16 + (int)center.y, GREEN, center.y + (kind == 0 ? 4.0f : 0.0f));
            cop_tilemap_set_tile(layer, cell, 0);
        }
    }
}

/* A sprite for each tile, whose z is four times the y of its feet and then its x. */
static void add_sprites_like(cop_node layer, cop_node parent, float drop, const float *offsets) {
    cop_cell_rect cells = cop_tilemap_cells(layer);
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        cop_cell cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        const cop_map_tile *tile = cop_tilemap_describe_tile(layer, cell);
        if (!tile) {
            continue;
        }
        cop_vec2 center = cop_tilemap_cell_center(layer, cell);
        float feet = center.y + drop + offsets[tile->id];
        cop_sprite_def def = {.image = tile->image, .source = tile->source, .anchor = COP_ANCHOR_TOP_LEFT};
        def.position = cop_transform_point(cop_tilemap_tile_transform(layer, cell), V(0, 0));
        def.z = (int32_t)(feet * 4) * 1024 + (int32_t)center.x;
        cop_sprite_create(parent, &def);
    }
}

TEST(a_crowd_among_tall_tiles_looks_like_sprites_in_order_of_z_in_every_orientation_and_view) {
    /* No two lines of cells get their feet at one y from these. */
    static const float offsets[] = {0, 8.25f, 0, -3.25f};
    seed_dice(7);
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        start();
        cop_map_def def = grid_kind(kind);
        def.cell_width = def.cell_height = 4;
        cop_node layer = generate_layer(def);
        cop_node tilemap = cop_node_parent(layer);
        cop_node sprites = cop_node_create(scene, NULL);
        cop_tilemap_set_y_sorting(layer, true);
        for (cop_tile tile = 1; tile <= 4; tile++) {
            cop_tilemap_set_y_sort_offset(tilemap, tile, offsets[tile - 1]);
        }
        for (int i = 0; i < 900; i++) {
            cop_tilemap_set_tile(layer, CELL(dice(-20, 20), dice(-20, 20)), (cop_tile)dice(1, 4));
        }
        add_sprites_like(layer, sprites, kind == 0 ? 2 : 0, offsets);
        for (int i = 0; i < 150; i++) {
            cop_rectangle_def walker = {.position = {(float)dice(-80, 80), (float)dice(-80, 80) + 0.5f},
                                        .size = {6, 9}};
            cop_rectangle_create(i % 2 ? tilemap : layer, &walker);
            walker.z = (int32_t)(walker.position.y * 4) * 1024;
            cop_rectangle_create(sprites, &walker);
        }
        for (int round = 0; round < 8; round++) {
            cop_vec2 place = {(float)dice(-30, 90), (float)dice(-30, 90)};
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

TEST(with_no_sprites_a_sorted_layer_looks_and_batches_as_before) {
    seed_dice(8);
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        restart_drawing((cop_engine_def){0});
        cop_node layer = generate_layer(grid_kind(kind));
        cop_node tilemap = cop_node_parent(layer);
        for (int i = 0; i < 40 * 40; i++) {
            cop_tilemap_set_tile(layer, CELL(i % 40 - 20, i / 40 - 20), (cop_tile)dice(0, 4) | (cop_tile)(i % 8) << 29);
        }
        for (int round = 0; round < 8; round++) {
            /* The last view is so wide that the map's blocks are gone through, and not the cells in view. */
            float zoom = round == 7 ? 0.004f : (float)dice(500, 2000) / 1000;
            uint64_t hashes[2];
            cop_stats stats[2];
            cop_node_set_scale(tilemap, V(zoom, zoom));
            cop_node_set_position(tilemap, V((float)dice(0, 640) / 10, (float)dice(0, 640) / 10));
            for (int sorts = 0; sorts < 2; sorts++) {
                cop_tilemap_set_y_sorting(layer, sorts);
                snap();
                hashes[sorts] = picture_hash();
                stats[sorts] = cop_engine_stats(engine);
            }
            assert_int_equal(hashes[0], hashes[1]);
            assert_true(stats[0].sprites > 0);
            assert_int_equal(stats[0].sprites, stats[1].sprites);
            assert_int_equal(stats[0].draw_calls, stats[1].draw_calls);
        }
    }
}

TEST(tiles_of_a_row_keep_the_maps_render_order) {
    start();
    cop_node tilemap =
        show_map_text("<map width='3' height='1' tilewidth='4' tileheight='8' renderorder='left-down'>" TILESET(
            TILE(3, PROPERTIES(OFFSET(-1)))) SORTED("", "4,1,2") "</map>");
    snap();
    assert_pixel(1, 4, BLUE);
    assert_pixel(5, 4, RED);
    assert_pixel(9, 4, RED);
    cop_node cover = add_cover(tilemap);
    assert_feet(cover, 13, 4, GREEN, 8);
}

#define GROUND LAYER("id='1' name='ground'", "1,1,1,1")
#define TREES SORTED("id='2' name='trees'", "2,0,0,0")
#define ROOFS LAYER("id='3' name='roofs'", "0,0,0,4")

/* For a red ground, a green tree in the first cell, and a blue roof over the last. */
static void assert_between_ground_and_roof(cop_node parent) {
    cop_node cover = add_cover(parent);
    assert_feet(cover, 4, 4, GREEN, 8);
    snap_with(cover, -500);
    assert_pixel(12, 4, WHITE);
    snap_with(cover, 500);
    assert_pixel(12, 12, BLUE);
    cop_node_destroy(cover);
    snap();
    assert_pixel(12, 4, RED);
}

TEST(layers_before_those_that_sort_lie_beneath_and_those_after_above) {
    static const char *const maps[] = {
        MAP("", TILESET("") GROUND TREES ROOFS),
        MAP("", TILESET("") "<group>" GROUND "<group>" TREES "</group></group><group>" ROOFS "</group>"),
        MAP("", TILESET("") "<group>" GROUND "</group><group>" TREES ROOFS "</group>"),
        MAP("", TILESET("") SORTED("", "0,0,0,0") GROUND TREES ROOFS),
        MAP("", TILESET("") GROUND "<group>" SORTS LAYER("name='trees'", "2,0,0,0")
                    LAYER_WITH("", DOES_NOT_SORT, "0,0,0,4") "</group>"),
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        start();
        cop_node tilemap = show_map_text(maps[i]);
        cop_node trees = cop_node_find(tilemap, "trees");
        assert_true(cop_tilemap_is_y_sorting(trees));
        assert_false(cop_tilemap_is_y_sorting(cop_node_find(tilemap, "ground")));
        assert_between_ground_and_roof(tilemap);
        assert_between_ground_and_roof(trees);
        assert_between_ground_and_roof(cop_node_parent(trees));
    }
}

TEST(a_layer_that_stops_sorting_leaves_the_tilemap_as_it_was) {
    start();
    cop_node tilemap =
        show_map_text(MAP("", TILESET("") GROUND "<group>" LAYER("name='trees'", "2,0,0,0") "</group>" ROOFS));
    cop_node trees = cop_node_find(tilemap, "trees");
    cop_tilemap_set_y_sorting(trees, true);
    assert_between_ground_and_roof(tilemap);
    cop_tilemap_set_y_sorting(trees, false);
    assert_int_equal(cop_node_z(cop_node_find(tilemap, "ground")), -3);
    assert_int_equal(cop_node_z(cop_node_parent(trees)), -2);
    assert_int_equal(cop_node_z(trees), -1);
    assert_int_equal(cop_node_z(cop_node_find(tilemap, "roofs")), -1);
    assert_false(cop_node_is_y_sorting(tilemap) || cop_node_is_y_sorting(cop_node_parent(trees)) ||
                 cop_node_is_y_sorting(trees));
}

TEST(an_added_layer_is_behind_a_later_sprite_again_when_the_sorting_stops) {
    start();
    cop_node first = generate_layer((cop_map_def){0});
    cop_tilemap_set_tile(cop_tilemap_add_layer(cop_node_parent(first), NULL), CELL(0, 0), 2);
    add_cover(cop_node_parent(first));
    for (int round = 0; round < 3; round++) {
        cop_tilemap_set_y_sorting(first, round == 1);
        snap();
        assert_pixel(4, 4, round == 1 ? GREEN : WHITE);
    }
}

TEST(a_groups_offset_lowers_the_feet_of_all_that_is_in_it) {
    start();
    cop_node tilemap = show_map_text(MAP("", TILESET("") "<group>" PROPERTIES(OFFSET(20)) "<group>" PROPERTIES(
                                                 OFFSET(3)) SORTED("", "2,0,0,0") "</group></group>"));
    cop_node cover = add_cover(tilemap);
    assert_feet(cover, 4, 4, GREEN, 8 + 20 + 3);
}

TEST(at_equal_y_layers_keep_their_order_and_a_sprite_is_in_front_whichever_came_first) {
    start();
    cop_node tilemap = show_map_text(MAP("", TILESET("") LAYER("name='a'", "2,0,0,0") LAYER("name='b'", "4,0,0,0")));
    cop_node cover = add_cover(tilemap);
    cop_tilemap_set_y_sorting(cop_node_find(tilemap, "b"), true);
    cop_tilemap_set_y_sorting(cop_node_find(tilemap, "a"), true);
    assert_feet(cover, 4, 4, BLUE, 8);
    snap_with(cover, 8);
    assert_pixel(4, 4, WHITE);
}

TEST(layers_that_the_game_adds_sort_in_the_order_of_adding) {
    for (int inside = 0; inside < 2; inside++) {
        start();
        cop_node first = generate_layer((cop_map_def){0});
        cop_node tilemap = cop_node_parent(first);
        cop_node ground = cop_tilemap_add_layer(tilemap, NULL);
        cop_node trees = cop_tilemap_add_layer(inside ? ground : tilemap, NULL);
        cop_tilemap_set_y_sorting(trees, true);
        cop_node roofs = cop_tilemap_add_layer(tilemap, NULL);
        cop_tilemap_fill(first, (cop_cell_rect){0, 0, 2, 2}, 4);
        cop_tilemap_fill(ground, (cop_cell_rect){0, 0, 2, 2}, 1);
        cop_tilemap_set_tile(trees, CELL(0, 0), 2);
        cop_tilemap_set_tile(roofs, CELL(1, 1), 4);
        assert_between_ground_and_roof(tilemap);
        assert_int_equal(cop_node_z(cop_tilemap_add_layer(tilemap, &(cop_node_def){.z = -9})), -9);
    }
}

TEST(the_switch_of_a_layers_node_sorts_its_tiles_with_its_children) {
    start();
    cop_node tilemap = show_map_text(MAP("", TILESET("") GROUND LAYER("name='trees'", "2,0,0,0") ROOFS));
    cop_node trees = cop_node_find(tilemap, "trees");
    cop_node_set_y_sorting(trees, true);
    assert_between_ground_and_roof(trees);
    assert_int_equal(cop_node_z(trees), -2);
}

TEST(a_layer_that_is_moved_into_another_sort_takes_part_there) {
    start();
    cop_node trees = cop_node_find(show_map_text(MAP("", TILESET("") LAYER("name='trees'", "2,2,0,0"))), "trees");
    cop_node world = cop_node_create(scene, NULL);
    cop_node cover = add_cover(world);
    cop_node_set_y_sorting(world, true);
    cop_node_set_parent(trees, world);
    cop_tilemap_set_y_sorting(trees, true);
    assert_feet(cover, 4, 4, GREEN, 8);

    /* A quarter turn stands its row on end, so that each tile has its own y. */
    cop_node_set_position(trees, V(8, 0));
    cop_node_set_rotation(trees, 90);
    assert_feet(cover, 4, 4, GREEN, 4);
    assert_feet(cover, 4, 12, GREEN, 12);
}

TEST(feet_follow_the_offsets_of_layers_and_parallax_but_not_the_tilesets_offset) {
    start();
    cop_node tilemap = show_map_text(
        MAP("", TILESET("<tileoffset x='0' y='3'/>") "<group offsety='5'>" SORTED(
                    "offsety='2'", "2,0,0,0") "</group>" SORTED("parallaxy='0.5'", "0,4,0,0")
                    LAYER_WITH("offsetx='24' offsety='-2'",
                               PROPERTIES("<property name='cop_y_sort' value='true'/>" OFFSET(20)), "1,0,0,0")));
    cop_node cover = add_cover(tilemap);
    assert_feet(cover, 4, 14, GREEN, 5 + 2 + 8);
    /* The middle of the view is 32 down, and the layer follows it half way. */
    assert_feet(cover, 12, 23, BLUE, 16 + 8);
    assert_feet(cover, 28, 4, RED, -2 + 8 + 20);
}

TEST(a_tall_tree_sorts_as_one_across_layers_and_with_its_trunk_out_of_view) {
    for (int in_code = 0; in_code < 2; in_code++) {
        start();
#define TREE(tiles)                                                                              \
    "<map width='1' height='3' tilewidth='8' tileheight='8'>" TILESET(tiles) SORTED("", "0,4,1") \
        SORTED("", "2,0,0") "</map>"
        cop_node tilemap =
            show_map_text(in_code ? TREE(TILE(1, PROPERTIES(OFFSET(99))))
                                  : TREE(TILE(1, PROPERTIES(OFFSET(16))) TILE(3, PROPERTIES(OFFSET(8)))));
        if (in_code) {
            assert_true(cop_tilemap_set_y_sort_offset(tilemap, 2 | COP_TILE_FLIP_X, 16));
            assert_true(cop_tilemap_set_y_sort_offset(tilemap, 4, 8));
        }
        assert_near(cop_tilemap_y_sort_offset(tilemap, 2), 16, 0);
        assert_near(cop_tilemap_y_sort_offset(tilemap, 1), 0, 0);
        cop_node cover = add_cover(tilemap);
        assert_feet(cover, 4, 4, GREEN, 24);
        assert_feet(cover, 4, 12, BLUE, 24);
        assert_feet(cover, 4, 20, RED, 24);
        cop_node_set_position(tilemap, V(0, 60));
        assert_feet(cover, 4, 62, GREEN, 24);
    }
}

#define OBJECTS(inside) "<objectgroup name='things'>" SORTS inside "</objectgroup>"

TEST(an_object_has_its_feet_at_the_lowest_point_of_its_box) {
#define ALIGNED(how, inside) \
    "<tileset firstgid='1' tilewidth='8' tileheight='8' objectalignment='" how "'>" SHEET inside "</tileset>"
#define AT(attributes, inside) OBJECTS("<object id='1' gid='2' x='20' y='20' " attributes ">" inside "</object>")
#define WIDE(attributes, inside) \
    "<map width='1' height='1' tilewidth='8' tileheight='4' " attributes ">" inside "</map>"
    static const struct {
        const char *map;
        int x, y;
        float feet;
    } cases[] = {
        {MAP("", TILESET("") AT("", "")), 24, 16, 20},
        {MAP("", ALIGNED("center", "") AT("width='8' height='20'", "")), 20, 20, 30},
        {MAP("", ALIGNED("topleft", "") AT("", "")), 24, 24, 28},
        {MAP("", TILESET("") AT("width='12' height='8' rotation='90'", "")), 24, 26, 32},
        {MAP("", TILESET(PROPERTIES(OFFSET(2))) AT("", "")), 24, 16, 22},
        {MAP("", TILESET(PROPERTIES(OFFSET(2)) TILE(1, PROPERTIES(OFFSET(5)))) AT("", "")), 24, 16, 25},
        {MAP("", TILESET(TILE(1, PROPERTIES(OFFSET(5)))) AT("", PROPERTIES(OFFSET(-3)))), 24, 16, 17},
        /* The position is (4, 20). The second is as wide as a cell, and so has the feet of a tile in one. */
        {WIDE("orientation='isometric'", TILESET("") AT("width='6' height='8'", "")), 4, 16, 20},
        {WIDE("orientation='isometric'", TILESET("") AT("", "")), 4, 16, 18},
        {WIDE("orientation='staggered'", TILESET("") AT("", "")), 24, 16, 18},
        {WIDE("orientation='hexagonal' hexsidelength='2'", TILESET("") AT("", "")), 24, 16, 18},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start();
        cop_node tilemap = show_map_text(cases[i].map);
        cop_node cover = add_cover(tilemap);
        assert_feet(cover, cases[i].x, cases[i].y, GREEN, cases[i].feet);
        cop_node sprite = cop_tilemap_object_to_sprite(tilemap, 1);
        assert_feet(cover, cases[i].x, cases[i].y, GREEN, cases[i].feet);
        cop_node_destroy(sprite);
        snap_with(cover, 0);
        assert_pixel(cases[i].x, cases[i].y, WHITE);
    }
}

TEST(an_objects_own_offset_comes_before_the_games_for_its_tile) {
    start();
    cop_node tilemap = show_map_text(
        MAP("", TILESET(TILE(1, PROPERTIES(OFFSET(5))))
                    OBJECTS("<object gid='2' y='8'/><object gid='2' x='8' y='8'>" PROPERTIES(OFFSET(1)) "</object>")));
    cop_node cover = add_cover(tilemap);
    cop_tilemap_set_y_sort_offset(tilemap, 2, 30);
    assert_feet(cover, 4, 4, GREEN, 38);
    assert_feet(cover, 12, 4, GREEN, 9);
}

TEST(an_image_layer_sorts_by_the_bottom_of_its_image) {
    start();
    cop_node tilemap = show_map_text(MAP("", "<imagelayer offsety='10'>" SORTS SHEET "</imagelayer>"));
    cop_node cover = add_cover(tilemap);
    assert_feet(cover, 12, 14, GREEN, 18);
}

TEST(sorted_tiles_and_objects_go_on_animating_and_keep_their_feet) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node tilemap = show_map_text(MAP(
        "",
        TILESET(TILE(
            1, PROPERTIES(OFFSET(
                   6)) "<animation><frame tileid='1' duration='100'/><frame tileid='3' duration='100'/></animation>"))
            TREES OBJECTS("<object gid='2' x='16' y='8'/>")));
    cop_node cover = add_cover(tilemap);
    assert_feet(cover, 4, 4, GREEN, 14);
    assert_feet(cover, 20, 4, GREEN, 14);
    snap_with(cover, 13);
    frames(8);
    snap();
    assert_pixel(4, 4, BLUE);
    assert_feet(cover, 4, 4, BLUE, 14);
    assert_feet(cover, 20, 4, BLUE, 14);
}

TEST(a_reload_follows_the_files_sorting_and_keeps_the_games) {
#define PLAIN_TREES LAYER("id='2' name='trees'", "2,0,0,0")
    start();
    cop_node tilemap = show_level(MAP("", TILESET("") GROUND PLAIN_TREES));
    cop_node trees = cop_node_find(tilemap, "trees");
    reload(MAP("", TILESET("") GROUND TREES ROOFS));
    assert_between_ground_and_roof(tilemap);

    cop_node cover = add_cover(tilemap);
    reload(MAP("", TILESET(TILE(1, PROPERTIES(OFFSET(7)))) GROUND TREES));
    assert_feet(cover, 4, 4, GREEN, 15);
    /* With nothing left that sorts, the cover is over the whole map again. */
    reload(MAP("", TILESET("") GROUND ROOFS));
    snap_with(cover, -500);
    assert_pixel(12, 12, WHITE);

    reload(MAP("", TILESET("") GROUND PLAIN_TREES));
    assert_false(cop_tilemap_is_y_sorting(trees));
    cop_tilemap_set_y_sorting(trees, true);
    cop_tilemap_set_y_sort_offset(tilemap, 2, 3);
    reload(MAP("", TILESET("") LAYER("id='7'", "4,4,4,4") GROUND PLAIN_TREES ROOFS));
    assert_feet(cover, 4, 4, GREEN, 11);
    cop_node_destroy(cover);
    cop_tilemap_set_y_sort_offset(tilemap, 2, 0);
    assert_between_ground_and_roof(tilemap);
}

static void reload_while_drawing(cop_node node UNUSED, cop_canvas canvas UNUSED, void *user) {
    write_map_file("level.tmx", user);
    cop_cache_reload(engine, "level.tmx");
}

static void destroy_parent(cop_node node, cop_canvas canvas UNUSED, void *user UNUSED) {
    cop_node_destroy(cop_node_parent(node));
}

TEST(a_node_among_the_tiles_may_reload_or_destroy_the_tilemap_as_it_draws) {
#define THINGS(inside) "<objectgroup id='5'>" SORTS inside "</objectgroup>"
    static const cop_node_kind reloader = {.draw = reload_while_drawing};
    static const cop_node_kind destroyer = {.draw = destroy_parent};
    start();
    cop_node tilemap = show_level(MAP("", TILESET("") SORTED("id='2'", "2,2,2,2") THINGS(
                                              "<object gid='2' x='20' y='20'/><object gid='2' x='30' y='30'/>")));
    cop_node node = cop_node_create_custom(
        tilemap, &(cop_node_def){.position = {0, 12}}, &reloader,
        TEXT(MAP("orientation='hexagonal'", TILESET("") SORTED("id='2'", "4,0,0,0") THINGS(""))), NULL);
    frames(1);
    cop_node_destroy(node);
    snap();
    assert_pixel(4, 4, BLUE);
    assert_pixel(34, 26, BLACK);
    cop_node_create_custom(tilemap, NULL, &destroyer, NULL, NULL);
    frames(2);
    assert_false(cop_node_is_alive(tilemap));
}

TEST(a_sorted_map_allocates_nothing_in_a_steady_frame_and_wakes_an_idle_engine) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node tilemap = show_map_text(MAP("", TILESET("") GROUND TREES ROOFS));
    cop_node cover = add_cover(tilemap);
    long requests = 0;
    for (int i = 0; i < 40; i++) {
        requests = i == 20 ? memory.requests : requests;
        cop_node_set_position(cover, V(0, (float)(i % 20)));
        frames(1);
    }
    assert_int_equal(memory.requests, requests);
    snap_with(cover, 20);
    frames(3);
    cop_tilemap_set_y_sort_offset(tilemap, 2, 30);
    snap();
    assert_pixel(4, 4, GREEN);
}

TEST(a_sorted_map_survives_each_failed_allocation) {
    write_map_sheet("sheet.png");
    write_map_file("level.tmx", MAP("", TILESET("") GROUND "<group>" PROPERTIES(OFFSET(4)) TREES
                                    "</group>" OBJECTS("<object id='1' gid='2' y='8'/>") ROOFS));
    for (long turn = 1;; turn++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + turn;
        cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
        add_cover(tilemap);
        bool set = cop_tilemap_set_y_sort_offset(tilemap, 2, 8);
        cop_tilemap_object_to_sprite(tilemap, 1);
        cop_tilemap_set_y_sorting(cop_tilemap_add_layer(tilemap, NULL), true);
        frames(3);
        bool failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        int errors = take_errors();
        assert_true(set ? cop_tilemap_y_sort_offset(tilemap, 2) == 8 : errors > 0);
        if (!failed) {
            assert_true(turn > 1 && errors == 0);
            return;
        }
    }
}

TEST(bad_calls_about_sorting_are_reported) {
    cop_node tilemap = show_map_text(MAP("", TILESET("") TREES));
    cop_node trees = cop_node_find(tilemap, "trees");
    cop_tilemap_set_y_sorting(tilemap, true);
    assert_error("this call is for a layer");
    assert_false(cop_tilemap_set_y_sort_offset(tilemap, 5, 1));
    assert_error("the map has no tile 5");
    assert_near(cop_tilemap_y_sort_offset(tilemap, 0), 0, 0);
    assert_error("the map has no tile 0");
    assert_false(cop_tilemap_set_y_sort_offset(trees, 1, INFINITY));
    assert_error("not finite");
    cop_node_destroy(tilemap);
    cop_tilemap_set_y_sorting(trees, true);
    assert_false(cop_tilemap_is_y_sorting(trees));
    assert_false(cop_tilemap_set_y_sort_offset(tilemap, 1, 1));
    assert_int_equal(take_errors(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_tile_has_its_feet_at_the_bottom_of_a_rectangle_and_the_centre_of_any_other_cell),
        CASE(a_crowd_among_tall_tiles_looks_like_sprites_in_order_of_z_in_every_orientation_and_view),
        CASE(with_no_sprites_a_sorted_layer_looks_and_batches_as_before),
        CASE(tiles_of_a_row_keep_the_maps_render_order),
        CASE(layers_before_those_that_sort_lie_beneath_and_those_after_above),
        CASE(a_layer_that_stops_sorting_leaves_the_tilemap_as_it_was),
        CASE(an_added_layer_is_behind_a_later_sprite_again_when_the_sorting_stops),
        CASE(a_groups_offset_lowers_the_feet_of_all_that_is_in_it),
        CASE(at_equal_y_layers_keep_their_order_and_a_sprite_is_in_front_whichever_came_first),
        CASE(layers_that_the_game_adds_sort_in_the_order_of_adding),
        CASE(the_switch_of_a_layers_node_sorts_its_tiles_with_its_children),
        CASE(a_layer_that_is_moved_into_another_sort_takes_part_there),
        CASE(feet_follow_the_offsets_of_layers_and_parallax_but_not_the_tilesets_offset),
        CASE(a_tall_tree_sorts_as_one_across_layers_and_with_its_trunk_out_of_view),
        CASE(an_object_has_its_feet_at_the_lowest_point_of_its_box),
        CASE(an_objects_own_offset_comes_before_the_games_for_its_tile),
        CASE(an_image_layer_sorts_by_the_bottom_of_its_image),
        CASE(sorted_tiles_and_objects_go_on_animating_and_keep_their_feet),
        CASE(a_reload_follows_the_files_sorting_and_keeps_the_games),
        CASE(a_node_among_the_tiles_may_reload_or_destroy_the_tilemap_as_it_draws),
        CASE(a_sorted_map_allocates_nothing_in_a_steady_frame_and_wakes_an_idle_engine),
        CASE(a_sorted_map_survives_each_failed_allocation),
        CASE(bad_calls_about_sorting_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
