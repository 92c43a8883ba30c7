/* The life of a widget, its animation, and the calls that work on any. */
#include <copra/light.h>

#include "scene/life.h"
#include "ui/focus.h"
#include "ui/layout.h"

static const cop_node_kind widget_kind = {.draw = cop_widget_draw, .bounded = true};

static bool check_def(cop_core *core, const cop_widget_def *def, const char *call) {
    return cop_length_check(core, def->node.size.x, 0, "width", call) &&
           cop_length_check(core, def->node.size.y, 0, "height", call) &&
           cop_length_check(core, def->grow, 0, "grow", call);
}

static cop_widget *allocate(cop_node parent, const cop_widget_type *type, const cop_widget_def *def, const char *call) {
    if (!cop_node_is_alive(parent)) {
        cop_error_stale(parent.id, call, "parent");
        return NULL;
    }
    cop_ui *ui = cop_ui_require(cop_node_engine(parent), call);
    if (!ui || !check_def(ui->core, def, call) || !cop_ui_listen(ui)) {
        return NULL;
    }
    cop_widget *widget = cop_take(ui->core, type->size);
    if (!widget) {
        cop_error_memory(ui->core, call);
        return NULL;
    }
    cop_node node =
        cop_node_make_custom(parent, &def->node, type->node_type, &widget_kind, (cop_owned){widget, NULL}, call);
    cop_ui_node *ui_node = &widget->base;
    if (!node.id || !cop_ui_node_attach(ui, ui_node, cop_store_spot(ui->store, cop_id_index(node.id)))) {
        cop_give_back(ui->core, widget, type->size);
        if (node.id) {
            cop_node_destroy(node);
            cop_error_memory(ui->core, call);
        }
        return NULL;
    }
    cop_node_set_lit(node, false);
    ui_node->type = type;
    ui_node->standalone = true;
    ui_node->disabled = def->disabled;
    ui_node->item.grow = def->grow;
    cop_set_add(&ui->widgets, &widget->in_widgets, widget, ui_node->serial);
    return widget;
}

cop_widget *cop_widget_make(cop_node parent, const cop_widget_type *type, const cop_widget_def *def, const char *call) {
    cop_widget *widget = allocate(parent, type, def, call);
    if (!widget) {
        cop_drop(cop_core_of(parent.id), def->owned);
        return NULL;
    }
    cop_ui_node *ui_node = &widget->base;
    widget->owned = def->owned;
    widget->caption.max_lines = 1;
    if (!cop_ui_style_resolve(ui_node->ui, cop_ui_node_index(ui_node), &widget->style)) {
        cop_node_destroy(ui_node->node);
        cop_error_memory(ui_node->ui->core, call);
        return NULL;
    }
    widget->off = cop_widget_is_off(ui_node->ui, cop_ui_node_index(ui_node));
    return widget;
}

cop_node cop_widget_finish(cop_widget *widget, bool sound, const char *text, bool focused, const char *call) {
    cop_ui_node *ui_node = &widget->base;
    sound = sound && (!text || cop_widget_write(widget, &widget->caption, text, call)) && cop_widget_listen(widget);
    if (sound && !ui_node->dead && focused) {
        sound = cop_focus_give(ui_node->ui, cop_ui_node_index(ui_node)) || cop_error_memory(ui_node->ui->core, call);
    }
    if (!sound || ui_node->dead) {
        cop_node_destroy(ui_node->node);
        return (cop_node){0};
    }
    cop_ui_node_size_alone(ui_node);
    cop_widget_wake(widget);
    return ui_node->node;
}

void cop_widget_free(cop_widget *widget) {
    cop_core *core = cop_widget_core(widget);
    const cop_widget_type *type = widget->base.type;
    cop_set_remove(&widget->base.ui->widgets, &widget->in_widgets);
    cop_set_remove(&widget->base.ui->awake, &widget->in_awake);
    if (type->release) {
        type->release(widget);
    }
    cop_caption_free(core, &widget->caption);
    cop_ui_style_let_go(core, &widget->style);
    cop_drop_now(widget->owned);
    cop_give_back(core, widget, type->size);
}

void *cop_widget_require(cop_node node, const cop_widget_type *type, const char *call) {
    cop_spot spot;
    if (!(type ? cop_node_require_type(node, type->node_type, call, &spot) : cop_node_require(node, call, &spot))) {
        return NULL;
    }
    bool is_widget = cop_spot_kind(spot) == &widget_kind || cop_spot_refuse_type(spot, call, "widget");
    return is_widget ? cop_spot_custom(spot) : NULL;
}

cop_widget *cop_ui_node_widget_above(const cop_ui_node *ui_node) {
    const cop_ui *ui = ui_node->ui;
    cop_widget *above = NULL;
    for (uint32_t index = cop_ui_node_index(ui_node); !above && index != COP_TOP_NODE;) {
        index = cop_store_parent(ui->store, index);
        above = cop_widget_at(ui, index);
    }
    return above;
}

bool cop_options_check(cop_core *core, const void *items, size_t count, const char *call) {
    if (count > COP_MAX_OPTIONS) {
        return cop_error(core, call, "%zu is more than the limit of %d; use a list", count, COP_MAX_OPTIONS);
    }
    return items || count == 0 || cop_error(core, call, "the array is null, but its count is not 0");
}

bool cop_index_check(cop_core *core, int32_t index, int32_t low, int32_t count, const char *call) {
    return (index >= low && index < count) ||
           cop_error(core, call, "the index is %d, and must be at least %d and below %d", index, low, count);
}

