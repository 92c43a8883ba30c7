/* Works out a node's key and its quad's box. Only `scene` may use the names in this file. */
#ifndef COP_SCENE_KEY_H
#define COP_SCENE_KEY_H

#include "scene/transform.h"

/* From its record and its family. The bits that follow from the other columns stay as they are. */
void cop_key_update(cop_store *store, uint32_t index);
/* Gives a parent bounds, unless it may draw anywhere itself. `children` holds all that they draw, or is null if they
 * draw nothing. The bounds last while its family stays measured. Returns whether it has them. */
bool cop_key_bound(cop_store *store, uint32_t index, const cop_rect *children);

/* Where a node that has an image draws it, in its own space. */
static inline cop_rect cop_key_picture_box(cop_spot spot) {
    return cop_trim_box(cop_spot_box(spot), cop_spot_image(spot), &spot.store->columns.quad[spot.index].look);
}

/* From the space of the quad's box, which has any skew worked in, to the parent's. It is as of the last flush. */
static inline cop_transform cop_key_transform(cop_spot spot) {
    return cop_transform_turned(cop_spot_drawn_position(spot), spot.store->columns.turn[spot.index],
                                cop_spot_scale(spot));
}

static inline cop_material cop_key_material(uint32_t key) {
    return key >> COP_KEY_MATERIAL_SHIFT;
}

static inline uint32_t cop_key_needs(uint32_t key) {
    return (key & COP_KEY_FLASH ? COP_NEEDS_FLASH : 0) | (key & COP_KEY_CLAMP ? COP_NEEDS_CLAMP : 0);
}

#endif
