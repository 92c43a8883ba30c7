/* Reads each type of chunk: layers, cels, palettes, tags, slices and tilesets. */
#include "formats/aseprite/chunks.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "formats/sheet/builder.h"

enum {
    OLD_PALETTE_CHUNK = 0x0004,
    SIX_BIT_PALETTE_CHUNK = 0x0011,
    LAYER_CHUNK = 0x2004,
    CEL_CHUNK = 0x2005,
    TAGS_CHUNK = 0x2018,
    PALETTE_CHUNK = 0x2019,
    USER_DATA_CHUNK = 0x2020,
    SLICE_CHUNK = 0x2022,
    TILESET_CHUNK = 0x2023,
};

enum { RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL };

#define NEWER_FORMAT ", which may be from a later Aseprite"

static cop_ase_frame *frame_in_hand(const cop_ase_parser *parser) {
    return &parser->ase->frames.items[parser->ase->frames.count - 1];
}

/* As valid UTF-8. Null if memory ran out. */
static const char *read_string(cop_ase *ase, cop_byte_reader *data) {
    cop_byte_reader bytes = cop_read_bytes(data, cop_read_16(data));
    char *raw = cop_ase_take(ase, bytes.left + 1, 1);
    char *text = raw ? cop_ase_take(ase, bytes.left * COP_UTF8_MAX + 1, 1) : NULL;
    if (!text) {
        return NULL;
    }
    const char *from = memcpy(raw, bytes.next, bytes.left);
    for (char *to = text; *from;) {
        to += cop_utf8_put(cop_utf8_next(&from), to);
    }
    return text;
}

/* The last group that is one level further out. */
static int32_t find_parent(const cop_ase *ase, uint32_t depth) {
    int32_t parent = (int32_t)ase->layers.count - 1;
    while (parent >= 0 && ase->layers.items[parent].depth >= depth) {
        parent = ase->layers.items[parent].parent;
    }
    return parent;
}

static bool read_layer(cop_ase_parser *parser, cop_byte_reader *data) {
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
    cop_ase *ase = parser->ase;
    unsigned flags = cop_read_16(data);
    unsigned type = cop_read_16(data);
    unsigned depth = cop_read_16(data);
    cop_read_bytes(data, 4);
    unsigned blend = cop_read_16(data);
    uint8_t opacity = cop_read_8(data);
    cop_read_bytes(data, 3);
    const char *name = read_string(ase, data);
    if (!name) {
        return false;
    }
    if (ase->layers.count == COP_ASE_MAX_LAYERS || depth >= COP_ASE_MAX_DEPTH) {
        return cop_cause_set(ase->cause, "it is past the limit of %d layers, in groups %d deep", COP_ASE_MAX_LAYERS,
                             COP_ASE_MAX_DEPTH);
    }
    bool is_blended = type == COP_ASE_GROUP ? ase->blends_groups : !(flags & BACKGROUND);
    if (type > COP_ASE_TILEMAP_LAYER || (is_blended && blend > COP_ASE_DIVIDE)) {
        return cop_ase_damaged(parser, "the layer \"%.80s\" has an unknown %s" NEWER_FORMAT, name,
                               type > COP_ASE_TILEMAP_LAYER ? "type" : "blend mode");
    }
    int32_t parent = find_parent(ase, depth);
    if (depth != (parent >= 0 ? ase->layers.items[parent].depth + 1 : 0)) {
        return cop_ase_damaged(parser, "the layer \"%.80s\" is in a group that is not there", name);
    }
    cop_ase_layer layer = {
        .name = name,
        .type = (cop_ase_layer_type)type,
        .parent = parent,
        .depth = depth,
        .blend = is_blended ? (cop_ase_blend)blend : COP_ASE_NORMAL,
        .opacity = is_blended && (parser->has_layer_opacity || type == COP_ASE_GROUP) ? opacity : UINT8_MAX,
        .visible = flags & VISIBLE,
        .is_background = flags & BACKGROUND,
        .is_reference = flags & REFERENCE,
        .tileset_id = type == COP_ASE_TILEMAP_LAYER ? cop_read_32(data) : 0,
    };
    return cop_array_push(ase->core, &ase->layers, layer) || cop_ase_fail_memory(ase);
}

