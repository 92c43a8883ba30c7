/* Keeps textures, and uploads each when it is first needed in a context. */
#include "gpu/textures.h"

#include <string.h>

/* A read-back waits for the GPU. So a target that keeps being drawn into gets only a few, until it has a long rest. */
enum { LONG_REST = 60, MOST_EAGER_COPIES = 3 };

static size_t byte_count(int32_t width, int32_t height) {
    return (size_t)width * (size_t)height * sizeof(cop_color);
}

static bool make(const cop_core *core, const cop_gl *gl, cop_gpu_textures *textures,
                 const cop_resource_command *command, cop_cause *cause) {
    int32_t width = command->area.width;
    int32_t height = command->area.height;
    if (COP_MAX(width, height) > gl->max_texture_size) {
        return cop_cause_set(cause, "an image of %d by %d pixels is not drawn: this GL driver's limit is %d a side",
                             (int)width, (int)height, gl->max_texture_size);
    }
    while (textures->count <= command->number) {
        if (!cop_array_push(core, textures, (cop_gpu_texture){0})) {
            return cop_cause_set(cause, "out of memory");
        }
    }
    bool copied = !(command->options & COP_TEXTURE_TARGET);
    cop_color *pixels = copied ? cop_allocate_zeroed(core, byte_count(width, height)) : NULL;
    if (copied && !pixels) {
        return cop_cause_set(cause, "out of memory");
    }
    textures->items[command->number] =
        (cop_gpu_texture){pixels, width, height, command->options, .stale = true, .picture = {0, 0, width, height}};
    return true;
}

static bool grow(const cop_core *core, cop_gpu_texture *texture, int32_t height, cop_cause *cause) {
    size_t old_size = byte_count(texture->width, texture->height);
    size_t new_size = byte_count(texture->width, height);
    cop_color *pixels = cop_reallocate(core, texture->pixels, old_size, new_size);
    if (!pixels) {
        return cop_cause_set(cause, "out of memory");
    }
    memset((uint8_t *)pixels + old_size, 0, new_size - old_size);
    texture->pixels = pixels;
    texture->height = height;
    texture->stale = true;
    return true;
}

static void write_area(cop_gl *gl, cop_gpu_texture *texture, cop_pixel_rect area, const uint8_t *bytes) {
    if (area.y + area.height > texture->height) {
        return; /* Growing it failed, and that was reported. */
    }
    for (int32_t row = 0; row < area.height; row++) {
        cop_color *to = texture->pixels + (size_t)(area.y + row) * (size_t)texture->width + area.x;
        memcpy(to, bytes + byte_count(area.width, row), byte_count(area.width, 1));
    }
    texture->stale |= (texture->options & COP_TEXTURE_MIPMAPS) != 0;
    if (!texture->stale) {
        cop_gl_bind_texture(gl, texture->name);
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    }
}

static void free_copies(const cop_core *core, cop_gpu_texture *texture) {
    size_t size = byte_count(texture->width, texture->height);
    if (texture->alphas) {
        cop_free(core, texture->alphas->pixels, size);
        cop_free(core, texture->alphas, sizeof *texture->alphas);
    }
    cop_free(core, texture->pixels, size);
}

static void delete_names(cop_gl *gl, const cop_gpu_texture *texture) {
    if (texture->framebuffer) {
        cop_gl_bind_framebuffer(gl, 0);
        gl->DeleteFramebuffers(1, &texture->framebuffer);
    }
    if (texture->name) {
        cop_gl_bind_texture(gl, 0);
        gl->DeleteTextures(1, &texture->name);
    }
}

static void delete_texture(const cop_core *core, cop_gl *gl, cop_gpu_texture *texture) {
    if (texture->alphas) {
        delete_names(gl, texture->alphas);
    }
    delete_names(gl, texture);
    free_copies(core, texture);
    *texture = (cop_gpu_texture){0};
}

cop_gpu_texture *cop_textures_find(cop_gpu_textures *textures, uint32_t number) {
    return number < textures->count && textures->items[number].width ? &textures->items[number] : NULL;
}

uint32_t cop_textures_normals(cop_gpu_textures *textures, uint32_t number) {
    const cop_gpu_texture *texture = cop_textures_find(textures, number);
    const cop_gpu_texture *twin = texture ? cop_textures_find(textures, texture->normals) : NULL;
    /* Their heights differ only if memory ran out as one of them grew. */
    return twin && twin->height == texture->height ? texture->normals : 0;
}

