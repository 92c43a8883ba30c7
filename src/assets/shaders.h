/* The game's shaders on the game side: a program, which copies share, and the values of its uniforms. */
#ifndef COP_ASSETS_SHADERS_H
#define COP_ASSETS_SHADERS_H

#include "assets/asset.h"

/* The data of the shader kind of asset. */
typedef struct cop_program {
    uint32_t number;
    bool uses_time;
    cop_shader_layout layout; /* After a reload it also has the uniforms of earlier versions. */
    const char *source;       /* The reading's. */
} cop_program;

extern const cop_asset_kind cop_shader_kind;

/* One whose last holder has let go lasts until the end of the frame. */
typedef struct cop_shader_data {
    cop_core *core;
    cop_asset *asset;           /* Held. */
    const cop_program *program; /* The asset's. */
    uint32_t holders;
    int32_t passes;
    float margin;
    bool reaches;                                 /* Its first uniform is a further margin, in the world's units. */
    bool blooms;                                  /* It is COP_EFFECT_BLOOM, whose earlier passes scene/bloom.c runs. */
    cop_image *images[COP_MAX_SHADER_TEXTURES];   /* What the game gave the samplers. They are held. */
    cop_image *textures[COP_MAX_SHADER_TEXTURES]; /* The same pixels, each alone on a texture. They are held too. */
    cop_texture given[COP_MAX_SHADER_TEXTURES];   /* The handles that named them. */
    cop_shader handle;                            /* Its only one, which may be stale. */
    float *numbers;
    uint32_t number_room;
    struct cop_shader_data *next, *previous, *next_ended;
} cop_shader_data;

/* The program of a def that has one of a source and a file, as from cop_asset_load. In programs.c. */
cop_asset *cop_program_obtain(cop_core *core, const cop_shader_def *def, cop_cause *cause);
/* For a reload: gives the asset's shaders room for so many numbers, and then moves them to its new program. */
bool cop_shaders_make_room(const cop_asset *asset, uint32_t number_count);
void cop_shaders_follow_reload(cop_asset *asset, const cop_content *old);
/* Null if there is none of that name. */
const cop_uniform *cop_uniform_find(const cop_shader_layout *layout, const char *name);
/* `image` may be null. False, with no change, if memory ran out. */
bool cop_shader_set_image(cop_shader_data *shader, uint32_t sampler, cop_image *image);

/* The shader behind a handle of that engine, or null with an error for `call`. */
cop_shader_data *cop_shader_require(cop_core *core, cop_shader shader, const char *call);
/* One of the engine's own, which is made on first use and kept. `source` is static. Null if memory ran out. */
cop_shader_data *cop_shader_built_in(cop_core *core, const char *name, const char *source);

/* Both take null. */
void cop_shader_hold(cop_shader_data *shader);
void cop_shader_let_go(cop_shader_data *shader);

#endif
