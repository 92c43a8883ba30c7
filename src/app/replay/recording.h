/* --record: writes each input to a file before its frame runs, so that a crash loses nothing. */
#ifndef COP_APP_REPLAY_RECORDING_H
#define COP_APP_REPLAY_RECORDING_H

#include "app/app.h"

typedef struct cop_recording cop_recording;

typedef struct cop_recording_def {
    const char *path;
    const char *copy;      /* A second file that gets the same, or null. */
    const char *arguments; /* The game's own. */
    cop_marks *marks;      /* Gets each mark that is written. May be null. */
    size_t limit;          /* The most bytes, or 0 for any number. */
} cop_recording_def;

/* Before the game starts, and after any playback has begun: it then records what that tells the game. */
cop_recording *cop_recording_begin(cop_app *app, const cop_recording_def *def, cop_cause *cause);
/* These four are for while the game side is at rest. The first takes the window's signals, and may keep some of them
 * for the next frame. */
void cop_recording_admit(cop_recording *recording, cop_signals *signals);
void cop_recording_note_input(cop_recording *recording, const cop_frame_input *input);
/* After the start, with no list, and after each frame. */
void cop_recording_note_list(cop_recording *recording, const cop_draw_list *list);
/* After the last frame. What the game reads as it stops still follows. */
void cop_recording_note_end(cop_recording *recording);
/* Why its file has been closed early, or null. */
const char *cop_recording_failure(const cop_recording *recording);
/* Whether it has stopped at its limit. */
bool cop_recording_is_full(const cop_recording *recording);
/* Once the game has stopped. Returns false, with the cause, if some of it could not be written. */
bool cop_recording_finish(cop_recording *recording, cop_cause *cause);

/* The options that change what a game draws, in words. */
void cop_describe_options(const cop_engine_def *def, char *text, size_t size);

#endif
