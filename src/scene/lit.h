/* Which batches are lit, and by what. */
#ifndef COP_SCENE_LIT_H
#define COP_SCENE_LIT_H

#include "scene/queue.h"

/* Between these, the lights beneath `root` light the current view and the groups in it. No command waits at either. */
void cop_queue_begin_lighting(cop_queue *queue, cop_node root);
void cop_queue_end_lighting(cop_queue *queue);
/* For a command that is about to become a batch, and may add passes. `before` is the one before it, or null. */
void cop_queue_light(cop_queue *queue, cop_command *command, const cop_command *before);

/* As cop_pen::lit_layers, for a node that the walk is not at. */
uint32_t cop_spot_lit_layers(cop_spot spot);

#endif
