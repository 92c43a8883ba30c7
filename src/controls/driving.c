/* Lets the game work its own controls. Each change travels to the next frame as an injected signal. */
#include "controls/controls.h"

enum { NO_CONTROL = -1 };

static bool send(cop_controls *controls, int32_t index, bool driven, float value) {
    cop_signal signal = {
        .type = COP_SIGNAL_SERVICE, .device = COP_MODULE_CONTROLS, .code = index, .detail = driven, .values = {value}};
    return cop_signals_add(controls->core, &controls->input->injected, signal, "");
}

void cop_controls_refresh_later(cop_controls *controls) {
    controls->core->starved |= !send(controls, NO_CONTROL, false, 0);
}

void cop_controls_receive(cop_controls *controls, const cop_signal *signal) {
    if ((uint32_t)signal->code < controls->all.count) {
        cop_control *control = controls->all.items[signal->code];
        control->driven = signal->detail;
        control->driven_value = cop_clamp_unit(signal->values[0]);
    }
    cop_controls_refresh(controls);
}

/* Beneath an overlay, or in a transition, where the controls may be another scene's. */
static bool is_deaf(cop_node driver) {
    cop_spot spot;
    return cop_node_locate(driver, &spot) && (cop_spot_state(spot) & COP_STATE_DEAF);
}

static bool send_order(cop_controls *controls, cop_control *control, bool driven) {
    bool sent = (!driven && !control->order.sent) || send(controls, control->index, driven, control->order.value);
    control->order.sent = sent ? driven : control->order.sent;
    return sent;
}

static bool drive(cop_node driver, const char *name, float value, const char *call) {
    cop_controls *controls = cop_controls_require_for(driver, call);
    cop_control *control = cop_control_require(controls, name, call);
    if (!control) {
        return false;
    }
    if (!isfinite(value)) {
        return cop_error(controls->core, call, "the value is NaN or infinite");
    }
    bool deaf = is_deaf(driver);
    if (deaf && control->order.sent && !COP_SAME(control->order.driver, driver)) {
        return true;
    }
    control->order.driver = driver;
    control->order.value = value;
    return send_order(controls, control, !deaf) || cop_error_memory(controls->core, call);
}

bool cop_control_drive(cop_node driver, const char *name, float value) {
    return drive(driver, name, value, __func__);
}

bool cop_control_drive_vector(cop_node driver, const char *left, const char *right, const char *up, const char *down,
                              cop_vec2 vector) {
    if (!cop_vec2_is_finite(vector)) {
        return drive(driver, left, NAN, __func__);
    }
    vector = cop_vec2_length(vector) > 1 ? cop_vec2_normalize(vector) : vector;
    return drive(driver, left, -vector.x, __func__) && drive(driver, right, vector.x, __func__) &&
           drive(driver, up, -vector.y, __func__) && drive(driver, down, vector.y, __func__);
}

static void let_go(cop_controls *controls, cop_control *control) {
    if (send_order(controls, control, false)) {
        control->order.driver = (cop_node){0};
    } else {
        controls->core->starved = true;
    }
}

void cop_controls_let_go(cop_node driver) {
    cop_controls *controls = cop_node_is_alive(driver) ? cop_module_of(driver.id, COP_MODULE_CONTROLS) : NULL;
    for (uint32_t i = 0; controls && i < controls->all.count; i++) {
        if (COP_SAME(controls->all.items[i]->order.driver, driver)) {
            let_go(controls, controls->all.items[i]);
        }
    }
}

void cop_controls_check_drivers(cop_controls *controls) {
    for (uint32_t i = 0; i < controls->all.count; i++) {
        cop_control *control = controls->all.items[i];
        cop_node driver = control->order.driver;
        if (driver.id && !(cop_node_is_alive(driver) && cop_node_is_running(driver))) {
            let_go(controls, control);
        } else if (driver.id && control->order.sent == is_deaf(driver)) {
            controls->core->starved |= !send_order(controls, control, !control->order.sent);
        }
    }
}
