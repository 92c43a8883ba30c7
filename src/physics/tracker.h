/* The tracker: finds out which of the nodes with a hitbox or a body have moved, so that setters need not say. */
#ifndef COP_PHYSICS_TRACKER_H
#define COP_PHYSICS_TRACKER_H

#include "scene/walk.h"

typedef enum cop_follower { COP_FOLLOWER_HITBOX, COP_FOLLOWER_BODY, COP_FOLLOWER_KINDS } cop_follower;
typedef struct cop_tracked cop_tracked;

typedef struct cop_tracker {
    cop_store *store;
    const cop_walker *walker;
    COP_ARRAY(cop_tracked *) by_index;
    cop_tracked *layers;
    cop_tracked *strays; /* Tracks whose nodes have new parents. */
    /* Told that the node, or one above it, has moved, changed its parent or been switched on or off. They must not run
     * the game's code or change the tree. */
    void (*moved[COP_FOLLOWER_KINDS])(void *follower);
} cop_tracker;

/* Returns null if memory ran out. The follower is taken to know where the node is now. */
cop_tracked *cop_tracker_follow(cop_tracker *tracker, cop_node node, cop_follower kind, void *follower);
void cop_tracker_let_go(cop_tracker *tracker, cop_tracked *track, cop_follower kind);
/* Tells the followers of all that has changed. With no change since the last call, it takes no time. */
void cop_tracker_update(cop_tracker *tracker);
/* The same, without looking at its siblings, when this node's own move is the only change since then. */
void cop_tracker_update_one(cop_tracker *tracker, cop_tracked *track);
void cop_tracker_free(cop_tracker *tracker);

#endif
