/* The node store. A node's data is in three places, by how often it is read:
 *
 *   its row in its parent's family   all that drawing it takes: read every frame
 *   its record, by index             the properties that the row is worked out from
 *   its extra, if it has one         what most nodes never use
 *
 * A handle leads to a slot, which knows the row. Rows and records move, so no pointer to one outlives a callback, an
 * error or the making of a node. Extras stay where they are until the end of the frame in which their node dies. */
#ifndef COP_SCENE_STORE_H
#define COP_SCENE_STORE_H

#include <copra/draw.h>

#include "assets/images.h"
#include "base/numbers.h"
#include "base/simd.h"
#include "base/sort.h"
#include "scene/sweep.h"
#include "scene/viewport.h"

typedef struct cop_style cop_style;
typedef struct cop_camera cop_camera;

/* A node's own switches. */
enum {
    COP_FLAG_HIDDEN = 1 << 0,
    COP_FLAG_DISABLED = 1 << 1,
    COP_FLAG_PAUSE_SELF = 1 << 2,
    COP_FLAG_PAUSE_CHILDREN = 1 << 3,
    COP_FLAG_REAL_TIME = 1 << 4,
    COP_FLAG_FROZEN = 1 << 5, /* A scene whose updates an overlay blocks. */
    COP_FLAG_DEAF = 1 << 6,   /* A scene whose input an overlay or a transition blocks. */
    COP_FLAG_DYING = 1 << 7,  /* It is sending its exit callbacks. */
    COP_FLAG_DOOMED = 1 << 8, /* It is sending its clean-up callbacks, and nothing beneath it can be saved. */
    COP_FLAG_SKEWED = 1 << 9,
    COP_FLAG_GLOBAL_Z = 1 << 10,
    COP_FLAG_INTERPOLATED = 1 << 11,
    COP_FLAG_FIXED_SIZE = 1 << 12, /* Its size does not follow its frame. */
    COP_FLAG_PART = 1 << 13,       /* It shows only a part of its image. */
    COP_FLAG_BUILT_IN = 1 << 14,   /* The root, the pool or the notification node. */
    COP_FLAG_SCENE = 1 << 15,
    COP_FLAG_COVERED = 1 << 16,  /* A scene that an overlay hides. */
    COP_FLAG_OWN_SIZE = 1 << 17, /* Its kind sets its size, and the game cannot. */
    COP_FLAG_STYLED = 1 << 18,
    COP_FLAG_MASK = 1 << 19,   /* It may be its parent's mask. */
    COP_FLAG_CAMERA = 1 << 20, /* The walk does not enter it, and what is beneath it has a world of its own. */
    COP_FLAG_OVERLAY = 1 << 21,
    COP_FLAG_PIVOTED = 1 << 22, /* Its anchor follows its frame's pivot. */
};

/* What follows from a node's switches and its ancestors'. */
enum {
    COP_STATE_PAUSED = 1 << 0,
    COP_STATE_CHILDREN_PAUSED = 1 << 1,
    COP_STATE_REAL_TIME = 1 << 2,
    COP_STATE_FROZEN = 1 << 3,
    COP_STATE_DEAF = 1 << 4,
    COP_STATE_DOOMED = 1 << 5,
    COP_STATE_UNSEEN = 1 << 6, /* Switched off, or in a covered scene. */
};

/* A node goes round these in order. A step from stage n sends cop_node_event n. */
typedef enum cop_stage { COP_STAGE_OUT, COP_STAGE_ENTERED, COP_STAGE_SETTLED, COP_STAGE_LEAVING } cop_stage;

/* What higher modules hang on a node. */
typedef enum cop_attachment {
    COP_ATTACHMENT_TASKS,
    COP_ATTACHMENT_ACTIONS,
    COP_ATTACHMENT_LISTENERS,
    COP_ATTACHMENT_HITBOX,
    COP_ATTACHMENT_BODY,
    COP_ATTACHMENT_LAYOUT,
    COP_ATTACHMENT_COUNT,
} cop_attachment;

