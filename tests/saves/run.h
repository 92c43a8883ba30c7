/* A run of a game, with one engine after another in the place of its processes. */
#ifndef TESTS_SAVES_RUN_H
#define TESTS_SAVES_RUN_H

#include "base/core.h"
#include "folder.h"

#define RUN_FOLDER "the run ü"

enum { NOTHING = -1 };

/* Another engine on the same folder, which is no part of the run. */
extern cop_engine other;

cop_core *core_of_engine(void);
void remove_folder(const char *folder);
/* With no saved data, and `other` open. The engine is an ordinary one until the run begins. */
void prepare_run(void);
void begin_run(void);
/* These two end the process, and start one that catches up. After a crash, what was waiting is not written. */
void run_again(void);
void crash_and_run_again(void);
void take_over(void);

/* What a game that started now would find. */
int64_t value_on_disk(const char *key);
/* Saves hold a number, as that many bytes. So each has a stamp of its own, however coarse the clock. */
bool write_save(cop_engine by, const char *name, int number);
int read_save(cop_engine by, const char *name);

#endif
