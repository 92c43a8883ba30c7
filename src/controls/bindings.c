/* Changes bindings, by a call or by capturing the player's next press. */
#include "controls/slots.h"

/* A binding on its way into a slot. */
typedef struct rebinding {
    cop_control *control;
    cop_device device;
    int32_t slot;
    cop_binding binding, old;
    bool by_button; /* The player makes it with a binding button. */
} rebinding;

static rebinding rebinding_of(cop_control *control, cop_device device, int32_t slot, cop_binding binding) {
    return (rebinding){control, device, slot, binding, control->bindings.slots[device][slot]};
}

static rebinding rebinding_by(const cop_binding_capture *capture, cop_binding binding) {
    rebinding change = rebinding_of(capture->control, capture->device, capture->slot, binding);
    change.by_button = capture->control->buttons[capture->device][capture->slot] > 0;
    return change;
}

/* Whether the player who makes the change can see that slot. On a screen of binding buttons, they say which. Any other
 * screen is taken to show each control's slots up to the one that is being changed. */
static bool is_shown(const rebinding *change, const cop_control *control, int32_t slot) {
    return change->by_button ? control->buttons[change->device][slot] > 0 : slot <= change->slot;
}

static bool loses_binding(const rebinding *change, const cop_control *other) {
    return change->binding && change->binding != change->old &&
           cop_controls_can_clash(change->control, other, change->device) &&
           cop_control_slot_of(other, change->device, change->binding) != COP_NO_BINDING_SLOT;
}

/* Where a control that loses the binding gets the old one in return, or COP_NO_BINDING_SLOT. That is never out of
 * sight. */
static int32_t slot_for_old(const rebinding *change, const cop_control *other) {
    int32_t lost = cop_control_slot_of(other, change->device, change->binding);
    bool is_another = other != change->control;
    if (!change->old ||
        (is_another && cop_control_slot_of(other, change->device, change->old) != COP_NO_BINDING_SLOT)) {
        return COP_NO_BINDING_SLOT;
    }
    if (is_shown(change, other, lost)) {
        return lost;
    }
    for (int32_t slot = 0;
         is_another && cop_control_has_only(other, change->device, change->binding) && slot < COP_BINDING_SLOTS;
         slot++) {
        if (is_shown(change, other, slot)) {
            return slot;
        }
    }
    return COP_NO_BINDING_SLOT;
}

/* Whether the old binding would do two things if `other` got it, as when two players each jump with their own pad's
 * South, and `other` is a pause for any pad. */
static bool old_would_clash(const cop_controls *controls, const rebinding *change, const cop_control *other) {
    for (uint32_t i = 0; other != change->control && i < controls->all.count; i++) {
        const cop_control *third = controls->all.items[i];
        if (third != change->control && third != other && cop_controls_can_clash(other, third, change->device) &&
            cop_control_slot_of(third, change->device, change->old) != COP_NO_BINDING_SLOT) {
            return true;
        }
    }
    return false;
}

/* Whether the change takes a control's last binding on the device, and has none that will do in return. */
static bool strands_a_control(const cop_controls *controls, const rebinding *change) {
    for (uint32_t i = 0; i < controls->all.count; i++) {
        const cop_control *other = controls->all.items[i];
        if (other != change->control && loses_binding(change, other) &&
            cop_control_has_only(other, change->device, change->binding) &&
            (slot_for_old(change, other) == COP_NO_BINDING_SLOT || old_would_clash(controls, change, other))) {
            return true;
        }
    }
    return false;
}

static bool rebind(cop_controls *controls, const rebinding *change) {
    for (uint32_t i = 0; i < controls->all.count; i++) {
        cop_control *other = controls->all.items[i];
        if (loses_binding(change, other)) {
            int32_t slot = slot_for_old(change, other);
            bool needs_old = cop_control_has_only(other, change->device, change->binding);
            cop_control_unbind(other, change->device, change->binding);
            if (slot != COP_NO_BINDING_SLOT && (needs_old || !old_would_clash(controls, change, other))) {
                other->bindings.slots[change->device][slot] = change->old;
            }
        }
    }
    change->control->bindings.slots[change->device][change->slot] = change->binding;
    return cop_controls_publish(controls);
}

