/* Gives Lua its memory. Scripts make and drop small blocks in great numbers, so those come from pages of one size. */
#include "vm/memory.h"

#include <lua.h>
#include <string.h>

/* AddressSanitizer can only guard a block that it gave out itself. */
#ifdef VM_NO_PAGES
enum { LARGEST_IN_PAGE = 0 };
#else
enum { LARGEST_IN_PAGE = VM_LARGEST_SMALL_BLOCK };
#endif

enum { PAGE_BYTES = 16 * 1024 };

typedef struct vm_page {
    _Alignas(VM_ALIGNMENT) struct vm_page *next;
    struct vm_page *previous;
    void *free_blocks; /* Each starts with a pointer to the next. */
    size_t used_count;
} vm_page;

static void *resize_outer(vm_memory *memory, void *block, size_t old_size, size_t new_size) {
    if (new_size > VM_MEMORY_LIMIT - (memory->taken - old_size)) {
        return NULL;
    }
    void *resized = memory->allocator.resize(block, old_size, new_size, memory->allocator.user);
    if (resized || new_size == 0) {
        memory->taken = memory->taken - old_size + new_size;
    }
    return resized;
}

static size_t size_class(size_t size) {
    return (size + VM_ALIGNMENT - 1) / VM_ALIGNMENT;
}

static vm_block_header *header_of(void *block) {
    return (vm_block_header *)block - 1;
}

static void link_page(vm_page **list, vm_page *page) {
    page->previous = NULL;
    page->next = *list;
    if (page->next) {
        page->next->previous = page;
    }
    *list = page;
}

static void unlink_page(vm_page **list, const vm_page *page) {
    *(page->previous ? &page->previous->next : list) = page->next;
    if (page->next) {
        page->next->previous = page->previous;
    }
}

static vm_page *add_page(vm_memory *memory, size_t kind) {
    vm_page *page = resize_outer(memory, NULL, 0, PAGE_BYTES);
    if (!page) {
        return NULL;
    }
    page->used_count = 0;
    size_t stride = sizeof(vm_block_header) + kind * VM_ALIGNMENT;
    size_t offset = sizeof *page;
    void **link = &page->free_blocks;
    do {
        vm_block_header *header = (vm_block_header *)((char *)page + offset);
        header->page_offset = (uint32_t)offset;
        *link = header + 1;
        link = (void **)(header + 1);
        offset += stride;
    } while (offset + stride <= PAGE_BYTES);
    *link = NULL;
    link_page(&memory->pages_with_room[kind], page);
    return page;
}

static void *take_small(vm_memory *memory, size_t size) {
    vm_page **list = &memory->pages_with_room[size_class(size)];
    vm_page *page = *list ? *list : add_page(memory, size_class(size));
    if (!page) {
        return NULL;
    }
    void **block = page->free_blocks;
    page->free_blocks = *block;
    page->used_count++;
    if (!page->free_blocks) {
        unlink_page(list, page);
    }
    return block;
}

static void free_small(vm_memory *memory, void **block, size_t size) {
    vm_page **list = &memory->pages_with_room[size_class(size)];
    vm_page *page = (vm_page *)((char *)header_of(block) - header_of(block)->page_offset);
    if (!page->free_blocks) {
        link_page(list, page);
    }
    *block = page->free_blocks;
    page->free_blocks = block;
    /* The last page stays, or one block that comes and goes would take a page each time. */
    if (--page->used_count == 0 && (page->previous || page->next)) {
        unlink_page(list, page);
        resize_outer(memory, page, PAGE_BYTES, 0);
    }
}

static void *resize_large(vm_memory *memory, void *block, size_t old_size, size_t new_size) {
    if (new_size > VM_MEMORY_LIMIT) {
        return NULL;
    }
    vm_block_header *header = resize_outer(memory, block ? header_of(block) : NULL,
                                           block ? sizeof *header + old_size : 0, sizeof *header + new_size);
    return header ? header + 1 : NULL;
}

static void *take_block(vm_memory *memory, size_t size) {
    return size <= LARGEST_IN_PAGE ? take_small(memory, size) : resize_large(memory, NULL, 0, size);
}

static void free_block(vm_memory *memory, void *block, size_t size) {
    if (size <= LARGEST_IN_PAGE) {
        free_small(memory, block, size);
    } else {
        resize_outer(memory, header_of(block), sizeof(vm_block_header) + size, 0);
    }
}

/* Strings get no serial number, since whether one must be made depends on when the collector last ran. */
static void *make_block(vm_memory *memory, size_t type, size_t size) {
    void *block = take_block(memory, size);
    if (block && type >= LUA_TTABLE && type <= LUA_TTHREAD) {
        header_of(block)->serial = ++memory->last_serial;
    }
    return block;
}

void *vm_memory_resize(void *user, void *block, size_t old_size, size_t new_size) {
    vm_memory *memory = user;
    if (!block) {
        /* For a new block, Lua passes the type of the object in place of its old size. */
        return new_size > 0 ? make_block(memory, old_size, new_size) : NULL;
    }
    if (new_size == 0) {
        free_block(memory, block, old_size);
        return NULL;
    }
    if (old_size > LARGEST_IN_PAGE && new_size > LARGEST_IN_PAGE) {
        return resize_large(memory, block, old_size, new_size);
    }
    if (size_class(old_size) == size_class(new_size)) {
        return block;
    }
    void *moved = take_block(memory, new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        free_block(memory, block, old_size);
    }
    return moved;
}

void vm_memory_end(vm_memory *memory) {
    for (size_t kind = 1; kind <= size_class(LARGEST_IN_PAGE); kind++) {
        if (memory->pages_with_room[kind]) {
            resize_outer(memory, memory->pages_with_room[kind], PAGE_BYTES, 0);
        }
    }
}
