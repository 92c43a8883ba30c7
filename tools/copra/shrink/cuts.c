/* The order of the cuts, and those that leave the frames where they are. */
#include "shrink/cuts.h"

#include <math.h>

#include "shrink/gestures.h"

typedef bool (*event_test)(const log_event *event);

static uint32_t count_events(const input_log *log, event_test test) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        count += test(&log->events.items[i]);
    }
    return count;
}

/* The lengths of frames, and what cop_engine_timing gives. */

bool has_uneven_steps(const input_log *log) {
    for (uint32_t i = 0; i < log->frames.count; i++) {
        if (log->frames.items[i].step != log->usual_step) {
            return true;
        }
    }
    return false;
}

static uint32_t count_uneven_steps(const input_log *log) {
    return has_uneven_steps(log);
}

static bool even_out_steps(input_log *log, uint32_t from, uint32_t to) {
    (void)from, (void)to;
    for (uint32_t i = 0; i < log->frames.count; i++) {
        log->frames.items[i].step = log->usual_step;
    }
    return true;
}

/* Saved data. Without its echoes, a game reads back only what it has written in the shortened run. */

static uint32_t count_echoes(const input_log *log) {
    for (uint32_t i = 0; i < log->answers.count; i++) {
        if (log->answers.items[i].is_echo) {
            return 1;
        }
    }
    return 0;
}

static bool cut_echoes(input_log *log, uint32_t from, uint32_t to) {
    (void)from, (void)to;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < log->answers.count; i++) {
        log->answers.items[kept] = log->answers.items[i];
        kept += !log->answers.items[i].is_echo;
    }
    log->answers.count = kept;
    return true;
}

/* A title screen that plays by itself may fail with no input. */

static uint32_t count_all_events(const input_log *log) {
    return log->events.count > 0;
}

static bool cut_all_events(input_log *log, uint32_t from, uint32_t to) {
    (void)from, (void)to;
    log->events.count = 0;
    return true;
}

/* Sources: all the presses of one key, and the like. */

/* Numbers those that the log uses, from 1. Returns how many they are. */
static uint32_t number_sources(const input_log *log, uint32_t numbers[SOURCE_COUNT]) {
    memset(numbers, 0, SOURCE_COUNT * sizeof *numbers);
    for (uint32_t i = 0; i < log->events.count; i++) {
        numbers[event_source(&log->events.items[i])] = 1;
    }
    uint32_t count = 0;
    for (uint32_t source = 0; source < SOURCE_COUNT; source++) {
        numbers[source] = numbers[source] ? ++count : 0;
    }
    return count;
}

static uint32_t count_sources(const input_log *log) {
    uint32_t numbers[SOURCE_COUNT];
    return number_sources(log, numbers);
}

static bool cut_sources(input_log *log, uint32_t from, uint32_t to) {
    uint32_t numbers[SOURCE_COUNT];
    number_sources(log, numbers);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        uint32_t number = numbers[event_source(&log->events.items[i])];
        log->events.items[kept] = log->events.items[i];
        kept += number <= from || number > to;
    }
    log->events.count = kept;
    return true;
}

/* Gestures. */

static uint32_t count_gestures(const input_log *log) {
    return log->gesture_count;
}

static bool cut_gestures(input_log *log, uint32_t from, uint32_t to) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        uint32_t gesture = log->events.items[i].gesture;
        log->events.items[kept] = log->events.items[i];
        kept += gesture < from || gesture >= to;
    }
    log->events.count = kept;
    return true;
}

/* Moves and repeats within a gesture. A stick's next move can take the place of its first. */

static bool is_move(const log_event *event) {
    return event->role == ROLE_MIDDLE || (event->role == ROLE_START && (event_is(event, COP_SIGNAL_GAMEPAD_AXIS) ||
                                                                        event_is(event, COP_SIGNAL_COMPOSITION)));
}

static uint32_t count_moves(const input_log *log) {
    return count_events(log, is_move);
}

static bool cut_moves(input_log *log, uint32_t from, uint32_t to) {
    uint32_t kept = 0;
    for (uint32_t i = 0, moves = 0; i < log->events.count; i++) {
        bool counts = is_move(&log->events.items[i]);
        moves += counts;
        log->events.items[kept] = log->events.items[i];
        kept += !counts || moves <= from || moves > to;
    }
    log->events.count = kept;
    return true;
}

/* The characters that are typed or pasted. */

static bool has_characters(const log_event *event) {
    return event_is(event, COP_SIGNAL_TEXT) || event_is(event, COP_SIGNAL_CLIPBOARD);
}

