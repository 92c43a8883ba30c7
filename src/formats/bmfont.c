/* Puts a BMFont's records in order, and finds glyphs and kerning pairs in them. */
#include "formats/bmfont.h"

#include "base/sort.h"
#include "formats/bmfont_draft.h"

/* Of two records for one thing, the later counts. */
static bool is_overridden(const cop_sort_item *items, uint32_t index, uint32_t count) {
    return index + 1 < count && items[index + 1].key == items[index].key;
}

static void keep_glyphs(const cop_bmfont_draft *draft, cop_sort_item *items) {
    cop_bmfont *font = draft->font;
    uint32_t count = draft->chars.count;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){.key = draft->chars.items[i].glyph.character, .index = i};
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_overridden(items, i, count)) {
            font->glyphs[font->glyph_count++] = draft->chars.items[items[i].index].glyph;
        }
    }
}

static void keep_kernings(const cop_bmfont_draft *draft, cop_sort_item *items) {
    cop_bmfont *font = draft->font;
    uint32_t count = draft->kernings.count;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){.key = draft->kernings.items[i].pair, .index = i};
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_overridden(items, i, count)) {
            font->kernings[font->kerning_count++] = draft->kernings.items[items[i].index];
        }
    }
}

static bool finish(cop_bmfont_draft *draft, float distance_range) {
    cop_reading *reading = draft->reading;
    cop_bmfont *font = draft->font;
    if (!draft->has_common) {
        return cop_reading_fail(reading, draft->path, 0,
                                "it is not a TrueType or OpenType font, nor a BMFont with a \"common\" record");
    }
    if (draft->chars.count == 0) {
        return cop_reading_fail(reading, draft->path, 0, "the font has no chars");
    }
    font->size = font->size >= 1 ? font->size : font->line_height;
    font->distance_range = distance_range > 0 ? distance_range : font->distance_range;
    size_t most = COP_MAX(draft->chars.count, draft->kernings.count);
    cop_sort_item *items = cop_reading_scratch(reading, 2 * most, sizeof *items);
    font->glyphs = cop_reading_keep(reading, draft->chars.count, sizeof *font->glyphs);
    font->kernings = cop_reading_keep(reading, (size_t)draft->kernings.count + 1, sizeof *font->kernings);
    if (!cop_bmfont_make_sheets(draft)) {
        return false;
    }
    keep_glyphs(draft, items);
    keep_kernings(draft, items);
    return true;
}

bool cop_bmfont_read(cop_reading *reading, const cop_file *file, float distance_range, cop_bmfont *font) {
    *font = (cop_bmfont){.family = "", .smooth = true};
    cop_bmfont_draft draft = {reading, file->path, font};
    bool read = cop_bmfont_parse(&draft, file) && finish(&draft, distance_range);
    cop_array_free(reading->core, &draft.chars);
    cop_array_free(reading->core, &draft.kernings);
    return read;
}

const cop_bmfont_glyph *cop_bmfont_find(const cop_bmfont *font, uint32_t character) {
    const cop_bmfont_glyph *glyph = font->glyphs;
    for (uint32_t count = font->glyph_count; count > 1; count -= count / 2) {
        glyph += glyph[count / 2].character <= character ? count / 2 : 0;
    }
    return glyph->character == character ? glyph : NULL;
}

/* A font with no pairs has one of zeros. */
float cop_bmfont_kerning_of(const cop_bmfont *font, uint32_t first, uint32_t second) {
    uint64_t pair = (uint64_t)first << 32 | second;
    const cop_bmfont_kerning *kerning = font->kernings;
    for (uint32_t count = font->kerning_count; count > 1; count -= count / 2) {
        kerning += kerning[count / 2].pair <= pair ? count / 2 : 0;
    }
    return kerning->pair == pair ? kerning->amount : 0;
}
