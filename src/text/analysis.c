/* Divides text into graphemes, and finds for each its direction, script, face and whether a line may start there. */
#include <hb.h>
#include <linebreak.h>
#include <string.h>

#include "base/utf8.h"
#include "text/font_notes.h"
#include "text/segments.h"
#include "text/typesetter.h"

/* Room for the end of the text, three full stops, and the end of those. */
enum { SPARE = 5, ELLIPSIS = 0x2026, FIRST_EMOJI = 0x1F1E6, LAST_REGIONAL_INDICATOR = 0x1F1FF, AN_IDEOGRAPH = 0x4E00 };

bool cop_typesetter_divide(cop_typesetter *setter, const char *text) {
    size_t room = strlen(text) + SPARE;
    if (!cop_array_reserve(setter->core, &setter->characters, room) ||
        !cop_array_reserve(setter->core, &setter->units, room) ||
        !cop_array_reserve(setter->core, &setter->graphemes, room) ||
        !cop_array_reserve(setter->core, &setter->levels, room) ||
        !cop_array_reserve(setter->core, &setter->runs, room)) {
        return false;
    }
    uint32_t count = 0;
    uint32_t characters = 0;
    for (const char *next = text;;) {
        setter->units.items[count] = (cop_unit){.first_character = characters};
        setter->graphemes.items[count++] = (cop_placed_grapheme){.offset = (uint32_t)(next - text)};
        if (!*next) {
            break;
        }
        for (const char *end = cop_grapheme_end(next); next < end;) {
            setter->characters.items[characters++] = cop_utf8_next(&next);
        }
    }
    setter->characters.items[characters] = '\n';
    setter->characters.count = characters;
    setter->units.count = setter->graphemes.count = count;
    return true;
}

/* A letter and its accent may be there as one character, which the shaper will use. */
static bool covers(const cop_face *face, const uint32_t *characters, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        hb_codepoint_t composed = 0;
        if (i == 0 && count > 1 &&
            hb_unicode_compose(hb_unicode_funcs_get_default(), characters[0], characters[1], &composed) &&
            cop_face_has(face, composed)) {
            i++;
        } else if (!cop_face_has(face, characters[i]) && !cop_is_invisible(characters[i])) {
            return false;
        }
    }
    return true;
}

static const cop_face *named_face(const cop_font_data *font, const uint32_t *characters, uint32_t count) {
    for (uint32_t i = 0; i <= font->fallback_count; i++) {
        const cop_face *face = i == 0 ? &font->face : &cop_font_data_of(font->fallbacks[i - 1])->face;
        if (covers(face, characters, count)) {
            return face;
        }
    }
    return NULL;
}

static const cop_face *system_face(cop_typesetter *setter, uint32_t character, bool emoji) {
    const cop_font_data *font = cop_font_data_of(setter->style->font);
    cop_font_wish wish = {.bold = font->bold && !emoji, .italic = font->italic && !emoji, .emoji = emoji};
    memcpy(wish.language, setter->style->language, sizeof wish.language);
    const cop_face *face = NULL;
    if (font->uses_system) {
        setter->starved |= !cop_system_fonts_find(setter->system, &wish, character, &face);
        cop_note_fallback(setter->core, &wish, character, face);
    }
    return face;
}

/* The font's own face, one of its fallbacks, or the built-in font: a face that is the same on every machine. */
static const cop_face *face_at_hand(cop_typesetter *setter, const uint32_t *characters, uint32_t count) {
    const cop_font_data *font = cop_font_data_of(setter->style->font);
    const cop_face *face = named_face(font, characters, count);
    if (face || !font->uses_system || font->face.info.type == COP_FONT_BUILT_IN || cop_is_blank(characters[0])) {
        return face;
    }
    face = cop_built_in_face(setter->built_in, font->bold, font->italic);
    setter->starved |= !face;
    return face && covers(face, characters, count) ? face : NULL;
}

static bool wants_color(const uint32_t *characters, uint32_t count) {
    if (count > 1 && (characters[1] == COP_TEXT_SELECTOR || characters[1] == COP_EMOJI_SELECTOR)) {
        return characters[1] == COP_EMOJI_SELECTOR;
    }
    return cop_is_pictograph(characters[0]) && (characters[0] >= FIRST_EMOJI || count > 1);
}

/* Null if none has even the first character. */
static const cop_face *pick_face(cop_typesetter *setter, const uint32_t *characters, uint32_t count) {
    const cop_font_data *font = cop_font_data_of(setter->style->font);
    const cop_face *named = face_at_hand(setter, characters, count);
    /* A font that the game brought is what it wants. Any other may well have a plain emoji. */
    bool brought = named && !named->from_system && named->info.type != COP_FONT_BUILT_IN;
    if (!brought && !(named && named->info.has_color) && wants_color(characters, count)) {
        const cop_face *colored = system_face(setter, characters[0], true);
        if (colored && colored->info.has_color) {
            return colored;
        }
    }
    if (named || cop_is_blank(characters[0])) {
        return named ? named : &font->face;
    }
    const cop_face *installed = system_face(setter, characters[0], false);
    if (count == 1 || (installed && covers(installed, characters, count))) {
        return installed;
    }
    const cop_face *for_mark = system_face(setter, characters[1], false);
    if (for_mark && covers(for_mark, characters, count)) {
        return for_mark;
    }
    named = face_at_hand(setter, characters, 1);
    return named ? named : installed;
}

