/* The list: a few rows, which take turns to show the items that are in view. */
#include "ui/layout.h"
#include "ui/scroller.h"

/* In ems. */
#define PADDING 0.3f
#define USUAL_WIDTH 14
#define USUAL_HEIGHT 12

enum { NO_ITEM = -1, MAX_ROWS = 1024 };

typedef struct list_row {
    cop_widget widget;
    int32_t index;
    bool stale;
} list_row;

typedef struct list {
    cop_scroller scroller;
    int32_t count, selected;
    float row_height;
    COP_ARRAY(cop_node) rows; /* Item i is shown by row i modulo their count. */
    cop_list_row_fn fill_row;
    cop_node_fn make_row, on_change, on_press;
} list;

static float row_padding(const cop_widget *row) {
    return cop_widget_em(row) / 2;
}

static void measure_row(cop_widget *widget, int axis) {
    cop_flow_pad(widget, axis, axis == COP_X ? row_padding(widget) : 0);
    cop_flow_measure(widget, axis);
}

/* Its text takes what the children leave, and they go after it. */
static void arrange_row(cop_widget *widget, int axis) {
    if (axis == COP_X && !cop_caption_is_empty(&widget->caption)) {
        cop_flow_measure(widget, axis);
        float gap = widget->flow.count > 0 ? widget->style.theme.gap : 0;
        cop_caption_fit(cop_widget_core(widget), &widget->caption,
                        widget->base.size[axis] - widget->base.natural[axis] - gap);
        widget->flow.before[axis] += cop_caption_size(&widget->caption).x + gap;
    }
    cop_flow_arrange(widget, axis);
}

static void paint_row(cop_widget *widget, cop_ui_painter *painter) {
    cop_rect room = {row_padding(widget), 0, painter->box.width - 2 * row_padding(widget), painter->box.height};
    cop_ui_paint_caption(painter, &widget->caption, room, painter->theme->text);
}

static const cop_widget_type row_type = {
    COP_NODE_TYPE_LIST_ROW, sizeof(list_row), .measure = measure_row, .arrange = arrange_row, .paint = paint_row,
};

static double pitch_of(const list *self) {
    const cop_widget *widget = &self->scroller.widget;
    return fmaxf(cop_or(self->row_height, widget->style.theme.height), fmaxf(widget->base.finger, 1));
}

static double padding_of(const list *self) {
    return PADDING * cop_widget_em(&self->scroller.widget);
}

/* In box space. */
static cop_rect rect_of(const list *self, int32_t index) {
    const cop_widget *widget = &self->scroller.widget;
    const cop_scroll_axis *axis = &self->scroller.axes[COP_Y];
    float padding = (float)padding_of(self);
    float gutter = axis->range > 0 ? COP_SCROLL_GUTTER * cop_widget_em(widget) * 0.7f : 0;
    return (cop_rect){padding, (float)(padding_of(self) + pitch_of(self) * index - axis->offset),
                      fmaxf(widget->base.size[COP_X] - 2 * padding - gutter, 1), (float)pitch_of(self)};
}

/* It may be any number. */
static double item_at(const list *self, float y) {
    return floor(((double)y + self->scroller.axes[COP_Y].offset - padding_of(self)) / pitch_of(self));
}

static int32_t item_under(const list *self, cop_vec2 point) {
    double item = item_at(self, point.y);
    return item >= 0 && item < self->count ? (int32_t)item : NO_ITEM;
}

static void measure(cop_widget *widget, int axis) {
    widget->base.natural[axis] = (float)(axis == COP_X ? USUAL_WIDTH : USUAL_HEIGHT) * cop_widget_em(widget);
    widget->base.least[axis] = axis == COP_X ? 4 * cop_widget_em(widget) : (float)pitch_of((list *)widget);
    /* Its rows are no part of its tree, so nothing else keeps a finger's list wide enough for them. */
    if (axis == COP_X && widget->base.finger > 0) {
        widget->base.least[axis] = widget->base.natural[axis];
    }
}

