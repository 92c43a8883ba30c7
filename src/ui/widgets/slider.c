/* The slider. */
#include "base/format.h"
#include "ui/widgets/line.h"

/* In ems. */
#define LENGTH 10
#define KNOB 1.0f
#define THICKNESS 0.34f

/* In ems of the reading itself. */
#define READING_WIDTH 3.375f

enum { KEY_STEPS = 20, MAX_TICKS = 12 };

typedef struct slider {
    cop_widget widget;
    float value;
    double min, max, step;
    float shown; /* The fraction at which the knob is drawn. */
    bool vertical, show_value, as_percentage;
    cop_caption reading;
    cop_node_fn on_change, on_release;
    bool grabbed, changed;
    float grip; /* From the pointer to the knob, as a fraction. */
} slider;

static float fraction_of(const slider *self) {
    return (float)(((double)self->value - self->min) / (self->max - self->min));
}

static float nearest(const slider *self, double value) {
    double stepped = self->step > 0 ? self->min + round((value - self->min) / self->step) * self->step : value;
    stepped = self->max - value < fabs(stepped - value) ? self->max : stepped;
    return (float)fmin(fmax(stepped, self->min), self->max);
}

static COP_PRINTF(2, 3) void write_reading(slider *self, const char *format, ...) {
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    cop_core *core = cop_widget_core(&self->widget);
    core->starved |= !cop_caption_set(core, &self->reading, &self->widget.style, text);
}

static void set_value(slider *self, float value) {
    self->value = value;
    self->shown = cop_widget_is_running(&self->widget) && !self->grabbed ? self->shown : fraction_of(self);
    cop_widget_wake(&self->widget);
    if (self->show_value && self->as_percentage) {
        write_reading(self, "%.0f%%", (double)value * 100);
    } else if (self->show_value) {
        float grain = (float)(self->step > 0 ? self->step : (self->max - self->min) / KEY_STEPS);
        int decimals = grain >= 1 && (self->step == 0 || grain == floorf(grain)) ? 0 : 1;
        decimals += decimals > 0 && fabsf(grain * 10 - roundf(grain * 10)) > 1e-4f;
        write_reading(self, "%.*f", decimals, (double)value);
    }
}

static bool apply_style(cop_widget *widget) {
    return cop_caption_set(cop_widget_core(widget), &((slider *)widget)->reading, &widget->style, NULL);
}

static float reading_width(const slider *self) {
    return self->show_value ? READING_WIDTH * self->widget.style.theme.note_size : 0;
}

static cop_rect control_of(const slider *self) {
    const float *size = self->widget.base.size;
    float em = cop_widget_em(&self->widget);
    return self->vertical ? (cop_rect){0, em / 2, size[COP_X], size[COP_Y] - em}
                          : cop_line_control(&self->widget, LENGTH * em, true);
}

/* Where the middle of the knob is at a fraction. */
static cop_vec2 point_at(const slider *self, float fraction) {
    cop_rect room = control_of(self);
    float knob = KNOB * cop_widget_em(&self->widget);
    cop_vec2 point = cop_rect_center(room);
    if (self->vertical) {
        point.y = room.y + knob / 2 + fmaxf(room.height - knob - reading_width(self) / 2, 1) * (1 - fraction);
    } else {
        point.x = room.x + knob / 2 + fmaxf(room.width - knob - reading_width(self), 1) * fraction;
    }
    return point;
}

static void measure(cop_widget *widget, int axis) {
    const slider *self = (slider *)widget;
    float em = cop_widget_em(widget);
    if (self->vertical) {
        widget->base.natural[axis] = axis == COP_X ? fmaxf(widget->style.theme.height, reading_width(self)) : 8 * em;
        widget->base.least[axis] = 3 * em;
    } else {
        cop_line_measure(widget, axis, LENGTH * em, 3 * em + reading_width(self));
    }
}

