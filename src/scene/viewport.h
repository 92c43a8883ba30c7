/* How the design size is fitted into the surface. */
#ifndef COP_SCENE_VIEWPORT_H
#define COP_SCENE_VIEWPORT_H

#include <copra/maths.h>

#include "frame/draw_list.h"
#include "frame/frame_input.h"

typedef struct cop_viewport {
    cop_pixel_rect area;   /* What the game draws on. The rest of the surface is bars. */
    cop_rect bounds, safe; /* That area in screen space, and the part of it that nothing hides. */
    cop_rect surface;      /* The whole surface, in screen space. */
    cop_transform to_pixels, to_screen;
    float density;  /* Pixels a point. */
    bool touch;     /* It is a touch screen. */
    float keyboard; /* The top edge of an on-screen keyboard in screen space, or infinity. */
} cop_viewport;

/* The design size always lies in the middle, and starts on a whole pixel. */
cop_viewport cop_viewport_fit(cop_fit fit, cop_vec2 design_size, const cop_surface *surface);
/* From pixels to screen space. */
cop_rect cop_viewport_unproject(const cop_viewport *viewport, cop_pixel_rect area);

static inline bool cop_viewport_is_bar(const cop_viewport *viewport, cop_vec2 point) {
    return cop_rect_contains(viewport->surface, point) && !cop_rect_contains(viewport->bounds, point);
}

#endif
