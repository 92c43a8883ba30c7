/* Graphemes, which libunibreak finds, and words. */
#include "text/segments.h"

#include <copra/label.h>
#include <graphemebreak.h>
#include <hb.h>
#include <string.h>

#include "base/core.h"
#include "base/scan.h"
#include "base/utf8.h"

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

bool cop_is_pictograph(uint32_t character) {
    return within(character, 0x1F000, 0x1FAFF) || within(character, 0x2190, 0x21FF) ||
           within(character, 0x2300, 0x23FF) || within(character, 0x25A0, 0x27BF) || within(character, 0x2B00, 0x2BFF);
}

/* Up to `most` characters, with where each ends. */
typedef struct window {
    size_t count;
    utf32_t characters[COP_MAX_GRAPHEME_CHARACTERS];
    const char *ends[COP_MAX_GRAPHEME_CHARACTERS];
    char after[COP_MAX_GRAPHEME_CHARACTERS]; /* GRAPHEMEBREAK_BREAK where a grapheme ends, and after the last. */
} window;

static void look_at(window *self, const char *text, size_t most) {
    for (self->count = 0; self->count < most && *text; self->count++) {
        self->characters[self->count] = cop_utf8_next(&text);
        self->ends[self->count] = text;
    }
    memset(self->after, GRAPHEMEBREAK_BREAK, most);
    set_graphemebreaks_utf32(self->characters, self->count, NULL, self->after);
}

const char *cop_grapheme_end(const char *text) {
    /* Most text is ASCII, where only CR and LF join. */
    if ((uint8_t)(text[0] | text[1]) < 0x80 && text[0] != '\r') {
        return text + 1;
    }
    window ahead;
    for (size_t most = 2;; most *= 2) {
        look_at(&ahead, text, most);
        size_t last = 0;
        while (last + 1 < ahead.count && ahead.after[last] != GRAPHEMEBREAK_BREAK) {
            last++;
        }
        if (last + 1 < most || most == COP_MAX_GRAPHEME_CHARACTERS) {
            return ahead.count > 0 ? ahead.ends[last] : text;
        }
    }
}

/* The start of a grapheme at or a little before `offset`, which is within the text, found without reading from the
 * text's start. A character that is parted from both its neighbours is no mark, joiner or part of a flag, so nothing
 * before it can join what comes after. */
static size_t grapheme_near(const char *text, size_t offset) {
    for (size_t start = offset; start > 0; start--) {
        if (((uint8_t)text[start] & 0xC0) == 0x80) {
            continue;
        }
        window three;
        look_at(&three, text + start, 3);
        if (three.count == 3 && three.after[0] == GRAPHEMEBREAK_BREAK && three.after[1] == GRAPHEMEBREAK_BREAK &&
            three.ends[1] <= text + offset) {
            return (size_t)(three.ends[1] - text);
        }
    }
    return 0;
}

/* The start of the grapheme that holds the byte before `offset`, which is within the text. */
static size_t grapheme_before(const char *text, size_t offset) {
    size_t start = offset > 0 ? grapheme_near(text, offset - 1) : 0;
    for (size_t next = start; next < offset; next = (size_t)(cop_grapheme_end(text + next) - text)) {
        start = next;
    }
    return start;
}

size_t cop_text_next_grapheme(const char *text, size_t offset) {
    text = text ? text : "";
    offset = strnlen(text, offset);
    return text[offset] ? (size_t)(cop_grapheme_end(text + grapheme_before(text, offset + 1)) - text) : offset;
}

size_t cop_text_previous_grapheme(const char *text, size_t offset) {
    return text ? grapheme_before(text, strnlen(text, offset)) : 0;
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

static bool may_join_letters(uint32_t character) {
    return character == '.' || character == ',' || character == '\'' || character == 0x2019;
}

/* As in "don't" and "1,000.5". `last` is the grapheme before. */
static bool joins_letters(const char *last, const char *text) {
    uint32_t character = cop_utf8_next(&text);
    if (character == '.' || character == ',') {
        return cop_is_digit(*last) && cop_is_digit(*text);
    }
    return may_join_letters(character) && part_at(text) == LETTER;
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

/* A place at or before `offset` that is inside no word, found without reading from the text's start. */
static size_t gap_near(const char *text, size_t offset) {
    for (offset = grapheme_near(text, offset); offset > 0; offset = grapheme_near(text, offset - 1)) {
        const char *next = text + offset;
        word_part part = part_at(next);
        if (part == WHOLE_WORD || (part == OUTSIDE && !may_join_letters(cop_utf8_next(&next)))) {
            break;
        }
    }
    return offset;
}

size_t cop_text_next_word(const char *text, size_t offset) {
    text = text ? text : "";
    offset = strnlen(text, offset);
    const char *end = text + gap_near(text, offset);
    while (*end && end <= text + offset) {
        take_word(&end);
    }
    return (size_t)(end - text);
}

size_t cop_text_previous_word(const char *text, size_t offset) {
    text = text ? text : "";
    offset = strnlen(text, offset);
    /* It looks twice as far back each time that it finds none. */
    for (size_t reach = 1;; reach *= 2) {
        const char *first = text + gap_near(text, offset - COP_MIN(reach, offset));
        const char *found = NULL;
        for (const char *next = first, *start; (start = take_word(&next)) < text + offset;) {
            found = start;
        }
        if (found || first == text) {
            return found ? (size_t)(found - text) : 0;
        }
    }
}
