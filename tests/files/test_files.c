/* Finding files: mounts, archives, loose spelling, variants, and the game's own data. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/disk.h"

#ifdef _WIN32
#define SEPARATOR "\\"
#else
#define SEPARATOR "/"
#endif

static zip archive;

/* The file's text, or "(none)" once it has checked that there is no such file. */
static const char *text_of(const char *path) {
    static char text[256];
    if (!cop_file_exists(engine, path)) {
        assert_null(cop_file_load(engine, path).bytes);
        assert_error("No such file");
        return "(none)";
    }
    cop_file_data data = cop_file_load(engine, path);
    assert_non_null(data.bytes);
    assert_int_equal(strlen(data.bytes), data.size);
    snprintf(text, sizeof text, "%s", (const char *)data.bytes);
    cop_file_release(data);
    return text;
}

#define assert_text(path, expected) assert_string_equal(text_of(path), expected)

static cop_mount mount_path(const char *path) {
    return cop_mount_create(engine, &(cop_mount_def){.path = path});
}

static cop_mount mount_archive(const char *under) {
    return cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size, .under = under});
}

static void pack_levels(void) {
    put_text("one.tmp", "first level");
    put_text("two.tmp", "second level");
    put_text("nothing.tmp", "");
    PACK_ZIP(&archive, "levels/one.txt", "one.tmp", "levels/Zoë/two.txt", "two.tmp", "empty.txt", "nothing.tmp");
    put_file("levels.zip", archive.bytes, archive.size);
}

static void note_entry(const char *name, bool is_folder, void *user UNUSED) {
    note("%s%s", name, is_folder ? "/" : "");
}

static const char *listing(const char *folder) {
    assert_true(cop_folder_list(engine, folder, note_entry, NULL));
    return take_log();
}

TEST(the_latest_mount_wins_and_a_fallback_comes_after_the_assets) {
    put_text("order/game/a.txt", "game");
    put_text("order/mod/a.txt", "mod");
    put_text("order/patch/a.txt", "patch");
    put_text("order/spare/a.txt", "spare");
    put_text("order/spare/b.txt", "spare");
    restart((cop_engine_def){.assets = "order/game"});
    cop_mount_create(engine, &(cop_mount_def){.path = "../spare", .fallback = true});
    assert_text("a.txt", "game");
    assert_text("b.txt", "spare");
    cop_mount mod = mount_path("../mod");
    cop_mount patch = mount_path("../patch");
    assert_text("a.txt", "patch");
    cop_mount_destroy(patch);
    cop_mount_destroy(patch);
    assert_false(cop_mount_is_alive(patch));
    assert_true(cop_mount_is_alive(mod));
    assert_text("a.txt", "mod");
    cop_mount_destroy(mod);
    assert_text("a.txt", "game");
}

TEST(an_archive_is_read_from_a_file_from_memory_or_from_another_archive) {
    pack_levels();
    cop_mount mount = mount_path("levels.zip");
    assert_text("levels/one.txt", "first level");
    assert_text("levels/Zoë/two.txt", "second level");
    assert_text("empty.txt", "");
    assert_false(cop_file_exists(engine, "levels"));
    cop_mount_destroy(mount);
    assert_text("levels/one.txt", "(none)");

    mount_archive("dlc/first/");
    PACK_ZIP(&archive, "inner.zip", "levels.zip");
    assert_text("DLC/first/levels/one.txt", "first level");
    assert_text("dlc/firstlevels/one.txt", "(none)");
    assert_text("levels/one.txt", "(none)");

    mount = mount_archive(NULL);
    mount_path("inner.zip");
    cop_mount_destroy(mount);
    assert_text("levels/one.txt", "first level");
}

TEST(a_single_file_in_memory_is_found_like_any_other) {
    char text[] = "copied";
    cop_mount_create(engine, &(cop_mount_def){.bytes = text, .size = 4, .name = "made\\up.txt"});
    text[0] = 'X';
    assert_text("made/up.txt", "copi");
    assert_string_equal(listing("made"), "up.txt");

    put_image("small.png", 3, 5, RED);
    cop_file_data png = cop_file_load(engine, "small.png");
    cop_mount_create(engine, &(cop_mount_def){.bytes = png.bytes, .size = png.size, .name = "b.png", .no_copy = true});
    assert_vec2(cop_texture_size(cop_texture_load(engine, "b.png")), 3, 5);
}

