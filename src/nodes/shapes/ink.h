/* Convex polygons with a picture on them, for meshes, progress, streaks and backdrops. */
#ifndef COP_NODES_SHAPES_INK_H
#define COP_NODES_SHAPES_INK_H

#include "nodes/picture.h"
#include "nodes/shapes/vectors.h"
#include "scene/queue.h"

/* Each split can add a corner, and four corners are split at most eight times. */
enum { COP_FACET_CORNERS = 12 };

/* What a def names. It outlasts a reload that changes the image's size, which a cop_picture would not. */
typedef struct cop_swatch {
    cop_image *image; /* Null for plain colour. */
    cop_rect source;
    cop_naming naming;
} cop_swatch;

typedef struct cop_dab {
    cop_vec2 position, uv;
    cop_color color; /* Premultiplied. */
} cop_dab;

typedef struct cop_facet {
    uint32_t count;
    cop_dab corners[COP_FACET_CORNERS];
} cop_facet;

/* A swatch, made ready for one pen. */
typedef struct cop_ink {
    cop_queue *queue;
    const cop_pen *pen;
    cop_look look;
    cop_rect texels; /* Where the uv's 0 to 1 would be, had the frame not been trimmed. */
    cop_rect trim;
    uint32_t texture, needs;
    bool wraps; /* A uv beyond 0 to 1 repeats the picture. */
} cop_ink;

/* Gives the placeholder, and false, after an error for `call`. The image is not held. */
bool cop_swatch_find(cop_images *images, const cop_frame *frame, const char *call, cop_swatch *swatch);
void cop_swatch_replace(cop_images *images, cop_swatch *held, cop_swatch fresh);
/* `size`, with the picture's own for a zero component. */
cop_vec2 cop_swatch_size(const cop_swatch *swatch, cop_vec2 size);

cop_ink cop_ink_make(cop_queue *queue, const cop_pen *pen, const cop_swatch *swatch);
/* Queues a convex polygon of the pen's space, less what lies in a trimmed margin. */
void cop_ink_polygon(const cop_ink *ink, const cop_dab *corners, uint32_t count);

cop_facet cop_facet_of_box(cop_rect box, cop_rect uv);
/* Keeps the part whose dot product with `normal` is at least `level`, and returns the rest. */
cop_facet cop_facet_split(cop_facet *facet, cop_vec2 normal, float level);

static inline cop_color cop_color_faded(cop_color premultiplied, float share) {
    uint8_t level = cop_unit_to_byte(share);
    return cop_color_multiply(premultiplied, (cop_color){level, level, level, level});
}

static inline bool cop_ink_is_trimmed(const cop_ink *ink) {
    return ink->trim.width != 1 || ink->trim.height != 1;
}

/* For triangles that share their corners, if the picture is not trimmed. */
cop_vertex cop_ink_vertex(const cop_ink *ink, const cop_dab *dab);
void cop_ink_commit(const cop_ink *ink, const cop_triangle_room *room, uint32_t vertex_count);

#endif
