/* Ogg Opus, through opusfile, which drops the pre-skip and the padding at the end, and applies the header's gain. */
#include "formats/optional.h"

#ifdef COP_HAS_OPUS
#include <opusfile.h>

/* Opus is always decoded at this rate, whatever it was made from. */
enum { OPUS_RATE = 48000 };
/* After the 80 ms that the library decodes before a seek's place, a held note is still some 4% out, which would be a
 * click in each lap of a loop. So this much more is decoded, a few frames at a time, and dropped. */
enum { RUN_UP_FRAMES = OPUS_RATE / 5, DROPPED_FRAMES = 480 };

typedef struct opus {
    OggOpusFile *file;
} opus;

static const char *explain(int error) {
    switch (error) {
    case OP_EFAULT: return "out of memory";
    case OP_EIMPL: return "its channels have no places, or are ambisonic; save it as mono, stereo or surround";
    case OP_EVERSION: return "it is of a version of Ogg Opus that is not known";
    default: return "the Ogg Opus file is damaged or cut short";
    }
}

static bool open_opus(cop_decoder *decoder, cop_cause *cause) {
    opus *self = decoder->state;
    int error = 0;
    self->file = op_open_memory(decoder->bytes, decoder->size, &error);
    if (!self->file) {
        return cop_cause_set(cause, "%s", explain(error));
    }
    decoder->rate = OPUS_RATE;
    decoder->channels = op_channel_count(self->file, 0);
    decoder->frames = op_pcm_total(self->file, -1);
    for (int link = 1; link < op_link_count(self->file); link++) {
        if (op_channel_count(self->file, link) != decoder->channels) {
            return cop_cause_set(cause, "its parts differ in their channels; save it as one stream");
        }
    }
    const OpusTags *tags = op_tags(self->file, 0);
    for (int i = 0; tags && i < tags->comments; i++) {
        cop_loop_read_comment(&decoder->loop, tags->user_comments[i], (size_t)tags->comment_lengths[i], OPUS_RATE);
    }
    return true;
}

static size_t read_opus(cop_decoder *decoder, float *samples, size_t frames) {
    opus *self = decoder->state;
    int got = OP_HOLE;
    /* After a page that is lost, the library goes on with the next. */
    while (got == OP_HOLE) {
        got = op_read_float(self->file, samples, (int)frames * decoder->channels, NULL);
    }
    return got > 0 ? (size_t)got : 0;
}

static bool seek_opus(cop_decoder *decoder, int64_t frame) {
    int64_t left = COP_MIN(frame, (int64_t)RUN_UP_FRAMES);
    if (op_pcm_seek(((opus *)decoder->state)->file, frame - left) != 0) {
        return false;
    }
    float dropped[DROPPED_FRAMES * COP_MAX_SOUND_CHANNELS];
    for (size_t got = 1; left > 0 && got > 0; left -= (int64_t)got) {
        got = read_opus(decoder, dropped, (size_t)COP_MIN(left, (int64_t)DROPPED_FRAMES));
    }
    return left == 0;
}

static void close_opus(cop_decoder *decoder) {
    op_free(((opus *)decoder->state)->file);
}

static const cop_codec codec = {"Ogg Opus", sizeof(opus), true, open_opus, read_opus, seek_opus, close_opus};
const cop_codec *const cop_opus_decoder = &codec;
#else
const cop_codec *const cop_opus_decoder = NULL;
#endif
