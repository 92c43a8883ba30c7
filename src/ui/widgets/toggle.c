/* Switches, check boxes, and radio groups, whose options are toggles too. */
#include "ui/layout.h"
#include "ui/scroller.h"
#include "ui/widgets/line.h"

/* In ems. */
#define SWITCH_WIDTH 2.2f
#define SWITCH_HEIGHT 1.25f
#define BOX_SIDE 1.1f

typedef struct toggle {
    cop_widget widget;
    bool on, is_switch;
    float level; /* Follows `on`. */
    cop_node_fn on_change;
    int32_t index; /* Of a radio option. */
} toggle;

typedef struct radio_group {
    cop_scroller scroller;
    int32_t selected, count;
    cop_node_fn on_change;
} radio_group;

static float control_width(const toggle *self) {
    return cop_widget_em(&self->widget) * (self->is_switch ? SWITCH_WIDTH : BOX_SIDE);
}

static void measure(cop_widget *widget, int axis) {
    const toggle *self = (toggle *)widget;
    cop_line_measure(widget, axis, control_width(self), control_width(self));
    if (axis == COP_X && !self->is_switch && !cop_caption_is_empty(&widget->caption)) {
        widget->base.natural[axis] -= cop_widget_em(widget) / 2;
    }
}

static void arrange(cop_widget *widget, int axis) {
    if (axis == COP_X) {
        cop_line_fit(widget, cop_line_control(widget, control_width((toggle *)widget), false));
    }
}

static void paint_switch(const toggle *self, const cop_ui_painter *painter) {
    const cop_theme *theme = painter->theme;
    cop_rect room = cop_line_control(&self->widget, control_width(self), false);
    cop_rect track = cop_rect_around(cop_rect_center(room), room.width, SWITCH_HEIGHT * painter->em);
    cop_color color = cop_ui_painter_react(painter, cop_color_lerp(theme->control, theme->accent, self->level));
    cop_line_paint(painter, room);
    cop_ui_paint_part(painter, self->on ? COP_SKIN_SWITCH_ON : COP_SKIN_SWITCH_OFF, track, track.height, color);
    cop_rect knob = cop_rect_grow(track, -painter->em / 8);
    float width = knob.height * (1 + 0.2f * self->widget.press);
    cop_ui_paint_knob(painter, (cop_rect){knob.x + (knob.width - width) * self->level, knob.y, width, knob.height});
}

/* Paints the caption after the box, and returns the box. */
static cop_rect paint_beside_box(toggle *self, const cop_ui_painter *painter) {
    float side = control_width(self);
    float margin = painter->em / 2;
    cop_rect room = {2 * margin + side, 0, painter->box.width - 3 * margin - side, painter->box.height};
    cop_ui_paint_highlight(painter);
    cop_ui_paint_caption(painter, &self->widget.caption, room, painter->theme->text);
    return (cop_rect){margin, (painter->box.height - side) / 2, side, side};
}

static void paint_well(const toggle *self, const cop_ui_painter *painter, cop_rect box, float radius) {
    const cop_theme *theme = painter->theme;
    cop_color edge = cop_faded(theme->muted_text, (0.7f + 0.3f * self->widget.hover) * (1 - self->level));
    cop_ui_paint_box(painter, box, radius,
                     cop_color_lerp(theme->field, cop_ui_painter_react(painter, theme->accent), self->level));
    cop_ui_paint_ring(painter, box, radius, painter->em / 12, edge);
}

static void paint_toggle(cop_widget *widget, cop_ui_painter *painter) {
    toggle *self = (toggle *)widget;
    if (self->is_switch) {
        paint_switch(self, painter);
        return;
    }
    cop_rect box = paint_beside_box(self, painter);
    if (!cop_ui_paint_skin(painter, self->on ? COP_SKIN_CHECK_ON : COP_SKIN_CHECK_OFF, box)) {
        paint_well(self, painter, box, fminf(painter->theme->radius / 2, box.width / 3));
        cop_ui_paint_mark(painter, COP_UI_SHAPE_CHECK, box, cop_faded(painter->theme->accent_text, self->level));
    }
}

static void paint_option(cop_widget *widget, cop_ui_painter *painter) {
    toggle *self = (toggle *)widget;
    cop_rect box = paint_beside_box(self, painter);
    if (!cop_ui_paint_skin(painter, self->on ? COP_SKIN_RADIO_ON : COP_SKIN_RADIO_OFF, box)) {
        /* Whole pixels from each edge, so that the dot lies in the very middle. */
        float side = fmaxf(roundf(box.width * painter->scale), 1);
        float dot = (side - 2 * roundf(side * (0.5f - 0.22f * self->level))) / painter->scale;
        paint_well(self, painter, box, box.width);
        cop_ui_paint_box(painter, cop_rect_around(cop_rect_center(box), dot, dot), dot,
                         cop_faded(painter->theme->accent_text, self->level));
    }
}

