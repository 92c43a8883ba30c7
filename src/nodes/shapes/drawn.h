/* What the kinds of node that draw triangles share. */
#ifndef COP_NODES_SHAPES_DRAWN_H
#define COP_NODES_SHAPES_DRAWN_H

#include "nodes/shapes/ink.h"
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

/* The data of each kind starts with this. */
typedef struct cop_drawn {
    cop_store *store;
    size_t size;
    cop_swatch swatch;
    cop_bytes arrays[2]; /* For its points, or its vertices and its indices. */
    cop_vec2 corner;     /* Of its box, among its points. */
    cop_vec2 own_anchor; /* While the node's anchor is this, the points' origin stays at the node's. */
} cop_drawn;

/* Null, with an error for `call`, if the parent is stale or the blend mode is none. */
cop_store *cop_drawn_check(cop_node parent, cop_blend blend, const char *call);
/* Makes a node with a copy of `data`, which is `data->size` bytes, and returns the copy, or null after an error for
 * `call`. */
void *cop_drawn_create(cop_node parent, const cop_node_def *def, cop_blend blend, cop_node_type type,
                       const cop_node_kind *kind, const cop_drawn *data, const char *call, cop_spot *spot);
/* Finishes a node that is never culled, and gives it an update. Null, with an error for `call`, if that fails. */
cop_node cop_drawn_run_everywhere(cop_spot spot, cop_tick_fn tick, const char *call);
/* Takes that node away again, and reports that memory ran out. */
cop_node cop_drawn_abandon(cop_spot spot, const char *call);
/* The data, or null with an error for `call`. */
void *cop_drawn_require(cop_node node, cop_node_type type, const char *call, cop_spot *spot);
/* A file that cannot be loaded shows the placeholder. Any other error leaves the picture as it was. */
bool cop_drawn_set_frame(cop_node node, cop_node_type type, const cop_frame *frame, const char *call);
cop_frame cop_drawn_frame(cop_node node, cop_node_type type, const char *call);

/* Makes room in an array, which keeps what it holds. It reports nothing. */
bool cop_drawn_reserve(cop_drawn *self, size_t array, size_t size);
/* Copies into that room, and returns the copy, or null if it is empty. */
void *cop_drawn_store(cop_drawn *self, size_t array, const void *items, size_t size);
/* Gives the node the box that its points need. */
void cop_drawn_fit(cop_spot spot, cop_drawn *self, cop_rect box);
/* The pen for its points, wherever its anchor has put them. */
cop_pen cop_drawn_pen(const cop_drawn *self, cop_pen pen, cop_spot spot);
/* The same for points with those bounds that are drawn at once. False if there is nothing to draw. */
bool cop_drawn_arrange(const cop_walker *walker, cop_node_def def, cop_blend blend, cop_rect bounds, const char *call,
                       cop_pen *pen);

#endif
