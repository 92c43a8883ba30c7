/* The scroll view: a column or a row that may be longer than its box. */
#include "ui/focus.h"
#include "ui/layout.h"
#include "ui/scroller.h"

/* In ems. */
#define USUAL_LENGTH 12
#define LEAST_LENGTH 3
#define KEY_STEP 3

typedef struct scroll_view {
    cop_scroller scroller;
    float content[COP_AXES];
    double told[COP_AXES]; /* The offset as of the last tick. */
    cop_node_fn on_scroll;
} scroll_view;

static void measure(cop_widget *widget, int axis) {
    scroll_view *self = (scroll_view *)widget;
    cop_ui_node *ui_node = &widget->base;
    float em = cop_widget_em(widget);
    cop_flow_pad(widget, axis, COP_SCROLL_PADDING * em);
    if (self->scroller.axes[1 - axis].enabled && !self->scroller.no_bars) {
        widget->flow.after[axis] += COP_SCROLL_GUTTER * em;
    }
    cop_flow_measure(widget, axis);
    self->content[axis] = ui_node->natural[axis];
    if (self->scroller.axes[axis].enabled) {
        ui_node->natural[axis] = fminf(ui_node->natural[axis], USUAL_LENGTH * em);
        ui_node->least[axis] = LEAST_LENGTH * em;
    }
}

static void arrange(cop_widget *widget, int axis) {
    scroll_view *self = (scroll_view *)widget;
    widget->flow.extent[axis] = self->scroller.axes[axis].enabled ? self->content[axis] : 0;
    cop_scroller_set_extent(&self->scroller, axis, self->content[axis]);
    cop_flow_arrange(widget, axis);
}

static bool tick(cop_widget *widget, float seconds) {
    scroll_view *self = (scroll_view *)widget;
    const cop_scroll_axis *axes = self->scroller.axes;
    bool moving = cop_scroller_tick(&self->scroller, seconds);
    if (widget->base.dead) {
        return false;
    }
    bool moved = axes[COP_X].offset != self->told[COP_X] || axes[COP_Y].offset != self->told[COP_Y];
    self->told[COP_X] = axes[COP_X].offset;
    self->told[COP_Y] = axes[COP_Y].offset;
    cop_scroller_shift(&self->scroller);
    cop_widget_call(widget, moved && self->scroller.by_player ? self->on_scroll : NULL);
    return moving;
}

static cop_vec2 reveal(cop_widget *widget, cop_rect part) {
    return cop_scroller_reveal(widget, part, true);
}

static bool fall_back(cop_widget *widget, cop_intent intent) {
    cop_scroller *scroller = (cop_scroller *)widget;
    int axis = scroller->axes[COP_Y].enabled ? COP_Y : COP_X;
    double page = 0.9 * (double)widget->base.size[axis];
    switch (intent) {
    case COP_INTENT_PAGE_BACK: return cop_scroller_nudge(scroller, axis, -page);
    case COP_INTENT_PAGE_ON: return cop_scroller_nudge(scroller, axis, page);
    case COP_INTENT_HOME: return cop_scroller_nudge(scroller, axis, -scroller->axes[axis].range);
    case COP_INTENT_END: return cop_scroller_nudge(scroller, axis, scroller->axes[axis].range);
    default:
        axis = intent <= COP_INTENT_RIGHT ? COP_X : COP_Y;
        return cop_scroller_nudge(scroller, axis,
                                  cop_widget_way(widget, intent, axis) * KEY_STEP * (double)cop_widget_em(widget));
    }
}

static const cop_widget_type view_type = {
    COP_NODE_TYPE_SCROLL_VIEW,
    sizeof(scroll_view),
    COP_TRAIT_CONTROL | COP_TRAIT_SCROLLS,
    .measure = measure,
    .arrange = arrange,
    .reveal = reveal,
    .tick = tick,
    .fall_back = fall_back,
};

cop_node cop_scroll_view_create(cop_node parent, const cop_scroll_view_def *def) {
    static const cop_scroll_view_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &view_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    scroll_view *self = (scroll_view *)widget;
    cop_core *core = cop_widget_core(widget);
    cop_flow flow = {def->axes == COP_SCROLL_HORIZONTAL ? COP_FLOW_ROW : COP_FLOW_COLUMN, def->gap, def->padding,
                     .align = def->align};
    bool sound = cop_flow_check(core, &flow, __func__) &&
                 ((unsigned)def->axes <= COP_SCROLL_BOTH ||
                  cop_error(core, __func__, "%d is not a cop_scroll_axes", (int)def->axes));
    widget->flow = sound ? flow : widget->flow;
    self->scroller.axes[COP_X].enabled = def->axes != COP_SCROLL_VERTICAL;
    self->scroller.axes[COP_Y].enabled = def->axes != COP_SCROLL_HORIZONTAL;
    self->scroller.no_bars = def->no_bars;
    self->on_scroll = def->on_scroll;
    return cop_widget_finish(widget, sound && cop_scroller_start(&self->scroller, __func__), NULL, def->focused,
                             __func__);
}

/* With its layout up to date. */
static cop_scroller *require(cop_node view, const char *call) {
    cop_scroller *scroller = cop_widget_require(view, &view_type, call);
    if (scroller) {
        cop_ui_lay_out(scroller->widget.base.ui);
    }
    return scroller;
}

cop_vec2 cop_scroll_view_offset(cop_node view) {
    const cop_scroller *scroller = require(view, __func__);
    return scroller ? (cop_vec2){(float)scroller->axes[COP_X].offset, (float)scroller->axes[COP_Y].offset}
                    : (cop_vec2){0, 0};
}

cop_vec2 cop_scroll_view_range(cop_node view) {
    const cop_scroller *scroller = require(view, __func__);
    return scroller ? (cop_vec2){(float)scroller->axes[COP_X].range, (float)scroller->axes[COP_Y].range}
                    : (cop_vec2){0, 0};
}

void cop_scroll_view_set_offset(cop_node view, cop_vec2 offset, bool animated) {
    cop_scroller *scroller = require(view, __func__);
    if (scroller && !cop_vec2_is_finite(offset)) {
        cop_error(cop_widget_core(&scroller->widget), __func__, "the offset is not finite");
    } else if (scroller) {
        cop_scroller_go_to(scroller, COP_X, offset.x, animated);
        cop_scroller_go_to(scroller, COP_Y, offset.y, animated);
        cop_scroller_shift(scroller);
    }
}

void cop_scroll_view_reveal(cop_node view, cop_node node, bool animated) {
    cop_scroller *scroller = require(view, __func__);
    cop_spot spot;
    if (!scroller || !cop_node_require(node, __func__, &spot)) {
        return;
    }
    cop_widget *widget = &scroller->widget;
    if (spot.store != widget->base.ui->store ||
        !cop_ui_lies_within(widget->base.ui, spot.index, cop_id_index(view.id))) {
        cop_error(cop_widget_core(widget), __func__, "the node does not lie beneath the view");
        return;
    }
    cop_scroller_reveal(widget, cop_widget_locate_rect(widget, cop_node_world_bounds(node)), animated);
    cop_scroller_shift(scroller);
}
