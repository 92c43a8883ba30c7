/* What the readers of a file's chunks share. */
#ifndef COP_FORMATS_ASEPRITE_CHUNKS_H
#define COP_FORMATS_ASEPRITE_CHUNKS_H

#include "formats/aseprite/ase.h"

typedef struct cop_ase_parser {
    cop_ase *ase;
    const uint8_t *start;
    size_t place; /* Where the frame or the chunk in hand begins. */
    bool has_layer_opacity;
    cop_names grids; /* From the bytes of a frame's and a layer's number to a cel, for the cels that link to it. */
    uint32_t last_slice_keys; /* How many keys the last chunk added, if that was a slice. */

    /* For the frame in hand, which is the last of the file's so far. */
    cop_color *own_palette; /* Once it has changed the palette. */
    bool has_new_palette;
} cop_ase_parser;

/* Says that the file is damaged, and where. Returns false. */
bool cop_ase_damaged(const cop_ase_parser *parser, const char *format, ...) COP_PRINTF(2, 3);

/* Reads a chunk's data, or passes over a type that is of no use. The caller sees to a reader that has run out. */
bool cop_ase_read_chunk(cop_ase_parser *parser, uint16_t type, cop_byte_reader *data);

#endif
