/* Has a panel, a menu or a layout scroll for as long as a touch screen has too little room for it. */
#include "ui/scroller.h"

static void start(cop_scroller *self) {
    cop_widget *widget = &self->widget;
    cop_node node = widget->base.node;
    self->overflow.started = true;
    self->overflow.clipped_before = cop_node_is_clipping(node);
    cop_node_set_clipping(node, true);
    if (!self->overflow.listening && !widget->base.dead) {
        self->overflow.listening = true;
        if (cop_scroller_listen(self) && !widget->base.dead && !cop_widget_has(widget, COP_TRAIT_SOLID)) {
            cop_widget_listen_to_pointers(widget);
        }
    }
}

static void stop(cop_scroller *self) {
    self->overflow.started = false;
    self->pointer.dragging = false;
    self->pointer.armed = 0;
    self->axes[COP_Y] = (cop_scroll_axis){0};
    cop_scroller_shift(self);
    cop_node_set_clipping(self->widget.base.node, self->overflow.clipped_before);
    if (cop_node_is_alive(self->overlay)) {
        cop_node_destroy(self->overlay);
    }
}

bool cop_overflow_tick(cop_widget *widget, float seconds) {
    cop_scroller *self = (cop_scroller *)widget;
    bool overflows = self->axes[COP_Y].enabled;
    if (overflows != self->overflow.started) {
        (overflows ? start : stop)(self);
    }
    bool moving = overflows && !widget->base.dead && cop_scroller_tick(self, seconds);
    if (overflows && !widget->base.dead) {
        cop_scroller_shift(self);
    }
    return moving;
}

cop_vec2 cop_overflow_reveal(cop_widget *widget, cop_rect part) {
    return cop_widget_scroller(widget) ? cop_scroller_reveal(widget, part, true) : (cop_vec2){0, 0};
}
