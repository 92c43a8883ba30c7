/* A trial is one of the many runs of a game that `copra shrink` makes. The game tells the command of its errors, even
 * if it has a callback for them, and never outlives the command's interest in it. */
#ifndef COP_APP_REPLAY_TRIAL_H
#define COP_APP_REPLAY_TRIAL_H

#include "app/flags.h"
#include "app/replay/playback.h"

/* It names a file, which gets the first error of each signature: how many inputs have been read, in digits, and then
 * the message, each with a zero byte. */
#define COP_TRIAL_VARIABLE "COPRA_TRIAL"

typedef struct cop_shrink_trial cop_shrink_trial;

/* Whether the environment has that. */
bool cop_trial_is_wanted(void);
/* A game that has not been passed the flags would open a window, and use the player's saves. */
bool cop_trial_check_flags(const cop_flags *flags, cop_cause *cause);
/* Before the game starts. Once the file at `replay` has gone, the process ends, even if the game hangs. */
cop_shrink_trial *cop_trial_begin(cop_core *core, cop_playback *playback, const char *replay, cop_cause *cause);
/* It may be null. */
void cop_trial_end(cop_shrink_trial *trial);

/* Equal for messages that differ only in their numbers, or far down a script's traceback. A line's number counts. */
uint64_t cop_error_signature(const char *message);

#endif
