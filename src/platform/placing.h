/* Has the window of one process take the place of another's. A page has none of this. */
#ifndef COP_PLATFORM_PLACING_H
#define COP_PLATFORM_PLACING_H

#include "platform/window.h"

/* In the system's own units. */
struct cop_window_place {
    int32_t x, y, width, height; /* Of a window that is maximised or full screen: what it goes back to. */
    int32_t left_border, top_border;
    int64_t handle; /* The window that is there, on X11 and Windows. */
    bool maximized, fullscreen, focused;
};

/* `earlier` is the last that was taken, or zeroed. SDL does not tell what a window goes back to, so that does. */
cop_window_place cop_window_place_of(const cop_window *window, const cop_window_place *earlier);
/* For cop_window_open. With a width of 0 it keeps its own size. Wayland chooses the position itself. */
void cop_window_move_to(cop_window *window, const cop_window_place *place);
/* Shows it. Unless the place is `focused`, the keyboard stays with whoever has it, such as an editor, and what
 * covered the old window covers this one. */
void cop_window_reveal(cop_window *window, const cop_window_place *place);
void cop_window_hide(cop_window *window);

#endif
