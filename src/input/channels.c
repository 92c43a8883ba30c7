/* Finds, makes and frees channels. */
#include "base/hash.h"
#include "input/input.h"

/* A game has a few names, which are worth keeping between their listeners. One that makes them up is not. */
enum { KEPT_NAMES = 64 };

cop_channel *cop_channel_of(cop_input *input, cop_event_type type) {
    return &input->channels.by_type[type < COP_EVENT_TAP ? type : COP_EVENT_POINTER];
}

cop_channel *cop_channel_named(const cop_input *input, const char *name) {
    cop_channel *channel = cop_hash_table_find(&input->channels.named, cop_hash_string(name));
    while (channel && strcmp(channel->name, name) != 0) {
        channel = cop_hash_table_find_next(&channel->link);
    }
    return channel;
}

/* Frees a list of named channels that are not in the table. */
static void free_named(cop_core *core, cop_hash_link *list) {
    while (list) {
        cop_channel *channel = (cop_channel *)list;
        list = list->next;
        cop_array_free(core, &channel->listeners);
        cop_give_back_string(core, channel->name);
        cop_give_back(core, channel, sizeof *channel);
    }
}

cop_channel *cop_channel_open(cop_input *input, const char *name) {
    cop_channel *channel = cop_channel_named(input, name);
    if (channel) {
        return channel;
    }
    channel = cop_take(input->core, sizeof *channel);
    if (!channel) {
        return NULL;
    }
    channel->name = cop_take_string(input->core, name);
    if (!channel->name ||
        !cop_hash_table_add(input->core, &input->channels.named, &channel->link, cop_hash_string(name))) {
        free_named(input->core, &channel->link);
        return NULL;
    }
    return channel;
}

void cop_channel_compact(cop_channel *channel) {
    uint32_t kept = 0;
    for (uint32_t i = channel->first; i < channel->listeners.count; i++) {
        if (!channel->listeners.items[i]->ended) {
            channel->listeners.items[kept++] = channel->listeners.items[i];
        }
    }
    channel->first = 0;
    channel->listeners.count = kept;
}

void cop_channels_forget(cop_input *input, const cop_listener_data *ended) {
    cop_hash_table *named = &input->channels.named;
    cop_hash_link *closed = NULL; /* Freed last, since several of the listeners may lead to one channel. */
    for (; ended; ended = ended->next) {
        cop_channel *channel = ended->channel;
        if (!channel->has_ended) {
            continue;
        }
        channel->has_ended = false;
        cop_channel_compact(channel);
        if (channel->name && channel->listeners.count == 0 && named->count > KEPT_NAMES) {
            cop_hash_table_remove(named, &channel->link);
            channel->link.next = closed;
            closed = &channel->link;
        }
    }
    free_named(input->core, closed);
}

void cop_channels_free(cop_input *input) {
    cop_channels *channels = &input->channels;
    for (size_t i = 0; i < COP_COUNT_OF(channels->by_type); i++) {
        cop_array_free(input->core, &channels->by_type[i].listeners);
    }
    free_named(input->core, cop_hash_table_free(input->core, &channels->named));
    cop_array_free(input->core, &channels->copies);
}
