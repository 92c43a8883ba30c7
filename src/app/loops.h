/* The single, lock-step and pipelined loops. */
#ifndef COP_APP_LOOPS_H
#define COP_APP_LOOPS_H

#include "app/app.h"
#include "app/flags.h"

/* Starts the game, runs it until it quits, and stops it. `final` gets the statistics from just before the stop.
 * Returns false, after an error, if the update thread cannot start. */
bool cop_app_loop(cop_app *app, const cop_flags *flags, cop_stats *final);

#endif
