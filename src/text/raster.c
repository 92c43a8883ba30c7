/* Room for a glyph's pixels, and outlines for glyphs of every type of font. */
#include "text/raster.h"

#include <math.h>

enum { MAX_BRUSH_SIZE = 2 * COP_MAX_OUTLINE_RADIUS + 1, MAX_DISTANCE = INT16_MAX - 2 * MAX_BRUSH_SIZE };

bool cop_raster_fits(cop_rect bounds) {
    return bounds.width <= COP_MAX_RASTER_SIZE && bounds.height <= COP_MAX_RASTER_SIZE &&
           fabsf(bounds.x) <= MAX_DISTANCE && fabsf(bounds.y) <= MAX_DISTANCE;
}

bool cop_raster_begin(cop_raster *raster, int32_t left, int32_t top, int32_t width, int32_t height) {
    raster->width = raster->height = 0;
    raster->colored = false;
    if (width <= 0 || height <= 0) {
        return true;
    }
    size_t area = (size_t)(width + 2) * (size_t)(height + 2);
    if (!cop_array_reserve(raster->core, &raster->pixels, area)) {
        return false;
    }
    for (size_t i = 0; i < area; i++) {
        raster->pixels.items[i] = (cop_color){255, 255, 255, 0};
    }
    raster->left = left - 1;
    raster->top = top - 1;
    raster->width = width + 2;
    raster->height = height + 2;
    return true;
}

/* A pixel's coverage says how far the edge lies past its centre, so a pixel at some distance from it is covered by
 * coverage + radius - distance. The brush holds the last two terms. */
typedef struct brush {
    int32_t size;
    int16_t gains[MAX_BRUSH_SIZE][MAX_BRUSH_SIZE];
} brush;

static void make_brush(brush *self, int32_t reach, float radius, bool hard) {
    self->size = 2 * reach + 1;
    for (int32_t y = 0; y < self->size; y++) {
        for (int32_t x = 0; x < self->size; x++) {
            float gain = radius - sqrtf((float)((x - reach) * (x - reach) + (y - reach) * (y - reach)));
            if (hard) {
                gain = gain > -0.5f ? 0 : -1;
            }
            self->gains[y][x] = (int16_t)(gain * 255);
        }
    }
}

static void dab(cop_raster *raster, const brush *with, int32_t left, int32_t top, int32_t coverage) {
    for (int32_t y = 0; y < with->size; y++) {
        cop_color *row = cop_raster_row(raster, top + y) + left;
        for (int32_t x = 0; x < with->size; x++) {
            int32_t level = COP_MIN(coverage + with->gains[y][x], 255);
            row[x].a = (uint8_t)COP_MAX(level, row[x].a);
        }
    }
}

bool cop_raster_thicken(cop_raster *raster, const cop_raster *from, float radius, bool hard) {
    radius = fminf(hard ? fmaxf(roundf(radius), 1) : radius, COP_MAX_OUTLINE_RADIUS);
    int32_t reach = from->width > 0 ? (int32_t)ceilf(radius) : 0;
    if (!cop_raster_begin(raster, from->left + 1 - reach, from->top + 1 - reach, from->width - 2 + 2 * reach,
                          from->height - 2 + 2 * reach)) {
        return false;
    }
    brush round_brush;
    make_brush(&round_brush, reach, radius, hard);
    for (int32_t y = 0; y < from->height - 2; y++) {
        const cop_color *row = cop_raster_row(from, y);
        for (int32_t x = 0; x < from->width - 2; x++) {
            if ((row[x].a & row[x - 1].a & row[x + 1].a & row[x - from->width].a & row[x + from->width].a) == 255) {
                cop_raster_row(raster, y + reach)[x + reach].a = 255;
            } else if (row[x].a > 0) {
                dab(raster, &round_brush, x, y, row[x].a);
            }
        }
    }
    return true;
}

void cop_raster_free(cop_raster *raster) {
    cop_array_free(raster->core, &raster->pixels);
}
