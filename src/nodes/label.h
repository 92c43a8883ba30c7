/* Text that the engine itself draws. */
#ifndef COP_NODES_LABEL_H
#define COP_NODES_LABEL_H

#include "scene/queue.h"
#include "text/font.h"

/* Queues text with its top left corner at `corner` in the pen's space, from glyphs of about `pixel_size`. */
void cop_queue_text(cop_queue *queue, const cop_pen *pen, const cop_text *text, cop_vec2 corner, float pixel_size);

#endif
