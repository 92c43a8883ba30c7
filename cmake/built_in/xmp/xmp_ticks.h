/* libxmp, a tick at a time. A tick is a tracker's smallest step, usually 20 ms. The library's own API cannot go through
 * one without mixing it, which is what makes an exact length and an exact seek cheap. */
#ifndef COP_XMP_TICKS_H
#define COP_XMP_TICKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { COP_XMP_RATE = 48000, COP_XMP_MAX_SAMPLE_BYTES = 1 << 28 };
/* What cop_xmp_mix() gives at full scale. It does not clip there. */
#define COP_XMP_FULL_SCALE 67108864.0f

typedef struct cop_xmp cop_xmp;

typedef enum cop_xmp_problem {
    COP_XMP_FINE,
    COP_XMP_STARVED,
    COP_XMP_DAMAGED,
    COP_XMP_SAMPLE_IS_CUT,
    COP_XMP_SAMPLE_IS_PACKED,
    COP_XMP_SAMPLES_ARE_TOO_LARGE,
} cop_xmp_problem;

typedef struct cop_xmp_tick {
    int32_t frames;    /* Its length. 0 if the module cannot go on. */
    bool is_restart;   /* It begins the row that the module goes back to. */
    bool has_repeated; /* The module has reached its end, and gone back. */
} cop_xmp_tick;

/* Null if memory ran out. */
cop_xmp *cop_xmp_create(void);
void cop_xmp_destroy(cop_xmp *self);
/* It keeps a copy of what it needs. Where the problem is a sample's, `sample` gets its number, from 1. */
cop_xmp_problem cop_xmp_load(cop_xmp *self, const uint8_t *bytes, size_t size, int32_t *sample);
/* The library's own estimate of the length. */
int32_t cop_xmp_seconds(const cop_xmp *self);
/* Goes to before the first tick. If it is `silent`, the ticks may only be counted. Returns false if memory ran out. */
bool cop_xmp_start(cop_xmp *self, bool silent);
/* Unless it is silent, each step must be followed by one of the next two. */
cop_xmp_tick cop_xmp_step(cop_xmp *self);
/* The tick's stereo frames, which last until the next step. */
const int32_t *cop_xmp_mix(cop_xmp *self);
/* Moves the notes on as mixing would. */
void cop_xmp_skip(cop_xmp *self);
/* After the module's last tick: brings back the tempo and the global volume with which it first came to its restart. */
void cop_xmp_prepare_repeat(cop_xmp *self);

#endif
