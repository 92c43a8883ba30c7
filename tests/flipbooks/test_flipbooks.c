/* ".aseprite" files and GIFs as a game uses them: as sheets, images and tilesets, and as they are saved again. */
#include "support/disk.h"
#include "writers.h"

static void save(const char *path) {
    put_file(path, written.bytes, written.size);
}

static void add_square(int layer, int x, cop_color color) {
    cop_color pixels[8 * 8];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = color;
    }
    ase_add_cel((ase_cel){layer, x, .width = 8, .height = 8, .pixels = pixels});
}

/* A body on the left, which is `first`, then green and then blue, and a white sword on the right. */
static void write_hero(cop_color first) {
    static const int32_t keys[] = {0, 4, 0, 8, 6, 1, 2, 4, 3, 2, 3, 2, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0};
    ase_begin((ase_header){16, 8, .grid_size = 8});
    ase_add_frame(100);
    ase_add_layer((ase_layer){"body"});
    ase_add_layer((ase_layer){"sword"});
    ase_add_user_data("the layer's");
    ase_add_tag("back", 1, 2, 1, 2);
    ase_add_tag("caf\xC3\xA9 \xFF", 2, 9, 3, 0);
    ase_add_slice("box", 2, keys);
    ase_add_user_data("hurts");
    add_square(0, 0, first);
    ase_add_user_data("the cel's");
    add_square(1, 8, WHITE);
    ase_add_frame(200);
    add_square(0, 0, GREEN);
    ase_add_frame(300);
    add_square(0, 0, BLUE);
}

static void write_blink(int loop_count) {
    const cop_color palette[] = {RED, GREEN, BLUE, WHITE};
    gif_begin(1, 1, 2, palette);
    gif_add_loop_count(loop_count);
    gif_add_frame((gif_frame){0, 0, 1, 1, (uint8_t[]){0}, 50});
    gif_add_frame((gif_frame){0, 0, 1, 1, (uint8_t[]){1}, 50});
    gif_end();
}

static cop_node show(cop_sprite_def def, float y) {
    def.anchor = COP_ANCHOR_TOP_LEFT;
    def.position.y = y;
    return cop_sprite_create(scene, &def);
}

TEST(tags_are_animations) {
    write_hero(RED);
    save("hero.ase");
    assert_int_equal(cop_file_identify(engine, "hero.ase"), COP_FILE_SHEET);
    cop_node hero = show((cop_sprite_def){.sheet_file = "hero.ase", .animation = "back"}, 0);
    static const double steps[] = {0.29, 0.2, 0.3, 0.2};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        step(steps[i] / 2);
        step(steps[i] / 2);
        note("%s", cop_sprite_frame_name(hero));
        assert_true(cop_sprite_is_playing(hero));
    }
    assert_log("2 1 2 1");
    step(0.02);
    assert_false(cop_sprite_is_playing(hero));

    cop_sheet_animation odd = cop_sheet_animation_at(cop_sheet_load(engine, "hero.ase"), 1);
    assert_string_equal(odd.name, "caf\xC3\xA9 \xEF\xBF\xBD");
    assert_true(odd.frame_count == 1 && odd.order == COP_PLAY_ORDER_PING_PONG_REVERSE && odd.loops == COP_PLAY_FOREVER);
}

TEST(slices_have_their_keys_and_show_as_frames) {
    restart_drawing((cop_engine_def){0});
    write_hero(RED);
    save("hero.ase");
    cop_sheet sheet = cop_sheet_load(engine, "hero.ase");
    assert_int_equal(cop_sheet_describe(sheet).frame_count, 3);
    cop_sheet_slice box = cop_sheet_slice_at(sheet, cop_sheet_find_slice(sheet, "box", 1));
    assert_string_equal(box.data, "hurts");
    assert_memory_equal(&box.bounds, (&(cop_rect){4, 0, 8, 6}), sizeof box.bounds);
    assert_memory_equal(&box.insets, (&(cop_insets){1, 2, 3, 1}), sizeof box.insets);
    assert_vec2(box.pivot, 2, 3);
    box = cop_sheet_slice_at(sheet, cop_sheet_find_slice(sheet, "box", 2));
    assert_true(box.bounds.width == 2 && box.frame == 2);
    assert_string_equal(box.data, "hurts");
    assert_vec2(cop_sheet_frame_at(sheet, cop_sheet_find_frame(sheet, "box")).pivot, 0.25f, 0.5f);

    assert_vec2(cop_node_size(show((cop_sprite_def){.sheet = sheet, .frame = "box"}, 0)), 8, 6);
    snap();
    assert_pixel(3, 2, RED);
    assert_pixel(4, 2, WHITE);
}

