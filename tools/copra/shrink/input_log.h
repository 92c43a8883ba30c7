/* A replay's input, in a form that can be cut and written again. */
#ifndef COMMAND_SHRINK_INPUT_LOG_H
#define COMMAND_SHRINK_INPUT_LOG_H

#include "app/replay/format.h"

/* A change of the surface, and a frame of an odd length, are events too, so that they can be removed as presses are. */
typedef enum event_kind { EVENT_SIGNAL, EVENT_SURFACE, EVENT_STEP } event_kind;

/* An event's place in its gesture: a key's press, its repeats and its release, or the like. */
typedef enum event_role { ROLE_ALONE, ROLE_START, ROLE_MIDDLE, ROLE_END } event_role;

typedef struct log_event {
    event_kind kind;
    uint32_t frame; /* An index into the log's. */
    union {
        cop_signal signal; /* Its text is in the log's. */
        cop_surface surface;
        cop_ticks step;
    };
    event_role role;
    uint32_t gesture; /* They are numbered in the order in which they start. */
} log_event;

typedef struct log_frame {
    cop_ticks step; /* Unless an event gives another. */
    cop_timing timing;
    bool
        is_counted; /* False while the game is suspended or stopped. It is only right in a log that has not been cut. */
} log_frame;

/* What saved data told the game. It outlives the frame that asked, since another may ask the same. */
typedef struct log_answer {
    uint32_t frames_before;
    cop_question_kind kind;
    uint32_t status, number;
    uint32_t name, cause, bytes; /* Offsets into the log's text. */
    uint32_t size;
    size_t order; /* Its place in the file that it came from. */
    bool is_echo; /* It only tells what the game itself had written. */
} log_answer;

/* A zeroed one is empty. */
typedef struct input_log {
    cop_replay_header header;
    cop_ticks usual_step;
    COP_ARRAY(log_frame) frames;
    COP_ARRAY(log_event) events; /* In the order of their frames. */
    COP_ARRAY(log_answer) answers;
    cop_bytes text;
    uint32_t gesture_count;
    bool has_end; /* The game had left its last frame. Otherwise the recording breaks off. */
} input_log;

/* For its allocator. */
const cop_core *log_heap(void);

/* Replaces what the log held. A file of format 1 loses its answers. */
bool log_read(input_log *log, const cop_bytes *file, cop_cause *cause);
/* Replaces what `file` held. It has no hashes, so it differs at once. These two fail if memory runs out. */
bool log_write(const input_log *log, cop_bytes *file);
bool log_copy(input_log *to, const input_log *from);
void log_free(input_log *log);

static inline bool event_is(const log_event *event, cop_signal_type type) {
    return event->kind == EVENT_SIGNAL && event->signal.type == type;
}

static inline char *log_text(const input_log *log, uint32_t offset) {
    return (char *)log->text.items + offset;
}

#endif
