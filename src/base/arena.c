/* Cuts blocks from pages that grow with the arena. A large block gets a page of its own. */
#include "base/arena.h"

#include <string.h>

#include "base/core.h"

enum { SMALLEST_PAGE = 1 << 10, LARGEST_PAGE = 1 << 20, GRAIN = 16 };

typedef struct cop_arena_page {
    struct cop_arena_page *next;
    size_t size;
    _Alignas(max_align_t) uint8_t bytes[];
} cop_arena_page;

static cop_arena_page *add_page(const cop_core *core, cop_arena *arena, cop_arena_page **link, size_t size) {
    cop_arena_page *page = cop_allocate(core, sizeof *page + size);
    if (page) {
        page->next = *link;
        page->size = size;
        *link = page;
        arena->total += size;
    }
    return page;
}

static void *cut(const cop_core *core, cop_arena *arena, size_t size) {
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size = (size + GRAIN - 1) / GRAIN * GRAIN;
    if (!arena->pages || arena->used + size > arena->pages->size) {
        size_t usual = COP_MIN(COP_MAX(arena->total / 2, SMALLEST_PAGE), LARGEST_PAGE);
        if (arena->pages && size > usual / 2) {
            cop_arena_page *own = add_page(core, arena, &arena->pages->next, size);
            return own ? own->bytes : NULL;
        }
        if (!add_page(core, arena, &arena->pages, COP_MAX(usual, size))) {
            return NULL;
        }
        arena->used = 0;
    }
    arena->used += size;
    return arena->pages->bytes + arena->used - size;
}

void *cop_arena_take(const cop_core *core, cop_arena *arena, size_t size) {
    void *block = cut(core, arena, size);
    return block ? memset(block, 0, size) : NULL;
}

char *cop_arena_string(const cop_core *core, cop_arena *arena, const char *text, size_t length) {
    char *copy = cut(core, arena, length + 1);
    if (copy) {
        memcpy(copy, length ? text : "", length);
        copy[length] = '\0';
    }
    return copy;
}

void cop_arena_free(const cop_core *core, cop_arena *arena) {
    while (arena->pages) {
        cop_arena_page *page = arena->pages;
        arena->pages = page->next;
        cop_free(core, page, sizeof *page + page->size);
    }
    *arena = (cop_arena){0};
}
