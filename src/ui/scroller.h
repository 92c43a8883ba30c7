/* What scroll views, lists and page views share: an offset that is dragged, flung, and pulled back within its range. */
#ifndef COP_UI_SCROLLER_H
#define COP_UI_SCROLLER_H

#include "ui/painter.h"

/* In ems: the room that a scroll bar takes. */
#define COP_SCROLL_GUTTER 0.6f
/* In ems: what is kept round the contents of a view. */
#define COP_SCROLL_PADDING 0.3f

/* Offsets are doubles, so that the millionth row of a list lies as exactly as the first. */
typedef struct cop_scroll_axis {
    bool enabled;
    double offset, range;
    double velocity; /* While it does not glide. */
    bool gliding;
    double goal;
    double grabbed; /* The offset when a drag began. */
} cop_scroll_axis;

typedef struct cop_scroller cop_scroller;

struct cop_scroller {
    cop_widget widget;
    cop_scroll_axis axes[COP_AXES];
    bool shown;     /* It has been drawn, so a change is worth animating. */
    bool by_player; /* The player began the motion that it is in. */
    bool no_bars;
    bool hears_pointers, hears_wheel;
    struct {
        bool down, dragging;
        unsigned armed; /* A bit for each axis along which it may take the pointer. */
        int32_t id;
        cop_vec2 start; /* On the screen. */
        cop_vec2 from;  /* In its box space. */
    } pointer;
    cop_node overlay; /* The child that draws over the others. */
    struct {
        bool hovered, held;
        int axis;
        float grip; /* From the start of the thumb. */
        float lit;
    } bar;
    struct {
        bool started, listening, clipped_before;
    } overflow;
    /* For one that comes to rest only at certain places: its drag has ended, or the wheel has turned that far. */
    void (*settle)(cop_scroller *scroller, float notches);
    /* In place of the bars. The second returns whether it takes a pointer that has landed there. */
    void (*paint_overlay)(cop_scroller *scroller, cop_ui_painter *painter);
    bool (*point_at_overlay)(cop_scroller *scroller, cop_vec2 at);
};

/* Gives a new widget its clip, its listeners and its overlay. It reports its errors. */
bool cop_scroller_start(cop_scroller *self, const char *call);
/* Sets how long the content is, once the widget has its size. */
void cop_scroller_set_extent(cop_scroller *self, int along, double extent);
/* These two return how far the place that it is bound for has moved. */
double cop_scroller_go_to(cop_scroller *self, int along, double offset, bool animated);
double cop_scroller_show(cop_scroller *self, int axis, double start, double length, bool animated);
/* A widget type's `reveal`, for one that lays out its children. */
cop_vec2 cop_scroller_reveal(cop_widget *widget, cop_rect part, bool animated);
/* The player scrolls by that much. Returns false if it is at that end already. */
bool cop_scroller_nudge(cop_scroller *self, int along, double distance);
/* Moves it on. Returns whether it is still moving. It may report an error. */
bool cop_scroller_tick(cop_scroller *self, float seconds);
/* Moves the children of one that lays them out. */
void cop_scroller_shift(cop_scroller *self);

typedef enum cop_arming { COP_ARMING_NONE, COP_ARMING_READY, COP_ARMING_CAUGHT } cop_arming;

/* In dragging.c. Lets the nearest views at or above a widget take a pointer that has landed on it, along the axes that
 * the widget does not keep. One that is still flying catches it at once. */
cop_arming cop_scrollers_arm(cop_widget *widget, int32_t pointer);
/* After a failure it can be called again. */
bool cop_scroller_listen(cop_scroller *self);
/* In scroll_bars.c. */
bool cop_scroller_add_overlay(cop_scroller *view, const char *call);

/* In touch/overflow.c, for the types that have COP_TRAIT_OVERFLOWS. */
bool cop_overflow_tick(cop_widget *widget, float seconds);
cop_vec2 cop_overflow_reveal(cop_widget *widget, cop_rect part);
#define COP_OVERFLOW_FUNCTIONS .reveal = cop_overflow_reveal, .tick = cop_overflow_tick

/* Null unless it is a view that scrolls, or overflows just now. */
static inline cop_scroller *cop_widget_scroller(cop_widget *widget) {
    cop_scroller *self = (cop_scroller *)widget;
    bool overflows = cop_widget_has(widget, COP_TRAIT_OVERFLOWS) && self->axes[COP_Y].enabled;
    return overflows || cop_widget_has(widget, COP_TRAIT_SCROLLS) ? self : NULL;
}

static inline double cop_scroll_axis_bound_for(const cop_scroll_axis *axis) {
    return axis->gliding ? axis->goal : axis->offset;
}

static inline double cop_scroll_axis_clamp(const cop_scroll_axis *axis, double offset) {
    return fmin(fmax(offset, 0), axis->range);
}

#endif
