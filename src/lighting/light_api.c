/* The public calls on lights. */
#include "lighting/lights.h"

#define MOST_LENGTH 1e9f

static const struct {
    const char *name;
    float usual, most;
} numbers[COP_LIGHT_NUMBERS] = {
    [COP_LIGHT_INTENSITY] = {"intensity", 1, 1000},
    [COP_LIGHT_RADIUS] = {"radius", 200, MOST_LENGTH},
    [COP_LIGHT_FALLOFF] = {"falloff", 2, 1000},
    [COP_LIGHT_CONE] = {"cone", 60, 360},
    [COP_LIGHT_CONE_FADE] = {"cone's fade", 0.3f, 1},
    [COP_LIGHT_HEIGHT] = {"height", 50, MOST_LENGTH},
    [COP_LIGHT_SHADOW_SOFTNESS] = {"shadows' softness", 0, MOST_LENGTH},
    [COP_LIGHT_SHADOW_LENGTH] = {"shadows' length", 100, MOST_LENGTH},
};

static bool check_number(cop_core *core, cop_light_number which, float value, const char *call) {
    return (value >= 0 && value <= numbers[which].most) ||
           cop_error(core, call, "the %s is %g, and must be from 0 to %g", numbers[which].name, (double)value,
                     (double)numbers[which].most);
}

static bool names_picture(const cop_light_def *def) {
    return def->image || def->texture.id || def->sheet_file || def->sheet.id || def->frame;
}

/* Fills in all but the picture. Returns false after an error for `call`. */
static bool read_def(const cop_light_def *def, cop_light_data *light, const char *call) {
    cop_core *core = light->drawn.store->core;
    const float given[COP_LIGHT_NUMBERS] = {
        def->given_intensity.value, def->radius,        def->falloff, def->cone, def->cone_fade, def->height,
        def->shadow_softness,       def->shadow_length,
    };
    for (int i = 0; i < COP_LIGHT_NUMBERS; i++) {
        if (!check_number(core, (cop_light_number)i, given[i], call)) {
            return false;
        }
        light->numbers[i] =
            i == COP_LIGHT_INTENSITY && def->given_intensity.given ? given[i] : cop_or(given[i], numbers[i].usual);
    }
    if ((unsigned)def->type > COP_LIGHT_TEXTURED) {
        return cop_error(core, call, "%d is not a cop_light_type", (int)def->type);
    }
    light->type = def->type == COP_LIGHT_POINT && names_picture(def) ? COP_LIGHT_TEXTURED : def->type;
    light->layer_mask = def->layer_mask ? def->layer_mask : UINT32_MAX;
    light->shadows = !def->no_shadows;
    if (names_picture(def) != (light->type == COP_LIGHT_TEXTURED)) {
        return cop_error(core, call, "%s",
                         names_picture(def) ? "only a textured light has a picture; leave the type out"
                                            : "a textured light needs a picture; name an image, a texture or a frame");
    }
    return true;
}

cop_node cop_light_create(cop_node parent, const cop_light_def *def) {
    static const cop_light_def defaults;
    def = def ? def : &defaults;
    cop_store *store = cop_drawn_check(parent, COP_BLEND_NORMAL, __func__);
    cop_light_data made = {.drawn = {store, sizeof made}};
    if (!store || !read_def(def, &made, __func__)) {
        return (cop_node){0};
    }
    cop_node_def placed = {def->position,        def->scale,        def->rotation,         def->z,
                           .tint = def->color,   .size = def->size, .anchor = def->anchor, .name = def->name,
                           .hidden = def->hidden};
    if (made.type == COP_LIGHT_TEXTURED) {
        cop_swatch_find(store->images, &COP_FRAME_OF(def), __func__, &made.drawn.swatch);
        placed.size = cop_swatch_size(&made.drawn.swatch, def->size);
    }
    cop_spot spot;
    if (!cop_drawn_create(parent, &placed, COP_BLEND_NORMAL, COP_NODE_TYPE_LIGHT, NULL, &made.drawn, __func__, &spot)) {
        return (cop_node){0};
    }
    cop_lights *lights = cop_lights_obtain(store);
    if (!lights || !cop_array_push(store->core, &lights->nodes, cop_spot_handle(spot))) {
        return cop_drawn_abandon(spot, __func__);
    }
    lights->queue->lighter = &lights->lighter;
    return cop_spot_handle(spot);
}