TEST(a_name_is_found_whatever_its_slashes_case_and_accents) {
    static const char *const spellings[][2] = {
        {"Art/Hero.txt", "art\\HERO.TXT"},
        {"Zo\u00EB/\u00C9t\u00E9.txt", "ZOE\u0308/e\u0301te\u0301.txt"},
        {"cafe\u0301.txt", "CAF\u00C9.txt"},
        {"\u041A\u0430\u0440\u0442\u0430.txt", "\u043A\u0410\u0420\u0422\u0410.txt"},
        {"\u03C4\u03AD\u03BB\u03BF\u03C2", "\u03A4\u0388\u039B\u039F\u03A3"},
        {"\uD55C.txt", "\u1112\u1161\u11AB.txt"},
        {"vi\u1EC7t.txt", "vie\u0302\u0323t.txt"},
        {"\u30AC.txt", "./\u30AB\u3099.txt"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        char path[128];
        snprintf(path, sizeof path, "loose/%s", spellings[i][0]);
        put_text(path, spellings[i][0]);
        restart((cop_engine_def){.assets = "loose"});
        assert_text(spellings[i][1], spellings[i][0]);
        assert_text("cafe.txt", "(none)");
        restart((cop_engine_def){0});
        PACK_ZIP(&archive, spellings[i][0], path);
        mount_archive(NULL);
        assert_text(spellings[i][1], spellings[i][0]);
    }
}

TEST(an_exact_name_beats_one_that_is_like_it) {
    put_text("one.tmp", "lower");
    put_text("two.tmp", "upper");
    PACK_ZIP(&archive, "twin.txt", "one.tmp", "TWIN.txt", "two.tmp");
    mount_archive(NULL);
    assert_text("twin.txt", "lower");
    assert_text("TWIN.txt", "upper");
    assert_text("Twin.txt", "upper");
}

TEST(every_spelling_of_a_path_is_one_entry_in_the_cache) {
    static const char *const paths[] = {"art/b.png", "a/../art/b.png", "./art//b.png", "art\\b.png"};
    put_image("art/b.png", 2, 2, RED);
    uint32_t before = cop_engine_stats(engine).images;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        cop_texture_load(engine, paths[i]);
    }
    assert_int_equal(cop_engine_stats(engine).images, before + 1);
}

TEST(assets_are_found_beside_the_executable_from_any_working_folder) {
    char path[1024];
    snprintf(path, sizeof path, "%s/test_files_assets/shipped.txt", getenv("COPRA_BIN"));
    put_text(path, "shipped");
    remove("test_files_assets/shipped.txt");
    restart((cop_engine_def){.assets = "test_files_assets"});
    assert_text("shipped.txt", "shipped");
    put_text("test_files_assets/shipped.txt", "working");
    assert_text("shipped.txt", "working");
    assert_text(path, "shipped");
    assert_int_equal(remove(path), 0);
    *strrchr(path, '/') = '\0';
    rmdir(path);
}

TEST(a_missing_file_says_where_it_was_looked_for) {
    pack_levels();
    restart((cop_engine_def){.assets = "."});
    mount_path("levels.zip");
    cop_file_load(engine, "levels/three.txt");
    assert_error("cop_file_load: cannot load \"levels/three.txt\": No such file or directory "
                 "(looked for in \"./levels.zip\", \"./levels/three.txt\", \"");
    assert_non_null(strstr(cop_engine_last_error(engine), "bin" SEPARATOR "./levels/three.txt\")"));
    cop_file_load(engine, "levels");
    assert_error("it is a folder");
    cop_file_load(engine, "");
    assert_error("the path is empty");
    static char long_path[5000];
    memset(long_path, 'a', sizeof long_path - 1);
    cop_texture_load(engine, long_path);
    assert_error("the path is too long");
}

TEST(a_folder_lists_what_every_place_has_once_and_in_order) {
    pack_levels();
    put_text("listed/levels/one.txt", "");
    put_text("listed/levels/Three.txt", "");
    put_text("listed/levels/extra/four.txt", "");
    restart((cop_engine_def){.assets = "listed"});
    mount_archive(NULL);
    mount_archive("mods/new");
    assert_string_equal(listing("Levels/"), "extra/ one.txt Three.txt Zoë/");
    assert_string_equal(listing(""), "empty.txt levels/ mods/");
    assert_string_equal(listing("mods"), "new/");
    assert_string_equal(listing("mods/new/levels/zoë"), "two.txt");
    assert_false(cop_folder_list(engine, "levels/one.txt", note_entry, NULL));
    assert_error("cannot list \"levels/one.txt\"");
}

