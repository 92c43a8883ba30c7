/* Routes pointers. Each goes through the one-by-one and gesture listeners, and then those that nobody swallowed go
 * together to the all-at-once listeners. A listener's `tracks` say whose end it is still owed. */
#include "input/input.h"

static bool has(unsigned tracks, unsigned track) {
    return tracks >> track & 1;
}

static bool is_end(cop_phase phase) {
    return phase >= COP_PHASE_ENDED;
}

/* A cancel has no motion of its own, and the track's last has been told already. */
static cop_pointer pointer_of(const cop_input *input, unsigned track, cop_phase phase) {
    cop_pointer pointer = input->pointers.tracks[track].pointer;
    if (phase == COP_PHASE_CANCELLED) {
        pointer.delta = (cop_vec2){0, 0};
    }
    return pointer;
}

static cop_delivery deliver_one(cop_input *input, cop_listener_data *listener, unsigned track, cop_phase phase) {
    if (listener->type != COP_EVENT_POINTER) {
        return cop_gesture_feed(input, listener, track, phase);
    }
    if (is_end(phase)) {
        listener->tracks &= ~(1U << track);
    }
    cop_event event = {.type = COP_EVENT_POINTER, .phase = phase, .pointer = pointer_of(input, track, phase)};
    return cop_deliver(input, listener, &event, 1U << track);
}

static cop_delivery deliver_together(cop_input *input, cop_listener_data *listener, unsigned tracks, cop_phase phase) {
    cop_pointer items[COP_TRACKS];
    cop_event event = {.type = COP_EVENT_POINTERS, .phase = phase, .pointers.items = items};
    for (unsigned track = 0; track < COP_TRACKS; track++) {
        if (has(tracks, track)) {
            items[event.pointers.count++] = cop_pointer_for(input, listener, pointer_of(input, track, phase), true);
        }
    }
    if (is_end(phase)) {
        listener->tracks &= ~tracks;
    }
    return cop_deliver(input, listener, &event, tracks);
}

static void cancel_for(cop_input *input, cop_listener_data *listener, unsigned tracks) {
    if (listener->type == COP_EVENT_POINTERS && (listener->tracks & tracks)) {
        deliver_together(input, listener, listener->tracks & tracks, COP_PHASE_CANCELLED);
    }
    for (unsigned track = 0; track < COP_TRACKS && !listener->ended; track++) {
        if (has(listener->tracks & tracks, track)) {
            deliver_one(input, listener, track, COP_PHASE_CANCELLED);
        }
    }
}

static void cancel_where(cop_input *input, unsigned tracks, const cop_listener_data *keeper, bool only_deaf) {
    for (int type = COP_EVENT_POINTER; type <= COP_EVENT_POINTERS; type++) {
        cop_channel *channel = cop_channel_of(input, (cop_event_type)type);
        for (cop_round round = cop_round_begin_followers(input, channel, tracks); cop_round_next(&round);) {
            bool keeps = keeper && (round.listener == keeper || cop_listener_spares(keeper, round.listener));
            if (!keeps && !(only_deaf && cop_listener_can_hear(input, round.listener))) {
                cancel_for(input, round.listener, tracks);
            }
        }
    }
}

void cop_pointers_take(cop_input *input, unsigned tracks, const cop_listener_data *keeper) {
    cancel_where(input, tracks, keeper, false);
}

void cop_pointers_cancel_deaf(cop_input *input) {
    if (input->listeners.some_deafened && input->pointers.down) {
        input->listeners.some_deafened = false;
        cancel_where(input, input->pointers.down, NULL, true);
    }
}

/* Any listener may hear a pointer go down. After that, only those that follow it do. */
static cop_round begin_round(cop_input *input, cop_event_type type, unsigned tracks, cop_phase phase) {
    cop_channel *channel = cop_channel_of(input, type);
    return phase == COP_PHASE_BEGAN ? cop_round_begin(input, channel)
                                    : cop_round_begin_followers(input, channel, tracks);
}