static void arrange(cop_widget *widget, int axis) {
    list *self = (list *)widget;
    if (axis == COP_Y) {
        cop_scroller_set_extent(&self->scroller, axis, pitch_of(self) * self->count + 2 * padding_of(self));
    }
}

static list_row *row_in(const list *self, uint32_t slot) {
    return (list_row *)cop_widget_of(self->scroller.widget.base.ui, self->rows.items[slot]);
}

/* The row in a slot, made if need be. Null if that failed, or the game has destroyed it. */
static list_row *obtain_row(list *self, uint32_t slot) {
    cop_widget *widget = &self->scroller.widget;
    if (row_in(self, slot)) {
        return row_in(self, slot);
    }
    cop_widget_def def = {.node.anchor = COP_ANCHOR_TOP_LEFT};
    list_row *row = (list_row *)cop_widget_make(widget->base.node, &row_type, &def, "list");
    if (!row) {
        return NULL;
    }
    row->widget.flow.kind = COP_FLOW_ROW;
    row->index = NO_ITEM;
    self->rows.items[slot] = cop_widget_finish(&row->widget, true, NULL, false, "list");
    if (self->make_row && self->rows.items[slot].id) {
        self->make_row(row->widget.base.node, widget->owned.user);
    }
    return row_in(self, slot);
}

static void show_item(list *self, uint32_t slot, int32_t index) {
    const cop_widget *widget = &self->scroller.widget;
    list_row *row = obtain_row(self, slot);
    if (!row || widget->base.dead || index >= self->count) {
        return;
    }
    cop_ui_node *ui_node = &row->widget.base;
    cop_rect box = cop_spot_box(cop_ui_node_spot(&widget->base));
    cop_rect rect = rect_of(self, index);
    rect.x = cop_widget_is_mirrored(widget) ? box.width - rect.x - rect.width : rect.x;
    if (ui_node->wanted[COP_X] != rect.width || ui_node->wanted[COP_Y] != rect.height) {
        ui_node->wanted[COP_X] = rect.width;
        ui_node->wanted[COP_Y] = rect.height;
        cop_ui_node_mark_dirty(ui_node);
    }
    cop_node_set_position(ui_node->node, (cop_vec2){box.x + rect.x, box.y + rect.y});
    cop_node_set_visible(ui_node->node, true);
    if (row->index != index || row->stale) {
        row->index = index;
        row->stale = false;
        if (self->fill_row) {
            self->fill_row(ui_node->node, index, widget->owned.user);
        }
    }
}

static void show_rows(list *self) {
    cop_widget *widget = &self->scroller.widget;
    float height = widget->base.size[COP_Y];
    double needed = fmin(fmin(ceil((double)height / pitch_of(self)) + 1, self->count), MAX_ROWS);
    while (self->rows.count < needed) {
        if (!cop_array_push(cop_widget_core(widget), &self->rows, (cop_node){0})) {
            cop_widget_core(widget)->starved = true;
            return;
        }
    }
    uint32_t count = self->rows.count;
    uint32_t first = (uint32_t)fmin(fmax(item_at(self, 0), 0), self->count);
    double last = fmin(item_at(self, height), self->count - 1);
    for (uint32_t index = first; index < first + count && !widget->base.dead; index++) {
        list_row *row = row_in(self, index % count);
        if (index <= last) {
            show_item(self, index % count, (int32_t)index);
        } else if (row) {
            row->index = NO_ITEM;
            cop_node_set_visible(row->widget.base.node, false);
        }
    }
}

