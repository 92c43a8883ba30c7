/* Sorts listeners, and goes through them in order.
 *
 * A round reads its channel in place, so an event costs only as much as the listeners that it reaches. It takes a copy
 * if it wants only some of them, or if it needs a new order while an outer round is still reading the old one. */
#include "input/input.h"

static bool comes_before(const cop_store *store, const cop_listener_data *a, const cop_listener_data *b) {
    if (a->priority != b->priority) {
        return a->priority < b->priority;
    }
    if (a->priority != 0 || COP_SAME(a->owner, b->owner)) {
        return a->serial < b->serial;
    }
    return cop_store_is_in_front(store, a->standing, b->standing);
}

/* Merges two sorted runs. Nodes mostly move only a little way in the order, so it begins where the runs meet, and looks
 * no further either way than they overlap. */
static void merge(const cop_store *store, cop_listener_data **items, uint32_t middle, uint32_t end,
                  cop_listener_data **scratch) {
    uint32_t start = middle;
    for (uint32_t stride = 1; start > 0 && comes_before(store, items[middle], items[start - 1]); stride *= 2) {
        start -= COP_MIN(stride, start);
    }
    uint32_t count = middle - start;
    memcpy((void *)scratch, (void *)&items[start], count * sizeof(cop_listener_data *));
    for (uint32_t left = 0, right = middle, to = start; left < count; to++) {
        items[to] = right < end && comes_before(store, items[right], scratch[left]) ? items[right++] : scratch[left++];
    }
}

/* `scratch` has room for `count`. Returns whether the result depends on the order in which nodes are drawn. */
static bool sort(cop_store *store, cop_listener_data **items, uint32_t count, cop_listener_data **scratch) {
    cop_node first_owner = {0};
    bool follows_nodes = false;
    for (uint32_t i = 0; i < count; i++) {
        if (items[i]->priority == 0) {
            items[i]->standing = cop_store_standing(store, cop_id_index(items[i]->owner.id));
            first_owner = first_owner.id ? first_owner : items[i]->owner;
            follows_nodes |= !COP_SAME(first_owner, items[i]->owner);
        }
    }
    for (uint32_t run = 1; run < count; run *= 2) {
        for (uint32_t first = 0; first + run < count; first += 2 * run) {
            merge(store, &items[first], run, COP_MIN(2 * run, count - first), scratch);
        }
    }
    return follows_nodes;
}

static bool is_sorted(cop_store *store, const cop_channel *channel) {
    return !channel->unsorted && (!channel->follows_nodes || channel->order_version == cop_store_order_version(store));
}

/* Makes room on top of the stack for a copy of the channel, and for as much again to sort it in. */
static bool reserve_copy(cop_input *input, const cop_channel *channel) {
    cop_channels *channels = &input->channels;
    bool has_room = cop_array_reserve(input->core, &channels->copies,
                                      channels->copies.count + 2 * (size_t)channel->listeners.count);
    input->core->starved |= !has_room;
    return has_room;
}

static cop_round empty_round(cop_input *input) {
    uint32_t top = input->channels.copies.count;
    return (cop_round){.input = input, .first = top, .next = top, .end = top};
}

/* Copies all the listeners, or only those that follow any of `tracks`. */
static cop_round begin_on_copy(cop_input *input, const cop_channel *channel, bool all, unsigned tracks) {
    cop_round round = empty_round(input);
    if (!reserve_copy(input, channel)) {
        return round;
    }
    cop_listener_data **copies = input->channels.copies.items;
    for (uint32_t i = channel->first; i < channel->listeners.count; i++) {
        cop_listener_data *listener = channel->listeners.items[i];
        if (!listener->ended && (all || (listener->tracks & tracks))) {
            copies[round.end++] = listener;
        }
    }
    input->channels.copies.count = round.end;
    if (round.end - round.first > 1 && !is_sorted(input->store, channel)) {
        sort(input->store, &copies[round.first], round.end - round.first, &copies[round.end]);
    }
    return round;
}

cop_round cop_round_begin_followers(cop_input *input, cop_channel *channel, unsigned tracks) {
    return begin_on_copy(input, channel, false, tracks);
}

cop_round cop_round_begin(cop_input *input, cop_channel *channel) {
    if (!is_sorted(input->store, channel)) {
        if (channel->rounds > 0) {
            return begin_on_copy(input, channel, true, 0);
        }
        if (!reserve_copy(input, channel)) {
            return empty_round(input);
        }
        cop_channel_compact(channel);
        uint32_t count = channel->listeners.count;
        cop_listener_data **scratch = count > 0 ? &input->channels.copies.items[input->channels.copies.count] : NULL;
        channel->follows_nodes = sort(input->store, channel->listeners.items, count, scratch);
        channel->order_version = cop_store_order_version(input->store);
        channel->unsorted = false;
    }
    channel->rounds++;
    return (cop_round){input, channel, channel->first, channel->first, channel->listeners.count, NULL};
}

/* Drops the ended listeners from the part that a round has been through, so that later rounds do not step over the same
 * ones again. The others move towards the back, which leaves the rest of the channel where it is. */
static void drop_ended_before(cop_channel *channel, uint32_t end) {
    cop_listener_data **items = channel->listeners.items;
    uint32_t first_kept = end;
    for (uint32_t i = end; i-- > channel->first;) {
        if (!items[i]->ended) {
            items[--first_kept] = items[i];
        }
    }
    channel->first = first_kept;
}

void cop_round_stop(cop_round *round) {
    round->stopper = round->listener;
    round->end = round->stopper->built_in ? round->end : round->next;
}

bool cop_round_next(cop_round *round) {
    cop_channel *channel = round->channel;
    cop_listener_data *const *items = channel ? channel->listeners.items : round->input->channels.copies.items;
    while (round->next < round->end) {
        round->listener = items[round->next++];
        if (!round->listener->ended && (!round->stopper || cop_listener_spares(round->stopper, round->listener))) {
            return true;
        }
    }
    if (!channel) {
        round->input->channels.copies.count = round->first;
    } else if (--channel->rounds == 0 && channel->has_ended) {
        drop_ended_before(channel, round->end);
    }
    return false;
}
