/* A table of frames, times and steps, with the failure in its last row. */
#include "shrink/steps.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/format.h"
#include "crash_calls.h"
#include "disk.h"
#include "messages.h"
#include "shrink/cuts.h"

/* The first is that of a row's frame and time. */
enum { MARGIN = 19, CALLS_SHOWN = 6, MOST_EVENTS_SHOWN = 400 };

/* When an input comes, as the game counts: a suspended game's inputs lead to no frame. */
typedef struct moment {
    uint32_t frame;
    cop_ticks time;
} moment;

void print_indented(FILE *to, const char *text, int indent) {
    for (bool starts_line = true; *text; text++) {
        bool is_control = ((unsigned char)*text < ' ' && *text != '\n' && *text != '\t') || *text == '\x7F';
        if (*text != '\r') {
            fprintf(to, "%*s%c", starts_line ? indent : 0, "", is_control ? '?' : *text);
            starts_line = *text == '\n';
        }
        if (!text[1] && !starts_line) {
            fputc('\n', to);
        }
    }
}

static void find_moments(const input_log *log, const input_log *played, moment *moments) {
    moment now = {1, 0};
    for (uint32_t frame = 0, event = 0; frame < log->frames.count; frame++) {
        cop_ticks step = log->frames.items[frame].step;
        for (; event < log->events.count && log->events.items[event].frame == frame; event++) {
            step = log->events.items[event].kind == EVENT_STEP ? log->events.items[event].step : step;
        }
        moments[frame] = now;
        if (frame >= played->frames.count || played->frames.items[frame].is_counted) {
            now = (moment){now.frame + 1, now.time + step};
        }
    }
}

static void print_row(moment at, const char *text) {
    int64_t hundredths = (at.time + COP_TICKS_PER_SECOND / 200) / (COP_TICKS_PER_SECOND / 100);
    printf("%7" PRIu32 " %3d:%02d.%02d  %s\n", at.frame, (int)(hundredths / 6000), (int)(hundredths / 100 % 60),
           (int)(hundredths % 100), text);
}

/* `ends` has room for each gesture. */
static void print_events(const input_log *log, const moment *moments, const log_event **ends) {
    const log_event *events = log->events.items;
    for (uint32_t i = 0; i < log->events.count; i++) {
        ends[events[i].gesture] = events[i].role == ROLE_END ? &events[i] : NULL;
    }
    uint32_t first = log->events.count - COP_MIN(log->events.count, MOST_EVENTS_SHOWN);
    if (first > 0) {
        printf("%*s(too many steps to print come first)\n", MARGIN, "");
    }
    wording words = {log, log->header.layout, log->header.surface};
    for (uint32_t i = 0; i < log->events.count; i++) {
        const log_event *end = events[i].role == ROLE_START ? ends[events[i].gesture] : NULL;
        uint32_t frames = end ? moments[end->frame].frame - moments[events[i].frame].frame : 0;
        char length[sizeof " for 4294967295 frames"] = "";
        if (frames > 1) {
            cop_format(length, sizeof length, " for %" PRIu32 " frames", frames);
        }
        word_event(&words, &events[i], end, length);
        if (words.text[0] && i >= first) {
            print_row(moments[events[i].frame], words.text);
        }
    }
}

/* A file that is at hand goes by its shortest path. */
static void shorten_path(char file[CRASH_TEXT_SIZE]) {
    char whole[PATH_SIZE];
    char here[PATH_SIZE];
    if (file[0] && resolve_path(file, whole) && resolve_path(".", here)) {
        bool is_near = here[1] && path_within(whole, here) && whole[strlen(here)] == '/';
        cop_utf8_copy(file, CRASH_TEXT_SIZE, whole + (is_near ? strlen(here) + 1 : 0));
    }
}

static bool leaves_game(const crash_call *call, const crash_call *own) {
    return starts_with(call->function, "cop_") || (call->module[0] && strcmp(call->module, own->module) != 0);
}

/* The innermost few, and as far as the game's own, but not the engine's way there. The system's tell nothing, unless
 * they are all there is. */
static void print_calls(crash_report *crash) {
    name_crash_calls(crash);
    for (int i = 0, shown = 0; i < crash->call_count && (shown < CALLS_SHOWN || i <= crash->own_call); i++) {
        if (crash->own_call >= 0 && i > crash->own_call &&
            leaves_game(&crash->calls[i], &crash->calls[crash->own_call])) {
            break;
        }
        if (crash->own_call < 0 || !is_system_call(&crash->calls[i])) {
            char call[3 * CRASH_TEXT_SIZE] = "in ";
            shorten_path(crash->calls[i].file);
            describe_crash_call(&crash->calls[i], call + strlen(call), sizeof call - strlen(call));
            print_indented(stdout, call, MARGIN + 2);
            shown++;
        }
    }
}

static void print_failure(const run_result *failure, moment at) {
    static crash_report crash;
    const char *when = failure->was_stopping ? "quit, and " : "";
    char text[STEP_SIZE + CRASH_TEXT_SIZE];
    if (failure->errors[0]) {
        print_row(at, "the game reports:");
        print_indented(stdout, failure->errors, MARGIN + 2);
    }
    if (failure->kind == FAILURE_CRASH && read_crash(failure->status, failure->output, &crash)) {
        cop_format(text, sizeof text, "%sthe game crashes with %s", when, crash.cause);
        print_row(at, printable(text));
        print_calls(&crash);
    } else if (failure->kind == FAILURE_HANG) {
        cop_format(text, sizeof text, "%sthe game hangs", when);
        print_row(at, text);
    } else if (failure->kind == FAILURE_EXIT) {
        cop_format(text, sizeof text, "the game %s %d",
                   failure->status < 0 ? "is ended by signal" : "exits with status", abs(failure->status));
        print_row(at, text);
    }
}

static void print_heading(const input_log *log) {
    const cop_surface *surface = &log->header.surface;
    printf("Start the game with --seed %" PRIu64 ", in a window of %dx%d pixels.\n", log->header.seed, surface->width,
           surface->height);
    if (log->events.count == 0) {
        puts("No input is needed.");
    }
    if (has_uneven_steps(log)) {
        puts("The frames must be as uneven in length as they are in the replay.");
    }
    puts("  Frame      Time  Step");
}

bool print_steps(const input_log *log, const run_result *failure) {
    input_log played = {0};
    cop_cause cause = {"out of memory"};
    moment *moments = calloc((size_t)log->frames.count + 1, sizeof *moments);
    const log_event **ends = (const log_event **)calloc((size_t)log->gesture_count + 1, sizeof(const log_event *));
    bool good = moments && ends && log_read(&played, &failure->recording, &cause);
    if (good) {
        find_moments(log, &played, moments);
        print_heading(log);
        print_events(log, moments, ends);
        print_failure(failure, moments[log->frames.count - (log->frames.count > 0)]);
    }
    free(moments);
    free((void *)ends);
    log_free(&played);
    return good || complain("cannot print the steps: %s", cause.text);
}
