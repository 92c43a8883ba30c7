/* A lens: a scale and a move that the engine adds to a node's own, which stay the game's to set and to animate. */
#ifndef COP_SCENE_LENS_H
#define COP_SCENE_LENS_H

#include <copra/types.h>

typedef struct cop_lens {
    float zoom;
    cop_vec2 shift; /* In the parent's space. */
} cop_lens;

#endif
