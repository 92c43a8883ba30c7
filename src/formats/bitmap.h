/* Image files to pixels, and pixels to PNG. */
#ifndef COP_FORMATS_BITMAP_H
#define COP_FORMATS_BITMAP_H

#include "base/core.h"

/* 256 MB of pixels. */
enum { COP_MAX_IMAGE_PIXELS = 1 << 26 };

/* Straight alpha, top row first. */
typedef struct cop_bitmap {
    int32_t width, height;
    cop_color *pixels;
    cop_color *normals; /* Its normal map, of the same size, or null. It is not freed with the bitmap. */
} cop_bitmap;

/* Checks the size against the limits first. The pixels are not cleared. */
bool cop_bitmap_allocate(const cop_core *core, cop_bitmap *bitmap, int64_t width, int64_t height, cop_cause *cause);
bool cop_bitmap_check_size(int64_t width, int64_t height, cop_cause *cause);
/* The same for a file's header, which may lie. `most_pixels` is how many the file has the bytes for. */
bool cop_bitmap_check_claim(const char *format, int64_t width, int64_t height, uint64_t most_pixels, cop_cause *cause);
void cop_bitmap_free(const cop_core *core, cop_bitmap *bitmap);

enum {
    COP_DECODE_SIZE_ONLY = 1, /* Reads the header, and leaves the pixels null. */
    COP_DECODE_NO_EXIF = 2,   /* Does not turn the image as its EXIF block says. */
};

/* Goes by the bytes, whatever the file is called. */
bool cop_bitmap_decode(const cop_core *core, const uint8_t *bytes, size_t size, unsigned flags, cop_bitmap *bitmap,
                       cop_cause *cause);

/* Orientations are numbered from 1 to 8, as in EXIF and TIFF. */
enum { COP_UPRIGHT = 1 };
/* Of a JPEG, PNG or WebP file. */
int cop_exif_orientation(const uint8_t *bytes, size_t size);
/* Turns upright a bitmap that was stored in that orientation. If it has no pixels, only its size is turned. */
bool cop_bitmap_orient(const cop_core *core, cop_bitmap *bitmap, int orientation, cop_cause *cause);

/* Whether the bytes begin as an image does, be it in a format that cop_bitmap_decode only refuses by name. */
bool cop_bitmap_sniff(const uint8_t *bytes, size_t size);

/* On failure a decoder may leave pixels for the caller to free. */
typedef bool cop_bitmap_decoder(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only,
                                cop_bitmap *bitmap, cop_cause *cause);
/* For a decoder that has read the header: gives the bitmap its size and, unless `size_only`, its pixels. Returns
 * whether that went well. */
bool cop_bitmap_begin(const cop_core *core, cop_bitmap *bitmap, int64_t width, int64_t height, bool size_only,
                      cop_cause *cause);
cop_bitmap_decoder cop_png_decode, cop_jpeg_decode;

bool cop_png_encode(const cop_core *core, const cop_bitmap *bitmap, cop_bytes *bytes, cop_cause *cause);

#endif
