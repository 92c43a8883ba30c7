/* Reads the small things that a Spine file is made of: numbers, words, colours and names. */
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "formats/spine/parser.h"

#define LARGEST_NUMBER 1e9

const cop_value *cop_spine_array(const cop_value *parent, const char *name) {
    return cop_value_expect(cop_value_get(parent, name), COP_VALUE_ARRAY);
}

const cop_value *cop_spine_object(const cop_value *parent, const char *name) {
    return cop_value_expect(cop_value_get(parent, name), COP_VALUE_OBJECT);
}

uint32_t cop_spine_count(const cop_value *parent, uint32_t limit, const char *things) {
    if (parent && parent->count > limit) {
        cop_value_fail(parent, "it has more than the limit of %u %s", limit, things);
        return 0;
    }
    return parent ? parent->count : 0;
}

static bool check_size(const cop_value *where, double number) {
    return fabs(number) <= LARGEST_NUMBER ||
           cop_value_fail(where, "\"%.80s\" has the number %g, which is past the limit of %g", where->name, number,
                          LARGEST_NUMBER);
}

float cop_spine_float(const cop_value *parent, const char *name, float fallback) {
    const cop_value *value = cop_value_get(parent, name);
    if (!value) {
        return fallback;
    }
    double number = cop_value_number(value, 0);
    return check_size(value, number) ? (float)number : fallback;
}

cop_spine_numbers cop_spine_number_list(const cop_value *list) {
    if (!list || (list->type == COP_VALUE_ARRAY && list->count == 0)) {
        return (cop_spine_numbers){0};
    }
    if (list->type != COP_VALUE_NUMBERS) {
        cop_value_fail(list, "\"%.80s\" should be an array of numbers", list->name);
        return (cop_spine_numbers){0};
    }
    for (uint32_t i = 0; i < list->count; i++) {
        if (!check_size(list, list->numbers[i])) {
            return (cop_spine_numbers){0};
        }
    }
    return (cop_spine_numbers){list->numbers, list->count};
}

int32_t cop_spine_word(const cop_value *value, const char *const *words) {
    const char *text = cop_value_text(value, words[0]);
    for (int32_t i = 0; words[i]; i++) {
        if (cop_same_word(text, words[i])) {
            return i;
        }
    }
    cop_value_fail(value, "\"%s\" is \"%.80s\", and should be one of Spine's words for it, such as \"%s\"", value->name,
                   text, words[0]);
    return 0;
}

void cop_spine_color(const cop_value *value, float channels[4]) {
    const char *text = cop_value_text(value, "ffffff");
    size_t length = strlen(text);
    bool good = (length == 6 || length == 8) && strspn(text, "0123456789abcdefABCDEF") == length;
    if (!good) {
        cop_value_fail(value, "\"%s\" is \"%.40s\", and should be a colour such as \"ff8000ff\"", value->name, text);
    }
    for (size_t i = 0; i < 4; i++) {
        bool given = good && 2 * i < length;
        channels[i] = given ? (float)(cop_hex_digit(text[2 * i]) * 16 + cop_hex_digit(text[2 * i + 1])) / 255 : 1;
    }
}

cop_spine_inherit cop_spine_inherit_of(const cop_value *value) {
    static const char *const words[] = {"normal",  "onlyTranslation",     "noRotationOrReflection",
                                        "noScale", "noScaleOrReflection", NULL};
    return (cop_spine_inherit)cop_spine_word(value, words);
}

const char *cop_spine_define(cop_spine_parser *self, cop_names *names, const cop_value *where, const char *name,
                             uint32_t index) {
    const char *kept = cop_reading_keep_string(self->reading, name);
    if (cop_names_find(names, kept, strlen(kept)) >= 0) {
        cop_value_fail(where, "the name \"%.80s\" is used twice", kept);
    } else if (!cop_names_add(self->reading->core, names, kept, strlen(kept), (int32_t)index)) {
        cop_reading_fail_memory(self->reading);
    }
    return kept;
}

static int32_t find(const cop_names *names, const cop_value *where, const char *name, const char *thing) {
    int32_t index = where ? cop_names_find(names, name, strlen(name)) : -1;
    if (index < 0) {
        cop_value_fail(where, "it names the %s \"%.80s\", which the skeleton does not have", thing, name);
    }
    return index;
}

int32_t cop_spine_find(const cop_names *names, const cop_value *value, const char *thing) {
    return find(names, value, cop_value_text(value, ""), thing);
}

int32_t cop_spine_find_key(const cop_names *names, const cop_value *value, const char *thing) {
    return find(names, value, cop_value_name(value), thing);
}

uint32_t cop_spine_find_all(const cop_names *names, const cop_value *list, const char *thing, uint16_t *indices) {
    uint32_t count = 0;
    COP_FOR_CHILDREN(name, list) {
        int32_t index = cop_spine_find(names, name, thing);
        if (indices && index >= 0) {
            indices[count++] = (uint16_t)index;
        }
    }
    return count;
}

bool cop_spine_spend(cop_spine_parser *self, const cop_value *where, uint64_t numbers) {
    if (numbers > COP_MAX_SPINE_NUMBERS - self->numbers) {
        return cop_value_fail(where, "its curves, draw orders and sequences come to more than the limit of %d numbers",
                              COP_MAX_SPINE_NUMBERS);
    }
    self->numbers += numbers;
    return !self->reading->failed;
}
