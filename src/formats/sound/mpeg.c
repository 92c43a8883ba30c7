/* Finds the frames of MPEG audio, and reads the header that Xing and LAME put in the first. */
#include "formats/sound/mpeg.h"

#include <string.h>

/* minimp3 has room for no larger a frame. At 44,100 Hz that is more than 640 kbit/s. */
enum { LARGEST_FREE_SIZE = 2300, SMALLEST_FREE_SIZE = 24 };
/* Other bytes often look like a header, so a frame that is out of step counts only if this many more follow it. */
enum { FRAMES_TO_CONFIRM = 2 };

size_t cop_id3_size(const uint8_t *bytes, size_t size) {
    enum { HEADER = 10, HAS_FOOTER = 0x10 };
    if (size < HEADER || memcmp(bytes, "ID3", 3) != 0) {
        return 0;
    }
    size_t length = 0;
    for (size_t i = HEADER - 4; i < HEADER; i++) {
        length = length << 7 | (bytes[i] & 0x7FU);
    }
    return length + (bytes[5] & HAS_FOOTER ? 2 * HEADER : HEADER);
}

static uint32_t kilobits_a_second(bool is_mpeg_1, int32_t layer, unsigned index) {
    static const uint16_t table[][15] = {
        {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448}, /* MPEG 1, by layer */
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256}, /* MPEG 2, layer I */
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},      /* MPEG 2, the others */
    };
    return table[is_mpeg_1 ? layer - 1 : 3 + (layer > 1)][index];
}

/* Reads the header at `offset`, whose frame may run past the end. One with no bit rate gets `free_size`. */
static bool read_header(const uint8_t *bytes, size_t size, size_t offset, uint32_t free_size, cop_mpeg_frame *frame) {
    enum { MPEG_2_5 = 0, MPEG_2 = 2, MPEG_1 = 3, MONO = 3 };
    static const int32_t rates[] = {44100, 48000, 32000};
    if (offset + COP_MPEG_HEADER_SIZE > size || bytes[offset] != 0xFF || bytes[offset + 1] < 0xE0) {
        return false;
    }
    const uint8_t *header = bytes + offset;
    unsigned version = header[1] >> 3 & 3;
    int32_t layer = 4 - (header[1] >> 1 & 3);
    unsigned bit_rate_index = header[2] >> 4;
    unsigned rate_index = header[2] >> 2 & 3;
    bool is_known = version >= MPEG_2 ? layer <= 3 : version == MPEG_2_5 && layer == 3;
    if (!is_known || bit_rate_index == 15 || rate_index == 3) {
        return false;
    }
    bool is_mpeg_1 = version == MPEG_1;
    bool is_mono = header[3] >> 6 == MONO;
    *frame = (cop_mpeg_frame){
        .offset = offset,
        .free_size = bit_rate_index == 0 ? free_size : 0,
        .side_size = (const uint32_t[2][2]){{17, 9}, {32, 17}}[is_mpeg_1][is_mono],
        .layer = layer,
        .rate = rates[rate_index] >> (!is_mpeg_1 + (version == MPEG_2_5)),
        .channels = is_mono ? 1 : 2,
        .samples = (const int32_t[]){384, 1152, is_mpeg_1 ? 1152 : 576}[layer - 1],
    };
    uint32_t slot = layer == 1 ? 4 : 1;
    uint32_t bytes_a_second = kilobits_a_second(is_mpeg_1, layer, bit_rate_index) * 1000 / 8;
    uint32_t plain_size = bytes_a_second * (uint32_t)frame->samples / (uint32_t)frame->rate / slot * slot;
    frame->size = plain_size + frame->free_size + (header[2] >> 1 & 1) * slot;
    return true;
}

static bool has_bit_rate(const uint8_t *bytes, const cop_mpeg_frame *frame) {
    return bytes[frame->offset + 2] >> 4 != 0;
}

