/* Sets one line: cuts it into runs, puts them in their order on the screen, and turns each into placed glyphs. */
#include <hb.h>

#include "text/segments.h"
#include "text/typesetter.h"

enum { TAB_SPACES = 4 };
/* In characters. Some of HarfBuzz's work grows with the square of a run, as when it looks back over other marks for a
 * mark's letter. So a long run ends after its next space, or failing that anywhere. Letters still join across the cut.
 */
enum { LONG_RUN = 256, LONGEST_RUN = 512 };

/* In ems, for a BMFont that has no space. */
#define SPACE_WIDTH 0.25f

static void add_glyph(cop_typesetter *setter, cop_placed_glyph glyph) {
    setter->starved |= !cop_array_push(setter->core, &setter->glyphs, glyph);
}

/* The graphemes of a ligature share its width. */
static void place_graphemes(cop_typesetter *setter, uint32_t first, uint32_t end, float left, float right) {
    bool backward = setter->units.items[first].level % 2;
    float width = (right - left) / (float)(end - first);
    for (uint32_t i = first; i < end; i++) {
        cop_placed_grapheme *grapheme = &setter->graphemes.items[i];
        grapheme->x = left + width * (float)(backward ? end - 1 - i : i - first);
        grapheme->width = width;
        grapheme->right_to_left = backward;
    }
}

static float spacing_after(const cop_typesetter *setter, uint32_t unit) {
    hb_script_t script = (hb_script_t)setter->units.items[unit].script;
    bool joins = script == HB_SCRIPT_ARABIC || script == HB_SCRIPT_SYRIAC || script == HB_SCRIPT_NKO ||
                 script == HB_SCRIPT_MONGOLIAN || script == HB_SCRIPT_DEVANAGARI || script == HB_SCRIPT_BENGALI;
    return joins || cop_is_invisible(cop_unit_character(setter, unit)) ? 0 : setter->style->letter_spacing;
}

/* In ems. */
static float space_width(const cop_face *face) {
    hb_codepoint_t glyph = 0;
    if (face->shaper) {
        bool has = hb_font_get_nominal_glyph(face->shaper, ' ', &glyph);
        return has ? (float)hb_font_get_glyph_h_advance(face->shaper, glyph) / face->units_per_em : SPACE_WIDTH;
    }
    const cop_bmfont_glyph *space = cop_bmfont_find(&face->bitmap, ' ');
    return space ? space->advance / face->units_per_em : SPACE_WIDTH;
}

/* Adds the glyph, if there is one, of a character that is not shaped. Returns its advance in ems. */
static float add_character(cop_typesetter *setter, uint32_t unit, uint32_t character, float x) {
    const cop_face *face = setter->units.items[unit].face;
    if (character == '\t') {
        return TAB_SPACES * space_width(face);
    }
    if (cop_is_invisible(character)) {
        return 0;
    }
    if (face->browser) {
        uint32_t glyph = setter->units.items[unit].glyph;
        add_glyph(setter, (cop_placed_glyph){face, glyph, unit, {x, 0}});
        return cop_browser_font_advance(glyph);
    }
    if (cop_is_blank(character) && (face->shaper || !cop_face_has(face, character))) {
        return space_width(face);
    }
    if (face->shaper) {
        add_glyph(setter, (cop_placed_glyph){face, COP_MISSING_GLYPH, unit, {x, 0}});
        return (float)hb_font_get_glyph_h_advance(face->shaper, COP_MISSING_GLYPH) / face->units_per_em;
    }
    const cop_bmfont_glyph *glyph =
        cop_bmfont_find(&face->bitmap, setter->units.items[unit].missing ? COP_BMFONT_MISSING : character);
    if (glyph && glyph->width > 0) {
        add_glyph(setter, (cop_placed_glyph){face, (uint32_t)(glyph - face->bitmap.glyphs), unit, {x, 0}});
    }
    return glyph ? glyph->advance / face->units_per_em : 0;
}

/* A glyph for each character, with kerning. It also sets tabs, controls and boxes for every type of face. */
static float set_plain_run(cop_typesetter *setter, cop_text_run run, float x) {
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    float size = setter->style->size;
    uint32_t previous = 0;
    for (uint32_t step = 0; step < run.end - run.first; step++) {
        uint32_t index = run.level % 2 ? run.end - 1 - step : run.first + step;
        const cop_unit *unit = &setter->units.items[index];
        const uint32_t *next = setter->characters.items + unit->first_character;
        const uint32_t *end = setter->characters.items + unit[1].first_character;
        const cop_face *face = unit->face;
        uint32_t character = *next++;
        hb_codepoint_t other = run.level % 2 ? hb_unicode_mirroring(unicode, character) : character;
        if (next < end && hb_unicode_compose(unicode, character, *next, &other) && cop_face_has(face, other)) {
            character = other;
            next++;
        } else if (next == end && cop_face_has(face, other)) {
            character = other;
        }
        if (face->sheets && previous) {
            x += cop_bmfont_kerning_of(&face->bitmap, previous, character) / face->units_per_em * size;
        }
        float left = x;
        x += add_character(setter, index, character, x) * size;
        for (; next < end && !unit->missing && face->sheets; next++) {
            x += add_character(setter, index, *next, x) * size;
        }
        x += spacing_after(setter, index);
        place_graphemes(setter, index, index + 1, left, x);
        previous = character;
    }
    return x;
}

