/* A track is a copy of where a node was. There is one for each followed node and each node above it, in a tree of the
 * same shape. The store marks a family that changes, and those above it, so only marked families are compared.
 *
 * The mark is taken off just as the walk takes it off, which leaves the walk nothing to do for it. The walk's own
 * taking shows as a new `still_since`. */
#include "physics/tracker.h"

#include "scene/still.h"

typedef struct placement {
    cop_vec2 position, scale, anchor, size, skew;
    float rotation;
    uint32_t flags;
} placement;

struct cop_tracked {
    cop_tracked *next, *children;
    cop_node node;
    placement seen;
    uint64_t still_since; /* Of the node's children, when they were last compared. */
    bool moved;           /* In this update: it, or one above it. */
    bool astray;
    uint32_t strays; /* How many still have it for their `parent`. */
    cop_tracked *parent, **back;
    void *followers[COP_FOLLOWER_KINDS];
};

static COP_INLINE placement placement_of(cop_spot spot) {
    const cop_record *record = cop_spot_record(spot);
    return (placement){
        .position = spot.family->position[spot.row],
        .scale = record->scale,
        .anchor = record->anchor,
        .size = record->size,
        .skew = record->flags & COP_FLAG_SKEWED ? record->extra->skew : (cop_vec2){0, 0},
        .rotation = spot.family->rotation[spot.row],
        .flags = record->flags & COP_FLAG_DISABLED,
    };
}

