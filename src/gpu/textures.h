/* The texture manager. It keeps a copy of every texture's pixels, to fill a new context by itself. */
#ifndef COP_GPU_TEXTURES_H
#define COP_GPU_TEXTURES_H

#include "gpu/gl.h"

typedef struct cop_gpu_texture {
    cop_color *pixels;     /* Null for a render target that is not preserved. */
    int32_t width, height; /* 0 for a number that is not in use. */
    uint32_t options;
    unsigned name;        /* 0 until it is first drawn in this context. */
    unsigned framebuffer; /* The same, for a render target. */
    bool ahead;           /* It has been drawn into since our copy was made. */
    bool stale;           /* GL's copy is behind ours. */
} cop_gpu_texture;

typedef COP_ARRAY(cop_gpu_texture) cop_gpu_textures;

/* Carries out a command that makes, grows, writes, copies or deletes a texture. */
bool cop_textures_apply(const cop_core *core, cop_gl *gl, cop_gpu_textures *textures,
                        const cop_resource_command *command, const uint8_t *bytes, cop_cause *cause);
/* Uploads it first if need be. Null if making it failed. */
const cop_gpu_texture *cop_textures_bind(cop_gl *gl, cop_gpu_textures *textures, uint32_t number);
/* Has what follows drawn into the texture. Null if that cannot be done. */
const cop_gpu_texture *cop_textures_bind_target(cop_gl *gl, cop_gpu_textures *textures, uint32_t number);
/* Brings our copies of the preserved targets up to date. */
void cop_textures_preserve(cop_gl *gl, cop_gpu_textures *textures);
/* Premultiplied. `pixels` stay as they are if there is no such texture. */
void cop_textures_read(cop_gl *gl, cop_gpu_textures *textures, uint32_t number, cop_pixel_rect area, cop_color *pixels);
void cop_textures_forget_context(cop_gpu_textures *textures);
void cop_textures_free(const cop_core *core, cop_gpu_textures *textures);

#endif
