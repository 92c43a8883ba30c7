/* Has a panel, a menu or a layout scroll for as long as a touch screen has too little room for it. */
#include "ui/scroller.h"

/* Gives it a clip and listeners, or those that it still lacks. Returns false, with an error, if it could not. */
static bool equip(cop_scroller *self) {
    cop_widget *widget = &self->widget;
    cop_node node = widget->base.node;
    if (!self->overflow.started) {
        self->overflow.started = true;
        self->overflow.clipped_before = cop_node_is_clipping(node);
    }
    cop_node_set_clipping(node, true);
    if (!self->overflow.listening && !widget->base.dead) {
        self->overflow.listening = cop_scroller_listen(self) &&
                                   (cop_widget_has(widget, COP_TRAIT_SOLID) || cop_widget_listen_to_pointers(widget));
    }
    return !widget->base.dead && self->overflow.listening && cop_node_is_clipping(node);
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
    if (!self->axes[COP_Y].enabled) {
        if (self->overflow.started) {
            stop(self);
        }
        return false;
    }
    bool needs_more = !equip(self) || cop_scroller_tick(self, seconds);
    if (!widget->base.dead) {
        cop_scroller_shift(self);
    }
    return needs_more;
}

cop_vec2 cop_overflow_reveal(cop_widget *widget, cop_rect part) {
    return cop_widget_scroller(widget) ? cop_scroller_reveal(widget, part, true) : (cop_vec2){0, 0};
}
