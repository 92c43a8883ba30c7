/* The motion of what scrolls: gliding to a goal, coasting, and springing back from past an end. */
#include "ui/scroller.h"

#include "ui/layout.h"

/* Each is a rate of decay, in a second. */
#define GLIDE 18.0
#define FRICTION 3.0
#define SPRING 16.0
/* In ems, and in ems a second. */
#define NEAR_ENOUGH 0.01
#define STANDSTILL 0.4

/* Close to e to the minus x, and the same on every machine. */
static double decay(double x) {
    return 1 / (1 + x * (1 + x * (0.5 + x / 6)));
}

static void arrive(cop_scroll_axis *axis, double offset) {
    axis->offset = offset;
    axis->velocity = 0;
    axis->gliding = false;
}

/* Critically damped, so it turns round once and does not swing. */
static void spring_back(cop_scroll_axis *axis, double seconds, double em) {
    double end = cop_scroll_axis_clamp(axis, axis->offset);
    double past = axis->offset - end;
    double pull = axis->velocity + SPRING * past;
    double left = (past + pull * seconds) * decay(SPRING * seconds);
    axis->offset = end + left;
    axis->velocity = (axis->velocity - SPRING * pull * seconds) * decay(SPRING * seconds);
    if (left * past <= 0 || (fabs(left) < NEAR_ENOUGH * em && axis->velocity * past <= 0)) {
        arrive(axis, end);
    }
}

static void coast(cop_scroll_axis *axis, double seconds, double em, double view) {
    double kept = decay(FRICTION * seconds);
    double offset = axis->offset + axis->velocity * (1 - kept) / FRICTION;
    double end = cop_scroll_axis_clamp(axis, offset);
    axis->velocity = fabs(axis->velocity) > STANDSTILL * em ? axis->velocity * kept : 0;
    /* However hard it is flung, it overshoots by no more than a part of the view. */
    axis->offset = end + fmin(fmax(offset - end, -view / 8), view / 8);
    if (offset != end) {
        axis->velocity = fmin(fmax(axis->velocity, -view * SPRING / 4), view * SPRING / 4);
    }
}

/* Returns whether it had any way to go. */
static bool move(cop_scroller *self, int along, double seconds) {
    cop_scroll_axis *axis = &self->axes[along];
    double em = cop_widget_em(&self->widget);
    if (axis->gliding) {
        axis->offset = axis->goal + (axis->offset - axis->goal) * decay(GLIDE * seconds);
        if (!self->shown || fabs(axis->offset - axis->goal) < NEAR_ENOUGH * em) {
            arrive(axis, axis->goal);
        }
    } else if (axis->offset != cop_scroll_axis_clamp(axis, axis->offset)) {
        spring_back(axis, seconds, em);
    } else if (axis->velocity != 0) {
        coast(axis, seconds, em, self->widget.base.size[along]);
    } else {
        return false;
    }
    return true;
}

bool cop_scroller_tick(cop_scroller *self, float seconds) {
    bool moving = cop_glide(&self->bar.lit, self->bar.hovered || self->bar.held ? 1 : 0, seconds, 0.14f);
    for (int axis = 0; axis < COP_AXES && !self->pointer.dragging; axis++) {
        moving |= move(self, axis, seconds);
    }
    self->shown = true;
    cop_widget_redraw_if(&self->widget, moving);
    /* It goes with the rest when the game empties the view. */
    if (!cop_node_is_alive(self->overlay)) {
        cop_scroller_add_overlay(self, "frame");
    }
    return moving;
}

void cop_scroller_set_extent(cop_scroller *self, int along, double extent) {
    const double rounding = 0.01;
    cop_scroll_axis *axis = &self->axes[along];
    double spare = extent - (double)self->widget.base.size[along];
    double range = axis->enabled && spare > rounding ? spare : 0;
    if (range != axis->range && !self->widget.base.ui->trying) {
        axis->range = range;
        axis->offset = cop_scroll_axis_clamp(axis, axis->offset);
        axis->goal = cop_scroll_axis_clamp(axis, axis->goal);
        axis->grabbed = cop_scroll_axis_clamp(axis, axis->grabbed);
    }
}

double cop_scroller_go_to(cop_scroller *self, int along, double offset, bool animated) {
    cop_scroll_axis *axis = &self->axes[along];
    double before = cop_scroll_axis_bound_for(axis);
    axis->goal = cop_scroll_axis_clamp(axis, offset);
    arrive(axis, animated ? axis->offset : axis->goal);
    axis->gliding = axis->offset != axis->goal;
    self->by_player = false;
    cop_widget_wake(&self->widget);
    return axis->goal - before;
}

double cop_scroller_show(cop_scroller *self, int axis, double start, double length, bool animated) {
    double view = self->widget.base.size[axis];
    double offset = cop_scroll_axis_bound_for(&self->axes[axis]);
    /* Of something longer than the view, any part that fills it will do. */
    double low = fmin(start, start + length - view);
    double high = fmax(start, start + length - view);
    return cop_scroller_go_to(self, axis, fmin(fmax(offset, low), high), animated);
}

cop_vec2 cop_scroller_reveal(cop_widget *widget, cop_rect part, bool animated) {
    cop_scroller *scroller = (cop_scroller *)widget;
    float way = cop_widget_is_mirrored(widget) ? -1 : 1;
    /* The padding at the top of a panel holds its title. */
    float padding = cop_caption_is_empty(&widget->caption) ? widget->flow.before[COP_Y] : widget->flow.after[COP_Y];
    part = cop_rect_grow(part, fmaxf(padding, COP_SCROLL_PADDING * cop_widget_em(widget)));
    /* Into the space of the content, by where that lies now and not by where it is bound. */
    cop_vec2 start = cop_vec2_subtract((cop_vec2){part.x, part.y}, widget->flow.shift);
    if (way < 0) {
        start.x = fmaxf(widget->flow.extent[COP_X], widget->base.size[COP_X]) - start.x - part.width;
    }
    cop_vec2 before = {(float)scroller->axes[COP_X].offset, (float)scroller->axes[COP_Y].offset};
    cop_scroller_show(scroller, COP_X, start.x, part.width, animated);
    cop_scroller_show(scroller, COP_Y, start.y, part.height, animated);
    return (cop_vec2){way * (before.x - (float)scroller->axes[COP_X].goal),
                      before.y - (float)scroller->axes[COP_Y].goal};
}

bool cop_scroller_nudge(cop_scroller *self, int along, double distance) {
    const cop_scroll_axis *axis = &self->axes[along];
    double from = cop_scroll_axis_clamp(axis, cop_scroll_axis_bound_for(axis));
    if (cop_scroll_axis_clamp(axis, from + distance) == from) {
        return false;
    }
    cop_scroller_go_to(self, along, from + distance, true);
    self->by_player = true;
    return true;
}

void cop_scroller_shift(cop_scroller *self) {
    const cop_scroll_axis *across = &self->axes[COP_X];
    double x = cop_widget_is_mirrored(&self->widget) ? across->offset - across->range : -across->offset;
    cop_flow_shift(&self->widget, (cop_vec2){(float)x, (float)-self->axes[COP_Y].offset});
}

bool cop_scroller_start(cop_scroller *self, const char *call) {
    cop_node node = self->widget.base.node;
    cop_node_set_clipping(node, true);
    return !self->widget.base.dead && cop_node_is_clipping(node) && cop_scroller_listen(self) &&
           cop_scroller_add_overlay(self, call);
}
