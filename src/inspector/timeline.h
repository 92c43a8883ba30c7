/* A run, as the inspector's timeline shows it. The app keeps it up to date, and carries out what the inspector asks. */
#ifndef COP_INSPECTOR_TIMELINE_H
#define COP_INSPECTOR_TIMELINE_H

#include "base/core.h"

typedef enum cop_mark_kind {
    COP_MARK_ERROR,      /* The text is its message. */
    COP_MARK_SCENE,      /* Another scene came to the front. The text is its node's name, or "". */
    COP_MARK_DIFFERENCE, /* The first frame that is not as it was recorded. The text says how. */
} cop_mark_kind;

enum { COP_MARK_TEXT_SIZE = 244 };

typedef struct cop_mark {
    uint64_t frame; /* 0 is the start. */
    cop_mark_kind kind;
    char text[COP_MARK_TEXT_SIZE];
} cop_mark;

typedef COP_ARRAY(cop_mark) cop_marks;

/* While there is work, the game on the screen stands still. */
typedef enum cop_timeline_work {
    COP_WORK_NONE,
    COP_WORK_BUILDING, /* A source file has been saved. This cannot be cancelled. */
    COP_WORK_SEEKING,  /* On the way to `target`, for a seek or after a save. */
} cop_timeline_work;

typedef enum cop_loop_state {
    COP_LOOP_UNMARKED,
    COP_LOOP_BEGUN,   /* `loop_start` is marked, and the player is playing on. */
    COP_LOOP_PLAYING, /* Both ends are marked, and the recorded input between them is being played. */
    COP_LOOP_PLAYED,  /* The game stands still at `loop_end`, until the next save. */
} cop_loop_state;

typedef enum cop_timeline_request {
    COP_TIMELINE_NOTHING,
    COP_TIMELINE_SEEK,      /* To `wanted_frame`, which the app clamps. It ends paused, and replaces any other seek. */
    COP_TIMELINE_CANCEL,    /* The seek. */
    COP_TIMELINE_TAKE_OVER, /* Drops the frames after this one, and any loop, and gives the game to the player. */
    /* These three are only for a run that is `editing`. */
    COP_TIMELINE_MARK_LOOP, /* Marks the loop's start; or its end, and plays it; or leaves it, and takes over. */
    COP_TIMELINE_REPEAT_LOOP,
    COP_TIMELINE_START_AFRESH,
} cop_timeline_request;

typedef struct cop_timeline {
    uint64_t frame;                /* The one on the screen. */
    uint64_t length;               /* The last that can be sought. */
    double seconds, total_seconds; /* Up to each of those. */
    bool live;       /* The player has the game, so `frame` is `length`. Otherwise its input is the recording's. */
    bool editing;    /* It is under `copra run`. */
    bool failed;     /* The game failed in `frame`, and this window only tells of that. A seek goes back to the game. */
    cop_marks marks; /* In the order of their frames. There can be some thousands. */

    cop_loop_state loop;
    uint64_t loop_start, loop_end;

    cop_timeline_work work;
    uint64_t target, reached;
    bool slow;  /* The work has lasted long enough to be worth showing. */
    bool stuck; /* Frame `reached`, or with 0 the game's start, has been running for seconds. */

    /* The inspector writes these two, and nothing else. The app takes them after each cop_inspector_admit. */
    cop_timeline_request request;
    uint64_t wanted_frame;
} cop_timeline;

#endif
