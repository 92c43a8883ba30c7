/* The progress bar. */
#include "ui/widgets/line.h"

/* In ems. */
#define LENGTH 10
#define THICKNESS 0.5f

#define SWEEP_SECONDS 1.8f
#define SWEEP_SHARE 0.3f

typedef struct progress_bar {
    cop_widget widget;
    float value, shown;
    bool busy;
    float phase; /* Of the sweep, from 0 to 1. */
    cop_color color;
} progress_bar;

static cop_rect control_of(const cop_widget *widget) {
    return cop_line_control(widget, LENGTH * cop_widget_em(widget), true);
}

static void measure(cop_widget *widget, int axis) {
    float em = cop_widget_em(widget);
    if (cop_caption_is_empty(&widget->caption)) {
        widget->base.natural[axis] = (axis == COP_X ? LENGTH : THICKNESS) * em;
        widget->base.least[axis] = 2 * em;
    } else {
        cop_line_measure(widget, axis, LENGTH * em, 3 * em);
    }
}

static void arrange(cop_widget *widget, int axis) {
    if (axis == COP_X) {
        cop_line_fit(widget, control_of(widget));
    }
}

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    const progress_bar *self = (progress_bar *)widget;
    cop_rect track = painter->box;
    if (!cop_caption_is_empty(&widget->caption)) {
        cop_rect control = control_of(widget);
        cop_line_paint(painter, control);
        track = cop_rect_around(cop_rect_center(control), control.width, THICKNESS * painter->em);
    }
    cop_rect fill = track;
    fill.width *= self->busy ? SWEEP_SHARE : self->shown;
    fill.x += self->busy ? (track.width - fill.width) * (1 - cop_cos(360 * self->phase)) / 2 : 0;
    /* Until it is longer than it is thick, it grows as a dot, and so stays inside the track's round end. */
    if (painter->theme->radius > 0 && !widget->style.skins && fill.width < fill.height) {
        fill = cop_rect_around(cop_rect_center(fill), fill.width, fill.width);
    }
    cop_ui_paint_part(painter, COP_SKIN_TRACK, track, painter->theme->radius, painter->theme->control);
    cop_ui_paint_part(painter, COP_SKIN_FILL, fill, painter->theme->radius,
                      cop_color_from_def(self->color, painter->theme->accent));
}

static bool tick(cop_widget *widget, float seconds) {
    progress_bar *self = (progress_bar *)widget;
    self->phase = fmodf(self->phase + seconds / SWEEP_SECONDS, 1);
    bool moving = cop_glide(&self->shown, self->value, seconds, 0.25f) || self->busy;
    cop_widget_redraw_if(widget, moving);
    return moving;
}

static const cop_widget_type bar_type = {
    COP_NODE_TYPE_PROGRESS_BAR, sizeof(progress_bar), .measure = measure,
    .arrange = arrange,         .paint = paint,       .tick = tick,
};

static bool set_value(progress_bar *self, float value, const char *call) {
    if (!isfinite(value)) {
        return cop_error(cop_widget_core(&self->widget), call, "the value is not finite");
    }
    if (self->busy || self->value != cop_clamp_unit(value)) {
        self->busy = false;
        self->value = cop_clamp_unit(value);
        self->shown = cop_widget_is_running(&self->widget) ? self->shown : self->value;
        cop_widget_wake(&self->widget);
    }
    return true;
}

cop_node cop_progress_bar_create(cop_node parent, const cop_progress_bar_def *def) {
    static const cop_progress_bar_def defaults;
    def = def ? def : &defaults;
    progress_bar *self =
        (progress_bar *)cop_widget_make(parent, &bar_type, &COP_WIDGET_DEF_OF(def, NULL, NULL), __func__);
    if (!self) {
        return (cop_node){0};
    }
    bool sound = set_value(self, def->value, __func__);
    self->shown = self->value;
    self->busy = def->busy;
    self->color = def->color;
    return cop_widget_finish(&self->widget, sound, def->text, false, __func__);
}

void cop_progress_bar_set_value(cop_node bar, float value) {
    progress_bar *self = cop_widget_require(bar, &bar_type, __func__);
    if (self) {
        set_value(self, value, __func__);
    }
}

float cop_progress_bar_value(cop_node bar) {
    const progress_bar *self = cop_widget_require(bar, &bar_type, __func__);
    return self ? self->value : 0;
}
