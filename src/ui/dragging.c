/* Dragging and the wheel, for what scrolls.
 *
 * A view follows each pointer that lands in it, ahead of the widgets inside. It may take the pointer only once it has
 * been armed, by a widget of its own that the pointer really reached: so nothing is dragged through what covers it. */
#include <copra/camera.h>

#include "ui/scroller.h"

/* In ems, and in ems a second. */
#define WHEEL_STEP 4
#define CATCH_SPEED 4
#define MAX_SPEED 400

static unsigned free_axes(const cop_scroller *self) {
    return (unsigned)(self->axes[COP_X].range > 0) << COP_X | (unsigned)(self->axes[COP_Y].range > 0) << COP_Y;
}

static void grab(cop_scroller *self) {
    self->pointer.dragging = true;
    self->by_player = true;
    for (int along = 0; along < COP_AXES; along++) {
        cop_scroll_axis *axis = &self->axes[along];
        /* It may be caught past an end, so this undoes the resistance. */
        double view = fmax(self->widget.base.size[along], 1);
        double end = cop_scroll_axis_clamp(axis, axis->offset);
        double past = axis->offset - end;
        axis->grabbed = end + 2 * past * view / fmax(view - 2 * fabs(past), view / 16);
        axis->velocity = 0;
        axis->gliding = false;
    }
}

cop_arming cop_scrollers_arm(cop_widget *widget, int32_t pointer) {
    cop_arming arming = COP_ARMING_NONE;
    unsigned open = ~widget->drag_axes;
    for (cop_widget *above = widget; above && !cop_widget_has(above, COP_TRAIT_MODAL);
         above = cop_widget_above(above)) {
        cop_scroller *self = cop_widget_scroller(above);
        if (!self || above->off || !self->pointer.down || self->pointer.id != pointer) {
            continue;
        }
        if (fabs(self->axes[COP_X].velocity) + fabs(self->axes[COP_Y].velocity) >
            CATCH_SPEED * (double)cop_widget_em(above)) {
            grab(self);
            return COP_ARMING_CAUGHT;
        }
        self->pointer.armed = free_axes(self) & open;
        open &= ~self->pointer.armed;
        arming = self->pointer.armed ? COP_ARMING_READY : arming;
    }
    return arming;
}

/* Past an end it gives half as far, and ever less. */
static void drag(cop_scroller *self, cop_vec2 at) {
    for (int along = 0; along < COP_AXES; along++) {
        cop_scroll_axis *axis = &self->axes[along];
        double view = fmax(self->widget.base.size[along], 1);
        double wanted = axis->grabbed + (double)(cop_along(self->pointer.from, along) - cop_along(at, along));
        double end = cop_scroll_axis_clamp(axis, wanted);
        if (axis->range > 0 && isfinite(wanted)) {
            axis->offset = end + (wanted - end) * view / (2 * (view + fabs(wanted - end)));
        }
    }
}

static void let_go(cop_scroller *self, const cop_event *event) {
    const float instant = 0.01f;
    cop_widget *widget = &self->widget;
    const cop_input *input = widget->base.ui->input;
    cop_vec2 on_screen = cop_track_velocity(input, &input->pointers.tracks[self->pointer.id]);
    cop_vec2 next = cop_vec2_add(event->pointer.screen, cop_vec2_scale(on_screen, instant));
    cop_vec2 from = cop_widget_box_point(widget, cop_screen_to_world(widget->base.node, event->pointer.screen));
    cop_vec2 way = cop_vec2_subtract(from, cop_widget_box_point(widget, cop_screen_to_world(widget->base.node, next)));
    float limit = MAX_SPEED * cop_widget_em(widget);
    for (int along = 0; along < COP_AXES; along++) {
        cop_scroll_axis *axis = &self->axes[along];
        bool flies = event->phase == COP_PHASE_ENDED && axis->range > 0 && cop_vec2_is_finite(way) &&
                     axis->offset == cop_scroll_axis_clamp(axis, axis->offset);
        axis->velocity = flies ? cop_clamp(cop_along(way, along) / instant, -limit, limit) : 0;
    }
    self->pointer.dragging = false;
    if (self->settle) {
        self->settle(self, 0);
    }
}