static void arrange(cop_widget *widget, int axis) {
    if (axis == COP_X && !((slider *)widget)->vertical) {
        cop_line_fit(widget, control_of((slider *)widget));
    }
}

static cop_rect bar_between(cop_vec2 from, cop_vec2 to, float thickness) {
    cop_rect line = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y)};
    return cop_rect_grow(line, thickness / 2);
}

static void paint_ticks(const slider *self, const cop_ui_painter *painter) {
    float steps = self->step > 0 ? (float)((self->max - self->min) / self->step) : 0;
    for (int i = 1; steps <= MAX_TICKS && (float)i < steps - 0.01f; i++) {
        float fraction = (float)i / steps;
        cop_color color = fraction < self->shown ? painter->theme->accent_text : painter->theme->muted_text;
        cop_rect dot = cop_rect_around(point_at(self, fraction), painter->em / 6, painter->em / 6);
        cop_ui_paint_box(painter, dot, dot.width, cop_faded(color, 0.6f));
    }
}

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    slider *self = (slider *)widget;
    const cop_theme *theme = painter->theme;
    cop_rect control = control_of(self);
    float thickness = THICKNESS * painter->em;
    cop_vec2 knob = point_at(self, self->shown);
    if (self->vertical) {
        cop_ui_paint_highlight(painter);
        control = (cop_rect){0, painter->box.height - 1.6f * painter->em, painter->box.width, 1.3f * painter->em};
    } else {
        cop_line_paint(painter, control);
    }
    cop_ui_paint_caption(painter, &self->reading, control, theme->muted_text);
    cop_rect track = bar_between(point_at(self, 0), point_at(self, 1), thickness);
    cop_ui_paint_part(painter, COP_SKIN_TRACK, track, thickness, theme->control);
    cop_ui_paint_part(painter, COP_SKIN_FILL, bar_between(point_at(self, 0), knob, thickness), thickness,
                      theme->accent);
    paint_ticks(self, painter);
    float side = KNOB * painter->em;
    float halo = fmaxf(fmaxf(widget->hover, widget->focus), widget->press);
    if (theme->radius > 0 && !widget->style.skins) {
        cop_rect glow = cop_rect_grow(cop_rect_around(knob, side, side), side * (0.2f * halo + 0.12f * widget->press));
        cop_ui_paint_box(painter, glow, glow.width, cop_faded(theme->accent, 0.3f * halo));
    }
    cop_ui_paint_knob(painter, cop_rect_around(knob, side, side));
}

static bool tick(cop_widget *widget, float seconds) {
    slider *self = (slider *)widget;
    bool moving = cop_glide(&self->shown, fraction_of(self), seconds, 0.1f);
    cop_widget_redraw_if(widget, moving);
    return moving;
}

static void change(slider *self, double wanted) {
    float value = nearest(self, wanted);
    if (value != self->value) {
        set_value(self, value);
        self->changed = true;
        cop_widget_fire(&self->widget, COP_FEEDBACK_CHANGE, self->on_change);
    }
}

static void let_go(slider *self) {
    bool changed = self->changed;
    self->grabbed = false;
    self->changed = false;
    cop_widget_call(&self->widget, changed ? self->on_release : NULL);
}

static void point(cop_widget *widget, const cop_touch *touch) {
    slider *self = (slider *)widget;
    int axis = self->vertical ? COP_Y : COP_X;
    float start = cop_along(point_at(self, 0), axis);
    float length = cop_along(point_at(self, 1), axis) - start;
    float fraction = (cop_along(touch->at, axis) - start) / cop_or(length, 1);
    if (touch->phase == COP_PHASE_BEGAN) {
        /* The caption is no part of the track, and a knob that is picked up by its edge does not jump. */
        float reach = KNOB * cop_widget_em(widget) / fabsf(cop_or(length, 1));
        self->grabbed = fraction > -reach && fraction < 1 + reach;
        self->grip = fabsf(fraction_of(self) - fraction) < reach / 2 ? fraction_of(self) - fraction : 0;
    }
    /* A finger may only be passing through, to scroll. */
    bool means_it = touch->is_mouse || !touch->undecided || touch->phase == COP_PHASE_ENDED;
    if (self->grabbed && means_it && touch->phase != COP_PHASE_CANCELLED && isfinite(fraction)) {
        double wanted = self->min + (double)(fraction + self->grip) * (self->max - self->min);
        change(self, fabsf(fraction + self->grip - fraction_of(self)) < 1e-6f ? (double)self->value : wanted);
    }
    if (touch->phase >= COP_PHASE_ENDED) {
        let_go(self);
    }
}

