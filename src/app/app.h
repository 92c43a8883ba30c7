/* An engine, put together: the game side, and the platform side that feeds it and draws for it. */
#ifndef COP_APP_APP_H
#define COP_APP_APP_H

#include "app/error_log.h"
#include "app/pacing.h"
#include "app/read_backs.h"
#include "app/trace.h"
#include "director/director.h"
#include "gpu/gpu.h"
#include "inspector/inspector.h"

#define COP_SURFACE_CREATED_SIGNAL ((cop_signal){.type = COP_SIGNAL_LIFECYCLE, .code = COP_LIFECYCLE_SURFACE_CREATED})

typedef struct cop_monkey cop_monkey;

typedef struct cop_app {
    cop_core *core;
    cop_engine_def def; /* As the window requests so far leave it. */
    cop_director *director;
    bool abandoned; /* The host destroyed it from a callback. */
    cop_error_log log;
    struct cop_flight_recorder *flight_recorder; /* Null unless it records this run. */
    char crash_replay[COP_PATH_SIZE];            /* For cop_engine_crash_replay, or "". */
    /* For cop_window_poll_close. With a worker, the game side asks and the platform side answers as it waits. */
    bool has_worker;
    atomic_bool poll_wanted, closing;

    /* The platform side's own, from here on. */
    cop_window *window; /* Null, like `gpu`, with no display. */
    cop_gpu *gpu;
    cop_surface surface;
    cop_meter meter;
    cop_signals notices; /* For the next input. */
    cop_read_backs read_backs;
    int32_t samples; /* As the game was last told. */
    cop_frame_input input;
    cop_draw_list lists[2];
    uint64_t target;    /* The frame at which the engine stops `catching_up`. */
    cop_monkey *monkey; /* Null unless it stands in for the player. */

    cop_inspector *inspector;   /* Null unless the game allows it, and there is a GPU. */
    cop_trace *trace;           /* May be null. */
    bool timed;                 /* One of those two wants this frame's laps. */
    const cop_overlay *overlay; /* If it has changed in this frame. */
    bool overlay_failed;
    int64_t held_since; /* When the inspector began to hold frames back, or 0. */
} cop_app;

/* Makes everything, but does not start the game. Reports why, and returns null, if it cannot. `place` is as for
 * cop_window_open. */
cop_app *cop_app_create(const cop_engine_def *def, const cop_window_place *place, const char *call);
void cop_app_destroy(cop_app *app);
/* The last thing that a launch does, whether or not it made an engine. `def` may be null. */
void cop_app_drop_user(const cop_engine_def *def);
/* An error with no engine. It goes to the def's on_error, or else to stderr and the log. */
void cop_app_report_failed_launch(const cop_engine_def *def, const char *call, const char *text);

/* Has the system hand over its events, for the next gather. It is cop_window_pump, for an engine that needs that. */
bool cop_app_pump(cop_app *app, cop_turn_fn turn, void *user);
/* Sets `closing` if the player has asked for that. On the platform side, in the middle of a frame. */
void cop_app_poll_close(cop_app *app);
/* Fills in the signals and the surface of `app->input`, which the game side is not reading. */
void cop_app_gather(cop_app *app);
/* Adds what is due in this frame, once its number and its step are known. */
void cop_app_finish_input(cop_app *app);
/* Ends the game, with the screenshots that it has asked for written first. On the game side. */
void cop_app_stop(cop_app *app);
/* Done as soon as a list arrives, so that the next input shows the result in every loop. */
void cop_app_apply_requests(cop_app *app, const cop_window_requests *requests);
/* A cop_fault_fn, which makes a notice of it. */
void cop_app_note_fault(void *app, const cop_cause *cause);
/* Trouble becomes a notice. */
void cop_app_draw(cop_app *app, const cop_draw_list *list);
/* `list` is null while the inspector holds frames back. */
void cop_app_present(cop_app *app, const cop_draw_list *list);
/* Makes the GL context current. A lost one is replaced, and the next input says so. */
void cop_app_use_context(cop_app *app);
/* Destroys the GL context and makes another. The caller tells the game. */
void cop_app_replace_context(cop_app *app);
/* Reports the faults among the notices now. Only while the game side is at rest. */
void cop_app_report_faults(cop_app *app);
bool cop_app_read_picture(cop_app *app, cop_bitmap *bitmap, cop_cause *cause);
bool cop_app_save_screenshot(cop_app *app, const char *path, const char *call);

#endif
