/* The arithmetic of rows, columns and grids, one axis at a time. */
#include "ui/layout.h"
#include "ui/scroller.h"

enum { MAX_FOLDED_COLUMNS = 12 };

/* The children that share a place along an axis: all of them across a line, or a grid's row or column. */
typedef struct track {
    uint32_t first, end, stride;
} track;

bool cop_flow_check(cop_core *core, const cop_flow *flow, const char *call) {
    if ((unsigned)flow->align > COP_PLACE_STRETCH || (unsigned)flow->justify > COP_PLACE_STRETCH) {
        return cop_error(core, call, "`align` or `justify` is not a cop_placement");
    }
    if ((unsigned)flow->direction > COP_TEXT_DIRECTION_RIGHT_TO_LEFT) {
        return cop_error(core, call, "%d is not a cop_text_direction", (int)flow->direction);
    }
    return cop_length_check(core, flow->gap, COP_UI_NONE, "gap", call) &&
           cop_length_check(core, flow->padding, COP_UI_NONE, "padding", call) &&
           cop_length_check(core, flow->insets.left, 0, "left inset", call) &&
           cop_length_check(core, flow->insets.top, 0, "top inset", call) &&
           cop_length_check(core, flow->insets.right, 0, "right inset", call) &&
           cop_length_check(core, flow->insets.bottom, 0, "bottom inset", call);
}

void cop_flow_pad(cop_widget *widget, int axis, float padding) {
    cop_flow *flow = &widget->flow;
    padding = cop_length_or(flow->padding, padding);
    /* A root that may scroll leaves room for its bar, and as much again to stay in the middle. */
    const cop_ui *ui = widget->base.ui;
    if (axis == COP_X && ui->growth.scrolls && ui->order.items[0] == &widget->base) {
        padding = fmaxf(padding, COP_SCROLL_GUTTER * cop_widget_em(widget));
    }
    flow->before[axis] = padding + (axis == COP_X ? flow->insets.left : flow->insets.top);
    flow->after[axis] = padding + (axis == COP_X ? flow->insets.right : flow->insets.bottom);
}

static cop_ui_node *child_of(const cop_widget *widget, uint32_t i) {
    return widget->base.ui->order.items[widget->flow.first + i];
}

static bool runs_along(const cop_flow *flow, int axis) {
    return !flow->folded && flow->kind == (axis == COP_X ? COP_FLOW_ROW : COP_FLOW_COLUMN);
}

/* 0 unless it is a grid, or a row that has folded into one. */
static uint32_t columns_of(const cop_flow *flow) {
    return flow->kind == COP_FLOW_GRID ? flow->columns : flow->folded;
}

static uint32_t count_tracks(const cop_flow *flow, int axis) {
    uint32_t columns = columns_of(flow);
    if (columns > 0) {
        return axis == COP_X ? COP_MIN(columns, flow->count) : (flow->count + columns - 1) / columns;
    }
    return runs_along(flow, axis) ? flow->count : COP_MIN(flow->count, 1);
}

static track track_at(const cop_flow *flow, int axis, uint32_t i) {
    uint32_t columns = columns_of(flow);
    if (columns == 0) {
        return runs_along(flow, axis) ? (track){i, i + 1, 1} : (track){0, flow->count, 1};
    }
    return axis == COP_X ? (track){i, flow->count, columns}
                         : (track){i * columns, COP_MIN((i + 1) * columns, flow->count), 1};
}

typedef struct need {
    float natural, least, grow;
    float unfolded; /* For widths. */
} need;

static need need_of(const cop_widget *widget, int axis, track cells) {
    need most = {0};
    for (uint32_t i = cells.first; i < cells.end; i += cells.stride) {
        const cop_ui_node *child = child_of(widget, i);
        most.natural = fmaxf(most.natural, child->natural[axis]);
        most.least = fmaxf(most.least, child->least[axis]);
        most.unfolded = fmaxf(most.unfolded, child->unfolded);
        most.grow = fmaxf(most.grow, child->item.grow);
    }
    if (!runs_along(&widget->flow, axis)) {
        const cop_flow *flow = &widget->flow;
        bool fills = columns_of(flow) == 0 || (axis == COP_X && (flow->folded || flow->justify == COP_PLACE_DEFAULT));
        most.grow = fills ? 1 : 0;
    }
    return most;
}

static float gap_of(const cop_widget *widget) {
    return cop_length_or(widget->flow.gap, widget->style.theme.gap);
}

/* With the padding and the gaps. */
static need total_need(const cop_widget *widget, int axis) {
    const cop_flow *flow = &widget->flow;
    uint32_t count = count_tracks(flow, axis);
    float fixed = flow->before[axis] + flow->after[axis] + (count > 0 ? gap_of(widget) * (float)(count - 1) : 0);
    need total = {fixed, fixed, 0, fixed};
    for (uint32_t i = 0; i < count; i++) {
        need one = need_of(widget, axis, track_at(flow, axis, i));
        total = (need){total.natural + one.natural, total.least + one.least, total.grow + one.grow,
                       total.unfolded + one.unfolded};
    }
    return total;
}

