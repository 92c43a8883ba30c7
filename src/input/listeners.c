/* Adds and removes listeners. */
#include "input/input.h"

static const char *def_problem(const cop_listener_def *def) {
    if (!def || !def->fn) {
        return "the def or its fn is null";
    }
    if ((unsigned)def->type > COP_EVENT_PINCH) {
        return "the type is not a cop_event_type";
    }
    if ((def->type == COP_EVENT_CUSTOM) != (def->name != NULL)) {
        return def->name ? "only a custom event has a name" : "give a `type`, or the `name` of a custom event";
    }
    return NULL;
}

static cop_listener add(cop_input *input, cop_spot owner, const cop_listener_def *def) {
    cop_core *core = input->core;
    cop_channel *channel = def->name ? cop_channel_open(input, def->name) : cop_channel_of(input, def->type);
    bool has_room = channel && cop_array_reserve(core, &channel->listeners, channel->listeners.count + 1);
    cop_listener_data *listener = has_room ? cop_take(core, sizeof *listener) : NULL;
    cop_listener handle = {listener ? cop_table_add(core, &input->listeners.handles, listener) : 0};
    cop_listener_data *first = cop_spot_attachment(owner, COP_ATTACHMENT_LISTENERS);
    if (!listener || !handle.id || !cop_spot_attach(owner, COP_ATTACHMENT_LISTENERS, listener)) {
        if (handle.id) {
            cop_table_remove(core, &input->listeners.handles, handle.id, "was never made");
        }
        cop_give_back(core, listener, sizeof *listener);
        return (cop_listener){0};
    }
    *listener = (cop_listener_data){
        .type = def->type,
        .fn = def->fn,
        .owned = {def->user, def->drop},
        .owner = cop_spot_handle(owner),
        .priority = def->priority,
        .serial = input->listeners.serial++,
        .hit_test = def->hit_test,
        .channel = channel,
        .handle = handle,
        .next = first,
    };
    if (listener->next) {
        listener->next->previous = listener;
    }
    channel->listeners.items[channel->listeners.count++] = listener;
    channel->unsorted = true;
    return handle;
}

cop_listener cop_listen(cop_node owner, const cop_listener_def *def) {
    cop_spot spot;
    cop_listener handle = {0};
    if (cop_node_require(owner, __func__, &spot)) {
        const char *problem = def_problem(def);
        if (!problem) {
            handle = add(cop_module_of(owner.id, COP_MODULE_INPUT), spot, def);
        }
        if (!handle.id) {
            cop_error(spot.store->core, __func__, "%s", problem ? problem : "out of memory");
        }
    }
    if (!handle.id && def) {
        cop_drop(cop_core_of(owner.id), (cop_owned){def->user, def->drop});
    }
    return handle;
}

static void end(cop_input *input, cop_listener_data *listener, const char *fate) {
    if (listener->previous) {
        listener->previous->next = listener->next;
    } else {
        cop_spot owner = cop_store_spot(input->store, cop_id_index(listener->owner.id));
        cop_spot_attach(owner, COP_ATTACHMENT_LISTENERS, listener->next);
    }
    if (listener->next) {
        listener->next->previous = listener->previous;
    }
    listener->ended = true;
    listener->channel->has_ended = true;
    listener->next = input->listeners.ended;
    input->listeners.ended = listener;
    cop_table_remove(input->core, &input->listeners.handles, listener->handle.id, fate);
}

static cop_listener_data *data_of(cop_listener listener) {
    const cop_input *input = cop_module_of(listener.id, COP_MODULE_INPUT);
    return input ? cop_table_get(&input->listeners.handles, listener.id) : NULL;
}

static cop_listener_data *require(cop_listener listener, const char *call) {
    cop_listener_data *data = data_of(listener);
    if (!data) {
        cop_error_stale(listener.id, call, "listener");
    }
    return data;
}

bool cop_listen_built_in(cop_node owner, const cop_listener_def *def) {
    cop_listener_data *data = data_of(cop_listen(owner, def));
    if (data) {
        data->built_in = true;
    }
    return data != NULL;
}

void cop_listeners_join(cop_node part, cop_node whole) {
    cop_spot spot;
    cop_listener_data *listener =
        cop_node_locate(part, &spot) ? cop_spot_attachment(spot, COP_ATTACHMENT_LISTENERS) : NULL;
    for (; listener; listener = listener->next) {
        listener->whole = whole;
    }
}

bool cop_listener_spares(const cop_listener_data *stopper, const cop_listener_data *other) {
    return stopper->built_in && !other->built_in &&
           (COP_SAME(other->owner, stopper->owner) || COP_SAME(other->owner, stopper->whole));
}

void cop_listener_cancel(cop_listener listener) {
    cop_listener_data *data = data_of(listener);
    if (data) {
        end(cop_module_of(listener.id, COP_MODULE_INPUT), data, "has been cancelled");
    }
}

bool cop_listener_is_alive(cop_listener listener) {
    return data_of(listener) != NULL;
}

void cop_listener_set_enabled(cop_listener listener, bool enabled) {
    cop_listener_data *data = require(listener, __func__);
    if (data) {
        cop_input *input = cop_module_of(listener.id, COP_MODULE_INPUT);
        data->disabled = !enabled;
        input->listeners.some_deafened = true;
    }
}

bool cop_listener_is_enabled(cop_listener listener) {
    const cop_listener_data *data = require(listener, __func__);
    return data && !data->disabled;
}

void cop_listener_set_priority(cop_listener listener, int32_t priority) {
    cop_listener_data *data = require(listener, __func__);
    if (data) {
        data->priority = priority;
        data->channel->unsorted = true;
    }
}

int32_t cop_listener_priority(cop_listener listener) {
    const cop_listener_data *self = require(listener, __func__);
    return self ? self->priority : 0;
}

static void node_changed(void *module, void *attachment, bool entered) {
    (void)attachment;
    (void)entered;
    ((cop_input *)module)->listeners.some_deafened = true;
}

static void node_died(void *module, void *attachment) {
    for (cop_listener_data *listener = attachment; listener;) {
        cop_listener_data *next = listener->next;
        end(module, listener, "ended with its owner");
        listener = next;
    }
}

void cop_listeners_hook(cop_input *input) {
    input->store->hooks[COP_ATTACHMENT_LISTENERS] =
        (cop_hooks){.module = input, .died = node_died, .state_changed = node_changed};
}

bool cop_listeners_reclaim(cop_input *input) {
    cop_listener_data *ended = input->listeners.ended;
    if (!ended) {
        return false;
    }
    input->listeners.ended = NULL;
    cop_channels_forget(input, ended);
    while (ended) {
        cop_listener_data *next = ended->next;
        cop_drop_now(ended->owned);
        cop_give_back(input->core, ended, sizeof *ended);
        ended = next;
    }
    return true;
}

void cop_listeners_free(cop_input *input) {
    cop_channels_free(input);
    cop_table_free(input->core, &input->listeners.handles);
}
