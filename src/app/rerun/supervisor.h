/* Keeps one run of a game going through many processes. Going back in time, and changing the game's code, both start
 * the game again: the new process plays the run's recording unseen, and then takes the old one's place on the screen.
 *
 * It needs no engine. `copra run` has one, and so does a game that is asked to go back while it has none above it. */
#ifndef COP_APP_RERUN_SUPERVISOR_H
#define COP_APP_RERUN_SUPERVISOR_H

#include "base/core.h"

typedef struct cop_supervisor cop_supervisor;

typedef enum cop_run_event {
    COP_RUN_GOES_ON,
    COP_RUN_SHOWN,  /* A process of the game has taken the screen. */
    COP_RUN_FAILED, /* It crashed, failed, or quit before it had caught up. The run is kept. */
    COP_RUN_OVER,   /* The game has quit, or the player has closed the window. */
} cop_run_event;

typedef struct cop_run_news {
    cop_run_event event;
    /* The rest is for the last two. */
    int status;     /* As from cop_child_has_ended. It is 1 for a game that called cop_engine_fail. */
    uint64_t frame; /* The one that was running, or 0 before the first. */
    const char
        *errors;    /* The last of what the process wrote to stderr, which has been passed on. Until the next poll. */
    bool took_part; /* False for a program that never called cop_app_run, or has another version of Copra. */
} cop_run_news;

/* With `editing`, as for `copra run`: each game gets the inspector, hot reload and the keys for a loop and for starting
 * afresh, and its stderr is read. Null, with the cause, if there is no room for the run's files. */
cop_supervisor *cop_supervisor_create(bool editing, cop_cause *cause);
/* Kills any process that it has started, writes the run to the game's --record if it has one, and removes its files. */
void cop_supervisor_destroy(cop_supervisor *self);

/* Stops whatever is on the screen, with a word that the game is being built, until one of the next two has replaced
 * it. A process that was on its way is given up, and there are no seeks until the next cop_supervisor_run. */
void cop_supervisor_hold(cop_supervisor *self);
/* Starts the game, or starts it again and has it catch up. `arguments` are as for cop_child_start, and are copied: they
 * serve for seeks too. A program that cannot be started comes back as COP_RUN_FAILED. */
void cop_supervisor_run(cop_supervisor *self, const char *const *arguments);
/* Puts a program that calls cop_app_run in the game's place, to tell of a failure. It is not recorded, and the run
 * stays as it is. Its end, however that comes, is COP_RUN_OVER. */
void cop_supervisor_show(cop_supervisor *self, const char *const *arguments);

/* Has the game quit as if its window had been closed, and starts no other. With `by_signal` it gets SIGTERM too, where
 * there is such a thing, which reaches even a script that is stuck. Returns whether it is still running. */
bool cop_supervisor_quit(cop_supervisor *self, bool by_signal);

/* Does all the work, and never waits. Call it every few milliseconds. After COP_RUN_FAILED the old window may stay,
 * standing still, until it is replaced. */
cop_run_news cop_supervisor_poll(cop_supervisor *self);
/* Writes the run so far as a replay file. It does nothing, and succeeds, if no game has begun one. */
bool cop_supervisor_save_run(const cop_supervisor *self, const char *path, cop_cause *cause);

/* These two are for a game that is its own supervisor. */

/* Makes the calling process the run's first, with the number 1. Returns the run's folder, or null. */
const char *cop_supervisor_adopt(cop_supervisor *self, cop_cause *cause);
/* Once its engine is gone: waits while a successor has the screen, and returns the last one's exit status. */
int cop_supervisor_serve(cop_supervisor *self, int own_status);

#endif
