/* Runs a draw list: uploads, passes, reads, deletions. */
#include "gpu/gpu.h"

#include "base/numbers.h"
#include "gpu/passes.h"
#include "platform/web/page.h"

static bool begin_context(cop_gpu *gpu, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    gpu->lost = !cop_gl_load(gl, cop_window_context_is_es(gpu->window), cause);
    if (gpu->lost) {
        return false;
    }
    cop_buffers_begin_context(gl, &gpu->buffers);
    gpu->surface.samples = cop_surface_choose_samples(gl, gpu->core->def.samples);
    /* A driver that cannot run the shader should fail the launch, and not each frame. */
    return cop_shaders_use(gl, &gpu->shaders, 0, &(cop_uniforms){0}, cause);
}

cop_gpu *cop_gpu_create(const cop_core *core, cop_window *window, cop_cause *cause) {
    cop_gpu *gpu = cop_allocate(core, sizeof *gpu);
    if (!gpu) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *gpu = (cop_gpu){.core = core, .window = window, .shaders.dither = core->def.dither};
    if (!begin_context(gpu, cause)) {
        cop_gpu_destroy(gpu);
        return NULL;
    }
    return gpu;
}

void cop_gpu_destroy(cop_gpu *gpu) {
    cop_textures_free(gpu->core, &gpu->textures);
    cop_shaders_free(gpu->core, &gpu->shaders);
    cop_buffers_free(gpu->core, &gpu->buffers);
    cop_backlog_free(gpu->core, &gpu->backlog);
    cop_bitmap_free(gpu->core, &gpu->kept);
    cop_free(gpu->core, gpu, sizeof *gpu);
}

bool cop_gpu_begin(cop_gpu *gpu) {
    return !gpu->lost && cop_window_use_context(gpu->window);
}

void cop_gpu_forget_context(cop_gpu *gpu) {
    gpu->lost = true;
    gpu->surface = (cop_gpu_surface){.samples = gpu->surface.samples};
    cop_shaders_forget_context(&gpu->shaders);
    cop_textures_forget_context(&gpu->textures);
    cop_buffers_forget_context(&gpu->buffers);
    gpu->lights = (cop_gpu_lights){0};
}

bool cop_gpu_recreate_context(cop_gpu *gpu, cop_cause *cause) {
    /* If no new context can be had, the next frame tries again. */
    cop_gpu_forget_context(gpu);
    if (!cop_window_recreate_context(gpu->window, cause) || !begin_context(gpu, cause)) {
        return false;
    }
    if (gpu->kept.pixels && cop_surface_resize(&gpu->gl, &gpu->surface, gpu->kept.width, gpu->kept.height, cause)) {
        cop_surface_write(&gpu->gl, &gpu->surface, gpu->kept.pixels);
    }
    return true;
}

int32_t cop_gpu_samples(const cop_gpu *gpu) {
    return gpu->surface.samples;
}

static bool apply(cop_gpu *gpu, const cop_resource_command *command, const uint8_t *bytes, cop_cause *cause) {
    switch (command->verb) {
    case COP_RESOURCE_MAKE_BUFFER:
    case COP_RESOURCE_DELETE_BUFFER:
        return cop_buffers_apply(gpu->core, &gpu->gl, &gpu->buffers, command, bytes, cause);
    case COP_RESOURCE_MAKE_SHADER:
    case COP_RESOURCE_DELETE_SHADER:
        return cop_shaders_apply(gpu->core, gpu->lost ? NULL : &gpu->gl, &gpu->shaders, command, bytes, cause);
    default: return cop_textures_apply(gpu->core, &gpu->gl, &gpu->textures, command, bytes, cause);
    }
}

void cop_gpu_apply_deletions(cop_gpu *gpu, const cop_draw_list *list) {
    cop_cause cause;
    for (uint32_t i = 0; i < list->resources.list.count; i++) {
        if (cop_resource_verb_deletes(list->resources.list.items[i].verb)) {
            apply(gpu, &list->resources.list.items[i], NULL, &cause);
        }
    }
}

