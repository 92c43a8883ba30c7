/* A small file may declare more than the limits allow. It is refused before any of that is decoded. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "support/picture.h"

/* Less than one image or two layers here take. A reader that wants more fails for that, and not for the limit. */
enum { BUDGET = 8 << 20 };
/* One more of each than the limits allow. */
enum { LAYER_SIDE = 1024, LAYERS = 129, IMAGE_SIDE = 2048, IMAGES = 65 };

static void *resize_within_budget(void *block, size_t old_size, size_t new_size, void *user) {
    size_t *used = user;
    if (*used - old_size + new_size > BUDGET) {
        return NULL;
    }
    *used += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static void note_error(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    note("%s", message);
}

/* It closes the file, which is "large". */
static void assert_refused(FILE *file, cop_file_type type, const char *cause) {
    size_t used = 0;
    fclose(file);
    cop_engine frugal = cop_engine_create(&(cop_engine_def){
        .display = COP_DISPLAY_NONE, .allocator = {resize_within_budget, &used}, .on_error = note_error});
    if (type == COP_FILE_MAP) {
        assert_true(COP_IS_NULL(cop_map_load(frugal, "large")));
    } else if (type == COP_FILE_SHEET) {
        assert_true(COP_IS_NULL(cop_sheet_load(frugal, "large")));
    } else {
        assert_true(COP_IS_NULL(cop_font_load(frugal, "large")));
    }
    cop_engine_destroy(frugal);
    const char *message = take_log();
    if (!strstr(message, cause)) {
        fail_msg("the error is \"%s\"", message);
    }
}

/* As base64 of zlib's data. */
static const char *full_layer(void) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static uint8_t tiles[LAYER_SIDE * LAYER_SIDE * 4];
    static uint8_t packed[1 << 13];
    static char text[2 * sizeof packed];
    for (size_t i = 0; i < sizeof tiles; i += 4) {
        tiles[i] = 1;
    }
    uLongf size = sizeof packed - 1;
    assert_int_equal(compress(packed, &size, tiles, sizeof tiles), Z_OK);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        text[bit / 6] = digits[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    }
    return text;
}

static FILE *write_layers(int width, int height, int count) {
    const char *data = full_layer();
    FILE *file = fopen("large", "w");
    fprintf(file, "<map width='%d' height='%d' tilewidth='8' tileheight='8'><group>", width, height);
    for (int i = 0; i < count; i++) {
        fprintf(file, "<layer><data encoding='base64' compression='zlib'>%s</data></layer>", data);
    }
    fputs("</group></map>", file);
    return file;
}

TEST(a_map_with_too_many_cells_is_refused_in_little_memory) {
    assert_refused(write_layers(LAYER_SIDE, LAYER_SIDE, LAYERS), COP_FILE_MAP, "limit of 134217728 cells");
    /* A layer that is one cell wide takes a block for every 16 cells. */
    assert_refused(write_layers(1, LAYER_SIDE * LAYER_SIDE, 17), COP_FILE_MAP, "limit of 1048576 blocks");
}

TEST(files_that_name_too_many_pixels_are_refused_in_little_memory) {
    static const struct {
        cop_file_type type;
        const char *start, *before, *between, *after, *end; /* An image's number comes twice, between these. */
    } cases[] = {
        {COP_FILE_MAP, "<map width='1' height='1' tilewidth='8' tileheight='8'>", "<imagelayer id='",
         "'><image source='large.png' trans='0000", "'/></imagelayer>", "</map>"},
        {COP_FILE_SHEET, "", "large.png\nsize: 1,1\nframe", "\nbounds: 0,0,1,1\nindex: ", "\n\n", ""},
        {COP_FILE_FONT, "common lineHeight=1\n",
         "page file=large.png id=", "\nchar id=65 x=0 y=0 width=1 height=1 xadvance=1 page=", "\n", ""},
    };
    static cop_color pixels[IMAGE_SIDE * IMAGE_SIDE];
    write_png("large.png", IMAGE_SIDE, IMAGE_SIDE, pixels);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FILE *file = fopen("large", "w");
        fputs(cases[i].start, file);
        for (int image = 0; image < IMAGES; image++) {
            fprintf(file, "%s%d%s%02d%s", cases[i].before, image, cases[i].between, image, cases[i].after);
        }
        fputs(cases[i].end, file);
        assert_refused(file, cases[i].type, "limit of 268435456 pixels");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_map_with_too_many_cells_is_refused_in_little_memory),
        CASE(files_that_name_too_many_pixels_are_refused_in_little_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
