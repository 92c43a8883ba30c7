/* Queues a layer's quads so that no crack can open between them.
 *
 * The GPU adds a quad's edges to its origin. If that rounds otherwise than the next quad's origin did, a row of pixels
 * can fall between the two. So the part of a corner that comes from x, and the part that comes from y, are each rounded
 * to a grain in which all sums are exact: neighbours then share their corners bit for bit, under any transform. */
#ifndef COP_NODES_MAP_PAINTER_H
#define COP_NODES_MAP_PAINTER_H

#include "nodes/map/tilemap.h"
#include "scene/queue.h"

/* Its own space is the layer's, measured from `anchor`, so that its numbers are small anywhere in a large map. */
typedef struct cop_painter {
    cop_queue *queue;
    cop_pen pen;          /* From its own space. */
    cop_map_point anchor; /* On a whole pixel, in the middle of the view. */
    cop_rect view;        /* In its own space. */
    float rounder;        /* Adding this and taking it away rounds to the grain. */
    cop_instance *first, *next, *end;
    uint32_t texture, needs;
} cop_painter;

/* Takes a layer's pieces to a y-sort. */
typedef struct cop_lister {
    cop_y_sort *sort;
    double offset; /* The layer's y-sort offset, for all feet. */
} cop_lister;

static inline void cop_lister_add(const cop_lister *lister, cop_map_point feet, uint64_t id) {
    cop_y_sort_add_piece(lister->sort, (cop_vec2){(float)feet.x, (float)(feet.y + lister->offset)}, id);
}

/* Returns false if nothing of the layer can be seen. */
bool cop_painter_begin(cop_painter *painter, cop_queue *queue, const cop_pen *pen, const cop_layer *layer);
/* Commits what has been painted. Call it last, and before anything else uses the queue. */
void cop_painter_flush(cop_painter *painter);
/* Makes room for quads of that texture. */
bool cop_painter_make_room(cop_painter *painter, uint32_t texture);
/* Paints a tile whose pixels `transform` takes to the painter's space. */
void cop_paint_transformed(cop_painter *painter, const cop_stamp *stamp, cop_transform transform);

/* draw_tiles.c. The first paints the tiles that are in view, or with a `lister` lists them as pieces instead. */
void cop_visit_tiles(cop_painter *painter, const cop_layer *layer, const cop_lister *lister);
void cop_paint_tile_pieces(cop_painter *painter, const cop_layer *layer, const uint64_t *ids, uint32_t count);
/* draw_loose.c: the same two, for a layer that has loose tiles. */
void cop_visit_loose_tiles(cop_painter *painter, const cop_layer *layer, const cop_lister *lister);
void cop_paint_loose_pieces(cop_painter *painter, const cop_layer *layer, const uint64_t *ids, uint32_t count);
/* draw_fill.c */
void cop_paint_fill(cop_painter *painter, const cop_map_image *image, const struct cop_map_fill *fill, float density);

static inline cop_vec2 cop_painter_along(const cop_painter *painter, float x, float y, float length) {
    return (cop_vec2){(x * length + painter->rounder) - painter->rounder,
                      (y * length + painter->rounder) - painter->rounder};
}

/* The quad from one corner to the opposite one. */
static inline cop_instance cop_painter_quad(const cop_painter *painter, cop_vec2 from, cop_vec2 to) {
    const cop_transform *t = &painter->pen.transform;
    cop_vec2 left = cop_painter_along(painter, t->a, t->b, from.x);
    cop_vec2 right = cop_painter_along(painter, t->a, t->b, to.x);
    cop_vec2 top = cop_painter_along(painter, t->c, t->d, from.y);
    cop_vec2 bottom = cop_painter_along(painter, t->c, t->d, to.y);
    return (cop_instance){
        .across = {right.x - left.x, right.y - left.y},
        .down = {bottom.x - top.x, bottom.y - top.y},
        .origin = {left.x + top.x + t->tx, left.y + top.y + t->ty},
    };
}

/* Queues the quad, unless it is out of view. Only the X and Y flips of `flips` count, and they mirror the texels. */
static COP_INLINE void cop_paint(cop_painter *painter, cop_instance quad, const cop_texels *texels, cop_tile flips) {
    if (!cop_queue_sees(painter->queue, &quad) ||
        (!COP_LIKELY(painter->texture == texels->texture && painter->next != painter->end) &&
         !cop_painter_make_room(painter, texels->texture))) {
        return;
    }
    bool x = flips & COP_TILE_FLIP_X;
    bool y = flips & COP_TILE_FLIP_Y;
    quad.look = (cop_look){x ? texels->right : texels->left,
                           y ? texels->bottom : texels->top,
                           x ? texels->left : texels->right,
                           y ? texels->top : texels->bottom,
                           painter->pen.color,
                           painter->pen.flash};
    *painter->next++ = quad;
    painter->needs |= texels->needs;
}

/* Paints texels from one corner to the opposite one, with a tile's three flips. */
static COP_INLINE void cop_paint_tile(cop_painter *painter, cop_vec2 from, cop_vec2 to, const cop_texels *texels,
                                      cop_tile flips) {
    cop_instance quad = cop_painter_quad(painter, from, to);
    if (flips & COP_TILE_FLIP_DIAGONAL) {
        quad = (cop_instance){quad.down, quad.across, quad.origin};
        flips = (flips & COP_TILE_FLIP_X ? COP_TILE_FLIP_Y : 0) | (flips & COP_TILE_FLIP_Y ? COP_TILE_FLIP_X : 0);
    }
    cop_paint(painter, quad, texels, flips);
}

#endif
