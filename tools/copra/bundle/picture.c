/* Reads and writes an icon's PNG files, through libpng. */
#include "bundle/picture.h"

#include <limits.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "messages.h"

enum { LEAST_SIDE = 16, MOST_SIDE = 4096 };

static bool decode(picture *self, png_image *image, FILE *file, const char *path) {
    bool is_png = png_image_begin_read_from_stdio(image, file);
    if (is_png) {
        if (image->width != image->height || image->width < LEAST_SIDE || image->width > MOST_SIDE) {
            return complain("the icon %s is %ux%u, and must be a square of %d to %d pixels a side", path,
                            (unsigned)image->width, (unsigned)image->height, LEAST_SIDE, MOST_SIDE);
        }
        image->format = PNG_FORMAT_RGBA;
        image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        *self = (picture){(int)image->width, calloc((size_t)image->width * image->height, sizeof(pixel))};
        if (!self->pixels) {
            return complain("out of memory");
        }
    }
    return (is_png && png_image_finish_read(image, NULL, self->pixels, 0, NULL)) ||
           complain("the icon %s is damaged, or is no PNG file (%s)", path, image->message);
}

bool picture_read(picture *self, const char *path) {
    *self = (picture){0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return cannot_read(path);
    }
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool good = decode(self, &image, file, path);
    png_image_free(&image);
    fclose(file);
    return good;
}

static bool is_same(pixel a, pixel b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

palette palette_of(const picture *self) {
    palette found = {0};
    int at = 0;
    for (int i = 0; i < self->side * self->side; i++) {
        if (i > 0 && is_same(self->pixels[i], found.colors[at])) {
            continue;
        }
        at = 0;
        while (at < found.count && !is_same(self->pixels[i], found.colors[at])) {
            at++;
        }
        if (at == PALETTE_SIZE) {
            return (palette){0};
        }
        if (at == found.count) {
            found.colors[found.count++] = self->pixels[i];
        }
    }
    return found;
}

int palette_nearest(const palette *self, pixel color) {
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < self->count && least > 0; i++) {
        int distance = 0;
        for (int c = 0; c < 4; c++) {
            int gap = color.channels[c] - self->colors[i].channels[c];
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void picture_write(const picture *self, output *to) {
    const palette colors = palette_of(self);
    const size_t count = (size_t)self->side * (size_t)self->side;
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)self->side,
        .height = (png_uint_32)self->side,
        .format = colors.count ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
        .colormap_entries = (png_uint_32)colors.count,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *bytes = malloc(size);
    uint8_t *indices = malloc(count);
    for (size_t i = 0; indices && colors.count && i < count; i++) {
        indices[i] = (uint8_t)palette_nearest(&colors, self->pixels[i]);
    }
    const void *rows = colors.count ? (const void *)indices : self->pixels;
    if (bytes && indices && png_image_write_to_memory(&image, bytes, &size, 0, rows, 0, colors.colors)) {
        output_add(to, bytes, size);
    } else {
        to->failed = !complain("out of memory");
    }
    free(bytes);
    free(indices);
}
