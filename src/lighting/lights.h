/* The lights of an engine. */
#ifndef COP_LIGHTING_LIGHTS_H
#define COP_LIGHTING_LIGHTS_H

#include "lighting/lamp.h"
#include "nodes/shapes/drawn.h"

/* The numbers that a game can set. */
typedef enum cop_light_number {
    COP_LIGHT_INTENSITY,
    COP_LIGHT_RADIUS,
    COP_LIGHT_FALLOFF,
    COP_LIGHT_CONE,
    COP_LIGHT_CONE_FADE,
    COP_LIGHT_HEIGHT,
    COP_LIGHT_SHADOW_SOFTNESS,
    COP_LIGHT_SHADOW_LENGTH,
    COP_LIGHT_NUMBERS,
} cop_light_number;

typedef struct cop_light_data {
    cop_drawn drawn;
    cop_light_type type;
    float numbers[COP_LIGHT_NUMBERS];
    uint32_t layer_mask;
    bool shadows;
} cop_light_data;

/* The light on the nodes that are on some layers. */
typedef struct cop_layer_light {
    uint32_t layers;
    bool lit; /* Some light shines on them. */
    cop_lighting lighting;
} cop_layer_light;

typedef struct cop_lights {
    cop_lighter lighter;
    cop_store *store;
    cop_queue *queue;
    COP_ARRAY(cop_node) nodes; /* Oldest first. Those that have died stay until the end of the frame. */

    /* Of the view that is being drawn. */
    COP_ARRAY(cop_lamp) lamps;
    COP_ARRAY(cop_layer_light) known;
    COP_ARRAY(cop_light_quad) quads; /* Of the lamps that wait for their shadows to be drawn. */
    cop_batches batches;             /* The same. Their `first` is an index of `quads`. */
} cop_lights;

/* Made if need be, or null if memory ran out. */
cop_lights *cop_lights_obtain(cop_store *store);

/* Returns false if the light is not drawn beneath `root`, or lights nothing of the queue's current view. */
bool cop_lamp_make(const cop_queue *queue, cop_spot light, uint32_t root, cop_lamp *lamp);

/* Adds the passes that draw the lamps which shine on those layers, in the queue's current view. `buffers` get spare
 * textures, or stay 0 if there are no such lamps. */
void cop_light_buffers_draw(cop_lights *lights, cop_spot root, uint32_t layers, uint32_t buffers[COP_LIGHT_BUFFERS]);

#endif
