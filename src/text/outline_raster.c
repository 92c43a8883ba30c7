/* Rasterises the glyphs of TrueType and OpenType faces.
 *
 * A glyph's box comes from the numbers in the font, and never from what FreeType made of them. Versions of FreeType
 * hint and round differently, and the box decides the glyph's quad and the place of every later image in the atlas. */
#include "base/numbers.h"
#include "text/freetype_face.h"
#include FT_OUTLINE_H

/* Hinting moves an edge by less than this many pixels. */
#define HINTING_ROOM 2.0f

enum { FIXED_ONE = 1 << 16 };

/* Premultiplied. */
static cop_color pixel_at(const FT_Bitmap *bitmap, int32_t x, int32_t y) {
    const uint8_t *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    int32_t bits = 0;
    switch (bitmap->pixel_mode) {
    case FT_PIXEL_MODE_BGRA: row += (ptrdiff_t)x * 4; return (cop_color){row[2], row[1], row[0], row[3]};
    case FT_PIXEL_MODE_MONO: bits = 1; break;
    case FT_PIXEL_MODE_GRAY2: bits = 2; break;
    case FT_PIXEL_MODE_GRAY4: bits = 4; break;
    default: return (cop_color){row[x], row[x], row[x], row[x]};
    }
    int32_t most = (1 << bits) - 1;
    uint8_t level = (uint8_t)((row[x * bits / 8] >> (8 - bits - x * bits % 8) & most) * 255 / most);
    return (cop_color){level, level, level, level};
}

/* The pixels that the unscaled outline in the face's slot can touch, from the pen, with y running down. */
static cop_rect box_of_outline(const cop_face *face, const cop_raster_request *request) {
    const cop_outlines *self = face->outlines;
    /* A tricky font has its parts put in place by its own hinting. */
    FT_BBox units = self->face->bbox;
    if (!FT_IS_TRICKY(self->face)) {
        FT_Outline_Get_CBox(&self->face->glyph->outline, &units);
    }
    float scale = request->size / face->units_per_em;
    float weight = self->thickened ? COP_BOLD_WEIGHT * request->size : 0;
    float slant = self->slanted ? COP_ITALIC_SLANT : 0;
    float across = (face->info.pixelated ? HINTING_ROOM : 0.0f) + weight / 2;
    float down = face->info.pixelated || request->hinted ? HINTING_ROOM : 0.0f;
    float top = floorf(-(float)units.yMax * scale - down);
    float bottom = ceilf(-(float)units.yMin * scale + down);
    float left = floorf((float)units.xMin * scale - bottom * slant + request->shift - across);
    float right = ceilf((float)units.xMax * scale - top * slant + request->shift + weight + across);
    return (cop_rect){left, top, right - left, bottom - top};
}

static bool load_scaled(cop_outlines *self, const cop_raster_request *request, bool pixelated) {
    if (request->size != self->size) {
        bool set = FT_Set_Char_Size(self->face, 0, lroundf(request->size * COP_SUBPIXELS), 0, 0) == 0;
        self->size = set ? request->size : 0;
    }
    FT_Int32 flags = request->hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    flags = pixelated ? (FT_Int32)(FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT) : flags;
    /* Hinting that fails must not lose the glyph. */
    return self->size > 0 && (FT_Load_Glyph(self->face, request->glyph, flags | (FT_Int32)FT_LOAD_NO_BITMAP) == 0 ||
                              FT_Load_Glyph(self->face, request->glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0);
}

static bool render_outline(cop_outlines *self, const cop_raster_request *request, bool pixelated) {
    if (!load_scaled(self, request, pixelated)) {
        return false;
    }
    FT_Outline *outline = &self->face->glyph->outline;
    if (self->thickened) {
        FT_Outline_EmboldenXY(outline, lroundf(request->size * COP_BOLD_WEIGHT * COP_SUBPIXELS), 0);
    }
    if (self->slanted) {
        FT_Outline_Transform(outline, &(FT_Matrix){FIXED_ONE, lroundf(COP_ITALIC_SLANT * FIXED_ONE), 0, FIXED_ONE});
    }
    FT_Outline_Translate(outline, lroundf(request->shift * COP_SUBPIXELS), 0);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    return COP_MAX(box.xMax - box.xMin, box.yMax - box.yMin) / COP_SUBPIXELS <= COP_MAX_RASTER_SIZE &&
           FT_Render_Glyph(self->face->glyph, pixelated ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL) == 0;
}

static cop_rasterising from_outline(const cop_face *face, const cop_raster_request *request, cop_raster *raster) {
    cop_rect box = box_of_outline(face, request);
    if (!cop_raster_fits(box) || !render_outline(face->outlines, request, face->info.pixelated)) {
        return COP_RASTER_IMPOSSIBLE;
    }
    if (!cop_raster_begin(raster, (int32_t)box.x, (int32_t)box.y, (int32_t)box.width, (int32_t)box.height)) {
        return COP_RASTER_STARVED;
    }
    FT_GlyphSlot slot = face->outlines->face->glyph;
    cop_pixel_rect room = {0, 0, raster->width - 2, raster->height - 2};
    cop_pixel_rect ink = {slot->bitmap_left - (int32_t)box.x, -slot->bitmap_top - (int32_t)box.y,
                          (int32_t)slot->bitmap.width, (int32_t)slot->bitmap.rows};
    cop_pixel_rect both = cop_pixel_rect_intersection(room, ink);
    for (int32_t y = both.y; y < both.y + both.height; y++) {
        cop_color *row = cop_raster_row(raster, y);
        for (int32_t x = both.x; x < both.x + both.width; x++) {
            row[x].a = pixel_at(&slot->bitmap, x - ink.x, y - ink.y).a;
        }
    }
    return COP_RASTERISED;
}

/* Of the sizes that the font has bitmaps in: the smallest that is large enough, or else the largest. */
static int best_strike(FT_Face face, FT_Pos wanted) {
    int best = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++) {
        FT_Pos size = face->available_sizes[i].y_ppem;
        FT_Pos best_size = face->available_sizes[best].y_ppem;
        if (best_size < wanted ? size > best_size : size >= wanted && size < best_size) {
            best = i;
        }
    }
    return best;
}

