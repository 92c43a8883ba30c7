/* The framebuffer that frames are drawn into, top row first. A window gets a copy of it upside down. So the last frame
 * can be shown again or read at any time, and a window's frame is the same as an offscreen one. */
#ifndef COP_GPU_SURFACE_H
#define COP_GPU_SURFACE_H

#include "frame/overlay.h"
#include "gpu/gl.h"

typedef struct cop_gpu_store {
    unsigned framebuffer, renderbuffer;
} cop_gpu_store;

/* Zeroed for each new context, but for `samples`. */
typedef struct cop_gpu_surface {
    int32_t samples;       /* 1 for no multisampling. */
    int32_t width, height; /* 0 until something is drawn. */
    cop_gpu_store plain, multisampled;
    /* While there is an overlay, this is what is drawn into and shown, and `plain` keeps the game's picture. */
    cop_gpu_store overlaid;
    int32_t overlaid_width, overlaid_height;
    bool has_overlay;
} cop_gpu_surface;

/* The most samples, up to `wanted`, that the driver can give. */
int32_t cop_surface_choose_samples(cop_gl *gl, int32_t wanted);
bool cop_surface_resize(cop_gl *gl, cop_gpu_surface *surface, int32_t width, int32_t height, cop_cause *cause);
/* Sets the viewport too. */
void cop_surface_bind(cop_gl *gl, const cop_gpu_surface *surface);
/* After drawing: leaves the picture in `plain`. */
void cop_surface_resolve(cop_gl *gl, const cop_gpu_surface *surface);
void cop_surface_copy_to_window(cop_gl *gl, const cop_gpu_surface *surface, int32_t width, int32_t height);
/* Starts an overlay, with the game's picture in its place. */
bool cop_surface_begin_overlay(cop_gl *gl, cop_gpu_surface *surface, const cop_overlay *overlay, cop_cause *cause);
/* Sets all of `plain`. */
void cop_surface_write(cop_gl *gl, const cop_gpu_surface *surface, const cop_color *pixels);

/* A whole framebuffer. */
typedef struct cop_gpu_picture {
    unsigned framebuffer;
    int32_t width, height;
} cop_gpu_picture;

static inline cop_gpu_picture cop_surface_shown(const cop_gpu_surface *surface) {
    return surface->has_overlay
               ? (cop_gpu_picture){surface->overlaid.framebuffer, surface->overlaid_width, surface->overlaid_height}
               : (cop_gpu_picture){surface->plain.framebuffer, surface->width, surface->height};
}

#endif
