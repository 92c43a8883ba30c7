/* Ogg Vorbis, through libvorbisfile. */
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "formats/sound/decoder.h"

typedef struct vorbis {
    OggVorbis_File file;
    bool open;
} vorbis;

static size_t read_bytes(void *to, size_t size, size_t count, void *decoder) {
    return size ? cop_decoder_take_bytes(decoder, to, size * count) / size : 0;
}

static int seek_bytes(void *decoder, ogg_int64_t offset, int whence) {
    return cop_decoder_move(decoder, offset, whence) ? 0 : -1;
}

static long tell_bytes(void *decoder) {
    return (long)((cop_decoder *)decoder)->offset;
}

static bool open_vorbis(cop_decoder *decoder, cop_cause *cause) {
    vorbis *self = decoder->state;
    int result =
        ov_open_callbacks(decoder, &self->file, NULL, 0, (ov_callbacks){read_bytes, seek_bytes, NULL, tell_bytes});
    self->open = result == 0;
    if (!self->open) {
        return cop_cause_set(cause, "the Ogg file is damaged, or holds something other than Vorbis");
    }
    const vorbis_info *first = ov_info(&self->file, 0);
    for (int link = 1; link < ov_streams(&self->file); link++) {
        const vorbis_info *other = ov_info(&self->file, link);
        if (other->rate != first->rate || other->channels != first->channels) {
            return cop_cause_set(cause, "its parts differ in their rate or channels; save it as one stream");
        }
    }
    decoder->rate = (int32_t)COP_MIN(first->rate, INT32_MAX);
    decoder->channels = first->channels;
    decoder->frames = ov_pcm_total(&self->file, -1);
    const vorbis_comment *comments = ov_comment(&self->file, 0);
    for (int i = 0; comments && i < comments->comments; i++) {
        cop_loop_read_comment(&decoder->loop, comments->user_comments[i], (size_t)comments->comment_lengths[i],
                              decoder->rate);
    }
    return true;
}

static size_t read_vorbis(cop_decoder *decoder, float *samples, size_t frames) {
    vorbis *self = decoder->state;
    float **planes = NULL;
    long got = OV_HOLE;
    /* Where one stream is chained to the next, the library reports a hole though nothing is missing. */
    while (got == OV_HOLE) {
        got = ov_read_float(&self->file, &planes, (int)frames, NULL);
    }
    for (long i = 0; i < got; i++) {
        for (int32_t channel = 0; channel < decoder->channels; channel++) {
            *samples++ = planes[channel][i];
        }
    }
    return got > 0 ? (size_t)got : 0;
}

static bool seek_vorbis(cop_decoder *decoder, int64_t frame) {
    return ov_pcm_seek(&((vorbis *)decoder->state)->file, frame) == 0;
}

static void close_vorbis(cop_decoder *decoder) {
    vorbis *self = decoder->state;
    if (self->open) {
        ov_clear(&self->file);
    }
}

const cop_codec cop_vorbis_codec = {"Ogg Vorbis", sizeof(vorbis), true,        open_vorbis,
                                    read_vorbis,  seek_vorbis,    close_vorbis};
