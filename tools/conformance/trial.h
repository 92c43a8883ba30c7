/* The run of one case: its engine, its memory, and what went wrong. */
#ifndef CONFORMANCE_TRIAL_H
#define CONFORMANCE_TRIAL_H

#include <cJSON.h>
#include <copra/copra.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct tolerance {
    double absolute, relative;
} tolerance;
#define EXACT ((tolerance){0, 0})

enum { REPORTED_PROBLEMS = 2 };

typedef struct trial {
    cop_engine engine;
    tolerance tolerance; /* The file's. */
    int problems;
    bool broken;       /* The data or a call was refused, so the rest of the run would mean nothing. */
    char report[2048]; /* The first REPORTED_PROBLEMS of them. */
    struct block *blocks;
} trial;

/* Notes a result that is not the recorded one. The run goes on. */
void differ(trial *t, const char *format, ...) COP_PRINTF(2, 3);
/* Notes that the case cannot be run. */
void refuse(trial *t, const char *format, ...) COP_PRINTF(2, 3);

/* Makes the trial's engine, with no display. Each of its errors breaks the trial. */
void open_engine(trial *t, cop_engine_def def);
/* Pushes a scene and lets it enter, in a frame in which no time passes. */
cop_node open_scene(trial *t);
/* Call it while all that the engine's callbacks use is still there. */
void close_engine(trial *t);
void run_frame(trial *t, double seconds);

/* The node of that name beneath `scene`, which is itself "scene". */
cop_node node_named(trial *t, cop_node scene, const char *name);
/* From a node's corner, where its children's origin is in cocos2d-x, to its anchor point, where it is in Copra. */
cop_vec2 anchor_offset(cop_node node);

/* Zeroed memory that lasts until end_trial(). It ends the program if there is none. */
void *allocate(trial *t, size_t count, size_t size);
void end_trial(trial *t);

#endif
