/* Keeps each scope's focus on a widget that can have it, and picks the scope that gets the keys. */
#include "ui/focus.h"

#include "scene/camera.h"
#include "ui/layout.h"

static bool is_scope(const cop_ui *ui, uint32_t index) {
    const cop_widget *widget = cop_widget_at(ui, index);
    return (widget && cop_widget_has(widget, COP_TRAIT_MODAL)) ||
           (cop_spot_flags(cop_store_spot(ui->store, index)) & COP_FLAG_SCENE) ||
           cop_store_parent(ui->store, index) == COP_TOP_NODE;
}

uint32_t cop_focus_scope_of(const cop_ui *ui, uint32_t index) {
    while (!is_scope(ui, index)) {
        index = cop_store_parent(ui->store, index);
    }
    return index;
}

bool cop_ui_lies_within(const cop_ui *ui, uint32_t index, uint32_t above) {
    while (index != above && index != COP_TOP_NODE) {
        index = cop_store_parent(ui->store, index);
    }
    return index == above;
}

bool cop_ui_is_shown(const cop_ui *ui, uint32_t index) {
    for (; index != COP_TOP_NODE; index = cop_store_parent(ui->store, index)) {
        if (cop_spot_flags(cop_store_spot(ui->store, index)) & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED)) {
            return false;
        }
    }
    return true;
}

static bool can_hear(const cop_ui_node *ui_node) {
    cop_spot spot = cop_ui_node_spot(ui_node);
    return cop_spot_stage(spot) != COP_STAGE_OUT &&
           !(cop_spot_state(spot) & (COP_STATE_PAUSED | COP_STATE_DEAF | COP_STATE_UNSEEN));
}

static bool is_reachable(const cop_widget *widget, uint32_t scope) {
    const cop_ui *ui = widget->base.ui;
    uint32_t child = COP_NO_NODE;
    for (uint32_t index = cop_ui_node_index(&widget->base);; index = cop_store_parent(ui->store, index)) {
        cop_ui_node *ui_node = cop_ui_node_at(ui, index);
        cop_widget *above = child == COP_NO_NODE ? NULL : cop_widget_from(ui_node);
        if ((cop_spot_flags(cop_store_spot(ui->store, index)) & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED)) ||
            (ui_node && (ui_node->disabled || ui_node->unfocusable)) ||
            (above && ui_node->type->admits && !ui_node->type->admits(above, child))) {
            return false;
        }
        if (is_scope(ui, index)) {
            return index == scope;
        }
        child = index;
    }
}

static bool is_control(const cop_widget *widget, uint32_t scope) {
    return widget && cop_widget_has(widget, COP_TRAIT_FOCUSABLE) && is_reachable(widget, scope);
}

/* A view that scrolls takes the focus itself only if it holds nothing that can. */
bool cop_focus_can_take(const cop_widget *widget, uint32_t scope) {
    if (!is_control(widget, scope)) {
        return false;
    }
    const cop_ui *ui = widget->base.ui;
    uint32_t root = cop_ui_node_index(&widget->base);
    uint32_t index = cop_widget_has(widget, COP_TRAIT_SCROLLS) ? cop_store_next(ui->store, root, root) : COP_NO_NODE;
    while (index != COP_NO_NODE && !is_control(cop_widget_at(ui, index), scope)) {
        index = cop_store_next(ui->store, root, index);
    }
    return index == COP_NO_NODE;
}

cop_widget *cop_focus_first_in(const cop_ui *ui, uint32_t index) {
    uint32_t scope = cop_focus_scope_of(ui, index);
    for (uint32_t at = index; at != COP_NO_NODE; at = cop_store_next(ui->store, index, at)) {
        if (cop_focus_can_take(cop_widget_at(ui, at), scope)) {
            return cop_widget_at(ui, at);
        }
    }
    return NULL;
}

cop_rect cop_focus_bounds(const cop_widget *widget) {
    cop_node node = widget->base.node;
    cop_rect world = cop_node_world_bounds(node);
    cop_vec2 a = cop_screen_from_world(node, (cop_vec2){world.x, world.y});
    cop_vec2 b = cop_screen_from_world(node, (cop_vec2){world.x + world.width, world.y + world.height});
    return (cop_rect){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(b.x - a.x), fabsf(b.y - a.y)};
}

static cop_widget *nearest_in(const cop_ui *ui, uint32_t group, uint32_t scope, cop_vec2 point) {
    cop_widget *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < ui->widgets.count; i++) {
        cop_widget *widget = cop_ui_widget(ui, i);
        if (cop_focus_can_take(widget, scope) && cop_ui_lies_within(ui, cop_ui_node_index(&widget->base), group)) {
            float distance = cop_vec2_distance(cop_rect_center(cop_focus_bounds(widget)), point);
            best = cop_widget_costs_less(widget, distance, best, least) ? widget : best;
            least = fminf(distance, least);
        }
    }
    return best;
}

