/* The command queue: takes quads in the order of the walk, sorts them by global z, and batches them into a draw list.
 */
#ifndef COP_SCENE_QUEUE_H
#define COP_SCENE_QUEUE_H

#include "assets/images.h"
#include "base/numbers.h"
#include "base/sort.h"

/* What a node passes on to the quads that it draws. */
typedef struct cop_pen {
    cop_transform transform; /* To the world. */
    cop_color color;         /* Premultiplied. */
    cop_color flash;
    cop_blend blend;
    float global_z;
} cop_pen;

typedef struct cop_command {
    cop_batch batch;
    float global_z;
} cop_command;

/* A zeroed one, with its core set, is ready. */
typedef struct cop_queue {
    cop_core *core;
    cop_draw_list *list;
    cop_rect view;           /* The part of the world that the pass shows. */
    cop_vec2 focus;          /* The point of the world that the camera looks at, for parallax. */
    cop_transform to_pixels; /* From the world. */
    float pixels_per_unit;   /* Of the world, in this pass. */
    uint32_t quads;          /* In the list so far. */
    uint32_t first_instance; /* Of the commands that wait. */
    bool out_of_order;
    COP_ARRAY(cop_command) commands;
    COP_ARRAY(cop_sort_item) sort_items;
    cop_instances sorted;
} cop_queue;

void cop_queue_begin(cop_queue *queue, cop_draw_list *list);
/* Starts a pass, of which `view`, `clip` and the clear are given. The view only scales and moves. */
void cop_queue_begin_pass(cop_queue *queue, cop_pass pass);
/* Sorts and batches the commands that wait. Whatever comes later is drawn over them, whatever its global z. */
void cop_queue_flush(cop_queue *queue);
void cop_queue_free(cop_queue *queue);

/* Room for that many instances at the end of the list, or null. Fill some, and commit them. */
cop_instance *cop_queue_reserve(cop_queue *queue, uint32_t count);
void cop_queue_commit(cop_queue *queue, uint32_t count, cop_material material, uint32_t needs, float global_z);
/* Whether any of the quad's bounds are in view. */
static inline bool cop_queue_sees(const cop_queue *queue, const cop_instance *quad) {
    cop_rect view = queue->view;
    float x = 2 * (quad->origin.x - view.x) + quad->across.x + quad->down.x - view.width;
    float y = 2 * (quad->origin.y - view.y) + quad->across.y + quad->down.y - view.height;
    return fabsf(x) < fabsf(quad->across.x) + fabsf(quad->down.x) + view.width &&
           fabsf(y) < fabsf(quad->across.y) + fabsf(quad->down.y) + view.height;
}

static inline cop_instance cop_instance_make(const cop_transform *t, cop_rect box) {
    return (cop_instance){
        .across = {t->a * box.width, t->b * box.width},
        .down = {t->c * box.height, t->d * box.height},
        .origin = {t->a * box.x + t->c * box.y + t->tx, t->b * box.x + t->d * box.y + t->ty},
    };
}

/* Queues a command of its own, such as for a kept buffer. */
void cop_queue_batch(cop_queue *queue, cop_batch batch, float global_z);
/* Queues `box`, in the pen's space, unless it is out of view. The look gives only the texels. */
void cop_queue_quad(cop_queue *queue, const cop_pen *pen, cop_rect box, uint32_t texture, cop_look look,
                    uint32_t needs);
/* The same for the whole of an image. */
void cop_queue_image(cop_queue *queue, const cop_pen *pen, cop_rect box, const cop_image *image);

#endif
