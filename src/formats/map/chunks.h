/* A layer's tiles, in square chunks that exist only where something has been put. */
#ifndef COP_FORMATS_MAP_CHUNKS_H
#define COP_FORMATS_MAP_CHUNKS_H

#include <copra/map_info.h>

#include "base/core.h"
#include "base/hash.h"

enum { COP_CHUNK_SIDE = 16, COP_CHUNK_MASK = COP_CHUNK_SIDE - 1, COP_CHUNK_CELLS = COP_CHUNK_SIDE * COP_CHUNK_SIDE };

typedef struct cop_chunk {
    cop_cell corner;
    cop_tile *tiles; /* Row by row. Null in a free slot. */
} cop_chunk;

/* A hash table. A zeroed one is empty. */
typedef struct cop_chunks {
    cop_chunk *slots;
    uint32_t count, capacity;
    cop_cell_rect cells; /* What its chunks cover. */
} cop_chunks;

static inline cop_cell cop_chunk_corner(cop_cell cell) {
    return (cop_cell){cell.x & ~COP_CHUNK_MASK, cell.y & ~COP_CHUNK_MASK};
}

static inline int32_t cop_chunk_index(cop_cell cell) {
    return (cell.y & COP_CHUNK_MASK) * COP_CHUNK_SIDE + (cell.x & COP_CHUNK_MASK);
}

/* The slot that has the chunk, or the free one where it would go. */
static inline cop_chunk *cop_chunks_slot(const cop_chunks *chunks, cop_cell corner) {
    uint64_t hash = cop_hash_word(cop_hash_word(0, (uint32_t)corner.x), (uint32_t)corner.y);
    for (uint32_t i = (uint32_t)(hash >> 32);; i++) {
        cop_chunk *slot = &chunks->slots[i & (chunks->capacity - 1)];
        if (!slot->tiles || (slot->corner.x == corner.x && slot->corner.y == corner.y)) {
            return slot;
        }
    }
}

/* The tiles of the chunk that holds `cell`, or null. */
static inline cop_tile *cop_chunks_find(const cop_chunks *chunks, cop_cell cell) {
    return chunks->count ? cop_chunks_slot(chunks, cop_chunk_corner(cell))->tiles : NULL;
}

/* The same, made if need be as a copy of `model`, or empty if that is null. Null if memory ran out. */
cop_tile *cop_chunks_obtain(const cop_core *core, cop_chunks *chunks, cop_cell cell, const cop_tile *model);
void cop_chunks_free(const cop_core *core, cop_chunks *chunks);

/* An empty rectangle adds nothing. */
cop_cell_rect cop_cell_rect_union(cop_cell_rect a, cop_cell_rect b);

static inline bool cop_cell_rect_contains(cop_cell_rect cells, cop_cell cell) {
    return cell.x >= cells.x && cell.y >= cells.y && cell.x < cells.x + cells.width && cell.y < cells.y + cells.height;
}

#endif
