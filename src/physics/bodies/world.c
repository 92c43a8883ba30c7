/* The physics service, and the life of worlds. */
#include "frame/service.h"
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

enum { DEFAULT_METER = 100, DEFAULT_ITERATIONS = 10, MAX_ITERATIONS = 1000, SLOPS_IN_A_METER = 500 };

void cop_physics_object_bury(cop_physics_object *object) {
    cop_physics_module *physics = object->physics;
    cop_spot_attach(cop_physics_object_spot(object), COP_ATTACHMENT_BODY, NULL);
    object->dead = true;
    object->next_dead = physics->dead;
    physics->dead = object;
}

static void end_world(cop_world_data *world, const char *fate) {
    while (world->bodies.count > 0) {
        cop_body_end(world->bodies.items[world->bodies.count - 1]);
    }
    cop_world_free_contacts(world);
    cop_table_remove(world->core, &world->base.physics->world_handles, world->handle.id, fate);
    cop_physics_object_bury(&world->base);
}

static void free_world(cop_world_data *world) {
    cop_core *core = world->core;
    cop_world_data **link = &world->base.physics->worlds;
    while (*link != world) {
        link = &(*link)->next;
    }
    *link = world->next;
    cop_box_tree_free(core, &world->trees[0]);
    cop_box_tree_free(core, &world->trees[1]);
    cop_array_free(core, &world->bodies);
    cop_array_free(core, &world->moved);
    cop_array_free(core, &world->pairs);
    cop_array_free(core, &world->movers);
    cop_array_free(core, &world->near);
    cop_array_free(core, &world->active);
    cop_array_free(core, &world->watched);
    cop_joints_free(world);
    cop_solver_free(world);
    cop_array_free(core, &world->sorted);
    cop_give_back(core, world, sizeof *world);
}

static void node_changed(void *module, void *attachment, unsigned changes) {
    bool is_own =
        ((cop_physics_module *)module)->leading && !(changes & ~(unsigned)(COP_CHANGE_POSITION | COP_CHANGE_ROTATION));
    if (!is_own && !((cop_physics_object *)attachment)->is_world) {
        cop_body *body = attachment;
        cop_set_add(&body->world->moved, &body->in_moved, body, body->serial);
    }
}

/* A body that is switched off leaves at once, so that it gets no more of this step's contacts. */
static void state_changed(void *module, void *attachment, bool entered) {
    (void)module;
    (void)entered;
    const cop_physics_object *object = attachment;
    if (!object->is_world) {
        cop_body *body = attachment;
        body->paused = cop_spot_state(cop_physics_object_spot(object)) & COP_STATE_PAUSED;
        cop_body_follow(body, false);
    }
}

static void node_died(void *module, void *attachment) {
    (void)module;
    if (((cop_physics_object *)attachment)->is_world) {
        end_world(attachment, "ended with its node");
    } else {
        cop_body_end(attachment);
    }
}

static bool create(void *state, cop_core *core) {
    cop_physics_module *physics = state;
    physics->core = core;
    physics->store = cop_module_of(core->engine.id, COP_MODULE_SCENE);
    physics->store->hooks[COP_ATTACHMENT_BODY] = (cop_hooks){
        .module = physics,
        .died = node_died,
        .state_changed = state_changed,
        .changed = node_changed,
        .wanted = COP_CHANGE_PLACEMENT,
    };
    return true;
}

static bool is_running(const cop_world_data *world) {
    return !world->base.dead && cop_spot_is_updating(cop_physics_object_spot(&world->base));
}

static void end_forces(cop_world_data *world) {
    for (uint32_t i = 0; i < world->bodies.count && world->has_forces; i++) {
        cpBody *solid = &world->bodies.items[i]->solid;
        solid->f = cpvzero;
        solid->t = 0;
    }
    world->has_forces = false;
}

/* Takes in what the game has done to maps and nodes. Returns whether the world is still running. */
static bool get_ready(cop_world_data *world) {
    const char *fault = is_running(world) ? cop_world_follow_maps(world) : NULL;
    if (fault) {
        cop_error(world->core, "cop_tilemap_update_colliders", "%s", fault);
    }
    cop_world_follow_nodes(world);
    return is_running(world);
}

/* A world that runs faster than the game takes several steps, so that none is longer than the game's. One that is all
 * but frozen saves its time up until that is enough for a step. */
