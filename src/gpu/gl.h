/* The part of OpenGL that Copra uses, all of it common to OpenGL ES 3.0, OpenGL 3.3 core and WebGL 2, with a cache of
 * its state in front. Each context has a table of its own. */
#ifndef COP_GPU_GL_H
#define COP_GPU_GL_H

#include "frame/draw_list.h"

#ifdef _WIN32
#define COP_GL_CALL __stdcall
#else
#define COP_GL_CALL
#endif

enum {
    GL_ZERO = 0,
    GL_ONE = 1,
    GL_TRIANGLES = 0x0004,
    GL_TRIANGLE_STRIP = 0x0005,
    GL_ONE_MINUS_SRC_COLOR = 0x0301,
    GL_SRC_ALPHA = 0x0302,
    GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    GL_DST_COLOR = 0x0306,
    GL_OUT_OF_MEMORY = 0x0505,
    GL_CONTEXT_LOST = 0x0507,
    GL_DITHER = 0x0BD0,
    GL_BLEND = 0x0BE2,
    GL_SCISSOR_TEST = 0x0C11,
    GL_MAX_TEXTURE_SIZE = 0x0D33,
    GL_TEXTURE_2D = 0x0DE1,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_UNSIGNED_INT = 0x1405,
    GL_FLOAT = 0x1406,
    GL_RGBA = 0x1908,
    GL_NEAREST = 0x2600,
    GL_LINEAR = 0x2601,
    GL_NEAREST_MIPMAP_LINEAR = 0x2702,
    GL_LINEAR_MIPMAP_LINEAR = 0x2703,
    GL_TEXTURE_MAG_FILTER = 0x2800,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_TEXTURE_WRAP_S = 0x2802,
    GL_TEXTURE_WRAP_T = 0x2803,
    GL_REPEAT = 0x2901,
    GL_COLOR_BUFFER_BIT = 0x4000,
    GL_CONSTANT_ALPHA = 0x8003,
    GL_RGBA8 = 0x8058,
    GL_RGB10_A2 = 0x8059,
    GL_CLAMP_TO_EDGE = 0x812F,
    GL_UNSIGNED_INT_2_10_10_10_REV = 0x8368,
    GL_TEXTURE0 = 0x84C0,
    GL_ARRAY_BUFFER = 0x8892,
    GL_ELEMENT_ARRAY_BUFFER = 0x8893,
    GL_STREAM_DRAW = 0x88E0,
    GL_STATIC_DRAW = 0x88E4,
    GL_FRAGMENT_SHADER = 0x8B30,
    GL_VERTEX_SHADER = 0x8B31,
    GL_COMPILE_STATUS = 0x8B81,
    GL_LINK_STATUS = 0x8B82,
    GL_READ_FRAMEBUFFER = 0x8CA8,
    GL_FRAMEBUFFER_COMPLETE = 0x8CD5,
    GL_COLOR_ATTACHMENT0 = 0x8CE0,
    GL_FRAMEBUFFER = 0x8D40,
    GL_RENDERBUFFER = 0x8D41,
    GL_MAX_SAMPLES = 0x8D57,
    GL_CONTEXT_LOST_WEBGL = 0x9242,
};

