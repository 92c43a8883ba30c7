/* Makes scenes enter and leave. Their callbacks may make new requests, which only add to the end of `held` and wait for
 * the next frame, or destroy scenes, whose data lasts. */
#include "director/stack.h"

#include "scene/properties.h"
#include "scene/stage.h"

enum { BLOCKS = COP_FLAG_FROZEN | COP_FLAG_DEAF | COP_FLAG_COVERED };

void cop_transition_end(cop_transition *transition) {
    cop_shader_let_go(transition->shader);
    *transition = (cop_transition){0};
}

static bool is_alive(const cop_stack *stack, const cop_scene *scene) {
    cop_spot spot;
    return cop_store_locate(stack->store, scene->node, &spot);
}

static uint32_t index_of(const cop_scene *scene) {
    return cop_id_index(scene->node.id);
}

/* Returns whether any of the dead had been running. */
static bool keep_living(const cop_stack *stack, cop_scenes *scenes) {
    bool lost_role = false;
    uint32_t count = scenes->count;
    scenes->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (is_alive(stack, scenes->items[i])) {
            scenes->items[scenes->count++] = scenes->items[i];
        } else {
            lost_role |= scenes->items[i]->role != COP_ROLE_NONE;
        }
    }
    return lost_role;
}

void cop_stack_prune_plan(cop_stack *stack) {
    stack->changed |= keep_living(stack, &stack->plan);
}

void cop_stack_forget_dead(cop_stack *stack) {
    cop_stack_prune_plan(stack);
    keep_living(stack, &stack->held);
}

/* Leaving goes from the front, and arriving from the back. */
static void set_stages(cop_stack *stack, cop_role role, cop_stage stage) {
    for (uint32_t i = 0, count = stack->held.count; i < count; i++) {
        const cop_scene *scene = stack->held.items[role == COP_ROLE_LEAVING ? count - 1 - i : i];
        if (scene->role == role && is_alive(stack, scene)) {
            cop_stage_set(stack->store, index_of(scene), stage);
        }
    }
}

static void change_roles(cop_stack *stack, cop_role from, cop_role to) {
    for (uint32_t i = 0; i < stack->held.count; i++) {
        cop_scene *scene = stack->held.items[i];
        scene->role = scene->role == from ? to : scene->role;
    }
}

/* During a transition nobody takes input, and a scene is hidden only if it was before and will be after. */
static void apply_blocks(cop_stack *stack) {
    for (uint32_t i = 0; i < stack->held.count; i++) {
        const cop_scene *scene = stack->held.items[i];
        cop_spot spot;
        if (!cop_store_locate(stack->store, scene->node, &spot)) {
            continue;
        }
        unsigned blocks = scene->role == COP_ROLE_NONE ? 0 : scene->blocks;
        if (stack->transition.active && scene->role != COP_ROLE_NONE) {
            blocks |= COP_FLAG_DEAF;
            blocks &= scene->role == COP_ROLE_STAYING ? cop_spot_flags(spot) | ~(unsigned)COP_FLAG_COVERED : ~0U;
        }
        if ((cop_spot_flags(spot) & BLOCKS) != blocks) {
            cop_spot_set_flags(spot, BLOCKS & ~blocks, false);
            cop_spot_set_flags(spot, blocks, true);
            cop_stage_update(stack->store, index_of(scene));
        }
    }
}

/* Returns the scenes that are done with to the autorelease pool. */
static void dismiss(cop_stack *stack) {
    for (uint32_t i = stack->held.count; i-- > 0;) {
        cop_scene *scene = stack->held.items[i];
        if (scene->planned || scene->role != COP_ROLE_NONE || !is_alive(stack, scene)) {
            continue;
        }
        if (!cop_store_move(stack->store, index_of(scene), cop_id_index(stack->store->pool.id))) {
            stack->store->core->starved = true;
            continue;
        }
        scene->held = false;
        memmove((void *)&stack->held.items[i], (void *)&stack->held.items[i + 1],
                (--stack->held.count - i) * sizeof(cop_scene *));
        cop_stage_clean_up(stack->store, index_of(scene));
    }
}

