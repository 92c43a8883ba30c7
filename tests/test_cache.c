/* The cache's budget: what is freed by itself, when, and what must stay. */
#include <stdio.h>

#include "support/disk.h"

/* An image of 64 by 64 counts for its pixels and 1 kB more. */
enum { SIDE = 64, IMAGE_SIZE = SIDE * SIDE * 4 + 1024, MINUTE = 3600 };

static const char *path_of(int number) {
    static char path[32];
    snprintf(path, sizeof path, "art/%d.png", number);
    return path;
}

static void put_images(int count) {
    for (int i = 0; i < count; i++) {
        put_image(path_of(i), SIDE, SIDE, RED);
    }
}

static cop_node show(const char *path) {
    return cop_sprite_create(scene, &(cop_sprite_def){.image = path});
}

/* Shows the image for one frame. */
static void use(int number) {
    cop_node sprite = show(path_of(number));
    frames(1);
    cop_node_destroy(sprite);
    frames(1);
}

/* The numbers of the images that are cached, found by changing every file. It spoils the cache. */
static const char *cached(int count) {
    for (int i = 0; i < count; i++) {
        put_image(path_of(i), 1, 1, RED);
        if (cop_node_size(show(path_of(i))).x == SIDE) {
            note("%d", i);
        }
    }
    return take_log();
}

static void load_in_background(int first, int count) {
    char texts[8][32];
    const char *paths[8];
    for (int i = 0; i < count; i++) {
        snprintf(texts[i], sizeof texts[i], "%s", path_of(first + i));
        paths[i] = texts[i];
    }
    cop_load_start(scene, &(cop_load_def){.paths = paths, .path_count = (size_t)count});
    frames(3);
}

static void start_with_room_for(size_t images) {
    restart((cop_engine_def){.cache_budget = images ? images * IMAGE_SIZE : 1});
}

TEST(past_the_budget_what_was_used_longest_ago_goes_first) {
    put_images(6);
    start_with_room_for(3);
    show(path_of(5));
    static const int order[] = {0, 1, 2, 0, 3, 4};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        use(order[i]);
    }
    assert_string_equal(cached(6), "0 3 4 5");
}

TEST(the_budget_is_exact_and_the_same_with_any_display) {
    for (int turn = 0; turn < 4; turn++) {
        cop_engine_def def = {.cache_budget = 2 * (size_t)IMAGE_SIZE - (size_t)(turn % 2)};
        put_images(2);
        (turn < 2 ? restart : restart_drawing)(def);
        use(0);
        use(1);
        assert_string_equal(cached(2), turn % 2 ? "1" : "0 1");
    }
}

TEST(by_default_64_mb_may_stay) {
    enum { BIG = 1024, FILES = 17 };
    restart((cop_engine_def){0});
    uint32_t before = cop_engine_stats(engine).images;
    put_image("big.png", BIG, BIG, RED);
    cop_file_data png = cop_file_load(engine, "big.png");
    for (int i = 0; i < FILES; i++) {
        put_file(path_of(i), png.bytes, png.size);
        use(i);
    }
    /* Sixteen would be 64 MB and 16 kB. */
    assert_int_equal(cop_engine_stats(engine).images - before, 15);
}

static void draw_by_path(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    for (int i = 0; i < 8; i++) {
        cop_draw_sprite(canvas, &(cop_sprite_def){.image = path_of(i)});
    }
}

TEST(what_is_drawn_by_path_in_every_frame_stays_and_costs_no_allocation) {
    put_images(8);
    start_with_room_for(0);
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_by_path});
    frames(5);
    long requests = memory.requests;
    frames(20);
    assert_int_equal(memory.requests, requests);
    assert_string_equal(cached(8), "0 1 2 3 4 5 6 7");
}

TEST(what_the_game_returns_to_is_not_read_again_and_again_though_it_is_over_the_budget) {
    put_wave("step.wav", 800);
    put_images(20);
    start_with_room_for(0);
    for (int i = 0; i < 20; i++) {
        assert_false(COP_IS_NULL(cop_sound_play(engine, "step.wav")));
        use(i);
        frames(100);
        if (i == 1) {
            remove("step.wav");
        }
    }
    frames(MINUTE);
    cop_sound_play(engine, "step.wav");
    assert_error("No such file");
}

TEST(a_round_of_levels_that_comes_again_keeps_to_the_budget) {
    put_images(30);
    start_with_room_for(6);
    uint32_t before = cop_engine_stats(engine).images;
    for (int i = 0; i < 90; i++) {
        use(i % 30);
        assert_in_range(cop_engine_stats(engine).images - before, 1, 7);
    }
}

TEST(music_that_is_playing_stays) {
    put_wave("theme.wav", 8000);
    start_with_room_for(0);
    cop_voice music = cop_music_play(engine, "theme.wav", 0);
    frames(10);
    assert_int_equal(cop_music_play(engine, "theme.wav", 0).id, music.id);
}

TEST(a_decoded_sound_counts_for_its_samples) {
    put_wave("long.wav", 8000);
    restart((cop_engine_def){.cache_budget = 8000 * sizeof(float)});
    cop_sound_play(engine, "long.wav");
    frames(70);
    remove("long.wav");
    cop_sound_play(engine, "long.wav");
    assert_error("No such file");
}

TEST(a_background_load_waits_for_the_game_however_large_it_is) {
    put_images(12);
    start_with_room_for(1);
    load_in_background(0, 4);
    load_in_background(4, 1);
    use(4);
    use(10);
    use(11);
    load_in_background(5, 4);
    frames(2 * MINUTE);
    assert_string_equal(cached(10), "0 1 2 3 5 6 7 8");
}

