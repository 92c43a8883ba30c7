/* The command queue: takes quads in the order of the walk, sorts them by global z, and batches them into a draw list.
 */
#ifndef COP_SCENE_QUEUE_H
#define COP_SCENE_QUEUE_H

#include "assets/shaders.h"
#include "base/numbers.h"
#include "base/sort.h"
#include "frame/frame_input.h"
#include "scene/sight.h"

/* What a node passes on to the quads that it draws. */
typedef struct cop_pen {
    cop_transform transform; /* To the world. */
    cop_color color;         /* Premultiplied. */
    cop_color flash;
    cop_blend blend;
    float global_z;
    bool unseen;         /* It is on no layer that the camera shows. */
    uint32_t lit_layers; /* The layers that it is on, for lights. 0 if it is unlit, and where there are no lights. */
} cop_pen;

/* Where quads go, and how the world is seen there. */
typedef struct cop_view {
    cop_pass pass;         /* Its view, its clip and its target. */
    int32_t width, height; /* Of the target. */
    cop_sight sight;
    uint32_t layers;
    cop_pixel_rect whole; /* All that the camera or the target shows, of which the clip may leave only a part. */
} cop_view;

/* Moves the picture on its target. The clip stays. */
static inline void cop_view_shift(cop_view *view, int32_t x, int32_t y) {
    view->pass.view.tx += (float)x;
    view->pass.view.ty += (float)y;
    view->whole.x += x;
    view->whole.y += y;
}

#define COP_NO_VIEW UINT32_MAX

/* One whose batch has a count of 0 fills its view with the batch's colour. */
typedef struct cop_command {
    cop_batch batch;
    float global_z;
    uint32_t view;
    uint32_t lit_layers;
} cop_command;

/* What `lighting` gives the queue while there are lights. */
typedef struct cop_lighter {
    /* The light on those layers in the lit view, or null if there is none. It may add passes. */
    const cop_lighting *(*find)(struct cop_lighter *self, uint32_t layers);
    void (*end_view)(struct cop_lighter *self);
} cop_lighter;

typedef struct cop_lit_view {
    cop_lighter *lighter; /* Null unless a view is being lit. */
    cop_node root;        /* The lights are beneath it. */
    uint32_t view;
} cop_lit_view;

/* A texture for groups, or for a page of flattened pictures. */
typedef struct cop_spare {
    uint32_t texture, options;
    int32_t width, height;
    uint64_t used; /* A frame. */
    bool busy;
} cop_spare;

/* These are flatten.c's. */
enum { COP_MAX_FLAT_PAGES = 4 };

typedef struct cop_flat_quad {
    cop_instance quad; /* In pixels. Its colour is opaque. */
    uint32_t texture, needs, shading;
    uint8_t opacity, level, page;
} cop_flat_quad;

typedef struct cop_flat_page {
    uint32_t texture;
    int32_t width, height;
    int32_t used_width, used_height;
    int32_t shelf_top, shelf_end; /* Of the last shelf. */
} cop_flat_page;

/* A zeroed one, with its core and its images set, is ready. */
typedef struct cop_queue {
    cop_core *core;
    cop_images *images;
    cop_draw_list *list;
    uint64_t frame;
    float time; /* For shaders. */
    bool timed; /* Some shader in this frame uses it. */

    /* These follow from the current view. */
    cop_rect view;           /* The upright bounds of the part of the world that it shows. */
    cop_transform to_pixels; /* From the world. */
    float pixels_per_unit;
    cop_view current;
    uint32_t view_index;

    cop_lighter *lighter;
    cop_lit_view lit;

    uint32_t shading;        /* For the batches that follow. */
    uint32_t lit_layers;     /* The same, as in their pen. */
    uint32_t quads;          /* In the list so far. */
    uint32_t first_instance; /* Of the commands that wait. */
    bool out_of_order;
    COP_ARRAY(cop_command) commands;
    COP_ARRAY(cop_view) views;
    COP_ARRAY(cop_spare) spares;
    COP_ARRAY(cop_sort_item) sort_items;
    cop_instances sorted;

    /* Of the flattened pictures that the waiting commands show. */
    COP_ARRAY(cop_flat_quad) flat_quads;
    cop_flat_page flat_pages[COP_MAX_FLAT_PAGES];
    uint32_t flat_page_count;
} cop_queue;

