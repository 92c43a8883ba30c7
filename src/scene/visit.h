/* The walk's stack. Only `scene` may use the names in this file. */
#ifndef COP_SCENE_VISIT_H
#define COP_SCENE_VISIT_H

#include "scene/queue.h"
#include "scene/transform.h"

typedef enum cop_visit_type {
    /* The sweep begins and ends these two. The second is still among the children behind its owner. */
    COP_VISIT_PLAIN,
    COP_VISIT_PLAIN_BEHIND,
    /* The same two for an owner that has COP_KEY_SPECIAL, or is where the walk began. From here on they are the walk's.
     */
    COP_VISIT_SPECIAL,
    COP_VISIT_SPECIAL_BEHIND,
    COP_VISIT_Y_SORTED, /* It goes through a y-sort's entries, which are all the owner's children. */
    COP_VISIT_Y_MIXED,  /* The same, but the entries' tags say whose each is. */
} cop_visit_type;

/* A node whose children are being drawn. */
typedef struct cop_visit {
    /* The owner's. That of a plain visit has only its transform and its colour, except at the top of the stack. */
    cop_pen pen;
    uint32_t owner;
    const uint32_t *next, *end; /* In the owner's family, or among the y-sort's entries. */
    const uint32_t *stop;       /* `end`, unless the owner is drawn sooner, or a mixed y-sort changes its space. */
    uint32_t scopes;            /* How many were open before the owner's. */
    cop_visit_type type;
} cop_visit;

struct cop_visits {
    cop_visit *items;
    uint32_t count, capacity;
};

/* When the entries that the visit goes through have been copied from the address `old` to `moved`. */
static inline void cop_visit_follow(cop_visit *visit, uintptr_t old, const uint32_t *moved) {
    visit->next = moved + ((uintptr_t)visit->next - old) / sizeof *moved;
    visit->stop = moved + ((uintptr_t)visit->stop - old) / sizeof *moved;
    visit->end = moved + ((uintptr_t)visit->end - old) / sizeof *moved;
}

/* Frees the indices of the nodes that have died during the walk. */
void cop_store_end_walk(cop_store *store);

/* For a node that has layers of its own. */
static inline void cop_pen_set_layers(cop_pen *pen, uint32_t layers, const cop_view *view) {
    pen->unseen = !(layers & view->layers);
    pen->lit_layers = pen->lit_layers ? layers : 0;
}

/* A node's pen in a view, from its parent's. */
static COP_INLINE cop_pen cop_visit_pen(cop_spot spot, const cop_pen *above, const cop_sight *sight) {
    const cop_look *look = &spot.store->columns.quad[spot.index].look;
    cop_transform own = cop_spot_transform(spot, true);
    cop_transform to_world = cop_transform_combine(&above->transform, &own);
    if (!COP_LIKELY(!(cop_spot_flags(spot) & (COP_FLAG_PARALLAX | COP_FLAG_STEADIED)))) {
        cop_vec2 shift = spot.index == sight->steadied ? sight->nudge : (cop_vec2){0, 0};
        if (cop_spot_flags(spot) & COP_FLAG_PARALLAX) {
            shift = cop_spot_parallax_shift(spot, &to_world, sight);
        }
        to_world.tx += shift.x;
        to_world.ty += shift.y;
    }
    return (cop_pen){
        .transform = to_world,
        .color = cop_color_multiply(above->color, look->color),
        .flash = look->flash,
        .blend = cop_spot_blend(spot),
        .global_z = cop_spot_flags(spot) & COP_FLAG_GLOBAL_Z ? cop_spot_own_global_z(spot) : above->global_z,
        .unseen = above->unseen,
        .lit_layers = cop_spot_flags(spot) & COP_FLAG_UNLIT ? 0 : above->lit_layers,
    };
}

#endif
