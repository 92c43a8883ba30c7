/* Walks through a GIF's blocks, and lists its frames. */
#include <copra/sheet.h>
#include <string.h>

#include "formats/gif/gif.h"

enum { EXTENSION = 0x21, IMAGE = 0x2C, TRAILER = 0x3B };
enum { CONTROL_EXTENSION = 0xF9, APPLICATION_EXTENSION = 0xFF };

typedef struct gif_parser {
    const cop_core *core;
    cop_cause *cause;
    cop_gif *gif;
    cop_byte_reader file;
    cop_byte_reader palette;
    cop_gif_frame next; /* What a control extension has said of the frame to come. */
    size_t place;       /* Where the block in hand begins. */
} gif_parser;

static bool damaged(const gif_parser *parser, const char *problem) {
    return cop_cause_set(parser->cause, "the GIF is damaged at byte %zu (%s)", parser->place,
                         parser->file.ran_out ? "the file ends early" : problem);
}

/* `flags` are the canvas's or a frame's. It is empty if they tell of none. */
static cop_byte_reader read_palette(cop_byte_reader *file, unsigned flags) {
    enum { HAS_PALETTE = 0x80, SIZE_BITS = 7 };
    return cop_read_bytes(file, flags & HAS_PALETTE ? (size_t)3 << ((flags & SIZE_BITS) + 1) : 0);
}

/* Data comes in blocks of up to 255 bytes, and an empty one ends it. */
static cop_byte_reader read_block(cop_byte_reader *file) {
    return cop_read_bytes(file, cop_read_8(file));
}

static void skip_blocks(cop_byte_reader *file) {
    while (read_block(file).left > 0) {
    }
}

static void read_control(cop_gif_frame *frame, cop_byte_reader data) {
    enum { HAS_TRANSPARENT_INDEX = 1 };
    /* Some old programs write 4 for 3. */
    static const cop_gif_disposal disposals[8] = {[2] = COP_GIF_CLEAR, [3] = COP_GIF_RESTORE, [4] = COP_GIF_RESTORE};
    unsigned flags = cop_read_8(&data);
    frame->disposal = disposals[flags >> 2 & 7];
    frame->hundredths = cop_read_16(&data);
    frame->transparent_index = flags & HAS_TRANSPARENT_INDEX ? cop_read_8(&data) : -1;
}

static bool names_loop_count(cop_byte_reader name) {
    return name.left == strlen("NETSCAPE2.0") &&
           (memcmp(name.next, "NETSCAPE2.0", name.left) == 0 || memcmp(name.next, "ANIMEXTS1.0", name.left) == 0);
}

static void read_extension(gif_parser *parser) {
    enum { LOOP_COUNT = 1 };
    unsigned label = cop_read_8(&parser->file);
    cop_byte_reader data = read_block(&parser->file);
    bool has_loop_count = label == APPLICATION_EXTENSION && names_loop_count(data);
    if (label == CONTROL_EXTENSION) {
        read_control(&parser->next, data);
    }
    while (data.left > 0) {
        data = read_block(&parser->file);
        cop_byte_reader fields = data;
        if (has_loop_count && data.left >= 3 && cop_read_8(&fields) == LOOP_COUNT) {
            /* It counts the times after the first. */
            int32_t repeats = cop_read_16(&fields);
            parser->gif->loops = repeats > 0 ? repeats + 1 : COP_PLAY_FOREVER;
        }
    }
}

static bool read_frame(gif_parser *parser) {
    enum { INTERLACED = 0x40, MOST_INDEX_BITS = 11 };
    cop_byte_reader *file = &parser->file;
    cop_gif_frame frame = parser->next;
    parser->next = (cop_gif_frame){.transparent_index = -1};
    frame.x = cop_read_16(file);
    frame.y = cop_read_16(file);
    frame.width = cop_read_16(file);
    frame.height = cop_read_16(file);
    unsigned flags = cop_read_8(file);
    frame.interlaced = flags & INTERLACED;
    frame.palette = read_palette(file, flags);
    frame.palette = frame.palette.left > 0 ? frame.palette : parser->palette;
    frame.index_bits = cop_read_8(file);
    frame.blocks = *file;
    skip_blocks(file);
    if (frame.palette.left == 0) {
        return damaged(parser, "a frame has no palette");
    }
    if (frame.index_bits < 1 || frame.index_bits > MOST_INDEX_BITS) {
        return damaged(parser, "a frame's codes are of no possible size");
    }
    if (parser->gif->frames.count == COP_MAX_SHEET_FRAMES) {
        return cop_cause_set(parser->cause, "it has more than the limit of %d frames", COP_MAX_SHEET_FRAMES);
    }
    return cop_array_push(parser->core, &parser->gif->frames, frame) || cop_cause_set(parser->cause, "out of memory");
}

bool cop_gif_parse(const cop_core *core, const cop_file *file, cop_gif *gif, cop_cause *cause) {
    gif_parser parser = {core, cause, gif, {file->bytes, file->size}, .next.transparent_index = -1};
    *gif = (cop_gif){.loops = 1};
    cop_read_bytes(&parser.file, strlen("GIF89a"));
    gif->width = cop_read_16(&parser.file);
    gif->height = cop_read_16(&parser.file);
    unsigned flags = cop_read_8(&parser.file);
    cop_read_bytes(&parser.file, 2); /* A colour for the background, and the shape of a pixel. Browsers use neither. */
    parser.palette = read_palette(&parser.file, flags);
    /* Some programs leave out the trailer, and some put a zero between blocks. */
    for (unsigned type = 0; type != TRAILER && parser.file.left > 0;) {
        parser.place = file->size - parser.file.left;
        type = cop_read_8(&parser.file);
        if (type == EXTENSION) {
            read_extension(&parser);
        } else if (type == IMAGE && !read_frame(&parser)) {
            return false;
        } else if (type != IMAGE && type != TRAILER && type != 0) {
            return damaged(&parser, "a block is of no known type");
        }
    }
    if (parser.file.ran_out || gif->frames.count == 0) {
        return damaged(&parser, "it has no frames");
    }
    /* The canvas grows to hold the first frame. */
    gif->width = COP_MAX(gif->width, gif->frames.items[0].x + gif->frames.items[0].width);
    gif->height = COP_MAX(gif->height, gif->frames.items[0].y + gif->frames.items[0].height);
    return cop_bitmap_check_size(gif->width, gif->height, cause);
}
