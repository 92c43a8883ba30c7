/* Loads GL's functions, and keeps the cache of its state. */
#include "gpu/gl.h"

#include <string.h>

#include "platform/window.h"

#ifdef __EMSCRIPTEN__
/* Looking them up by name would link the whole of Emscripten's GL. */
#define DECLARE(result, name, parameters) result gl##name parameters; /* NOLINT(bugprone-macro-*) */
COP_GL_FUNCTIONS(DECLARE)
#define LOAD(result, name, parameters) gl->name = gl##name;

#else
static cop_gl_function find(const char *name, const char **missing) {
    cop_gl_function function = cop_window_gl_function(name);
    if (!function) {
        *missing = name;
    }
    return function;
}

#define LOAD(result, name, parameters) \
    gl->name = (result(COP_GL_CALL *) parameters)find("gl" #name, &missing); /* NOLINT(bugprone-macro-*) */
#endif

bool cop_gl_load(cop_gl *gl, bool es, cop_cause *cause) {
    const char *missing = NULL;
    *gl = (cop_gl){.es = es, .bound = {.blend = -1, .scissor = {.width = -1}}};
    COP_GL_FUNCTIONS(LOAD)
    if (missing) {
        return cop_cause_set(cause, "the GL driver has no %s, and Copra needs OpenGL 3.3 or OpenGL ES 3.0", missing);
    }
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &gl->max_texture_size);
    gl->Disable(GL_DITHER);
    gl->Enable(GL_BLEND);
    gl->Enable(GL_SCISSOR_TEST);
    return true;
}

void cop_gl_use_program(cop_gl *gl, unsigned program) {
    if (gl->bound.program != program) {
        gl->bound.program = program;
        gl->UseProgram(program);
    }
}

void cop_gl_bind_texture(cop_gl *gl, unsigned texture) {
    if (gl->bound.texture != texture) {
        gl->bound.texture = texture;
        gl->BindTexture(GL_TEXTURE_2D, texture);
    }
}

void cop_gl_bind_buffer(cop_gl *gl, unsigned buffer) {
    if (gl->bound.buffer != buffer) {
        gl->bound.buffer = buffer;
        gl->BindBuffer(GL_ARRAY_BUFFER, buffer);
    }
}

void cop_gl_bind_framebuffer(cop_gl *gl, unsigned framebuffer) {
    if (gl->bound.framebuffer != framebuffer) {
        gl->bound.framebuffer = framebuffer;
        gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }
}

void cop_gl_bind_vertex_array(cop_gl *gl, unsigned vertex_array) {
    if (gl->bound.vertex_array != vertex_array) {
        gl->bound.vertex_array = vertex_array;
        gl->BindVertexArray(vertex_array);
    }
}

void cop_gl_set_viewport(cop_gl *gl, int32_t width, int32_t height) {
    if (gl->bound.width != width || gl->bound.height != height) {
        gl->bound.width = width;
        gl->bound.height = height;
        gl->Viewport(0, 0, width, height);
    }
}

void cop_gl_set_blend(cop_gl *gl, cop_blend blend, bool layered) {
    /* For premultiplied colour, and then for alpha in a layer. There light adds no alpha, or it would darken what the
     * layer is drawn over. On the surface, alpha always gathers as coverage does. */
    static const unsigned factors[][4] = {
        [COP_BLEND_NORMAL] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [COP_BLEND_ADD] = {GL_ONE, GL_ONE, GL_ZERO, GL_ONE},
        [COP_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
        [COP_BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE},
        [COP_BLEND_KEEP_INSIDE] = {GL_ZERO, GL_SRC_ALPHA, GL_ZERO, GL_SRC_ALPHA},
        [COP_BLEND_KEEP_OUTSIDE] = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
        [COP_BLEND_REPLACE] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
        [COP_BLEND_SUM] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    };
    int state = 2 * (int)blend + layered;
    if (gl->bound.blend != state) {
        const unsigned *alpha = &factors[layered ? blend : COP_BLEND_NORMAL][2];
        gl->bound.blend = state;
        gl->BlendFuncSeparate(factors[blend][0], factors[blend][1], alpha[0], alpha[1]);
    }
}

void cop_gl_set_scissor(cop_gl *gl, cop_pixel_rect area) {
    if (memcmp(&gl->bound.scissor, &area, sizeof area) != 0) {
        gl->bound.scissor = area;
        gl->Scissor(area.x, area.y, area.width, area.height);
    }
}
