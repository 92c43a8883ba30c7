/* A decoder turns a sound file in memory into frames of one or two floats. It belongs to one thread at a time. */
#ifndef COP_FORMATS_SOUND_DECODER_H
#define COP_FORMATS_SOUND_DECODER_H

#include "formats/sound/loop.h"

enum { COP_MIN_SOUND_RATE = 1000, COP_MAX_SOUND_RATE = 192000, COP_MAX_SOUND_CHANNELS = 8 };
/* Far above full scale, and far below where a sum of samples could overflow. */
#define COP_MAX_SAMPLE 16.0f

typedef struct cop_decoder cop_decoder;

typedef struct cop_codec {
    const char *name;
    size_t state_size;
    bool center_is_second; /* Vorbis orders its channels left, centre, right. The others put the centre third. */
    /* Fills in the rate and the channels, and the frames if they are still 0. */
    bool (*open)(cop_decoder *decoder, cop_cause *cause);
    /* Gives from 1 to `frames` frames of all the file's channels, interleaved, or 0 at the end or at damage. */
    size_t (*read)(cop_decoder *decoder, float *samples, size_t frames);
    bool (*seek)(cop_decoder *decoder, int64_t frame);
    /* It is called however far `open` got. May be null. */
    void (*close)(cop_decoder *decoder);
    /* Only for a format that is a score and no recording. See cop_decoder_play_on. */
    bool (*play_on)(cop_decoder *decoder, int64_t frame);
} cop_codec;

struct cop_decoder {
    const cop_core *core;
    const cop_codec *codec;
    const char *format; /* The codec's name, unless that reads several. */
    void *state;
    const uint8_t *bytes;
    size_t size, offset;
    int64_t frames;
    int32_t rate, channels;
    cop_loop_marks loop; /* From the file's comments. */
};

extern const cop_codec cop_wave_codec, cop_vorbis_codec;

/* The bytes must outlast it, and it must not move. `known_frames` is 0, or else what an earlier opening found, which
 * spares counting them. After a failure there is nothing to close. */
bool cop_decoder_open(cop_decoder *decoder, const cop_core *core, const uint8_t *bytes, size_t size,
                      int64_t known_frames, cop_cause *cause);
void cop_decoder_close(cop_decoder *decoder);
/* Gives fewer than `frames` only at the end or at damage. More than two channels are mixed down to two. */
size_t cop_decoder_read(cop_decoder *decoder, float *samples, size_t frames);

static inline bool cop_decoder_seek(cop_decoder *decoder, int64_t frame) {
    return decoder->codec->seek(decoder, frame);
}

/* A score has no end to be cut off, takes time to seek in, and is far smaller than its sound. */
static inline bool cop_decoder_is_score(const cop_decoder *decoder) {
    return decoder->codec->play_on != NULL;
}

/* If a score is at its end, and `frame` is where it goes back to, it does so with its notes ringing on. Otherwise this
 * returns false, and the caller must seek. */
static inline bool cop_decoder_play_on(cop_decoder *decoder, int64_t frame) {
    return cop_decoder_is_score(decoder) && decoder->codec->play_on(decoder, frame);
}

/* Not a number gives silence. */
static inline float cop_tame_sample(float sample) {
    if (sample > -COP_MAX_SAMPLE) {
        return sample < COP_MAX_SAMPLE ? sample : COP_MAX_SAMPLE;
    }
    return sample < 0 ? -COP_MAX_SAMPLE : 0;
}

/* For the codecs: the bytes as a file. `whence` is as for fseek. */
size_t cop_decoder_take_bytes(cop_decoder *decoder, void *to, size_t size);
bool cop_decoder_move(cop_decoder *decoder, int64_t offset, int whence);

/* Whether this is a whole WAV file in ADPCM, A-law or mu-law, which must be expanded before it can be opened. */
bool cop_wave_is_packed(const uint8_t *bytes, size_t size);
/* The first loop of a WAV file's sampler chunk, packed or not. */
cop_loop_marks cop_wave_loop(const uint8_t *bytes, size_t size);

#endif
