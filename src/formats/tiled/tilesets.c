/* Reads tilesets: sheets that are cut into tiles, and collections of images. */
#include "base/scan.h"
#include "base/sort.h"
#include "formats/flipbook.h"
#include "formats/tiled/project.h"

/* In the order of cop_anchor. */
#define ALIGNMENTS "unspecified, topleft, top, topright, left, center, right, bottomleft, bottom, bottomright"

/* For a tile whose image is missing, where nothing gives its size. */
enum { GUESSED_SIZE = 32 };
/* How many numbers are left to a tileset that was not read, whose size is not known. */
enum { ROOM_FOR_UNREAD = 1 << 16 };

const cop_map_image *cop_tiled_image_of(cop_map_builder *parser, const cop_value *owner, bool repeat_x, bool repeat_y) {
    bool xml = cop_tiled_is_xml(owner);
    const cop_value *holder = xml ? cop_value_get(owner, "image") : owner;
    cop_map_image_request request = {
        .named = cop_value_get(holder, xml ? "source" : "image"),
        .width = cop_value_get(holder, xml ? "width" : "imagewidth"),
        .height = cop_value_get(holder, xml ? "height" : "imageheight"),
        .repeat_x = repeat_x,
        .repeat_y = repeat_y,
    };
    request.path = cop_tiled_path(parser, request.named);
    request.data = xml && !request.path[0] ? cop_value_get(holder, "data") : NULL;
    request.key = cop_map_color(cop_value_get(holder, xml ? "trans" : "transparentcolor"), (cop_color){0});
    return cop_builder_request_image(parser, &request);
}

/* Old JSON has the tiles in an object, under their ids. */
static uint32_t id_of(const cop_value *tile) {
    double id = 0;
    if (cop_tiled_is_xml(tile) || tile->name[0] == '\0') {
        return (uint32_t)cop_value_integer(cop_value_require(tile, "id"), 0, COP_MAX_TILE_NUMBER, 0);
    }
    if (!cop_parse_number(tile->name, &id) || id < 0 || id > COP_MAX_TILE_NUMBER || id != floor(id)) {
        return cop_value_fail(tile, "\"%.40s\" is not the id of a tile", tile->name);
    }
    return (uint32_t)id;
}

/* Like Tiled, it goes by the image's real size, and wants no margin after the last tile. */
static int32_t tiles_along(const cop_map_tileset *info, int32_t length, int32_t tile_length) {
    return COP_MAX(length - info->margin + info->spacing, 0) / (tile_length + info->spacing);
}

static void cut_sheet(cop_map_builder *parser, cop_tileset_data *tileset, const cop_map_image *image,
                      const cop_value *value) {
    cop_map_tileset *info = &tileset->info;
    info->image = image->path;
    info->columns = tiles_along(info, image->bitmap.width, info->tile_width);
    int32_t count = info->columns * tiles_along(info, image->bitmap.height, info->tile_height);
    if (!cop_map_image_exists(image) && count == 0) {
        info->columns = COP_MAX(cop_get_int(value, "columns", 0, COP_MAX_MAP_TILES, 1), 1);
        count = cop_get_int(value, "tilecount", 0, INT32_MAX, 0);
    }
    if (!cop_builder_make_room(parser, tileset, (size_t)count, value ? value->document->path : image->path,
                               value ? value->line : 0)) {
        return;
    }
    for (int32_t id = 0; id < count; id++) {
        int32_t column = id % info->columns;
        int32_t row = id / info->columns;
        cop_rect source = {(float)info->margin + (float)column * (float)(info->tile_width + info->spacing),
                           (float)info->margin + (float)row * (float)(info->tile_height + info->spacing),
                           (float)info->tile_width, (float)info->tile_height};
        cop_tileset_add_tile(tileset, (uint32_t)id, image, source);
    }
}

