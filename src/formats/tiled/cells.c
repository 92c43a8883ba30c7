/* Reads a tile layer's cells, in any of Tiled's encodings, into chunks. */
#include "base/scan.h"
#include "formats/encoding.h"
#include "formats/tiled/parser.h"

/* How a layer's tiles are written. In XML these attributes have all the chunks as siblings, so they are sought once. */
typedef struct coding {
    bool xml, named, base64, compressed;
} coding;

/* Takes the tiles of an area, row by row. */
typedef struct cursor {
    cop_map_builder *parser;
    cop_map_layer *info;
    cop_chunks *chunks;
    const cop_value *data;
    cop_cell_rect area;
    size_t wanted, taken;
    cop_cell cell;
    cop_tile *tiles; /* Of the cell's chunk, if that has been looked up. */
} cursor;

static bool find_chunk(cursor *self) {
    self->tiles = cop_chunks_obtain(self->parser->reading->core, self->chunks, self->cell, NULL);
    return self->tiles || cop_reading_fail_memory(self->parser->reading);
}

static inline bool take(cursor *self, cop_tile tile) {
    if (self->taken++ == self->wanted) {
        return cop_value_fail(self->data, "the data has more tiles than the %zu of %d by %d cells", self->wanted,
                              (int)self->area.width, (int)self->area.height);
    }
    if (tile & COP_TILE_NUMBER) {
        if (!self->tiles && !find_chunk(self)) {
            return false;
        }
        cop_tile *place = &self->tiles[cop_chunk_index(self->cell)];
        self->info->tile_count += *place == 0;
        *place = tile;
    }
    if (++self->cell.x == self->area.x + self->area.width) {
        self->cell = (cop_cell){self->area.x, self->cell.y + 1};
        self->tiles = NULL;
    } else if ((self->cell.x & COP_CHUNK_MASK) == 0) {
        self->tiles = NULL;
    }
    return true;
}

/* Some tools write flipped tiles as negative numbers. */
static bool is_tile(double number) {
    return number >= INT32_MIN && number <= UINT32_MAX && number == floor(number);
}

static void take_csv(cursor *self, const char *start) {
    for (const char *text = cop_skip_spaces(start); *text;) {
        const char *before = text;
        double number;
        if (!cop_scan_number(&text, &number) || !is_tile(number)) {
            uint32_t line = self->data->line;
            for (; start < before; start++) {
                line += *start == '\n' && cop_tiled_is_xml(self->data);
            }
            cop_reading_fail(self->parser->reading, self->data->document->path, line,
                             "the CSV data holds something that is not a tile's number");
            return;
        }
        if (!take(self, (cop_tile)(int64_t)number)) {
            return;
        }
        text = cop_skip_spaces(text);
        text = cop_skip_spaces(text + (*text == ','));
    }
}

static void take_base64(cursor *self, const char *text, bool compressed) {
    cop_reading *reading = self->parser->reading;
    cop_file packed;
    if (!cop_decode_base64(reading, self->data->document->path, self->data->line, text, &packed)) {
        return;
    }
    cop_file file = packed;
    if (compressed && !cop_inflate(reading, &packed, self->data->line, self->wanted * sizeof(cop_tile), &file)) {
        return;
    }
    for (size_t i = 0; i + sizeof(cop_tile) <= file.size; i += sizeof(cop_tile)) {
        const uint8_t *b = file.bytes + i;
        if (!take(self, (cop_tile)b[3] << 24 | (cop_tile)b[2] << 16 | (cop_tile)b[1] << 8 | b[0])) {
            return;
        }
    }
    if (compressed) {
        cop_reading_discard(reading, reading->buffers.count - 1);
    }
}

static void take_numbers(cursor *self) {
    const cop_value *list = cop_value_expect(self->data, COP_VALUE_NUMBERS);
    for (uint32_t i = 0; list && i < list->count; i++) {
        if (!is_tile(list->numbers[i])) {
            cop_value_fail(list, "the data holds %g, which is not a tile's number", list->numbers[i]);
            return;
        }
        if (!take(self, (cop_tile)(int64_t)list->numbers[i])) {
            return;
        }
    }
}

static coding read_coding(const cop_value *format) {
    coding how = {cop_tiled_is_xml(format), cop_get_text(format, "encoding", "")[0] != '\0'};
    how.base64 = cop_tiled_choice(format, "encoding", "csv, base64");
    how.compressed = cop_get_text(format, "compression", "")[0] != '\0';
    cop_tiled_choice(format, "compression", "zlib, gzip, zstd");
    return how;
}

static void take_data(cursor *self, coding how) {
    if (self->parser->reading->failed) {
        return;
    }
    if (how.base64) {
        take_base64(self, cop_value_text(self->data, ""), how.compressed);
    } else if (!how.xml) {
        take_numbers(self);
    } else if (how.named) {
        take_csv(self, self->data->text);
    } else {
        COP_TILED_EACH(tile, cop_tiled_first(self->data, "tile", "")) {
            take(self, (cop_tile)cop_value_integer(cop_value_get(tile, "gid"), INT32_MIN, UINT32_MAX, 0));
        }
    }
}