TEST(a_gif_plays_as_often_as_it_says) {
    write_blink(1);
    save("blink.gif");
    cop_node sprite = show((cop_sprite_def){.sheet_file = "blink.gif"}, 0);
    assert_true(cop_sprite_play(sprite, NULL));
    frames(115);
    assert_true(cop_sprite_is_playing(sprite));
    assert_string_equal(cop_sprite_frame_name(sprite), "1");
    frames(10);
    assert_false(cop_sprite_is_playing(sprite));
}

static cop_node show_map(cop_map_def def, float y) {
    cop_map map = cop_map_create(engine, &def);
    cop_node level = cop_tilemap_create(scene, &(cop_tilemap_def){.map = map, .position = {0, y}});
    cop_map_release(map);
    cop_node layer = cop_tilemap_layer(level, 0);
    cop_tilemap_fill(layer, (cop_cell_rect){0, 0, 1, 1}, 1);
    cop_tilemap_fill(layer, (cop_cell_rect){1, 0, 1, 1}, 2);
    return layer;
}

/* In rows of eight pixels. */
static void show_in_every_way(void) {
    char name[] = "sword";
    const char *names[] = {name};
    cop_sheet body = cop_sheet_create(engine, &(cop_sheet_def){.file = "hero.aseprite", .hidden_layers = names, 1});
    name[0] = '\0';
    put_text("level.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                          "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='hero.aseprite'/></tileset>"
                          "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer></map>");
    show((cop_sprite_def){.sheet = body}, 0);
    show((cop_sprite_def){.sheet_file = "hero.aseprite"}, 8);
    show((cop_sprite_def){.image = "hero.aseprite"}, 16);
    show_map((cop_map_def){.image = "hero.aseprite", .tile_width = 8, .tile_height = 8, .layer = "ground"}, 24);
    show_map((cop_map_def){.tileset = "hero.aseprite", .columns = 2, .rows = 1}, 32);
    cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx", .position = {0, 40}});
}

static void assert_every_way(cop_color body) {
    frames(6);
    snap();
    for (int y = 4; y < 48; y += 8) {
        assert_pixel(4, y, body);
        assert_pixel(12, y, y < 8 ? BLACK : WHITE);
    }
}

TEST(saving_shows_in_every_use_even_after_half_a_file) {
    restart_drawing((cop_engine_def){.hot_reload = true});
    write_hero(RED);
    save("hero.aseprite");
    show_in_every_way();
    assert_every_way(RED);
    write_hero(BLUE);
    put_file("hero.aseprite", written.bytes, written.size - 20);
    assert_every_way(RED);
    assert_int_equal(take_errors(), 6);
    save("hero.aseprite");
    assert_every_way(BLUE);
}

TEST(a_files_own_tileset_keeps_its_numbers) {
    restart_drawing((cop_engine_def){0});
    const cop_color shades[] = {BLACK, RED, GREEN, BLUE};
    cop_color tiles[4 * 4 * 4];
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        tiles[i] = shades[i / 16];
    }
    ase_begin((ase_header){1, 1});
    ase_add_frame(100);
    save("tiles.aseprite");
    assert_true(COP_IS_NULL(cop_map_create(engine, &(cop_map_def){.tileset = "tiles.aseprite"})));
    assert_error("it has no tileset, nor a grid that fits its canvas");
    ase_add_tileset(4, 4, tiles);
    save("tiles.aseprite");
    cop_map map = cop_map_create(engine, &(cop_map_def){.tileset = "tiles.aseprite"});
    assert_non_null(cop_map_describe_tile(map, 3));
    assert_null(cop_map_describe_tile(map, 4));
    cop_tilemap_fill(show_map((cop_map_def){.tileset = "tiles.aseprite"}, 0), (cop_cell_rect){2, 0, 1, 1}, 3);
    snap();
    for (int i = 0; i < 3; i++) {
        assert_pixel(4 * i + 2, 2, shades[i + 1]);
    }
}

