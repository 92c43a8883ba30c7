/* How the draw list describes light. Nothing here has padding.
 *
 * The lights of a view are added up in a *light buffer*, which lit batches sample at their own pixels. For normal maps
 * two more buffers hold the same sum, with each light weighed by how far to the right, or down, it lies. */
#ifndef COP_FRAME_LIGHTING_H
#define COP_FRAME_LIGHTING_H

#include <copra/types.h>

/* A full texel of a light buffer stands for this much light. */
enum { COP_LIGHT_RANGE = 4 };

enum { COP_LIGHT_SUM, COP_LIGHT_RIGHT, COP_LIGHT_DOWN, COP_LIGHT_BUFFERS };

/* The light that falls on a batch. */
typedef struct cop_lighting {
    uint32_t buffers[COP_LIGHT_BUFFERS]; /* Textures' numbers. Any may be 0. */
    float ambient[3];
    cop_vec2 offset; /* From a pixel of the batch's target to the same one in the buffers. */
    cop_rect area;   /* What has been drawn of the buffers. */
} cop_lighting;

/* In the `top` of a look: this quad or corner of a lit batch is not lit. */
enum { COP_LOOK_UNLIT = 0x8000 };

/* One instance of a batch that has COP_NEEDS_LIGHTS: the shader's vectors of four floats. Places are in pixels. */
typedef struct cop_light_quad {
    cop_rect area;
    float axes[4];   /* With `origin`, from pixels to the light's own space: a circle of radius 1, or its picture. */
    cop_vec2 origin; /* A picture goes from (0, 0) to (1, 1). */
    float type;      /* A cop_light_type. */
    float falloff;
    float color[3];
    float height;
    cop_vec2 source;         /* For a directional light, the way to it. */
    cop_vec2 shadow_offset;  /* From its pixels to those of its cell in the atlas of shadows. */
    float shadow_channel[4]; /* A 1 picks its channel there. All zero with no shadows. */
    /* The left, top, right and bottom texels of its picture. For a spot light, the angles from its axis at which it
     * begins to fade and has faded, in radians. */
    float shape[4];
} cop_light_quad;

#endif
