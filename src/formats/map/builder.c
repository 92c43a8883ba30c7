/* The small steps of filling in a map, whatever its format. */
#include "formats/map/builder.h"

#include "base/scan.h"

const char *cop_builder_text(cop_map_builder *parser, const cop_value *owner, const char *name, const char *fallback) {
    const char *text = cop_get_text(owner, name, "");
    return text[0] ? cop_reading_keep_string(parser->reading, text) : fallback;
}

float cop_map_float(const cop_value *owner, const char *name, float fallback) {
    const cop_value *value = cop_value_get(owner, name);
    float number = cop_value_float(value, fallback);
    if (fabsf(number) > (float)COP_MAX_MAP_NUMBER) {
        cop_value_fail(value, "\"%s\" is beyond the limit of %d", name, COP_MAX_MAP_NUMBER);
        return fallback;
    }
    return number;
}

cop_vec2 cop_map_vec2(const cop_value *owner, const char *x, const char *y, cop_vec2 fallback) {
    fallback.x = cop_map_float(owner, x, fallback.x);
    fallback.y = cop_map_float(owner, y, fallback.y);
    return fallback;
}

bool cop_map_parse_color(const char *text, cop_color *color) {
    text += text[0] == '#';
    uint32_t bits = 0;
    size_t length = 0;
    for (; cop_hex_digit(text[length]) >= 0; length++) {
        bits = bits << 4 | (uint32_t)cop_hex_digit(text[length]);
    }
    if (text[length] != '\0' || (length != 6 && length != 8)) {
        return false;
    }
    *color = cop_color_hex(bits & 0xFFFFFF);
    color->a = length == 8 ? (uint8_t)(bits >> 24) : 255;
    return true;
}

cop_color cop_map_color(const cop_value *value, cop_color fallback) {
    const char *text = cop_value_text(value, "");
    if (text[0] && !cop_map_parse_color(text, &fallback)) {
        cop_value_fail(value, "\"%.60s\" is \"%.40s\", and should be a colour as #RRGGBB or #AARRGGBB", value->name,
                       text);
    }
    return fallback;
}

void cop_builder_forgive(cop_map_builder *parser) {
    cop_cause cause = parser->reading->cause;
    parser->reading->failed = false;
    if (parser->map->info.problem[0] == '\0') {
        parser->map->info.problem = cop_reading_keep_string(parser->reading, cause.text);
    }
}

typedef struct cop_builder_memo {
    const char *path;
    uint64_t variant;
    void *made;
    struct cop_builder_memo *next;
} memo;

void **cop_builder_memo(cop_map_builder *parser, const char *path, uint64_t variant) {
    memo **bucket = &parser->memos[cop_hash_word(cop_hash_string(path), variant) % COP_MEMO_BUCKETS];
    for (memo *known = *bucket; known; known = known->next) {
        if (known->variant == variant && strcmp(known->path, path) == 0) {
            return &known->made;
        }
    }
    memo *fresh = cop_reading_scratch(parser->reading, 1, sizeof *fresh);
    if (!fresh) {
        return NULL;
    }
    *fresh = (memo){path, variant, NULL, *bucket};
    *bucket = fresh;
    return &fresh->made;
}

bool cop_builder_make_room(cop_map_builder *parser, cop_tileset_data *tileset, size_t count, const char *path,
                           uint32_t line) {
    parser->tiles += count;
    if (parser->tiles > COP_MAX_MAP_TILES) {
        return cop_reading_fail(parser->reading, path, line, "the tilesets have more than the limit of %d tiles",
                                COP_MAX_MAP_TILES);
    }
    tileset->tiles = cop_reading_keep(parser->reading, count, sizeof *tileset->tiles);
    tileset->stamps = cop_reading_keep(parser->reading, count, sizeof *tileset->stamps);
    tileset->info.tiles = tileset->tiles;
    return !parser->reading->failed;
}

void cop_tileset_add_tile(cop_tileset_data *tileset, uint32_t id, const cop_map_image *image, cop_rect source) {
    size_t index = tileset->info.tile_count++;
    tileset->tiles[index] =
        (cop_map_tile){tileset->info.first_tile + id, id, &tileset->info, "", image->path, source, 1};
    tileset->stamps[index] = (cop_stamp){.tile = &tileset->tiles[index], .image = image};
}

cop_stamp *cop_tileset_stamp(const cop_tileset_data *tileset, uint32_t id) {
    size_t low = 0;
    size_t high = tileset->info.tile_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (tileset->tiles[middle].id == id) {
            return &tileset->stamps[middle];
        }
        if (tileset->tiles[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

static const cop_tileset_data *tileset_of(const cop_map_builder *parser, cop_tile tile) {
    uint32_t low = 0;
    for (uint32_t high = parser->tilesets.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (parser->tilesets.items[middle]->info.first_tile <= (tile & COP_TILE_NUMBER)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? parser->tilesets.items[low - 1] : NULL;
}

const cop_map_tile *cop_builder_find_tile(const cop_map_builder *parser, cop_tile tile) {
    const cop_tileset_data *tileset = tileset_of(parser, tile);
    const cop_stamp *stamp =
        tileset ? cop_tileset_stamp(tileset, (tile & COP_TILE_NUMBER) - tileset->info.first_tile) : NULL;
    return stamp ? stamp->tile : NULL;
}

void cop_builder_require_tileset(const cop_map_builder *parser, cop_tile tile) {
    const cop_tileset_data *tileset = tileset_of(parser, tile);
    if (tileset && tileset->absence && !parser->reading->failed) {
        parser->reading->cause = *tileset->absence;
        parser->reading->failed = true;
    }
}

cop_map_layer cop_map_empty_layer(const cop_map_info *map) {
    cop_map_layer layer = {.name = "", .class_name = "", .parallax = {1, 1}, .opacity = 1, .image = ""};
    layer.tint = COP_WHITE;
    layer.cells = map->infinite ? (cop_cell_rect){0} : (cop_cell_rect){0, 0, map->columns, map->rows};
    layer.cell_width = map->cell_width;
    layer.cell_height = map->cell_height;
    return layer;
}

void cop_map_data_free(const cop_core *core, cop_map_data *map) {
    for (size_t i = 0; i < map->info.layer_count; i++) {
        cop_chunks_free(core, &map->layers[i].chunks);
    }
}
