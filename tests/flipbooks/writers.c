/* Writes ".aseprite" files and GIFs for the tests. */
#include "writers.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

written_file written;

static void put_bytes(const void *bytes, size_t size) {
    if (size > sizeof written.bytes - written.size) {
        abort();
    }
    memcpy(written.bytes + written.size, bytes, size);
    written.size += size;
}

static void set_number(size_t at, size_t size, int64_t number) {
    for (size_t i = 0; i < size; i++) {
        written.bytes[at + i] = (uint8_t)(i < 4 ? (uint64_t)number >> 8 * i : 0);
    }
}

/* A size above 4 is for zeros. */
static void put(size_t size, int64_t number) {
    static const uint8_t zeros[128];
    put_bytes(zeros, size);
    set_number(written.size - size, size, number);
}

static void put_string(const char *text) {
    put(2, (int64_t)strlen(text));
    put_bytes(text, strlen(text));
}

static void put_deflated(const void *bytes, size_t size) {
    uLongf room = (uLongf)(sizeof written.bytes - written.size);
    if (compress(written.bytes + written.size, &room, bytes, (uLong)size) != Z_OK) {
        abort();
    }
    written.size += room;
}

static int or_one(int number) {
    return number ? number : 1;
}

static struct {
    size_t pixel_size, frame, chunk;
    int frame_count, chunk_count;
} ase;

void ase_begin(ase_header header) {
    int bits = header.bits ? header.bits : ASE_RGBA;
    written.size = 0;
    ase.pixel_size = (size_t)bits / 8;
    ase.frame_count = 0;
    put(4, 0);
    put(2, 0xA5E0);
    put(2, 0);
    put(2, or_one(header.width));
    put(2, or_one(header.height));
    put(2, bits);
    put(4, header.flags);
    put(2, 250);
    put(8, 0);
    put(12, header.transparent_index);
    put(2, header.grid_size);
    put(2, header.grid_size);
    put(84, 0);
}

static void set_sizes(void) {
    set_number(0, 4, (int64_t)written.size);
    set_number(6, 2, ase.frame_count);
    set_number(ase.frame, 4, (int64_t)(written.size - ase.frame));
    set_number(ase.frame + 6, 2, ase.chunk_count);
}

void ase_add_frame(int milliseconds) {
    ase.frame = written.size;
    ase.frame_count++;
    ase.chunk_count = 0;
    put(4, 0);
    put(4, 0xF1FA);
    put(8, milliseconds);
    set_sizes();
}

static void begin_chunk(int type) {
    ase.chunk = written.size;
    ase.chunk_count++;
    put(4, 0);
    put(2, type);
}

static void end_chunk(void) {
    set_number(ase.chunk, 4, (int64_t)(written.size - ase.chunk));
    set_sizes();
}

void ase_add_chunk(int type, const void *data, size_t size) {
    begin_chunk(type);
    put_bytes(data, size);
    end_chunk();
}

void ase_add_layer(ase_layer layer) {
    begin_chunk(0x2004);
    put(2, layer.flags | !layer.hidden);
    put(2, layer.type);
    put(6, layer.depth);
    put(2, layer.blend);
    put(4, 255 - layer.fade);
    put_string(layer.name ? layer.name : "layer");
    put(layer.type == ASE_TILEMAP ? 4 : 0, 0);
    end_chunk();
}

void ase_add_cel(ase_cel cel) {
    size_t count = (size_t)or_one(cel.width) * (size_t)or_one(cel.height);
    int image_type = cel.raw ? 0 : 2;
    int other_type = cel.tiles ? 3 : 1;
    begin_chunk(0x2005);
    put(2, cel.layer);
    put(2, cel.x);
    put(2, cel.y);
    put(1, 255 - cel.fade);
    put(2, cel.pixels ? image_type : other_type);
    put(2, cel.z);
    put(5, 0);
    if (cel.pixels || cel.tiles) {
        put(2, or_one(cel.width));
        put(2, or_one(cel.height));
    }
    if (cel.tiles) {
        put(2, 32);
        put(4, ASE_FLIP_DIAGONAL - 1);
        put(4, ASE_FLIP_X);
        put(4, ASE_FLIP_Y);
        put(14, ASE_FLIP_DIAGONAL);
        put_deflated(cel.tiles, count * sizeof *cel.tiles);
    } else if (cel.pixels) {
        (cel.raw ? put_bytes : put_deflated)(cel.pixels, count * ase.pixel_size);
    } else {
        put(2, cel.link);
    }
    end_chunk();
}

void ase_add_palette(int first, int count, const cop_color *colors) {
    begin_chunk(0x2019);
    put(4, first + count);
    put(4, first);
    put(12, first + count - 1);
    for (int i = 0; i < count; i++) {
        put(2, 1);
        put_bytes(&colors[i], 4);
        put_string("a name");
    }
    end_chunk();
}

