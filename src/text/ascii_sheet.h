/* Printable ASCII of the built-in font on one sheet, for the statistics and the inspector. The sheet is no image and is
 * in no atlas, so the game's textures and its draw hash stay as they would be without it. */
#ifndef COP_TEXT_ASCII_SHEET_H
#define COP_TEXT_ASCII_SHEET_H

#include "frame/draw_list.h"

/* The cells are the characters from the space on, and last the box that stands for any other. */
enum { COP_ASCII_CELLS = 96, COP_ASCII_SPACE = 0 };

/* Lengths are in pixels. */
typedef struct cop_ascii_sheet {
    float size; /* Of the em. */
    int32_t width, height;
    int32_t cell;    /* The side of each cell. */
    cop_vec2 origin; /* Where the pen is in a cell. */
    float advances[COP_ASCII_CELLS];
} cop_ascii_sheet;

/* Works out all but the advances. */
cop_ascii_sheet cop_ascii_sheet_plan(float size);
/* Fills in the advances, and adds the command that writes the sheet to a texture of its size. Returns false if memory
 * ran out. */
bool cop_ascii_sheet_write(const cop_core *core, cop_ascii_sheet *sheet, uint32_t texture,
                           cop_resource_commands *commands);

/* The cell of the character at `*text`, which it steps past. Controls are spaces. */
uint32_t cop_ascii_sheet_next(const char **text);
/* The space has no ink, so its cell is solid white, for drawing boxes. */
cop_pixel_rect cop_ascii_sheet_cell(const cop_ascii_sheet *sheet, uint32_t cell);
float cop_ascii_sheet_measure(const cop_ascii_sheet *sheet, const char *text);

#endif
