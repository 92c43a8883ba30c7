/* The texture manager. It keeps a copy of every texture's pixels, to fill a new context by itself. */
#ifndef COP_GPU_TEXTURES_H
#define COP_GPU_TEXTURES_H

#include "gpu/gl.h"

typedef struct cop_gpu_texture {
    cop_color *pixels; /* Null for a number that is not in use. */
    int32_t width, height;
    uint32_t options;
    unsigned name; /* 0 until it is first drawn in this context. */
    bool stale;    /* GL's copy is behind ours. */
} cop_gpu_texture;

typedef COP_ARRAY(cop_gpu_texture) cop_gpu_textures;

/* Carries out a command that makes, grows, writes or deletes a texture. */
bool cop_textures_apply(const cop_core *core, cop_gl *gl, cop_gpu_textures *textures,
                        const cop_resource_command *command, const uint8_t *bytes, cop_cause *cause);
/* Uploads it first if need be. Null if making it failed. */
const cop_gpu_texture *cop_textures_bind(cop_gl *gl, cop_gpu_textures *textures, uint32_t number);
void cop_textures_forget_context(cop_gpu_textures *textures);
void cop_textures_free(const cop_core *core, cop_gpu_textures *textures);

#endif
