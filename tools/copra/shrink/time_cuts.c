/* The cuts that remove frames, or add them. */
#include <stdlib.h>

#include "shrink/cuts.h"
#include "shrink/gestures.h"

enum { FRAMES_A_SPAN = 8, SHORTEST_END = 64, GROWTH = 4, MOST_SPLITS = 100 };

void keep_frames(input_log *log, uint32_t count) {
    log->frames.count = COP_MIN(log->frames.count, count);
    while (log->events.count > 0 && log->events.items[log->events.count - 1].frame >= count) {
        log->events.count--;
    }
    find_gestures(log);
}

bool add_idle_frames(input_log *log, uint32_t count) {
    log_frame idle = {log->usual_step};
    idle.timing = log->frames.count > 0 ? log->frames.items[log->frames.count - 1].timing : idle.timing;
    bool good = true;
    for (uint32_t i = 0; good && i < count; i++) {
        good = cop_array_push(log_heap(), &log->frames, idle);
    }
    return good;
}

/* Removes the frames that are marked. What happened in one moves to the next that stays. */
static void drop_frames(input_log *log, const bool *is_dropped) {
    uint32_t kept = 0;
    uint32_t event = 0;
    uint32_t answer = 0;
    for (uint32_t frame = 0; frame < log->frames.count; frame++) {
        for (; event < log->events.count && log->events.items[event].frame == frame; event++) {
            log->events.items[event].frame = kept;
        }
        for (; answer < log->answers.count && log->answers.items[answer].frames_before <= frame + 1; answer++) {
            uint32_t *before = &log->answers.items[answer].frames_before;
            *before = COP_MIN(*before, kept + 1);
        }
        log->frames.items[kept] = log->frames.items[frame];
        kept += !is_dropped[frame];
    }
    keep_frames(log, kept);
}

/* Spans of time. */

enum { STARTS_WITHIN = 1, ENDS_WITHIN = 2 };

/* These say how things stand, so the last of each still counts when the frames round it have gone. */
static bool is_state(const log_event *event) {
    return event->kind == EVENT_SURFACE || (event_is(event, COP_SIGNAL_GAMEPAD_AXIS) && event->role == ROLE_MIDDLE);
}

/* What is held down across either edge keeps its press and its release. */
static void drop_events_between(input_log *log, uint32_t first, uint32_t end, uint8_t *marks) {
    uint32_t last_state[SOURCE_COUNT] = {0};
    log_event *events = log->events.items;
    for (uint32_t i = 0; i < log->events.count; i++) {
        if (events[i].frame >= first && events[i].frame < end) {
            marks[events[i].gesture] |= events[i].role == ROLE_START ? STARTS_WITHIN : 0;
            marks[events[i].gesture] |= events[i].role == ROLE_END ? ENDS_WITHIN : 0;
            last_state[event_source(&events[i])] = i;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        const log_event *event = &events[i];
        bool is_within = event->frame >= first && event->frame < end;
        bool lasts = event->role == ROLE_START || event->role == ROLE_END ||
                     (is_state(event) && last_state[event_source(event)] == i);
        if (!is_within || (lasts && marks[event->gesture] != (STARTS_WITHIN | ENDS_WITHIN))) {
            events[kept++] = *event;
        }
    }
    log->events.count = kept;
}

static bool cut_time(input_log *log, uint32_t first, uint32_t end) {
    uint8_t *marks = calloc((size_t)log->gesture_count + 1, sizeof *marks);
    bool *is_dropped = calloc((size_t)log->frames.count + 1, sizeof *is_dropped);
    bool good = marks && is_dropped;
    if (good) {
        for (uint32_t frame = first; frame < end; frame++) {
            is_dropped[frame] = true;
        }
        drop_events_between(log, first, end, marks);
        drop_frames(log, is_dropped);
    }
    free(marks);
    free(is_dropped);
    return good;
}

uint32_t count_spans(const input_log *log) {
    return log->frames.count / FRAMES_A_SPAN;
}

/* The frames that fill no span are the last ones, where the failure is. */
bool cut_spans(input_log *log, uint32_t from, uint32_t to) {
    return cut_time(log, from * FRAMES_A_SPAN, to * FRAMES_A_SPAN);
}

/* A fault often needs only the last moments, or those and the way past the title screen. So each length of an end gives
 * two choices. They are short, and all of them together cost less than one run of the whole. */

static uint64_t length_of_end(uint32_t choice) {
    uint64_t length = SHORTEST_END;
    for (uint32_t i = 0; i < choice / 2; i++) {
        length *= GROWTH;
    }
    return length;
}

uint32_t count_ends(const input_log *log) {
    uint32_t count = 0;
    while (length_of_end(count) * GROWTH < log->frames.count) {
        count += 2;
    }
    return count;
}

bool keep_ends(input_log *log, uint32_t from, uint32_t to) {
    (void)to;
    uint32_t length = (uint32_t)length_of_end(from);
    return cut_time(log, from % 2 ? length : 0, log->frames.count - length);
}

/* Slow frames. What a fault needs of one is often only its time, which usual frames can pass as well. */

static bool is_slow(const input_log *log, const log_event *event) {
    return event->kind == EVENT_STEP && event->step > log->usual_step && event->step / log->usual_step < MOST_SPLITS;
}

uint32_t count_slow_frames(const input_log *log) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        count += is_slow(log, &log->events.items[i]);
    }
    return count;
}