static bool has_room(const cop_scroller *self, int along, double way) {
    const cop_scroll_axis *axis = &self->axes[along];
    return way > 0 ? axis->offset < axis->range : axis->offset > 0;
}

/* A drag that would pull a view past its end goes to the nearest view round it that can move that way, if any. */
static bool hand_on(cop_scroller *self, cop_vec2 at, int along) {
    double way = cop_along(self->pointer.from, along) - cop_along(at, along);
    cop_widget *above = has_room(self, along, way) ? NULL : cop_widget_above(&self->widget);
    for (; above && !cop_widget_has(above, COP_TRAIT_MODAL); above = cop_widget_above(above)) {
        cop_scroller *outer = cop_widget_scroller(above);
        if (outer && !above->off && outer->pointer.down && outer->pointer.id == self->pointer.id &&
            has_room(outer, along, way)) {
            outer->pointer.armed |= 1U << along;
            self->pointer.armed = 0;
            return true;
        }
    }
    return false;
}

static void watch_pointer(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_scroller *self = user;
    if (event->pointer.button != COP_POINTER_LEFT ||
        (self->pointer.down ? event->pointer.id != self->pointer.id : event->phase != COP_PHASE_BEGAN)) {
        return;
    }
    cop_vec2 at = cop_widget_box_point(&self->widget, event->pointer.position);
    self->pointer.down = event->phase <= COP_PHASE_CHANGED;
    if (event->phase == COP_PHASE_BEGAN) {
        cop_event_claim(event);
        self->pointer.id = event->pointer.id;
        self->pointer.armed = 0;
        self->pointer.start = event->pointer.screen;
        self->pointer.from = at;
        return;
    }
    unsigned axis_bit = cop_drag_axes(self->widget.base.ui, self->pointer.start, event->pointer.screen);
    if (event->phase == COP_PHASE_CHANGED && !self->pointer.dragging && (axis_bit & self->pointer.armed) &&
        !hand_on(self, at, axis_bit == 1U << COP_X ? COP_X : COP_Y)) {
        grab(self);
        cop_event_capture(event);
    }
    if (self->pointer.dragging) {
        drag(self, at);
        cop_widget_wake(&self->widget);
        if (!self->pointer.down) {
            let_go(self, event);
        }
    }
}

static bool is_inside_another(const cop_scroller *self) {
    cop_widget *above = cop_widget_above(&self->widget);
    while (above && !cop_widget_scroller(above)) {
        above = cop_widget_above(above);
    }
    return above != NULL;
}

static void hear_wheel(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_scroller *self = user;
    cop_widget *widget = &self->widget;
    if (!cop_widget_scroller(widget) || widget->off || cop_widget_is_shut_out(widget) || self->pointer.dragging) {
        return;
    }
    bool is_nested = is_inside_another(self);
    cop_vec2 notches = event->pointer.delta;
    notches.x *= cop_widget_is_mirrored(widget) ? -1 : 1;
    /* Most wheels turn only one way, and that is for the view round this one if there is one. */
    if (!self->axes[COP_Y].enabled && !is_nested && notches.x == 0) {
        notches = (cop_vec2){notches.y, 0};
    }
    double step = WHEEL_STEP * (double)cop_widget_em(widget);
    bool taken = !is_nested || (self->settle && notches.x != 0);
    for (int axis = 0; axis < COP_AXES && !self->settle; axis++) {
        taken |= cop_scroller_nudge(self, axis, step * (double)cop_along(notches, axis));
    }
    if (taken) {
        cop_event_stop(event);
    }
    if (self->settle && notches.x != 0) {
        self->settle(self, notches.x);
    }
}

bool cop_scroller_listen(cop_scroller *self) {
    cop_listener_def pointer = {COP_EVENT_POINTER, .fn = watch_pointer, self, .priority = -1, .hit_test = true};
    cop_listener_def wheel = {COP_EVENT_WHEEL, .fn = hear_wheel, self, .hit_test = true};
    self->hears_pointers = self->hears_pointers || cop_listen_built_in(self->widget.base.node, &pointer);
    self->hears_wheel =
        self->hears_wheel || (self->hears_pointers && cop_listen_built_in(self->widget.base.node, &wheel));
    return self->hears_wheel;
}
