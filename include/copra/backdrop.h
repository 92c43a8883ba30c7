/** @file
 *  Backdrops: colours, gradients and endless parallax layers that fill whatever a camera shows. */
#ifndef COPRA_BACKDROP_H
#define COPRA_BACKDROP_H

#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** The most stops in one gradient. */
#define COP_MAX_GRADIENT_STOPS 16

/** A colour at one place along a gradient. Two at the same place make a hard edge. */
typedef struct cop_gradient_stop {
    float at;        /**< From 0 to 1, and no less than the one before. If all are 0 they are evenly spaced. */
    cop_color color; /**< Literal, so it can be transparent. */
} cop_gradient_stop;

/** Colours that blend along a direction. With no stops there is none. */
typedef struct cop_gradient {
    const cop_gradient_stop *stops; /**< They are copied. */
    size_t stop_count;
    float angle; /**< The way that it runs: 0 is to the right and 90 is down. */
} cop_gradient;

/** The axes along which a picture repeats. */
typedef enum cop_tiling { COP_TILING_BOTH, COP_TILING_X, COP_TILING_Y, COP_TILING_NONE } cop_tiling;

/** A colour, a gradient over it and a picture over both. With none of them it is white. The picture is named as in
 *  cop_sprite_def, and the fields from `position` on are as in cop_node_def: they place one copy of it. */
typedef struct cop_backdrop_def {
    cop_color color;       /**< Default: none. */
    cop_gradient gradient; /**< It runs from one side of the view to the other. */
    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;
    cop_tiling tiling;
    cop_vec2 spacing; /**< The gap between copies. */
    /** How much of the world's motion across the view the picture shares: with 0 it stays with the camera, and with 1
     *  with the world. It is at its `position` when the camera looks at the middle of the design size. The node's
     *  children move with the picture, if there is one. */
    cop_vec2 parallax;
    cop_vec2 velocity; /**< It scrolls by itself, in its own units a second. */
    cop_vec2 size;     /**< Of one copy. Default: that of the picture. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
    bool hidden;
    cop_blend blend;
} cop_backdrop_def;

/** It is drawn at its place in the tree, so make it first or give it a low `z`. */
COP_API cop_node cop_backdrop_create(cop_node parent, const cop_backdrop_def *def);
/** The colour is literal, so a transparent one takes it away. */
COP_API void cop_backdrop_set_color(cop_node backdrop, cop_color color);
COP_API cop_color cop_backdrop_color(cop_node backdrop);
/** Null takes it away. It never allocates. */
COP_API bool cop_backdrop_set_gradient(cop_node backdrop, const cop_gradient *gradient);
/** Each stop has the place that it is drawn at. They last until the gradient is changed or the node dies. */
COP_API cop_gradient cop_backdrop_gradient(cop_node backdrop);
/** The node keeps its size, if it has one. A frame that names no picture takes the picture away. */
COP_API bool cop_backdrop_set_frame(cop_node backdrop, const cop_frame *frame);
/** All zero if it has no picture. Its text lasts until the picture is changed or reloaded. */
COP_API cop_frame cop_backdrop_frame(cop_node backdrop);
/** These change the fields of those names in cop_backdrop_def. */
COP_API void cop_backdrop_set_parallax(cop_node backdrop, cop_vec2 parallax);
COP_API cop_vec2 cop_backdrop_parallax(cop_node backdrop);
COP_API void cop_backdrop_set_velocity(cop_node backdrop, cop_vec2 velocity);
COP_API cop_vec2 cop_backdrop_velocity(cop_node backdrop);
/** Moves the picture as its velocity does, with no loss of precision however far it has gone. */
COP_API void cop_backdrop_scroll(cop_node backdrop, cop_vec2 distance);

COP_END_C
#endif
