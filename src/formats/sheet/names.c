/* Looks names up by open addressing, and takes frames' names apart. */
#include "formats/sheet/names.h"

#include "base/hash.h"
#include "base/scan.h"

enum { FIRST_CAPACITY = 16, MOST_DIGITS = 9 };

static cop_name *slot_for(const cop_names *names, const char *text, size_t length) {
    for (uint64_t at = cop_hash_bytes(0, text, length);; at++) {
        cop_name *slot = &names->slots[at & (names->capacity - 1)];
        if (!slot->text || (slot->length == length && memcmp(slot->text, text, length) == 0)) {
            return slot;
        }
    }
}

int32_t cop_names_find(const cop_names *names, const char *text, size_t length) {
    const cop_name *slot = names->count > 0 ? slot_for(names, text, length) : NULL;
    return slot && slot->text ? slot->index : -1;
}

static bool grow(const cop_core *core, cop_names *names) {
    cop_names grown = {.count = names->count, .capacity = COP_MAX(2 * names->capacity, FIRST_CAPACITY)};
    grown.slots = cop_allocate_zeroed(core, grown.capacity * sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (uint32_t i = 0; i < names->capacity; i++) {
        if (names->slots[i].text) {
            *slot_for(&grown, names->slots[i].text, names->slots[i].length) = names->slots[i];
        }
    }
    cop_names_free(core, names);
    *names = grown;
    return true;
}

bool cop_names_add(const cop_core *core, cop_names *names, const char *text, size_t length, int32_t index) {
    if (2 * names->count >= names->capacity && !grow(core, names)) {
        return false;
    }
    cop_name *slot = slot_for(names, text, length);
    if (!slot->text) {
        *slot = (cop_name){text, (uint32_t)length, index};
        names->count++;
    }
    return true;
}

void cop_names_free(const cop_core *core, cop_names *names) {
    cop_free(core, names->slots, names->capacity * sizeof *names->slots);
    *names = (cop_names){0};
}

size_t cop_name_stem(const char *name) {
    static const char *const extensions[] = {".png", ".jpg",  ".jpeg", ".webp", ".gif", ".bmp",     ".tga",
                                             ".tif", ".tiff", ".psd",  ".svg",  ".ase", ".aseprite"};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < COP_COUNT_OF(extensions); i++) {
        if (cop_same_word(dot, extensions[i])) {
            return (size_t)(dot - name);
        }
    }
    return strlen(name);
}

cop_numbered_name cop_name_split(const char *name) {
    size_t end = cop_name_stem(name);
    size_t digits = end;
    while (digits > 0 && end - digits < MOST_DIGITS && cop_is_digit(name[digits - 1])) {
        digits--;
    }
    cop_numbered_name parts = {digits, digits, digits < end ? 0 : -1};
    for (size_t i = digits; i < end; i++) {
        parts.number = parts.number * 10 + (name[i] - '0');
    }
    while (parts.base > 0 && strchr("_-. /", name[parts.base - 1])) {
        parts.base--;
    }
    return parts;
}