static bool starts_character(char byte) {
    return ((unsigned char)byte & 0xC0) != 0x80;
}

static uint32_t count_characters(const input_log *log) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        const log_event *event = &log->events.items[i];
        for (const char *next = has_characters(event) ? log_text(log, event->signal.text) : ""; *next; next++) {
            count += starts_character(*next);
        }
    }
    return count;
}

static bool cut_characters(input_log *log, uint32_t from, uint32_t to) {
    uint32_t kept = 0;
    for (uint32_t i = 0, characters = 0; i < log->events.count; i++) {
        log_event event = log->events.items[i];
        if (has_characters(&event)) {
            char *end = log_text(log, event.signal.text);
            for (const char *next = end; *next; next++) {
                characters += starts_character(*next);
                *end = *next;
                end += characters <= from || characters > to;
            }
            *end = '\0';
        }
        log->events.items[kept] = event;
        kept += !event_is(&event, COP_SIGNAL_TEXT) || *log_text(log, event.signal.text) != '\0';
    }
    log->events.count = kept;
    return true;
}

/* Details: modifiers, fractions of a pixel, a stick that is half pushed, and a drag where a click would do. */

/* `at` is where the pointer was before this event. */
static cop_signal plainer(const log_event *event, cop_vec2 at) {
    cop_signal signal = event->signal;
    if (signal.type == COP_SIGNAL_KEY) {
        signal.detail = 0;
    } else if (signal.type == COP_SIGNAL_POINTER && event->role == ROLE_END) {
        signal.position = at;
    } else if (signal.type == COP_SIGNAL_POINTER || signal.type == COP_SIGNAL_WHEEL) {
        signal.position = (cop_vec2){roundf(signal.position.x), roundf(signal.position.y)};
    } else if (signal.type == COP_SIGNAL_GAMEPAD_AXIS && signal.values[0] != 0) {
        signal.values[0] = copysignf(1, signal.values[0]);
    }
    return signal;
}

static bool is_same_place(cop_vec2 a, cop_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* Counts the events that could be plainer, and makes that run of them so. `changed` is the log's events, or null. */
static uint32_t visit_details(const input_log *log, log_event *changed, uint32_t from, uint32_t to) {
    cop_vec2 pointers[COP_MOUSE_ID + 1] = {{0}};
    uint32_t count = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        const log_event *event = &log->events.items[i];
        if (event->kind != EVENT_SIGNAL) {
            continue;
        }
        const cop_signal *signal = &event->signal;
        cop_vec2 *pointer = signal->type == COP_SIGNAL_POINTER ? &pointers[signal->device] : &(cop_vec2){0};
        cop_signal plain = plainer(event, *pointer);
        bool differs = plain.detail != signal->detail || plain.values[0] != signal->values[0] ||
                       !is_same_place(plain.position, signal->position);
        count += differs;
        if (changed && differs && count > from && count <= to) {
            changed[i].signal = plain;
        }
        *pointer = signal->position;
    }
    return count;
}

static uint32_t count_details(const input_log *log) {
    return visit_details(log, NULL, 0, 0);
}

static bool cut_details(input_log *log, uint32_t from, uint32_t to) {
    visit_details(log, log->events.items, from, to);
    return true;
}

const cut cuts[] = {
    /* First, or a step that saves could be cut while the game still finds what it saved. */
    {"leaving out what the game saved", true, count_echoes, cut_echoes},
    {"leaving out all input", true, count_all_events, cut_all_events},
    {"keeping the end", true, count_ends, keep_ends},
    {"evening out the frames", true, count_uneven_steps, even_out_steps},
    {"cutting out time", false, count_spans, cut_spans},
    {"leaving out keys and buttons", false, count_sources, cut_sources},
    {"removing gestures", false, count_gestures, cut_gestures},
    {"joining presses", false, count_gaps, close_gaps},
    {"splitting slow frames", false, count_slow_frames, split_slow_frames},
    {"removing moves", false, count_moves, cut_moves},
    {"shortening all waits", true, count_wait_limits, limit_waits},
    {"shortening each wait", false, count_idle_frames, cut_idle_frames},
    {"shortening text", false, count_characters, cut_characters},
    {"removing details", false, count_details, cut_details},
};
const size_t cut_count = COP_COUNT_OF(cuts);

uint64_t weight_of(const input_log *log) {
    /* Removing a move may leave a release with a detail that it did not have. */
    enum { EVENT_WEIGHT = 4 };
    return (uint64_t)log->events.count * EVENT_WEIGHT + count_characters(log) + count_details(log) +
           count_uneven_steps(log) + count_echoes(log);
}
