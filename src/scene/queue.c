/* Quads go straight into the draw list, and a command names a run of them. Only a layer that uses global z has its
 * runs moved afterwards. Passes are made as the commands become batches, wherever the view changes. */
#include "scene/queue.h"

#include "scene/flatten.h"
#include "scene/lit.h"

void cop_queue_begin(cop_queue *queue, cop_draw_list *list, float time) {
    queue->list = list;
    queue->frame++;
    queue->time = time;
    queue->timed = false;
    queue->quads = 0;
    queue->first_instance = 0;
    queue->shading = 0;
    queue->views.count = 0;
}

static void look_through(cop_queue *queue, const cop_view *view) {
    cop_transform t = view->pass.view;
    cop_rect clip = cop_rect_from_pixels(view->pass.clip);
    cop_transform to_world = {0};
    queue->current = *view;
    queue->to_pixels = t;
    if (t.b == 0 && t.c == 0 && t.a > 0 && t.d > 0) {
        queue->pixels_per_unit = t.a;
        queue->view = (cop_rect){(clip.x - t.tx) / t.a, (clip.y - t.ty) / t.d, clip.width / t.a, clip.height / t.d};
    } else {
        queue->pixels_per_unit = cop_vec2_length((cop_vec2){t.a, t.b});
        cop_transform_invert(t, &to_world);
        queue->view = cop_transform_rect(to_world, clip);
    }
}

void cop_queue_use_view(cop_queue *queue, uint32_t index) {
    queue->view_index = index;
    if (index < queue->views.count) {
        look_through(queue, &queue->views.items[index]);
    }
}

uint32_t cop_queue_add_view(cop_queue *queue, cop_view view) {
    bool added = cop_array_push(queue->core, &queue->views, view);
    queue->core->starved |= !added;
    queue->view_index = added ? queue->views.count - 1 : COP_NO_VIEW;
    look_through(queue, &view);
    return queue->view_index;
}

static bool push_command(cop_queue *queue, cop_command command) {
    uint32_t count = queue->commands.count;
    queue->out_of_order |= count > 0 && command.global_z < queue->commands.items[count - 1].global_z;
    bool pushed = command.view != COP_NO_VIEW && cop_array_push(queue->core, &queue->commands, command);
    queue->core->starved |= !pushed;
    return pushed;
}

void cop_queue_clear(cop_queue *queue, cop_color color, float global_z) {
    push_command(queue, (cop_command){{.color = color}, global_z, queue->view_index});
}

static bool is_streamed_quads(const cop_batch *batch) {
    return !batch->buffer && !(batch->needs & COP_NEEDS_TRIANGLES);
}

void cop_queue_batch(cop_queue *queue, cop_batch batch, float global_z) {
    batch.shading = queue->shading;
    if (batch.count == 0 ||
        !push_command(queue, (cop_command){batch, global_z, queue->view_index, queue->lit_layers})) {
        return;
    }
    if (batch.needs & COP_NEEDS_TRIANGLES) {
        queue->list->indices.count += batch.count;
    } else {
        queue->quads += batch.count;
        queue->list->instances.count += batch.buffer ? 0 : batch.count;
    }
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
    uint32_t first = queue->list->instances.count;
    if (count > 0 && cop_queue_extend(queue, first, count, material, needs, global_z)) {
        queue->quads += count;
        queue->list->instances.count += count;
    } else {
        cop_queue_batch(queue, (cop_batch){material, needs, 0, first, count, COP_IDENTITY, COP_WHITE}, global_z);
    }
}

cop_triangle_room cop_queue_reserve_triangles(cop_queue *queue, uint32_t vertex_count, uint32_t index_count) {
    cop_draw_list *list = queue->list;
    if (!cop_array_reserve(queue->core, &list->vertices, (size_t)list->vertices.count + vertex_count + 1) ||
        !cop_array_reserve(queue->core, &list->indices, (size_t)list->indices.count + index_count + 1)) {
        queue->core->starved = true;
        return (cop_triangle_room){0};
    }
    return (cop_triangle_room){list->vertices.items + list->vertices.count, list->indices.items + list->indices.count,
                               list->vertices.count};
}

void cop_room_add_indices(cop_triangle_room *room, const uint16_t *indices, uint32_t count) {
    enum { RUN = 8 }; /* A loop of a fixed length is one that every compiler puts in SIMD lanes. */
    uint32_t *out = room->indices;
    uint32_t base = room->base;
    size_t done = 0;
    for (; done + RUN <= count; done += RUN) {
        for (size_t i = 0; i < RUN; i++) {
            out[done + i] = base + indices[done + i];
        }
    }
    for (; done < count; done++) {
        out[done] = base + indices[done];
    }
    room->indices += count;
}

void cop_queue_commit_triangles(cop_queue *queue, const cop_triangle_room *room, uint32_t vertex_count,
                                cop_material material, uint32_t needs, float global_z) {
    cop_draw_list *list = queue->list;
    uint32_t first = list->indices.count;
    uint32_t count = (uint32_t)(room->indices - list->indices.items) - first;
    if (count == 0) {
        return;
    }
    list->vertices.count += vertex_count;
    needs |= COP_NEEDS_TRIANGLES;
    if (cop_queue_extend(queue, first, count, material, needs, global_z)) {
        list->indices.count += count;
    } else {
        cop_queue_batch(queue, (cop_batch){material, needs, 0, first, count, COP_IDENTITY, COP_WHITE}, global_z);
    }
}