/* Whether a header of the same stream is at `offset`. */
static bool read_sequel(const uint8_t *bytes, size_t size, size_t offset, const cop_mpeg_frame *frame,
                        cop_mpeg_frame *next) {
    return read_header(bytes, size, offset, frame->free_size, next) && cop_mpeg_same_stream(frame, next) &&
           has_bit_rate(bytes, frame) == has_bit_rate(bytes, next);
}

/* A frame with no bit rate reaches to the next header. So far its size is only that of its padding. */
static bool measure_free_frame(const uint8_t *bytes, size_t size, cop_mpeg_frame *frame) {
    cop_mpeg_frame next;
    for (uint32_t free_size = SMALLEST_FREE_SIZE; free_size <= LARGEST_FREE_SIZE; free_size++) {
        if (read_sequel(bytes, size, frame->offset + frame->size + free_size, frame, &next)) {
            frame->free_size = free_size;
            frame->size += free_size;
            return true;
        }
    }
    return false;
}

static bool is_end(const uint8_t *bytes, size_t size, size_t offset) {
    return offset == size ||
           (offset + 3 <= size && (memcmp(bytes + offset, "TAG", 3) == 0 || memcmp(bytes + offset, "APE", 3) == 0));
}

static bool is_confirmed(const uint8_t *bytes, size_t size, cop_mpeg_frame frame) {
    for (int i = 0; i < FRAMES_TO_CONFIRM; i++) {
        size_t end = frame.offset + frame.size;
        cop_mpeg_frame next;
        if (!read_sequel(bytes, size, end, &frame, &next)) {
            return is_end(bytes, size, end);
        }
        frame = next;
    }
    return true;
}

bool cop_mpeg_next(const uint8_t *bytes, size_t size, cop_mpeg_frame *frame) {
    size_t at = frame->offset + frame->size;
    cop_mpeg_frame next;
    bool found = frame->size > 0 && read_sequel(bytes, size, at, frame, &next);
    while (!found && at < size) {
        found = read_header(bytes, size, at, 0, &next) &&
                (has_bit_rate(bytes, &next) || measure_free_frame(bytes, size, &next)) &&
                is_confirmed(bytes, size, next);
        size_t tag_size = cop_id3_size(bytes + at, size - at);
        at += tag_size > 0 && tag_size <= size - at ? tag_size : 1;
    }
    if (!found || next.size > size - next.offset) {
        return false;
    }
    *frame = next;
    return true;
}

static uint32_t big_endian(const uint8_t *bytes, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

bool cop_mpeg_read_info(const uint8_t *bytes, const cop_mpeg_frame *frame, cop_mpeg_info *info) {
    enum { HAS_FRAME_COUNT = 1, LAME_TRIMS = 21, LAME_SIZE = 24 };
    /* The frames, the bytes, a table for seeking and the quality: each is there if its flag is set. */
    static const uint32_t field_sizes[] = {4, 4, 100, 4};
    const uint8_t *start = bytes + frame->offset;
    uint32_t at = COP_MPEG_HEADER_SIZE + frame->side_size;
    *info = (cop_mpeg_info){0};
    if (frame->layer != 3 || at + 8 > frame->size ||
        (memcmp(start + at, "Xing", 4) != 0 && memcmp(start + at, "Info", 4) != 0)) {
        return false;
    }
    uint32_t flags = big_endian(start + at + 4, 4);
    at += 8;
    if ((flags & HAS_FRAME_COUNT) && at + 4 <= frame->size) {
        info->frames = big_endian(start + at, 4);
    }
    for (size_t i = 0; i < COP_COUNT_OF(field_sizes); i++) {
        at += (flags >> i & 1) * field_sizes[i];
    }
    /* LAME's part begins with the encoder's name. */
    if (at + LAME_SIZE <= frame->size && start[at] != 0) {
        uint32_t trims = big_endian(start + at + LAME_TRIMS, 3);
        info->delay = (int32_t)(trims >> 12);
        info->padding = (int32_t)(trims & 0xFFF);
    }
    return true;
}