static bool tick(cop_widget *widget, float seconds) {
    bool moving = cop_scroller_tick((cop_scroller *)widget, seconds);
    if (!widget->base.dead) {
        show_rows((list *)widget);
    }
    return moving;
}

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    const list *self = (list *)widget;
    const cop_theme *theme = painter->theme;
    if (!cop_ui_paint_skin(painter, COP_SKIN_FIELD, painter->box)) {
        cop_ui_paint_box(painter, painter->box, theme->radius, theme->field);
    }
    int32_t hovered = item_under(self, widget->mouse);
    if (hovered != NO_ITEM && !self->scroller.pointer.dragging) {
        cop_ui_paint_box(painter, rect_of(self, hovered), theme->radius * 0.6f,
                         cop_faded(theme->text, 0.06f * widget->hover));
    }
    cop_rect selection = rect_of(self, self->selected);
    if (self->selected != NO_ITEM && cop_rect_overlaps(selection, painter->box)) {
        cop_color color = cop_faded(theme->accent, 0.3f + 0.1f * widget->focus + 0.15f * widget->press);
        cop_ui_paint_part(painter, COP_SKIN_SELECTION, selection, theme->radius * 0.6f, color);
    }
}

static void paint_border(cop_scroller *scroller, cop_ui_painter *painter) {
    if (!scroller->widget.style.skins) {
        cop_ui_paint_ring(painter, painter->box, painter->theme->radius, painter->theme->border_width,
                          painter->theme->border);
    }
}

static void reveal_item(list *self, int32_t index, bool animated) {
    cop_scroller_show(&self->scroller, COP_Y, pitch_of(self) * index, pitch_of(self) + 2 * padding_of(self), animated);
}

static void choose(list *self, int32_t index) {
    reveal_item(self, index, true);
    if (index != self->selected) {
        self->selected = index;
        cop_widget_fire(&self->scroller.widget, COP_FEEDBACK_CHANGE, self->on_change);
    }
}

static void press(cop_widget *widget) {
    const list *self = (list *)widget;
    if (self->selected != NO_ITEM) {
        cop_widget_fire(widget, COP_FEEDBACK_PRESS, self->on_press);
    }
}

static void point(cop_widget *widget, const cop_touch *touch) {
    list *self = (list *)widget;
    int32_t index = touch->phase == COP_PHASE_ENDED && touch->inside ? item_under(self, touch->at) : NO_ITEM;
    if (index != NO_ITEM && index == self->selected) {
        press(widget);
    } else if (index != NO_ITEM) {
        choose(self, index);
    }
}

/* At either end an arrow is left for moving the focus on. */
static bool handle_intent(cop_widget *widget, cop_intent intent) {
    list *self = (list *)widget;
    double page = fmax(floor((double)widget->base.size[COP_Y] / pitch_of(self)) - 1, 1);
    double from = self->selected;
    double to = 0;
    switch (intent) {
    case COP_INTENT_UP: to = from - 1; break;
    case COP_INTENT_DOWN: to = self->selected == NO_ITEM ? item_at(self, (float)pitch_of(self)) : from + 1; break;
    case COP_INTENT_PAGE_BACK: to = from - page; break;
    case COP_INTENT_PAGE_ON: to = from + page; break;
    case COP_INTENT_HOME: to = 0; break;
    case COP_INTENT_END: to = self->count - 1; break;
    default: return false;
    }
    if (self->count == 0 || (intent <= COP_INTENT_DOWN && (to < 0 || to >= self->count))) {
        return false;
    }
    choose(self, (int32_t)fmin(fmax(to, 0), self->count - 1));
    return true;
}

static bool admits(cop_widget *widget, uint32_t child) {
    (void)widget;
    (void)child;
    return false;
}

static void release(cop_widget *widget) {
    cop_array_free(cop_widget_core(widget), &((list *)widget)->rows);
}

static const cop_widget_type list_type = {
    COP_NODE_TYPE_LIST, sizeof(list),       COP_TRAIT_CONTROL | COP_TRAIT_SCROLLS,
    .measure = measure, .arrange = arrange, .admits = admits,
    .release = release, .paint = paint,     .tick = tick,
    .press = press,     .point = point,     .handle_intent = handle_intent,
};

