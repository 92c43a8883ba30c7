/* Mixing by each frame's step, for a host to read. */
#include "audio/audio.h"

#include <string.h>

enum { KEPT_FRAMES = 10 * COP_MIX_RATE, RING_FRAMES = KEPT_FRAMES + COP_MIX_BLOCK };
_Static_assert(RING_FRAMES % COP_MIX_BLOCK == 0, "no block wraps round the ring");

#define RING_SIZE (sizeof(float) * 2 * RING_FRAMES)

static void cut_all_players(cop_audio *audio) {
    for (uint32_t i = 0; i < audio->count; i++) {
        cop_output_part_from(audio, audio->voices[i], false);
    }
}

void cop_capture_advance(cop_audio *audio, cop_ticks step) {
    cop_capture *capture = &audio->capture;
    capture->remainder += step;
    cop_ticks frames = capture->remainder / COP_TICKS_PER_MIX_FRAME;
    capture->remainder %= COP_TICKS_PER_MIX_FRAME;
    capture->due += (uint64_t)COP_MIN(frames, KEPT_FRAMES);
    for (; capture->mixed < capture->due; capture->mixed += COP_MIX_BLOCK) {
        if (cop_mixer_mix(&audio->rig->mixer, capture->ring + 2 * (capture->mixed % RING_FRAMES))) {
            cop_mixer_fill_streams(&audio->rig->mixer);
        }
    }
    if (capture->due - capture->taken > KEPT_FRAMES) {
        capture->taken = capture->due - KEPT_FRAMES;
    }
    /* The rest of so long a step is skipped, and the voices get new players where they then are. */
    if (frames > KEPT_FRAMES) {
        cut_all_players(audio);
    }
}

void cop_capture_free(cop_audio *audio) {
    cop_free(audio->core, audio->capture.ring, audio->capture.ring ? RING_SIZE : 0);
}

bool cop_audio_capture(cop_engine engine) {
    cop_audio *audio = cop_audio_require(engine, __func__);
    if (!audio || audio->destination == COP_DESTINATION_CAPTURE) {
        return audio != NULL;
    }
    cop_rig *old = audio->rig;
    cut_all_players(audio);
    if (old) {
        cop_mixer_publish(&old->mixer, &old->score);
    }
    float *ring = cop_allocate(audio->core, RING_SIZE);
    if (!ring || !cop_output_make_rig(audio)) {
        cop_free(audio->core, ring, ring ? RING_SIZE : 0);
        audio->rig = old;
        return cop_error_memory(audio->core, __func__);
    }
    audio->retired_rig = old;
    audio->capture.ring = ring;
    audio->destination = COP_DESTINATION_CAPTURE;
    return true;
}

size_t cop_audio_read(cop_engine engine, float *samples, size_t frames) {
    cop_audio *audio = cop_audio_require(engine, __func__);
    if (!audio) {
        return 0;
    }
    cop_capture *capture = &audio->capture;
    if (!capture->ring || (!samples && frames > 0)) {
        cop_error(audio->core, __func__, "%s", capture->ring ? "samples is null" : "call cop_audio_capture first");
        return 0;
    }
    frames = COP_MIN(frames, (size_t)(capture->due - capture->taken));
    for (size_t done = 0; done < frames;) {
        size_t at = (size_t)(capture->taken % RING_FRAMES);
        size_t count = COP_MIN(frames - done, RING_FRAMES - at);
        memcpy(samples + 2 * done, capture->ring + 2 * at, 2 * count * sizeof *samples);
        capture->taken += count;
        done += count;
    }
    return frames;
}
