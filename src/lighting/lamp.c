/* Works out where a light falls in a view. */
#include "lighting/lights.h"

/* A directional light's height is its rise over this distance. */
#define DIRECTIONAL_RUN 100.0f
#define RADIANS_PER_DEGREE 0.017453292519943295f

/* The pixels of the view that a box touches. */
static cop_pixel_rect pixels_within(cop_pixel_rect clip, cop_rect box) {
    cop_rect view = cop_rect_from_pixels(clip);
    float left = floorf(fmaxf(box.x, view.x));
    float top = floorf(fmaxf(box.y, view.y));
    float right = ceilf(fminf(box.x + box.width, view.x + view.width));
    float bottom = ceilf(fminf(box.y + box.height, view.y + view.height));
    return cop_rect_is_finite(box) && right > left && bottom > top
               ? (cop_pixel_rect){(int32_t)left, (int32_t)top, (int32_t)(right - left), (int32_t)(bottom - top)}
               : (cop_pixel_rect){0};
}

/* How far a sector of the unit circle reaches along `way`. `edge` is the cosine and the sine of half its angle. */
static float reach_of(cop_vec2 way, cop_vec2 edge) {
    float length = cop_vec2_length(way);
    return way.x >= length * edge.x ? length : fmaxf(way.x * edge.x + fabsf(way.y) * edge.y, 0);
}

static cop_rect bounds_of_sector(const cop_transform *t, float cone) {
    cop_vec2 edge = cone < 360 ? cop_cos_sin(cone / 2) : (cop_vec2){-2, 0};
    float left = reach_of((cop_vec2){-t->a, -t->c}, edge);
    float up = reach_of((cop_vec2){-t->b, -t->d}, edge);
    return (cop_rect){t->tx - left, t->ty - up, left + reach_of((cop_vec2){t->a, t->c}, edge),
                      up + reach_of((cop_vec2){t->b, t->d}, edge)};
}

/* These two turn `space` from the node's into the one that the shader works in, and return the light's bounds. */
static cop_rect shape_glow(const cop_light_data *light, cop_transform *space, cop_lamp *lamp) {
    float radius = light->numbers[COP_LIGHT_RADIUS];
    float cone = light->type == COP_LIGHT_SPOT ? light->numbers[COP_LIGHT_CONE] : 360;
    *space = cop_transform_multiply(*space, (cop_transform){radius, 0, 0, radius, 0, 0});
    lamp->quad.falloff = light->numbers[COP_LIGHT_FALLOFF];
    lamp->quad.shape[1] = cone / 2 * RADIANS_PER_DEGREE;
    lamp->quad.shape[0] = lamp->quad.shape[1] * (1 - light->numbers[COP_LIGHT_CONE_FADE]);
    return cone > 0 ? bounds_of_sector(space, cone) : (cop_rect){0};
}

static cop_rect shape_picture(const cop_light_data *light, cop_transform *space, cop_lamp *lamp) {
    cop_picture picture;
    const cop_swatch *swatch = &light->drawn.swatch;
    if (!swatch->image || !cop_picture_fit(swatch->image, swatch->source, &picture)) {
        return (cop_rect){0};
    }
    cop_look look = {0};
    cop_picture_set_texels(&picture, false, false, &look);
    cop_rect box = cop_trim_box(cop_spot_box(lamp->spot), picture.image, &look);
    *space = cop_transform_multiply(*space, (cop_transform){box.width, 0, 0, box.height, box.x, box.y});
    lamp->texture = picture.image->texture;
    memcpy(lamp->quad.shape, (float[]){look.left, look.top, look.right, look.bottom}, sizeof lamp->quad.shape);
    return cop_transform_rect(*space, (cop_rect){0, 0, 1, 1});
}

/* Returns false if it lights nothing. */
static bool shape(const cop_light_data *light, cop_transform space, cop_lamp *lamp) {
    if (light->type == COP_LIGHT_DIRECTIONAL) {
        lamp->quad.source = cop_times(lamp->direction, -DIRECTIONAL_RUN);
        lamp->quad.height = light->numbers[COP_LIGHT_HEIGHT];
        return cop_vec2_is_finite(lamp->direction) && cop_dot(lamp->direction, lamp->direction) > 0;
    }
    cop_rect bounds = (light->type == COP_LIGHT_TEXTURED ? shape_picture : shape_glow)(light, &space, lamp);
    cop_transform own;
    lamp->area = pixels_within(lamp->area, bounds);
    if (lamp->area.width == 0 || bounds.width == 0 || !cop_transform_invert(space, &own)) {
        return false;
    }
    memcpy(lamp->quad.axes, (float[]){own.a, own.b, own.c, own.d}, sizeof lamp->quad.axes);
    lamp->quad.origin = (cop_vec2){own.tx, own.ty};
    return true;
}

bool cop_lamp_make(const cop_queue *queue, cop_spot spot, uint32_t root, cop_lamp *lamp) {
    const cop_light_data *light = cop_spot_custom(spot);
    cop_pen pen;
    if (!cop_spot_pen_beneath(spot, root, &queue->current.sight, &pen) ||
        !(cop_store_layers(spot.store, spot.index) & queue->current.layers)) {
        return false;
    }
    cop_transform space = cop_transform_combine(&queue->to_pixels, &pen.transform);
    float strength = light->numbers[COP_LIGHT_INTENSITY] / 255;
    /* Lengths follow the parent's scale but not the light's own, so that a flicker does not shake its shadows. */
    cop_vec2 own_scale = cop_spot_scale(spot);
    float scale = sqrtf(fabsf((space.a * space.d - space.b * space.c) / (own_scale.x * own_scale.y)));
    scale = isfinite(scale) ? scale : 0;
    *lamp = (cop_lamp){
        .spot = spot,
        .type = light->type,
        .area = queue->current.pass.clip,
        .position = {space.tx, space.ty},
        .direction = cop_vec2_normalize((cop_vec2){space.a, space.b}),
        .shadows = light->shadows,
        .shadow_softness = light->numbers[COP_LIGHT_SHADOW_SOFTNESS] * scale,
        .shadow_length = light->numbers[COP_LIGHT_SHADOW_LENGTH] * scale,
        .layer_mask = light->layer_mask,
        .quad = {.type = (float)light->type,
                 .color = {(float)pen.color.r * strength, (float)pen.color.g * strength, (float)pen.color.b * strength},
                 .height = light->numbers[COP_LIGHT_HEIGHT] * scale,
                 .source = {space.tx, space.ty}},
    };
    /* An ambient light that has faded out is still there, or the scene would jump from dark to bright. */
    if (light->type == COP_LIGHT_AMBIENT) {
        return true;
    }
    if (strength == 0 || !(pen.color.r || pen.color.g || pen.color.b) || !shape(light, space, lamp)) {
        return false;
    }
    lamp->quad.area = cop_rect_from_pixels(lamp->area);
    return lamp->area.width > 0;
}
