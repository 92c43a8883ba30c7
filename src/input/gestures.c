/* Tap, double tap, hold, drag, swipe and pinch. The first node to recognise a gesture takes its pointers from the
 * gestures of every other node, so a tap or a drag goes to the frontmost of several. */
#include "input/input.h"

/* In points of the display, so that they feel the same whatever the design size. */
#define SLOP 10.0f
#define DOUBLE_TAP_DISTANCE 40.0f
#define SWIPE_DISTANCE 40.0f
#define SWIPE_SPEED 300.0f

#define HOLD_TIME (COP_TICKS_PER_SECOND / 2)
#define DOUBLE_TAP_TIME (COP_TICKS_PER_SECOND * 3 / 10)

static const cop_delivery no_answer;

static const cop_track *first_track(const cop_input *input, const cop_listener_data *listener) {
    return &input->pointers.tracks[listener->gesture.first];
}

static bool has_strayed(const cop_input *input, const cop_track *track) {
    return cop_vec2_distance(track->pointer.position, track->pointer.start) > SLOP * input->point;
}

static cop_vec2 reach_of(const cop_input *input, const cop_recognizer *pinch) {
    const cop_track *tracks = input->pointers.tracks;
    return cop_vec2_subtract(tracks[pinch->second].pointer.position, tracks[pinch->first].pointer.position);
}

static cop_vec2 middle_of(const cop_input *input, const cop_recognizer *pinch) {
    return cop_vec2_add(input->pointers.tracks[pinch->first].pointer.position,
                        cop_vec2_scale(reach_of(input, pinch), 0.5f));
}

static cop_direction direction_of(cop_vec2 v) {
    if (fabsf(v.x) >= fabsf(v.y)) {
        return v.x < 0 ? COP_DIRECTION_LEFT : COP_DIRECTION_RIGHT;
    }
    return v.y < 0 ? COP_DIRECTION_UP : COP_DIRECTION_DOWN;
}

static cop_gesture describe(const cop_input *input, cop_listener_data *listener) {
    cop_recognizer *state = &listener->gesture;
    const cop_track *track = first_track(input, listener);
    cop_gesture gesture = {.position = track->pointer.position, .start = state->start, .scale = 1};
    gesture.velocity = cop_track_velocity(input, track);
    bool flung = listener->type == COP_EVENT_SWIPE;
    gesture.direction = direction_of(flung ? gesture.velocity : cop_vec2_subtract(gesture.position, gesture.start));
    if (listener->type == COP_EVENT_PINCH) {
        cop_vec2 reach = reach_of(input, state);
        state->rotation += cop_angle_between(cop_vec2_angle(state->last_reach), cop_vec2_angle(reach));
        state->last_reach = reach;
        gesture.position = middle_of(input, state);
        gesture.scale = cop_vec2_length(reach) / fmaxf(cop_vec2_length(state->first_reach), input->point);
        gesture.rotation = state->rotation;
    }
    gesture.delta = cop_vec2_subtract(gesture.position, state->last);
    state->last = gesture.position;
    return gesture;
}

/* None of the losers has begun, or it would have won, so they are owed nothing. */
static void win(cop_input *input, const cop_listener_data *winner) {
    cop_pointers *pointers = &input->pointers;
    if (COP_SAME(pointers->winner, winner->owner) && pointers->won_tracks == winner->tracks) {
        return;
    }
    pointers->winner = winner->owner;
    pointers->won_tracks = winner->tracks;
    const cop_channel *channel = winner->channel;
    for (uint32_t i = channel->first; i < channel->listeners.count; i++) {
        cop_listener_data *other = channel->listeners.items[i];
        if (other->type != COP_EVENT_POINTER && (other->tracks & winner->tracks) && !other->gesture.active &&
            !COP_SAME(other->owner, winner->owner)) {
            other->tracks = 0;
        }
    }
}

static cop_delivery send(cop_input *input, cop_listener_data *listener, cop_phase phase) {
    unsigned tracks = listener->tracks;
    if (!listener->gesture.active) {
        win(input, listener);
    }
    listener->gesture.active = phase <= COP_PHASE_CHANGED;
    listener->tracks = listener->gesture.active ? tracks : 0;
    cop_event event = {.type = listener->type, .phase = phase, .gesture = describe(input, listener)};
    return cop_deliver(input, listener, &event, tracks);
}

