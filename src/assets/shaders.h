/* The game's shaders on the game side: a program, which copies share, and the values of its uniforms. */
#ifndef COP_ASSETS_SHADERS_H
#define COP_ASSETS_SHADERS_H

#include "assets/images.h"

typedef struct cop_program {
    uint32_t holders;
    uint32_t number;
    bool uses_time;
    int32_t passes;
    float margin;
    bool reaches; /* Its first uniform is a further margin, in the world's units. */
    cop_shader_layout layout;
} cop_program;

/* One whose last holder has let go lasts until the end of the frame. */
typedef struct cop_shader_data {
    cop_core *core;
    cop_program *program;
    uint32_t holders;
    int32_t passes;
    float margin;
    bool reaches; /* Its first uniform is a further margin, in the world's units. */
    struct cop_shader_data *next_ended;
    cop_image *textures[COP_MAX_SHADER_TEXTURES];
    float numbers[];
} cop_shader_data;

/* The shader behind a handle of that engine, or null with an error for `call`. */
cop_shader_data *cop_shader_require(cop_core *core, cop_shader shader, const char *call);
/* One of the engine's own, which is made on first use and kept. `source` is static. Null if memory ran out. */
cop_shader_data *cop_shader_built_in(cop_core *core, const char *name, const char *source);

/* Both take null. */
void cop_shader_hold(cop_shader_data *shader);
void cop_shader_let_go(cop_shader_data *shader);

#endif
