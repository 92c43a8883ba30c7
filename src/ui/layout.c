/* Lays out one tree of widgets. */
#include "ui/layout.h"

#include "scene/properties.h"
#include "scene/style.h"
#include "ui/scroller.h"

/* In least sizes of a control: the shortest view that a finger can scroll, with a part of a row to show that it does.
 */
#define SHORTEST_VIEW 2.5f
/* In ems. On a touch screen, a control's caption is not cut to less. */
#define WHOLE_CAPTION 14

static bool same(cop_vec2 a, cop_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_hidden(cop_spot spot) {
    return (cop_spot_flags(spot) & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA)) || cop_spot_is_mask(spot);
}

cop_widget *cop_ui_node_container(const cop_ui_node *ui_node) {
    cop_widget *parent = cop_widget_at(ui_node->ui, cop_spot_parent(cop_ui_node_spot(ui_node)).index);
    return parent && parent->flow.kind != COP_FLOW_NONE ? parent : NULL;
}

bool cop_node_takes_room(const cop_ui *ui, uint32_t index) {
    const cop_ui_node *ui_node = cop_ui_node_at(ui, index);
    return !(ui_node && (ui_node->pinned || ui_node->item.ignored)) && !is_hidden(cop_store_spot(ui->store, index));
}

static bool takes_room(const cop_ui_node *ui_node) {
    return cop_node_takes_room(ui_node->ui, cop_ui_node_index(ui_node));
}

cop_ui_node *cop_ui_node_root(cop_ui_node *ui_node) {
    while (takes_room(ui_node) && cop_ui_node_container(ui_node)) {
        ui_node = &cop_ui_node_container(ui_node)->base;
    }
    return ui_node;
}

/* Takes a size that the game has set as its wish. A widget may be set to the very size that its layout gave it, which
 * only the flag shows. */
static void look_at(cop_ui_node *ui_node) {
    cop_spot spot = cop_ui_node_spot(ui_node);
    bool was_set = ui_node->type && (cop_spot_flags(spot) & COP_FLAG_FIXED_SIZE);
    for (int axis = 0; axis < COP_AXES; axis++) {
        float size = cop_along(cop_spot_size(spot), axis);
        if (was_set || size != cop_along(ui_node->given_size, axis)) {
            ui_node->wanted[axis] = cop_clamp(size, 0, COP_UI_MAX_LENGTH);
        }
    }
    if (was_set) {
        cop_spot_set_flags(spot, COP_FLAG_FIXED_SIZE, false);
    }
    ui_node->given_size = cop_spot_size(spot);
}

static bool list_children(cop_widget *widget) {
    cop_ui *ui = widget->base.ui;
    cop_flow *flow = &widget->flow;
    flow->first = ui->order.count;
    flow->count = 0;
    if (flow->kind == COP_FLOW_NONE) {
        return true;
    }
    for (uint32_t index = cop_store_first_child(ui->store, cop_ui_node_index(&widget->base)); index != COP_NO_NODE;
         index = cop_store_next_sibling(ui->store, index)) {
        cop_ui_node *child = cop_ui_node_obtain(ui, index);
        if (!child || (takes_room(child) && !cop_array_push(ui->core, &ui->order, child))) {
            return false;
        }
    }
    flow->count = ui->order.count - flow->first;
    return true;
}

/* A list's rows, and what is pinned to a widget, go by the tree that they lie on. */
static float finger_of(const cop_ui_node *root) {
    const cop_widget *above = root->ui->fits_fingers ? cop_ui_node_widget_above(root) : NULL;
    bool inherits = above && (root->pinned || (cop_widget_has(above, COP_TRAIT_SCROLLS) && !above->flow.kind));
    return root->ui->growth.zoom == 0 && inherits ? above->base.finger : root->ui->growth.finger;
}

static bool list_tree(cop_ui_node *root) {
    cop_ui *ui = root->ui;
    float finger = finger_of(root);
    ui->order.count = 0;
    bool listed = cop_array_push(ui->core, &ui->order, root);
    for (uint32_t i = 0; listed && i < ui->order.count; i++) {
        cop_ui_node *ui_node = ui->order.items[i];
        look_at(ui_node);
        ui_node->finger = finger;
        listed = !ui_node->type || list_children((cop_widget *)ui_node);
    }
    return listed;
}

/* In a tree that has grown, a size that the game gave to a widget is only a wish: what holds others takes more if they
 * need it, and any takes less if room is short. One with children that are placed by hand keeps its size. */
