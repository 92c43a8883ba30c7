/** @file
 *  The scene graph.
 *
 *  A parent owns its children, and a node takes its actions, tasks and listeners with it when it dies. A node's own
 *  space has its origin at its anchor point, and its children's positions are in that space. Setters refuse numbers
 *  that are not finite. */
#ifndef COPRA_NODE_H
#define COPRA_NODE_H

#include "types.h"

COP_BEGIN_C

/** The usual anchor points, for defs. */
typedef enum cop_anchor {
    COP_ANCHOR_DEFAULT, /**< The centre. */
    /** These are the box's corners, the middles of its sides, and its centre. */
    COP_ANCHOR_TOP_LEFT,
    COP_ANCHOR_TOP,
    COP_ANCHOR_TOP_RIGHT,
    COP_ANCHOR_LEFT,
    COP_ANCHOR_CENTER,
    COP_ANCHOR_RIGHT,
    COP_ANCHOR_BOTTOM_LEFT,
    COP_ANCHOR_BOTTOM,
    COP_ANCHOR_BOTTOM_RIGHT,
} cop_anchor;

/** How a node's pixels join what is behind them. */
typedef enum cop_blend {
    COP_BLEND_NORMAL,   /**< They cover it, by their alpha. */
    COP_BLEND_ADD,      /**< They are added: for light and fire. */
    COP_BLEND_MULTIPLY, /**< They darken it: for shadows. */
    COP_BLEND_SCREEN,   /**< They lighten it, more gently than adding. */
} cop_blend;

/** What a node was made as. */
typedef enum cop_node_type {
    COP_NODE_TYPE_NODE,   /**< From cop_node_create(). So are the engine's own nodes, and a camera's HUD. */
    COP_NODE_TYPE_CUSTOM, /**< From cop_node_create_custom(). */
    /** These come from the `_create` function of the same name. */
    COP_NODE_TYPE_SCENE,
    COP_NODE_TYPE_OVERLAY,
    COP_NODE_TYPE_SPRITE,
    COP_NODE_TYPE_RECTANGLE,
    COP_NODE_TYPE_LABEL,
    COP_NODE_TYPE_CAMERA,
    COP_NODE_TYPE_SHAPE,
    COP_NODE_TYPE_MESH,
    COP_NODE_TYPE_NINE_SLICE,
    COP_NODE_TYPE_PROGRESS,
    COP_NODE_TYPE_STREAK,
    COP_NODE_TYPE_BACKDROP,
    COP_NODE_TYPE_EMITTER,
    COP_NODE_TYPE_TILEMAP,
    COP_NODE_TYPE_ROW,
    COP_NODE_TYPE_COLUMN,
    COP_NODE_TYPE_GRID,
    COP_NODE_TYPE_SPACER,
    COP_NODE_TYPE_TEXT_BLOCK,
    COP_NODE_TYPE_PANEL,
    COP_NODE_TYPE_BUTTON,
    COP_NODE_TYPE_TOGGLE,
    COP_NODE_TYPE_RADIO_GROUP,
    COP_NODE_TYPE_CHOOSER,
    COP_NODE_TYPE_SLIDER,
    COP_NODE_TYPE_PROGRESS_BAR,
    COP_NODE_TYPE_MENU,
    COP_NODE_TYPE_DIALOG,
    COP_NODE_TYPE_SCROLL_VIEW,
    COP_NODE_TYPE_LIST,
    COP_NODE_TYPE_PAGE_VIEW,
    COP_NODE_TYPE_TEXT_FIELD,
    COP_NODE_TYPE_BINDING_BUTTON,
    COP_NODE_TYPE_TOUCH_STICK,
    COP_NODE_TYPE_TOUCH_PAD,
    COP_NODE_TYPE_TOUCH_BUTTON,
    COP_NODE_TYPE_MAP_LAYER,        /**< A layer of a tilemap, of any type. */
    COP_NODE_TYPE_LIST_ROW,         /**< A row that a list has made. */
    COP_NODE_TYPE_RADIO_OPTION,     /**< A child of a radio group. */
    COP_NODE_TYPE_SCROLL_BARS,      /**< The child that draws the bars of a widget that scrolls. */
    COP_NODE_TYPE_HITBOX_OUTLINES,  /**< From cop_hitboxes_create_debug_node(). */
    COP_NODE_TYPE_PHYSICS_OUTLINES, /**< From cop_physics_create_debug_node(). */
    COP_NODE_TYPE_RIG,              /**< From cop_rig_create(). */
    COP_NODE_TYPE_LIGHT,            /**< From cop_light_create(). */
} cop_node_type;

