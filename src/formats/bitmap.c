/* Holds pixels, and picks the decoder for a file. */
#include "formats/bitmap.h"

#include <copra/texture.h>
#include <inttypes.h>
#include <string.h>

#include "formats/optional.h"

bool cop_bitmap_check_size(int64_t width, int64_t height, cop_cause *cause) {
    if (width < 1 || height < 1 || width > COP_MAX_IMAGE_SIZE || height > COP_MAX_IMAGE_SIZE ||
        width * height > COP_MAX_IMAGE_PIXELS) {
        return cop_cause_set(cause,
                             "it is %" PRId64 " by %" PRId64 " pixels, and an image can have 1 to %d a side and "
                             "%d in all",
                             width, height, COP_MAX_IMAGE_SIZE, COP_MAX_IMAGE_PIXELS);
    }
    return true;
}

bool cop_bitmap_check_claim(const char *format, int64_t width, int64_t height, uint64_t most_pixels, cop_cause *cause) {
    return cop_bitmap_check_size(width, height, cause) &&
           ((uint64_t)(width * height) <= most_pixels ||
            cop_cause_set(cause, "the %s is damaged (it is too short to be %" PRId64 " by %" PRId64 " pixels)", format,
                          width, height));
}

bool cop_bitmap_allocate(const cop_core *core, cop_bitmap *bitmap, int64_t width, int64_t height, cop_cause *cause) {
    if (!cop_bitmap_check_size(width, height, cause)) {
        return false;
    }
    *bitmap = (cop_bitmap){(int32_t)width, (int32_t)height, cop_allocate(core, (size_t)(width * height) * 4)};
    return bitmap->pixels || cop_cause_set(cause, "out of memory");
}

bool cop_bitmap_begin(const cop_core *core, cop_bitmap *bitmap, int64_t width, int64_t height, bool size_only,
                      cop_cause *cause) {
    if (size_only && cop_bitmap_check_size(width, height, cause)) {
        *bitmap = (cop_bitmap){(int32_t)width, (int32_t)height, NULL};
        return true;
    }
    return cop_bitmap_allocate(core, bitmap, width, height, cause);
}

void cop_bitmap_free(const cop_core *core, cop_bitmap *bitmap) {
    cop_free(core, bitmap->pixels, (size_t)bitmap->width * (size_t)bitmap->height * 4);
    *bitmap = (cop_bitmap){0};
}

static bool decode_webp(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    return cop_webp_decoder ? cop_webp_decoder(core, bytes, size, size_only, bitmap, cause)
                            : cop_cause_set(cause, COP_LEFT_OUT("WebP", "WEBP"));
}

static bool decode_tiff(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                        cop_cause *cause) {
    return cop_tiff_decoder ? cop_tiff_decoder(core, bytes, size, size_only, bitmap, cause)
                            : cop_cause_set(cause, COP_LEFT_OUT("TIFF", "TIFF"));
}

typedef struct format {
    const char *magic; /* A '?' stands for any byte. */
    size_t length;
    cop_bitmap_decoder *decode;
    const char *refusal; /* For a format that is known, and not read. */
} format;

#define GPU_ADVICE ", which is not read; set the packer's texture format to PNG"

static const format formats[] = {
    {"\x89PNG????????CgBI", 16, NULL, "it is a PNG that Xcode has rewritten for iOS; use the original"},
    {"\x89PNG", 4, cop_png_decode},
    {"\xFF\xD8\xFF", 3, cop_jpeg_decode},
    {"RIFF????WEBP", 12, decode_webp},
    {"II*\0", 4, decode_tiff},
    {"MM\0*", 4, decode_tiff},
    {"II+\0", 4, decode_tiff},
    {"MM\0+", 4, decode_tiff},
    {"BM????\0\0\0\0", 10, NULL, "it is a BMP, which is not read; save it as a PNG"},
    {"8BPS", 4, NULL, "it is a Photoshop document, which is not read; save it as a PNG"},
    {"CCZ", 3, NULL, "it is a compressed PVR texture" GPU_ADVICE},
    {"PVR\3", 4, NULL, "it is a PVR texture" GPU_ADVICE},
    {"4\0\0\0????????????????????????????????????????PVR!", 48, NULL, "it is a PVR texture" GPU_ADVICE},
    {"\xABKTX", 4, NULL, "it is a KTX texture" GPU_ADVICE},
    {"DDS |\0", 6, NULL, "it is a DDS texture" GPU_ADVICE},
    {"PKM ?0\0", 7, NULL, "it is a PKM texture" GPU_ADVICE},
    {"\x13\xAB\xA1\x5C", 4, NULL, "it is an ASTC texture" GPU_ADVICE},
    {"sB\x13\0", 4, NULL, "it is a Basis texture" GPU_ADVICE},
};

static const format *find_format(const uint8_t *bytes, size_t size) {
    static const format flipbook = {.decode = cop_flipbook_decode};
    /* First, since an Aseprite file begins with its size, which could spell anything. */
    if (cop_is_flipbook(&(cop_file){"", bytes, size})) {
        return &flipbook;
    }
    for (const format *next = formats; next < formats + COP_COUNT_OF(formats); next++) {
        size_t same = 0;
        while (same < COP_MIN(size, next->length) &&
               (next->magic[same] == '?' || (uint8_t)next->magic[same] == bytes[same])) {
            same++;
        }
        if (same == next->length) {
            return next;
        }
    }
    return NULL;
}

bool cop_bitmap_sniff(const uint8_t *bytes, size_t size) {
    return find_format(bytes, size) != NULL;
}

bool cop_bitmap_decode(const cop_core *core, const uint8_t *bytes, size_t size, unsigned flags, cop_bitmap *bitmap,
                       cop_cause *cause) {
    static const char pointer[] = "version https://git-lfs";
    const format *found = find_format(bytes, size);
    *bitmap = (cop_bitmap){0};
    bool decoded = false;
    if (found && found->decode) {
        decoded =
            found->decode(core, bytes, size, flags & COP_DECODE_SIZE_ONLY, bitmap, cause) &&
            ((flags & COP_DECODE_NO_EXIF) || cop_bitmap_orient(core, bitmap, cop_exif_orientation(bytes, size), cause));
    } else if (found) {
        cop_cause_set(cause, "%s", found->refusal);
    } else if (size == 0) {
        cop_cause_set(cause, "the file is empty");
    } else if (size >= strlen(pointer) && memcmp(bytes, pointer, strlen(pointer)) == 0) {
        cop_cause_set(cause, "it is a Git LFS pointer and not the image; run \"git lfs pull\"");
    } else {
        cop_cause_set(cause,
                      "it is not a PNG or JPEG image, nor a WebP, TIFF, GIF or Aseprite one; save it as one of those");
    }
    if (!decoded) {
        cop_bitmap_free(core, bitmap);
    }
    return decoded;
}