/* So that no memory is set aside on a header's word alone. */
static bool check_grid(const cop_ase_parser *parser, const cop_ase_grid *grid, const char *noun) {
    enum { BEST_DEFLATE_RATIO = 1032 };
    if (grid->width > 0 && grid->height > COP_MAX_IMAGE_PIXELS / grid->width) {
        return cop_cause_set(parser->ase->cause,
                             "a %s is %" PRId64 " by %" PRId64 ", which is past the limit of %d pixels", noun,
                             grid->width, grid->height, COP_MAX_IMAGE_PIXELS);
    }
    uint64_t most = (uint64_t)grid->size * (grid->compressed ? BEST_DEFLATE_RATIO : 1);
    return (uint64_t)(grid->width * grid->height) * grid->item_size <= most ||
           cop_ase_damaged(parser, "a %s is too short to be %" PRId64 " by %" PRId64, noun, grid->width, grid->height);
}

static const cop_ase_grid *read_cel_grid(cop_ase_parser *parser, cop_byte_reader *data, unsigned type) {
    cop_ase_grid *grid = cop_ase_take(parser->ase, 1, sizeof *grid);
    if (!grid) {
        return NULL;
    }
    grid->width = cop_read_16(data);
    grid->height = cop_read_16(data);
    grid->item_size = parser->ase->color_mode;
    grid->compressed = type != RAW_CEL;
    if (type == TILEMAP_CEL) {
        unsigned bits = cop_read_16(data);
        grid->item_size = bits / 8;
        grid->number_mask = cop_read_32(data);
        grid->flip_x_mask = cop_read_32(data);
        grid->flip_y_mask = cop_read_32(data);
        grid->diagonal_mask = cop_read_32(data);
        cop_read_bytes(data, 10);
        if (bits != 8 && bits != 16 && bits != 32) {
            cop_ase_damaged(parser, "a tilemap has %u bits a tile, and not 8, 16 or 32", bits);
            return NULL;
        }
    }
    grid->bytes = data->next;
    grid->size = data->left;
    return check_grid(parser, grid, "cel") ? grid : NULL;
}

static const cop_ase_grid *follow_link(const cop_ase_parser *parser, uint16_t frame, uint16_t layer) {
    const uint16_t key[] = {frame, layer};
    int32_t index = cop_names_find(&parser->grids, (const char *)key, sizeof key);
    if (index < 0) {
        cop_ase_damaged(parser, "a cel is linked to frame %u, where its layer has none before it", (unsigned)frame);
        return NULL;
    }
    return parser->ase->cels.items[index].grid;
}

static bool add_cel(cop_ase_parser *parser, cop_ase_cel cel) {
    cop_ase *ase = parser->ase;
    uint16_t *key = cop_ase_take(ase, 2, sizeof *key);
    if (!key || !cop_array_push(ase->core, &ase->cels, cel)) {
        return cop_ase_fail_memory(ase);
    }
    frame_in_hand(parser)->cel_count++;
    key[0] = (uint16_t)(ase->frames.count - 1);
    key[1] = cel.layer;
    return cop_names_add(ase->core, &parser->grids, (const char *)key, 2 * sizeof *key, (int32_t)ase->cels.count - 1) ||
           cop_ase_fail_memory(ase);
}

static bool read_cel(cop_ase_parser *parser, cop_byte_reader *data) {
    const cop_ase *ase = parser->ase;
    cop_ase_cel cel = {.layer = cop_read_16(data)};
    cel.x = (int16_t)cop_read_16(data);
    cel.y = (int16_t)cop_read_16(data);
    cel.opacity = cop_read_8(data);
    unsigned type = cop_read_16(data);
    cel.z = (int16_t)cop_read_16(data);
    cop_read_bytes(data, 5);
    if (cel.layer >= ase->layers.count) {
        return cop_ase_damaged(parser, "a cel is on layer %u, and there are %u", (unsigned)cel.layer,
                               (unsigned)ase->layers.count);
    }
    if (type > TILEMAP_CEL) {
        return cop_ase_damaged(parser, "a cel has an unknown type" NEWER_FORMAT);
    }
    const cop_ase_layer *layer = &ase->layers.items[cel.layer];
    if (type != LINKED_CEL && layer->type != (type == TILEMAP_CEL ? COP_ASE_TILEMAP_LAYER : COP_ASE_IMAGE_LAYER)) {
        return cop_ase_damaged(parser, "the layer \"%.80s\" has a cel of another type than its own", layer->name);
    }
    cel.grid =
        type == LINKED_CEL ? follow_link(parser, cop_read_16(data), cel.layer) : read_cel_grid(parser, data, type);
    return cel.grid && add_cel(parser, cel);
}

