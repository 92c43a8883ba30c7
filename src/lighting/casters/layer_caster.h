/* The silhouettes of a map's layer. Each chunk of tiles has its own, which is made when a lamp first comes near it. An
 * object layer has only one. */
#ifndef COP_LIGHTING_LAYER_CASTER_H
#define COP_LIGHTING_LAYER_CASTER_H

#include "lighting/casters/silhouette.h"

typedef struct cop_layer_caster cop_layer_caster;

/* Null if memory ran out. */
cop_layer_caster *cop_layer_caster_create(cop_spot layer, cop_tile_collision tiles, bool includes_one_way);
void cop_layer_caster_destroy(cop_layer_caster *self);
/* All that its shapes can cover, in the layer's space. */
cop_extent cop_layer_caster_bounds(cop_layer_caster *self);

/* The silhouette lasts until the layer changes, or the frame ends. */
typedef void (*cop_silhouette_fn)(void *user, const cop_silhouette *silhouette);
/* Visits those that meet a box of the layer's space. */
void cop_layer_caster_each(cop_layer_caster *self, cop_extent box, cop_silhouette_fn fn, void *user);
/* Frees those that no lamp has come near for so many frames. */
void cop_layer_caster_forget(cop_layer_caster *self, uint64_t frames);

#endif
