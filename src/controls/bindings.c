/* Changes bindings, by a call or by capturing the player's next press, and keeps them in storage. */
#include <copra/storage.h>

#include "base/format.h"
#include "controls/controls.h"

enum { ALL_SLOTS = COP_BOUND_DEVICES * COP_BINDING_SLOTS };

typedef struct storage_key {
    char text[COP_CONTROL_NAME_SIZE + 32];
} storage_key;

static storage_key key_of(const cop_control *control, int device, int slot) {
    storage_key key;
    cop_format(key.text, sizeof key.text, "controls/%s/%s/%d", control->name,
               device == COP_DEVICE_KEYBOARD ? "keyboard" : "gamepad", slot);
    return key;
}

/* The file is the player's to edit, so what is no binding for that device is passed over. */
void cop_control_recall(cop_controls *controls, cop_control *control) {
    cop_engine engine = controls->core->engine;
    for (int i = 0; controls->remembers && i < ALL_SLOTS; i++) {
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

static bool can_clash(const cop_control *a, const cop_control *b, cop_device device) {
    bool share_device = device == COP_DEVICE_KEYBOARD || a->player == b->player || !a->player || !b->player;
    return a->group == b->group && share_device;
}

bool cop_control_rebind(cop_controls *controls, cop_control *control, cop_device device, int32_t slot,
                        cop_binding binding) {
    cop_binding old = control->bindings.slots[device][slot];
    for (uint32_t i = 0; binding && i < controls->all.count; i++) {
        cop_control *other = controls->all.items[i];
        for (int k = 0; k < COP_BINDING_SLOTS && can_clash(control, other, device); k++) {
            if (other->bindings.slots[device][k] == binding) {
                other->bindings.slots[device][k] = old;
            }
        }
    }
    control->bindings.slots[device][slot] = binding;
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
    return cop_control_rebind(controls, control, device, slot, binding);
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
        cop_control_rebind(controls, ended.control, ended.device, ended.slot, binding);
    }
    if (ended.fn && cop_node_is_alive(ended.owner)) {
        ended.fn(ended.owner, binding, ended.owned.user);
    }
    cop_leave_game(controls->core);
    cop_drop(controls->core, ended.owned);
}

void cop_capture_offer(cop_controls *controls, cop_binding pressed) {
    cop_binding_capture ended = controls->capture;
    controls->capture = (cop_binding_capture){0};
    bool fits = pressed != COP_KEY_ESCAPE && cop_binding_device(pressed) == ended.device;
    finish(controls, ended, fits && cop_node_is_alive(ended.owner) ? pressed : 0);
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
    controls->capture = (cop_binding_capture){control, def->device, def->slot, owner, def->fn, owned};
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
