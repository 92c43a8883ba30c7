/* Carries out intents: on the widget that has the focus, by moving the focus, or on the widgets above it. */
#include "ui/focus.h"
#include "ui/layout.h"

static bool move_to(cop_widget *widget) {
    if (!widget) {
        return false;
    }
    cop_ui *ui = widget->base.ui;
    if (!widget->focused && cop_focus_give(ui, cop_ui_node_index(&widget->base))) {
        ui->navigating = true;
        cop_focus_update(ui);
        ui->navigating = false;
        cop_ui_feedback(&widget->base, COP_FEEDBACK_FOCUS);
    }
    return true;
}

/* As if the direction were down. */
static cop_rect turned(cop_rect rect, cop_intent direction) {
    if (direction <= COP_INTENT_RIGHT) {
        rect = (cop_rect){rect.y, rect.x, rect.height, rect.width};
    }
    if (direction == COP_INTENT_LEFT || direction == COP_INTENT_UP) {
        rect.y = -rect.y - rect.height;
    }
    return rect;
}

/* How far it is down from one rectangle to another, where a step aside counts for more. Infinite if that is not down.
 */
static float cost_of(cop_rect from, cop_rect to) {
    const float aside_cost = 3;
    const float off_center_cost = 0.01f;
    if (to.y < from.y + from.height / 2 || to.y + to.height / 2 <= from.y + from.height) {
        return INFINITY;
    }
    float ahead = fmaxf(to.y - from.y - from.height, 0);
    float aside = fmaxf(fmaxf(to.x - from.x - from.width, from.x - to.x - to.width), 0);
    return ahead + aside_cost * aside + off_center_cost * fabsf(cop_rect_center(to).x - cop_rect_center(from).x);
}

static cop_widget *search(const cop_widget *widget, cop_rect from, cop_intent direction, uint32_t within) {
    const cop_ui *ui = widget->base.ui;
    uint32_t scope = cop_focus_scope_of(ui, cop_ui_node_index(&widget->base));
    cop_widget *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < ui->widgets.count; i++) {
        cop_widget *other = cop_ui_widget(ui, i);
        if (other == widget || !cop_focus_can_take(other, scope) ||
            !cop_ui_lies_within(ui, cop_ui_node_index(&other->base), within)) {
            continue;
        }
        /* What is scrolled out of a view does not lie where it seems to. */
        cop_rect bounds = cop_focus_bounds(other);
        for (cop_widget *above = cop_widget_above(other); above; above = cop_widget_above(above)) {
            if (cop_widget_has(above, COP_TRAIT_SCROLLS) &&
                !cop_ui_lies_within(ui, cop_ui_node_index(&widget->base), cop_ui_node_index(&above->base))) {
                bounds = cop_rect_intersection(bounds, cop_focus_bounds(above));
            }
        }
        float cost = bounds.width > 0 ? cost_of(from, turned(bounds, direction)) : INFINITY;
        best = cop_widget_costs_less(other, cost, best, least) ? other : best;
        least = fminf(cost, least);
    }
    return best;
}

static bool fall_back(cop_widget *widget, cop_intent intent) {
    return widget->base.type->fall_back && widget->base.type->fall_back(widget, intent);
}

/* Looks in each view that scrolls, from the inside out, then in the whole layout, then round a menu, then anywhere. */
static void go(cop_widget *widget, cop_intent direction) {
    cop_ui *ui = widget->base.ui;
    uint32_t scope = cop_focus_scope_of(ui, cop_ui_node_index(&widget->base));
    cop_widget *neighbor = cop_widget_of(ui, widget->neighbors[direction]);
    if (cop_focus_can_take(neighbor, scope)) {
        move_to(neighbor);
        return;
    }
    cop_rect from = turned(cop_focus_bounds(widget), direction);
    const cop_widget *menu = NULL;
    uint32_t root = scope;
    for (cop_widget *above = widget; above && !cop_widget_has(above, COP_TRAIT_MODAL);
         above = cop_widget_above(above)) {
        root = cop_ui_node_index(&above->base);
        if (cop_widget_has(above, COP_TRAIT_SCROLLS) &&
            (move_to(search(widget, from, direction, root)) || fall_back(above, direction))) {
            return;
        }
        menu = !menu && cop_widget_has(above, COP_TRAIT_WRAPS) && direction >= COP_INTENT_UP ? above : menu;
    }
    cop_widget *found = search(widget, from, direction, root);
    if (!found && menu) {
        from.y = turned(cop_focus_bounds(menu), direction).y - from.height;
        found = search(widget, from, direction, cop_ui_node_index(&menu->base));
    }
    move_to(found ? found : search(widget, from, direction, scope));
}

/* Goes round the scope in the order of the tree. */
static void tab(cop_widget *widget, bool onward) {
    const cop_ui *ui = widget->base.ui;
    uint32_t scope = cop_focus_scope_of(ui, cop_ui_node_index(&widget->base));
    cop_widget *before[2] = {NULL, NULL};
    cop_widget *after[2] = {NULL, NULL};
    cop_widget **ends = before;
    for (uint32_t index = scope; index != COP_NO_NODE; index = cop_store_next(ui->store, scope, index)) {
        cop_widget *other = cop_widget_at(ui, index);
        if (other == widget) {
            ends = after;
        } else if (cop_focus_can_take(other, scope)) {
            ends[0] = ends[0] ? ends[0] : other;
            ends[1] = other;
        }
    }
    if (onward) {
        move_to(after[0] ? after[0] : before[0]);
    } else {
        move_to(before[1] ? before[1] : after[1]);
    }
}

bool cop_ui_handle_intent(cop_ui *ui, cop_intent intent) {
    cop_ui_lay_out(ui);
    cop_widget *widget = cop_focus_update(ui);
    cop_widget *modal = cop_widget_of(ui, ui->modal);
    if (!widget) {
        return modal && (fall_back(modal, intent) || intent != COP_INTENT_NONE);
    }
    if (widget->base.type->handle_intent && widget->base.type->handle_intent(widget, intent)) {
        return true;
    }
    if (intent <= COP_INTENT_DOWN) {
        go(widget, intent);
    } else if (intent == COP_INTENT_NEXT || intent == COP_INTENT_PREVIOUS) {
        tab(widget, intent == COP_INTENT_NEXT);
    } else if (intent == COP_INTENT_ACCEPT) {
        cop_widget_accept(widget);
    } else {
        while (widget && !fall_back(widget, intent)) {
            widget = widget == modal ? NULL : cop_widget_above(widget);
        }
        return widget || modal;
    }
    return true;
}
