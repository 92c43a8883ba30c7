/* An arena: many blocks that are freed together. It belongs to one thread at a time. */
#ifndef COP_BASE_ARENA_H
#define COP_BASE_ARENA_H

#include "base/memory.h"

/* A zeroed one is empty. */
typedef struct cop_arena {
    struct cop_arena_page *pages;
    size_t used; /* Of the first page. */
    size_t total;
} cop_arena;

/* Zeroed, aligned for any type, and never moved. Null if memory ran out. */
void *cop_arena_take(const cop_core *core, cop_arena *arena, size_t size);
/* Copies `length` bytes, and terminates them. */
char *cop_arena_string(const cop_core *core, cop_arena *arena, const char *text, size_t length);
void cop_arena_free(const cop_core *core, cop_arena *arena);

#endif
