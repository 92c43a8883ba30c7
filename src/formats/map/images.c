/* Reads the images that a map names or embeds, each once. */
#include <copra/texture.h>

#include "formats/encoding.h"
#include "formats/map/builder.h"

/* A repeating image is at least this long, or a screen of it would take a quad for every few pixels. */
enum { SHORTEST_REPEAT = 128 };

static cop_map_image *add_image(cop_map_builder *parser, const char *path) {
    cop_map_image *image = cop_reading_keep(parser->reading, 1, sizeof *image);
    if (image) {
        *image = (cop_map_image){cop_reading_keep_string(parser->reading, path), .next = parser->map->images};
        parser->map->images = image;
    }
    return image;
}

static void clear_key(cop_bitmap *bitmap, cop_color key) {
    size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    for (size_t i = 0; key.a && i < count; i++) {
        if (cop_color_bits(bitmap->pixels[i]) == cop_color_bits(key)) {
            bitmap->pixels[i] = (cop_color){0};
        }
    }
}

static int32_t repeated_length(int32_t length, bool repeats) {
    return repeats && length > 0 ? (SHORTEST_REPEAT + length - 1) / length * length : length;
}

/* Copies of `pixels`, which have the size of `one`, to fill the size of `large`. Null gives null. */
static cop_color *repeat(cop_reading *reading, cop_color *pixels, const cop_bitmap *one, const cop_bitmap *large) {
    if (!pixels || (large->width == one->width && large->height == one->height)) {
        return pixels;
    }
    cop_color *copies = cop_reading_scratch(reading, (size_t)large->width * (size_t)large->height, sizeof *copies);
    for (int32_t y = 0; copies && y < large->height; y++) {
        for (int32_t x = 0; x < large->width; x++) {
            copies[y * large->width + x] = pixels[y % one->height * one->width + x % one->width];
        }
    }
    return copies;
}

static bool open_image(cop_reading *reading, cop_map_image *image) {
    bool opened = cop_reading_open_image(reading, &image->file, &image->bitmap);
    image->size = (cop_vec2){(float)image->bitmap.width, (float)image->bitmap.height};
    return opened;
}

/* A file that is not there leaves the map usable: its image gets the size that the map gives it, and no pixels. */
static void stand_in(cop_map_builder *parser, const cop_map_image_request *request, cop_map_image *image) {
    cop_builder_forgive(parser);
    image->bitmap.width = (int32_t)cop_value_integer(request->width, 0, COP_MAX_IMAGE_SIZE, 0);
    image->bitmap.height = (int32_t)cop_value_integer(request->height, 0, COP_MAX_IMAGE_SIZE, 0);
}

static void make_room_to_repeat(cop_reading *reading, cop_map_image *image, bool repeat_x, bool repeat_y) {
    cop_bitmap large = {repeated_length(image->bitmap.width, repeat_x),
                        repeated_length(image->bitmap.height, repeat_y)};
    if (cop_map_image_exists(image) && (large.width != image->bitmap.width || large.height != image->bitmap.height)) {
        cop_reading_count_pixels(reading, (size_t)large.width * (size_t)large.height);
    }
    image->bitmap = large;
}

const cop_map_image *cop_builder_request_image(cop_map_builder *parser, const cop_map_image_request *request) {
    cop_reading *reading = parser->reading;
    const char *path = request->path;
    const cop_value *data = request->data;
    uint64_t variant =
        (uint64_t)cop_color_bits(request->key) << 8 | (uint64_t)request->repeat_x << 1 | request->repeat_y;
    void **known = path[0] ? cop_builder_memo(parser, path, variant) : NULL;
    if (known && *known) {
        return *known;
    }
    cop_map_image *image = (known || data) && !reading->failed ? add_image(parser, path) : NULL;
    if (!image || reading->failed) {
        return NULL;
    }
    const cop_value *named = data ? data : request->named;
    /* Tiled shows an image as it is stored, and that is what the map was drawn with. */
    image->file = (cop_image_file){{path}, named->document->path, named->line, COP_DECODE_NO_EXIF};
    image->key = request->key;
    if (data && !cop_decode_base64(reading, data->document->path, data->line, data->text, &image->file.file)) {
        return NULL;
    }
    if (!open_image(reading, image) && !data && !cop_reading_exists(reading, path)) {
        stand_in(parser, request, image);
    }
    make_room_to_repeat(reading, image, request->repeat_x, request->repeat_y);
    if (known) {
        *known = image;
    }
    return reading->failed ? NULL : image;
}

const cop_map_image *cop_builder_load_image(cop_map_builder *parser, const cop_file *file) {
    cop_map_image *image = add_image(parser, file->path);
    if (!image) {
        return NULL;
    }
    image->file.file = *file;
    return open_image(parser->reading, image) ? image : NULL;
}

const cop_map_image *cop_builder_adopt_image(cop_map_builder *parser, const char *path, const cop_bitmap *bitmap) {
    cop_map_image *image = add_image(parser, path);
    if (image) {
        image->bitmap = *bitmap;
        image->size = (cop_vec2){(float)bitmap->width, (float)bitmap->height};
        image->unlike_file = true;
    }
    return image;
}

void cop_builder_decode_images(cop_map_builder *parser) {
    for (cop_map_image *image = parser->map->images; image; image = image->next) {
        if (image->bitmap.pixels) {
            continue;
        }
        cop_bitmap one;
        const cop_file *file = &image->file.file;
        image->unlike_file = cop_map_image_exists(image) &&
                             (image->key.a || !image->path[0] ||
                              cop_reading_density_of(parser->reading, image->path) != cop_map_density(parser->map) ||
                              cop_exif_orientation(file->bytes, file->size) != COP_UPRIGHT);
        if (cop_map_image_exists(image) && cop_reading_decode_image(parser->reading, &image->file, &one)) {
            clear_key(&one, image->key);
            image->bitmap.pixels = repeat(parser->reading, one.pixels, &one, &image->bitmap);
            image->bitmap.normals = repeat(parser->reading, one.normals, &one, &image->bitmap);
        }
    }
}
