/* Tracker music, through libxmp. A module is a score, so its length is found by going through it, and so is any place
 * in it: the notes that were struck before that place then sound as they should. */
#include "formats/optional.h"

#ifdef COP_HAS_TRACKER
#include <string.h>
#include <xmp_ticks.h>

#include "formats/sound/tracker_format.h"

enum { MAX_FILE_SIZE = 1 << 27, LONGEST_MINUTES = 60 };
/* A seek mixes this many frames before its place, for filters and ramps to settle. */
enum { RUN_UP_FRAMES = 4096 };

typedef struct tracker {
    cop_xmp *player;
    int64_t position;   /* Of the next frame to give. INT64_MAX if the player has lost its way. */
    int64_t restart;    /* Where the module goes back to, or -1 until it has been there. */
    const int32_t *mix; /* What is left of the tick. */
    int32_t frames_left;
} tracker;

static cop_xmp_tick step(tracker *self) {
    cop_xmp_tick tick = cop_xmp_step(self->player);
    if (tick.is_restart && self->restart < 0) {
        self->restart = self->position;
    }
    return tick;
}

static bool start(tracker *self, bool silent) {
    *self = (tracker){self->player, .restart = -1};
    bool started = cop_xmp_start(self->player, silent);
    self->position = started ? 0 : INT64_MAX;
    return started;
}

/* Returns how many frames it has moved on by, at most `wanted`. */
static size_t take(tracker *self, size_t wanted) {
    size_t count = COP_MIN(wanted, (size_t)self->frames_left);
    self->mix += 2 * count;
    self->frames_left -= (int32_t)count;
    self->position += (int64_t)count;
    return count;
}

static size_t read_tracker(cop_decoder *decoder, float *samples, size_t wanted) {
    tracker *self = decoder->state;
    if (self->position >= decoder->frames) {
        return 0;
    }
    if (self->frames_left == 0) {
        self->frames_left = step(self).frames;
        self->mix = cop_xmp_mix(self->player);
    }
    const int32_t *mix = self->mix;
    size_t count = take(self, wanted);
    for (size_t i = 0; i < 2 * count; i++) {
        samples[i] = (float)mix[i] / COP_XMP_FULL_SCALE;
    }
    return count;
}

static bool seek_tracker(cop_decoder *decoder, int64_t frame) {
    tracker *self = decoder->state;
    if (frame < self->position && !start(self, false)) {
        return false;
    }
    while (self->position < frame) {
        if (self->frames_left > 0) {
            take(self, (size_t)(frame - self->position));
            continue;
        }
        int32_t frames = step(self).frames;
        if (frames == 0) {
            return false;
        }
        if (self->position + frames + RUN_UP_FRAMES < frame) {
            cop_xmp_skip(self->player);
            self->position += frames;
        } else {
            self->mix = cop_xmp_mix(self->player);
            self->frames_left = frames;
        }
    }
    return true;
}

/* Every lap must be as long as the game was told, so one that has not come back to the restart on time is sought. */
static bool play_on(cop_decoder *decoder, int64_t frame) {
    tracker *self = decoder->state;
    if (self->position != decoder->frames || self->frames_left > 0 || frame != self->restart) {
        return false;
    }
    cop_xmp_prepare_repeat(self->player);
    cop_xmp_tick tick = step(self);
    self->mix = cop_xmp_mix(self->player);
    self->frames_left = tick.frames;
    self->position = tick.is_restart ? frame : INT64_MAX;
    return tick.is_restart;
}

