/* The service: the life of elements, and the kit's share of a frame. */
#include "frame/service.h"
#include "ui/focus.h"
#include "ui/layout.h"

static void bury(void *module, void *attachment) {
    cop_ui *ui = module;
    cop_element *element = attachment;
    element->dead = true;
    element->next_dead = ui->dead;
    ui->dead = element;
}

static bool create(void *state, cop_core *core) {
    cop_ui *ui = state;
    ui->core = core;
    ui->store = cop_module_of(core->engine.id, COP_MODULE_SCENE);
    ui->input = cop_module_of(core->engine.id, COP_MODULE_INPUT);
    ui->store->hooks[COP_ATTACHMENT_LAYOUT] = (cop_hooks){
        .module = ui,
        .died = bury,
        .changed = cop_element_changed,
        .wanted =
            COP_CHANGE_BOX | COP_CHANGE_FLAGS | COP_CHANGE_PARENT | COP_CHANGE_CHILDREN | COP_CHANGE_ANCESTOR_TREE,
    };
    ui->stencils.images = ui->store->images;
    ui->focus_shown = true;
    ui->repeater.intent = COP_INTENT_NONE;
    for (int pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        ui->sticks[pad] = COP_INTENT_NONE;
    }
    return true;
}

/* Returns whether any was awake. What a callback makes meanwhile is ticked too. */
static bool tick_widgets(cop_ui *ui, float seconds) {
    bool any = false;
    for (uint32_t i = 0; i < ui->watched.count; i++) {
        cop_widget *widget = cop_widget_from(ui->watched.items[i]);
        if (widget && widget->awake && cop_spot_stage(cop_element_spot(&widget->element)) != COP_STAGE_OUT) {
            cop_widget_tick(widget, seconds);
            any = true;
        }
    }
    return any;
}

static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    (void)scaled;
    cop_ui *ui = state;
    float seconds = (float)cop_ticks_to_seconds(real);
    cop_ui_pass_time(ui, seconds);
    cop_ui_lay_out(ui);
    cop_focus_update(ui);
    cop_focus_reveal(ui);
    /* A list makes its rows once it knows its size, and they need laying out in turn. */
    if (tick_widgets(ui, seconds)) {
        cop_ui_lay_out(ui);
    }
    cop_stencils_trim(&ui->stencils);
}

static void forget_dead(cop_elements *elements) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < elements->count; i++) {
        if (!elements->items[i]->dead) {
            elements->items[kept++] = elements->items[i];
        }
    }
    elements->count = kept;
}

static bool reclaim(void *state) {
    cop_ui *ui = state;
    cop_element *element = ui->dead;
    if (!element) {
        return false;
    }
    ui->dead = NULL;
    forget_dead(&ui->watched);
    forget_dead(&ui->scopes);
    while (element) {
        cop_element *next = element->next_dead;
        cop_own_theme_free(ui->core, element->theme);
        if (element->type) {
            cop_widget_free((cop_widget *)element);
        } else {
            cop_give_back(ui->core, element, sizeof *element);
        }
        element = next;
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
    cop_stencils_free(&ui->stencils);
    cop_array_free(ui->core, &ui->watched);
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

void cop_ui_feedback(cop_element *element, cop_feedback feedback) {
    cop_ui *ui = element->ui;
    if (ui->feedback && !element->dead) {
        cop_enter_game(ui->core);
        ui->feedback(element->node, feedback, ui->feedback_owned.user);
        cop_leave_game(ui->core);
    }
}

cop_element *cop_element_obtain(cop_ui *ui, uint32_t index) {
    cop_element *element = cop_element_at(ui, index);
    if (element) {
        return element;
    }
    element = cop_take(ui->core, sizeof *element);
    if (!element || !cop_spot_attach(cop_store_spot(ui->store, index), COP_ATTACHMENT_LAYOUT, element)) {
        cop_give_back(ui->core, element, sizeof *element);
        return NULL;
    }
    element->ui = ui;
    element->node = cop_store_handle(ui->store, index);
    element->dirty = true;
    return element;
}

cop_element *cop_element_require(cop_node node, const char *call) {
    cop_spot spot;
    cop_ui *ui = cop_node_require(node, call, &spot) ? cop_ui_require(spot.store->core->engine, call) : NULL;
    cop_element *element = ui ? cop_element_obtain(ui, spot.index) : NULL;
    if (ui && !element) {
        cop_error_memory(ui->core, call);
    }
    return element;
}

bool cop_element_watch(cop_element *element) {
    element->watched = element->watched || cop_array_push(element->ui->core, &element->ui->watched, element);
    return element->watched;
}

bool cop_length_check(cop_core *core, float value, float low, const char *what, const char *call) {
    return (value >= low && value <= COP_UI_MAX_LENGTH) ||
           cop_error(core, call, "the %s is %g, and must be from %.0f to %.0f", what, (double)value, (double)low,
                     (double)COP_UI_MAX_LENGTH);
}
