/* The memory of one FreeType library, from the engine's allocator.
 *
 * FreeType does not survive every failed allocation: its TrueType hinter writes through a null pointer. So it is never
 * shown one. The allocator jumps out instead, and the library is thrown away, whatever state it was in. */
#ifndef COP_TEXT_FREETYPE_HEAP_H
#define COP_TEXT_FREETYPE_HEAP_H

#include <ft2build.h>
#include <setjmp.h>
#include FT_SYSTEM_H

#include "base/core.h"

typedef struct cop_freetype_heap {
    const cop_core *core;
    struct FT_MemoryRec_ memory;
    struct cop_freetype_block *blocks;
    jmp_buf starved; /* Set it before any call that may allocate. */
} cop_freetype_heap;

/* The heap must not move afterwards. */
void cop_freetype_heap_start(cop_freetype_heap *heap, const cop_core *core);
/* Frees all of its blocks, which ends the library and its faces. */
void cop_freetype_heap_empty(cop_freetype_heap *heap);

#endif
