/* How nodes lie in memory. Only `scene` may use the names in this file: other folders go through spot.h.
 *
 * A node's index is the same for all its life, and its data is in three places, by how often it is used:
 *
 *   the columns    one array for each thing that changes, or is drawn, in every frame
 *   its record     the other properties that all nodes have
 *   its extra      what most nodes never use; it is made on demand
 *
 * Columns and records move when a node is made, so no pointer into them outlives that, a callback or an error. An extra
 * stays where it is until the end of the frame in which its node dies. */
#ifndef COP_SCENE_COLUMNS_H
#define COP_SCENE_COLUMNS_H

#include <copra/draw.h>

#include "assets/images.h"
#include "scene/flags.h"
#include "scene/hooks.h"
#include "scene/magnification.h"

typedef struct cop_family cop_family;
typedef struct cop_style cop_style;
typedef struct cop_shared_name cop_shared_name;
typedef struct cop_still cop_still;

/* Changes and interpolation are dealt with in blocks of this many neighbouring indices. */
enum { COP_NODE_BLOCK = 16 };
/* Columns have at least this many items after the last node, so that a wide load may read past it. */
enum { COP_COLUMN_SLACK = 4 };

/* Each node's bit in its block. A loop that looks these up can run in lanes, and one that shifts cannot. */
static const uint16_t cop_block_bits[COP_NODE_BLOCK] = {
    1 << 0, 1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
    1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15,
};

/* A node's key tells the walk how to treat it. With none of these bits, it is one upright quad. */
enum {
    COP_KEY_HIDDEN = 1 << 0,      /* Nothing of it or beneath it is drawn. */
    COP_KEY_PARENT = 1 << 1,      /* It has children. */
    COP_KEY_SPECIAL = 1 << 2,     /* It needs more than the sweep can do, such as a callback or a clip. */
    COP_KEY_UNBOUNDED = 1 << 3,   /* It may draw outside its quad's box, so it is never culled. */
    COP_KEY_WARPED = 1 << 4,      /* It is rotated or scaled. */
    COP_KEY_LAGS = 1 << 5,        /* It is interpolated. */
    COP_KEY_FOLLOWED = 1 << 6,    /* Some module wants to hear of changes to it, or to a node beneath it. */
    COP_KEY_TRANSPARENT = 1 << 7, /* Its opacity or its tint leaves nothing to see. */
    COP_KEY_Y_SORTS = 1 << 8,     /* Any change to a child of it may change the draw order. */
    /* The higher bits are what its own picture shares with the rest of a batch, or 0 if it has none. */
    COP_KEY_FLASH = 1 << 9,
    COP_KEY_CLAMP = 1 << 10,
    COP_KEY_MATERIAL_SHIFT = 11,

    COP_KEY_SKIPPED = COP_KEY_HIDDEN | COP_KEY_TRANSPARENT,
};

typedef struct cop_quad {
    cop_rect box; /* In the node's own space: its picture, or if it draws more than that, the bounds of all of it. */
    cop_look look;
} cop_quad;

/* Where a node stands among its siblings. */
typedef struct cop_rank {
    int32_t z;
    uint32_t arrival; /* It orders those of equal z. */
    uint32_t place;   /* In its parent's family. */
} cop_rank;

typedef struct cop_watcher {
    struct cop_watcher *next;
    cop_node_event_fn fn;
    cop_owned owned;
    cop_stage told;
    bool cleaned;
} cop_watcher;

typedef struct cop_extra {
    void *attachments[COP_ATTACHMENT_COUNT];
    cop_owned custom; /* For its kind's functions. */
    cop_owned state;
    size_t state_size;
    cop_watcher *last_watcher; /* They form a ring, so its `next` is the first. */
    cop_style *style;
    cop_shared_name *name;
    struct cop_extra *next_dead;
    uint32_t retains;
    float global_z;
    float overhang; /* How far a bounded kind draws outside its box. */
    cop_vec2 skew;
    cop_magnification magnification;                           /* For a node that has COP_FLAG_MAGNIFIED. */
    uint32_t first_followed, next_followed, previous_followed; /* Its followed children and siblings, or 0. */
    uint32_t next_named, previous_named;                       /* Among the nodes that have its name, or 0. */
    cop_still *still;
} cop_extra;

