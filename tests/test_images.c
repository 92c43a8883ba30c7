/* Loading images, their cache and their lifetime. */
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
/* jpeglib.h needs stdio.h. */
#include <jpeglib.h>

#include "support/picture.h"

#define MAGENTA RGB(255, 0, 255)
#define ORANGE RGB(200, 100, 40)

static cop_node show(const char *path) {
    return cop_sprite_create(scene, &(cop_sprite_def){.image = path, .anchor = COP_ANCHOR_TOP_LEFT});
}

static void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

static void write_noise_png(const char *path) {
    static cop_color pixels[32 * 32];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = RGB((uint8_t)dice(0, 255), 0, 0);
    }
    write_png(path, 32, 32, pixels);
}

/* 16 by 16 of one sample. */
static void write_flat_png(const char *path, int type, int depth, int interlace, const char *sample, size_t size) {
    png_byte row[16 * 8];
    png_bytep rows[16];
    for (size_t i = 0; i < 16; i++) {
        memcpy(&row[i * size], sample, size);
        rows[i] = row;
    }
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 16, 16, depth, type, interlace, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {200, 100, 40}}, 2);
        png_set_tRNS(png, info, (png_byte[]){255, 128}, 2, NULL);
    }
    png_set_gAMA(png, info, 1.0);
    png_set_rows(png, info, rows);
    png_write_png(png, info, 0, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void write_flat_jpeg(const char *path, J_COLOR_SPACE space, const char *sample, size_t size, bool progressive) {
    JSAMPLE row[256 * 4];
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    FILE *file = fopen(path, "wb");
    for (size_t i = 0; i < 256; i++) {
        memcpy(&row[i * size], sample, size);
    }
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = 256;
    jpeg.input_components = (int)size;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    while (jpeg.next_scanline < jpeg.image_height) {
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
}

static void assert_shows(const char *path, cop_color expected) {
    cop_node sprite = show(path);
    snap();
    assert_pixel(5, 7, expected);
    cop_node_destroy(sprite);
    cop_cache_purge(engine);
    step(0);
}

static void cut_short(const char *path, long by) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(truncate(path, status.st_size - by), 0);
}

TEST(png_loads_in_each_form) {
    restart_drawing((cop_engine_def){0});
    write_flat_png("a.png", PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7, "\xC8\x64\x28", 3);
    assert_shows("a.png", ORANGE);
    write_flat_png("a.png", PNG_COLOR_TYPE_RGBA, 16, 0, "\xC8\xC8\x64\x64\x28\x28\x80\x80", 8);
    assert_shows("a.png", RGB(100, 50, 20));
    write_flat_png("a.png", PNG_COLOR_TYPE_PALETTE, 1, 0, "\xFF", 1);
    assert_shows("a.png", RGB(100, 50, 20));
    write_flat_png("a.png", PNG_COLOR_TYPE_GRAY, 2, 0, "\x55", 1);
    assert_shows("a.png", RGB(85, 85, 85));
    write_flat_png("a.png", PNG_COLOR_TYPE_GRAY_ALPHA, 8, 0, "\xC8\x40", 2);
    assert_shows("a.png", RGB(50, 50, 50));
}

TEST(jpeg_loads_in_each_form_whatever_it_is_called) {
    restart_drawing((cop_engine_def){0});
    write_flat_jpeg("jpeg.png", JCS_RGB, "\xC8\x64\x28", 3, false);
    assert_shows("jpeg.png", ORANGE);
    write_flat_jpeg("a.jpg", JCS_GRAYSCALE, "\x64", 1, true);
    assert_shows("a.jpg", RGB(100, 100, 100));
    write_flat_jpeg("a.jpg", JCS_CMYK, "\xC8\x64\x28\xFF", 4, false);
    cut_short("a.jpg", 2); /* Only the end marker. */
    assert_shows("a.jpg", ORANGE);
}

TEST(a_missing_or_damaged_image_gives_its_path_its_cause_and_a_placeholder) {
    static const char *const cases[][2] = {
        {"missing.png", "\"missing.png\": No such file"},
        {"empty.png", "\"empty.png\": the file is empty"},
        {"text.png", "\"text.png\": it is not a PNG or JPEG"},
        {"short.png", "\"short.png\": the PNG is damaged (the file ends early)"},
        {"short.jpg", "\"short.jpg\": the JPEG is damaged"},
        {".", "\".\": it is a folder"},
    };
    restart_drawing((cop_engine_def){0});
    write_bytes("empty.png", "", 0);
    write_bytes("text.png", "<html>", 6);
    write_noise_png("short.png");
    cut_short("short.png", 500);
    write_flat_jpeg("short.jpg", JCS_RGB, "\xC8\x64\x28", 3, false);
    cut_short("short.jpg", 300);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_shows(cases[i][0], MAGENTA);
        assert_error(cases[i][1]);
        assert_true(COP_IS_NULL(cop_texture_load(engine, cases[i][0])));
        assert_error(cases[i][1]);
    }
    assert_non_null(strstr(cop_engine_last_error(engine), "cop_texture_load"));
}

