/* Stencils: white pictures of corners and marks, made for their size on the surface. They lie in the atlas with the
 * glyphs, so a whole screen of widgets is one draw call. */
#ifndef COP_UI_STENCILS_H
#define COP_UI_STENCILS_H

#include "assets/images.h"

typedef enum cop_stencil_shape {
    COP_STENCIL_BOX,    /* `size` is its radius. */
    COP_STENCIL_RING,   /* The same, and `detail` is its width. */
    COP_STENCIL_SHADOW, /* The same, and `detail` is the width of its blurred edge, which lies inside. */
    COP_STENCIL_CHECK,  /* For the marks, `size` is the side. */
    COP_STENCIL_LEFT,
    COP_STENCIL_RIGHT,
} cop_stencil_shape;

/* A box has this many texels between its corners, all alike, so that the middle one can be stretched. */
enum { COP_STENCIL_MIDDLE = 3, COP_STENCIL_MAX_SIZE = 160 };

typedef struct cop_stencil_key {
    cop_stencil_shape shape;
    int32_t size, detail; /* In pixels. */
} cop_stencil_key;

typedef struct cop_stencil {
    cop_stencil_key key;
    cop_image *image;
    uint64_t used; /* A frame. */
} cop_stencil;

/* A zeroed one, with its first field set, is ready. */
typedef struct cop_stencils {
    cop_images *images;
    COP_ARRAY(cop_stencil) list;
} cop_stencils;

/* It lasts for the frame. Null if memory ran out. */
const cop_image *cop_stencils_get(cop_stencils *stencils, cop_stencil_key key);
/* While there are too many, lets go of those that the last frame did not use. */
void cop_stencils_trim(cop_stencils *stencils);
void cop_stencils_free(cop_stencils *stencils);

#endif
