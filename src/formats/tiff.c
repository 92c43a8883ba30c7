/* TIFF, through libtiff: the first image of the file, in any layout and compression that it knows. */
#include <string.h>

#include "formats/optional.h"

#ifdef COP_HAS_TIFF
#include <tiffio.h>

#include "base/format.h"

/* Room for the largest image in one strip of 16-bit samples. */
enum { LARGEST_BLOCK = COP_MAX_IMAGE_PIXELS * 8 };

typedef struct decoder {
    const uint8_t *bytes;
    uint64_t size, at;
    char problem[256]; /* libtiff's first error. */
} decoder;

static tmsize_t read_bytes(thandle_t user, void *to, tmsize_t size) {
    decoder *self = user;
    if (size <= 0 || self->at >= self->size) {
        return 0;
    }
    size_t count = (size_t)COP_MIN((uint64_t)size, self->size - self->at);
    memcpy(to, self->bytes + self->at, count);
    self->at += count;
    return (tmsize_t)count;
}

static tmsize_t write_nothing(thandle_t user, void *from, tmsize_t size) {
    (void)user, (void)from, (void)size;
    return -1;
}

static toff_t seek(thandle_t user, toff_t offset, int whence) {
    decoder *self = user;
    uint64_t from = whence == SEEK_CUR ? self->at : 0;
    self->at = offset + (whence == SEEK_END ? self->size : from);
    return self->at;
}

static int close_nothing(thandle_t user) {
    (void)user;
    return 0;
}

static toff_t measure(thandle_t user) {
    return ((const decoder *)user)->size;
}

/* Returning 1 keeps a message from the process's handlers, which would print it. */
COP_PRINTF(4, 0) static int note_error(TIFF *tiff, void *user, const char *part, const char *format, va_list values) {
    decoder *self = user;
    (void)tiff, (void)part;
    if (self && self->problem[0] == '\0') {
        cop_vformat(self->problem, sizeof self->problem, format, values);
    }
    return 1;
}

static bool fail(const decoder *self, cop_cause *cause) {
    return cop_cause_set(cause, "the TIFF is damaged (%s)", self->problem[0] ? self->problem : "the file ends early");
}

/* libtiff premultiplies straight alpha, which loses the colour of faint pixels. Told that the alpha is premultiplied
 * already, it leaves the samples alone. Returns whether it really is. */
static bool pass_alpha_through(TIFF *tiff) {
    uint16_t count = 0;
    uint16_t *kinds = NULL;
    if (!TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) || count == 0) {
        return false;
    }
    bool premultiplied = kinds[0] == EXTRASAMPLE_ASSOCALPHA;
    kinds[0] = kinds[0] == EXTRASAMPLE_UNASSALPHA ? EXTRASAMPLE_ASSOCALPHA : kinds[0];
    return premultiplied;
}

static uint8_t divide(uint32_t value, uint32_t alpha) {
    uint32_t straight = alpha == 0 ? 0 : (value * 255 + alpha / 2) / alpha;
    return (uint8_t)COP_MIN(straight, 255);
}

static void unpack(cop_bitmap *bitmap, bool premultiplied) {
    for (size_t i = 0; i < (size_t)bitmap->width * (size_t)bitmap->height; i++) {
        uint32_t packed;
        memcpy(&packed, &bitmap->pixels[i], sizeof packed);
        uint32_t by = premultiplied ? TIFFGetA(packed) : 255;
        bitmap->pixels[i] = (cop_color){divide(TIFFGetR(packed), by), divide(TIFFGetG(packed), by),
                                        divide(TIFFGetB(packed), by), (uint8_t)TIFFGetA(packed)};
    }
}

/* What the file has data for. Only a plain file's size says much, but each strip or tile takes a byte at least. */
static uint64_t most_pixels(const decoder *self, TIFF *tiff) {
    uint16_t compression = COMPRESSION_NONE;
    TIFFGetField(tiff, TIFFTAG_COMPRESSION, &compression);
    if (compression == COMPRESSION_NONE) {
        return self->size * 8;
    }
    return (TIFFIsTiled(tiff) ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff)) <= self->size ? UINT64_MAX : 0;
}

static bool read_pixels(const cop_core *core, const decoder *self, TIFF *tiff, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    uint32_t width = 0;
    uint32_t height = 0;
    char refusal[1024] = "";
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
    if (!TIFFRGBAImageOK(tiff, refusal)) {
        return cop_cause_set(cause, "this kind of TIFF cannot be read (%.200s); save it as a PNG", refusal);
    }
    if (!cop_bitmap_check_claim("TIFF", width, height, most_pixels(self, tiff), cause) ||
        !cop_bitmap_begin(core, bitmap, width, height, size_only, cause)) {
        return false;
    }
    /* libtiff can mirror an image but not turn it, so it is asked for the pixels as they are stored. */
    uint16_t orientation = COP_UPRIGHT;
    TIFFGetField(tiff, TIFFTAG_ORIENTATION, &orientation);
    if (!size_only) {
        bool premultiplied = pass_alpha_through(tiff);
        memset(bitmap->pixels, 0, (size_t)width * height * sizeof *bitmap->pixels);
        if (!TIFFReadRGBAImageOriented(tiff, width, height, (void *)bitmap->pixels, orientation, true)) {
            return fail(self, cause);
        }
        unpack(bitmap, premultiplied);
    }
    return cop_bitmap_orient(core, bitmap, orientation, cause);
}

static bool decode_tiff(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    decoder self = {bytes, size};
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options) {
        return cop_cause_set(cause, "out of memory");
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, note_error, &self);
    TIFFOpenOptionsSetWarningHandlerExtR(options, note_error, NULL);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, LARGEST_BLOCK);
    TIFF *tiff = TIFFClientOpenExt("image", "rm", &self, read_bytes, write_nothing, seek, close_nothing, measure, NULL,
                                   NULL, options);
    TIFFOpenOptionsFree(options);
    if (!tiff) {
        return fail(&self, cause);
    }
    bool decoded = read_pixels(core, &self, tiff, size_only, bitmap, cause);
    TIFFClose(tiff);
    return decoded;
}

cop_bitmap_decoder *const cop_tiff_decoder = decode_tiff;
#else
cop_bitmap_decoder *const cop_tiff_decoder = NULL;
#endif
