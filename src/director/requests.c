/* Makes scenes, and takes the requests that edit the stack's plan. */
#include "director/transitions.h"
#include "scene/life.h"
#include "scene/properties.h"

#define DEFAULT_TRANSITION_SECONDS 0.5f

static void drop_scene(void *user) {
    cop_scene *scene = user;
    cop_director *director = cop_module_of(scene->core->engine.id, COP_MODULE_DIRECTOR);
    if (scene->held) {
        cop_stack_forget_dead(&director->stack);
    }
    cop_give_back(scene->core, scene, sizeof *scene);
}

static cop_node create(cop_engine engine, const cop_overlay_def *overlay, const char *call) {
    cop_director *director = cop_director_require(engine, call);
    if (director && director->stack.closed) {
        return (cop_node){0};
    }
    cop_scene *scene = director ? cop_take(director->core, sizeof *scene) : NULL;
    if (!scene) {
        if (director) {
            cop_error_memory(director->core, call);
        }
        return (cop_node){0};
    }
    *scene = (cop_scene){.core = director->core, .is_overlay = overlay != NULL};
    if (overlay) {
        scene->overlay = *overlay;
    }
    cop_node_def def = {.size = director->design_size, .anchor = COP_ANCHOR_TOP_LEFT};
    cop_node node =
        cop_node_make_custom(director->store->pool, &def, overlay ? COP_NODE_TYPE_OVERLAY : COP_NODE_TYPE_SCENE, NULL,
                             (cop_owned){scene, drop_scene}, call);
    if (node.id) {
        scene->node = node;
        cop_spot_set_flags(cop_store_spot(director->store, cop_id_index(node.id)),
                           COP_FLAG_SCENE | (overlay ? COP_FLAG_OVERLAY : 0), true);
    }
    return node;
}

cop_node cop_scene_create(cop_engine engine) {
    return create(engine, NULL, __func__);
}

cop_node cop_overlay_create(cop_engine engine, const cop_overlay_def *def) {
    return create(engine, def ? def : &(cop_overlay_def){0}, __func__);
}

static cop_scene *require_scene(const cop_stack *stack, cop_node node, const char *call) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot)) {
        cop_error_stale_for(stack->store->core, node.id, call, "scene");
    } else if (spot.store != stack->store) {
        cop_error(stack->store->core, call, "the scene belongs to another engine");
    } else if (!(cop_spot_flags(spot) & COP_FLAG_SCENE)) {
        cop_error(stack->store->core, call, "the node is not a scene; make one with cop_scene_create");
    } else if (cop_spot_flags(spot) & COP_FLAG_DYING) {
        cop_error(stack->store->core, call, "the scene is being destroyed");
    } else {
        return cop_spot_custom(spot);
    }
    return NULL;
}

/* The stack, with no dead scene in its plan. Null after an error. */
static cop_stack *stack_for(cop_engine engine, const cop_transition_def *transition, const char *call) {
    cop_director *director = cop_director_require(engine, call);
    if (!director) {
        return NULL;
    }
    const char *problem = transition ? cop_transition_problem(transition) : NULL;
    if (problem) {
        cop_error(director->core, call, "%s", problem);
        return NULL;
    }
    if (transition && transition->shader.id && !cop_shader_require(director->core, transition->shader, call)) {
        return NULL;
    }
    cop_stack_prune_plan(&director->stack);
    return &director->stack;
}

static bool hold(cop_stack *stack, cop_scene *scene) {
    cop_core *core = stack->store->core;
    if (!cop_array_reserve(core, &stack->plan, stack->plan.count + 1)) {
        return false;
    }
    if (!scene->held && cop_array_reserve(core, &stack->held, stack->held.count + 1) &&
        cop_store_move(stack->store, cop_id_index(scene->node.id), COP_TOP_NODE)) {
        stack->held.items[stack->held.count++] = scene;
        scene->held = true;
    }
    return scene->held;
}

/* Puts `scene`, if there is one, in place of the plan's scenes from `first` up to `end`. */
static void splice(cop_stack *stack, uint32_t first, uint32_t end, cop_scene *scene, const cop_transition_def *def) {
    cop_scenes *plan = &stack->plan;
    uint32_t added = scene != NULL;
    for (uint32_t i = first; i < end; i++) {
        plan->items[i]->planned = false;
    }
    memmove((void *)&plan->items[first + added], (void *)&plan->items[end], (plan->count - end) * sizeof(cop_scene *));
    plan->count = plan->count - (end - first) + added;
    if (scene) {
        plan->items[first] = scene;
        scene->planned = true;
    }
    stack->changed = true;
    stack->emptied = plan->count == 0;
    cop_transition_end(&stack->requested);
    if (def) {
        stack->requested = (cop_transition){
            .active = true,
            .def = *def,
            .shader = def->shader.id ? cop_shader_require(stack->store->core, def->shader, __func__) : NULL,
            .duration = cop_ticks_from_seconds(cop_or(def->duration, DEFAULT_TRANSITION_SECONDS)),
        };
        cop_shader_hold(stack->requested.shader);
    }
}

