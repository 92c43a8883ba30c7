/* The chooser: one of several options, between two arrows. */
#include "ui/widgets/line.h"

/* In ems. */
#define ARROW_WIDTH 1.5f
#define MIN_WIDTH 10

typedef struct options {
    cop_caption *items;
    int32_t count;
} options;

typedef struct chooser {
    cop_widget widget;
    options options;
    int32_t selected;
    float slide; /* From 1 or -1, as a new option comes in, to 0. */
    cop_node_fn on_change;
} chooser;

static void free_options(cop_core *core, options list) {
    for (int32_t i = 0; i < list.count; i++) {
        cop_caption_free(core, &list.items[i]);
    }
    cop_free(core, list.items, (size_t)list.count * sizeof *list.items);
}

static bool set_options(chooser *self, const char *const *texts, size_t count, const char *call) {
    cop_core *core = cop_widget_core(&self->widget);
    if (count == 0) {
        return cop_error(core, call, "there are no options; give at least one");
    }
    if (!cop_options_check(core, (const void *)texts, count, call)) {
        return false;
    }
    options list = {cop_allocate_zeroed(core, count * sizeof *list.items), (int32_t)count};
    if (!list.items) {
        return cop_error_memory(core, call);
    }
    for (size_t i = 0; i < count; i++) {
        list.items[i] = (cop_caption){.max_lines = 1, .align = COP_ALIGN_CENTER};
        if (!cop_widget_write(&self->widget, &list.items[i], texts[i], call)) {
            free_options(core, list);
            return false;
        }
    }
    free_options(core, self->options);
    self->options = list;
    self->selected = COP_MIN(self->selected, list.count - 1);
    cop_ui_node_mark_dirty(&self->widget.base);
    return true;
}

static bool apply_style(cop_widget *widget) {
    const options *list = &((chooser *)widget)->options;
    bool apply_styleed = true;
    for (int32_t i = 0; i < list->count; i++) {
        apply_styleed &= cop_caption_set(cop_widget_core(widget), &list->items[i], &widget->style, NULL);
    }
    return apply_styleed;
}

static float natural_width(const chooser *self) {
    float em = cop_widget_em(&self->widget);
    float widest = 0;
    for (int32_t i = 0; i < self->options.count; i++) {
        widest = fmaxf(widest, self->options.items[i].natural_width);
    }
    return fmaxf(widest + 2 * ARROW_WIDTH * em, MIN_WIDTH * em);
}

static cop_rect control_of(const chooser *self) {
    return cop_line_control(&self->widget, natural_width(self), true);
}

static void measure(cop_widget *widget, int axis) {
    cop_line_measure(widget, axis, natural_width((chooser *)widget), 4 * ARROW_WIDTH * cop_widget_em(widget));
}

static void arrange(cop_widget *widget, int axis) {
    chooser *self = (chooser *)widget;
    if (axis == COP_X) {
        cop_rect control = control_of(self);
        cop_line_fit(widget, control);
        for (int32_t i = 0; i < self->options.count; i++) {
            cop_caption_fit(cop_widget_core(widget), &self->options.items[i],
                            control.width - 2 * ARROW_WIDTH * cop_widget_em(widget));
        }
    }
}

static int way_at(const chooser *self, cop_vec2 point) {
    cop_rect control = control_of(self);
    return point.x >= control.x && point.x < control.x + control.width / 3 ? -1 : 1;
}

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    chooser *self = (chooser *)widget;
    const cop_theme *theme = painter->theme;
    cop_rect control = control_of(self);
    cop_line_paint(painter, control);
    cop_ui_paint_field(painter, cop_rect_around(cop_rect_center(control), control.width, control.height * 0.8f));
    for (int way = -1; way <= 1; way += 2) {
        float reach =
            (control.width - ARROW_WIDTH * painter->em) / 2 + fmaxf(self->slide * (float)way, 0) * painter->em / 6;
        cop_vec2 center = cop_vec2_add(cop_rect_center(control), (cop_vec2){(float)way * reach, 0});
        float lit = fmaxf(widget->focus, way_at(self, widget->mouse) == way ? widget->hover : 0);
        cop_ui_paint_mark(painter, way < 0 ? COP_UI_SHAPE_LEFT : COP_UI_SHAPE_RIGHT,
                          cop_rect_around(center, 0.9f * painter->em, 0.9f * painter->em),
                          cop_color_lerp(theme->muted_text, theme->accent, lit));
    }
    if (self->options.count > 0) {
        control.x += self->slide * painter->em / 2;
        cop_ui_paint_caption(painter, &self->options.items[self->selected], control,
                             cop_faded(theme->text, 1 - fabsf(self->slide)));
    }
}

