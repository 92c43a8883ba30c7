/* Opens TrueType and OpenType faces, and tells what they have. */
#include "text/outlines.h"

#include <hb.h>
#include <stdlib.h>

#include "base/format.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "text/freetype_face.h"
#include FT_FONT_FORMATS_H
#include FT_MODULE_H
#include FT_MULTIPLE_MASTERS_H

/* FreeType and fontconfig keep the number of a variable font's named instance above a face's index. */
enum { INSTANCE_SHIFT = 16, FACE_MASK = 0xFFFF, MAX_NATIVE_SIZE = 64 };
/* A system's font can be tens of megabytes. Its start lists a checksum for each of its tables, which covers the rest.
 */
enum { MAX_HASHED_BYTES = 1 << 19 };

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
    const char *instance = self->varied ? cop_variations_name(&self->variations) : NULL;
    const char *style = instance ? instance : opened->style_name;
    cop_format(self->style, sizeof self->style, "%s", style ? style : "");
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
        .has_color = self->colr.size > 0 || (FT_HAS_COLOR(opened) && opened->num_fixed_sizes > 0),
        .pixelated = pixelated,
        .axes = self->variations.axes,
        .axis_count = self->variations.axis_count,
        .instances = self->variations.instances,
        .instance_count = self->variations.instance_count,
    };
    FT_BBox box = opened->bbox;
    float furthest = (float)COP_MAX(COP_MAX(-box.xMin, box.xMax), COP_MAX(-box.yMin, box.yMax));
    face->reach =
        fmaxf(furthest / face->units_per_em, 1.5f) * (self->slanted ? 1 + COP_ITALIC_SLANT : 1) + COP_BOLD_WEIGHT;
    /* The font's box is only that of its default instance. */
    face->reach *= self->varied ? 2 : 1;
    face->extra_advance = self->thickened ? COP_BOLD_WEIGHT : 0;
}

static FT_Error vary_outlines(const cop_outlines *self) {
    FT_Fixed values[COP_MAX_FONT_AXES];
    for (size_t i = 0; i < self->variations.axis_count; i++) {
        values[i] = (FT_Fixed)COP_MIN(llroundf(self->variations.axes[i].value * 65536), INT32_MAX);
    }
    return FT_Set_Var_Design_Coordinates(self->face, (FT_UInt)self->variations.axis_count, values);
}

