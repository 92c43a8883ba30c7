/* Rasterises shapes from their distance functions, and caches them. */
#include "ui/shape_cache.h"

#include "base/numbers.h"

enum { KEPT_STENCILS = 96 };

/* How far a point is inside the top left corner of a box. */
static float depth_in_corner(cop_vec2 point, float radius) {
    cop_vec2 out = {radius - point.x, radius - point.y};
    return radius - (out.x > 0 && out.y > 0 ? sqrtf(out.x * out.x + out.y * out.y) : fmaxf(out.x, out.y));
}

static float cover_box(cop_shape_key key, cop_vec2 point, float side) {
    float radius = (float)key.size;
    /* Each texel of the middle is the first one past the corner. */
    cop_vec2 folded = {fminf(fminf(point.x, side - point.x), radius + 0.5f),
                       fminf(fminf(point.y, side - point.y), radius + 0.5f)};
    float depth = depth_in_corner(folded, radius);
    if (key.shape == COP_UI_SHAPE_SHADOW) {
        float t = cop_clamp_unit(depth / (float)key.detail);
        return t * t * t * (t * (6 * t - 15) + 10);
    }
    float hole = key.shape == COP_UI_SHAPE_RING ? cop_clamp_unit(depth - (float)key.detail + 0.5f) : 0;
    return cop_clamp_unit(depth + 0.5f) - hole;
}

static float distance_to_line(cop_vec2 point, cop_vec2 from, cop_vec2 to) {
    cop_vec2 line = cop_vec2_subtract(to, from);
    float t = cop_vec2_dot(cop_vec2_subtract(point, from), line) / cop_vec2_dot(line, line);
    return cop_vec2_distance(point, cop_vec2_lerp(from, to, cop_clamp_unit(t)));
}

static float cover_mark(cop_shape_key key, cop_vec2 point, float side) {
    static const cop_vec2 strokes[][3] = {
        {{0.22f, 0.53f}, {0.42f, 0.72f}, {0.78f, 0.30f}},
        {{0.62f, 0.22f}, {0.34f, 0.50f}, {0.62f, 0.78f}},
        {{0.38f, 0.22f}, {0.66f, 0.50f}, {0.38f, 0.78f}},
    };
    const float half_width = 0.065f;
    const cop_vec2 *stroke = strokes[key.shape - COP_UI_SHAPE_CHECK];
    point = cop_vec2_scale(point, 1 / side);
    float distance =
        fminf(distance_to_line(point, stroke[0], stroke[1]), distance_to_line(point, stroke[1], stroke[2]));
    return cop_clamp_unit((half_width - distance) * side + 0.5f);
}

static cop_image *rasterise(cop_images *images, cop_shape_key key) {
    bool is_mark = key.shape >= COP_UI_SHAPE_CHECK;
    int32_t side = is_mark ? key.size : 2 * key.size + COP_UI_SHAPE_MIDDLE;
    size_t bytes = (size_t)side * (size_t)side * sizeof(cop_color);
    cop_color *pixels = cop_allocate(images->core, bytes);
    if (!pixels) {
        return NULL;
    }
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            cop_vec2 point = {(float)x + 0.5f, (float)y + 0.5f};
            float cover = is_mark ? cover_mark(key, point, (float)side) : cover_box(key, point, (float)side);
            pixels[y * side + x] = (cop_color){255, 255, 255, cop_unit_to_byte(cover)};
        }
    }
    cop_image *image = cop_images_add(images, &(cop_bitmap){side, side, pixels}, 0);
    cop_free(images->core, pixels, bytes);
    return image;
}

const cop_image *cop_shape_cache_get(cop_shape_cache *shapes, cop_shape_key key) {
    cop_core *core = shapes->images->core;
    for (uint32_t i = 0; i < shapes->list.count; i++) {
        cop_cached_shape *cached = &shapes->list.items[i];
        if (cached->key.size == key.size && cached->key.shape == key.shape && cached->key.detail == key.detail) {
            cached->used = core->frame;
            return cached->image;
        }
    }
    cop_image *image = rasterise(shapes->images, key);
    if (!image || !cop_array_push(core, &shapes->list, (cop_cached_shape){key, image, core->frame})) {
        core->starved = true;
        return NULL;
    }
    cop_image_hold(image);
    return image;
}

void cop_shape_cache_trim(cop_shape_cache *shapes) {
    for (uint32_t i = shapes->list.count; shapes->list.count > KEPT_STENCILS && i-- > 0;) {
        if (shapes->list.items[i].used + 1 < shapes->images->core->frame) {
            cop_image_let_go(shapes->images, shapes->list.items[i].image);
            shapes->list.items[i] = shapes->list.items[--shapes->list.count];
        }
    }
}

void cop_shape_cache_free(cop_shape_cache *shapes) {
    for (uint32_t i = 0; i < shapes->list.count; i++) {
        cop_image_let_go(shapes->images, shapes->list.items[i].image);
    }
    cop_array_free(shapes->images->core, &shapes->list);
}
