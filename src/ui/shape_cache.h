/* The shape cache: white pictures of corners and marks, made for their size on the surface. They lie in the atlas with
 * the glyphs, so a whole screen of widgets is one draw call. */
#ifndef COP_UI_SHAPE_CACHE_H
#define COP_UI_SHAPE_CACHE_H

#include "assets/images.h"

typedef enum cop_ui_shape {
    COP_UI_SHAPE_BOX,    /* `size` is its radius. */
    COP_UI_SHAPE_RING,   /* The same, and `detail` is its width. */
    COP_UI_SHAPE_SHADOW, /* The same, and `detail` is the width of its blurred edge, which lies inside. */
    COP_UI_SHAPE_CHECK,  /* For the marks, `size` is the side. */
    COP_UI_SHAPE_LEFT,
    COP_UI_SHAPE_RIGHT,
} cop_ui_shape;

/* A box has this many texels between its corners, all alike, so that the middle one can be stretched. */
enum { COP_UI_SHAPE_MIDDLE = 3, COP_UI_SHAPE_MAX_SIZE = 160 };

typedef struct cop_shape_key {
    cop_ui_shape shape;
    int32_t size, detail; /* In pixels. */
} cop_shape_key;

typedef struct cop_cached_shape {
    cop_shape_key key;
    cop_image *image;
    uint64_t used; /* A frame. */
} cop_cached_shape;

/* A zeroed one, with its first field set, is ready. */
typedef struct cop_shape_cache {
    cop_images *images;
    COP_ARRAY(cop_cached_shape) list;
} cop_shape_cache;

/* It lasts for the frame. Null if memory ran out. */
const cop_image *cop_shape_cache_get(cop_shape_cache *shapes, cop_shape_key key);
/* While there are too many, lets go of those that the last frame did not use. */
void cop_shape_cache_trim(cop_shape_cache *shapes);
void cop_shape_cache_free(cop_shape_cache *shapes);

#endif