bool cop_binding_slot_check(cop_controls *controls, cop_device device, int32_t slot, const char *call) {
    if ((unsigned)device >= COP_BOUND_DEVICES) {
        return cop_error(controls->core, call, "only COP_DEVICE_KEYBOARD and COP_DEVICE_GAMEPAD have bindings");
    }
    return (unsigned)slot < COP_BINDING_SLOTS ||
           cop_error(controls->core, call, "the slot is not from 0 to %d", COP_BINDING_SLOTS - 1);
}

cop_binding cop_control_binding(cop_engine engine, const char *name, cop_device device, int32_t slot) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    const cop_control *control = cop_control_require(controls, name, __func__);
    bool found = control && cop_binding_slot_check(controls, device, slot, __func__);
    return found ? control->bindings.slots[device][slot] : 0;
}

bool cop_control_bind(cop_engine engine, const char *name, cop_device device, int32_t slot, cop_binding binding) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    cop_control *control = cop_control_require(controls, name, __func__);
    if (!control || !cop_binding_slot_check(controls, device, slot, __func__)) {
        return false;
    }
    if (binding && cop_binding_device(binding) != device) {
        return cop_error(controls->core, __func__, "%d is not a cop_key or a cop_bindable of that device",
                         (int)binding);
    }
    rebinding change = rebinding_of(control, device, slot, binding);
    return rebind(controls, &change);
}

bool cop_controls_reset(cop_engine engine) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    for (uint32_t i = 0; controls && i < controls->all.count; i++) {
        controls->all.items[i]->bindings = controls->all.items[i]->defaults;
    }
    return controls && cop_controls_publish(controls);
}

/* `ended` is no longer the service's, so its callback may start another. */
static void finish(cop_controls *controls, cop_binding_capture ended, cop_binding binding) {
    if (!ended.control) {
        return;
    }
    cop_enter_game(controls->core);
    if (binding) {
        rebinding change = rebinding_by(&ended, binding);
        rebind(controls, &change);
    }
    if (ended.fn && cop_node_is_alive(ended.owner)) {
        ended.fn(ended.owner, binding, ended.owned.user);
    }
    cop_leave_game(controls->core);
    cop_drop(controls->core, ended.owned);
}

void cop_capture_offer(cop_controls *controls, cop_binding pressed) {
    cop_binding_capture capture = controls->capture;
    bool fits = capture.control && pressed != COP_KEY_ESCAPE && cop_binding_device(pressed) == capture.device &&
                cop_node_is_alive(capture.owner);
    rebinding change = fits ? rebinding_by(&capture, pressed) : (rebinding){0};
    if (!fits || !strands_a_control(controls, &change)) {
        controls->capture = (cop_binding_capture){0};
        finish(controls, capture, change.binding);
    } else if (capture.on_refuse) {
        cop_enter_game(controls->core);
        capture.on_refuse(capture.owner, pressed, capture.owned.user);
        cop_leave_game(controls->core);
    }
}

void cop_capture_cancel(cop_controls *controls) {
    cop_capture_offer(controls, 0);
}

bool cop_control_capture(cop_node owner, const cop_control_capture_def *def) {
    static const cop_control_capture_def defaults;
    def = def ? def : &defaults;
    cop_owned owned = {def->user, def->drop};
    cop_controls *controls = cop_controls_require_for(owner, __func__);
    cop_control *control = cop_control_require(controls, def->name, __func__);
    if (!control || !cop_binding_slot_check(controls, def->device, def->slot, __func__)) {
        cop_drop(cop_core_of(owner.id), owned);
        return false;
    }
    cop_binding_capture replaced = controls->capture;
    controls->capture = (cop_binding_capture){control, def->device, def->slot, owner, def->fn, def->on_refuse, owned};
    finish(controls, replaced, 0);
    return true;
}

void cop_controls_cancel_capture(cop_engine engine) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    if (controls) {
        cop_capture_cancel(controls);
    }
}

bool cop_controls_is_capturing(cop_engine engine) {
    const cop_controls *controls = cop_controls_require(engine, __func__);
    return controls && controls->capture.control && cop_node_is_alive(controls->capture.owner);
}
