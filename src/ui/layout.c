/* Finds what has changed, and lays its tree out. */
#include "ui/layout.h"

#include "scene/properties.h"

/* A pin to a parent that is itself resized settles one level a pass, if the child is the older. */
enum { MAX_PASSES = 8 };

static bool same(cop_vec2 a, cop_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_hidden(cop_spot spot) {
    return cop_spot_flags(spot) & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA | COP_FLAG_MASK);
}

/* The widget that places its children, if the parent is one. */
static cop_widget *container_of(const cop_element *element) {
    cop_widget *parent = cop_widget_at(element->ui, cop_spot_parent(cop_element_spot(element)).index);
    return parent && parent->flow.kind != COP_FLOW_NONE ? parent : NULL;
}

bool cop_node_takes_room(const cop_ui *ui, uint32_t index) {
    const cop_element *element = cop_element_at(ui, index);
    return !(element && (element->pinned || element->item.ignored)) && !is_hidden(cop_store_spot(ui->store, index));
}

static bool takes_room(const cop_element *element) {
    return cop_node_takes_room(element->ui, cop_element_index(element));
}

cop_element *cop_element_root(cop_element *element) {
    while (takes_room(element) && container_of(element)) {
        element = &container_of(element)->element;
    }
    return element;
}

static bool has_changed(const cop_element *element) {
    cop_spot spot = cop_element_spot(element);
    return element->dirty || !same(cop_spot_size(spot), element->seen.size) ||
           !same(cop_spot_anchor(spot), element->seen.anchor) || is_hidden(spot) != element->seen.hidden ||
           (element->type && (cop_spot_flags(spot) & COP_FLAG_FIXED_SIZE)) ||
           cop_spot_parent(cop_element_spot(element)).index != element->seen.parent;
}

void cop_element_changed(void *module, void *attachment, unsigned changes) {
    cop_ui *ui = module;
    cop_element *element = attachment;
    const cop_widget *widget = cop_widget_from(element);
    cop_widget *container = container_of(element);
    ui->inherited_changed |= widget && (changes & (COP_CHANGE_PARENT | COP_CHANGE_ANCESTOR_TREE));
    element->dirty |= widget && widget->flow.kind != COP_FLOW_NONE && (changes & COP_CHANGE_CHILDREN);
    if (container && !element->watched && has_changed(element)) {
        container->element.dirty = true;
    }
}

/* Takes note of a node as the game has left it. */
static void look_at(cop_element *element) {
    cop_spot spot = cop_element_spot(element);
    bool was_set = element->type && (cop_spot_flags(spot) & COP_FLAG_FIXED_SIZE);
    for (int axis = 0; axis < COP_AXES; axis++) {
        float size = cop_along(cop_spot_size(spot), axis);
        if (was_set || size != cop_along(element->seen.size, axis)) {
            element->wanted[axis] = cop_clamp(size, 0, COP_UI_MAX_LENGTH);
        }
    }
    if (element->type) {
        cop_spot_set_flags(spot, COP_FLAG_FIXED_SIZE, false);
    }
    uint32_t parent = cop_spot_parent(cop_element_spot(element)).index;
    element->placed &= parent == element->seen.parent;
    element->seen.parent = parent;
    element->seen.size = cop_spot_size(spot);
    element->seen.anchor = cop_spot_anchor(spot);
    element->seen.hidden = is_hidden(spot);
    element->dirty = false;
}

static bool list_children(cop_widget *widget) {
    cop_ui *ui = widget->element.ui;
    cop_flow *flow = &widget->flow;
    flow->first = ui->order.count;
    flow->count = 0;
    if (flow->kind == COP_FLOW_NONE) {
        return true;
    }
    for (uint32_t index = cop_store_first_child(ui->store, cop_element_index(&widget->element)); index != COP_NO_NODE;
         index = cop_store_next_sibling(ui->store, index)) {
        cop_element *child = cop_element_obtain(ui, index);
        if (!child || (takes_room(child) && !cop_array_push(ui->core, &ui->order, child))) {
            return false;
        }
        if (!child->watched && !takes_room(child)) {
            look_at(child);
        }
    }
    flow->count = ui->order.count - flow->first;
    return true;
}

