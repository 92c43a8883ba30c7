/* An ".aseprite" file as plain structs, and its frames as pixels. The format is in docs/ase-file-specs.md of Aseprite's
 * repository. All here was written from that and from pictures that Aseprite exported. The program's own source is not
 * free, so do not read it to change this.
 *
 * Every function that returns false or null has set the `cause`. */
#ifndef COP_FORMATS_ASEPRITE_ASE_H
#define COP_FORMATS_ASEPRITE_ASE_H

#include <copra/sheet.h>
#include <string.h>

#include "formats/byte_reader.h"
#include "formats/flipbook.h"
#include "formats/sheet/names.h"

enum { COP_ASE_MAX_LAYERS = 1 << 16, COP_ASE_MAX_DEPTH = 64, COP_ASE_MAX_TILESETS = 1024, COP_ASE_PALETTE_SIZE = 256 };

/* Each is also the size of a pixel in bytes. */
typedef enum cop_ase_color_mode { COP_ASE_INDEXED = 1, COP_ASE_GRAY = 2, COP_ASE_RGBA = 4 } cop_ase_color_mode;

/* These two are numbered as in the file. */
typedef enum cop_ase_layer_type { COP_ASE_IMAGE_LAYER, COP_ASE_GROUP, COP_ASE_TILEMAP_LAYER } cop_ase_layer_type;

typedef enum cop_ase_blend {
    COP_ASE_NORMAL,
    COP_ASE_MULTIPLY,
    COP_ASE_SCREEN,
    COP_ASE_OVERLAY,
    COP_ASE_DARKEN,
    COP_ASE_LIGHTEN,
    COP_ASE_COLOR_DODGE,
    COP_ASE_COLOR_BURN,
    COP_ASE_HARD_LIGHT,
    COP_ASE_SOFT_LIGHT,
    COP_ASE_DIFFERENCE,
    COP_ASE_EXCLUSION,
    COP_ASE_HUE,
    COP_ASE_SATURATION,
    COP_ASE_COLOR,
    COP_ASE_LUMINOSITY,
    COP_ASE_ADDITION,
    COP_ASE_SUBTRACT,
    COP_ASE_DIVIDE,
} cop_ase_blend;

/* Rows of pixels or of tile numbers, still in the file. */
typedef struct cop_ase_grid {
    int64_t width, height;
    uint32_t item_size;
    bool compressed;
    const uint8_t *bytes;
    size_t size;
    uint32_t number_mask, flip_x_mask, flip_y_mask, diagonal_mask; /* For tile numbers. */
} cop_ase_grid;

typedef struct cop_ase_tileset {
    const char *name;
    uint32_t id, tile_count;
    int32_t tile_width, tile_height;
    bool zero_is_empty;
    cop_ase_grid grid;     /* The tiles in one column. It has no bytes if they are in another file. */
    const uint8_t *pixels; /* Once they have been unpacked. */
} cop_ase_tileset;

typedef struct cop_ase_layer {
    const char *name;
    cop_ase_layer_type type;
    int32_t parent; /* An earlier layer, or -1. */
    uint32_t depth;
    cop_ase_blend blend;
    uint8_t opacity;
    bool visible, is_background, is_reference;
    uint32_t tileset_id;
    cop_ase_tileset *tileset; /* Of a tilemap. */
    bool shown;               /* By its own flags and its groups', and the game's choice. */
} cop_ase_layer;

/* What one layer has in one frame. */
typedef struct cop_ase_cel {
    const cop_ase_grid *grid; /* Linked cels share one. */
    uint16_t layer;
    int16_t x, y, z;
    uint8_t opacity;
} cop_ase_cel;

typedef struct cop_ase_frame {
    uint32_t first_cel, cel_count;
    uint16_t milliseconds;
    const cop_color *palette; /* A frame that does not change it shares the one before. */
} cop_ase_frame;

typedef struct cop_ase_tag {
    const char *name;
    uint16_t from, to, repeats;
    cop_play_order order;
} cop_ase_tag;

/* It points into the file's bytes. */
typedef struct cop_ase {
    const cop_core *core;
    cop_cause *cause;
    cop_arena arena;
    int32_t width, height;
    int32_t grid_width, grid_height; /* Of the editor's grid, or zeros. */
    cop_ase_color_mode color_mode;
    uint8_t transparent_index;
    bool blends_groups; /* A group is drawn by itself, and then blended as one layer. */
    COP_ARRAY(cop_ase_layer) layers;
    COP_ARRAY(cop_ase_frame) frames;
    COP_ARRAY(cop_ase_cel) cels;
    COP_ARRAY(cop_ase_tag) tags;
    COP_ARRAY(cop_sheet_slice) slices; /* One for each key. */
    COP_ARRAY(cop_ase_tileset) tilesets;

    /* What drawing keeps from one frame to the next. */
    cop_bytes unpacked;
    cop_color *row;
    struct cop_ase_plan *plan;
} cop_ase;

/* parse.c. It reads all but the pixels, so a file that is cut short anywhere is refused. `ase` is to be freed whether
 * or not it succeeds. */
bool cop_ase_parse(const cop_core *core, const cop_file *file, cop_ase *ase, cop_cause *cause);
void cop_ase_free(cop_ase *ase);
/* Zeroed room in the arena. */
void *cop_ase_take(cop_ase *ase, size_t count, size_t size);
bool cop_ase_fail_memory(const cop_ase *ase);

/* layers.c. Sets each layer's `shown`. `def` may be null, for what the editor shows. */
bool cop_ase_choose_layers(cop_ase *ase, const cop_sheet_def *def);

/* A part of the canvas. */
typedef struct cop_ase_box {
    int32_t left, top, right, bottom;
} cop_ase_box;

/* The bitmap has the box's size. If that is empty, it has no pixels. */
typedef struct cop_ase_canvas {
    cop_ase_box box;
    cop_bitmap bitmap;
} cop_ase_canvas;

/* compose.c. Fails if drawing that many frames would be too much work. It must come before the next. */
bool cop_ase_prepare(cop_ase *ase, uint32_t frame_count);
/* Merges a frame's shown layers, on all of the canvas or on as much as they cover. The bitmap is the caller's to free,
 * even after a failure. */
bool cop_ase_draw_frame(cop_ase *ase, uint32_t frame, bool whole, cop_ase_canvas *canvas);
/* Whether the frame has the cels and the palette of the one before. */
bool cop_ase_frame_repeats(const cop_ase *ase, uint32_t frame);

/* cels.c. The part of the canvas that a cel covers. */
cop_ase_box cop_ase_cel_box(const cop_ase *ase, const cop_ase_cel *cel);
/* The canvas must hold the cel's box. */
bool cop_ase_draw_cel(cop_ase *ase, uint32_t frame, const cop_ase_cel *cel, const cop_ase_canvas *canvas);
/* Copies a tile, in the first frame's colours. `stride` is the pixels from one row of `to` to the next. */
bool cop_ase_copy_tile(cop_ase *ase, cop_ase_tileset *tileset, uint32_t tile, cop_color *to, ptrdiff_t stride);

/* blend.c. Colours are straight, and a clear pixel of the backdrop is all zeros. */
void cop_ase_blend_row(cop_color *backdrop, const cop_color *source, size_t count, cop_ase_blend blend,
                       uint8_t opacity);

/* Multiplies two levels in which 255 stands for one. These shifts are the usual way to divide by 255 and round. For a
 * negative product they differ a little from a division, just as Aseprite's pictures do. */
static inline int cop_ase_multiply(int a, int b) {
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

#endif
