/* The inner loop of the walk: transforms, culls and writes out a run of plain rows. */
#ifndef COP_SCENE_SWEEP_H
#define COP_SCENE_SWEEP_H

#include "scene/family.h"

typedef struct cop_sweep {
    const cop_family *family;
    cop_transform transform; /* From the space of the family's owner to the world. */
    cop_rect view;
    cop_material material;
    uint32_t row, end;
    cop_instance *out;
} cop_sweep;

/* Writes an instance for each row in view that has the material, and moves `row` and `out` on. It stops early at a row
 * that needs more: one to visit, or one in view with another key. `out` has room for one more than the rows. */
typedef void (*cop_sweep_fn)(cop_sweep *sweep);

/* The quickest that this processor can run. All give the same bits. */
cop_sweep_fn cop_sweep_choose(void);
void cop_sweep_rows_avx2(cop_sweep *sweep);

#endif
