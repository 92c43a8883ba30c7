/* The hitboxes of one engine, and the tracker that they share with bodies. */
#ifndef COP_PHYSICS_HITBOXES_H
#define COP_PHYSICS_HITBOXES_H

#include <copra/hitbox.h>

#include "frame/service.h"
#include "physics/box_tree.h"
#include "physics/hitboxes/figure.h"
#include "physics/tracker.h"

typedef struct cop_hitboxes {
    cop_core *core;
    cop_store *store;
    cop_tracker tracker;
    cop_box_tree tree;
    uint32_t count, serial;
    COP_ARRAY(cop_sort_item) found, sorted;
    COP_ARRAY(struct cop_overlap) overlaps; /* A stack, for the pairs that are being announced. */
} cop_hitboxes;

typedef struct cop_hitbox {
    cop_hitboxes *all;
    cop_figure figure; /* In world space. */
    cop_hitbox_def def;
    cop_node node;
    cop_track *track;
    uint32_t leaf;  /* 0 while it cannot be found. */
    uint32_t layer; /* The index of its scene. */
    uint32_t serial;
} cop_hitbox;

typedef struct cop_overlap {
    cop_node node;
    cop_hit hit;
    uint32_t serials[2];
} cop_overlap;

extern const cop_service cop_hitbox_service;

static inline cop_hitbox *cop_hitbox_at(const cop_store *store, uint32_t index) {
    const cop_extra *extra = store->records.items[index].extra;
    return extra ? extra->attachments[COP_ATTACHMENT_HITBOX] : NULL;
}

/* Null for a stale node too. */
cop_hitbox *cop_hitbox_find(cop_node node);
/* The same, with an error for `call`. */
cop_hitbox *cop_hitbox_require(cop_node node, const char *call);
/* Works out where the hitbox is now. Returns false if it is switched off or has no area. */
bool cop_hitbox_place(const cop_hitbox *hitbox, cop_figure *figure, uint32_t *layer);

#endif
