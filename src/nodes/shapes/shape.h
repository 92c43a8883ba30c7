/* What other folders may know of a shape node. */
#ifndef COP_NODES_SHAPES_SHAPE_H
#define COP_NODES_SHAPES_SHAPE_H

#include "nodes/shapes/figure.h"

typedef struct cop_shown_shape {
    cop_figure figure; /* Its points last until the shape changes. */
    cop_paint paint;   /* With its defaults filled in. */
    cop_vec2 offset;   /* From the figure's space to the node's. */
} cop_shown_shape;

/* For a node of type COP_NODE_TYPE_SHAPE. */
cop_shown_shape cop_shape_shown(cop_spot spot);

#endif
