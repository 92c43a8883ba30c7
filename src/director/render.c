/* Draws one frame: the clear, the draw handlers, the scenes with their transition, and what lies over them. */
#include "director/director.h"
#include "motion/easing.h"

static void begin_view(cop_director *director, bool clears) {
    cop_pass pass = {.view = director->viewport.to_pixels, .clip = director->viewport.area, .clears = clears};
    pass.clear_color = cop_color_premultiply(director->background);
    cop_queue_begin_pass(&director->walker->queue, pass);
}

static void clear(cop_director *director) {
    cop_pixel_rect whole = {0, 0, director->surface.width, director->surface.height};
    if (director->viewport.area.width < whole.width || director->viewport.area.height < whole.height) {
        cop_pass bars = {.view = COP_IDENTITY, .clip = whole, .clears = true, .clear_color = COP_BLACK};
        cop_queue_begin_pass(&director->walker->queue, bars);
    }
    begin_view(director, true);
}

static bool any_has_role(const cop_stack *stack, cop_role role) {
    for (uint32_t i = 0; i < stack->held.count; i++) {
        if (stack->held.items[i]->role == role) {
            return true;
        }
    }
    return false;
}

static cop_color with_opacity(cop_color color, float opacity) {
    return cop_color_premultiply(cop_color_with_alpha(color, opacity * (float)color.a / 255));
}

/* What a transition moves or fades: a scene, or else the draw handlers of all scenes that have that role. */
typedef struct part {
    cop_role role;
    cop_node scene;
    cop_task_kind handlers;
} part;

static void paint(cop_director *director, const part *what, cop_color color) {
    static const cop_stage stages[] = {
        [COP_ROLE_STAYING] = COP_STAGE_SETTLED,
        [COP_ROLE_LEAVING] = COP_STAGE_LEAVING,
        [COP_ROLE_ARRIVING] = COP_STAGE_ENTERED,
    };
    if (what->scene.id) {
        cop_walker_draw_layer(director->walker, what->scene, color);
    } else {
        cop_scheduler_draw(director->scheduler, what->handlers, stages[what->role], director->walker, color);
    }
}

/* Shifts the view by whole pixels, and clips it to where the scene then is. `screens` is along the direction. */
static void draw_slid(cop_director *director, const part *what, float progress, int32_t screens) {
    cop_direction direction = director->stack.transition.def.direction;
    cop_pass pass = {.view = director->viewport.to_pixels, .clip = director->viewport.area};
    bool sideways = direction <= COP_DIRECTION_RIGHT;
    int32_t *start = sideways ? &pass.clip.x : &pass.clip.y;
    int32_t *length = sideways ? &pass.clip.width : &pass.clip.height;
    int32_t shift = (int32_t)roundf(progress * (float)*length) + screens * *length;
    shift = direction == COP_DIRECTION_LEFT || direction == COP_DIRECTION_UP ? -shift : shift;

    *(sideways ? &pass.view.tx : &pass.view.ty) += (float)shift;
    *start += COP_MAX(shift, 0);
    *length -= COP_MAX(shift, -shift);
    if (*length > 0) {
        cop_queue_begin_pass(&director->walker->queue, pass);
        paint(director, what, COP_WHITE);
        begin_view(director, false);
    }
}

/* How a transition looks in this frame. */
typedef struct effect {
    float progress;
    bool through_color;
    float darkest; /* The progress at which a fade shows only its colour. */
} effect;

static effect find_effect(const cop_stack *stack) {
    const cop_transition *transition = &stack->transition;
    if (!transition->active) {
        return (effect){0};
    }
    float time = (float)((double)transition->elapsed / (double)COP_MAX(transition->duration, 1));
    effect found = {
        .progress = cop_ease_value(transition->def.easing, 0, time),
        .through_color = transition->def.kind == COP_TRANSITION_FADE && !any_has_role(stack, COP_ROLE_STAYING),
        .darkest = 0.5f,
    };
    if (!any_has_role(stack, COP_ROLE_LEAVING) || !any_has_role(stack, COP_ROLE_ARRIVING)) {
        found.darkest = any_has_role(stack, COP_ROLE_LEAVING) ? 1 : 0;
    }
    return found;
}

