/* The shadow casters of one engine. */
#ifndef COP_LIGHTING_CASTERS_H
#define COP_LIGHTING_CASTERS_H

#include "lighting/casters/cells.h"
#include "lighting/casters/scenery.h"
#include "lighting/shadows.h"

typedef struct cop_casters {
    cop_shadows shadows;
    cop_core *core;
    cop_dense_set all;
    cop_scenery scenery;
    COP_ARRAY(cop_sort_item) sorted; /* Scratch. */

    /* These are for the view that is being lit. */
    cop_queue *queue;
    uint32_t atlas; /* 0 until it is needed. */
    cop_shadow_cells cells;
    uint32_t first_number, quad_count;   /* Of the quads that wait, in the draw list. */
    COP_ARRAY(cop_sparing_quad) sparing; /* Those that wait here, since they are larger. */
    cop_batches batches;                 /* Of those. Their `first` is an index of `sparing`, until they are written. */
} cop_casters;

/* casting.c */
extern const cop_shadows cop_casting;

/* sparing.c. Takes the caster's quads, from the number `first` on, out of the draw list, to wait with its picture. */
void cop_sparing_take(cop_casters *casters, uint32_t first, const cop_placed_caster *placed, cop_vec2 to_cell);
/* Puts all those in the draw list, and points `batches` at them. */
void cop_sparing_write(cop_casters *casters);

/* joining.c. Makes one quad of those whose edges follow each other in a line, and returns how many are left. `scratch`
 * has room for twice `count`. */
uint32_t cop_shadow_quads_join(cop_shadow_quad *quads, uint32_t count, cop_sort_item *scratch);

#endif