cop_pen cop_queue_snap_pen(const cop_queue *queue, const cop_pen *pen, const cop_image *image, cop_vec2 corner) {
    cop_transform t = cop_transform_combine(&queue->to_pixels, &pen->transform);
    bool upright = (t.b == 0 && t.c == 0) || (t.a == 0 && t.d == 0);
    cop_vec2 at = cop_transform_point(t, corner);
    cop_transform to_world;
    cop_pen snapped = *pen;
    if (image && (image->options & COP_TEXTURE_NEAREST) && upright && cop_vec2_is_finite(at) &&
        cop_transform_invert(queue->to_pixels, &to_world)) {
        cop_vec2 way = {cop_snap_to_pixel(at.x) - at.x, cop_snap_to_pixel(at.y) - at.y};
        snapped.transform.tx += to_world.a * way.x + to_world.c * way.y;
        snapped.transform.ty += to_world.b * way.x + to_world.d * way.y;
    }
    return snapped;
}

void cop_queue_quad(cop_queue *queue, const cop_pen *pen, cop_rect box, uint32_t texture, cop_look look,
                    uint32_t needs) {
    look.color = pen->color;
    look.flash = pen->flash;
    cop_queue_look(queue, pen, box, texture, look, needs);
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

/* NOLINTBEGIN(bugprone-suspicious-memory-comparison, cert-*): it is the bits that the draw list keeps. */

/* So that sprites with one shader stay in one batch. */
static bool repeats_last_shading(const cop_draw_list *list, cop_shading shading, const float *numbers, size_t count) {
    if (list->shadings.count == 0) {
        return false;
    }
    const cop_shading *last = &list->shadings.items[list->shadings.count - 1];
    shading.first_number = last->first_number;
    return memcmp(last, &shading, sizeof shading) == 0 &&
           (count == 0 || memcmp(list->numbers.items + last->first_number, numbers, count * sizeof *numbers) == 0);
}

static bool continues(const cop_pass *pass, const cop_pass *next) {
    return pass->target == next->target && memcmp(&pass->clip, &next->clip, sizeof pass->clip) == 0 &&
           (pass->batch_count == 0 || memcmp(&pass->view, &next->view, sizeof pass->view) == 0);
}

/* NOLINTEND(bugprone-suspicious-memory-comparison, cert-*) */

void cop_queue_shade(cop_queue *queue, const cop_shader_data *shader, cop_shading shading) {
    cop_draw_list *list = queue->list;
    queue->shading = 0;
    if (!shader) {
        return;
    }
    const cop_program *program = shader->program;
    uint32_t count = program->layout.number_count;
    shading.shader = program->number;
    shading.first_number = list->numbers.count;
    shading.time = program->uses_time ? queue->time : 0;
    shading.scale = queue->pixels_per_unit;
    for (uint32_t i = 0; i < program->layout.texture_count; i++) {
        shading.textures[i] = shader->textures[i] ? shader->textures[i]->texture : 0;
    }
    queue->timed |= program->uses_time;
    if (!repeats_last_shading(list, shading, shader->numbers, count)) {
        if (!cop_array_reserve(queue->core, &list->numbers, list->numbers.count + count + 1) ||
            !cop_array_push(queue->core, &list->shadings, shading)) {
            queue->core->starved = true;
            return;
        }
        memcpy(list->numbers.items + list->numbers.count, shader->numbers, count * sizeof(float));
        list->numbers.count += count;
    }
    queue->shading = list->shadings.count;
}

/* The pass that the command belongs in, or null. */
static cop_pass *pass_for(cop_queue *queue, const cop_command *command) {
    cop_draw_list *list = queue->list;
    const cop_pass *wanted = &queue->views.items[command->view].pass;
    /* What is drawn over the game must leave its passes as they are hashed. */
    bool can_join = list->passes.count > list->hashed.passes;
    bool clears = command->batch.count == 0;
    if (can_join && !clears && continues(&list->passes.items[list->passes.count - 1], wanted)) {
        cop_pass *last = &list->passes.items[list->passes.count - 1];
        last->view = wanted->view;
        return last;
    }
    cop_pass pass = {wanted->view, wanted->clip, clears, {0}, list->batches.count, 0, wanted->target};
    if (clears) {
        pass.clear_color = command->batch.color;
    }
    return cop_array_push(queue->core, &list->passes, pass) ? &list->passes.items[list->passes.count - 1] : NULL;
}

static bool extends(const cop_batch *last, const cop_batch *batch) {
    return !batch->buffer && last->first + last->count == batch->first && last->lighting == batch->lighting &&
           cop_color_bits(last->color) == cop_color_bits(batch->color) &&
           cop_batch_can_share(last, batch->material, batch->needs, batch->shading);
}

static void add_batch(cop_queue *queue, const cop_command *command) {
    cop_draw_list *list = queue->list;
    const cop_batch *batch = &command->batch;
    cop_pass *pass = pass_for(queue, command);
    if (pass && pass->batch_count > 0 && extends(&list->batches.items[list->batches.count - 1], batch)) {
        cop_batch *last = &list->batches.items[list->batches.count - 1];
        last->count += batch->count;
        last->needs |= batch->needs;
    } else if (pass && batch->count > 0 && cop_array_push(queue->core, &list->batches, *batch)) {
        pass->batch_count++;
    } else {
        queue->core->starved |= !pass || batch->count > 0;
    }
}

/* The commands from `first` on, by global z, or null. */
static const cop_sort_item *sort_commands(cop_queue *queue, uint32_t first) {
    uint32_t count = queue->commands.count - first;
    if (!cop_array_reserve(queue->core, &queue->sort_items, 2 * (size_t)count)) {
        queue->core->starved = true;
        return NULL;
    }
    cop_sort_item *items = queue->sort_items.items;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){cop_sort_key_float(queue->commands.items[first + i].global_z), {first + i}};
    }
    cop_sort(items, count);
    return items;
}

