/* How the design size is fitted into the surface. */
#ifndef COP_SCENE_VIEWPORT_H
#define COP_SCENE_VIEWPORT_H

#include "frame/draw_list.h"

typedef struct cop_viewport {
    cop_pixel_rect area;
    cop_transform to_pixels, to_world;
} cop_viewport;

/* As large as fits without stretching, in the middle, on whole pixels. */
cop_viewport cop_viewport_fit(cop_vec2 design_size, int32_t width, int32_t height);

#endif
