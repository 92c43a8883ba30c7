/* The service: the life of UI nodes, and the kit's share of a frame. */
#include "frame/service.h"
#include "ui/focus.h"
#include "ui/layout.h"
#include "ui/touch/fitting.h"

static void node_died(void *module, void *attachment) {
    cop_ui *ui = module;
    cop_ui_node *ui_node = attachment;
    ui->revision++;
    ui->must_settle |= ui_node->fitted && !cop_tree_roams(ui_node->fitted);
    ui_node->dead = true;
    ui_node->next_dead = ui->dead;
    ui->dead = ui_node;
}

/* A widget gets no ticks outside a running scene, so one that is awake takes them up again as it enters. */
static void state_changed(void *module, void *attachment, bool entered) {
    (void)module;
    cop_widget *widget = cop_widget_from(attachment);
    if (entered && widget && widget->awake) {
        cop_set_add(&widget->base.ui->awake, &widget->in_awake, widget, widget->base.serial);
    }
}

static bool create(void *state, cop_core *core) {
    cop_ui *ui = state;
    ui->core = core;
    ui->store = cop_module_of(core->engine.id, COP_MODULE_SCENE);
    ui->input = cop_module_of(core->engine.id, COP_MODULE_INPUT);
    ui->store->hooks[COP_ATTACHMENT_LAYOUT] = (cop_hooks){
        .module = ui,
        .died = node_died,
        .state_changed = state_changed,
        .changed = cop_ui_node_changed,
        .wanted =
            COP_CHANGE_BOX | COP_CHANGE_FLAGS | COP_CHANGE_PARENT | COP_CHANGE_CHILDREN | COP_CHANGE_ANCESTOR_TREE,
    };
    ui->shapes.images = ui->store->images;
    ui->revision = 1;
    ui->focus_shown = !ui->store->viewport.touch;
    ui->repeater.intent = COP_INTENT_NONE;
    for (int pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        ui->sticks[pad] = COP_INTENT_NONE;
    }
    return true;
}

static bool needs_tick(const cop_widget *widget) {
    return widget->awake && cop_widget_is_running(widget);
}

/* Ticks the widgets that are awake, oldest first, and returns whether there were any. What a callback makes or wakes
 * meanwhile is ticked too, but none is ticked twice. */
static bool tick_widgets(cop_ui *ui, float seconds) {
    bool any = false;
    cop_set_sort(&ui->awake);
    for (uint32_t i = 0; i < ui->awake.count; i++) {
        cop_widget *widget = cop_set_at(&ui->awake, i);
        if (needs_tick(widget)) {
            cop_widget_tick(widget, seconds);
            any = true;
        }
    }
    for (uint32_t i = ui->awake.count; i-- > 0;) {
        cop_widget *widget = cop_set_at(&ui->awake, i);
        if (!needs_tick(widget)) {
            cop_set_remove(&ui->awake, &widget->in_awake);
        }
    }
    return any;
}

static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    (void)scaled;
    cop_ui *ui = state;
    float seconds = (float)cop_ticks_to_seconds(real);
    ui->now += real;
    cop_ui_pass_time(ui, seconds);
    cop_ui_lay_out(ui);
    cop_focus_update(ui);
    cop_focus_reveal(ui);
    /* A list makes its rows once it knows its size, and they need laying out in turn. */
    if (tick_widgets(ui, seconds)) {
        cop_ui_lay_out(ui);
    }
    cop_shape_cache_trim(&ui->shapes);
}

static void forget_dead(cop_ui_nodes *ui_nodes) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ui_nodes->count; i++) {
        if (!ui_nodes->items[i]->dead) {
            ui_nodes->items[kept++] = ui_nodes->items[i];
        }
    }
    ui_nodes->count = kept;
}

static bool reclaim(void *state) {
    cop_ui *ui = state;
    cop_ui_node *ui_node = ui->dead;
    if (!ui_node) {
        return false;
    }
    ui->dead = NULL;
    forget_dead(&ui->scopes);
    while (ui_node) {
        cop_ui_node *next = ui_node->next_dead;
        ui->node_count--;
        cop_set_remove(&ui->changed, &ui_node->in_changed);
        cop_set_remove(&ui->screen_pins, &ui_node->in_screen_pins);
        cop_set_remove(&ui->candidates, &ui_node->in_candidates);
        cop_give_back(ui->core, ui_node->fitted, sizeof *ui_node->fitted);
        cop_own_theme_free(ui->core, ui_node->theme);
        if (ui_node->type) {
            cop_widget_free((cop_widget *)ui_node);
        } else {
            cop_give_back(ui->core, ui_node, sizeof *ui_node);
        }
        ui_node = next;
    }
    return true;
}

