/* The director: the whole game side of an engine, as a function from frame inputs to draw lists. */
#ifndef COP_DIRECTOR_DIRECTOR_H
#define COP_DIRECTOR_DIRECTOR_H

#include "director/laps.h"
#include "director/stack.h"
#include "director/statistics.h"
#include "director/targets.h"
#include "frame/service.h"
#include "input/input.h"
#include "motion/actions.h"
#include "motion/scheduler.h"

typedef struct cop_director {
    cop_core *core;
    cop_images *images;
    cop_store *store;
    cop_walker *walker;
    cop_scheduler *scheduler;
    cop_actions *actions;
    cop_input *input;
    cop_game_clock clock;
    cop_stack stack;

    cop_engine_fn on_start, on_stop;
    cop_vec2 design_size;
    cop_color background;
    bool idle, strict, hash_draws, show_stats;
    bool stats_asked; /* As the game sees it: a replay can show statistics that its recording did not. */

    cop_surface surface;
    cop_fit fit;
    cop_targets targets;
    cop_color veil;               /* What a fade lays over all the scenes. Premultiplied. */
    cop_window_requests requests; /* Each stays as it was last set, for its getter. */
    cop_signals injected;         /* Those of this frame. */

    bool focused, suspended; /* The lifecycle. */
    bool paused, stopped;
    bool in_frames;  /* The latest input led to a frame. */
    bool input_held; /* Some key or pointer may be down. */
    bool quitting, failed;
    cop_stats stats;
    cop_statistics_text statistics_text;
    cop_timing timing;
    cop_stopwatch stopwatch;
} cop_director;

/* `def` has its defaults filled in. Null if memory ran out. */
cop_director *cop_director_create(cop_core *core, const cop_engine_def *def, cop_surface surface);
void cop_director_destroy(cop_director *director);

/* These three run the game's code, on the game side. */
void cop_director_start(cop_director *director);
void cop_director_tick(cop_director *director, const cop_frame_input *input, cop_draw_list *out);
/* Calls on_stop, and ends all that the game made. */
void cop_director_stop(cop_director *director);

/* The parts of a frame that have files of their own. */

/* In lifecycle.c. */
void cop_director_announce(cop_director *director, cop_lifecycle change);
void cop_director_dispatch_events(cop_director *director, const cop_frame_input *input);
void cop_director_fit_surface(cop_director *director);
void cop_director_release_input(cop_director *director);
/* In render.c. */
void cop_director_render(cop_director *director, const cop_frame_input *input, cop_draw_list *out);
/* In statistics.c. */
void cop_director_draw_statistics(cop_director *director, const cop_frame_input *input);

/* Null, with an error for `call`, if the handle is stale. */
static inline cop_director *cop_director_require(cop_engine engine, const char *call) {
    return cop_module_find(engine, COP_MODULE_DIRECTOR, call);
}

static inline bool cop_director_is_running(const cop_director *director) {
    return !director->stopped && !director->suspended;
}

#endif
