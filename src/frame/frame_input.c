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