static cop_light_data *require(cop_node node, const char *call) {
    cop_spot spot;
    return cop_drawn_require(node, COP_NODE_TYPE_LIGHT, call, &spot);
}

static void set_number(cop_node node, cop_light_number which, float value, const char *call) {
    cop_light_data *light = require(node, call);
    if (light && check_number(light->drawn.store->core, which, value, call)) {
        light->numbers[which] = value;
        cop_node_redraw(node);
    }
}

static float number(cop_node node, cop_light_number which, const char *call) {
    const cop_light_data *light = require(node, call);
    return light ? light->numbers[which] : 0;
}

cop_light_type cop_light_type_of(cop_node node) {
    const cop_light_data *light = require(node, __func__);
    return light ? light->type : COP_LIGHT_POINT;
}

void cop_light_set_intensity(cop_node node, float intensity) {
    set_number(node, COP_LIGHT_INTENSITY, intensity, __func__);
}

float cop_light_intensity(cop_node node) {
    return number(node, COP_LIGHT_INTENSITY, __func__);
}

void cop_light_set_radius(cop_node node, float radius) {
    set_number(node, COP_LIGHT_RADIUS, radius, __func__);
}

float cop_light_radius(cop_node node) {
    return number(node, COP_LIGHT_RADIUS, __func__);
}

void cop_light_set_falloff(cop_node node, float falloff) {
    set_number(node, COP_LIGHT_FALLOFF, falloff, __func__);
}

float cop_light_falloff(cop_node node) {
    return number(node, COP_LIGHT_FALLOFF, __func__);
}

void cop_light_set_cone(cop_node node, float degrees) {
    set_number(node, COP_LIGHT_CONE, degrees, __func__);
}

float cop_light_cone(cop_node node) {
    return number(node, COP_LIGHT_CONE, __func__);
}

void cop_light_set_cone_fade(cop_node node, float share) {
    set_number(node, COP_LIGHT_CONE_FADE, share, __func__);
}

float cop_light_cone_fade(cop_node node) {
    return number(node, COP_LIGHT_CONE_FADE, __func__);
}

void cop_light_set_height(cop_node node, float height) {
    set_number(node, COP_LIGHT_HEIGHT, height, __func__);
}

float cop_light_height(cop_node node) {
    return number(node, COP_LIGHT_HEIGHT, __func__);
}

void cop_light_set_shadow_softness(cop_node node, float softness) {
    set_number(node, COP_LIGHT_SHADOW_SOFTNESS, softness, __func__);
}

float cop_light_shadow_softness(cop_node node) {
    return number(node, COP_LIGHT_SHADOW_SOFTNESS, __func__);
}

void cop_light_set_shadow_length(cop_node node, float length) {
    set_number(node, COP_LIGHT_SHADOW_LENGTH, length, __func__);
}

float cop_light_shadow_length(cop_node node) {
    return number(node, COP_LIGHT_SHADOW_LENGTH, __func__);
}

void cop_light_set_layer_mask(cop_node node, uint32_t layer_mask) {
    cop_light_data *light = require(node, __func__);
    if (light) {
        light->layer_mask = layer_mask;
        cop_node_redraw(node);
    }
}

uint32_t cop_light_layer_mask(cop_node node) {
    const cop_light_data *light = require(node, __func__);
    return light ? light->layer_mask : 0;
}

void cop_light_set_shadows(cop_node node, bool shadows) {
    cop_light_data *light = require(node, __func__);
    if (light) {
        light->shadows = shadows;
        cop_node_redraw(node);
    }
}

bool cop_light_has_shadows(cop_node node) {
    const cop_light_data *light = require(node, __func__);
    return light && light->shadows;
}

bool cop_light_set_frame(cop_node node, const cop_frame *frame) {
    const cop_light_data *light = require(node, __func__);
    if (light && light->type != COP_LIGHT_TEXTURED) {
        return cop_error(light->drawn.store->core, __func__, "only a textured light has a picture");
    }
    return light && cop_drawn_set_frame(node, COP_NODE_TYPE_LIGHT, frame, __func__);
}

cop_frame cop_light_frame(cop_node node) {
    return cop_drawn_frame(node, COP_NODE_TYPE_LIGHT, __func__);
}
