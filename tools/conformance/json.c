/* Reads a case's data, and refuses what is missing, unknown or out of range. */
#include "json.h"

#include <math.h>
#include <string.h>

enum { LARGEST_NUMBER = 1000000000, LARGEST_COUNT = 1000000 };

const cJSON *first_item(const cJSON *array) {
    return array ? array->child : NULL;
}

size_t item_count(const cJSON *array) {
    return (size_t)cJSON_GetArraySize(array);
}

const cJSON *field(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

bool same_text(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static bool has_word(const char *words, const char *word) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0) {
            return true;
        }
        words += length + (words[length] == ' ');
    }
    return false;
}

void allow_fields(trial *t, const cJSON *object, const char *keys) {
    if (!cJSON_IsObject(object)) {
        refuse(t, "an object with the fields \"%s\" is missing", keys);
    }
    EACH(t, item, object) {
        if (!has_word(keys, item->string)) {
            refuse(t, "unknown field \"%s\"; the known ones here are: %s", item->string, keys);
        }
    }
}

double as_number(trial *t, const cJSON *item, const char *what) {
    if (!cJSON_IsNumber(item) || !(fabs(item->valuedouble) <= LARGEST_NUMBER)) {
        refuse(t, "\"%s\" needs a number no larger than %d", what, LARGEST_NUMBER);
        return 0;
    }
    return item->valuedouble;
}

int32_t as_integer(trial *t, const cJSON *item, const char *what, int32_t low, int32_t high) {
    double value = as_number(t, item, what);
    if (value != floor(value) || value < low || value > high) {
        refuse(t, "\"%s\" needs a whole number from %d to %d, and is %g", what, low, high, value);
        return low;
    }
    return (int32_t)value;
}

const char *as_text(trial *t, const cJSON *item, const char *what) {
    if (!cJSON_IsString(item)) {
        refuse(t, "\"%s\" needs a string", what);
        return "";
    }
    return item->valuestring;
}

static void as_floats(trial *t, const cJSON *item, const char *what, float *values, size_t count) {
    if (!cJSON_IsArray(item) || item_count(item) != count) {
        refuse(t, "\"%s\" needs an array of %zu numbers", what, count);
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = (float)as_number(t, cJSON_GetArrayItem(item, (int)i), what);
    }
}

cop_vec2 as_vec2(trial *t, const cJSON *item, const char *what) {
    float values[2];
    as_floats(t, item, what, values, 2);
    return (cop_vec2){values[0], values[1]};
}

const cJSON *array_at(trial *t, const cJSON *object, const char *key) {
    const cJSON *item = field(object, key);
    if (!cJSON_IsArray(item)) {
        refuse(t, "\"%s\" needs an array", key);
        return NULL;
    }
    return item;
}

const char *text_at(trial *t, const cJSON *object, const char *key) {
    return as_text(t, field(object, key), key);
}

double number_at(trial *t, const cJSON *object, const char *key) {
    return as_number(t, field(object, key), key);
}

float float_at(trial *t, const cJSON *object, const char *key) {
    return (float)number_at(t, object, key);
}

int32_t integer_at(trial *t, const cJSON *object, const char *key) {
    return as_integer(t, field(object, key), key, -LARGEST_NUMBER, LARGEST_NUMBER);
}

int32_t count_at(trial *t, const cJSON *object, const char *key) {
    return as_integer(t, field(object, key), key, 0, LARGEST_COUNT);
}

cop_vec2 vec2_at(trial *t, const cJSON *object, const char *key) {
    return as_vec2(t, field(object, key), key);
}

void floats_at(trial *t, const cJSON *object, const char *key, float *values, size_t count) {
    as_floats(t, field(object, key), key, values, count);
}

bool bool_at(trial *t, const cJSON *object, const char *key) {
    if (!cJSON_IsBool(field(object, key))) {
        refuse(t, "\"%s\" needs true or false", key);
    }
    return cJSON_IsTrue(field(object, key));
}

bool bool_or(trial *t, const cJSON *object, const char *key, bool fallback) {
    return field(object, key) ? bool_at(t, object, key) : fallback;
}

float float_or(trial *t, const cJSON *object, const char *key, float fallback) {
    return field(object, key) ? float_at(t, object, key) : fallback;
}

size_t choice_at(trial *t, const cJSON *object, const char *key, const char *const *names, size_t count) {
    const char *text = text_at(t, object, key);
    for (size_t i = 0; i < count; i++) {
        if (same_text(names[i], text)) {
            return i;
        }
    }
    refuse(t, "unknown %s \"%s\"", key, text);
    return 0;
}

static const operation *find_operation(trial *t, const operation *table, const cJSON *op) {
    const char *name = text_at(t, op, "op");
    for (; table->name; table++) {
        if (same_text(table->name, name)) {
            allow_fields(t, op, table->fields);
            return t->broken ? NULL : table;
        }
    }
    refuse(t, "unknown op \"%s\"", name);
    return NULL;
}

void check_operations(trial *t, const operation *table, const cJSON *list) {
    EACH(t, op, list) {
        find_operation(t, table, op);
    }
}

void run_operation(trial *t, const operation *table, const cJSON *op, void *world) {
    const operation *found = find_operation(t, table, op);
    if (found) {
        found->run(world, op);
    }
}

void run_operations(trial *t, const operation *table, const cJSON *list, void *world) {
    EACH(t, op, list) {
        run_operation(t, table, op, world);
    }
}
