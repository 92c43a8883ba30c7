/* A shadow caster: what a node that blocks light keeps. */
#ifndef COP_LIGHTING_CASTER_H
#define COP_LIGHTING_CASTER_H

#include <copra/shadow.h>

#include "base/dense_set.h"
#include "lighting/casters/layer_caster.h"

/* In units or in pixels. What reaches farther casts nothing, as the squares of its lengths could overflow. */
#define COP_FARTHEST_SHADOW 1e9f

typedef struct cop_caster {
    cop_spot spot;
    cop_layer_caster *layer; /* Null unless it is a map's layer, which has no silhouette of its own. */
    cop_silhouette silhouette;
    bool stale;       /* The node has changed since the silhouette was traced. */
    bool stays_round; /* It is a hitbox's circle. That is traced round (0, 0), and belongs at `center`. */
    bool is_sparse;   /* It fills little of its bounds, as a line or a bent wall does. */
    cop_vec2 center;
    float detail;              /* As in cop_tracing. */
    cop_shadow_caster_def def; /* Its points are the caster's own. */
    cop_set_entry in_all;
} cop_caster;

/* Traces it again if it is stale, or too coarse for so many pixels a unit. Returns false if memory ran out. */
bool cop_caster_renew(cop_caster *caster, float pixels_per_unit, cop_points *scratch);

#endif
