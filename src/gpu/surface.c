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

static bool fail(int32_t width, int32_t height, cop_cause *cause) {
    return cop_cause_set(cause, "the GL driver cannot make a surface of %d by %d pixels", (int)width, (int)height);
}

bool cop_surface_resize(cop_gl *gl, cop_gpu_surface *surface, int32_t width, int32_t height, cop_cause *cause) {
    if (width == surface->width && height == surface->height) {
        return true;
    }
    surface->width = 0;
    surface->height = 0;
    if (COP_MAX(width, height) > gl->max_texture_size || !resize_store(gl, &surface->plain, 0, width, height)) {
        return fail(width, height, cause);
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
    cop_gpu_picture shown = cop_surface_shown(surface);
    bool multisampled = surface->samples > 1 && !surface->has_overlay;
    cop_gl_bind_framebuffer(gl, multisampled ? surface->multisampled.framebuffer : shown.framebuffer);
    cop_gl_set_viewport(gl, shown.width, shown.height);
}

/* An area with a negative height turns the picture over. */
static void copy(cop_gl *gl, cop_gpu_picture from, unsigned to, cop_pixel_rect area, unsigned filter) {
    cop_gl_bind_framebuffer(gl, to);
    cop_gl_set_scissor(gl, (cop_pixel_rect){0, 0, area.x + area.width, COP_MAX(area.y, area.y + area.height)});
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    gl->BlitFramebuffer(0, 0, from.width, from.height, area.x, area.y, area.x + area.width, area.y + area.height,
                        GL_COLOR_BUFFER_BIT, filter);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, to);
}

static void copy_to_plain(cop_gl *gl, const cop_gpu_surface *surface, unsigned from) {
    copy(gl, (cop_gpu_picture){from, surface->width, surface->height}, surface->plain.framebuffer,
         (cop_pixel_rect){0, 0, surface->width, surface->height}, GL_NEAREST);
}

void cop_surface_resolve(cop_gl *gl, const cop_gpu_surface *surface) {
    if (surface->samples > 1) {
        copy_to_plain(gl, surface, surface->multisampled.framebuffer);
    }
}

void cop_surface_copy_to_window(cop_gl *gl, const cop_gpu_surface *surface, int32_t width, int32_t height) {
    copy(gl, cop_surface_shown(surface), 0, (cop_pixel_rect){0, height, width, -height}, GL_NEAREST);
}

bool cop_surface_begin_overlay(cop_gl *gl, cop_gpu_surface *surface, const cop_overlay *overlay, cop_cause *cause) {
    int32_t width = overlay->list.width;
    int32_t height = overlay->list.height;
    surface->has_overlay = false;
    if (width != surface->overlaid_width || height != surface->overlaid_height) {
        surface->overlaid_width = 0;
        if (COP_MAX(width, height) > gl->max_texture_size || !resize_store(gl, &surface->overlaid, 0, width, height)) {
            return fail(width, height, cause);
        }
        surface->overlaid_width = width;
        surface->overlaid_height = height;
    }
    cop_gl_bind_framebuffer(gl, surface->overlaid.framebuffer);
    cop_gl_set_scissor(gl, (cop_pixel_rect){0, 0, width, height});
    cop_color ground = overlay->ground;
    gl->ClearColor((float)ground.r / 255, (float)ground.g / 255, (float)ground.b / 255, 1);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    if (surface->width > 0) {
        copy(gl, cop_surface_shown(surface), surface->overlaid.framebuffer, overlay->picture, GL_LINEAR);
    }
    surface->has_overlay = true;
    return true;
}

void cop_surface_write(cop_gl *gl, const cop_gpu_surface *surface, const cop_color *pixels) {
    unsigned texture = 0;
    unsigned framebuffer = 0;
    gl->GenTextures(1, &texture);
    cop_gl_bind_texture(gl, texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, surface->width, surface->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    gl->GenFramebuffers(1, &framebuffer);
    cop_gl_bind_framebuffer(gl, framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    copy_to_plain(gl, surface, framebuffer);
    cop_gl_bind_texture(gl, 0);
    gl->DeleteFramebuffers(1, &framebuffer);
    gl->DeleteTextures(1, &texture);
}
