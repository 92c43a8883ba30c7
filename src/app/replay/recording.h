/* --record: writes each input to a file before its frame runs, so that a crash loses nothing. */
#ifndef COP_APP_REPLAY_RECORDING_H
#define COP_APP_REPLAY_RECORDING_H

#include "app/app.h"

typedef struct cop_recording cop_recording;

/* Before the game starts. `arguments` are the game's own. */
cop_recording *cop_recording_begin(cop_app *app, const char *path, const char *arguments, cop_cause *cause);
/* These four are for while the game side is at rest. The first takes the window's signals, and may keep some of them
 * for the next frame. */
void cop_recording_admit(cop_recording *recording, cop_signals *signals);
void cop_recording_note_input(cop_recording *recording, const cop_frame_input *input);
void cop_recording_note_list(cop_recording *recording, const cop_draw_list *list);
/* After the last frame. What the game reads as it stops still follows. */
void cop_recording_note_end(cop_recording *recording);
/* Once the game has stopped. Returns false, with the cause, if some of it could not be written. */
bool cop_recording_finish(cop_recording *recording, cop_cause *cause);

/* The options that change what a game draws, in words. */
void cop_describe_options(const cop_engine_def *def, char *text, size_t size);

#endif