static bool tick(cop_widget *widget, float seconds) {
    bool moving = cop_glide(&((chooser *)widget)->slide, 0, seconds, 0.18f);
    cop_widget_redraw_if(widget, moving);
    return moving;
}

static void turn(chooser *self, int way) {
    if (self->options.count > 1) {
        self->selected = (self->selected + way + self->options.count) % self->options.count;
        self->slide = (float)way;
        cop_widget_fire(&self->widget, COP_FEEDBACK_CHANGE, self->on_change);
    }
}

static void press(cop_widget *widget) {
    turn((chooser *)widget, 1);
}

static void point(cop_widget *widget, const cop_touch *touch) {
    if (touch->phase == COP_PHASE_ENDED && touch->inside) {
        turn((chooser *)widget, way_at((chooser *)widget, touch->at));
    }
}

static bool handle_intent(cop_widget *widget, cop_intent intent) {
    int way = cop_widget_way(widget, intent, COP_X);
    if (way != 0) {
        turn((chooser *)widget, way);
    }
    return way != 0;
}

static void release(cop_widget *widget) {
    free_options(cop_widget_core(widget), ((chooser *)widget)->options);
}

static const cop_widget_type chooser_type = {
    COP_NODE_TYPE_CHOOSER, sizeof(chooser),    COP_TRAIT_CONTROL,  .apply_style = apply_style,
    .measure = measure,    .arrange = arrange, .release = release, .paint = paint,
    .tick = tick,          .press = press,     .point = point,     .handle_intent = handle_intent,
};

static bool select_option(chooser *self, int32_t index, const char *call) {
    if (!cop_index_check(cop_widget_core(&self->widget), index, 0, self->options.count, call)) {
        return false;
    }
    self->selected = index;
    cop_widget_wake(&self->widget);
    return true;
}

cop_node cop_chooser_create(cop_node parent, const cop_chooser_def *def) {
    static const char *const blank[] = {""};
    static const cop_chooser_def defaults = {.options = blank, .option_count = 1};
    def = def ? def : &defaults;
    cop_widget *widget =
        cop_widget_make(parent, &chooser_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    chooser *self = (chooser *)widget;
    self->on_change = def->on_change;
    bool sound =
        set_options(self, def->options, def->option_count, __func__) && select_option(self, def->selected, __func__);
    return cop_widget_finish(widget, sound, def->text, def->focused, __func__);
}

bool cop_chooser_set_options(cop_node node, const char *const *texts, size_t count) {
    chooser *self = cop_widget_require(node, &chooser_type, __func__);
    return self && set_options(self, texts, count, __func__);
}

size_t cop_chooser_options(cop_node node, const char **texts, size_t capacity) {
    const chooser *self = cop_widget_require(node, &chooser_type, __func__);
    if (!self || !cop_room_check(cop_widget_core(&self->widget), (const void *)texts, capacity, __func__)) {
        return 0;
    }
    size_t count = (size_t)self->options.count;
    for (size_t i = 0; i < COP_MIN(count, capacity); i++) {
        texts[i] = cop_caption_text(&self->options.items[i]);
    }
    return count;
}

void cop_chooser_set_selected(cop_node node, int32_t index) {
    chooser *self = cop_widget_require(node, &chooser_type, __func__);
    if (self) {
        select_option(self, index, __func__);
    }
}

int32_t cop_chooser_selected(cop_node node) {
    const chooser *self = cop_widget_require(node, &chooser_type, __func__);
    return self ? self->selected : -1;
}
