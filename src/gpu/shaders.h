/* The shader manager: one program for each set of needs, built when it is first used in a context. */
#ifndef COP_GPU_SHADERS_H
#define COP_GPU_SHADERS_H

#include "gpu/gl.h"

/* Laid out as the shader's array of three vectors. */
typedef struct cop_uniforms {
    float axes[4];   /* From the instances' space to clip space: a, b, c, d, */
    float origin[2]; /* and tx, ty. */
    float texel[2];  /* One over the texture's size. */
    float color[4];
} cop_uniforms;

typedef struct cop_gpu_program {
    unsigned name;
    int location;
    cop_uniforms uniforms; /* As GL has them. */
} cop_gpu_program;

/* Zeroed for each new context. */
typedef struct cop_gpu_shaders {
    cop_gpu_program programs[COP_NEEDS_COUNT];
} cop_gpu_shaders;

bool cop_shaders_use(cop_gl *gl, cop_gpu_shaders *shaders, uint32_t needs, const cop_uniforms *uniforms,
                     cop_cause *cause);

#endif
