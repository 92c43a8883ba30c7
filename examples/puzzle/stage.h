/* Fits a screen to the window and to the language. */
#ifndef PUZZLE_STAGE_H
#define PUZZLE_STAGE_H

#include "look.h"

/* A stage is 1,240 by 720 units, or in a tall window 720 by 1,240, with its origin in the middle. */
typedef struct stage_shape {
    bool tall, mirrored;
} stage_shape;

/* Fills an empty page, which covers the stage, and puts any of the stage's other children in their places. */
typedef void (*compose_fn)(cop_node page, stage_shape shape);

/* Makes a node that is scaled to fit the safe area. It composes a page when it enters, and a new one each time that the
 * window turns or the language changes. What must outlive that is a child of the stage itself. */
cop_node stage_create(cop_node scene, compose_fn compose);

/* Dims the present scene, and lays over it another with a stage on it. */
cop_node overlay_open(cop_engine engine, compose_fn compose);
/* Takes away the overlay that `node` is in. It can be a widget's callback. */
void overlay_close(cop_node node, void *user);

/* The place for a stage of that shape: `wide`, mirrored if need be, or `tall`. */
cop_vec2 stage_place(stage_shape shape, cop_vec2 wide, cop_vec2 tall);

#endif