static void refresh(list *self) {
    for (uint32_t slot = 0; slot < self->rows.count; slot++) {
        if (row_in(self, slot)) {
            row_in(self, slot)->stale = true;
        }
    }
    cop_widget_wake(&self->scroller.widget);
}

static bool set_count(list *self, int32_t count, const char *call) {
    if (count < 0) {
        return cop_error(cop_widget_core(&self->scroller.widget), call, "the count is negative");
    }
    self->count = count;
    self->selected = self->selected < count ? self->selected : NO_ITEM;
    arrange(&self->scroller.widget, COP_Y);
    refresh(self);
    return true;
}

cop_node cop_list_create(cop_node parent, const cop_list_def *def) {
    static const cop_list_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &list_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    list *self = (list *)widget;
    self->scroller.axes[COP_Y].enabled = true;
    self->scroller.paint_overlay = paint_border;
    self->selected = NO_ITEM;
    self->fill_row = def->fill_row;
    self->make_row = def->make_row;
    self->on_change = def->on_change;
    self->on_press = def->on_press;
    bool sound = cop_length_check(cop_widget_core(widget), def->row_height, 0, "height of a row", __func__);
    self->row_height = sound ? def->row_height : 0;
    sound = sound && set_count(self, def->count, __func__) && cop_scroller_start(&self->scroller, __func__);
    return cop_widget_finish(widget, sound, NULL, def->focused, __func__);
}

void cop_list_set_count(cop_node node, int32_t count) {
    list *self = cop_widget_require(node, &list_type, __func__);
    if (self) {
        set_count(self, count, __func__);
    }
}

int32_t cop_list_count(cop_node node) {
    const list *self = cop_widget_require(node, &list_type, __func__);
    return self ? self->count : 0;
}

void cop_list_refresh(cop_node node) {
    list *self = cop_widget_require(node, &list_type, __func__);
    if (self) {
        refresh(self);
    }
}

/* With its layout up to date, if the index is from `low` on and in the list. */
static list *require_item(cop_node node, int32_t index, int32_t low, const char *call) {
    list *self = cop_widget_require(node, &list_type, call);
    if (!self || !cop_index_check(cop_widget_core(&self->scroller.widget), index, low, self->count, call)) {
        return NULL;
    }
    cop_ui_lay_out(self->scroller.widget.base.ui);
    return self;
}

void cop_list_set_selected(cop_node node, int32_t index) {
    list *self = require_item(node, index, NO_ITEM, __func__);
    if (self) {
        self->selected = index;
        cop_widget_wake(&self->scroller.widget);
    }
    if (self && index != NO_ITEM) {
        reveal_item(self, index, false);
    }
}

int32_t cop_list_selected(cop_node node) {
    const list *self = cop_widget_require(node, &list_type, __func__);
    return self ? self->selected : NO_ITEM;
}

void cop_list_reveal(cop_node node, int32_t index, bool animated) {
    list *self = require_item(node, index, 0, __func__);
    if (self) {
        reveal_item(self, index, animated);
    }
}

cop_node cop_list_row(cop_node node, int32_t index) {
    const list *self = cop_widget_require(node, &list_type, __func__);
    const list_row *row =
        self && index >= 0 && self->rows.count > 0 ? row_in(self, (uint32_t)index % self->rows.count) : NULL;
    return row && row->index == index ? row->widget.base.node : (cop_node){0};
}

int32_t cop_list_index_of(cop_node node) {
    cop_spot spot;
    const cop_ui *ui = cop_node_require(node, __func__, &spot) ? cop_module_of(node.id, COP_MODULE_UI) : NULL;
    for (uint32_t index = ui ? spot.index : COP_TOP_NODE; index != COP_TOP_NODE;
         index = cop_store_parent(ui->store, index)) {
        const cop_widget *widget = cop_widget_at(ui, index);
        if (widget && widget->base.type == &row_type) {
            return ((const list_row *)widget)->index;
        }
    }
    return NO_ITEM;
}