/* Called for a node that has that attachment. They must not run the game's code or change the tree. */
typedef struct cop_hooks {
    void (*changed)(void *module, void *attachment, bool entered); /* Its state or its stage. May be null. */
    void (*died)(void *module, void *attachment);
    void *module;
} cop_hooks;

typedef struct cop_watcher {
    struct cop_watcher *next;
    cop_node_event_fn fn;
    cop_owned owned;
    cop_stage told;
    bool cleaned;
} cop_watcher;

typedef struct cop_pose {
    cop_vec2 position;
    float rotation;
} cop_pose;

typedef struct cop_extra {
    void *attachments[COP_ATTACHMENT_COUNT];
    cop_owned state;
    size_t state_size;
    cop_owned custom; /* For its kind's functions. */
    cop_watcher *watchers;
    cop_style *style;
    char *name;
    struct cop_extra *next_dead;
    uint32_t retains;
    float global_z;
    float overhang; /* How far a bounded kind draws outside its box. Refresh the row after changing it. */
    cop_vec2 skew;
    cop_pose before; /* As the fixed step began. */
    cop_pose lag;    /* From where the last fixed step ended back to where it began. */
    bool listed;     /* In the store's list of interpolated nodes. */
} cop_extra;

typedef struct cop_record {
    cop_vec2 scale, anchor, size;
    float opacity;
    cop_color tint;
    uint32_t flags;
    uint8_t state;
    uint8_t stage; /* A cop_stage. */
    uint8_t blend; /* A cop_blend. */
    const cop_node_kind *kind;
    cop_image *image; /* If set, the node draws its box as a quad. */
    cop_family *children;
    cop_extra *extra;
} cop_record;

typedef struct cop_slot {
    uint32_t generation; /* 0 while free. */
    uint32_t row;        /* While free: the next free slot. */
    cop_family *family;  /* Null while free, and for the top node. */
} cop_slot;

struct cop_store {
    COP_ARRAY(cop_slot) slots;
    COP_ARRAY(cop_record) records;
    uint32_t first_free, live;
    cop_core *core;
    cop_images *images;
    cop_sweep_fn sweep_rows;
    /* The top node has no handle. Its children are the layers, back to front: the root, the pool, the scenes of the
     * stack, the notification node. */
    cop_node root, pool, notifications;
    uint64_t order_version; /* Changes whenever two living nodes may have changed places in the draw order. */
    cop_viewport viewport;
    COP_ARRAY(cop_camera *) cameras;
    cop_hooks hooks[COP_ATTACHMENT_COUNT];
    cop_extra *first_dead, *last_dead;
    COP_ARRAY(cop_node) watched; /* A stack of the nodes whose watchers are being told. */
    COP_ARRAY(cop_node) interpolated;
    float lag_share; /* How much of their lag interpolated nodes are drawn with. */
    COP_ARRAY(cop_sort_item) sort_items;
    COP_ARRAY(uint32_t) sort_sources;
};

#define COP_FATE_PURGED "ended with its engine"

enum { COP_TOP_NODE = 0, COP_BUILT_IN_NODES = 4 };

/* A living node, for as long as pointers to rows and records last. */
typedef struct cop_spot {
    cop_store *store;
    cop_family *family;
    uint32_t row, index;
} cop_spot;

cop_store *cop_store_create(cop_core *core, cop_images *images);
/* No node that is left has an extra. */
void cop_store_destroy(cop_store *store);

/* Adds a node with default properties, which the caller then sets and refreshes. Reports nothing. */
bool cop_store_add(cop_store *store, uint32_t parent, int32_t z, cop_spot *spot);
/* Removes a node and all beneath it, with no callbacks. */
void cop_store_remove(cop_store *store, uint32_t index, const char *fate);
/* The same for each child of a node, at the engine's end. */
void cop_store_remove_children(cop_store *store, uint32_t index);
/* Moves a node's row, with no callbacks. Returns false if memory ran out. */
bool cop_store_move(cop_store *store, uint32_t index, uint32_t parent);
/* Runs the drops of the nodes that have died, and frees their extras. Returns whether there were any. */
bool cop_store_reclaim(cop_store *store);

