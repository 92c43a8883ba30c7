/* A family: the indices of one node's children, in order of z and arrival. Only `scene` may use the names in this file.
 *
 * Changes cost the same however many siblings there are: a child that leaves makes a hole, one whose z changes stays in
 * its place, and tidying puts both right when the order is next needed. */
#ifndef COP_SCENE_FAMILY_H
#define COP_SCENE_FAMILY_H

#include "scene/store.h"

/* A hole names the top node, which the walk skips like any hidden one. */
enum { COP_FAMILY_HOLE = COP_TOP_NODE };

enum {
    COP_FAMILY_UNSORTED = 1 << 0,
    COP_FAMILY_SPARSE = 1 << 1,   /* A quarter of it is holes. */
    COP_FAMILY_BEHIND = 1 << 2,   /* Some child may have a z below zero. */
    COP_FAMILY_MEASURED = 1 << 3, /* It has held still, and its owner's key says whether it has bounds. */
    COP_FAMILY_KEEPABLE = 1 << 4, /* It is measured, large, and all one batch of quads. */
    COP_FAMILY_CHUNKED = 1 << 5,  /* It is measured and long, and its owner has the bounds of each chunk of it. */

    COP_FAMILY_STILL = COP_FAMILY_MEASURED | COP_FAMILY_KEEPABLE | COP_FAMILY_CHUNKED,
    COP_FAMILY_UNTIDY = COP_FAMILY_UNSORTED | COP_FAMILY_SPARSE,
};

/* It moves when it grows. */
struct cop_family {
    uint32_t count, live;
    uint32_t first_live; /* There are only holes before it. */
    uint32_t arrivals;
    uint32_t sorted_arrivals; /* While unsorted: children that arrived before this are in order among themselves. */
    uint32_t layout;          /* Changes whenever children change places. */
    uint16_t size_class;
    uint16_t flags;
    uint32_t children[];
};

/* Makes room for one more child, and makes the family if need be. */
bool cop_family_reserve(cop_store *store, uint32_t owner);
void cop_family_free(cop_store *store, uint32_t owner);
/* These also note the change for the owner. */
void cop_family_append(cop_store *store, uint32_t owner, uint32_t child, int32_t z);
void cop_family_remove(cop_store *store, uint32_t child);

/* Once in four billion arrivals. If the family cannot be sorted just then, only the order among equals suffers. */
void cop_family_restart_arrivals(cop_store *store, uint32_t owner);

/* Puts a child last among those of that z, if `arrives`. `in_order` says that its place is right for that already. A
 * game that sorts by z cannot be predicted, so `arrives` takes no branch. */
static COP_INLINE void cop_family_arrive(cop_store *store, uint32_t owner, uint32_t child, int32_t z, bool arrives,
                                         bool in_order) {
    cop_columns *columns = &store->columns;
    cop_family *family = columns->family[owner];
    uint32_t arrivals = family->arrivals;
    if (!in_order && !COP_LIKELY(family->flags & COP_FAMILY_UNSORTED)) {
        family->flags |= arrives ? COP_FAMILY_UNSORTED : 0;
        family->sorted_arrivals = arrivals;
    }
    if (z < 0) {
        family->flags |= COP_FAMILY_BEHIND;
    }
    cop_rank *rank = &columns->rank[child];
    rank->z = z;
    rank->arrival += (arrivals - rank->arrival) * arrives;
    family->arrivals = arrivals + arrives;
    if (!(columns->changes[owner] & COP_CHANGE_CHILDREN) && arrives) {
        cop_columns_note(columns, owner, COP_CHANGE_CHILDREN);
    }
    if (!COP_LIKELY(arrivals + arrives < UINT32_MAX)) {
        cop_family_restart_arrivals(store, owner);
    }
}

/* Sorts the children and closes the holes, if it is untidy. It does nothing to a family that the walk is inside. */
void cop_family_tidy(cop_store *store, uint32_t owner);
/* The first place from `place` on that is not a hole, or `count`. */
uint32_t cop_family_next_live(cop_family *family, uint32_t place);

/* Null if the node has no children now. */
static inline cop_family *cop_family_of(const cop_store *store, uint32_t owner) {
    cop_family *family = store->columns.family[owner];
    return family && family->live > 0 ? family : NULL;
}

/* In a tidy family: the first place whose child is drawn over the owner. */
static inline uint32_t cop_family_front(const cop_family *family, const cop_rank *ranks) {
    uint32_t place = 0;
    while ((family->flags & COP_FAMILY_BEHIND) && place < family->count &&
           (family->children[place] == COP_FAMILY_HOLE || ranks[family->children[place]].z < 0)) {
        place++;
    }
    return place;
}

/* A number that is higher for a later sibling. */
static inline uint64_t cop_rank_order(cop_rank rank) {
    return (uint64_t)cop_sort_key_int(rank.z) << 32 | rank.arrival;
}

#endif
