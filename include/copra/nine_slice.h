/** @file
 *  Nine-slices: pictures for panels and buttons, whose corners keep their size while the rest fills the node's box. */
#ifndef COPRA_NINE_SLICE_H
#define COPRA_NINE_SLICE_H

#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** These are distances inward from a rectangle's edges. */
typedef struct cop_insets {
    float left, top, right, bottom;
} cop_insets;

/** How the edges and the centre fill their room. */
typedef enum cop_slice_fill {
    COP_SLICE_STRETCH,    /**< One copy, as long as it must be. */
    COP_SLICE_TILE,       /**< Repeated, and the last tile is cut short. */
    COP_SLICE_TILE_WHOLE, /**< Repeated, and stretched a little so that none is cut. */
} cop_slice_fill;

/** The picture is named as in cop_sprite_def, and the fields from `position` on are as they are there. */
typedef struct cop_nine_slice_def {
    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;
    cop_insets insets; /**< In the untrimmed picture. Default: the sheet's, or else a third of each side. */
    cop_slice_fill fill;
    float border_scale; /**< Enlarges the corners and the tiles. Default: 1. */
    bool hollow;        /**< Leave the centre out. */
    cop_vec2 size;      /**< Default: the picture's. Where it is less than the corners, they shrink. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
    bool hidden;
    bool flip_x, flip_y;
    cop_blend blend;
} cop_nine_slice_def;

/** Resize it with cop_node_set_size(). It shares the sprites' batch, and takes the cop_flip() and cop_animate() steps.
 *  If the picture cannot be loaded, the error is reported and it shows a magenta placeholder. */
COP_API cop_node cop_nine_slice_create(cop_node parent, const cop_nine_slice_def *def);
/** Changes the picture, and keeps the size and any insets that the game gave. After an error it is as it was. */
COP_API bool cop_nine_slice_set_frame(cop_node node, const cop_frame *frame);
/** Its text lasts until the picture is changed or reloaded. */
COP_API cop_frame cop_nine_slice_frame(cop_node node);
/** All zeros go back to the default. */
COP_API bool cop_nine_slice_set_insets(cop_node node, cop_insets insets);
/** Those in use. */
COP_API cop_insets cop_nine_slice_insets(cop_node node);
/** Mirrors the picture inside its box, as cop_sprite_set_flip() does. */
COP_API void cop_nine_slice_set_flip(cop_node node, bool x, bool y);
/** These read what cop_nine_slice_set_flip() sets. */
COP_API bool cop_nine_slice_is_flipped_x(cop_node node);
COP_API bool cop_nine_slice_is_flipped_y(cop_node node);
/** Draws what a nine-slice made from `def` would show. `z` and `name` are not used. */
COP_API void cop_draw_nine_slice(cop_canvas canvas, const cop_nine_slice_def *def);

COP_END_C
#endif
