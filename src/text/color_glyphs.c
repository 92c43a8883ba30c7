/* Paints colour glyphs. It goes through a glyph's graph twice: for its box, and then for its pixels.
 *
 * Its memory comes from FreeType's heap, which frees it all if any runs out. */
#include "base/numbers.h"
#include "base/sort.h"
#include "text/colr.h"
#include "text/freetype_face.h"
#include FT_OUTLINE_H

/* A graph can loop, or name one part many times over. One that passes any of these limits is not painted. */
enum { MAX_DEPTH = 64, MAX_STEPS = 1 << 16, MAX_COATS = 1024, MAX_BYTES = 1 << 27 };
/* In pixels from a mask's corner. It keeps FreeType's sums from overflowing. */
#define MAX_COORDINATE 30000.0f

typedef struct painter {
    cop_outlines *font;
    bool measuring;
    cop_rect bounds; /* What measuring has found, in pixels. */
    bool failed;
    bool colored; /* It has used the palette. */
    uint32_t depth, steps;
    int64_t pixels_left, bytes_left;
} painter;

typedef struct picture {
    cop_pixel_rect area;
    cop_paint_color *pixels;
} picture;

typedef struct mask {
    cop_pixel_rect area;
    uint8_t *levels; /* Null for one that lets everything through. */
} mask;

/* Where a paint goes. */
typedef struct place {
    cop_transform to_pixels;
    cop_pixel_rect area; /* It lies within those of the mask and the picture. */
    mask through;
    picture onto;
} place;

static void paint(painter *self, const cop_colr_paint *what, const place *where);

static size_t index_in(cop_pixel_rect area, int32_t x, int32_t y) {
    return (size_t)(y - area.y) * (size_t)area.width + (size_t)(x - area.x);
}

static size_t size_of(cop_pixel_rect area) {
    return (size_t)area.width * (size_t)area.height;
}

/* Zeroed. Null, with the painter failed, past the limit. */
static void *take(painter *self, size_t size) {
    self->failed |= (int64_t)size > self->bytes_left;
    if (self->failed) {
        return NULL;
    }
    self->bytes_left -= (int64_t)size;
    FT_Memory memory = &self->font->heap.memory;
    return memset(memory->alloc(memory, (long)size), 0, size);
}

static void give_back(painter *self, void *block, size_t size) {
    if (block) {
        self->bytes_left += (int64_t)size;
        self->font->heap.memory.free(&self->font->heap.memory, block);
    }
}

/* Counts a pass over the area. Returns whether to make it. */
static bool may_cover(painter *self, cop_pixel_rect area) {
    self->pixels_left -= (int64_t)size_of(area);
    self->failed |= self->pixels_left < 0;
    return !self->failed && size_of(area) > 0;
}

static cop_rect grown_to_pixels(cop_rect box) {
    float left = floorf(box.x);
    float top = floorf(box.y);
    return (cop_rect){left, top, ceilf(box.x + box.width) - left, ceilf(box.y + box.height) - top};
}

/* The part of the place's area that a box in the font's units touches. */
static cop_pixel_rect area_within(const place *where, cop_rect units) {
    cop_rect box = grown_to_pixels(cop_transform_rect(where->to_pixels, units));
    cop_rect both = cop_rect_intersection(cop_finite_rect(box), cop_rect_from_pixels(where->area));
    cop_pixel_rect area = {(int32_t)both.x, (int32_t)both.y, (int32_t)both.width, (int32_t)both.height};
    return cop_pixel_rect_intersection(area, where->area);
}

static void include(painter *self, const place *where, cop_rect units) {
    cop_rect box = cop_transform_rect(where->to_pixels, units);
    self->failed |= !cop_rect_is_finite(box);
    if (box.width > 0 && box.height > 0) {
        self->bounds = self->bounds.width > 0 ? cop_rect_union(self->bounds, box) : box;
    }
}

static float coverage_at(const place *where, int32_t x, int32_t y) {
    const mask *through = &where->through;
    return through->levels ? (float)through->levels[index_in(through->area, x, y)] / 255 : 1;
}

static cop_paint_color color_of(painter *self, const cop_colr_paint *solid) {
    self->colored |= solid->entry != COP_COLR_FOREGROUND;
    return cop_colr_color(self->font->cpal, solid);
}

/* With the gradient, or if that is null, with the colour. */
static void fill(painter *self, const cop_glyph_gradient *gradient, cop_paint_color color, const place *where) {
    cop_pixel_rect area = where->area;
    cop_transform to_units;
    if (!may_cover(self, area) || !cop_transform_invert(where->to_pixels, &to_units)) {
        return;
    }
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            float coverage = coverage_at(where, x, y);
            if (coverage > 0 && gradient) {
                cop_vec2 center = {(float)x + 0.5f, (float)y + 0.5f};
                color = cop_glyph_gradient_color_at(gradient, cop_transform_point(to_units, center));
            }
            cop_paint_over(&where->onto.pixels[index_in(where->onto.area, x, y)], color, coverage);
        }
    }
}

