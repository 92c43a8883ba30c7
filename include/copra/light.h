/** @file
 *  Lights. What a scene draws is multiplied by the sum of the light that falls on it, up to five times over.
 *
 *  A light is a node, and lights the scene, the HUD or the render target that it is drawn in. Its colour is its tint,
 *  its opacity dims it, its scale stretches it and its rotation aims it, so actions animate all of that. A scene with
 *  no ambient light is as bright as it is drawn, and other lights add to that. So begin with a dim ambient one.
 *
 *  Only what has #COP_BLEND_NORMAL is lit: see also cop_node_set_lit(). On a normal map (see
 *  cop_engine_def::normal_map_suffix) each light but the ambient counts `n.z + n.x * l.x + n.y * l.y` times, where `n`
 *  is the normal and `l` is the unit vector towards the light. A flat part so looks as it would with no map. */
#ifndef COPRA_LIGHT_H
#define COPRA_LIGHT_H

#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** The shape of a light. Those that have a direction shine along their own x axis, which is to the right. */
typedef enum cop_light_type {
    COP_LIGHT_POINT,       /**< All round, out to its radius. */
    COP_LIGHT_SPOT,        /**< The same, within a cone. */
    COP_LIGHT_DIRECTIONAL, /**< Everywhere, from one side, as the sun does. */
    COP_LIGHT_AMBIENT,     /**< Everywhere, with no direction and no shadows. */
    COP_LIGHT_TEXTURED,    /**< As its picture, which fills its box. Naming a picture makes a point light this. */
} cop_light_type;

/** The picture is named as in cop_sprite_def. The fields from `position` on are as in cop_node_def. */
typedef struct cop_light_def {
    cop_light_type type;
    cop_color color;              /**< It becomes the node's tint. Default: white. */
    cop_optional given_intensity; /**< COP_INTENSITY(): multiplies the colour, from 0 to 1,000. Default: 1. */
    float radius;                 /**< Of a point or a spot light. Default: 200. */
    /** At the share `d` of the radius, the light is `1 - d * d` to this power. Less gives a harder rim. Default: 2. */
    float falloff;
    float cone;      /**< A spot light's whole angle, in degrees, up to 360. Default: 60. */
    float cone_fade; /**< The outer share of that angle over which it fades, up to 1. Default: 0.3. */
    /** How far above the picture it hangs, for normal maps: a lower light gives a stronger relief. A directional light
     *  has risen this far in 100 units. Default: 50. */
    float height;
    uint32_t layer_mask; /**< It lights the nodes that are on any of these layers. Default: all. */

    bool no_shadows; /**< It shines through shadow casters (shadow.h). */
    /** The radius of the lamp itself, which blurs a shadow more the further it falls. For a directional light, how far
     *  the blur spreads to each side at the shadow's end. Default: 0, for hard shadows. */
    float shadow_softness;
    float shadow_length; /**< Of a directional light's shadows. Default: 100. */

    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;

    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_vec2 size; /**< Of a textured light. Default: its picture's. */
    cop_anchor anchor;
    const char *name;
    bool hidden;
} cop_light_def;
/** In a cop_light_def. */
#define COP_INTENSITY(intensity) .given_intensity = {(intensity), true}

/** A null def gives a white point light. */
COP_API cop_node cop_light_create(cop_node parent, const cop_light_def *def);
/** It never changes. */
COP_API cop_light_type cop_light_type_of(cop_node light);

/** Multiplies its colour, from 0 to 1,000. */
COP_API void cop_light_set_intensity(cop_node light, float intensity);
COP_API float cop_light_intensity(cop_node light);
/** Of a point or a spot light, before scaling. Here 0 is nothing, and not the default. */
COP_API void cop_light_set_radius(cop_node light, float radius);
COP_API float cop_light_radius(cop_node light);
/** As cop_light_def::falloff. At 0 the light is even out to its radius. */
COP_API void cop_light_set_falloff(cop_node light, float falloff);
COP_API float cop_light_falloff(cop_node light);
/** A spot light's whole angle, from 0 to 360. */
COP_API void cop_light_set_cone(cop_node light, float degrees);
COP_API float cop_light_cone(cop_node light);
/** The outer share of the cone over which it fades, from 0 to 1. */
COP_API void cop_light_set_cone_fade(cop_node light, float share);
COP_API float cop_light_cone_fade(cop_node light);
/** As cop_light_def::height. At 0 it grazes the picture. */
COP_API void cop_light_set_height(cop_node light, float height);
COP_API float cop_light_height(cop_node light);
/** It lights the nodes that are on any of these layers. Here 0 is none. */
COP_API void cop_light_set_layer_mask(cop_node light, uint32_t layer_mask);
COP_API uint32_t cop_light_layer_mask(cop_node light);
/** Whether shadow casters block it. */
COP_API void cop_light_set_shadows(cop_node light, bool shadows);
/** Reads what cop_light_set_shadows() sets. */
COP_API bool cop_light_has_shadows(cop_node light);
/** As cop_light_def::shadow_softness. */
COP_API void cop_light_set_shadow_softness(cop_node light, float softness);
COP_API float cop_light_shadow_softness(cop_node light);
/** Of a directional light's shadows. */
COP_API void cop_light_set_shadow_length(cop_node light, float length);
COP_API float cop_light_shadow_length(cop_node light);

/** Gives a textured light another picture, in the same box. */
COP_API bool cop_light_set_frame(cop_node light, const cop_frame *frame);
COP_API cop_frame cop_light_frame(cop_node light);

/** A node that is not lit, with all beneath it, keeps its own colours whatever the light: for a flame, a health bar or
 *  a sky. Among lit nodes it does not break a batch. Widgets begin unlit, and all other nodes lit. */
COP_API void cop_node_set_lit(cop_node node, bool lit);
COP_API bool cop_node_is_lit(cop_node node);

COP_END_C
#endif
