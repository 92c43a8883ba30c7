/* Rasterises the sheet. Each advance is whole, so that text is sharp wherever it starts. */
#include "text/ascii_sheet.h"

#include <hb.h>
#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "text/built_in_font.h"
#include "text/outlines.h"

enum { COLUMNS = 16, ROWS = COP_ASCII_CELLS / COLUMNS, BOX_CELL = COP_ASCII_CELLS - 1, MARGIN = 2 };

/* In ems: how far the font's ASCII reaches above the baseline, and from its top to its bottom. */
#define ASCENT 0.85f
#define HEIGHT 1.1f

cop_ascii_sheet cop_ascii_sheet_plan(float size) {
    int32_t cell = (int32_t)ceilf(size * HEIGHT) + 2 * MARGIN;
    return (cop_ascii_sheet){size, cell * COLUMNS, cell * ROWS, cell, {MARGIN, MARGIN + ceilf(size * ASCENT)}};
}

cop_pixel_rect cop_ascii_sheet_cell(const cop_ascii_sheet *sheet, uint32_t cell) {
    int32_t side = sheet->cell;
    return (cop_pixel_rect){(int32_t)(cell % COLUMNS) * side, (int32_t)(cell / COLUMNS) * side, side, side};
}

static void copy_glyph(const cop_ascii_sheet *sheet, const cop_raster *raster, cop_pixel_rect cell, cop_color *pixels) {
    for (int32_t y = 0; y < raster->height; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            int32_t column = (int32_t)sheet->origin.x + raster->left + x;
            int32_t row = (int32_t)sheet->origin.y + raster->top + y;
            uint8_t level = raster->pixels.items[y * raster->width + x].a;
            if (column >= 0 && row >= 0 && column < cell.width && row < cell.height) {
                pixels[(cell.y + row) * sheet->width + cell.x + column] = (cop_color){level, level, level, level};
            }
        }
    }
}

static bool fill(const cop_core *core, cop_ascii_sheet *sheet, cop_color *pixels) {
    cop_face face = {0};
    cop_raster raster = {core};
    bool made = cop_built_in_font_open(core, false, false, false, &face);
    for (uint32_t cell = 0; made && cell < COP_ASCII_CELLS; cell++) {
        hb_codepoint_t glyph = COP_MISSING_GLYPH;
        if (cell != BOX_CELL) {
            hb_font_get_nominal_glyph(face.shaper, ' ' + cell, &glyph);
        }
        float advance = (float)hb_font_get_glyph_h_advance(face.shaper, glyph) * sheet->size / face.units_per_em;
        sheet->advances[cell] = roundf(advance);
        /* The glyph goes in the middle of its rounded advance. */
        cop_raster_request request = {glyph, sheet->size, (sheet->advances[cell] - advance) / 2, true};
        made = cop_face_rasterise(&face, &request, &raster) == COP_RASTERISED;
        if (made) {
            copy_glyph(sheet, &raster, cop_ascii_sheet_cell(sheet, cell), pixels);
        }
    }
    cop_raster_free(&raster);
    cop_outlines_close(&face);
    for (int32_t y = 0; y < sheet->cell; y++) {
        memset(pixels + (size_t)y * (size_t)sheet->width, 255, (size_t)sheet->cell * sizeof *pixels);
    }
    return made;
}

bool cop_ascii_sheet_write(const cop_core *core, cop_ascii_sheet *sheet, uint32_t texture,
                           cop_resource_commands *commands) {
    uint32_t size = (uint32_t)(sheet->width * sheet->height) * (uint32_t)sizeof(cop_color);
    cop_resource_command write = {COP_RESOURCE_WRITE_TEXTURE, texture, .area = {0, 0, sheet->width, sheet->height},
                                  .offset = commands->bytes.count, .size = size};
    void *pixels = cop_bytes_extend(core, &commands->bytes, size);
    return pixels && fill(core, sheet, memset(pixels, 0, size)) && cop_array_push(core, &commands->list, write);
}

uint32_t cop_ascii_sheet_next(const char **text) {
    uint32_t character = cop_utf8_next(text);
    return character < ' ' ? COP_ASCII_SPACE : COP_MIN(character - ' ', BOX_CELL);
}

float cop_ascii_sheet_measure(const cop_ascii_sheet *sheet, const char *text) {
    float width = 0;
    while (*text) {
        width += sheet->advances[cop_ascii_sheet_next(&text)];
    }
    return width;
}
