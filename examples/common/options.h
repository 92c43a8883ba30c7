/* The options screen that the games share: volumes, full screen and key bindings, all remembered between runs. */
#ifndef COMMON_OPTIONS_H
#define COMMON_OPTIONS_H

#include <copra/copra.h>

/* Any that is null is in English. */
typedef struct options_texts {
    const char *title, *music, *effects, *fullscreen;
    const char *keyboard, *gamepad; /* Over the two columns of bindings. */
    const char *prompt;             /* On a binding that waits for a press. */
    const char *reset, *back;
} options_texts;

typedef struct options_control {
    const char *name; /* As it was given to cop_control_define(). */
    const char *text;
} options_control;

/* Its texts and arrays need not outlive the call. */
typedef struct options_def {
    options_texts texts;
    const options_control *controls;
    size_t control_count;
    const cop_theme *theme; /* Default: the engine's. Its `direction` mirrors the screen. */
    cop_node_fn add_rows;   /* Adds the game's own widgets to a column, under the volumes and the switch. */
    const char *(*name_of)(cop_binding binding, void *user); /* As in cop_binding_button_def. */
    void *user; /* For those two. `name_of` goes on using it for as long as the screen is open. */
} options_def;

/* Call it once, at the start: it brings back what the player chose last time, and makes F11 switch the full screen. */
void options_restore(cop_engine engine);
/* False on a phone, where there is nothing to rebind, unless the player has taken up a keyboard or a gamepad. */
bool options_offer_bindings(cop_engine engine);
/* Lays the screen over the present scene, until the player leaves it. Returns its scene, which is named "options". */
cop_node options_open(cop_engine engine, const options_def *def);
/* Builds the open screen again, as for another language. The focus stays with the widget of the same name. */
void options_rebuild(cop_engine engine, const options_def *def);

#endif