static bool may_fold(const cop_widget *widget) {
    return widget->base.ui->growth.folds && widget->flow.kind == COP_FLOW_ROW && widget->base.holds_controls &&
           !cop_widget_has(widget, COP_TRAIT_SCROLLS);
}

void cop_flow_measure(cop_widget *widget, int axis) {
    cop_ui_node *ui_node = &widget->base;
    cop_flow *flow = &widget->flow;
    flow->folded = axis == COP_X ? 0 : flow->folded;
    need total = total_need(widget, axis);
    ui_node->natural[axis] = total.natural;
    ui_node->least[axis] = total.least;
    if (axis == COP_X && ui_node->ui->growth.folds) {
        for (uint32_t i = 0; i < flow->count; i++) {
            ui_node->holds_controls |= child_of(widget, i)->holds_controls;
        }
        ui_node->unfolded = total.unfolded;
        if (may_fold(widget)) {
            ui_node->least[axis] =
                flow->before[axis] + flow->after[axis] + need_of(widget, axis, (track){0, flow->count, 1}).least;
        }
    }
}

/* Takes as few lines as will do, and fills them evenly. */
static void fold(cop_widget *widget) {
    const float rounding = 0.01f;
    cop_flow *flow = &widget->flow;
    uint32_t columns = COP_MIN(flow->count, MAX_FOLDED_COLUMNS + 1);
    while (columns > 1 && total_need(widget, COP_X).unfolded > widget->base.size[COP_X] + rounding) {
        columns--;
        uint32_t lines = (flow->count + columns - 1) / columns;
        flow->folded = (flow->count + lines - 1) / lines;
    }
}

float cop_ui_node_fit(const cop_ui_node *ui_node, int axis, float room, bool stretch) {
    return fmaxf(stretch ? room : fminf(ui_node->natural[axis], room), ui_node->least[axis]);
}

static float share_before(cop_placement placement) {
    if (placement == COP_PLACE_CENTER) {
        return 0.5f;
    }
    return placement == COP_PLACE_END ? 1 : 0;
}

static cop_placement align_of(const cop_flow *flow, const cop_ui_node *child, int axis) {
    cop_placement align = child->item.align ? child->item.align : flow->align;
    if (runs_along(flow, axis)) {
        return COP_PLACE_STRETCH;
    }
    bool fills = axis == COP_X && child->type && child->wanted[axis] == 0;
    cop_placement usual = fills ? COP_PLACE_STRETCH : COP_PLACE_CENTER;
    return align ? align : usual;
}

static void fill_track(cop_widget *widget, int axis, track cells, float start, float room, float extent) {
    for (uint32_t i = cells.first; i < cells.end; i += cells.stride) {
        cop_ui_node *child = child_of(widget, i);
        cop_placement align = align_of(&widget->flow, child, axis);
        float size = cop_ui_node_fit(child, axis, room, align == COP_PLACE_STRETCH);
        float slot = start + (room - size) * share_before(align);
        child->size[axis] = size;
        child->slot[axis] = axis == COP_X && cop_widget_is_mirrored(widget) ? extent - slot - size : slot;
    }
}

void cop_flow_arrange(cop_widget *widget, int axis) {
    const cop_flow *flow = &widget->flow;
    if (axis == COP_X && may_fold(widget)) {
        fold(widget);
    }
    uint32_t count = count_tracks(flow, axis);
    need total = total_need(widget, axis);
    /* The rows inside it fold only if squeezing is not enough. */
    bool unfolded = axis == COP_X && widget->base.ui->growth.folds && total.unfolded <= widget->base.size[axis];
    total.least = unfolded ? total.unfolded : total.least;
    float extent = fmaxf(widget->base.size[axis], flow->extent[axis]);
    float spare = extent - total.natural;
    /* Too little room comes out of what each child can give up, and too much goes to those that grow. */
    float squeeze = spare < 0 && total.natural > total.least ? fminf(-spare / (total.natural - total.least), 1) : 0;
    float growth = spare > 0 && total.grow > 0 ? spare : 0;
    float unused = fmaxf(spare - growth, 0);
    float gap = gap_of(widget) + (flow->justify == COP_PLACE_STRETCH && count > 1 ? unused / (float)(count - 1) : 0);
    double at = flow->before[axis] + unused * share_before(flow->justify);
    for (uint32_t i = 0; i < count; i++) {
        track cells = track_at(flow, axis, i);
        need one = need_of(widget, axis, cells);
        float room = one.natural - (one.natural - (unfolded ? one.unfolded : one.least)) * squeeze;
        room += growth > 0 ? growth * (one.grow / total.grow) : 0;
        fill_track(widget, axis, cells, (float)at, room, extent);
        at += (double)room + (double)gap;
    }
}
