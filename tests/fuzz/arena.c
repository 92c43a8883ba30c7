/* Stands in for the library's arenas, with an allocation for each block. Otherwise AddressSanitizer could not see a
 * parser run from one block into the next. */
#include "base/arena.h"

#include <string.h>

typedef struct cop_arena_page {
    struct cop_arena_page *next;
    size_t size;
    _Alignas(max_align_t) uint8_t bytes[];
} cop_arena_page;

void *cop_arena_take(const cop_core *core, cop_arena *arena, size_t size) {
    cop_arena_page *page = size <= SIZE_MAX / 2 ? cop_allocate_zeroed(core, sizeof *page + size) : NULL;
    if (!page) {
        return NULL;
    }
    page->next = arena->pages;
    page->size = size;
    arena->pages = page;
    arena->total += size;
    return page->bytes;
}

char *cop_arena_string(const cop_core *core, cop_arena *arena, const char *text, size_t length) {
    char *copy = cop_arena_take(core, arena, length + 1);
    return copy && length > 0 ? memcpy(copy, text, length) : copy;
}

void cop_arena_free(const cop_core *core, cop_arena *arena) {
    while (arena->pages) {
        cop_arena_page *page = arena->pages;
        arena->pages = page->next;
        cop_free(core, page, sizeof *page + page->size);
    }
    *arena = (cop_arena){0};
}
