/* Nothing here is made until a game first draws a light. */
#include "gpu/lights.h"

#include "frame/shadow_quad.h"
#include "gpu/glsl.h"

enum { VECTOR_SIZE = 4 * sizeof(float) };

/* An instance's vectors are the shader's inputs, from location 0 on. Its four corners are told by gl_VertexID. */
static const struct {
    const char *vertex, *fragment;
    unsigned vectors;
} programs[COP_LIGHT_PROGRAMS] = {
    {cop_glsl_light_vertex, cop_glsl_light_fragment, sizeof(cop_light_quad) / VECTOR_SIZE},
    {cop_glsl_shadow_vertex, cop_glsl_shadow_fragment, sizeof(cop_shadow_quad) / VECTOR_SIZE},
    {cop_glsl_shadow_vertex, cop_glsl_shadow_fragment, sizeof(cop_sparing_quad) / VECTOR_SIZE},
};

static void stream_numbers(cop_gl *gl, cop_gpu_lights *lights, const cop_draw_list *list) {
    lights->streamed = true;
    lights->turn = (lights->turn + 1) % COP_STREAMS;
    cop_gpu_stream *stream = &lights->streams[lights->turn];
    if (!stream->name) {
        gl->GenBuffers(1, &stream->name);
    }
    cop_gl_bind_buffer(gl, stream->name);
    cop_gpu_stream_fill(gl, GL_ARRAY_BUFFER, stream, list->numbers.items, list->numbers.count * sizeof(float));
}

static void bind_vertex_array(cop_gl *gl, unsigned *name, unsigned vectors) {
    bool is_new = *name == 0;
    if (is_new) {
        gl->GenVertexArrays(1, name);
    }
    cop_gl_bind_vertex_array(gl, *name);
    for (unsigned i = 0; is_new && i < vectors; i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, 1);
    }
}

bool cop_lights_draw(cop_gl *gl, cop_gpu_lights *lights, const cop_draw_list *list, const cop_batch *batch,
                     const cop_uniforms *uniforms, cop_cause *cause) {
    size_t which = batch->needs & COP_NEEDS_SPARING ? 2 : (batch->needs & COP_NEEDS_SHADOWS) != 0;
    unsigned vectors = programs[which].vectors;
    if (!cop_program_use(gl, &lights->programs[which], programs[which].vertex, programs[which].fragment, uniforms,
                         cause)) {
        return false;
    }
    if (!lights->streamed) {
        stream_numbers(gl, lights, list);
    }
    bind_vertex_array(gl, &lights->vertex_arrays[which], vectors);
    cop_gl_bind_buffer(gl, lights->streams[lights->turn].name);
    for (unsigned i = 0; i < vectors; i++) {
        size_t offset = batch->first * sizeof(float) + (size_t)i * VECTOR_SIZE;
        /* NOLINTNEXTLINE(*-int-to-ptr) */
        gl->VertexAttribPointer(i, 4, GL_FLOAT, 0, (int)(vectors * VECTOR_SIZE), (const void *)offset);
    }
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (int)batch->count);
    return true;
}
