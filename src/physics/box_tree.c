/* A leaf goes in beside whichever branch grows least by it, and rotations then keep the heights of siblings within
 * one of each other. Chipmunk's own tree cannot fail to allocate, and leaves that come in order make a list of it. */
#include "physics/box_tree.h"

bool cop_box_tree_reserve(cop_core *core, cop_box_tree *tree, size_t leaves) {
    return cop_array_reserve(core, &tree->branches, 2 * leaves + 1);
}

void cop_box_tree_free(cop_core *core, cop_box_tree *tree) {
    cop_array_free(core, &tree->branches);
    *tree = (cop_box_tree){0};
}

static uint32_t claim(cop_box_tree *tree) {
    uint32_t index = tree->first_free;
    if (index) {
        tree->first_free = tree->branches.items[index].parent;
        return index;
    }
    index = COP_MAX(tree->branches.count, 1);
    tree->branches.count = index + 1;
    return index;
}

static void release(cop_box_tree *tree, uint32_t index) {
    tree->branches.items[index].parent = tree->first_free;
    tree->first_free = index;
}

static double girth(cpBB box) {
    return box.r - box.l + box.t - box.b;
}

static void refit(cop_branch *all, uint32_t index) {
    cop_branch *branch = &all[index];
    const cop_branch *first = &all[branch->children[0]];
    const cop_branch *second = &all[branch->children[1]];
    branch->box = cpBBMerge(first->box, second->box);
    branch->bits = first->bits | second->bits;
    branch->height = 1 + COP_MAX(first->height, second->height);
}

static void adopt(cop_branch *all, uint32_t parent, int side, uint32_t child) {
    all[parent].children[side] = child;
    all[child].parent = parent;
}

static void replace(cop_box_tree *tree, uint32_t old, uint32_t with) {
    cop_branch *all = tree->branches.items;
    uint32_t parent = all[old].parent;
    if (parent) {
        adopt(all, parent, all[parent].children[1] == old, with);
    } else {
        tree->root = with;
        all[with].parent = 0;
    }
}

/* Swaps the shorter child with one of the taller's children, if that mends the balance or makes a tighter box. */
static void balance(cop_branch *all, uint32_t index) {
    const uint32_t *children = all[index].children;
    int tall_side = all[children[1]].height > all[children[0]].height;
    uint32_t tall = children[tall_side];
    uint32_t low = children[!tall_side];
    int32_t lead = all[tall].height - all[low].height;
    if (lead == 0) {
        return;
    }
    const cop_branch *grandchildren[2] = {&all[all[tall].children[0]], &all[all[tall].children[1]]};
    double least = lead > 1 ? HUGE_VAL : girth(all[tall].box);
    int raised = -1;
    for (int side = 0; side < 2; side++) {
        double cost = girth(cpBBMerge(all[low].box, grandchildren[!side]->box));
        if (grandchildren[side]->height == all[tall].height - 1 && cost < least) {
            least = cost;
            raised = side;
        }
    }
    if (raised >= 0) {
        adopt(all, index, !tall_side, all[tall].children[raised]);
        adopt(all, tall, raised, low);
        refit(all, tall);
    }
}

/* It stops at the first branch that comes out as it was. */
static void mend_upward(cop_branch *all, uint32_t index) {
    for (; index; index = all[index].parent) {
        cop_branch *branch = &all[index];
        cop_branch was = *branch;
        balance(all, index);
        refit(all, index);
        if ((was.box.l == branch->box.l) & (was.box.b == branch->box.b) & (was.box.r == branch->box.r) &
            (was.box.t == branch->box.t) & (was.bits == branch->bits) & (was.height == branch->height)) {
            return;
        }
    }
}

/* How much the branch would grow, and then a little for the distance, to choose between two that would not. */
static double cost_of_entering(const cop_branch *branch, cpBB box) {
    cpBB own = branch->box;
    double distance = fabs(own.l + own.r - box.l - box.r) + fabs(own.b + own.t - box.b - box.t);
    return girth(cpBBMerge(own, box)) - girth(own) + distance / 16;
}

uint32_t cop_box_tree_insert(cop_box_tree *tree, cpBB box, uint32_t bits, void *object) {
    cop_branch *all = tree->branches.items;
    uint32_t leaf = claim(tree);
    all[leaf] = (cop_branch){.box = box, .object = object, .bits = bits};
    uint32_t sibling = tree->root;
    if (!sibling) {
        tree->root = leaf;
        return leaf;
    }
    while (all[sibling].height > 0) {
        const uint32_t *children = all[sibling].children;
        sibling = children[cost_of_entering(&all[children[1]], box) < cost_of_entering(&all[children[0]], box)];
    }
    uint32_t fork = claim(tree);
    all[fork] = (cop_branch){0};
    replace(tree, sibling, fork);
    adopt(all, fork, 0, sibling);
    adopt(all, fork, 1, leaf);
    mend_upward(all, fork);
    return leaf;
}

void cop_box_tree_remove(cop_box_tree *tree, uint32_t leaf) {
    cop_branch *all = tree->branches.items;
    uint32_t fork = all[leaf].parent;
    release(tree, leaf);
    if (!fork) {
        tree->root = 0;
        return;
    }
    uint32_t sibling = all[fork].children[all[fork].children[0] == leaf];
    replace(tree, fork, sibling);
    release(tree, fork);
    mend_upward(all, all[sibling].parent);
}

void cop_box_search_begin(cop_box_search *search, const cop_box_tree *tree, cpBB box, cpVect motion, uint32_t bits) {
    search->tree = tree;
    search->box = box;
    search->passed = cop_box_stretch(box, motion);
    search->motion = motion;
    search->bits = bits;
    search->waiting[0] = tree->root;
    search->count = tree->root != 0;
}

void cop_box_search_shorten(cop_box_search *search, double fraction) {
    search->passed = cop_box_stretch(search->box, cpvmult(search->motion, fraction));
}

/* Whether the box is clear of the path, to one side of it. */
static bool is_beside(const cop_box_search *search, cpBB box) {
    cpBB own = search->box;
    cpVect apart = {box.l + box.r - own.l - own.r, box.b + box.t - own.b - own.t};
    double width = box.r - box.l + own.r - own.l;
    double height = box.t - box.b + own.t - own.b;
    return fabs(cpvcross(search->motion, apart)) > fabs(search->motion.x) * height + fabs(search->motion.y) * width;
}

void *cop_box_search_next(cop_box_search *search) {
    const cop_branch *all = search->tree->branches.items;
    bool slanted = search->motion.x != 0 && search->motion.y != 0;
    while (search->count > 0) {
        const cop_branch *branch = &all[search->waiting[--search->count]];
        if (!(branch->bits & search->bits) || !cpBBIntersects(branch->box, search->passed) ||
            (slanted && is_beside(search, branch->box))) {
            continue;
        }
        if (branch->height == 0) {
            return branch->object;
        }
        search->waiting[search->count++] = branch->children[1];
        search->waiting[search->count++] = branch->children[0];
    }
    return NULL;
}
