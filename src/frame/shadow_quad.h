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

/* A sprite that its own caster does not shade. */
typedef struct cop_spared_picture {
    float axes[4]; /* With `origin`, from the view's pixels to the picture, which goes from (0, 0) to (1, 1). */
    cop_vec2 origin;
    cop_vec2 to_cell; /* From the view's pixels to the atlas's. */
    float texels[4];  /* As in its look. */
} cop_spared_picture;

/* One instance of a batch that has COP_NEEDS_SPARING too. The batch's texture holds the picture. */
typedef struct cop_sparing_quad {
    cop_shadow_quad shadow;
    cop_spared_picture picture;
} cop_sparing_quad;

#endif
