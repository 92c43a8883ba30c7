/* Notices what a timeline marks: errors, and changes of scene. */
#ifndef COP_APP_REPLAY_MARKS_H
#define COP_APP_REPLAY_MARKS_H

#include "app/replay/reader.h"
#include "director/director.h"
#include "inspector/timeline.h"

/* A zeroed one is ready. */
typedef struct cop_marker {
    uint64_t errors, error_frame, error_hash; /* The count, and the latest. */
    cop_node scene;
    uint32_t marked[COP_MARK_DIFFERENCE]; /* How many of each kind. */
} cop_marker;

/* While the game side is at rest. Gives one of the marks that are due since the last call, or returns false. */
bool cop_marker_take(cop_marker *marker, const cop_director *director, cop_mark *mark);

static inline cop_answer cop_mark_as_answer(const cop_mark *mark) {
    return (cop_answer){mark->kind, (uint32_t)mark->frame, mark->text, strlen(mark->text)};
}

/* Appends those of a recording. Returns false if memory ran out. */
bool cop_marks_read(const cop_core *core, cop_replay_reader *reader, cop_marks *marks);

#endif
