/* A white floor of 64 by 64 in the dark, lamps that light it evenly, and a ray tracer that says what should show. */
#ifndef TESTS_SHADOWS_RIG_H
#define TESTS_SHADOWS_RIG_H

#include <math.h>

#include "support/picture.h"

#define GREY(level) RGB((uint8_t)(level), (uint8_t)(level), (uint8_t)(level))
#define assert_lit(x, y) assert_pixel(x, y, WHITE)
#define assert_dark(x, y) assert_pixel(x, y, BLACK)
#define CAST(node, ...) assert_true(cop_shadow_caster_add(node, &(cop_shadow_caster_def){__VA_ARGS__}))

void start_dark(cop_engine_def def);
/* Makes another such scene in the engine that is running, which is far quicker. */
void clear_floor(void);
/* It is white out to a radius of 200. */
cop_node add_lamp(cop_node parent, cop_vec2 position, float softness);
/* A node that draws nothing, and casts shadows by that box. */
cop_node add_block(cop_node parent, cop_rect box);

/* What the ray tracer knows. Each edge has what is solid on its right, and stops the light that leaves through it. */
typedef struct model {
    cop_vec2 lamp;
    float softness;
    cop_vec2 sun; /* In place of the lamp, if not zero: from an edge to the end of its shadow. */
    int edge_count;
    cop_vec2 edges[256][2];
} model;

/* The points go clockwise. */
void model_polygon(model *self, const cop_vec2 *points, int count);
void model_box(model *self, cop_rect box);
/* Snaps. Each pixel must lie between the least and the most light that the model has within a pixel of it.
 * Those on a caster's own edge are left out, as a shadow can be too thin there for the rays to find. */
#define assert_as_traced(model) check_as_traced(model, __FILE__, __LINE__)
void check_as_traced(const model *self, const char *file, int line);

#endif