TEST(what_a_level_loaded_and_never_used_goes_once_the_game_has_moved_on) {
    put_images(120);
    start_with_room_for(2);
    uint32_t before = cop_engine_stats(engine).images;
    for (int level = 0; level < 40; level++) {
        load_in_background(3 * level, 3);
        use(3 * level);
        /* The budget, and what is left of three levels. */
        assert_in_range(cop_engine_stats(engine).images - before, 3, 2 + 3 * 2);
    }
    cop_cache_purge(engine);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).images, before);
}

static void put_sheet(const char *path, const char *image) {
    char text[256];
    snprintf(text, sizeof text,
             "<TextureAtlas imagePath='%s'><SubTexture name='a0' x='0' y='0' width='4' height='4'/>"
             "<SubTexture name='a1' x='4' y='0' width='5' height='4'/></TextureAtlas>",
             image);
    put_text(path, text);
}

TEST(a_sheet_s_pixels_go_but_not_the_animations_that_the_game_added) {
    put_images(1);
    put_sheet("hero.xml", path_of(0));
    start_with_room_for(0);
    uint32_t before = cop_engine_stats(engine).images;
    cop_sheet sheet = cop_sheet_load(engine, "hero.xml");
    cop_sheet_add_animation(sheet, &(cop_animation_def){"mine", .first = 1, .frame_count = 1});
    cop_sheet_release(sheet);
    for (int turn = 0; turn < 3; turn++) {
        frames(MINUTE + 2);
        assert_int_equal(cop_engine_stats(engine).images, before);
        cop_node hero = cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "hero.xml", .animation = "mine"});
        assert_vec2(cop_node_size(hero), 5, 4);
        cop_node_destroy(hero);
    }
    frames(MINUTE + 2);
}

/* Each level has one file of each kind, and pictures of a height that the level before did not have. */
static void play_level(int level) {
    char image[32];
    char path[32];
    char text[512];
    snprintf(image, sizeof image, "%d.png", level);
    put_image(image, 500, 8 + level * 37 % 200, RGB((uint8_t)level, (uint8_t)(level >> 8), 9));
    show(image);
    snprintf(path, sizeof path, "%d.xml", level);
    put_sheet(path, image);
    cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = path});
    snprintf(path, sizeof path, "%d.tmx", level);
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' "
             "name='t' tilewidth='4' tileheight='4'><image source='%s'/></tileset>"
             "<layer name='a' width='1' height='1'><data encoding='csv'>2</data></layer></map>",
             image);
    put_text(path, text);
    cop_tilemap_create(scene, &(cop_tilemap_def){.file = path});
    snprintf(path, sizeof path, "%d.pex", level);
    put_text(path,
             "<particleEmitterConfig><maxParticles value='7'/><particleLifeSpan value='1'/></particleEmitterConfig>");
    cop_emitter_create(scene, &(cop_emitter_def){.file = path});
    snprintf(path, sizeof path, "%d.fnt", level);
    snprintf(text, sizeof text,
             "info face=a size=8\ncommon lineHeight=9 base=7 scaleW=500 scaleH=8 pages=1\npage id=0 file=%s\n"
             "char id=65 x=0 y=0 width=4 height=4 xadvance=5\n",
             image);
    put_text(path, text);
    cop_label_create(scene, &(cop_label_def){"A", .font_file = path});
    snprintf(path, sizeof path, "%d.wav", level);
    put_wave(path, 4000);
    cop_voice voice = cop_sound_play(engine, path);
    frames(1);
    cop_voice_stop(voice);
    cop_node_destroy_children(scene);
    frames(1);
}

TEST(hundreds_of_levels_with_no_purge_take_no_more_memory_than_the_first_few) {
    enum { LEVELS = 300, BUDGET = 4 << 20, PAGE_BYTES = 2048 * 2048 * 4 };
    restart_drawing((cop_engine_def){.cache_budget = BUDGET, .design_size = {8, 8}});
    long start = memory.bytes;
    for (int level = 0; level < LEVELS; level++) {
        play_level(level);
        /* The images come to 120 MB in all. Those within the budget fit on one page of the atlas. */
        assert_in_range(memory.bytes - start, 0, PAGE_BYTES + BUDGET);
    }
}

TEST(the_atlas_gives_the_room_of_low_images_to_high_ones) {
    restart_drawing((cop_engine_def){0});
    long most = 0;
    for (int height = 30; height <= 510; height += 120) {
        /* Enough to fill most of a page. */
        for (int i = 0; i < 4 * (1600 / height); i++) {
            cop_texture texture = solid_texture(510, height, RED);
            cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
            cop_texture_release(texture);
        }
        frames(1);
        assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
        cop_node_destroy_children(scene);
        frames(3);
        most = most ? most : memory.bytes + (1 << 20);
        assert_in_range(memory.bytes, 0, most);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(past_the_budget_what_was_used_longest_ago_goes_first),
        CASE(the_budget_is_exact_and_the_same_with_any_display),
        CASE(by_default_64_mb_may_stay),
        CASE(what_is_drawn_by_path_in_every_frame_stays_and_costs_no_allocation),
        CASE(what_the_game_returns_to_is_not_read_again_and_again_though_it_is_over_the_budget),
        CASE(a_round_of_levels_that_comes_again_keeps_to_the_budget),
        CASE(music_that_is_playing_stays),
        CASE(a_decoded_sound_counts_for_its_samples),
        CASE(a_background_load_waits_for_the_game_however_large_it_is),
        CASE(what_a_level_loaded_and_never_used_goes_once_the_game_has_moved_on),
        CASE(a_sheet_s_pixels_go_but_not_the_animations_that_the_game_added),
        CASE(hundreds_of_levels_with_no_purge_take_no_more_memory_than_the_first_few),
        CASE(the_atlas_gives_the_room_of_low_images_to_high_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
