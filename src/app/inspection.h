/* Fits the inspector and the trace into a frame. With neither, each of these is one test. */
#ifndef COP_APP_INSPECTION_H
#define COP_APP_INSPECTION_H

#include "app/app.h"

/* The time, or 0 if nobody wants it. */
static inline int64_t cop_app_begin_lap(const cop_app *app) {
    return app->timed ? cop_clock_now() : 0;
}

/* `started` is from cop_app_begin_lap. */
void cop_app_end_lap(cop_app *app, cop_lap lap, uint64_t frame, int64_t started);

/* These three need the game side at rest. */

/* After cop_app_gather: lets the inspector take its share of the input. Returns false if it holds the frame back,
 * which only one that `may_pause` does. */
bool cop_app_admit(cop_app *app, bool may_pause);
/* Its second half: frames are to run, so any pause ends. */
void cop_app_release(cop_app *app);
/* Once a list has arrived. */
void cop_app_inspect(cop_app *app, const cop_draw_list *list);

/* After cop_app_draw. */
void cop_app_draw_overlay(cop_app *app, const cop_draw_list *list);
/* All that happens in place of a frame that was held back. `last` is the latest list, which has been drawn. */
void cop_app_show_paused(cop_app *app, const cop_draw_list *last);

#endif
