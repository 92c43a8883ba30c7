/* The pools move the running steps on between their boundaries, several at once with SIMD. Nothing here runs the game's
 * code.
 *
 * A run takes its rows when it starts and keeps them to its end, switching each on while a step uses it. So a boundary
 * allocates nothing, and the rows of nodes that were made together stay side by side. */
#ifndef COP_MOTION_POOLS_H
#define COP_MOTION_POOLS_H

#include "motion/run.h"

typedef struct cop_actions cop_actions;

/* The pools of plain tweens have the numbers of their properties. The last pool is for all steps that have a detail. */
enum { COP_POOL_DETAILED = COP_PROPERTY_OPACITY + 1, COP_POOL_COUNT };

/* A cop_row has its pool in its high bits, and its index there in the rest. */
enum { COP_BLOCK_ROWS = 8, COP_ROW_INDEX_BITS = 28 };

/* What the rows of every pool have. A row's eased progress is easing((now - start) * rate). */
typedef struct cop_pool_block {
    double start[COP_BLOCK_ROWS]; /* In ticks of the row's clock. In a free row: the pool's next `first_free`. */
    double rate[COP_BLOCK_ROWS];
} cop_pool_block;

/* The small facts about a block. They are kept apart from it, so that a block is a whole number of sets of lanes, and
 * one that is switched off is not read at all. */
typedef struct cop_block_header {
    uint8_t easing[COP_BLOCK_ROWS];
    uint32_t first_node;
    uint8_t active;    /* A bit for each row that is switched on, */
    uint8_t real_time; /* and for each that follows the real clock. */
    bool consecutive;  /* The indices of its nodes follow on from `first_node`. */
} cop_block_header;

/* A plain tween's property is base + way * eased progress. One that adds to its property also has `last`, which is what
 * it left it at: what others have added since then goes into the base. */
typedef enum cop_tween_value { COP_TWEEN_WAY, COP_TWEEN_BASE, COP_TWEEN_LAST } cop_tween_value;

typedef struct cop_tween_block {
    cop_pool_block rows;
    float values[]; /* Each cop_tween_value in turn, for all the rows. */
} cop_tween_block;

/* A detailed step's progress is clamp(eased progress * scale + offset, low, high). Where the step is inside an eased
 * group, the row's own time and easing are the group's. */
typedef struct cop_detailed_block {
    cop_pool_block rows;
    float scale[COP_BLOCK_ROWS], offset[COP_BLOCK_ROWS], low[COP_BLOCK_ROWS], high[COP_BLOCK_ROWS];
    cop_op *op[COP_BLOCK_ROWS];
    cop_detail *detail[COP_BLOCK_ROWS];
} cop_detailed_block;

typedef struct cop_pool {
    uint8_t *blocks; /* At the start of a cache line, within `memory`. */
    cop_bytes memory;
    COP_ARRAY(cop_block_header) headers;
    COP_ARRAY(uint32_t) nodes; /* The index of each row's node, for whole blocks. */
    uint32_t row_count;        /* With the free ones. */
    uint32_t rows_taken;
    uint32_t first_free; /* One more than its index, or 0. */
} cop_pool;

typedef struct cop_pools {
    cop_pool of[COP_POOL_COUNT];
    /* Moves every row that is switched on to its clock's time, or to the end of its step if that is sooner. While game
     * time stands, it is `paused`, and that is only those in real time. */
    void (*advance)(cop_actions *actions, bool paused);
} cop_pools;

/* For zeroed pools. */
void cop_pools_init(cop_pools *pools);
void cop_pools_free(const cop_core *core, cop_pools *pools);
/* Takes a row, switched off, for the node with that index. Returns false if memory ran out. */
bool cop_pools_take_row(const cop_core *core, cop_pools *pools, unsigned pool, uint32_t node, cop_row *row);
void cop_pools_give_back_row(cop_pools *pools, cop_row row);
void cop_pools_advance_avx2(cop_actions *actions, bool paused);

/* How many floats a value of that property is. */
static COP_INLINE size_t cop_tween_floats(unsigned property) {
    return property == COP_PROPERTY_POSITION || property == COP_PROPERTY_SCALE ? 2 : 1;
}

static COP_INLINE bool cop_tween_adds(unsigned property) {
    return property <= COP_PROPERTY_ROTATION;
}

static COP_INLINE size_t cop_pool_block_size(unsigned pool) {
    enum { FLOAT_COLUMN = COP_BLOCK_ROWS * sizeof(float) };
    static const uint16_t sizes[COP_POOL_COUNT] = {
        [COP_PROPERTY_POSITION] = sizeof(cop_tween_block) + (size_t)3 * 2 * FLOAT_COLUMN,
        [COP_PROPERTY_ROTATION] = sizeof(cop_tween_block) + (size_t)3 * FLOAT_COLUMN,
        [COP_PROPERTY_SCALE] = sizeof(cop_tween_block) + (size_t)2 * 2 * FLOAT_COLUMN,
        [COP_PROPERTY_OPACITY] = sizeof(cop_tween_block) + (size_t)2 * FLOAT_COLUMN,
        [COP_POOL_DETAILED] = sizeof(cop_detailed_block),
    };
    return sizes[pool];
}

static COP_INLINE cop_pool_block *cop_pool_block_at(const cop_pools *pools, unsigned pool, size_t block) {
    return (cop_pool_block *)(void *)&pools->of[pool].blocks[block * cop_pool_block_size(pool)];
}

static COP_INLINE float *cop_tween_value_at(cop_pool_block *block, unsigned property, cop_tween_value value,
                                            size_t lane) {
    return &((cop_tween_block *)block)->values[((size_t)value * COP_BLOCK_ROWS + lane) * cop_tween_floats(property)];
}

static COP_INLINE unsigned cop_row_pool(cop_row row) {
    return row >> COP_ROW_INDEX_BITS;
}

static COP_INLINE uint32_t cop_row_index(cop_row row) {
    return row & ((1U << COP_ROW_INDEX_BITS) - 1);
}

static COP_INLINE unsigned cop_row_lane(cop_row row) {
    return row % COP_BLOCK_ROWS;
}

static COP_INLINE cop_pool_block *cop_row_block(const cop_pools *pools, cop_row row) {
    return cop_pool_block_at(pools, cop_row_pool(row), cop_row_index(row) / COP_BLOCK_ROWS);
}

static COP_INLINE cop_block_header *cop_row_header(const cop_pools *pools, cop_row row) {
    return &pools->of[cop_row_pool(row)].headers.items[cop_row_index(row) / COP_BLOCK_ROWS];
}

static COP_INLINE void cop_row_switch(cop_pools *pools, cop_row row, bool on) {
    uint8_t *active = &cop_row_header(pools, row)->active;
    *active = (uint8_t)((*active & ~(1U << cop_row_lane(row))) | (unsigned)on << cop_row_lane(row));
}

#endif
