/* Finds what a node is pinned to, and its place there. */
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

void cop_pin_arrange(cop_element *element, int axis) {
    const cop_pin_def *pin = &element->pin;
    float room = axis == COP_X ? element->area.width : element->area.height;
    bool stretch = axis == COP_X ? pin->stretch_x : pin->stretch_y;
    element->size[axis] =
        stretch ? fmaxf(room, cop_along(element->item.min_size, axis)) : cop_element_fit(element, axis, room, false);
    element->slot[axis] = (room - element->size[axis]) * cop_along(cop_anchor_point(pin->at), axis);
}