/* The whole surface, in pixels. */
static inline cop_view cop_surface_view(const cop_surface *surface) {
    cop_pixel_rect whole = {0, 0, surface->width, surface->height};
    return (cop_view){{COP_IDENTITY, whole}, whole.width, whole.height, .layers = UINT32_MAX, .whole = whole};
}

void cop_queue_begin(cop_queue *queue, cop_draw_list *list, float time);
/* Makes a view the current one. Returns its index, which is good for the frame. */
uint32_t cop_queue_add_view(cop_queue *queue, cop_view view);
void cop_queue_use_view(cop_queue *queue, uint32_t index);
/* Replaces all that is in the current view with a premultiplied colour. */
void cop_queue_clear(cop_queue *queue, cop_color color, float global_z);
/* Has what follows drawn by a shader, or by none. Of `shading`, `next`, `progress` and `pass` are given. */
void cop_queue_shade(cop_queue *queue, const cop_shader_data *shader, cop_shading shading);
/* Sorts the commands from `first` on among themselves, and then gives them all one global z. */
void cop_queue_bind_commands(cop_queue *queue, uint32_t first, float global_z);
/* Sorts and batches the commands that wait. Whatever comes later is drawn over them, whatever its global z. */
void cop_queue_flush(cop_queue *queue);
/* Adds a pass with those batches straight to the list, ahead of the commands that wait. */
void cop_queue_add_pass(cop_queue *queue, cop_pass pass, const cop_batch *batches, uint32_t count);
void cop_queue_free(cop_queue *queue);

/* Room for that many instances at the end of the list, or null. Fill some, and commit them. */
cop_instance *cop_queue_reserve(cop_queue *queue, uint32_t count);
void cop_queue_commit(cop_queue *queue, uint32_t count, cop_material material, uint32_t needs, float global_z);

/* Room for triangles at the end of the list. Their positions are in the world. */
typedef struct cop_triangle_room {
    cop_vertex *vertices; /* Null if memory ran out. */
    uint32_t *indices;    /* The next to write. */
    uint32_t base;        /* The index of the first of `vertices`. */
} cop_triangle_room;

/* The same for triangles. All the indices that have been written are committed. */
cop_triangle_room cop_queue_reserve_triangles(cop_queue *queue, uint32_t vertex_count, uint32_t index_count);
void cop_queue_commit_triangles(cop_queue *queue, const cop_triangle_room *room, uint32_t vertex_count,
                                cop_material material, uint32_t needs, float global_z);

/* These three take places among the room's own vertices. */
static inline void cop_room_add_triangle(cop_triangle_room *room, uint32_t a, uint32_t b, uint32_t c) {
    room->indices[0] = room->base + a;
    room->indices[1] = room->base + b;
    room->indices[2] = room->base + c;
    room->indices += 3;
}

/* A convex polygon, whose corners lie in a row. */
static inline void cop_room_add_fan(cop_triangle_room *room, uint32_t first, uint32_t count) {
    for (uint32_t i = 2; i < count; i++) {
        cop_room_add_triangle(room, first, first + i - 1, first + i);
    }
}

void cop_room_add_indices(cop_triangle_room *room, const uint16_t *indices, uint32_t count);

