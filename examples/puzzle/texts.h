/* All that the game says, in each of its languages. */
#ifndef PUZZLE_TEXTS_H
#define PUZZLE_TEXTS_H

#include <copra/copra.h>

/* The custom event for a change of language. */
#define LANGUAGE_CHANGED "language changed"

typedef enum language { ENGLISH, CHINESE, ARABIC, LANGUAGES } language;

typedef enum text_id {
    TEXT_NAME,
    TEXT_PLAY,
    TEXT_OPTIONS,
    TEXT_QUIT,
    TEXT_BACK,
    TEXT_LEVELS,
    TEXT_MOVES,
    TEXT_GOALS,
    TEXT_SCORE,
    TEXT_BEST,
    TEXT_PAUSED,
    TEXT_RESUME,
    TEXT_RETRY,
    TEXT_NEXT,
    TEXT_WON,
    TEXT_LOST,
    TEXT_LOVELY,
    TEXT_SPLENDID,
    TEXT_BONUS,
    TEXT_SHUFFLING,
    TEXT_ENDING,
    TEXT_THANKS,
    TEXT_NOT_SAVED,
    TEXT_LEVEL_1, /* A name for each level, and then a tip for each. */
    TEXT_LEVEL_2,
    TEXT_LEVEL_3,
    TEXT_LEVEL_4,
    TEXT_LEVEL_5,
    TEXT_LEVEL_6,
    TEXT_TIP_1,
    TEXT_TIP_2,
    TEXT_TIP_3,
    TEXT_TIP_4,
    TEXT_TIP_5,
    TEXT_TIP_6,
    TEXT_LANGUAGE,
    TEXT_MUSIC,
    TEXT_EFFECTS,
    TEXT_FULLSCREEN,
    TEXT_KEYBOARD,
    TEXT_GAMEPAD,
    TEXT_PROMPT,
    TEXT_RESET,
    TEXT_CONTROLS,
    TEXT_SPACE,
    TEXT_LEFT, /* From here on, one for each control. */
    TEXT_RIGHT,
    TEXT_UP,
    TEXT_DOWN,
    TEXT_PICK,
    TEXT_HINT,
    TEXT_PAUSE,
    TEXTS,
} text_id;

/* The one that is saved, or at first English. */
language language_of(cop_engine engine);
/* Saves the choice, has the widgets and the window follow it, and sends LANGUAGE_CHANGED. */
void language_set(cop_engine engine, language chosen);
/* A widget that shows each language by its own name, and sets it. `text` may be null. */
cop_node language_chooser_create(cop_node parent, const char *text);

const char *text_of(cop_engine engine, text_id id);

#endif