/* Gives the frame a palette of its own. */
static cop_color *change_palette(cop_ase_parser *parser) {
    cop_ase_frame *frame = frame_in_hand(parser);
    if (!parser->own_palette) {
        cop_color *copy = cop_ase_take(parser->ase, COP_ASE_PALETTE_SIZE, sizeof *copy);
        if (copy) {
            frame->palette = parser->own_palette = memcpy(copy, frame->palette, COP_ASE_PALETTE_SIZE * sizeof *copy);
        }
    }
    return parser->own_palette;
}

static uint8_t read_level(cop_byte_reader *data, unsigned greatest) {
    return (uint8_t)(((cop_read_8(data) & greatest) * UINT8_MAX + greatest / 2) / greatest);
}

static bool read_old_palette(cop_ase_parser *parser, cop_byte_reader *data, unsigned greatest) {
    cop_color *palette = change_palette(parser);
    unsigned index = 0;
    for (unsigned packets = cop_read_16(data); palette && packets > 0 && !data->ran_out; packets--) {
        index += cop_read_8(data);
        unsigned count = cop_read_8(data);
        for (unsigned end = index + (count > 0 ? count : COP_ASE_PALETTE_SIZE); index < end; index++) {
            cop_color color = {.a = UINT8_MAX};
            color.r = read_level(data, greatest);
            color.g = read_level(data, greatest);
            color.b = read_level(data, greatest);
            if (index < COP_ASE_PALETTE_SIZE) {
                palette[index] = color;
            }
        }
    }
    return palette != NULL;
}

static bool read_palette(cop_ase_parser *parser, cop_byte_reader *data) {
    enum { HAS_NAME = 1 };
    cop_color *palette = change_palette(parser);
    parser->has_new_palette = true;
    cop_read_bytes(data, 4);
    uint32_t index = cop_read_32(data);
    uint32_t last = cop_read_32(data);
    cop_read_bytes(data, 8);
    for (; palette && index <= last && index < COP_ASE_PALETTE_SIZE; index++) {
        unsigned flags = cop_read_16(data);
        palette[index].r = cop_read_8(data);
        palette[index].g = cop_read_8(data);
        palette[index].b = cop_read_8(data);
        palette[index].a = cop_read_8(data);
        cop_read_bytes(data, flags & HAS_NAME ? cop_read_16(data) : 0);
    }
    return palette != NULL;
}

static bool read_tags(cop_ase_parser *parser, cop_byte_reader *data) {
    cop_ase *ase = parser->ase;
    unsigned count = cop_read_16(data);
    cop_read_bytes(data, 8);
    for (; count > 0 && !data->ran_out; count--) {
        cop_ase_tag tag = {.from = cop_read_16(data)};
        tag.to = cop_read_16(data);
        unsigned order = COP_PLAY_ORDER_FORWARD + cop_read_8(data);
        tag.order = order <= COP_PLAY_ORDER_PING_PONG_REVERSE ? (cop_play_order)order : COP_PLAY_ORDER_FORWARD;
        tag.repeats = cop_read_16(data);
        cop_read_bytes(data, 10);
        tag.name = read_string(ase, data);
        if (!tag.name || !cop_array_push(ase->core, &ase->tags, tag)) {
            return cop_ase_fail_memory(ase);
        }
        if (tag.to < tag.from) {
            return cop_ase_damaged(parser, "the tag \"%.80s\" ends before it begins", tag.name);
        }
    }
    return true;
}

static cop_vec2 read_point(cop_byte_reader *data) {
    float x = (float)(int32_t)cop_read_32(data);
    return (cop_vec2){x, (float)(int32_t)cop_read_32(data)};
}

static cop_rect read_rect(cop_byte_reader *data) {
    cop_vec2 corner = read_point(data);
    cop_vec2 size = read_point(data);
    return (cop_rect){corner.x, corner.y, size.x, size.y};
}

