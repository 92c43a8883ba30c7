/* Square pictures, to and from PNG files. A call that fails says why. */
#ifndef COMMAND_BUNDLE_PICTURE_H
#define COMMAND_BUNDLE_PICTURE_H

#include "bundle/output.h"

enum { PALETTE_SIZE = 256 };

typedef struct pixel {
    uint8_t channels[4]; /* Red, green, blue and straight alpha. */
} pixel;

typedef struct picture {
    int side;
    pixel *pixels; /* To be freed. */
} picture;

typedef struct palette {
    int count; /* 0 if the picture has too many colours. */
    pixel colors[PALETTE_SIZE];
} palette;

/* It refuses what cannot be an icon. */
bool picture_read(picture *self, const char *path);
void picture_write(const picture *self, output *to);

palette palette_of(const picture *self);
int palette_nearest(const palette *self, pixel color);

#endif