/* Returns the listener that stopped the event, or null. */
static const cop_listener_data *route_one(cop_input *input, unsigned track, cop_phase phase) {
    cop_vec2 position = input->pointers.tracks[track].pointer.position;
    const cop_listener_data *stopper = NULL;
    for (cop_round round = begin_round(input, COP_EVENT_POINTER, 1U << track, phase); cop_round_next(&round);) {
        cop_listener_data *listener = round.listener;
        if (!cop_listener_can_hear(input, listener) ||
            !(phase == COP_PHASE_BEGAN ? cop_listener_is_hit(input, listener, position)
                                       : has(listener->tracks, track))) {
            continue;
        }
        cop_delivery answer = deliver_one(input, listener, track, phase);
        if (answer.stopped) {
            stopper = listener;
            cop_round_stop(&round);
        }
        if (answer.captured) {
            cop_pointers_take(input, answer.tracks, listener);
        }
    }
    return stopper;
}

/* Those of the tracks that a listener may hear of, given who has stopped each. */
static unsigned tracks_left_for(const cop_listener_data *listener, unsigned tracks,
                                const cop_listener_data *const stoppers[COP_TRACKS]) {
    for (unsigned track = 0; tracks >> track; track++) {
        if (stoppers[track] && !cop_listener_spares(stoppers[track], listener)) {
            tracks &= ~(1U << track);
        }
    }
    return tracks;
}

/* An all-at-once listener follows the pointers that went down while it listened, even if another stopped that event,
 * but not those that another swallowed. */
static void route_together(cop_input *input, unsigned tracks, cop_phase phase,
                           const cop_listener_data *const stoppers[COP_TRACKS]) {
    unsigned open = tracks;
    for (cop_round round = begin_round(input, COP_EVENT_POINTERS, tracks, phase); cop_round_next(&round);) {
        cop_listener_data *listener = round.listener;
        unsigned left = tracks_left_for(listener, tracks, stoppers);
        if (!left || !cop_listener_can_hear(input, listener)) {
            continue;
        }
        for (unsigned track = 0; track < COP_TRACKS && phase == COP_PHASE_BEGAN; track++) {
            if (has(left, track) &&
                cop_listener_is_hit(input, listener, input->pointers.tracks[track].pointer.position)) {
                listener->tracks |= 1U << track;
            }
        }
        if (listener->tracks & open & left) {
            cop_delivery answer = deliver_together(input, listener, listener->tracks & open & left, phase);
            open &= answer.stopped ? ~answer.tracks : ~0U;
            tracks &= answer.swallowed ? ~answer.tracks : ~0U;
            if (answer.captured) {
                cop_pointers_take(input, answer.tracks, listener);
            }
        }
    }
}

static void update_polled(cop_input *input, unsigned track, cop_phase phase) {
    cop_pointers *pointers = &input->pointers;
    const cop_pointer *pointer = &pointers->tracks[track].pointer;
    if (pointer->id != COP_MOUSE_ID && phase == COP_PHASE_BEGAN && pointers->down == 1U << track) {
        pointers->main_finger = pointers->down;
    }
    if (pointer->id == COP_MOUSE_ID || has(pointers->main_finger, track)) {
        input->polled.position = pointer->position;
        cop_polled_set(&input->polled, cop_pointer_switch(pointer->button), !is_end(phase));
    }
}

static void route(cop_input *input, unsigned tracks, cop_phase phase) {
    cop_pointers *pointers = &input->pointers;
    if (tracks == 0) {
        return;
    }
    cop_pointers_cancel_deaf(input);
    for (unsigned track = 0; track < COP_TRACKS; track++) {
        if (has(tracks, track)) {
            pointers->down = is_end(phase) ? pointers->down & ~(1U << track) : pointers->down | 1U << track;
            update_polled(input, track, phase);
        }
    }
    pointers->main_finger &= pointers->down;
    const cop_listener_data *stoppers[COP_TRACKS];
    for (unsigned track = 0; track < COP_TRACKS; track++) {
        stoppers[track] = has(tracks, track) ? route_one(input, track, phase) : NULL;
    }
    route_together(input, tracks, phase, stoppers);
    if (is_end(phase)) {
        cop_pointers_take(input, tracks, NULL);
    }
}

static void remember(cop_track *track, cop_ticks time) {
    uint32_t at = track->remembered++ % COP_TRACK_HISTORY;
    track->history[at].time = time;
    track->history[at].position = track->pointer.position;
}

void cop_pointers_remember(cop_input *input) {
    input->pointers.frame_start = input->now;
    for (unsigned track = 0; input->pointers.down >> track; track++) {
        remember(&input->pointers.tracks[track], input->now);
    }
}