/* Whether any of the quad's bounds are in view. */
static inline bool cop_view_sees(cop_rect view, const cop_instance *quad) {
    float x = 2 * (quad->origin.x - view.x) + quad->across.x + quad->down.x - view.width;
    float y = 2 * (quad->origin.y - view.y) + quad->across.y + quad->down.y - view.height;
    return fabsf(x) < fabsf(quad->across.x) + fabsf(quad->down.x) + view.width &&
           fabsf(y) < fabsf(quad->across.y) + fabsf(quad->down.y) + view.height;
}

static inline bool cop_queue_sees(const cop_queue *queue, const cop_instance *quad) {
    return cop_view_sees(queue->view, quad);
}

static inline cop_instance cop_instance_make(const cop_transform *t, cop_rect box) {
    return (cop_instance){
        .across = {t->a * box.width, t->b * box.width},
        .down = {t->c * box.height, t->d * box.height},
        .origin = {t->a * box.x + t->c * box.y + t->tx, t->b * box.x + t->d * box.y + t->ty},
    };
}

/* The pen, moved by up to half a pixel so that `corner` lies on whole pixels, if it is upright and the image is not
 * filtered. The GPU does that for each quad; this is for triangles, and for quads that must move as one. */
cop_pen cop_queue_snap_pen(const cop_queue *queue, const cop_pen *pen, const cop_image *image, cop_vec2 corner);

/* Queues a command of its own, such as for a kept buffer. */
void cop_queue_batch(cop_queue *queue, cop_batch batch, float global_z);

static inline bool cop_batch_can_share(const cop_batch *batch, cop_material material, uint32_t needs,
                                       uint32_t shading) {
    return batch->material == material && !batch->buffer && batch->shading == shading &&
           !((batch->needs ^ needs) & COP_NEEDS_APART);
}

/* Adds to the last command, if that is alike and ends at `first`. */
static COP_INLINE bool cop_queue_extend(cop_queue *queue, uint32_t first, uint32_t count, cop_material material,
                                        uint32_t needs, float global_z) {
    cop_command *last = queue->commands.count > 0 ? &queue->commands.items[queue->commands.count - 1] : NULL;
    if (!last || !COP_LIKELY(cop_batch_can_share(&last->batch, material, needs, queue->shading) &&
                             last->global_z == global_z && last->view == queue->view_index &&
                             last->lit_layers == queue->lit_layers && last->batch.first + last->batch.count == first)) {
        return false;
    }
    last->batch.count += count;
    last->batch.needs |= needs;
    return true;
}

/* Queues `box`, in the pen's space, unless it is out of view. The look's colours stand in for the pen's. It is inline
 * for the loops over glyphs and slices. */
static COP_INLINE void cop_queue_look(cop_queue *queue, const cop_pen *pen, cop_rect box, uint32_t texture,
                                      cop_look look, uint32_t needs) {
    cop_instances *instances = &queue->list->instances;
    cop_instance quad = cop_instance_make(&pen->transform, box);
    if (look.color.a == 0 || !cop_queue_sees(queue, &quad) ||
        (instances->count == instances->capacity && !cop_queue_reserve(queue, 1))) {
        return;
    }
    /* Piece by piece: copying a whole quad that has only just been put together stalls the processor. */
    cop_instance *room = &instances->items[instances->count];
    room->across = quad.across;
    room->down = quad.down;
    room->origin = quad.origin;
    room->look = look;
    cop_material material = cop_material_make(texture, pen->blend);
    needs |= look.flash.a ? COP_NEEDS_FLASH : 0;
    if (cop_queue_extend(queue, instances->count, 1, material, needs, pen->global_z)) {
        queue->quads++;
        instances->count++;
    } else {
        cop_queue_commit(queue, 1, material, needs, pen->global_z);
    }
}

/* The same in the pen's colours. The look gives only the texels. */
void cop_queue_quad(cop_queue *queue, const cop_pen *pen, cop_rect box, uint32_t texture, cop_look look,
                    uint32_t needs);
/* The same for the whole of an image. */
void cop_queue_image(cop_queue *queue, const cop_pen *pen, cop_rect box, const cop_image *image);

#endif
