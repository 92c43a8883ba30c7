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
        cop_array_free(core, &pools->of[i].blocks);
        cop_array_free(core, &pools->of[i].active);
    }
}

static bool add_block(const cop_core *core, cop_pool *pool, size_t size) {
    if (!cop_array_reserve(core, &pool->blocks, pool->blocks.count + size) || !cop_array_push(core, &pool->active, 0)) {
        return false;
    }
    memset(&pool->blocks.items[pool->blocks.count], 0, size);
    pool->blocks.count += (uint32_t)size;
    return true;
}

bool cop_pools_take_row(const cop_core *core, cop_pools *pools, unsigned pool, uint32_t node, cop_row *row) {
    cop_pool *from = &pools->of[pool];
    if (!from->first_free && from->row_count % COP_BLOCK_ROWS == 0 &&
        !add_block(core, from, cop_pool_block_size(pool))) {
        return false;
    }
    *row = pool << COP_ROW_INDEX_BITS | (from->first_free ? from->first_free - 1 : from->row_count++);
    from->rows_taken++;
    cop_pool_block *block = cop_row_block(pools, *row);
    if (from->first_free) {
        from->first_free = (uint32_t)block->start[cop_row_lane(*row)];
    }
    block->node[cop_row_lane(*row)] = node;
    uint32_t differences = 0;
    for (uint32_t lane = 0; lane < COP_BLOCK_ROWS; lane++) {
        differences |= (block->node[lane] - lane) ^ block->node[0];
    }
    block->consecutive = differences == 0;
    return true;
}

void cop_pools_give_back_row(cop_pools *pools, cop_row row) {
    cop_pool *pool = &pools->of[cop_row_pool(row)];
    cop_row_switch(pools, row, false);
    cop_row_block(pools, row)->start[cop_row_lane(row)] = pool->first_free;
    pool->first_free = cop_row_index(row) + 1;
    /* A pool that empties starts again from its first row, so that the next crowd of nodes gets its rows in order. */
    if (--pool->rows_taken == 0) {
        pool->blocks.count = 0;
        pool->active.count = 0;
        pool->row_count = 0;
        pool->first_free = 0;
    }
}
