/* Y-sorting: lists what a node with the switch draws, back to front. Only `scene` may use the names in this file. */
#ifndef COP_SCENE_Y_SORT_H
#define COP_SCENE_Y_SORT_H

#include "scene/pieces.h"
#include "scene/visit.h"

/* A nested node's transform and its summed z, relative to the root of the sort. */
typedef struct cop_y_placement {
    cop_transform transform;
    int64_t z;
} cop_y_placement;

/* The root of a sort, or a nested node whose children join it. */
typedef struct cop_y_space {
    cop_pen pen;
    uint32_t owner;
    /* These are needed only while the entries are being listed. */
    cop_y_placement placement;
    cop_rect view;
    uint32_t outer; /* The space that holds the owner. */
    uint32_t place; /* How far its family has been listed. */
    uint32_t front;
} cop_y_space;

/* An entry's tag is the number of its space, and one of these. With none, the sweep can draw its node. */
enum {
    COP_Y_TAG_OWN_PEN = 1 << 28, /* A node whose space has another global z, or other layers, than the root's. */
    COP_Y_TAG_OWNER = 2 << 28,   /* What the space's owner draws itself. */
    COP_Y_TAG_PIECE = 3 << 28,   /* A piece of that. The entry is its place in `pieces`. */
    COP_Y_TAG_TYPE = 3 << 28,
    COP_Y_TAG_SPACE = (1 << 28) - 1,
};

/* Sorts can lie inside one another, so the first four arrays are stacks, which last until the walk is over. */
struct cop_y_sort {
    cop_store *store;
    COP_ARRAY(uint32_t) entries; /* As a rule, the index of a node. */
    COP_ARRAY(uint32_t) tags;    /* One for each entry. */
    COP_ARRAY(cop_y_space) spaces;
    COP_ARRAY(uint64_t) pieces;
    COP_ARRAY(cop_sort_item) unsorted;
    COP_ARRAY(uint64_t) drawn_pieces;
    uint32_t space; /* The one that is being listed. */
};

/* Adds the entries of a node that has the switch, leaving out what is not in view. Returns the type of visit that goes
 * through them. */
cop_visit_type cop_y_sort_list(cop_y_sort *sort, cop_queue *queue, uint32_t root, const cop_pen *pen);
static inline uint32_t cop_y_sort_tag(const cop_y_sort *sort, const uint32_t *entry) {
    return sort->tags.items[entry - sort->entries.items];
}

void cop_y_sort_clear(cop_y_sort *sort);
void cop_y_sort_free(cop_y_sort *sort);

/* A number that is higher for what `sorter` draws later. `index` is the sorter or a node beneath it. Where two are
 * equal, the tree's order holds. */
uint64_t cop_y_sort_order(const cop_store *store, uint32_t sorter, uint32_t index);

#endif
