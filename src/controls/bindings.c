/* Changes bindings, by a call or by capturing the player's next press, and keeps them in storage. */
#include <copra/storage.h>

#include "base/format.h"
#include "controls/controls.h"

enum { ALL_SLOTS = COP_BOUND_DEVICES * COP_BINDING_SLOTS, NO_SLOT = -1 };

static bool can_clash(const cop_control *a, const cop_control *b, cop_device device) {
    bool share_device = device == COP_DEVICE_KEYBOARD || a->player == b->player || !a->player || !b->player;
    return a->group == b->group && share_device;
}

static int32_t slot_of(const cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        if (control->bindings.slots[device][slot] == binding) {
            return slot;
        }
    }
    return NO_SLOT;
}

/* Whether it has no other binding on the device. */
static bool has_only(const cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        if (control->bindings.slots[device][slot] && control->bindings.slots[device][slot] != binding) {
            return false;
        }
    }
    return true;
}

static void unbind(cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        if (control->bindings.slots[device][slot] == binding) {
            control->bindings.slots[device][slot] = 0;
        }
    }
}

typedef struct storage_key {
    char text[COP_CONTROL_NAME_SIZE + 32];
} storage_key;

static storage_key key_of(const cop_control *control, int device, int slot) {
    storage_key key;
    cop_format(key.text, sizeof key.text, "controls/%s/%s/%d", control->name,
               device == COP_DEVICE_KEYBOARD ? "keyboard" : "gamepad", slot);
    return key;
}

static bool is_default_of_another(const cop_controls *controls, const cop_control *control, cop_device device,
                                  cop_binding binding) {
    for (uint32_t i = 0; i < controls->all.count * COP_BINDING_SLOTS; i++) {
        const cop_control *other = controls->all.items[i / COP_BINDING_SLOTS];
        if (other != control && other->group == control->group &&
            other->defaults.slots[device][i % COP_BINDING_SLOTS] == binding) {
            return true;
        }
    }
    return false;
}

/* A def that is newer than the player's choices may have a key that they gave to something else. Their choice wins,
 * unless the other control would be left with nothing. A key that several defs share may have come to `chosen` in a
 * swap, so that is left alone. */
static void give_way(const cop_controls *controls, cop_control *control, const cop_control *chosen) {
    for (int i = 0; control != chosen && i < ALL_SLOTS; i++) {
        cop_device device = (cop_device)(i / COP_BINDING_SLOTS);
        cop_binding binding = chosen->bindings.slots[device][i % COP_BINDING_SLOTS];
        int32_t slot = binding ? slot_of(control, device, binding) : NO_SLOT;
        if (slot != NO_SLOT && binding == control->defaults.slots[device][slot] && can_clash(control, chosen, device) &&
            !has_only(control, device, binding) && !is_default_of_another(controls, control, device, binding)) {
            unbind(control, device, binding);
        }
    }
}

/* The file is the player's to edit, so what is no binding for that device is passed over. */
static void load(const cop_controls *controls, cop_control *control) {
    cop_engine engine = controls->core->engine;
    for (int i = 0; i < ALL_SLOTS; i++) {
        int device = i / COP_BINDING_SLOTS;
        storage_key key = key_of(control, device, i % COP_BINDING_SLOTS);
        int64_t stored =
            cop_storage_type_of(engine, key.text) == COP_STORED_INT ? cop_storage_int(engine, key.text, -1) : -1;
        if (stored == 0 ||
            (stored > 0 && stored <= INT32_MAX && (int)cop_binding_device((cop_binding)stored) == device)) {
            control->bindings.slots[device][i % COP_BINDING_SLOTS] = (cop_binding)stored;
        }
    }
}

void cop_control_recall(cop_controls *controls, cop_control *control) {
    if (!controls->remembers) {
        return;
    }
    load(controls, control);
    for (uint32_t i = 0; i < controls->all.count; i++) {
        give_way(controls, control, controls->all.items[i]);
        give_way(controls, controls->all.items[i], control);
    }
}

/* Only what differs from the def is stored, so that a new version of a game can change the rest. */
static bool store(const cop_controls *controls, const cop_control *control) {
    cop_engine engine = controls->core->engine;
    bool stored = true;
    for (int i = 0; stored && i < ALL_SLOTS; i++) {
        int device = i / COP_BINDING_SLOTS;
        int slot = i % COP_BINDING_SLOTS;
        storage_key key = key_of(control, device, slot);
        cop_binding binding = control->bindings.slots[device][slot];
        stored = binding == control->defaults.slots[device][slot] ? cop_storage_remove(engine, key.text)
                                                                  : cop_storage_set_int(engine, key.text, binding);
    }
    return stored;
}

static bool publish(cop_controls *controls) {
    bool stored = true;
    for (uint32_t i = 0; stored && controls->remembers && i < controls->all.count; i++) {
        stored = store(controls, controls->all.items[i]);
    }
    cop_controls_refresh_later(controls);
    cop_emit(controls->core->engine, COP_CONTROLS_CHANGED, NULL);
    return stored;
}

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
    return change->binding && change->binding != change->old && can_clash(change->control, other, change->device) &&
           slot_of(other, change->device, change->binding) != NO_SLOT;
}

/* Where a control that loses the binding gets the old one in return, or NO_SLOT. That is never out of sight. */
static int32_t slot_for_old(const rebinding *change, const cop_control *other) {
    int32_t lost = slot_of(other, change->device, change->binding);
    bool is_another = other != change->control;
    if (!change->old || (is_another && slot_of(other, change->device, change->old) != NO_SLOT)) {
        return NO_SLOT;
    }
    if (is_shown(change, other, lost)) {
        return lost;
    }
    for (int32_t slot = 0; is_another && has_only(other, change->device, change->binding) && slot < COP_BINDING_SLOTS;
         slot++) {
        if (is_shown(change, other, slot)) {
            return slot;
        }
    }
    return NO_SLOT;
}

/* Whether the old binding would do two things if `other` got it, as when two players each jump with their own pad's
 * South, and `other` is a pause for any pad. */
static bool old_would_clash(const cop_controls *controls, const rebinding *change, const cop_control *other) {
    for (uint32_t i = 0; other != change->control && i < controls->all.count; i++) {
        const cop_control *third = controls->all.items[i];
        if (third != change->control && third != other && can_clash(other, third, change->device) &&
            slot_of(third, change->device, change->old) != NO_SLOT) {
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
            has_only(other, change->device, change->binding) &&
            (slot_for_old(change, other) == NO_SLOT || old_would_clash(controls, change, other))) {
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
            bool needs_old = has_only(other, change->device, change->binding);
            unbind(other, change->device, change->binding);
            if (slot != NO_SLOT && (needs_old || !old_would_clash(controls, change, other))) {
                other->bindings.slots[change->device][slot] = change->old;
            }
        }
    }
    change->control->bindings.slots[change->device][change->slot] = change->binding;
    return publish(controls);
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
    return controls && publish(controls);
}

bool cop_controls_remember(cop_engine engine) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    if (!controls) {
        return false;
    }
    controls->remembers = true;
    /* All of them first, so that what gives way is judged by the player's bindings and not by the defs. */
    for (uint32_t i = 0; i < controls->all.count; i++) {
        load(controls, controls->all.items[i]);
    }
    for (uint32_t i = 0; i < controls->all.count; i++) {
        cop_control_recall(controls, controls->all.items[i]);
    }
    return publish(controls);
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
