/* Every kind of asset, loaded in the background and reloaded. */
#include <stdio.h>

#include "support/disk.h"

static const char *const paths[] = {"kinds/art.png", "kinds/sheet", "kinds/map",
                                    "kinds/font",    "kinds/sound", "kinds/emitter"};
static const cop_file_type kinds[] = {COP_FILE_IMAGE, COP_FILE_SHEET, COP_FILE_MAP,
                                      COP_FILE_FONT,  COP_FILE_SOUND, COP_FILE_EMITTER};

static void put_sheet(const char *path, const char *image, int width) {
    char text[256];
    snprintf(text, sizeof text,
             "<TextureAtlas imagePath='%s'><SubTexture name='a' x='0' y='0' width='%d' height='4'/></TextureAtlas>",
             image, width);
    put_text(path, text);
}

static void put_tileset(const char *name) {
    char text[256];
    snprintf(text, sizeof text,
             "<tileset name='%s' tilewidth='4' tileheight='4'><image source='../art.png'/></tileset>", name);
    put_text("kinds/sets/tiles.tsx", text);
}

static void put_files(void) {
    put_image("kinds/art.png", 8, 8, RED);
    put_sheet("kinds/sheet", "art.png", 3);
    put_tileset("first");
    put_text("kinds/map", "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'>"
                          "<tileset firstgid='1' source='sets\\Tiles.tsx'/>"
                          "<layer name='a' width='1' height='1'><data encoding='csv'>2</data></layer></map>");
    put_text("kinds/font", "info face=a size=8\ncommon lineHeight=9 base=7 scaleW=8 scaleH=8 pages=1\n"
                           "page id=0 file=art.png\nchar id=65 x=0 y=0 width=4 height=4 xadvance=5\n");
    put_wave("kinds/sound", 800);
    put_text("kinds/emitter", "<particleEmitterConfig><texture name='art.png'/><maxParticles value='7'/>"
                              "<particleLifeSpan value='1'/></particleEmitterConfig>");
}

static void check_progress(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    assert_null(progress->error);
    assert_int_equal(progress->type, kinds[progress->done - 1]);
    note("%zu", progress->done);
}

static cop_load start(cop_load_fn on_progress) {
    return cop_load_start(scene,
                          &(cop_load_def){.paths = paths, .path_count = COUNT_OF(paths), .on_progress = on_progress});
}

static void assert_all_load(void) {
    assert_vec2(cop_sheet_frame_at(cop_sheet_load(engine, "kinds/sheet"), 0).size, 3, 4);
    assert_int_equal(cop_map_tile_at(cop_map_load(engine, "kinds/map"), 0, (cop_cell){0, 0}), 2);
    assert_near(cop_font_describe(cop_font_load(engine, "kinds/font")).line_height, 9, 0);
    assert_int_equal(cop_sound_describe(cop_sound_load(engine, "kinds/sound")).frame_count, 800);
    cop_node emitter = cop_emitter_create(scene, &(cop_emitter_def){.file = "kinds/emitter"});
    assert_int_equal(cop_emitter_settings(emitter).max_particles, 7);
}

TEST(every_kind_is_told_by_its_content_and_ends_up_in_the_cache) {
    put_files();
    start(check_progress);
    frames(3);
    assert_log("1 2 3 4 5 6");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        remove(paths[i]);
    }
    assert_all_load();
    start(check_progress);
    frames(2);
    assert_log("1 2 3 4 5 6");
}

TEST(every_kind_may_be_loaded_plainly_meanwhile_or_abandoned) {
    put_files();
    cop_load_cancel(start(check_progress));
    start(check_progress);
    assert_all_load();
    frames(2);
    assert_log("1 2 3 4 5 6");
    restart((cop_engine_def){0});
    start(NULL);
}

TEST(a_variant_stands_in_for_a_sheet_and_not_for_a_sound) {
    static const char *const both[] = {"kinds/dense.xml", "kinds/beep.wav"};
    put_files();
    put_sheet("kinds/dense.xml", "art.png", 3);
    put_sheet("kinds/dense@2x.xml", "art.png", 8);
    put_wave("kinds/beep.wav", 100);
    put_wave("kinds/beep@2x.wav", 200);
    for (int background = 0; background < 2; background++) {
        restart((cop_engine_def){.design_size = {50, 50}, .window_size = {100, 100}});
        cop_load_start(scene, &(cop_load_def){.paths = both, .path_count = background ? 2 : 0});
        frames(2);
        assert_vec2(cop_node_size(cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = both[0]})), 4, 2);
        assert_int_equal(cop_sound_describe(cop_sound_load(engine, both[1])).frame_count, 100);
    }
}

static void note_reload(cop_node owner UNUSED, const char *path, void *user UNUSED) {
    note("%s", path + sizeof "kinds");
}

TEST(an_asset_is_reloaded_when_any_file_that_it_read_changes) {
    put_files();
    restart_drawing((cop_engine_def){.hot_reload = true});
    start(NULL);
    frames(2);
    cop_cache_listen(scene, note_reload, NULL, NULL);
    cop_map map = cop_map_load(engine, "kinds/map");
    cop_tilemap_create(scene, &(cop_tilemap_def){.map = map});
    cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "kinds/sheet", .position = {20, 20}});
    put_tileset("second");
    frames(3);
    assert_log("map");
    assert_string_equal(cop_map_describe(map)->tilesets[0].name, "second");

    put_text("kinds/sets/tiles.tsx", "<tileset>\n<ima");
    frames(9);
    assert_error("line 2");
    assert_string_equal(cop_map_describe(map)->tilesets[0].name, "second");

    put_tileset("third");
    put_image("kinds/art.png", 8, 8, GREEN);
    put_wave("kinds/sound", 400);
    frames(9);
    assert_log("art.png sheet map font sound emitter");
    assert_string_equal(cop_map_describe(map)->tilesets[0].name, "third");
    snap();
    assert_pixel(2, 2, GREEN);
    assert_pixel(20, 20, GREEN);
}

TEST(a_map_keeps_its_old_image_while_the_file_is_half_written) {
    put_files();
    restart_drawing((cop_engine_def){.hot_reload = true});
    cop_tilemap_create(scene, &(cop_tilemap_def){.file = "kinds/map"});
    put_text("kinds/art.png", "\x89PNG\r\n");
    frames(9);
    assert_error("the PNG is damaged");
    snap();
    assert_pixel(2, 2, RED);
    put_image("kinds/art.png", 8, 8, GREEN);
    frames(3);
    snap();
    assert_pixel(2, 2, GREEN);
}

TEST(any_allocation_may_fail) {
    put_files();
    for (long failing = 1;; failing++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        cop_load load = start(NULL);
        frames(3);
        cop_cache_reload(engine, NULL);
        bool reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_false(cop_load_is_alive(load));
        int errors = take_errors();
        if (!reached) {
            assert_int_equal(errors, 0);
            break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_kind_is_told_by_its_content_and_ends_up_in_the_cache),
        CASE(every_kind_may_be_loaded_plainly_meanwhile_or_abandoned),
        CASE(a_variant_stands_in_for_a_sheet_and_not_for_a_sound),
        CASE(an_asset_is_reloaded_when_any_file_that_it_read_changes),
        CASE(a_map_keeps_its_old_image_while_the_file_is_half_written),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
