/* Tells listeners when the mouse comes over their owners, moves there, and leaves. */
#include "input/input.h"

void cop_hover_update(cop_input *input, cop_vec2 delta) {
    if (cop_channel_of(input, COP_EVENT_HOVER)->listeners.count == 0) {
        return;
    }
    cop_event event = {.type = COP_EVENT_HOVER,
                       .pointer = {.id = COP_MOUSE_ID, .position = input->pointers.mouse, .delta = delta}};
    bool moved = delta.x != 0 || delta.y != 0;
    const cop_listener_data *stopper = NULL;
    for (cop_round round = cop_round_begin(input, cop_channel_of(input, COP_EVENT_HOVER)); cop_round_next(&round);) {
        cop_listener_data *listener = round.listener;
        bool was_over = listener->hovered;
        bool reachable = input->pointers.mouse_inside && (!stopper || cop_listener_spares(stopper, listener));
        listener->hovered = reachable && cop_listener_can_hear(input, listener) &&
                            cop_listener_is_hit(input, listener, event.pointer.position);
        if (listener->hovered && (moved || !was_over)) {
            event.phase = was_over ? COP_PHASE_CHANGED : COP_PHASE_BEGAN;
            listener->hides_hover = cop_deliver(input, listener, &event, 0).stopped;
        } else if (was_over && !listener->hovered) {
            event.phase = COP_PHASE_ENDED;
            cop_deliver(input, listener, &event, 0);
        }
        /* Its last answer holds while the mouse rests. */
        stopper = listener->hovered && listener->hides_hover ? listener : stopper;
    }
}
