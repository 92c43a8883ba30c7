/* Finds the orientation that a camera notes in an image's EXIF block, and turns pixels upright by it. A block that is
 * damaged says nothing. */
#include <string.h>

#include "formats/bitmap.h"

typedef struct span {
    const uint8_t *bytes;
    size_t size;
} span;

static bool has_text(span data, size_t at, const char *text, size_t length) {
    return at <= data.size && length <= data.size - at && memcmp(data.bytes + at, text, length) == 0;
}

/* 0 if it lies beyond the end. */
static size_t number_at(span data, size_t at, size_t size, bool big_endian) {
    size_t number = 0;
    for (size_t i = 0; at <= data.size && size <= data.size - at && i < size; i++) {
        number = number << 8 | data.bytes[at + (big_endian ? i : size - 1 - i)];
    }
    return number;
}

static span part_of(span data, size_t at, size_t size) {
    at = COP_MIN(at, data.size);
    return (span){data.bytes + at, COP_MIN(size, data.size - at)};
}

/* A segment is 0xFF, a marker, and a length that counts itself. */
static span find_in_jpeg(span file) {
    enum { APP1 = 0xE1, START_OF_SCAN = 0xDA };
    for (size_t at = 2; at + 4 <= file.size && file.bytes[at] == 0xFF && file.bytes[at + 1] != START_OF_SCAN;) {
        size_t length = number_at(file, at + 2, 2, true);
        if (file.bytes[at + 1] == APP1 && length >= 2 && has_text(file, at + 4, "Exif\0\0", 6)) {
            return part_of(file, at + 4, length - 2);
        }
        at += file.bytes[at + 1] == 0xFF ? 1 : 2 + length;
    }
    return part_of(file, 0, 0);
}

/* A PNG's chunk is a length, a name, the data and a check sum. A WebP's is a name, a length and data of even size. */
static span find_in_chunks(span file, bool png) {
    for (size_t at = png ? 8 : 12; at + 8 <= file.size;) {
        span data = part_of(file, at + 8, number_at(file, png ? at : at + 4, 4, png));
        if (png ? has_text(file, at + 4, "eXIf", 4) : has_text(file, at, "EXIF", 4)) {
            return data;
        }
        at += 8 + data.size + (png ? 4 : data.size % 2);
    }
    return part_of(file, 0, 0);
}

/* The block is a small TIFF file: a header, and then a directory of entries. */
int cop_exif_orientation(const uint8_t *bytes, size_t size) {
    enum { ENTRY_SIZE = 12, ORIENTATION_TAG = 0x112, SHORT_TYPE = 3 };
    span file = {bytes, size};
    span exif = part_of(file, 0, 0);
    if (has_text(file, 0, "\xFF\xD8", 2)) {
        exif = find_in_jpeg(file);
    } else if (has_text(file, 0, "\x89PNG", 4) || has_text(file, 0, "RIFF", 4)) {
        exif = find_in_chunks(file, bytes[0] != 'R');
    }
    exif = has_text(exif, 0, "Exif\0\0", 6) ? part_of(exif, 6, exif.size) : exif;
    bool big = has_text(exif, 0, "MM\0*", 4);
    if (!big && !has_text(exif, 0, "II*\0", 4)) {
        return COP_UPRIGHT;
    }
    span directory = part_of(exif, number_at(exif, 4, 4, big), exif.size);
    size_t count = number_at(directory, 0, 2, big);
    for (size_t at = 2; count > 0 && at + ENTRY_SIZE <= directory.size; count--, at += ENTRY_SIZE) {
        if (number_at(directory, at, 2, big) == ORIENTATION_TAG) {
            size_t value =
                number_at(directory, at + 8, number_at(directory, at + 2, 2, big) == SHORT_TYPE ? 2 : 4, big);
            return value >= 1 && value <= 8 ? (int)value : COP_UPRIGHT;
        }
    }
    return COP_UPRIGHT;
}

bool cop_bitmap_orient(const cop_core *core, cop_bitmap *bitmap, int orientation, cop_cause *cause) {
    if (orientation <= COP_UPRIGHT || orientation > 8) {
        return true;
    }
    bool sideways = orientation >= 5;
    cop_bitmap upright = {sideways ? bitmap->height : bitmap->width, sideways ? bitmap->width : bitmap->height, NULL};
    if (bitmap->pixels && !cop_bitmap_allocate(core, &upright, upright.width, upright.height, cause)) {
        return false;
    }
    ptrdiff_t row = bitmap->width;
    ptrdiff_t right = row - 1;
    ptrdiff_t bottom = (bitmap->height - 1) * row;
    /* For each orientation: where the top left pixel is stored, and the steps along a row and down a column. */
    const ptrdiff_t layouts[8][3] = {
        {0, 1, row}, {right, -1, row},  {right + bottom, -1, -row}, {bottom, 1, -row},
        {0, row, 1}, {bottom, -row, 1}, {right + bottom, -row, -1}, {right, row, -1},
    };
    const ptrdiff_t *layout = layouts[orientation - 1];
    for (ptrdiff_t y = 0; bitmap->pixels && y < upright.height; y++) {
        for (ptrdiff_t x = 0; x < upright.width; x++) {
            upright.pixels[y * upright.width + x] = bitmap->pixels[layout[0] + x * layout[1] + y * layout[2]];
        }
    }
    cop_bitmap_free(core, bitmap);
    *bitmap = upright;
    return true;
}