static bool put(cop_stack *stack, uint32_t first, uint32_t end, cop_node node, const cop_transition_def *transition,
                const char *call) {
    cop_scene *scene = stack->closed ? NULL : require_scene(stack, node, call);
    if (!scene) {
        return false;
    }
    if (scene->planned) {
        return cop_error(stack->store->core, call, "the scene is on the stack already");
    }
    if (!hold(stack, scene)) {
        return cop_error_memory(stack->store->core, call);
    }
    splice(stack, first, end, scene, transition);
    return true;
}

bool cop_director_push(cop_engine engine, cop_node scene, const cop_transition_def *transition) {
    cop_stack *stack = stack_for(engine, transition, __func__);
    return stack && put(stack, stack->plan.count, stack->plan.count, scene, transition, __func__);
}

bool cop_director_replace(cop_engine engine, cop_node scene, const cop_transition_def *transition) {
    cop_stack *stack = stack_for(engine, transition, __func__);
    return stack && put(stack, COP_MAX(stack->plan.count, 1) - 1, stack->plan.count, scene, transition, __func__);
}

bool cop_director_replace_scene(cop_engine engine, cop_node old_scene, cop_node scene,
                                const cop_transition_def *transition) {
    cop_stack *stack = stack_for(engine, transition, __func__);
    const cop_scene *old = stack && !stack->closed ? require_scene(stack, old_scene, __func__) : NULL;
    if (!old) {
        return false;
    }
    if (!old->planned) {
        return cop_error(stack->store->core, __func__, "the old scene is not on the stack");
    }
    uint32_t first = 0;
    while (stack->plan.items[first] != old) {
        first++;
    }
    uint32_t end = first + 1;
    while (end < stack->plan.count && stack->plan.items[end]->is_overlay) {
        end++;
    }
    return put(stack, first, end, scene, transition, __func__);
}

static bool pop_to(cop_stack *stack, uint32_t level, const cop_transition_def *transition) {
    if (level < stack->plan.count && !stack->closed) {
        splice(stack, level, stack->plan.count, NULL, transition);
    }
    return !stack->closed;
}

bool cop_director_pop(cop_engine engine, const cop_transition_def *transition) {
    cop_stack *stack = stack_for(engine, transition, __func__);
    if (stack && stack->plan.count == 0) {
        return !stack->closed && cop_error(stack->store->core, __func__, "the stack is empty");
    }
    return stack && pop_to(stack, stack->plan.count - 1, transition);
}

bool cop_director_pop_to_root(cop_engine engine, const cop_transition_def *transition) {
    cop_stack *stack = stack_for(engine, transition, __func__);
    return stack && pop_to(stack, 1, transition);
}

bool cop_director_pop_to_level(cop_engine engine, int32_t level, const cop_transition_def *transition) {
    cop_stack *stack = stack_for(engine, transition, __func__);
    if (stack && level < 0) {
        return cop_error(stack->store->core, __func__, "the level is negative");
    }
    return stack && pop_to(stack, (uint32_t)level, transition);
}

cop_node cop_director_scene(cop_engine engine) {
    const cop_stack *stack = stack_for(engine, NULL, __func__);
    return stack && stack->plan.count > 0 ? stack->plan.items[stack->plan.count - 1]->node : (cop_node){0};
}

bool cop_node_is_in_top_scene(cop_node node) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return false;
    }
    cop_node scene = cop_node_scene(node);
    return scene.id && COP_SAME(scene, cop_director_scene(cop_node_engine(node)));
}

cop_node cop_director_find_scene(cop_engine engine, const char *name) {
    const cop_stack *stack = stack_for(engine, NULL, __func__);
    for (uint32_t level = stack && name ? stack->plan.count : 0; level-- > 0;) {
        if (strcmp(cop_node_name(stack->plan.items[level]->node), name) == 0) {
            return stack->plan.items[level]->node;
        }
    }
    return (cop_node){0};
}

int32_t cop_director_scene_count(cop_engine engine) {
    const cop_stack *stack = stack_for(engine, NULL, __func__);
    return stack ? (int32_t)stack->plan.count : 0;
}

bool cop_director_is_in_transition(cop_engine engine) {
    const cop_stack *stack = stack_for(engine, NULL, __func__);
    return stack && stack->transition.active;
}