/** What any node starts with. The defs of other kinds of node share these fields. */
typedef struct cop_node_def {
    cop_vec2 position; /**< Of its anchor point, in its parent's space. */
    cop_vec2 scale;    /**< A zero component is 1. */
    float rotation;    /**< In degrees, clockwise. */
    int32_t z;         /**< Its order among its siblings. Below zero is behind its parent. */
    cop_color tint;    /**< Default: white. */
    cop_vec2 size;     /**< Of its box, before scaling. */
    cop_anchor anchor; /**< The point of its box that is at `position`. Default: the centre. */
    const char *name;  /**< For cop_node_find() and the inspector. It is copied. */
    bool hidden;       /**< See cop_node_set_visible(). */
} cop_node_def;

/** @name Life
 *  @{ */

/** Makes a node that draws nothing itself. A null def means all defaults. */
COP_API cop_node cop_node_create(cop_node parent, const cop_node_def *def);
/** Ends a node and all beneath it, retained or not. Their exit and clean-up callbacks run before this returns. */
COP_API void cop_node_destroy(cop_node node);
/** cop_node_destroy() for each child. The node stays. */
COP_API void cop_node_destroy_children(cop_node node);
/** Never reports an error. */
COP_API bool cop_node_is_alive(cop_node node);
/** It never changes. A stale node gives #COP_NODE_TYPE_NODE, and an error. */
COP_API cop_node_type cop_node_type_of(cop_node node);
/** For a callback that is given only a node. */
COP_API cop_engine cop_node_engine(cop_node node);

/** Gives the node a zeroed block for the game's own data, which never moves. A node has at most one. It
 *  fails only for a stale node, a second block or a lack of memory.
 *
 *  It lasts until the end of the frame in which the node dies. Then `drop` gets it, children first, and it is freed. A
 *  pointer to it is therefore still good in the callback that destroyed the node. */
COP_API void *cop_node_add_state(cop_node node, size_t size, cop_drop_fn drop);
/** The block, or null. It lasts until the end of the frame in which the node dies. */
COP_API void *cop_node_state(cop_node node);

/** The parent of nodes that are in no scene. Its unretained children die when the frame ends. */
COP_API cop_node cop_autorelease_pool(cop_engine engine);
/** Keeps the node alive in the autorelease pool until a matching cop_node_release(). */
COP_API void cop_node_retain(cop_node node);
/** Undoes one cop_node_retain(). It is an error if the node is not retained. */
COP_API void cop_node_release(cop_node node);

/** The first four always come in this order and in whole rounds, parents before children. */
typedef enum cop_node_event {
    COP_NODE_ENTER,               /**< The node is now in a running scene. */
    COP_NODE_TRANSITION_FINISHED, /**< Its scene has arrived; without a transition, straight after entering. */
    COP_NODE_EXIT_BEGAN,          /**< It is about to leave. */
    COP_NODE_EXIT,                /**< It is no longer in a running scene, but may enter again. */
    COP_NODE_CLEANUP, /**< It is being destroyed, or its scene has left the stack. Once, unless it enters again. */
} cop_node_event;
/** The callback of cop_node_watch(). */
typedef void (*cop_node_event_fn)(cop_node node, cop_node_event event, void *user);
/** Adds a callback for the node's comings and goings, for the rest of its life. If the node is running already, the
 *  callback hears that it entered before this returns. */
COP_API bool cop_node_watch(cop_node node, cop_node_event_fn fn, void *user, cop_drop_fn drop);
/** @} */

/** @name The tree
 *  @{ */

/** Moves `node` under `parent`, keeping its local transform.
 *
 *  If that takes it into or out of a running scene, its enter or exit callbacks run before this returns.
 *  Fails if `parent` is `node` or lies beneath it. */
COP_API bool cop_node_set_parent(cop_node node, cop_node parent);
/** Null for a scene on the stack and for the engine's own nodes. */
COP_API cop_node cop_node_parent(cop_node node);
/** The scene that the node is in, or null. */
COP_API cop_node cop_node_scene(cop_node node);
/** Hidden ones count, and grandchildren do not. */
COP_API size_t cop_node_child_count(cop_node node);

/** A place in a list of children: `for (cop_children it = cop_node_children(parent); cop_children_next(&it);)`. */
typedef struct cop_children {
    cop_node node;      /**< The current child. */
    uint64_t opaque[4]; /**< The engine's own. */
} cop_children;
/** Starts before the first child in draw order. The loop may destroy or move any node. It does not visit children that
 *  arrive, or whose z changes, after this call. */
COP_API cop_children cop_node_children(cop_node node);
/** Moves on to the next child, or returns false after the last. */
COP_API bool cop_children_next(cop_children *children);

/** The name is copied. */
COP_API void cop_node_set_name(cop_node node, const char *name);
/** The name, or "". It lasts until it is changed or the node dies. */
COP_API const char *cop_node_name(cop_node node);
/** Searches all beneath `node` for that name, or returns null. Of several, it finds the same one in every run. */
COP_API cop_node cop_node_find(cop_node node, const char *name);
/** @} */

