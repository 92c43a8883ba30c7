/* Turns a BMFont's pages, whatever their channels hold, into sheets that can be drawn and tinted. */
#include "formats/bmfont_draft.h"

/* A packed page gives a sheet for each channel. */
typedef enum layer { WHOLE, BLUE, GREEN, RED, ALPHA, LAYERS } layer;

typedef struct page {
    cop_image_file file;
    cop_bitmap bitmap;
    uint32_t sheets[LAYERS]; /* One more than each one's index, or 0. */
} page;

static size_t area_of(const cop_bitmap *bitmap) {
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

static layer layer_of(const cop_bmfont_draft *draft, uint8_t channels) {
    for (int channel = BLUE; draft->packed && channel <= ALPHA; channel++) {
        if (channels == 1 << (channel - BLUE)) {
            return (layer)channel;
        }
    }
    return WHOLE;
}

/* The channel that alone holds the glyphs of a page that is not packed, or WHOLE if it is a picture. */
static layer telling_channel(const cop_bmfont_draft *draft, const cop_bitmap *bitmap) {
    bool even_alpha = true;
    bool grey = true;
    for (size_t i = 0; i < area_of(bitmap) && even_alpha; i++) {
        cop_color pixel = bitmap->pixels[i];
        even_alpha = pixel.a == bitmap->pixels[0].a;
        grey &= pixel.r == pixel.g && pixel.g == pixel.b;
    }
    if (even_alpha && grey) {
        return RED;
    }
    bool blank = draft->red == COP_BMFONT_ZERO && draft->green == COP_BMFONT_ZERO && draft->blue == COP_BMFONT_ZERO;
    bool encoded = draft->alpha == COP_BMFONT_GLYPH_AND_OUTLINE && draft->red >= COP_BMFONT_ZERO;
    return !even_alpha && (blank || encoded || draft->font->distance_range > 0) ? ALPHA : WHOLE;
}

static cop_color from_level(const cop_bmfont_draft *draft, uint8_t level) {
    if (draft->font->distance_range > 0) {
        return (cop_color){level, level, level, 255};
    }
    if (draft->alpha != COP_BMFONT_GLYPH_AND_OUTLINE) {
        return (cop_color){255, 255, 255, level};
    }
    /* The lower half of the levels is the outline's coverage, and the upper half the glyph's over it. */
    uint8_t light = (uint8_t)(level > 127 ? 2 * level - 255 : 0);
    return (cop_color){light, light, light, (uint8_t)(level > 127 ? 255 : 2 * level)};
}

static bool make_sheet(cop_bmfont_draft *draft, const cop_bitmap *from, layer channel, cop_bmfont_sheet *sheet) {
    bool distances = draft->font->distance_range > 0;
    size_t area = area_of(from);
    cop_color *pixels = draft->packed ? cop_reading_scratch(draft->reading, area, sizeof *pixels) : from->pixels;
    uint8_t *alpha = distances ? NULL : cop_reading_keep(draft->reading, area, 1);
    if (!pixels || draft->reading->failed) {
        return false;
    }
    if (channel == WHOLE && !draft->many_distances) {
        channel = telling_channel(draft, from);
    }
    for (size_t i = 0; i < area; i++) {
        cop_color pixel = from->pixels[i];
        const uint8_t levels[LAYERS] = {0, pixel.b, pixel.g, pixel.r, pixel.a};
        pixels[i] = channel == WHOLE ? pixel : from_level(draft, levels[channel]);
        if (alpha) {
            alpha[i] = pixels[i].a;
        } else {
            pixels[i].a = 255;
        }
    }
    *sheet = (cop_bmfont_sheet){{from->width, from->height, pixels, draft->packed ? NULL : from->normals}, alpha};
    return true;
}

/* A font that was renamed with its one page often still names the old image. */
static bool open_page(cop_bmfont_draft *draft, const cop_bmfont_char *entry, page *its_page) {
    cop_reading *reading = draft->reading;
    const char *path = draft->pages[entry->page].path;
    if (draft->font->page_count <= 1 && entry->page == 0 && !(path && cop_reading_exists(reading, path))) {
        const char *sibling = cop_reading_sibling(reading, draft->path, ".png");
        path = cop_reading_exists(reading, sibling) ? sibling : path;
    }
    if (!path) {
        return cop_reading_fail(reading, draft->path, entry->line,
                                "char %u is on page %d, which the font does not name", entry->glyph.character,
                                entry->page);
    }
    its_page->file = (cop_image_file){{path}, draft->path, draft->pages[entry->page].line};
    return cop_reading_open_image(reading, &its_page->file, &its_page->bitmap);
}

static bool place_char(cop_bmfont_draft *draft, cop_bmfont_char *entry, page *its_page) {
    cop_bmfont *font = draft->font;
    cop_bmfont_glyph *glyph = &entry->glyph;
    cop_bitmap *bitmap = &its_page->bitmap;
    if (!bitmap->pixels && !cop_reading_decode_image(draft->reading, &its_page->file, bitmap)) {
        return false;
    }
    if (glyph->x >= bitmap->width || glyph->y >= bitmap->height) {
        return cop_reading_fail(draft->reading, draft->path, entry->line,
                                "char %u lies outside its page, which is %d by %d", glyph->character, bitmap->width,
                                bitmap->height);
    }
    glyph->width = (uint16_t)COP_MIN(glyph->width, bitmap->width - glyph->x);
    glyph->height = (uint16_t)COP_MIN(glyph->height, bitmap->height - glyph->y);
    layer channel = layer_of(draft, entry->channels);
    if (its_page->sheets[channel] == 0) {
        if (!make_sheet(draft, bitmap, channel, &font->sheets[font->sheet_count])) {
            return false;
        }
        its_page->sheets[channel] = ++font->sheet_count;
    }
    glyph->sheet = its_page->sheets[channel] - 1;
    return true;
}

bool cop_bmfont_make_sheets(cop_bmfont_draft *draft) {
    cop_bmfont *font = draft->font;
    page *pages = cop_reading_scratch(draft->reading, COP_MAX_BMFONT_PAGES, sizeof *pages);
    font->page_count = COP_MAX(font->page_count, 1);
    font->sheets = cop_reading_keep(draft->reading, (size_t)font->page_count * LAYERS, sizeof *font->sheets);
    for (uint32_t i = 0; i < draft->chars.count && !draft->reading->failed; i++) {
        cop_bmfont_char *entry = &draft->chars.items[i];
        if (entry->glyph.width == 0 || entry->glyph.height == 0) {
            entry->glyph.width = entry->glyph.height = 0;
        } else if (pages[entry->page].bitmap.width == 0) {
            open_page(draft, entry, &pages[entry->page]);
        }
    }
    for (uint32_t i = 0; i < draft->chars.count && !draft->reading->failed; i++) {
        cop_bmfont_char *entry = &draft->chars.items[i];
        if (entry->glyph.width > 0) {
            place_char(draft, entry, &pages[entry->page]);
        }
    }
    return !draft->reading->failed;
}
