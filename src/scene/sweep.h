/* The sweep: the inner part of the walk, which places, culls and queues sprites, and goes in and out of their parents.
 * Only `scene` may use the names in this file.
 *
 * It has two loops, which write quads straight into the draw list and call nothing. The tree loop takes one node at a
 * time, whatever the shape of the tree. The flat loop takes long lists of siblings, one in each lane. They do the same
 * sums in the same order, so it does not matter which of them takes a node. */
#ifndef COP_SCENE_SWEEP_H
#define COP_SCENE_SWEEP_H

#include "scene/y_sort.h"

/* Why the tree loop has returned. The first three are about the top visit's next entry. */
typedef enum cop_sweep_event {
    COP_SWEEP_SPECIAL, /* It has COP_KEY_SPECIAL, or the stack is full. */
    COP_SWEEP_FAMILY,  /* Its family is to be tidied or measured. */
    COP_SWEEP_FLAT,    /* It may begin a long list of nodes that have no children, or are out of view. */
    COP_SWEEP_RUN,     /* A quad with the key `wanted` cannot join the run. */
    COP_SWEEP_STOP,    /* A visit that is not plain is at its stop. */
} cop_sweep_event;

/* The bits of a key that say what sort of node it is. */
enum {
    COP_KEY_CATEGORY =
        COP_KEY_SKIPPED | COP_KEY_PARENT | COP_KEY_SPECIAL | COP_KEY_UNBOUNDED | COP_KEY_WARPED | COP_KEY_LAGS
};

struct cop_sweep {
    cop_store *store;
    const cop_y_sort *sort;
    cop_visit *visit, *last_visit; /* The top of the stack, and the last that it has room for. */
    cop_vec2 view_ends, view_size; /* The sum of the view's two edges, and the distance between them. */

    /* Copies of the store's, which spare the loops a register. */
    const uint32_t *keys, *changed_at;
    const cop_vec2 *positions, *turns, *scales;
    const cop_quad *quads;
    cop_family *const *families;
    uint32_t epoch;

    /* The run of quads that is being written. A node may join it if its key has the bits of `key` wherever `mask` has
     * one: it then has the run's material, needs nothing more of the shader, and is one upright quad. */
    cop_instance *first, *out, *end;
    uint32_t key, mask;
    uint32_t wanted;
};

/* Goes on with the visit at the top of the stack. It returns the first node that needs more than it can do, with the
 * visit that holds it on top and past it. Or it returns COP_NO_NODE, when a visit that is not plain is at its stop. */
uint32_t cop_sweep_on(cop_queue *queue, cop_visits *visits, const cop_y_sort *sort);

#endif