/* Makes the extra if need be. Null if memory ran out. */
cop_extra *cop_store_extra(cop_store *store, uint32_t index);
/* The next node beneath `root` after `index`, parents first, or COP_NO_NODE. */
uint32_t cop_store_next(const cop_store *store, uint32_t root, uint32_t index);

/* Works a row's box, colour and key out from its record. */
void cop_spot_update_row(cop_spot spot);
void cop_family_mark_changed(cop_store *store, cop_family *family);

static inline cop_spot cop_store_spot(cop_store *store, uint32_t index) {
    return (cop_spot){store, store->slots.items[index].family, store->slots.items[index].row, index};
}

static inline cop_node cop_store_handle(const cop_store *store, uint32_t index) {
    return (cop_node){cop_id_make(store->core, index, store->slots.items[index].generation)};
}

static inline uint32_t cop_store_parent(const cop_store *store, uint32_t index) {
    return store->slots.items[index].family->owner;
}

static inline cop_record *cop_spot_record(cop_spot spot) {
    return &spot.store->records.items[spot.index];
}

/* Call it after any change to a row. */
static inline void cop_family_touch(cop_store *store, cop_family *family) {
    if (!COP_LIKELY(family->changed)) {
        cop_family_mark_changed(store, family);
    }
}

/* Call it after any change to a record that shows. */
static inline void cop_spot_refresh(cop_spot spot) {
    cop_spot_update_row(spot);
    cop_family_touch(spot.store, spot.family);
}

static inline bool cop_record_is_updating(const cop_record *record) {
    return record->stage != COP_STAGE_OUT && !(record->state & (COP_STATE_PAUSED | COP_STATE_FROZEN));
}

static inline void cop_record_set_flags(cop_record *record, unsigned flags, bool set) {
    record->flags = set ? record->flags | flags : record->flags & ~flags;
}

/* The node's own box in its own space. */
static inline cop_rect cop_record_box(const cop_record *record) {
    cop_vec2 size = record->size;
    return (cop_rect){-record->anchor.x * size.x, -record->anchor.y * size.y, size.x, size.y};
}

/* Where in `box` an image's pixels go: a sheet's frame may have had its margins trimmed off. */
static inline cop_rect cop_trim_box(cop_rect box, const cop_image *image, const cop_look *look) {
    cop_rect trim = image->trim;
    if (COP_LIKELY(trim.width == 1 && trim.height == 1)) {
        return box;
    }
    float x = look->left > look->right ? 1 - trim.x - trim.width : trim.x;
    float y = look->top > look->bottom ? 1 - trim.y - trim.height : trim.y;
    return (cop_rect){box.x + x * box.width, box.y + y * box.height, trim.width * box.width, trim.height * box.height};
}

static COP_INLINE bool cop_store_locate(cop_store *store, cop_node node, cop_spot *spot) {
    uint32_t index = cop_id_index(node.id);
    if (!COP_LIKELY(index < store->slots.count)) {
        return false;
    }
    cop_slot slot = store->slots.items[index];
    *spot = (cop_spot){store, slot.family, slot.row, index};
    return COP_LIKELY(slot.generation == cop_id_generation(node.id) && slot.family);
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

/* Whether the next COP_LANES rows, from this one on, are those nodes. Nodes that were made together usually are. */
static COP_INLINE bool cop_family_has_run(const cop_family *family, size_t row, const cop_node *nodes) {
    cop_lanes first = cop_lanes_same_bits(cop_lanes_load(&family->node[row]), cop_lanes_load(nodes));
    cop_lanes second =
        cop_lanes_same_bits(cop_lanes_load(&family->node[row + COP_LANES / 2]), cop_lanes_load(&nodes[COP_LANES / 2]));
    return cop_lanes_signs(cop_lanes_and(first, second)) == COP_ALL_LANES;
}

/* The node's extra, or null with an error for `call`. */
cop_extra *cop_node_require_extra(cop_node node, const char *call, cop_spot *spot);
/* As cop_node_require, for a node of that kind alone. */
bool cop_node_require_kind(cop_node node, const cop_node_kind *kind, const char *call, cop_spot *spot);

#endif
