/* On-screen sticks, pads and buttons: making them, and turning a finger into travel. */
#include <copra/light.h>

#include "controls/controls.h"
#include "scene/life.h"

/* A thumb in the very middle of a pad presses nothing. */
#define PAD_HUB 0.22f
/* The sine of 22.5 degrees, which gives each of eight ways the same share of the circle. */
#define PAD_DIAGONAL 0.3827f

cop_vec2 cop_touch_control_middle(const cop_touch_control *touch) {
    cop_spot spot;
    return cop_node_locate(touch->node, &spot) ? cop_rect_center(cop_spot_box(spot)) : (cop_vec2){0, 0};
}

static cop_vec2 snap_to_arms(cop_vec2 push, bool no_diagonals) {
    if (cop_vec2_length(push) < PAD_HUB) {
        return (cop_vec2){0, 0};
    }
    cop_vec2 way = cop_vec2_normalize(push);
    bool across = no_diagonals ? fabsf(way.x) >= fabsf(way.y) : fabsf(way.x) > PAD_DIAGONAL;
    bool along = no_diagonals ? !across : fabsf(way.y) > PAD_DIAGONAL;
    return (cop_vec2){across ? copysignf(1, way.x) : 0, along ? copysignf(1, way.y) : 0};
}

static void set_push(cop_touch_control *touch, cop_vec2 push) {
    touch->push = push;
    touch->travel[COP_ARM_LEFT] = cop_clamp_unit(-push.x);
    touch->travel[COP_ARM_RIGHT] = cop_clamp_unit(push.x);
    touch->travel[COP_ARM_UP] = cop_clamp_unit(-push.y);
    touch->travel[COP_ARM_DOWN] = cop_clamp_unit(push.y);
    cop_node_redraw(touch->node);
}

/* `point` is from the middle of the box. */
static void follow(cop_touch_control *touch, cop_vec2 point) {
    cop_vec2 push = cop_vec2_scale(cop_vec2_subtract(point, touch->base), 1 / touch->radius);
    if (cop_vec2_length(push) > 1) {
        push = cop_vec2_normalize(push);
        /* A floating stick trails the finger, so that turning back never takes a long way. */
        touch->base = touch->floats ? cop_vec2_subtract(point, cop_vec2_scale(push, touch->radius)) : touch->base;
    }
    switch (touch->type) {
    case COP_NODE_TYPE_TOUCH_STICK: set_push(touch, push); break;
    case COP_NODE_TYPE_TOUCH_PAD: set_push(touch, snap_to_arms(push, touch->no_diagonals)); break;
    default: set_push(touch, (cop_vec2){-1, 0}); break;
    }
}

static void let_go(cop_touch_control *touch) {
    touch->held = false;
    touch->base = (cop_vec2){0, 0};
    set_push(touch, (cop_vec2){0, 0});
}

static void hear_pointer(cop_node node, const cop_event *event, void *user) {
    cop_touch_control *touch = user;
    cop_input *input = touch->controls->input;
    cop_vec2 point =
        cop_vec2_subtract(cop_node_from_world(node, event->pointer.position), cop_touch_control_middle(touch));
    if (event->phase == COP_PHASE_BEGAN && !touch->held && event->pointer.button == COP_POINTER_LEFT) {
        cop_event_swallow(event);
        touch->held = true;
        touch->pointer = event->pointer.id;
        touch->base = touch->floats ? point : touch->base;
    } else if (event->phase == COP_PHASE_BEGAN || !touch->held || event->pointer.id != touch->pointer) {
        return;
    }
    if (event->phase >= COP_PHASE_ENDED) {
        let_go(touch);
    } else {
        follow(touch, point);
    }
    /* The cancel for a node that has gone deaf can come after the frame's updates. */
    if (cop_listener_can_hear(input, input->listeners.delivery->listener)) {
        cop_controls_refresh(touch->controls);
    } else {
        cop_controls_refresh_later(touch->controls);
    }
}

