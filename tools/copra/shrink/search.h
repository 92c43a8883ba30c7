/* Looks for the least input that makes a game fail in one way. */
#ifndef COMMAND_SHRINK_SEARCH_H
#define COMMAND_SHRINK_SEARCH_H

#include "shrink/game_run.h"
#include "shrink/input_log.h"

typedef struct search {
    game_command game;
    input_log best;
    run_result failure; /* Of the run that played it. That may have gone on for some idle frames more. */
    uint32_t tries;     /* How often a cut is played before it counts as one that does not fail. */
    int64_t told_at;
    char description[64];
    COP_ARRAY(uint64_t) misses; /* Hashes of the replays that did not fail. */
} search;

/* These two return false if they were interrupted, or have complained. */

/* Plays a replay to its end. `wanted` is as for run_finish. */
bool play_once(search *self, game_run *run, const cop_bytes *replay, const run_result *wanted);
/* Cuts `best` down until no cut is left, or those that are left cost much and gain little. */
bool shrink_best(search *self);

/* As "4 inputs in 5 frames". It lasts until the next call. */
const char *describe_best(search *self);
/* Makes that result the search's failure. The run gets the old one's memory. */
void keep_failure(search *self, game_run *run);

#endif