static void measure_grown(cop_widget *widget, int axis) {
    cop_ui_node *ui_node = &widget->base;
    bool scrolls = cop_widget_has(widget, COP_TRAIT_SCROLLS);
    float wanted = ui_node->wanted[axis];
    float least = fminf(ui_node->least[axis], ui_node->natural[axis]);
    if (scrolls) {
        least = fmaxf(least, fminf(SHORTEST_VIEW * ui_node->finger, cop_or(wanted, ui_node->natural[axis])));
    } else if (axis == COP_X && cop_widget_has(widget, COP_TRAIT_FOCUSABLE)) {
        float em = cop_widget_em(widget);
        least += fmaxf(fminf(widget->caption.natural_width, WHOLE_CAPTION * em) - 4 * em, 0);
        least = fminf(least, ui_node->natural[axis]);
    }
    if (wanted > 0) {
        bool lays_out = widget->flow.count > 0;
        bool is_bare = cop_store_first_child(ui_node->ui->store, cop_ui_node_index(ui_node)) == COP_NO_NODE;
        bool yields = lays_out || scrolls || (axis == COP_X && is_bare);
        ui_node->natural[axis] = lays_out && !scrolls ? fmaxf(wanted, least) : wanted;
        least = yields ? least : wanted;
    }
    ui_node->natural[axis] = fmaxf(ui_node->natural[axis], cop_along(ui_node->item.min_size, axis));
    ui_node->least[axis] = fminf(least, ui_node->natural[axis]);
}

static void measure(cop_ui_node *ui_node, int axis) {
    cop_widget *widget = cop_widget_from(ui_node);
    if (axis == COP_X) {
        ui_node->unfolded = 0;
        ui_node->holds_controls = widget && cop_widget_has(widget, COP_TRAIT_FOCUSABLE);
    }
    if (widget && ui_node->type->measure) {
        ui_node->type->measure(widget, axis);
    } else if (widget) {
        cop_flow_pad(widget, axis, 0);
        cop_flow_measure(widget, axis);
    }
    if (widget && ui_node->ui->growth.zoom > 0) {
        measure_grown(widget, axis);
    } else {
        if (!widget || ui_node->wanted[axis] > 0) {
            ui_node->natural[axis] = ui_node->wanted[axis];
            ui_node->least[axis] = ui_node->wanted[axis];
        }
        float minimum = cop_along(ui_node->item.min_size, axis);
        ui_node->natural[axis] = fmaxf(ui_node->natural[axis], minimum);
        ui_node->least[axis] = cop_clamp(ui_node->least[axis], minimum, ui_node->natural[axis]);
    }
    if (widget && cop_widget_has(widget, COP_TRAIT_FOCUSABLE)) {
        ui_node->natural[axis] = fmaxf(ui_node->natural[axis], ui_node->finger);
        ui_node->least[axis] = fmaxf(ui_node->least[axis], ui_node->finger);
    }
    if (axis == COP_X) {
        ui_node->unfolded = cop_clamp(ui_node->unfolded, ui_node->least[axis], ui_node->natural[axis]);
    }
}

static void arrange(cop_ui_node *ui_node, int axis) {
    cop_widget *widget = cop_widget_from(ui_node);
    if (widget && ui_node->type->arrange) {
        ui_node->type->arrange(widget, axis);
    } else if (widget) {
        cop_flow_arrange(widget, axis);
    }
}

/* Gives the node its size, which makes the UI node clean. */
static void resize(cop_ui_node *ui_node) {
    cop_spot spot = cop_ui_node_spot(ui_node);
    cop_widget *widget = cop_widget_from(ui_node);
    cop_vec2 size = {ui_node->size[COP_X], ui_node->size[COP_Y]};
    /* Any other widget looks just as it did. */
    if (widget && (ui_node->dirty || widget->flow.count > 0 || !same(size, ui_node->given_size))) {
        cop_spot_set_overhang(spot, cop_widget_em(widget) + 2 * widget->style.theme.shadow);
        cop_widget_wake(widget);
    }
    if (!(cop_spot_flags(spot) & COP_FLAG_OWN_SIZE)) {
        cop_spot_set_size(spot, size);
    }
    ui_node->given_size = cop_spot_size(spot);
    ui_node->dirty = false;
    cop_pins_follow_parent(ui_node);
}

/* A node that could not be resized lies in the middle of its room. */
static void place(cop_ui_node *ui_node, cop_vec2 corner, float zoom) {
    cop_spot spot = cop_ui_node_spot(ui_node);
    cop_vec2 position = {
        corner.x + ui_node->slot[COP_X] + ui_node->size[COP_X] * zoom / 2 +
            (cop_spot_anchor(spot).x - 0.5f) * cop_spot_size(spot).x * zoom,
        corner.y + ui_node->slot[COP_Y] + ui_node->size[COP_Y] * zoom / 2 +
            (cop_spot_anchor(spot).y - 0.5f) * cop_spot_size(spot).y * zoom,
    };
    if (!ui_node->placed || !same(position, ui_node->given_position)) {
        cop_spot_set_position(cop_ui_node_spot(ui_node), position);
    }
    ui_node->given_position = position;
    ui_node->placed = true;
}