/* A focus whose widget has gone passes to the nearest in its layout. If the whole layout is hidden the focus waits for
 * it, and does not jump to a button in the HUD. */
static cop_widget *find_successor(const cop_ui_node *scope) {
    const cop_ui *ui = scope->ui;
    const cop_focus *focus = &scope->focus;
    cop_spot group;
    if (focus->borrowed || !cop_store_locate(ui->store, focus->group, &group) || !cop_ui_is_shown(ui, group.index)) {
        return NULL;
    }
    const cop_ui_node *ui_node = cop_ui_node_at(ui, group.index);
    bool stood_alone = COP_SAME(focus->group, focus->node) && ui_node && ui_node->disabled;
    return nearest_in(ui, stood_alone ? cop_ui_node_index(scope) : group.index, cop_ui_node_index(scope), focus->point);
}

static cop_widget *find_focus(const cop_ui_node *scope) {
    const cop_ui *ui = scope->ui;
    cop_node node = scope->focus.node;
    uint32_t index = cop_ui_node_index(scope);
    cop_widget *widget = cop_widget_of(ui, node);
    if (cop_focus_can_take(widget, index)) {
        return widget;
    }
    cop_spot spot;
    bool is_here = cop_store_locate(ui->store, node, &spot) && cop_focus_scope_of(ui, spot.index) == index;
    widget = is_here ? cop_focus_first_in(ui, spot.index) : NULL;
    return widget ? widget : find_successor(scope);
}

/* A search may look at every widget, so its result is kept until something changes. Flush the store first. */
static cop_widget *settle(cop_ui_node *scope) {
    const cop_ui *ui = scope->ui;
    cop_focus *focus = &scope->focus;
    cop_widget *widget = focus->found ? cop_widget_of(ui, focus->node) : NULL;
    if (focus->revision != ui->revision) {
        widget = find_focus(scope);
        focus->found = widget != NULL;
        focus->revision = ui->revision;
    }
    if (widget) {
        focus->node = widget->base.node;
        focus->group = cop_ui_node_root(&widget->base)->node;
        focus->point = cop_rect_center(cop_focus_bounds(widget));
    }
    return widget;
}

bool cop_focus_give(cop_ui *ui, uint32_t index) {
    cop_ui_node *scope = cop_ui_node_obtain(ui, cop_focus_scope_of(ui, index));
    if (!scope || !(scope->focus.listed || cop_array_push(ui->core, &ui->scopes, scope))) {
        return false;
    }
    cop_widget *widget = cop_widget_at(ui, index);
    scope->focus = (cop_focus){.node = cop_store_handle(ui->store, index), .listed = true};
    if (widget && cop_widget_has(widget, COP_TRAIT_FOCUSABLE)) {
        scope->focus.group = cop_ui_node_root(&widget->base)->node;
        scope->focus.point = cop_rect_center(cop_focus_bounds(widget));
    }
    ui->must_reveal = true;
    return true;
}

static cop_ui_node *scope_near(const cop_ui *ui, uint32_t index) {
    return cop_ui_node_at(ui, cop_focus_scope_of(ui, index));
}

cop_widget *cop_focus_near(cop_ui *ui, uint32_t index) {
    cop_store_flush(ui->store);
    cop_ui_node *scope = scope_near(ui, index);
    return scope ? settle(scope) : NULL;
}

static void set_focused(cop_widget *widget, bool focused) {
    if (widget) {
        widget->focused = focused;
        cop_widget_wake(widget);
        if (widget->base.type->focus_changed) {
            widget->base.type->focus_changed(widget);
        }
    }
}

static bool is_in_front(const cop_ui_node *a, const cop_ui_node *b) {
    const cop_store *store = a->ui->store;
    return !b || cop_store_is_in_front(store, cop_store_standing(store, cop_ui_node_index(a)),
                                       cop_store_standing(store, cop_ui_node_index(b)));
}

cop_widget *cop_focus_update(cop_ui *ui) {
    cop_ui_node *front = NULL;
    cop_ui_node *modal = NULL;
    cop_widget *focused = NULL;
    cop_store_flush(ui->store);
    for (uint32_t i = 0; i < ui->scopes.count; i++) {
        cop_ui_node *scope = ui->scopes.items[i];
        if (scope->dead || !can_hear(scope) || !cop_ui_is_shown(ui, cop_ui_node_index(scope))) {
            continue;
        }
        cop_widget *widget = settle(scope);
        widget = widget && can_hear(&widget->base) ? widget : NULL;
        bool is_modal = scope->type && (scope->type->traits & COP_TRAIT_MODAL);
        if ((widget || is_modal) && is_in_front(scope, front)) {
            front = scope;
            modal = is_modal ? scope : NULL;
            focused = widget;
        }
    }
    ui->modal = modal ? modal->node : (cop_node){0};
    cop_node node = focused ? focused->base.node : (cop_node){0};
    if (!COP_SAME(node, ui->focused)) {
        set_focused(cop_widget_of(ui, ui->focused), false);
        if (ui->typing) {
            cop_typing_drop_composition(ui->input);
        }
        ui->focused = node;
        set_focused(focused, true);
    }
    if (ui->typing && !(focused && cop_widget_has(focused, COP_TRAIT_TYPES))) {
        ui->typing = false;
        cop_text_input_stop(ui->core->engine);
    }
    return focused;
}

