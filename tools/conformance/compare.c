/* Writes results as JSON, and compares them with the recorded ones. */
#include "json.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEEPEST = 8, LONGEST_TEXT = 256 };

cJSON *new_number(double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.7g", value);
    return cJSON_CreateNumber(strtod(digits, NULL));
}

cJSON *new_numbers(const float *values, size_t count) {
    cJSON *array = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++) {
        append(array, new_number(values[i]));
    }
    return array;
}

cJSON *new_vec2(cop_vec2 value) {
    return new_pair(new_number(value.x), new_number(value.y));
}

cJSON *new_text(const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return cJSON_CreateString(text);
}

cJSON *new_pair(cJSON *first, cJSON *second) {
    cJSON *array = cJSON_CreateArray();
    append(array, first);
    append(array, second);
    return array;
}

cJSON *append(cJSON *array, cJSON *item) {
    if (!cJSON_AddItemToArray(array, item)) {
        cJSON_Delete(item);
        return NULL;
    }
    return item;
}

static bool same_scalar(const cJSON *actual, const cJSON *expected, tolerance allowed) {
    if (cJSON_IsNumber(actual) && cJSON_IsNumber(expected)) {
        double limit = allowed.absolute + allowed.relative * fabs(expected->valuedouble);
        return isfinite(limit) && fabs(actual->valuedouble - expected->valuedouble) <= limit;
    }
    return cJSON_Compare(actual, expected, true);
}

/* Each level holds the next pair of items to compare in a pair of arrays. */
static bool same_value(const cJSON *actual, const cJSON *expected, tolerance allowed) {
    if (!actual || !expected) {
        return false;
    }
    if (!cJSON_IsArray(actual) || !cJSON_IsArray(expected)) {
        return same_scalar(actual, expected, allowed);
    }
    const cJSON *actuals[DEEPEST] = {actual->child};
    const cJSON *expecteds[DEEPEST] = {expected->child};
    for (int level = 0; level >= 0;) {
        const cJSON *a = actuals[level];
        const cJSON *e = expecteds[level];
        if (!a || !e) {
            if (a != e) {
                return false;
            }
            level--;
            continue;
        }
        actuals[level] = a->next;
        expecteds[level] = e->next;
        if (cJSON_IsArray(a) && cJSON_IsArray(e) && level + 1 < DEEPEST) {
            level++;
            actuals[level] = a->child;
            expecteds[level] = e->child;
        } else if (!same_scalar(a, e, allowed)) {
            return false;
        }
    }
    return true;
}

static void compare(trial *t, const char *what, const cJSON *actual, const cJSON *expected, tolerance allowed) {
    if (same_value(actual, expected, allowed)) {
        return;
    }
    char *actual_text = cJSON_PrintUnformatted(actual);
    char *expected_text = cJSON_PrintUnformatted(expected);
    differ(t, "%s is %s, but the data has %s", what, actual_text ? actual_text : "absent",
           expected_text ? expected_text : "nothing");
    cJSON_free(actual_text);
    cJSON_free(expected_text);
}

void expect(trial *t, const char *what, cJSON *actual, const cJSON *expected, tolerance allowed) {
    compare(t, what, actual, expected, allowed);
    cJSON_Delete(actual);
}

void expect_each(trial *t, const char *what, cJSON *actual, const cJSON *expected, tolerance allowed) {
    if (!cJSON_IsArray(expected)) {
        refuse(t, "\"%s\" needs an array", what);
    }
    const cJSON *a = first_item(actual);
    const cJSON *e = first_item(expected);
    for (size_t i = 0; (a || e) && !t->broken; i++) {
        char place[LONGEST_TEXT];
        snprintf(place, sizeof place, "%s[%zu]", what, i);
        compare(t, place, a, e, allowed);
        a = a ? a->next : NULL;
        e = e ? e->next : NULL;
    }
    cJSON_Delete(actual);
}
