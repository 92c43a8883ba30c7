/** @file
 *  Sprite sheets: named frames and animations, from Aseprite's own files, a GIF, a packer's files or a grid.
 *
 *  Each frame is cut out, turned upright and put in the automatic atlas as it loads. It is then an image like any
 *  other. Where a frame is asked for by name, the name's ".png" may be left out. */
#ifndef COPRA_SHEET_H
#define COPRA_SHEET_H

#include "animation.h"
#include "nine_slice.h"
#include "texture.h"

COP_BEGIN_C

/** The most frames in one sheet. */
#define COP_MAX_SHEET_FRAMES 65536

/** Give `image` with a cell size or with columns and rows, for a grid. Or give `file`. */
typedef struct cop_sheet_def {
    const char *image;      /**< Its cells become the frames "0", "1" and so on, along each row. */
    cop_vec2 cell_size;     /**< In whole units. Default: what `columns` and `rows` leave. */
    int32_t columns, rows;  /**< Default: as many cells as fit, or with no cell size, 1. */
    cop_vec2 margin;        /**< Between the image's edges and the cells. */
    cop_vec2 spacing;       /**< Between cells. */
    int32_t frame_count;    /**< If the last row is not full. Default: every cell. */
    const char *file;       /**< As for cop_sheet_load(), but not cached. */
    const char *animations; /**< A cocos animation list that names no sheet, for these frames. */
    /** The layers and groups of an ".aseprite" `file` to draw, even if the artist has hidden them. Each is a name, such
     *  as "sword", or a path, such as "items/sword". Default: all that are visible. */
    const char *const *only_layers;
    int32_t only_layer_count;
    const char *const *hidden_layers; /**< Those to leave out, named in the same way. */
    int32_t hidden_layer_count;
} cop_sheet_def;

/** Reads an ".aseprite" file or a GIF, whose frames are "0", "1" and so on. Or reads a cocos property list or animation
 *  list, TexturePacker or Aseprite JSON, a libGDX atlas or Starling XML, with the files that it names. Each path is
 *  read once. Returns a new handle, or null with an error that names the file, the place and the cause. */
COP_API cop_sheet cop_sheet_load(cop_engine engine, const char *path);
/** Returns a new handle, to be released. The sheet is shared with no other. */
COP_API cop_sheet cop_sheet_create(cop_engine engine, const cop_sheet_def *def);
/** Never takes a frame or an animation from a node. */
COP_API void cop_sheet_release(cop_sheet sheet);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_sheet_is_alive(cop_sheet sheet);
/** A new handle, to be released, for one frame. A null name is the first. */
COP_API cop_texture cop_sheet_texture(cop_sheet sheet, const char *frame);

/** Give `prefix`, or `frames` and `frame_count`, or a range. */
typedef struct cop_animation_def {
    const char *name;          /**< What cop_sprite_play() is to know it by. */
    const char *prefix;        /**< The frames that are named this and a number, in the order of those numbers. */
    const char *const *frames; /**< `frame_count` names. */
    int32_t first;             /**< With neither of those, the index of the first of `frame_count` frames. */
    int32_t frame_count;       /**< Default for a range: all the rest. */
    float frame_rate;          /**< Frames a second. Default: the frames' own durations, or else 10. */
    cop_play_order order;      /**< Default: forward. */
    int32_t loops;             /**< As in cop_sprite_play_def. Default: for ever. */
} cop_animation_def;

/** Adds an animation, or replaces the one of that name, for all who use the sheet. It outlasts a reload. */
COP_API bool cop_sheet_add_animation(cop_sheet sheet, const cop_animation_def *def);

/** @name Descriptions
 *  Lengths are in the pixels of a page. Strings and arrays last until the sheet is freed, reloaded or given an
 *  animation. A bad index gives an error, and a description of nothing.
 *  @{ */