static inline cop_watcher *cop_watcher_first(const cop_extra *extra) {
    return extra && extra->last_watcher ? extra->last_watcher->next : NULL;
}

static inline cop_watcher *cop_watcher_next(const cop_extra *extra, const cop_watcher *watcher) {
    return watcher == extra->last_watcher ? NULL : watcher->next;
}

typedef struct cop_record {
    cop_vec2 anchor, size;
    uint32_t flags;
    uint8_t state;
    uint8_t stage; /* A cop_stage. */
    uint8_t blend; /* A cop_blend. */
    uint8_t type;  /* A cop_node_type. */
    const cop_node_kind *kind;
    cop_image *image; /* If set, the node draws its box as a quad. */
    cop_extra *extra;
} cop_record;

/* The interpolated nodes of one block, with a bit for each. */
typedef struct cop_lag_block {
    uint16_t interpolated;
    uint16_t trailing; /* Their lag is not zero. */
    bool turning;      /* Some of them may lag in their rotation too. */
    bool listed;
} cop_lag_block;

enum { COP_COLUMN_COUNT = 23 };

typedef struct cop_columns {
    uint32_t count, capacity; /* The capacity is a whole number of blocks. */
    uint32_t *generation;     /* 0 while the index is free, and for the top node. */

    /* What setters write. */
    cop_vec2 *position;
    float *rotation;
    cop_vec2 *scale;
    float *opacity;
    cop_color *tint;
    cop_record *record;

    /* What they note for the next flush. */
    uint16_t *changes;
    bool *block_changed;
    uint32_t *changed_blocks;
    uint32_t changed_block_count;
    /* For a block that a flush has found to be all siblings, none of which is followed: their parent. Otherwise 0. */
    uint32_t *block_parent;

    /* What a flush works out for the walk. The texels and the flash of a quad are set directly. */
    uint32_t *key;
    cop_quad *quad;
    cop_vec2 *turn; /* The cosine and the sine of the rotation as it is drawn. */

    /* The tree. */
    uint32_t *parent; /* For a node that has died during the walk: the next such. */
    cop_rank *rank;
    uint32_t *changed_at; /* For a parent: the last epoch in which anything beneath it changed. */
    cop_family **family;  /* Null until the node first has a child. */

    /* These are null until some node is interpolated. A lag is the way from where the last fixed step ended back to
     * where it began. During a step, it holds where the node began. */
    cop_vec2 *position_lag;
    float *rotation_lag;
    cop_lag_block *lag_block;
    uint32_t *lag_blocks;
    uint32_t lag_block_count;

    float *y_sort_offset; /* Null until some node has one. */

    /* What each column has from the allocator. It has room for more than the capacity if growing failed half way. */
    struct {
        uint8_t *start;
        uint32_t blocks;
    } memory[COP_COLUMN_COUNT];
} cop_columns;

/* The columns that are made only when they are first needed. */
typedef enum cop_column_set { COP_COLUMNS_ALWAYS, COP_COLUMNS_LAG, COP_COLUMNS_Y_SORT } cop_column_set;

uint32_t cop_columns_grown_capacity(const cop_columns *columns);
/* Grows to that. What is new is zeroed. */
bool cop_columns_grow(cop_core *core, cop_columns *columns);
bool cop_columns_add_set(cop_core *core, cop_columns *columns, cop_column_set set);
void cop_columns_free(cop_core *core, cop_columns *columns);

static COP_INLINE void cop_columns_note_block(cop_columns *columns, uint32_t block) {
    if (!COP_LIKELY(columns->block_changed[block])) {
        columns->block_changed[block] = true;
        columns->changed_blocks[columns->changed_block_count++] = block;
    }
}

static COP_INLINE void cop_columns_note(cop_columns *columns, uint32_t index, unsigned changes) {
    columns->changes[index] |= (uint16_t)changes;
    cop_columns_note_block(columns, index / COP_NODE_BLOCK);
}

#endif
