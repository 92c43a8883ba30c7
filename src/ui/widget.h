/* What every widget has, and the table of functions by which each type differs.
 *
 * A widget works in its *box space*: from the top left corner of its box, and as if it ran left to right. Pointers and
 * painting are mirrored for it. */
#ifndef COP_UI_WIDGET_H
#define COP_UI_WIDGET_H

#include "ui/caption.h"
#include "ui/ui.h"

typedef struct cop_ui_painter cop_ui_painter;

enum {
    COP_TRAIT_SOLID = 1 << 0,     /* Pointers go no further. */
    COP_TRAIT_FOCUSABLE = 1 << 1, /* It reacts to hovering, too. */
    COP_TRAIT_MODAL = 1 << 2,
    COP_TRAIT_SCROLLS = 1 << 3,   /* It starts with a cop_scroller. */
    COP_TRAIT_WRAPS = 1 << 4,     /* The focus goes round in it, and follows the mouse. */
    COP_TRAIT_TYPES = 1 << 5,     /* A click gives it the focus, even where there was none. */
    COP_TRAIT_OVERFLOWS = 1 << 6, /* It starts with a cop_scroller, for when a touch screen has no room for it. */
    COP_TRAIT_CONTROL = COP_TRAIT_SOLID | COP_TRAIT_FOCUSABLE,
};

/* A pointer that went down on a widget, in its box space. */
typedef struct cop_touch {
    cop_phase phase;
    cop_vec2 at;
    bool inside, is_mouse;
    bool undecided; /* A view above may yet take it, to scroll. */
} cop_touch;

/* Any function may be null. Those down to `paint` must not run the game's code. */
struct cop_widget_type {
    cop_node_type node_type;
    size_t size;
    unsigned traits;
    /* Its style has changed. Returns false if memory ran out. */
    bool (*apply_style)(cop_widget *widget);
    /* Sets the UI node's natural and least size. All widths are settled before any height is measured. */
    void (*measure)(cop_widget *widget, int axis);
    /* The UI node has its size. */
    void (*arrange)(cop_widget *widget, int axis);
    void (*focus_changed)(cop_widget *widget);
    /* Whether the focus may go to a child, or beneath it. */
    bool (*admits)(cop_widget *widget, uint32_t child);
    /* Brings a part of its box, which is not mirrored, into view. Returns how far that will move it. */
    cop_vec2 (*reveal)(cop_widget *widget, cop_rect part);
    void (*release)(cop_widget *widget);
    void (*paint)(cop_widget *widget, cop_ui_painter *painter);

    /* Real time passes. Returns whether it needs more. */
    bool (*tick)(cop_widget *widget, float seconds);
    void (*press)(cop_widget *widget);
    /* In place of a plain press on release. */
    void (*point)(cop_widget *widget, const cop_touch *touch);
    /* These return whether they took it. `type` gets keys and text first, while the widget has the focus, and is
     * told of any pointer that goes down. */
    bool (*type)(cop_widget *widget, const cop_event *event);
    bool (*handle_intent)(cop_widget *widget, cop_intent intent);
    /* For an intent that the focus, at or beneath the widget, had no use for. */
    bool (*fall_back)(cop_widget *widget, cop_intent intent);
    /* In place of the caption, for cop_widget_set_text() and cop_widget_text(). */
    bool (*set_text)(cop_widget *widget, const char *text, const char *call);
    const char *(*text)(const cop_widget *widget);
};

typedef enum cop_flow_kind { COP_FLOW_NONE, COP_FLOW_ROW, COP_FLOW_COLUMN, COP_FLOW_GRID } cop_flow_kind;

