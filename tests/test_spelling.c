/* Paths in the wrong case, or with accents composed another way. */
#include <stdio.h>
#include <time.h>

#include "support/disk.h"

static cop_node show(const char *path) {
    return cop_sprite_create(scene, &(cop_sprite_def){.image = path});
}

static void note_reload(cop_node owner UNUSED, const char *path, void *user UNUSED) {
    note("%s", path);
}

/* Pairs from Unicode's CaseFolding.txt and its canonical decompositions. */
TEST(case_is_folded_in_full_in_every_script) {
    static const char *const pairs[][2] = {
        {"straße", "STRASSE"},
        {"ὈΔΥΣΣΕΎΣ", "ὀδυσσεύς"},
        {"Привет", "пРИВЕТ"},
        {"\uFB03", "FFI"},
        {"\u212A", "k"},
        {"e\u0301t\u00E9", "\u00C9TE\u0301"},
        {"\U00010400", "\U00010428"},
    };
    static zip archive;
    put_text("one.tmp", "one");
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        PACK_ZIP(&archive, pairs[i][0], "one.tmp");
        assert_false(cop_file_exists(engine, pairs[i][1]));
        cop_mount mount = cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
        assert_true(cop_file_exists(engine, pairs[i][1]));
        cop_mount_destroy(mount);
        put_text(pairs[i][0], "one");
        assert_true(cop_file_exists(engine, pairs[i][1]));
        remove(pairs[i][0]);
    }
}

static void come_and_go(void) {
    assert_false(cop_file_exists(engine, "Live/First.txt"));
    put_text("live/first.txt", "first");
    assert_true(cop_file_exists(engine, "Live/First.txt"));
    assert_int_equal(rename("live/first.txt", "live/second.txt"), 0);
    assert_false(cop_file_exists(engine, "Live/First.txt"));
    assert_true(cop_file_exists(engine, "Live/Second.txt"));
    assert_int_equal(rename("live/second.txt", "live/SECOND.txt"), 0);
    assert_true(cop_file_exists(engine, "Live/Second.txt"));
    remove("live/SECOND.txt");
    assert_false(cop_file_exists(engine, "Live/Second.txt"));
}

TEST(files_that_come_go_and_are_renamed_are_found_at_once) {
    put_text("live/other.txt", "other");
    for (int i = 0; i < 50; i++) {
        come_and_go();
    }
    /* And in a folder that has been quiet for long enough for its listing to be trusted. */
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 10;) {
        assert_false(cop_file_exists(engine, "Live/First.txt"));
    }
    come_and_go();
}

TEST(every_spelling_of_a_path_shares_one_entry_and_hears_of_its_reload) {
    put_image("art/hero.png", 2, 2, RED);
    put_image("art/dense@2x.png", 2, 2, RED);
    uint32_t before = cop_engine_stats(engine).images;
    cop_node first = show("Art\\Hero.PNG");
    cop_node second = show("art/hero.png");
    show("ART/dense.png");
    show("art/Dense.png");
    cop_load_start(scene, &(cop_load_def){(const char *[]){"art/DENSE.png"}, 1});
    frames(3);
    assert_int_equal(cop_engine_stats(engine).images, before + 2);
    cop_cache_listen(scene, note_reload, NULL, NULL);
    put_image("art/hero.png", 3, 3, RED);
    cop_cache_reload(engine, "art/hero.png");
    assert_log("art/hero.png Art/Hero.PNG");
    assert_vec2(cop_node_size(first), 3, 3);
    assert_vec2(cop_node_size(second), 3, 3);
}

TEST(two_files_that_differ_only_in_case_stay_two) {
    static zip archive;
    put_image("one.tmp", 1, 1, RED);
    put_image("two.tmp", 2, 2, RED);
    PACK_ZIP(&archive, "twin.png", "one.tmp", "Twin.png", "two.tmp");
    cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
    uint32_t before = cop_engine_stats(engine).images;
    assert_vec2(cop_node_size(show("TWIN.png")), 2, 2);
    assert_vec2(cop_node_size(show("twin.png")), 1, 1);
    assert_vec2(cop_node_size(show("Twin.png")), 2, 2);
    assert_int_equal(cop_engine_stats(engine).images, before + 2);
}

TEST(a_variant_may_differ_in_case_from_its_plain_file) {
    put_image("icon.png", 8, 8, RED);
    put_image("Icon@2X.png", 20, 20, RED);
    restart((cop_engine_def){.design_size = {50, 50}, .window_size = {100, 100}});
    assert_vec2(cop_node_size(show("icon.png")), 10, 10);
}

TEST(a_name_is_found_whichever_allocation_of_its_listing_fails) {
    put_text("short/of/memory.txt", "text");
    for (long failing = 1, reached = 1; reached; failing++) {
        restart((cop_engine_def){0});
        assert_true(cop_file_exists(engine, "short/of/memory.txt"));
        memory.failing_request = memory.requests + failing;
        assert_true(cop_file_exists(engine, "Short/Of/Memory.txt"));
        assert_true(cop_file_exists(engine, "Short/Of/Memory.txt"));
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(case_is_folded_in_full_in_every_script),
        CASE(files_that_come_go_and_are_renamed_are_found_at_once),
        CASE(every_spelling_of_a_path_shares_one_entry_and_hears_of_its_reload),
        CASE(two_files_that_differ_only_in_case_stay_two),
        CASE(a_variant_may_differ_in_case_from_its_plain_file),
        CASE(a_name_is_found_whichever_allocation_of_its_listing_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
