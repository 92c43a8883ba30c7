/* The rows of the growth table. Each does one operation `count` times, at a usual count and at ten times that. */
#ifndef BENCH_GROWTH_H
#define BENCH_GROWTH_H

#include <copra/copra.h>

#include "../workload.h"

enum { USUAL_COUNT = 1000, GROWTH = 10, CHAIN_COUNT = 125, FEW = 10, NAME_SIZE = 24 };

/* Where the things go that a row makes. */
typedef enum layout {
    SPREAD = 1, /* Each on or under a host node of its own. */
    PILED = 2,  /* All on or under one host. */
    DEEP = 4,   /* Nodes, in a fixed number of chains, so that ten times the count is ten times as deep. */
} layout;

/* What step `i` of a row works with. */
typedef struct item {
    cop_node host, node;
    cop_vec2 place; /* On a grid, whose density is the same at any count. */
    char name[NAME_SIZE];
    union {
        cop_action action;
        cop_task task;
        cop_listener listener;
    };
} item;

typedef struct trial {
    cop_engine engine;
    cop_node root; /* The hosts' parent. */
    layout chosen;
    int count;
    item *items;
} trial;

/* For an operation that must visit everything, and so is done only a few times: true for FEW of the steps. */
static inline bool is_one_of_few(const trial *t, int i) {
    return i % (t->count / FEW) == 0;
}

/* A step's item in a scattered order, which still takes each once. */
static inline item *scattered(const trial *t, int i) {
    enum { PRIME = 7919 };
    return &t->items[(long)i * PRIME % t->count];
}

typedef struct row {
    const char *name;
    unsigned layouts;
    void (*prepare)(trial *t, int i); /* Not timed. May be null. */
    void (*operate)(trial *t, int i); /* Timed, with the frames that follow. Null to time the frames alone. */
} row;

/* Each ends with a null name. */
extern const row node_rows[], action_rows[], task_rows[], listener_rows[], hitbox_rows[], body_rows[], map_rows[],
    widget_rows[], text_rows[], file_rows[];

/* Makes the item's node: a small square in its place, under its host or at the end of its chain. */
void make_node(trial *t, int i);
/* The same, with y-sorting switched on in all the nodes above it. */
void make_y_sorted(trial *t, int i);

#endif
