/* The page view: its children side by side, one to a box. */
#include "ui/focus.h"
#include "ui/layout.h"
#include "ui/scroller.h"

/* In ems, and in ems a second. */
#define PADDING 0.3f
#define DOTS_HEIGHT 1.4f
#define DOT_SIZE 0.4f
#define DOT_PITCH 1.0f
#define SWIPE_SPEED 10

typedef struct page_view {
    cop_scroller scroller;
    int32_t page, count;
    float width;         /* Of a page, as the offset was last worked out. */
    float notches;       /* Of the wheel, towards the next turn. */
    uint32_t page_index; /* Of the page's node, */
    uint64_t revision;   /* as of this revision of the kit. */
    bool no_dots;
    cop_node_fn on_change;
} page_view;

static cop_ui_node *page_at(const cop_widget *widget, uint32_t i) {
    return widget->base.ui->order.items[widget->flow.first + i];
}

static void measure(cop_widget *widget, int axis) {
    cop_ui_node *ui_node = &widget->base;
    float em = cop_widget_em(widget);
    cop_flow_pad(widget, axis, PADDING * em);
    widget->flow.after[axis] += axis == COP_Y && !((page_view *)widget)->no_dots ? DOTS_HEIGHT * em : 0;
    float padding = widget->flow.before[axis] + widget->flow.after[axis];
    ui_node->natural[axis] = padding;
    ui_node->least[axis] = padding;
    for (uint32_t i = 0; i < widget->flow.count; i++) {
        ui_node->natural[axis] = fmaxf(ui_node->natural[axis], page_at(widget, i)->natural[axis] + padding);
        ui_node->least[axis] = fmaxf(ui_node->least[axis], page_at(widget, i)->least[axis] + padding);
    }
}

static void go_to_page(page_view *self, bool animated) {
    cop_scroller_go_to(&self->scroller, COP_X, (double)self->width * self->page, animated);
}

static void arrange(cop_widget *widget, int axis) {
    page_view *self = (page_view *)widget;
    uint32_t count = widget->flow.count;
    float size = widget->base.size[axis];
    float room = size - widget->flow.before[axis] - widget->flow.after[axis];
    for (uint32_t i = 0; i < count; i++) {
        cop_ui_node *page = page_at(widget, i);
        uint32_t place = cop_widget_is_mirrored(widget) ? count - 1 - i : i;
        page->size[axis] = cop_ui_node_fit(page, axis, room, page->type && page->wanted[axis] == 0);
        page->slot[axis] = widget->flow.before[axis] + (room - page->size[axis]) / 2;
        page->slot[axis] += axis == COP_X ? size * (float)place : 0;
    }
    if (axis == COP_X && !widget->base.ui->trying && (size != self->width || (int32_t)count != self->count)) {
        self->width = size;
        self->count = (int32_t)count;
        self->page = COP_MAX(COP_MIN(self->page, self->count - 1), 0);
        cop_scroller_set_extent(&self->scroller, axis, (double)size * count);
        go_to_page(self, false);
    }
}

/* The child that is the current page, or COP_NO_NODE. */
static uint32_t find_page(const page_view *self) {
    const cop_ui_node *ui_node = &self->scroller.widget.base;
    cop_store *store = ui_node->ui->store;
    int32_t before = 0;
    uint32_t child = cop_store_first_child(store, cop_ui_node_index(ui_node));
    for (; child != COP_NO_NODE; child = cop_store_next_sibling(store, child)) {
        before += cop_node_takes_room(ui_node->ui, child);
        if (before > self->page) {
            break;
        }
    }
    return child;
}

static bool admits(cop_widget *widget, uint32_t child) {
    page_view *self = (page_view *)widget;
    const cop_ui *ui = widget->base.ui;
    if (self->revision != ui->revision) {
        self->revision = ui->revision;
        self->page_index = find_page(self);
    }
    return child == self->page_index || !cop_node_takes_room(ui, child);
}

/* A focus that was on the old page goes on to the new. */
static void set_page(page_view *self, int32_t page, bool animated) {
    cop_ui *ui = self->scroller.widget.base.ui;
    uint32_t index = cop_ui_node_index(&self->scroller.widget.base);
    const cop_widget *focus = page != self->page ? cop_focus_near(ui, index) : NULL;
    if (focus && cop_ui_lies_within(ui, cop_ui_node_index(&focus->base), index)) {
        ui->core->starved |= !cop_focus_give(ui, index);
    }
    ui->revision += page != self->page;
    self->page = page;
    go_to_page(self, animated);
}

/* Returns whether that was another page. */
static bool turn_to(page_view *self, int32_t page) {
    int32_t before = self->page;
    set_page(self, COP_MAX(COP_MIN(page, self->count - 1), 0), true);
    bool turned = self->page != before;
    if (turned) {
        cop_widget_fire(&self->scroller.widget, COP_FEEDBACK_CHANGE, self->on_change);
    }
    return turned;
}

