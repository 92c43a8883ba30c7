/* What the parts of an emitter share. */
#ifndef COP_NODES_PARTICLES_EMITTER_H
#define COP_NODES_PARTICLES_EMITTER_H

#include "assets/asset.h"
#include "formats/emitter.h"

/* Its data is a cop_emitter_file. */
extern const cop_asset_kind cop_emitter_kind;

/* One of the engine's own pictures, which may have no holder yet. Null if memory ran out. */
cop_image *cop_particle_picture_image(cop_images *images, cop_particle_picture picture);

#endif