/* Each glyph's cluster is then the index of its first grapheme, and they are in the order of the text. */
static bool shape_with_harfbuzz(cop_typesetter *setter, cop_text_run run) {
    static const hb_feature_t no_ligatures[] = {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                {HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END}};
    const cop_unit *units = setter->units.items;
    hb_buffer_t *buffer = setter->buffer ? setter->buffer : (setter->buffer = hb_buffer_create());
    uint32_t start = units[run.first].first_character;
    uint32_t stop = units[run.end].first_character;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_codepoints(buffer, setter->characters.items, (int)COP_MAX(setter->characters.count, stop), start,
                             (int)(stop - start));
    unsigned count = 0;
    hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    for (uint32_t i = 0, unit = run.first; i < count; i++) {
        unit += start + i == units[unit + 1].first_character;
        infos[i].cluster = unit;
    }
    hb_buffer_set_direction(buffer, run.level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, (hb_script_t)units[run.first].script);
    hb_buffer_set_language(buffer, hb_language_from_string(setter->style->language, -1));
    bool spaced = spacing_after(setter, run.first) != 0;
    hb_shape(units[run.first].face->shaper, buffer, no_ligatures, spaced ? COP_COUNT_OF(no_ligatures) : 0);
    return hb_buffer_allocation_successful(buffer);
}

static float set_shaped_run(cop_typesetter *setter, cop_text_run run, float x) {
    place_graphemes(setter, run.first, run.end, x, x);
    if (!shape_with_harfbuzz(setter, run)) {
        /* A font can bring this about too, by asking for glyphs without end. */
        hb_buffer_destroy(setter->buffer);
        setter->buffer = NULL;
        return x;
    }
    const cop_face *face = setter->units.items[run.first].face;
    float scale = setter->style->size / face->units_per_em;
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(setter->buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    uint32_t previous = run.end;
    for (unsigned i = 0; i < count;) {
        uint32_t cluster = infos[i].cluster;
        float left = x;
        for (; i < count && infos[i].cluster == cluster; i++) {
            cop_vec2 pen = {x + (float)positions[i].x_offset * scale, -(float)positions[i].y_offset * scale};
            add_glyph(setter, (cop_placed_glyph){face, infos[i].codepoint, cluster, pen});
            x += (float)positions[i].x_advance * scale;
        }
        x += x > left ? face->extra_advance * setter->style->size + spacing_after(setter, cluster) : 0;
        uint32_t following = i < count ? infos[i].cluster : run.end;
        place_graphemes(setter, cluster, COP_MAX(run.level % 2 ? previous : following, cluster + 1), left, x);
        previous = cluster;
    }
    return x;
}

static bool is_shaped(const cop_typesetter *setter, uint32_t unit) {
    uint32_t character = cop_unit_character(setter, unit);
    return setter->units.items[unit].face->shaper && !setter->units.items[unit].missing && character >= ' ' &&
           (character < 0x7F || character > 0x9F);
}

static bool is_too_long(const cop_typesetter *setter, uint32_t first, uint32_t end) {
    uint32_t length = setter->units.items[end].first_character - setter->units.items[first].first_character;
    return setter->units.items[first].face->shaper &&
           (length >= LONGEST_RUN || (length >= LONG_RUN && cop_unit_character(setter, end - 1) == ' '));
}

static void cut_into_runs(cop_typesetter *setter, uint32_t first, uint32_t end) {
    const cop_unit *units = setter->units.items;
    setter->runs.count = 0;
    for (uint32_t i = first; i < end; i++) {
        if (i == first || units[i].face != units[i - 1].face || units[i].level != units[i - 1].level ||
            (units[i].face->shaper && units[i].script != units[i - 1].script) ||
            is_shaped(setter, i) != is_shaped(setter, i - 1) ||
            is_too_long(setter, setter->runs.items[setter->runs.count - 1].first, i)) {
            setter->runs.items[setter->runs.count++] = (cop_text_run){i, i, units[i].level};
        }
        setter->runs.items[setter->runs.count - 1].end++;
    }
}

/* From the highest level down to 1, each stretch of runs at that level or above is reversed. */
static void order_runs(cop_text_run *runs, uint32_t count) {
    int8_t highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        highest = (int8_t)COP_MAX(highest, runs[i].level);
    }
    for (int8_t level = highest; level > 0; level--) {
        for (uint32_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && runs[end].level >= level) {
                end++;
            }
            for (uint32_t left = first, right = end; left + 1 < right; left++, right--) {
                cop_text_run swapped = runs[left];
                runs[left] = runs[right - 1];
                runs[right - 1] = swapped;
            }
        }
    }
}

float cop_typesetter_shape(cop_typesetter *setter, uint32_t first, uint32_t end, float x) {
    cut_into_runs(setter, first, end);
    order_runs(setter->runs.items, setter->runs.count);
    for (uint32_t i = 0; i < setter->runs.count; i++) {
        cop_text_run run = setter->runs.items[i];
        x = is_shaped(setter, run.first) ? set_shaped_run(setter, run, x) : set_plain_run(setter, run, x);
    }
    return x;
}

void cop_typesetter_free(cop_typesetter *setter) {
    hb_buffer_destroy(setter->buffer);
    cop_array_free(setter->core, &setter->characters);
    cop_array_free(setter->core, &setter->units);
    cop_array_free(setter->core, &setter->runs);
    cop_array_free(setter->core, &setter->levels);
    cop_bidi_free(setter->core, &setter->bidi);
    cop_array_free(setter->core, &setter->scratch);
    cop_array_free(setter->core, &setter->graphemes);
    cop_array_free(setter->core, &setter->glyphs);
    cop_array_free(setter->core, &setter->lines);
}
