/* Hands out the rows of the pools, and chooses the widest loop over them that the processor can run. */
#include "motion/pools_lanes.h"
#include "platform/cpu.h"

void cop_pools_init(cop_pools *pools) {
    pools->advance = advance_pools;
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        pools->advance = cop_pools_advance_avx2;
    }
#endif
}

void cop_pools_free(const cop_core *core, cop_pools *pools) {
    for (size_t i = 0; i < COP_POOL_COUNT; i++) {
        cop_array_free(core, &pools->of[i].memory);
        cop_array_free(core, &pools->of[i].headers);
        cop_array_free(core, &pools->of[i].nodes);
    }
}

/* Makes room for `wanted` bytes of blocks, and keeps the first `used`. */
static bool reserve_blocks(const cop_core *core, cop_pool *pool, size_t used, size_t wanted) {
    size_t old_margin = pool->blocks ? (size_t)(pool->blocks - pool->memory.items) : 0;
    if (!cop_array_reserve(core, &pool->memory, wanted + COP_CACHE_LINE)) {
        return false;
    }
    size_t margin = (COP_CACHE_LINE - (uintptr_t)pool->memory.items % COP_CACHE_LINE) % COP_CACHE_LINE;
    pool->blocks = pool->memory.items + margin;
    if (margin != old_margin) {
        memmove(pool->blocks, pool->memory.items + old_margin, used);
    }
    return true;
}

static bool add_block(const cop_core *core, cop_pool *pool, size_t size) {
    size_t used = pool->headers.count * size;
    if (!reserve_blocks(core, pool, used, used + size) ||
        !cop_array_reserve(core, &pool->nodes, pool->row_count + COP_BLOCK_ROWS) ||
        !cop_array_push(core, &pool->headers, (cop_block_header){.active = 0})) {
        return false;
    }
    memset(&pool->blocks[used], 0, size);
    memset(&pool->nodes.items[pool->row_count], 0, COP_BLOCK_ROWS * sizeof(uint32_t));
    return true;
}

static void set_node(cop_pools *pools, cop_row row, uint32_t node) {
    uint32_t *nodes = &pools->of[cop_row_pool(row)].nodes.items[cop_row_index(row) - cop_row_lane(row)];
    nodes[cop_row_lane(row)] = node;
    uint32_t differences = 0;
    for (uint32_t lane = 0; lane < COP_BLOCK_ROWS; lane++) {
        differences |= (nodes[lane] - lane) ^ nodes[0];
    }
    cop_row_header(pools, row)->first_node = nodes[0];
    cop_row_header(pools, row)->consecutive = differences == 0;
}

bool cop_pools_take_row(const cop_core *core, cop_pools *pools, unsigned pool, uint32_t node, cop_row *row) {
    cop_pool *from = &pools->of[pool];
    if (!from->first_free && from->row_count % COP_BLOCK_ROWS == 0 &&
        !add_block(core, from, cop_pool_block_size(pool))) {
        return false;
    }
    *row = pool << COP_ROW_INDEX_BITS | (from->first_free ? from->first_free - 1 : from->row_count++);
    from->rows_taken++;
    if (from->first_free) {
        from->first_free = (uint32_t)cop_row_block(pools, *row)->start[cop_row_lane(*row)];
    }
    set_node(pools, *row, node);
    return true;
}

void cop_pools_give_back_row(cop_pools *pools, cop_row row) {
    cop_pool *pool = &pools->of[cop_row_pool(row)];
    cop_row_switch(pools, row, false);
    cop_row_block(pools, row)->start[cop_row_lane(row)] = pool->first_free;
    pool->first_free = cop_row_index(row) + 1;
    /* A pool that empties starts again from its first row, so that the next crowd of nodes gets its rows in order. */
    if (--pool->rows_taken == 0) {
        pool->headers.count = 0;
        pool->row_count = 0;
        pool->first_free = 0;
    }
}
