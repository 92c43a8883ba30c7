/* Records a player's run, and leaves the file behind unless the run ends well. A page has no flight recorder. */
#ifndef COP_APP_FLIGHT_RECORDER_H
#define COP_APP_FLIGHT_RECORDER_H

#include "app/crash_files.h"
#include "app/replay/recording.h"

/* A zeroed one is off, and then all but the first of these do nothing. It outlasts the engine, so that a crash while
 * that is destroyed is one too. */
typedef struct cop_flight_recorder {
    cop_crash_files files;
    bool away;        /* As the files have it. */
    bool told;        /* That the recording is full. */
    bool has_hang_up; /* It has set the handler of that signal. */
    atomic_bool keep; /* The run has failed. */
} cop_flight_recorder;

/* Before the game starts, in a run that nothing else records or plays. Returns null if the game has not asked for it,
 * or after a notice if it cannot be done. */
cop_recording *cop_flight_recorder_begin(cop_flight_recorder *self, cop_app *app, const char *arguments);
/* While the game side is at rest: once a frame's `input` has been recorded, and with null after each frame. */
void cop_flight_recorder_watch(cop_app *app, const cop_recording *recording, const cop_frame_input *input);
/* The game has stopped, and the system may end the process at any moment. */
void cop_flight_recorder_expect_end(cop_app *app);
/* Once the recording has been finished. */
void cop_flight_recorder_end(cop_flight_recorder *self);

#endif
