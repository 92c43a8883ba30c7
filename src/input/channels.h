/* Channels, which hold the listeners of one event in the order in which they hear it, and rounds, which go through one.
 */
#ifndef COP_INPUT_CHANNELS_H
#define COP_INPUT_CHANNELS_H

#include <copra/event.h>

#include "base/array.h"
#include "base/hash_table.h"

typedef struct cop_input cop_input;
typedef struct cop_listener_data cop_listener_data;

/* Gestures share the pointer's channel, since they take their turn in the same order. */
typedef struct cop_channel {
    cop_hash_link link; /* In the table of names. */
    char *name;         /* Of a custom event. */
    COP_ARRAY(cop_listener_data *) listeners;
    uint32_t first;         /* The items before this one are left over, and mean nothing. */
    uint32_t rounds;        /* How many are reading `listeners`. Meanwhile it may grow, but must keep its order. */
    uint64_t order_version; /* The store's, when it was sorted. */
    bool follows_nodes;     /* Its order depends on the order in which its listeners' owners are drawn. */
    bool unsorted, has_ended;
} cop_channel;

typedef struct cop_channels {
    cop_channel by_type[COP_EVENT_TAP];
    cop_hash_table named;
    COP_ARRAY(cop_listener_data *) copies; /* A stack of the lists of rounds that cannot read their channel itself. */
} cop_channels;

cop_channel *cop_channel_of(cop_input *input, cop_event_type type);
/* Null if nothing listens for that custom event. */
cop_channel *cop_channel_named(const cop_input *input, const char *name);
/* Finds or makes the channel of a custom event. Null if memory runs out. */
cop_channel *cop_channel_open(cop_input *input, const char *name);
/* Takes a list of listeners that have ended out of their channels. No round is under way. */
void cop_channels_forget(cop_input *input, const cop_listener_data *ended);
void cop_channels_free(cop_input *input);

/* Closes the gaps that ended listeners have left. No round is reading the channel. */
void cop_channel_compact(cop_channel *channel);

/* One dispatch's way through the listeners of a channel, in the order that they had when the dispatch began. Listeners
 * stay in memory until the end of the frame, so a round survives whatever they do. */
typedef struct cop_round {
    cop_input *input;
    cop_channel *channel; /* Null if it reads a copy. */
    uint32_t first, next, end;
    cop_listener_data *listener;
    const cop_listener_data *stopper; /* The last that stopped the event, or null. */
} cop_round;

cop_round cop_round_begin(cop_input *input, cop_channel *channel);
/* A round of only the listeners that follow any of those pointers, which need not sort the others. */
cop_round cop_round_begin_followers(cop_input *input, cop_channel *channel, unsigned tracks);
/* Moves to the next listener that has not ended. Every round is run until this returns false. */
bool cop_round_next(cop_round *round);

/* Leaves out the listeners that the round has not yet reached, but for those that its current one spares. */
void cop_round_stop(cop_round *round);

#endif