static void land(const cop_input *input, cop_listener_data *listener, unsigned track) {
    cop_recognizer *state = &listener->gesture;
    const cop_pointer *pointer = &input->pointers.tracks[track].pointer;
    if (pointer->button != COP_POINTER_LEFT) {
        return;
    }
    if (listener->tracks == 0) {
        state->has_tapped &= input->now - state->time <= DOUBLE_TAP_TIME &&
                             cop_vec2_distance(pointer->position, state->start) <= DOUBLE_TAP_DISTANCE * input->point;
        listener->tracks = 1U << track;
        state->crowded = false;
        state->first = (uint8_t)track;
        state->start = pointer->position;
        state->last = state->start;
    } else if (listener->type == COP_EVENT_PINCH && listener->tracks == 1U << state->first) {
        listener->tracks |= 1U << track;
        state->second = (uint8_t)track;
        state->first_reach = reach_of(input, state);
        state->last_reach = state->first_reach;
        state->rotation = 0;
        state->start = middle_of(input, state);
        state->last = state->start;
    } else if (listener->type != COP_EVENT_PINCH && listener->type != COP_EVENT_DRAG && !state->active) {
        /* Several fingers make no tap, hold or swipe. */
        listener->tracks |= 1U << track;
        state->crowded = true;
        state->has_tapped = false;
    }
}

static bool pinch_has_moved(const cop_input *input, const cop_listener_data *listener) {
    const cop_recognizer *state = &listener->gesture;
    float slop = SLOP * input->point;
    return listener->tracks != 1U << state->first &&
           (cop_vec2_distance(reach_of(input, state), state->first_reach) > slop ||
            cop_vec2_distance(middle_of(input, state), state->start) > slop);
}

/* For a gesture that has not begun. Returns whether it now does. */
static bool move(const cop_input *input, cop_listener_data *listener) {
    bool strayed = has_strayed(input, first_track(input, listener));
    switch (listener->type) {
    case COP_EVENT_DRAG: return strayed;
    case COP_EVENT_PINCH: return pinch_has_moved(input, listener);
    case COP_EVENT_SWIPE: return false;
    default:
        listener->tracks = strayed ? 0 : listener->tracks;
        listener->gesture.has_tapped &= !strayed;
        return false;
    }
}

/* For a gesture that has not begun. Returns whether lifting the pointer completes it. */
static bool lift(const cop_input *input, cop_listener_data *listener) {
    cop_recognizer *state = &listener->gesture;
    const cop_track *track = first_track(input, listener);
    bool tapped = !has_strayed(input, track) && input->now - track->down_at < HOLD_TIME;
    if (listener->type == COP_EVENT_DOUBLE_TAP) {
        bool second = tapped && state->has_tapped;
        state->has_tapped = tapped && !second;
        state->time = input->now;
        return second;
    }
    if (listener->type == COP_EVENT_SWIPE) {
        return cop_vec2_distance(track->pointer.position, state->start) >= SWIPE_DISTANCE * input->point &&
               cop_vec2_length(cop_track_velocity(input, track)) >= SWIPE_SPEED * input->point;
    }
    return listener->type == COP_EVENT_TAP && tapped;
}

/* A pinch that loses one finger waits with the other for a new partner. */
static void let_go(cop_listener_data *listener, unsigned tracks_before, unsigned track) {
    cop_recognizer *state = &listener->gesture;
    listener->tracks = tracks_before & ~(1U << track);
    if (state->first == track) {
        state->first = state->second;
    }
}

cop_delivery cop_gesture_feed(cop_input *input, cop_listener_data *listener, unsigned track, cop_phase phase) {
    cop_delivery answer = no_answer;
    if (phase == COP_PHASE_BEGAN) {
        land(input, listener, track);
    } else if (listener->gesture.crowded) {
        listener->tracks &= phase == COP_PHASE_CHANGED ? ~0U : ~(1U << track);
    } else if (phase == COP_PHASE_CHANGED) {
        if (listener->gesture.active || move(input, listener)) {
            answer = send(input, listener, listener->gesture.active ? COP_PHASE_CHANGED : COP_PHASE_BEGAN);
        }
    } else {
        unsigned tracks = listener->tracks;
        if (listener->gesture.active || (phase == COP_PHASE_ENDED && lift(input, listener))) {
            answer = send(input, listener, phase);
        }
        let_go(listener, tracks, track);
    }
    /* Only a finger that lands or lifts can leave a listener waiting, and so give the last winner a new rival. */
    if (phase != COP_PHASE_CHANGED && listener->tracks) {
        input->pointers.winner = (cop_node){0};
    }
    return answer;
}

void cop_gestures_pass_time(cop_input *input) {
    if (!input->pointers.down) {
        return;
    }
    cop_channel *channel = cop_channel_of(input, COP_EVENT_HOLD);
    for (cop_round round = cop_round_begin_followers(input, channel, ~0U); cop_round_next(&round);) {
        cop_listener_data *listener = round.listener;
        if (listener->type == COP_EVENT_HOLD && listener->tracks && !listener->gesture.active &&
            !listener->gesture.crowded && input->now - first_track(input, listener)->down_at >= HOLD_TIME &&
            cop_listener_can_hear(input, listener)) {
            cop_delivery answer = send(input, listener, COP_PHASE_BEGAN);
            if (answer.captured) {
                cop_pointers_take(input, answer.tracks, listener);
            }
        }
    }
}
