/* Pins: what a node is pinned to, and its place there. */
#include "scene/camera.h"
#include "scene/life.h"
#include "scene/transform.h"
#include "ui/layout.h"

/* Returns false if the parent is scaled to nothing. */
static bool find_screen_area(const cop_element *element, cop_spot parent, cop_rect *area) {
    const cop_store *store = parent.store;
    uint32_t index = cop_element_index(element);
    cop_rect screen = element->pin.to == COP_PIN_SCREEN ? store->viewport.bounds : store->viewport.safe;
    cop_spot world = cop_store_spot(store, cop_store_world_of(store, index));
    if (cop_spot_flags(world) & COP_FLAG_CAMERA) {
        const cop_camera *camera = cop_spot_custom(world);
        screen = camera->active ? cop_rect_intersection(screen, camera->shot.area) : screen;
    }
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

bool cop_pin_follow(cop_element *element) {
    cop_spot parent = cop_spot_parent(cop_element_spot(element));
    const cop_pin_def *pin = &element->pin;
    cop_rect area = cop_transform_rect(COP_IDENTITY, cop_spot_box(parent));
    if ((pin->to != COP_PIN_PARENT && !find_screen_area(element, parent, &area)) || !cop_rect_is_finite(area)) {
        return false;
    }
    area.x += pin->margin + pin->insets.left + pin->offset.x;
    area.y += pin->margin + pin->insets.top + pin->offset.y;
    area.width -= 2 * pin->margin + pin->insets.left + pin->insets.right;
    area.height -= 2 * pin->margin + pin->insets.top + pin->insets.bottom;
    cop_rect before = element->area;
    element->area = area;
    return area.x != before.x || area.y != before.y || area.width != before.width || area.height != before.height;
}

bool cop_pin_watch_parent(const cop_element *element) {
    if (element->pin.to != COP_PIN_PARENT) {
        return true;
    }
    cop_element *parent = cop_element_obtain(element->ui, cop_spot_parent(cop_element_spot(element)).index);
    if (parent) {
        parent->has_pins = true;
    }
    return parent != NULL;
}

static void follow(cop_element *element) {
    if (element && !element->dead && element->pinned && cop_pin_follow(element)) {
        cop_element_mark_dirty(element);
    }
}

void cop_pins_follow_parent(const cop_element *parent) {
    cop_store *store = parent->ui->store;
    uint32_t child = parent->has_pins ? cop_store_first_child(store, cop_element_index(parent)) : COP_NO_NODE;
    for (; child != COP_NO_NODE; child = cop_store_next_sibling(store, child)) {
        follow(cop_element_at(parent->ui, child));
    }
}

/* These depend on the window and the cameras as well as on nodes, so each layout looks at them all. */
void cop_pins_follow_screen(cop_ui *ui) {
    for (uint32_t i = 0; i < ui->screen_pins.count; i++) {
        follow(cop_set_at(&ui->screen_pins, i));
    }
}

void cop_pin_arrange(cop_element *element, int axis) {
    const cop_pin_def *pin = &element->pin;
    float room = axis == COP_X ? element->area.width : element->area.height;
    bool stretch = axis == COP_X ? pin->stretch_x : pin->stretch_y;
    element->size[axis] =
        stretch ? fmaxf(room, cop_along(element->item.min_size, axis)) : cop_element_fit(element, axis, room, false);
    element->slot[axis] = (room - element->size[axis]) * cop_along(cop_anchor_point(pin->at), axis);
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
    cop_ui *ui = element->ui;
    if (def->to == COP_PIN_PARENT) {
        cop_set_remove(&ui->screen_pins, &element->in_screen_pins);
    } else if (cop_set_reserve(ui->core, &ui->screen_pins, (size_t)ui->screen_pins.count + 1)) {
        cop_set_add(&ui->screen_pins, &element->in_screen_pins, element, element->serial);
    } else {
        return cop_error_memory(ui->core, __func__);
    }
    element->pin = *def;
    element->pinned = true;
    element->standalone = true;
    cop_element_unsettle(element);
    cop_pin_follow(element);
    cop_element_size_alone(element);
    return true;
}

void cop_node_unpin(cop_node node) {
    cop_element *element = cop_element_require(node, __func__);
    if (element) {
        element->pinned = false;
        cop_set_remove(&element->ui->screen_pins, &element->in_screen_pins);
        cop_element_unsettle(element);
    }
}
