/* Reads a replay file into a log, and writes one from it. */
#include "shrink/input_log.h"

#include <stdlib.h>

#include "app/replay/reader.h"
#include "app/replay/writer.h"
#include "shrink/gestures.h"

const cop_core *log_heap(void) {
    static cop_core heap;
    heap.allocator = cop_default_allocator();
    return &heap;
}

/* A zero byte follows them. */
static bool keep_bytes(input_log *log, const void *bytes, size_t size, uint32_t *offset) {
    *offset = log->text.count;
    uint8_t *room = cop_bytes_extend(log_heap(), &log->text, size + 1);
    if (room) {
        memcpy(room, bytes, size);
        room[size] = '\0';
    }
    return room != NULL;
}

/* Reading. */

typedef struct reading {
    input_log *log;
    cop_replay_reader reader;
    cop_frame_input input;
    cop_surface surface;
    uint32_t pastes;
} reading;

/* The file has pasted text in an answer, by its number. Here it goes with its signal, as the numbers change. */
static bool add_signal(reading *self, cop_signal signal) {
    input_log *log = self->log;
    if (cop_signal_has_text(signal.type)) {
        const char *text = cop_signal_text(&self->input.signals, &signal);
        char name[COP_PASTE_NAME_SIZE];
        cop_answer pasted;
        if (signal.type == COP_SIGNAL_CLIPBOARD &&
            cop_replay_find_answer(&self->reader, cop_paste_key(++self->pastes, name), &pasted)) {
            text = pasted.bytes;
        }
        if (!keep_bytes(log, text, signal.type == COP_SIGNAL_PIXELS ? (size_t)signal.detail : strlen(text),
                        &signal.text)) {
            return false;
        }
    }
    return cop_array_push(log_heap(), &log->events, (log_event){EVENT_SIGNAL, log->frames.count, .signal = signal});
}

static bool add_input(reading *self) {
    input_log *log = self->log;
    const cop_frame_input *input = &self->input;
    bool good = cop_replay_read_input(&self->reader, &self->input);
    if (good && !cop_surfaces_match(&input->surface, &self->surface)) {
        self->surface = input->surface;
        log_event change = {EVENT_SURFACE, log->frames.count, .surface = input->surface};
        good = cop_array_push(log_heap(), &log->events, change);
    }
    for (uint32_t i = 0; good && i < input->signals.list.count; i++) {
        good = add_signal(self, input->signals.list.items[i]);
    }
    return good && cop_array_push(log_heap(), &log->frames, (log_frame){input->step, input->timing, true});
}

static bool add_inputs(reading *self) {
    input_log *log = self->log;
    for (cop_replay_next next; (next = cop_replay_peek(&self->reader)) != COP_NEXT_NOTHING;) {
        if (next == COP_NEXT_ANSWER) {
            cop_replay_skip_answer(&self->reader);
            continue;
        }
        if (log->frames.count > 0) {
            log->frames.items[log->frames.count - 1].is_counted = cop_replay_peek_hash(&self->reader, &(uint32_t){0});
        }
        log->has_end = next == COP_NEXT_END;
        if (log->has_end || !add_input(self)) {
            return log->has_end;
        }
    }
    return true;
}

static bool has_same_name(cop_replay_key a, cop_replay_key b) {
    return a.length == b.length && memcmp(a.name, b.name, a.length) == 0;
}

/* Where the game first wrote or removed the save that is asked about, or the end of the file. */
static const uint8_t *find_first_change(const cop_replay_reader *reader, cop_replay_key asked) {
    const uint8_t *first = reader->end;
    bool is_of_save = asked.kind == COP_ASK_READ_SAVE || asked.kind == COP_ASK_SAVE_EXISTS;
    for (uint32_t i = 0; is_of_save && i < reader->places.count; i++) {
        const cop_replay_place *place = &reader->places.items[i];
        if ((place->key.kind == COP_ASK_WRITE_SAVE || place->key.kind == COP_ASK_REMOVE_SAVE) &&
            has_same_name(place->key, asked)) {
            first = COP_MIN(first, place->record);
        }
    }
    return first;
}

