/* What is asked of every face, answered by its type. */
#include "text/face.h"

#include <math.h>

#include "text/browser_font.h"
#include "text/outlines.h"

void cop_face_describe_bitmap(cop_face *face, float density, bool pixelated) {
    static const char *const styles[] = {"Regular", "Bold", "Italic", "Bold Italic"};
    const cop_bmfont *font = &face->bitmap;
    bool distances = font->distance_range > 0;
    face->units_per_em = font->size;
    face->native_size = distances ? 0 : font->size / density;
    face->info = (cop_font_info){
        .type = distances ? COP_FONT_DISTANCE_FIELD : COP_FONT_BITMAP,
        .format = font->format,
        .family = font->family,
        .style = styles[font->bold + 2 * font->italic],
        .size = font->size / density,
        .line_height = font->line_height / density,
        .ascent = font->base / density,
        .descent = (font->line_height - font->base) / density,
        .glyph_count = (int32_t)font->glyph_count,
        .face_count = 1,
        .page_count = (int32_t)font->page_count,
        .kerning_pair_count = (int32_t)font->kerning_count,
        .distance_range = font->distance_range,
        .pixelated = !distances && (pixelated || !font->smooth),
    };
    for (uint32_t i = 0; i < font->glyph_count; i++) {
        const cop_bmfont_glyph *glyph = &font->glyphs[i];
        float across = fabsf(glyph->offset.x) + (float)glyph->width;
        float down = fabsf(glyph->offset.y - font->base) + (float)glyph->height;
        face->reach = fmaxf(face->reach, fmaxf(across, down) / font->size);
    }
}

bool cop_face_has(const cop_face *face, uint32_t character) {
    if (face->outlines) {
        return cop_outlines_have(face, character);
    }
    return !face->browser && character != COP_BMFONT_MISSING && cop_bmfont_find(&face->bitmap, character);
}

/* Only its shape, from the corner of its place on the sheet. */
static bool copy_from_sheet(const cop_bmfont *font, const cop_bmfont_glyph *glyph, cop_raster *raster) {
    const cop_bmfont_sheet *sheet = &font->sheets[glyph->sheet];
    int32_t height = COP_MAX(glyph->width, glyph->height) <= COP_MAX_RASTER_SIZE ? glyph->height : 0;
    if (!cop_raster_begin(raster, 0, 0, glyph->width, height)) {
        return false;
    }
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *alpha = sheet->alpha + (size_t)(glyph->y + y) * (size_t)sheet->bitmap.width + glyph->x;
        for (int32_t x = 0; x < glyph->width; x++) {
            cop_raster_row(raster, y)[x].a = alpha[x];
        }
    }
    return true;
}

cop_rasterising cop_face_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster) {
    if (face->outlines) {
        return cop_outlines_rasterise(face, request, raster);
    }
    if (face->browser) {
        return cop_browser_font_rasterise(face->browser, request, raster);
    }
    bool copied = copy_from_sheet(&face->bitmap, &face->bitmap.glyphs[request->glyph], raster);
    return copied ? COP_RASTERISED : COP_RASTER_STARVED;
}