static cop_vec2 corner_of(const cop_widget *container) {
    cop_rect box = cop_spot_box(cop_ui_node_spot(&container->base));
    return cop_vec2_add((cop_vec2){box.x, box.y}, container->flow.shift);
}

/* Returns whether its contents have the room that they need. */
static bool size_root(cop_ui_node *root, int axis) {
    const float rounding = 0.01f;
    const cop_growth *growth = &root->ui->growth;
    float size = root->pinned ? cop_pin_size(root, axis) : root->natural[axis];
    size = growth->zoom > 0 ? fminf(size, growth->room[axis]) : size;
    bool is_short = root->type && size < root->least[axis] - rounding;
    bool scrolls = is_short && axis == COP_Y && growth->scrolls && size >= SHORTEST_VIEW * growth->finger;
    root->size[axis] = root->type || growth->zoom == 0 ? size : root->natural[axis];
    if (root->pinned) {
        cop_pin_place(root, axis);
    }
    if (axis == COP_Y && root->type && (root->type->traits & COP_TRAIT_OVERFLOWS) && !root->ui->trying) {
        cop_scroller *scroller = (cop_scroller *)root;
        scroller->axes[axis].enabled = scrolls;
        scroller->widget.flow.extent[axis] = scrolls ? root->least[axis] : 0;
        cop_scroller_set_extent(scroller, axis, root->least[axis]);
    }
    return !is_short || scrolls;
}

/* Gives each UI node that has been listed its size and its slot. */
static bool work_out(cop_ui *ui) {
    cop_ui_node **order = ui->order.items;
    bool fits = true;
    for (int axis = 0; axis < COP_AXES; axis++) {
        for (uint32_t i = ui->order.count; i-- > 0;) {
            measure(order[i], axis);
        }
        fits &= size_root(order[0], axis);
        for (uint32_t i = 0; i < ui->order.count; i++) {
            arrange(order[i], axis);
        }
    }
    return fits;
}

bool cop_ui_node_try_layout(cop_ui_node *root, cop_growth growth) {
    cop_ui *ui = root->ui;
    ui->growth = growth;
    if (!list_tree(root)) {
        ui->core->starved = true;
        root->refit = true;
        return false;
    }
    ui->trying = true;
    bool fits = work_out(ui);
    ui->trying = false;
    return fits;
}

void cop_ui_node_lay_out(cop_ui_node *root) {
    cop_ui *ui = root->ui;
    ui->revision++;
    ui->growth = root->growth;
    if (!list_tree(root)) {
        ui->core->starved = true;
        root->refit = true;
        return;
    }
    work_out(ui);
    resize(root);
    if (root->pinned) {
        place(root, (cop_vec2){root->area.x, root->area.y}, cop_or(root->growth.zoom, 1));
    }
    cop_ui_node **order = ui->order.items;
    for (uint32_t i = 1; i < ui->order.count; i++) {
        resize(order[i]);
        place(order[i], corner_of(cop_ui_node_container(order[i])), 1);
    }
}

void cop_flow_shift(cop_widget *widget, cop_vec2 shift) {
    cop_store *store = widget->base.ui->store;
    if (same(shift, widget->flow.shift)) {
        return;
    }
    widget->flow.shift = shift;
    for (uint32_t index = cop_store_first_child(store, cop_ui_node_index(&widget->base)); index != COP_NO_NODE;
         index = cop_store_next_sibling(store, index)) {
        cop_ui_node *child = cop_ui_node_at(widget->base.ui, index);
        if (child && child->placed && takes_room(child)) {
            place(child, corner_of(widget), 1);
        }
    }
}

bool cop_node_set_layout_item(cop_node node, const cop_layout_item_def *def) {
    static const cop_layout_item_def defaults;
    def = def ? def : &defaults;
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    if (!ui_node) {
        return false;
    }
    cop_core *core = ui_node->ui->core;
    if (!cop_length_check(core, def->grow, 0, "grow", __func__) ||
        !cop_length_check(core, def->min_size.x, 0, "least width", __func__) ||
        !cop_length_check(core, def->min_size.y, 0, "least height", __func__) ||
        !cop_flow_check(core, &(cop_flow){.align = def->align}, __func__)) {
        return false;
    }
    ui_node->item = *def;
    cop_ui_node_unsettle(ui_node);
    return true;
}

cop_layout_item_def cop_node_layout_item(cop_node node) {
    return cop_ui_node_to_read(node, __func__)->item;
}
