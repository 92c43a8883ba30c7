/* Reads an IntGrid as a tile layer. It gets a tileset of its own, with a tile that shows nothing for each value. */
#include "formats/ldtk/parser.h"

enum { MAX_GROUPS = 256 };

static const cop_value *cells_of(const cop_value *value, const cop_map_layer *info) {
    const cop_value *cells = cop_value_expect(cop_value_require(value, "intGridCsv"), COP_VALUE_NUMBERS);
    if (cells && cells->count != (int64_t)info->cells.width * info->cells.height) {
        cop_value_fail(cells, "the IntGrid \"%.60s\" has %u values for its %d by %d cells", info->name,
                       (unsigned)cells->count, (int)info->cells.width, (int)info->cells.height);
        return NULL;
    }
    for (uint32_t i = 0; cells && i < cells->count; i++) {
        double number = cells->numbers[i];
        if (number < 0 || number > COP_MAX_GRID_VALUE || number != floor(number)) {
            cop_value_fail(cells, "the IntGrid \"%.60s\" has %.15g, and its values should be whole and from 0 to %d",
                           info->name, number, COP_MAX_GRID_VALUE);
            return NULL;
        }
    }
    return cells;
}

static uint32_t value_of(const cop_value *entry) {
    return (uint32_t)cop_ldtk_require_int(entry, "value", 1, COP_MAX_GRID_VALUE);
}

/* A tile for each value that is defined or used. */
static cop_tileset_data *make_tiles(cop_ldtk_parser *parser, const cop_value *cells, const cop_value *entries,
                                    const cop_map_layer *info) {
    cop_reading *reading = parser->base.reading;
    uint32_t highest = 0;
    COP_LDTK_EACH(entry, entries) {
        highest = COP_MAX(highest, value_of(entry));
    }
    for (uint32_t i = 0; i < cells->count; i++) {
        highest = COP_MAX(highest, (uint32_t)cells->numbers[i]);
    }
    cop_tileset_data *tileset = cop_ldtk_add_tileset(parser, cells, info->name, highest + 1);
    bool *exists = tileset ? cop_reading_scratch(reading, highest + 1, sizeof *exists) : NULL;
    cop_map_image *nothing = cop_reading_keep(reading, 1, sizeof *nothing);
    if (!exists || !nothing ||
        !cop_builder_make_room(&parser->base, tileset, highest, cells->document->path, cells->line)) {
        return NULL;
    }
    COP_LDTK_EACH(entry, entries) {
        if (exists[value_of(entry)]) {
            cop_value_fail(entry, "the IntGrid \"%.60s\" defines the value %u twice", info->name,
                           (unsigned)value_of(entry));
            return NULL;
        }
        exists[value_of(entry)] = true;
    }
    for (uint32_t i = 0; i < cells->count; i++) {
        exists[(uint32_t)cells->numbers[i]] = true;
    }
    nothing->path = "";
    tileset->info.tile_width = info->cell_width;
    tileset->info.tile_height = info->cell_height;
    for (uint32_t value = 1; value <= highest; value++) {
        if (exists[value]) {
            cop_tileset_add_tile(tileset, value, nothing,
                                 (cop_rect){0, 0, (float)info->cell_width, (float)info->cell_height});
            tileset->stamps[tileset->info.tile_count - 1].is_value = true;
        }
    }
    return tileset;
}

static const char *keep_name(cop_ldtk_parser *parser, const cop_value *owner, const char *key) {
    return cop_reading_keep_string(parser->base.reading, cop_ldtk_name(cop_value_get(owner, key)));
}

static const char *group_of(cop_ldtk_parser *parser, const cop_value *entry, const cop_value *groups) {
    int32_t uid = cop_get_int(entry, "groupUid", INT32_MIN, INT32_MAX, 0);
    COP_LDTK_EACH(group, uid ? groups : NULL) {
        if (cop_get_int(group, "uid", INT32_MIN, INT32_MAX, 0) == uid) {
            return keep_name(parser, group, "identifier");
        }
    }
    return "";
}

static void describe_value(cop_ldtk_parser *parser, const cop_value *entry, const cop_value *groups,
                           cop_map_tile *tile) {
    cop_map_property *items = cop_reading_keep(parser->base.reading, 2, sizeof *items);
    if (items) {
        const char *color = keep_name(parser, entry, "color");
        items[0] = (cop_map_property){"color", COP_MAP_PROPERTY_COLOR, "", color};
        items[0].color = cop_map_color(cop_value_get(entry, "color"), (cop_color){0});
        items[1] = (cop_map_property){"group", COP_MAP_PROPERTY_TEXT, "", group_of(parser, entry, groups)};
        tile->properties = (cop_map_properties){items, items[1].text[0] ? 2 : 1, NULL};
    }
    tile->class_name = keep_name(parser, entry, "identifier");
}

void cop_ldtk_read_values(cop_ldtk_parser *parser, const cop_value *value, const cop_value *definition,
                          cop_map_layer *info, cop_layer_data *layer) {
    const cop_value *entries = cop_ldtk_list(definition, "intGridValues");
    const cop_value *groups = cop_ldtk_list(definition, "intGridValuesGroups");
    if (cop_ldtk_count(groups) > MAX_GROUPS) {
        cop_value_fail(groups, "an IntGrid has more than the limit of %d groups of values", MAX_GROUPS);
    }
    const cop_value *cells = cells_of(value, info);
    cop_tileset_data *tileset = cells ? make_tiles(parser, cells, entries, info) : NULL;
    if (!tileset) {
        return;
    }
    info->values = tileset->tiles;
    info->value_count = tileset->info.tile_count;
    layer->values = tileset;
    COP_LDTK_EACH(entry, entries) {
        const cop_stamp *stamp = cop_tileset_stamp(tileset, value_of(entry));
        describe_value(parser, entry, groups, &tileset->tiles[stamp - tileset->stamps]);
    }
    for (uint32_t i = 0; i < cells->count && !parser->base.reading->failed; i++) {
        if (cells->numbers[i] != 0) {
            cop_cell cell = {(int32_t)i % info->cells.width, (int32_t)i / info->cells.width};
            cop_ldtk_put_tile(parser, info, layer, cell, tileset->info.first_tile + (cop_tile)cells->numbers[i]);
        }
    }
}