static bool open_face(cop_outlines *self, cop_cause *cause) {
    int32_t index = self->options.index;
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
    if (!error && self->varied) {
        error = vary_outlines(self);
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

static FT_Pos common_divisor(FT_Pos a, FT_Pos b) {
    while (b) {
        FT_Pos rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A pixel font's outlines have all their corners on the grid that it was drawn on. 0 if there is no such grid. */
static float pixels_per_em(FT_Face opened) {
    FT_Pos step = 0;
    for (const char *letter = "EHRSaegs"; *letter; letter++) {
        FT_UInt glyph = FT_Get_Char_Index(opened, (FT_ULong)*letter);
        if (!glyph || FT_Load_Glyph(opened, glyph, FT_LOAD_NO_SCALE) != 0) {
            continue;
        }
        const FT_Outline *outline = &opened->glyph->outline;
        for (int i = 1; i < outline->n_points; i++) {
            step = common_divisor(step, labs(outline->points[i].x - outline->points[0].x));
            step = common_divisor(step, labs(outline->points[i].y - outline->points[0].y));
        }
    }
    float pixels = step ? (float)opened->units_per_EM / (float)step : 0;
    return pixels <= MAX_NATIVE_SIZE && pixels == roundf(pixels) ? pixels : 0;
}

/* Returns false if memory ran out. */
static bool find_native_size(cop_face *face) {
    if (setjmp(face->outlines->heap.starved)) {
        forget_face(face->outlines);
        return false;
    }
    face->native_size = pixels_per_em(face->outlines->face);
    return true;
}

static uint64_t identity_of(const cop_outlines *self, bool pixelated) {
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(self->blob, &size);
    uint64_t identity = cop_hash_bytes(size, bytes, COP_MIN(size, MAX_HASHED_BYTES));
    identity = cop_hash_word(identity, (uint32_t)self->options.index);
    for (size_t i = 0; self->varied && i < self->variations.axis_count; i++) {
        identity = cop_hash_word(identity, (uint64_t)llroundf(self->variations.axes[i].value * 65536));
    }
    return cop_hash_word(identity, self->thickened + 2U * self->slanted + 4U * pixelated);
}

/* A table is a part of the file's blob, so its bytes last as long as that does. */
static cop_font_table table_of(hb_face_t *tables, const char *tag) {
    hb_blob_t *blob = hb_face_reference_table(tables, HB_TAG(tag[0], tag[1], tag[2], tag[3]));
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    hb_blob_destroy(blob);
    return (cop_font_table){(const uint8_t *)bytes, size};
}

/* Returns false if memory ran out. */
static bool vary_shaper(const cop_face *face, const float *values) {
    unsigned wanted = (unsigned)face->outlines->variations.axis_count;
    unsigned taken = 0;
    hb_font_set_var_coords_design(face->shaper, values, wanted);
    hb_font_get_var_coords_normalized(face->shaper, &taken);
    return taken == wanted;
}

/* Chooses the place on the axes, and works out all that follows from it. The wish may be null. */
static cop_opening settle(cop_face *face, const cop_variation_wish *wish, cop_cause *cause) {
    cop_outlines *self = face->outlines;
    cop_variations *variations = &self->variations;
    cop_outline_options options = self->options;
    float values[COP_MAX_FONT_AXES] = {0};
    cop_variations_go_to(variations, (size_t)(options.index >> INSTANCE_SHIFT));
    for (size_t i = 0; i < variations->axis_count; i++) {
        values[i] = variations->axes[i].value;
    }
    cop_font_style imitated = {options.bold, options.italic && !self->italic};
    if (!cop_variations_choose(variations, wish, &imitated, cause)) {
        return COP_OPENING_FAILED;
    }
    self->thickened = imitated.bold && !self->bold;
    self->slanted = imitated.italic;
    bool was_varied = self->varied;
    self->varied = false;
    for (size_t i = 0; i < variations->axis_count; i++) {
        self->varied |= values[i] != variations->axes[i].value;
        values[i] = variations->axes[i].value;
    }
    cop_opening opening = COP_OPENED;
    if (self->varied || was_varied) {
        forget_face(self);
        opening = try_to_open(self, cause);
    }
    if (opening != COP_OPENED) {
        return opening;
    }
    /* With no values at all, HarfBuzz takes a quicker way. */
    if ((self->varied || was_varied || options.index >> INSTANCE_SHIFT) && !vary_shaper(face, values)) {
        return COP_OPENING_STARVED;
    }
    face->identity = identity_of(self, options.pixelated);
    describe(face, options.pixelated);
    return options.pixelated && !find_native_size(face) ? COP_OPENING_STARVED : COP_OPENED;
}

/* It takes over the blob. */
static cop_opening open_blob(const cop_core *core, hb_blob_t *blob, cop_outline_options options, cop_face *face,
                             cop_cause *cause) {
    cop_outlines *self = cop_allocate(core, sizeof *self);
    if (!self) {
        hb_blob_destroy(blob);
        return COP_OPENING_STARVED;
    }
    *self = (cop_outlines){.blob = blob, .options = options};
    cop_freetype_heap_start(&self->heap, core);
    face->outlines = self;
    cop_opening opening = try_to_open(self, cause);
    if (opening != COP_OPENED) {
        return opening;
    }
    self->bold = self->face->style_flags & FT_STYLE_FLAG_BOLD;
    self->italic = self->face->style_flags & FT_STYLE_FLAG_ITALIC;
    hb_face_t *tables = hb_face_create(blob, (unsigned)options.index & FACE_MASK);
    face->units_per_em = (float)hb_face_get_upem(tables);
    face->shaper = hb_font_create(tables);
    self->colr = table_of(tables, "COLR");
    self->cpal = table_of(tables, "CPAL");
    self->svg = table_of(tables, "SVG ");
    bool has_memory = cop_variations_read(core, table_of(tables, "fvar"), table_of(tables, "name"), &self->variations);
    hb_face_destroy(tables);
    return has_memory && face->shaper != hb_font_get_empty() ? settle(face, NULL, cause) : COP_OPENING_STARVED;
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

cop_opening cop_outlines_vary(cop_face *face, const cop_variation_wish *wish, cop_font_style *style, cop_cause *cause) {
    cop_opening opening = settle(face, wish, cause);
    *style = cop_variations_style(&face->outlines->variations, *style);
    style->bold |= face->outlines->thickened;
    style->italic |= face->outlines->slanted;
    return opening;
}

void cop_outlines_close(cop_face *face) {
    cop_outlines *self = face->outlines;
    if (self) {
        hb_font_destroy(face->shaper);
        forget_face(self);
        hb_blob_destroy(self->blob);
        cop_variations_free(self->heap.core, &self->variations);
        cop_free(self->heap.core, self, sizeof *self);
        *face = (cop_face){0};
    }
}

cop_outline_options cop_outlines_style(const cop_face *face) {
    return (cop_outline_options){.bold = face->outlines->bold, .italic = face->outlines->italic};
}

bool cop_outlines_have_ink(const cop_face *face, uint32_t glyph) {
    hb_glyph_extents_t extents;
    return hb_font_get_glyph_extents(face->shaper, glyph, &extents) && extents.width != 0 && extents.height != 0;
}

bool cop_outlines_have(const cop_face *face, uint32_t character) {
    const cop_outlines *self = face->outlines;
    hb_codepoint_t glyph = 0;
    if (!hb_font_get_nominal_glyph(face->shaper, character, &glyph) || glyph == 0) {
        return false;
    }
    return self->svg.size == 0 || !cop_svg_glyph_exists(self, glyph) || cop_color_glyph_exists(self, glyph) ||
           cop_outlines_have_ink(face, glyph);
}

cop_rasterising cop_outlines_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster) {
    cop_outlines *self = face->outlines;
    cop_cause cause;
    if (!self->face && try_to_open(self, &cause) != COP_OPENED) {
        return COP_RASTER_STARVED;
    }
    if (setjmp(self->heap.starved)) {
        forget_face(self);
        return COP_RASTER_STARVED;
    }
    return cop_outline_glyph_rasterise(face, request, raster);
}
