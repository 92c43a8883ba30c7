/* The single, lock-step and pipelined loops. */
#ifndef COP_APP_LOOPS_H
#define COP_APP_LOOPS_H

#include "app/app.h"
#include "app/flags.h"
#include "app/replay/playback.h"
#include "app/replay/recording.h"

/* One run under cop_app_run. */
typedef struct cop_launch {
    cop_flags flags;
    cop_recording *recording; /* Each of these two may be null. */
    cop_playback *playback;
    cop_stats final; /* From just before the stop. */
} cop_launch;

/* Starts the game, runs it until it quits, and stops it. Returns false, after an error, if the update thread cannot
 * start. */
bool cop_app_loop(cop_app *app, cop_launch *run);

#endif
