/* The dialog: a scrim over the screen, with a panel on it, and a focus of its own. */
#include "ui/focus.h"
#include "ui/layout.h"
#include "ui/painter.h"
#include "ui/widgets/parts.h"

/* In ems. */
#define MIN_WIDTH 17

/* Above whatever a game is likely to use. */
#define GLOBAL_Z 1e9f

typedef struct dialog {
    cop_widget widget;
    cop_node panel, content, buttons;
    int32_t choice;
    bool no_cancel, closing;
    float shown; /* It fades in. */
    cop_node_fn on_close;
} dialog;

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    cop_ui_paint_box(painter, cop_rect_grow(painter->box, 1), 0,
                     cop_faded(painter->theme->scrim, ((dialog *)widget)->shown));
}

static bool tick(cop_widget *widget, float seconds) {
    dialog *self = (dialog *)widget;
    bool moving = cop_glide(&self->shown, 1, seconds, 0.16f);
    if (moving && cop_node_is_alive(self->panel)) {
        float scale = 0.94f + 0.06f * self->shown;
        cop_node_set_opacity(self->panel, self->shown);
        cop_node_set_scale(self->panel, (cop_vec2){scale, scale});
    }
    return moving;
}

static void close_with(cop_widget *widget, int32_t index, cop_node_fn on_press, cop_node button) {
    dialog *self = (dialog *)widget;
    if (!self->closing) {
        self->closing = true;
        self->choice = index;
        cop_item_call(widget, on_press, button);
        cop_widget_call(widget, self->on_close);
        cop_node_destroy(widget->base.node);
    }
}

static bool cancel(cop_widget *widget, cop_intent intent) {
    if (intent == COP_INTENT_CANCEL && !((dialog *)widget)->no_cancel) {
        cop_ui_feedback(&widget->base, COP_FEEDBACK_CANCEL);
        close_with(widget, -1, NULL, (cop_node){0});
    }
    return intent == COP_INTENT_CANCEL;
}

static void point(cop_widget *widget, const cop_touch *touch) {
    if (touch->phase == COP_PHASE_ENDED) {
        cancel(widget, COP_INTENT_CANCEL);
    }
}

static bool set_title(cop_widget *widget, const char *text, const char *call) {
    cop_widget *panel = cop_widget_require(((dialog *)widget)->panel, NULL, call);
    return panel && cop_widget_write(panel, &panel->caption, text, call);
}

static const char *title_of(const cop_widget *widget) {
    const cop_widget *panel = cop_widget_of(widget->base.ui, ((const dialog *)widget)->panel);
    return panel ? cop_caption_text(&panel->caption) : "";
}

static const cop_widget_type dialog_type = {
    COP_NODE_TYPE_DIALOG, sizeof(dialog),        COP_TRAIT_SOLID | COP_TRAIT_MODAL,
    .paint = paint,       .tick = tick,          .point = point,
    .fall_back = cancel,  .set_text = set_title, .text = title_of,
};

static void stop_wheel(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    (void)user;
    cop_event_stop(event);
}

static bool cover_screen(cop_widget *widget, const char *call) {
    cop_node node = widget->base.node;
    cop_node_set_global_z(node, GLOBAL_Z);
    return cop_node_pin(node, &(cop_pin_def){.to = COP_PIN_SCREEN, .stretch_x = true, .stretch_y = true}) &&
           cop_listen_built_in(node,
                               &(cop_listener_def){.type = COP_EVENT_WHEEL, .fn = stop_wheel, .hit_test = true}) &&
           (cop_focus_give(widget->base.ui, cop_ui_node_index(&widget->base)) ||
            cop_error_memory(cop_widget_core(widget), call));
}

static bool add_contents(dialog *self, const cop_dialog_def *def, const char *call) {
    float em = cop_widget_em(&self->widget);
    cop_panel_def panel = {.title = def->title, .padding = 1.25f * self->widget.style.theme.padding, .gap = em};
    panel.size.x = def->width;
    self->panel = cop_panel_make(self->widget.base.node, &panel, call);
    if (!self->panel.id || !cop_node_pin(self->panel, &(cop_pin_def){.to = COP_PIN_PARENT, .margin = em})) {
        return false;
    }
    cop_listeners_join(self->panel, self->widget.base.node);
    float screen = self->widget.base.size[COP_X] - 2 * em;
    cop_widget_of(self->widget.base.ui, self->panel)->base.item.min_size.x =
        def->width > 0 ? 0 : cop_clamp(screen, 0, MIN_WIDTH * em);
    if (def->text &&
        !cop_text_make(self->panel, &(cop_text_block_def){def->text, .align = COP_ALIGN_CENTER}, call).id) {
        return false;
    }
    /* It takes no room, and so no gap, until the game asks for it. */
    self->content = cop_flow_make(self->panel, COP_FLOW_COLUMN, &(cop_layout_def){.hidden = true}, call);
    if (!self->content.id || def->button_count == 0) {
        return self->content.id;
    }
    self->buttons = cop_flow_make(self->panel, COP_FLOW_ROW, NULL, call);
    return self->buttons.id &&
           cop_buttons_make(self->buttons, def->buttons, def->button_count, &self->widget, close_with, call);
}

cop_node cop_dialog_create(cop_node parent, const cop_dialog_def *def) {
    static const cop_dialog_def defaults;
    def = def ? def : &defaults;
    cop_widget_def common = {.node = {.z = INT32_MAX, .name = def->name}, .owned = {def->user, def->drop}};
    cop_widget *widget = cop_widget_make(parent, &dialog_type, &common, __func__);
    if (!widget) {
        return (cop_node){0};
    }
    dialog *self = (dialog *)widget;
    self->choice = -1;
    self->no_cancel = def->no_cancel;
    self->on_close = def->on_close;
    bool sound = cop_options_check(cop_widget_core(widget), def->buttons, def->button_count, __func__) &&
                 cover_screen(widget, __func__) && add_contents(self, def, __func__);
    return cop_widget_finish(widget, sound, NULL, false, __func__);
}

cop_node cop_dialog_content(cop_node node) {
    const dialog *self = cop_widget_require(node, &dialog_type, __func__);
    if (!self || !cop_node_is_alive(self->content)) {
        return (cop_node){0};
    }
    cop_node_set_visible(self->content, true);
    return self->content;
}

int32_t cop_dialog_choice(cop_node node) {
    const dialog *self = cop_widget_require(node, &dialog_type, __func__);
    return self ? self->choice : -1;
}
