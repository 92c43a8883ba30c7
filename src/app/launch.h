/* One run under cop_app_run, and its share in each frame. */
#ifndef COP_APP_LAUNCH_H
#define COP_APP_LAUNCH_H

#include "app/app.h"
#include "app/flags.h"
#include "app/flight_recorder.h"
#include "app/monkey/monkey.h"
#include "app/replay/playback.h"
#include "app/replay/recording.h"
#include "app/replay/trial.h"
#include "app/rerun/rerun.h"

typedef struct cop_launch {
    const cop_engine_def *def;
    cop_flags flags;
    cop_recording *recording; /* Each of these two may be null. */
    cop_playback *playback;
    cop_flight_recorder flight_recorder;
    cop_shrink_trial *trial; /* Null unless copra shrink has started the game. */
    cop_monkey_run *monkey;  /* Null without --monkey. */
    cop_rerun *rerun;        /* Null unless the run has a supervisor. */
    cop_stats final;         /* From just before the stop. */
    /* Ends the run and the app, and returns the exit status. `ran` is false if the update thread could not start. */
    int (*conclude)(cop_app *app, struct cop_launch *run, bool ran);
} cop_launch;

/* A page has no other process, and this keeps the code for them out of the download. */
static inline cop_rerun *cop_launch_rerun(const cop_launch *run) {
    return COP_IS_WEB ? NULL : run->rerun;
}

static inline bool cop_launch_is_replaying(const cop_launch *run) {
    return run->playback && !run->playback->taken_over;
}

/* Another process has taken its place. The verdict on a replay, and the files that the flags ask for, are that one's.
 */
static inline bool cop_launch_is_replaced(const cop_launch *run) {
    return cop_launch_rerun(run) && run->rerun->leaving;
}

/* These are for while the game side is at rest, in the order of a frame. */

/* After cop_app_gather. Returns false if no frame is to run now. */
bool cop_launch_admit(const cop_launch *run, cop_app *app);
/* In place of cop_app_finish_input. */
void cop_launch_finish_input(const cop_launch *run, cop_app *app);
/* After the start, with no list, and after each frame. It takes out the requests that must not reach the window. */
void cop_launch_note_list(const cop_launch *run, cop_app *app, cop_draw_list *list);
/* Whether no more frames are to run, though the game has not quit. */
bool cop_launch_is_over(const cop_launch *run);
/* Before the game stops. */
void cop_launch_note_end(const cop_launch *run);

#endif
