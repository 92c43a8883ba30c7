/* Reads a file's header, and walks through its frames and their chunks. */
#include "base/format.h"
#include "formats/aseprite/chunks.h"

enum { HEADER_SIZE = 128, FRAME_HEADER_SIZE = 16, CHUNK_HEADER_SIZE = 6, FRAME_MAGIC = 0xF1FA };
enum { HAS_LAYER_OPACITY = 1, BLENDS_GROUPS = 2 };

typedef struct header {
    uint16_t frame_count;
    uint16_t milliseconds; /* For frames that give none. */
} header;

bool cop_ase_fail_memory(const cop_ase *ase) {
    cop_cause_set(ase->cause, "out of memory");
    return false;
}

void *cop_ase_take(cop_ase *ase, size_t count, size_t size) {
    void *block = cop_arena_take(ase->core, &ase->arena, count * size);
    if (!block) {
        cop_ase_fail_memory(ase);
    }
    return block;
}

bool cop_ase_damaged(const cop_ase_parser *parser, const char *format, ...) {
    cop_cause reason;
    va_list arguments;
    va_start(arguments, format);
    cop_vformat(reason.text, sizeof reason.text, format, arguments);
    va_end(arguments);
    return cop_cause_set(parser->ase->cause, "the Aseprite file is damaged at byte %zu (%s)", parser->place,
                         reason.text);
}

static bool read_header(cop_ase_parser *parser, cop_byte_reader *file, header *found) {
    cop_ase *ase = parser->ase;
    cop_byte_reader data = cop_read_bytes(file, HEADER_SIZE);
    cop_read_bytes(&data, 6); /* The file's size, which the frames tell too, and the magic number. */
    found->frame_count = cop_read_16(&data);
    ase->width = cop_read_16(&data);
    ase->height = cop_read_16(&data);
    unsigned bits = cop_read_16(&data);
    uint32_t flags = cop_read_32(&data);
    found->milliseconds = cop_read_16(&data);
    cop_read_bytes(&data, 8);
    ase->transparent_index = cop_read_8(&data);
    cop_read_bytes(&data, 11); /* The number of colours, the shape of a pixel, and the grid's corner. */
    ase->grid_width = cop_read_16(&data);
    ase->grid_height = cop_read_16(&data);
    ase->blends_groups = flags & BLENDS_GROUPS;
    parser->has_layer_opacity = flags & HAS_LAYER_OPACITY;
    if (data.ran_out) {
        return cop_ase_damaged(parser, "it ends within its header");
    }
    if (bits != 8 && bits != 16 && bits != 32) {
        return cop_ase_damaged(parser, "it has %u bits a pixel, and not 8, 16 or 32", bits);
    }
    ase->color_mode = (cop_ase_color_mode)(bits / 8);
    return (ase->width > 0 && ase->height > 0 && found->frame_count > 0) ||
           cop_ase_damaged(parser, "it has no frames, or a canvas of no size");
}

static bool read_chunks(cop_ase_parser *parser, cop_byte_reader *frame, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        parser->place = (size_t)(frame->next - parser->start);
        uint32_t size = cop_read_32(frame);
        uint16_t type = cop_read_16(frame);
        cop_byte_reader data = cop_read_bytes(frame, size - CHUNK_HEADER_SIZE);
        if (size < CHUNK_HEADER_SIZE || data.ran_out) {
            return cop_ase_damaged(parser, "a chunk does not fit in frame %u", (unsigned)parser->ase->frames.count - 1);
        }
        bool read = cop_ase_read_chunk(parser, type, &data);
        /* Whatever else seemed wrong with it follows from this. */
        if (data.ran_out) {
            return cop_ase_damaged(parser, "the chunk of type 0x%04X is too short for what it holds", (unsigned)type);
        }
        if (!read) {
            return false;
        }
    }
    return true;
}

static bool read_frame(cop_ase_parser *parser, cop_byte_reader *file, const header *defaults) {
    static const cop_color no_palette[COP_ASE_PALETTE_SIZE];
    cop_ase *ase = parser->ase;
    unsigned index = ase->frames.count;
    parser->place = (size_t)(file->next - parser->start);
    uint32_t size = cop_read_32(file);
    uint16_t magic = cop_read_16(file);
    uint32_t old_chunk_count = cop_read_16(file);
    uint16_t milliseconds = cop_read_16(file);
    cop_read_bytes(file, 2);
    uint32_t chunk_count = cop_read_32(file);
    if (!file->ran_out && (magic != FRAME_MAGIC || size < FRAME_HEADER_SIZE)) {
        return cop_ase_damaged(parser, "frame %u does not begin as a frame does", index);
    }
    cop_byte_reader data = cop_read_bytes(file, size - FRAME_HEADER_SIZE);
    if (data.ran_out) {
        return cop_ase_damaged(parser, "it ends within frame %u, and should have %u frames", index,
                               (unsigned)defaults->frame_count);
    }
    cop_ase_frame frame = {
        .first_cel = ase->cels.count,
        .milliseconds = milliseconds > 0 ? milliseconds : defaults->milliseconds,
        .palette = index > 0 ? ase->frames.items[index - 1].palette : no_palette,
    };
    parser->own_palette = NULL;
    parser->has_new_palette = false;
    return (cop_array_push(ase->core, &ase->frames, frame) || cop_ase_fail_memory(ase)) &&
           read_chunks(parser, &data, chunk_count > 0 ? chunk_count : old_chunk_count);
}

static bool find_tilesets(cop_ase *ase) {
    for (uint32_t i = 0; i < ase->layers.count; i++) {
        cop_ase_layer *layer = &ase->layers.items[i];
        if (layer->type != COP_ASE_TILEMAP_LAYER) {
            continue;
        }
        for (uint32_t set = 0; set < ase->tilesets.count && !layer->tileset; set++) {
            layer->tileset = ase->tilesets.items[set].id == layer->tileset_id ? &ase->tilesets.items[set] : NULL;
        }
        if (!layer->tileset) {
            return cop_cause_set(ase->cause, "the Aseprite file is damaged (the layer \"%.80s\" has no tileset)",
                                 layer->name);
        }
    }
    return true;
}

bool cop_ase_parse(const cop_core *core, const cop_file *file, cop_ase *ase, cop_cause *cause) {
    *ase = (cop_ase){core, cause};
    cop_ase_parser parser = {ase, file->bytes};
    cop_byte_reader reader = {file->bytes, file->size};
    header found;
    bool good = read_header(&parser, &reader, &found);
    while (good && ase->frames.count < found.frame_count) {
        good = read_frame(&parser, &reader, &found);
    }
    cop_names_free(core, &parser.grids);
    return good && find_tilesets(ase);
}

void cop_ase_free(cop_ase *ase) {
    cop_array_free(ase->core, &ase->layers);
    cop_array_free(ase->core, &ase->frames);
    cop_array_free(ase->core, &ase->cels);
    cop_array_free(ase->core, &ase->tags);
    cop_array_free(ase->core, &ase->slices);
    cop_array_free(ase->core, &ase->tilesets);
    cop_array_free(ase->core, &ase->unpacked);
    cop_arena_free(ase->core, &ase->arena);
}
