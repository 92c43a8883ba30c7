/* Works out what a key means, and what it is called, from the characters of a layout. */
#include "frame/key_layout.h"

#include <string.h>

/* By key, from A on. A space stands for a key that types nothing, or the same on every layout. */
static const char us_characters[] = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";

static uint32_t us_character(int32_t key) {
    return key >= COP_KEY_A && key <= COP_KEY_SLASH ? (uint32_t)us_characters[key - COP_KEY_A] : ' ';
}

bool cop_key_follows_layout(int32_t key) {
    return (key >= COP_KEY_A && key <= COP_KEY_0) || (key >= COP_KEY_MINUS && key <= COP_KEY_SLASH) ||
           key == COP_KEY_ISO_BACKSLASH;
}

bool cop_key_types_text(int32_t key) {
    /* USB's numbers for two keys of Japanese and Brazilian keyboards. */
    enum { KEY_RO = 135, KEY_YEN = 137 };
    return cop_key_follows_layout(key) || key == COP_KEY_SPACE || key == KEY_RO || key == KEY_YEN ||
           (key >= COP_KEY_KEYPAD_DIVIDE && key <= COP_KEY_KEYPAD_PERIOD && key != COP_KEY_KEYPAD_ENTER);
}

static bool is_printable(uint32_t character) {
    return (character > ' ' && character < 0x7F) || (character > 0xA0 && character < 0xD800) ||
           (character >= 0xE000 && character <= 0x10FFFF);
}

bool cop_key_layout_set(cop_key_layout *layout, int32_t key, uint32_t character) {
    if (!cop_key_follows_layout(key) || !is_printable(character)) {
        return false;
    }
    uint32_t before = layout->characters[key];
    layout->characters[key] = character == us_character(key) ? 0 : character;
    return layout->characters[key] != before;
}

/* From Greek on, but for more Latin letters, punctuation and symbols. */
static bool is_of_another_script(uint32_t character) {
    return character >= 0x370 && (character < 0x1E00 || character >= 0x2C80) && character != COP_LAYOUT_DEAD_KEY;
}

static bool is_latin(const cop_key_layout *layout) {
    for (int key = COP_KEY_A; key <= COP_KEY_Z; key++) {
        if (is_of_another_script(layout->characters[key])) {
            return false;
        }
    }
    return true;
}

/* The key's character, or 0 if it counts as the US key in its place. Keyboards for other scripts have the US keys
 * printed on them too, and the top row has the digits even where they need Shift, as in France. */
static uint32_t own_character(const cop_key_layout *layout, cop_key key) {
    uint32_t character = cop_key_follows_layout((int32_t)key) ? layout->characters[key] : 0;
    bool is_plain = (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
    bool is_top_row = key >= COP_KEY_1 && key <= COP_KEY_0;
    return character && (is_plain || (!is_top_row && is_latin(layout))) ? character : 0;
}

cop_key cop_key_layout_meaning(const cop_key_layout *layout, cop_key key) {
    uint32_t character = own_character(layout, key);
    if (!character) {
        return key;
    }
    /* Ctrl and plus zooms in, and a US keyboard has its plus on that key. */
    character = character == '+' ? '=' : character;
    const char *found = character < 0x7F ? strchr(us_characters, (int)character) : NULL;
    return found ? (cop_key)(COP_KEY_A + (found - us_characters)) : COP_KEY_NONE;
}

/* For the letters that Latin layouts have. Turkish keeps its dotless i, or two of its keys would be called I. */
static uint32_t capital_of(uint32_t c) {
    if ((c >= 'a' && c <= 'z') || (c >= 0xE0 && c <= 0xFE && c != 0xF7)) {
        return c - 0x20;
    }
    bool small_if_odd = (c >= 0x100 && c <= 0x12F) || (c >= 0x132 && c <= 0x137) || (c >= 0x14A && c <= 0x177) ||
                        (c >= 0x218 && c <= 0x21B);
    bool small_if_even = (c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17E);
    return (c % 2 ? small_if_odd : small_if_even) ? c - 1 : c;
}

uint32_t cop_key_layout_label(const cop_key_layout *layout, cop_key key) {
    return capital_of(own_character(layout, key));
}

int32_t cop_modifiers_for_signal(uint32_t modifiers, bool apple, bool alt_gr) {
    bool has_shortcut_key = modifiers & (apple ? COP_MODIFIER_SUPER : COP_MODIFIER_CONTROL);
    bool misleads = cop_modifiers_make_shortcut((int32_t)modifiers) && (alt_gr || !has_shortcut_key);
    return (int32_t)modifiers | (misleads ? COP_MODIFIERS_NO_SHORTCUT : 0);
}

/* On Windows, Ctrl with Alt is AltGr, which types. */
bool cop_modifiers_make_shortcut(int32_t detail) {
    return (detail & (COP_MODIFIER_CONTROL | COP_MODIFIER_SUPER)) &&
           !(detail & (COP_MODIFIER_ALT | COP_MODIFIERS_NO_SHORTCUT));
}

bool cop_key_asks_to_paste(cop_key meaning, int32_t detail) {
    return (meaning == COP_KEY_V && cop_modifiers_make_shortcut(detail)) ||
           (meaning == COP_KEY_INSERT && (detail & COP_MODIFIER_SHIFT));
}
