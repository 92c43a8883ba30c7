/* Tells a size that has jumped, as when the window is resized, from one that is on its way somewhere. */
#include "text/sizes.h"

#include <math.h>

enum { SETTLING_FRAMES = 6, SMALLEST_RUNG = 8 };

bool cop_size_is_steady(cop_seen_size *seen, size_t count, float size, uint64_t frame) {
    uint32_t now = (uint32_t)frame;
    cop_seen_size *stalest = seen;
    bool fleeting = false;
    for (cop_seen_size *other = seen; other < seen + count; other++) {
        if (other->size == size) {
            /* One that an animation only passes through must not count the time in between. */
            other->arrived = other->fleeting && now - other->last > 1 ? now : other->arrived;
            other->fleeting &= now - other->arrived < SETTLING_FRAMES;
            other->last = now;
            return !other->fleeting;
        }
        fleeting |=
            other->size > 0 && now - other->arrived < SETTLING_FRAMES && (other->arrived != now || other->fleeting);
        if (stalest->size > 0 && (other->size == 0 || now - other->last > now - stalest->last)) {
            stalest = other;
        }
    }
    /* With no room, a frame has more sizes than can be followed. */
    if (stalest->size > 0 && stalest->last == now) {
        return false;
    }
    *stalest = (cop_seen_size){size, now, now, fleeting};
    return !fleeting;
}

float cop_size_rung(float size) {
    float octave = SMALLEST_RUNG;
    size = fminf(size, COP_MAX_GLYPH_SIZE);
    while (octave * 2 < size) {
        octave *= 2;
    }
    if (size <= octave) {
        return octave;
    }
    return size <= octave * 1.5f ? octave * 1.5f : octave * 2;
}
