/* Ear clipping: cuts a polygon that does not cross itself into triangles to draw, or into convex pieces to collide. */
#ifndef COP_BASE_POLYGON_H
#define COP_BASE_POLYGON_H

#include <copra/types.h>

enum { COP_MAX_POLYGON_CORNERS = 256 };

/* What is left to cut. A corner's number may be up to one round too low or too high. */
typedef struct cop_polygon {
    const cop_vec2 *points;
    uint8_t corners[COP_MAX_POLYGON_CORNERS]; /* Indices of `points`, clockwise. */
    int32_t count;
} cop_polygon;

/* Positive for a clockwise turn at `b`: twice the area of the triangle. */
static inline double cop_corner_turn(cop_vec2 a, cop_vec2 b, cop_vec2 c) {
    return ((double)b.x - (double)a.x) * ((double)c.y - (double)b.y) -
           ((double)b.y - (double)a.y) * ((double)c.x - (double)b.x);
}

static inline uint8_t cop_polygon_index(const cop_polygon *polygon, int32_t corner) {
    corner += corner < 0 ? polygon->count : 0;
    return polygon->corners[corner < polygon->count ? corner : corner - polygon->count];
}

static inline cop_vec2 cop_polygon_point(const cop_polygon *polygon, int32_t corner) {
    return polygon->points[cop_polygon_index(polygon, corner)];
}

/* The points may go round either way, and must last as long as the polygon. */
void cop_polygon_start(cop_polygon *polygon, const cop_vec2 *points, int32_t count);
/* How many corners from `first` on, up to `most`, make an ear: a convex piece with no other corner in it. Less than 3
 * if there is none. */
int32_t cop_polygon_ear(const cop_polygon *polygon, int32_t first, int32_t most);
/* Cuts an ear off. What is left starts at the ear's last corner. */
void cop_polygon_cut(cop_polygon *polygon, int32_t first, int32_t length);

#endif