/** A whole sheet. */
typedef struct cop_sheet_info {
    /** "cocos", "cocos-animations", "texturepacker", "aseprite", "libgdx", "starling", "gif" or "grid". */
    const char *format;
    /** "0" to "3" for cocos, "1" or "2" for its animations, "hash", "array" or "multiatlas" for JSON, "legacy" or
     *  "current" for libGDX, "rgba", "grayscale" or "indexed" for an ".aseprite" file, or "". */
    const char *variant;
    float scale; /**< What the packer says that it scaled the art by. It is not applied. */
    int32_t page_count, frame_count, animation_count, slice_count; /**< For the calls that take an index. */
    /** Why an Aseprite export's animations may be missing or wrong, or "". Asking for a missing one reports it. */
    const char *problem;
} cop_sheet_info;

/** One of the images that frames were cut from. An ".aseprite" file or a GIF has one for each different picture. */
typedef struct cop_sheet_page {
    const char *image;  /**< The path that was read. */
    cop_vec2 size;      /**< In pixels. */
    float density;      /**< Pixels a unit: 2 if an "@2x" file was chosen, or the mount's density. */
    bool premultiplied; /**< The file's colours are multiplied by its alpha. */
} cop_sheet_page;

/** One frame, as the file describes it. */
typedef struct cop_sheet_frame {
    const char *name;           /**< As in the file, with any extension. */
    const char *const *aliases; /**< Its other names. */
    int32_t alias_count;
    int32_t page;       /**< The index of its page. */
    cop_rect source;    /**< As it lies on the page. */
    int32_t rotation;   /**< How far the packer turned it, clockwise: 0, 90, 180 or 270. */
    cop_vec2 size;      /**< Upright, before it was trimmed. */
    cop_rect trim;      /**< Where its pixels lie in that. */
    bool has_pivot;     /**< The file gives one. */
    cop_vec2 pivot;     /**< As a fraction of `size`, from the top left. */
    cop_insets insets;  /**< For a nine-slice, or zeros. */
    cop_insets padding; /**< Around a nine-slice's content, or zeros. */
    float duration;     /**< In seconds, or 0 if the sheet gives none. */
} cop_sheet_frame;

/** One animation, from the file or from cop_sheet_add_animation(). */
typedef struct cop_sheet_animation {
    const char *name;    /**< For cop_sprite_play(). */
    int32_t frame_count; /**< In one loop. */
    const int32_t
        *frames; /**< `frame_count` indices. The index that equals the sheet's `frame_count` is an empty frame. */
    const float *durations; /**< `frame_count` times, in seconds. */
    cop_play_order order;
    int32_t loops; /**< Or COP_PLAY_FOREVER. */
} cop_sheet_animation;

/** A named rectangle from Aseprite, such as a hit box. One that changes is listed again for each change. */
typedef struct cop_sheet_slice {
    const char *name;  /**< As in Aseprite. */
    const char *data;  /**< The artist's text, or "". */
    int32_t frame;     /**< The first frame for which it holds, as Aseprite's timeline counts them from 0. */
    cop_rect bounds;   /**< In the untrimmed frame. */
    cop_insets insets; /**< From `bounds` to a nine-slice's centre, or zeros. */
    bool has_pivot;    /**< The file gives one. */
    cop_vec2 pivot;    /**< From the top left of `bounds`. */
} cop_sheet_slice;

/** Its format, and how many there are of each of its parts. */
COP_API cop_sheet_info cop_sheet_describe(cop_sheet sheet);
/** These take an index from 0 to below its count in cop_sheet_info. */
COP_API cop_sheet_page cop_sheet_page_at(cop_sheet sheet, int32_t index);
COP_API cop_sheet_frame cop_sheet_frame_at(cop_sheet sheet, int32_t index);
COP_API cop_sheet_animation cop_sheet_animation_at(cop_sheet sheet, int32_t index);
COP_API cop_sheet_slice cop_sheet_slice_at(cop_sheet sheet, int32_t index);
/** The index, or -1 with no error. A slice can be shown by name as a frame is; those come after `frame_count`. */
COP_API int32_t cop_sheet_find_frame(cop_sheet sheet, const char *name);
/** The index, or -1 with no error. */
COP_API int32_t cop_sheet_find_animation(cop_sheet sheet, const char *name);
/** The index of that slice as it is in the sheet's frame of that index, or -1 with no error. */
COP_API int32_t cop_sheet_find_slice(cop_sheet sheet, const char *name, int32_t frame);
/** @} */

COP_END_C
#endif
