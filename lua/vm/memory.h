/* Lua's memory. Small blocks are cut from pages, and each object has a serial number that no later one reuses. */
#ifndef LUA_VM_MEMORY_H
#define LUA_VM_MEMORY_H

#include <copra/engine.h>

enum {
    /* Past this a script gets "not enough memory", before the system ends the process. A browser can give as much. */
    VM_MEMORY_LIMIT = 1 << 30,
    VM_ALIGNMENT = 8,
    VM_LARGEST_SMALL_BLOCK = 256,
};

/* It lies just before each block. */
typedef struct vm_block_header {
    uint32_t serial;
    uint32_t page_offset; /* How far into its page a small block is. */
} vm_block_header;

typedef struct vm_memory {
    cop_allocator allocator;
    size_t taken; /* From the allocator. */
    uint32_t last_serial;
    struct vm_page *pages_with_room[VM_LARGEST_SMALL_BLOCK / VM_ALIGNMENT + 1]; /* A list for each size of block. */
} vm_memory;

/* A lua_Alloc, whose user data is a vm_memory. */
void *vm_memory_resize(void *user, void *block, size_t old_size, size_t new_size);
/* Gives back the pages that remain once every block has been freed. */
void vm_memory_end(vm_memory *memory);

static inline uint32_t vm_block_serial(const void *block) {
    return ((const vm_block_header *)block - 1)->serial;
}

#endif
