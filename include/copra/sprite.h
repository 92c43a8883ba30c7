/** @file
 *  Sprites and plain rectangles. */
#ifndef COPRA_SPRITE_H
#define COPRA_SPRITE_H

#include "animation.h"
#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** Give `image`, `texture`, or a sheet and a `frame`. The other fields are as in cop_node_def. */
typedef struct cop_sprite_def {
    const char *image;   /**< The path of an image, which stays cached. */
    cop_texture texture; /**< In place of `image`. The handle may then be released. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_vec2 size;     /**< Default: that of `source`. */
    cop_anchor anchor; /**< Default: the pivot of each frame that it shows, or else the centre. */
    const char *name;
    bool hidden;
    bool flip_x, flip_y; /**< Mirror the picture inside its box. */
    cop_blend blend;
    cop_rect source; /**< The part of the image to show, in units. Default: all of it. Not for a trimmed frame. */
    const char *sheet_file; /**< The path of a sheet, which stays cached. */
    cop_sheet sheet;        /**< In place of `sheet_file`. The handle may then be released. */
    const char *frame;      /**< A name in the sheet. Default: its first frame. */
    const char *animation;  /**< One of the sheet's, to play from the start. cop_draw_sprite() does not use it. */
} cop_sprite_def;

/** If the image cannot be loaded, the error is reported and the sprite shows a magenta placeholder. */
COP_API cop_node cop_sprite_create(cop_node parent, const cop_sprite_def *def);
/** Stops any animation. A file that cannot be loaded shows the placeholder. Any other error leaves the sprite as it
 *  was. */
COP_API bool cop_sprite_set_frame(cop_node sprite, const cop_frame *frame);
/** What it shows now. Of several handles to one texture, it has the last that any sprite was given. Its text lasts
 * until the picture is changed or reloaded. */
COP_API cop_frame cop_sprite_frame(cop_node sprite);
/** The name of the sheet's frame that it shows, or "". It lasts until the sheet is freed or reloaded. */
COP_API const char *cop_sprite_frame_name(cop_node sprite);
/** The part of its image that the sprite shows. */
COP_API cop_rect cop_sprite_source(cop_node sprite);
/** Mirrors the picture inside the sprite's box. Its anchor and its children stay where they are. */
COP_API void cop_sprite_set_flip(cop_node sprite, bool x, bool y);
/** These read what cop_sprite_set_flip() sets, whatever the scale. */
COP_API bool cop_sprite_is_flipped_x(cop_node sprite);
COP_API bool cop_sprite_is_flipped_y(cop_node sprite);

/** The fields are as in cop_node_def. */
typedef struct cop_rectangle_def {
    cop_vec2 size;
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint; /**< Its colour. Children inherit it, as any tint. */
    cop_anchor anchor;
    const char *name;
    bool hidden;
    cop_blend blend;
} cop_rectangle_def;

/** Makes a filled rectangle. It shares the sprites' batch. */
COP_API cop_node cop_rectangle_create(cop_node parent, const cop_rectangle_def *def);

COP_END_C
#endif
