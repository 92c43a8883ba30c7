/* Keeps the controls: defines them, and works out their state from all that feeds them. */
#include "frame/service.h"
#include "base/hash.h"
#include "controls/controls.h"
#include "platform/web/page.h"

static float pad_travel(const cop_controls *controls, const cop_control *control, cop_binding binding) {
    float travel = 0;
    for (int32_t pad = 0; binding && pad < COP_MAX_GAMEPADS; pad++) {
        if (control->player == 0 || controls->gamepad_of[control->player - 1] == pad) {
            travel = COP_MAX(travel, controls->pads[pad][binding - COP_BIND_SOUTH]);
        }
    }
    return travel;
}

static float travel_of(const cop_controls *controls, const cop_control *control) {
    if (control->driven) {
        return control->driven_value;
    }
    float travel = 0;
    for (int slot = 0; slot < COP_BINDING_SLOTS; slot++) {
        cop_binding key = control->bindings.slots[COP_DEVICE_KEYBOARD][slot];
        float pushed = pad_travel(controls, control, control->bindings.slots[COP_DEVICE_GAMEPAD][slot]);
        travel = key && controls->keys[key] ? 1 : COP_MAX(travel, pushed);
    }
    for (const cop_touch_control *touch = controls->on_screen; touch; touch = touch->next) {
        for (int arm = 0; arm < COP_ARMS; arm++) {
            travel = touch->fed[arm] == control ? COP_MAX(travel, touch->travel[arm]) : travel;
        }
    }
    return travel;
}

void cop_controls_refresh(cop_controls *controls) {
    for (uint32_t i = 0; i < controls->all.count; i++) {
        cop_control *control = controls->all.items[i];
        control->travel = travel_of(controls, control);
        bool live = control->driven || control->travel > control->dead_zone;
        bool down = live && control->travel >= (control->down ? COP_RELEASE_POINT : COP_PRESS_POINT);
        if (down != control->down) {
            cop_control_edge *edge = down ? &control->press : &control->release;
            edge->frame = controls->core->frame + 1;
            edge->waiting = COP_MIN(edge->waiting + 1, UINT8_MAX);
            control->down = down;
            cop_control_announce(controls, control, down);
        }
    }
}

static bool create(void *state, cop_core *core) {
    cop_controls *controls = state;
    controls->core = core;
    controls->input = cop_module_of(core->engine.id, COP_MODULE_INPUT);
    controls->layout_changes = controls->input->layout_changes;
    controls->last_device = controls->input->store->viewport.touch ? COP_DEVICE_TOUCH : COP_DEVICE_KEYBOARD;
    for (int32_t pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        controls->gamepad_of[pad] = pad;
    }
    return true;
}

static void receive(void *state, const cop_signal *signal, const char *text) {
    (void)text;
    cop_controls_receive(state, signal);
}

static void fixed_step(void *state, float seconds) {
    (void)seconds;
    cop_controls *controls = state;
    for (uint32_t i = 0; i < controls->all.count; i++) {
        cop_control *control = controls->all.items[i];
        control->press.waiting -= control->press.waiting > 0;
        control->release.waiting -= control->release.waiting > 0;
    }
}

static void tell_page_of_keys(const cop_controls *controls) {
    for (uint32_t i = 0; COP_IS_WEB && i < controls->all.count; i++) {
        for (int slot = 0; slot < COP_BINDING_SLOTS; slot++) {
            cop_page_note_game_key((int)controls->all.items[i]->bindings.slots[COP_DEVICE_KEYBOARD][slot]);
        }
    }
}

static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    cop_controls *controls = state;
    /* While game time stands still, presses are for menus and must not pile up for the game. */
    for (uint32_t i = 0; real > 0 && scaled == 0 && i < controls->all.count; i++) {
        cop_control *control = controls->all.items[i];
        control->press.waiting = 0;
        control->release.waiting = COP_MIN(control->release.waiting, 1);
    }
    cop_controls_check_drivers(controls);
    cop_touch_controls_check(controls);
    tell_page_of_keys(controls);
    cop_node owner = controls->capture.owner;
    if (controls->capture.control && !(cop_node_is_alive(owner) && cop_node_is_running(owner))) {
        cop_capture_cancel(controls);
    }
    if (controls->layout_changes != controls->input->layout_changes) {
        controls->layout_changes = controls->input->layout_changes;
        cop_emit(controls->core->engine, COP_CONTROLS_CHANGED, NULL);
    }
}

static void stop(void *state) {
    cop_capture_cancel(state);
}

static void destroy(void *state) {
    cop_controls *controls = state;
    for (uint32_t i = 0; i < controls->all.count; i++) {
        cop_free(controls->core, controls->all.items[i], sizeof(cop_control));
    }
    cop_array_free(controls->core, &controls->all);
}

static const cop_service service = {
    .module = COP_MODULE_CONTROLS,
    .size = sizeof(cop_controls),
    .create = create,
    .receive = receive,
    .fixed_step = fixed_step,
    .advance = advance,
    .stop = stop,
    .destroy = destroy,
};

cop_controls *cop_controls_require(cop_engine engine, const char *call) {
    return cop_service_require(engine, &service, call);
}

cop_controls *cop_controls_require_for(cop_node node, const char *call) {
    cop_spot spot;
    return cop_node_require(node, call, &spot) ? cop_controls_require(spot.store->core->engine, call) : NULL;
}

