/* Finds what has changed, and lays its tree out. */
#include "ui/layout.h"

#include "scene/properties.h"

/* A pin to a parent that is itself resized settles one level a pass, if the child is the older. */
enum { MAX_PASSES = 8 };

static bool same(cop_vec2 a, cop_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_hidden(const cop_record *record) {
    return record->flags & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA | COP_FLAG_MASK);
}

/* The widget that places its children, if the parent is one. */
static cop_widget *container_of(const cop_element *element) {
    cop_widget *parent = cop_widget_at(element->ui, cop_element_spot(element).family->owner);
    return parent && parent->flow.kind != COP_FLOW_NONE ? parent : NULL;
}

bool cop_node_takes_room(const cop_ui *ui, uint32_t index) {
    const cop_element *element = cop_element_at(ui, index);
    return !(element && (element->pinned || element->item.ignored)) && !is_hidden(&ui->store->records.items[index]);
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
    const cop_record *record = cop_element_record(element);
    return element->dirty || !same(record->size, element->seen.size) || !same(record->anchor, element->seen.anchor) ||
           is_hidden(record) != element->seen.hidden || (element->type && (record->flags & COP_FLAG_FIXED_SIZE)) ||
           cop_element_spot(element).family->owner != element->seen.parent;
}

/* Any change to a child marks its family until that is next drawn, so one at rest is not looked into. */
static bool children_have_changed(const cop_widget *widget) {
    const cop_family *family = cop_element_record(&widget->element)->children;
    if (!family || widget->flow.kind == COP_FLOW_NONE) {
        return false;
    }
    if (family->arrivals != widget->flow.arrivals || family->live != widget->flow.live) {
        return true;
    }
    for (uint32_t row = 0; family->changed && row < family->count; row++) {
        const cop_element *child =
            cop_family_is_hole(family, row) ? NULL : cop_element_at(widget->element.ui, cop_family_index(family, row));
        if (child && !child->watched && has_changed(child)) {
            return true;
        }
    }
    return false;
}

/* Takes note of a node as the game has left it. */
static void look_at(cop_element *element) {
    cop_record *record = cop_element_record(element);
    bool was_set = element->type && (record->flags & COP_FLAG_FIXED_SIZE);
    for (int axis = 0; axis < COP_AXES; axis++) {
        float size = cop_along(record->size, axis);
        if (was_set || size != cop_along(element->seen.size, axis)) {
            element->wanted[axis] = cop_clamp(size, 0, COP_UI_MAX_LENGTH);
        }
    }
    if (element->type) {
        cop_record_set_flags(record, COP_FLAG_FIXED_SIZE, false);
    }
    uint32_t parent = cop_element_spot(element).family->owner;
    element->placed &= parent == element->seen.parent;
    element->seen.parent = parent;
    element->seen.size = record->size;
    element->seen.anchor = record->anchor;
    element->seen.hidden = is_hidden(record);
    element->dirty = false;
}

static bool list_children(cop_widget *widget) {
    cop_ui *ui = widget->element.ui;
    cop_flow *flow = &widget->flow;
    cop_family *family = cop_element_record(&widget->element)->children;
    flow->first = ui->order.count;
    flow->count = 0;
    if (!family || flow->kind == COP_FLOW_NONE) {
        return true;
    }
    cop_family_tidy(ui->store, family);
    for (uint32_t row = 0; row < family->count; row++) {
        if (cop_family_is_hole(family, row)) {
            continue;
        }
        cop_element *child = cop_element_obtain(ui, cop_family_index(family, row));
        if (!child || (takes_room(child) && !cop_array_push(ui->core, &ui->order, child))) {
            return false;
        }
        if (!child->watched && !takes_room(child)) {
            look_at(child);
        }
    }
    flow->count = ui->order.count - flow->first;
    flow->arrivals = family->arrivals;
    flow->live = family->live;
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
    cop_record *record = cop_spot_record(spot);
    cop_widget *widget = cop_widget_from(element);
    if (widget) {
        record->extra->overhang = cop_widget_em(widget) + 2 * widget->outfit.theme.shadow;
        cop_widget_wake(widget);
        cop_spot_refresh(spot);
    }
    if (!(record->flags & COP_FLAG_OWN_SIZE)) {
        cop_spot_set_shape(spot, &record->size, (cop_vec2){element->size[COP_X], element->size[COP_Y]});
    }
    element->seen.size = record->size;
}

/* A node that could not be resized lies in the middle of its room. */
static void place(cop_element *element, cop_vec2 corner) {
    const cop_record *record = cop_element_record(element);
    cop_vec2 position = {
        corner.x + element->slot[COP_X] + element->size[COP_X] / 2 + (record->anchor.x - 0.5f) * record->size.x,
        corner.y + element->slot[COP_Y] + element->size[COP_Y] / 2 + (record->anchor.y - 0.5f) * record->size.y,
    };
    if (!element->placed || !same(position, element->seen.position)) {
        cop_spot_set_position(cop_element_spot(element), position);
    }
    element->seen.position = position;
    element->placed = true;
}

static cop_vec2 corner_of(const cop_widget *container) {
    cop_rect box = cop_record_box(cop_element_record(&container->element));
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
    const cop_family *family = cop_element_record(&widget->element)->children;
    if (same(shift, widget->flow.shift)) {
        return;
    }
    widget->flow.shift = shift;
    for (uint32_t row = 0; family && row < family->count; row++) {
        cop_element *child =
            cop_family_is_hole(family, row) ? NULL : cop_element_at(widget->element.ui, cop_family_index(family, row));
        if (child && child->placed && takes_room(child)) {
            place(child, corner_of(widget));
        }
    }
}

static void inherit(cop_ui *ui) {
    const cop_text_service *text = cop_text_service_of(ui->core);
    bool reloaded = text && text->reloads != ui->font_reloads;
    if (!reloaded && !ui->inherited_changed && ui->order_version == ui->store->order_version) {
        return;
    }
    ui->font_reloads = text ? text->reloads : 0;
    ui->inherited_changed = false;
    ui->order_version = ui->store->order_version;
    for (uint32_t i = 0; i < ui->watched.count; i++) {
        cop_widget *widget = cop_widget_from(ui->watched.items[i]);
        if (widget) {
            cop_widget_inherit(widget, reloaded);
        }
    }
}

static bool update(cop_element *element) {
    bool changed = element->pinned && cop_pin_follow(element);
    if (!changed && !has_changed(element) && !(element->type && children_have_changed((cop_widget *)element))) {
        return false;
    }
    cop_widget *container = container_of(element);
    if (container && is_hidden(cop_element_record(element)) != element->seen.hidden) {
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
    if (cop_element_record(element)->flags & (COP_FLAG_SCENE | COP_FLAG_BUILT_IN | COP_FLAG_CAMERA)) {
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
