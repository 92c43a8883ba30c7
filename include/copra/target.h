/** @file
 *  Render targets, which are textures that can be drawn into; reading pixels back; screenshots. */
#ifndef COPRA_TARGET_H
#define COPRA_TARGET_H

#include "draw.h"

COP_BEGIN_C

/** A render target's size, and how it is kept. */
typedef struct cop_target_def {
    int32_t width, height; /**< In pixels. */
    cop_filter filter;
    /** Copy the picture after every frame that draws into it, which slows those frames. Without this it is copied when
     *  the drawing pauses, so a GL context that is lost in the middle of a stroke can take up to 60 frames of it. */
    bool preserved;
} cop_target_def;

/** Makes a transparent texture to draw into. It is used and released like any other. */
COP_API cop_texture cop_target_create(cop_engine engine, const cop_target_def *def);

/** What to draw: a clear, then `node`, then `fn`. Each may be left out. */
typedef struct cop_target_draw_def {
    /** Drawn with all beneath it, at its own position, as if it had no parent. It may be hidden, or in no scene. */
    cop_node node;
    cop_draw_fn fn; /**< Gets `node`. */
    void *user;
    cop_drop_fn drop;
    cop_rect view;         /**< The area that fills the target. Default: one unit a pixel, from (0, 0). */
    bool keep;             /**< Draw over what is there, instead of clearing it. */
    cop_color clear_color; /**< Default: transparent. */
} cop_target_draw_def;

/** Has it drawn after this frame's update and before the scenes, so that they show the result in the same frame.
 *  Requests run in order. One that is made while the frame is being drawn waits for the next. */
COP_API bool cop_target_draw(cop_texture target, const cop_target_draw_def *def);

/** Straight alpha, top row first. They last for the callback. With no display they are all zero. */
typedef struct cop_pixels {
    const cop_color *colors; /**< `width` times `height` of them. */
    int32_t width, height;   /**< In pixels. */
} cop_pixels;
/** Receives what cop_pixels_request() asked for. */
typedef void (*cop_pixels_fn)(cop_node owner, const cop_pixels *pixels, void *user);

/** What to read, and where it goes. Give `file`, `fn` or both. */
typedef struct cop_pixels_request_def {
    cop_texture texture; /**< A render target or any other texture. Default: the whole surface. */
    const char *file;    /**< If given, the pixels are written there as a PNG, before `fn` is called. */
    cop_pixels_fn fn;    /**< It gets the owner. */
    void *user;
    cop_drop_fn drop;
} cop_pixels_request_def;

/** Reads pixels as this frame leaves them. They arrive as the frame after the next begins, in every loop. `fn` is not
 *  called if `owner` has died by then. */
COP_API bool cop_pixels_request(cop_node owner, const cop_pixels_request_def *def);
/** Writes this frame to a PNG file, two frames from now. */
COP_API bool cop_screenshot_request(cop_engine engine, const char *path);

COP_END_C
#endif