static cop_rect source_of(const cop_value *tile, const cop_map_image *image) {
    int32_t image_width = image->bitmap.width ? image->bitmap.width : GUESSED_SIZE;
    int32_t image_height = image->bitmap.height ? image->bitmap.height : GUESSED_SIZE;
    int32_t x = cop_get_int(tile, "x", 0, COP_MAX_TILE_SIZE, 0);
    int32_t y = cop_get_int(tile, "y", 0, COP_MAX_TILE_SIZE, 0);
    int32_t width = cop_get_int(tile, "width", 0, COP_MAX_TILE_SIZE, 0);
    int32_t height = cop_get_int(tile, "height", 0, COP_MAX_TILE_SIZE, 0);
    width = width ? width : image_width;
    height = height ? height : image_height;
    if (cop_map_image_exists(image) && (x + width > image_width || y + height > image_height)) {
        cop_value_fail(tile, "the tile's rectangle does not lie inside \"%.200s\", which is %d by %d", image->path,
                       (int)image_width, (int)image_height);
    }
    return (cop_rect){(float)x, (float)y, (float)width, (float)height};
}

/* Tiled shows a collection in the order of its file, which need not be that of its ids. */
static void collect_images(cop_map_builder *parser, cop_tileset_data *tileset, const cop_value *value) {
    const cop_value *first = cop_tiled_first(value, "tile", "tiles");
    size_t count = cop_tiled_count(first);
    if (!cop_builder_make_room(parser, tileset, count, value->document->path, value->line)) {
        return;
    }
    cop_sort_item *order = cop_reading_scratch(parser->reading, 2 * count, sizeof *order);
    uint32_t listed = 0;
    COP_TILED_EACH(tile, order ? first : NULL) {
        order[listed++] = (cop_sort_item){.key = id_of(tile), .object = (void *)tile};
    }
    cop_sort(order, listed);
    for (uint32_t i = 0; i < listed && !parser->reading->failed; i++) {
        const cop_map_image *image = cop_tiled_image_of(parser, order[i].object, false, false);
        if (i > 0 && order[i].key == order[i - 1].key) {
            cop_value_fail(order[i].object, "two tiles have the id %u", (unsigned)order[i].key);
        } else if (image) {
            cop_tileset_add_tile(tileset, (uint32_t)order[i].key, image, source_of(order[i].object, image));
        }
    }
}

static void read_frames(cop_map_builder *parser, const cop_value *value, cop_map_tile *tile) {
    const cop_value *owner = cop_tiled_is_xml(value) ? cop_value_get(value, "animation") : value;
    const cop_value *first = cop_tiled_first(owner, "frame", "animation");
    cop_map_frame *frames = first ? cop_reading_keep(parser->reading, cop_tiled_count(first), sizeof *frames) : NULL;
    tile->frames = frames;
    tile->frame_count = 0;
    COP_TILED_EACH(frame, frames ? first : NULL) {
        uint32_t id = (uint32_t)cop_value_integer(cop_value_require(frame, "tileid"), 0, COP_MAX_TILE_NUMBER, 0);
        frames[tile->frame_count++] = (cop_map_frame){id, (uint32_t)cop_get_int(frame, "duration", 0, INT32_MAX, 0)};
    }
}

/* With an isometric grid, Tiled's collision editor measures along one cell at the foot of the tile. */
static cop_transform shape_projection(const cop_value *grid, const cop_map_tile *tile) {
    if (strcmp(cop_get_text(grid, "orientation", ""), "isometric") != 0) {
        return COP_IDENTITY;
    }
    cop_map_info cell = {.orientation = COP_MAP_ISOMETRIC, .rows = 1};
    cell.cell_width = cop_get_int(grid, "width", 1, COP_MAX_TILE_SIZE, 1);
    cell.cell_height = cop_get_int(grid, "height", 1, COP_MAX_TILE_SIZE, 1);
    cop_map_grid diamond = cop_map_grid_make(&cell);
    cop_transform projection = cop_map_grid_projection(&diamond);
    projection.ty += tile->source.height - (float)cell.cell_height;
    return projection;
}

