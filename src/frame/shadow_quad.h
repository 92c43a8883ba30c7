/* How the draw list describes shadows. Nothing here has padding. */
#ifndef COP_FRAME_SHADOW_QUAD_H
#define COP_FRAME_SHADOW_QUAD_H

#include <copra/types.h>

typedef enum cop_shadow_quad_type {
    COP_SHADOW_FROM_POINT, /* `source` is the lamp's centre. */
    COP_SHADOW_FROM_SUN,   /* `source` leads from the edge to the end of its shadow. */
    COP_SHADOW_OF_BODY,    /* The triangle between the edge and `source` is dark. */
} cop_shadow_quad_type;

enum { COP_SHADOW_CHANNELS = 4 };

/* One instance of a batch that has COP_NEEDS_SHADOWS: what one edge hides from one lamp. Places are in the pixels of
 * the atlas. */
typedef struct cop_shadow_quad {
    cop_vec2 from, to; /* The caster is on its right. A lamp's radius does not reach it. */
    cop_vec2 source;
    float softness;
    float kind;         /* Its type times COP_SHADOW_CHANNELS, plus its channel. */
    cop_vec2 low, high; /* The corners of the lamp's cell. */
} cop_shadow_quad;

#endif