static bool draw_picture(cop_gpu *gpu, const cop_draw_list *list, cop_cause *cause) {
    gpu->surface.has_overlay = false;
    if (!cop_draw_list_draws_surface(list)) {
        return cop_gpu_run_passes(gpu, list, cause);
    }
    if (!cop_surface_resize(&gpu->gl, &gpu->surface, list->width, list->height, cause)) {
        return false;
    }
    bool all = cop_gpu_run_passes(gpu, list, cause);
    cop_surface_resolve(&gpu->gl, &gpu->surface);
    return all;
}

static bool check_driver(cop_gpu *gpu, cop_cause *cause) {
    unsigned error = gpu->gl.GetError();
    if (error == GL_CONTEXT_LOST || error == GL_CONTEXT_LOST_WEBGL) {
        gpu->lost = true;
    } else if (error == GL_OUT_OF_MEMORY) {
        return cop_cause_set(cause, "the GL driver is out of memory; release some textures");
    } else if (error != 0) {
        return cop_cause_set(cause, "the GL driver reports error 0x%X", error);
    }
    return true;
}

static void run_list(cop_gpu *gpu, const cop_draw_list *list, cop_fault_fn fault, void *user) {
    cop_cause cause;
    for (uint32_t i = 0; i < list->resources.list.count; i++) {
        const cop_resource_command *command = &list->resources.list.items[i];
        if (!cop_resource_verb_deletes(command->verb) && !apply(gpu, command, list->resources.bytes.items, &cause)) {
            fault(user, &cause);
        }
    }
    bool draws = list->passes.count > 0 && !gpu->lost;
    if (draws && !draw_picture(gpu, list, &cause)) {
        fault(user, &cause);
    }
    /* A browser's answer waits for another process, so it is asked only when memory may have run out. */
    if (draws && (!COP_IS_WEB || list->resources.list.count > 0) && !check_driver(gpu, &cause)) {
        fault(user, &cause);
    }
}

static void copy_targets(cop_gpu *gpu, bool all) {
    if (!gpu->lost) {
        cop_textures_copy_targets(gpu->core, &gpu->gl, &gpu->textures, all);
    }
}

static void run_skipped(cop_gpu *gpu, uint32_t count, cop_fault_fn fault, void *user) {
    for (uint32_t i = 0; i < count; i++) {
        run_list(gpu, &gpu->backlog.lists.items[i], fault, user);
        cop_gpu_apply_deletions(gpu, &gpu->backlog.lists.items[i]);
    }
    cop_backlog_remove(gpu->core, &gpu->backlog, count);
}

/* Targets are not copied while lists are skipped, since each copy waits for the GPU. */
static void settle_backlog(cop_gpu *gpu, const cop_draw_list *next, cop_fault_fn fault, void *user) {
    if (gpu->backlog.lists.count == 0) {
        return;
    }
    cop_backlog_prune(gpu->core, &gpu->backlog, &gpu->textures, next);
    run_skipped(gpu, gpu->backlog.waiting, fault, user);
    cop_backlog_free(gpu->core, &gpu->backlog);
    copy_targets(gpu, true);
}

void cop_gpu_draw(cop_gpu *gpu, const cop_draw_list *list, cop_fault_fn fault, void *user) {
    settle_backlog(gpu, list, fault, user);
    run_list(gpu, list, fault, user);
    copy_targets(gpu, list->passes.count == 0);
}

bool cop_gpu_skip(cop_gpu *gpu, cop_draw_list *list) {
    bool empty = list->passes.count == 0 && list->resources.list.count == 0;
    return empty || cop_backlog_add(gpu->core, &gpu->backlog, list);
}

bool cop_gpu_backlog_is_due(const cop_gpu *gpu) {
    return cop_backlog_is_due(&gpu->backlog);
}