static void copy_area(const cop_gpu_texture *from, cop_pixel_rect area, cop_color *to) {
    for (int32_t row = 0; from && from->pixels && row < area.height && area.y + row < from->height; row++) {
        memcpy(to + (size_t)row * (size_t)area.width,
               from->pixels + (size_t)(area.y + row) * (size_t)from->width + area.x, byte_count(area.width, 1));
    }
}

bool cop_textures_apply(const cop_core *core, cop_gl *gl, cop_gpu_textures *textures,
                        const cop_resource_command *command, const uint8_t *bytes, cop_cause *cause) {
    if (command->verb == COP_RESOURCE_MAKE_TEXTURE) {
        return make(core, gl, textures, command, cause);
    }
    cop_gpu_texture *texture = cop_textures_find(textures, command->number);
    if (!texture) {
        return true;
    }
    if (command->verb == COP_RESOURCE_GROW_TEXTURE) {
        return grow(core, texture, command->area.height, cause);
    }
    if (command->verb == COP_RESOURCE_WRITE_TEXTURE) {
        write_area(gl, texture, command->area, bytes + command->offset);
    } else if (command->verb == COP_RESOURCE_COPY_TEXTURE) {
        copy_area(cop_textures_find(textures, command->options), command->area, texture->pixels);
    } else if (command->verb == COP_RESOURCE_SET_NORMALS) {
        texture->normals = command->options;
    } else {
        delete_texture(core, gl, texture);
    }
    return true;
}

static void upload(cop_gl *gl, cop_gpu_texture *texture) {
    bool nearest = texture->options & COP_TEXTURE_NEAREST;
    int filter = nearest ? GL_NEAREST : GL_LINEAR;
    int wrap = texture->options & COP_TEXTURE_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    bool deep = texture->options & COP_TEXTURE_DEEP;
    gl->TexImage2D(GL_TEXTURE_2D, 0, deep ? GL_RGB10_A2 : GL_RGBA8, texture->width, texture->height, 0, GL_RGBA,
                   deep ? GL_UNSIGNED_INT_2_10_10_10_REV : GL_UNSIGNED_BYTE, texture->pixels);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    if (texture->options & COP_TEXTURE_MIPMAPS) {
        gl->GenerateMipmap(GL_TEXTURE_2D);
        filter = nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
    }
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    texture->stale = false;
}

/* GL does not say what a texture starts with if it is given no pixels. */
static void make_framebuffer(cop_gl *gl, cop_gpu_texture *texture) {
    unsigned before = gl->bound.framebuffer;
    cop_pixel_rect scissor = gl->bound.scissor;
    gl->GenFramebuffers(1, &texture->framebuffer);
    cop_gl_bind_framebuffer(gl, texture->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture->name, 0);
    if (!texture->pixels) {
        cop_gl_set_scissor(gl, (cop_pixel_rect){0, 0, texture->width, texture->height});
        gl->ClearColor(0, 0, 0, 0);
        gl->Clear(GL_COLOR_BUFFER_BIT);
        cop_gl_set_scissor(gl, scissor.width < 0 ? gl->bound.scissor : scissor);
    }
    cop_gl_bind_framebuffer(gl, before);
}

void cop_texture_bind(cop_gl *gl, cop_gpu_texture *texture) {
    if (!texture->name) {
        gl->GenTextures(1, &texture->name);
    }
    cop_gl_bind_texture(gl, texture->name);
    if (texture->stale) {
        upload(gl, texture);
    }
    if ((texture->options & COP_TEXTURE_TARGET) && !texture->framebuffer) {
        make_framebuffer(gl, texture);
    }
}

void cop_texture_begin_pass(cop_gl *gl, cop_gpu_texture *target, const cop_pass *pass) {
    if (pass->clears) {
        target->picture = pass->clip;
        target->opaque = pass->clear_color.a == 255;
        target->split = false;
        target->use.cleared = true;
    }
    target->use.drawn = true;
    if (target->split) {
        cop_texture_bind(gl, target->alphas);
    }
    cop_texture_bind(gl, target);
    cop_gl_bind_framebuffer(gl, target->framebuffer);
    cop_gl_set_viewport(gl, target->width, target->height);
}