static bool is_shown(cop_node node) {
    bool shown = cop_node_is_alive(node);
    for (; shown && node.id; node = cop_node_parent(node)) {
        shown = cop_node_is_visible(node);
    }
    return shown;
}

void cop_touch_controls_check(cop_controls *controls) {
    for (cop_touch_control *touch = controls->on_screen; touch; touch = touch->next) {
        if (touch->held && !is_shown(touch->node)) {
            let_go(touch);
            cop_controls_refresh_later(controls);
        }
    }
}

void cop_touch_controls_follow_device(cop_controls *controls) {
    for (const cop_touch_control *touch = controls->on_screen; touch; touch = touch->next) {
        if (touch->touch_only && cop_node_is_alive(touch->node)) {
            cop_node_set_visible(touch->node, controls->last_device == COP_DEVICE_TOUCH);
        }
    }
}

static void drop(void *user) {
    cop_touch_control *touch = user;
    cop_controls *controls = touch->controls;
    cop_touch_control **link = &controls->on_screen;
    while (*link != touch) {
        link = &(*link)->next;
    }
    *link = touch->next;
    if (touch->held) {
        cop_controls_refresh_later(controls);
    }
    if (touch->text) {
        cop_give_back_string(controls->core, touch->text);
    }
    cop_give_back(controls->core, touch, sizeof *touch);
}

static const cop_node_kind kind = {.draw = cop_touch_control_draw};

void cop_touch_control_magnify(cop_touch_control *touch, float zoom) {
    if (touch->radius != touch->given_radius * zoom) {
        touch->radius = touch->given_radius * zoom;
        cop_node_redraw(touch->node);
    }
}

static bool complete(cop_controls *controls, cop_touch_plan *made, const char *call) {
    float radius = made->touch.radius;
    if (!(radius > 0 && isfinite(radius) && made->node.size.x >= 0 && made->node.size.y >= 0)) {
        return cop_error(controls->core, call, "the radius or the area is negative, NaN or infinite");
    }
    bool feeds = false;
    for (int arm = 0; arm < COP_ARMS; arm++) {
        if (made->fed[arm] && !(made->touch.fed[arm] = cop_control_require(controls, made->fed[arm], call))) {
            return false;
        }
        feeds |= made->fed[arm] != NULL;
    }
    made->node.size = (cop_vec2){cop_or(made->node.size.x, 2 * radius), cop_or(made->node.size.y, 2 * radius)};
    made->node.hidden = made->touch.touch_only && controls->last_device != COP_DEVICE_TOUCH;
    return feeds || cop_error(controls->core, call, "name a control for it to feed");
}

cop_node cop_touch_control_make(cop_node parent, cop_touch_plan made, const char *call) {
    cop_controls *controls = cop_controls_require_for(parent, call);
    if (!controls || !complete(controls, &made, call)) {
        return (cop_node){0};
    }
    cop_touch_control *touch = cop_take(controls->core, sizeof *touch);
    char *text = touch && made.text ? cop_take_string(controls->core, made.text) : NULL;
    if (!touch || (made.text && !text)) {
        cop_give_back(controls->core, touch, sizeof *touch);
        cop_error_memory(controls->core, call);
        return (cop_node){0};
    }
    *touch = made.touch;
    touch->controls = controls;
    touch->given_radius = touch->radius;
    touch->text = text;
    touch->next = controls->on_screen;
    controls->on_screen = touch;
    cop_node node = cop_node_make_custom(parent, &made.node, touch->type, &kind, (cop_owned){touch, drop}, call);
    if (!node.id) {
        return node;
    }
    touch->node = node;
    cop_node_set_lit(node, false);
    cop_listener_def listener = {.type = COP_EVENT_POINTER, .fn = hear_pointer, .user = touch, .hit_test = true};
    if (!cop_listen_built_in(node, &listener)) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    return node;
}
