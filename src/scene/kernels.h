/* The loops that are compiled once for each set of instructions. All of them give the same bits. Only `scene` may use
 * the names in this file. */
#ifndef COP_SCENE_KERNELS_H
#define COP_SCENE_KERNELS_H

#include <copra/types.h>

typedef struct cop_store cop_store;
typedef struct cop_spot cop_spot;
typedef struct cop_sweep cop_sweep;

typedef struct cop_kernels {
    void (*flush)(cop_store *store);
    /* Sets nodes[from] and those after it to their values, a block at a time, for as long as they are the nodes from
     * `spot` on and the values are good. `change` is COP_CHANGE_POSITION or COP_CHANGE_ROTATION. Returns how many it
     * set. */
    size_t (*set_blocks)(cop_spot spot, unsigned change, const cop_node *nodes, const void *values, size_t from,
                         size_t count);
    /* See sweep.h. The first returns a cop_sweep_event. */
    int (*sweep_tree)(cop_sweep *sweep);
    void (*sweep_flat)(cop_sweep *sweep, const uint32_t *stop);
} cop_kernels;

/* The quickest that this processor can run. */
cop_kernels cop_kernels_choose(void);
cop_kernels cop_kernels_avx2(void);
int cop_sweep_tree_avx2(cop_sweep *sweep);

#endif
