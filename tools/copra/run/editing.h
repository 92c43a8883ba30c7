/* Edit while you play: each save starts the game again, and each failure is shown in its place. */
#ifndef COMMAND_RUN_EDITING_H
#define COMMAND_RUN_EDITING_H

#include "run/game.h"

/* Returns the exit status. If nobody `is_watching`, the first failure is the end. */
int edit_while_playing(game *played, const cop_core *core, bool is_watching);

#endif
