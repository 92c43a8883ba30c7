/* A stream: one voice's decoder, and a ring of what it has decoded ahead. One thread fills it and one drains it.
 *
 * It always goes round the loop, and the mixer stops draining it if the voice is to end. So looping can be switched
 * after the frames have been decoded. */
#ifndef COP_AUDIO_STREAM_H
#define COP_AUDIO_STREAM_H

#include "audio/track.h"
#include "formats/sound/decoder.h"

enum { COP_STREAM_FRAMES = 1 << 15, COP_STREAM_PIECES = 16 };

/* The part of a track that a voice plays, in frames. `start` and `loop_start` lie before `end`. */
typedef struct cop_span {
    int64_t start, loop_start, end;
} cop_span;

typedef struct cop_stream {
    cop_decoder decoder;
    cop_span span;
    int64_t cursor;
    uint32_t channels;
    uint32_t laps;                    /* How often it has sought its way back, counted up to 2. */
    bool lost;                        /* At damage. The rest of the lap is silence. */
    _Atomic uint32_t filled, drained; /* In frames. They wrap round. */
    atomic_bool retired;              /* Asks the filling thread to let go of it. */
    float ring[];
} cop_stream;

/* It comes with enough decoded to start on. The track must outlast it. Null if memory ran out. */
cop_stream *cop_stream_create(const cop_core *core, const cop_sound_track *track, cop_span span);
void cop_stream_destroy(cop_stream *stream);
/* Decodes one more piece. Returns false if there is no room for it. */
bool cop_stream_fill(cop_stream *stream);

static inline uint32_t cop_stream_ready(const cop_stream *stream) {
    return atomic_load(&stream->filled) - atomic_load(&stream->drained);
}

#endif
