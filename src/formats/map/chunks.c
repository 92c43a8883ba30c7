/* Adds chunks to their table, and frees them. */
#include "formats/map/chunks.h"

enum { FIRST_CAPACITY = 8, CHUNK_BYTES = COP_CHUNK_CELLS * sizeof(cop_tile) };

cop_cell_rect cop_cell_rect_union(cop_cell_rect a, cop_cell_rect b) {
    if (a.width == 0 || a.height == 0) {
        return b;
    }
    if (b.width == 0 || b.height == 0) {
        return a;
    }
    int32_t x = COP_MIN(a.x, b.x);
    int32_t y = COP_MIN(a.y, b.y);
    return (cop_cell_rect){x, y, COP_MAX(a.x + a.width, b.x + b.width) - x,
                           COP_MAX(a.y + a.height, b.y + b.height) - y};
}

static bool grow(const cop_core *core, cop_chunks *chunks) {
    cop_chunks grown = *chunks;
    grown.capacity = COP_MAX(chunks->capacity * 2, FIRST_CAPACITY);
    grown.slots = cop_allocate_zeroed(core, grown.capacity * sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (uint32_t i = 0; i < chunks->capacity; i++) {
        if (chunks->slots[i].tiles) {
            *cop_chunks_slot(&grown, chunks->slots[i].corner) = chunks->slots[i];
        }
    }
    cop_free(core, chunks->slots, chunks->capacity * sizeof *chunks->slots);
    *chunks = grown;
    return true;
}

cop_tile *cop_chunks_obtain(const cop_core *core, cop_chunks *chunks, cop_cell cell, const cop_tile *model) {
    cop_tile *tiles = cop_chunks_find(chunks, cell);
    if (tiles || (chunks->count >= chunks->capacity / 2 && !grow(core, chunks))) {
        return tiles;
    }
    tiles = cop_allocate_zeroed(core, CHUNK_BYTES);
    if (!tiles) {
        return NULL;
    }
    if (model) {
        memcpy(tiles, model, CHUNK_BYTES);
    }
    cop_cell corner = cop_chunk_corner(cell);
    *cop_chunks_slot(chunks, corner) = (cop_chunk){corner, tiles};
    chunks->count++;
    chunks->cells =
        cop_cell_rect_union(chunks->cells, (cop_cell_rect){corner.x, corner.y, COP_CHUNK_SIDE, COP_CHUNK_SIDE});
    return tiles;
}

void cop_chunks_free(const cop_core *core, cop_chunks *chunks) {
    for (uint32_t i = 0; i < chunks->capacity; i++) {
        if (chunks->slots[i].tiles) {
            cop_free(core, chunks->slots[i].tiles, CHUNK_BYTES);
        }
    }
    cop_free(core, chunks->slots, chunks->capacity * sizeof *chunks->slots);
    *chunks = (cop_chunks){0};
}