static void run_world(cop_world_data *world) {
    int32_t steps = (int32_t)ceil(world->time_scale);
    double seconds = world->seconds * world->time_scale / COP_MAX(steps, 1);
    if (cop_world_is_all_but_frozen(world)) {
        world->saved_time += seconds;
        steps = world->saved_time >= COP_SHORTEST_STEP;
        world->saved_time -= steps * COP_SHORTEST_STEP;
        seconds = COP_SHORTEST_STEP;
    }
    if (steps == 0 && get_ready(world)) {
        end_forces(world);
    }
    for (int32_t left = steps; left > 0 && get_ready(world); left--) {
        cop_world_step(world, world->seconds / steps, seconds);
        if (left == 1) {
            end_forces(world);
        }
        cop_world_tell(world);
        if (!world->base.dead) {
            cop_joints_tell(world);
        }
    }
}

static void fixed_step(void *state, float seconds) {
    cop_physics_module *physics = state;
    physics->steps++;
    for (cop_world_data *world = physics->worlds; world; world = world->next) {
        if (is_running(world) && world->born != physics->steps) {
            world->seconds = (double)seconds;
            run_world(world);
        }
    }
    /* A teleport from a callback must not be drawn as a flight. */
    for (cop_world_data *world = physics->worlds; world; world = world->next) {
        cop_world_follow_nodes(world);
    }
}

/* Bodies follow their nodes first, so that what kinematic bodies owe includes this frame's actions. */
static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    (void)real;
    double seconds = cop_ticks_to_seconds(scaled);
    for (cop_world_data *world = ((cop_physics_module *)state)->worlds; world; world = world->next) {
        cop_world_follow_nodes(world);
        for (uint32_t i = 0; i < world->bodies.count && world->has_led; i++) {
            cop_body *body = world->bodies.items[i];
            if (body->led) {
                body->owed_time = cpfmin(body->owed_time, world->seconds) + seconds;
                body->led = false;
            }
        }
        world->has_led = false;
    }
}

static bool reclaim(void *state) {
    cop_physics_module *physics = state;
    bool any = cop_joints_reclaim(physics) || physics->dead != NULL;
    while (physics->dead) {
        cop_physics_object *object = physics->dead;
        cop_owned owned = {object->handler.user, object->handler.drop};
        physics->dead = object->next_dead;
        if (object->is_world) {
            free_world((cop_world_data *)object);
        } else {
            cop_give_back(physics->core, object, sizeof(cop_body));
        }
        cop_drop_now(owned);
    }
    return any;
}

static void destroy(void *state) {
    cop_physics_module *physics = state;
    cop_table_free(physics->core, &physics->world_handles);
    cop_table_free(physics->core, &physics->collider_handles);
    cop_table_free(physics->core, &physics->joint_handles);
}

static const cop_service service = {
    .module = COP_MODULE_PHYSICS,
    .size = sizeof(cop_physics_module),
    .create = create,
    .fixed_step = fixed_step,
    .advance = advance,
    .reclaim = reclaim,
    .destroy = destroy,
};

bool cop_refuse(cop_core *core, const char *call, const char *fault, const cop_contact_handler *handler) {
    cop_owned owned = {handler->user, handler->drop};
    uint64_t engine = core->engine.id;
    cop_error(core, call, "%s", fault);
    cop_drop(cop_core_of(engine), owned);
    return false;
}

static const char *fault_of(cop_spot spot, const cop_physics_def *def) {
    if (cop_physics_object_at(spot.store, spot.index)) {
        return "the node has a physics world or a body already";
    }
    if (!cop_is_in_reach(def->gravity)) {
        return "gravity must be within 1e7 of 0";
    }
    if (def->meter != 0 && !cop_is_within(def->meter, 0.01 - 1e-9, 1e4)) {
        return "meter must be from 0.01 to 10000";
    }
    if (!cop_is_within(cop_optional_or(def->given_time_scale, 1), 0, COP_MAX_PHYSICS_TIME_SCALE)) {
        return "the time scale must be a COP_TIME_SCALE() from 0 to 100";
    }
    return def->iterations < 0 || def->iterations > MAX_ITERATIONS ? "iterations must be from 1 to 1000" : NULL;
}

