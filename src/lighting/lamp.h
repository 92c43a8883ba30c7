/* A lamp: a light as one view sees it, in the pixels of that view's target. */
#ifndef COP_LIGHTING_LAMP_H
#define COP_LIGHTING_LAMP_H

#include <copra/light.h>

#include "scene/queue.h"

typedef struct cop_lamp {
    cop_spot spot; /* The light's node. */
    cop_light_type type;
    cop_pixel_rect area; /* All that it may light. It is not empty, and lies within the view's clip. */
    cop_vec2 position;   /* Of its source. */
    cop_vec2 direction;  /* The unit vector along which it shines. */
    bool shadows;
    float shadow_softness, shadow_length;
    uint32_t layer_mask;
    uint32_t texture;    /* Of its picture, or 0. */
    cop_light_quad quad; /* All but its shadow. */
} cop_lamp;

#endif
