/* Opens TrueType and OpenType faces, and rasterises their glyphs. */
#include "text/outlines.h"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_FONT_FORMATS_H
#include FT_MODULE_H
#include FT_OUTLINE_H

#include "base/format.h"
#include "base/numbers.h"
#include "text/freetype_heap.h"

/* In ems: how much wider an imitated bold makes a stem. And how far an imitated italic leans. */
#define BOLD_WEIGHT (1.0f / 24)
#define ITALIC_SLANT 0.21f

enum { SUBPIXELS = 64, FIXED_ONE = 1 << 16, INSTANCE_SHIFT = 16, FACE_MASK = 0xFFFF, NAME_SIZE = 256 };

typedef struct cop_outlines {
    cop_freetype_heap heap;
    FT_Face face; /* Null from a lack of memory until the next glyph. */
    hb_blob_t *blob;
    int32_t index;
    char family[NAME_SIZE], style[NAME_SIZE];
    bool bold, italic; /* In the file. */
    bool thickened, slanted;
    float size;   /* The one that the face is set to. */
    float strike; /* For a face of bitmaps, the size of those that stand in for it. */
} cop_outlines;

bool cop_outlines_recognise(const cop_file *file) {
    static const char tags[][5] = {"\0\1\0\0", "OTTO", "true", "ttcf", "wOFF", "wOF2"};
    for (size_t i = 0; i < COP_COUNT_OF(tags) && file->size >= 4; i++) {
        if (memcmp(file->bytes, tags[i], 4) == 0) {
            return true;
        }
    }
    return false;
}

static void describe(cop_face *face, bool pixelated) {
    cop_outlines *self = face->outlines;
    FT_Face opened = self->face;
    cop_format(self->family, sizeof self->family, "%s", opened->family_name ? opened->family_name : "");
    cop_format(self->style, sizeof self->style, "%s", opened->style_name ? opened->style_name : "");
    hb_font_extents_t extents;
    hb_font_get_extents_for_direction(face->shaper, HB_DIRECTION_LTR, &extents);
    float unit = COP_DEFAULT_FONT_SIZE / face->units_per_em;
    float ascent = (float)extents.ascender * unit;
    float descent = -(float)extents.descender * unit;
    if (ascent + descent < 1) {
        ascent = 0.8f * COP_DEFAULT_FONT_SIZE;
        descent = 0.2f * COP_DEFAULT_FONT_SIZE;
    }
    const char *format = FT_Get_Font_Format(opened);
    face->info = (cop_font_info){
        .type = COP_FONT_OUTLINE,
        .format = format && strcmp(format, "CFF") == 0 ? "opentype" : "truetype",
        .family = self->family,
        .style = self->style,
        .size = COP_DEFAULT_FONT_SIZE,
        .line_height = ascent + descent + fmaxf((float)extents.line_gap * unit, 0),
        .ascent = ascent,
        .descent = descent,
        .glyph_count = (int32_t)opened->num_glyphs,
        .face_count = (int32_t)opened->num_faces,
        .has_color = FT_HAS_COLOR(opened) != 0,
        .pixelated = pixelated,
    };
    FT_BBox box = opened->bbox;
    float furthest = (float)COP_MAX(COP_MAX(-box.xMin, box.xMax), COP_MAX(-box.yMin, box.yMax));
    face->reach = fmaxf(furthest / face->units_per_em, 1.5f) * (self->slanted ? 1 + ITALIC_SLANT : 1) + BOLD_WEIGHT;
    face->extra_advance = self->thickened ? BOLD_WEIGHT : 0;
}

static bool open_face(cop_outlines *self, cop_cause *cause) {
    int32_t index = self->index;
    unsigned size = 0;
    const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(self->blob, &size);
    if (size >= 4 && memcmp(bytes, "wOF", 3) == 0) {
        return cop_cause_set(cause, "it is a web font (WOFF); convert it to .ttf or .otf");
    }
    unsigned faces = hb_face_count(self->blob);
    if (faces > 0 && (unsigned)(index & FACE_MASK) >= faces) {
        return cop_cause_set(cause, "there is no face %d: the file's are 0 to %u", index, faces - 1);
    }
    FT_Library library = NULL;
    FT_Error error = FT_New_Library(&self->heap.memory, &library);
    if (!error) {
        FT_Add_Default_Modules(library);
        error = FT_New_Memory_Face(library, bytes, (FT_Long)size, index, &self->face);
    }
    if (error || faces == 0) {
        return cop_cause_set(cause, "the font is damaged or cut short (FreeType's error %d)", error);
    }
    return FT_IS_SCALABLE(self->face) || self->face->num_fixed_sizes > 0 ||
           cop_cause_set(cause, "the font is damaged or cut short: it has neither outlines nor bitmaps");
}

