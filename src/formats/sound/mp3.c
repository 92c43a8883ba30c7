/* MP3, through minimp3, which is handed one frame at a time. The encoder's delay and padding are trimmed where the
 * file's LAME header gives them. The words "frame" and "sample" are as in mpeg.h. */
#include "formats/optional.h"

#ifdef COP_HAS_MP3
#include <minimp3.h>
#include <string.h>

#include "formats/sound/mpeg.h"

/* How many samples late every decoder's output is. */
enum { DECODER_DELAY = 529 };
/* A frame's sound overlaps that of the frames before it, and its data may begin this many bytes before its header. */
enum { OVERLAPPED_FRAMES = 2, RESERVOIR_SIZE = 511 };

typedef struct place {
    cop_mpeg_frame frame;
    int64_t number;
} place;

typedef struct mp3 {
    mp3dec_t library;
    place first, next;
    bool ended;
    int32_t delay;   /* How many samples are trimmed from the start. */
    int64_t skipped; /* How many are still to be decoded and dropped. */
    /* The frame that was last sought, and where decoding began for it. A loop seeks the same one again and again. */
    int64_t sought;
    place run_up;
    float block[MINIMP3_MAX_SAMPLES_PER_FRAME];
    int32_t block_channels, taken;
} mp3;

static bool advance(const cop_decoder *decoder, place *at) {
    at->number++;
    return cop_mpeg_next(decoder->bytes, decoder->size, &at->frame);
}

/* A frame that is damaged, or whose data lies before where decoding began, gives silence. */
static void decode_frame(const cop_decoder *decoder, mp3 *self) {
    const cop_mpeg_frame *frame = &self->next.frame;
    const uint8_t *bytes = decoder->bytes + frame->offset;
    /* With these the library takes the frame as it is. It would otherwise look for frames by itself. */
    memcpy(self->library.header, bytes, COP_MPEG_HEADER_SIZE);
    self->library.free_format_bytes = (int)frame->free_size;
    mp3dec_frame_info_t info;
    if (mp3dec_decode_frame(&self->library, bytes, (int)frame->size, self->block, &info) == 0) {
        memset(self->block, 0, sizeof self->block);
    }
    self->block_channels = frame->channels;
    self->taken = (int32_t)COP_MIN(self->skipped, frame->samples);
    self->skipped -= self->taken;
    self->ended = !advance(decoder, &self->next);
}

static size_t read_mp3(cop_decoder *decoder, float *samples, size_t wanted) {
    mp3 *self = decoder->state;
    int32_t block_size = self->first.frame.samples;
    while (self->taken == block_size && !self->ended) {
        decode_frame(decoder, self);
    }
    size_t count = COP_MIN(wanted, (size_t)(block_size - self->taken));
    /* Files that have been joined may change between mono and stereo. */
    for (size_t i = 0; i < count; i++, self->taken++) {
        const float *from = self->block + (ptrdiff_t)self->taken * self->block_channels;
        float left = from[0];
        float right = from[self->block_channels - 1];
        if (decoder->channels == 1) {
            *samples++ = (left + right) / 2;
        } else {
            *samples++ = left;
            *samples++ = right;
        }
    }
    return count;
}

/* The bytes that later frames can draw on. It allows for a check sum. */
static int64_t data_size(const cop_mpeg_frame *frame) {
    return COP_MAX((int64_t)frame->size - COP_MPEG_HEADER_SIZE - 2 - frame->side_size, 0);
}

/* Moves `run_up` on, to the last frame from which decoding gets frame `number` right. */
static bool find_run_up(const cop_decoder *decoder, place *run_up, int64_t number) {
    int64_t reservoir = 0;
    for (place lead = *run_up; lead.number < number - OVERLAPPED_FRAMES;) {
        reservoir += data_size(&lead.frame);
        if (!advance(decoder, &lead)) {
            return false;
        }
        while (reservoir - data_size(&run_up->frame) >= RESERVOIR_SIZE) {
            reservoir -= data_size(&run_up->frame);
            advance(decoder, run_up);
        }
    }
    return true;
}

static bool seek_mp3(cop_decoder *decoder, int64_t sample) {
    mp3 *self = decoder->state;
    int32_t block_size = self->first.frame.samples;
    int64_t number = (sample + self->delay) / block_size;
    self->run_up = number >= self->sought ? self->run_up : self->first;
    self->sought = number;
    self->ended = !find_run_up(decoder, &self->run_up, number);
    self->next = self->run_up;
    self->skipped = sample + self->delay - self->next.number * block_size;
    self->taken = block_size;
    memset(&self->library, 0, sizeof self->library);
    return !self->ended;
}

static bool count_frames(const cop_decoder *decoder, place at, int64_t *count, cop_cause *cause) {
    const cop_mpeg_frame first = at.frame;
    while (advance(decoder, &at)) {
        if (!cop_mpeg_same_stream(&first, &at.frame)) {
            return cop_cause_set(cause, "its parts differ in their rate or layer; save it as one stream");
        }
    }
    *count = at.number;
    return true;
}

static bool open_mp3(cop_decoder *decoder, cop_cause *cause) {
    mp3 *self = decoder->state;
    cop_mpeg_frame *first = &self->first.frame;
    cop_mpeg_info info;
    if (!cop_mpeg_next(decoder->bytes, decoder->size, first) ||
        (cop_mpeg_read_info(decoder->bytes, first, &info) && !cop_mpeg_next(decoder->bytes, decoder->size, first))) {
        return cop_cause_set(cause, "the MP3 file is damaged or cut short");
    }
    decoder->rate = first->rate;
    decoder->channels = first->channels;

    int32_t delay = info.frames > 0 ? info.delay + DECODER_DELAY : 0;
    int32_t trimmed = info.frames > 0 ? delay + COP_MAX(info.padding - DECODER_DELAY, 0) : 0;
    int64_t count = info.frames;
    /* A length that is known spares the counting, unless it shows that the header is wrong. */
    if (decoder->frames == 0 || (info.frames > 0 && decoder->frames != info.frames * first->samples - trimmed)) {
        if (!count_frames(decoder, self->first, &count, cause)) {
            return false;
        }
        /* A file that has been cut since it was encoded may have lost either end, so nothing is trimmed. */
        decoder->frames = count * first->samples - (count >= info.frames ? trimmed : 0);
    }
    self->delay = count >= info.frames ? delay : 0;
    self->run_up = self->first;
    seek_mp3(decoder, 0);
    return true;
}

static const cop_codec codec = {"MP3", sizeof(mp3), .open = open_mp3, .read = read_mp3, .seek = seek_mp3};
const cop_codec *const cop_mp3_decoder = &codec;
#else
const cop_codec *const cop_mp3_decoder = NULL;
#endif
