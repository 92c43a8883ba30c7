/* The file of saved values. Whatever can be read from it must be written, and read back the same. */
#include <math.h>

#include "saved.h"
#include "storage/storage.h"

static void get_value(const char *key) {
    size_t size = 0;
    const void *bytes = NULL;
    switch (cop_storage_type_of(engine, key)) {
    case COP_STORED_NOTHING: give_up("a listed key has a value", __FILE__, __LINE__);
    case COP_STORED_INT: cop_storage_int(engine, key, 0); break;
    case COP_STORED_NUMBER: CHECK(isfinite(cop_storage_number(engine, key, NAN))); break;
    case COP_STORED_BOOL: cop_storage_bool(engine, key, false); break;
    case COP_STORED_TEXT: touch_text(cop_storage_text(engine, key, NULL)); break;
    case COP_STORED_BYTES: bytes = cop_storage_bytes(engine, key, &size); break;
    }
    touch_bytes(bytes, size);
}

static void check_round_trip(const cop_pairs *pairs) {
    cop_bytes json = {0};
    cop_pairs again = {0};
    CHECK(cop_values_print(core, pairs, &json) && cop_array_push(core, &json, 0));
    CHECK(cop_values_parse(core, &(cop_file){"", json.items, json.count - 1}, &again, &(cop_cause){""}) == COP_SAVE_OK);
    CHECK(again.list.count == pairs->list.count);
    for (uint32_t i = 0; i < again.list.count; i++) {
        const cop_stored_pair *before = pairs->list.items[i];
        const cop_stored_pair *after = again.list.items[i];
        CHECK(strcmp(before->key, after->key) == 0 && before->datum.type == after->datum.type);
        CHECK(before->datum.size == after->datum.size);
        CHECK(memcmp(before->datum.bytes, after->datum.bytes, before->datum.size) == 0);
    }
    cop_pairs_free(core, &again);
    cop_array_free(core, &json);
}

static void run(uint8_t *bytes, size_t size) {
    put_on_disk(COP_VALUES_FILE, bytes, size);
    for (size_t i = 0; i < cop_storage_count(engine); i++) {
        get_value(cop_storage_key(engine, i));
    }
    check_round_trip(&cop_storage_require(engine, __func__)->values);
    cop_storage_set_int(engine, "best", 1);
    /* Damage must not keep a game from saving for ever. */
    CHECK(cop_storage_flush(engine) || strstr(first_error, "from a newer version"));
}

const fuzz_target target = {run, MEGABYTE};