/* How a widget places its children. */
typedef struct cop_flow {
    cop_flow_kind kind;
    float gap, padding; /* As in a def. */
    cop_insets insets;
    cop_placement align, justify;
    uint32_t columns;
    cop_text_direction direction;
    uint32_t folded;                         /* For a row that is laid out as a grid: its columns. */
    float before[COP_AXES], after[COP_AXES]; /* The padding in use. */
    float extent[COP_AXES];                  /* The room that they are placed in, if it is more than the box. */
    cop_vec2 shift;                          /* By scrolling. */
    uint32_t first, count;                   /* In the service's `order`, during a layout. */
} cop_flow;

struct cop_widget {
    cop_ui_node base;
    cop_owned owned;
    cop_ui_style style;
    cop_caption caption;
    cop_flow flow;
    cop_node neighbors[4];
    cop_set_entry in_widgets, in_awake;
    bool off; /* It is disabled, or lies beneath what is. */
    bool awake, hovered, pressed, focused;
    float hover, press, focus; /* Each follows its state, from 0 to 1. */
    cop_vec2 mouse;
    unsigned drag_axes; /* A bit for each along which it keeps a pointer from the views above. */
    struct {
        bool down, undecided;
        int32_t id;
        cop_vec2 start; /* On the screen. */
    } pointer;
};

/* The fields that all defs share. */
typedef struct cop_widget_def {
    cop_node_def node;
    float grow;
    bool disabled;
    cop_owned owned;
} cop_widget_def;

#define COP_WIDGET_DEF_OF(def, user, drop)          \
    ((cop_widget_def){{.position = (def)->position, \
                       .z = (def)->z,               \
                       .size = (def)->size,         \
                       .anchor = (def)->anchor,     \
                       .name = (def)->name,         \
                       .hidden = (def)->hidden},    \
                      (def)->grow,                  \
                      (def)->disabled,              \
                      {user, drop}})

/* Makes a widget, which the caller fills in and finishes. On failure it reports for `call`, and drops the `user`. */
cop_widget *cop_widget_make(cop_node parent, const cop_widget_type *type, const cop_widget_def *def, const char *call);
/* Unless it is `sound`, an error has been reported, and this destroys it. `text` is for its caption, and may be null.
 */
cop_node cop_widget_finish(cop_widget *widget, bool sound, const char *text, bool focused, const char *call);
void cop_widget_free(cop_widget *widget);
/* Null, with an error for `call`, unless it is a widget of that type. A null type is any. */
void *cop_widget_require(cop_node node, const cop_widget_type *type, const char *call);
/* Reports an error for `call` unless that is a list of at most COP_MAX_OPTIONS. */
bool cop_options_check(cop_core *core, const void *items, size_t count, const char *call);
bool cop_index_check(cop_core *core, int32_t index, int32_t low, int32_t count, const char *call);
/* Sets any of a widget's captions, with an error for `call`. Null is empty. */
bool cop_widget_write(cop_widget *widget, cop_caption *caption, const char *text, const char *call);

/* Follows the themes and the disabled nodes above it. With `force`, it lays out its text afresh in any case. */
void cop_widget_inherit(cop_widget *widget, bool force);
bool cop_widget_is_off(const cop_ui *ui, uint32_t index);
void cop_widget_tick(cop_widget *widget, float seconds);
/* Moves a level towards its goal, at a pace that takes about `duration`. Returns whether it had any way to go. */
bool cop_glide(float *level, float goal, float seconds, float duration);
/* Calls the game, unless `fn` is null or the widget has died. */
void cop_widget_call(cop_widget *widget, cop_node_fn fn);
/* The same, after the feedback. */
void cop_widget_fire(cop_widget *widget, cop_feedback feedback, cop_node_fn fn);
/* Presses it as a key does. */
bool cop_widget_accept(cop_widget *widget);
/* In painter.c. */
void cop_widget_draw(cop_node node, cop_canvas canvas, void *user);
/* In pointing.c. The first two report their own errors. The first does nothing unless the widget is solid. */
bool cop_widget_listen(cop_widget *widget);
bool cop_widget_listen_to_pointers(cop_widget *widget);
/* From the world to its box, not mirrored. */
cop_vec2 cop_widget_locate(const cop_widget *widget, cop_vec2 point);
cop_rect cop_widget_locate_rect(const cop_widget *widget, cop_rect rect);
/* The same to its box space. */
cop_vec2 cop_widget_box_point(const cop_widget *widget, cop_vec2 point);
/* Whether a dialog keeps input from it. That goes for a HUD too, which lies over the dialog. */
bool cop_widget_is_shut_out(const cop_widget *widget);
/* The axes along which a pointer has clearly been dragged, as bits. */
unsigned cop_drag_axes(const cop_ui *ui, cop_vec2 start, cop_vec2 now);

