/* Reloading on request, and when files change. */
#include <stdio.h>

#include "support/disk.h"

static void note_reload(cop_node owner UNUSED, const char *path, void *user UNUSED) {
    note("%s", path);
}

static cop_node show(const char *path) {
    return cop_sprite_create(scene, &(cop_sprite_def){.image = path, .anchor = COP_ANCHOR_TOP_LEFT});
}

static void listen_for_reloads(void) {
    cop_cache_listen(scene, note_reload, NULL, NULL);
}

TEST(a_changed_image_is_shown_at_its_new_size_even_when_idle) {
    put_image("hero.png", 4, 4, RED);
    put_image("other.png", 4, 4, RED);
    restart_drawing((cop_engine_def){.hot_reload = true, .idle = true});
    listen_for_reloads();
    show("other.png");
    cop_node hero = show("hero.png");
    cop_texture texture = cop_texture_load(engine, "hero.png");
    frames(5);
    uint32_t images = cop_engine_stats(engine).images;
    assert_log("");
    put_image("hero.png", 600, 8, GREEN);
    frames(5);
    assert_log("hero.png");
    assert_vec2(cop_node_size(hero), 600, 8);
    assert_vec2(cop_texture_size(texture), 600, 8);
    snap();
    assert_pixel(2, 2, GREEN);
    assert_pixel(40, 6, GREEN);
    assert_int_equal(cop_engine_stats(engine).images, images);
}

TEST(a_broken_or_missing_file_keeps_the_old_content_and_is_reported_once) {
    put_image("hero.png", 4, 4, RED);
    restart((cop_engine_def){.hot_reload = true});
    listen_for_reloads();
    cop_node hero = show("hero.png");
    put_text("hero.png", "\x89PNG\r\n");
    frames(10);
    assert_error("hot reload: cannot load \"hero.png\": the PNG is damaged");
    remove("hero.png");
    frames(10);
    assert_error("No such file");
    assert_vec2(cop_node_size(hero), 4, 4);
    assert_log("");
    put_image("hero.png", 5, 5, RED);
    frames(10);
    assert_log("hero.png");
    assert_vec2(cop_node_size(hero), 5, 5);
}

TEST(a_file_is_left_alone_while_it_keeps_changing) {
    put_image("hero.png", 4, 4, RED);
    restart((cop_engine_def){.hot_reload = true});
    listen_for_reloads();
    show("hero.png");
    for (int i = 0; i < 5; i++) {
        put_text("hero.png", "half");
        frames(1);
    }
    put_image("hero.png", 5, 5, RED);
    frames(2);
    assert_log("hero.png");
}

TEST(polling_gets_round_to_every_file_and_allocates_nothing) {
    enum { FILES = 150 };
    char path[32];
    restart((cop_engine_def){.hot_reload = true});
    listen_for_reloads();
    cop_texture textures[FILES];
    for (int i = 0; i < FILES; i++) {
        snprintf(path, sizeof path, "many/%d.png", i);
        put_image(path, 1, 1, RED);
        textures[i] = cop_texture_load(engine, path);
    }
    frames(4);
    long requests = memory.requests;
    frames(6);
    assert_int_equal(memory.requests, requests);
    for (int i = 50; i < FILES - 1; i++) {
        cop_texture_release(textures[i]);
    }
    put_image(path, 2, 2, RED);
    frames(9);
    assert_log("many/149.png");
}

TEST(a_mount_that_hides_a_file_counts_as_a_change) {
    put_image("hero.png", 4, 4, RED);
    put_image("mod/hero.png", 6, 6, RED);
    restart((cop_engine_def){.hot_reload = true});
    cop_node hero = show("hero.png");
    cop_mount mod = cop_mount_create(engine, &(cop_mount_def){.path = "mod"});
    frames(2);
    assert_vec2(cop_node_size(hero), 6, 6);
    cop_mount_destroy(mod);
    frames(2);
    assert_vec2(cop_node_size(hero), 4, 4);
}

