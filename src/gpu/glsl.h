/* The source of the engine's shaders, in the parts from which each variant is put together. */
#ifndef COP_GPU_GLSL_H
#define COP_GPU_GLSL_H

/* FLASH, CLAMP, DISTANCE, TRIANGLES, SPLIT, LIT, NORMALS, DITHER and CUSTOM may be defined before these. */
extern const char cop_glsl_vertex[];
/* In two parts, as C limits the length of a string. With CUSTOM, the game's source follows them. */
extern const char cop_glsl_fragment[], cop_glsl_fragment_main[];

extern const char cop_glsl_light_vertex[], cop_glsl_light_fragment[];
extern const char cop_glsl_shadow_vertex[], cop_glsl_shadow_fragment[];

#endif