static const cop_face *face_for_missing(cop_typesetter *setter) {
    const cop_face *own = &cop_font_data_of(setter->style->font)->face;
    if (own->sheets && cop_bmfont_find(&own->bitmap, COP_BMFONT_MISSING)) {
        return own;
    }
    const cop_face *built_in = cop_built_in_face(setter->built_in, false, false);
    setter->starved |= !built_in;
    return built_in ? built_in : own;
}

static const cop_face *browser_face(cop_typesetter *setter, const uint32_t *characters, uint32_t count,
                                    uint32_t *glyph) {
    const cop_font_data *font = cop_font_data_of(setter->style->font);
    if (!font->uses_system) {
        return NULL;
    }
    setter->starved |= !cop_browser_font_find(setter->browser, characters, count, font->bold, font->italic, glyph);
    return *glyph ? &setter->browser->face : NULL;
}

static void give_face(cop_typesetter *setter, cop_unit *unit, const cop_unit *before) {
    const uint32_t *characters = setter->characters.items + unit->first_character;
    uint32_t count = unit[1].first_character - unit->first_character;
    /* A joiner or a mark of direction must not cut a word's run in two. */
    if (before && count == 1 && cop_is_invisible(*characters) && *characters >= ' ') {
        unit->face = before->face;
        return;
    }
    const cop_face *face = pick_face(setter, characters, count);
    face = face ? face : browser_face(setter, characters, count, &unit->glyph);
    if (!face && !setter->starved && !cop_is_invisible(*characters)) {
        cop_missing_add(setter->missing, *characters);
    }
    unit->missing = !face;
    unit->face = face ? face : face_for_missing(setter);
}

/* Spaces, digits and punctuation take the script before them, or at the start that after them. */
static void give_scripts(cop_typesetter *setter, const cop_paragraph *paragraph) {
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    cop_unit *units = setter->units.items;
    hb_script_t current = HB_SCRIPT_COMMON;
    for (uint32_t i = paragraph->first; i < paragraph->end; i++) {
        hb_script_t script = hb_unicode_script(unicode, cop_unit_character(setter, i));
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN) {
            for (uint32_t j = paragraph->first; current == HB_SCRIPT_COMMON && j < i; j++) {
                units[j].script = script;
            }
            current = script;
        }
        units[i].script = current;
    }
}

cop_paragraph cop_typesetter_analyse(cop_typesetter *setter, uint32_t first) {
    cop_unit *units = setter->units.items;
    cop_paragraph paragraph = {first, first};
    while (!cop_ends_paragraph(cop_unit_character(setter, paragraph.end))) {
        paragraph.end++;
    }
    uint32_t start = units[first].first_character;
    setter->starved |= !cop_bidi_resolve(setter->core, &setter->bidi, setter->characters.items + start,
                                         units[paragraph.end].first_character - start, setter->style->direction,
                                         setter->levels.items + start, &paragraph.level);
    if (setter->starved) {
        return (cop_paragraph){first, first};
    }
    for (uint32_t i = first; i < paragraph.end; i++) {
        units[i].level = setter->levels.items[units[i].first_character];
        give_face(setter, &units[i], i > first ? &units[i - 1] : NULL);
    }
    give_scripts(setter, &paragraph);
    return paragraph;
}

/* The library sees one character for each grapheme, so it cannot break inside one. A flag is two regional indicators,
 * which it would pair again. */
static utf32_t stand_in_for(uint32_t character) {
    return character >= FIRST_EMOJI && character <= LAST_REGIONAL_INDICATOR ? AN_IDEOGRAPH : character;
}

void cop_typesetter_find_breaks(cop_typesetter *setter, const cop_paragraph *paragraph) {
    uint32_t count = paragraph->end - paragraph->first;
    if (!cop_array_reserve(setter->core, &setter->scratch, count * (sizeof(utf32_t) + 1))) {
        setter->starved = true;
        return;
    }
    utf32_t *characters = (void *)setter->scratch.items;
    char *after = (char *)(characters + count);
    for (uint32_t i = 0; i < count; i++) {
        characters[i] = stand_in_for(cop_unit_character(setter, paragraph->first + i));
    }
    const char *language = setter->style->language;
    set_linebreaks_utf32(characters, count, *language ? language : NULL, after);
    for (uint32_t i = 1; i < count; i++) {
        setter->units.items[paragraph->first + i].may_break = after[i - 1] == LINEBREAK_ALLOWBREAK;
    }
}

cop_paragraph cop_typesetter_make_suffix(cop_typesetter *setter, bool ellipsis, int8_t level) {
    uint32_t character = ellipsis ? ELLIPSIS : '-';
    uint32_t count = 1;
    if (ellipsis && !named_face(cop_font_data_of(setter->style->font), &character, 1)) {
        character = '.';
        count = 3;
    }
    cop_paragraph suffix = {setter->units.count, setter->units.count + count, level};
    cop_unit *units = setter->units.items + suffix.first;
    for (uint32_t i = 0; i <= count; i++) {
        units[i] = (cop_unit){NULL, setter->characters.count + 1 + i, HB_SCRIPT_COMMON, .level = level};
        setter->characters.items[units[i].first_character] = character;
    }
    for (uint32_t i = 0; i < count; i++) {
        give_face(setter, &units[i], NULL);
    }
    return suffix;
}