static cop_map_tile *tile_for(const cop_tileset_data *tileset, const cop_value *value) {
    const cop_stamp *stamp = cop_tileset_stamp(tileset, id_of(value));
    return stamp ? &tileset->tiles[stamp - tileset->stamps] : NULL;
}

static void describe_tiles(cop_map_builder *parser, const cop_tileset_data *tileset, const cop_value *value) {
    const cop_value *grid = cop_value_get(value, "grid");
    COP_TILED_EACH(item, cop_tiled_first(value, "tile", "tiles")) {
        cop_map_tile *tile = tile_for(tileset, item);
        if (tile) {
            tile->class_name = cop_tiled_class(parser, item, "");
            tile->probability = cop_map_float(item, "probability", 1);
            tile->properties = cop_tiled_properties(parser, item);
            tile->properties.inherited = cop_tiled_defaults(parser, tile->class_name, COP_CLASS_OF_TILE);
            tile->shapes = cop_tiled_objects(parser, cop_value_get(item, "objectgroup"), shape_projection(grid, tile),
                                             true, &tile->shape_count);
            read_frames(parser, item, tile);
        }
    }
    cop_tiled_index types = cop_tiled_index_make(parser, cop_value_get(value, "tilepropertytypes"));
    COP_FOR_CHILDREN(item, cop_value_get(value, "tileproperties")) {
        cop_map_tile *tile = tile_for(tileset, item);
        if (tile) {
            tile->properties = cop_tiled_old_properties(parser, item, cop_tiled_index_get(types, item->name));
            tile->properties.inherited = cop_tiled_defaults(parser, tile->class_name, COP_CLASS_OF_TILE);
        }
    }
}

static cop_tile number_after(const cop_tileset_data *tileset) {
    size_t count = tileset->info.tile_count;
    return count ? tileset->tiles[count - 1].tile + 1 : tileset->info.first_tile + 1;
}

static cop_tileset_data *add_tileset(cop_map_builder *parser, cop_tile first_tile) {
    uint32_t place = parser->tilesets.count;
    if (first_tile == 0) {
        const cop_tileset_data *last = place ? parser->tilesets.items[place - 1] : NULL;
        first_tile = last ? number_after(last) + (last->tiles ? 0 : ROOM_FOR_UNREAD) : 1;
    }
    cop_tileset_data *tileset = cop_reading_keep(parser->reading, 1, sizeof *tileset);
    if (!tileset || !cop_array_push(parser->reading->core, &parser->tilesets, tileset)) {
        cop_reading_fail_memory(parser->reading);
        return NULL;
    }
    for (; place > 0 && parser->tilesets.items[place - 1]->info.first_tile > first_tile; place--) {
        parser->tilesets.items[place] = parser->tilesets.items[place - 1];
    }
    parser->tilesets.items[place] = tileset;
    tileset->info = (cop_map_tileset){"", "", "", "", first_tile};
    tileset->info.object_anchor =
        parser->map->info.orientation == COP_MAP_ISOMETRIC ? COP_ANCHOR_BOTTOM : COP_ANCHOR_BOTTOM_LEFT;
    return tileset;
}

static cop_tileset_data *add_listed(cop_map_builder *parser, const cop_value *value, cop_tile first_tile) {
    if (parser->tilesets.count == COP_MAX_TILESETS) {
        cop_value_fail(value, "the map has more than the limit of %d tilesets", COP_MAX_TILESETS);
    }
    return value && !parser->reading->failed ? add_tileset(parser, first_tile) : NULL;
}

