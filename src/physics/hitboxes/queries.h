/* The steps of a query of hitboxes. */
#ifndef COP_PHYSICS_HITBOX_QUERIES_H
#define COP_PHYSICS_HITBOX_QUERIES_H

#include "physics/hitboxes/hitboxes.h"

/* What a query looks for, and where. */
typedef struct cop_probe {
    cop_hitboxes *all;
    cop_region region;
    uint32_t layers;
    uint32_t root;
    const cop_hitbox *own; /* Null for a query of a place. */
} cop_probe;

cop_hitbox *cop_probe_next(const cop_probe *query, cop_box_search *search);
/* Leaves them in `found`, oldest first. Of a layer, only its box is tested. */
bool cop_probe_find_overlaps(const cop_probe *query);
/* Leaves the cells or objects that the region overlaps in `piece_order`. With `ways_out`, the solid ones get the way
 * out of the wall that they are part of. Returns false if memory ran out. */
bool cop_hitbox_find_pieces(const cop_hitbox *layer, const cop_region *region, bool ways_out);
cop_hitbox_hit cop_hitbox_overlap_with(const cop_region *region, const cop_hitbox *hitbox);
/* Of the two, one is a layer. The hit has its cell either way round, and the node and the normal of `other`. */
cop_hitbox_hit cop_hitbox_layer_hit(const cop_hitbox *other, const cop_met_piece *met);
/* Returns false, with no error, if the engine has never had a hitbox. */
bool cop_probe_begin(cop_node root, bool finite, bool has_room, const char *call, cop_probe *query);

#endif
