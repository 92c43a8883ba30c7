/* PNG, through libpng. Samples are taken as they are stored: gamma and colour profiles are ignored. */
#include <png.h>
#include <string.h>

#include "formats/bitmap.h"

enum { MAX_DEFLATE_RATIO = 1032 };

typedef struct source {
    const uint8_t *bytes;
    size_t left;
} source;

typedef struct sink {
    const cop_core *core;
    cop_bytes *bytes;
} sink;

static void fail_reading(png_structp png, png_const_charp message) {
    cop_cause_set(png_get_error_ptr(png), "the PNG is damaged (%s)", message);
    png_longjmp(png, 1);
}

static void fail_writing(png_structp png, png_const_charp message) {
    cop_cause_set(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    source *from = png_get_io_ptr(png);
    if (size > from->left) {
        png_error(png, "the file ends early");
    }
    memcpy(to, from->bytes, size);
    from->bytes += size;
    from->left -= size;
}

static bool read_pixels(const cop_core *core, png_structp png, png_infop info, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    /* Our own limits give the better message. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Of the optional chunks only tRNS matters, and the others may hold any amount of compressed text. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    uint64_t bits_left = (uint64_t)((const source *)png_get_io_ptr(png))->left * 8;
    uint64_t pixel_bits = (uint64_t)png_get_bit_depth(png, info) * png_get_channels(png, info);
    if (!cop_bitmap_check_claim("PNG", width, height, bits_left * MAX_DEFLATE_RATIO / pixel_bits, cause) ||
        !cop_bitmap_begin(core, bitmap, width, height, size_only, cause)) {
        return false;
    }
    if (size_only) {
        return true;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < (size_t)bitmap->height; y++) {
            png_read_row(png, (png_bytep)&bitmap->pixels[y * (size_t)bitmap->width], NULL);
        }
    }
    return true;
}

bool cop_png_decode(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                    cop_cause *cause) {
    source from = {bytes, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, cause, fail_reading, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    volatile bool decoded = false;
    if (!info) {
        cop_cause_set(cause, "out of memory");
    } else if (!setjmp(png_jmpbuf(png))) {
        png_set_read_fn(png, &from, read_bytes);
        decoded = read_pixels(core, png, info, size_only, bitmap, cause);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

static void write_bytes(png_structp png, png_bytep from, size_t size) {
    sink *to = png_get_io_ptr(png);
    uint8_t *room = cop_bytes_extend(to->core, to->bytes, size);
    if (!room) {
        png_error(png, "out of memory");
    }
    memcpy(room, from, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_pixels(png_structp png, png_infop info, const cop_bitmap *bitmap) {
    png_set_IHDR(png, info, (png_uint_32)bitmap->width, (png_uint_32)bitmap->height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t y = 0; y < (size_t)bitmap->height; y++) {
        png_write_row(png, (png_const_bytep)&bitmap->pixels[y * (size_t)bitmap->width]);
    }
    png_write_end(png, NULL);
}

bool cop_png_encode(const cop_core *core, const cop_bitmap *bitmap, cop_bytes *bytes, cop_cause *cause) {
    sink to = {core, bytes};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, cause, fail_writing, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    volatile bool encoded = false;
    if (!info) {
        cop_cause_set(cause, "out of memory");
    } else if (!setjmp(png_jmpbuf(png))) {
        png_set_write_fn(png, &to, write_bytes, flush_nothing);
        write_pixels(png, info, bitmap);
        encoded = true;
    }
    png_destroy_write_struct(&png, &info);
    return encoded;
}
