/* Reads a case's data, and compares results with it. A reader that does not find what it needs refuses the trial and
 * returns a harmless value, so its caller need not check. */
#ifndef CONFORMANCE_JSON_H
#define CONFORMANCE_JSON_H

#include "trial.h"

/* Goes through an array, which may be null, until the trial breaks. */
#define EACH(t, item, array) \
    for (const cJSON *(item) = first_item(array); (item) && !(t)->broken; (item) = (item)->next)
const cJSON *first_item(const cJSON *array);
size_t item_count(const cJSON *array);

/* Null if it is not there. */
const cJSON *field(const cJSON *object, const char *key);
bool same_text(const char *a, const char *b);
/* Refuses anything but an object whose keys are all among `keys`, which has a space between each two. */
void allow_fields(trial *t, const cJSON *object, const char *keys);

double as_number(trial *t, const cJSON *item, const char *what);
int32_t as_integer(trial *t, const cJSON *item, const char *what, int32_t low, int32_t high);
const char *as_text(trial *t, const cJSON *item, const char *what);
cop_vec2 as_vec2(trial *t, const cJSON *item, const char *what);

const cJSON *array_at(trial *t, const cJSON *object, const char *key);
const char *text_at(trial *t, const cJSON *object, const char *key);
double number_at(trial *t, const cJSON *object, const char *key);
float float_at(trial *t, const cJSON *object, const char *key);
int32_t integer_at(trial *t, const cJSON *object, const char *key);
/* From 0 to a million. */
int32_t count_at(trial *t, const cJSON *object, const char *key);
cop_vec2 vec2_at(trial *t, const cJSON *object, const char *key);
void floats_at(trial *t, const cJSON *object, const char *key, float *values, size_t count);
bool bool_at(trial *t, const cJSON *object, const char *key);
bool bool_or(trial *t, const cJSON *object, const char *key, bool fallback);
float float_or(trial *t, const cJSON *object, const char *key, float fallback);
/* The place of the field's text among `names`. */
size_t choice_at(trial *t, const cJSON *object, const char *key, const char *const *names, size_t count);

/* One value of the `op` field in a list of steps. A table of them ends with a null name. */
typedef struct operation {
    const char *name;
    const char *fields;
    void (*run)(void *world, const cJSON *op);
} operation;
/* Refuses unknown operations, also in a list that may never run. */
void check_operations(trial *t, const operation *table, const cJSON *list);
void run_operation(trial *t, const operation *table, const cJSON *op, void *world);
void run_operations(trial *t, const operation *table, const cJSON *list, void *world);

/* Results, with the seven digits of the recordings. */
cJSON *new_number(double value);
cJSON *new_numbers(const float *values, size_t count);
cJSON *new_vec2(cop_vec2 value);
cJSON *new_text(const char *format, ...) COP_PRINTF(1, 2);
cJSON *new_pair(cJSON *first, cJSON *second);
/* Adds to an array, which takes the item. Returns the item. */
cJSON *append(cJSON *array, cJSON *item);

/* Compares scalars, or arrays of any depth, and frees `actual`. */
void expect(trial *t, const char *what, cJSON *actual, const cJSON *expected, tolerance allowed);
/* The same for two arrays, with a message for each item that differs. */
void expect_each(trial *t, const char *what, cJSON *actual, const cJSON *expected, tolerance allowed);

#endif