bool split_slow_frames(input_log *log, uint32_t from, uint32_t to) {
    input_log split = {0};
    uint32_t kept = 0;
    bool good = true;
    for (uint32_t frame = 0, event = 0, answer = 0, slow = 0; good && frame < log->frames.count; frame++) {
        cop_ticks parts = 1;
        for (; event < log->events.count && log->events.items[event].frame == frame; event++) {
            log_event moved = log->events.items[event];
            moved.frame = split.frames.count;
            if (is_slow(log, &moved) && ++slow > from && slow <= to) {
                parts = (moved.step + log->usual_step / 2) / log->usual_step;
            } else {
                log->events.items[kept++] = moved;
            }
        }
        for (; answer < log->answers.count && log->answers.items[answer].frames_before <= frame + 1; answer++) {
            log->answers.items[answer].frames_before += split.frames.count - frame;
        }
        for (; good && parts > 0; parts--) {
            good = cop_array_push(log_heap(), &split.frames, log->frames.items[frame]);
        }
    }
    log->events.count = kept;
    cop_array_free(log_heap(), &log->frames);
    log->frames = split.frames;
    return good;
}

/* Idle frames: those with no event. */

/* Null if memory ran out. */
static bool *find_idle_frames(const input_log *log) {
    bool *is_idle = calloc((size_t)log->frames.count + 1, sizeof *is_idle);
    for (uint32_t frame = 0, event = 0; is_idle && frame < log->frames.count; frame++) {
        while (event < log->events.count && log->events.items[event].frame < frame) {
            event++;
        }
        is_idle[frame] = event == log->events.count || log->events.items[event].frame > frame;
    }
    return is_idle;
}

uint32_t count_idle_frames(const input_log *log) {
    uint32_t count = log->frames.count;
    for (uint32_t i = 0; i < log->events.count; i++) {
        count -= i == 0 || log->events.items[i].frame != log->events.items[i - 1].frame;
    }
    return count;
}

bool cut_idle_frames(input_log *log, uint32_t from, uint32_t to) {
    bool *is_dropped = find_idle_frames(log);
    if (!is_dropped) {
        return false;
    }
    for (uint32_t frame = 0, idle = 0; frame < log->frames.count; frame++) {
        idle += is_dropped[frame];
        is_dropped[frame] &= idle > from && idle <= to;
    }
    drop_frames(log, is_dropped);
    free(is_dropped);
    return true;
}

static const uint32_t wait_limits[] = {0, 4, 16, 64, 256};

uint32_t count_wait_limits(const input_log *log) {
    (void)log;
    return COP_COUNT_OF(wait_limits);
}

/* Shortens every run of idle frames to the same limit. */
bool limit_waits(input_log *log, uint32_t from, uint32_t to) {
    (void)to;
    bool *is_dropped = find_idle_frames(log);
    if (!is_dropped) {
        return false;
    }
    for (uint32_t frame = 0, waited = 0; frame < log->frames.count; frame++) {
        waited = is_dropped[frame] ? waited + 1 : 0;
        is_dropped[frame] = waited > wait_limits[from];
    }
    drop_frames(log, is_dropped);
    free(is_dropped);
    return true;
}
