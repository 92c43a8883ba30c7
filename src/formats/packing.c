/* Base64, and inflating. */
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/scan.h"
#include "formats/encoding.h"
#include "formats/optional.h"

enum { FIRST_ROOM = 1 << 12 };

static int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') {
        return c - 'A';
    }
    if (c >= 'a' && c <= 'z') {
        return c - 'a' + 26;
    }
    if (cop_is_digit(c)) {
        return c - '0' + 52;
    }
    if (c == '+' || c == '-') {
        return 62;
    }
    return c == '/' || c == '_' ? 63 : -1;
}

bool cop_decode_base64(cop_reading *reading, const char *path, uint32_t line, const char *text, cop_file *bytes) {
    uint8_t *room = cop_reading_scratch(reading, strlen(text) / 4 * 3 + 4, 1);
    *bytes = (cop_file){path, room ? room : (const uint8_t *)"", 0};
    uint32_t bits = 0;
    unsigned bit_count = 0;
    for (; room && *text; text++) {
        int digit = base64_digit(*text);
        if (digit >= 0) {
            bits = bits << 6 | (uint32_t)digit;
            bit_count += 6;
        } else if (*text == '=') {
            bit_count = 0;
        } else if (cop_is_space(*text)) {
            line += line > 0 && *text == '\n';
        } else {
            return cop_reading_fail(reading, path, line, "the base64 data holds a character that is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            room[bytes->size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return room != NULL;
}

static bool is_zstd(const cop_file *file) {
    return file->size >= 4 && memcmp(file->bytes, "\x28\xB5\x2F\xFD", 4) == 0;
}

bool cop_is_compressed(const cop_file *file) {
    const uint8_t *bytes = file->bytes;
    if (file->size < 2) {
        return false;
    }
    bool gzip = bytes[0] == 0x1F && bytes[1] == 0x8B;
    /* Deflate, with no preset dictionary, and a check sum. */
    bool zlib = (bytes[0] & 0x8F) == 8 && (bytes[1] & 0x20) == 0 && (bytes[0] << 8 | bytes[1]) % 31 == 0;
    return gzip || zlib || is_zstd(file);
}

const char *cop_inflate_make_room(const cop_core *core, cop_bytes *bytes, size_t limit) {
    size_t wanted = COP_MIN(COP_MAX((size_t)bytes->count * 2, FIRST_ROOM), limit + 1);
    return bytes->count < bytes->capacity || cop_array_reserve(core, bytes, wanted) ? NULL : "out of memory";
}

static const char *inflate_zlib(const cop_core *core, const cop_file *packed, size_t limit, cop_bytes *bytes) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = packed->bytes, .avail_in = (uInt)packed->size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) {
        return "out of memory";
    }
    const char *problem = NULL;
    int status = Z_OK;
    while (status == Z_OK && bytes->count <= limit && !(problem = cop_inflate_make_room(core, bytes, limit))) {
        stream.next_out = bytes->items + bytes->count;
        stream.avail_out = bytes->capacity - bytes->count;
        status = inflate(&stream, Z_NO_FLUSH);
        bytes->count = bytes->capacity - stream.avail_out;
    }
    inflateEnd(&stream);
    if (status == Z_OK || status == Z_STREAM_END) {
        return problem;
    }
    return status == Z_BUF_ERROR ? "the compressed data is cut short" : "the compressed data is damaged";
}

bool cop_inflate(cop_reading *reading, const cop_file *packed, uint32_t line, size_t limit, cop_file *inflated) {
    const char *path = packed->path;
    cop_bytes bytes = {0};
    limit = COP_MIN(limit, COP_MAX_INFLATED_BYTES);
    cop_inflater *inflater = is_zstd(packed) ? cop_zstd_decoder : inflate_zlib;
    const char *problem =
        inflater ? inflater(reading->core, packed, limit, &bytes) : COP_LEFT_OUT("compressed with Zstandard", "ZSTD");
    *inflated = (cop_file){path, (const uint8_t *)"", 0};
    if (problem || bytes.count > limit) {
        cop_array_free(reading->core, &bytes);
        return problem ? cop_reading_fail(reading, path, line, "%s", problem)
                       : cop_reading_fail(reading, path, line, "the compressed data holds more than %zu bytes", limit);
    }
    if (!cop_reading_adopt(reading, &bytes)) {
        return false;
    }
    *inflated = (cop_file){path, bytes.items, bytes.count};
    return true;
}