static void destroy_engine(const char *name, bool is_folder, void *user) {
    note_entry(name, is_folder, user);
    cop_engine_destroy(engine);
}

TEST(the_engine_may_be_destroyed_while_a_folder_is_listed) {
    pack_levels();
    mount_archive(NULL);
    assert_true(cop_folder_list(engine, "levels", destroy_engine, NULL));
    assert_log("one.txt Zoë/");
}

/* Each variant is 8 units wide, and its height in units tells which it is. */
static float variant_chosen(const char *path, float pixels_per_unit) {
    restart((cop_engine_def){.design_size = {100, 100}, .window_size = {100 * pixels_per_unit, 100 * pixels_per_unit}});
    cop_vec2 size = cop_node_size(cop_sprite_create(scene, &(cop_sprite_def){.image = path}));
    assert_near(size.x, 8, 0);
    return size.y;
}

TEST(the_least_variant_that_is_sharp_enough_is_chosen_and_keeps_its_size_in_units) {
    put_image("v.1/all.png", 8, 1, RED);
    put_image("v.1/all@2x.png", 16, 4, RED);
    put_image("v.1/all@4x.png", 32, 16, RED);
    put_image("v.1/some.png", 8, 1, RED);
    put_image("v.1/some@2x.png", 16, 4, RED);
    put_image("v.1/only@3x", 24, 9, RED);
    assert_near(variant_chosen("v.1/all.png", 0.5f), 1, 0);
    assert_near(variant_chosen("v.1/all.png", 1.05f), 1, 0);
    assert_near(variant_chosen("v.1/all.png", 1.5f), 2, 0);
    assert_near(variant_chosen("v.1/ALL.png", 2), 2, 0);
    assert_near(variant_chosen("v.1/all.png", 3), 4, 0);
    assert_near(variant_chosen("v.1/all.png", 9), 4, 0);
    assert_near(variant_chosen("v.1/some.png", 4), 2, 0);
    assert_near(variant_chosen("v.1/only", 1), 3, 0);
    assert_vec2(cop_node_size(cop_sprite_create(scene, &(cop_sprite_def){.image = "v.1/all@2x.png"})), 16, 4);
}

TEST(a_file_is_identified_by_what_it_holds) {
    static const struct {
        const char *text;
        cop_file_type kind;
    } cases[] = {
        {"<?xml version=\"1.0\"?>\n<!-- <font> -->\n<map/>", COP_FILE_MAP},
        {"\xEF\xBB\xBF{\"layers\": []}", COP_FILE_MAP},
        {"{\"meta\": {\"layers\": []}, \"frames\": {}}", COP_FILE_SHEET},
        {"<plist><dict><key>frames</key><dict/></dict></plist>", COP_FILE_SHEET},
        {"// By hand.\n{\"frames\": []}", COP_FILE_SHEET},
        {"<TextureAtlas/>", COP_FILE_SHEET},
        {"\r\nRIFF.png\r\nsize: 8, 8\r\n", COP_FILE_SHEET},
        {"info face=\"a\" size=8\n", COP_FILE_FONT},
        {"<font/>", COP_FILE_FONT},
        {"<plist><dict><key>maxParticles</key><real>1</real></dict></plist>", COP_FILE_EMITTER},
        {"<particleEmitterConfig/>", COP_FILE_EMITTER},
    };
    static const char *const refused[][2] = {
        {"", "the file is empty"},
        {"Dear diary", "it is not an image, sprite sheet"},
        {"\n{\"name\": 1}", "line 2: it has neither a sheet's"},
        {"<html/>", "its root is <html>"},
        {"<tileset/>", "it is a Tiled tileset"},
        {"{\"type\": \"template\"}", "it is a Tiled template"},
        {"<map>\n<layer>\n</map>", "\"what.png\", line 3: the XML is not valid"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_text("what.png", cases[i].text);
        assert_int_equal(cop_file_identify(engine, "what.png"), cases[i].kind);
    }
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        put_text("what.png", refused[i][0]);
        assert_int_equal(cop_file_identify(engine, "what.png"), COP_FILE_UNKNOWN);
        assert_error(refused[i][1]);
    }
    put_image("what.tmx", 1, 1, RED);
    assert_int_equal(cop_file_identify(engine, "what.tmx"), COP_FILE_IMAGE);
    put_wave("what.tmx", 10);
    assert_int_equal(cop_file_identify(engine, "what.tmx"), COP_FILE_SOUND);
}

