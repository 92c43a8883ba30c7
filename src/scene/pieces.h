/* Kinds of node, such as a map's layer, that draw many things which each have their own place in a y-sort.
 *
 * While such a node has the y-sort switch, the walk asks it for its pieces, sorts them with its children and with all
 * else that takes part, and has it draw them a few at a time. Otherwise it draws whole, through its kind's `draw`. */
#ifndef COP_SCENE_PIECES_H
#define COP_SCENE_PIECES_H

#include <copra/draw.h>

#include "scene/queue.h"

typedef struct cop_y_sort cop_y_sort;

/* A node that has COP_FLAG_IN_PIECES has the `kind` of one of these as its kind. */
typedef struct cop_pieced_kind {
    cop_node_kind kind;
    /* Calls cop_y_sort_add_piece for each piece that may be in view. `pen` and `queue` are as they will be for drawing.
     * It must not draw, report an error or change any node. */
    void (*list)(void *user, cop_queue *queue, const cop_pen *pen, cop_y_sort *sort);
    /* Draws those pieces in that order. It is a draw callback like any other. The game's code may have run since they
     * were listed, and may run inside it, so it checks each id. `ids` lasts for the call. */
    void (*draw)(cop_node node, cop_canvas canvas, void *user, const uint64_t *ids, uint32_t count);
} cop_pieced_kind;

/* `feet` is the point of the node's own space that the piece sorts by. Pieces at one y keep the order in which they
 * were added, and come before the node's children. */
void cop_y_sort_add_piece(cop_y_sort *sort, cop_vec2 feet, uint64_t id);
/* Whether points at one y in the node's own space are at one y in the sort too, so that a row can be one piece. */
bool cop_y_sort_is_level(const cop_y_sort *sort);

#endif
