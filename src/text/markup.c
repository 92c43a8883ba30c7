/* Takes the colour tags out of markup, and makes spans of them. */
#include "text/markup.h"

#include <string.h>

#include "base/scan.h"

enum { MAX_DEPTH = 32 };

static bool take(const char **text, const char *word) {
    size_t length = strlen(word);
    bool found = strncmp(*text, word, length) == 0;
    *text += found ? length : 0;
    return found;
}

static bool take_byte(const char **text, uint8_t *byte) {
    if (cop_hex_digit((*text)[0]) < 0 || cop_hex_digit((*text)[1]) < 0) {
        return false;
    }
    *byte = (uint8_t)(cop_hex_digit((*text)[0]) * 16 + cop_hex_digit((*text)[1]));
    *text += 2;
    return true;
}

static bool take_opening_tag(const char **markup, cop_color *color) {
    const char *text = *markup;
    if (!take(&text, "[color=#") || !take_byte(&text, &color->r) || !take_byte(&text, &color->g) ||
        !take_byte(&text, &color->b)) {
        return false;
    }
    color->a = 255;
    take_byte(&text, &color->a);
    /* A span's colour is read as a def's, in which no alpha means opaque. */
    color->a = COP_MAX(color->a, 1);
    if (!take(&text, "]")) {
        return false;
    }
    *markup = text;
    return true;
}

bool cop_markup_read(const cop_core *core, const char *markup, cop_marked_text *marked) {
    if (!cop_array_reserve(core, &marked->text, strlen(markup) + 1)) {
        return false;
    }
    cop_color colors[MAX_DEPTH];
    uint32_t depth = 0;
    size_t length = 0;
    bool changed = false;
    marked->spans.count = 0;
    while (*markup) {
        if (depth < MAX_DEPTH && take_opening_tag(&markup, &colors[depth])) {
            depth++;
            changed = true;
        } else if (depth > 0 && take(&markup, "[/color]")) {
            depth--;
            changed = true;
        } else {
            if (depth > 0 && changed &&
                !cop_array_push(core, &marked->spans, (cop_text_span){length, length, colors[depth - 1]})) {
                return false;
            }
            marked->text.items[length++] = (char)(take(&markup, "[[") ? '[' : *markup++);
            if (depth > 0) {
                marked->spans.items[marked->spans.count - 1].end = length;
            }
            changed = false;
        }
    }
    marked->text.items[length] = '\0';
    return true;
}

void cop_markup_free(const cop_core *core, cop_marked_text *marked) {
    cop_array_free(core, &marked->text);
    cop_array_free(core, &marked->spans);
}
