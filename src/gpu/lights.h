/* Draws the batches of lights and of shadows. Their instances are vectors of four floats, in the list's numbers. */
#ifndef COP_GPU_LIGHTS_H
#define COP_GPU_LIGHTS_H

#include "gpu/buffers.h"
#include "gpu/shaders.h"

enum { COP_LIGHT_PROGRAMS = 3 };

/* A zeroed one is ready, and is what a new context needs. */
typedef struct cop_gpu_lights {
    cop_gpu_program programs[COP_LIGHT_PROGRAMS];
    unsigned vertex_arrays[COP_LIGHT_PROGRAMS];
    cop_gpu_stream streams[COP_STREAMS];
    uint32_t turn;
    bool streamed; /* GL has the numbers of the list that is being drawn. The caller resets it. */
} cop_gpu_lights;

/* The caller has bound the textures, and set the blend mode. */
bool cop_lights_draw(cop_gl *gl, cop_gpu_lights *lights, const cop_draw_list *list, const cop_batch *batch,
                     const cop_uniforms *uniforms, cop_cause *cause);

#endif
