/** @file
 *  Progress: a picture or a plain box of which only a share is shown, as a bar or as the sweep of a clock's hand. */
#ifndef COPRA_PROGRESS_H
#define COPRA_PROGRESS_H

#include "action.h"
#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** The way that the shown part grows. */
typedef enum cop_progress_type {
    /** These are bars, which start at the opposite edge. */
    COP_PROGRESS_RIGHT,
    COP_PROGRESS_LEFT,
    COP_PROGRESS_UP,
    COP_PROGRESS_DOWN,
    /** These grow from the middle. */
    COP_PROGRESS_LEFT_AND_RIGHT,
    COP_PROGRESS_UP_AND_DOWN,
    COP_PROGRESS_OUTWARD,
    /** These sweep round from `start_angle`. */
    COP_PROGRESS_CLOCKWISE,
    COP_PROGRESS_COUNTERCLOCKWISE,
} cop_progress_type;

/** The picture is named as in cop_sprite_def, and is plain white by default. The rest is as in cop_node_def. */
typedef struct cop_progress_def {
    cop_progress_type type;
    float value;       /**< The share that is shown, clamped to 0..1. */
    float start_angle; /**< Of a sweep, clockwise from twelve o'clock. */
    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;
    cop_vec2 size; /**< Default: that of the picture. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
    bool hidden;
    cop_blend blend;
} cop_progress_def;

/** Draws what a node made from `def` would show. `z` and `name` are not used. */
COP_API void cop_draw_progress(cop_canvas canvas, const cop_progress_def *def);

/** The picture is cut, and never squeezed. For a themed bar, see cop_progress_bar_create(). */
COP_API cop_node cop_progress_create(cop_node parent, const cop_progress_def *def);
/** Clamped to 0..1. */
COP_API void cop_progress_set_value(cop_node progress, float value);
COP_API float cop_progress_value(cop_node progress);
/** The node keeps its size. A frame that names no picture makes it plain. */
COP_API bool cop_progress_set_frame(cop_node progress, const cop_frame *frame);
/** All zero if it has no picture. Its text lasts until the picture is changed or reloaded. */
COP_API cop_frame cop_progress_frame(cop_node progress);
/** A step that takes its node's value from one share to another. */
COP_API COP_MUST_USE cop_step cop_progress_from_to(float seconds, float from, float to);

COP_END_C
#endif