void cop_focus_reveal(cop_ui *ui) {
    cop_widget *widget = cop_widget_of(ui, ui->focused);
    if (!widget || !ui->must_reveal) {
        return;
    }
    ui->must_reveal = false;
    cop_rect world = cop_node_world_bounds(widget->base.node);
    cop_vec2 moved = {0, 0};
    for (cop_widget *above = cop_widget_above(widget); above; above = cop_widget_above(above)) {
        if (above->base.type->reveal) {
            cop_rect part = cop_widget_locate_rect(above, world);
            part.x += moved.x;
            part.y += moved.y;
            moved = cop_vec2_add(moved, above->base.type->reveal(above, part));
        }
    }
}

void cop_focus_show(cop_ui *ui, bool shown) {
    cop_widget *widget = cop_widget_of(ui, ui->focused);
    if (widget && ui->focus_shown != shown) {
        cop_widget_wake(widget);
    }
    ui->focus_shown = shown;
}

void cop_focus_point_at(cop_widget *widget) {
    cop_ui *ui = widget->base.ui;
    uint32_t index = cop_ui_node_index(&widget->base);
    bool is_ours = cop_focus_near(ui, index) && !scope_near(ui, index)->focus.borrowed;
    if ((is_ours || cop_widget_has(widget, COP_TRAIT_TYPES)) &&
        cop_focus_can_take(widget, cop_focus_scope_of(ui, index)) && cop_focus_give(ui, index)) {
        scope_near(ui, index)->focus.borrowed = !is_ours;
        ui->must_reveal = false;
        cop_focus_update(ui);
    }
}

bool cop_focus_give_back(cop_widget *widget) {
    cop_ui *ui = widget->base.ui;
    cop_ui_node *scope = widget->base.dead ? NULL : scope_near(ui, cop_ui_node_index(&widget->base));
    if (!scope || !scope->focus.borrowed) {
        return false;
    }
    scope->focus = (cop_focus){.listed = true};
    cop_focus_update(ui);
    return true;
}

bool cop_widget_focus(cop_node node) {
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    return ui_node &&
           (cop_focus_give(ui_node->ui, cop_ui_node_index(ui_node)) || cop_error_memory(ui_node->ui->core, __func__));
}

void cop_widget_clear_focus(cop_node node) {
    cop_spot spot;
    const cop_ui *ui = cop_node_require(node, __func__, &spot) ? cop_module_of(node.id, COP_MODULE_UI) : NULL;
    cop_ui_node *scope = ui ? scope_near(ui, spot.index) : NULL;
    if (scope) {
        scope->focus = (cop_focus){.listed = scope->focus.listed};
    }
}

bool cop_widget_has_focus(cop_node widget) {
    const cop_widget *self = cop_widget_require(widget, NULL, __func__);
    return self && cop_focus_near(self->base.ui, cop_ui_node_index(&self->base)) == self;
}

void cop_widget_set_focusable(cop_node node, bool focusable) {
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    if (ui_node) {
        ui_node->ui->revision += ui_node->unfocusable == focusable;
        ui_node->unfocusable = !focusable;
    }
}

bool cop_widget_is_focusable(cop_node node) {
    return !cop_ui_node_to_read(node, __func__)->unfocusable && cop_node_is_alive(node);
}

static bool check_direction(const cop_widget *widget, cop_direction direction, const char *call) {
    return (unsigned)direction <= COP_DIRECTION_DOWN ||
           cop_error(cop_widget_core(widget), call, "%d is not a cop_direction", (int)direction);
}

void cop_widget_set_neighbor(cop_node widget, cop_direction direction, cop_node neighbor) {
    cop_widget *self = cop_widget_require(widget, NULL, __func__);
    if (self && check_direction(self, direction, __func__) &&
        (COP_IS_NULL(neighbor) || cop_widget_require(neighbor, NULL, __func__))) {
        self->neighbors[direction] = neighbor;
    }
}

cop_node cop_widget_neighbor(cop_node widget, cop_direction direction) {
    const cop_widget *self = cop_widget_require(widget, NULL, __func__);
    bool has_one = self && check_direction(self, direction, __func__) && cop_node_is_alive(self->neighbors[direction]);
    return has_one ? self->neighbors[direction] : (cop_node){0};
}

cop_node cop_ui_focused_widget(cop_engine engine) {
    cop_ui *ui = cop_ui_find(engine, __func__);
    return ui && cop_focus_update(ui) ? ui->focused : (cop_node){0};
}

bool cop_ui_focus_is_shown(cop_engine engine) {
    const cop_ui *ui = cop_ui_find(engine, __func__);
    return ui && ui->focus_shown;
}