void ase_add_old_palette(bool six_bits, int first, int count, const cop_color *colors) {
    begin_chunk(six_bits ? 0x0011 : 0x0004);
    put(2, 1);
    put(1, first);
    put(1, count);
    for (int i = 0; i < count; i++) {
        put_bytes(&colors[i], 3);
    }
    end_chunk();
}

void ase_add_tag(const char *name, int from, int to, int direction, int repeats) {
    begin_chunk(0x2018);
    put(10, 1);
    put(2, from);
    put(2, to);
    put(1, direction);
    put(12, repeats);
    put_string(name);
    end_chunk();
}

void ase_add_slice(const char *name, int key_count, const int32_t *keys) {
    begin_chunk(0x2022);
    put(4, key_count);
    put(8, 3);
    put_string(name);
    for (int i = 0; i < key_count * ASE_KEY_SIZE; i++) {
        put(4, keys[i]);
    }
    end_chunk();
}

void ase_add_user_data(const char *text) {
    begin_chunk(0x2020);
    put(4, 1);
    put_string(text);
    end_chunk();
}

void ase_add_tileset(int tile_size, int count, const void *pixels) {
    begin_chunk(0x2023);
    put(4, 0);
    put(4, 4 | (pixels ? 2 : 1));
    put(4, count);
    put(2, tile_size);
    put(2, tile_size);
    put(16, 1);
    put_string("tiles");
    put(pixels ? 4 : 8, 0);
    size_t start = written.size;
    if (pixels) {
        put_deflated(pixels, (size_t)tile_size * (size_t)tile_size * (size_t)count * ase.pixel_size);
        set_number(start - 4, 4, (int64_t)(written.size - start));
    }
    end_chunk();
}

static struct {
    int index_bits;
    uint32_t bits;
    int bit_count;
    size_t block;
} gif;

static void put_palette(const cop_color *palette, int bits) {
    for (int i = 0; i < 1 << bits; i++) {
        put_bytes(&palette[i], 3);
    }
}

void gif_begin(int width, int height, int bits, const cop_color *palette) {
    written.size = 0;
    gif.index_bits = bits;
    put_bytes("GIF89a", 6);
    put(2, width);
    put(2, height);
    put(3, 0x80 | (bits - 1));
    put_palette(palette, bits);
}

void gif_add_loop_count(int count) {
    put_bytes("\x21\xFF\x0BNETSCAPE2.0\3\1", 16);
    put(3, count);
}

static void put_code(int code, int bits) {
    gif.bits |= (uint32_t)code << gif.bit_count;
    for (gif.bit_count += bits; gif.bit_count >= 8; gif.bit_count -= 8, gif.bits >>= 8) {
        if (gif.block == 0 || written.bytes[gif.block] == 255) {
            gif.block = written.size;
            put(1, 0);
        }
        put(1, gif.bits & 0xFF);
        written.bytes[gif.block]++;
    }
}

static void put_indices(const gif_frame *frame) {
    static uint16_t longer[4096][256]; /* The code for a code's indices and one more, or 0. */
    int clear = 1 << gif.index_bits;
    int next = clear + 2;
    int bits = gif.index_bits + 1;
    gif.bits = 0;
    gif.bit_count = 0;
    gif.block = 0;
    memset(longer, 0, sizeof longer);
    put_code(clear, bits);
    int code = frame->indices[0];
    for (int i = 1; i < frame->width * frame->height; i++) {
        int index = frame->indices[i];
        if (longer[code][index]) {
            code = longer[code][index];
            continue;
        }
        put_code(code, bits);
        if (next < 4096) {
            bits += next == 1 << bits;
            longer[code][index] = (uint16_t)next++;
        } else if (!frame->never_clears) {
            put_code(clear, bits);
            memset(longer, 0, sizeof longer);
            next = clear + 2;
            bits = gif.index_bits + 1;
        }
        code = index;
    }
    put_code(code, bits);
    put_code(clear + 1, bits + (next == 1 << bits && bits < 12));
    put_code(0, 7);
    put(1, 0);
}

void gif_add_frame(gif_frame frame) {
    put_bytes("\x21\xF9\4", 3);
    put(1, frame.disposal << 2 | (frame.transparent > 0));
    put(2, frame.hundredths);
    put(2, frame.transparent > 0 ? frame.transparent - 1 : 0);
    put(1, 0x2C);
    put(2, frame.x);
    put(2, frame.y);
    put(2, frame.width);
    put(2, frame.height);
    put(1, (frame.interlaced ? 0x40 : 0) | (frame.palette ? 0x81 : 0));
    if (frame.palette) {
        put_palette(frame.palette, 2);
    }
    put(1, gif.index_bits);
    put_indices(&frame);
}

void gif_end(void) {
    put(1, 0x3B);
}
