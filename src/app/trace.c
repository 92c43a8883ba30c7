/* The format lets an array go unclosed, and only whole events are written, so a killed run's file opens as it is. */
#include "app/trace.h"

#include <inttypes.h>
#include <string.h>

#include "base/format.h"
#include "base/utf8.h"
#include "platform/journal.h"
#include "platform/threads.h"

enum { MAIN_THREAD = 1, GAME_THREAD = 2, BUFFER_SIZE = 8192, LONGEST_EVENT = 1024, TITLE_SIZE = 512 };

/* Whole numbers, so that no rounding can push a span out of its parent. */
#define MICROSECONDS "%" PRId64 ".%03" PRId64
#define AS_MICROSECONDS(nanoseconds) (nanoseconds) / 1000, (nanoseconds) % 1000

struct cop_trace {
    const cop_core *core;
    cop_journal *file;
    int64_t origin;
    int game_thread;
    bool failed;
    cop_cause cause;
    size_t used;
    char buffer[BUFFER_SIZE];
};

void cop_trace_flush(cop_trace *trace) {
    trace->failed = trace->failed || !cop_journal_append(trace->file, trace->buffer, trace->used, &trace->cause);
    trace->used = 0;
}

COP_PRINTF(2, 3) static void add(cop_trace *trace, const char *format, ...) {
    if (BUFFER_SIZE - trace->used < LONGEST_EVENT) {
        cop_trace_flush(trace);
    }
    va_list arguments;
    va_start(arguments, format);
    int length = cop_vformat(trace->buffer + trace->used, LONGEST_EVENT, format, arguments);
    va_end(arguments);
    trace->used += length > 0 && length < LONGEST_EVENT ? (size_t)length : 0;
}

static void escape(char to[TITLE_SIZE], const char *text) {
    size_t used = 0;
    while (*text && used + COP_UTF8_MAX < TITLE_SIZE) {
        uint32_t character = cop_utf8_next(&text);
        if (character == '"' || character == '\\') {
            to[used++] = '\\';
        }
        used += cop_utf8_put(COP_MAX(character, ' '), to + used);
    }
    to[used] = '\0';
}

static void name_thread(cop_trace *trace, int thread, const char *name) {
    add(trace, ",\n{\"ph\":\"M\",\"pid\":1,\"tid\":%d,\"name\":\"thread_name\",\"args\":{\"name\":\"%s\"}}", thread,
        name);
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
    escape(title, core->def.title);
    add(trace, "[\n{\"ph\":\"M\",\"pid\":1,\"tid\":1,\"name\":\"process_name\",\"args\":{\"name\":\"%s\"}}", title);
    name_thread(trace, MAIN_THREAD, "main");
    if (trace->game_thread == GAME_THREAD) {
        name_thread(trace, GAME_THREAD, "game");
    }
    cop_trace_flush(trace);
    return trace;
}

void cop_trace_add_span(cop_trace *trace, cop_trace_span span) {
    add(trace,
        ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":%d,\"cat\":\"%s\",\"name\":\"%s\",\"ts\":" MICROSECONDS
        ",\"dur\":" MICROSECONDS ",\"args\":{\"frame\":%" PRIu64 "}}",
        span.game_side ? trace->game_thread : MAIN_THREAD, span.game_side ? "game" : "platform", span.name,
        AS_MICROSECONDS(span.start - trace->origin), AS_MICROSECONDS(span.end - span.start), span.frame);
}

void cop_trace_add_counter(cop_trace *trace, const char *name, int64_t time, uint64_t value) {
    add(trace,
        ",\n{\"ph\":\"C\",\"pid\":1,\"tid\":1,\"name\":\"%s\",\"ts\":" MICROSECONDS ",\"args\":{\"count\":%" PRIu64
        "}}",
        name, AS_MICROSECONDS(time - trace->origin), value);
}

bool cop_trace_finish(cop_trace *trace, cop_cause *cause) {
    add(trace, "\n]\n");
    cop_trace_flush(trace);
    cop_journal_close(trace->file);
    bool whole = !trace->failed;
    *cause = trace->cause;
    cop_free(trace->core, trace, sizeof *trace);
    return whole;
}