static bool tick(cop_widget *widget, float seconds) {
    toggle *self = (toggle *)widget;
    bool moving = cop_glide(&self->level, self->on, seconds, 0.16f);
    cop_widget_redraw_if(widget, moving);
    return moving;
}

static void set_on(toggle *self, bool on) {
    if (self->on != on) {
        self->on = on;
        self->level = cop_widget_is_running(&self->widget) ? self->level : (float)on;
        cop_widget_wake(&self->widget);
    }
}

static void press_toggle(cop_widget *widget) {
    toggle *self = (toggle *)widget;
    set_on(self, !self->on);
    cop_widget_fire(widget, COP_FEEDBACK_CHANGE, self->on_change);
}

static void press_option(cop_widget *widget);

static const cop_widget_type toggle_type = {
    COP_NODE_TYPE_TOGGLE, sizeof(toggle),        COP_TRAIT_CONTROL, .measure = measure,
    .arrange = arrange,   .paint = paint_toggle, .tick = tick,      .press = press_toggle,
};
static const cop_widget_type option_type = {
    COP_NODE_TYPE_RADIO_OPTION, sizeof(toggle),        COP_TRAIT_CONTROL, .measure = measure,
    .arrange = arrange,         .paint = paint_option, .tick = tick,      .press = press_option,
};
static const cop_widget_type group_type = {COP_NODE_TYPE_RADIO_GROUP, sizeof(radio_group), COP_TRAIT_OVERFLOWS,
                                           COP_OVERFLOW_FUNCTIONS};

cop_node cop_toggle_create(cop_node parent, const cop_toggle_def *def) {
    static const cop_toggle_def defaults;
    def = def ? def : &defaults;
    toggle *self =
        (toggle *)cop_widget_make(parent, &toggle_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!self) {
        return (cop_node){0};
    }
    self->on = def->on;
    self->level = def->on;
    self->is_switch = !def->check_box;
    self->on_change = def->on_change;
    return cop_widget_finish(&self->widget, true, def->text, def->focused, __func__);
}

void cop_toggle_set_on(cop_node node, bool on) {
    toggle *self = cop_widget_require(node, &toggle_type, __func__);
    if (self) {
        set_on(self, on);
    }
}

bool cop_toggle_is_on(cop_node node) {
    const toggle *self = cop_widget_require(node, &toggle_type, __func__);
    return self && self->on;
}

static void select_option(radio_group *group, int32_t index) {
    group->selected = index;
    for (cop_children it = cop_node_children(group->scroller.widget.base.node); cop_children_next(&it);) {
        toggle *option = (toggle *)cop_widget_of(group->scroller.widget.base.ui, it.node);
        if (option && option->widget.base.type == &option_type) {
            set_on(option, option->index == index);
        }
    }
}

static void press_option(cop_widget *widget) {
    const toggle *self = (toggle *)widget;
    radio_group *group = (radio_group *)cop_widget_above(widget);
    if (group && group->scroller.widget.base.type == &group_type && !self->on) {
        select_option(group, self->index);
        cop_widget_fire(&group->scroller.widget, COP_FEEDBACK_CHANGE, group->on_change);
    }
}

static bool add_options(radio_group *group, const cop_radio_group_def *def, const char *call) {
    for (int32_t i = 0; i < group->count; i++) {
        toggle *option =
            (toggle *)cop_widget_make(group->scroller.widget.base.node, &option_type, &(cop_widget_def){0}, call);
        if (!option) {
            return false;
        }
        option->index = i;
        option->on = i == def->selected;
        option->level = option->on;
        if (!cop_widget_finish(&option->widget, true, def->options[i], def->focused && option->on, call).id) {
            return false;
        }
        cop_listeners_join(option->widget.base.node, group->scroller.widget.base.node);
    }
    return true;
}

cop_node cop_radio_group_create(cop_node parent, const cop_radio_group_def *def) {
    static const cop_radio_group_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &group_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    radio_group *self = (radio_group *)widget;
    cop_core *core = cop_widget_core(widget);
    widget->flow = (cop_flow){.kind = def->horizontal ? COP_FLOW_ROW : COP_FLOW_COLUMN, .gap = COP_UI_NONE};
    self->count = (int32_t)COP_MIN(def->option_count, COP_MAX_OPTIONS);
    self->selected = self->count > 0 ? def->selected : -1;
    self->on_change = def->on_change;
    bool sound = cop_options_check(core, (const void *)def->options, def->option_count, __func__) &&
                 cop_index_check(core, self->selected, -1, self->count, __func__) && add_options(self, def, __func__);
    return cop_widget_finish(widget, sound, NULL, def->focused && self->selected < 0, __func__);
}

void cop_radio_group_set_selected(cop_node group, int32_t index) {
    radio_group *self = cop_widget_require(group, &group_type, __func__);
    if (self && cop_index_check(cop_widget_core(&self->scroller.widget), index, -1, self->count, __func__)) {
        select_option(self, index);
    }
}

int32_t cop_radio_group_selected(cop_node group) {
    const radio_group *self = cop_widget_require(group, &group_type, __func__);
    return self ? self->selected : -1;
}
