/* Flipbooks: files that hold frames on one canvas, and so can be read as an image or as a sheet. Aseprite's own files
 * and GIFs are the two kinds. */
#ifndef COP_FORMATS_FLIPBOOK_H
#define COP_FORMATS_FLIPBOOK_H

#include "formats/reading.h"

/* How many pixels may be unpacked and drawn for all the frames of one file. A few bytes can ask for any number. */
#define COP_MAX_FLIPBOOK_WORK ((uint64_t)1 << 30)

struct cop_sheet_builder;

/* Tiles in rows, with nothing between them. */
typedef struct cop_tile_picture {
    cop_bitmap bitmap; /* In the reading's `scratch`. */
    int32_t tile_width, tile_height, tile_count;
} cop_tile_picture;

typedef struct cop_flipbook_decoder {
    cop_bitmap_decoder *decode; /* The first frame. */
    bool (*read_sheet)(struct cop_sheet_builder *builder, const cop_file *file);
    /* Whether it is a sound file that as a sheet would give nothing but its one frame. */
    bool (*is_still)(const cop_core *core, const cop_file *file);
    /* Only Aseprite has this. */
    bool (*read_tiles)(cop_reading *reading, const cop_file *file, cop_tile_picture *tiles);
} cop_flipbook_decoder;

/* These go by the first bytes, whether or not the game has the decoder. */
bool cop_is_aseprite(const cop_file *file);
bool cop_is_flipbook(const cop_file *file);
/* False for any other kind of file. */
bool cop_flipbook_is_still(const cop_core *core, const cop_file *file);

/* These take a flipbook, and fail if the game is without its decoder. */
cop_bitmap_decoder cop_flipbook_decode;
/* Null after a failure. */
const cop_flipbook_decoder *cop_flipbook_require_decoder(cop_reading *reading, const cop_file *file);

#endif
