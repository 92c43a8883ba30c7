/* A node's switches, and the state that follows from them. */
#ifndef COP_SCENE_FLAGS_H
#define COP_SCENE_FLAGS_H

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
    COP_FLAG_Y_SORTING = 1 << 23,
    COP_FLAG_IN_PIECES = 1 << 24,  /* Its kind is a cop_pieced_kind: see pieces.h. */
    COP_FLAG_OFF_SCREEN = 1 << 25, /* The root or the pool, whose children are not drawn. */
    COP_FLAG_PARALLAX = 1 << 26,
    COP_FLAG_STEADIED = 1 << 27, /* A snapping camera may hold it on whole pixels. */
    COP_FLAG_MAGNIFIED = 1 << 28,
    COP_FLAG_BY_HANDLE = 1 << 29, /* The game named its picture by a texture handle. */
    COP_FLAG_UNLIT = 1 << 30,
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

#endif
