/* A balanced tree of upright boxes, for finding what is near a place or a path without looking at everything. */
#ifndef COP_PHYSICS_BOX_TREE_H
#define COP_PHYSICS_BOX_TREE_H

#include <chipmunk/chipmunk.h>

#include "base/core.h"

/* Chipmunk's y grows upward, so a cpBB's `b` is its least y here too, and `t` its greatest. */
typedef struct cop_branch {
    cpBB box;
    void *object;  /* A leaf's. */
    uint32_t bits; /* Of all the leaves beneath it. */
    uint32_t parent, children[2];
    int32_t height; /* 0 for a leaf. */
} cop_branch;

/* A zeroed tree is empty. Index 0 stands for no branch. */
typedef struct cop_box_tree {
    COP_ARRAY(cop_branch) branches;
    uint32_t root, first_free;
} cop_box_tree;

/* Makes room for that many leaves in all, so that nothing else here can fail. */
bool cop_box_tree_reserve(cop_core *core, cop_box_tree *tree, size_t leaves);
void cop_box_tree_free(cop_core *core, cop_box_tree *tree);
uint32_t cop_box_tree_insert(cop_box_tree *tree, cpBB box, uint32_t bits, void *object);
void cop_box_tree_remove(cop_box_tree *tree, uint32_t leaf);

static inline cpBB cop_box_tree_box(const cop_box_tree *tree, uint32_t leaf) {
    return tree->branches.items[leaf].box;
}

static inline cpBB cop_box_grow(cpBB box, double margin) {
    return cpBBNew(box.l - margin, box.b - margin, box.r + margin, box.t + margin);
}

/* All that the box passes over. */
static inline cpBB cop_box_stretch(cpBB box, cpVect motion) {
    return cpBBMerge(box, cpBBOffset(box, motion));
}

/* Balancing keeps the height under 1.5 times the logarithm of the number of leaves. */
enum { COP_BOX_TREE_MAX_HEIGHT = 96 };

/* The tree must not change during a search. */
typedef struct cop_box_search {
    const cop_box_tree *tree;
    cpBB box, passed;
    cpVect motion;
    uint32_t bits, count;
    uint32_t waiting[COP_BOX_TREE_MAX_HEIGHT];
} cop_box_search;

/* Looks for the leaves with any of `bits` that `box` meets on its way along `motion`. */
void cop_box_search_begin(cop_box_search *search, const cop_box_tree *tree, cpBB box, cpVect motion, uint32_t bits);
/* From now on, only as far as this share of the motion. */
void cop_box_search_shorten(cop_box_search *search, double fraction);
/* The next leaf's object, or null. */
void *cop_box_search_next(cop_box_search *search);

#endif
