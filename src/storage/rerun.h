/* Saved data in a run that is played again and again, each time by a new process. Every one of them starts from the
 * data as it was when the run began, and only what the game writes while the player has it reaches the real folder.
 *
 * All of these are for while the game side is at rest. */
#ifndef COP_STORAGE_RERUN_H
#define COP_STORAGE_RERUN_H

#include "base/core.h"

/* Before the game starts. `folder` is the run's own: it exists, is empty for the first process, and is the same for
 * all. A process that is `catching_up` keeps its writes to itself. Returns false if memory ran out. */
bool cop_storage_join_run(cop_core *core, const char *folder, bool catching_up);
/* The player has the game from now on. What it wrote while it caught up is not written again. */
void cop_storage_take_over(cop_core *core);
/* Another process is about to start, so what is waiting to be written is written now. This one may yet go on. */
void cop_storage_settle(cop_core *core);
/* Another process has taken over. Nothing more is written, not even as the game stops. */
void cop_storage_leave_run(cop_core *core);

#endif
