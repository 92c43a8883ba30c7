/** @file
 *  Textures, from PNG, JPEG, WebP and TIFF files, the first frame of a GIF or an ".aseprite" file, or pixels.
 *
 *  The engine counts a texture's users itself: releasing a handle never takes the texture from a node or a frame.
 *  Images of up to 512 pixels a side share an automatic atlas, so mixing them costs no draw calls. */
#ifndef COPRA_TEXTURE_H
#define COPRA_TEXTURE_H

#include "engine.h"
#include "types.h"

COP_BEGIN_C

/** The longest side of an image, in pixels. */
#define COP_MAX_IMAGE_SIZE 16384

/** Give `image`, or `pixels` with `width` and `height`. */
typedef struct cop_texture_def {
    const char *image;       /**< A path. Each file is read once for each set of options. */
    const cop_color *pixels; /**< `width` times `height` of them: straight alpha, top row first. They are copied. */
    int32_t width, height;   /**< Of `pixels`. */
    cop_filter filter;
    bool no_atlas; /**< Keep it in a GL texture of its own. */
    bool mipmaps;  /**< For an image that is drawn much smaller than it is. Implies `no_atlas`. */
    bool repeat;   /**< For a shader's sampler: coordinates beyond 0 to 1 wrap round. Implies `no_atlas`. */
    /** `width` times `height` of them: a normal map for `pixels`, in which red is right, green is up and blue is out.
     *  They are copied. For an `image`, see cop_engine_def::normal_map_suffix. */
    const cop_color *normals;
} cop_texture_def;

/** These return a new handle, to be released, or null with an error that names the file and the cause. */
COP_API cop_texture cop_texture_load(cop_engine engine, const char *path);
COP_API cop_texture cop_texture_create(cop_engine engine, const cop_texture_def *def);
/** Nodes that show the texture keep it. */
COP_API void cop_texture_release(cop_texture texture);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_texture_is_alive(cop_texture texture);
/** In units: that of a sprite which shows it, with any margins that a packer trimmed off. */
COP_API cop_vec2 cop_texture_size(cop_texture texture);

/** A picture for a sprite to show: `image` (a path, cached), `texture` or a sheet's frame, or a part of one.
 *
 *  One that is read from a node names the picture as it was given, with no `length`. If that was by a handle that has
 *  been released, it has the file's path instead, or failing that the stale handle. There is no need to release it. */
typedef struct cop_frame {
    const char *image;      /**< The path of an image, which stays cached. */
    cop_texture texture;    /**< With no picture named, a sprite keeps its own and only the part changes. */
    cop_rect source;        /**< In units, rounded to whole pixels. Default: all of the image. */
    float length;           /**< In an animation, as a multiple of its time for a frame. Default: 1. */
    const char *sheet_file; /**< A path, cached. */
    cop_sheet sheet;        /**< In place of `sheet_file`. */
    const char *frame;      /**< A name in that sheet, or with none given, in the node's own. Default: its first. */
} cop_frame;

COP_END_C
#endif
