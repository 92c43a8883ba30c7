/* Prints a hash of what the SIMD code makes of some awkward rows and tweens. It is built once for each kind of lanes,
 * with no library, so that it can also run under an emulator. */
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "motion/easing.h"
#include "motion/easing_lanes.h"
#include "scene/sweep_lanes.h"

enum { ROWS = 4000, ROOM = ROWS + COP_MOST_LANES };

/* No curve here is a bad one. */
bool cop_error(cop_core *core, const char *call, const char *format, ...) {
    (void)core;
    (void)format;
    return puts(call) < 0;
}

static uint32_t roll(uint32_t sides) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(state >> 33) % sides;
}

/* Often a zero of either sign. */
static float number(float reach) {
    uint32_t kind = roll(8);
    float value = ((float)roll(20001) / 10000 - 1) * reach;
    return kind < 2 ? value * 0 : value;
}

static uint64_t hash_sweeps(uint64_t hash) {
    static cop_vec2 position[ROOM];
    static float rotation[ROOM];
    static cop_quad quad[ROOM];
    static uint32_t key[ROOM];
    static cop_instance out[ROOM];
    for (uint32_t row = 0; row < ROWS; row++) {
        float values[7];
        for (int i = 0; i < 7; i++) {
            values[i] = number(i < 2 ? 300 : 40);
        }
        position[row] = (cop_vec2){values[0], values[1]};
        quad[row] = (cop_quad){{values[2], values[3], values[4], values[5]}, {.left = (uint16_t)row}};
        rotation[row] = roll(6) == 0 ? values[6] * 100 : 0;
        key[row] = roll(30) == 0 ? roll(3) : COP_FIRST_MATERIAL;
    }
    const cop_family family = {.position = position, .rotation = rotation, .quad = quad, .key = key};
    const cop_transform transforms[] = {
        {1, 0, 0, 1, 0, 0}, {-1, -0.0f, -0.0f, 2, -0.0f, 5}, {0.8f, 0.6f, -0.7f, 1.1f, 30, 9}};
    for (size_t i = 0; i < COP_COUNT_OF(transforms); i++) {
        cop_sweep sweep = {&family, transforms[i], {-100, -100, 350, 350}, COP_FIRST_MATERIAL, 0, 0, out};
        for (; sweep.row < ROWS; sweep.row++) {
            sweep.end = ROWS;
            sweep_rows(&sweep);
            hash = cop_hash_word(hash, sweep.row);
        }
        printf("%td ", sweep.out - out);
        hash = cop_hash_bytes(hash, out, (size_t)(sweep.out - out) * sizeof *out);
    }
    return hash;
}

/* Returns how many lanes differ from the same sums done one at a time. */
static int count_wrong_tweens(void) {
    int wrong = 0;
    for (int block = 0; block < 2000; block++) {
        uint8_t easings[COP_LANES];
        double starts[COP_LANES];
        float eased[COP_LANES];
        for (int lane = 0; lane < COP_LANES; lane++) {
            easings[lane] = (uint8_t)roll(COP_EASE_BEZIER);
            starts[lane] = 1e12 - roll(65);
        }
        cop_lanes progress = cop_lanes_mul(cop_lanes_since(1e12, starts), cop_lanes_splat(1.0f / 64));
        cop_lanes_store(eased, cop_ease_lanes(easings, progress));
        for (int lane = 0; lane < COP_LANES; lane++) {
            wrong += eased[lane] != cop_ease_value((cop_easing)easings[lane], 0, (float)(1e12 - starts[lane]) / 64);
        }
    }
    return wrong;
}

int main(void) {
    printf("%016" PRIx64 "\n", hash_sweeps(0));
    return count_wrong_tweens() != 0;
}
