/* Tests that read files: writing them, in the test's own folder. */
#ifndef TESTS_DISK_H
#define TESTS_DISK_H

#include "support/picture.h"

/* These make the folders on the way. Each file gets a later time than the one before, however coarse the clock. */
void put_file(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *text);
void put_image(const char *path, int32_t width, int32_t height, cop_color color);
/* A mono WAV of so many samples at 8,000 a second. */
void put_wave(const char *path, uint32_t samples);

typedef struct zip {
    uint8_t bytes[1 << 16];
    size_t size;
} zip;

/* Packs files from the disk, given as pairs of a name in the archive and a path, with null after the last. Every other
 * one is deflated, and the rest are stored. */
void pack_zip(zip *archive, const char *const *pairs);
#define PACK_ZIP(archive, ...) pack_zip(archive, (const char *const[]){__VA_ARGS__, NULL})

#endif
