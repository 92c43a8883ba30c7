/* Passes scores to the mixing thread, and mixes a block of the latest. */
#include "audio/mixer.h"

#include <string.h>

/* Marks the score in `passing` as one that the mixer has not seen. */
enum { FRESH = 4 };

void cop_mixer_init(cop_mixer *mixer) {
    mixer->writing = 1;
    atomic_init(&mixer->passing, 2);
    mixer->limiter.gain = 1;
    cop_resampler_init(&mixer->resampler);
}

void cop_mixer_publish(cop_mixer *mixer, const cop_score *score) {
    memcpy(&mixer->scores[mixer->writing], score, offsetof(cop_score, parts) + score->count * sizeof(cop_score_part));
    mixer->writing = atomic_exchange(&mixer->passing, mixer->writing | FRESH) % FRESH;
}

static const cop_score *latest_score(cop_mixer *mixer) {
    if (atomic_load(&mixer->passing) & FRESH) {
        mixer->reading = atomic_exchange(&mixer->passing, mixer->reading) % FRESH;
    }
    return &mixer->scores[mixer->reading];
}

bool cop_mixer_mix(void *user, float *samples) {
    cop_mixer *mixer = user;
    const cop_score *score = latest_score(mixer);
    const cop_desk *desk = &score->desk;
    float gains[COP_MAX_SOUND_GROUPS];
    for (size_t group = 0; group < COP_MAX_SOUND_GROUPS; group++) {
        cop_ramp *volume = &mixer->group_volumes[group];
        cop_ramp_follow(volume, &desk->volumes[group]);
        cop_ramp_advance(volume, desk->suspended ? 0 : COP_MIX_BLOCK * COP_TICKS_PER_MIX_FRAME);
        gains[group] = cop_ramp_value(volume) * desk->master;
    }
    memset(mixer->sum, 0, sizeof mixer->sum);
    bool has_streams = false;
    for (uint32_t i = 0; i < score->count; i++) {
        const cop_score_part *part = &score->parts[i];
        if (part->serial != 0) {
            uint8_t group = part->controls.group;
            cop_player_mix(mixer, i, part, gains[group], desk->suspended || desk->paused[group]);
            has_streams |= part->stream != NULL;
        }
    }
    cop_limiter_run(&mixer->limiter, mixer->sum[0], mixer->sum[1], samples, COP_MIX_BLOCK);
    atomic_fetch_add(&mixer->blocks, 1);
    return has_streams;
}

/* A piece for each in turn, so that one that is far behind does not starve the others. */
void cop_mixer_fill_streams(void *user) {
    cop_mixer *mixer = user;
    bool any = true;
    for (int round = 0; any && round < COP_STREAM_PIECES; round++) {
        any = false;
        for (size_t i = 0; i < COP_PLAYERS; i++) {
            cop_stream *stream = atomic_load(&mixer->streams[i]);
            if (stream && atomic_load(&stream->retired)) {
                atomic_store(&mixer->streams[i], NULL);
            } else if (stream) {
                any |= cop_stream_fill(stream);
            }
        }
    }
}
