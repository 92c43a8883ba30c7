/* Keeps the player's bindings in storage. Only what differs from a def is stored, so that a new version of a game can
 * change the rest. */
#include <copra/storage.h>

#include "base/format.h"
#include "controls/slots.h"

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

/* Whether the player has given `chosen` a binding that clashes with the same one in `control`. */
static bool contests(const cop_control *chosen, const cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; binding && chosen != control && slot < COP_BINDING_SLOTS; slot++) {
        if (chosen->bindings.slots[device][slot] == binding && chosen->defaults.slots[device][slot] != binding) {
            return cop_controls_can_clash(control, chosen, device);
        }
    }
    return false;
}

/* A default that clashes with the player's choice, and is not stored, is new in this version of the game. It gives way,
 * unless its control would be left with nothing. One that several defs share stays too, since Copra 1 could pass that
 * to `chosen` in a swap, and did not store the clash. */
static void give_way(const cop_controls *controls, cop_control *control, const cop_control *chosen) {
    for (int i = 0; i < ALL_SLOTS; i++) {
        cop_device device = (cop_device)(i / COP_BINDING_SLOTS);
        int slot = i % COP_BINDING_SLOTS;
        cop_binding *binding = &control->bindings.slots[device][slot];
        if (contests(chosen, control, device, *binding) && !cop_control_has_only(control, device, *binding) &&
            !is_default_of_another(controls, control, device, *binding) &&
            cop_storage_type_of(controls->core->engine, key_of(control, (int)device, slot).text) != COP_STORED_INT) {
            *binding = 0;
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

/* A default is stored too while it clashes with the player's choice, or the next run would take it for a new one. */
static bool needs_storing(const cop_controls *controls, const cop_control *control, cop_device device, int slot) {
    cop_binding binding = control->bindings.slots[device][slot];
    bool needed = binding != control->defaults.slots[device][slot];
    for (uint32_t i = 0; binding && !needed && i < controls->all.count; i++) {
        needed = contests(controls->all.items[i], control, device, binding);
    }
    return needed;
}

static bool store(const cop_controls *controls, const cop_control *control) {
    cop_engine engine = controls->core->engine;
    bool stored = true;
    for (int i = 0; stored && i < ALL_SLOTS; i++) {
        int device = i / COP_BINDING_SLOTS;
        int slot = i % COP_BINDING_SLOTS;
        storage_key key = key_of(control, device, slot);
        stored = needs_storing(controls, control, (cop_device)device, slot)
                     ? cop_storage_set_int(engine, key.text, control->bindings.slots[device][slot])
                     : cop_storage_remove(engine, key.text);
    }
    return stored;
}

bool cop_controls_publish(cop_controls *controls) {
    bool stored = true;
    for (uint32_t i = 0; stored && controls->remembers && i < controls->all.count; i++) {
        stored = store(controls, controls->all.items[i]);
    }
    cop_controls_refresh_later(controls);
    cop_emit(controls->core->engine, COP_CONTROLS_CHANGED, NULL);
    return stored;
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
    return cop_controls_publish(controls);
}