cop_vec2 cop_track_velocity(const cop_input *input, const cop_track *track) {
    uint32_t back = 1;
    while (back < COP_MIN(track->remembered, COP_TRACK_HISTORY) &&
           input->now - track->history[(track->remembered - back - 1) % COP_TRACK_HISTORY].time <=
               COP_TICKS_PER_SECOND / 10) {
        back++;
    }
    uint32_t at = (track->remembered - back) % COP_TRACK_HISTORY;
    float seconds = (float)cop_ticks_to_seconds(input->now - track->history[at].time);
    return cop_vec2_scale(cop_vec2_subtract(track->pointer.position, track->history[at].position),
                          seconds > 0 ? 1 / seconds : 0);
}

/* Brings a track up to date. Returns its bit, or 0 if there is nothing to tell. */
static unsigned update_track(cop_input *input, unsigned number, cop_phase phase, cop_vec2 position) {
    cop_track *track = &input->pointers.tracks[number];
    unsigned bit = 1U << number;
    if (phase != COP_PHASE_BEGAN) {
        track->pointer.delta = cop_vec2_subtract(position, track->pointer.position);
        track->pointer.position = position;
        return input->pointers.down & bit;
    }
    /* Its last release was lost. */
    route(input, input->pointers.down & bit, COP_PHASE_CANCELLED);
    if (cop_viewport_is_bar(&input->store->viewport, position)) {
        return 0;
    }
    bool is_mouse = number >= COP_MOUSE_ID;
    *track = (cop_track){.pointer = {.position = position, .start = position}, .down_at = input->now};
    track->pointer.id = is_mouse ? COP_MOUSE_ID : (int32_t)number;
    track->pointer.button = is_mouse ? (cop_pointer_button)(number - COP_MOUSE_ID) : COP_POINTER_LEFT;
    remember(track, input->pointers.frame_start);
    return bit;
}

static void handle_mouse(cop_input *input, const cop_signal *signal, cop_vec2 position) {
    cop_pointers *pointers = &input->pointers;
    cop_vec2 delta = cop_vec2_subtract(position, pointers->mouse);
    pointers->mouse = position;
    pointers->mouse_inside = true;
    input->polled.position = position;
    cop_hover_update(input, delta);
    unsigned tracks = 0;
    for (unsigned button = 0; button < COP_POINTER_BUTTONS; button++) {
        if (signal->phase == COP_PHASE_CHANGED || button == (unsigned)signal->code) {
            tracks |= update_track(input, COP_MOUSE_ID + button, signal->phase, position);
        }
    }
    route(input, tracks, signal->phase);
}

uint32_t cop_pointers_handle(cop_input *input, const cop_signal *signals, uint32_t count, cop_transform to_screen) {
    if (signals[0].device == COP_MOUSE_ID) {
        handle_mouse(input, signals, cop_transform_point(to_screen, signals[0].position));
        return 1;
    }
    unsigned seen = 0;
    unsigned tracks = 0;
    uint32_t taken = 0;
    for (; taken < count; taken++) {
        const cop_signal *signal = &signals[taken];
        unsigned finger = (unsigned)signal->device;
        if (signal->type != COP_SIGNAL_POINTER || signal->phase != signals[0].phase || finger == COP_MOUSE_ID ||
            has(seen, finger)) {
            break;
        }
        seen |= 1U << finger;
        tracks |= update_track(input, finger, signal->phase, cop_transform_point(to_screen, signal->position));
    }
    route(input, tracks, signals[0].phase);
    return taken;
}

void cop_pointers_cancel_all(cop_input *input) {
    route(input, input->pointers.down, COP_PHASE_CANCELLED);
    input->pointers.mouse_inside = false;
    cop_hover_update(input, (cop_vec2){0, 0});
}

size_t cop_pointers_down(cop_engine engine, cop_pointer *pointers, size_t capacity) {
    const cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    size_t count = 0;
    for (unsigned track = 0; input && track < COP_TRACKS; track++) {
        if (!has(input->pointers.down, track)) {
            continue;
        }
        if (pointers && count < capacity) {
            pointers[count] = input->pointers.tracks[track].pointer;
            pointers[count].screen = pointers[count].position;
        }
        count++;
    }
    return count;
}
