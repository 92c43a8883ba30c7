/* The exact pixels of WebP and TIFF files, and what damage to an image gives. */
#include <stdio.h>
#include <unistd.h>
/* jpeglib.h needs stdio.h. */
#include <jpeglib.h>
#ifdef COP_HAS_TIFF
#include <tiffio.h>
#endif
#ifdef COP_HAS_WEBP
#include <webp/encode.h>
#endif

#include "formats/bitmap.h"
#include "inside.h"

__attribute__((unused)) static const cop_color picture[] = {
    {200, 100, 40, 255}, {255, 0, 102, 5}, {0, 255, 51, 85}, {1, 2, 3, 255}};
static cop_bitmap bitmap;
static cop_cause cause;

static int tear_down(void **state) {
    (void)state;
    cop_bitmap_free(&core, &bitmap);
    return memory.bytes == 0 ? 0 : -1;
}

static bool decode(const void *bytes, size_t size) {
    cop_bitmap_free(&core, &bitmap);
    return cop_bitmap_decode(&core, bytes, size, &bitmap, &cause);
}

#if defined(COP_HAS_TIFF) || defined(COP_HAS_WEBP)
static void assert_gives_picture(const uint8_t *bytes, size_t size) {
    assert_true(decode(bytes, size));
    assert_int_equal(bitmap.width, 2);
    assert_int_equal(bitmap.height, 2);
    assert_memory_equal(bitmap.pixels, picture, sizeof picture);
}

static void assert_damage_prints_nothing(uint8_t *bytes, size_t size) {
    FILE *printed = tmpfile();
    int kept = dup(STDERR_FILENO);
    int refusals = 0;
    dup2(fileno(printed), STDERR_FILENO);
    for (size_t at = 0; at < size; at++) {
        refusals += !decode(bytes, at);
        bytes[at] ^= 0x11;
        refusals += !decode(bytes, size);
        bytes[at] ^= 0x11;
    }
    dup2(kept, STDERR_FILENO);
    close(kept);
    assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
    fclose(printed);
    assert_true(refusals > (int)size / 2);
}
#endif

#if defined(COP_HAS_TIFF) && TIFFLIB_VERSION >= 20221213
static size_t make_tiff(uint8_t bytes[1024], const char *mode, uint16_t alpha, uint16_t compression) {
    cop_color samples[4];
    for (size_t i = 0; i < 4; i++) {
        cop_color straight = picture[i];
        unsigned by = alpha == EXTRASAMPLE_ASSOCALPHA ? straight.a : 255;
        samples[i] = (cop_color){(uint8_t)(straight.r * by / 255), (uint8_t)(straight.g * by / 255),
                                 (uint8_t)(straight.b * by / 255), straight.a};
    }
    TIFF *tiff = TIFFOpen("picture.tif", mode);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 2);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 2);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 4);
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression);
    TIFFWriteEncodedStrip(tiff, 0, samples, sizeof samples);
    TIFFClose(tiff);
    FILE *file = fopen("picture.tif", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, 1024, file);
    fclose(file);
    return size;
}
#endif

TEST(tiff_gives_straight_alpha_however_it_was_stored) {
#if defined(COP_HAS_TIFF) && TIFFLIB_VERSION >= 20221213
    uint8_t bytes[1024];
    assert_gives_picture(bytes, make_tiff(bytes, "wl", EXTRASAMPLE_UNASSALPHA, COMPRESSION_NONE));
    assert_gives_picture(bytes, make_tiff(bytes, "w8", EXTRASAMPLE_UNSPECIFIED, COMPRESSION_PACKBITS));
    size_t size = make_tiff(bytes, "wb", EXTRASAMPLE_ASSOCALPHA, COMPRESSION_LZW);
    assert_gives_picture(bytes, size);
    assert_damage_prints_nothing(bytes, size);
    assert_false(decode(bytes, 12));
    assert_contains(cause.text, "the TIFF is damaged");
#else
    assert_false(decode("II*\0", 4));
    assert_contains(cause.text, "install libtiff");
#endif
}

TEST(webp_gives_its_pixels) {
#ifdef COP_HAS_WEBP
    uint8_t *bytes = NULL;
    size_t size = WebPEncodeLosslessRGBA((const uint8_t *)picture, 2, 2, 8, &bytes);
    assert_gives_picture(bytes, size);
    assert_damage_prints_nothing(bytes, size);
    assert_false(decode(bytes, size - 8));
    assert_contains(cause.text, "the WebP is damaged");
    WebPFree(bytes);
    size = WebPEncodeRGBA((const uint8_t *)picture, 1, 1, 4, 100, &bytes);
    assert_true(decode(bytes, size));
    assert_in_range(bitmap.pixels[0].r, 196, 204);
    assert_in_range(bitmap.pixels[0].b, 36, 44);
    WebPFree(bytes);
#else
    assert_false(decode("RIFF1234WEBP", 12));
    assert_contains(cause.text, "install libwebp");
#endif
}

TEST(a_jpeg_whose_last_scan_repeats_past_the_limit_is_refused) {
    static uint8_t repeated[1 << 15];
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = jpeg.image_height = 1;
    jpeg.input_components = 1;
    jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&jpeg);
    jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_scanlines(&jpeg, (JSAMPROW[]){(JSAMPLE[]){100}}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);

    size_t end = size - 2;
    size_t scan = end;
    while (memcmp(bytes + scan, "\xFF\xDA", 2) != 0) {
        scan--;
    }
    memcpy(repeated, bytes, end);
    for (size_t i = 0; i < 500; i++) {
        memcpy(repeated + end + i * (end - scan), bytes + scan, end - scan);
    }
    free(bytes);
    assert_true(decode(repeated, end + 400 * (end - scan)));
    assert_false(decode(repeated, end + 500 * (end - scan)));
    assert_contains(cause.text, "limit of 500 scans");
}

TEST(a_format_that_is_not_read_is_named) {
    assert_false(decode("GIF89a", 6));
    assert_contains(cause.text, "it is a GIF");
    assert_false(decode("\x89PNG\r\n\x1A\n\0\0\0\4CgBI", 16));
    assert_contains(cause.text, "Xcode");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(tiff_gives_straight_alpha_however_it_was_stored),
        CASE(webp_gives_its_pixels),
        CASE(a_jpeg_whose_last_scan_repeats_past_the_limit_is_refused),
        CASE(a_format_that_is_not_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
