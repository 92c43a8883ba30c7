/* Fades and slides. */
#include "director/transitions.h"

#include "motion/easing.h"

static cop_color with_opacity(cop_color color, float opacity) {
    return cop_color_premultiply(cop_color_with_alpha(color, opacity * (float)color.a / 255));
}

/* Shifts the view by whole pixels, and clips it to where the scene then is. `screens` is along the direction. */
static void draw_slid(cop_director *director, cop_role role, float progress, int32_t screens) {
    cop_direction direction = director->stack.transition.def.direction;
    cop_queue *queue = &director->walker->queue;
    uint32_t before = queue->view_index;
    cop_view view = queue->current;
    bool sideways = direction <= COP_DIRECTION_RIGHT;
    int32_t *start = sideways ? &view.pass.clip.x : &view.pass.clip.y;
    int32_t *length = sideways ? &view.pass.clip.width : &view.pass.clip.height;
    int32_t shift = (int32_t)roundf(progress * (float)*length) + screens * *length;
    shift = direction == COP_DIRECTION_LEFT || direction == COP_DIRECTION_UP ? -shift : shift;

    *(sideways ? &view.pass.view.tx : &view.pass.view.ty) += (float)shift;
    *start += COP_MAX(shift, 0);
    *length -= COP_MAX(shift, -shift);
    if (*length > 0) {
        cop_queue_add_view(queue, view);
        cop_director_paint(director, role, COP_WHITE);
        cop_queue_use_view(queue, before);
    }
}

static void draw_fade(cop_director *director, float progress) {
    if (cop_director_has_role(director, COP_ROLE_STAYING)) {
        cop_director_paint(director, COP_ROLE_LEAVING, with_opacity(COP_WHITE, 1 - progress));
        cop_director_paint(director, COP_ROLE_ARRIVING, with_opacity(COP_WHITE, progress));
        return;
    }
    /* The progress at which only the colour shows. */
    float darkest = cop_director_has_role(director, COP_ROLE_ARRIVING) ? 0.5f : 1;
    darkest = cop_director_has_role(director, COP_ROLE_LEAVING) ? darkest : 0;
    cop_director_paint(director, progress >= darkest ? COP_ROLE_ARRIVING : COP_ROLE_LEAVING, COP_WHITE);
    director->veil =
        with_opacity(cop_color_from_def(director->stack.transition.def.color, COP_BLACK),
                     progress < darkest ? progress / darkest : 1 - (progress - darkest) / cop_or(1 - darkest, 1));
}

void cop_transition_draw(cop_director *director) {
    const cop_transition *transition = &director->stack.transition;
    float time = (float)((double)transition->elapsed / (double)COP_MAX(transition->duration, 1));
    float progress = cop_ease_value(transition->def.easing, 0, time);
    if (transition->def.kind == COP_TRANSITION_SLIDE) {
        draw_slid(director, COP_ROLE_LEAVING, progress, 0);
        draw_slid(director, COP_ROLE_ARRIVING, progress, -1);
    } else {
        draw_fade(director, cop_clamp_unit(progress));
    }
}
