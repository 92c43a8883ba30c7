/* The overlay of a view that scrolls: a child that lies over the others, with the bars, which can be dragged. */
#include "ui/scroller.h"

/* In ems. */
#define THICKNESS 0.24f
#define END_MARGIN 0.4f
#define MIN_THUMB 1.6f

typedef struct overlay {
    cop_widget widget;
    cop_node view;
} overlay;

/* The thumb along its axis, and how far it can travel. */
typedef struct thumb {
    float start, length, travel;
} thumb;

static cop_scroller *view_of(const overlay *self) {
    return (cop_scroller *)cop_widget_of(self->widget.base.ui, self->view);
}

static thumb thumb_of(const cop_scroller *view, int along) {
    const cop_scroll_axis *axis = &view->axes[along];
    float em = cop_widget_em(&view->widget);
    double size = view->widget.base.size[along];
    double offset = cop_scroll_axis_clamp(axis, axis->offset);
    float track = fmaxf((float)size - 2 * END_MARGIN * em, 0);
    float length = fminf(fmaxf(track * (float)(size / (size + axis->range)), MIN_THUMB * em), track);
    /* It is squeezed while the view is pulled past an end. */
    length = fmaxf(length - (float)fabs(axis->offset - offset), length / 3);
    return (thumb){END_MARGIN * em + (track - length) * (float)(offset / axis->range), length, track - length};
}

static bool has_bar(const cop_scroller *view, int axis) {
    return !view->no_bars && view->axes[axis].range > 0;
}

/* The axis whose bar lies at that point, or COP_AXES. */
static int bar_at(const cop_scroller *view, cop_vec2 at) {
    const float *size = view->widget.base.size;
    float reach = 1.3f * COP_SCROLL_GUTTER * cop_widget_em(&view->widget);
    if (has_bar(view, COP_Y) && at.x >= size[COP_X] - reach) {
        return COP_Y;
    }
    return has_bar(view, COP_X) && at.y >= size[COP_Y] - reach ? COP_X : COP_AXES;
}

static void paint_bar(const cop_scroller *view, const cop_ui_painter *painter, int axis) {
    float lit = view->bar.axis == axis ? view->bar.lit : 0;
    float thickness = THICKNESS * painter->em * (1 + 0.5f * lit);
    float across = (axis == COP_Y ? painter->box.width : painter->box.height) -
                   (COP_SCROLL_GUTTER * 1.2f * painter->em + thickness) / 2;
    thumb bar = thumb_of(view, axis);
    cop_rect rect = axis == COP_Y ? (cop_rect){across, bar.start, thickness, bar.length}
                                  : (cop_rect){bar.start, across, bar.length, thickness};
    cop_ui_paint_part(painter, COP_SKIN_SCROLL_BAR, rect, thickness,
                      cop_faded(painter->theme->muted_text, 0.5f + 0.4f * lit));
}

static void paint(cop_widget *widget, cop_ui_painter *own) {
    cop_scroller *view = view_of((overlay *)widget);
    if (!view) {
        return;
    }
    cop_ui_painter painter = *own;
    painter.widget = &view->widget;
    if (view->paint_overlay) {
        view->paint_overlay(view, &painter);
    }
    for (int axis = 0; axis < COP_AXES; axis++) {
        if (has_bar(view, axis)) {
            paint_bar(view, &painter, axis);
        }
    }
    cop_ui_paint_focus_round(&painter, painter.box, painter.theme->radius);
}

static const cop_widget_type overlay_type = {COP_NODE_TYPE_SCROLL_BARS, sizeof(overlay), .paint = paint};

/* A finger near the edge means to drag the content, so the bars are for the mouse. */
static bool land(cop_scroller *view, const cop_event *event, cop_vec2 at) {
    if (view->point_at_overlay) {
        return view->point_at_overlay(view, at);
    }
    int axis = event->pointer.id == COP_MOUSE_ID ? bar_at(view, at) : COP_AXES;
    if (axis != COP_AXES) {
        thumb bar = thumb_of(view, axis);
        float grip = cop_along(at, axis) - bar.start;
        view->bar.held = true;
        view->bar.axis = axis;
        view->bar.grip = grip >= 0 && grip <= bar.length ? grip : bar.length / 2;
    }
    return axis != COP_AXES;
}

static void hear_pointer(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_scroller *view = view_of(user);
    if (!view || event->pointer.button != COP_POINTER_LEFT) {
        return;
    }
    cop_widget *widget = &view->widget;
    cop_vec2 at = cop_widget_box_point(widget, event->pointer.position);
    if (event->phase == COP_PHASE_BEGAN && !widget->off && !cop_widget_is_shut_out(widget) && land(view, event, at)) {
        cop_event_swallow(event);
        cop_ui_take_pointer(widget->base.ui);
    }
    if (view->bar.held && event->pointer.id == COP_MOUSE_ID) {
        int axis = view->bar.axis;
        view->bar.held = event->phase <= COP_PHASE_CHANGED && has_bar(view, axis);
        cop_widget_wake(widget);
        if (view->bar.held) {
            float start = cop_along(at, axis) - view->bar.grip - END_MARGIN * cop_widget_em(widget);
            float share = cop_clamp_unit(start / fmaxf(thumb_of(view, axis).travel, 1));
            cop_scroller_go_to(view, axis, view->axes[axis].range * (double)share, false);
            view->by_player = true;
        }
    }
}

static void hear_hover(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_scroller *view = view_of(user);
    if (!view) {
        return;
    }
    int axis = bar_at(view, cop_widget_box_point(&view->widget, event->pointer.position));
    bool hovered = event->phase != COP_PHASE_ENDED && axis != COP_AXES && !view->widget.off;
    if (hovered) {
        cop_event_stop(event);
        view->bar.axis = view->bar.held ? view->bar.axis : axis;
    }
    if (hovered != view->bar.hovered) {
        view->bar.hovered = hovered;
        cop_widget_wake(&view->widget);
    }
}

bool cop_scroller_add_overlay(cop_scroller *view, const char *call) {
    cop_node parent = view->widget.base.node;
    overlay *self = (overlay *)cop_widget_make(parent, &overlay_type, &(cop_widget_def){.node.z = INT32_MAX}, call);
    if (!self) {
        return false;
    }
    cop_node node = self->widget.base.node;
    self->view = parent;
    view->bar.held = false;
    view->bar.hovered = false;
    bool sound =
        cop_node_pin(node, &(cop_pin_def){.to = COP_PIN_PARENT, .stretch_x = true, .stretch_y = true}) &&
        cop_listen_built_in(node, &(cop_listener_def){COP_EVENT_POINTER, .fn = hear_pointer, self, .hit_test = true}) &&
        cop_listen_built_in(node, &(cop_listener_def){COP_EVENT_HOVER, .fn = hear_hover, self, .hit_test = true});
    view->overlay = cop_widget_finish(&self->widget, sound, NULL, false, call);
    cop_listeners_join(view->overlay, parent);
    return view->overlay.id;
}
