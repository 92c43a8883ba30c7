/* FreeType's allocator, which keeps a list of its blocks. */
#include "text/freetype_heap.h"

/* It lies before each block. FreeType does not tell a block's size when it frees it. */
typedef struct cop_freetype_block {
    _Alignas(max_align_t) size_t size;
    struct cop_freetype_block *next, **link;
} header;

static void unlink_block(header *block) {
    *block->link = block->next;
    if (block->next) {
        block->next->link = block->link;
    }
}

static void *resize_block(FT_Memory memory, long old_size, long size, void *bytes) {
    (void)old_size;
    cop_freetype_heap *heap = memory->user;
    header *old = bytes ? (header *)bytes - 1 : NULL;
    size_t whole = (size_t)size + sizeof(header);
    header *block = cop_reallocate(heap->core, old, old ? old->size : 0, whole);
    if (!block) {
        longjmp(heap->starved, 1);
    }
    if (bytes) {
        unlink_block(block);
    }
    *block = (header){whole, heap->blocks, &heap->blocks};
    if (block->next) {
        block->next->link = &block->next;
    }
    heap->blocks = block;
    return block + 1;
}

static void *allocate_block(FT_Memory memory, long size) {
    return resize_block(memory, 0, size, NULL);
}

static void free_block(FT_Memory memory, void *bytes) {
    if (bytes) {
        header *block = (header *)bytes - 1;
        unlink_block(block);
        cop_free(((cop_freetype_heap *)memory->user)->core, block, block->size);
    }
}

void cop_freetype_heap_start(cop_freetype_heap *heap, const cop_core *core) {
    *heap = (cop_freetype_heap){core, {heap, allocate_block, free_block, resize_block}};
}

void cop_freetype_heap_empty(cop_freetype_heap *heap) {
    while (heap->blocks) {
        free_block(&heap->memory, heap->blocks + 1);
    }
}
