/* Polled state, named controls and the listeners outside the scenes have the press when it is made, and never again. */
#include "input/input.h"

static bool is_press_of_back(const cop_event *event) {
    bool is_back = event->type == COP_EVENT_KEY
                       ? event->key.code == COP_KEY_ESCAPE
                       : event->gamepad.button == COP_GAMEPAD_EAST || event->gamepad.button == COP_GAMEPAD_BACK;
    return is_back && event->phase == COP_PHASE_BEGAN;
}

static void note_who_misses(cop_input *input, const cop_event *press) {
    /* East is Back only to widgets. A game's own listener may take it for a jump, which must not come late. */
    bool is_east = press->type == COP_EVENT_GAMEPAD_BUTTON && press->gamepad.button == COP_GAMEPAD_EAST;
    const cop_channel *channel = cop_channel_of(input, press->type);
    for (uint32_t i = channel->first; i < channel->listeners.count; i++) {
        cop_listener_data *listener = channel->listeners.items[i];
        listener->missed_back =
            !is_east && !listener->ended &&
            (cop_spot_state(cop_store_spot(input->store, cop_id_index(listener->owner.id))) & COP_STATE_DEAF);
    }
}

void cop_kept_back_dispatch(cop_input *input, const cop_event *event) {
    cop_kept_back *kept = &input->kept_back;
    if (!is_press_of_back(event)) {
        cop_dispatch(input, event);
        return;
    }
    if (kept->in_transition) {
        kept->press = *event;
        kept->generation = input->core->generation;
        note_who_misses(input, event);
    }
    kept->waiting = !cop_dispatch(input, event) && kept->in_transition;
}

static void dispatch_late(cop_input *input, const cop_event *event) {
    for (cop_round round = cop_round_begin(input, cop_channel_of(input, event->type)); cop_round_next(&round);) {
        if ((round.listener->missed_back || round.listener->is_kit) && cop_listener_can_hear(input, round.listener) &&
            cop_deliver(input, round.listener, event, 0).stopped) {
            cop_round_stop(&round);
        }
    }
}

void cop_kept_back_deliver(cop_input *input) {
    cop_kept_back *kept = &input->kept_back;
    cop_event event = kept->press;
    bool is_key = event.type == COP_EVENT_KEY;
    unsigned which =
        is_key ? cop_key_switch(event.key.code) : cop_gamepad_switch(event.gamepad.index, event.gamepad.button);
    kept->waiting = false;
    kept->delivering = true;
    dispatch_late(input, &event);
    kept->delivering = false;
    /* One that is still held has its own release to come. */
    if (!input->polled.switches[which].down) {
        event.phase = COP_PHASE_ENDED;
        if (!is_key) {
            event.gamepad.value = 0;
        }
        dispatch_late(input, &event);
    }
}

bool cop_kept_back_predates(const cop_input *input, cop_node node) {
    return input->kept_back.delivering && (int32_t)(cop_id_generation(node.id) - input->kept_back.generation) > 0;
}