static bool add_answer(reading *self, const cop_replay_place *place, uint32_t earlier, bool follows_change) {
    input_log *log = self->log;
    cop_answer read;
    if (!cop_replay_answer_at(&self->reader, place->key, earlier, &read)) {
        return false;
    }
    log_answer answer = {(uint32_t)place->inputs,
                         (cop_question_kind)place->key.kind,
                         read.status,
                         read.number,
                         .size = (uint32_t)read.size,
                         .order = (size_t)(place->record - self->reader.start)};
    bool is_change = answer.kind == COP_ASK_WRITE_SAVE || answer.kind == COP_ASK_REMOVE_SAVE;
    answer.is_echo = is_change ? read.status == 1 : follows_change;
    return keep_bytes(log, place->key.name, place->key.length, &answer.name) &&
           keep_bytes(log, read.cause.text, strlen(read.cause.text), &answer.cause) &&
           keep_bytes(log, read.bytes, read.size, &answer.bytes) && cop_array_push(log_heap(), &log->answers, answer);
}

static int compare_answers(const void *first, const void *second) {
    const log_answer *a = first;
    const log_answer *b = second;
    return (a->order > b->order) - (a->order < b->order);
}

/* The reader has them by their keys, with those of saved data first. */
static bool add_answers(reading *self) {
    const cop_replay_place *places = self->reader.places.items;
    uint32_t count = self->reader.version > 1 ? self->reader.places.count : 0;
    const uint8_t *change = NULL;
    for (uint32_t i = 0, first = 0; i < count && places[i].key.kind < COP_ASK_FONT; i++) {
        if (i == 0 || places[i].key.kind != places[first].key.kind ||
            !has_same_name(places[i].key, places[first].key)) {
            first = i;
            change = find_first_change(&self->reader, places[i].key);
        }
        if (!add_answer(self, &places[i], i - first, places[i].record > change)) {
            return false;
        }
    }
    if (self->log->answers.count > 1) {
        qsort(self->log->answers.items, self->log->answers.count, sizeof(log_answer), compare_answers);
    }
    return true;
}

static int compare_steps(const void *first, const void *second) {
    const cop_ticks *a = first;
    const cop_ticks *b = second;
    return (*a > *b) - (*a < *b);
}

/* It is the median. */
static bool find_usual_step(input_log *log) {
    uint32_t count = log->frames.count;
    cop_ticks *steps = calloc((size_t)count + 1, sizeof *steps);
    if (!steps) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        steps[i] = log->frames.items[i].step;
    }
    qsort(steps, count, sizeof *steps, compare_steps);
    log->usual_step = steps[count / 2] > 0 ? steps[count / 2] : COP_TICKS_PER_SECOND / 60;
    free(steps);
    return true;
}

static bool is_odd(const input_log *log, cop_ticks step) {
    return llabs(step - log->usual_step) > log->usual_step / 2;
}

/* It works from the end, so that each event is moved once. */
static bool turn_odd_steps_into_events(input_log *log) {
    uint32_t from = log->events.count;
    uint32_t to = from;
    for (uint32_t i = 0; i < log->frames.count; i++) {
        to += is_odd(log, log->frames.items[i].step);
    }
    if (!cop_array_reserve(log_heap(), &log->events, to)) {
        return false;
    }
    log->events.count = to;
    log_event *events = log->events.items;
    for (uint32_t frame = log->frames.count; frame-- > 0 && to > from;) {
        while (from > 0 && events[from - 1].frame == frame) {
            events[--to] = events[--from];
        }
        cop_ticks *step = &log->frames.items[frame].step;
        if (is_odd(log, *step)) {
            events[--to] = (log_event){EVENT_STEP, frame, .step = *step};
            *step = log->usual_step;
        }
    }
    return true;
}