static void paint_gradient(painter *self, const cop_colr_paint *what, const place *where) {
    size_t order_size = 2 * (size_t)what->count * sizeof(cop_sort_item);
    cop_sort_item *order = take(self, order_size);
    cop_color_stop *stops = take(self, what->count * sizeof *stops);
    self->steps += what->count;
    if (order && stops) {
        /* The table may list them in any order. */
        for (uint32_t i = 0; i < what->count; i++) {
            cop_colr_stop(what, i, &stops[i].offset);
            order[i] = (cop_sort_item){cop_sort_key_float(stops[i].offset), {i}};
        }
        cop_sort(order, what->count);
        for (uint32_t i = 0; i < what->count; i++) {
            cop_colr_paint solid = cop_colr_stop(what, order[i].index, &stops[i].offset);
            stops[i].color = color_of(self, &solid);
        }
        cop_glyph_gradient gradient = what->gradient;
        gradient.stops = stops;
        gradient.stop_count = what->count;
        fill(self, &gradient, (cop_paint_color){0}, where);
    }
    give_back(self, stops, what->count * sizeof *stops);
    give_back(self, order, order_size);
}

static FT_Pos to_subpixels(float pixels) {
    return lroundf(fminf(fmaxf(pixels, -MAX_COORDINATE), MAX_COORDINATE) * COP_SUBPIXELS);
}

/* Fills the mask with as much of the unscaled outline in the face's slot as the place lets through. */
static void rasterise_mask(painter *self, const place *where, mask made) {
    FT_GlyphSlot slot = self->font->face->glyph;
    cop_pixel_rect area = made.area;
    for (int i = 0; i < slot->outline.n_points; i++) {
        FT_Vector *point = &slot->outline.points[i];
        cop_vec2 at = cop_transform_point(where->to_pixels, (cop_vec2){(float)point->x, (float)point->y});
        *point = (FT_Vector){to_subpixels(at.x - (float)area.x), to_subpixels((float)(area.y + area.height) - at.y)};
    }
    FT_Bitmap bitmap = {(unsigned)area.height, (unsigned)area.width, area.width, made.levels, 256, FT_PIXEL_MODE_GRAY};
    self->failed |= FT_Outline_Get_Bitmap(slot->library, &slot->outline, &bitmap) != 0;
    for (int32_t y = area.y; where->through.levels && y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            uint8_t *level = &made.levels[index_in(area, x, y)];
            *level = cop_byte_multiply(*level, where->through.levels[index_in(where->through.area, x, y)]);
        }
    }
}

/* NOLINTBEGIN(misc-no-recursion): paint() limits the depth. */

static void paint_shape(painter *self, uint32_t glyph, const cop_colr_paint *inside, const place *where) {
    FT_Face face = self->font->face;
    if (!FT_IS_SCALABLE(face) || FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0) {
        self->failed = true;
        return;
    }
    FT_BBox box;
    FT_Outline_Get_CBox(&face->glyph->outline, &box);
    cop_rect units = {(float)box.xMin, (float)box.yMin, (float)(box.xMax - box.xMin), (float)(box.yMax - box.yMin)};
    if (self->measuring) {
        include(self, where, units);
        return;
    }
    place inner = *where;
    inner.area = inner.through.area = area_within(where, units);
    inner.through.levels = may_cover(self, inner.area) ? take(self, size_of(inner.area)) : NULL;
    if (inner.through.levels) {
        rasterise_mask(self, where, inner.through);
        paint(self, inside, &inner);
    }
    give_back(self, inner.through.levels, size_of(inner.area));
}

static void paint_glyph(painter *self, uint32_t glyph, const place *where) {
    cop_colr_paint root = cop_colr_root(self->font->colr, glyph);
    place inner = *where;
    cop_rect clip;
    if (cop_colr_clip_box(self->font->colr, glyph, &clip)) {
        if (self->measuring) {
            include(self, where, clip);
            return;
        }
        inner.area = area_within(where, clip);
    }
    paint(self, &root, &inner);
}

/* On a clear picture of its own, whose pixels are for the caller to give back. */
static cop_paint_color *paint_apart(painter *self, cop_font_table what, const place *where) {
    place apart = {where->to_pixels, where->area, .onto.area = where->area};
    if (!self->measuring) {
        apart.onto.pixels = take(self, size_of(where->area) * sizeof(cop_paint_color));
    }
    cop_colr_paint read = cop_colr_read(what);
    paint(self, &read, &apart);
    return apart.onto.pixels;
}

static void paint_composite(painter *self, const cop_colr_paint *what, const place *where) {
    cop_pixel_rect area = where->area;
    if (!self->measuring && !may_cover(self, area)) {
        return;
    }
    cop_paint_color *backdrop = paint_apart(self, what->backdrop, where);
    cop_paint_color *source = paint_apart(self, what->child, where);
    for (int32_t y = area.y; source && backdrop && y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            size_t i = index_in(area, x, y);
            cop_paint_over(&where->onto.pixels[index_in(where->onto.area, x, y)],
                           cop_paint_composite(what->mode, source[i], backdrop[i]), coverage_at(where, x, y));
        }
    }
    give_back(self, source, size_of(area) * sizeof *source);
    give_back(self, backdrop, size_of(area) * sizeof *backdrop);
}