TEST(a_damaged_archive_gives_an_error_or_the_files_that_are_whole) {
    pack_levels();
    zip whole = archive;
    for (archive.size = 1; archive.size < whole.size; archive.size += 7) {
        assert_true(COP_IS_NULL(mount_archive(NULL)));
        assert_error("cannot mount the bytes");
    }
    for (size_t i = 0; i < whole.size; i++) {
        archive = whole;
        archive.bytes[i] ^= 0x55;
        cop_mount mount = mount_archive(NULL);
        cop_file_data data = mount.id ? cop_file_load(engine, "levels/one.txt") : (cop_file_data){0};
        assert_int_equal(take_errors(), data.bytes ? 0 : 1);
        cop_file_release(data);
        cop_mount_destroy(mount);
    }
}

TEST(misuse_is_refused) {
    static const cop_mount_def defs[] = {
        {0}, {.path = ".", .bytes = "", .size = 1}, {.path = ".", .name = "a"}, {.bytes = ""}, {.path = "absent.zip"},
    };
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        assert_true(COP_IS_NULL(cop_mount_create(engine, &defs[i])));
        assert_error("cop_mount_create");
    }
    cop_mount_create(engine, NULL);
    cop_file_load(engine, NULL);
    cop_file_exists(engine, NULL);
    cop_file_identify(engine, NULL);
    cop_folder_list(engine, NULL, note_entry, NULL);
    cop_folder_list(engine, "", NULL, NULL);
    assert_int_equal(take_errors(), 6);

    put_text("kept.txt", "kept");
    cop_file_data data = cop_file_load(engine, "kept.txt");
    cop_file_release(data);
    cop_file_release(data);
    cop_file_release((cop_file_data){0});
    cop_mount_destroy((cop_mount){0});
    data = cop_file_load(engine, "kept.txt");
    cop_mount mount = mount_path(".");
    restart((cop_engine_def){0});
    cop_file_release(data);
    assert_false(cop_mount_is_alive(mount));
}

TEST(any_allocation_may_fail) {
    pack_levels();
    put_image("art/b.png", 2, 2, RED);
    for (long failing = 1;; failing++) {
        restart((cop_engine_def){.hot_reload = true});
        memory.failing_request = memory.requests + failing;
        bool all = mount_path("levels.zip").id && mount_archive("again").id &&
                   cop_file_load(engine, "levels/one.txt").bytes &&
                   cop_folder_list(engine, "levels", note_entry, NULL) && cop_texture_load(engine, "ART/b.png").id &&
                   cop_cache_reload(engine, NULL);
        bool reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_int_equal(take_errors(), !all);
        assert_true(all || strstr(cop_engine_last_error(engine), "out of memory"));
        take_log();
        if (!reached) {
            assert_true(all);
            break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_latest_mount_wins_and_a_fallback_comes_after_the_assets),
        CASE(an_archive_is_read_from_a_file_from_memory_or_from_another_archive),
        CASE(a_single_file_in_memory_is_found_like_any_other),
        CASE(a_name_is_found_whatever_its_slashes_case_and_accents),
        CASE(an_exact_name_beats_one_that_is_like_it),
        CASE(every_spelling_of_a_path_is_one_entry_in_the_cache),
        CASE(assets_are_found_beside_the_executable_from_any_working_folder),
        CASE(a_missing_file_says_where_it_was_looked_for),
        CASE(a_folder_lists_what_every_place_has_once_and_in_order),
        CASE(the_engine_may_be_destroyed_while_a_folder_is_listed),
        CASE(the_least_variant_that_is_sharp_enough_is_chosen_and_keeps_its_size_in_units),
        CASE(a_file_is_identified_by_what_it_holds),
        CASE(a_damaged_archive_gives_an_error_or_the_files_that_are_whole),
        CASE(misuse_is_refused),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