static void forget_face(cop_outlines *self) {
    cop_freetype_heap_empty(&self->heap);
    self->face = NULL;
    self->size = 0;
}

static cop_opening try_to_open(cop_outlines *self, cop_cause *cause) {
    if (setjmp(self->heap.starved)) {
        forget_face(self);
        return COP_OPENING_STARVED;
    }
    if (open_face(self, cause) && self->face) {
        return COP_OPENED;
    }
    forget_face(self);
    return COP_OPENING_FAILED;
}

/* It takes over the blob. */
static cop_opening open_blob(const cop_core *core, hb_blob_t *blob, cop_outline_options options, cop_face *face,
                             cop_cause *cause) {
    cop_outlines *self = cop_allocate(core, sizeof *self);
    if (!self) {
        hb_blob_destroy(blob);
        return COP_OPENING_STARVED;
    }
    *self = (cop_outlines){.blob = blob, .index = options.index};
    cop_freetype_heap_start(&self->heap, core);
    face->outlines = self;
    cop_opening opening = try_to_open(self, cause);
    if (opening != COP_OPENED) {
        return opening;
    }
    self->bold = self->face->style_flags & FT_STYLE_FLAG_BOLD;
    self->italic = self->face->style_flags & FT_STYLE_FLAG_ITALIC;
    self->thickened = options.bold && !self->bold;
    self->slanted = options.italic && !self->italic;
    hb_face_t *tables = hb_face_create(blob, (unsigned)options.index & FACE_MASK);
    face->units_per_em = (float)hb_face_get_upem(tables);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    /* This is how FreeType and fontconfig number the named instances of a variable font. */
    if (options.index >> INSTANCE_SHIFT) {
        hb_font_set_var_named_instance(face->shaper, (unsigned)(options.index >> INSTANCE_SHIFT) - 1);
    }
    describe(face, options.pixelated);
    return face->shaper == hb_font_get_empty() ? COP_OPENING_STARVED : COP_OPENED;
}

cop_opening cop_outlines_open(const cop_core *core, const cop_file *file, cop_outline_options options, cop_face *face,
                              cop_cause *cause) {
    hb_blob_t *blob =
        hb_blob_create((const char *)file->bytes, (unsigned)file->size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    return open_blob(core, blob, options, face, cause);
}

cop_opening cop_outlines_open_installed(const cop_core *core, const char *path, cop_outline_options options,
                                        cop_face *face) {
    cop_cause cause;
    face->from_system = true;
    return open_blob(core, hb_blob_create_from_file(path), options, face, &cause);
}

void cop_outlines_close(cop_face *face) {
    cop_outlines *self = face->outlines;
    if (self) {
        hb_font_destroy(face->shaper);
        forget_face(self);
        hb_blob_destroy(self->blob);
        cop_free(self->heap.core, self, sizeof *self);
        *face = (cop_face){0};
    }
}

cop_outline_options cop_outlines_style(const cop_face *face) {
    return (cop_outline_options){.bold = face->outlines->bold, .italic = face->outlines->italic};
}

bool cop_outlines_have(const cop_face *face, uint32_t character) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->shaper, character, &glyph) && glyph != 0;
}

/* The smallest that is large enough, or else the largest. */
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

static bool set_size(cop_outlines *self, float size) {
    FT_Pos wanted = lroundf(size * SUBPIXELS);
    if (size == self->size) {
        return true;
    }
    FT_Error error = 0;
    if (FT_IS_SCALABLE(self->face)) {
        error = FT_Set_Char_Size(self->face, 0, wanted, 0, 0);
    } else {
        int strike = best_strike(self->face, wanted);
        self->strike = (float)self->face->available_sizes[strike].y_ppem / SUBPIXELS;
        error = FT_Select_Size(self->face, strike);
    }
    self->size = error ? 0 : size;
    return !error;
}

