/* The benchmark's scenes, written as any game would write them. */
#ifndef BENCH_COPRA_SCENES_H
#define BENCH_COPRA_SCENES_H

#include <copra/copra.h>

#include "game_logic.h"

typedef struct world {
    int count;
    cop_node parent;
    cop_texture textures[IMAGE_COUNT];
    cop_sheet sheet;   /* The same images, as the frames of the animation "walk". */
    cop_node *sprites; /* `count` of them: the sprites, or the roots of the units or figures. */
    cop_node *parts;   /* Null, unless the scene keeps handles of nodes beneath those. */
    cop_vec2 *positions, *velocities;
    cop_rect area; /* Where walkers stay. */
} world;

typedef struct scene {
    const char *name;
    int count;
    void (*set_up)(world *w);
    void (*update)(world *w, long frame); /* May be null. */
} scene;

/* Each ends with a null name. */
extern const scene flat_scenes[], game_scenes[];

/* Null if there is none of that name. */
const scene *find_scene(const char *name);
/* The options that every scene runs with. */
cop_engine_def scene_engine_def(cop_engine_fn start, void *user);
/* Makes the arrays for `w->count` sprites and their parent, and loads the images. */
void prepare_world(world *w, cop_node stage);

#endif
