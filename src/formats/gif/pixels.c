/* Undoes a frame's LZW compression, and puts its pixels on the canvas. */
#include "formats/gif/gif.h"

enum { MOST_CODE_BITS = 12, MOST_CODES = 1 << MOST_CODE_BITS, NO_CODE = -1 };

typedef struct bit_reader {
    cop_byte_reader blocks;
    unsigned left_in_block;
    uint32_t bits;
    int bit_count;
} bit_reader;

/* Each code past the first few stands for an earlier code's indices, and one more. */
typedef struct dictionary {
    uint16_t prefixes[MOST_CODES], suffixes[MOST_CODES];
    int clear_code, next_code, code_bits;
} dictionary;

/* Where the next pixel goes, in the frame. */
typedef struct pen {
    const cop_gif_frame *frame;
    const cop_bitmap *canvas;
    int32_t x, y;
    int pass;
    int64_t pixels_left;
} pen;

/* NO_CODE once the data has ended. */
static int read_code(bit_reader *reader, int bits) {
    while (reader->bit_count < bits) {
        reader->left_in_block = reader->left_in_block > 0 ? reader->left_in_block : cop_read_8(&reader->blocks);
        if (reader->left_in_block == 0) {
            return NO_CODE;
        }
        reader->left_in_block--;
        reader->bits |= (uint32_t)cop_read_8(&reader->blocks) << reader->bit_count;
        reader->bit_count += 8;
    }
    int code = (int)(reader->bits & ((1U << bits) - 1));
    reader->bits >>= bits;
    reader->bit_count -= bits;
    return code;
}

/* An interlaced frame has every eighth row, then those midway between, and so on. */
static void next_row(pen *self) {
    static const int32_t firsts[] = {0, 4, 2, 1};
    static const int32_t steps[] = {8, 8, 4, 2};
    self->x = 0;
    self->y += self->frame->interlaced ? steps[self->pass] : 1;
    while (self->frame->interlaced && self->y >= self->frame->height && self->pass + 1 < (int)COP_COUNT_OF(firsts)) {
        self->y = firsts[++self->pass];
    }
}

static void put_pixel(pen *self, int index) {
    const cop_gif_frame *frame = self->frame;
    int32_t x = frame->x + self->x;
    int32_t y = frame->y + self->y;
    if (index != frame->transparent_index && x < self->canvas->width && y < self->canvas->height) {
        static const uint8_t black[3];
        size_t offset = 3 * (size_t)index;
        const uint8_t *color = offset < frame->palette.left ? frame->palette.next + offset : black;
        self->canvas->pixels[(ptrdiff_t)y * self->canvas->width + x] = (cop_color){color[0], color[1], color[2], 255};
    }
    self->pixels_left--;
    if (++self->x == frame->width) {
        next_row(self);
    }
}

/* Draws what a code stands for, and returns the first index of that. */
static int put_code(pen *self, const dictionary *codes, int code) {
    uint16_t backwards[MOST_CODES];
    int count = 0;
    for (; code > codes->clear_code; code = codes->prefixes[code]) {
        backwards[count++] = codes->suffixes[code];
    }
    backwards[count++] = (uint16_t)code;
    while (count > 0 && self->pixels_left > 0) {
        put_pixel(self, backwards[--count]);
    }
    return code;
}

static void add_code(dictionary *codes, int prefix, int suffix) {
    if (codes->next_code == MOST_CODES) {
        return;
    }
    codes->prefixes[codes->next_code] = (uint16_t)prefix;
    codes->suffixes[codes->next_code++] = (uint16_t)suffix;
    codes->code_bits += codes->next_code >= 1 << codes->code_bits && codes->code_bits < MOST_CODE_BITS;
}

/* If the data ends before the frame is full, the rest of the canvas stays as it was. */
bool cop_gif_draw(const cop_gif_frame *frame, const cop_bitmap *canvas) {
    bit_reader reader = {frame->blocks};
    pen self = {frame, canvas, .pixels_left = (int64_t)frame->width * frame->height};
    dictionary codes = {.clear_code = 1 << frame->index_bits};
    int end_code = codes.clear_code + 1;
    int last = NO_CODE;
    int last_first = 0;
    for (int code = codes.clear_code; code != NO_CODE && code != end_code && self.pixels_left > 0;
         code = read_code(&reader, codes.code_bits)) {
        if (code == codes.clear_code) {
            codes.next_code = end_code + 1;
            codes.code_bits = frame->index_bits + 1;
            last = NO_CODE;
            continue;
        }
        if (code > codes.next_code || (code == codes.next_code && last == NO_CODE)) {
            return false;
        }
        /* A code may be used in the very step that makes it. It then ends as the last one began. */
        bool is_new = code == codes.next_code;
        if (is_new) {
            add_code(&codes, last, last_first);
        }
        last_first = put_code(&self, &codes, code);
        if (!is_new && last != NO_CODE) {
            add_code(&codes, last, last_first);
        }
        last = code;
    }
    return true;
}
