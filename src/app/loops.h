/* The single, lock-step and pipelined loops. */
#ifndef COP_APP_LOOPS_H
#define COP_APP_LOOPS_H

#include "app/launch.h"

/* Starts the game, runs it until it quits, stops it, and returns what `conclude` does. In a browser's window the page
 * takes over at the first frame, so this never returns. */
int cop_app_loop(cop_app *app, cop_launch *run);

#endif
