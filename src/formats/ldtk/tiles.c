/* Reads the tiles that were placed by hand or by rules. A layer keeps them as loose tiles too, unless each one is
 * opaque, and alone and exactly in its cell. */
#include "formats/ldtk/parser.h"

enum { FLIP_X = 1, FLIP_Y = 2 };

typedef struct tile_reader {
    cop_ldtk_parser *parser;
    cop_map_layer *info;
    cop_layer_data *layer;
    const cop_ldtk_tileset *tileset;
    cop_vec2 shift; /* Of every tile, for a pivot. */
    cop_loose_tile *tiles;
    uint32_t count;
    bool fits_cells;
    const cop_value *unknown; /* The first tile that the tileset lacks. */
} tile_reader;

bool cop_ldtk_put_tile(cop_ldtk_parser *parser, cop_map_layer *info, cop_layer_data *layer, cop_cell cell,
                       cop_tile tile) {
    cop_reading *reading = parser->base.reading;
    uint32_t before = layer->chunks.count;
    cop_tile *tiles = cop_chunks_obtain(reading->core, &layer->chunks, cell, NULL);
    if (!tiles) {
        return cop_reading_fail_memory(reading);
    }
    parser->base.chunks += layer->chunks.count - before;
    if (parser->base.chunks > COP_MAX_MAP_CHUNKS) {
        return cop_reading_fail(reading, parser->base.map->info.path, 0,
                                "its tiles lie in more than the limit of %d blocks", COP_MAX_MAP_CHUNKS);
    }
    bool was_empty = tiles[cop_chunk_index(cell)] == 0;
    tiles[cop_chunk_index(cell)] = tile;
    info->tile_count += was_empty;
    return was_empty;
}

/* Rules also put tiles beyond the level's edge. LDtk does not show them, and they would lie over the next level. */
static bool is_in_level(const tile_reader *self, cop_rect box, cop_cell cell) {
    cop_rect level = {-self->info->offset.x, -self->info->offset.y, self->parser->size.x, self->parser->size.y};
    return cop_cell_rect_contains(self->info->cells, cell) ||
           (box.x < level.x + level.width && box.y < level.y + level.height && box.x + box.width > level.x &&
            box.y + box.height > level.y);
}

static void read_tile(tile_reader *self, const cop_value *value) {
    const cop_map_tile *tile = self->tileset ? cop_ldtk_tile_at(self->tileset, cop_ldtk_pair(value, "src")) : NULL;
    if (!tile) {
        self->unknown = self->unknown ? self->unknown : value;
        return;
    }
    cop_vec2 place = cop_ldtk_pair(value, "px");
    int32_t flips = cop_get_int(value, "f", 0, FLIP_X | FLIP_Y, 0);
    float size = (float)self->info->cell_width;
    cop_loose_tile loose = {
        .corner = cop_vec2_add(place, self->shift),
        .cell = {cop_map_floor((double)(place.x / size) + 0.5), cop_map_floor((double)(place.y / size) + 0.5)},
        .tile = tile->tile | (flips & FLIP_X ? COP_TILE_FLIP_X : 0) | (flips & FLIP_Y ? COP_TILE_FLIP_Y : 0),
        .opacity = cop_unit_to_byte(cop_map_float(value, "a", 1)),
    };
    cop_rect box = {loose.corner.x, loose.corner.y, tile->source.width, tile->source.height};
    if (!is_in_level(self, box, loose.cell)) {
        return;
    }
    self->tiles[self->count++] = loose;
    bool alone = !self->layer->values && cop_cell_rect_contains(self->info->cells, loose.cell) &&
                 cop_ldtk_put_tile(self->parser, self->info, self->layer, loose.cell, loose.tile);
    self->fits_cells &= alone && loose.opacity == UINT8_MAX && box.x == (float)loose.cell.x * size &&
                        box.y == (float)loose.cell.y * size && box.width == size && box.height == size;
}

static void keep_loose(const tile_reader *self) {
    cop_reading *reading = self->parser->base.reading;
    cop_map_loose *loose = cop_reading_keep(reading, 1, sizeof *loose);
    cop_loose_tile *tiles = cop_reading_keep(reading, self->count, sizeof *tiles);
    cop_rect *runs = cop_reading_keep(reading, self->count / COP_LOOSE_TILES_IN_RUN + 1, sizeof *runs);
    if (reading->failed) {
        return;
    }
    *loose = (cop_map_loose){tiles, self->count, runs};
    for (uint32_t i = 0; i < self->count; i++) {
        float size = (float)self->tileset->tiles->info.tile_width;
        cop_rect box = {self->tiles[i].corner.x, self->tiles[i].corner.y, size, size};
        tiles[i] = self->tiles[i];
        runs[i / COP_LOOSE_TILES_IN_RUN] = cop_reach_add(runs[i / COP_LOOSE_TILES_IN_RUN], box);
        loose->bounds = cop_reach_add(loose->bounds, box);
    }
    self->layer->loose = loose;
}

static void report_unknown(const tile_reader *self) {
    if (self->tileset && self->tileset->image) {
        cop_value_fail(self->unknown, "the layer \"%.60s\" has a tile that \"%.200s\" lacks", self->info->name,
                       self->tileset->image->path);
    } else {
        cop_value_fail(self->unknown,
                       "the layer \"%.60s\" has tiles, and no tileset with an image of the project's own",
                       self->info->name);
    }
    cop_builder_forgive(&self->parser->base);
}

void cop_ldtk_read_tiles(cop_ldtk_parser *parser, const cop_value *value, const cop_value *definition,
                         cop_map_layer *info, cop_layer_data *layer) {
    cop_reading *reading = parser->base.reading;
    bool by_hand = strcmp(cop_get_text(value, "__type", ""), "Tiles") == 0;
    const cop_value *list = cop_ldtk_list(value, by_hand ? "gridTiles" : "autoLayerTiles");
    tile_reader self = {parser, info, layer, cop_ldtk_use_tileset(parser, cop_value_get(value, "__tilesetDefUid"))};
    self.tiles = cop_reading_scratch(reading, cop_ldtk_count(list), sizeof *self.tiles);
    self.fits_cells = !layer->values;
    if (by_hand && self.tileset) {
        cop_vec2 pivot = cop_map_vec2(definition, "tilePivotX", "tilePivotY", (cop_vec2){0, 0});
        self.shift = cop_vec2_scale(pivot, (float)(info->cell_width - self.tileset->tiles->info.tile_width));
    }
    COP_LDTK_EACH(tile, list) {
        read_tile(&self, tile);
    }
    if (self.unknown && !reading->failed) {
        report_unknown(&self);
    }
    if (!self.fits_cells) {
        keep_loose(&self);
    }
}
