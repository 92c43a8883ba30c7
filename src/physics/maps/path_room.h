/* The memory of a path search, which is kept for the next. */
#ifndef COP_PHYSICS_PATH_ROOM_H
#define COP_PHYSICS_PATH_ROOM_H

#include <copra/map_info.h>

#include "base/core.h"

typedef struct cop_path_visit {
    cop_cell cell;
    double spent;  /* On the cheapest way here so far. */
    float cost;    /* Of stepping in, or 0. */
    uint32_t from; /* The visit before it on that way. */
    bool closed;
} cop_path_visit;

typedef struct cop_path_lead {
    double estimate; /* Of a whole path through the visit. */
    float left;
    uint32_t visit;
} cop_path_lead;

typedef struct cop_path_room {
    COP_ARRAY(cop_path_visit) visits;
    COP_ARRAY(cop_path_lead) leads; /* A heap. */
    COP_ARRAY(uint32_t) by_cell;    /* A hash table of one more than each visit's index. */
} cop_path_room;

static inline void cop_path_room_free(cop_core *core, cop_path_room *room) {
    cop_array_free(core, &room->visits);
    cop_array_free(core, &room->leads);
    cop_array_free(core, &room->by_cell);
}

#endif