/* clang-format off */
#define COP_GL_FUNCTIONS(X) \
    X(void, ActiveTexture, (unsigned)) \
    X(void, AttachShader, (unsigned, unsigned)) \
    X(void, BindBuffer, (unsigned, unsigned)) \
    X(void, BindFramebuffer, (unsigned, unsigned)) \
    X(void, BindRenderbuffer, (unsigned, unsigned)) \
    X(void, BindTexture, (unsigned, unsigned)) \
    X(void, BindVertexArray, (unsigned)) \
    X(void, BlendColor, (float, float, float, float)) \
    X(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned)) \
    X(void, BlitFramebuffer, (int, int, int, int, int, int, int, int, unsigned, unsigned)) \
    X(void, BufferData, (unsigned, ptrdiff_t, const void *, unsigned)) \
    X(void, BufferSubData, (unsigned, ptrdiff_t, ptrdiff_t, const void *)) \
    X(unsigned, CheckFramebufferStatus, (unsigned)) \
    X(void, Clear, (unsigned)) \
    X(void, ClearColor, (float, float, float, float)) \
    X(void, ColorMask, (unsigned char, unsigned char, unsigned char, unsigned char)) \
    X(void, CompileShader, (unsigned)) \
    X(unsigned, CreateProgram, (void)) \
    X(unsigned, CreateShader, (unsigned)) \
    X(void, DeleteBuffers, (int, const unsigned *)) \
    X(void, DeleteFramebuffers, (int, const unsigned *)) \
    X(void, DeleteProgram, (unsigned)) \
    X(void, DeleteShader, (unsigned)) \
    X(void, DeleteTextures, (int, const unsigned *)) \
    X(void, Disable, (unsigned)) \
    X(void, DrawArraysInstanced, (unsigned, int, int, int)) \
    X(void, DrawElements, (unsigned, int, unsigned, const void *)) \
    X(void, DrawElementsInstanced, (unsigned, int, unsigned, const void *, int)) \
    X(void, Enable, (unsigned)) \
    X(void, EnableVertexAttribArray, (unsigned)) \
    X(void, Finish, (void)) \
    X(void, FramebufferRenderbuffer, (unsigned, unsigned, unsigned, unsigned)) \
    X(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int)) \
    X(void, GenBuffers, (int, unsigned *)) \
    X(void, GenFramebuffers, (int, unsigned *)) \
    X(void, GenRenderbuffers, (int, unsigned *)) \
    X(void, GenTextures, (int, unsigned *)) \
    X(void, GenVertexArrays, (int, unsigned *)) \
    X(void, GenerateMipmap, (unsigned)) \
    X(unsigned, GetError, (void)) \
    X(void, GetIntegerv, (unsigned, int *)) \
    X(void, GetProgramInfoLog, (unsigned, int, int *, char *)) \
    X(void, GetProgramiv, (unsigned, unsigned, int *)) \
    X(void, GetShaderInfoLog, (unsigned, int, int *, char *)) \
    X(void, GetShaderiv, (unsigned, unsigned, int *)) \
    X(int, GetUniformLocation, (unsigned, const char *)) \
    X(void, LinkProgram, (unsigned)) \
    X(void, ReadPixels, (int, int, int, int, unsigned, unsigned, void *)) \
    X(void, RenderbufferStorageMultisample, (unsigned, int, unsigned, int, int)) \
    X(void, Scissor, (int, int, int, int)) \
    X(void, ShaderSource, (unsigned, int, const char *const *, const int *)) \
    X(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *)) \
    X(void, TexParameteri, (unsigned, unsigned, int)) \
    X(void, TexSubImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *)) \
    X(void, Uniform1fv, (int, int, const float *)) \
    X(void, Uniform1iv, (int, int, const int *)) \
    X(void, Uniform2fv, (int, int, const float *)) \
    X(void, Uniform3fv, (int, int, const float *)) \
    X(void, Uniform4fv, (int, int, const float *)) \
    X(void, UniformMatrix3fv, (int, int, unsigned char, const float *)) \
    X(void, UniformMatrix4fv, (int, int, unsigned char, const float *)) \
    X(void, UseProgram, (unsigned)) \
    X(void, VertexAttribDivisor, (unsigned, unsigned)) \
    X(void, VertexAttribPointer, (unsigned, int, unsigned, unsigned char, int, const void *)) \
    X(void, Viewport, (int, int, int, int))
/* clang-format on */

typedef struct cop_gl {
#define COP_GL_MEMBER(result, name, parameters) result(COP_GL_CALL *name) parameters; /* NOLINT(bugprone-macro-*) */
    COP_GL_FUNCTIONS(COP_GL_MEMBER)
#undef COP_GL_MEMBER
    bool es;
    int max_texture_size;
    struct {
        unsigned program, texture, buffer, framebuffer, vertex_array;
        int blend;
        int32_t width, height;
        cop_pixel_rect scissor;
    } bound;
} cop_gl;

/* Fills the table from the current context, which is new, and sets its lasting state. */
bool cop_gl_load(cop_gl *gl, bool es, cop_cause *cause);

/* Each of these calls GL only if the state changes. */
void cop_gl_use_program(cop_gl *gl, unsigned program);
void cop_gl_bind_texture(cop_gl *gl, unsigned texture);
void cop_gl_bind_buffer(cop_gl *gl, unsigned buffer);
void cop_gl_bind_framebuffer(cop_gl *gl, unsigned framebuffer);
void cop_gl_bind_vertex_array(cop_gl *gl, unsigned vertex_array);
void cop_gl_set_viewport(cop_gl *gl, int32_t width, int32_t height);
/* `layered` is for a target that will itself be drawn over something. */
void cop_gl_set_blend(cop_gl *gl, cop_blend blend, bool layered);
void cop_gl_set_scissor(cop_gl *gl, cop_pixel_rect area);

#endif
