/* Feeds instances to GL. Each is drawn as four shared corners and six indices. Triangles have streams of their own. */
#include "gpu/buffers.h"

#include <string.h>

typedef struct attribute {
    int size;
    unsigned type;
    unsigned char normalized;
    size_t offset;
} attribute;

/* In the order of their locations in the shader, which start at 1: the corner is 0. */
static const attribute attributes[] = {
    {4, GL_FLOAT, 0, offsetof(cop_instance, across)},
    {2, GL_FLOAT, 0, offsetof(cop_instance, origin)},
    {4, GL_UNSIGNED_SHORT, 0, offsetof(cop_instance, look.left)},
    {4, GL_UNSIGNED_BYTE, 1, offsetof(cop_instance, look.color)},
    {4, GL_UNSIGNED_BYTE, 1, offsetof(cop_instance, look.flash)},
};

/* A vertex's texel goes where an instance has its corner, and its dark colour where that has its edges. */
static const attribute vertex_attributes[] = {
    {2, GL_FLOAT, 0, offsetof(cop_vertex, texel)},
    {4, GL_UNSIGNED_BYTE, 1, offsetof(cop_vertex, dark)},
    {2, GL_FLOAT, 0, offsetof(cop_vertex, position)},
    {4, GL_UNSIGNED_SHORT, 0, offsetof(cop_vertex, look.left)},
    {4, GL_UNSIGNED_BYTE, 1, offsetof(cop_vertex, look.color)},
    {4, GL_UNSIGNED_BYTE, 1, offsetof(cop_vertex, look.flash)},
};

static unsigned make_triangle_array(cop_gl *gl, unsigned vertices, unsigned indices) {
    unsigned vertex_array = 0;
    gl->GenVertexArrays(1, &vertex_array);
    cop_gl_bind_vertex_array(gl, vertex_array);
    cop_gl_bind_buffer(gl, vertices);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    for (unsigned i = 0; i < COP_COUNT_OF(vertex_attributes); i++) {
        const attribute *a = &vertex_attributes[i];
        const void *offset = (const void *)a->offset; /* NOLINT(*-int-to-ptr) */
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribPointer(i, a->size, a->type, a->normalized, sizeof(cop_vertex), offset);
    }
    return vertex_array;
}

void cop_buffers_begin_context(cop_gl *gl, cop_gpu_buffers *buffers) {
    static const float corners[] = {0, 0, 1, 0, 1, 1, 0, 1};
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    unsigned names[3] = {0};
    gl->GenVertexArrays(1, &buffers->quad_array);
    cop_gl_bind_vertex_array(gl, buffers->quad_array);
    gl->GenBuffers(2, names);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, names[0]);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    cop_gl_bind_buffer(gl, names[1]);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    gl->EnableVertexAttribArray(0);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, 0, 0, NULL);
    for (unsigned i = 0; i < COP_COUNT_OF(attributes); i++) {
        gl->EnableVertexAttribArray(i + 1);
        gl->VertexAttribDivisor(i + 1, 1);
    }

    const cop_instance square = {{1, 0}, {0, 1}, {0, 0}, {0, 0, 1, 1, {255, 255, 255, 255}}};
    gl->GenBuffers(1, &buffers->unit_square);
    cop_gl_bind_buffer(gl, buffers->unit_square);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof square, &square, GL_STATIC_DRAW);

    for (int i = 0; i < COP_STREAMS; i++) {
        gl->GenBuffers(3, names);
        buffers->instances[i] = (cop_gpu_stream){names[0], 0};
        buffers->vertices[i] = (cop_gpu_stream){names[1], 0};
        buffers->indices[i] = (cop_gpu_stream){names[2], 0};
        buffers->triangle_arrays[i] = make_triangle_array(gl, names[1], names[2]);
    }
}

void cop_buffers_forget_context(cop_gpu_buffers *buffers) {
    buffers->pointed_at = 0;
    for (uint32_t i = 0; i < buffers->kept.count; i++) {
        buffers->kept.items[i].name = 0;
    }
}

static cop_gpu_buffer *find(cop_gpu_buffers *buffers, uint32_t number) {
    return number < buffers->kept.count && buffers->kept.items[number].bytes ? &buffers->kept.items[number] : NULL;
}

static bool make(const cop_core *core, cop_gpu_buffers *buffers, uint32_t number, const void *bytes, size_t size) {
    while (buffers->kept.count <= number) {
        if (!cop_array_push(core, &buffers->kept, (cop_gpu_buffer){0})) {
            return false;
        }
    }
    void *copy = cop_allocate(core, size);
    if (copy) {
        buffers->kept.items[number] = (cop_gpu_buffer){.bytes = memcpy(copy, bytes, size), .size = size};
    }
    return copy != NULL;
}

