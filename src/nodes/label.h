/* Text that the engine itself draws. */
#ifndef COP_NODES_LABEL_H
#define COP_NODES_LABEL_H

#include "scene/queue.h"
#include "text/stroke_font.h"

/* Queues ASCII text of cop_stroke_text_size, with its top left corner at `corner` in the pen's space. It adds nothing
 * to the atlas. */
void cop_queue_text(cop_queue *queue, const cop_pen *pen, const char *text, cop_vec2 corner);

#endif
