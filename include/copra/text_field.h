/** @file
 *  A line of text for the player to edit. See ui.h for the fields that its def shares with other widgets'.
 *
 *  Read and set what it holds with cop_widget_text() and cop_widget_set_text(). Offsets count its bytes.
 *  Setting a text that is too long fails, and changes nothing. */
#ifndef COPRA_TEXT_FIELD_H
#define COPRA_TEXT_FIELD_H

#include "node.h"

COP_BEGIN_C

/** The most bytes that a field holds. */
#define COP_MAX_TEXT_FIELD_SIZE 16384

/** The fields from `user` on are as in ui.h. */
typedef struct cop_text_field_def {
    const char *text;        /**< Line breaks and tabs become spaces, and other control characters are left out. */
    const char *placeholder; /**< Shown while it is empty. */
    const char *label;       /**< Shown before the field, as a slider's text is. */
    int32_t max_length;      /**< In graphemes, for the player and for calls. Default: no limit. */
    bool password;           /**< It shows dots, cannot be copied from, and is left out of recordings. */
    cop_node_fn on_change;   /**< After each edit by the player. */
    cop_node_fn on_submit;   /**< Enter, or a gamepad's south button. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_text_field_def;

/** While it has the focus, text input is on and it takes the keys that type. In a scene that has no focus, a click
 *  gives it one until Enter, Escape or a click elsewhere. */
COP_API cop_node cop_text_field_create(cop_node parent, const cop_text_field_def *def);
/** Selects from `start` to `end`, and puts the caret at `end`. Each is moved back to the start of a grapheme. */
COP_API void cop_text_field_select(cop_node field, size_t start, size_t end);
/** The offset at which typing goes in. */
COP_API size_t cop_text_field_caret(cop_node field);
/** The other end of the selection, which is the caret if nothing is selected. */
COP_API size_t cop_text_field_selection_start(cop_node field);

COP_END_C
#endif
