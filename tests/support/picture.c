/* Reads and checks frames. */
#include "support/picture.h"

#include <png.h>
#include <stdlib.h>

static cop_color picture[1920 * 1080];
static int picture_width, picture_height;

void restart_drawing(cop_engine_def def) {
    def.display = COP_DISPLAY_OFFSCREEN;
    def.design_size = def.design_size.x > 0 ? def.design_size : V(64, 64);
    restart(def);
}

void snap(void) {
    step(0);
    assert_true(cop_engine_read_pixels(engine, picture, COUNT_OF(picture)));
    picture_width = (int)cop_window_pixel_size(engine).x;
    picture_height = (int)cop_window_pixel_size(engine).y;
}

cop_color pixel(int x, int y) {
    assert_in_range(x, 0, picture_width - 1);
    assert_in_range(y, 0, picture_height - 1);
    return picture[y * picture_width + x];
}

uint64_t picture_hash(void) {
    uint64_t hash = 0;
    for (int i = 0; i < picture_width * picture_height; i++) {
        hash = hash * 1099511628211U + (uint64_t)(picture[i].r << 16 | picture[i].g << 8 | picture[i].b);
    }
    return hash;
}

void check_pixel(int x, int y, cop_color expected, const char *file, int line) {
    cop_color actual = pixel(x, y);
    if (abs(actual.r - expected.r) > 2 || abs(actual.g - expected.g) > 2 || abs(actual.b - expected.b) > 2) {
        print_error("the pixel at (%d, %d) is %d %d %d, and not %d %d %d\n", x, y, actual.r, actual.g, actual.b,
                    expected.r, expected.g, expected.b);
        _fail(file, line);
    }
}

cop_texture solid_texture(int32_t width, int32_t height, cop_color color) {
    cop_color *pixels = test_malloc((size_t)width * (size_t)height * sizeof *pixels);
    for (int32_t i = 0; i < width * height; i++) {
        pixels[i] = color;
    }
    cop_texture texture =
        cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = width, .height = height});
    test_free(pixels);
    return texture;
}

void write_png(const char *path, int32_t width, int32_t height, const cop_color *pixels) {
    png_image image = {.version = PNG_IMAGE_VERSION, .width = (png_uint_32)width, .height = (png_uint_32)height};
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_write_to_file(&image, path, 0, pixels, 0, NULL));
}