void cop_gpu_shorten_backlog(cop_gpu *gpu, cop_fault_fn fault, void *user) {
    cop_backlog_prune(gpu->core, &gpu->backlog, &gpu->textures, NULL);
    run_skipped(gpu, cop_backlog_ready(&gpu->backlog), fault, user);
}

void cop_gpu_end_skipping(cop_gpu *gpu, cop_fault_fn fault, void *user) {
    settle_backlog(gpu, NULL, fault, user);
}

bool cop_gpu_draw_overlay(cop_gpu *gpu, const cop_overlay *overlay, cop_cause *cause) {
    const cop_draw_list *list = &overlay->list;
    bool all = true;
    for (uint32_t i = 0; i < list->resources.list.count; i++) {
        all &= apply(gpu, &list->resources.list.items[i], list->resources.bytes.items, cause);
    }
    gpu->surface.has_overlay = false;
    if (list->passes.count == 0 || gpu->lost) {
        return all;
    }
    if (!cop_surface_begin_overlay(&gpu->gl, &gpu->surface, overlay, cause)) {
        (void)gpu->gl.GetError();
        return false;
    }
    all &= cop_gpu_run_passes(gpu, list, cause);
    return check_driver(gpu, cause) && all;
}

static void read_picture(cop_gpu *gpu, cop_gpu_picture picture, cop_color *pixels) {
    cop_gl_bind_framebuffer(&gpu->gl, picture.framebuffer);
    gpu->gl.ReadPixels(0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void unpremultiply(cop_color *pixels, int32_t width, int32_t height) {
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        /* Added light can be brighter than its alpha. Straight colours can keep it only by covering that much. */
        cop_color color = pixels[i];
        color.a = COP_MAX(COP_MAX(color.a, color.r), COP_MAX(color.g, color.b));
        pixels[i] = cop_color_unpremultiply(color);
    }
}

void cop_gpu_keep_picture(cop_gpu *gpu, bool keep) {
    cop_gpu_picture picture = {gpu->surface.plain.framebuffer, gpu->surface.width, gpu->surface.height};
    cop_cause cause;
    cop_bitmap_free(gpu->core, &gpu->kept);
    if (keep && !gpu->lost && picture.width > 0 &&
        cop_bitmap_allocate(gpu->core, &gpu->kept, picture.width, picture.height, &cause)) {
        read_picture(gpu, picture, gpu->kept.pixels);
    }
}

void cop_gpu_present(cop_gpu *gpu) {
    if (cop_surface_shown(&gpu->surface).width > 0) {
        /* The window may have changed since this frame's input was gathered. */
        cop_surface surface = cop_window_surface(gpu->window);
        cop_surface_copy_to_window(&gpu->gl, &gpu->surface, surface.width, surface.height);
        cop_window_present(gpu->window);
    }
}

void cop_gpu_finish(cop_gpu *gpu) {
    if (!gpu->lost) {
        gpu->gl.Finish();
    }
}

void cop_gpu_read_back(cop_gpu *gpu, const cop_read_request *request, cop_color *pixels) {
    cop_pixel_rect area = request->area;
    if (request->texture) {
        cop_textures_read(&gpu->gl, &gpu->textures, request->texture, area, pixels);
    } else if (!gpu->lost && area.width <= gpu->surface.width && area.height <= gpu->surface.height) {
        read_picture(gpu, (cop_gpu_picture){gpu->surface.plain.framebuffer, area.width, area.height}, pixels);
    }
    unpremultiply(pixels, area.width, area.height);
}

bool cop_gpu_read(cop_gpu *gpu, cop_bitmap *bitmap, cop_cause *cause) {
    cop_gpu_picture shown = cop_surface_shown(&gpu->surface);
    if (shown.width == 0 || !cop_gpu_begin(gpu)) {
        return cop_cause_set(cause, "no frame has been drawn yet");
    }
    if (!cop_bitmap_allocate(gpu->core, bitmap, shown.width, shown.height, cause)) {
        return false;
    }
    read_picture(gpu, shown, bitmap->pixels);
    unpremultiply(bitmap->pixels, shown.width, shown.height);
    return true;
}
