/* Keeps textures, and uploads each when it is first needed in a context. */
#include "gpu/textures.h"

#include <string.h>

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
    bool copied = !(command->options & COP_TEXTURE_TARGET) || (command->options & COP_TEXTURE_PRESERVED);
    cop_color *pixels = copied ? cop_allocate_zeroed(core, byte_count(width, height)) : NULL;
    if (copied && !pixels) {
        return cop_cause_set(cause, "out of memory");
    }
    textures->items[command->number] = (cop_gpu_texture){pixels, width, height, command->options, .stale = true};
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

static void delete_texture(const cop_core *core, cop_gl *gl, cop_gpu_texture *texture) {
    if (texture->framebuffer) {
        cop_gl_bind_framebuffer(gl, 0);
        gl->DeleteFramebuffers(1, &texture->framebuffer);
    }
    if (texture->name) {
        cop_gl_bind_texture(gl, 0);
        gl->DeleteTextures(1, &texture->name);
    }
    cop_free(core, texture->pixels, byte_count(texture->width, texture->height));
    *texture = (cop_gpu_texture){0};
}

static cop_gpu_texture *find(cop_gpu_textures *textures, uint32_t number) {
    return number < textures->count && textures->items[number].width ? &textures->items[number] : NULL;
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
    cop_gpu_texture *texture = find(textures, command->number);
    if (!texture) {
        return true;
    }
    if (command->verb == COP_RESOURCE_GROW_TEXTURE) {
        return grow(core, texture, command->area.height, cause);
    }
    if (command->verb == COP_RESOURCE_WRITE_TEXTURE) {
        write_area(gl, texture, command->area, bytes + command->offset);
    } else if (command->verb == COP_RESOURCE_COPY_TEXTURE) {
        copy_area(find(textures, command->options), command->area, texture->pixels);
    } else {
        delete_texture(core, gl, texture);
    }
    return true;
}

static void upload(cop_gl *gl, cop_gpu_texture *texture) {
    bool nearest = texture->options & COP_TEXTURE_NEAREST;
    int filter = nearest ? GL_NEAREST : GL_LINEAR;
    int wrap = texture->options & COP_TEXTURE_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width, texture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   texture->pixels);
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

const cop_gpu_texture *cop_textures_bind(cop_gl *gl, cop_gpu_textures *textures, uint32_t number) {
    cop_gpu_texture *texture = find(textures, number);
    if (!texture) {
        return NULL;
    }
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
    return texture;
}

const cop_gpu_texture *cop_textures_bind_target(cop_gl *gl, cop_gpu_textures *textures, uint32_t number) {
    cop_gpu_texture *texture = find(textures, number);
    if (texture) {
        cop_textures_bind(gl, textures, number);
        cop_gl_bind_framebuffer(gl, texture->framebuffer);
        texture->ahead = true;
    }
    return texture;
}

static void read_target(cop_gl *gl, const cop_gpu_texture *texture, cop_pixel_rect area, cop_color *pixels) {
    cop_gl_bind_framebuffer(gl, texture->framebuffer);
    gl->ReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void cop_textures_preserve(cop_gl *gl, cop_gpu_textures *textures) {
    for (uint32_t i = 0; i < textures->count; i++) {
        cop_gpu_texture *texture = &textures->items[i];
        if (texture->ahead && texture->pixels) {
            read_target(gl, texture, (cop_pixel_rect){0, 0, texture->width, texture->height}, texture->pixels);
        }
        texture->ahead = false;
    }
}

void cop_textures_read(cop_gl *gl, cop_gpu_textures *textures, uint32_t number, cop_pixel_rect area,
                       cop_color *pixels) {
    const cop_gpu_texture *texture = find(textures, number);
    if (texture && !texture->pixels && texture->framebuffer) {
        read_target(gl, texture, area, pixels);
    } else {
        copy_area(texture, area, pixels);
    }
}

void cop_textures_forget_context(cop_gpu_textures *textures) {
    for (uint32_t i = 0; i < textures->count; i++) {
        textures->items[i].name = 0;
        textures->items[i].framebuffer = 0;
        textures->items[i].ahead = false;
        textures->items[i].stale = true;
    }
}

void cop_textures_free(const cop_core *core, cop_gpu_textures *textures) {
    for (uint32_t i = 0; i < textures->count; i++) {
        cop_gpu_texture *texture = &textures->items[i];
        cop_free(core, texture->pixels, byte_count(texture->width, texture->height));
    }
    cop_array_free(core, textures);
}
