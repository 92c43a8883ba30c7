/* The passes of a bloom that come before its last: they turn a picture into its halo, at a fraction of its size. */
#ifndef COP_SCENE_BLOOM_H
#define COP_SCENE_BLOOM_H

#include "assets/shaders.h"
#include "scene/group.h"

/* Returns the shading of the last pass, whose `next` is the halo: a spare texture, which the caller releases. */
cop_shading cop_bloom_make_halo(cop_queue *queue, const cop_shader_data *effect, const cop_group *picture,
                                float global_z);

#endif
