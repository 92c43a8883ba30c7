/* Picks the codec for a file, checks what it finds, and mixes surround sound down. */
#include "formats/sound/decoder.h"

#include <stdio.h>
#include <string.h>

#include "formats/optional.h"
#include "formats/sound/mpeg.h"
#include "formats/sound/tracker_format.h"

enum { CHUNK_FRAMES = 512, TRUSTED_FRAMES = 1 << 20 };

static bool has_text(const cop_decoder *decoder, size_t offset, const char *text) {
    return decoder->size >= offset + strlen(text) && memcmp(decoder->bytes + offset, text, strlen(text)) == 0;
}

static bool starts_with_mpeg_frame(const cop_decoder *decoder) {
    size_t at = 0;
    while (at < decoder->size && decoder->bytes[at] == 0) {
        at++;
    }
    return at + 1 < decoder->size && decoder->bytes[at] == 0xFF && decoder->bytes[at + 1] >= 0xE0;
}

static const cop_codec *require(const cop_codec *codec, const char *refusal, cop_cause *cause) {
    if (!codec) {
        cop_cause_set(cause, "%s", refusal);
    }
    return codec;
}

static const cop_codec *choose_codec(const cop_decoder *decoder, cop_cause *cause) {
    enum { FIRST_OGG_PACKET = 28 };
    if (has_text(decoder, 0, "RIFF") && has_text(decoder, 8, "WAVE")) {
        return &cop_wave_codec;
    }
    if (has_text(decoder, 0, "OggS") && has_text(decoder, FIRST_OGG_PACKET, "OpusHead")) {
        return require(cop_opus_decoder, COP_LEFT_OUT("Opus", "OPUS"), cause);
    }
    if (has_text(decoder, 0, "OggS")) {
        return &cop_vorbis_codec;
    }
    /* A module may begin with its title, which can be anything. */
    if (cop_tracker_format(decoder->bytes, decoder->size)) {
        return require(cop_tracker_decoder, COP_LEFT_OUT("tracker music", "TRACKER"), cause);
    }
    /* Taggers put ID3 in front of FLAC files too. */
    size_t tag_size = cop_id3_size(decoder->bytes, decoder->size);
    if (has_text(decoder, tag_size, "fLaC")) {
        return require(cop_flac_decoder, COP_LEFT_OUT("FLAC", "FLAC"), cause);
    }
    if (tag_size > 0 || starts_with_mpeg_frame(decoder)) {
        return require(cop_mp3_decoder, COP_LEFT_OUT("MP3", "MP3"), cause);
    }
    cop_cause_set(cause, "it is not a WAV, Ogg Vorbis, Ogg Opus, FLAC, MP3, MOD, S3M, XM or IT file");
    return NULL;
}

static bool check_format(const cop_decoder *decoder, cop_cause *cause) {
    if (decoder->rate < COP_MIN_SOUND_RATE || decoder->rate > COP_MAX_SOUND_RATE) {
        return cop_cause_set(cause, "its rate is %d Hz; save it at %d to %d Hz", decoder->rate, COP_MIN_SOUND_RATE,
                             COP_MAX_SOUND_RATE);
    }
    if (decoder->channels < 1 || decoder->channels > COP_MAX_SOUND_CHANNELS) {
        return cop_cause_set(cause, "it has %d channels; save it with 1 to %d", decoder->channels,
                             COP_MAX_SOUND_CHANNELS);
    }
    return decoder->frames > 0 || cop_cause_set(cause, "it holds no sound");
}

/* A header can claim any length, and the caller may ask for room for it all. So a long sound must show its end. */
static bool check_length(cop_decoder *decoder, cop_cause *cause) {
    float last[2];
    return decoder->frames <= TRUSTED_FRAMES || cop_decoder_is_score(decoder) ||
           (cop_decoder_seek(decoder, decoder->frames - 1) && cop_decoder_read(decoder, last, 1) == 1 &&
            cop_decoder_seek(decoder, 0)) ||
           cop_cause_set(cause, "the %s file is damaged or cut short", decoder->codec->name);
}