TEST(without_hot_reload_a_file_is_reloaded_only_on_request) {
    put_image("a.png", 1, 1, RED);
    put_image("b.png", 1, 1, RED);
    listen_for_reloads();
    cop_node a = show("a.png");
    cop_node b = show("b.png");
    put_image("a.png", 2, 2, RED);
    put_image("b.png", 3, 3, RED);
    frames(5);
    assert_true(cop_cache_reload(engine, "./B.png"));
    assert_true(cop_cache_reload(engine, "unused.png"));
    assert_log("b.png");
    assert_vec2(cop_node_size(a), 1, 1);
    assert_vec2(cop_node_size(b), 3, 3);
    remove("b.png");
    assert_false(cop_cache_reload(engine, NULL));
    assert_error("cop_cache_reload: cannot load \"b.png\"");
    assert_log("a.png");
    assert_vec2(cop_node_size(a), 2, 2);
}

TEST(reloading_after_the_window_has_grown_picks_a_sharper_variant) {
    put_image("icon.png", 8, 8, RED);
    put_image("icon@2x.png", 16, 16, GREEN);
    restart_drawing((cop_engine_def){0});
    cop_node icon = show("icon.png");
    cop_window_set_size(engine, V(128, 128));
    frames(2);
    cop_cache_reload(engine, NULL);
    snap();
    assert_vec2(cop_node_size(icon), 8, 8);
    assert_pixel(15, 15, GREEN);
    assert_pixel(17, 17, BLACK);
}

static void put_font(const char *path, char letter, int advance) {
    char text[256];
    snprintf(text, sizeof text,
             "info face=a size=8\ncommon lineHeight=9 base=7 scaleW=8 scaleH=8 pages=1\npage id=0 file=page.png\n"
             "char id=%d x=0 y=0 width=4 height=4 xadvance=%d\n",
             letter, advance);
    put_text(path, text);
}

TEST(a_font_from_a_def_is_reloaded_with_its_options_and_its_fallbacks) {
    put_image("page.png", 8, 8, RED);
    put_font("a.fnt", 'A', 5);
    put_font("b.fnt", 'B', 30);
    cop_font fallback = cop_font_load(engine, "b.fnt");
    cop_font font = cop_font_create(
        engine, &(cop_font_def){"a.fnt", .pixelated = true, .fallbacks = &fallback, .fallback_count = 1});
    cop_font_release(fallback);
    cop_node label = cop_label_create(scene, &(cop_label_def){"AB", .font_size = 8, .font = font});
    for (int advance = 6; advance < 8; advance++) {
        put_font("a.fnt", 'A', advance);
        assert_true(cop_cache_reload(engine, "a.fnt"));
        frames(2);
        assert_near(cop_node_size(label).x, advance + 30, 0);
        assert_true(cop_font_describe(font).pixelated);
    }
}

static void tear_everything_down(cop_node owner, const char *path, void *user) {
    cop_node_destroy_children(scene);
    cop_cache_purge(engine);
    cop_texture_load(engine, "b.png");
    note_reload(owner, path, user);
}

TEST(a_listener_may_do_anything_and_ends_with_its_owner) {
    put_image("a.png", 1, 1, RED);
    put_image("b.png", 1, 1, RED);
    cop_cache_listen(show("a.png"), tear_everything_down, TEXT("listener"), note_drop);
    assert_true(cop_cache_reload(engine, NULL));
    frames(1);
    assert_log("a.png drop:listener");
    assert_true(COP_IS_NULL(cop_cache_listen(scene, NULL, TEXT("null"), note_drop)));
    assert_error("`fn` is null");
    assert_log("drop:null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_changed_image_is_shown_at_its_new_size_even_when_idle),
        CASE(a_broken_or_missing_file_keeps_the_old_content_and_is_reported_once),
        CASE(a_file_is_left_alone_while_it_keeps_changing),
        CASE(polling_gets_round_to_every_file_and_allocates_nothing),
        CASE(a_mount_that_hides_a_file_counts_as_a_change),
        CASE(without_hot_reload_a_file_is_reloaded_only_on_request),
        CASE(reloading_after_the_window_has_grown_picks_a_sharper_variant),
        CASE(a_font_from_a_def_is_reloaded_with_its_options_and_its_fallbacks),
        CASE(a_listener_may_do_anything_and_ends_with_its_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
