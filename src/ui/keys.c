/* Turns keys and gamepads into intents, repeats what is held on a gamepad, and notes which presses the kit took. */
#include <copra/camera.h>

#include "ui/focus.h"

#define REPEAT_DELAY 0.4f
#define REPEAT_INTERVAL 0.08f
/* A stick must come well back before it counts again, or it would chatter at the edge. */
#define STICK_ON 0.55f
#define STICK_OFF 0.35f
#define WHILE_HELD UINT64_MAX

static cop_intent intent_of_key(cop_key key, uint32_t modifiers) {
    if (modifiers & (COP_MODIFIER_ALT | COP_MODIFIER_SUPER)) {
        return COP_INTENT_NONE;
    }
    switch (key) {
    case COP_KEY_LEFT: return COP_INTENT_LEFT;
    case COP_KEY_RIGHT: return COP_INTENT_RIGHT;
    case COP_KEY_UP: return COP_INTENT_UP;
    case COP_KEY_DOWN: return COP_INTENT_DOWN;
    case COP_KEY_TAB: return modifiers & COP_MODIFIER_SHIFT ? COP_INTENT_PREVIOUS : COP_INTENT_NEXT;
    case COP_KEY_PAGE_UP: return COP_INTENT_PAGE_BACK;
    case COP_KEY_PAGE_DOWN: return COP_INTENT_PAGE_ON;
    case COP_KEY_HOME: return COP_INTENT_HOME;
    case COP_KEY_END: return COP_INTENT_END;
    case COP_KEY_ENTER:
    case COP_KEY_KEYPAD_ENTER:
    case COP_KEY_SPACE: return COP_INTENT_ACCEPT;
    case COP_KEY_ESCAPE: return COP_INTENT_CANCEL;
    default: return COP_INTENT_NONE;
    }
}

static cop_intent intent_of_button(cop_gamepad_button button) {
    switch (button) {
    case COP_GAMEPAD_DPAD_LEFT: return COP_INTENT_LEFT;
    case COP_GAMEPAD_DPAD_RIGHT: return COP_INTENT_RIGHT;
    case COP_GAMEPAD_DPAD_UP: return COP_INTENT_UP;
    case COP_GAMEPAD_DPAD_DOWN: return COP_INTENT_DOWN;
    case COP_GAMEPAD_LEFT_SHOULDER: return COP_INTENT_PAGE_BACK;
    case COP_GAMEPAD_RIGHT_SHOULDER: return COP_INTENT_PAGE_ON;
    case COP_GAMEPAD_SOUTH: return COP_INTENT_ACCEPT;
    case COP_GAMEPAD_EAST:
    case COP_GAMEPAD_BACK: return COP_INTENT_CANCEL;
    default: return COP_INTENT_NONE;
    }
}

static bool repeats(cop_intent intent) {
    return intent < COP_INTENT_HOME;
}

/* Notes a press or a release, and stops it if it is the kit's. */
static void settle(cop_ui *ui, unsigned which, const cop_event *event, bool taken) {
    uint64_t *until = &ui->taken_until[which];
    if (event->phase == COP_PHASE_BEGAN) {
        *until = taken ? WHILE_HELD : 0;
    }
    if (*until == WHILE_HELD) {
        cop_event_stop(event);
        *until = event->phase >= COP_PHASE_ENDED ? ui->core->frame + 1 : WHILE_HELD;
    }
}

static bool offer_typing(cop_ui *ui, const cop_event *event) {
    cop_widget *widget = cop_focus_update(ui);
    return widget && widget->base.type->type && widget->base.type->type(widget, event);
}

/* A press of Back that was kept through a transition is not for widgets that have been made since. */
static bool is_stale(cop_ui *ui) {
    if (!ui->input->kept_back.delivering) {
        return false;
    }
    const cop_widget *widget = cop_focus_update(ui);
    return cop_kept_back_predates(ui->input, widget ? widget->base.node : ui->modal);
}

static void hear_key(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_ui *ui = user;
    unsigned which = cop_key_switch(event->key.code);
    cop_intent intent = intent_of_key(event->key.code, event->key.modifiers);
    bool began = event->phase == COP_PHASE_BEGAN;
    bool taken = false;
    if (began && event->key.code < COP_KEY_LEFT_CONTROL) {
        cop_focus_show(ui, true);
    }
    /* A key that was down before the menu came is still the game's. */
    if (began ? !is_stale(ui) : event->phase == COP_PHASE_CHANGED && ui->taken_until[which] == WHILE_HELD) {
        taken = offer_typing(ui, event) ||
                (intent != COP_INTENT_NONE && (began || repeats(intent)) && cop_ui_handle_intent(ui, intent));
    }
    settle(ui, which, event, taken);
}

static void hear_text(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_ui *ui = user;
    bool was_composing = ui->input->typing.composing;
    cop_focus_update(ui);
    /* If the focus has only now moved, this still belongs to the composition that the last field had. */
    if ((was_composing && !ui->input->typing.composing) || offer_typing(ui, event)) {
        cop_event_stop(event);
    }
}

static bool push(cop_ui *ui, int32_t pad, cop_intent intent) {
    cop_focus_show(ui, true);
    bool taken = intent != COP_INTENT_NONE && cop_ui_handle_intent(ui, intent);
    if (taken) {
        ui->repeater = (cop_repeater){repeats(intent) ? intent : COP_INTENT_NONE, pad, REPEAT_DELAY};
    }
    return taken;
}