bool cop_decoder_open(cop_decoder *decoder, const cop_core *core, const uint8_t *bytes, size_t size,
                      int64_t known_frames, cop_cause *cause) {
    *decoder = (cop_decoder){.core = core, .bytes = bytes, .size = size, .frames = known_frames};
    decoder->codec = choose_codec(decoder, cause);
    if (!decoder->codec) {
        return false;
    }
    decoder->format = decoder->codec->name;
    decoder->state = cop_allocate_zeroed(core, decoder->codec->state_size);
    if (!decoder->state) {
        return cop_cause_set(cause, "out of memory");
    }
    if (!decoder->codec->open(decoder, cause) || !check_format(decoder, cause) ||
        (known_frames == 0 && !check_length(decoder, cause))) {
        cop_decoder_close(decoder);
        return false;
    }
    return true;
}

void cop_decoder_close(cop_decoder *decoder) {
    if (decoder->codec->close) {
        decoder->codec->close(decoder);
    }
    cop_free(decoder->core, decoder->state, decoder->codec->state_size);
}

/* Fronts pass as they are, the centre and the surrounds 3 dB lower, and the bass channel not at all. */
static void mix_down(const cop_decoder *decoder, const float *from, float *to, size_t frames) {
    static const char *const layouts[2][COP_MAX_SOUND_CHANNELS - 2] = {
        {"LRc", "LRlr", "LRclr", "LRc-lr", "LRc-clr", "LRc-lrlr"},
        {"LcR", "LRlr", "LcRlr", "LcRlr-", "LcRlrc-", "LcRlrlr-"},
    };
    const float half_power = 0.70710678f;
    const char *layout = layouts[decoder->codec->center_is_second][decoder->channels - 3];
    for (size_t i = 0; i < frames; i++, to += 2) {
        to[0] = to[1] = 0;
        for (const char *place = layout; *place; place++, from++) {
            to[0] += *from * (*place == 'L' ? 1 : half_power * (float)(*place == 'l' || *place == 'c'));
            to[1] += *from * (*place == 'R' ? 1 : half_power * (float)(*place == 'r' || *place == 'c'));
        }
    }
}

static size_t read_surround(cop_decoder *decoder, float *samples, size_t frames) {
    float surround[CHUNK_FRAMES * COP_MAX_SOUND_CHANNELS];
    size_t got = decoder->codec->read(decoder, surround, frames);
    mix_down(decoder, surround, samples, got);
    return got;
}

size_t cop_decoder_read(cop_decoder *decoder, float *samples, size_t frames) {
    size_t channels = (size_t)COP_MIN(decoder->channels, 2);
    size_t done = 0;
    for (size_t got = 1; got > 0 && done < frames; done += got) {
        float *to = samples + done * channels;
        size_t wanted = COP_MIN(frames - done, (size_t)CHUNK_FRAMES);
        got = (decoder->channels > 2 ? read_surround : decoder->codec->read)(decoder, to, wanted);
        for (size_t i = 0; i < got * channels; i++) {
            to[i] = cop_tame_sample(to[i]);
        }
    }
    return done;
}

size_t cop_decoder_take_bytes(cop_decoder *decoder, void *to, size_t size) {
    size = COP_MIN(size, decoder->size - decoder->offset);
    memcpy(to, decoder->bytes + decoder->offset, size);
    decoder->offset += size;
    return size;
}

bool cop_decoder_move(cop_decoder *decoder, int64_t offset, int whence) {
    int64_t size = (int64_t)decoder->size;
    int64_t from = whence == SEEK_CUR ? (int64_t)decoder->offset : (whence == SEEK_END) * size;
    if (offset < -from) {
        return false;
    }
    decoder->offset = (size_t)(from + COP_MIN(offset, size - from));
    return true;
}
