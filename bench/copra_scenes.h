/* The benchmark's scenes, written as any game would write them. */
#ifndef BENCH_COPRA_SCENES_H
#define BENCH_COPRA_SCENES_H

#include <copra/copra.h>

#include "workload.h"

typedef struct world {
    int count;
    cop_node parent;
    cop_texture textures[IMAGE_COUNT];
    cop_node *sprites;
    cop_vec2 *positions, *velocities;
    int32_t *depths;
} world;

typedef struct scene {
    const char *name;
    int count;
    void (*set_up)(world *w);
    void (*update)(world *w, long frame); /* May be null. */
} scene;

/* Null if there is none of that name. */
const scene *find_scene(const char *name);

#endif
