/* The frames of an MPEG audio file, of layer I, II or III: where they lie, and what their headers say. "Frame" means
 * one of those here, and a "sample" is one moment of all the channels. */
#ifndef COP_FORMATS_SOUND_MPEG_H
#define COP_FORMATS_SOUND_MPEG_H

#include "base/core.h"

enum { COP_MPEG_HEADER_SIZE = 4 };

typedef struct cop_mpeg_frame {
    size_t offset;
    uint32_t size;      /* With its header. */
    uint32_t free_size; /* Without its padding, if the header gives no bit rate. Otherwise 0. */
    uint32_t side_size; /* Of layer III's side information. */
    int32_t layer, rate, channels, samples;
} cop_mpeg_frame;

/* What an encoder has written in a first frame that holds no sound. */
typedef struct cop_mpeg_info {
    int64_t frames;         /* How many follow, or 0 if it does not say. */
    int32_t delay, padding; /* How many samples it added before the sound, and after it. */
} cop_mpeg_info;

/* The size of the ID3v2 tag that the bytes begin with, or 0. It may be more than `size`. */
size_t cop_id3_size(const uint8_t *bytes, size_t size);

/* Moves on to the next whole frame, past any tags and damage. A zeroed frame gives the first. Returns false, and leaves
 * the frame alone, at the end. */
bool cop_mpeg_next(const uint8_t *bytes, size_t size, cop_mpeg_frame *frame);
/* Returns whether the frame is a Xing or LAME header. */
bool cop_mpeg_read_info(const uint8_t *bytes, const cop_mpeg_frame *frame, cop_mpeg_info *info);

static inline bool cop_mpeg_same_stream(const cop_mpeg_frame *a, const cop_mpeg_frame *b) {
    return a->layer == b->layer && a->rate == b->rate;
}

#endif
