/* FLAC, through libFLAC. */
#include "formats/optional.h"

#ifdef COP_HAS_FLAC
#include <FLAC/stream_decoder.h>
#include <stdio.h>
#include <string.h>

/* The library pushes a whole block at a time, which waits here to be read. */
typedef struct flac {
    FLAC__StreamDecoder *library;
    COP_ARRAY(float) block;
    uint32_t taken;
    uint32_t largest_block;
    bool damaged;
} flac;

static FLAC__StreamDecoderReadStatus read_bytes(const FLAC__StreamDecoder *library, FLAC__byte to[], size_t *size,
                                                void *decoder) {
    (void)library;
    *size = cop_decoder_take_bytes(decoder, to, *size);
    return *size ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus seek_bytes(const FLAC__StreamDecoder *library, FLAC__uint64 offset,
                                                void *decoder) {
    (void)library;
    cop_decoder_move(decoder, (int64_t)COP_MIN(offset, INT64_MAX), SEEK_SET);
    return FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus tell_bytes(const FLAC__StreamDecoder *library, FLAC__uint64 *offset,
                                                void *decoder) {
    (void)library;
    *offset = ((cop_decoder *)decoder)->offset;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus count_bytes(const FLAC__StreamDecoder *library, FLAC__uint64 *size,
                                                   void *decoder) {
    (void)library;
    *size = ((cop_decoder *)decoder)->size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool is_at_end(const FLAC__StreamDecoder *library, void *user) {
    (void)library;
    const cop_decoder *decoder = user;
    return decoder->offset == decoder->size;
}

static FLAC__StreamDecoderWriteStatus take_block(const FLAC__StreamDecoder *library, const FLAC__Frame *frame,
                                                 const FLAC__int32 *const planes[], void *user) {
    (void)library;
    const cop_decoder *decoder = user;
    flac *self = decoder->state;
    const FLAC__FrameHeader *header = &frame->header;
    if (header->channels != (uint32_t)decoder->channels ||
        header->blocksize * header->channels > self->block.capacity) {
        return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    }
    float scale = 2 / (float)((uint64_t)1 << header->bits_per_sample);
    self->block.count = self->taken = 0;
    for (uint32_t i = 0; i < header->blocksize; i++) {
        for (uint32_t channel = 0; channel < header->channels; channel++) {
            self->block.items[self->block.count++] = (float)planes[channel][i] * scale;
        }
    }
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void take_metadata(const FLAC__StreamDecoder *library, const FLAC__StreamMetadata *metadata, void *user) {
    (void)library;
    cop_decoder *decoder = user;
    flac *self = decoder->state;
    if (metadata->type == FLAC__METADATA_TYPE_STREAMINFO && decoder->channels == 0) {
        const FLAC__StreamMetadata_StreamInfo *info = &metadata->data.stream_info;
        decoder->rate = (int32_t)info->sample_rate;
        decoder->channels = (int32_t)info->channels;
        decoder->frames = decoder->frames ? decoder->frames : (int64_t)info->total_samples;
        self->largest_block = info->max_blocksize;
    } else if (metadata->type == FLAC__METADATA_TYPE_VORBIS_COMMENT) {
        const FLAC__StreamMetadata_VorbisComment *all = &metadata->data.vorbis_comment;
        for (uint32_t i = 0; all->comments && i < all->num_comments; i++) {
            cop_loop_read_comment(&decoder->loop, all->comments[i].entry, all->comments[i].length, decoder->rate);
        }
    }
}

static void take_error(const FLAC__StreamDecoder *library, FLAC__StreamDecoderErrorStatus status, void *decoder) {
    (void)library, (void)status;
    ((flac *)((cop_decoder *)decoder)->state)->damaged = true;
}

static bool next_block(flac *self) {
    self->block.count = self->taken = 0;
    while (self->block.count == 0 && !self->damaged &&
           FLAC__stream_decoder_get_state(self->library) < FLAC__STREAM_DECODER_END_OF_STREAM) {
        self->damaged |= !FLAC__stream_decoder_process_single(self->library);
    }
    self->block.count = self->damaged ? 0 : self->block.count;
    return self->block.count > 0;
}

static bool seek_flac(cop_decoder *decoder, int64_t frame) {
    flac *self = decoder->state;
    self->block.count = self->taken = 0;
    if (FLAC__stream_decoder_get_state(self->library) >= FLAC__STREAM_DECODER_END_OF_STREAM) {
        FLAC__stream_decoder_flush(self->library);
    }
    self->damaged = !FLAC__stream_decoder_seek_absolute(self->library, (FLAC__uint64)frame);
    return !self->damaged;
}

static bool open_flac(cop_decoder *decoder, cop_cause *cause) {
    flac *self = decoder->state;
    self->library = FLAC__stream_decoder_new();
    if (self->library) {
        FLAC__stream_decoder_set_metadata_respond(self->library, FLAC__METADATA_TYPE_VORBIS_COMMENT);
    }
    if (!self->library || FLAC__stream_decoder_init_stream(
                              self->library, read_bytes, seek_bytes, tell_bytes, count_bytes, is_at_end, take_block,
                              take_metadata, take_error, decoder) != FLAC__STREAM_DECODER_INIT_STATUS_OK) {
        return cop_cause_set(cause, "out of memory");
    }
    if (!FLAC__stream_decoder_process_until_end_of_metadata(self->library) || decoder->channels == 0) {
        return cop_cause_set(cause, "the FLAC file is damaged or cut short");
    }
    if (!cop_array_reserve(decoder->core, &self->block, (size_t)self->largest_block * (size_t)decoder->channels)) {
        return cop_cause_set(cause, "out of memory");
    }
    /* An encoder that wrote to a pipe could not go back to fill in the length. */
    if (decoder->frames == 0) {
        while (next_block(self)) {
            decoder->frames += self->block.count / (uint32_t)decoder->channels;
        }
        seek_flac(decoder, 0);
    }
    return true;
}

static size_t read_flac(cop_decoder *decoder, float *samples, size_t frames) {
    flac *self = decoder->state;
    if (self->taken == self->block.count && !next_block(self)) {
        return 0;
    }
    size_t count = COP_MIN(frames * (size_t)decoder->channels, self->block.count - self->taken);
    memcpy(samples, self->block.items + self->taken, count * sizeof *samples);
    self->taken += (uint32_t)count;
    return count / (size_t)decoder->channels;
}

static void close_flac(cop_decoder *decoder) {
    flac *self = decoder->state;
    if (self->library) {
        FLAC__stream_decoder_delete(self->library);
    }
    cop_array_free(decoder->core, &self->block);
}

static const cop_codec codec = {"FLAC", sizeof(flac), false, open_flac, read_flac, seek_flac, close_flac};
const cop_codec *const cop_flac_decoder = &codec;
#else
const cop_codec *const cop_flac_decoder = NULL;
#endif
