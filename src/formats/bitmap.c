/* Holds pixels, and picks the decoder for a file. */
#include "formats/bitmap.h"

#include <copra/texture.h>
#include <inttypes.h>
#include <string.h>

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

bool cop_bitmap_allocate(const cop_core *core, cop_bitmap *bitmap, int64_t width, int64_t height, cop_cause *cause) {
    if (!cop_bitmap_check_size(width, height, cause)) {
        return false;
    }
    *bitmap = (cop_bitmap){(int32_t)width, (int32_t)height, cop_allocate(core, (size_t)(width * height) * 4)};
    return bitmap->pixels || cop_cause_set(cause, "out of memory");
}

void cop_bitmap_free(const cop_core *core, cop_bitmap *bitmap) {
    cop_free(core, bitmap->pixels, (size_t)bitmap->width * (size_t)bitmap->height * 4);
    *bitmap = (cop_bitmap){0};
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *magic) {
    return size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

bool cop_bitmap_decode(const cop_core *core, const uint8_t *bytes, size_t size, cop_bitmap *bitmap, cop_cause *cause) {
    *bitmap = (cop_bitmap){0};
    bool decoded = false;
    if (size == 0) {
        cop_cause_set(cause, "the file is empty");
    } else if (starts_with(bytes, size, "\x89PNG")) {
        decoded = cop_png_decode(core, bytes, size, bitmap, cause);
    } else if (starts_with(bytes, size, "\xFF\xD8\xFF")) {
        decoded = cop_jpeg_decode(core, bytes, size, bitmap, cause);
    } else if (starts_with(bytes, size, "version https://git-lfs")) {
        cop_cause_set(cause, "it is a Git LFS pointer and not the image; run \"git lfs pull\"");
    } else {
        cop_cause_set(cause, "it is not a PNG or JPEG image; save it as one of those");
    }
    if (!decoded) {
        cop_bitmap_free(core, bitmap);
    }
    return decoded;
}
