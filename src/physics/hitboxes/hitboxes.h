/* The hitboxes of one engine. Their service also keeps the room for path searches. */
#ifndef COP_PHYSICS_HITBOXES_H
#define COP_PHYSICS_HITBOXES_H

#include <copra/hitbox.h>

#include "base/dense_set.h"
#include "frame/service.h"
#include "physics/box_tree.h"
#include "physics/hitboxes/walls.h"
#include "scene/spot.h"

typedef struct cop_hitboxes {
    cop_core *core;
    cop_store *store;
    cop_dense_set moved; /* Those whose nodes have changed since the last query. It has room for all. */
    cop_box_tree tree;
    uint32_t count, serial;
    COP_ARRAY(cop_sort_item) found, sorted;
    COP_ARRAY(struct cop_met_piece) pieces; /* Of the one layer that is being asked about, */
    COP_ARRAY(cop_sort_item) piece_order;   /* and their order. */
    COP_ARRAY(struct cop_overlap) overlaps; /* A stack, for the pairs that are being announced. */
} cop_hitboxes;

typedef struct cop_hitbox {
    cop_hitboxes *all;
    cop_region region; /* In world space. */
    cop_walls *walls;  /* Null unless it is a map's layer. Its region is then the box around them. */
    cop_hitbox_def def;
    cop_node node;
    cop_set_entry in_moved;
    uint32_t leaf;  /* 0 while it cannot be found. */
    uint32_t layer; /* The index of its scene. */
    uint32_t serial;
} cop_hitbox;

typedef struct cop_overlap {
    cop_node node;
    cop_hitbox_hit hit;
    uint32_t serials[2];
    cop_tile tile; /* The one that was in the hit's cell, or 0. */
} cop_overlap;

typedef struct cop_met_piece {
    cop_wall_name name;
    cop_impact impact;
} cop_met_piece;

extern const cop_service cop_hitbox_service;

static inline cop_hitbox *cop_hitbox_at(const cop_store *store, uint32_t index) {
    return cop_spot_attachment(cop_store_spot(store, index), COP_ATTACHMENT_HITBOX);
}

/* On that node or beneath it, in the same space. */
static inline bool cop_hitbox_is_beneath(const cop_hitbox *hitbox, uint32_t root) {
    uint32_t index = hitbox->layer == root ? root : cop_id_index(hitbox->node.id);
    while (index != root && !cop_spot_is_top_of_world(cop_store_spot(hitbox->all->store, index))) {
        index = cop_store_parent(hitbox->all->store, index);
    }
    return index == root;
}

/* Brings the tree up to date with the nodes that have changed. */
void cop_hitboxes_follow_nodes(cop_hitboxes *all);
/* Null for a stale node too. */
cop_hitbox *cop_hitbox_find(cop_node node);
/* The same, with an error for `call`. */
cop_hitbox *cop_hitbox_require(cop_node node, const char *call);
/* In its node's own space. `box` is the node's. */
cop_region cop_hitbox_own_region(const cop_hitbox_def *def, cop_rect box);
/* Works out where the hitbox is now. Returns false if it is switched off or has no area. */
bool cop_hitbox_place(const cop_hitbox *hitbox, cop_region *region, uint32_t *layer);

#endif