bool cop_buffers_apply(const cop_core *core, cop_gl *gl, cop_gpu_buffers *buffers, const cop_resource_command *command,
                       const uint8_t *bytes, cop_cause *cause) {
    if (command->verb == COP_RESOURCE_MAKE_BUFFER) {
        return make(core, buffers, command->number, bytes + command->offset, command->size) ||
               cop_cause_set(cause, "out of memory");
    }
    cop_gpu_buffer *buffer = find(buffers, command->number);
    if (buffer && buffer->name) {
        /* GL may give the same name out again. */
        cop_gl_bind_buffer(gl, 0);
        buffers->pointed_at = 0;
        gl->DeleteBuffers(1, &buffer->name);
    }
    if (buffer) {
        cop_free(core, buffer->bytes, buffer->size);
        *buffer = (cop_gpu_buffer){0};
    }
    return true;
}

void cop_gpu_stream_fill(cop_gl *gl, unsigned target, cop_gpu_stream *stream, const void *bytes, size_t size) {
    if (size > stream->capacity) {
        stream->capacity = size + size / 4;
        gl->BufferData(target, (ptrdiff_t)stream->capacity, NULL, GL_STREAM_DRAW);
    }
    gl->BufferSubData(target, 0, (ptrdiff_t)size, bytes);
}

void cop_buffers_stream(cop_gl *gl, cop_gpu_buffers *buffers, const cop_draw_list *list) {
    uint32_t turn = buffers->turn = (buffers->turn + 1) % COP_STREAMS;
    if (list->instances.count > 0) {
        cop_gl_bind_buffer(gl, buffers->instances[turn].name);
        cop_gpu_stream_fill(gl, GL_ARRAY_BUFFER, &buffers->instances[turn], list->instances.items,
                            list->instances.count * sizeof(cop_instance));
    }
    if (list->indices.count > 0) {
        cop_gl_bind_buffer(gl, buffers->vertices[turn].name);
        cop_gpu_stream_fill(gl, GL_ARRAY_BUFFER, &buffers->vertices[turn], list->vertices.items,
                            list->vertices.count * sizeof(cop_vertex));
        /* Which indices are bound is a part of the vertex array. */
        cop_gl_bind_vertex_array(gl, buffers->triangle_arrays[turn]);
        cop_gpu_stream_fill(gl, GL_ELEMENT_ARRAY_BUFFER, &buffers->indices[turn], list->indices.items,
                            list->indices.count * sizeof(uint32_t));
    }
}

/* 0 if making it failed. */
static unsigned kept_name(cop_gl *gl, cop_gpu_buffers *buffers, uint32_t number) {
    cop_gpu_buffer *buffer = find(buffers, number);
    if (buffer && !buffer->name) {
        gl->GenBuffers(1, &buffer->name);
        cop_gl_bind_buffer(gl, buffer->name);
        gl->BufferData(GL_ARRAY_BUFFER, (ptrdiff_t)buffer->size, buffer->bytes, GL_STATIC_DRAW);
    }
    return buffer ? buffer->name : 0;
}

/* OpenGL ES 3.0 cannot start a draw at a given instance, so the attributes move instead. */
static void point_attributes(cop_gl *gl, cop_gpu_buffers *buffers, unsigned name, uint32_t first) {
    if (buffers->pointed_at == name && buffers->pointed_first == first) {
        return;
    }
    buffers->pointed_at = name;
    buffers->pointed_first = first;
    cop_gl_bind_buffer(gl, name);
    for (unsigned i = 0; i < COP_COUNT_OF(attributes); i++) {
        const attribute *a = &attributes[i];
        const void *offset = (const void *)(first * sizeof(cop_instance) + a->offset); /* NOLINT(*-int-to-ptr) */
        gl->VertexAttribPointer(i + 1, a->size, a->type, a->normalized, sizeof(cop_instance), offset);
    }
}

static void draw_quads(cop_gl *gl, cop_gpu_buffers *buffers, unsigned name, uint32_t first, uint32_t count) {
    cop_gl_bind_vertex_array(gl, buffers->quad_array);
    point_attributes(gl, buffers, name, first);
    gl->DrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL, (int)count);
}

void cop_buffers_draw_unit_square(cop_gl *gl, cop_gpu_buffers *buffers) {
    draw_quads(gl, buffers, buffers->unit_square, 0, 1);
}

void cop_buffers_draw(cop_gl *gl, cop_gpu_buffers *buffers, const cop_batch *batch) {
    if (batch->needs & COP_NEEDS_TRIANGLES) {
        cop_gl_bind_vertex_array(gl, buffers->triangle_arrays[buffers->turn]);
        const void *offset = (const void *)(batch->first * sizeof(uint32_t)); /* NOLINT(*-int-to-ptr) */
        gl->DrawElements(GL_TRIANGLES, (int)batch->count, GL_UNSIGNED_INT, offset);
        return;
    }
    unsigned name = batch->buffer ? kept_name(gl, buffers, batch->buffer) : buffers->instances[buffers->turn].name;
    if (name) {
        draw_quads(gl, buffers, name, batch->first, batch->count);
    }
}

void cop_buffers_free(const cop_core *core, cop_gpu_buffers *buffers) {
    for (uint32_t i = 0; i < buffers->kept.count; i++) {
        cop_free(core, buffers->kept.items[i].bytes, buffers->kept.items[i].size);
    }
    cop_array_free(core, &buffers->kept);
}
