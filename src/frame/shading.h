/* How the draw list describes the game's own shaders, and each use of one. Nothing here has padding. */
#ifndef COP_FRAME_SHADING_H
#define COP_FRAME_SHADING_H

#include <copra/shader.h>

enum { COP_UNIFORM_NAME_SIZE = 48, COP_SHADER_NAME_SIZE = 128 };

typedef enum cop_uniform_type {
    COP_UNIFORM_FLOAT,
    COP_UNIFORM_VEC2,
    COP_UNIFORM_VEC3,
    COP_UNIFORM_VEC4,
    COP_UNIFORM_INT,
    COP_UNIFORM_BOOL,
    COP_UNIFORM_MAT3,
    COP_UNIFORM_MAT4,
    COP_UNIFORM_SAMPLER,
} cop_uniform_type;

typedef struct cop_uniform {
    char name[COP_UNIFORM_NAME_SIZE];
    uint32_t type;        /* A cop_uniform_type. */
    uint32_t length;      /* Of its array, or 1. */
    uint32_t first, size; /* Among the shader's numbers. For a sampler, `first` is among its textures. */
} cop_uniform;

/* The bytes of a command that makes a shader are this, and then the source with its terminator. */
typedef struct cop_shader_layout {
    char name[COP_SHADER_NAME_SIZE];
    uint32_t uniform_count, number_count, texture_count;
    cop_uniform uniforms[COP_MAX_UNIFORMS];
} cop_shader_layout;

typedef struct cop_shading {
    uint32_t shader;
    uint32_t first_number; /* In the list's `numbers`. */
    uint32_t textures[COP_MAX_SHADER_TEXTURES];
    uint32_t next;                     /* The texture behind cop_sample_next, or 0. */
    float time, scale, progress, pass; /* As the shader's cop_ names for them. */
} cop_shading;

#endif
