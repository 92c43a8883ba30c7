/* A family: the children of one node, as columns in draw order.
 *
 * The columns hold all that drawing a plain sprite takes, so the walk reads them straight through. Changes cost the
 * same however many siblings there are: a child that leaves makes a hole, one whose z changes stays in its row, and
 * tidying puts both right before the next walk. */
#ifndef COP_SCENE_FAMILY_H
#define COP_SCENE_FAMILY_H

#include "frame/draw_list.h"

typedef struct cop_store cop_store;

#define COP_NO_NODE UINT32_MAX
/* No handle has this id, not even the null one: there is no engine 0. */
#define COP_HOLE UINT64_C(1)

/* What the walk does with a row. Any other key is the material of a plain quad. */
enum {
    COP_ROW_SKIP,    /* A hole, or nothing to see. */
    COP_ROW_VISIT,   /* It needs the walk's slow path. */
    COP_ROW_BOUNDED, /* The same, but only if its box, which holds all that it draws, is in view. */
};

typedef struct cop_quad {
    cop_rect box; /* Scaled, but not yet rotated or moved. */
    cop_look look;
} cop_quad;

typedef struct cop_family {
    cop_vec2 *position;
    float *rotation;
    bool changed; /* Since the last walk. If so, the families above it have changed too. */
    bool unsorted;
    bool measured; /* It has held still, and `bounded` is known. */
    bool bounded;  /* `bounds` holds all that is drawn beneath the owner, in the owner's space. */
    uint32_t needs;
    cop_quad *quad;
    uint32_t *key;
    cop_node *node;  /* COP_HOLE for a hole, and no living node beyond `count`. */
    uint64_t *order; /* z, then arrival. */
    uint32_t count, capacity, live;
    uint32_t first_live; /* No living row comes before it. */
    uint32_t owner;      /* COP_NO_NODE if the owner died during a walk. */
    uint32_t arrivals;
    uint32_t sorted_arrivals; /* While unsorted: rows that arrived before this are in order among themselves. */
    uint32_t layout;          /* Changes whenever rows move. */
    uint32_t pins;            /* While a walk is inside it, rows must not move. */

    uint64_t still_since; /* A walk's number. */
    cop_rect bounds;
    cop_material material;         /* If measured: the material of all its rows, or 0. */
    uint32_t buffer, buffer_count; /* Its quads on the GPU, or 0. */
} cop_family;

cop_family *cop_family_create(cop_store *store, uint32_t owner);
void cop_family_destroy(cop_store *store, cop_family *family);

/* Makes room for one more row. */
bool cop_family_reserve(cop_store *store, cop_family *family);
/* Adds a row, of which only the node and the order are set, and points the node's slot at it. */
uint32_t cop_family_append(cop_store *store, cop_family *family, uint32_t node, int32_t z);
void cop_family_remove(cop_family *family, uint32_t row);
void cop_family_set_z(cop_store *store, cop_family *family, uint32_t row, int32_t z);

/* Sorts the rows, and closes the holes if there are many. It does nothing to a pinned family. */
void cop_family_tidy(cop_store *store, cop_family *family);
/* In a sorted family: the first row whose order is at least that. */
uint32_t cop_family_seek(const cop_family *family, uint64_t order);
/* The first living row from `row` on, or `count`. */
uint32_t cop_family_next_live(cop_family *family, uint32_t row);

/* The index in the store of a row's node. */
static inline uint32_t cop_family_index(const cop_family *family, uint32_t row) {
    return cop_id_index(family->node[row].id);
}

static inline bool cop_family_is_hole(const cop_family *family, uint32_t row) {
    return family->node[row].id == COP_HOLE;
}

static inline uint64_t cop_order_make(int32_t z, uint32_t arrival) {
    return (uint64_t)((int64_t)z - INT32_MIN) << 32 | arrival;
}

static inline int32_t cop_order_z(uint64_t order) {
    return (int32_t)((int64_t)(order >> 32) + INT32_MIN);
}

#endif
