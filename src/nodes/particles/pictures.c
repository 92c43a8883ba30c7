/* Paints the engine's own pictures for particles. */
#include "base/numbers.h"
#include "nodes/particles/emitter.h"

enum { SIDE = 48 };

static float smooth(float value) {
    value = cop_clamp_unit(value);
    return value * value * (3 - 2 * value);
}

/* A cloud of a few soft blobs. */
static float puff(float x, float y) {
    static const float blobs[][3] = {
        {0, 0, 0.9f}, {-0.36f, -0.2f, 0.56f}, {0.3f, -0.34f, 0.52f}, {0.36f, 0.26f, 0.54f}, {-0.2f, 0.42f, 0.5f}};
    float clear = 1;
    for (size_t i = 0; i < COP_COUNT_OF(blobs); i++) {
        float distance = cop_vec2_length((cop_vec2){x - blobs[i][0], y - blobs[i][1]});
        clear *= 1 - 0.7f * smooth(1 - distance / blobs[i][2]);
    }
    return 1 - clear;
}

/* x and y go from -1 to 1. */
static float coverage(cop_particle_picture picture, float x, float y) {
    float radius = sqrtf(x * x + y * y);
    float inside = cop_clamp_unit((0.98f - radius) * SIDE / 3);
    switch (picture) {
    case COP_PARTICLE_PICTURE_DISC: return inside;
    case COP_PARTICLE_PICTURE_PUFF: return puff(x, y);
    case COP_PARTICLE_PICTURE_STAR:
        return smooth(2.4f * (1.15f - sqrtf(fabsf(x)) - sqrtf(fabsf(y)))) * smooth(4 * (1 - radius));
    case COP_PARTICLE_PICTURE_BUBBLE:
        return inside * (0.1f + 0.8f * smooth((radius - 0.65f) * 3) +
                         0.8f * smooth(1.3f - 5 * cop_vec2_length((cop_vec2){x + 0.35f, y + 0.35f})));
    default: return smooth(1 - radius);
    }
}

static cop_image *paint(cop_images *images, cop_particle_picture picture) {
    cop_color pixels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float covered = coverage(picture, (float)(2 * x + 1) / SIDE - 1, (float)(2 * y + 1) / SIDE - 1);
            pixels[y][x] = (cop_color){255, 255, 255, cop_unit_to_byte(covered)};
        }
    }
    cop_image *image = cop_images_share(images, &(cop_bitmap){SIDE, SIDE, &pixels[0][0]}, images->default_options);
    if (image) {
        image->kept = true;
    }
    return image;
}

cop_image *cop_particle_picture_image(cop_images *images, cop_particle_picture picture) {
    if (picture == COP_PARTICLE_PICTURE_SQUARE) {
        return images->white;
    }
    if (!images->particle_pictures[picture]) {
        images->particle_pictures[picture] = paint(images, picture);
    }
    return images->particle_pictures[picture];
}