static void paint_layers(painter *self, const cop_colr_paint *what, const place *where) {
    for (uint32_t i = 0; i < what->count && !self->failed; i++) {
        if (what->kind == COP_COLR_FLAT_LAYERS) {
            cop_colr_paint solid = cop_colr_flat_layer(self->font->colr, what->first + i);
            self->failed |= ++self->steps > MAX_STEPS;
            paint_shape(self, solid.glyph, &solid, where);
        } else {
            cop_colr_paint layer = cop_colr_layer(self->font->colr, what->first + i);
            paint(self, &layer, where);
        }
    }
}

static void paint_child(painter *self, const cop_colr_paint *what, const place *where) {
    cop_colr_paint child = cop_colr_read(what->child);
    if (what->kind == COP_COLR_SHAPE) {
        paint_shape(self, what->glyph, &child, where);
        return;
    }
    place moved = *where;
    moved.to_pixels = cop_transform_combine(&where->to_pixels, &what->transform);
    paint(self, &child, &moved);
}

static void paint(painter *self, const cop_colr_paint *what, const place *where) {
    self->failed |= self->depth == MAX_DEPTH || ++self->steps > MAX_STEPS;
    if (self->failed) {
        return;
    }
    self->depth++;
    switch (what->kind) {
    case COP_COLR_LAYERS:
    case COP_COLR_FLAT_LAYERS: paint_layers(self, what, where); break;
    case COP_COLR_SOLID: fill(self, NULL, color_of(self, what), where); break;
    case COP_COLR_GRADIENT: paint_gradient(self, what, where); break;
    case COP_COLR_SHAPE:
    case COP_COLR_TRANSFORM: paint_child(self, what, where); break;
    case COP_COLR_GLYPH: paint_glyph(self, what->glyph, where); break;
    case COP_COLR_COMPOSITE: paint_composite(self, what, where); break;
    default: self->failed = true;
    }
    self->depth--;
}

/* NOLINTEND(misc-no-recursion) */

static bool copy_to_raster(picture from, bool colored, cop_raster *raster) {
    cop_pixel_rect area = from.area;
    if (!cop_raster_begin(raster, area.x, area.y, area.width, area.height)) {
        return false;
    }
    raster->colored = colored;
    for (int32_t y = 0; y < area.height; y++) {
        cop_color *row = cop_raster_row(raster, y);
        for (int32_t x = 0; x < area.width; x++) {
            const float *channels = from.pixels[index_in(area, area.x + x, area.y + y)].channels;
            float alpha = cop_or(channels[3], 1);
            row[x] = (cop_color){cop_unit_to_byte(channels[0] / alpha), cop_unit_to_byte(channels[1] / alpha),
                                 cop_unit_to_byte(channels[2] / alpha), cop_unit_to_byte(channels[3])};
        }
    }
    return true;
}

bool cop_color_glyph_exists(const cop_outlines *self, uint32_t glyph) {
    return self->colr.size > 0 && cop_colr_root(self->colr, glyph).kind != COP_COLR_UNKNOWN;
}

cop_rasterising cop_color_glyph_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster) {
    float scale = request->size / face->units_per_em;
    float slant = face->outlines->slanted ? COP_ITALIC_SLANT * scale : 0;
    /* While measuring, the area is empty and nothing is filled. */
    place whole = {{scale, 0, slant, -scale, request->shift, 0}};
    painter self = {face->outlines, .measuring = true, .bytes_left = MAX_BYTES};
    paint_glyph(&self, request->glyph, &whole);
    cop_rect box = grown_to_pixels(self.bounds);
    /* A colour with no shape around it has no end. */
    if (self.failed || !cop_raster_fits(box) || (box.width == 0 && self.colored)) {
        return COP_RASTER_IMPOSSIBLE;
    }
    cop_pixel_rect area = {(int32_t)box.x, (int32_t)box.y, (int32_t)box.width, (int32_t)box.height};
    size_t size = size_of(area) * sizeof(cop_paint_color);
    /* Small glyphs get more coats, as every shape in them rounds up to whole pixels. */
    self = (painter){face->outlines, .pixels_left = (int64_t)size_of(area) * MAX_COATS + 8 * (int64_t)MAX_STEPS,
                     .bytes_left = MAX_BYTES};
    whole.area = area;
    whole.onto = (picture){area, take(&self, size)};
    paint_glyph(&self, request->glyph, &whole);
    cop_rasterising result = COP_RASTER_IMPOSSIBLE;
    if (!self.failed) {
        result = copy_to_raster(whole.onto, self.colored, raster) ? COP_RASTERISED : COP_RASTER_STARVED;
    }
    give_back(&self, whole.onto.pixels, size);
    return result;
}
