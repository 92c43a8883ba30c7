/* The walk's stack. Only `scene` may use the names in this file. */
#ifndef COP_SCENE_VISIT_H
#define COP_SCENE_VISIT_H

#include "scene/queue.h"
#include "scene/transform.h"

typedef enum cop_visit_type {
    COP_VISIT_PLAIN,    /* The sweep began it, and will draw the owner and end it. The other types are the walk's. */
    COP_VISIT_SPECIAL,  /* Its owner has COP_KEY_SPECIAL, or is where the walk began. */
    COP_VISIT_Y_SORTED, /* It goes through a y-sort's entries, which are all the owner's children. */
    COP_VISIT_Y_MIXED,  /* The same, but the entries' tags say whose each is. */
} cop_visit_type;

/* A node whose children are being drawn. */
typedef struct cop_visit {
    cop_pen pen;           /* The owner's. */
    cop_color color_above; /* In a plain visit: the colour of the pen above the owner. */
    uint32_t owner;
    uint32_t next, end; /* Places in the owner's family, or among the y-sort's entries. */
    uint32_t stop;      /* Where the owner is drawn if that is still to come, and after that `end`. */
    uint32_t scopes;    /* How many were open before the owner's. */
    uint8_t type;       /* A cop_visit_type. */
    bool owner_is_due;
} cop_visit;

struct cop_visits {
    cop_visit *items;
    uint32_t count, capacity;
};

/* Frees the indices of the nodes that have died during the walk. */
void cop_store_end_walk(cop_store *store);

/* A node's pen, from its parent's. */
static COP_INLINE cop_pen cop_visit_pen(cop_spot spot, const cop_pen *above) {
    const cop_look *look = &spot.store->columns.quad[spot.index].look;
    cop_transform own = cop_spot_transform(spot, true);
    return (cop_pen){
        .transform = cop_transform_combine(&above->transform, &own),
        .color = cop_color_multiply(above->color, look->color),
        .flash = look->flash,
        .blend = cop_spot_blend(spot),
        .global_z = cop_spot_flags(spot) & COP_FLAG_GLOBAL_Z ? cop_spot_own_global_z(spot) : above->global_z,
        .unseen = above->unseen,
    };
}

#endif
