/* The exact pixels of WebP and TIFF files, and what damage to an image gives. */
#include <stdio.h>
#include <unistd.h>
#include <zlib.h>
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
    return cop_bitmap_decode(&core, bytes, size, 0, &bitmap, &cause);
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

#ifdef COP_HAS_TIFF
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
#ifdef COP_HAS_TIFF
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
    assert_contains(cause.text, "built without TIFF");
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
    assert_contains(cause.text, "built without WEBP");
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

/* The picture "abc" over "def" in each orientation, upright. EXIF says for each which sides of the picture the first
 * row and the first column that are stored are: 6 is right and top, for one. */
static const char *const upright[] = {"abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"};
enum { LETTER_STEP = 40 };

static cop_color letter(int index) {
    uint8_t level = (uint8_t)(LETTER_STEP * (index + 1));
    return (cop_color){level, level, level, 255};
}

static void assert_upright(const cop_bytes *file, int orientation) {
    assert_true(decode(file->items, file->count));
    assert_int_equal(bitmap.width, orientation < 5 ? 3 : 2);
    assert_int_equal(bitmap.height, orientation < 5 ? 2 : 3);
    for (int i = 0; i < 6; i++) {
        assert_int_equal('a' + (bitmap.pixels[i].g - LETTER_STEP / 2) / LETTER_STEP, upright[orientation - 1][i]);
    }
    cop_bitmap size;
    assert_true(cop_bitmap_decode(&core, file->items, file->count, COP_DECODE_SIZE_ONLY, &size, &cause));
    assert_true(size.width == bitmap.width && size.height == bitmap.height && !size.pixels);
}

static void insert(cop_bytes *file, size_t at, const void *bytes, size_t size) {
    assert_non_null(cop_bytes_extend(&core, file, size));
    memmove(file->items + at + size, file->items + at, file->count - size - at);
    memcpy(file->items + at, bytes, size);
}

/* Two entries, of which the second is the orientation. The byte order changes with it. */
enum { EXIF_SIZE = 38 };
static const uint8_t *exif_block(int orientation) {
    static uint8_t blocks[2][EXIF_SIZE] = {
        {'I', 'I', 42, 0, 8, 0, 0, 0, 2, 0, 0, 1, 3, 0, 1, 0, 0, 0, 3, 0, 0, 0, 0x12, 1, 3, 0, 1, 0, 0, 0},
        {'M', 'M', 0, 42, 0, 0, 0, 8, 0, 2, 1, 0, 0, 3, 0, 0, 0, 1, 0, 3, 0, 0, 1, 0x12, 0, 3, 0, 0, 0, 1},
    };
    blocks[orientation % 2][30 + orientation % 2] = (uint8_t)orientation;
    return blocks[orientation % 2];
}

static void make_oriented_jpeg(cop_bytes *file, cop_color *letters, int orientation) {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    uint8_t marker[6 + EXIF_SIZE] = "Exif";
    memcpy(marker + 6, exif_block(orientation), EXIF_SIZE);
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = 3;
    jpeg.image_height = 2;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const JOCTET *)"http://ns.adobe.com/xap/1.0/", 29);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, marker, sizeof marker);
    jpeg_write_scanlines(&jpeg, (JSAMPROW[]){(JSAMPROW)letters, (JSAMPROW)(letters + 3)}, 2);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    insert(file, 0, bytes, size);
    free(bytes);
}

/* Writers put the chunk before the pixels or after them. */
static void make_oriented_png(cop_bytes *file, cop_color *letters, int orientation) {
    enum { AFTER_HEADER = 33, END_SIZE = 12 };
    uint8_t chunk[12 + EXIF_SIZE] = {0, 0, 0, EXIF_SIZE, 'e', 'X', 'I', 'f'};
    memcpy(chunk + 8, exif_block(orientation), EXIF_SIZE);
    uLong sum = crc32(0, chunk + 4, 4 + EXIF_SIZE);
    for (int i = 0; i < 4; i++) {
        chunk[8 + EXIF_SIZE + i] = (uint8_t)(sum >> (24 - 8 * i));
    }
    assert_true(cop_png_encode(&core, &(cop_bitmap){3, 2, letters}, file, &cause));
    insert(file, orientation % 3 ? AFTER_HEADER : file->count - END_SIZE, chunk, sizeof chunk);
}

