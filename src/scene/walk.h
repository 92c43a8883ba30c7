/* The walk: queues what a subtree draws, in order. */
#ifndef COP_SCENE_WALK_H
#define COP_SCENE_WALK_H

#include "scene/scope.h"
#include "scene/y_sort.h"

typedef struct cop_walker {
    cop_store *store;
    cop_queue queue;
    uint32_t layer_generation; /* The engine's, as the layer began. */
    bool restless;             /* Something was drawn that can change without the store's knowing. */
    cop_canvas canvas;         /* That of the running draw callback, or null. */
    cop_pen pen;               /* The same. */
    cop_transform given_space; /* The same, as the callback set it. */
    cop_shader shader;         /* The same. */
    cop_transform own_space;   /* The same, as the callback began. */
    uint32_t own_scopes;       /* The same. */
    bool apart;                /* It is drawing nodes that need not be running. */
    uint32_t insets;           /* How many are being drawn, one inside another. */
    cop_scopes scopes;
    cop_visits visits;
    cop_y_sort y_sort;
} cop_walker;

cop_walker *cop_walker_create(cop_store *store);
void cop_walker_destroy(cop_walker *walker);

void cop_walker_begin(cop_walker *walker, cop_draw_list *list, float time);
/* Queues a layer, if it lives, with `color` multiplied in. For a camera, that is its HUD. */
void cop_walker_draw_layer(cop_walker *walker, cop_node layer, cop_color color);
/* Queues any node, if it lives, as if it were shown and had no parent. */
void cop_walker_draw_apart(cop_walker *walker, cop_node node);
/* An *inset* is a child that its parent draws itself, in the middle of its own drawing. It has this kind, and the same
 * data as its parent. The walk passes over it. */
extern const cop_node_kind cop_inset_kind;
/* For the draw callback of `parent`: queues the node and all beneath it, if it is its inset. The game's code may run.
 */
void cop_walker_draw_inset(cop_walker *walker, cop_spot parent, cop_node inset);
/* Calls a draw callback with a canvas that has that pen. */
void cop_walker_call(cop_walker *walker, const cop_pen *pen, cop_draw_fn fn, cop_node node, void *user);
/* Null, with an error for `call`, unless the canvas is that of the running callback. */
cop_walker *cop_canvas_require(cop_canvas canvas, const char *call);
/* The pen and the box that a child of the drawing node would have, if it were made from `def`. Returns false if it
 * would be hidden, or after an error for `call`. */
bool cop_canvas_arrange(const cop_walker *walker, const cop_node_def *def, cop_blend blend, const char *call,
                        cop_pen *pen, cop_rect *box);

static inline cop_pen cop_plain_pen(void) {
    return (cop_pen){.transform = COP_IDENTITY, .color = COP_WHITE};
}

#endif