static COP_INLINE bool is_same(cop_vec2 a, cop_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static COP_INLINE bool is_same_placement(const placement *a, const placement *b) {
    return is_same(a->position, b->position) && a->rotation == b->rotation && is_same(a->scale, b->scale) &&
           is_same(a->size, b->size) && is_same(a->anchor, b->anchor) && is_same(a->skew, b->skew) &&
           a->flags == b->flags;
}

static void link_into(cop_tracked **list, cop_tracked *track) {
    track->next = *list;
    track->back = list;
    if (*list) {
        (*list)->back = &track->next;
    }
    *list = track;
}

static void cut_out(cop_tracked *track) {
    *track->back = track->next;
    if (track->next) {
        track->next->back = track->back;
    }
}

/* Frees the track, and those above it, for as long as nothing needs them. */
static void prune(cop_tracker *tracker, cop_tracked *track) {
    while (track && !track->children && !track->strays && !track->followers[COP_FOLLOWER_HITBOX] &&
           !track->followers[COP_FOLLOWER_BODY]) {
        cop_tracked *parent = track->parent;
        if (parent && track->astray) {
            parent->strays--;
        }
        cop_tracked **entry = &tracker->by_index.items[cop_id_index(track->node.id)];
        *entry = *entry == track ? NULL : *entry;
        cut_out(track);
        cop_give_back(tracker->store->core, track, sizeof *track);
        track = parent;
    }
}

static cop_tracked *find(const cop_tracker *tracker, uint32_t index) {
    cop_tracked *track = index < tracker->by_index.count ? tracker->by_index.items[index] : NULL;
    return track && COP_SAME(track->node, cop_store_handle(tracker->store, index)) ? track : NULL;
}

/* The new track is a stray. */
static cop_tracked *make(cop_tracker *tracker, uint32_t index) {
    cop_core *core = tracker->store->core;
    cop_tracked *track = cop_array_reserve(core, &tracker->by_index, index + 1) ? cop_take(core, sizeof *track) : NULL;
    if (!track) {
        return NULL;
    }
    while (tracker->by_index.count <= index) {
        tracker->by_index.items[tracker->by_index.count++] = NULL;
    }
    tracker->by_index.items[index] = track;
    track->node = cop_store_handle(tracker->store, index);
    track->seen = placement_of(cop_store_spot(tracker->store, index));
    link_into(&tracker->strays, track);
    return track;
}

/* Whether the family may have changed since this was last asked. */
static bool take_mark(const cop_tracker *tracker, cop_tracked *owner, cop_family *family) {
    if (!family || (!family->changed && family->still_since == owner->still_since)) {
        return false;
    }
    uint64_t walk = tracker->walker->walks;
    tracker->store->core->must_draw |= family->changed;
    cop_still_enter(tracker->store, family, walk);
    /* A number that no later walk can give it. */
    family->still_since -= family->still_since == walk;
    owner->still_since = family->still_since;
    return true;
}

/* Brings one track up to date, and returns whether its children need a look. */
static COP_INLINE bool compare(cop_tracker *tracker, cop_tracked *track, bool moved) {
    cop_spot spot;
    if (!cop_store_locate(tracker->store, track->node, &spot)) {
        return true; /* Its children left before it died. */
    }
    uint32_t parent = track->parent ? cop_id_index(track->parent->node.id) : COP_TOP_NODE;
    track->astray = spot.family->owner != parent || (track->parent && find(tracker, parent) != track->parent);
    if (track->astray) {
        return false;
    }
    placement now = placement_of(spot);
    track->moved = moved || !is_same_placement(&now, &track->seen);
    bool marked = take_mark(tracker, track, cop_spot_record(spot)->children);
    if (track->moved) {
        track->seen = now;
        for (int kind = 0; kind < COP_FOLLOWER_KINDS; kind++) {
            if (track->followers[kind]) {
                tracker->moved[kind](track->followers[kind]);
            }
        }
    }
    return marked || track->moved;
}

static void make_stray(cop_tracker *tracker, cop_tracked *track) {
    cut_out(track);
    link_into(&tracker->strays, track);
    if (track->parent) {
        track->parent->strays++;
    }
}

/* A stray keeps its `parent` for now, so that no track is freed beneath the search. */
static void compare_beneath(cop_tracker *tracker, cop_tracked *root, bool moved) {
    if (!compare(tracker, root, moved)) {
        if (root->astray) {
            make_stray(tracker, root);
        }
        return;
    }
    cop_tracked *parent = root;
    for (cop_tracked *track = root->children; track || parent != root;) {
        if (!track) {
            track = parent->next;
            parent = parent->parent;
        } else if (compare(tracker, track, parent->moved) && track->children) {
            parent = track;
            track = track->children;
        } else {
            cop_tracked *next = track->next;
            if (track->astray) {
                make_stray(tracker, track);
            }
            track = next;
        }
    }
}

/* The new parent's track may still lie beneath the stray's. The comparison finds it astray, and so breaks the ring. */
static bool settle(cop_tracker *tracker, cop_tracked *stray) {
    cop_spot spot;
    cop_tracked *parent = NULL;
    if (cop_store_locate(tracker->store, stray->node, &spot) && spot.family->owner != COP_TOP_NODE) {
        parent = find(tracker, spot.family->owner);
        parent = parent ? parent : make(tracker, spot.family->owner);
        if (!parent) {
            return false;
        }
    }
    cop_tracked *former = stray->parent;
    cut_out(stray);
    link_into(parent ? &parent->children : &tracker->layers, stray);
    stray->parent = parent;
    stray->astray = false;
    compare_beneath(tracker, stray, true);
    if (former) {
        former->strays--;
    }
    prune(tracker, former);
    return true;
}

void cop_tracker_update(cop_tracker *tracker) {
    for (cop_tracked *layer = tracker->layers, *next; layer; layer = next) {
        next = layer->next;
        compare_beneath(tracker, layer, false);
    }
    while (tracker->strays) {
        if (!settle(tracker, tracker->strays)) {
            tracker->store->core->starved = true;
            return;
        }
    }
}

void cop_tracker_update_one(cop_tracker *tracker, cop_tracked *track) {
    if (tracker->strays) {
        return;
    }
    for (cop_tracked *above = track->parent; above; above = above->parent) {
        take_mark(tracker, above, tracker->store->records.items[cop_id_index(above->node.id)].children);
    }
    compare_beneath(tracker, track, false);
}

cop_tracked *cop_tracker_follow(cop_tracker *tracker, cop_node node, cop_follower kind, void *follower) {
    cop_tracked *track = find(tracker, cop_id_index(node.id));
    track = track ? track : make(tracker, cop_id_index(node.id));
    if (track) {
        track->followers[kind] = follower;
    }
    return track;
}

void cop_tracker_let_go(cop_tracker *tracker, cop_tracked *track, cop_follower kind) {
    track->followers[kind] = NULL;
    prune(tracker, track);
}

void cop_tracker_free(cop_tracker *tracker) {
    cop_array_free(tracker->store->core, &tracker->by_index);
}
