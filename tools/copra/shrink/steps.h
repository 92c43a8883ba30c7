/* Prints input as steps that a person can follow, and the failure that they lead to. */
#ifndef COMMAND_SHRINK_STEPS_H
#define COMMAND_SHRINK_STEPS_H

#include <stdio.h>

#include "shrink/game_run.h"
#include "shrink/input_log.h"

/* On stdout. `failure` is that of a run which played the log. Says what is wrong if it fails. */
bool print_steps(const input_log *log, const run_result *failure);

/* Prints text of the game's, with each line indented. It cannot steer the terminal. */
void print_indented(FILE *to, const char *text, int indent);

/* Between steps.c and wording.c. */

enum { STEP_SIZE = 256 };

typedef struct wording {
    const input_log *log;
    cop_key_layout layout; /* These two are as the events so far have left them. */
    cop_surface surface;
    char text[STEP_SIZE];
} wording;

/* `length` is such as " for 12 frames", and `end` is the gesture's last event, or null if it goes on to the failure.
 * Give it each event in turn. The text is "" for one that needs no step of its own. */
void word_event(wording *self, const log_event *event, const log_event *end, const char *length);

#endif
