/* Keeps what is typed into a password field out of a recording. The game gets the real input, and the file gets
 * stand-ins that put as many dots in the field. */
#ifndef COP_APP_REPLAY_PASSWORDS_H
#define COP_APP_REPLAY_PASSWORDS_H

#include "frame/frame_input.h"
#include "frame/key_layout.h"
#include "input/typing.h"

/* A zeroed one, with its core and its typing set, is ready. */
typedef struct cop_password_filter {
    const cop_core *core;
    const cop_typing *typing;
    bool starved;       /* Nothing more may be recorded. */
    bool hides_nothing; /* The monkey is typing, and its replay must be exact. */
    bool has_run;
    cop_signals waiting; /* For the next frame. */
    cop_signals made;
    cop_bytes text;
    bool hidden[COP_KEY_LIMIT];      /* The keys that are down, and whose presses are not in the file. */
    int32_t untold[COP_LAYOUT_KEYS]; /* Layout signals that were left out with those keys, or 0. */
} cop_password_filter;

/* These two are for while the game side is at rest. */

/* An input is written before its frame runs, when it is not known where a click or a Tab in it will put the focus. So
 * this takes the typing that follows one out of the window's signals, and puts it back at the start of the next. */
void cop_password_filter_delay(cop_password_filter *filter, cop_signals *signals);
/* What to record in place of `signals`, with no text from the clipboard. It lasts until the next call of either. */
const cop_signals *cop_password_filter_mask(cop_password_filter *filter, const cop_signals *signals);

/* What to record in place of the clipboard's text, as the game reads it. It lasts until the filter's next call. */
const char *cop_password_filter_clipboard(cop_password_filter *filter);
void cop_password_filter_free(cop_password_filter *filter);

#endif