cop_control *cop_control_find(const cop_controls *controls, const char *name) {
    uint64_t hash = cop_hash_string(name);
    for (uint32_t i = 0; i < controls->all.count; i++) {
        if (controls->all.items[i]->hash == hash && strcmp(controls->all.items[i]->name, name) == 0) {
            return controls->all.items[i];
        }
    }
    return NULL;
}

cop_control *cop_control_require(cop_controls *controls, const char *name, const char *call) {
    cop_control *control = controls && name ? cop_control_find(controls, name) : NULL;
    if (controls && !name) {
        cop_error(controls->core, call, "the control's name is null");
    } else if (controls && !control) {
        cop_error(controls->core, call, "there is no control named \"%s\"; define it with cop_control_define", name);
    }
    return control;
}

/* Returns what is wrong with them, or null. */
static const char *read_bindings(const cop_control_def *def, cop_bindings *bindings) {
    int used[COP_BOUND_DEVICES] = {0};
    for (int i = 0; i < 2 * COP_BINDING_SLOTS; i++) {
        bool is_key = i < COP_BINDING_SLOTS;
        cop_binding binding = is_key ? (cop_binding)def->keys[i] : (cop_binding)def->buttons[i - COP_BINDING_SLOTS];
        cop_device device = cop_binding_device(binding);
        if (binding == 0) {
            continue;
        }
        if (device == COP_DEVICE_TOUCH || is_key != (binding < COP_KEY_LIMIT)) {
            return is_key ? "one of `keys` is not a cop_key"
                          : "one of `buttons` is not a cop_bindable; write COP_BIND_EAST, not COP_GAMEPAD_EAST";
        }
        if (used[device] == COP_BINDING_SLOTS) {
            return "there are more than 4 keys and mouse buttons";
        }
        bindings->slots[device][used[device]++] = binding;
    }
    return NULL;
}

static const char *def_problem(const cop_control_def *def) {
    if (!def || !def->name || !def->name[0] || strlen(def->name) >= COP_CONTROL_NAME_SIZE) {
        return "a control needs a name of 1 to 63 bytes";
    }
    if (def->player < 0 || def->player > COP_MAX_GAMEPADS) {
        return "the player is not from 1 to COP_MAX_GAMEPADS, or 0 for any";
    }
    return def->dead_zone >= 0 && def->dead_zone < 1 ? NULL : "the dead zone is not from 0 to below 1";
}

static cop_control *add(cop_controls *controls, const char *name) {
    cop_control *control = cop_allocate_zeroed(controls->core, sizeof *control);
    if (!control || !cop_array_push(controls->core, &controls->all, control)) {
        cop_free(controls->core, control, sizeof *control);
        return NULL;
    }
    memcpy(control->name, name, strlen(name) + 1);
    control->hash = cop_hash_string(name);
    control->index = (int32_t)controls->all.count - 1;
    return control;
}

bool cop_control_define(cop_engine engine, const cop_control_def *def) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    if (!controls || !cop_controls_listen_to_devices(controls)) {
        return false;
    }
    cop_bindings bindings = {0};
    const char *problem = def_problem(def);
    problem = problem ? problem : read_bindings(def, &bindings);
    if (problem) {
        return cop_error(controls->core, __func__, "%s", problem);
    }
    cop_control *known = cop_control_find(controls, def->name);
    cop_control *control = known ? known : add(controls, def->name);
    if (!control) {
        return cop_error_memory(controls->core, __func__);
    }
    control->player = def->player;
    control->group = def->group;
    control->dead_zone = cop_or(def->dead_zone, 0.2f);
    control->bindings = control->defaults = bindings;
    cop_control_recall(controls, control);
    if (known) {
        cop_controls_refresh_later(controls);
        cop_emit(engine, COP_CONTROLS_CHANGED, NULL);
    }
    return true;
}

size_t cop_controls_count(cop_engine engine) {
    const cop_controls *controls = cop_controls_require(engine, __func__);
    return controls ? controls->all.count : 0;
}

const char *cop_controls_name(cop_engine engine, size_t index) {
    const cop_controls *controls = cop_controls_require(engine, __func__);
    return controls && index < controls->all.count ? controls->all.items[index]->name : NULL;
}

bool cop_controls_assign_gamepad(cop_engine engine, int32_t player, int32_t index) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    if (!controls) {
        return false;
    }
    if (player < 1 || player > COP_MAX_GAMEPADS || index < -1 || index >= COP_MAX_GAMEPADS) {
        return cop_error(controls->core, __func__, "players go from 1 to %d, and gamepads from 0 to %d or -1 for none",
                         COP_MAX_GAMEPADS, COP_MAX_GAMEPADS - 1);
    }
    controls->gamepad_of[player - 1] = index;
    cop_controls_refresh_later(controls);
    return true;
}

int32_t cop_controls_assigned_gamepad(cop_engine engine, int32_t player) {
    const cop_controls *controls = cop_controls_require(engine, __func__);
    if (controls && (player < 1 || player > COP_MAX_GAMEPADS)) {
        cop_error(controls->core, __func__, "players go from 1 to %d", COP_MAX_GAMEPADS);
        return -1;
    }
    return controls ? controls->gamepad_of[player - 1] : -1;
}

cop_device cop_controls_last_device(cop_engine engine) {
    const cop_controls *controls = cop_controls_require(engine, __func__);
    return controls ? controls->last_device : COP_DEVICE_KEYBOARD;
}
