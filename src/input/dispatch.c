/* Delivers events to listeners, and takes their answers. */
#include "input/input.h"
#include "scene/camera.h"
#include "scene/transform.h"

bool cop_listener_can_hear(const cop_input *input, const cop_listener_data *listener) {
    cop_spot owner = cop_store_spot(input->store, cop_id_index(listener->owner.id));
    /* Whether a gamepad is there is not input, and a scene under a menu needs to know as well. */
    bool is_input = listener->type >= COP_EVENT_KEY && listener->type != COP_EVENT_GAMEPAD;
    unsigned barriers = listener->type == COP_EVENT_LIFECYCLE ? 0 : COP_STATE_PAUSED;
    barriers |= is_input ? COP_STATE_DEAF : 0;
    return !listener->ended && !listener->disabled && cop_spot_stage(owner) != COP_STAGE_OUT &&
           !(cop_spot_state(owner) & barriers);
}

bool cop_listener_is_hit(cop_input *input, const cop_listener_data *listener, cop_vec2 point) {
    uint32_t owner = cop_id_index(listener->owner.id);
    cop_transform to_world;
    return !listener->hit_test ||
           (cop_store_screen_to_world(input->store, owner, point, &to_world) &&
            cop_spot_hit_test(cop_store_spot(input->store, owner), cop_transform_point(to_world, point)));
}

static cop_transform world_at(const cop_input *input, const cop_listener_data *listener, cop_vec2 point) {
    cop_transform to_world = COP_IDENTITY;
    if (!listener->ended) {
        cop_store_screen_to_world(input->store, cop_id_index(listener->owner.id), point, &to_world);
    }
    return to_world;
}

static cop_vec2 place(cop_transform transform, cop_vec2 point) {
    return cop_finite_vec2(cop_transform_point(transform, point));
}

static cop_vec2 turn(cop_transform transform, cop_vec2 offset) {
    return place((cop_transform){transform.a, transform.b, transform.c, transform.d, 0, 0}, offset);
}

/* One that is down stays with the camera that it landed in. */
cop_pointer cop_pointer_for(const cop_input *input, const cop_listener_data *listener, cop_pointer pointer, bool down) {
    cop_transform to_world = world_at(input, listener, down ? pointer.start : pointer.position);
    pointer.screen = pointer.position;
    pointer.position = place(to_world, pointer.position);
    pointer.start = down ? place(to_world, pointer.start) : pointer.start;
    pointer.delta = turn(to_world, pointer.delta);
    return pointer;
}

static void convert(const cop_input *input, const cop_listener_data *listener, cop_event *event) {
    if (event->type == COP_EVENT_POINTER || event->type == COP_EVENT_HOVER || event->type == COP_EVENT_WHEEL) {
        cop_vec2 notches = event->pointer.delta;
        event->pointer = cop_pointer_for(input, listener, event->pointer, event->type == COP_EVENT_POINTER);
        event->pointer.delta = event->type == COP_EVENT_WHEEL ? notches : event->pointer.delta;
    } else if (event->type >= COP_EVENT_TAP && event->type <= COP_EVENT_PINCH) {
        cop_gesture *gesture = &event->gesture;
        cop_transform to_world = world_at(input, listener, gesture->start);
        gesture->screen = cop_finite_vec2(gesture->position);
        gesture->screen_delta = cop_finite_vec2(gesture->delta);
        gesture->scale = cop_finite(gesture->scale);
        gesture->rotation = cop_finite(gesture->rotation);
        gesture->position = place(to_world, gesture->position);
        gesture->start = place(to_world, gesture->start);
        gesture->delta = turn(to_world, gesture->delta);
        gesture->velocity = turn(to_world, gesture->velocity);
    }
}

cop_delivery cop_deliver(cop_input *input, cop_listener_data *listener, const cop_event *event, unsigned tracks) {
    cop_delivery delivery = {*event, listener, tracks, .outer = input->listeners.delivery};
    convert(input, listener, &delivery.event);
    delivery.event.engine = input->core->engine;
    input->listeners.delivery = &delivery;
    input->listeners.depth++;
    cop_enter_game(input->core);
    listener->fn(listener->owner, &delivery.event, listener->owned.user);
    cop_leave_game(input->core);
    input->listeners.depth--;
    input->listeners.delivery = delivery.outer;
    return delivery;
}

static bool dispatch_to(cop_input *input, cop_channel *channel, const cop_event *event) {
    bool stopped = false;
    for (cop_round round = cop_round_begin(input, channel); cop_round_next(&round);) {
        if (cop_listener_can_hear(input, round.listener) &&
            (event->type != COP_EVENT_WHEEL || cop_listener_is_hit(input, round.listener, event->pointer.position)) &&
            cop_deliver(input, round.listener, event, 0).stopped) {
            cop_round_stop(&round);
            stopped = true;
        }
    }
    return stopped;
}

bool cop_dispatch(cop_input *input, const cop_event *event) {
    cop_channel *channel = cop_channel_of(input, event->type);
    return channel->listeners.count > 0 && dispatch_to(input, channel, event);
}

bool cop_emit(cop_engine engine, const char *name, void *data) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    if (!input) {
        return false;
    }
    if (!name) {
        return cop_error(input->core, __func__, "the name is null");
    }
    if (input->listeners.depth >= COP_MAX_EVENT_DEPTH) {
        return cop_error(input->core, __func__,
                         "\"%s\" would be %d events deep; does a listener send what it listens for?", name,
                         COP_MAX_EVENT_DEPTH + 1);
    }
    cop_channel *channel = cop_channel_named(input, name);
    if (channel) {
        dispatch_to(input, channel, &(cop_event){.type = COP_EVENT_CUSTOM, .custom = {channel->name, data}});
    }
    return true;
}

static cop_delivery *find_delivery(const cop_event *event, const char *call) {
    cop_input *input = cop_module_find(event ? event->engine : (cop_engine){0}, COP_MODULE_INPUT, call);
    cop_delivery *delivery = input ? input->listeners.delivery : NULL;
    while (delivery && &delivery->event != event) {
        delivery = delivery->outer;
    }
    if (input && !delivery) {
        cop_error(input->core, call, "pass the event that the running listener was given, and not a copy");
    }
    return delivery;
}

void cop_event_stop(const cop_event *event) {
    cop_delivery *delivery = find_delivery(event, __func__);
    if (delivery) {
        delivery->stopped = true;
    }
}

/* Claiming a pointer that is already followed, or has ended, does nothing. */
static cop_delivery *claim(const cop_event *event, const char *call) {
    cop_delivery *delivery = find_delivery(event, call);
    if (delivery && delivery->tracks == 0) {
        cop_error(cop_core_of(event->engine.id), call, "it is not a pointer's event or a gesture; use cop_event_stop");
        return NULL;
    }
    if (delivery && event->type == COP_EVENT_POINTER && event->phase == COP_PHASE_BEGAN) {
        delivery->listener->tracks |= delivery->tracks;
    }
    return delivery;
}

void cop_event_claim(const cop_event *event) {
    claim(event, __func__);
}

void cop_event_swallow(const cop_event *event) {
    cop_delivery *delivery = claim(event, __func__);
    if (delivery) {
        delivery->stopped = true;
        delivery->swallowed = true;
    }
}

void cop_event_capture(const cop_event *event) {
    cop_delivery *delivery = claim(event, __func__);
    if (delivery) {
        delivery->stopped = true;
        delivery->swallowed = true;
        delivery->captured = true;
    }
}
