/* Follows the devices, with listeners on the root. The first of all listeners hears every release, and takes presses
 * for a capture. The last hears the presses that nobody stopped. */
#include "controls/controls.h"

static void note_device(cop_controls *controls, cop_device device) {
    if (controls->last_device != device) {
        controls->last_device = device;
        cop_touch_controls_follow_device(controls);
        cop_emit(controls->core->engine, COP_CONTROLS_CHANGED, NULL);
    }
}

/* `binding` is 0 for a finger. */
static void see_press(cop_controls *controls, const cop_event *event, cop_binding binding) {
    note_device(controls, cop_binding_device(binding));
    if (controls->capture.control) {
        cop_event_stop(event);
        controls->muted = event->type == COP_EVENT_POINTER ? 0 : binding;
        cop_capture_offer(controls, binding);
    }
}

static void see_key(cop_node root, const cop_event *event, void *user) {
    (void)root;
    cop_controls *controls = user;
    cop_binding key = (cop_binding)event->key.code;
    if (key == COP_KEY_NONE) {
        return;
    }
    if (event->phase == COP_PHASE_BEGAN) {
        see_press(controls, event, key);
    } else if (event->phase == COP_PHASE_ENDED) {
        controls->muted = controls->muted == key ? 0 : controls->muted;
        controls->keys[key] = false;
        cop_controls_refresh(controls);
    } else if (controls->capture.control || controls->muted == key) {
        cop_event_stop(event);
    }
}

static void take_key(cop_node root, const cop_event *event, void *user) {
    (void)root;
    cop_controls *controls = user;
    if (event->phase == COP_PHASE_BEGAN) {
        controls->keys[event->key.code] = true;
        cop_controls_refresh(controls);
    }
}

static cop_binding binding_of_pointer(const cop_pointer *pointer) {
    return pointer->id == COP_MOUSE_ID ? COP_BIND_MOUSE_LEFT + (cop_binding)pointer->button : 0;
}

/* It claims nothing, so it hears only pointers that go down. */
static void see_pointer(cop_node root, const cop_event *event, void *user) {
    (void)root;
    see_press(user, event, binding_of_pointer(&event->pointer));
}

static void take_pointers(cop_node root, const cop_event *event, void *user) {
    (void)root;
    cop_controls *controls = user;
    if (event->phase != COP_PHASE_CHANGED) {
        for (size_t i = 0; i < event->pointers.count; i++) {
            controls->keys[binding_of_pointer(&event->pointers.items[i])] = event->phase == COP_PHASE_BEGAN;
        }
        cop_controls_refresh(controls);
    }
}

/* What a gamepad's event is about: one binding, or the two ways of a stick. */
typedef struct pad_change {
    cop_binding first;
    int count;
    float travel[2];
} pad_change;

static pad_change change_of(const cop_event *event) {
    float value = event->gamepad.value;
    cop_binding axis = (cop_binding)event->gamepad.axis;
    if (event->type == COP_EVENT_GAMEPAD_BUTTON) {
        return (pad_change){COP_BIND_SOUTH + (cop_binding)event->gamepad.button, 1, {value}};
    }
    if (axis >= COP_AXIS_LEFT_TRIGGER) {
        return (pad_change){COP_BIND_LEFT_TRIGGER + axis - COP_AXIS_LEFT_TRIGGER, 1, {cop_clamp_unit(value)}};
    }
    return (pad_change){COP_BIND_LEFT_STICK_LEFT + 2 * axis, 2, {cop_clamp_unit(-value), cop_clamp_unit(value)}};
}

static void see_pad(cop_node root, const cop_event *event, void *user) {
    (void)root;
    cop_controls *controls = user;
    pad_change change = change_of(event);
    bool let_go = false;
    for (int i = 0; i < change.count; i++) {
        cop_binding binding = change.first + i;
        float *held = &controls->pads[event->gamepad.index][binding - COP_BIND_SOUTH];
        bool *pushed = &controls->pushed[event->gamepad.index][binding - COP_BIND_SOUTH];
        bool was_pushed = *pushed;
        *pushed = change.travel[i] >= (was_pushed ? COP_RELEASE_POINT : COP_PRESS_POINT);
        let_go |= change.travel[i] < *held;
        *held = COP_MIN(*held, change.travel[i]);
        if (*pushed && !was_pushed) {
            see_press(controls, event, binding);
        } else if (controls->muted == binding && *pushed) {
            cop_event_stop(event);
        } else if (controls->muted == binding) {
            controls->muted = 0;
        }
    }
    if (let_go) {
        cop_controls_refresh(controls);
    }
}

static void take_pad(cop_node root, const cop_event *event, void *user) {
    (void)root;
    cop_controls *controls = user;
    pad_change change = change_of(event);
    for (int i = 0; i < change.count; i++) {
        controls->pads[event->gamepad.index][change.first + i - COP_BIND_SOUTH] = change.travel[i];
    }
    cop_controls_refresh(controls);
}

static void see_lifecycle(cop_node root, const cop_event *event, void *user) {
    (void)root;
    if (event->lifecycle == COP_LIFECYCLE_FOCUS_LOST) {
        cop_capture_cancel(user);
    }
}

bool cop_controls_listen_to_devices(cop_controls *controls) {
    static const cop_listener_def defs[] = {
        {.type = COP_EVENT_KEY, .fn = see_key, .priority = INT32_MIN},
        {.type = COP_EVENT_POINTER, .fn = see_pointer, .priority = INT32_MIN},
        {.type = COP_EVENT_GAMEPAD_BUTTON, .fn = see_pad, .priority = INT32_MIN},
        {.type = COP_EVENT_GAMEPAD_AXIS, .fn = see_pad, .priority = INT32_MIN},
        {.type = COP_EVENT_LIFECYCLE, .fn = see_lifecycle, .priority = INT32_MIN},
        {.type = COP_EVENT_KEY, .fn = take_key, .priority = INT32_MAX},
        {.type = COP_EVENT_POINTERS, .fn = take_pointers, .priority = INT32_MAX},
        {.type = COP_EVENT_GAMEPAD_BUTTON, .fn = take_pad, .priority = INT32_MAX},
        {.type = COP_EVENT_GAMEPAD_AXIS, .fn = take_pad, .priority = INT32_MAX},
    };
    for (; controls->listeners < COP_COUNT_OF(defs); controls->listeners++) {
        cop_listener_def def = defs[controls->listeners];
        def.user = controls;
        if (!cop_listen(controls->input->store->root, &def).id) {
            return false;
        }
    }
    return true;
}
