/* Our code around the decoders of PNG, JPEG, WebP and TIFF. The image goes on to a sprite. */
#include <zlib.h>

#include "harness.h"

/* Otherwise libpng would stop at nearly every change. */
static void mend_png(uint8_t *bytes, size_t size) {
    enum { SIGNATURE = 8, FIELD = 4, FIELDS = 12 };
    for (size_t at = SIGNATURE; at + FIELDS <= size && memcmp(bytes, "\x89PNG", FIELD) == 0;) {
        uint8_t *chunk = bytes + at;
        uint32_t length = (uint32_t)chunk[0] << 24 | (uint32_t)chunk[1] << 16 | (uint32_t)chunk[2] << 8 | chunk[3];
        if (length > size - at - FIELDS) {
            return;
        }
        uLong check = crc32(0, chunk + FIELD, FIELD + length);
        at += FIELDS + length;
        for (size_t i = 0; i < FIELD; i++) {
            bytes[at - 1 - i] = (uint8_t)(check >> 8 * i);
        }
    }
}

static void run(uint8_t *bytes, size_t size) {
    mend_png(bytes, size);
    mount_file("image", bytes, size);
    cop_texture texture = cop_texture_load(engine, "image");
    if (explained(!COP_IS_NULL(texture))) {
        cop_vec2 extent = cop_texture_size(texture);
        CHECK(extent.x >= 1 && extent.y >= 1 && extent.x <= COP_MAX_IMAGE_SIZE && extent.y <= COP_MAX_IMAGE_SIZE);
        cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
        cop_engine_step(engine, FRAME);
    }
}

/* An image of the largest size, which takes WebP only a few bytes if it is of one colour. */
const fuzz_target target = {run, 256 * MEGABYTE};
