/* Gives widgets their pointers and the mouse's hovering. Each has listeners of its own, so it takes its turn with the
 * game's by what is in front. */
#include "ui/focus.h"
#include "ui/scroller.h"

/* In points of the display. */
#define DRAG_SLOP 8

cop_vec2 cop_widget_locate(const cop_widget *widget, cop_vec2 point) {
    cop_rect box = cop_spot_box(cop_ui_node_spot(&widget->base));
    return cop_vec2_subtract(cop_node_from_world(widget->base.node, point), (cop_vec2){box.x, box.y});
}

cop_rect cop_widget_locate_rect(const cop_widget *widget, cop_rect rect) {
    cop_vec2 a = cop_widget_locate(widget, (cop_vec2){rect.x, rect.y});
    cop_vec2 b = cop_widget_locate(widget, (cop_vec2){rect.x + rect.width, rect.y + rect.height});
    return (cop_rect){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(b.x - a.x), fabsf(b.y - a.y)};
}

cop_vec2 cop_widget_box_point(const cop_widget *widget, cop_vec2 point) {
    point = cop_widget_locate(widget, point);
    point.x = cop_widget_is_mirrored(widget) ? widget->base.size[COP_X] - point.x : point.x;
    return point;
}

unsigned cop_drag_axes(const cop_ui *ui, cop_vec2 start, cop_vec2 now) {
    float x = fabsf(now.x - start.x);
    float y = fabsf(now.y - start.y);
    if (fmaxf(x, y) <= DRAG_SLOP * ui->input->point) {
        return 0;
    }
    return 1U << (x > y ? COP_X : COP_Y);
}

bool cop_widget_is_shut_out(const cop_widget *widget) {
    const cop_ui *ui = widget->base.ui;
    const cop_widget *modal = cop_widget_of(ui, ui->modal);
    return modal && !cop_ui_lies_within(ui, cop_ui_node_index(&widget->base), cop_ui_node_index(&modal->base));
}

static void follow(cop_widget *widget, const cop_event *event) {
    const cop_ui_node *ui_node = &widget->base;
    bool barred = cop_widget_is_off(ui_node->ui, cop_ui_node_index(ui_node)) || cop_widget_is_shut_out(widget);
    cop_touch touch = {
        .phase = barred ? COP_PHASE_CANCELLED : event->phase,
        .at = cop_widget_box_point(widget, event->pointer.position),
        .inside = cop_node_hit_test(ui_node->node, event->pointer.position),
        .is_mouse = event->pointer.id == COP_MOUSE_ID,
    };
    /* A finger rolls a little as it lifts. */
    touch.inside |= ui_node->finger > 0 && !touch.is_mouse &&
                    cop_ui_is_shown(ui_node->ui, cop_ui_node_index(ui_node)) &&
                    !cop_drag_axes(ui_node->ui, widget->pointer.start, event->pointer.screen);
    if (event->phase == COP_PHASE_CHANGED && widget->pointer.undecided &&
        (cop_drag_axes(ui_node->ui, widget->pointer.start, event->pointer.screen) & widget->drag_axes)) {
        widget->pointer.undecided = false;
        cop_event_capture(event);
    }
    touch.undecided = widget->pointer.undecided;
    widget->pointer.down = touch.phase <= COP_PHASE_CHANGED;
    widget->pressed = widget->pointer.down && (touch.inside || widget->drag_axes);
    cop_widget_wake(widget);
    if (ui_node->type->point) {
        ui_node->type->point(widget, &touch);
    } else if (touch.phase == COP_PHASE_ENDED && touch.inside) {
        cop_widget_accept(widget);
    }
}

static void land(cop_widget *widget, const cop_event *event) {
    cop_ui_node *ui_node = &widget->base;
    cop_ui *ui = ui_node->ui;
    cop_event_swallow(event);
    if (event->pointer.button != COP_POINTER_LEFT) {
        return;
    }
    cop_ui_take_pointer(ui);
    if (widget->pointer.down || cop_widget_is_shut_out(widget)) {
        return;
    }
    cop_arming arming = cop_scrollers_arm(widget, event->pointer.id);
    if (arming == COP_ARMING_CAUGHT) {
        return;
    }
    if (cop_widget_is_off(ui, cop_ui_node_index(ui_node))) {
        if (cop_widget_has(widget, COP_TRAIT_FOCUSABLE)) {
            cop_ui_feedback(ui_node, COP_FEEDBACK_REFUSE);
        }
        return;
    }
    widget->pointer.id = event->pointer.id;
    widget->pointer.start = event->pointer.screen;
    widget->pointer.undecided = arming == COP_ARMING_READY;
    cop_focus_point_at(widget);
    follow(widget, event);
}

static void hear_pointer(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_widget *widget = user;
    if (event->phase == COP_PHASE_BEGAN) {
        /* A layout is solid only while it scrolls. */
        if (cop_widget_has(widget, COP_TRAIT_SOLID) || cop_widget_scroller(widget)) {
            land(widget, event);
        }
    } else if (widget->pointer.down && event->pointer.id == widget->pointer.id &&
               event->pointer.button == COP_POINTER_LEFT) {
        follow(widget, event);
    }
}

static void hear_hover(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_widget *widget = user;
    cop_ui *ui = widget->base.ui;
    bool was_hovered = widget->hovered;
    bool moved = event->pointer.delta.x != 0 || event->pointer.delta.y != 0;
    cop_event_stop(event);
    widget->hovered = event->phase != COP_PHASE_ENDED && !cop_widget_is_shut_out(widget);
    widget->mouse = cop_widget_box_point(widget, event->pointer.position);
    if (!widget->base.type->press && !widget->base.type->point) {
        return;
    }
    cop_widget_wake(widget);
    if (!widget->hovered || !moved || widget->off || !cop_widget_has(widget, COP_TRAIT_FOCUSABLE)) {
        return;
    }
    const cop_widget *above = cop_widget_above(widget);
    if (above && cop_widget_has(above, COP_TRAIT_WRAPS) && !ui->input->pointers.down &&
        !cop_widget_has(widget, COP_TRAIT_TYPES)) {
        cop_focus_show(ui, false);
        cop_focus_point_at(widget);
    }
    if (!was_hovered) {
        cop_ui_feedback(&widget->base, COP_FEEDBACK_HOVER);
    }
}

bool cop_widget_listen_to_pointers(cop_widget *widget) {
    cop_listener_def pointer = {.type = COP_EVENT_POINTER, .fn = hear_pointer, .user = widget, .hit_test = true};
    return cop_listen_built_in(widget->base.node, &pointer);
}

bool cop_widget_listen(cop_widget *widget) {
    cop_listener_def hover = {.type = COP_EVENT_HOVER, .fn = hear_hover, .user = widget, .hit_test = true};
    cop_node node = widget->base.node;
    return widget->base.dead || !cop_widget_has(widget, COP_TRAIT_SOLID) ||
           (cop_widget_listen_to_pointers(widget) && cop_listen_built_in(node, &hover));
}
