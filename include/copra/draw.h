/** @file
 *  Drawing by hand: draw handlers, and kinds of node of your own. What they draw joins the same batches as sprites. */
#ifndef COPRA_DRAW_H
#define COPRA_DRAW_H

#include "label.h"
#include "sprite.h"

COP_BEGIN_C

/** Draws for `node`. The canvas is good until the callback returns. */
typedef void (*cop_draw_fn)(cop_node node, cop_canvas canvas, void *user);

/** Fills it, with hard edges. The colour is literal. */
COP_API void cop_draw_rect(cop_canvas canvas, cop_rect rect, cop_color color);
/** Draws what a sprite made from `def` would show. `z` and `name` are not used. */
COP_API void cop_draw_sprite(cop_canvas canvas, const cop_sprite_def *def);
/** Draws what a label made from `def` would show. `z` and `name` are not used. */
COP_API void cop_draw_label(cop_canvas canvas, const cop_label_def *def);

/** Keeps what the callback draws inside `rect`, until the matching pop or the callback's end. Clips nest. */
COP_API void cop_canvas_push_clipping(cop_canvas canvas, cop_rect rect);
/** Ends the latest clip that the callback has pushed. */
COP_API void cop_canvas_pop_clipping(cop_canvas canvas);
/** Draws what follows in a space inside the callback's own. Each call replaces the last. */
COP_API void cop_canvas_set_transform(cop_canvas canvas, cop_transform transform);
COP_API cop_transform cop_canvas_transform(cop_canvas canvas);
/** For what the callback draws from now on. */
COP_API void cop_canvas_set_blend(cop_canvas canvas, cop_blend blend);
COP_API cop_blend cop_canvas_blend(cop_canvas canvas);
/** The upright bounds of what is in view, in the space that is drawn in. Leave out what lies beyond them. */
COP_API cop_rect cop_canvas_view(cop_canvas canvas);

/** A callback for cop_schedule_draw(). */
typedef struct cop_draw_handler_def {
    cop_draw_fn fn; /**< It gets the owner. */
    void *user;
    cop_drop_fn drop;
    bool above; /**< Draw over the owner's scene instead of beneath it. */
} cop_draw_handler_def;
/** Calls `fn` each frame while `owner` is running, to draw in world space. Handlers draw in order of registration.
 *  It belongs to its owner's scene or HUD, and is called for each camera that shows that. Those of the root go beneath
 *  or above all scenes. End it with cop_task_cancel(). */
COP_API cop_task cop_schedule_draw(cop_node owner, const cop_draw_handler_def *def);

/** What the engine asks of a kind of node. Any function may be null. The table must outlive its nodes. */
typedef struct cop_node_kind {
    const char *name; /**< Shown by the inspector. */
    /** Draws in the node's own space, at its place in the order, with its tint, opacity, flash and blend mode. It is
     *  called in the order of the tree, and global z sorts what it drew afterwards. */
    cop_draw_fn draw;
    /** For the cop_flip() step. */
    void (*flip)(cop_node node, bool x, bool y, void *user);
    /** For the cop_animate() step. The frame has a `texture`, which is good for the call. */
    void (*set_frame)(cop_node node, const cop_frame *frame, void *user);
    /** It draws only inside its box, and only from its node's properties, so the engine need not call it while it
     *  is out of view, or in an idle frame. */
    bool bounded;
} cop_node_kind;

/** Makes a node of your own kind. The kind's functions get `user`. */
COP_API cop_node cop_node_create_custom(cop_node parent, const cop_node_def *def, const cop_node_kind *kind, void *user,
                                        cop_drop_fn drop);
/** The `kind` that cop_node_create_custom() was given, or null for a node of any other type. */
COP_API const cop_node_kind *cop_node_kind_of(cop_node node);
/** The `user` that it was given, or null for a node of any other type. */
COP_API void *cop_node_kind_user(cop_node node);

COP_END_C
#endif
