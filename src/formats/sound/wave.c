/* WAV files of plain integers or floats. These are read in place, so that a long one can be streamed. */
#include <string.h>

#include "formats/sound/decoder.h"

enum { PCM = 1, MS_ADPCM = 2, FLOAT = 3, A_LAW = 6, MU_LAW = 7, IMA_ADPCM = 0x11, EXTENSIBLE = 0xFFFE };
enum { RIFF_HEADER = 12, CHUNK_HEADER = 8, PLAIN_FORMAT = 16, EXTENSIBLE_FORMAT = 40 };

typedef struct wave {
    const uint8_t *format, *data;
    size_t format_size, data_size;
    bool cut_short;
    uint32_t encoding;
    size_t sample_size;
    int64_t frame;
} wave;

static uint64_t little_endian(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    while (size-- > 0) {
        value = value << 8 | bytes[size];
    }
    return value;
}

/* A program that wrote to a pipe could not go back to fill in the sizes, so the file's own size overrules them. */
static bool find_chunks(wave *self, const uint8_t *bytes, size_t size) {
    for (size_t at = RIFF_HEADER; at + CHUNK_HEADER <= size && !(self->format && self->data);) {
        const uint8_t *body = bytes + at + CHUNK_HEADER;
        size_t left = size - at - CHUNK_HEADER;
        size_t stated = (size_t)little_endian(bytes + at + 4, 4);
        size_t length = COP_MIN(stated, left);
        self->cut_short |= stated > left;
        if (memcmp(bytes + at, "fmt ", 4) == 0 && length >= PLAIN_FORMAT) {
            self->format = body;
            self->format_size = length;
        } else if (memcmp(bytes + at, "data", 4) == 0) {
            self->data = body;
            self->data_size = length;
        }
        at += CHUNK_HEADER + length + length % 2;
    }
    if (!self->format || !self->data) {
        return false;
    }
    self->encoding = (uint32_t)little_endian(self->format, 2);
    if (self->encoding == EXTENSIBLE && self->format_size >= EXTENSIBLE_FORMAT) {
        self->encoding = (uint32_t)little_endian(self->format + 24, 2);
    }
    return true;
}

static bool is_packed(const wave *self) {
    uint32_t encoding = self->encoding;
    return encoding == MS_ADPCM || encoding == IMA_ADPCM || encoding == A_LAW || encoding == MU_LAW;
}

bool cop_wave_is_packed(const uint8_t *bytes, size_t size) {
    wave self = {0};
    return size >= RIFF_HEADER && memcmp(bytes, "RIFF", 4) == 0 && find_chunks(&self, bytes, size) &&
           is_packed(&self) && !self.cut_short;
}

cop_loop_marks cop_wave_loop(const uint8_t *bytes, size_t size) {
    enum { LOOP_COUNT = 28, FIRST_START = 44, FIRST_END = 48, ONE_LOOP = 60 };
    for (size_t at = RIFF_HEADER; at + CHUNK_HEADER <= size;) {
        const uint8_t *body = bytes + at + CHUNK_HEADER;
        size_t length = COP_MIN((size_t)little_endian(bytes + at + 4, 4), size - at - CHUNK_HEADER);
        if (memcmp(bytes + at, "smpl", 4) == 0 && length >= ONE_LOOP && little_endian(body + LOOP_COUNT, 4) > 0) {
            /* The chunk's end is the last frame that is played. Some tools write a loop of zeros for none. */
            int64_t last = (int64_t)little_endian(body + FIRST_END, 4);
            return (cop_loop_marks){(int64_t)little_endian(body + FIRST_START, 4), last > 0 ? last + 1 : 0};
        }
        at += CHUNK_HEADER + length + length % 2;
    }
    return (cop_loop_marks){0};
}

static bool open_wave(cop_decoder *decoder, cop_cause *cause) {
    wave *self = decoder->state;
    if (!find_chunks(self, decoder->bytes, decoder->size) || is_packed(self)) {
        return cop_cause_set(cause, "the WAV file is damaged or cut short");
    }
    uint32_t bits = (uint32_t)little_endian(self->format + 14, 2);
    self->sample_size = (bits + 7) / 8;
    if (!(self->encoding == PCM && bits >= 1 && bits <= 32) &&
        !(self->encoding == FLOAT && (bits == 32 || bits == 64))) {
        return cop_cause_set(cause, "its encoding (number %u, of %u bits) is not supported; save it as 16-bit PCM",
                             self->encoding, bits);
    }
    decoder->channels = (int32_t)little_endian(self->format + 2, 2);
    decoder->rate = (int32_t)COP_MIN(little_endian(self->format + 4, 4), INT32_MAX);
    decoder->frames = (int64_t)(self->data_size / self->sample_size / (size_t)COP_MAX(decoder->channels, 1));
    return true;
}

static float read_sample(const wave *self, const uint8_t *bytes) {
    uint64_t bits = little_endian(bytes, self->sample_size);
    if (self->encoding == PCM) {
        /* Samples of one byte are unsigned, and the others are two's complement. */
        int64_t half = ((int64_t)1 << 8 * self->sample_size) / 2;
        return (float)((self->sample_size == 1 ? (int64_t)bits : (int64_t)bits ^ half) - half) / (float)half;
    }
    if (self->sample_size == sizeof(double)) {
        double wide;
        memcpy(&wide, &bits, sizeof wide);
        return wide > -1e9 && wide < 1e9 ? (float)wide : 0;
    }
    float sample;
    memcpy(&sample, &(uint32_t){(uint32_t)bits}, sizeof sample);
    return sample;
}

static size_t read_wave(cop_decoder *decoder, float *samples, size_t frames) {
    wave *self = decoder->state;
    size_t channels = (size_t)decoder->channels;
    const uint8_t *bytes = self->data + (size_t)self->frame * channels * self->sample_size;
    frames = COP_MIN(frames, (size_t)(decoder->frames - self->frame));
    for (size_t i = 0; i < frames * channels; i++) {
        samples[i] = read_sample(self, bytes + i * self->sample_size);
    }
    self->frame += (int64_t)frames;
    return frames;
}

static bool seek_wave(cop_decoder *decoder, int64_t frame) {
    ((wave *)decoder->state)->frame = COP_MIN(frame, decoder->frames);
    return true;
}

const cop_codec cop_wave_codec = {"WAV", sizeof(wave), .open = open_wave, .read = read_wave, .seek = seek_wave};