static cop_world_data *make_world(cop_spot spot, const cop_physics_def *def) {
    cop_core *core = spot.store->core;
    cop_physics_module *physics = cop_service_obtain(core, &service);
    cop_world_data *world = physics ? cop_take(core, sizeof *world) : NULL;
    bool attached = world && cop_spot_attach(spot, COP_ATTACHMENT_BODY, world);
    uint64_t id = attached ? cop_table_add(core, &physics->world_handles, world) : 0;
    if (!id) {
        cop_spot_attach(spot, COP_ATTACHMENT_BODY, NULL);
        cop_give_back(core, world, sizeof *world);
        return NULL;
    }
    double meter = (double)cop_or(def->meter, DEFAULT_METER);
    *world = (cop_world_data){
        .base = {.is_world = true,
                 .node = cop_store_handle(spot.store, spot.index),
                 .physics = physics,
                 .handler = def->contacts},
        .core = core,
        .handle = {id},
        .gravity = cop_widen(def->gravity),
        .meter = meter,
        .slop = meter / SLOPS_IN_A_METER,
        .time_scale = (double)cop_optional_or(def->given_time_scale, 1),
        /* A sub-step goes through the constraints twice. */
        .solver.sub_steps = ((def->iterations ? def->iterations : DEFAULT_ITERATIONS) + 1) / 2,
        .no_sleep = def->no_sleep,
        .born = physics->steps,
    };
    cop_world_data **link = &physics->worlds;
    while (*link) {
        link = &(*link)->next;
    }
    *link = world;
    return world;
}

cop_physics cop_physics_create(cop_node node, const cop_physics_def *def) {
    cop_physics_def own = def ? *def : (cop_physics_def){0};
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        cop_drop(cop_core_of(node.id), (cop_owned){own.contacts.user, own.contacts.drop});
        return (cop_physics){0};
    }
    const char *fault = fault_of(spot, &own);
    const cop_world_data *world = fault ? NULL : make_world(spot, &own);
    if (!world) {
        cop_refuse(spot.store->core, __func__, fault ? fault : "out of memory", &own.contacts);
        return (cop_physics){0};
    }
    return world->handle;
}

static cop_world_data *find(cop_physics world) {
    const cop_physics_module *physics = cop_module_of(world.id, COP_MODULE_PHYSICS);
    return physics ? cop_table_get(&physics->world_handles, world.id) : NULL;
}

cop_world_data *cop_world_require(cop_physics world, const char *call) {
    cop_world_data *data = find(world);
    if (!data) {
        cop_error_stale(world.id, call, "physics world");
    }
    return data;
}

void cop_physics_destroy(cop_physics world) {
    cop_world_data *data = find(world);
    if (data) {
        end_world(data, "was destroyed");
    }
}

bool cop_physics_is_alive(cop_physics world) {
    return find(world) != NULL;
}

cop_world_data *cop_world_above(const cop_store *store, uint32_t index) {
    for (; index != COP_TOP_NODE; index = cop_store_parent(store, index)) {
        cop_physics_object *object = cop_physics_object_at(store, index);
        if (object && object->is_world) {
            return (cop_world_data *)object;
        }
    }
    return NULL;
}

cop_physics cop_physics_of(cop_node node) {
    cop_spot spot;
    const cop_world_data *world =
        cop_node_require(node, __func__, &spot) ? cop_world_above(spot.store, spot.index) : NULL;
    return world ? world->handle : (cop_physics){0};
}

cop_node cop_physics_node(cop_physics world) {
    const cop_world_data *data = cop_world_require(world, __func__);
    return data ? data->base.node : (cop_node){0};
}

void cop_physics_set_gravity(cop_physics world, cop_vec2 gravity) {
    cop_world_data *data = cop_world_require(world, __func__);
    if (data && !cop_is_in_reach(gravity)) {
        cop_error(data->core, __func__, "gravity must be within 1e7 of 0");
    } else if (data) {
        data->gravity = cop_widen(gravity);
        for (uint32_t i = 0; i < data->bodies.count; i++) {
            cop_body_wake(data->bodies.items[i]);
        }
    }
}

cop_vec2 cop_physics_gravity(cop_physics world) {
    const cop_world_data *data = cop_world_require(world, __func__);
    return data ? cop_narrow(data->gravity) : (cop_vec2){0, 0};
}
