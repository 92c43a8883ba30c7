/* Keeps the list of lights, and tells the queue what light falls on each set of layers. That is worked out only when a
 * batch first asks for it, and sets of layers that the same lamps shine on share their buffers. */
#include "lighting/lights.h"

#include "frame/service.h"
#include "scene/group.h"

static void gather_lamps(cop_lights *lights, uint32_t root) {
    cop_store_flush(lights->store);
    lights->lamps.count = 0;
    for (uint32_t i = 0; i < lights->nodes.count; i++) {
        cop_spot light;
        cop_lamp lamp;
        if (cop_store_locate(lights->store, lights->nodes.items[i], &light) &&
            cop_lamp_make(lights->queue, light, root, &lamp)) {
            lights->store->core->starved |= !cop_array_push(lights->store->core, &lights->lamps, lamp);
        }
    }
}

static bool have_same_lamps(const cop_lights *lights, uint32_t layers, uint32_t other_layers) {
    for (uint32_t i = 0; i < lights->lamps.count; i++) {
        const cop_lamp *lamp = &lights->lamps.items[i];
        if (lamp->type != COP_LIGHT_AMBIENT && !(lamp->layer_mask & layers) != !(lamp->layer_mask & other_layers)) {
            return false;
        }
    }
    return true;
}

static void find_buffers(cop_lights *lights, cop_spot root, cop_layer_light *light) {
    for (uint32_t i = 0; i < lights->known.count; i++) {
        const cop_layer_light *known = &lights->known.items[i];
        if (have_same_lamps(lights, light->layers, known->layers)) {
            memcpy(light->lighting.buffers, known->lighting.buffers, sizeof light->lighting.buffers);
            return;
        }
    }
    cop_light_buffers_draw(lights, root, light->layers, light->lighting.buffers);
}

/* Returns whether there is any ambient light on those layers. With none, they are as bright as they are drawn. */
static bool add_up_ambient(const cop_lights *lights, uint32_t layers, float ambient[3]) {
    float sum[3] = {0};
    bool any = false;
    for (uint32_t i = 0; i < lights->lamps.count; i++) {
        const cop_lamp *lamp = &lights->lamps.items[i];
        if (lamp->type == COP_LIGHT_AMBIENT && (lamp->layer_mask & layers)) {
            any = true;
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] += lamp->quad.color[channel];
            }
        }
    }
    for (int channel = 0; channel < 3; channel++) {
        ambient[channel] = any ? sum[channel] : 1;
    }
    return any;
}

static const cop_layer_light *work_out(cop_lights *lights, uint32_t layers) {
    cop_queue *queue = lights->queue;
    cop_spot root;
    if (!cop_store_locate(lights->store, queue->lit.root, &root)) {
        return NULL;
    }
    if (!cop_array_reserve(queue->core, &lights->known, lights->known.count + 1)) {
        queue->core->starved = true;
        return NULL;
    }
    uint32_t view = queue->view_index;
    cop_queue_use_view(queue, queue->lit.view);
    gather_lamps(lights, root.index);
    cop_layer_light light = {layers, .lighting.area = cop_rect_from_pixels(queue->current.pass.clip)};
    find_buffers(lights, root, &light);
    light.lit = add_up_ambient(lights, layers, light.lighting.ambient) || light.lighting.buffers[COP_LIGHT_SUM];
    cop_queue_use_view(queue, view);
    lights->known.items[lights->known.count] = light;
    return &lights->known.items[lights->known.count++];
}

static const cop_lighting *find(cop_lighter *lighter, uint32_t layers) {
    cop_lights *lights = (cop_lights *)lighter;
    const cop_layer_light *light = NULL;
    for (uint32_t i = 0; !light && i < lights->known.count; i++) {
        light = lights->known.items[i].layers == layers ? &lights->known.items[i] : NULL;
    }
    light = light ? light : work_out(lights, layers);
    return light && light->lit ? &light->lighting : NULL;
}

static void end_view(cop_lighter *lighter) {
    cop_lights *lights = (cop_lights *)lighter;
    for (uint32_t i = 0; i < lights->known.count; i++) {
        for (int j = 0; j < COP_LIGHT_BUFFERS; j++) {
            cop_spare_release(lights->queue, lights->known.items[i].lighting.buffers[j]);
        }
    }
    lights->known.count = 0;
}

static bool create(void *state, cop_core *core) {
    cop_lights *lights = state;
    cop_walker *walker = cop_module_of(core->engine.id, COP_MODULE_WALKER);
    *lights = (cop_lights){{find, end_view}, walker->store, &walker->queue};
    return true;
}

static bool forget_dead(void *state) {
    cop_lights *lights = state;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < lights->nodes.count; i++) {
        cop_spot light;
        if (cop_store_locate(lights->store, lights->nodes.items[i], &light)) {
            lights->nodes.items[kept++] = lights->nodes.items[i];
        }
    }
    lights->nodes.count = kept;
    lights->queue->lighter = kept > 0 ? &lights->lighter : NULL;
    return false;
}

static void destroy(void *state) {
    cop_lights *lights = state;
    cop_core *core = lights->store->core;
    cop_array_free(core, &lights->nodes);
    cop_array_free(core, &lights->lamps);
    cop_array_free(core, &lights->known);
    cop_array_free(core, &lights->quads);
    cop_array_free(core, &lights->batches);
}

cop_lights *cop_lights_obtain(cop_store *store) {
    static const cop_service service = {COP_MODULE_LIGHTS, sizeof(cop_lights), create, .reclaim = forget_dead,
                                        .destroy = destroy};
    return cop_service_obtain(store->core, &service);
}
