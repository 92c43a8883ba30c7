/* Making nodes from defs, and the autorelease pool. */
#ifndef COP_SCENE_LIFE_H
#define COP_SCENE_LIFE_H

#include "scene/spot.h"

/* The fields that every kind's def shares, as a cop_node_def. */
#define COP_NODE_DEF_OF(def, its_size)                                                                              \
    ((cop_node_def){(def)->position, (def)->scale, (def)->rotation, (def)->z, (def)->tint, its_size, (def)->anchor, \
                    (def)->name, (def)->hidden})

/* Reports an error for `call` if a value is not finite or out of range. */
bool cop_node_def_check(cop_core *core, const cop_node_def *def, const char *call);
cop_vec2 cop_anchor_point(cop_anchor anchor);

/* Makes a node, which the caller finishes. `def` may be null. Reports its errors for `call`. */
bool cop_node_make(cop_node parent, const cop_node_def *def, const char *call, cop_spot *spot);
/* Makes such a node a sprite or a rectangle, in less time than the setters take. `flags` are those of its picture. */
static COP_INLINE void cop_spot_start_picture(cop_spot spot, cop_node_type type, const cop_node_kind *kind,
                                              cop_blend blend, unsigned flags, cop_image *image, cop_look texels) {
    cop_record *record = cop_record_of(spot);
    cop_image_hold(image);
    record->image = image;
    record->type = (uint8_t)type;
    record->kind = kind;
    record->blend = (uint8_t)blend;
    record->flags |= flags;
    if (flags & COP_FLAG_PIVOTED) {
        record->anchor = cop_image_anchor(image);
    }
    memcpy(&spot.store->columns.quad[spot.index].look, &texels, offsetof(cop_look, color));
}
/* cop_node_make, finished, for a type with data of its own. A null `kind` has no functions. On failure `custom` is
 * dropped. */
cop_node cop_node_make_custom(cop_node parent, const cop_node_def *def, cop_node_type type, const cop_node_kind *kind,
                              cop_owned custom, const char *call);

/* Destroys the pool's unretained children. */
void cop_store_drain_pool(cop_store *store);
/* Sends every node its last callbacks, and removes all but the built-in ones, which stay for the drops to use. */
void cop_store_purge(cop_store *store);

#endif
