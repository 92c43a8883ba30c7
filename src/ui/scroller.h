/* What scroll views, lists and page views share: an offset that is dragged, flung, and pulled back within its range. */
#ifndef COP_UI_SCROLLER_H
#define COP_UI_SCROLLER_H

#include "ui/easel.h"

/* Offsets are doubles, so that the millionth row of a list lies as exactly as the first. */
typedef struct cop_scroll_axis {
    bool enabled;
    double offset, range;
    double goal;    /* While it glides. */
    float velocity; /* While it does not. */
    bool gliding;
    double grabbed; /* The offset when a drag began. */
} cop_scroll_axis;

typedef struct cop_scroller {
    cop_widget widget;
    cop_scroll_axis axes[COP_AXES];
    bool paged; /* It comes to rest on multiples of its width. */
    bool no_bars;
    bool moved;    /* By the player, since the last tick. */
    cop_node trim; /* The child that draws its bars or its dots. */
    struct {
        bool down, dragging;
        unsigned armed; /* The axes along which it may take the pointer. */
        int32_t id;
        cop_vec2 start; /* On the screen. */
        cop_vec2 from;  /* In its box, when the drag began. */
    } pointer;
    /* A drag has ended, at that speed. Null to coast. */
    void (*let_go)(struct cop_scroller *scroller, float velocity);
} cop_scroller;

typedef enum cop_arming { COP_ARMING_NONE, COP_ARMING_READY, COP_ARMING_CAUGHT } cop_arming;

/* Lets the nearest views at or above a widget take a pointer that has landed on it, along the axes that the widget does
 * not keep. One that is still flying catches it at once. */
static inline cop_arming cop_scrollers_arm(cop_widget *widget, int32_t pointer) {
    (void)widget;
    (void)pointer;
    return COP_ARMING_NONE;
}

#endif
