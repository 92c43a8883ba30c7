/* Rows, columns, grids, spacers and panels, and the text that goes in them. */
#include "ui/layout.h"
#include "ui/scroller.h"
#include "ui/widgets/parts.h"

/* In ems. Longer lines are hard to read, so text asks for no more, though it takes more if it is given it. */
#define READABLE_WIDTH 26

static const cop_widget_type flow_types[] = {
    [COP_FLOW_NONE] = {COP_NODE_TYPE_SPACER, sizeof(cop_widget)},
    [COP_FLOW_ROW] = {COP_NODE_TYPE_ROW, sizeof(cop_scroller), COP_TRAIT_OVERFLOWS, COP_OVERFLOW_FUNCTIONS},
    [COP_FLOW_COLUMN] = {COP_NODE_TYPE_COLUMN, sizeof(cop_scroller), COP_TRAIT_OVERFLOWS, COP_OVERFLOW_FUNCTIONS},
    [COP_FLOW_GRID] = {COP_NODE_TYPE_GRID, sizeof(cop_scroller), COP_TRAIT_OVERFLOWS, COP_OVERFLOW_FUNCTIONS},
};

cop_node cop_flow_make(cop_node parent, cop_flow_kind kind, const cop_layout_def *def, const char *call) {
    static const cop_layout_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &flow_types[kind], &COP_WIDGET_DEF_OF(def, NULL, NULL), call);
    if (!widget) {
        return (cop_node){0};
    }
    cop_core *core = cop_widget_core(widget);
    cop_flow flow = {kind, def->gap, def->padding, def->insets, def->align, def->justify, 2, def->direction};
    flow.columns = def->columns > 0 ? (uint32_t)def->columns : flow.columns;
    bool sound = cop_flow_check(core, &flow, call) &&
                 (def->columns >= 0 || cop_error(core, call, "the number of columns is negative"));
    widget->flow = sound ? flow : widget->flow;
    return cop_widget_finish(widget, sound, NULL, def->focused, call);
}

cop_node cop_row_create(cop_node parent, const cop_layout_def *def) {
    return cop_flow_make(parent, COP_FLOW_ROW, def, __func__);
}

cop_node cop_column_create(cop_node parent, const cop_layout_def *def) {
    return cop_flow_make(parent, COP_FLOW_COLUMN, def, __func__);
}

cop_node cop_grid_create(cop_node parent, const cop_layout_def *def) {
    return cop_flow_make(parent, COP_FLOW_GRID, def, __func__);
}

cop_node cop_spacer_create(cop_node parent) {
    return cop_flow_make(parent, COP_FLOW_NONE, &(cop_layout_def){.grow = 1}, __func__);
}

typedef struct text {
    cop_widget widget;
    cop_color color;
} text;

static float readable_width(const cop_widget *widget) {
    return fminf(widget->caption.natural_width, READABLE_WIDTH * widget->caption.block.style.size);
}

static void measure_text(cop_widget *widget, int axis) {
    cop_ui_node *ui_node = &widget->base;
    ui_node->natural[axis] = axis == COP_X ? readable_width(widget) : cop_caption_size(&widget->caption).y;
    ui_node->least[axis] = axis == COP_X ? 4 * cop_widget_em(widget) : ui_node->natural[axis];
}

static void arrange_text(cop_widget *widget, int axis) {
    if (axis == COP_X) {
        cop_caption_fit(cop_widget_core(widget), &widget->caption, widget->base.size[COP_X]);
    }
}

static void paint_text(cop_widget *widget, cop_ui_painter *painter) {
    const text *self = (text *)widget;
    cop_color usual = widget->caption.role == COP_TEXT_ROLE_NOTE ? painter->theme->muted_text : painter->theme->text;
    cop_ui_paint_caption(painter, &widget->caption, painter->box, cop_color_from_def(self->color, usual));
}

static const cop_widget_type text_type = {
    COP_NODE_TYPE_TEXT_BLOCK, sizeof(text), .measure = measure_text, .arrange = arrange_text, .paint = paint_text,
};

