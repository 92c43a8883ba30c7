/* Pins: what a node is pinned to, and its place there. */
#include "scene/camera.h"
#include "scene/life.h"
#include "scene/transform.h"
#include "ui/layout.h"

cop_rect cop_ui_screen_of(const cop_ui *ui, uint32_t index, cop_rect screen) {
    cop_spot world = cop_store_spot(ui->store, cop_store_world_of(ui->store, index));
    const cop_camera *camera = cop_spot_flags(world) & COP_FLAG_CAMERA ? cop_spot_custom(world) : NULL;
    return camera && camera->active ? cop_rect_intersection(screen, camera->shot.area) : screen;
}

/* Returns false if the parent is scaled to nothing. */
static bool find_screen_area(const cop_ui_node *ui_node, cop_spot parent, cop_rect *area) {
    const cop_store *store = parent.store;
    uint32_t index = cop_ui_node_index(ui_node);
    cop_rect screen = ui_node->pin.to == COP_PIN_SCREEN ? store->viewport.bounds : store->viewport.safe;
    screen = cop_ui_screen_of(ui_node->ui, index, screen);
    cop_transform to_world;
    cop_transform to_parent = COP_IDENTITY;
    cop_store_screen_to_world(store, index, cop_rect_center(screen), &to_world);
    if (!(cop_spot_flags(parent) & COP_FLAG_CAMERA) &&
        !cop_transform_invert(cop_spot_world_transform(parent, false), &to_parent)) {
        return false;
    }
    *area = cop_transform_rect(cop_transform_multiply(to_parent, to_world), screen);
    return true;
}

bool cop_pin_follow(cop_ui_node *ui_node) {
    cop_spot parent = cop_spot_parent(cop_ui_node_spot(ui_node));
    const cop_pin_def *pin = &ui_node->pin;
    cop_rect area = cop_transform_rect(COP_IDENTITY, cop_spot_box(parent));
    if ((pin->to != COP_PIN_PARENT && !find_screen_area(ui_node, parent, &area)) || !cop_rect_is_finite(area)) {
        return false;
    }
    area.x += pin->margin + pin->insets.left + pin->offset.x;
    area.y += pin->margin + pin->insets.top + pin->offset.y;
    area.width -= 2 * pin->margin + pin->insets.left + pin->insets.right;
    area.height -= 2 * pin->margin + pin->insets.top + pin->insets.bottom;
    cop_rect before = ui_node->area;
    ui_node->area = area;
    return area.x != before.x || area.y != before.y || area.width != before.width || area.height != before.height;
}

bool cop_pin_watch_parent(const cop_ui_node *ui_node) {
    if (ui_node->pin.to != COP_PIN_PARENT) {
        return true;
    }
    cop_ui_node *parent = cop_ui_node_obtain(ui_node->ui, cop_spot_parent(cop_ui_node_spot(ui_node)).index);
    if (parent) {
        parent->has_pins = true;
    }
    return parent != NULL;
}

static void follow(cop_ui_node *ui_node) {
    if (ui_node && !ui_node->dead && ui_node->pinned && cop_pin_follow(ui_node)) {
        cop_ui_node_mark_dirty(ui_node);
    }
}

void cop_pins_follow_parent(const cop_ui_node *parent) {
    cop_store *store = parent->ui->store;
    uint32_t child = parent->has_pins ? cop_store_first_child(store, cop_ui_node_index(parent)) : COP_NO_NODE;
    for (; child != COP_NO_NODE; child = cop_store_next_sibling(store, child)) {
        follow(cop_ui_node_at(parent->ui, child));
    }
}

/* These depend on the window and the cameras as well as on nodes, so each layout looks at them all. */
void cop_pins_follow_screen(cop_ui *ui) {
    for (uint32_t i = 0; i < ui->screen_pins.count; i++) {
        follow(cop_set_at(&ui->screen_pins, i));
    }
}

static float room_along(const cop_ui_node *ui_node, int axis) {
    return axis == COP_X ? ui_node->area.width : ui_node->area.height;
}

float cop_pin_size(const cop_ui_node *ui_node, int axis) {
    float zoom = ui_node->ui->growth.zoom;
    float room = room_along(ui_node, axis) / cop_or(zoom, 1);
    if (axis == COP_X ? ui_node->pin.stretch_x : ui_node->pin.stretch_y) {
        return fmaxf(room, cop_along(ui_node->item.min_size, axis));
    }
    /* One that has grown may take the room of its margins, unless it was squeezed between them already. */
    return cop_ui_node_fit(ui_node, axis, room_along(ui_node, axis), false);
}

void cop_pin_place(cop_ui_node *ui_node, int axis) {
    float spare = room_along(ui_node, axis) - ui_node->size[axis] * cop_or(ui_node->ui->growth.zoom, 1);
    ui_node->slot[axis] = spare * cop_along(cop_anchor_point(ui_node->pin.at), axis);
}

static bool check_pin(const cop_ui_node *ui_node, const cop_pin_def *def, const char *call) {
    cop_core *core = ui_node->ui->core;
    if ((unsigned)def->at > COP_ANCHOR_BOTTOM_RIGHT || (unsigned)def->to > COP_PIN_PARENT) {
        return cop_error(core, call, "`at` is not a cop_anchor, or `to` is not a cop_pin_target");
    }
    if (cop_spot_flags(cop_ui_node_spot(ui_node)) & (COP_FLAG_SCENE | COP_FLAG_BUILT_IN | COP_FLAG_CAMERA)) {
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
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    if (!ui_node || !check_pin(ui_node, def, __func__)) {
        return false;
    }
    cop_ui *ui = ui_node->ui;
    if (def->to == COP_PIN_PARENT) {
        cop_set_remove(&ui->screen_pins, &ui_node->in_screen_pins);
    } else if (cop_set_reserve(ui->core, &ui->screen_pins, (size_t)ui->screen_pins.count + 1)) {
        cop_set_add(&ui->screen_pins, &ui_node->in_screen_pins, ui_node, ui_node->serial);
    } else {
        return cop_error_memory(ui->core, __func__);
    }
    ui_node->pin = *def;
    ui_node->pinned = true;
    ui_node->standalone = true;
    cop_ui_node_unsettle(ui_node);
    cop_pin_follow(ui_node);
    cop_ui_node_size_alone(ui_node);
    return true;
}

cop_pin_def cop_node_pin_of(cop_node node) {
    const cop_ui_node *ui_node = cop_ui_node_to_read(node, __func__);
    return ui_node->pinned ? ui_node->pin : (cop_pin_def){0};
}

void cop_node_unpin(cop_node node) {
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    if (ui_node) {
        ui_node->pinned = false;
        cop_set_remove(&ui_node->ui->screen_pins, &ui_node->in_screen_pins);
        cop_ui_node_unsettle(ui_node);
    }
}

bool cop_node_is_pinned(cop_node node) {
    return cop_ui_node_to_read(node, __func__)->pinned;
}
