/* The scenery: the casters as one view sees them, in the pixels of its target, and those that are near a lamp. */
#ifndef COP_LIGHTING_SCENERY_H
#define COP_LIGHTING_SCENERY_H

#include "frame/shadow_quad.h"
#include "lighting/casters/caster.h"
#include "lighting/lamp.h"

typedef struct cop_placed_caster {
    const cop_caster *caster;
    cop_transform to_pixels, from_pixels;
    cop_extent bounds;
    uint32_t layers;
    bool mirrored, shades_itself;
    uint32_t spared_texture; /* 0 unless it has a picture to keep out of its shadow. */
    cop_spared_picture spared;
} cop_placed_caster;

/* A silhouette that is near the lamp. */
typedef struct cop_near_silhouette {
    const cop_placed_caster *placed;
    const cop_silhouette *silhouette;
} cop_near_silhouette;

/* A part of an edge, as shares of the way along it. */
typedef struct cop_edge_piece {
    float start, end;
} cop_edge_piece;

/* A zeroed one, with its core set, is empty. */
typedef struct cop_scenery {
    cop_core *core;
    cop_transform to_pixels; /* From the world. */
    COP_ARRAY(cop_placed_caster) placed;
    cop_vec2 band_origin, bands_per_pixel;
    COP_ARRAY(uint64_t) bands; /* The index of `placed`: see scenery.c. */
    COP_ARRAY(cop_near_silhouette) near;
    COP_ARRAY(cop_side) edges;                /* Scratch for lamp_source.c. */
    COP_ARRAY(cop_near_silhouette) neighbors; /* These two are what seams.c found last. */
    COP_ARRAY(cop_edge_piece) pieces;
    cop_points scratch;
} cop_scenery;

/* Places those of the casters that the queue's view draws beneath `root`. Returns whether there are any. */
bool cop_scenery_begin(cop_scenery *scenery, const cop_dense_set *casters, const cop_queue *queue, cop_spot root);
/* Fills `near` with the silhouettes on those layers that may meet the box. */
void cop_scenery_gather(cop_scenery *scenery, cop_extent box, uint32_t layer_mask);
void cop_scenery_free(cop_scenery *scenery);

/* In pixels, with what is solid still on its right. */
static inline cop_side cop_placed_edge(const cop_placed_caster *placed, const cop_side *edge) {
    cop_vec2 from = cop_mapped(&placed->to_pixels, edge->from);
    cop_vec2 to = cop_mapped(&placed->to_pixels, edge->to);
    return placed->mirrored ? (cop_side){to, from} : (cop_side){from, to};
}

/* sparing.c. For a caster that has been placed. `to_pixels` is from its node's space. */
void cop_sparing_find_picture(cop_placed_caster *placed, cop_transform to_pixels);

/* seams.c */

/* For one of `near`. Fills `neighbors` with those that its walls may go on into, and returns whether there are any. */
bool cop_seams_find_neighbors(cop_scenery *scenery, const cop_near_silhouette *obstacle);
/* For an edge of that obstacle, in pixels. Fills `pieces` with the parts of it that no neighbour covers. */
void cop_seams_cut(cop_scenery *scenery, cop_side edge);

/* lamp_source.c */

/* Where a lamp's shadows are cast from: a ball that touches no edge. */
typedef struct cop_lamp_source {
    cop_vec2 center;
    float radius;
} cop_lamp_source;

/* For any lamp but a directional one. It leaves the obstacles that may shade the lamp's area in `near`. */
cop_lamp_source cop_lamp_source_find(cop_scenery *scenery, const cop_lamp *lamp);

static inline cop_extent cop_lamp_extent(const cop_lamp *lamp) {
    cop_rect area = cop_rect_from_pixels(lamp->area);
    return (cop_extent){{area.x, area.y}, {area.x + area.width, area.y + area.height}};
}

#endif
