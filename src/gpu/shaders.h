/* The shader manager: one program for each set of needs, and for each of the game's shaders, built when it is first
 * used in a context. */
#ifndef COP_GPU_SHADERS_H
#define COP_GPU_SHADERS_H

#include "gpu/gl.h"

/* Texture units. The game's own samplers have those from the last on. */
enum {
    COP_UNIT_IMAGE,
    COP_UNIT_NEXT,
    COP_UNIT_ALPHAS,
    COP_UNIT_NEXT_ALPHAS,
    COP_UNIT_NORMALS,
    COP_UNIT_FIRST_LIGHT,
    COP_UNIT_FIRST_EXTRA = COP_UNIT_FIRST_LIGHT + COP_LIGHT_BUFFERS,
};

/* Laid out as the shaders' three arrays of vectors. */
typedef struct cop_uniforms {
    float axes[4];   /* From the instances' space to pixels: a, b, c, d, */
    float origin[2]; /* and tx, ty. */
    float texel[2];  /* One over the texture's size. */
    float color[4];
    float pixel[2];      /* A pixel's size in clip space. */
    float snaps;         /* 1 to put the corners of upright quads on whole pixels. */
    float turning_point; /* COP_PIXEL_TURNING_POINT. */

    /* With COP_NEEDS_SPLIT. A 1 picks the alpha to sample: red's, green's, blue's or the texture's own. */
    float image_alpha[4], next_alpha[4];
    float from_alpha, from_color, unused[2]; /* How much of each of those goes into the colour that is drawn. */

    /* With COP_NEEDS_LIGHT. */
    float ambient[3];
    float light_range;     /* COP_LIGHT_RANGE, or 0 with no light buffer. */
    float light_limits[4]; /* The first and the last texel of the buffers that can be read. */
    float light_offset[4];
} cop_uniforms;

typedef struct cop_gpu_program {
    unsigned name;
    int location, split_location, light_location;
    cop_uniforms uniforms; /* As GL has them. */
} cop_gpu_program;

typedef struct cop_gpu_variant {
    cop_gpu_program program;
    int moment, locations[COP_MAX_UNIFORMS];
} cop_gpu_variant;

/* One of the game's. */
typedef struct cop_gpu_shader {
    cop_shader_layout *layout; /* The source follows it. Null for a number that is not in use. */
    size_t size;
    bool broken; /* It did not compile, and that has been reported. */
    cop_gpu_variant
        variants[3 * 2 * 3]; /* Unlit, lit or with normals; whole or split; quads, distances or triangles. */
} cop_gpu_shader;

typedef struct cop_gpu_shaders {
    bool dither;
    bool asked_for_es, takes_es; /* Whether a desktop driver compiles GLSL ES too. */
    cop_gpu_program programs[COP_NEEDS_COUNT];
    COP_ARRAY(cop_gpu_shader) custom;
} cop_gpu_shaders;

/* Carries out a command that makes or deletes a shader. With no context, `gl` is null. */
bool cop_shaders_apply(const cop_core *core, cop_gl *gl, cop_gpu_shaders *shaders, const cop_resource_command *command,
                       const uint8_t *bytes, cop_cause *cause);
bool cop_shaders_use(cop_gl *gl, cop_gpu_shaders *shaders, uint32_t needs, const cop_uniforms *uniforms,
                     cop_cause *cause);
/* The same for a program of the engine's that has sources of its own. It samples `cop_image` and `cop_next_image`. */
bool cop_program_use(cop_gl *gl, cop_gpu_program *program, const char *vertex, const char *fragment,
                     const cop_uniforms *uniforms, cop_cause *cause);
/* Returns false if the shader is broken. The caller binds the textures. */
bool cop_shaders_use_custom(cop_gl *gl, cop_gpu_shaders *shaders, uint32_t needs, const cop_uniforms *uniforms,
                            const cop_shading *shading, const float *numbers);
void cop_shaders_forget_context(cop_gpu_shaders *shaders);
void cop_shaders_free(const cop_core *core, cop_gpu_shaders *shaders);

#endif
