/** @file
 *  How one scene gives way to another. Each of the director's requests takes a cop_transition_def. */
#ifndef COPRA_TRANSITION_H
#define COPRA_TRANSITION_H

#include "easing.h"
#include "types.h"

COP_BEGIN_C

/** The most that cop_transition_def::pieces can be. */
#define COP_MAX_TRANSITION_PIECES 256

/** What a transition looks like. */
typedef enum cop_transition_type {
    COP_TRANSITION_FADE,           /**< Out to the colour and in again. An overlay fades in or out by itself. */
    COP_TRANSITION_SLIDE,          /**< The new scene pushes the old one out. */
    COP_TRANSITION_CROSS_FADE,     /**< Straight from one to the other. */
    COP_TRANSITION_MOVE_IN,        /**< The new scene covers the old one. */
    COP_TRANSITION_MOVE_OUT,       /**< The old scene uncovers the new one. */
    COP_TRANSITION_FLIP,           /**< A card turns over, in perspective, with the new scene on its back. */
    COP_TRANSITION_ZOOM_FLIP,      /**< The same, drawing back to half its size as it turns. */
    COP_TRANSITION_SHRINK_GROW,    /**< The old scene shrinks away as the new one grows. */
    COP_TRANSITION_ROTATE_ZOOM,    /**< The old scene spins away to a point, and the new one spins out of it. */
    COP_TRANSITION_JUMP_ZOOM,      /**< The old scene shrinks and hops off, and the new one hops on and grows. */
    COP_TRANSITION_SPLIT_ROWS,     /**< Rows of the old scene slide off to left and right in turn. */
    COP_TRANSITION_SPLIT_COLUMNS,  /**< Columns of it slide up and down. */
    COP_TRANSITION_TILES,          /**< Tiles of the old scene shrink away, in a wave. */
    COP_TRANSITION_RANDOM_TILES,   /**< They fade one by one, in a scattered order that is the same each time. */
    COP_TRANSITION_BAR_WIPE,       /**< A straight edge sweeps across. With several pieces, it is a Venetian blind. */
    COP_TRANSITION_RADIAL_WIPE,    /**< A clock's hand sweeps round from twelve. */
    COP_TRANSITION_IRIS_OPEN,      /**< The new scene shows in a circle that grows. */
    COP_TRANSITION_IRIS_CLOSE,     /**< The old scene shows in a circle that shrinks. */
    COP_TRANSITION_PAGE_TURN,      /**< The old scene curls up and away. */
    COP_TRANSITION_PAGE_TURN_BACK, /**< The new scene unrolls over the old one. */
} cop_transition_type;

/** These are as seen on the screen. A swipe is always one of the first four. */
typedef enum cop_direction {
    COP_DIRECTION_LEFT,
    COP_DIRECTION_RIGHT,
    COP_DIRECTION_UP,
    COP_DIRECTION_DOWN,
    COP_DIRECTION_UP_LEFT,
    COP_DIRECTION_UP_RIGHT,
    COP_DIRECTION_DOWN_LEFT,
    COP_DIRECTION_DOWN_RIGHT,
} cop_direction;

/** While a transition runs, in real time, both scenes update and neither takes input. One press of Back is kept,
 *  and the new scene hears it at the end. */
typedef struct cop_transition_def {
    cop_transition_type type;
    float duration; /**< Default: 0.5. */
    /** The way that the scenes, or the edge between them, travel. What spins goes clockwise for left and up, and
     *  anticlockwise for right and down. */
    cop_direction direction;
    cop_easing easing; /**< Of its progress. Default: linear. */
    cop_color color;   /**< Shows where neither scene is, unless a scene stays beneath them. Default: black. */
    /** A transition of your own, in place of `type`: see shader.h. It can be released as soon as the request returns.
     */
    cop_shader shader;
    int32_t pieces;  /**< Strips of a split (3), bars of a wipe (1), or tiles along the screen's shorter side (9). */
    float softness;  /**< The width of a wipe's or an iris's edge, in design units. Default: one pixel. */
    cop_vec2 offset; /**< From the middle of the screen to that of an iris or a radial wipe, in design units. */
} cop_transition_def;

COP_END_C
#endif
