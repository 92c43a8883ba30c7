/* Runs a draw list: uploads, passes, deletions.
 *
 * The picture goes into a framebuffer of our own, top row first, and is copied to the window upside down. So the last
 * frame can be shown again or read at any time, and a window's frame is the same as an offscreen one. */
#include "gpu/gpu.h"

#include "base/numbers.h"
#include "gpu/buffers.h"
#include "gpu/shaders.h"
#include "gpu/textures.h"

struct cop_gpu {
    const cop_core *core;
    cop_window *window;
    cop_gl gl;
    cop_gpu_textures textures;
    cop_gpu_buffers buffers;
    cop_gpu_shaders shaders;
    unsigned framebuffer, renderbuffer;
    int32_t width, height; /* Of the framebuffer: 0 until something is drawn in this context. */
    bool lost;
};

static bool begin_context(cop_gpu *gpu, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    gpu->lost = !cop_gl_load(gl, cop_window_context_is_es(gpu->window), cause);
    if (gpu->lost) {
        return false;
    }
    cop_buffers_begin_context(gl, &gpu->buffers);
    gl->GenFramebuffers(1, &gpu->framebuffer);
    gl->GenRenderbuffers(1, &gpu->renderbuffer);
    /* A driver that cannot run the shader should fail the launch, and not each frame. */
    return cop_shaders_use(gl, &gpu->shaders, 0, &(cop_uniforms){0}, cause);
}

cop_gpu *cop_gpu_create(const cop_core *core, cop_window *window, cop_cause *cause) {
    cop_gpu *gpu = cop_allocate(core, sizeof *gpu);
    if (!gpu) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *gpu = (cop_gpu){.core = core, .window = window};
    if (!begin_context(gpu, cause)) {
        cop_gpu_destroy(gpu);
        return NULL;
    }
    return gpu;
}

void cop_gpu_destroy(cop_gpu *gpu) {
    cop_textures_free(gpu->core, &gpu->textures);
    cop_buffers_free(gpu->core, &gpu->buffers);
    cop_free(gpu->core, gpu, sizeof *gpu);
}

bool cop_gpu_begin(cop_gpu *gpu) {
    return !gpu->lost && cop_window_use_context(gpu->window);
}

bool cop_gpu_recreate_context(cop_gpu *gpu, cop_cause *cause) {
    /* If no new context can be had, lists still reach our own copies, and the next frame tries again. */
    gpu->lost = true;
    gpu->width = 0;
    gpu->height = 0;
    gpu->shaders = (cop_gpu_shaders){0};
    cop_textures_forget_context(&gpu->textures);
    cop_buffers_forget_context(&gpu->buffers);
    return cop_window_recreate_context(gpu->window, cause) && begin_context(gpu, cause);
}

static bool apply_resources(cop_gpu *gpu, const cop_resource_commands *commands, bool deletions, cop_cause *cause) {
    bool all = true;
    for (uint32_t i = 0; i < commands->list.count; i++) {
        const cop_resource_command *command = &commands->list.items[i];
        if ((command->verb >= COP_RESOURCE_DELETE_TEXTURE) != deletions) {
            continue;
        }
        if (command->verb == COP_RESOURCE_MAKE_BUFFER || command->verb == COP_RESOURCE_DELETE_BUFFER) {
            all &= cop_buffers_apply(gpu->core, &gpu->gl, &gpu->buffers, command, commands->bytes.items, cause);
        } else {
            all &= cop_textures_apply(gpu->core, &gpu->gl, &gpu->textures, command, commands->bytes.items, cause);
        }
    }
    return all;
}

static bool bind_surface(cop_gpu *gpu, int32_t width, int32_t height, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    cop_gl_bind_framebuffer(gl, gpu->framebuffer);
    if (width == gpu->width && height == gpu->height) {
        return true;
    }
    gpu->width = 0;
    gpu->height = 0;
    if (COP_MAX(width, height) <= gl->max_texture_size) {
        gl->BindRenderbuffer(GL_RENDERBUFFER, gpu->renderbuffer);
        gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, gpu->renderbuffer);
        if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
            gl->Viewport(0, 0, width, height);
            gpu->width = width;
            gpu->height = height;
            return true;
        }
    }
    return cop_cause_set(cause, "the GL driver cannot make a surface of %d by %d pixels", (int)width, (int)height);
}

