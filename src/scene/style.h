/* A node's style: the rare settings that change how its whole subtree is drawn. */
#ifndef COP_SCENE_STYLE_H
#define COP_SCENE_STYLE_H

#include "assets/shaders.h"
#include "scene/spot.h"

/* As cop_spot_set_parallax takes it. */
typedef struct cop_parallax {
    cop_vec2 factor, origin;
    bool origin_in_parent;
} cop_parallax;

struct cop_style {
    uint32_t layers; /* 0 to inherit. */
    bool clips;
    bool mask_outside;
    cop_node mask;
    cop_shader_data *shader;
    cop_shader_data *effects[COP_MAX_EFFECTS];
    uint32_t effect_count;
    cop_parallax parallax; /* It counts with COP_FLAG_PARALLAX, and does not make the node styled. */
};

enum { COP_DEFAULT_LAYERS = 1 };

/* Null if it has none. */
static inline const cop_style *cop_spot_style(cop_spot spot) {
    const cop_record *record = cop_record_of(spot);
    return record->flags & COP_FLAG_STYLED ? record->extra->style : NULL;
}

/* The handle that it was given, or null. */
static inline cop_shader cop_spot_shader(cop_spot spot) {
    const cop_style *style = cop_spot_style(spot);
    return style && style->shader ? style->shader->handle : (cop_shader){0};
}

/* Finds the node's mask. One that has died, or gone to another parent, is none. */
static inline bool cop_spot_locate_mask(cop_spot spot, cop_spot *mask) {
    const cop_style *style = cop_spot_style(spot);
    return style && cop_store_locate(spot.store, style->mask, mask) && cop_spot_parent(*mask).index == spot.index;
}

static inline bool cop_spot_is_mask(cop_spot spot) {
    cop_spot mask;
    return (cop_spot_flags(spot) & COP_FLAG_MASK) && cop_spot_locate_mask(cop_spot_parent(spot), &mask) &&
           mask.index == spot.index;
}

/* The node's own layers, or those that it inherits. */
uint32_t cop_store_layers(const cop_store *store, uint32_t index);
/* For a node that has an extra. Made if need be, or null if memory ran out. It reports nothing. */
cop_style *cop_style_obtain(cop_spot spot);
void cop_style_free(cop_core *core, cop_style *style);

#endif