static void stop(void *state) {
    cop_ui *ui = state;
    cop_owned owned = ui->feedback_owned;
    ui->feedback = NULL;
    ui->feedback_owned = (cop_owned){0};
    cop_drop(ui->core, owned);
}

static void destroy(void *state) {
    cop_ui *ui = state;
    cop_own_theme_free(ui->core, ui->theme);
    cop_shape_cache_free(&ui->shapes);
    cop_array_free(ui->core, &ui->widgets);
    cop_array_free(ui->core, &ui->changed);
    cop_array_free(ui->core, &ui->awake);
    cop_array_free(ui->core, &ui->screen_pins);
    cop_array_free(ui->core, &ui->candidates);
    cop_array_free(ui->core, &ui->neighbors);
    cop_array_free(ui->core, &ui->scopes);
    cop_array_free(ui->core, &ui->order);
}

static const cop_service service = {
    .module = COP_MODULE_UI,
    .size = sizeof(cop_ui),
    .create = create,
    .advance = advance,
    .reclaim = reclaim,
    .stop = stop,
    .destroy = destroy,
};

cop_ui *cop_ui_require(cop_engine engine, const char *call) {
    return cop_service_require(engine, &service, call);
}

cop_ui *cop_ui_find(cop_engine engine, const char *call) {
    return cop_core_find(engine, call) ? cop_module_of(engine.id, COP_MODULE_UI) : NULL;
}

bool cop_ui_set_feedback(cop_engine engine, cop_feedback_fn fn, void *user, cop_drop_fn drop) {
    cop_ui *ui = cop_ui_require(engine, __func__);
    cop_owned ended = {user, drop};
    if (ui) {
        ended = ui->feedback_owned;
        ui->feedback = fn;
        ui->feedback_owned = (cop_owned){user, drop};
    }
    cop_drop(cop_core_of(engine.id), ended);
    return ui != NULL;
}

void cop_ui_feedback(cop_ui_node *ui_node, cop_feedback feedback) {
    cop_ui *ui = ui_node->ui;
    if (ui->feedback && !ui_node->dead) {
        cop_enter_game(ui->core);
        ui->feedback(ui_node->node, feedback, ui->feedback_owned.user);
        cop_leave_game(ui->core);
    }
}

bool cop_ui_node_attach(cop_ui *ui, cop_ui_node *ui_node, cop_spot spot) {
    size_t count = (size_t)ui->node_count + 1;
    if (!cop_set_reserve(ui->core, &ui->widgets, count) || !cop_set_reserve(ui->core, &ui->changed, count) ||
        !cop_set_reserve(ui->core, &ui->awake, count) || !cop_set_reserve(ui->core, &ui->candidates, count) ||
        !cop_spot_attach(spot, COP_ATTACHMENT_LAYOUT, ui_node)) {
        return false;
    }
    ui->node_count++;
    ui_node->ui = ui;
    ui_node->node = cop_spot_handle(spot);
    ui_node->serial = ++ui->serial;
    return true;
}

cop_ui_node *cop_ui_node_obtain(cop_ui *ui, uint32_t index) {
    cop_ui_node *ui_node = cop_ui_node_at(ui, index);
    if (ui_node) {
        return ui_node;
    }
    ui_node = cop_take(ui->core, sizeof *ui_node);
    if (!ui_node || !cop_ui_node_attach(ui, ui_node, cop_store_spot(ui->store, index))) {
        cop_give_back(ui->core, ui_node, sizeof *ui_node);
        return NULL;
    }
    return ui_node;
}

cop_ui_node *cop_ui_node_require(cop_node node, const char *call) {
    cop_spot spot;
    cop_ui *ui = cop_node_require(node, call, &spot) ? cop_ui_require(spot.store->core->engine, call) : NULL;
    cop_ui_node *ui_node = ui ? cop_ui_node_obtain(ui, spot.index) : NULL;
    if (ui && !ui_node) {
        cop_error_memory(ui->core, call);
    }
    return ui_node;
}

const cop_ui_node *cop_ui_node_to_read(cop_node node, const char *call) {
    static const cop_ui_node blank;
    cop_spot spot;
    const cop_ui_node *ui_node =
        cop_node_require(node, call, &spot) ? cop_spot_attachment(spot, COP_ATTACHMENT_LAYOUT) : NULL;
    return ui_node ? ui_node : &blank;
}

bool cop_length_check(cop_core *core, float value, float low, const char *what, const char *call) {
    return (value >= low && value <= COP_UI_MAX_LENGTH) ||
           cop_error(core, call, "the %s is %g, and must be from %.0f to %.0f", what, (double)value, (double)low,
                     (double)COP_UI_MAX_LENGTH);
}