void cop_queue_bind_commands(cop_queue *queue, uint32_t first, float global_z) {
    if (first >= queue->commands.count) {
        return;
    }
    uint32_t count = queue->commands.count - first;
    const cop_sort_item *order = queue->out_of_order ? sort_commands(queue, first) : NULL;
    if (order && cop_array_reserve(queue->core, &queue->commands, (size_t)queue->commands.count + count)) {
        cop_command *spare = queue->commands.items + queue->commands.count;
        for (uint32_t i = 0; i < count; i++) {
            spare[i] = queue->commands.items[order[i].index];
        }
        memcpy(queue->commands.items + first, spare, count * sizeof *spare);
    }
    for (uint32_t i = first; i < queue->commands.count; i++) {
        queue->commands.items[i].global_z = global_z;
    }
}

static bool add_batches_sorted(cop_queue *queue) {
    cop_instances *instances = &queue->list->instances;
    const cop_sort_item *order = sort_commands(queue, 0);
    if (!order || !cop_array_reserve(queue->core, &queue->sorted, instances->count - queue->first_instance)) {
        queue->core->starved = true;
        return false;
    }
    uint32_t moved = 0;
    for (uint32_t i = 0; i < queue->commands.count; i++) {
        cop_command *command = &queue->commands.items[order[i].index];
        cop_batch *batch = &command->batch;
        if (queue->lit.lighter) {
            cop_queue_light(queue, command, i > 0 ? &queue->commands.items[order[i - 1].index] : NULL);
        }
        if (batch->count > 0 && is_streamed_quads(batch)) {
            memcpy(&queue->sorted.items[moved], &instances->items[batch->first], batch->count * sizeof(cop_instance));
            batch->first = queue->first_instance + moved;
            moved += batch->count;
        }
        add_batch(queue, command);
    }
    if (moved > 0) {
        memcpy(&instances->items[queue->first_instance], queue->sorted.items, moved * sizeof(cop_instance));
    }
    return true;
}

static void add_flattened_pictures(cop_queue *queue) {
    uint32_t waiting = queue->commands.count;
    bool out_of_order = queue->out_of_order;
    cop_flatten_queue_pages(queue);
    for (uint32_t i = waiting; i < queue->commands.count; i++) {
        add_batch(queue, &queue->commands.items[i]);
    }
    queue->commands.count = waiting;
    queue->out_of_order = out_of_order;
}

void cop_queue_flush(cop_queue *queue) {
    if (queue->flat_quads.count > 0) {
        add_flattened_pictures(queue);
    }
    if (!(queue->out_of_order && add_batches_sorted(queue))) {
        for (uint32_t i = 0; i < queue->commands.count; i++) {
            cop_command *command = &queue->commands.items[i];
            if (queue->lit.lighter) {
                cop_queue_light(queue, command, i > 0 ? command - 1 : NULL);
            }
            add_batch(queue, command);
        }
    }
    queue->commands.count = 0;
    queue->out_of_order = false;
    queue->first_instance = queue->list->instances.count;
}

void cop_queue_add_pass(cop_queue *queue, cop_pass pass, const cop_batch *batches, uint32_t count) {
    cop_draw_list *list = queue->list;
    pass.first_batch = list->batches.count;
    pass.batch_count = count;
    if (!cop_array_reserve(queue->core, &list->batches, (size_t)list->batches.count + count) ||
        !cop_array_push(queue->core, &list->passes, pass)) {
        queue->core->starved = true;
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        list->batches.items[list->batches.count++] = batches[i];
    }
}

void cop_queue_free(cop_queue *queue) {
    cop_array_free(queue->core, &queue->commands);
    cop_array_free(queue->core, &queue->views);
    cop_array_free(queue->core, &queue->spares);
    cop_array_free(queue->core, &queue->sort_items);
    cop_array_free(queue->core, &queue->sorted);
    cop_array_free(queue->core, &queue->flat_quads);
}
