/* The cut that closes the gaps between presses of one key, button or stick. Many taps often do what one press does that
 * is as long as all of them, so the later ones are moved up. */
#include <stdlib.h>

#include "shrink/cuts.h"
#include "shrink/gestures.h"

/* In place of an event's frame. Such events are sorted to the end, and dropped with it. */
#define NO_FRAME UINT32_MAX

typedef struct source_state {
    uint32_t release; /* One more than the index of the last event, if that was a release, or else 0. */
    uint32_t released_at;
    uint32_t moved_by;
} source_state;

static bool can_be_joined(const log_event *event) {
    return event_is(event, COP_SIGNAL_KEY) || event_is(event, COP_SIGNAL_GAMEPAD_BUTTON) ||
           event_is(event, COP_SIGNAL_GAMEPAD_AXIS);
}

/* Counts the gaps, and closes that run of them. `changed` is the log's events, or null. */
static uint32_t visit_gaps(const input_log *log, log_event *changed, uint32_t from, uint32_t to) {
    source_state sources[SOURCE_COUNT] = {{0}};
    uint32_t count = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        log_event event = log->events.items[i];
        source_state *source = &sources[event_source(&event)];
        bool ends_gap = source->release && event.role == ROLE_START && can_be_joined(&event);
        count += ends_gap;
        bool joins = changed && ends_gap && count > from && count <= to;
        if (joins) {
            changed[source->release - 1].frame = NO_FRAME;
            source->moved_by += event.frame - source->released_at;
        } else if (event.role == ROLE_START || event.role == ROLE_ALONE) {
            source->moved_by = 0;
        }
        if (changed) {
            /* A stick may go another way, so its push stays, as a move. */
            bool stays = !joins || event_is(&event, COP_SIGNAL_GAMEPAD_AXIS);
            changed[i].frame = stays ? event.frame - source->moved_by : NO_FRAME;
            changed[i].gesture = i;
        }
        source->release = event.role == ROLE_END ? i + 1 : 0;
        source->released_at = event.frame;
    }
    return count;
}

/* Meanwhile an event's gesture is its old index. */
static int compare_events(const void *first, const void *second) {
    const log_event *a = first;
    const log_event *b = second;
    if (a->frame != b->frame) {
        return a->frame < b->frame ? -1 : 1;
    }
    return (a->gesture > b->gesture) - (a->gesture < b->gesture);
}

uint32_t count_gaps(const input_log *log) {
    return visit_gaps(log, NULL, 0, 0);
}

bool close_gaps(input_log *log, uint32_t from, uint32_t to) {
    visit_gaps(log, log->events.items, from, to);
    qsort(log->events.items, log->events.count, sizeof(log_event), compare_events);
    keep_frames(log, log->frames.count);
    return true;
}
