/* Gives batches their light. `lighting` works the light out, and is reached only through the queue's lighter. */
#include "scene/lit.h"

#include <copra/light.h>

#include "scene/properties.h"
#include "scene/style.h"

/* Marking more quads or corners than this would cost more than the draw call that it saves. */
enum { MOST_MARKED = 1024 };

void cop_queue_begin_lighting(cop_queue *queue, cop_node root) {
    queue->lit = (cop_lit_view){queue->view_index != COP_NO_VIEW ? queue->lighter : NULL, root, queue->view_index};
}

void cop_queue_end_lighting(cop_queue *queue) {
    if (queue->lit.lighter) {
        queue->lit.lighter->end_view(queue->lit.lighter);
        queue->lit.lighter = NULL;
    }
}

/* One more than the index of the command's lighting in the list, or 0. */
static uint32_t add_lighting(cop_queue *queue, const cop_command *command) {
    const cop_lighting *found = queue->lit.lighter->find(queue->lit.lighter, command->lit_layers);
    if (!found) {
        return 0;
    }
    /* A group may have shifted the picture on its own target. */
    cop_pixel_rect from = queue->views.items[command->view].whole;
    cop_pixel_rect to = queue->views.items[queue->lit.view].whole;
    cop_lighting lighting = *found;
    lighting.offset = (cop_vec2){(float)(to.x - from.x), (float)(to.y - from.y)};
    cop_draw_list *list = queue->list;
    /* NOLINTBEGIN(bugprone-suspicious-memory-comparison, cert-*): it is the bits that the draw list keeps. */
    bool repeats = list->lightings.count > 0 &&
                   memcmp(&list->lightings.items[list->lightings.count - 1], &lighting, sizeof lighting) == 0;
    /* NOLINTEND(bugprone-suspicious-memory-comparison, cert-*) */
    if (!repeats && !cop_array_push(queue->core, &list->lightings, lighting)) {
        queue->core->starved = true;
        return 0;
    }
    return list->lightings.count;
}

static void mark_unlit(cop_draw_list *list, const cop_batch *batch) {
    for (uint32_t i = batch->first; i < batch->first + batch->count; i++) {
        if (batch->needs & COP_NEEDS_TRIANGLES) {
            list->vertices.items[list->indices.items[i]].look.top |= COP_LOOK_UNLIT;
        } else {
            list->instances.items[i].look.top |= COP_LOOK_UNLIT;
        }
    }
}

void cop_queue_light(cop_queue *queue, cop_command *command, const cop_command *before) {
    cop_batch *batch = &command->batch;
    if (batch->count == 0 || cop_material_blend(batch->material) != COP_BLEND_NORMAL) {
        return;
    }
    if (command->lit_layers) {
        batch->lighting = add_lighting(queue, command);
    }
    /* So that a crowd with unlit health bars is still one batch. */
    if (!batch->lighting && before && before->batch.lighting && before->view == command->view && !batch->buffer &&
        batch->count <= MOST_MARKED &&
        cop_batch_can_share(&before->batch, batch->material, batch->needs, batch->shading)) {
        mark_unlit(queue->list, batch);
        batch->lighting = before->batch.lighting;
    }
}

uint32_t cop_spot_lit_layers(cop_spot spot) {
    for (cop_spot above = spot; !(cop_spot_flags(above) & COP_FLAG_UNLIT); above = cop_spot_parent(above)) {
        if (cop_spot_is_top_of_world(above)) {
            return cop_store_layers(spot.store, spot.index);
        }
    }
    return 0;
}

void cop_node_set_lit(cop_node node, bool lit) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_flags(spot, COP_FLAG_UNLIT, !lit);
    }
}

bool cop_node_is_lit(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && !(cop_spot_flags(spot) & COP_FLAG_UNLIT);
}
