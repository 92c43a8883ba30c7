/* XML, JSON and both kinds of property list, read through every getter; and telling what kind a file is. */
#include "formats/document.h"
#include "base/numbers.h"
#include "harness.h"
#include "storage/names.h"

static void check_text(const char *text) {
    for (; *text; text += cop_character_size(text)) {
        CHECK(cop_character_size(text) > 0);
    }
}

/* A getter fails the reading for the wrong type, and must still give its fallback. */
static void visit(const cop_value *value, uint32_t depth) { /* NOLINT(misc-no-recursion): as deep as the document */
    CHECK(depth <= COP_MAX_DOCUMENT_DEPTH + 1);
    check_text(value->name);
    if (value->type == COP_VALUE_DATA) {
        touch_bytes(value->text, value->count);
    } else {
        check_text(value->text);
    }
    for (uint32_t i = 0; value->type == COP_VALUE_NUMBERS && i < value->count; i++) {
        CHECK(isfinite(value->numbers[i]));
    }
    touch_text(cop_value_text(value, ""));
    cop_value_bool(value, false);
    CHECK(isfinite(cop_value_float(value, 0)));
    CHECK(cop_value_integer(value, 0, INT64_MAX, 0) >= 0);
    uint32_t children = 0;
    COP_FOR_CHILDREN(child, value) {
        visit(child, depth + 1);
        children++;
    }
    CHECK(children == (value->type >= COP_VALUE_ARRAY ? value->count : 0));
}

static void run(uint8_t *bytes, size_t size) {
    cop_reading reading = cop_reading_begin(core, (cop_source){0});
    const cop_value *root = cop_document_parse(&reading, &(cop_file){"document", bytes, size});
    CHECK(reading.failed == !root);
    if (root) {
        visit(root, 0);
    } else {
        note_error(reading.cause.text);
    }
    cop_reading_end(&reading);
    mount_file("document", bytes, size);
    explained(cop_file_identify(engine, "document") != COP_FILE_UNKNOWN);
}

const fuzz_target target = {run, MEGABYTE};
