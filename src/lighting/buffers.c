/* Adds up lamps in the light buffers. Lamps gather until the atlas of shadows is full, and are then drawn together. */
#include "lighting/lights.h"
#include "lighting/shadows.h"
#include "scene/group.h"

enum { QUAD_NUMBERS = sizeof(cop_light_quad) / sizeof(float) };

static bool shines_on(const cop_lamp *lamp, uint32_t layers) {
    return lamp->type != COP_LIGHT_AMBIENT && (lamp->layer_mask & layers);
}

/* Returns whether there is a buffer to draw into. Only normal maps need the two for directions. */
static bool claim_buffers(cop_queue *queue, uint32_t buffers[COP_LIGHT_BUFFERS]) {
    int count = queue->images->normal_maps > 0 ? COP_LIGHT_BUFFERS : 1;
    for (int i = 0; i < count && (i == 0 || buffers[i - 1]); i++) {
        buffers[i] = cop_spare_claim(queue, queue->current.width, queue->current.height, COP_TEXTURE_DEEP);
    }
    return buffers[COP_LIGHT_SUM] != 0;
}

/* A lamp with no picture can join any batch. */
static void add_quad(cop_lights *lights, const cop_light_quad *quad, uint32_t texture) {
    cop_core *core = lights->store->core;
    cop_batches *batches = &lights->batches;
    if (!cop_array_push(core, &lights->quads, *quad)) {
        core->starved = true;
        return;
    }
    if (batches->count > 0 &&
        (!texture || texture == cop_material_texture(batches->items[batches->count - 1].material))) {
        batches->items[batches->count - 1].count++;
        return;
    }
    texture = texture ? texture : lights->store->images->white->texture;
    cop_batch batch = {cop_material_make(texture, COP_BLEND_SUM), COP_NEEDS_LIGHTS, .first = lights->quads.count - 1,
                       .count = 1};
    if (!cop_array_push(core, batches, batch)) {
        lights->quads.count--;
        core->starved = true;
    }
}

/* Draws the lamps that wait into each buffer. */
static void draw_waiting(cop_lights *lights, cop_shadows *shadows, const uint32_t buffers[COP_LIGHT_BUFFERS],
                         bool clears) {
    cop_queue *queue = lights->queue;
    cop_draw_list *list = queue->list;
    uint32_t atlas = shadows ? cop_shadows_draw(shadows) : 0;
    uint32_t first_number = list->numbers.count;
    size_t numbers = (size_t)lights->quads.count * QUAD_NUMBERS;
    if (numbers > 0 && cop_array_reserve(queue->core, &list->numbers, first_number + numbers) &&
        cop_array_reserve(queue->core, &list->shadings, list->shadings.count + COP_LIGHT_BUFFERS)) {
        memcpy(list->numbers.items + first_number, lights->quads.items, numbers * sizeof(float));
        list->numbers.count += (uint32_t)numbers;
    } else {
        queue->core->starved |= numbers > 0;
        lights->batches.count = 0;
    }
    for (uint32_t i = 0; i < lights->batches.count; i++) {
        lights->batches.items[i].first = first_number + lights->batches.items[i].first * QUAD_NUMBERS;
    }
    for (int buffer = 0; buffer < COP_LIGHT_BUFFERS && buffers[buffer]; buffer++) {
        if (lights->batches.count > 0) {
            list->shadings.items[list->shadings.count++] = (cop_shading){.next = atlas, .pass = (float)buffer};
        }
        for (uint32_t i = 0; i < lights->batches.count; i++) {
            lights->batches.items[i].shading = list->shadings.count;
        }
        cop_pass pass = {.clip = queue->current.pass.clip, .clears = clears, .target = buffers[buffer]};
        cop_queue_add_pass(queue, pass, lights->batches.items, lights->batches.count);
    }
    lights->batches.count = 0;
    lights->quads.count = 0;
}

void cop_light_buffers_draw(cop_lights *lights, cop_spot root, uint32_t layers, uint32_t buffers[COP_LIGHT_BUFFERS]) {
    const cop_lamp *lamps = lights->lamps.items;
    uint32_t first = 0;
    while (first < lights->lamps.count && !shines_on(&lamps[first], layers)) {
        first++;
    }
    if (first == lights->lamps.count || !claim_buffers(lights->queue, buffers)) {
        return;
    }
    cop_shadows *shadows = cop_shadows_begin(lights->queue, root);
    bool clears = true;
    for (uint32_t i = first; i < lights->lamps.count; i++) {
        if (!shines_on(&lamps[i], layers)) {
            continue;
        }
        cop_light_quad quad = lamps[i].quad;
        if (shadows && lamps[i].shadows && !cop_shadows_cast(shadows, &lamps[i], &quad)) {
            draw_waiting(lights, shadows, buffers, clears);
            clears = false;
            (void)cop_shadows_cast(shadows, &lamps[i], &quad);
        }
        add_quad(lights, &quad, lamps[i].texture);
    }
    draw_waiting(lights, shadows, buffers, clears);
    if (shadows) {
        cop_shadows_end(shadows);
    }
}
