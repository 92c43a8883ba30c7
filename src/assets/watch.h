/* Watches: for each asset that is from a file, the files that it was made from, so that it can be made again. */
#ifndef COP_ASSETS_WATCH_H
#define COP_ASSETS_WATCH_H

#include "base/core.h"

struct cop_files;
struct cop_frame_input;
struct cop_reading;
struct cop_signal;

/* It is part of what it watches over. A zeroed one watches nothing. */
typedef struct cop_watch {
    struct cop_watch *next, *previous;
    uint32_t serial;
    struct cop_asset *asset;
    char *paths; /* One after the other, each with its terminator. */
    size_t size;
    uint64_t stamp;    /* Of the files as they were read. */
    uint64_t observed; /* Of the files at the last poll. */
} cop_watch;

/* A zeroed one is empty. */
typedef struct cop_watches {
    cop_watch *first, *last;
    uint32_t serial;
    /* How far the polling has come in this round. */
    cop_watch *polled;
    size_t polled_size;
    uint64_t polled_stamp;
    int64_t next_round;
} cop_watches;

/* Notes the files that a reading consulted, in place of any before. False, with no change, if memory ran out. */
bool cop_watch_set(cop_core *core, cop_watch *watch, const struct cop_reading *reading);
/* Adds a watch that has been set to those of the engine. */
void cop_watch_begin(cop_core *core, cop_watch *watch);
/* For a watch in any state. */
void cop_watch_end(cop_core *core, cop_watch *watch);

/* The files service's `gather` and `receive`. */
void cop_watches_poll(const struct cop_files *files, struct cop_frame_input *input);
void cop_watches_receive(const struct cop_files *files, const struct cop_signal *signal, const char *path);

#endif
