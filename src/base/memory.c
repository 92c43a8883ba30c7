/* The allocator's front, and the recycler of small blocks. */
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/core.h"

/* A block that waits in the recycler must look freed to AddressSanitizer. */
#if defined(__SANITIZE_ADDRESS__)
#define HAS_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ASAN
#endif
#endif
#ifdef HAS_ASAN
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(block, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(block, size) ((void)0)
#endif

enum { MAX_RECYCLED_BYTES = 4 << 20, MAX_RECYCLED_SIZE = COP_RECYCLER_GRAIN * (COP_RECYCLER_CLASSES - 1) };

static void *resize_with_libc(void *block, size_t old_size, size_t new_size, void *user) {
    (void)old_size;
    (void)user;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

cop_allocator cop_default_allocator(void) {
    return (cop_allocator){.resize = resize_with_libc};
}

void *cop_reallocate(const cop_core *core, void *block, size_t old_size, size_t new_size) {
    if (new_size == 0 || new_size > PTRDIFF_MAX) {
        return NULL;
    }
    return core->allocator.resize(block, old_size, new_size, core->allocator.user);
}

void *cop_allocate(const cop_core *core, size_t size) {
    return cop_reallocate(core, NULL, 0, size);
}

void *cop_allocate_zeroed(const cop_core *core, size_t size) {
    void *block = cop_allocate(core, size);
    return block ? memset(block, 0, size) : NULL;
}

void cop_free(const cop_core *core, void *block, size_t size) {
    if (block) {
        core->allocator.resize(block, size, 0, core->allocator.user);
    }
}

static size_t class_of(size_t size) {
    return (COP_MAX(size, 1) + COP_RECYCLER_GRAIN - 1) / COP_RECYCLER_GRAIN;
}

static void *pop(cop_recycler *recycler, size_t size_class) {
    void *block = recycler->free[size_class];
    if (block) {
        ASAN_UNPOISON_MEMORY_REGION(block, size_class * COP_RECYCLER_GRAIN);
        memcpy((void *)&recycler->free[size_class], block, sizeof(void *));
        recycler->bytes -= size_class * COP_RECYCLER_GRAIN;
    }
    return block;
}

void *cop_take(cop_core *core, size_t size) {
    if (size > MAX_RECYCLED_SIZE) {
        return cop_allocate_zeroed(core, size);
    }
    size_t size_class = class_of(size);
    void *block = pop(&core->recycler, size_class);
    return block ? memset(block, 0, size) : cop_allocate_zeroed(core, size_class * COP_RECYCLER_GRAIN);
}

void cop_give_back(cop_core *core, void *block, size_t size) {
    if (!block || size > MAX_RECYCLED_SIZE) {
        cop_free(core, block, size);
        return;
    }
    cop_recycler *recycler = &core->recycler;
    size_t size_class = class_of(size);
    size_t rounded = size_class * COP_RECYCLER_GRAIN;
    if (recycler->bytes + rounded > MAX_RECYCLED_BYTES) {
        cop_free(core, block, rounded);
        return;
    }
    memcpy(block, (void *)&recycler->free[size_class], sizeof(void *));
    recycler->free[size_class] = block;
    recycler->bytes += rounded;
    ASAN_POISON_MEMORY_REGION(block, rounded);
}

char *cop_take_string(cop_core *core, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = cop_take(core, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void cop_give_back_string(cop_core *core, char *text) {
    if (text) {
        cop_give_back(core, text, strlen(text) + 1);
    }
}

void cop_recycler_empty(cop_core *core) {
    for (size_t size_class = 1; size_class < COP_RECYCLER_CLASSES; size_class++) {
        while (core->recycler.free[size_class]) {
            cop_free(core, pop(&core->recycler, size_class), size_class * COP_RECYCLER_GRAIN);
        }
    }
}
