/* Random arguments: plausible as a rule, and now and then as odd as their type allows. */
#ifndef TESTS_MODEL_ARGUMENTS_H
#define TESTS_MODEL_ARGUMENTS_H

#include <string.h>

#include "model.h"

uint64_t roll(void);
int between(int low, int high);
bool one_in(int count);
bool coin(void);
bool odd(void);
#define ONE_OF(type, ...) ((type const[]){__VA_ARGS__}[roll() % (sizeof((type const[]){__VA_ARGS__}) / sizeof(type))])
/* For a field that is mostly left at its default. */
#define RARE(value) (one_in(4) ? (value) : 0)
#define SELDOM(value) (one_in(20) ? (value) : 0)
#define ENUM(last) any_enum(last)

/* Memory that is freed as the call returns, so that a sanitizer sees any later use, or any use past its end. */
void *borrow(size_t size);
void end_loans(turn *ended);
/* Now and then null. */
void *or_null(void *pointer);
#define ROOM(type, count) ((type *)or_null(borrow(sizeof(type) * (count))))
/* The same for a def, whose callback is then not registered. */
const void *def_or_null(const void *def);
#define DEF(type, ...) ((const type *)def_or_null(&(type){__VA_ARGS__}))
#define COPY_OF_DEF(def) def_or_null(memcpy(borrow(sizeof(def)), &(def), sizeof(def)))

float number(float low, float high);
double long_number(double low, double high);
int32_t integer(int32_t low, int32_t high);
/* As integer(), but never one that is both valid and too large to afford. */
int32_t side(int32_t high);
size_t position_in(size_t count);
unsigned any_enum(unsigned last);
uint32_t bits(void);
float share(void);
float angle(void);
float duration(void);
float length(void);
cop_vec2 vector(float low, float high);
cop_vec2 point(void);
cop_vec2 offset(void);
cop_vec2 extent(void);
cop_vec2 factors(void);
cop_rect area(void);
cop_transform any_transform(void);
cop_color color(void);
cop_cell cell(void);
cop_vec2 *points(size_t count);
float *numbers(size_t count);
/* These are mostly zero. */
cop_optional optional(float value);
cop_vec2 rare_vector(float low, float high);
cop_rect rare_area(void);
cop_color rare_color(void);

/* A copy of one of the words, which have a bar between each two. */
const char *word(const char *words);
const char *any_text(void);
const char *any_name(void);
const char *frame_name(void);
const char *animation_name(void);
/* No path leads out of the test's folder. COP_FILE_UNKNOWN gives any kind. */
const char *path_of(cop_file_type kind);
const char *path_to_write(void);

#endif
