/** @file
 *  Fragment shaders of your own, and effects that rework the picture of a subtree or a camera.
 *
 *  A shader is GLSL ES 3.00 with no `#version` line, and runs unchanged on OpenGL, OpenGL ES and WebGL. It declares its
 *  uniforms and defines `vec4 shade(vec2 uv)`, where `uv` goes from 0 to 1 across the frame or the picture. Colours are
 *  premultiplied, and the node's tint, opacity and flash are applied afterwards. It can use:
 *
 *  | Name                             | Meaning                                                       |
 *  |----------------------------------|---------------------------------------------------------------|
 *  | `vec4 cop_sample(vec2 uv)`       | the frame or the picture; beyond its edges, the edge's colour |
 *  | `vec2 cop_size`                  | its size in pixels                                            |
 *  | `float cop_scale`                | pixels of the surface for each unit of the world              |
 *  | `float cop_time`                 | seconds of game time, which start again from 0 each hour      |
 *  | `int cop_pass`                   | in an effect of several passes, which one, from 0             |
 *  | `vec4 cop_sample_original(uv)`   | in an effect, the picture as its first pass got it            |
 *  | `vec4 cop_sample_next(vec2 uv)`  | in a transition, the arriving scene                           |
 *  | `float cop_progress`             | in a transition, from 0 to 1                                  | */
#ifndef COPRA_SHADER_H
#define COPRA_SHADER_H

#include "types.h"

COP_BEGIN_C

/** How many uniforms a shader can declare. */
#define COP_MAX_UNIFORMS 32
/** How many numbers all the uniforms of a shader can hold together. */
#define COP_MAX_SHADER_NUMBERS 256
/** How many of them can be samplers. */
#define COP_MAX_SHADER_TEXTURES 4
/** How many effects a node can have, and how many passes each. */
#define COP_MAX_EFFECTS 8

/** Give `source` or `file`. */
typedef struct cop_shader_def {
    const char *source; /**< The GLSL itself. */
    const char *file;   /**< A path to it. It is reloaded as other files are, and the uniforms keep their values. */
    const char *name;   /**< For messages. Default: the file's. */
    int32_t passes;     /**< As an effect, it runs this many times, each on the last one's result. Default: 1. */
    float margin;       /**< As an effect, how far it reaches outside its node's box, in the node's units. */
} cop_shader_def;

/** Uniforms can be `float`, `vec2` to `vec4`, `int`, `bool`, `mat3`, `mat4`, arrays of those, and `sampler2D`. They
 * start at zero. The driver compiles the source after the frame: a mistake is then reported once, with your own line
 * number, and whatever uses the shader is drawn without it. */
COP_API cop_shader cop_shader_create(cop_engine engine, const cop_shader_def *def);
/** cop_shader_create() with only a `file`. The file is read and compiled once, and each call gives uniforms of its own.
 */
COP_API cop_shader cop_shader_load(cop_engine engine, const char *path);
/** The same program with uniforms of its own, which start as those of `shader` are now. It compiles nothing. */
COP_API cop_shader cop_shader_copy(cop_shader shader);
/** Nodes that use the shader keep it. */
COP_API void cop_shader_release(cop_shader shader);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_shader_is_alive(cop_shader shader);

/** @name Uniforms
 *  Each fails if the shader declares no uniform of that name and size.
 *  @{ */
/** For a `float`, an `int` or a `bool`. */
COP_API bool cop_shader_set_float(cop_shader shader, const char *name, float value);
COP_API float cop_shader_float(cop_shader shader, const char *name);
/** For a `vec2`. */
COP_API bool cop_shader_set_vec2(cop_shader shader, const char *name, cop_vec2 value);
COP_API cop_vec2 cop_shader_vec2(cop_shader shader, const char *name);
/** For a `vec3` or a `vec4`, from 0 to 1 and with straight alpha. */
COP_API bool cop_shader_set_color(cop_shader shader, const char *name, cop_color value);
/** The nearest colour to its numbers. A `vec3` is opaque. */
COP_API cop_color cop_shader_color(cop_shader shader, const char *name);
/** For any type but a sampler. A matrix goes column by column, and an array may be given only its first elements. */
COP_API bool cop_shader_set_floats(cop_shader shader, const char *name, const float *values, size_t count);
/** Returns how many there are, and writes up to `capacity` of them. */
COP_API size_t cop_shader_floats(cop_shader shader, const char *name, float *values, size_t capacity);
/** The sampler's coordinates go from 0 to 1 across the texture, which the shader then holds. Null is opaque black. */
COP_API bool cop_shader_set_texture(cop_shader shader, const char *name, cop_texture texture);
/** It is the handle that was given: there is no need to release it, and it is stale once it has been released. */
COP_API cop_texture cop_shader_texture(cop_shader shader, const char *name);
/** @} */

/** Shades what the node itself draws, but not its children. Null takes the shader off. */
COP_API bool cop_node_set_shader(cop_node node, cop_shader shader);
/** It is the handle that was given: there is no need to release it, and it is stale once it has been released. */
COP_API cop_shader cop_node_shader(cop_node node);
/** Shades what the callback draws from now on, with the uniforms as they are now. Null goes back to no shader. */
COP_API void cop_canvas_set_shader(cop_canvas canvas, cop_shader shader);
/** At first it is that of the node that is being drawn, or null. As with cop_node_shader(), there is no need to release
 * it. */
COP_API cop_shader cop_canvas_shader(cop_canvas canvas);

/** Draws the node and all beneath it as one picture, and shades that. Effects run in the order in which they were
 * added.
 *
 *  The picture covers the node's box and the effects' margins. For a scene, or a node with no size, it covers the view.
 *  On a camera it is what the camera shows, without its HUD. Hit tests are not changed. */
COP_API bool cop_node_add_effect(cop_node node, cop_shader effect);
/** The handles that were given, in order. Returns how many there are, and writes up to `capacity` of them. */
COP_API size_t cop_node_effects(cop_node node, cop_shader *effects, size_t capacity);
/** These take one effect off the node, or all. Its children keep theirs. */
COP_API void cop_node_remove_effect(cop_node node, cop_shader effect);
COP_API void cop_node_clear_effects(cop_node node);

COP_END_C
#endif