static bool render(cop_outlines *self, const cop_raster_request *request, bool pixelated) {
    FT_Int32 flags = request->hinted && !FT_HAS_COLOR(self->face) ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    flags = pixelated ? (FT_Int32)(FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT) : flags;
    flags |= FT_LOAD_COLOR | (FT_IS_SCALABLE(self->face) ? FT_LOAD_NO_BITMAP : 0);
    if (!set_size(self, request->size) || FT_Load_Glyph(self->face, request->glyph, flags) != 0) {
        return false;
    }
    FT_GlyphSlot slot = self->face->glyph;
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE) {
        return slot->format == FT_GLYPH_FORMAT_BITMAP;
    }
    if (self->thickened) {
        FT_Outline_EmboldenXY(&slot->outline, lroundf(request->size * BOLD_WEIGHT * SUBPIXELS), 0);
    }
    if (self->slanted) {
        FT_Outline_Transform(&slot->outline, &(FT_Matrix){FIXED_ONE, lroundf(ITALIC_SLANT * FIXED_ONE), 0, FIXED_ONE});
    }
    FT_Outline_Translate(&slot->outline, lroundf(request->shift * SUBPIXELS), 0);
    FT_BBox box;
    FT_Outline_Get_CBox(&slot->outline, &box);
    return COP_MAX(box.xMax - box.xMin, box.yMax - box.yMin) / SUBPIXELS < COP_MAX_RASTER_SIZE &&
           FT_Render_Glyph(slot, pixelated ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL) == 0;
}

/* Premultiplied. */
static cop_color pixel_at(const FT_Bitmap *bitmap, int32_t x, int32_t y) {
    const uint8_t *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    uint8_t level = 0;
    if (bitmap->pixel_mode == FT_PIXEL_MODE_BGRA) {
        row += (ptrdiff_t)x * 4;
        return (cop_color){row[2], row[1], row[0], row[3]};
    }
    if (bitmap->pixel_mode == FT_PIXEL_MODE_MONO) {
        level = row[x / 8] & 0x80 >> x % 8 ? 255 : 0;
    } else if (bitmap->pixel_mode == FT_PIXEL_MODE_GRAY) {
        level = row[x];
    }
    return (cop_color){level, level, level, level};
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

static bool copy_bitmap(FT_GlyphSlot slot, float scale, cop_raster *raster) {
    const FT_Bitmap *bitmap = &slot->bitmap;
    bool colored = bitmap->pixel_mode == FT_PIXEL_MODE_BGRA;
    float width = ceilf((float)bitmap->width * scale);
    float height = ceilf((float)bitmap->rows * scale);
    if (fmaxf(width, height) > COP_MAX_RASTER_SIZE) {
        return cop_raster_begin(raster, 0, 0, 0, 0);
    }
    if (!cop_raster_begin(raster, (int32_t)lroundf((float)slot->bitmap_left * scale),
                          -(int32_t)lroundf((float)slot->bitmap_top * scale), (int32_t)width, (int32_t)height)) {
        return false;
    }
    raster->colored = colored;
    for (int32_t y = 0; y < raster->height - 2; y++) {
        cop_color *row = cop_raster_row(raster, y);
        for (int32_t x = 0; x < raster->width - 2; x++) {
            if (colored || scale != 1) {
                row[x] = average(bitmap, (float)x / scale, (float)y / scale, 1 / scale);
            } else {
                row[x].a = pixel_at(bitmap, x, y).a;
            }
        }
    }
    return true;
}

bool cop_outlines_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster) {
    cop_outlines *self = face->outlines;
    cop_cause cause;
    if (!self->face && try_to_open(self, &cause) != COP_OPENED) {
        return false;
    }
    if (setjmp(self->heap.starved)) {
        forget_face(self);
        return false;
    }
    if (!render(self, request, face->info.pixelated)) {
        return cop_raster_begin(raster, 0, 0, 0, 0);
    }
    return copy_bitmap(self->face->glyph, self->strike > 0 ? request->size / self->strike : 1, raster);
}
