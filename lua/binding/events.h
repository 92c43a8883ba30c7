/* Events as tables, and the values that scripts send with their own. */
#ifndef LUA_BINDING_EVENTS_H
#define LUA_BINDING_EVENTS_H

#include "binding/state.h"

/* One for each callback that is running. A listener's says which table stands for its event. */
typedef struct heard_event {
    struct heard_event *outer;
    const cop_event *event;
    const void *table;
} heard_event;

/* One for each cop.emit that is running. It is the event's `data`. */
typedef struct sent_event {
    struct sent_event *outer;
    int reference;
} sent_event;

#endif