/** @name Placement
 *  A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
 *  @{ */
/** Of its anchor point, in its parent's space. */
COP_API void cop_node_set_position(cop_node node, cop_vec2 position);
COP_API cop_vec2 cop_node_position(cop_node node);
/** Clockwise. */
COP_API void cop_node_set_rotation(cop_node node, float degrees);
COP_API float cop_node_rotation(cop_node node);
/** Here 0 is nothing, and not the default. A negative scale mirrors the node and its children. */
COP_API void cop_node_set_scale(cop_node node, cop_vec2 scale);
COP_API cop_vec2 cop_node_scale(cop_node node);
/** Maps (x, y) to (x + y tan(degrees.x), y + x tan(degrees.y)). */
COP_API void cop_node_set_skew(cop_node node, cop_vec2 degrees);
COP_API cop_vec2 cop_node_skew(cop_node node);
/** As a fraction of the size: (0, 0) is the top left corner and (1, 1) the bottom right. */
COP_API void cop_node_set_anchor(cop_node node, cop_vec2 anchor);
COP_API cop_vec2 cop_node_anchor(cop_node node);
/** The box that is drawn and hit, before scaling. A sprite is stretched to it, and then keeps it from frame to frame.
 */
COP_API void cop_node_set_size(cop_node node, cop_vec2 size);
COP_API cop_vec2 cop_node_size(cop_node node);

/** From the node's space to its parent's. */
COP_API cop_transform cop_node_transform(cop_node node);
/** From the node's space to the world's, which is in design units. Beneath a camera, the world is its HUD's. */
COP_API cop_transform cop_node_world_transform(cop_node node);
/** Takes a point of the node's own space. */
COP_API cop_vec2 cop_node_to_world(cop_node node, cop_vec2 point);
/** Gives (0, 0) if the node is scaled to nothing. */
COP_API cop_vec2 cop_node_from_world(cop_node node, cop_vec2 point);
/** The upright bounds of the node's own box, in its parent's space. */
COP_API cop_rect cop_node_bounds(cop_node node);
/** The same in the world. Neither counts the children. */
COP_API cop_rect cop_node_world_bounds(cop_node node);
/** Whether a world point is in the node's box as it is drawn. It fails where the node is hidden or clipped away. */
COP_API bool cop_node_hit_test(cop_node node, cop_vec2 point);
/** @} */

/** @name Order and looks
 *  @{ */

/** Orders siblings: those below zero are drawn behind their parent. A node whose z changes goes last among equals. */
COP_API void cop_node_set_z(cop_node node, int32_t z);
COP_API int32_t cop_node_z(cop_node node);
/** Orders nodes across a whole scene, ahead of the tree's order. Children inherit it until they set their own. */
COP_API void cop_node_set_global_z(cop_node node, float z);
/** Makes the node inherit its parent's global z again. */
COP_API void cop_node_clear_global_z(cop_node node);
/** The node's own global z, or the one that it inherits. */
COP_API float cop_node_global_z(cop_node node);
/** Makes the node draw its children in order of y, the lowest on the screen in front, as a top-down game needs.
 *
 *  z still comes first: only children of equal z are sorted against each other, and at equal y they keep their usual
 *  order. A child is drawn together with all beneath it, unless it has the switch too. Then it and its own children
 * each take part in the same sort, with its z added to theirs. One that has a clip, a mask or an effect stays together.
 *  Pointer events follow the order that is drawn. */
COP_API void cop_node_set_y_sorting(cop_node node, bool sorting);
COP_API bool cop_node_is_y_sorting(cop_node node);
/** How far below its position the node's feet are, in its parent's space: a y-sort goes by the feet. Default: 0. */
COP_API void cop_node_set_y_sort_offset(cop_node node, float offset);
COP_API float cop_node_y_sort_offset(cop_node node);
/** A hidden node hides its children too. It still updates. */
COP_API void cop_node_set_visible(cop_node node, bool visible);
COP_API bool cop_node_is_visible(cop_node node);
/** Clamped to 0..1. It multiplies the children's too. */
COP_API void cop_node_set_opacity(cop_node node, float opacity);
COP_API float cop_node_opacity(cop_node node);
/** Multiplies the node's colours and its children's, alpha included. */
COP_API void cop_node_set_tint(cop_node node, cop_color tint);
COP_API cop_color cop_node_tint(cop_node node);
/** Mixes the node's own pixels towards a colour, by that colour's alpha. It does not break a batch. */
COP_API void cop_node_set_flash_color(cop_node node, cop_color flash);
COP_API cop_color cop_node_flash_color(cop_node node);
/** For what the node itself draws. Children do not inherit it. */
COP_API void cop_node_set_blend(cop_node node, cop_blend blend);
COP_API cop_blend cop_node_blend(cop_node node);
/** A bit for each layer that the node is on. A camera shows it, and a light lights it, if they have a layer in
 *  common. Children inherit it until they set their own, 0 inherits again, and a scene starts with 1. */
