/* Looks through the slots that hold a control's bindings. */
#ifndef COP_CONTROLS_SLOTS_H
#define COP_CONTROLS_SLOTS_H

#include "controls/controls.h"

enum { COP_NO_BINDING_SLOT = -1 };

/* Whether one binding for both would make one press do two things. */
static inline bool cop_controls_can_clash(const cop_control *a, const cop_control *b, cop_device device) {
    bool share_device = device == COP_DEVICE_KEYBOARD || a->player == b->player || !a->player || !b->player;
    return a->group == b->group && share_device;
}

static inline int32_t cop_control_slot_of(const cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        if (control->bindings.slots[device][slot] == binding) {
            return slot;
        }
    }
    return COP_NO_BINDING_SLOT;
}

/* Whether it has no other binding on the device. */
static inline bool cop_control_has_only(const cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        if (control->bindings.slots[device][slot] && control->bindings.slots[device][slot] != binding) {
            return false;
        }
    }
    return true;
}

static inline void cop_control_unbind(cop_control *control, cop_device device, cop_binding binding) {
    for (int32_t slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        if (control->bindings.slots[device][slot] == binding) {
            control->bindings.slots[device][slot] = 0;
        }
    }
}

#endif
