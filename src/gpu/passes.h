/* What gpu.c and passes.c share. */
#ifndef COP_GPU_PASSES_H
#define COP_GPU_PASSES_H

#include "gpu/backlog.h"
#include "gpu/buffers.h"
#include "gpu/gpu.h"
#include "gpu/lights.h"
#include "gpu/shaders.h"
#include "gpu/surface.h"
#include "gpu/textures.h"

struct cop_gpu {
    const cop_core *core;
    cop_window *window;
    cop_gl gl;
    cop_gpu_textures textures;
    cop_gpu_buffers buffers;
    cop_gpu_shaders shaders;
    cop_gpu_lights lights;
    cop_gpu_surface surface;
    cop_backlog backlog;
    cop_bitmap kept; /* Premultiplied. */
    bool lost;
};

/* Draws all of the list's passes that it can. Returns false, with the last cause, if any failed. */
bool cop_gpu_run_passes(cop_gpu *gpu, const cop_draw_list *list, cop_cause *cause);

#endif
