/* Queues of signals. */
#include "frame/frame_input.h"

#include <string.h>

bool cop_signals_add_bytes(const cop_core *core, cop_signals *signals, cop_signal signal, const void *bytes,
                           size_t size) {
    signal.text = signals->text.count;
    uint8_t *room = cop_bytes_extend(core, &signals->text, size);
    if (room && size > 0) {
        memcpy(room, bytes, size);
    }
    return room && cop_array_push(core, &signals->list, signal);
}

bool cop_signals_add(const cop_core *core, cop_signals *signals, cop_signal signal, const char *text) {
    return text ? cop_signals_add_bytes(core, signals, signal, text, strlen(text) + 1)
                : cop_array_push(core, &signals->list, signal);
}

bool cop_signals_add_move(const cop_core *core, cop_signals *signals, cop_signal signal) {
    for (uint32_t i = signals->list.count; i-- > 0 && cop_signal_is_move(&signals->list.items[i]);) {
        cop_signal *earlier = &signals->list.items[i];
        if (earlier->type == signal.type && earlier->device == signal.device && earlier->code == signal.code) {
            *earlier = signal;
            return true;
        }
    }
    return cop_array_push(core, &signals->list, signal);
}

bool cop_surfaces_match(const cop_surface *a, const cop_surface *b) {
    return a->width == b->width && a->height == b->height && a->density == b->density &&
           a->fullscreen == b->fullscreen && memcmp(a->unsafe, b->unsafe, sizeof a->unsafe) == 0 &&
           a->contexts == b->contexts && a->touch == b->touch && a->keyboard == b->keyboard;
}

void cop_signals_mouse_to_finger(cop_signals *signals) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        cop_signal *signal = &signals->list.items[i];
        if (signal->type == COP_SIGNAL_POINTER && signal->device == COP_MOUSE_ID &&
            (signal->phase == COP_PHASE_CHANGED || signal->code == COP_POINTER_LEFT)) {
            signal->device = 0;
        }
    }
}

void cop_signals_clear(cop_signals *signals) {
    signals->list.count = 0;
    signals->text.count = 0;
}

void cop_signals_swap(cop_signals *a, cop_signals *b) {
    cop_signals kept = *a;
    *a = *b;
    *b = kept;
}

void cop_signals_free(const cop_core *core, cop_signals *signals) {
    cop_array_free(core, &signals->list);
    cop_array_free(core, &signals->text);
}
