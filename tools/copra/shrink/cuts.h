/* The ways in which input can be made shorter or plainer. */
#ifndef COMMAND_SHRINK_CUTS_H
#define COMMAND_SHRINK_CUTS_H

#include "shrink/input_log.h"

/* A cut sees a log as a row of parts, such as gestures or idle frames, and removes any run of them. */
typedef struct cut {
    const char *doing; /* For the line of progress. */
    /* Its parts are choices instead, the boldest first, and `from` is the one to take. */
    bool has_choices;
    uint32_t (*count)(const input_log *log);
    /* Returns false if memory ran out. The gestures must be found again afterwards. */
    bool (*apply)(input_log *log, uint32_t from, uint32_t to);
} cut;

/* Those that can save the most, for the fewest frames played, come first. */
extern const cut cuts[];
extern const size_t cut_count;

/* Drops all but the first `count`. */
void keep_frames(input_log *log, uint32_t count);
/* At the end. Returns false if memory ran out. */
bool add_idle_frames(input_log *log, uint32_t count);

/* How much there is for a person to take in, but for the frames. No cut raises it. */
uint64_t weight_of(const input_log *log);

bool has_uneven_steps(const input_log *log);

/* For cuts.c, from time_cuts.c and joining.c. */

uint32_t count_ends(const input_log *log);
bool keep_ends(input_log *log, uint32_t from, uint32_t to);
uint32_t count_spans(const input_log *log);
bool cut_spans(input_log *log, uint32_t from, uint32_t to);
uint32_t count_slow_frames(const input_log *log);
bool split_slow_frames(input_log *log, uint32_t from, uint32_t to);
uint32_t count_wait_limits(const input_log *log);
bool limit_waits(input_log *log, uint32_t from, uint32_t to);
uint32_t count_idle_frames(const input_log *log);
bool cut_idle_frames(input_log *log, uint32_t from, uint32_t to);
uint32_t count_gaps(const input_log *log);
bool close_gaps(input_log *log, uint32_t from, uint32_t to);

#endif