static void hear_button(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_ui *ui = user;
    int32_t pad = event->gamepad.index;
    cop_intent intent = intent_of_button(event->gamepad.button);
    bool taken = event->phase == COP_PHASE_BEGAN && !is_stale(ui) && push(ui, pad, intent);
    settle(ui, cop_gamepad_switch(pad, event->gamepad.button), event, taken);
}

static cop_intent intent_of_stick(const float *axes, cop_intent before) {
    const float reach[] = {-axes[COP_AXIS_LEFT_X], axes[COP_AXIS_LEFT_X], -axes[COP_AXIS_LEFT_Y],
                           axes[COP_AXIS_LEFT_Y]};
    if (before <= COP_INTENT_DOWN && reach[before] > STICK_OFF) {
        return before;
    }
    int furthest = COP_INTENT_LEFT;
    for (int way = COP_INTENT_RIGHT; way <= COP_INTENT_DOWN; way++) {
        furthest = reach[way] > reach[furthest] ? way : furthest;
    }
    return reach[furthest] > STICK_ON ? (cop_intent)furthest : COP_INTENT_NONE;
}

/* An axis is a state and not a press, so the game hears it in any case. */
static void hear_axis(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_ui *ui = user;
    int32_t pad = event->gamepad.index;
    cop_intent before = ui->sticks[pad];
    ui->sticks[pad] = intent_of_stick(ui->input->polled.gamepads[pad].axes, before);
    if (ui->sticks[pad] != before && ui->sticks[pad] != COP_INTENT_NONE) {
        push(ui, pad, ui->sticks[pad]);
    }
}

/* Hears each pointer before any widget does. */
static void hear_pointer(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    cop_ui *ui = user;
    offer_typing(ui, event);
    cop_widget *widget = cop_focus_update(ui);
    cop_focus_show(ui, false);
    if (widget && !cop_node_hit_test(ui->focused, cop_screen_to_world(ui->focused, event->pointer.screen))) {
        cop_focus_give_back(widget);
    }
}

bool cop_ui_listen(cop_ui *ui) {
    static const struct {
        cop_event_type type;
        cop_event_fn fn;
    } all[] = {
        {COP_EVENT_KEY, hear_key},           {COP_EVENT_TEXT, hear_text},
        {COP_EVENT_COMPOSITION, hear_text},  {COP_EVENT_GAMEPAD_BUTTON, hear_button},
        {COP_EVENT_GAMEPAD_AXIS, hear_axis}, {COP_EVENT_POINTER, hear_pointer},
    };
    for (; ui->listeners < COP_COUNT_OF(all); ui->listeners++) {
        cop_listener_def def = {all[ui->listeners].type, .fn = all[ui->listeners].fn, ui, .priority = COP_UI_PRIORITY};
        cop_listener listener = cop_listen(ui->store->root, &def);
        if (!listener.id) {
            return false;
        }
        cop_listener_data *data = cop_table_get(&ui->input->listeners.handles, listener.id);
        data->is_kit = true;
    }
    return true;
}

void cop_ui_take_pointer(cop_ui *ui) {
    ui->taken_until[cop_pointer_switch(COP_POINTER_LEFT)] = WHILE_HELD;
}

/* By the polled state, since a listener of the game's may keep the release to itself. */
static bool is_held(const cop_polled *polled, cop_repeater repeater) {
    bool held = intent_of_stick(polled->gamepads[repeater.pad].axes, repeater.intent) == repeater.intent;
    for (int i = 0; i < COP_GAMEPAD_BUTTONS && !held; i++) {
        cop_gamepad_button button = (cop_gamepad_button)i;
        held = intent_of_button(button) == repeater.intent &&
               polled->switches[cop_gamepad_switch(repeater.pad, button)].down;
    }
    return held;
}

void cop_ui_pass_time(cop_ui *ui, float seconds) {
    uint64_t *pointer = &ui->taken_until[cop_pointer_switch(COP_POINTER_LEFT)];
    if (*pointer == WHILE_HELD && !ui->input->pointers.down) {
        *pointer = ui->core->frame + 1;
    }
    cop_repeater *repeater = &ui->repeater;
    if (repeater->intent == COP_INTENT_NONE || !is_held(&ui->input->polled, *repeater)) {
        repeater->intent = COP_INTENT_NONE;
        return;
    }
    repeater->wait -= seconds;
    if (repeater->wait <= 0) {
        repeater->wait = fmaxf(repeater->wait + REPEAT_INTERVAL, 0);
        repeater->intent = cop_ui_handle_intent(ui, repeater->intent) ? repeater->intent : COP_INTENT_NONE;
    }
}

static bool took(cop_engine engine, unsigned which, const char *call) {
    cop_core *core = cop_core_find(engine, call);
    if (!core || which == COP_SWITCHES) {
        return core && cop_error(core, call, "the key, the gamepad or the button is out of range");
    }
    const cop_ui *ui = cop_module_of(engine.id, COP_MODULE_UI);
    return ui && core->frame < ui->taken_until[which];
}

bool cop_ui_took_key(cop_engine engine, cop_key key) {
    return took(engine, cop_key_switch(key), __func__);
}

bool cop_ui_took_gamepad_button(cop_engine engine, int32_t index, cop_gamepad_button button) {
    return took(engine, cop_gamepad_switch(index, button), __func__);
}

bool cop_ui_took_pointer(cop_engine engine) {
    return took(engine, cop_pointer_switch(COP_POINTER_LEFT), __func__);
}
