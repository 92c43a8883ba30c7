/* Functions posted to the game side from any thread. */
#ifndef COP_BASE_INBOX_H
#define COP_BASE_INBOX_H

#include "base/core.h"

void cop_inbox_open(cop_core *core);
/* Runs what has been posted so far. What those functions post waits for the next call. */
void cop_inbox_run(cop_core *core);
/* Refuses further posts, and drops those that have not run. */
void cop_inbox_close(cop_core *core);

#endif
