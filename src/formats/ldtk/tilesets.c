/* Numbers a project's tilesets, and cuts up those that a level uses. */
#include "formats/ldtk/parser.h"

cop_tileset_data *cop_ldtk_add_tileset(cop_ldtk_parser *parser, const cop_value *value, const char *name,
                                       int64_t numbers) {
    cop_reading *reading = parser->base.reading;
    if (parser->next_tile + numbers > COP_MAX_TILE_NUMBER) {
        cop_value_fail(value, "the tiles' numbers go past the limit of %d", COP_MAX_TILE_NUMBER);
    }
    cop_tileset_data *tileset = reading->failed ? NULL : cop_reading_keep(reading, 1, sizeof *tileset);
    if (!tileset || !cop_array_push(reading->core, &parser->base.tilesets, tileset)) {
        cop_reading_fail_memory(reading);
        return NULL;
    }
    tileset->info = (cop_map_tileset){name, "", "", "", parser->next_tile, .object_anchor = COP_ANCHOR_TOP_LEFT};
    parser->next_tile += (cop_tile)COP_MAX(numbers, 1);
    return tileset;
}

/* LDtk counts a tile that the image's edge cuts short. */
static int32_t tiles_along(const cop_value *definition, const char *length_name, const cop_map_tileset *info) {
    int32_t length = cop_ldtk_require_int(definition, length_name, 0, COP_MAX_TILE_SIZE) - 2 * info->margin;
    int32_t step = info->tile_width + info->spacing;
    return (COP_MAX(length, 0) + step - 1) / step;
}

static void **place_of(cop_ldtk_parser *parser, const cop_value *definition) {
    uint64_t uid = (uint32_t)cop_get_int(definition, "uid", INT32_MIN, INT32_MAX, 0);
    return definition ? cop_builder_memo(&parser->base, "", uid) : NULL;
}

void cop_ldtk_number_tilesets(cop_ldtk_parser *parser, const cop_value *definitions) {
    COP_LDTK_EACH(definition, cop_ldtk_list(definitions, "tilesets")) {
        cop_map_tileset cut = {.tile_width = cop_ldtk_require_int(definition, "tileGridSize", 1, COP_MAX_TILE_SIZE)};
        cut.margin = cop_get_int(definition, "padding", 0, COP_MAX_TILE_SIZE, 0);
        cut.spacing = cop_get_int(definition, "spacing", 0, COP_MAX_TILE_SIZE, 0);
        int32_t columns = tiles_along(definition, "pxWid", &cut);
        int32_t rows = tiles_along(definition, "pxHei", &cut);
        const char *name = cop_builder_text(&parser->base, definition, "identifier", "");
        cop_tileset_data *tiles = cop_ldtk_add_tileset(parser, definition, name, (int64_t)columns * rows);
        cop_ldtk_tileset *tileset = cop_reading_scratch(parser->base.reading, 1, sizeof *tileset);
        void **place = place_of(parser, definition);
        if (tiles && tileset && place) {
            tiles->info.tile_width = tiles->info.tile_height = cut.tile_width;
            tiles->info.margin = cut.margin;
            tiles->info.spacing = cut.spacing;
            tiles->info.columns = columns;
            *tileset = (cop_ldtk_tileset){definition, tiles, .rows = rows};
            *place = tileset;
        }
    }
}

/* The ids follow the size that the project has noted, so a level stays right when its image grows. */
static void cut_sheet(cop_ldtk_parser *parser, cop_ldtk_tileset *tileset) {
    cop_map_tileset *info = &tileset->tiles->info;
    const cop_bitmap *bitmap = &tileset->image->bitmap;
    int32_t count = info->columns * tileset->rows;
    if (!cop_builder_make_room(&parser->base, tileset->tiles, (size_t)count, tileset->definition->document->path,
                               tileset->definition->line)) {
        return;
    }
    info->image = tileset->image->path;
    for (int32_t id = 0; id < count; id++) {
        int32_t x = info->margin + id % info->columns * (info->tile_width + info->spacing);
        int32_t y = info->margin + id / info->columns * (info->tile_height + info->spacing);
        int32_t width = COP_MIN(info->tile_width, bitmap->width - x);
        int32_t height = COP_MIN(info->tile_height, bitmap->height - y);
        if (width > 0 && height > 0) {
            cop_tileset_add_tile(tileset->tiles, (uint32_t)id, tileset->image,
                                 (cop_rect){(float)x, (float)y, (float)width, (float)height});
        }
    }
    cop_ldtk_describe_tiles(parser, tileset->definition, tileset->tiles);
}

const cop_ldtk_tileset *cop_ldtk_use_tileset(cop_ldtk_parser *parser, const cop_value *uid) {
    void **place = place_of(parser, cop_ldtk_definition(parser, "tilesets", uid));
    cop_ldtk_tileset *tileset = place && !parser->base.reading->failed ? *place : NULL;
    if (!tileset || tileset->used) {
        return tileset;
    }
    cop_map_image_request request = {
        .named = cop_value_get(tileset->definition, "relPath"),
        .width = cop_value_get(tileset->definition, "pxWid"),
        .height = cop_value_get(tileset->definition, "pxHei"),
    };
    request.path = cop_ldtk_path(parser, request.named);
    tileset->used = true;
    tileset->image = cop_builder_request_image(&parser->base, &request);
    if (tileset->image) {
        cut_sheet(parser, tileset);
    }
    return tileset;
}

const cop_map_tile *cop_ldtk_tile_at(const cop_ldtk_tileset *tileset, cop_vec2 corner) {
    const cop_map_tileset *info = &tileset->tiles->info;
    int32_t step = info->tile_width + info->spacing;
    int32_t column = ((int32_t)corner.x - info->margin) / step;
    int32_t row = ((int32_t)corner.y - info->margin) / step;
    bool inside = column >= 0 && column < info->columns && row >= 0 && row < tileset->rows;
    const cop_stamp *stamp =
        inside ? cop_tileset_stamp(tileset->tiles, (uint32_t)(row * info->columns + column)) : NULL;
    return stamp && stamp->tile->source.x == corner.x && stamp->tile->source.y == corner.y ? stamp->tile : NULL;
}
