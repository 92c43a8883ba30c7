/* Reads the big-endian numbers of an OpenType table. Whatever lies past its end reads as 0. */
#ifndef COP_TEXT_FONT_TABLE_H
#define COP_TEXT_FONT_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* A table, or the rest of one from some place in it. A zeroed one is empty. */
typedef struct cop_font_table {
    const uint8_t *bytes;
    size_t size;
} cop_font_table;

static inline cop_font_table cop_font_table_from(cop_font_table table, size_t offset) {
    return offset < table.size ? (cop_font_table){table.bytes + offset, table.size - offset} : (cop_font_table){0};
}

/* An unsigned number of 1 to 4 bytes. */
static inline uint32_t cop_font_table_read(cop_font_table table, size_t offset, size_t width) {
    cop_font_table rest = cop_font_table_from(table, offset);
    uint32_t value = 0;
    for (size_t i = 0; i < width && width <= rest.size; i++) {
        value = value << 8 | rest.bytes[i];
    }
    return value;
}

/* Where an offset of that width leads, counted from the start of `table`. An offset of 0 leads nowhere. */
static inline cop_font_table cop_font_table_follow(cop_font_table table, size_t offset, size_t width) {
    uint32_t target = cop_font_table_read(table, offset, width);
    return target ? cop_font_table_from(table, target) : (cop_font_table){0};
}

/* Of `count` sorted records that each start with a glyph's number, the last that starts with at most `glyph`. */
static inline cop_font_table cop_font_table_search(cop_font_table records, size_t count, size_t record_size,
                                                   uint32_t glyph) {
    cop_font_table found = {0};
    size_t end = count < records.size / record_size ? count : records.size / record_size;
    for (size_t first = 0; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (cop_font_table_read(records, middle * record_size, 2) <= glyph) {
            found = cop_font_table_from(records, middle * record_size);
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return found;
}

#endif