static bool read_slice(cop_ase_parser *parser, cop_byte_reader *data) {
    enum { HAS_CENTER = 1, HAS_PIVOT = 2 };
    cop_ase *ase = parser->ase;
    uint32_t count = cop_read_32(data);
    uint32_t flags = cop_read_32(data);
    cop_read_bytes(data, 4);
    const char *name = read_string(ase, data);
    for (; name && count > 0 && !data->ran_out; count--) {
        uint32_t frame = cop_read_32(data);
        cop_sheet_slice key = {name, "", (int32_t)COP_MIN(frame, INT32_MAX), .has_pivot = flags & HAS_PIVOT};
        key.bounds = read_rect(data);
        if (flags & HAS_CENTER) {
            key.insets = cop_insets_around(read_rect(data), (cop_vec2){key.bounds.width, key.bounds.height});
        }
        key.pivot = key.has_pivot ? read_point(data) : key.pivot;
        if (!cop_array_push(ase->core, &ase->slices, key)) {
            return cop_ase_fail_memory(ase);
        }
        parser->last_slice_keys++;
    }
    return name != NULL;
}

/* It belongs to the chunk before it. Only a slice's text has a place in a sheet. */
static bool read_user_data(cop_ase *ase, cop_byte_reader *data, uint32_t slice_keys) {
    enum { HAS_TEXT = 1 };
    const char *text = slice_keys > 0 && (cop_read_32(data) & HAS_TEXT) ? read_string(ase, data) : "";
    for (uint32_t i = ase->slices.count - slice_keys; text && i < ase->slices.count; i++) {
        ase->slices.items[i].data = text;
    }
    return text != NULL;
}

static bool read_tileset(cop_ase_parser *parser, cop_byte_reader *data) {
    enum { HAS_LINK = 1, HAS_TILES = 2, ZERO_IS_EMPTY = 4 };
    cop_ase *ase = parser->ase;
    cop_ase_tileset tileset = {.id = cop_read_32(data)};
    uint32_t flags = cop_read_32(data);
    tileset.zero_is_empty = flags & ZERO_IS_EMPTY;
    tileset.tile_count = cop_read_32(data);
    tileset.tile_width = cop_read_16(data);
    tileset.tile_height = cop_read_16(data);
    cop_read_bytes(data, 16);
    tileset.name = read_string(ase, data);
    cop_read_bytes(data, flags & HAS_LINK ? 8 : 0);
    if (flags & HAS_TILES) {
        cop_byte_reader tiles = cop_read_bytes(data, cop_read_32(data));
        int64_t height = (int64_t)tileset.tile_height * tileset.tile_count;
        tileset.grid = (cop_ase_grid){tileset.tile_width, height, ase->color_mode, true, tiles.next, tiles.left};
    }
    if (tileset.tile_width == 0 || tileset.tile_height == 0) {
        return cop_ase_damaged(parser, "a tileset has tiles of no size");
    }
    if (ase->tilesets.count == COP_ASE_MAX_TILESETS) {
        return cop_cause_set(ase->cause, "it has more than the limit of %d tilesets", COP_ASE_MAX_TILESETS);
    }
    return tileset.name && check_grid(parser, &tileset.grid, "tileset") &&
           (cop_array_push(ase->core, &ase->tilesets, tileset) || cop_ase_fail_memory(ase));
}

bool cop_ase_read_chunk(cop_ase_parser *parser, uint16_t type, cop_byte_reader *data) {
    bool is_indexed = parser->ase->color_mode == COP_ASE_INDEXED;
    uint32_t slice_keys = parser->last_slice_keys;
    parser->last_slice_keys = 0;
    switch (type) {
    case OLD_PALETTE_CHUNK:
    case SIX_BIT_PALETTE_CHUNK:
        /* Some files have both kinds, for the sake of old programs. */
        return !is_indexed || parser->has_new_palette ||
               read_old_palette(parser, data, type == OLD_PALETTE_CHUNK ? 0xFF : 0x3F);
    case PALETTE_CHUNK: return !is_indexed || read_palette(parser, data);
    case LAYER_CHUNK: return read_layer(parser, data);
    case CEL_CHUNK: return read_cel(parser, data);
    case TAGS_CHUNK: return read_tags(parser, data);
    case SLICE_CHUNK: return read_slice(parser, data);
    case USER_DATA_CHUNK: return read_user_data(parser->ase, data, slice_keys);
    case TILESET_CHUNK: return read_tileset(parser, data);
    default: return true;
    }
}
