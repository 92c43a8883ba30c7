/* Reads the images that a map names or embeds, each once. */
#include <copra/texture.h>

#include "formats/encoding.h"
#include "formats/tiled/parser.h"

/* A repeating image is at least this long, or a screen of it would take a quad for every few pixels. */
enum { SHORTEST_REPEAT = 128 };

static cop_tiled_image *add_image(cop_tiled_parser *parser, const char *path) {
    cop_tiled_image *image = cop_reading_keep(parser->reading, 1, sizeof *image);
    if (image) {
        *image = (cop_tiled_image){cop_reading_keep_string(parser->reading, path), .next = parser->map->images};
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

static void repeat(cop_reading *reading, cop_bitmap *bitmap, bool repeat_x, bool repeat_y) {
    cop_bitmap large = {repeated_length(bitmap->width, repeat_x), repeated_length(bitmap->height, repeat_y), NULL};
    if (large.width == bitmap->width && large.height == bitmap->height) {
        return;
    }
    reading->pixels += (size_t)large.width * (size_t)large.height;
    large.pixels = cop_reading_scratch(reading, (size_t)large.width * (size_t)large.height, sizeof(cop_color));
    for (int32_t y = 0; large.pixels && y < large.height; y++) {
        for (int32_t x = 0; x < large.width; x++) {
            large.pixels[y * large.width + x] = bitmap->pixels[y % bitmap->height * bitmap->width + x % bitmap->width];
        }
    }
    *bitmap = large;
}

static void decode_embedded(cop_reading *reading, const cop_value *data, cop_bitmap *bitmap) {
    cop_file file;
    if (cop_decode_base64(reading, data->document->path, data->line, data->text, &file)) {
        cop_reading_decode(reading, &file, bitmap);
    }
}

/* A file that is not there leaves the map usable: its image gets the size that the map gives it, and no pixels. */
static void stand_in(cop_tiled_parser *parser, const cop_value *holder, cop_tiled_image *image) {
    bool xml = cop_tiled_is_xml(holder);
    cop_tiled_forgive(parser);
    image->bitmap.width = cop_get_int(holder, xml ? "width" : "imagewidth", 0, COP_MAX_IMAGE_SIZE, 0);
    image->bitmap.height = cop_get_int(holder, xml ? "height" : "imageheight", 0, COP_MAX_IMAGE_SIZE, 0);
}

const cop_tiled_image *cop_tiled_image_of(cop_tiled_parser *parser, const cop_value *owner, bool repeat_x,
                                          bool repeat_y) {
    cop_reading *reading = parser->reading;
    bool xml = cop_tiled_is_xml(owner);
    const cop_value *holder = xml ? cop_value_get(owner, "image") : owner;
    const cop_value *source = cop_value_get(holder, xml ? "source" : "image");
    const char *path = cop_tiled_path(parser, source);
    const cop_value *data = xml && !path[0] ? cop_value_get(holder, "data") : NULL;
    cop_color key = cop_tiled_color(cop_value_get(holder, xml ? "trans" : "transparentcolor"), (cop_color){0});
    uint64_t variant = (uint64_t)cop_color_bits(key) << 8 | (uint64_t)repeat_x << 1 | repeat_y;
    void **known = path[0] ? cop_tiled_memo(parser, path, variant) : NULL;
    if (known && *known) {
        return *known;
    }
    cop_tiled_image *image = (known || data) && !reading->failed ? add_image(parser, path) : NULL;
    if (!image || reading->failed) {
        return NULL;
    }
    if (data) {
        decode_embedded(reading, data, &image->bitmap);
    } else if (!cop_reading_bitmap(reading, path, &image->bitmap)) {
        cop_reading_blame(reading, source->document->path, source->line);
        if (!cop_reading_exists(reading, path)) {
            stand_in(parser, holder, image);
        }
    }
    if (!reading->failed && image->bitmap.pixels) {
        clear_key(&image->bitmap, key);
        image->size = (cop_vec2){(float)image->bitmap.width, (float)image->bitmap.height};
        repeat(reading, &image->bitmap, repeat_x, repeat_y);
    } else {
        image->bitmap.width = repeated_length(image->bitmap.width, repeat_x);
        image->bitmap.height = repeated_length(image->bitmap.height, repeat_y);
    }
    if (known) {
        *known = image;
    }
    return reading->failed ? NULL : image;
}

const cop_tiled_image *cop_tiled_load_image(cop_tiled_parser *parser, const char *path) {
    cop_tiled_image *image = add_image(parser, path);
    return image && cop_reading_bitmap(parser->reading, path, &image->bitmap) ? image : NULL;
}
