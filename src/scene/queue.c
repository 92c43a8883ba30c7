/* Quads go straight into the draw list, and a command names a run of them. Only a layer that uses global z has its
 * runs moved afterwards. */
#include "scene/queue.h"

void cop_queue_begin(cop_queue *queue, cop_draw_list *list) {
    queue->list = list;
    queue->quads = 0;
    queue->first_instance = 0;
}

void cop_queue_begin_pass(cop_queue *queue, cop_pass pass) {
    cop_queue_flush(queue);
    pass.first_batch = queue->list->batches.count;
    queue->core->starved |= !cop_array_push(queue->core, &queue->list->passes, pass);
    queue->pixels_per_unit = pass.view.a;
    queue->view = (cop_rect){
        .x = ((float)pass.clip.x - pass.view.tx) / pass.view.a,
        .y = ((float)pass.clip.y - pass.view.ty) / pass.view.d,
        .width = (float)pass.clip.width / pass.view.a,
        .height = (float)pass.clip.height / pass.view.d,
    };
    queue->focus = cop_rect_center(queue->view);
    queue->to_pixels = pass.view;
}

static bool join(cop_batch *batch, const cop_batch *next) {
    if (batch->material != next->material || batch->buffer || next->buffer ||
        ((batch->needs ^ next->needs) & COP_NEEDS_APART)) {
        return false;
    }
    batch->count += next->count;
    batch->needs |= next->needs;
    return true;
}

void cop_queue_batch(cop_queue *queue, cop_batch batch, float global_z) {
    uint32_t count = queue->commands.count;
    queue->out_of_order |= count > 0 && global_z < queue->commands.items[count - 1].global_z;
    if (!cop_array_push(queue->core, &queue->commands, (cop_command){batch, global_z})) {
        queue->core->starved = true;
        return;
    }
    queue->quads += batch.count;
    queue->list->instances.count += batch.buffer ? 0 : batch.count;
}

cop_instance *cop_queue_reserve(cop_queue *queue, uint32_t count) {
    cop_instances *instances = &queue->list->instances;
    if (!cop_array_reserve(queue->core, instances, (size_t)instances->count + count)) {
        queue->core->starved = true;
        return NULL;
    }
    return instances->items + instances->count;
}

void cop_queue_commit(cop_queue *queue, uint32_t count, cop_material material, uint32_t needs, float global_z) {
    uint32_t commands = queue->commands.count;
    if (count == 0) {
        return;
    }
    if (commands > 0) {
        cop_command *last = &queue->commands.items[commands - 1];
        if (COP_LIKELY(last->batch.material == material && last->global_z == global_z && !last->batch.buffer &&
                       !((last->batch.needs ^ needs) & COP_NEEDS_APART))) {
            last->batch.count += count;
            last->batch.needs |= needs;
            queue->quads += count;
            queue->list->instances.count += count;
            return;
        }
    }
    cop_queue_batch(
        queue, (cop_batch){material, needs, 0, queue->list->instances.count, count, COP_IDENTITY, COP_WHITE}, global_z);
}

void cop_queue_quad(cop_queue *queue, const cop_pen *pen, cop_rect box, uint32_t texture, cop_look look,
                    uint32_t needs) {
    cop_instance quad = cop_instance_make(&pen->transform, box);
    cop_instance *room = pen->color.a > 0 && cop_queue_sees(queue, &quad) ? cop_queue_reserve(queue, 1) : NULL;
    if (!room) {
        return;
    }
    quad.look = (cop_look){look.left, look.top, look.right, look.bottom, pen->color, pen->flash};
    *room = quad;
    needs |= pen->flash.a ? COP_NEEDS_FLASH : 0;
    cop_queue_commit(queue, 1, cop_material_make(texture, pen->blend), needs, pen->global_z);
}

void cop_queue_image(cop_queue *queue, const cop_pen *pen, cop_rect box, const cop_image *image) {
    cop_look look = {
        .left = (uint16_t)image->x,
        .top = (uint16_t)image->y,
        .right = (uint16_t)(image->x + image->width),
        .bottom = (uint16_t)(image->y + image->height),
    };
    cop_queue_quad(queue, pen, box, image->texture, look, 0);
}

static void add_batch(cop_queue *queue, const cop_batch *batch) {
    cop_draw_list *list = queue->list;
    cop_pass *pass = &list->passes.items[list->passes.count - 1];
    if (pass->batch_count > 0) {
        cop_batch *last = &list->batches.items[list->batches.count - 1];
        if (last->first + last->count == batch->first && join(last, batch)) {
            return;
        }
    }
    if (cop_array_push(queue->core, &list->batches, *batch)) {
        pass->batch_count++;
    } else {
        queue->core->starved = true;
    }
}

static bool add_batches_sorted(cop_queue *queue) {
    cop_instances *instances = &queue->list->instances;
    uint32_t count = queue->commands.count;
    if (!cop_array_reserve(queue->core, &queue->sort_items, 2 * (size_t)count) ||
        !cop_array_reserve(queue->core, &queue->sorted, instances->count - queue->first_instance)) {
        queue->core->starved = true;
        return false;
    }
    cop_sort_item *items = queue->sort_items.items;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){.key = cop_sort_key_float(queue->commands.items[i].global_z), .index = i};
    }
    cop_sort(items, count);
    uint32_t moved = 0;
    for (uint32_t i = 0; i < count; i++) {
        cop_batch batch = queue->commands.items[items[i].index].batch;
        if (!batch.buffer) {
            memcpy(&queue->sorted.items[moved], &instances->items[batch.first], batch.count * sizeof(cop_instance));
            batch.first = queue->first_instance + moved;
            moved += batch.count;
        }
        add_batch(queue, &batch);
    }
    if (moved > 0) {
        memcpy(&instances->items[queue->first_instance], queue->sorted.items, moved * sizeof(cop_instance));
    }
    return true;
}

void cop_queue_flush(cop_queue *queue) {
    if (queue->list->passes.count > 0 && !(queue->out_of_order && add_batches_sorted(queue))) {
        for (uint32_t i = 0; i < queue->commands.count; i++) {
            add_batch(queue, &queue->commands.items[i].batch);
        }
    }
    queue->commands.count = 0;
    queue->out_of_order = false;
    queue->first_instance = queue->list->instances.count;
}

void cop_queue_free(cop_queue *queue) {
    cop_array_free(queue->core, &queue->commands);
    cop_array_free(queue->core, &queue->sort_items);
    cop_array_free(queue->core, &queue->sorted);
}
