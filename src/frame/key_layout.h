/* The player's keyboard layout, and what keys mean on it. Both sides keep one: the platform side sends each change as
 * a signal. */
#ifndef COP_FRAME_KEY_LAYOUT_H
#define COP_FRAME_KEY_LAYOUT_H

#include <copra/keys.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    COP_LAYOUT_KEYS = COP_KEY_ISO_BACKSLASH + 1,
    /* In place of a character, for an accent key whose accent the system does not tell. */
    COP_LAYOUT_DEAD_KEY = 0xFFFD,
};

enum {
    COP_ALL_MODIFIERS = COP_MODIFIER_SHIFT | COP_MODIFIER_CONTROL | COP_MODIFIER_ALT | COP_MODIFIER_SUPER,
    /* Beside a key signal's modifiers: they make no shortcut on this system. */
    COP_MODIFIERS_NO_SHORTCUT = 0x100,
};

/* A zeroed one is the US layout. */
typedef struct cop_key_layout {
    uint32_t characters[COP_LAYOUT_KEYS]; /* What each key types with no modifier, or 0 if that is as in the US. */
} cop_key_layout;

/* Whether layouts differ in what the key types: letters, digits and punctuation, but not the keypad. */
bool cop_key_follows_layout(int32_t key);
/* Those, and the keys that type the same on every layout. */
bool cop_key_types_text(int32_t key);
/* Returns whether that changed anything. It passes over other keys, and what is no printable character. */
bool cop_key_layout_set(cop_key_layout *layout, int32_t key, uint32_t character);
/* As cop_event's `key.meaning`. */
cop_key cop_key_layout_meaning(const cop_key_layout *layout, cop_key key);
/* The character on the key's cap, or 0 if the key goes by its US name. */
uint32_t cop_key_layout_label(const cop_key_layout *layout, cop_key key);

/* For the platform side, which alone knows whether the keyboard is Apple's, and whether AltGr is held. Returns a key
 * signal's `detail`. */
int32_t cop_modifiers_for_signal(uint32_t modifiers, bool apple, bool alt_gr);
/* These take such a `detail`. */
bool cop_modifiers_make_shortcut(int32_t detail);
bool cop_key_asks_to_paste(cop_key meaning, int32_t detail);

#endif
