/* A brush paints outlines that are given in the pixels of the surface. It has two ways to do that.
 *
 * Most outlines become triangles, with a fringe that fades out over one pixel. That is wrong where a shape is thinner
 * than its fringe or lies over itself, so those are scanned: the share of each pixel that they cover is worked out, and
 * each run of like pixels becomes a quad. */
#ifndef COP_NODES_SHAPES_BRUSH_H
#define COP_NODES_SHAPES_BRUSH_H

#include <copra/shape.h>

#include "nodes/shapes/vectors.h"
#include "scene/queue.h"

/* In pixels: how far a chord may stray from its curve, and how near two points are when they count as one. */
#define COP_FLATNESS 0.1f
#define COP_SAME_POINT (1.0f / 128)
#define COP_MITER_LIMIT 4.0f

/* Working memory for one fill or stroke. If it runs out, that is begun again with more. */
typedef struct cop_scratch {
    uint8_t *next;
    size_t left;
    bool ran_out;
} cop_scratch;

typedef struct cop_brush {
    cop_queue *queue;
    const cop_pen *pen;
    cop_transform to_pixels; /* From the pen's space. */
    cop_transform to_world;  /* From pixels. */
    cop_color color;         /* Premultiplied, with the pen's. */
    cop_color color_to;
    bool graded;
    cop_vec2 slope; /* How far through the gradient a pixel is: its dot product with this, less `level`. */
    float level;
    bool prefers_quads;
    cop_scratch scratch;
} cop_brush;

/* Points in pixels, no two in a row alike. */
typedef struct cop_outline {
    cop_vec2 *points;
    uint32_t count;
    bool closed;
    cop_vec2 first_way, last_way; /* The curve's own directions at its ends, or zero for those of its chords. */
} cop_outline;

/* A point of an outline, half a pixel to each side. */
typedef struct cop_fringe {
    cop_vec2 inner, outer;
} cop_fringe;

/* Null if there is no room. */
void *cop_scratch_take(cop_scratch *scratch, size_t count, size_t size);

/* A vertex of the brush's colour, times `cover`. */
cop_vertex cop_brush_vertex(const cop_brush *brush, cop_vec2 pixel, float cover);
void cop_brush_commit(const cop_brush *brush, const cop_triangle_room *room, uint32_t vertex_count);

/* For a clockwise loop, whose points may repeat. Fails at a corner that is too sharp, or if an edge is turned back by
 * more than `slack` pixels. */
bool cop_fringe_make(const cop_vec2 *loop, uint32_t count, float slack, cop_fringe *fringe);
/* The loop's inner vertices are the room's from `inner` on. This writes as many from `outer` on, and at most six
 * indices for each. */
void cop_fringe_write(const cop_brush *brush, const cop_fringe *fringe, uint32_t inner, uint32_t outer, uint32_t count,
                      cop_triangle_room *room);

/* These three queue nothing if the scratch runs out. The first two may change the outline's points. */
void cop_brush_fill(cop_brush *brush, cop_outline *outline);
void cop_brush_stroke(cop_brush *brush, cop_outline *outline, const cop_paint *paint);
/* Fills what some loops of `count` points each wind round. */
void cop_brush_scan(cop_brush *brush, const cop_vec2 *points, uint32_t count, uint32_t loops, float cover);

/* How many chords a whole circle of that many pixels' radius needs. */
static inline float cop_chords_for(float radius) {
    return cop_clamp(3.1416f * sqrtf(radius / (2 * COP_FLATNESS)), 8, 2048);
}

#endif
