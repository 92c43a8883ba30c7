/* Makes, resolves and copies the engine's own framebuffers. */
#include "gpu/surface.h"

int32_t cop_surface_choose_samples(cop_gl *gl, int32_t wanted) {
    int most = 0;
    gl->GetIntegerv(GL_MAX_SAMPLES, &most);
    return COP_MAX(COP_MIN(wanted, most), 1);
}

static bool resize_store(cop_gl *gl, cop_gpu_store *store, int32_t samples, int32_t width, int32_t height) {
    if (!store->framebuffer) {
        gl->GenFramebuffers(1, &store->framebuffer);
        gl->GenRenderbuffers(1, &store->renderbuffer);
    }
    cop_gl_bind_framebuffer(gl, store->framebuffer);
    gl->BindRenderbuffer(GL_RENDERBUFFER, store->renderbuffer);
    gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, width, height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, store->renderbuffer);
    return gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool cop_surface_resize(cop_gl *gl, cop_gpu_surface *surface, int32_t width, int32_t height, cop_cause *cause) {
    if (width == surface->width && height == surface->height) {
        return true;
    }
    surface->width = 0;
    surface->height = 0;
    if (COP_MAX(width, height) > gl->max_texture_size || !resize_store(gl, &surface->plain, 0, width, height)) {
        return cop_cause_set(cause, "the GL driver cannot make a surface of %d by %d pixels", (int)width, (int)height);
    }
    if (surface->samples > 1 && !resize_store(gl, &surface->multisampled, surface->samples, width, height)) {
        (void)gl->GetError();
        surface->samples = 1;
    }
    surface->width = width;
    surface->height = height;
    return true;
}

void cop_surface_bind(cop_gl *gl, const cop_gpu_surface *surface) {
    cop_gl_bind_framebuffer(gl, (surface->samples > 1 ? surface->multisampled : surface->plain).framebuffer);
}

static void copy(cop_gl *gl, const cop_gpu_surface *surface, unsigned from, unsigned to, cop_pixel_rect area) {
    cop_gl_bind_framebuffer(gl, to);
    cop_gl_set_scissor(gl, (cop_pixel_rect){0, 0, area.width, COP_MAX(area.y, area.height)});
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, from);
    gl->BlitFramebuffer(0, 0, surface->width, surface->height, 0, area.y, area.width, area.y + area.height,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, to);
}

void cop_surface_resolve(cop_gl *gl, const cop_gpu_surface *surface) {
    if (surface->samples > 1) {
        copy(gl, surface, surface->multisampled.framebuffer, surface->plain.framebuffer,
             (cop_pixel_rect){0, 0, surface->width, surface->height});
    }
}

void cop_surface_copy_to_window(cop_gl *gl, const cop_gpu_surface *surface, int32_t width, int32_t height) {
    copy(gl, surface, surface->plain.framebuffer, 0, (cop_pixel_rect){0, height, width, -height});
}
