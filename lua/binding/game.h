/* The game's engine, as the rest of the binding needs it. */
#ifndef LUA_BINDING_GAME_H
#define LUA_BINDING_GAME_H

#include "binding/state.h"

/* A task on the root sweeps objects and runs finalizers. A script can pause the root, and there may be no memory for
 * the task, so call this too when no script is running. It does that work if the task has not of late. */
void tidy_if_overdue(binding *self);

#endif