COP_API void cop_node_set_layers(cop_node node, uint32_t layers);
COP_API uint32_t cop_node_layers(cop_node node);

/** Keeps the node and all beneath it inside its box, for drawing and for hit tests. Clips nest, and may be turned. */
COP_API void cop_node_set_clipping(cop_node node, bool clipping);
COP_API bool cop_node_is_clipping(cop_node node);

/** Whether a node shows where its mask draws, or where that does not. */
typedef enum cop_mask_side { COP_MASK_INSIDE, COP_MASK_OUTSIDE } cop_mask_side;
/** Shows the node and all beneath it only inside, or only outside, what `mask` draws, as softly as that is drawn.
 *
 *  `mask` is a child of the node, and is no longer drawn itself. Null takes it away. Hit tests are not changed. */
COP_API bool cop_node_set_mask(cop_node node, cop_node mask, cop_mask_side side);
/** These read what cop_node_set_mask() sets. A mask that has died, or gone to another parent, is null. */
COP_API cop_node cop_node_mask(cop_node node);
COP_API cop_mask_side cop_node_mask_side(cop_node node);
/** @} */

/** @name Running
 *  @{ */

/** What stands still. A paused node is drawn, but its actions and tasks wait and it hears only lifecycle events. */
typedef enum cop_pause_mode {
    COP_PAUSE_NONE,     /**< Nothing, unless a node above holds it. */
    COP_PAUSE_ALL,      /**< The node and all beneath it. */
    COP_PAUSE_CHILDREN, /**< All beneath it, but not the node. */
    COP_PAUSE_SELF,     /**< The node alone. */
} cop_pause_mode;
/** It does not exit, and goes on from where it was. */
COP_API void cop_node_set_pause_mode(cop_node node, cop_pause_mode pause);
COP_API cop_pause_mode cop_node_pause_mode(cop_node node);
/** A node that is switched off, or not active, is hidden and paused with all beneath it, but does not exit: for pools
 * of bullets. */
COP_API void cop_node_set_active(cop_node node, bool active);
COP_API bool cop_node_is_active(cop_node node);
/** The actions and tasks of a real-time node and all beneath it ignore the time scale and the director's pause. */
COP_API void cop_node_set_real_time(cop_node node, bool real_time);
COP_API bool cop_node_is_real_time(cop_node node);
/** Whether the node has entered and not yet exited. */
COP_API bool cop_node_is_running(cop_node node);

/** Draws the node between its last two fixed steps, so that what they do to its position and rotation looks smooth at
 *  any frame rate. Changes made outside a fixed step show at once. */
COP_API void cop_node_set_interpolated(cop_node node, bool interpolated);
COP_API bool cop_node_is_interpolated(cop_node node);
/** Draws an interpolated node where it is now: call it after a teleport. */
COP_API void cop_node_reset_interpolation(cop_node node);
/** @} */

/** @name Many nodes at once
 *  Stale handles and bad values are skipped, with one error for the call, which then returns false.
 *  @{ */
/** These do to `nodes[i]` what their single forms do with `values[i]`, in less time. */
COP_API bool cop_nodes_set_positions(const cop_node *nodes, const cop_vec2 *values, size_t count);
COP_API bool cop_nodes_set_rotations(const cop_node *nodes, const float *values, size_t count);
COP_API bool cop_nodes_set_scales(const cop_node *nodes, const cop_vec2 *values, size_t count);
COP_API bool cop_nodes_set_opacities(const cop_node *nodes, const float *values, size_t count);
COP_API bool cop_nodes_set_tints(const cop_node *nodes, const cop_color *values, size_t count);
COP_API bool cop_nodes_set_z(const cop_node *nodes, const int32_t *values, size_t count);
/** These read that of `nodes[i]` into `values[i]`. */
COP_API bool cop_nodes_positions(const cop_node *nodes, cop_vec2 *values, size_t count);
COP_API bool cop_nodes_rotations(const cop_node *nodes, float *values, size_t count);
COP_API bool cop_nodes_scales(const cop_node *nodes, cop_vec2 *values, size_t count);
COP_API bool cop_nodes_opacities(const cop_node *nodes, float *values, size_t count);
COP_API bool cop_nodes_tints(const cop_node *nodes, cop_color *values, size_t count);
COP_API bool cop_nodes_z(const cop_node *nodes, int32_t *values, size_t count);
/** @} */

COP_END_C
#endif