static bool list_tree(cop_element *root) {
    cop_ui *ui = root->ui;
    ui->order.count = 0;
    bool listed = cop_array_push(ui->core, &ui->order, root);
    for (uint32_t i = 0; listed && i < ui->order.count; i++) {
        cop_element *element = ui->order.items[i];
        look_at(element);
        listed = !element->type || list_children((cop_widget *)element);
    }
    return listed;
}

static void measure(cop_element *element, int axis) {
    cop_widget *widget = cop_widget_from(element);
    if (widget && element->type->measure) {
        element->type->measure(widget, axis);
    } else if (widget) {
        cop_flow_pad(widget, axis, 0);
        cop_flow_measure(widget, axis);
    }
    if (!widget || element->wanted[axis] > 0) {
        element->natural[axis] = element->wanted[axis];
        element->least[axis] = element->wanted[axis];
    }
    float minimum = cop_along(element->item.min_size, axis);
    element->natural[axis] = fmaxf(element->natural[axis], minimum);
    element->least[axis] = cop_clamp(element->least[axis], minimum, element->natural[axis]);
}

static void arrange(cop_element *element, int axis) {
    cop_widget *widget = cop_widget_from(element);
    if (widget && element->type->arrange) {
        element->type->arrange(widget, axis);
    } else if (widget) {
        cop_flow_arrange(widget, axis);
    }
}

static void resize(cop_element *element) {
    cop_spot spot = cop_element_spot(element);
    cop_widget *widget = cop_widget_from(element);
    if (widget) {
        cop_spot_set_overhang(spot, cop_widget_em(widget) + 2 * widget->outfit.theme.shadow);
        cop_widget_wake(widget);
    }
    if (!(cop_spot_flags(spot) & COP_FLAG_OWN_SIZE)) {
        cop_spot_set_size(spot, (cop_vec2){element->size[COP_X], element->size[COP_Y]});
    }
    element->seen.size = cop_spot_size(spot);
}

/* A node that could not be resized lies in the middle of its room. */
static void place(cop_element *element, cop_vec2 corner) {
    cop_spot spot = cop_element_spot(element);
    cop_vec2 position = {
        corner.x + element->slot[COP_X] + element->size[COP_X] / 2 +
            (cop_spot_anchor(spot).x - 0.5f) * cop_spot_size(spot).x,
        corner.y + element->slot[COP_Y] + element->size[COP_Y] / 2 +
            (cop_spot_anchor(spot).y - 0.5f) * cop_spot_size(spot).y,
    };
    if (!element->placed || !same(position, element->seen.position)) {
        cop_spot_set_position(cop_element_spot(element), position);
    }
    element->seen.position = position;
    element->placed = true;
}

static cop_vec2 corner_of(const cop_widget *container) {
    cop_rect box = cop_spot_box(cop_element_spot(&container->element));
    return cop_vec2_add((cop_vec2){box.x, box.y}, container->flow.shift);
}

static void lay_out(cop_element *root) {
    cop_ui *ui = root->ui;
    if (!list_tree(root)) {
        root->dirty = true;
        ui->core->starved = true;
        return;
    }
    cop_element **order = ui->order.items;
    for (int axis = 0; axis < COP_AXES; axis++) {
        for (uint32_t i = ui->order.count; i-- > 0;) {
            measure(order[i], axis);
        }
        root->size[axis] = root->natural[axis];
        if (root->pinned) {
            cop_pin_arrange(root, axis);
        }
        for (uint32_t i = 0; i < ui->order.count; i++) {
            arrange(order[i], axis);
        }
    }
    resize(root);
    if (root->pinned) {
        place(root, (cop_vec2){root->area.x, root->area.y});
    }
    for (uint32_t i = 1; i < ui->order.count; i++) {
        resize(order[i]);
        place(order[i], corner_of(container_of(order[i])));
    }
}

void cop_element_size_alone(cop_element *element) {
    lay_out(element);
    element->dirty = true;
}

void cop_flow_shift(cop_widget *widget, cop_vec2 shift) {
    cop_store *store = widget->element.ui->store;
    if (same(shift, widget->flow.shift)) {
        return;
    }
    widget->flow.shift = shift;
    for (uint32_t index = cop_store_first_child(store, cop_element_index(&widget->element)); index != COP_NO_NODE;
         index = cop_store_next_sibling(store, index)) {
        cop_element *child = cop_element_at(widget->element.ui, index);
        if (child && child->placed && takes_room(child)) {
            place(child, corner_of(widget));
        }
    }
}