cop_node cop_text_make(cop_node parent, const cop_text_block_def *def, const char *call) {
    static const cop_text_block_def defaults;
    def = def ? def : &defaults;
    text *self = (text *)cop_widget_make(parent, &text_type, &COP_WIDGET_DEF_OF(def, NULL, NULL), call);
    if (!self) {
        return (cop_node){0};
    }
    bool sound =
        (unsigned)def->role <= COP_TEXT_ROLE_NOTE && (unsigned)def->align <= COP_ALIGN_END && def->max_lines >= 0;
    if (sound) {
        self->color = def->color;
        self->widget.caption.role = def->role;
        self->widget.caption.max_lines = def->max_lines;
        self->widget.caption.align = def->align;
    } else {
        cop_error(cop_widget_core(&self->widget), call,
                  "the role, the alignment or the limit of lines is out of range");
    }
    return cop_widget_finish(&self->widget, sound, def->text, false, call);
}

cop_node cop_text_block_create(cop_node parent, const cop_text_block_def *def) {
    return cop_text_make(parent, def, __func__);
}

typedef struct panel {
    cop_scroller scroller;
    cop_node_fn on_cancel;
    float padding;
} panel;

static void measure_panel(cop_widget *widget, int axis) {
    panel *self = (panel *)widget;
    cop_flow_pad(widget, axis, widget->style.theme.padding);
    self->padding = widget->flow.after[axis];
    if (axis == COP_Y && !cop_caption_is_empty(&widget->caption)) {
        widget->flow.before[axis] += cop_caption_size(&widget->caption).y + cop_widget_em(widget) * 0.6f;
    }
    cop_flow_measure(widget, axis);
    if (axis == COP_X) {
        widget->base.natural[axis] = fmaxf(widget->base.natural[axis], readable_width(widget) + 2 * self->padding);
    }
}

static void arrange_panel(cop_widget *widget, int axis) {
    if (axis == COP_X) {
        float room = widget->base.size[COP_X] - 2 * ((panel *)widget)->padding;
        cop_caption_fit(cop_widget_core(widget), &widget->caption, room);
    }
    cop_flow_arrange(widget, axis);
}

static void paint_panel(cop_widget *widget, cop_ui_painter *painter) {
    const cop_theme *theme = painter->theme;
    float padding = ((panel *)widget)->padding;
    cop_rect title = {padding, padding, painter->box.width - 2 * padding, cop_caption_size(&widget->caption).y};
    title.y += widget->flow.shift.y;
    cop_ui_painter solid = *painter;
    solid.pen.color = painter->undimmed;
    if (!cop_ui_paint_skin(&solid, COP_SKIN_PANEL, painter->box)) {
        float radius = theme->radius * 1.6f;
        cop_ui_paint_shadow(&solid, painter->box, radius, theme->shadow, 0.4f);
        cop_ui_paint_box(&solid, painter->box, radius, theme->panel);
        cop_ui_paint_ring(&solid, painter->box, radius, theme->border_width, theme->border);
    }
    cop_ui_paint_caption(painter, &widget->caption, title, theme->text);
}

static bool cancel_panel(cop_widget *widget, cop_intent intent) {
    cop_node_fn on_cancel = ((panel *)widget)->on_cancel;
    if (intent != COP_INTENT_CANCEL || !on_cancel) {
        return false;
    }
    cop_widget_fire(widget, COP_FEEDBACK_CANCEL, on_cancel);
    return true;
}

static const cop_widget_type panel_type = {
    COP_NODE_TYPE_PANEL,
    sizeof(panel),
    COP_TRAIT_SOLID | COP_TRAIT_OVERFLOWS,
    .measure = measure_panel,
    .arrange = arrange_panel,
    .paint = paint_panel,
    .fall_back = cancel_panel,
    COP_OVERFLOW_FUNCTIONS,
};

cop_node cop_panel_make(cop_node parent, const cop_panel_def *def, const char *call) {
    static const cop_panel_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &panel_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), call);
    if (!widget) {
        return (cop_node){0};
    }
    cop_flow flow = {def->horizontal ? COP_FLOW_ROW : COP_FLOW_COLUMN, def->gap, def->padding, .align = def->align,
                     .justify = def->justify};
    bool sound = cop_flow_check(cop_widget_core(widget), &flow, call);
    widget->flow = sound ? flow : widget->flow;
    widget->caption = (cop_caption){.role = COP_TEXT_ROLE_HEADING, .align = COP_ALIGN_CENTER};
    ((panel *)widget)->on_cancel = def->on_cancel;
    return cop_widget_finish(widget, sound, def->title, def->focused, call);
}

cop_node cop_panel_create(cop_node parent, const cop_panel_def *def) {
    return cop_panel_make(parent, def, __func__);
}