static bool draw_batch(cop_gpu *gpu, cop_transform to_clip_space, const cop_batch *batch, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    const cop_gpu_texture *texture = cop_textures_bind(gl, &gpu->textures, cop_material_texture(batch->material));
    if (!texture) {
        return true; /* Making it failed, and that was reported. */
    }
    cop_transform t = cop_transform_multiply(to_clip_space, batch->transform);
    cop_color color = batch->color;
    cop_uniforms uniforms = {
        .axes = {t.a, t.b, t.c, t.d},
        .origin = {t.tx, t.ty},
        .texel = {1 / (float)texture->width, 1 / (float)texture->height},
        .color = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255},
    };
    if (!cop_shaders_use(gl, &gpu->shaders, batch->needs, &uniforms, cause)) {
        return false;
    }
    cop_gl_set_blend(gl, cop_material_blend(batch->material));
    cop_buffers_draw(gl, &gpu->buffers, batch);
    return true;
}

static bool run_pass(cop_gpu *gpu, const cop_draw_list *list, const cop_pass *pass, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    cop_gl_set_scissor(gl, pass->clip);
    if (pass->clears) {
        cop_color color = pass->clear_color;
        gl->ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255);
        gl->Clear(GL_COLOR_BUFFER_BIT);
    }
    cop_transform from_pixels = {2 / (float)gpu->width, 0, 0, 2 / (float)gpu->height, -1, -1};
    cop_transform to_clip_space = cop_transform_multiply(from_pixels, pass->view);
    bool all = true;
    for (uint32_t i = 0; i < pass->batch_count; i++) {
        all &= draw_batch(gpu, to_clip_space, &list->batches.items[pass->first_batch + i], cause);
    }
    return all;
}

static bool run_passes(cop_gpu *gpu, const cop_draw_list *list, cop_cause *cause) {
    if (!bind_surface(gpu, list->width, list->height, cause)) {
        return false;
    }
    cop_buffers_stream(&gpu->gl, &gpu->buffers, &list->instances);
    bool all = true;
    for (uint32_t i = 0; i < list->passes.count; i++) {
        all &= run_pass(gpu, list, &list->passes.items[i], cause);
    }
    return all;
}

static bool check_driver(cop_gpu *gpu, cop_cause *cause) {
    unsigned error = gpu->gl.GetError();
    if (error == GL_CONTEXT_LOST) {
        gpu->lost = true;
    } else if (error == GL_OUT_OF_MEMORY) {
        return cop_cause_set(cause, "the GL driver is out of memory; release some textures");
    } else if (error != 0) {
        return cop_cause_set(cause, "the GL driver reports error 0x%X", error);
    }
    return true;
}

bool cop_gpu_draw(cop_gpu *gpu, const cop_draw_list *list, cop_cause *cause) {
    bool all = apply_resources(gpu, &list->resources, false, cause);
    if (list->passes.count > 0 && !gpu->lost) {
        all &= run_passes(gpu, list, cause);
        all &= check_driver(gpu, cause);
    }
    all &= apply_resources(gpu, &list->resources, true, cause);
    return all;
}

void cop_gpu_present(cop_gpu *gpu) {
    cop_gl *gl = &gpu->gl;
    if (gpu->width == 0) {
        return;
    }
    /* The window may have changed since this frame's input was gathered. */
    cop_surface surface = cop_window_surface(gpu->window);
    cop_gl_bind_framebuffer(gl, 0);
    cop_gl_set_scissor(gl, (cop_pixel_rect){0, 0, surface.width, surface.height});
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, gpu->framebuffer);
    gl->BlitFramebuffer(0, 0, gpu->width, gpu->height, 0, surface.height, surface.width, 0, GL_COLOR_BUFFER_BIT,
                        GL_NEAREST);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    cop_window_present(gpu->window);
}

void cop_gpu_finish(cop_gpu *gpu) {
    if (!gpu->lost) {
        gpu->gl.Finish();
    }
}

bool cop_gpu_read(cop_gpu *gpu, cop_bitmap *bitmap, cop_cause *cause) {
    if (gpu->width == 0 || !cop_gpu_begin(gpu)) {
        return cop_cause_set(cause, "no frame has been drawn yet");
    }
    if (!cop_bitmap_allocate(gpu->core, bitmap, gpu->width, gpu->height, cause)) {
        return false;
    }
    cop_gl_bind_framebuffer(&gpu->gl, gpu->framebuffer);
    gpu->gl.ReadPixels(0, 0, gpu->width, gpu->height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap->pixels);
    for (size_t i = 0; i < (size_t)gpu->width * (size_t)gpu->height; i++) {
        bitmap->pixels[i] = cop_color_unpremultiply(bitmap->pixels[i]);
    }
    return true;
}