bool cop_widget_write(cop_widget *widget, cop_caption *caption, const char *text, const char *call) {
    cop_core *core = cop_widget_core(widget);
    text = text ? text : "";
    if (strcmp(text, cop_caption_text(caption)) == 0) {
        return true;
    }
    cop_ui_node_mark_dirty(&widget->base);
    return cop_text_content_check(core, &(cop_text_content){text}, call) &&
           (cop_caption_set(core, caption, &widget->style, text) || cop_error_memory(core, call));
}

bool cop_widget_is_off(const cop_ui *ui, uint32_t index) {
    for (; index != COP_TOP_NODE; index = cop_store_parent(ui->store, index)) {
        const cop_ui_node *ui_node = cop_ui_node_at(ui, index);
        if (ui_node && ui_node->disabled) {
            return true;
        }
    }
    return false;
}

void cop_widget_inherit(cop_widget *widget, bool force) {
    cop_ui_node *ui_node = &widget->base;
    cop_ui *ui = ui_node->ui;
    uint32_t index = cop_ui_node_index(ui_node);
    if (widget->off != cop_widget_is_off(ui, index)) {
        widget->off = !widget->off;
        cop_widget_wake(widget);
    }
    if (force || widget->style.stamp != cop_ui_style_stamp(ui, index)) {
        ui->core->starved |= !cop_ui_style_resolve(ui, index, &widget->style) ||
                             !cop_caption_set(ui->core, &widget->caption, &widget->style, NULL) ||
                             (ui_node->type->apply_style && !ui_node->type->apply_style(widget));
        cop_ui_node_mark_dirty(ui_node);
    }
}

bool cop_glide(float *level, float goal, float seconds, float duration) {
    const float near_enough = 0.002f;
    if (*level == goal) {
        return false;
    }
    float left = (*level - goal) * duration / (duration + 5 * seconds);
    *level = fabsf(left) < near_enough ? goal : goal + left;
    return true;
}

void cop_widget_tick(cop_widget *widget, float seconds) {
    const float duration = 0.14f;
    cop_ui *ui = widget->base.ui;
    bool moving = cop_glide(&widget->hover, widget->hovered && !widget->off ? 1 : 0, seconds, duration);
    moving |= cop_glide(&widget->focus, widget->focused && ui->focus_shown ? 1 : 0, seconds, duration);
    moving |= cop_glide(&widget->press, widget->pressed && !widget->off ? 1 : 0, seconds,
                        widget->pressed ? duration / 3 : duration);
    widget->awake = moving;
    cop_widget_redraw_if(widget, moving);
    if (widget->base.type->tick && widget->base.type->tick(widget, seconds)) {
        widget->awake = true;
    }
}

void cop_widget_call(cop_widget *widget, cop_node_fn fn) {
    if (fn && !widget->base.dead) {
        cop_enter_game(cop_widget_core(widget));
        fn(widget->base.node, widget->owned.user);
        cop_leave_game(cop_widget_core(widget));
    }
}

void cop_widget_fire(cop_widget *widget, cop_feedback feedback, cop_node_fn fn) {
    cop_widget_wake(widget);
    cop_ui_feedback(&widget->base, feedback);
    cop_widget_call(widget, fn);
}

bool cop_widget_accept(cop_widget *widget) {
    const cop_ui_node *ui_node = &widget->base;
    if (!ui_node->type->press || cop_widget_is_off(ui_node->ui, cop_ui_node_index(ui_node))) {
        return false;
    }
    widget->press = 1;
    cop_widget_wake(widget);
    ui_node->type->press(widget);
    return true;
}

bool cop_widget_press(cop_node widget) {
    cop_widget *self = cop_widget_require(widget, NULL, __func__);
    return self && cop_widget_accept(self);
}

static bool set_text(cop_widget *widget, const char *text, const char *call) {
    const cop_widget_type *type = widget->base.type;
    return type->set_text ? type->set_text(widget, text, call) : cop_widget_write(widget, &widget->caption, text, call);
}

bool cop_widget_set_text(cop_node widget, const char *text) {
    cop_widget *self = cop_widget_require(widget, NULL, __func__);
    return self && set_text(self, text, __func__);
}

bool cop_widget_printf(cop_node widget, const char *format, ...) {
    cop_widget *self = cop_widget_require(widget, NULL, __func__);
    cop_formatted formatted;
    va_list arguments;
    va_start(arguments, format);
    bool made = self && cop_formatted_make(cop_widget_core(self), &formatted, __func__, format, arguments);
    va_end(arguments);
    if (!made) {
        return false;
    }
    bool set = set_text(self, formatted.text, __func__);
    cop_formatted_free(cop_widget_core(self), &formatted);
    return set;
}

const char *cop_widget_text(cop_node widget) {
    const cop_widget *self = cop_widget_require(widget, NULL, __func__);
    if (self && self->base.type->text) {
        return self->base.type->text(self);
    }
    return self ? cop_caption_text(&self->caption) : "";
}

void cop_widget_set_enabled(cop_node node, bool enabled) {
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    if (ui_node && ui_node->disabled == enabled) {
        ui_node->disabled = !enabled;
        cop_ui_restyle(ui_node->ui, cop_ui_node_index(ui_node));
    }
}

bool cop_widget_is_enabled(cop_node node) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return false;
    }
    const cop_ui *ui = cop_module_of(node.id, COP_MODULE_UI);
    return !ui || !cop_widget_is_off(ui, spot.index);
}
