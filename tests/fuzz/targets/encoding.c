/* Character sets, base64 and inflating, one inside another, as they come in a file. */
#include "formats/encoding.h"
#include "harness.h"
#include "storage/names.h"

enum { INFLATED_LIMIT = 5000 };

static void read_text(cop_reading *reading, const cop_file *file, cop_file *text) {
    if (cop_decode_text(reading, file, text)) {
        const char *next = (const char *)text->bytes;
        CHECK(strlen(next) == text->size && !strchr(next, '\r'));
        for (; *next; next += cop_character_size(next)) {
            CHECK(cop_character_size(next) > 0);
        }
    }
}

static void unpack(cop_reading *reading, cop_file *file) {
    cop_file packed = *file;
    if (cop_is_compressed(&packed) && cop_inflate(reading, &packed, 1, INFLATED_LIMIT, file)) {
        CHECK(file->size <= INFLATED_LIMIT);
    }
    touch_bytes(file->bytes, file->size);
    CHECK(file->bytes[file->size] == 0);
}

static void run(uint8_t *bytes, size_t size) {
    cop_reading reading = cop_reading_begin(core, (cop_source){0});
    cop_file file = {"text", bytes, size};
    cop_file text;
    unpack(&reading, &file);
    read_text(&reading, &file, &text);
    const char *digits = strstr((const char *)text.bytes, "base64,");
    if (digits && cop_decode_base64(&reading, file.path, 1, digits + strlen("base64,"), &file)) {
        unpack(&reading, &file);
        read_text(&reading, &file, &text);
    }
    if (reading.failed) {
        note_error(reading.cause.text);
    }
    cop_reading_end(&reading);
}

const fuzz_target target = {run, MEGABYTE};