/* Returns the size of the strike that it was loaded from, or 0 if the glyph has no bitmap. */
static float load_bitmap(cop_outlines *self, const cop_raster_request *request) {
    FT_Face face = self->face;
    if (face->num_fixed_sizes == 0) {
        return 0;
    }
    int strike = best_strike(face, lroundf(request->size * COP_SUBPIXELS));
    self->size = 0;
    bool loaded = FT_Select_Size(face, strike) == 0 && FT_Load_Glyph(face, request->glyph, FT_LOAD_COLOR) == 0 &&
                  face->glyph->format == FT_GLYPH_FORMAT_BITMAP && face->glyph->bitmap.buffer &&
                  face->glyph->bitmap.width > 0 && face->glyph->bitmap.rows > 0;
    return loaded ? (float)face->available_sizes[strike].y_ppem / COP_SUBPIXELS : 0;
}

/* The straight colour of a square of the bitmap, each pixel counting for its share of it. */
static cop_color average(const FT_Bitmap *bitmap, float left, float top, float side) {
    float sums[4] = {0};
    for (int32_t y = (int32_t)top; (float)y < top + side && y < (int32_t)bitmap->rows; y++) {
        float tall = fminf((float)y + 1, top + side) - fmaxf((float)y, top);
        for (int32_t x = (int32_t)left; (float)x < left + side && x < (int32_t)bitmap->width; x++) {
            float share = tall * (fminf((float)x + 1, left + side) - fmaxf((float)x, left));
            cop_color pixel = pixel_at(bitmap, x, y);
            sums[0] += share * (float)pixel.r;
            sums[1] += share * (float)pixel.g;
            sums[2] += share * (float)pixel.b;
            sums[3] += share * (float)pixel.a;
        }
    }
    float alpha = cop_or(sums[3], 1);
    return (cop_color){cop_unit_to_byte(sums[0] / alpha), cop_unit_to_byte(sums[1] / alpha),
                       cop_unit_to_byte(sums[2] / alpha), cop_unit_to_byte(sums[3] / (255 * side * side))};
}

/* The bounds of a bitmap are the font's own. */
static cop_rasterising from_bitmap(FT_GlyphSlot slot, float scale, cop_raster *raster) {
    const FT_Bitmap *bitmap = &slot->bitmap;
    cop_rect box = {roundf((float)slot->bitmap_left * scale), -roundf((float)slot->bitmap_top * scale),
                    ceilf((float)bitmap->width * scale), ceilf((float)bitmap->rows * scale)};
    if (!cop_raster_fits(box)) {
        return COP_RASTER_IMPOSSIBLE;
    }
    if (!cop_raster_begin(raster, (int32_t)box.x, (int32_t)box.y, (int32_t)box.width, (int32_t)box.height)) {
        return COP_RASTER_STARVED;
    }
    raster->colored = bitmap->pixel_mode == FT_PIXEL_MODE_BGRA;
    for (int32_t y = 0; y < raster->height - 2; y++) {
        cop_color *row = cop_raster_row(raster, y);
        for (int32_t x = 0; x < raster->width - 2; x++) {
            cop_color color = average(bitmap, (float)x / scale, (float)y / scale, 1 / scale);
            row[x] = raster->colored ? color : (cop_color){255, 255, 255, color.a};
        }
    }
    return COP_RASTERISED;
}

/* A glyph may be in the font in several forms. This takes the first of colour layers, an outline and a bitmap. */
cop_rasterising cop_outline_glyph_rasterise(const cop_face *face, const cop_raster_request *request,
                                            cop_raster *raster) {
    cop_outlines *self = face->outlines;
    bool has_layers = cop_color_glyph_exists(self, request->glyph);
    cop_rasterising result = has_layers ? cop_color_glyph_rasterise(face, request, raster) : COP_RASTER_IMPOSSIBLE;
    if (result != COP_RASTER_IMPOSSIBLE) {
        return result;
    }
    bool scalable = FT_IS_SCALABLE(self->face);
    bool damaged = scalable && FT_Load_Glyph(self->face, request->glyph, FT_LOAD_NO_SCALE) != 0;
    if (scalable && !damaged && self->face->glyph->outline.n_points > 0) {
        return from_outline(face, request, raster);
    }
    float strike = load_bitmap(self, request);
    if (strike > 0) {
        return from_bitmap(self->face->glyph, request->size / strike, raster);
    }
    if (has_layers || damaged || cop_svg_glyph_exists(self, request->glyph) ||
        cop_outlines_have_ink(face, request->glyph)) {
        return COP_RASTER_IMPOSSIBLE;
    }
    return cop_raster_begin(raster, 0, 0, 0, 0) ? COP_RASTERISED : COP_RASTER_STARVED;
}