static bool handle_intent(cop_widget *widget, cop_intent intent) {
    slider *self = (slider *)widget;
    double range = self->max - self->min;
    double step = self->step > 0 ? self->step : range / KEY_STEPS;
    int way = self->vertical ? -cop_widget_way(widget, intent, COP_Y) : cop_widget_way(widget, intent, COP_X);
    if (way != 0) {
        /* To the next mark, so that no error builds up, and an odd value comes back to a round one. */
        double marks = ((double)self->value - self->min) / step;
        change(self, self->min + (way > 0 ? floor(marks + 1e-3) + 1 : ceil(marks - 1e-3) - 1) * step);
    } else if (intent == COP_INTENT_HOME || intent == COP_INTENT_END) {
        change(self, intent == COP_INTENT_HOME ? self->min : self->max);
    } else {
        return false;
    }
    let_go(self);
    return true;
}

static void release(cop_widget *widget) {
    cop_caption_free(cop_widget_core(widget), &((slider *)widget)->reading);
}

static const cop_widget_type slider_type = {
    COP_NODE_TYPE_SLIDER,
    sizeof(slider),
    COP_TRAIT_CONTROL,
    .apply_style = apply_style,
    .measure = measure,
    .arrange = arrange,
    .release = release,
    .paint = paint,
    .tick = tick,
    .point = point,
    .handle_intent = handle_intent,
};

cop_node cop_slider_create(cop_node parent, const cop_slider_def *def) {
    static const cop_slider_def defaults;
    def = def ? def : &defaults;
    cop_widget *widget = cop_widget_make(parent, &slider_type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), __func__);
    if (!widget) {
        return (cop_node){0};
    }
    slider *self = (slider *)widget;
    self->as_percentage = def->min == 0 && def->max == 0;
    float max = self->as_percentage ? 1 : def->max;
    bool sound =
        isfinite(def->value) && isfinite(max - def->min) && isfinite(def->step) && max > def->min && def->step >= 0;
    self->min = sound ? def->min : 0;
    self->max = sound ? max : 1;
    if (sound) {
        self->step = def->step;
        self->vertical = def->vertical;
        self->show_value = def->show_value;
        self->reading =
            (cop_caption){.role = COP_TEXT_ROLE_NOTE, .align = def->vertical ? COP_ALIGN_CENTER : COP_ALIGN_END};
        self->on_change = def->on_change;
        self->on_release = def->on_release;
        widget->drag_axes = 1U << (def->vertical ? COP_Y : COP_X);
        set_value(self, nearest(self, def->value));
        self->shown = fraction_of(self);
    } else {
        cop_error(cop_widget_core(widget), __func__,
                  "a number is not finite, `max` is not above `min`, or the step is negative");
    }
    return cop_widget_finish(widget, sound, def->text, def->focused, __func__);
}

void cop_slider_set_value(cop_node node, float value) {
    slider *self = cop_widget_require(node, &slider_type, __func__);
    if (self && !isfinite(value)) {
        cop_error(cop_widget_core(&self->widget), __func__, "the value is not finite");
    } else if (self && nearest(self, value) != self->value) {
        set_value(self, nearest(self, value));
    }
}

float cop_slider_value(cop_node node) {
    const slider *self = cop_widget_require(node, &slider_type, __func__);
    return self ? self->value : 0;
}
