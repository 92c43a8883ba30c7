/* Flattens quads that overlap, such as a label's shadow, outline and letters, into one picture that can then fade as a
 * whole. Each quad replaces what it covers, so a translucent one shows only what is behind the whole picture.
 *
 * A group would take passes of its own for each picture. These get cells on a few shared pages instead, and all the
 * cells are drawn together, before the commands that show them. */
#ifndef COP_SCENE_FLATTEN_H
#define COP_SCENE_FLATTEN_H

#include "scene/queue.h"

/* Starts a picture. Give the result to cop_flatten_end. */
uint32_t cop_flatten_begin(const cop_queue *queue);
/* Adds a quad, in the world, with the queue's shader. Its look's colour is straight. Levels must not fall within a
 * picture; quads of one level batch with those of other pictures. */
void cop_flatten_add(cop_queue *queue, cop_instance quad, uint32_t texture, uint32_t needs, uint8_t level);
/* Queues the picture with all of the pen but its transform. */
void cop_flatten_end(cop_queue *queue, uint32_t begun, const cop_pen *pen);

/* For cop_queue_flush: queues the commands that fill the pages, which must run before all that wait. */
void cop_flatten_queue_pages(cop_queue *queue);

#endif
