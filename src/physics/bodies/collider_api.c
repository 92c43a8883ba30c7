/* The public calls on colliders. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/bodies/parts.h"

static cop_collider_data *find(cop_collider collider) {
    const cop_physics_module *physics = cop_module_of(collider.id, COP_MODULE_PHYSICS);
    return physics ? cop_table_get(&physics->collider_handles, collider.id) : NULL;
}

static cop_collider_data *require(cop_collider collider, const char *call) {
    cop_collider_data *data = find(collider);
    if (!data) {
        cop_error_stale(collider.id, call, "collider");
    }
    return data;
}

cop_collider cop_collider_create(cop_node node, const cop_collider_def *def) {
    cop_body *body = cop_body_require(node, __func__);
    if (!body) {
        return (cop_collider){0};
    }
    cop_collider_def own = def ? *def : (cop_collider_def){0};
    cop_parts parts = {.core = body->world->core};
    const char *fault = cop_parts_add_def(&parts, &own, cop_spot_box(cop_physics_object_spot(&body->base)));
    bool room = !fault && !parts.starved && cop_world_reserve_parts(body->world, parts.count);
    cop_collider_data *collider = room ? cop_collider_make(body, &own) : NULL;
    if (!collider) {
        cop_parts_free(&parts);
        cop_error(parts.core, __func__, "%s", fault ? fault : "out of memory");
        return (cop_collider){0};
    }
    cop_collider_take_parts(collider, &parts);
    cop_body_weigh(body);
    return collider->handle;
}

void cop_collider_destroy(cop_collider collider) {
    cop_collider_data *data = find(collider);
    if (data) {
        cop_body *body = data->body;
        cop_collider_end(data, "was destroyed");
        cop_body_weigh(body);
    }
}

bool cop_collider_is_alive(cop_collider collider) {
    return find(collider) != NULL;
}

cop_collider cop_body_collider(cop_node node, size_t index) {
    const cop_body *body = cop_body_require(node, __func__);
    const cop_collider_data *collider = body ? body->colliders : NULL;
    for (; collider && index > 0; index--) {
        collider = collider->next;
    }
    return collider ? collider->handle : (cop_collider){0};
}

cop_node cop_collider_node(cop_collider collider) {
    const cop_collider_data *data = require(collider, __func__);
    return data ? data->body->base.node : (cop_node){0};
}

void cop_collider_set_material(cop_collider collider, const cop_physics_material *material) {
    cop_collider_data *data = require(collider, __func__);
    cop_physics_material own = material ? *material : (cop_physics_material){0};
    const char *fault = cop_material_fault(&own);
    if (data && fault) {
        cop_error(data->body->world->core, __func__, "%s", fault);
    } else if (data) {
        cop_collider_take_material(data, own);
        cop_body_weigh(data->body);
        cop_body_wake_with_neighbours(data->body);
    }
}

cop_physics_material cop_collider_material(cop_collider collider) {
    const cop_collider_data *data = require(collider, __func__);
    return data ? data->material : (cop_physics_material){0};
}

void cop_collider_set_sensor(cop_collider collider, bool sensor) {
    cop_collider_data *data = require(collider, __func__);
    if (data && data->sensor != sensor) {
        data->sensor = sensor;
        cop_body_weigh(data->body);
        cop_body_wake_with_neighbours(data->body);
    }
}

bool cop_collider_is_sensor(cop_collider collider) {
    const cop_collider_data *data = require(collider, __func__);
    return data && data->sensor;
}

void cop_collider_set_layers(cop_collider collider, uint32_t layers) {
    cop_collider_data *data = require(collider, __func__);
    if (data && data->layers != layers) {
        data->layers = layers;
        cop_collider_meet_again(data);
    }
}

uint32_t cop_collider_layers(cop_collider collider) {
    const cop_collider_data *data = require(collider, __func__);
    return data ? data->layers : 0;
}

void cop_collider_set_layer_mask(cop_collider collider, uint32_t layer_mask) {
    cop_collider_data *data = require(collider, __func__);
    if (data && data->mask != layer_mask) {
        data->mask = layer_mask;
        cop_collider_meet_again(data);
    }
}

uint32_t cop_collider_layer_mask(cop_collider collider) {
    const cop_collider_data *data = require(collider, __func__);
    return data ? data->mask : 0;
}

uint32_t cop_collider_object_id(cop_collider collider) {
    const cop_collider_data *data = require(collider, __func__);
    return data ? data->object_id : 0;
}
