/* Letterboxing. */
#include "scene/viewport.h"

#include "base/numbers.h"

cop_viewport cop_viewport_fit(cop_vec2 design_size, int32_t width, int32_t height) {
    float scale = fminf((float)width / design_size.x, (float)height / design_size.y);
    cop_pixel_rect area = {
        .width = (int32_t)fmaxf(roundf(design_size.x * scale), 1),
        .height = (int32_t)fmaxf(roundf(design_size.y * scale), 1),
    };
    area.x = (width - area.width) / 2;
    area.y = (height - area.height) / 2;
    cop_viewport viewport = {
        .area = area,
        .to_pixels = {(float)area.width / design_size.x, 0, 0, (float)area.height / design_size.y, (float)area.x,
                      (float)area.y},
        .to_world = COP_IDENTITY,
    };
    cop_transform_invert(viewport.to_pixels, &viewport.to_world);
    return viewport;
}
