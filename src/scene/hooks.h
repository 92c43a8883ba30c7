/* How higher modules hang their data on a node, and hear what happens to it. */
#ifndef COP_SCENE_HOOKS_H
#define COP_SCENE_HOOKS_H

#include <stdbool.h>

typedef enum cop_attachment {
    COP_ATTACHMENT_TASKS,
    COP_ATTACHMENT_ACTIONS,
    COP_ATTACHMENT_LISTENERS,
    COP_ATTACHMENT_HITBOX,
    COP_ATTACHMENT_BODY,
    COP_ATTACHMENT_LAYOUT,
    COP_ATTACHMENT_SHADOW,
    COP_ATTACHMENT_COUNT,
} cop_attachment;

/* What can change about a node. A setter only notes these bits, and cop_store_flush acts on them. A bit means that
 * something was set, perhaps to the value that it had. */
enum {
    COP_CHANGE_POSITION = 1 << 0,
    COP_CHANGE_ROTATION = 1 << 1,
    COP_CHANGE_SCALE = 1 << 2,
    COP_CHANGE_SKEW = 1 << 3,
    COP_CHANGE_BOX = 1 << 4,       /* Its size or its anchor. */
    COP_CHANGE_COLOR = 1 << 5,     /* Its tint or its opacity. */
    COP_CHANGE_LOOKS = 1 << 6,     /* Anything else about what it draws, its kind's own data included. */
    COP_CHANGE_FLAGS = 1 << 7,     /* Any of its switches. */
    COP_CHANGE_PARENT = 1 << 8,    /* It is new, or has a new parent. */
    COP_CHANGE_CHILDREN = 1 << 9,  /* A child has come or gone, or has a new z. */
    COP_CHANGE_LAG = 1 << 10,      /* It is interpolated, and is drawn somewhere else. */
    COP_CHANGE_TURN_LAG = 1 << 11, /* The same for its rotation. */
    /* These two come from any node above it. */
    COP_CHANGE_ANCESTOR_TRANSFORM = 1 << 12,
    COP_CHANGE_ANCESTOR_TREE = 1 << 13, /* That node has a new parent, or new flags. */

    COP_CHANGE_TRANSFORM = COP_CHANGE_POSITION | COP_CHANGE_ROTATION | COP_CHANGE_SCALE | COP_CHANGE_SKEW,
    /* All that can move a node in its world, or switch it on or off. */
    COP_CHANGE_PLACEMENT = COP_CHANGE_TRANSFORM | COP_CHANGE_FLAGS | COP_CHANGE_PARENT | COP_CHANGE_ANCESTOR_TRANSFORM |
                           COP_CHANGE_ANCESTOR_TREE,
};

/* Called for a node that has that attachment. They must not run the game's code, or change any node. */
typedef struct cop_hooks {
    void *module;
    void (*died)(void *module, void *attachment);
    /* At once, when the node's state or its stage changes. May be null. */
    void (*state_changed)(void *module, void *attachment, bool entered);
    /* From cop_store_flush, with those of the `wanted` changes that have happened. One flush can call it several times
     * for a node, and anyone can flush at any time, so it should only put the attachment on a list for later. */
    void (*changed)(void *module, void *attachment, unsigned changes);
    unsigned wanted; /* 0 if there is no `changed`. It is set before the first attachment is made, and stays. */
} cop_hooks;

#endif
