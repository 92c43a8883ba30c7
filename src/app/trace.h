/* Streams a run's phases to a file, in the JSON array form of the Trace Event Format. For the main thread only. */
#ifndef COP_APP_TRACE_H
#define COP_APP_TRACE_H

#include "base/core.h"

typedef struct cop_trace cop_trace;

/* Times are cop_clock_now's. Names are the engine's own, and need no escaping. */
typedef struct cop_trace_span {
    const char *name;
    bool game_side;
    uint64_t frame;
    int64_t start, end;
} cop_trace_span;

cop_trace *cop_trace_begin(const cop_core *core, const char *path, cop_cause *cause);
/* Of two that start together, add the outer one first. */
void cop_trace_add_span(cop_trace *trace, cop_trace_span span);
void cop_trace_add_counter(cop_trace *trace, const char *name, int64_t time, uint64_t value);
/* All so far will outlast a crash. */
void cop_trace_flush(cop_trace *trace);
/* Frees it. Returns false if any write failed. */
bool cop_trace_finish(cop_trace *trace, cop_cause *cause);

#endif