bool log_read(input_log *log, const cop_bytes *file, cop_cause *cause) {
    log_free(log);
    reading self = {log};
    bool good = cop_replay_open(&self.reader, log_heap(), file->items, file->count, &log->header, cause);
    self.surface = log->header.surface;
    if (good && !(add_inputs(&self) && add_answers(&self) && find_usual_step(log) && turn_odd_steps_into_events(log))) {
        good = cop_cause_set(cause, "%s", self.reader.damaged ? "it is damaged" : "out of memory");
    }
    find_gestures(log);
    cop_signals_free(log_heap(), &self.input.signals);
    cop_replay_close(&self.reader);
    return good;
}

/* Writing. */

/* Those from `next` on that have no more than that many frames before them. Returns the first that is left. */
static uint32_t write_answers(const input_log *log, cop_replay_writer *writer, uint32_t next, uint32_t frames_before) {
    for (; next < log->answers.count && log->answers.items[next].frames_before <= frames_before; next++) {
        const log_answer *kept = &log->answers.items[next];
        const char *name = log_text(log, kept->name);
        cop_answer answer = {kept->status, kept->number, log_text(log, kept->bytes), kept->size};
        cop_utf8_copy(answer.cause.text, sizeof answer.cause.text, log_text(log, kept->cause));
        cop_replay_write_answer(writer, (cop_replay_key){kept->kind, name, strlen(name)}, &answer);
    }
    return next;
}

static bool apply_event(const log_event *event, cop_frame_input *input) {
    switch (event->kind) {
    case EVENT_SURFACE: input->surface = event->surface; return true;
    case EVENT_STEP: input->step = event->step; return true;
    default: return cop_array_push(log_heap(), &input->signals.list, event->signal);
    }
}

bool log_write(const input_log *log, cop_bytes *file) {
    cop_replay_writer writer = {log_heap(), {file->items, 0, file->capacity}};
    cop_frame_input input = {.surface = log->header.surface, .signals.text = log->text};
    uint32_t event = 0;
    uint32_t answer = 0;
    cop_replay_write_header(&writer, &log->header);
    for (uint32_t frame = 0; frame < log->frames.count; frame++) {
        answer = write_answers(log, &writer, answer, frame);
        input.step = log->frames.items[frame].step;
        input.timing = log->frames.items[frame].timing;
        input.signals.list.count = 0;
        for (; event < log->events.count && log->events.items[event].frame == frame; event++) {
            writer.starved |= !apply_event(&log->events.items[event], &input);
        }
        cop_replay_write_input(&writer, &input, NULL);
    }
    write_answers(log, &writer, answer, UINT32_MAX);
    cop_replay_write_end(&writer, NULL);
    cop_array_free(log_heap(), &input.signals.list);
    *file = writer.bytes;
    return !writer.starved;
}

#define COPY_ARRAY(to, from)                             \
    (cop_array_reserve(log_heap(), to, (from)->count) && \
     (((to)->count = (from)->count) == 0 ||              \
      memcpy((to)->items, (from)->items, (from)->count * sizeof *(from)->items)))

bool log_copy(input_log *to, const input_log *from) {
    to->header = from->header;
    to->usual_step = from->usual_step;
    to->gesture_count = from->gesture_count;
    to->has_end = from->has_end;
    return COPY_ARRAY(&to->frames, &from->frames) && COPY_ARRAY(&to->events, &from->events) &&
           COPY_ARRAY(&to->answers, &from->answers) && COPY_ARRAY(&to->text, &from->text);
}

void log_free(input_log *log) {
    cop_array_free(log_heap(), &log->frames);
    cop_array_free(log_heap(), &log->events);
    cop_array_free(log_heap(), &log->answers);
    cop_array_free(log_heap(), &log->text);
    *log = (input_log){0};
}
