/* The buffer manager: the stream of each frame's instances and triangles, and the buffers that are kept from frame to
 * frame, with a copy of their bytes for a new context. */
#ifndef COP_GPU_BUFFERS_H
#define COP_GPU_BUFFERS_H

#include "gpu/gl.h"

typedef struct cop_gpu_buffer {
    void *bytes; /* Null for a number that is not in use. */
    size_t size;
    unsigned name; /* 0 until it is first drawn in this context. */
} cop_gpu_buffer;

enum { COP_STREAMS = 3 };

typedef struct cop_gpu_stream {
    unsigned name;
    size_t capacity;
} cop_gpu_stream;

typedef struct cop_gpu_buffers {
    COP_ARRAY(cop_gpu_buffer) kept;
    /* Frames take turns with these, so that one is never written while the GPU still reads it. */
    cop_gpu_stream instances[COP_STREAMS], vertices[COP_STREAMS], indices[COP_STREAMS];
    unsigned quad_array, triangle_arrays[COP_STREAMS];
    uint32_t turn;
    unsigned pointed_at; /* Where the vertex attributes read now. */
    uint32_t pointed_first;
    unsigned unit_square;
} cop_gpu_buffers;

/* Sets up the vertex arrays in a new context. */
void cop_buffers_begin_context(cop_gl *gl, cop_gpu_buffers *buffers);
void cop_buffers_forget_context(cop_gpu_buffers *buffers);
/* Carries out a command that makes or deletes a buffer. */
bool cop_buffers_apply(const cop_core *core, cop_gl *gl, cop_gpu_buffers *buffers, const cop_resource_command *command,
                       const uint8_t *bytes, cop_cause *cause);
/* The stream is bound to `target`. */
void cop_gpu_stream_fill(cop_gl *gl, unsigned target, cop_gpu_stream *stream, const void *bytes, size_t size);
void cop_buffers_stream(cop_gl *gl, cop_gpu_buffers *buffers, const cop_draw_list *list);
void cop_buffers_draw(cop_gl *gl, cop_gpu_buffers *buffers, const cop_batch *batch);
/* One white quad, with sides of one unit and of one texel. */
void cop_buffers_draw_unit_square(cop_gl *gl, cop_gpu_buffers *buffers);
void cop_buffers_free(const cop_core *core, cop_gpu_buffers *buffers);

#endif