static void inherit(cop_ui *ui) {
    const cop_text_service *text = cop_text_service_of(ui->core);
    bool reloaded = text && text->reloads != ui->font_reloads;
    if (!reloaded && !ui->inherited_changed) {
        return;
    }
    ui->font_reloads = text ? text->reloads : 0;
    ui->inherited_changed = false;
    for (uint32_t i = 0; i < ui->watched.count; i++) {
        cop_widget *widget = cop_widget_from(ui->watched.items[i]);
        if (widget) {
            cop_widget_inherit(widget, reloaded);
        }
    }
}

static bool update(cop_element *element) {
    bool changed = element->pinned && cop_pin_follow(element);
    if (!changed && !has_changed(element)) {
        return false;
    }
    cop_widget *container = container_of(element);
    if (container && is_hidden(cop_element_spot(element)) != element->seen.hidden) {
        container->element.dirty = true;
    }
    cop_element *root = cop_element_root(element);
    if (root != element && root->pinned) {
        cop_pin_follow(root);
    }
    lay_out(root);
    return true;
}

void cop_ui_lay_out(cop_ui *ui) {
    cop_store_flush(ui->store);
    inherit(ui);
    bool any = true;
    for (int pass = 0; any && pass < MAX_PASSES; pass++) {
        any = false;
        for (uint32_t i = 0; i < ui->watched.count; i++) {
            cop_element *element = ui->watched.items[i];
            any |= !element->dead && update(element);
        }
    }
}

void cop_layout_update(cop_engine engine) {
    cop_ui *ui = cop_ui_find(engine, __func__);
    if (ui) {
        cop_ui_lay_out(ui);
    }
}

/* After a change to how its parent is to treat it. */
static void unsettle(cop_element *element) {
    cop_widget *container = container_of(element);
    if (container) {
        container->element.dirty = true;
    }
    element->dirty = true;
    element->placed = false;
}

bool cop_node_set_layout_item(cop_node node, const cop_layout_item_def *def) {
    static const cop_layout_item_def defaults;
    def = def ? def : &defaults;
    cop_element *element = cop_element_require(node, __func__);
    if (!element) {
        return false;
    }
    cop_core *core = element->ui->core;
    if (!cop_length_check(core, def->grow, 0, "grow", __func__) ||
        !cop_length_check(core, def->min_size.x, 0, "least width", __func__) ||
        !cop_length_check(core, def->min_size.y, 0, "least height", __func__) ||
        !cop_flow_check(core, &(cop_flow){.align = def->align}, __func__)) {
        return false;
    }
    element->item = *def;
    unsettle(element);
    return true;
}

static bool check_pin(const cop_element *element, const cop_pin_def *def, const char *call) {
    cop_core *core = element->ui->core;
    if ((unsigned)def->at > COP_ANCHOR_BOTTOM_RIGHT || (unsigned)def->to > COP_PIN_PARENT) {
        return cop_error(core, call, "`at` is not a cop_anchor, or `to` is not a cop_pin_target");
    }
    if (cop_spot_flags(cop_element_spot(element)) & (COP_FLAG_SCENE | COP_FLAG_BUILT_IN | COP_FLAG_CAMERA)) {
        return cop_error(core, call,
                         "a scene, a camera or one of the engine's own nodes cannot be pinned; pin a child");
    }
    const float lengths[] = {def->margin,        def->insets.left, def->insets.top, def->insets.right,
                             def->insets.bottom, def->offset.x,    def->offset.y};
    for (size_t i = 0; i < COP_COUNT_OF(lengths); i++) {
        if (!cop_length_check(core, lengths[i], -COP_UI_MAX_LENGTH, "margin, inset or offset", call)) {
            return false;
        }
    }
    return true;
}

bool cop_node_pin(cop_node node, const cop_pin_def *def) {
    static const cop_pin_def defaults;
    def = def ? def : &defaults;
    cop_element *element = cop_element_require(node, __func__);
    if (!element || !check_pin(element, def, __func__)) {
        return false;
    }
    if (!cop_element_watch(element)) {
        return cop_error_memory(element->ui->core, __func__);
    }
    element->pin = *def;
    element->pinned = true;
    unsettle(element);
    cop_pin_follow(element);
    cop_element_size_alone(element);
    return true;
}

void cop_node_unpin(cop_node node) {
    cop_element *element = cop_element_require(node, __func__);
    if (element) {
        element->pinned = false;
        unsettle(element);
    }
}
