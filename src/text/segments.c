/* Graphemes by the rules of Unicode's annex 29, from HarfBuzz's tables, since older libunibreak has none. And words. */
#include "text/segments.h"

#include <copra/label.h>
#include <hb.h>

#include "base/scan.h"
#include "base/utf8.h"

enum { FIRST_MARK = 0x300 };

static bool within(uint32_t character, uint32_t first, uint32_t last) {
    return character - first <= last - first;
}

static hb_unicode_general_category_t category_of(uint32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

bool cop_ends_paragraph(uint32_t character) {
    return within(character, '\n', '\r') || character == 0x85 || within(character, 0x2028, 0x2029);
}

bool cop_is_breaking_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == 0x1680 || character == 0x205F || character == 0x3000 ||
           (within(character, 0x2000, 0x200B) && character != 0x2007);
}

bool cop_is_blank(uint32_t character) {
    return cop_is_breaking_space(character) || character == 0xA0 || character == 0x2007 || character == 0x202F;
}

static bool is_control(uint32_t character) {
    return character < ' ' || within(character, 0x7F, 0x9F) || within(character, 0x2028, 0x2029);
}

bool cop_is_invisible(uint32_t character) {
    return is_control(character) || character == COP_SOFT_HYPHEN || character == 0x34F || character == 0x61C ||
           within(character, 0x200B, 0x200F) || within(character, 0x202A, 0x202E) ||
           within(character, 0x2060, 0x206F) || within(character, 0xFE00, 0xFE0F) || character == 0xFEFF ||
           within(character, 0xE0000, 0xE0FFF);
}

static bool is_flag_letter(uint32_t character) {
    return within(character, 0x1F1E6, 0x1F1FF);
}

bool cop_is_pictograph(uint32_t character) {
    return within(character, 0x1F000, 0x1FAFF) || within(character, 0x2190, 0x21FF) ||
           within(character, 0x2300, 0x23FF) || within(character, 0x25A0, 0x27BF) || within(character, 0x2B00, 0x2BFF);
}

static bool extends(uint32_t character) {
    hb_unicode_general_category_t category = category_of(character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || within(character, 0x200C, 0x200D) ||
           character == 0xE33 || character == 0xEB3 || /* The Thai and Lao vowel AM. */
           within(character, 0xFF9E, 0xFF9F) ||        /* Half-width voicing marks. */
           within(character, 0x1F3FB, 0x1F3FF) ||      /* Skin tones. */
           within(character, 0xE0020, 0xE007F);        /* The tags of regional flags. */
}

/* A Korean syllable is leading consonants, vowels and trailing consonants, in any mix of jamo and whole syllables. */
static bool continues_syllable(uint32_t last, uint32_t next) {
    bool next_is_vowel = within(next, 0x1160, 0x11A7);
    bool next_trails = within(next, 0x11A8, 0x11FF);
    if (within(last, 0x1100, 0x115F)) {
        return within(next, 0x1100, 0x11A7) || within(next, 0xAC00, 0xD7A3);
    }
    bool whole = within(last, 0xAC00, 0xD7A3);
    if (within(last, 0x1160, 0x11A7) || (whole && (last - 0xAC00) % 28 == 0)) {
        return next_is_vowel || next_trails;
    }
    return (whole || within(last, 0x11A8, 0x11FF)) && next_trails;
}

/* The viramas that join two consonants: those of Devanagari, Bengali, Gujarati, Oriya, Telugu and Malayalam. */
static bool is_linker(uint32_t character) {
    return character == 0x94D || character == 0x9CD || character == 0xACD || character == 0xB4D || character == 0xC4D ||
           character == 0xD4D;
}

const char *cop_grapheme_end(const char *text) {
    uint32_t first = cop_utf8_next(&text);
    if (is_control(first)) {
        return first == '\r' && *text == '\n' ? text + 1 : text;
    }
    bool linked = false;
    bool half_flag = is_flag_letter(first);
    for (uint32_t last = first; *text;) {
        const char *after = text;
        uint32_t next = cop_utf8_next(&after);
        if (next < FIRST_MARK) {
            break;
        }
        if (extends(next)) {
            linked = (linked && next != 0x200C) || is_linker(next);
        } else if ((linked && within(next, 0x900, 0xD7F) &&
                    category_of(next) == HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER) ||
                   (last == COP_ZERO_WIDTH_JOINER && cop_is_pictograph(first) && cop_is_pictograph(next)) ||
                   (half_flag && is_flag_letter(next)) || continues_syllable(last, next)) {
            linked = false;
        } else {
            break;
        }
        half_flag = false;
        last = next;
        text = after;
    }
    return text;
}

size_t cop_text_next_grapheme(const char *text, size_t offset) {
    size_t end = 0;
    while (text && text[end] && end <= offset) {
        end = (size_t)(cop_grapheme_end(text + end) - text);
    }
    return end;
}

size_t cop_text_previous_grapheme(const char *text, size_t offset) {
    size_t start = 0;
    for (size_t next = 0; text && text[next] && next < offset; next = (size_t)(cop_grapheme_end(text + next) - text)) {
        start = next;
    }
    return start;
}

typedef enum word_part { OUTSIDE, LETTER, WHOLE_WORD } word_part;

static word_part part_at(const char *text) {
    uint32_t character = *text ? cop_utf8_next(&text) : 0;
    if (hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_HAN || cop_is_pictograph(character)) {
        return WHOLE_WORD;
    }
    hb_unicode_general_category_t category = category_of(character);
    bool letter = category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
                  category <= HB_UNICODE_GENERAL_CATEGORY_CONNECT_PUNCTUATION;
    return letter ? LETTER : OUTSIDE;
}

/* As in "don't" and "1,000.5". `last` is the grapheme before. */
static bool joins_letters(const char *last, const char *text) {
    uint32_t character = cop_utf8_next(&text);
    if (character == '.' || character == ',') {
        return cop_is_digit(*last) && cop_is_digit(*text);
    }
    return (character == '\'' || character == 0x2019) && part_at(text) == LETTER;
}

/* Steps over the next word, and gives its start. Both are the text's end if there is none. */
static const char *take_word(const char **text) {
    const char *start = *text;
    while (*start && part_at(start) == OUTSIDE) {
        start = cop_grapheme_end(start);
    }
    const char *end = *start ? cop_grapheme_end(start) : start;
    bool letters = part_at(start) == LETTER;
    for (const char *last = start; letters && *end && (part_at(end) == LETTER || joins_letters(last, end));) {
        last = end;
        end = cop_grapheme_end(end);
    }
    *text = end;
    return start;
}

size_t cop_text_next_word(const char *text, size_t offset) {
    text = text ? text : "";
    const char *end = text;
    while (*end && (size_t)(end - text) <= offset) {
        take_word(&end);
    }
    return (size_t)(end - text);
}

size_t cop_text_previous_word(const char *text, size_t offset) {
    text = text ? text : "";
    size_t found = 0;
    for (const char *next = text;;) {
        const char *start = take_word(&next);
        if (!*start || (size_t)(start - text) >= offset) {
            return found;
        }
        found = (size_t)(start - text);
    }
}
