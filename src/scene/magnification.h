/* A scale and a move that the engine adds to a node's own, which stay the game's to set and to animate. */
#ifndef COP_SCENE_MAGNIFICATION_H
#define COP_SCENE_MAGNIFICATION_H

#include <copra/types.h>

typedef struct cop_magnification {
    float zoom;
    cop_vec2 shift; /* In the parent's space. */
} cop_magnification;

#endif
