/* The node store: all the nodes of one engine, and the tree that they form. */
#ifndef COP_SCENE_STORE_H
#define COP_SCENE_STORE_H

#include "base/hash_table.h"
#include "base/numbers.h"
#include "base/sort.h"
#include "scene/columns.h"
#include "scene/kernels.h"
#include "scene/vacancies.h"
#include "scene/viewport.h"

typedef struct cop_camera cop_camera;
typedef struct cop_visits cop_visits;

#define COP_NO_NODE UINT32_MAX
#define COP_FATE_PURGED "ended with its engine"

/* The top node has no handle. Its children are the layers, back to front: the root, the pool, the scenes of the stack,
 * the notification node. */
enum { COP_TOP_NODE = 0, COP_BUILT_IN_NODES = 4 };

struct cop_store {
    cop_columns columns;
    cop_core *core;
    cop_images *images;
    cop_node root, pool, notifications;
    uint32_t live;
    cop_viewport viewport;
    COP_ARRAY(cop_camera *) cameras;
    cop_hooks hooks[COP_ATTACHMENT_COUNT];

    /* The rest is for `scene` alone. */
    cop_kernels kernels;
    uint32_t epoch; /* It counts frames, for telling how long a family has held still. */
    uint64_t order_changes;
    bool sorts_by_parallax; /* Some y-sorting node has had parallax, so the order may depend on the cameras. */
    float lag_share;        /* How much of their lag interpolated nodes are drawn with. It is 0 during a fixed step. */
    bool in_fixed_step;
    cop_vacancies vacancies;
    const cop_visits *walk_stack; /* From a walk's first callback until it is over, and otherwise null. */
    uint32_t first_retired;       /* The nodes that have died during the walk, which may still name them. */
    cop_extra *first_dead, *last_dead;
    cop_hash_table names;
    COP_ARRAY(cop_node) watched_nodes; /* A stack of the nodes whose watchers are being told. */
    COP_ARRAY(cop_sort_item) sort_room;
};

/* A node that is known to be alive. It stays good until the game's code runs, which may destroy the node. */
struct cop_spot {
    cop_store *store;
    uint32_t index;
};

cop_store *cop_store_create(cop_core *core, cop_images *images);
/* No node that is left has an extra. */
void cop_store_destroy(cop_store *store);

/* Adds a node with default properties. Reports nothing. */
bool cop_store_add(cop_store *store, uint32_t parent, int32_t z, cop_spot *spot);
/* Removes a node and all beneath it, with no callbacks. */
void cop_store_remove(cop_store *store, uint32_t index, const char *fate);
/* The same for each child of a node, at the engine's end. */
void cop_store_remove_children(cop_store *store, uint32_t index);
/* Gives a node another parent, with no callbacks. Returns false if memory ran out. */
bool cop_store_move(cop_store *store, uint32_t index, uint32_t parent);
/* Runs the drops of the nodes that have died, and frees their extras. Returns whether there were any. */
bool cop_store_reclaim(cop_store *store);

/* Acts on all that setters have noted since the last flush: brings what the walk reads up to date, calls the `changed`
 * hooks, and asks for a redraw if a change can be seen. It takes time only for the nodes that have changed. */
static inline void cop_store_flush(cop_store *store) {
    if (store->columns.changed_block_count > 0) {
        store->kernels.flush(store);
    }
}

/* Flushes, and starts to watch for the next frame's changes. Call it once a frame, before drawing. */
static inline void cop_store_end_epoch(cop_store *store) {
    cop_store_flush(store);
    store->epoch++;
}

/* A number that changes whenever two living nodes may have changed places in the draw order. It flushes. */
static inline uint64_t cop_store_order_version(cop_store *store) {
    cop_store_flush(store);
    return store->order_changes;
}

/* These give COP_NO_NODE at the end. No node may be made, moved or destroyed, or its z set, between the calls. */

/* A node's children in order of z and arrival, which the first call puts them in. */
uint32_t cop_store_first_child(cop_store *store, uint32_t index);
/* The same in the order in which they lie, which is the one that they were last sorted into. It changes nothing. */
uint32_t cop_store_peek_child(const cop_store *store, uint32_t index);
uint32_t cop_store_next_sibling(const cop_store *store, uint32_t index);
/* The next node beneath `root` after `index`, parents first. */
uint32_t cop_store_next(const cop_store *store, uint32_t root, uint32_t index);

uint32_t cop_store_child_count(const cop_store *store, uint32_t index);

static inline cop_spot cop_store_spot(const cop_store *store, uint32_t index) {
    return (cop_spot){(cop_store *)store, index};
}

static inline cop_node cop_store_handle(const cop_store *store, uint32_t index) {
    return (cop_node){cop_id_make(store->core, index, store->columns.generation[index])};
}

/* COP_TOP_NODE for a layer. */
static inline uint32_t cop_store_parent(const cop_store *store, uint32_t index) {
    return store->columns.parent[index];
}

static COP_INLINE bool cop_store_locate(cop_store *store, cop_node node, cop_spot *spot) {
    uint32_t index = cop_id_index(node.id);
    uint32_t generation = cop_id_generation(node.id);
    *spot = (cop_spot){store, index};
    return COP_LIKELY(index < store->columns.count && store->columns.generation[index] == generation && generation);
}

/* Returns false for a stale handle, silently. */
static COP_INLINE bool cop_node_locate(cop_node node, cop_spot *spot) {
    cop_store *store = cop_module_of(node.id, COP_MODULE_SCENE);
    return COP_LIKELY(store) && cop_store_locate(store, node, spot);
}

/* The same, with an error for `call`. */
static COP_INLINE bool cop_node_require(cop_node node, const char *call, cop_spot *spot) {
    if (cop_node_locate(node, spot)) {
        return true;
    }
    cop_error_stale(node.id, call, "node");
    return false;
}

/* The same, for a node of that kind alone. */
bool cop_node_require_type(cop_node node, cop_node_type type, const char *call, cop_spot *spot);

#endif
