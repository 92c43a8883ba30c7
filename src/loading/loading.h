/* Loading a file of any kind in two halves: a parcel is read on any thread, and then delivered on the game side. */
#ifndef COP_LOADING_LOADING_H
#define COP_LOADING_LOADING_H

#include <copra/files.h>

#include "assets/asset.h"
#include "assets/files.h"

typedef struct cop_parcel {
    cop_core *core;
    const char *path;         /* Tidy. */
    const cop_search *search; /* The sender holds it until the parcel is read. */
    float pixels_per_unit;
    uint64_t mark; /* The cache's, from the start of its load. */
    cop_file_type kind;
    /* From reading it until it is delivered or closed. */
    cop_reading *reading;
    cop_content *content;
    cop_asset *asset; /* Held from its delivery, or from being found in the cache, until it is closed. */
    bool delivered;
    /* For a part of an asset: a parcel for its whole, which the other parts in its load share. */
    struct cop_parcel *whole;
    /* These are of a whole. The first of its parts to be read reads it, and the first to be delivered delivers it. */
    cop_content *borrowed; /* What its parts are read from, or null if that failed. */
    bool was_read, was_offered;
    struct cop_parcel *next_whole;
} cop_parcel;

/* How much of a path is that of the whole of the part that it names, or 0. */
size_t cop_parcel_whole_length(const char *path);
/* Makes a new parcel a whole, before any of its parts is read. */
void cop_parcel_begin_whole(cop_parcel *parcel);
/* After it is closed, once none of its parts is being read. */
void cop_parcel_end_whole(cop_parcel *parcel);

/* Takes what the cache has for its path, and returns whether there was anything. Then it need not be read. */
bool cop_parcel_take_cached(cop_parcel *parcel);
/* A cop_job_fn. */
void cop_parcel_read(void *parcel);
/* Puts it in the cache, to wait for the game, unless something else has meanwhile. It runs none of the game's code. */
bool cop_parcel_deliver(cop_parcel *parcel, cop_cause *cause);
/* At any stage, but not while it is being read. */
void cop_parcel_close(cop_parcel *parcel);

#endif
