/* The rule of each fit. */
#include "scene/viewport.h"

#include "base/numbers.h"

static float scale_for(cop_fit fit, cop_vec2 stretch, float density) {
    float smaller = fminf(stretch.x, stretch.y);
    switch (fit) {
    case COP_FIT_CROP: return fmaxf(stretch.x, stretch.y);
    case COP_FIT_FIXED_WIDTH: return stretch.x;
    case COP_FIT_FIXED_HEIGHT: return stretch.y;
    case COP_FIT_FIXED_SIZE: return 1;
    case COP_FIT_WHOLE_PIXELS: return smaller >= 1 ? floorf(smaller) : smaller;
    case COP_FIT_NONE: return density;
    default: return smaller;
    }
}

static bool has_bars(cop_fit fit) {
    return fit == COP_FIT_LETTERBOX || fit == COP_FIT_FIXED_SIZE || fit == COP_FIT_WHOLE_PIXELS;
}

static int32_t whole_pixels(float length) {
    return (int32_t)cop_clamp(roundf(length), 1, 0x1p28f);
}

cop_viewport cop_viewport_fit(cop_fit fit, cop_vec2 design_size, const cop_surface *surface) {
    cop_pixel_rect whole = {0, 0, COP_MAX(surface->width, 1), COP_MAX(surface->height, 1)};
    cop_vec2 scale = {(float)whole.width / design_size.x, (float)whole.height / design_size.y};
    if (fit != COP_FIT_STRETCH) {
        scale.x = scale_for(fit, scale, surface->density);
        scale.y = scale.x;
    }
    cop_pixel_rect design = {0, 0, whole_pixels(design_size.x * scale.x), whole_pixels(design_size.y * scale.y)};
    design.x = (whole.width - design.width) / 2;
    design.y = (whole.height - design.height) / 2;
    if (has_bars(fit)) {
        scale = (cop_vec2){(float)design.width / design_size.x, (float)design.height / design_size.y};
    }
    cop_viewport viewport = {
        .area = has_bars(fit) ? cop_pixel_rect_intersection(design, whole) : whole,
        .to_pixels = {scale.x, 0, 0, scale.y, (float)design.x, (float)design.y},
        .to_screen = COP_IDENTITY,
        .density = surface->density,
        .touch = surface->touch,
        .keyboard = surface->keyboard > 0 ? (float)(whole.height - surface->keyboard - design.y) / scale.y : INFINITY,
    };
    cop_transform_invert(viewport.to_pixels, &viewport.to_screen);
    const int32_t *unsafe = surface->unsafe;
    cop_pixel_rect safe = {unsafe[0], unsafe[1], whole.width - unsafe[0] - unsafe[2],
                           whole.height - unsafe[1] - unsafe[3]};
    viewport.bounds = cop_viewport_unproject(&viewport, viewport.area);
    viewport.surface = cop_viewport_unproject(&viewport, whole);
    viewport.safe = cop_viewport_unproject(&viewport, cop_pixel_rect_intersection(safe, viewport.area));
    return viewport;
}

cop_rect cop_viewport_unproject(const cop_viewport *viewport, cop_pixel_rect area) {
    const cop_transform *t = &viewport->to_pixels;
    return (cop_rect){((float)area.x - t->tx) / t->a, ((float)area.y - t->ty) / t->d, (float)area.width / t->a,
                      (float)area.height / t->d};
}
