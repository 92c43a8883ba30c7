/* A GIF as plain structs, and its frames as pixels. Where the format leaves a choice, this does what browsers do. */
#ifndef COP_FORMATS_GIF_GIF_H
#define COP_FORMATS_GIF_GIF_H

#include "formats/byte_reader.h"
#include "formats/flipbook.h"

/* What becomes of a frame's area before the next is drawn. */
typedef enum cop_gif_disposal { COP_GIF_KEEP, COP_GIF_CLEAR, COP_GIF_RESTORE } cop_gif_disposal;

typedef struct cop_gif_frame {
    int32_t x, y, width, height; /* It may reach past the canvas. */
    uint16_t hundredths;         /* Of a second, as the file has it. */
    cop_gif_disposal disposal;
    int transparent_index; /* Or -1. */
    bool interlaced;
    cop_byte_reader palette; /* Three bytes a colour. */
    uint8_t index_bits;
    cop_byte_reader blocks; /* From its first block of compressed data on. */
} cop_gif_frame;

/* It points into the file's bytes. */
typedef struct cop_gif {
    int32_t width, height;
    int32_t loops; /* As in cop_sheet_animation. */
    COP_ARRAY(cop_gif_frame) frames;
} cop_gif;

/* parse.c. It reads all but the pixels. `frames` is to be freed whether or not it succeeds. */
bool cop_gif_parse(const cop_core *core, const cop_file *file, cop_gif *gif, cop_cause *cause);

/* pixels.c. Draws a frame over what the canvas holds. Returns false if its data is not valid. */
bool cop_gif_draw(const cop_gif_frame *frame, const cop_bitmap *canvas);

#endif
