/* Listeners, and delivering events to them. */
#ifndef COP_INPUT_LISTENERS_H
#define COP_INPUT_LISTENERS_H

#include <copra/event.h>

#include "base/ticks.h"
#include "input/channels.h"
#include "scene/tree.h"

/* What a gesture listener has seen so far. */
typedef struct cop_recognizer {
    uint8_t first, second; /* The tracks that it follows, in order of landing. */
    bool active;           /* It has sent a began, and owes an end. */
    bool crowded;          /* It has had more than one finger, and waits for all of them to lift. */
    bool has_tapped;
    cop_ticks time; /* Of the last tap. */
    cop_vec2 start, last;
    cop_vec2 first_reach, last_reach; /* Of a pinch: from one finger to the other. */
    float rotation;
} cop_recognizer;

struct cop_listener_data {
    cop_event_type type;
    cop_event_fn fn;
    cop_owned owned;
    cop_node owner;
    int32_t priority;
    uint64_t serial;
    cop_standing standing;
    bool hit_test, disabled, ended;
    bool built_in;             /* A widget's own: see cop_listen_built_in(). */
    bool is_kit, missed_back;  /* For kept_back.h: it hears keys for all the widgets; it was deaf to the press. */
    cop_node whole;            /* The widget that its owner is a part of, if any. */
    bool hovered, hides_hover; /* The second: it stopped its last hover event. */
    unsigned tracks;           /* A bit for each pointer that it follows. */
    cop_recognizer gesture;
    cop_channel *channel;
    cop_listener handle;
    struct cop_listener_data *next, *previous; /* On its owner, or `next` among the ended. */
};

/* One call of one listener, and its answer. */
typedef struct cop_delivery {
    cop_event event;
    cop_listener_data *listener;
    unsigned tracks;                   /* The pointers that the event is about. */
    bool stopped, swallowed, captured; /* Each implies those before it. */
    struct cop_delivery *outer;
} cop_delivery;

typedef struct cop_listeners {
    cop_table handles;
    cop_listener_data *ended;
    cop_delivery *delivery;
    uint32_t depth;
    uint64_t serial;
    bool some_deafened; /* One may have stopped hearing since pointers were last checked. */
} cop_listeners;

/* As cop_listen(), for what a widget itself does with input. What such a listener stops, swallows or captures is kept
 * from everything else, but not from the game's listeners on the same widget. */
bool cop_listen_built_in(cop_node owner, const cop_listener_def *def);
/* For a widget that the engine made as a part of another. The game's listeners on the whole are spared too. */
void cop_listeners_join(cop_node part, cop_node whole);
/* Whether `other` hears what `stopper` has stopped. */
bool cop_listener_spares(const cop_listener_data *stopper, const cop_listener_data *other);

bool cop_listener_can_hear(const cop_input *input, const cop_listener_data *listener);
/* True too if it does not ask for a hit test. */
bool cop_listener_is_hit(cop_input *input, const cop_listener_data *listener, cop_vec2 point);
/* From screen space to the world of the listener's owner. */
cop_pointer cop_pointer_for(const cop_input *input, const cop_listener_data *listener, cop_pointer pointer, bool down);
/* Calls one listener, with the event in its owner's world, and returns its answer. */
cop_delivery cop_deliver(cop_input *input, cop_listener_data *listener, const cop_event *event, unsigned tracks);
/* Delivers to each listener of the event's type that can hear it, until one stops it. Returns whether one did. */
bool cop_dispatch(cop_input *input, const cop_event *event);

void cop_listeners_hook(cop_input *input);
/* Frees the listeners that have ended. Returns whether there were any. */
bool cop_listeners_reclaim(cop_input *input);
void cop_listeners_free(cop_input *input);

#endif
