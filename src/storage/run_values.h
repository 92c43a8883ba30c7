/* Stored values in a run. They share one file, which a write merges by key. So a process that takes over hides single
 * keys: those that the file does not hold as this process would have left them. The game is not told of such a value,
 * and it stays in the file until the game sets or removes its key. */
#ifndef COP_STORAGE_RUN_VALUES_H
#define COP_STORAGE_RUN_VALUES_H

#include "storage/pairs.h"

typedef struct cop_storage cop_storage;

/* These are only for a storage that is part of a run, and do nothing while the engine is read-only. */

/* Once the player has the game and its values have been loaded, whichever comes last. */
void cop_run_values_take_over(cop_storage *storage);
/* The game has changed the key. `datum` is null if it has removed it. */
void cop_run_values_note_change(cop_storage *storage, const char *key, const cop_datum *datum);
/* A write of the values has succeeded. */
void cop_run_values_note_write(cop_storage *storage);

#endif
