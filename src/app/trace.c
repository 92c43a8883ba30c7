/* The format lets an array go unclosed, and only whole events are written, so a killed run's file opens as it is. */
#include "app/trace.h"

#include <string.h>

#include "base/utf8.h"
#include "formats/json_writer.h"
#include "platform/journal.h"
#include "platform/threads.h"

enum { MAIN_THREAD = 1, GAME_THREAD = 2, BUFFER_SIZE = 16384, TITLE_SIZE = 512 };
/* Each byte of the title may be escaped as six. */
enum { LONGEST_EVENT = 8 * TITLE_SIZE };

struct cop_trace {
    const cop_core *core;
    cop_journal *file;
    cop_json_writer json;
    int64_t origin;
    int game_thread;
    bool failed;
    cop_cause cause;
    size_t used;
    char buffer[BUFFER_SIZE];
};

void cop_trace_flush(cop_trace *trace) {
    if (trace->json.failed && !trace->failed) {
        trace->failed = !cop_cause_set(&trace->cause, "out of memory");
    }
    trace->failed = trace->failed || !cop_journal_append(trace->file, trace->buffer, trace->used, &trace->cause);
    trace->used = 0;
}

static bool append(void *user, const char *bytes, size_t size) {
    cop_trace *trace = user;
    if (size > BUFFER_SIZE - trace->used) {
        return false;
    }
    memcpy(trace->buffer + trace->used, bytes, size);
    trace->used += size;
    return true;
}

static cop_json_writer *begin_event(cop_trace *trace, const char *phase, int thread, const char *name) {
    cop_json_writer *json = &trace->json;
    if (BUFFER_SIZE - trace->used < LONGEST_EVENT) {
        cop_trace_flush(trace);
    }
    cop_json_begin_object(json, NULL, COP_JSON_ONE_LINE);
    cop_json_text(json, "ph", phase);
    cop_json_integer(json, "pid", 1);
    cop_json_integer(json, "tid", thread);
    cop_json_text(json, "name", name);
    return json;
}

static void end_event(cop_json_writer *json, const char *argument, uint64_t value) {
    cop_json_begin_object(json, "args", COP_JSON_ONE_LINE);
    cop_json_integer(json, argument, (int64_t)value);
    cop_json_end_object(json);
    cop_json_end_object(json);
}

/* It comes out exact to the nanosecond, so no rounding can push a span out of its parent. */
static void add_microseconds(cop_json_writer *json, const char *key, int64_t nanoseconds) {
    cop_json_double(json, key, (double)nanoseconds / 1000);
}

static void add_name(cop_trace *trace, const char *what, int thread, const char *name) {
    cop_json_writer *json = begin_event(trace, "M", thread, what);
    cop_json_begin_object(json, "args", COP_JSON_ONE_LINE);
    cop_json_text(json, "name", name);
    cop_json_end_object(json);
    cop_json_end_object(json);
}

cop_trace *cop_trace_begin(const cop_core *core, const char *path, cop_cause *cause) {
    cop_trace *trace = cop_allocate_zeroed(core, sizeof *trace);
    if (!trace) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    trace->file = cop_journal_create(path, cause);
    if (!trace->file) {
        cop_free(core, trace, sizeof *trace);
        return NULL;
    }
    trace->core = core;
    trace->origin = cop_clock_now();
    trace->game_thread = core->def.loop == COP_LOOP_SINGLE ? MAIN_THREAD : GAME_THREAD;
    char title[TITLE_SIZE];
    cop_utf8_copy(title, sizeof title, core->def.title);
    trace->json = (cop_json_writer){append, trace};
    cop_json_begin_list(&trace->json, NULL, COP_JSON_INDENTED);
    add_name(trace, "process_name", MAIN_THREAD, title);
    add_name(trace, "thread_name", MAIN_THREAD, "main");
    if (trace->game_thread == GAME_THREAD) {
        add_name(trace, "thread_name", GAME_THREAD, "game");
    }
    cop_trace_flush(trace);
    return trace;
}

void cop_trace_add_span(cop_trace *trace, cop_trace_span span) {
    cop_json_writer *json = begin_event(trace, "X", span.game_side ? trace->game_thread : MAIN_THREAD, span.name);
    cop_json_text(json, "cat", span.game_side ? "game" : "platform");
    add_microseconds(json, "ts", span.start - trace->origin);
    add_microseconds(json, "dur", span.end - span.start);
    end_event(json, "frame", span.frame);
}

void cop_trace_add_counter(cop_trace *trace, const char *name, int64_t time, uint64_t value) {
    cop_json_writer *json = begin_event(trace, "C", MAIN_THREAD, name);
    add_microseconds(json, "ts", time - trace->origin);
    end_event(json, "count", value);
}

bool cop_trace_finish(cop_trace *trace, cop_cause *cause) {
    cop_json_end_list(&trace->json);
    cop_trace_flush(trace);
    cop_journal_close(trace->file);
    bool whole = !trace->failed;
    *cause = trace->cause;
    cop_free(trace->core, trace, sizeof *trace);
    return whole;
}