bool cop_texture_make_alphas(const cop_core *core, cop_gpu_texture *target, cop_cause *cause) {
    if (!target->alphas) {
        target->alphas = cop_allocate(core, sizeof *target->alphas);
        if (!target->alphas) {
            return cop_cause_set(cause, "out of memory");
        }
        *target->alphas = (cop_gpu_texture){NULL, target->width, target->height, target->options, .stale = true};
    }
    return true;
}

static void read_target(cop_gl *gl, const cop_gpu_texture *texture, cop_pixel_rect area, cop_color *pixels) {
    cop_gl_bind_framebuffer(gl, texture->framebuffer);
    gl->ReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

/* Counts a frame. A target is copied when it is first drawn into, and again when the drawing stops. One that is built
 * up without a pause is copied now and then, and one that starts afresh in each frame will be drawn again anyway. */
static bool is_copy_due(cop_target_use *use, bool at_once) {
    bool built_up = !use->cleared;
    use->rest = use->drawn ? 0 : COP_MIN(use->rest + 1, LONG_REST);
    use->behind += use->drawn || use->behind > 0;
    use->copies = use->rest == LONG_REST ? 0 : use->copies;
    use->drawn = false;
    use->cleared = false;
    bool eager = use->copies == 0 || (use->rest > 0 && use->copies < MOST_EAGER_COPIES);
    return use->behind > 0 && (at_once || eager || (use->rest == 0 && built_up && use->behind >= LONG_REST));
}

static bool make_room_for_copy(const cop_core *core, cop_gpu_texture *texture) {
    if (!texture->pixels) {
        texture->pixels = cop_allocate_zeroed(core, byte_count(texture->width, texture->height));
    }
    return texture->pixels != NULL;
}

/* With no memory, it is still due in the next frame. */
static void copy_target(const cop_core *core, cop_gl *gl, cop_gpu_texture *target) {
    cop_pixel_rect whole = {0, 0, target->width, target->height};
    if (!make_room_for_copy(core, target) || (target->split && !make_room_for_copy(core, target->alphas))) {
        return;
    }
    read_target(gl, target, whole, target->pixels);
    if (target->split) {
        read_target(gl, target->alphas, whole, target->alphas->pixels);
    }
    target->copied_split = target->split;
    target->use.behind = 0;
    target->use.copies = COP_MIN(target->use.copies + 1, MOST_EAGER_COPIES);
}

void cop_textures_copy_targets(const cop_core *core, cop_gl *gl, cop_gpu_textures *textures, bool all) {
    for (uint32_t i = 0; i < textures->count; i++) {
        cop_gpu_texture *texture = &textures->items[i];
        if ((texture->options & (COP_TEXTURE_TARGET | COP_TEXTURE_SCRATCH)) == COP_TEXTURE_TARGET &&
            is_copy_due(&texture->use, all || (texture->options & COP_TEXTURE_PRESERVED))) {
            copy_target(core, gl, texture);
        }
    }
}

void cop_textures_read(cop_gl *gl, cop_gpu_textures *textures, uint32_t number, cop_pixel_rect area,
                       cop_color *pixels) {
    const cop_gpu_texture *texture = cop_textures_find(textures, number);
    if (texture && texture->framebuffer) {
        read_target(gl, texture, area, pixels);
    } else {
        copy_area(texture, area, pixels);
    }
}

static void forget_names(cop_gpu_texture *texture) {
    texture->name = 0;
    texture->framebuffer = 0;
    texture->stale = true;
}

void cop_textures_forget_context(cop_gpu_textures *textures) {
    for (uint32_t i = 0; i < textures->count; i++) {
        cop_gpu_texture *texture = &textures->items[i];
        forget_names(texture);
        if (texture->alphas) {
            forget_names(texture->alphas);
        }
        texture->use = (cop_target_use){0};
        texture->opaque = false;
        texture->split = texture->copied_split;
    }
}

void cop_textures_free(const cop_core *core, cop_gpu_textures *textures) {
    for (uint32_t i = 0; i < textures->count; i++) {
        free_copies(core, &textures->items[i]);
    }
    cop_array_free(core, textures);
}
