/* Shadows from the layers of maps, and the memory that casters take. */
#include "rig.h"
#include "support/maps.h"

/* Tile 2 is a slope, 3 is one-way and 4 is a sensor. */
#define KINDS                                                                                                       \
    TILESET("<tile id='1'><objectgroup><object x='0' y='8'><polygon points='0,0 8,-8 8,0'/></object></objectgroup>" \
            "</tile><tile id='2' type='one_way'/><tile id='3' type='sensor'/>")
#define LEVEL(attributes, inside) \
    "<map width='4' height='4' tilewidth='8' tileheight='8' " attributes ">" KINDS inside "</map>"

/* Its tiles do not show, so that the floor does. */
static cop_node casting(cop_node layer) {
    cop_node_set_opacity(layer, 0);
    assert_true(cop_shadow_caster_add(layer, NULL));
    return layer;
}

static cop_node show_level(const char *text) {
    write_map_sheet("sheet.png");
    write_map_file("level.tmx", text);
    return cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
}

TEST(an_int_grid_casts_by_its_solid_values) {
    start_dark((cop_engine_def){0});
    write_map_file("level.ldtk", "{'jsonVersion':'1.5.3','defs':{},'levels':[{'identifier':'A','pxWid':32,'pxHei':32,"
                                 "'layerInstances':[{'__type':'IntGrid','__gridSize':16,'__cWid':2,'__cHei':2,"
                                 "'intGridCsv':[0,2,0,1]}]}]}");
    cop_node layer = casting(cop_tilemap_layer(cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.ldtk"}), 0));
    cop_tilemap_set_value_role(layer, 2, COP_VALUE_ROLE_NONE);
    add_lamp(scene, V(6, 12), 3);
    model traced = {{6, 12}, 3};
    model_box(&traced, (cop_rect){16, 16, 16, 16});
    assert_as_traced(&traced);
}

TEST(tiles_cast_as_one_shape_across_chunks_and_follow_changes) {
    start_dark((cop_engine_def){0});
    cop_node layer = casting(generate_layer((cop_map_def){0}));
    /* Four chunks meet in the middle of the picture. */
    cop_node_set_position(layer, V(32, 32));
    cop_tilemap_fill(layer, (cop_cell_rect){-1, -2, 2, 4}, 1);
    cop_node lamp = add_lamp(scene, V(6, 22), 3);
    model traced = {{6, 22}, 3};
    model_box(&traced, (cop_rect){24, 16, 16, 32});
    assert_as_traced(&traced);
    cop_tilemap_fill(layer, (cop_cell_rect){0, -2, 1, 4}, 0);
    cop_tilemap_set_tile(layer, CELL(-1, -2), 0);
    traced.edge_count = 0;
    model_box(&traced, (cop_rect){24, 24, 8, 24});
    assert_as_traced(&traced);
    CAST(layer, .shades_itself = true);
    cop_light_set_shadow_softness(lamp, 0);
    snap();
    assert_lit(23, 32);
    for (int i = 0; i < 8 * 24; i++) {
        assert_dark(24 + i % 8, 24 + i / 8);
    }
    cop_node_set_visible(layer, false);
    assert_as_traced(&(model){0});
    assert_false(cop_shadow_caster_add(cop_node_parent(layer), NULL));
    assert_error("not a tile layer");
}

static cop_node add_level(cop_vec2 position, cop_cell_rect wall) {
    cop_node layer = casting(generate_layer((cop_map_def){0}));
    cop_node_set_position(layer, position);
    cop_tilemap_fill(layer, wall, 1);
    return layer;
}

TEST(a_wall_that_goes_on_into_another_level_shows_no_seam) {
    start_dark((cop_engine_def){0});
    /* They meet at x = 32, where the first is taller at both ends. */
    add_level(V(0, 0), (cop_cell_rect){2, 2, 2, 4});
    cop_node next = add_level(V(32, 0), (cop_cell_rect){0, 3, 2, 2});
    model traced = {0};
    const cop_vec2 outline[] = {{16, 16}, {32, 16}, {32, 24}, {48, 24}, {48, 40}, {32, 40}, {32, 48}, {16, 48}};
    model_polygon(&traced, outline, 8);
    const cop_vec2 places[] = {{5, 30}, {59, 34}, {38, 5}};
    for (int i = 0; i < 3; i++) {
        traced.lamp = places[i];
        cop_node lamp = add_lamp(scene, traced.lamp, 0);
        assert_as_traced(&traced);
        cop_node_destroy(lamp);
    }
    /* It is the same where they overlap, and one is mirrored. */
    cop_node_set_scale(next, V(-1.25f, 1));
    cop_node_set_position(next, V(48, 0));
    traced.lamp = V(5, 30);
    add_lamp(scene, traced.lamp, 0);
    assert_as_traced(&traced);
    cop_node_set_scale(next, V(-1, 1));
    cop_node_set_position(next, V(49, 0));
    snap();
    assert_dark(40, 32);
}

TEST(the_soft_end_of_the_suns_shadow_shows_no_seam_between_chunks) {
    start_dark((cop_engine_def){0});
    cop_node layer = casting(generate_layer((cop_map_def){0}));
    cop_node_set_position(layer, V(10, 0));
    cop_tilemap_fill(layer, (cop_cell_rect){-30, 0, 60, 1}, 1);
    cop_light_create(
        scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, .shadow_softness = 6, .shadow_length = 40, .rotation = 30});
    snap();
    /* It ends 40 sin 30 below the wall, and is blurred by 6 to each side. */
    for (int y = 8; y < 40; y++) {
        double t = fmax(-1, fmin((y + 0.5 - 28) / 6, 1));
        for (int x = 0; x < 64; x++) {
            assert_pixel(x, y, GREY(255 * (0.5 + 0.75 * t - 0.25 * t * t * t)));
        }
    }
}

TEST(a_tiles_own_shapes_cast_but_not_sensors_nor_by_default_one_way_ones) {
    start_dark((cop_engine_def){0});
    cop_node map = show_level(LEVEL("", LAYER("name='walls'", "0,0,0,3, 0,0,0,0, 0,2,1,0, 0,0,0,4")));
    cop_node layer = casting(cop_node_find(map, "walls"));
    model traced = {{2, 5}};
    add_lamp(scene, traced.lamp, 0);
    model_polygon(&traced, (cop_vec2[]){{8, 24}, {16, 16}, {24, 16}, {24, 24}}, 4);
    assert_as_traced(&traced);
    CAST(layer, .tiles = COP_TILE_COLLISION_WHOLE, .includes_one_way = true);
    traced.edge_count = 0;
    model_box(&traced, (cop_rect){8, 16, 16, 8});
    model_box(&traced, (cop_rect){24, 0, 8, 8});
    assert_as_traced(&traced);
}

TEST(cells_of_every_kind_of_grid_cast_by_their_outlines) {
    start_dark((cop_engine_def){0});
    for (int kind = 0; kind < GRID_KINDS; kind++) {
        clear_floor();
        cop_node layer = casting(generate_layer(grid_kind(kind)));
        cop_node_set_position(layer, V(24, 20));
        cop_tilemap_set_tile(layer, CELL(1, 1), 1);
        cop_vec2 corners[6];
        int count = (int)cop_tilemap_cell_outline(layer, CELL(1, 1), corners);
        for (int i = 0; i < count; i++) {
            corners[i] = cop_node_to_world(layer, corners[i]);
        }
        model traced = {{4, 7}};
        model_polygon(&traced, corners, count);
        add_lamp(scene, traced.lamp, 0);
        assert_as_traced(&traced);
    }
}

TEST(objects_are_merged_with_no_gap_where_they_cross_and_follow_a_reload) {
    start_dark((cop_engine_def){0});
    cop_node map = show_level(LEVEL(
        "",
        "<objectgroup name='walls'><object id='1' x='0' y='0'><polygon points='10,-90 40,-90 30,60 10,60'/></object>"
        "<object id='2' name='gate' x='0' y='0'><polygon points='12,0 29,0 45,160 12,160'/></object></objectgroup>"));
    casting(cop_node_find(map, "walls"));
    cop_node lamp = add_lamp(scene, V(4, 20), 0);
    for (int y = 20; y < 44; y += 3) {
        cop_node_set_position(lamp, V(8, (float)y));
        snap();
        for (int i = 0; i < 64; i++) {
            assert_lit(28, i);
            assert_dark(40, i);
            assert_dark(63, i);
        }
    }
    write_map_file("level.tmx", LEVEL("", "<objectgroup name='walls'><object id='1' x='30' y='20'>"
                                          "<polyline points='0,0 5,30'/></object></objectgroup>"));
    assert_true(cop_cache_reload(engine, "level.tmx"));
    frames(2);
    model traced = {cop_node_position(lamp)};
    model_polygon(&traced, (cop_vec2[]){{30, 20}, {35, 50}}, 2);
    assert_as_traced(&traced);
}

TEST(a_layer_with_parallax_casts_from_where_it_is_seen) {
    start_dark((cop_engine_def){0});
    cop_node map = show_level(LEVEL("", LAYER("name='far' parallaxx='0.5'", "0,0,0,0, 0,0,0,0, 0,1,0,0, 0,0,0,0")));
    casting(cop_node_find(map, "far"));
    model traced = {{4, 10}};
    add_lamp(scene, traced.lamp, 0);
    /* The view's middle is 32 from the origin, of which the layer goes half. */
    model_box(&traced, (cop_rect){8 + 16, 16, 8, 8});
    assert_as_traced(&traced);
}

TEST(a_layer_that_the_file_hides_still_casts_and_wakes_an_idle_engine) {
    start_dark((cop_engine_def){.idle = true});
    cop_node map =
        show_level(LEVEL("", "<group name='meta' visible='0' offsetx='10'>" LAYER(
                                 "name='solid' visible='0'", "0,0,0,0, 0,0,0,0, 0,1,0,0, 0,0,0,0") "</group>"));
    cop_node layer = cop_node_find(map, "solid");
    model traced = {{4, 10}};
    add_lamp(scene, traced.lamp, 0);
    frames(2);
    cop_shadow_caster_add(layer, NULL);
    model_box(&traced, (cop_rect){18, 16, 8, 8});
    assert_as_traced(&traced);
    cop_tilemap_set_tile(layer, CELL(1, 0), 1);
    model_box(&traced, (cop_rect){18, 0, 8, 8});
    assert_as_traced(&traced);
    cop_node_set_active(layer, false);
    assert_as_traced(&(model){0});
    cop_node_set_active(layer, true);
    assert_as_traced(&traced);
    cop_node_set_visible(map, false);
    assert_as_traced(&(model){0});
}

TEST(a_torch_on_a_walls_tile_lights_one_room) {
    start_dark((cop_engine_def){0});
    cop_node layer = casting(generate_layer((cop_map_def){.columns = 8, .rows = 8}));
    cop_tilemap_fill(layer, (cop_cell_rect){0, 0, 8, 8}, 1);
    cop_tilemap_fill(layer, (cop_cell_rect){1, 1, 6, 2}, 0);
    cop_tilemap_fill(layer, (cop_cell_rect){1, 4, 6, 3}, 0);
    cop_node torch = add_lamp(scene, V(0, 0), 0);
    /* From the middle of a tile it goes into the map, and otherwise down. */
    const struct {
        cop_vec2 place;
        bool is_upper;
    } torches[] = {{{28, 4}, true},   {{4, 12}, true},   {{60, 12}, true}, {{28, 26}, true},
                   {{28, 28}, false}, {{28, 60}, false}, {{60, 44}, false}};
    for (size_t i = 0; i < 2 * COUNT_OF(torches); i++) {
        cop_node_set_position(torch, torches[i / 2].place);
        cop_light_set_shadow_softness(torch, i % 2 ? 10 : 0);
        snap();
        for (int x = 9; x < 55; x++) {
            assert_pixel(x, 15, torches[i / 2].is_upper ? WHITE : BLACK);
            assert_pixel(x, 44, torches[i / 2].is_upper ? BLACK : WHITE);
        }
    }
}

TEST(a_huge_map_takes_memory_only_near_lamps_and_gives_it_back) {
    restart((cop_engine_def){.design_size = {64, 64}});
    clear_floor();
    cop_node layer = generate_layer((cop_map_def){.columns = 1024, .rows = 1024});
    for (int y = 0; y < 1024; y += 4) {
        cop_tilemap_fill(layer, (cop_cell_rect){0, y, 1024, 1}, 1);
    }
    cop_node lamp = add_lamp(scene, V(20, 20), 2);
    frames(3);
    long bytes = memory.bytes;
    casting(layer);
    frames(3);
    assert_true(memory.bytes - bytes < 64 << 10);
    long requests = memory.requests;
    for (int i = 0; i < 20; i++) {
        cop_node_set_position(lamp, V((float)(20 + i), 20));
        frames(1);
    }
    assert_int_equal(memory.requests, requests);
    for (int x = 0; x < 8000; x += 64) {
        cop_node_set_position(layer, V((float)-x, 0));
        frames(1);
    }
    long after_journey = memory.bytes;
    frames(1300);
    assert_true(memory.bytes < after_journey - (32 << 10));
}

TEST(any_allocation_may_fail) {
    for (long turn = 1;; turn++) {
        restart((cop_engine_def){.design_size = {64, 64}});
        clear_floor();
        cop_node map = show_level(LEVEL(
            "", LAYER("name='tiles'", "0,0,0,0, 0,2,1,0, 0,0,0,0, 0,0,0,0") "<objectgroup name='things'><object id='1' "
                                                                            "x='40' y='9' width='9' height='9'/>"
                                                                            "</objectgroup>"));
        cop_node disc = cop_shape_create(scene, &(cop_shape_def){COP_SHAPE_ELLIPSE, .radius = 9, .position = {30, 50}});
        add_lamp(scene, V(20, 12), 6);
        frames(2);
        memory.failing_request = memory.requests + turn;
        cop_shadow_caster_add(cop_node_find(map, "tiles"), NULL);
        cop_shadow_caster_add(cop_node_find(map, "things"), NULL);
        cop_shadow_caster_add(disc, &(cop_shadow_caster_def){.shades_itself = true});
        frames(3);
        bool failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        int errors = take_errors();
        frames(2);
        assert_int_equal(take_errors(), 0);
        if (!failed) {
            assert_true(turn > 20 && errors == 0);
            return;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_int_grid_casts_by_its_solid_values),
        CASE(tiles_cast_as_one_shape_across_chunks_and_follow_changes),
        CASE(a_wall_that_goes_on_into_another_level_shows_no_seam),
        CASE(the_soft_end_of_the_suns_shadow_shows_no_seam_between_chunks),
        CASE(a_tiles_own_shapes_cast_but_not_sensors_nor_by_default_one_way_ones),
        CASE(cells_of_every_kind_of_grid_cast_by_their_outlines),
        CASE(objects_are_merged_with_no_gap_where_they_cross_and_follow_a_reload),
        CASE(a_layer_with_parallax_casts_from_where_it_is_seen),
        CASE(a_layer_that_the_file_hides_still_casts_and_wakes_an_idle_engine),
        CASE(a_torch_on_a_walls_tile_lights_one_room),
        CASE(a_huge_map_takes_memory_only_near_lamps_and_gives_it_back),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