/* Null unless it is a living widget. */
static inline cop_widget *cop_widget_from(cop_ui_node *ui_node) {
    return ui_node && ui_node->type && !ui_node->dead ? (cop_widget *)ui_node : NULL;
}

static inline cop_widget *cop_widget_at(const cop_ui *ui, uint32_t index) {
    return cop_widget_from(cop_ui_node_at(ui, index));
}

static inline cop_widget *cop_widget_of(const cop_ui *ui, cop_node node) {
    cop_spot spot;
    return cop_store_locate(ui->store, node, &spot) ? cop_widget_at(ui, spot.index) : NULL;
}

/* The i-th of all widgets, in no order, or null if that one is dead. */
static inline cop_widget *cop_ui_widget(const cop_ui *ui, uint32_t i) {
    return cop_widget_from(cop_set_at(&ui->widgets, i));
}

/* Whether `a` costs less than `b`, which may be null. The older wins a tie. */
static inline bool cop_widget_costs_less(const cop_widget *a, float a_cost, const cop_widget *b, float b_cost) {
    return a_cost < b_cost || (b && a_cost == b_cost && a->base.serial < b->base.serial);
}

/* The nearest widget above a living UI node, or null. */
cop_widget *cop_ui_node_widget_above(const cop_ui_node *ui_node);

static inline cop_widget *cop_widget_above(const cop_widget *widget) {
    return cop_ui_node_widget_above(&widget->base);
}

static inline cop_core *cop_widget_core(const cop_widget *widget) {
    return widget->base.ui->core;
}

static inline bool cop_widget_has(const cop_widget *widget, unsigned traits) {
    return widget->base.type->traits & traits;
}

static inline float cop_widget_em(const cop_widget *widget) {
    return widget->style.theme.font_size;
}

static inline bool cop_widget_is_mirrored(const cop_widget *widget) {
    cop_text_direction own = widget->flow.direction;
    return (own ? own : widget->style.theme.direction) == COP_TEXT_DIRECTION_RIGHT_TO_LEFT;
}

/* 1 or -1 for an intent that goes on or back along an axis of box space, and otherwise 0. */
static inline int cop_widget_way(const cop_widget *widget, cop_intent intent, int axis) {
    cop_intent back = axis == COP_X ? COP_INTENT_LEFT : COP_INTENT_UP;
    int way = (intent == back + 1) - (intent == back);
    return axis == COP_X && cop_widget_is_mirrored(widget) ? -way : way;
}

static inline void cop_widget_redraw_if(const cop_widget *widget, bool looks_different) {
    if (looks_different) {
        cop_node_redraw(widget->base.node);
    }
}

/* Redraws it, and gives it ticks until it has no more use for them. */
static inline void cop_widget_wake(cop_widget *widget) {
    widget->awake = true;
    cop_set_add(&widget->base.ui->awake, &widget->in_awake, widget, widget->base.serial);
    cop_node_redraw(widget->base.node);
}

/* Whether the game can have seen it yet. Before that, a change needs no animation. */
static inline bool cop_widget_is_running(const cop_widget *widget) {
    return !widget->base.dead && cop_spot_stage(cop_ui_node_spot(&widget->base)) != COP_STAGE_OUT;
}

#endif
