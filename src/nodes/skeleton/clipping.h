/* Cuts a rig's triangles: to a clipping attachment, and to what trimming has left of their image. */
#ifndef COP_NODES_SKELETON_CLIPPING_H
#define COP_NODES_SKELETON_CLIPPING_H

#include "base/polygon.h"
#include "scene/queue.h"

enum { COP_CLIP_PIECE_CORNERS = 8 };

typedef struct cop_clip_piece {
    cop_vec2 low, high;
    uint8_t corners[COP_CLIP_PIECE_CORNERS]; /* Clockwise. */
    uint32_t count;
} cop_clip_piece;

/* A polygon in the world, as convex pieces. */
typedef struct cop_clipper {
    cop_vec2 points[COP_MAX_POLYGON_CORNERS];
    cop_clip_piece pieces[COP_MAX_POLYGON_CORNERS];
    uint32_t piece_count;
} cop_clipper;

/* What a triangle is cut to, and how it is queued. */
typedef struct cop_cutting {
    cop_queue *queue;
    const cop_clipper *clipper; /* May be null. */
    bool trims;                 /* It is also cut to the texels of the model's look. */
    cop_vertex model;           /* All but the position and the texel. */
    cop_material material;
    uint32_t needs;
    float global_z;
} cop_cutting;

typedef struct cop_cut_corner {
    cop_vec2 position, texel;
} cop_cut_corner;

/* Makes the pieces of the first `count` points. */
void cop_clipper_split(cop_clipper *clipper, uint32_t count);
/* Queues what is left of a triangle. */
void cop_cutting_queue(const cop_cutting *cutting, const cop_cut_corner corners[3]);

#endif
