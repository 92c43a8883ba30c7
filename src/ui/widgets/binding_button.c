/* A button that shows one of a control's bindings, and captures a new one when it is pressed. */
#include "controls/controls.h"
#include "ui/widgets/parts.h"

typedef struct binding_button {
    cop_core *core;
    cop_control *control;
    cop_device device;
    int32_t slot;
    bool waiting, refused;
    char *prompt, *refusal;
    const char *(*name_of)(cop_binding binding, void *user);
    cop_node_fn on_change;
    cop_owned owned;
} binding_button;

static void show(cop_node node, const binding_button *self) {
    cop_binding binding = self->control->bindings.slots[self->device][self->slot];
    const char *prompt = self->refused ? self->refusal : self->prompt;
    const char *text = self->waiting ? prompt : NULL;
    if (!text && self->name_of) {
        cop_enter_game(self->core);
        text = self->name_of(binding, self->owned.user);
        cop_leave_game(self->core);
    }
    if (!text) {
        text = binding ? cop_binding_name(self->core->engine, binding) : "-";
    }
    if (cop_node_is_alive(node)) {
        cop_button_style waiting_style = self->refused ? COP_BUTTON_DANGER : COP_BUTTON_PRIMARY;
        cop_button_set_style(node, self->waiting ? waiting_style : COP_BUTTON_NORMAL);
        cop_widget_set_text(node, text);
    }
}

static void hear_change(cop_node node, const cop_event *event, void *user) {
    (void)event;
    show(node, user);
}

/* It heard nothing while its scene was not running. */
static void catch_up(cop_node node, cop_node_event event, void *user) {
    if (event == COP_NODE_ENTER) {
        show(node, user);
    }
}

static void finish(cop_node node, cop_binding binding, void *user) {
    binding_button *self = user;
    self->waiting = false;
    self->refused = false;
    show(node, self);
    if (binding && self->on_change && cop_node_is_alive(node)) {
        self->on_change(node, self->owned.user);
    }
}

static void refuse(cop_node node, cop_binding binding, void *user) {
    (void)binding;
    binding_button *self = user;
    cop_widget *widget = cop_widget_require(node, NULL, __func__);
    self->refused = true;
    show(node, self);
    cop_ui_feedback(&widget->base, COP_FEEDBACK_REFUSE);
}

static void start(cop_node node, void *user) {
    binding_button *self = user;
    cop_control_capture_def capture = {self->control->name, self->device, self->slot, finish, self,
                                       .on_refuse = refuse};
    if (!self->waiting && cop_control_capture(node, &capture)) {
        self->waiting = true;
        show(node, self);
    }
}

static void drop(void *user) {
    binding_button dropped = *(binding_button *)user;
    dropped.control->buttons[dropped.device][dropped.slot]--;
    cop_give_back_string(dropped.core, dropped.prompt);
    cop_give_back_string(dropped.core, dropped.refusal);
    cop_give_back(dropped.core, user, sizeof dropped);
    cop_drop_now(dropped.owned);
}

static binding_button *make(cop_node parent, const cop_binding_button_def *def, const char *call) {
    cop_controls *controls = cop_controls_require_for(parent, call);
    cop_control *control = cop_control_require(controls, def->control, call);
    if (!control || !cop_binding_slot_check(controls, def->device, def->slot, call)) {
        return NULL;
    }
    const char *usual = def->device == COP_DEVICE_GAMEPAD ? "Press a button" : "Press a key";
    binding_button *self = cop_take(controls->core, sizeof *self);
    char *prompt = self ? cop_take_string(controls->core, def->prompt ? def->prompt : usual) : NULL;
    const char *usual_refusal = def->prompt ? def->prompt : "Already in use";
    char *refusal = prompt ? cop_take_string(controls->core, def->refusal ? def->refusal : usual_refusal) : NULL;
    if (!refusal) {
        cop_give_back_string(controls->core, prompt);
        cop_give_back(controls->core, self, sizeof *self);
        cop_error_memory(controls->core, call);
        return NULL;
    }
    *self = (binding_button){controls->core,
                             control,
                             def->device,
                             def->slot,
                             .prompt = prompt,
                             .refusal = refusal,
                             .name_of = def->name_of,
                             .on_change = def->on_change,
                             .owned = {def->user, def->drop}};
    control->buttons[def->device][def->slot]++;
    return self;
}

cop_node cop_binding_button_create(cop_node parent, const cop_binding_button_def *def) {
    static const cop_binding_button_def defaults;
    def = def ? def : &defaults;
    binding_button *self = make(parent, def, __func__);
    if (!self) {
        cop_drop(cop_core_of(parent.id), (cop_owned){def->user, def->drop});
        return (cop_node){0};
    }
    cop_button_def button = {
        .on_press = start,
        .user = self,
        .drop = drop,
        .position = def->position,
        .size = def->size,
        .anchor = def->anchor,
        .z = def->z,
        .name = def->name,
        .grow = def->grow,
        .hidden = def->hidden,
        .disabled = def->disabled,
        .focused = def->focused,
    };
    cop_node node = cop_button_make_for_binding(parent, &button, __func__);
    cop_listener_def listener = {.name = COP_CONTROLS_CHANGED, .fn = hear_change, .user = self};
    if (!node.id || !cop_listen(node, &listener).id || !cop_node_watch(node, catch_up, self, NULL)) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    if (cop_node_is_alive(node) && !cop_node_is_running(node)) {
        show(node, self);
    }
    return node;
}