static cop_tileset_data *read_body(cop_map_builder *parser, const cop_value *value, cop_tile first_tile) {
    cop_tileset_data *tileset = add_listed(parser, value, first_tile);
    if (!tileset) {
        return NULL;
    }
    cop_map_tileset *info = &tileset->info;
    const cop_map_image *sheet = cop_tiled_image_of(parser, value, false, false);
    int64_t least = sheet ? 1 : 0;
    info->name = cop_builder_text(parser, value, "name", "");
    info->class_name = cop_builder_text(parser, value, "class", "");
    info->tile_width = (int32_t)cop_value_integer(cop_value_require(value, "tilewidth"), least, COP_MAX_TILE_SIZE, 1);
    info->tile_height = (int32_t)cop_value_integer(cop_value_require(value, "tileheight"), least, COP_MAX_TILE_SIZE, 1);
    info->margin = cop_get_int(value, "margin", 0, COP_MAX_TILE_SIZE, 0);
    info->spacing = cop_get_int(value, "spacing", 0, COP_MAX_TILE_SIZE, 0);
    info->offset = cop_map_vec2(cop_value_get(value, "tileoffset"), "x", "y", (cop_vec2){0, 0});
    cop_anchor anchor = (cop_anchor)cop_tiled_choice(value, "objectalignment", ALIGNMENTS);
    info->object_anchor = anchor == COP_ANCHOR_DEFAULT ? info->object_anchor : anchor;
    info->fits_cell = cop_tiled_choice(value, "tilerendersize", "tile, grid");
    info->keeps_aspect = cop_tiled_choice(value, "fillmode", "stretch, preserve-aspect-fit");
    info->properties = cop_tiled_properties(parser, value);
    info->properties.inherited = cop_tiled_defaults(parser, info->class_name, COP_CLASS_OF_TILESET);
    if (sheet) {
        cut_sheet(parser, tileset, sheet, value);
    } else {
        collect_images(parser, tileset, value);
    }
    describe_tiles(parser, tileset, value);
    if (number_after(tileset) > COP_MAX_TILE_NUMBER) {
        cop_value_fail(value, "its tiles' numbers go past the limit of %d", COP_MAX_TILE_NUMBER);
    }
    return parser->reading->failed ? NULL : tileset;
}

static const cop_tileset_data *read_own_file(cop_map_builder *parser, const cop_value *document, const char *path,
                                             cop_tile first_tile) {
    const cop_value *root = cop_tiled_root(document, "tileset");
    if (cop_value_get(root, "source")) {
        cop_value_fail(root, "a tileset's file must hold the tileset, and not name another file");
    }
    cop_tileset_data *tileset = read_body(parser, root, first_tile);
    if (tileset) {
        tileset->info.path = cop_reading_keep_string(parser->reading, path);
    }
    return tileset;
}

const cop_tileset_data *cop_tiled_load_tileset(cop_map_builder *parser, const char *path, cop_tile first_tile) {
    return read_own_file(parser, cop_document_read(parser->reading, path), path, first_tile);
}

/* A tileset with no tiles, which keeps its numbers from the others. */
static void add_unread(cop_map_builder *parser, const cop_value *source, const char *path, cop_tile first_tile,
                       const cop_cause *absence) {
    cop_tileset_data *tileset = add_listed(parser, source, first_tile);
    if (tileset) {
        tileset->info.path = cop_reading_keep_string(parser->reading, path);
        tileset->absence = absence;
    }
}

/* Tiled goes on listing a tileset when the last of its tiles is erased, so one that is absent may not be needed. */
void cop_tiled_read_tileset(cop_map_builder *parser, const cop_value *value) {
    cop_reading *reading = parser->reading;
    cop_tile first_tile = (cop_tile)cop_value_integer(cop_value_require(value, "firstgid"), 1, COP_MAX_TILE_NUMBER, 1);
    const cop_value *source = cop_value_get(value, "source");
    const char *path = cop_tiled_path(parser, source);
    if (!source) {
        read_body(parser, value, first_tile);
    } else if (cop_tiled_is_built_in(path)) {
        add_unread(parser, source, path, first_tile, NULL);
    } else if (!reading->failed && !cop_tiled_load_tileset(parser, path, first_tile)) {
        cop_reading_blame(reading, source->document->path, source->line);
        bool absent = !reading->starved && !cop_reading_exists(reading, path);
        cop_cause *absence = absent ? cop_reading_scratch(reading, 1, sizeof *absence) : NULL;
        if (absence) {
            *absence = reading->cause;
            cop_builder_forgive(parser);
            add_unread(parser, source, path, first_tile, absence);
        }
    }
}