static void draw_part(cop_director *director, const part *what, const effect *now) {
    bool arriving = what->role == COP_ROLE_ARRIVING;
    if (what->role == COP_ROLE_STAYING) {
        paint(director, what, COP_WHITE);
        return;
    }
    if (director->stack.transition.def.kind == COP_TRANSITION_SLIDE) {
        draw_slid(director, what, now->progress, arriving ? -1 : 0);
    } else if (!now->through_color) {
        paint(director, what, with_opacity(COP_WHITE, arriving ? now->progress : 1 - now->progress));
    } else if (arriving == (cop_clamp_unit(now->progress) >= now->darkest)) {
        paint(director, what, COP_WHITE);
    }
}

static void draw_scene(cop_director *director, const cop_scene *scene, const effect *now) {
    const cop_record *record = cop_scene_record(&director->stack, scene);
    if (record && scene->role != COP_ROLE_NONE && !(record->flags & COP_FLAG_COVERED)) {
        draw_part(director, &(part){scene->role, .scene = scene->node}, now);
    }
}

static void draw_handlers(cop_director *director, cop_task_kind kind, const effect *now) {
    draw_part(director, &(part){COP_ROLE_STAYING, .handlers = kind}, now);
    if (director->stack.transition.active && director->scheduler->lists[kind].tasks.count > 0) {
        draw_part(director, &(part){COP_ROLE_LEAVING, .handlers = kind}, now);
        draw_part(director, &(part){COP_ROLE_ARRIVING, .handlers = kind}, now);
    }
}

static void draw_fade_color(cop_director *director, const effect *now) {
    float progress = cop_clamp_unit(now->progress);
    float opacity =
        progress < now->darkest ? progress / now->darkest : 1 - (progress - now->darkest) / cop_or(1 - now->darkest, 1);
    cop_queue *queue = &director->walker->queue;
    cop_pen pen = cop_plain_pen();
    pen.color = with_opacity(cop_color_from_def(director->stack.transition.def.color, COP_BLACK), opacity);
    cop_queue_image(queue, &pen, queue->view, director->images->white);
    cop_queue_flush(queue);
}

static void draw_scenes(cop_director *director) {
    effect now = find_effect(&director->stack);
    draw_handlers(director, COP_TASK_DRAW_BENEATH, &now);
    for (uint32_t i = 0; i < director->stack.held.count; i++) {
        draw_scene(director, director->stack.held.items[i], &now);
    }
    draw_handlers(director, COP_TASK_DRAW_ABOVE, &now);
    if (now.through_color) {
        draw_fade_color(director, &now);
    }
}

/* Also starts watching for the next change. */
static bool take_changes(cop_director *director) {
    cop_family *layers = director->store->records.items[COP_TOP_NODE].children;
    bool changed = director->core->must_draw || director->walker->restless || layers->changed;
    director->core->must_draw = false;
    layers->changed = false;
    return changed;
}

void cop_director_render(cop_director *director, const cop_frame_input *input, cop_draw_list *out) {
    if (director->surface.width == 0 || director->surface.height == 0) {
        return;
    }
    bool needed = take_changes(director) || !director->idle;
    if (!needed && !director->show_stats) {
        return;
    }
    out->width = director->surface.width;
    out->height = director->surface.height;
    cop_walker_begin(director->walker, out);
    clear(director);
    draw_scenes(director);
    cop_dispatch(director->input, &(cop_event){.type = COP_EVENT_AFTER_VISIT});
    cop_walker_draw_layer(director->walker, director->store->notifications, COP_WHITE);

    if (needed) {
        out->hashed.instances = out->instances.count;
        out->hashed.batches = out->batches.count;
        out->hashed.passes = out->passes.count;
    }
    director->stats.draw_calls = out->batches.count;
    director->stats.sprites = director->walker->queue.quads;
    if (director->show_stats) {
        cop_director_draw_statistics(director, input);
    }
}
