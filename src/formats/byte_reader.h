/* Reads little-endian numbers from a run of bytes. Past the end it gives zeros and sets `ran_out`, so a parser can read
 * a whole record and then look once. */
#ifndef COP_FORMATS_BYTE_READER_H
#define COP_FORMATS_BYTE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cop_byte_reader {
    const uint8_t *next;
    size_t left;
    bool ran_out;
} cop_byte_reader;

/* Steps past `size` bytes, and gives a reader of them alone. If there are too few, both have run out. */
static inline cop_byte_reader cop_read_bytes(cop_byte_reader *reader, size_t size) {
    if (reader->ran_out || size > reader->left) {
        *reader = (cop_byte_reader){reader->next, 0, true};
        return *reader;
    }
    cop_byte_reader part = {reader->next, size, false};
    reader->next += size;
    reader->left -= size;
    return part;
}

/* Of 1 to 4 bytes. */
static inline uint32_t cop_read_number(cop_byte_reader *reader, size_t size) {
    cop_byte_reader part = cop_read_bytes(reader, size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.left; i++) {
        number |= (uint32_t)part.next[i] << 8 * i;
    }
    return number;
}

static inline uint8_t cop_read_8(cop_byte_reader *reader) {
    return (uint8_t)cop_read_number(reader, 1);
}

static inline uint16_t cop_read_16(cop_byte_reader *reader) {
    return (uint16_t)cop_read_number(reader, 2);
}

static inline uint32_t cop_read_32(cop_byte_reader *reader) {
    return cop_read_number(reader, 4);
}

#endif