static cop_tileset_data *cut_image(cop_map_builder *parser, const cop_map_image *image, const cop_map_def *def) {
    cop_tileset_data *tileset = image ? add_tileset(parser, 1) : NULL;
    if (!tileset) {
        return NULL;
    }
    tileset->info.tile_width = def->tile_width;
    tileset->info.tile_height = def->tile_height;
    tileset->info.margin = def->margin;
    tileset->info.spacing = def->spacing;
    cut_sheet(parser, tileset, image, NULL);
    if (tileset->info.tile_count == 0) {
        cop_reading_fail(parser->reading, image->path, 0, "it is %d by %d, which is too small for one tile",
                         (int)image->bitmap.width, (int)image->bitmap.height);
    }
    return parser->reading->failed ? NULL : tileset;
}

/* They are the tiles of the ".aseprite" file beside it, if there is one. */
static bool add_tile_normals(cop_reading *reading, const cop_flipbook_decoder *decoder, const cop_file *file,
                             cop_tile_picture *tiles) {
    const char *path = cop_reading_normal_map_path(reading, file);
    cop_file normal_file;
    cop_tile_picture normals;
    if (!path || !cop_reading_file(reading, path, &normal_file) || !cop_is_aseprite(&normal_file) ||
        !decoder->read_tiles(reading, &normal_file, &normals)) {
        return !reading->failed;
    }
    if (normals.tile_count != tiles->tile_count || normals.tile_width != tiles->tile_width ||
        normals.tile_height != tiles->tile_height || normals.bitmap.width != tiles->bitmap.width ||
        normals.bitmap.height != tiles->bitmap.height) {
        return cop_reading_fail(
            reading, path, 0,
            "as the normal map of \"%.200s\" it must have %d tiles of %d by %d pixels, laid out alike", file->path,
            (int)tiles->tile_count, (int)tiles->tile_width, (int)tiles->tile_height);
    }
    tiles->bitmap.normals = normals.bitmap.pixels;
    return true;
}

static const cop_tileset_data *read_aseprite_tiles(cop_map_builder *parser, const cop_file *file) {
    const cop_flipbook_decoder *decoder = cop_flipbook_require_decoder(parser->reading, file);
    cop_tile_picture tiles;
    if (!decoder || !decoder->read_tiles(parser->reading, file, &tiles) ||
        !add_tile_normals(parser->reading, decoder, file, &tiles)) {
        return NULL;
    }
    cop_map_def grid = {.tile_width = tiles.tile_width, .tile_height = tiles.tile_height};
    cop_tileset_data *tileset = cut_image(parser, cop_builder_adopt_image(parser, file->path, &tiles.bitmap), &grid);
    if (tileset) {
        tileset->info.path = tileset->info.image;
        /* The last row may not be full. */
        tileset->info.tile_count = (size_t)tiles.tile_count;
    }
    return tileset;
}

const cop_tileset_data *cop_tiled_make_tileset(cop_map_builder *parser, const cop_map_def *def, const cop_file *file) {
    if (def->image) {
        return cut_image(parser, cop_builder_load_image(parser, file), def);
    }
    return cop_is_aseprite(file) ? read_aseprite_tiles(parser, file)
                                 : read_own_file(parser, cop_document_parse(parser->reading, file), file->path, 1);
}