static void settle(cop_scroller *scroller, float notches) {
    page_view *self = (page_view *)scroller;
    const cop_scroll_axis *axis = &scroller->axes[COP_X];
    if (notches != 0) {
        /* A touchpad sends a stream of fractions, which must not rush through the pages. */
        self->notches = axis->gliding && fabsf(notches) < 1 ? 0 : self->notches + notches;
        int32_t way = (self->notches >= 1) - (self->notches <= -1);
        self->notches = way ? 0 : self->notches;
        turn_to(self, self->page + way);
        return;
    }
    double at = cop_scroll_axis_clamp(axis, axis->offset) / fmax(self->width, 1);
    double swiped = axis->velocity > 0 ? ceil(at) : floor(at);
    turn_to(self, (int32_t)(fabs(axis->velocity) > SWIPE_SPEED * (double)cop_widget_em(&scroller->widget) ? swiped
                                                                                                          : round(at)));
}

static bool fall_back(cop_widget *widget, cop_intent intent) {
    page_view *self = (page_view *)widget;
    int32_t way =
        cop_widget_way(widget, intent, COP_X) + (intent == COP_INTENT_PAGE_ON) - (intent == COP_INTENT_PAGE_BACK);
    if (intent == COP_INTENT_HOME || intent == COP_INTENT_END) {
        way = intent == COP_INTENT_HOME ? -self->count : self->count;
    }
    return way != 0 && turn_to(self, self->page + way);
}

static float dot_pitch(const page_view *self) {
    return fminf(DOT_PITCH * cop_widget_em(&self->scroller.widget), self->width / (float)(self->count + 1));
}

static cop_vec2 dot_at(const page_view *self, int32_t page) {
    const cop_widget *widget = &self->scroller.widget;
    return (cop_vec2){self->width / 2 + dot_pitch(self) * ((float)page - (float)(self->count - 1) / 2),
                      widget->base.size[COP_Y] - (DOTS_HEIGHT + PADDING) * cop_widget_em(widget) / 2};
}

static void paint_dots(cop_scroller *scroller, cop_ui_painter *painter) {
    const page_view *self = (page_view *)scroller;
    float at = (float)scroller->axes[COP_X].offset / fmaxf(self->width, 1);
    float size = fminf(DOT_SIZE * painter->em, dot_pitch(self) / 2);
    for (int32_t page = 0; page < self->count && self->count > 1; page++) {
        float near = cop_clamp_unit(1 - fabsf(at - (float)page));
        cop_color color = cop_color_lerp(cop_faded(painter->theme->muted_text, 0.45f), painter->theme->accent, near);
        cop_rect dot =
            cop_rect_around(dot_at(self, page), size * (1 + (painter->widget->style.skins ? 0 : near)), size);
        cop_ui_paint_part(painter, page == self->page ? COP_SKIN_DOT_ON : COP_SKIN_DOT_OFF, dot, size, color);
    }
}

static bool point_at_dots(cop_scroller *scroller, cop_vec2 at) {
    page_view *self = (page_view *)scroller;
    cop_vec2 first = dot_at(self, 0);
    float page = roundf((at.x - first.x) / dot_pitch(self));
    bool hit = fabsf(at.y - first.y) < DOTS_HEIGHT * cop_widget_em(&scroller->widget) / 2 && page >= 0 &&
               page < (float)self->count;
    if (hit) {
        turn_to(self, (int32_t)page);
    }
    return hit;
}

static bool tick(cop_widget *widget, float seconds) {
    bool moving = cop_scroller_tick((cop_scroller *)widget, seconds);
    if (!widget->base.dead) {
        cop_scroller_shift((cop_scroller *)widget);
    }
    return moving;
}

static const cop_widget_type view_type = {
    COP_NODE_TYPE_PAGE_VIEW,
    sizeof(page_view),
    COP_TRAIT_CONTROL | COP_TRAIT_SCROLLS,
    .measure = measure,
    .arrange = arrange,
    .admits = admits,
    .tick = tick,
    .fall_back = fall_back,
};

cop_node cop_page_view_create(cop_node parent, const cop_page_view_def *def) {
    static const cop_page_view_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &view_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    page_view *self = (page_view *)widget;
    widget->flow.kind = COP_FLOW_ROW;
    self->scroller.axes[COP_X].enabled = true;
    self->scroller.no_bars = true;
    self->scroller.settle = settle;
    self->scroller.paint_overlay = def->no_dots ? NULL : paint_dots;
    self->scroller.point_at_overlay = def->no_dots ? NULL : point_at_dots;
    self->no_dots = def->no_dots;
    self->on_change = def->on_change;
    return cop_widget_finish(widget, cop_scroller_start(&self->scroller, __func__), NULL, def->focused, __func__);
}

/* With its layout up to date. */
static page_view *require(cop_node view, const char *call) {
    page_view *self = cop_widget_require(view, &view_type, call);
    if (self) {
        cop_ui_lay_out(self->scroller.widget.base.ui);
    }
    return self;
}

void cop_page_view_set_page(cop_node view, int32_t page, bool animated) {
    page_view *self = require(view, __func__);
    if (self && cop_index_check(cop_widget_core(&self->scroller.widget), page, 0, self->count, __func__)) {
        set_page(self, page, animated);
    }
}

int32_t cop_page_view_page(cop_node view) {
    const page_view *self = require(view, __func__);
    return self ? self->page : 0;
}

int32_t cop_page_view_count(cop_node view) {
    const page_view *self = require(view, __func__);
    return self ? self->count : 0;
}
