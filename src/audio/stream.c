/* Decodes a streamed track ahead of the mixer. */
#include "audio/stream.h"

#include <string.h>

enum { PIECE_FRAMES = COP_STREAM_FRAMES / COP_STREAM_PIECES, FIRST_PIECES = 4 };

static size_t size_for(uint32_t channels) {
    return sizeof(cop_stream) + sizeof(float) * COP_STREAM_FRAMES * channels;
}

cop_stream *cop_stream_create(const cop_core *core, const cop_sound_track *track, cop_span span) {
    cop_stream *stream = cop_allocate(core, size_for(track->channels));
    if (!stream) {
        return NULL;
    }
    *stream = (cop_stream){.span = span, .cursor = span.start, .channels = track->channels};
    cop_cause cause;
    const uint8_t *bytes = (const uint8_t *)track->samples;
    if (!cop_decoder_open(&stream->decoder, core, bytes, track->info.memory_size, track->info.frame_count, &cause)) {
        cop_free(core, stream, size_for(track->channels));
        return NULL;
    }
    stream->lost = span.start > 0 && !cop_decoder_seek(&stream->decoder, span.start);
    for (int i = 0; i < FIRST_PIECES; i++) {
        cop_stream_fill(stream);
    }
    return stream;
}

void cop_stream_destroy(cop_stream *stream) {
    cop_decoder_close(&stream->decoder);
    cop_free(stream->decoder.core, stream, size_for(stream->channels));
}

/* A short loop's last lap is still in the ring, and copying it is far cheaper than seeking again and again. */
static bool repeats_from_ring(const cop_stream *stream) {
    return stream->laps == 2 && stream->span.end - stream->span.loop_start < COP_STREAM_FRAMES;
}

static void produce(cop_stream *stream, uint32_t at, uint32_t frames) {
    size_t channels = stream->channels;
    float *to = stream->ring + at * channels;
    if (repeats_from_ring(stream)) {
        size_t ring_size = COP_STREAM_FRAMES * channels;
        size_t from = (at + COP_STREAM_FRAMES - (size_t)(stream->span.end - stream->span.loop_start)) * channels;
        for (size_t i = 0; i < frames * channels; i++) {
            to[i] = stream->ring[(from + i) & (ring_size - 1)];
        }
        return;
    }
    size_t got = stream->lost ? 0 : cop_decoder_read(&stream->decoder, to, frames);
    stream->lost = got < frames;
    memset(to + got * channels, 0, (frames - got) * channels * sizeof *to);
}

static void go_back(cop_stream *stream) {
    stream->cursor = stream->span.loop_start;
    if (stream->lost || !cop_decoder_play_on(&stream->decoder, stream->cursor)) {
        stream->laps = COP_MIN(stream->laps + 1, 2);
        stream->lost = !repeats_from_ring(stream) && !cop_decoder_seek(&stream->decoder, stream->cursor);
    }
}

bool cop_stream_fill(cop_stream *stream) {
    if (cop_stream_ready(stream) > COP_STREAM_FRAMES - PIECE_FRAMES) {
        return false;
    }
    uint32_t filled = atomic_load(&stream->filled);
    /* The ring is a whole number of pieces, so none wraps round. */
    for (uint32_t done = 0; done < PIECE_FRAMES;) {
        if (stream->cursor == stream->span.end) {
            go_back(stream);
        }
        uint32_t frames = (uint32_t)COP_MIN(stream->span.end - stream->cursor, (int64_t)(PIECE_FRAMES - done));
        produce(stream, (filled + done) % COP_STREAM_FRAMES, frames);
        stream->cursor += frames;
        done += frames;
    }
    atomic_store(&stream->filled, filled + PIECE_FRAMES);
    return true;
}