TEST(an_image_past_the_limit_is_refused) {
    static cop_color row[COP_MAX_IMAGE_SIZE + 1];
    write_png("wide.png", COP_MAX_IMAGE_SIZE + 1, 1, row);
    cop_texture_load(engine, "wide.png");
    assert_error("it is 16385 by 1 pixels");
    cop_texture_create(engine, &(cop_texture_def){.pixels = row, .width = 16384, .height = 16384});
    assert_error("67108864 in all");
}

TEST(paths_start_from_the_assets_folder_in_any_language) {
    mkdir("Zoë 游戏", 0777);
    write_png("Zoë 游戏/%s.png", 1, 2, (cop_color[]){RED, RED});
    restart((cop_engine_def){.assets = "Zoë 游戏"});
    assert_vec2(cop_node_size(show("%s.png")), 1, 2);
    show("other.png");
    assert_error("\"Zoë 游戏/other.png\"");
}

TEST(a_file_is_read_once_until_the_cache_is_purged) {
    write_noise_png("cached.png");
    uint32_t own = cop_engine_stats(engine).images;
    cop_node_destroy(show("cached.png"));
    frames(2);
    remove("cached.png");
    cop_node sprite = show("cached.png");
    cop_cache_purge(engine);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).images, own + 1);
    cop_node_destroy(sprite);
    cop_cache_purge(engine);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).images, own);
}

TEST(releasing_a_handle_does_not_take_the_texture_from_a_sprite) {
    restart_drawing((cop_engine_def){0});
    uint32_t own = cop_engine_stats(engine).images;
    cop_texture texture = solid_texture(16, 16, GREEN);
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
    cop_texture_release(texture);
    cop_texture_release(texture);
    step(0);
    cop_texture_release(solid_texture(16, 16, RED));
    snap();
    assert_pixel(2, 2, GREEN);
    cop_texture_size(texture);
    assert_error("the texture has been released");
    cop_node_destroy(sprite);
    step(0);
    assert_int_equal(cop_engine_stats(engine).images, own);
}

TEST(the_atlas_grows_and_reuses_room_without_mixing_images_up) {
    enum { SLOTS = 64 };
    cop_node sprites[SLOTS] = {{0}};
    cop_color colors[SLOTS];
    restart_drawing((cop_engine_def){0});
    seed_dice(5);
    for (int round = 0; round < 8; round++) {
        for (int i = 0; i < SLOTS; i++) {
            int row = i / 8;
            if (round == 0 || dice(0, 1)) {
                cop_node_destroy(sprites[i]);
                colors[i] = RGB((uint8_t)(i * 4), (uint8_t)(round * 30), 9);
                int32_t width = dice(1, 560);
                cop_texture texture = solid_texture(width, dice(1, 512), colors[i]);
                cop_sprite_def def = {
                    .texture = texture, .size = {8, 8}, .position = {(float)(i % 8 * 8 + 4), (float)(row * 8 + 4)}};
                sprites[i] = cop_sprite_create(scene, &def);
                cop_texture_release(texture);
            }
        }
        snap();
        for (int at = 0; at < 64 * 64; at++) {
            assert_pixel(at % 64, at / 64, colors[at / 64 / 8 * 8 + at % 64 / 8]);
        }
    }
}

TEST(mipmaps_average_a_pattern_that_is_drawn_small) {
    static cop_color stripes[64 * 64];
    for (size_t i = 0; i < COUNT_OF(stripes); i++) {
        stripes[i] = i % 4 == 0 ? WHITE : BLACK;
    }
    restart_drawing((cop_engine_def){0});
    cop_texture texture =
        cop_texture_create(engine, &(cop_texture_def){.pixels = stripes, .width = 64, .height = 64, .mipmaps = true});
    cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .size = {8, 8}, .anchor = COP_ANCHOR_TOP_LEFT});
    snap();
    assert_pixel(4, 4, RGB(64, 64, 64));
}

TEST(a_screenshot_holds_the_frame) {
    restart_drawing((cop_engine_def){.background = ORANGE});
    assert_true(cop_engine_save_screenshot(engine, "shot.png"));
    cop_director_set_background(engine, BLACK);
    assert_shows("shot.png", ORANGE);
    assert_false(cop_engine_save_screenshot(engine, "nowhere/shot.png"));
    assert_error("cannot write \"nowhere/shot.png\": No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(png_loads_in_each_form),
        CASE(jpeg_loads_in_each_form_whatever_it_is_called),
        CASE(a_missing_or_damaged_image_gives_its_path_its_cause_and_a_placeholder),
        CASE(an_image_past_the_limit_is_refused),
        CASE(paths_start_from_the_assets_folder_in_any_language),
        CASE(a_file_is_read_once_until_the_cache_is_purged),
        CASE(releasing_a_handle_does_not_take_the_texture_from_a_sprite),
        CASE(the_atlas_grows_and_reuses_room_without_mixing_images_up),
        CASE(mipmaps_average_a_pattern_that_is_drawn_small),
        CASE(a_screenshot_holds_the_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