static cop_cell_rect read_area(const cop_value *value, cop_cell from, int32_t width, int32_t height) {
    cop_cell_rect area;
    area.x = from.x + cop_get_int(value, "x", -COP_MAX_CELL - from.x, COP_MAX_CELL - from.x, 0);
    area.y = from.y + cop_get_int(value, "y", -COP_MAX_CELL - from.y, COP_MAX_CELL - from.y, 0);
    area.width = cop_get_int(value, "width", 0, COP_MAX_CELL - COP_MAX(area.x, 0), width);
    area.height = cop_get_int(value, "height", 0, COP_MAX_CELL - COP_MAX(area.y, 0), height);
    return area;
}

static bool is_empty(const cop_value *data) {
    if (cop_tiled_is_xml(data)) {
        return *cop_skip_spaces(data->text) == '\0' && !cop_tiled_first(data, "tile", "");
    }
    return !data || (data->type == COP_VALUE_ARRAY && data->count == 0);
}

/* Whether a layer with no chunks has tiles of its own. */
static bool is_filled(const cop_map_info *map, const cop_value *data) {
    return !(is_empty(data) && (map->infinite || !data));
}

static uint64_t chunks_along(int32_t start, int32_t length) {
    return length == 0 ? 0 : (uint64_t)((start & COP_CHUNK_MASK) + length + COP_CHUNK_MASK) / COP_CHUNK_SIDE;
}

static void count_area(cop_map_builder *parser, const cop_value *holder, cop_cell_rect area) {
    uint64_t cells = (uint64_t)area.width * (uint64_t)area.height;
    uint64_t chunks = chunks_along(area.x, area.width) * chunks_along(area.y, area.height);
    if (cells > COP_MAX_MAP_CELLS - parser->cells) {
        cop_value_fail(holder, "the map's layers have more than the limit of %d cells", COP_MAX_MAP_CELLS);
    } else if (chunks > COP_MAX_MAP_CHUNKS - parser->chunks) {
        cop_value_fail(holder, "the map's layers are spread over more than the limit of %d blocks of 16 by 16",
                       COP_MAX_MAP_CHUNKS);
    } else {
        parser->cells += (size_t)cells;
        parser->chunks += (size_t)chunks;
    }
}

void cop_tiled_count_cells(cop_map_builder *parser, const cop_value *value) {
    const cop_map_info *map = &parser->map->info;
    const cop_value *data = cop_value_get(value, "data");
    cop_cell_rect area = read_area(value, (cop_cell){0, 0}, map->columns, map->rows);
    const cop_value *first_chunk = cop_tiled_first(cop_tiled_is_xml(value) ? data : value, "chunk", "chunks");
    COP_TILED_EACH(chunk, first_chunk) {
        count_area(parser, chunk, read_area(chunk, (cop_cell){area.x, area.y}, COP_CHUNK_SIDE, COP_CHUNK_SIDE));
    }
    if (!first_chunk && is_filled(map, data)) {
        count_area(parser, value, area);
    }
}

static void fill_area(cursor self, const cop_value *holder, coding how) {
    self.wanted = (size_t)self.area.width * (size_t)self.area.height;
    self.cell = (cop_cell){self.area.x, self.area.y};
    if (!is_empty(self.data)) {
        take_data(&self, how);
    }
    if (self.taken < self.wanted) {
        cop_value_fail(self.data ? self.data : holder, "the data has %zu tiles, and %d by %d cells need %zu",
                       self.taken, (int)self.area.width, (int)self.area.height, self.wanted);
    }
}

void cop_tiled_read_cells(cop_map_builder *parser, const cop_value *value, cop_map_layer *info, cop_layer_data *layer) {
    const cop_map_info *map = &parser->map->info;
    bool xml = cop_tiled_is_xml(value);
    const cop_value *data = cop_value_get(value, "data");
    const cop_value *format = xml ? data : value;
    coding how = read_coding(format);
    cop_cell_rect area = read_area(value, (cop_cell){0, 0}, map->columns, map->rows);
    const cop_value *first_chunk = cop_tiled_first(format, "chunk", "chunks");
    COP_TILED_EACH(chunk, first_chunk) {
        cop_cell_rect part = read_area(chunk, (cop_cell){area.x, area.y}, COP_CHUNK_SIDE, COP_CHUNK_SIDE);
        fill_area((cursor){parser, info, &layer->chunks, xml ? chunk : cop_value_get(chunk, "data"), part}, chunk, how);
    }
    if (!first_chunk && is_filled(map, data)) {
        fill_area((cursor){parser, info, &layer->chunks, data, area}, value, how);
    }
    if (map->infinite) {
        info->cells = layer->chunks.cells;
    } else {
        info->cells = first_chunk ? cop_cell_rect_union(area, layer->chunks.cells) : area;
    }
}