static bool measure(cop_decoder *decoder, tracker *self, cop_cause *cause) {
    const int64_t longest = (int64_t)LONGEST_MINUTES * 60 * COP_XMP_RATE;
    if (!start(self, true)) {
        return cop_cause_set(cause, "out of memory");
    }
    bool too_long = cop_xmp_seconds(self->player) > LONGEST_MINUTES * 60;
    for (cop_xmp_tick tick = step(self); !too_long && tick.frames > 0 && !tick.has_repeated; tick = step(self)) {
        self->position += tick.frames;
        too_long = self->position > longest;
    }
    decoder->frames = self->position;
    decoder->loop.start = COP_MAX(self->restart, 0);
    return !too_long || cop_cause_set(cause, "it is longer than a module's limit of %d minutes", LONGEST_MINUTES);
}

/* The library knows a MOD of four channels by only one of its signatures. The others are those of a module with over 64
 * patterns, and of StarTrekker. */
static cop_xmp_problem load(const cop_decoder *decoder, cop_xmp *player, int32_t *sample) {
    const uint8_t *signature = strcmp(decoder->format, "MOD") == 0 ? decoder->bytes + COP_MOD_SIGNATURE_OFFSET : NULL;
    if (!signature || (signature[1] != '!' && signature[0] != 'F')) {
        return cop_xmp_load(player, decoder->bytes, decoder->size, sample);
    }
    uint8_t *copy = cop_allocate(decoder->core, decoder->size);
    if (!copy) {
        return COP_XMP_STARVED;
    }
    memcpy(copy, decoder->bytes, decoder->size);
    memcpy(copy + COP_MOD_SIGNATURE_OFFSET, (const uint8_t[]){'M', '.', 'K', '.'}, COP_MOD_SIGNATURE_SIZE);
    cop_xmp_problem problem = cop_xmp_load(player, copy, decoder->size, sample);
    cop_free(decoder->core, copy, decoder->size);
    return problem;
}

static bool explain(const char *format, cop_xmp_problem problem, int32_t sample, cop_cause *cause) {
    switch (problem) {
    case COP_XMP_FINE: return true;
    case COP_XMP_STARVED: return cop_cause_set(cause, "out of memory");
    case COP_XMP_SAMPLE_IS_CUT: return cop_cause_set(cause, "the %s file is cut short in sample %d", format, sample);
    case COP_XMP_SAMPLE_IS_PACKED:
        return cop_cause_set(cause, "sample %d is in ADPCM or Vorbis; save the module with plain samples", sample);
    case COP_XMP_SAMPLES_ARE_TOO_LARGE:
        return cop_cause_set(cause, "its samples pass the limit of %d MB", COP_XMP_MAX_SAMPLE_BYTES >> 20);
    default:
        return cop_cause_set(cause, "the %s file is damaged or cut short%s", format,
                             strcmp(format, "S3M") == 0 ? ", or has AdLib instruments, which are not played" : "");
    }
}

static bool open_tracker(cop_decoder *decoder, cop_cause *cause) {
    tracker *self = decoder->state;
    decoder->format = cop_tracker_format(decoder->bytes, decoder->size);
    decoder->rate = COP_XMP_RATE;
    decoder->channels = 2;
    if (decoder->size > MAX_FILE_SIZE) {
        return cop_cause_set(cause, "it is larger than a module's limit of %d MB", MAX_FILE_SIZE >> 20);
    }
    self->player = cop_xmp_create();
    int32_t sample = 0;
    cop_xmp_problem problem = self->player ? load(decoder, self->player, &sample) : COP_XMP_STARVED;
    return explain(decoder->format, problem, sample, cause) && (decoder->frames > 0 || measure(decoder, self, cause)) &&
           (start(self, false) || cop_cause_set(cause, "out of memory"));
}

static void close_tracker(cop_decoder *decoder) {
    cop_xmp_destroy(((tracker *)decoder->state)->player);
}

static const cop_codec codec = {"tracker music",      sizeof(tracker),      .open = open_tracker,
                                .read = read_tracker, .seek = seek_tracker, .close = close_tracker,
                                .play_on = play_on};
const cop_codec *const cop_tracker_decoder = &codec;
#else
const cop_codec *const cop_tracker_decoder = NULL;
#endif
