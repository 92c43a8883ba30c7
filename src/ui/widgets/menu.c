/* The menu: a column of buttons. */
#include "ui/focus.h"
#include "ui/layout.h"
#include "ui/scroller.h"
#include "ui/widgets/parts.h"

/* In ems. */
#define MIN_WIDTH 12

typedef struct menu {
    cop_scroller scroller;
    int32_t choice;
    cop_node_fn on_choose, on_cancel;
} menu;

static void measure(cop_widget *widget, int axis) {
    cop_flow_pad(widget, axis, 0);
    cop_flow_measure(widget, axis);
    if (axis == COP_X) {
        widget->base.natural[axis] = fmaxf(widget->base.natural[axis], MIN_WIDTH * cop_widget_em(widget));
    }
}

static bool cancel(cop_widget *widget, cop_intent intent) {
    cop_node_fn on_cancel = ((menu *)widget)->on_cancel;
    if (intent != COP_INTENT_CANCEL || !on_cancel) {
        return false;
    }
    cop_widget_fire(widget, COP_FEEDBACK_CANCEL, on_cancel);
    return true;
}

static const cop_widget_type menu_type = {
    COP_NODE_TYPE_MENU, sizeof(menu),        COP_TRAIT_WRAPS | COP_TRAIT_OVERFLOWS,
    .measure = measure, .fall_back = cancel, COP_OVERFLOW_FUNCTIONS,
};

static void choose(cop_widget *widget, int32_t index, cop_node_fn on_press, cop_node button) {
    menu *self = (menu *)widget;
    self->choice = index;
    cop_item_call(widget, on_press, button);
    cop_widget_call(widget, self->on_choose);
}

cop_node cop_menu_create(cop_node parent, const cop_menu_def *def) {
    static const cop_menu_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &menu_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    menu *self = (menu *)widget;
    cop_ui *ui = widget->base.ui;
    uint32_t index = cop_ui_node_index(&widget->base);
    self->choice = -1;
    self->on_choose = def->on_choose;
    self->on_cancel = def->on_cancel;
    cop_flow flow = {COP_FLOW_COLUMN, def->gap};
    bool sound =
        cop_flow_check(ui->core, &flow, __func__) && cop_options_check(ui->core, def->items, def->item_count, __func__);
    widget->flow = sound ? flow : widget->flow;
    /* Before the items, so that one of them can take it in turn. */
    if (sound && (def->focused || !cop_focus_near(ui, index))) {
        sound = cop_focus_give(ui, index) || cop_error_memory(ui->core, __func__);
    }
    sound = sound && cop_buttons_make(widget->base.node, def->items, def->item_count, widget, choose, __func__);
    return cop_widget_finish(widget, sound, NULL, false, __func__);
}

int32_t cop_menu_choice(cop_node node) {
    const menu *self = cop_widget_require(node, &menu_type, __func__);
    return self ? self->choice : -1;
}
