/* The growth table's rows for text. Each lays out and draws one label, whose text is a piece repeated for each step. */
#include <stdlib.h>
#include <string.h>

#include "growth.h"

enum { REPEATS = 10, WRAP_WIDTH = 300 };

static char *repeat(const trial *t, const char *start, const char *piece) {
    size_t count = (size_t)t->count * REPEATS;
    size_t offset = strlen(start);
    size_t length = strlen(piece);
    char *text = allocate(offset + count * length + 1, 1);
    memcpy(text, start, offset + 1);
    for (size_t i = 0; i < count; i++) {
        memcpy(text + offset + i * length, piece, length + 1);
    }
    return text;
}

static void show(const trial *t, int i, const char *start, const char *piece, cop_label_def def) {
    if (i == 0) {
        char *text = repeat(t, start, piece);
        def.text = text;
        def.font = cop_font_built_in(t->engine);
        cop_label_create(t->root, &def);
        free(text);
    }
}

static void wrap_words(trial *t, int i) {
    show(t, i, "", "word ", (cop_label_def){.wrap_width = WRAP_WIDTH});
}

static void wrap_one_word(trial *t, int i) {
    show(t, i, "", "fi", (cop_label_def){.wrap_width = WRAP_WIDTH});
}

/* An x advances 11.906 at the default size, so thousands fit in the slack that a line is first tried with. */
static void wrap_crushed_letters(trial *t, int i) {
    show(t, i, "", "x", (cop_label_def){.wrap_width = 4, .letter_spacing = -11.905f});
}

static void pile_accents(trial *t, int i) {
    show(t, i, "a", "\u0301", (cop_label_def){0});
}

static void part_accents(trial *t, int i) {
    show(t, i, "a", "\u200B\u0301", (cop_label_def){0});
}

static void open_brackets(trial *t, int i) {
    show(t, i, "", "(a", (cop_label_def){.direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT});
}

static void mix_directions(trial *t, int i) {
    show(t, i, "", "a(\u05D0)", (cop_label_def){.wrap_width = WRAP_WIDTH});
}

static void step_through(trial *t, int i) {
    if (i == 0) {
        char *text = repeat(t, "", "é ");
        for (size_t at = 0; at < (size_t)t->count; at = cop_text_next_grapheme(text, at)) {
            cop_text_previous_word(text, cop_text_next_word(text, at));
        }
        free(text);
    }
}

const row text_rows[] = {
    {"wrap words", PILED, NULL, wrap_words},
    {"wrap one long word", PILED, NULL, wrap_one_word},
    {"wrap letters of almost no width", PILED, NULL, wrap_crushed_letters},
    {"accents on one letter", PILED, NULL, pile_accents},
    {"accents between zero-width spaces", PILED, NULL, part_accents},
    {"brackets that never close", PILED, NULL, open_brackets},
    {"brackets in two directions", PILED, NULL, mix_directions},
    {"step by graphemes and words", PILED, NULL, step_through},
    {0},
};