#ifdef COP_HAS_WEBP
static void make_oriented_webp(cop_bytes *file, cop_color *letters, int orientation) {
    uint8_t *bytes = NULL;
    size_t size = WebPEncodeLosslessRGBA((const uint8_t *)letters, 3, 2, 12, &bytes);
    insert(file, 0, bytes, size);
    WebPFree(bytes);
    insert(file, 12, (uint8_t[]){'V', 'P', '8', 'X', 10, 0, 0, 0, 8, 0, 0, 0, 2, 0, 0, 1, 0, 0}, 18);
    insert(file, file->count, (uint8_t[]){'E', 'X', 'I', 'F', EXIF_SIZE, 0, 0, 0}, 8);
    insert(file, file->count, exif_block(orientation), EXIF_SIZE);
    file->items[4] = (uint8_t)(file->count - 8);
}
#endif

#ifdef COP_HAS_TIFF
static void make_oriented_tiff(cop_bytes *file, cop_color *letters, int orientation) {
    TIFF *tiff = TIFFOpen("picture.tif", "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 3);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 2);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 4);
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &(uint16_t){EXTRASAMPLE_UNASSALPHA});
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, orientation);
    TIFFWriteEncodedStrip(tiff, 0, letters, 6 * sizeof *letters);
    TIFFClose(tiff);
    uint8_t bytes[1024];
    FILE *written = fopen("picture.tif", "rb");
    assert_non_null(written);
    insert(file, 0, bytes, fread(bytes, 1, sizeof bytes, written));
    fclose(written);
}
#endif

TEST(an_image_is_turned_upright_from_each_orientation_in_each_format) {
    static void (*const makers[])(cop_bytes *, cop_color *, int) = {
        make_oriented_jpeg,
        make_oriented_png,
#ifdef COP_HAS_WEBP
        make_oriented_webp,
#endif
#ifdef COP_HAS_TIFF
        make_oriented_tiff,
#endif
    };
    for (size_t i = 0; i < COP_COUNT_OF(makers); i++) {
        for (int orientation = 1; orientation <= 8; orientation++) {
            cop_color letters[] = {letter(0), letter(1), letter(2), letter(3), letter(4), letter(5)};
            cop_bytes file = {0};
            makers[i](&file, letters, orientation);
            assert_upright(&file, orientation);
            cop_array_free(&core, &file);
        }
    }
}

TEST(a_damaged_exif_block_refuses_no_image) {
    cop_color letters[] = {letter(0), letter(1), letter(2), letter(3), letter(4), letter(5)};
    cop_bytes file = {0};
    make_oriented_jpeg(&file, letters, 6);
    size_t start = 0;
    while (memcmp(file.items + start, "Exif", 4) != 0) {
        start++;
    }
    for (size_t at = start; at < start + 6 + EXIF_SIZE; at++) {
        file.items[at] ^= 0xFF;
        assert_true(decode(file.items, file.count));
        assert_int_equal(bitmap.width * bitmap.height, 6);
        file.items[at] ^= 0xFF;
    }
    cop_array_free(&core, &file);
}

TEST(a_format_that_is_not_read_is_named) {
    assert_false(decode("8BPS\0\1", 6));
    assert_contains(cause.text, "it is a Photoshop document");
    assert_false(decode("\x89PNG\r\n\x1A\n\0\0\0\4CgBI", 16));
    assert_contains(cause.text, "Xcode");
    static const char gpu_formats[][2][16] = {
        {"PVR\3", "PVR"}, {"CCZ!", "PVR"},   {"\xABKTX 11\xBB", "KTX"},    {"\xABKTX 20\xBB", "KTX"},
        {"DDS |", "DDS"}, {"PKM 10", "PKM"}, {"\x13\xAB\xA1\x5C", "ASTC"}, {"sB\x13", "Basis"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(gpu_formats); i++) {
        assert_false(decode(gpu_formats[i][0], sizeof gpu_formats[i][0]));
        assert_contains(cause.text, gpu_formats[i][1]);
        assert_contains(cause.text, "texture format");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(tiff_gives_straight_alpha_however_it_was_stored),
        CASE(webp_gives_its_pixels),
        CASE(a_jpeg_whose_last_scan_repeats_past_the_limit_is_refused),
        CASE(an_image_is_turned_upright_from_each_orientation_in_each_format),
        CASE(a_damaged_exif_block_refuses_no_image),
        CASE(a_format_that_is_not_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
