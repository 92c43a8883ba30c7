/* The texture manager. It keeps a copy of every texture's pixels, to fill a new context by itself. */
#ifndef COP_GPU_TEXTURES_H
#define COP_GPU_TEXTURES_H

#include "gpu/gl.h"

/* How a render target has been drawn into of late, which decides when it is copied. */
typedef struct cop_target_use {
    bool drawn, cleared; /* In this frame. */
    uint32_t rest;       /* Frames since it was last drawn into. */
    uint32_t behind;     /* For how many frames our copy has been out of date, or 0. */
    uint32_t copies;     /* Since it last had a long rest. */
} cop_target_use;

typedef struct cop_gpu_texture {
    cop_color *pixels;     /* Null for a render target that has not been copied. */
    int32_t width, height; /* 0 for a number that is not in use. */
    uint32_t options;
    uint32_t normals; /* The number of its twin, or 0: see COP_RESOURCE_SET_NORMALS. */
    unsigned name;    /* 0 until it is first drawn in this context. */
    bool stale;       /* GL's copy is behind ours. */

    /* The rest is for a render target. */
    unsigned framebuffer;
    cop_target_use use;
    cop_pixel_rect picture;         /* What was last cleared. Nothing outside it is drawn into or shown. */
    bool opaque;                    /* It was cleared to an opaque colour. */
    bool split, copied_split;       /* Whether `alphas` counts: now, and in our copy. See passes.c. */
    struct cop_gpu_texture *alphas; /* Null until it is first split. */
} cop_gpu_texture;

typedef COP_ARRAY(cop_gpu_texture) cop_gpu_textures;

/* Carries out a command that makes, grows, writes, copies or deletes a texture, or gives it a twin. */
bool cop_textures_apply(const cop_core *core, cop_gl *gl, cop_gpu_textures *textures,
                        const cop_resource_command *command, const uint8_t *bytes, cop_cause *cause);
/* Null if making it failed. */
cop_gpu_texture *cop_textures_find(cop_gpu_textures *textures, uint32_t number);
/* The number of the twin that holds a texture's normals, or 0. It can be found. */
uint32_t cop_textures_normals(cop_gpu_textures *textures, uint32_t number);
/* Uploads it first if need be. */
void cop_texture_bind(cop_gl *gl, cop_gpu_texture *texture);
/* Has what follows drawn into the target. */
void cop_texture_begin_pass(cop_gl *gl, cop_gpu_texture *target, const cop_pass *pass);
/* Gives it `alphas`, unless it has them. */
bool cop_texture_make_alphas(const cop_core *core, cop_gpu_texture *target, cop_cause *cause);
/* Once a frame: reads back the targets whose copies are due. With `all`, those are all that are behind. */
void cop_textures_copy_targets(const cop_core *core, cop_gl *gl, cop_gpu_textures *textures, bool all);
/* Premultiplied. `pixels` stay as they are if there is no such texture. */
void cop_textures_read(cop_gl *gl, cop_gpu_textures *textures, uint32_t number, cop_pixel_rect area, cop_color *pixels);
void cop_textures_forget_context(cop_gpu_textures *textures);
void cop_textures_free(const cop_core *core, cop_gpu_textures *textures);

#endif
