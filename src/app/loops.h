/* The single, lock-step and pipelined loops. */
#ifndef COP_APP_LOOPS_H
#define COP_APP_LOOPS_H

#include "app/app.h"
#include "app/flags.h"
#include "app/flight_recorder.h"
#include "app/monkey/monkey.h"
#include "app/replay/playback.h"
#include "app/replay/recording.h"
#include "app/replay/trial.h"
#include "app/rerun/rerun.h"

/* One run under cop_app_run. */
typedef struct cop_launch {
    const cop_engine_def *def;
    cop_flags flags;
    cop_recording *recording; /* Each of these two may be null. */
    cop_playback *playback;
    cop_flight_recorder flight_recorder;
    cop_shrink_trial *trial;       /* Null unless copra shrink has started the game. */
    cop_monkey_run *monkey; /* Null without --monkey. */
    cop_rerun *rerun;       /* Null unless the run has a supervisor. */
    cop_stats final;        /* From just before the stop. */
    /* Ends the run and the app, and returns the exit status. `ran` is false if the update thread could not start. */
    int (*conclude)(cop_app *app, struct cop_launch *run, bool ran);
} cop_launch;

/* A page has no other process, and this keeps the code for them out of the download. */
static inline cop_rerun *cop_launch_rerun(const cop_launch *run) {
    return COP_IS_WEB ? NULL : run->rerun;
}

/* Starts the game, runs it until it quits, stops it, and returns what `conclude` does. In a browser's window the page
 * takes over at the first frame, so this never returns. */
int cop_app_loop(cop_app *app, cop_launch *run);

#endif