static void save_plain_tiles(const char *path, int count, cop_color color) {
    cop_color tiles[4 * 4 * 4];
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        tiles[i] = color;
    }
    ase_begin((ase_header){1, 1});
    ase_add_frame(100);
    ase_add_tileset(4, count, tiles);
    save(path);
}

TEST(tiles_get_the_normals_of_the_file_beside_theirs) {
    restart_drawing((cop_engine_def){.normal_map_suffix = "_n"});
    save_plain_tiles("stones.aseprite", 4, RGB(100, 100, 100));
    save_plain_tiles("stones_n.aseprite", 3, RGB(52, 128, 230));
    assert_true(COP_IS_NULL(cop_map_create(engine, &(cop_map_def){.tileset = "stones.aseprite"})));
    assert_error("as the normal map of \"stones.aseprite\" it must have 3 tiles of 4 by 4");
    save_plain_tiles("stones_n.aseprite", 4, RGB(52, 128, 230));
    show_map((cop_map_def){.tileset = "stones.aseprite"}, 0);
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, .height = 75});
    snap();
    /* The normal is 0.6 left and 0.8 out, and the way to the light 0.8 left. That adds 1.28 to the daylight. */
    assert_pixel(2, 2, RGB(228, 228, 228));
}

TEST(a_wrong_choice_of_layers_is_an_error) {
    write_hero(RED);
    save("hero.ase");
    write_blink(0);
    save("blink.gif");
    const char *names[] = {"sward", NULL};
    cop_sheet_create(engine, &(cop_sheet_def){.file = "hero.ase", .only_layers = names, 1});
    assert_error("cannot load \"hero.ase\": it has no layer \"sward\"; it has \"body\", \"sword\"");
    cop_sheet_create(engine, &(cop_sheet_def){.file = "hero.ase", .only_layers = names, 2});
    assert_error("holds a null name");
    cop_sheet_create(engine, &(cop_sheet_def){.file = "blink.gif", .hidden_layers = names, 1});
    assert_error("layers can be chosen only in an \".aseprite\" file");
}

static void note_type(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    note(progress->type == COP_FILE_SHEET ? "sheet" : "image");
}

TEST(a_background_load_takes_a_still_as_an_image) {
    write_hero(RED);
    save("hero.ase");
    write_blink(0);
    save("blink.gif");
    ase_begin((ase_header){5, 7});
    ase_add_frame(100);
    save("still.ase");
    const char *paths[] = {"hero.ase", "blink.gif", "still.ase"};
    cop_load_start(scene, &(cop_load_def){paths, COUNT_OF(paths), note_type});
    frames(4);
    assert_log("sheet sheet image");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        put_text(paths[i], "what was loaded is used");
    }
    assert_vec2(cop_node_size(show((cop_sprite_def){.sheet_file = "hero.ase"}, 0)), 16, 8);
    assert_vec2(cop_node_size(show((cop_sprite_def){.image = "still.ase"}, 0)), 5, 7);
}

TEST(any_allocation_may_fail) {
    const char *names[] = {"body"};
    write_hero(RED);
    save("hero.ase");
    write_blink(0);
    save("blink.gif");
    for (long request = 1;; request++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + request;
        int failures = !cop_sheet_create(engine, &(cop_sheet_def){.file = "hero.ase", .only_layers = names, 1}).id;
        failures += !cop_texture_load(engine, "hero.ase").id;
        failures += !cop_map_create(engine, &(cop_map_def){.tileset = "hero.ase"}).id;
        failures += !cop_sheet_load(engine, "blink.gif").id;
        failures += !cop_texture_load(engine, "blink.gif").id;
        bool was_reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        if (failures > 0) {
            assert_error("out of memory");
        }
        if (!was_reached) {
            assert_true(failures == 0 && request > 30);
            return;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(tags_are_animations),
        CASE(slices_have_their_keys_and_show_as_frames),
        CASE(a_gif_plays_as_often_as_it_says),
        CASE(saving_shows_in_every_use_even_after_half_a_file),
        CASE(a_files_own_tileset_keeps_its_numbers),
        CASE(tiles_get_the_normals_of_the_file_beside_theirs),
        CASE(a_wrong_choice_of_layers_is_an_error),
        CASE(a_background_load_takes_a_still_as_an_image),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