static void finish_transition(cop_stack *stack) {
    if (!stack->transition.active) {
        return;
    }
    cop_transition_end(&stack->transition);
    set_stages(stack, COP_ROLE_LEAVING, COP_STAGE_OUT);
    change_roles(stack, COP_ROLE_LEAVING, COP_ROLE_NONE);
    apply_blocks(stack);
    set_stages(stack, COP_ROLE_ARRIVING, COP_STAGE_SETTLED);
    change_roles(stack, COP_ROLE_ARRIVING, COP_ROLE_STAYING);
    dismiss(stack);
}

static void sort_by_level(cop_stack *stack) {
    cop_scene **held = stack->held.items;
    for (uint32_t i = 0; i < stack->held.count; i++) {
        cop_scene *scene = held[i];
        uint32_t to = i;
        for (; to > 0 && held[to - 1]->level > scene->level; to--) {
            held[to] = held[to - 1];
        }
        held[to] = scene;
        cop_spot_set_layer_z(cop_store_spot(stack->store, index_of(scene)), (int32_t)scene->level);
    }
}

/* The scenes that run are the top one and, for as long as that is an overlay, the one beneath. Returns whether any
 * scene arrives or leaves. */
static bool assign_roles(cop_stack *stack) {
    change_roles(stack, COP_ROLE_STAYING, COP_ROLE_LEAVING);
    bool runs = true;
    unsigned blocks = 0;
    for (uint32_t level = stack->plan.count; level-- > 0;) {
        cop_scene *scene = stack->plan.items[level];
        scene->level = level;
        if (runs) {
            scene->role = scene->role == COP_ROLE_LEAVING ? COP_ROLE_STAYING : COP_ROLE_ARRIVING;
            scene->blocks = blocks;
        }
        runs &= scene->is_overlay;
        blocks |= scene->overlay.hide_beneath ? COP_FLAG_COVERED : 0;
        blocks |= scene->overlay.update_beneath ? 0 : COP_FLAG_FROZEN;
        blocks |= scene->overlay.input_beneath ? 0 : COP_FLAG_DEAF;
    }
    sort_by_level(stack);
    bool any = false;
    for (uint32_t i = 0; i < stack->held.count; i++) {
        any |= stack->held.items[i]->role >= COP_ROLE_LEAVING;
    }
    return any;
}

static void apply_plan(cop_stack *stack) {
    finish_transition(stack);
    cop_stack_forget_dead(stack);
    stack->changed = false;
    stack->transition = stack->requested;
    stack->requested = (cop_transition){0};
    if (!assign_roles(stack)) {
        cop_transition_end(&stack->transition);
    }

    set_stages(stack, COP_ROLE_LEAVING, COP_STAGE_LEAVING);
    if (!stack->transition.active) {
        set_stages(stack, COP_ROLE_LEAVING, COP_STAGE_OUT);
        change_roles(stack, COP_ROLE_LEAVING, COP_ROLE_NONE);
    }
    apply_blocks(stack);
    dismiss(stack);
    set_stages(stack, COP_ROLE_ARRIVING, COP_STAGE_ENTERED);
    if (!stack->transition.active) {
        set_stages(stack, COP_ROLE_ARRIVING, COP_STAGE_SETTLED);
        change_roles(stack, COP_ROLE_ARRIVING, COP_ROLE_STAYING);
    }
}

bool cop_stack_apply(cop_stack *stack, cop_ticks step) {
    cop_transition *transition = &stack->transition;
    cop_stack_forget_dead(stack);
    bool moving = stack->changed || transition->active;
    if (stack->changed) {
        apply_plan(stack);
    } else if (transition->active) {
        transition->elapsed = cop_ticks_add(transition->elapsed, step);
        if (transition->elapsed >= transition->duration - cop_ticks_slack(transition->duration)) {
            finish_transition(stack);
        }
    }
    return moving;
}

void cop_stack_close(cop_stack *stack) {
    stack->closed = true;
    cop_transition_end(&stack->requested);
    finish_transition(stack);
    for (uint32_t i = stack->held.count; i-- > 0;) {
        if (is_alive(stack, stack->held.items[i])) {
            cop_stage_destroy(stack->store, index_of(stack->held.items[i]), COP_FATE_PURGED);
        }
    }
}

bool cop_stack_is_done(const cop_stack *stack) {
    return stack->emptied && !stack->changed && !stack->transition.active;
}

void cop_stack_free(cop_stack *stack) {
    cop_array_free(stack->store->core, &stack->plan);
    cop_array_free(stack->store->core, &stack->held);
}
