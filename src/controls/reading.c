/* Answers the game's questions about controls, and tells its listeners. */
#include "base/format.h"
#include "controls/controls.h"

static const cop_control *find(cop_engine engine, const char *name, const char *call) {
    return cop_control_require(cop_controls_require(engine, call), name, call);
}

static bool has_edge(cop_engine engine, const char *name, bool press, const char *call) {
    cop_controls *controls = cop_controls_require(engine, call);
    const cop_control *control = cop_control_require(controls, name, call);
    if (!control) {
        return false;
    }
    const cop_control_edge *edge = press ? &control->press : &control->release;
    return controls->input->polled.in_fixed_step ? edge->waiting > 0 : edge->frame == controls->core->frame + 1;
}

bool cop_control_is_down(cop_engine engine, const char *name) {
    const cop_control *control = find(engine, name, __func__);
    return control && control->down;
}

bool cop_control_was_pressed(cop_engine engine, const char *name) {
    return has_edge(engine, name, true, __func__);
}

bool cop_control_was_released(cop_engine engine, const char *name) {
    return has_edge(engine, name, false, __func__);
}

static float dead_zone_of(const cop_control *control) {
    return control->driven ? 0 : control->dead_zone;
}

static float beyond(float travel, float dead_zone) {
    return cop_clamp_unit((travel - dead_zone) / (1 - dead_zone));
}

float cop_control_value(cop_engine engine, const char *name) {
    const cop_control *control = find(engine, name, __func__);
    return control ? beyond(control->travel, dead_zone_of(control)) : 0;
}

float cop_control_axis(cop_engine engine, const char *negative, const char *positive) {
    const cop_control *back = find(engine, negative, __func__);
    const cop_control *forth = back ? find(engine, positive, __func__) : NULL;
    return forth ? beyond(forth->travel, dead_zone_of(forth)) - beyond(back->travel, dead_zone_of(back)) : 0;
}

cop_vec2 cop_control_vector(cop_engine engine, const char *left, const char *right, const char *up, const char *down) {
    const char *names[COP_ARMS] = {left, right, up, down};
    float travel[COP_ARMS];
    float dead_zone = 0;
    for (int arm = 0; arm < COP_ARMS; arm++) {
        const cop_control *control = find(engine, names[arm], __func__);
        if (!control) {
            return (cop_vec2){0, 0};
        }
        travel[arm] = control->travel;
        dead_zone = COP_MAX(dead_zone, dead_zone_of(control));
    }
    cop_vec2 push = {travel[COP_ARM_RIGHT] - travel[COP_ARM_LEFT], travel[COP_ARM_DOWN] - travel[COP_ARM_UP]};
    return cop_vec2_scale(cop_vec2_normalize(push), beyond(cop_vec2_length(push), dead_zone));
}

/* Each control's listeners have a channel of their own, among those of the custom events. */
typedef struct channel_name {
    char text[32];
} channel_name;

static channel_name channel_name_of(const cop_control *control) {
    channel_name name;
    cop_format(name.text, sizeof name.text, "copra: control %d", (int)control->index);
    return name;
}

void cop_control_announce(cop_controls *controls, const cop_control *control, bool down) {
    cop_channel *channel = cop_channel_named(controls->input, channel_name_of(control).text);
    if (!channel) {
        return;
    }
    cop_event event = {.phase = down ? COP_PHASE_BEGAN : COP_PHASE_ENDED};
    for (cop_round round = cop_round_begin(controls->input, channel); cop_round_next(&round);) {
        if (cop_listener_can_hear(controls->input, round.listener)) {
            cop_deliver(controls->input, round.listener, &event, 0);
        }
    }
}

typedef struct hearer {
    cop_core *core;
    cop_node_fn on_press, on_release;
    cop_owned owned;
} hearer;

static void hear(cop_node owner, const cop_event *event, void *user) {
    const hearer *heard_by = user;
    cop_node_fn fn = event->phase == COP_PHASE_BEGAN ? heard_by->on_press : heard_by->on_release;
    if (fn) {
        fn(owner, heard_by->owned.user);
    }
}

static void drop_hearer(void *user) {
    hearer dropped = *(hearer *)user;
    cop_give_back(dropped.core, user, sizeof dropped);
    cop_drop_now(dropped.owned);
}

static hearer *make_hearer(cop_controls *controls, const cop_control_listener_def *def, const char *call) {
    bool has_fn = def->on_press || def->on_release;
    hearer *made = has_fn ? cop_take(controls->core, sizeof *made) : NULL;
    if (!made) {
        cop_error(controls->core, call, "%s", has_fn ? "out of memory" : "give `on_press`, `on_release` or both");
        return NULL;
    }
    *made = (hearer){controls->core, def->on_press, def->on_release, {def->user, def->drop}};
    return made;
}

cop_listener cop_control_listen(cop_node owner, const cop_control_listener_def *def) {
    static const cop_control_listener_def defaults;
    def = def ? def : &defaults;
    cop_controls *controls = cop_controls_require_for(owner, __func__);
    const cop_control *control = cop_control_require(controls, def->name, __func__);
    hearer *made = control ? make_hearer(controls, def, __func__) : NULL;
    if (!made) {
        cop_drop(cop_core_of(owner.id), (cop_owned){def->user, def->drop});
        return (cop_listener){0};
    }
    channel_name name = channel_name_of(control);
    cop_listener listener = cop_listen(
        owner, &(cop_listener_def){
                   .name = name.text, .fn = hear, .user = made, .drop = drop_hearer, .priority = def->priority});
    cop_listener_data *data = listener.id ? cop_table_get(&controls->input->listeners.handles, listener.id) : NULL;
    if (data) {
        /* So that overlays and transitions deafen it, as they do not a listener for a custom event. */
        data->type = COP_EVENT_KEY;
    }
    return listener;
}
