/* One of the mixer's players: it fetches frames, resamples them, and adds them to the sum with a gliding gain. */
#include "audio/mixer.h"
#include "base/numbers.h"
#include "base/simd.h"

/* Fainter than this is silence, which also keeps denormal numbers, and their cost, out of the sum. */
#define FAINTEST_GAIN 1e-7f

static void deinterleave(const float *from, uint32_t channels, float *left, float *right, size_t frames) {
    if (channels == 1) {
        memcpy(left, from, frames * sizeof *left);
        return;
    }
    size_t i = 0;
    for (; i + COP_LANES <= frames; i += COP_LANES) {
        cop_lanes first = cop_lanes_load(from + 2 * i);
        cop_lanes second = cop_lanes_load(from + 2 * i + COP_LANES);
        cop_lanes_store(left + i, cop_lanes_evens(first, second));
        cop_lanes_store(right + i, cop_lanes_odds(first, second));
    }
    for (; i < frames; i++) {
        left[i] = from[2 * i];
        right[i] = from[2 * i + 1];
    }
}

/* The next frames in the order in which they are heard: round the loop, or on into silence. */
static void fetch(cop_player *player, const cop_score_part *part, float *left, float *right, size_t frames) {
    uint32_t channels = part->track->channels;
    while (frames > 0) {
        if (player->cursor == part->span.end && (!part->controls.looping || player->overrun > 0)) {
            memset(left, 0, frames * sizeof *left);
            memset(right, 0, frames * sizeof *right);
            player->overrun += (int64_t)frames;
            return;
        }
        player->cursor = player->cursor == part->span.end ? part->span.loop_start : player->cursor;
        size_t count = (size_t)COP_MIN(part->span.end - player->cursor, (int64_t)frames);
        if (part->stream) {
            size_t at = atomic_load(&part->stream->drained) % COP_STREAM_FRAMES;
            count = COP_MIN(count, COP_STREAM_FRAMES - at);
            deinterleave(part->stream->ring + at * channels, channels, left, right, count);
            atomic_fetch_add(&part->stream->drained, (uint32_t)count);
        } else {
            deinterleave(part->track->samples + player->cursor * channels, channels, left, right, count);
        }
        player->cursor += (int64_t)count;
        left += count;
        right += count;
        frames -= count;
    }
}

/* Asks for the next block of a track in memory: the processor does not read ahead for dozens of voices at once. */
static void prefetch(const cop_player *player, const cop_score_part *part, size_t frames) {
    enum { FLOATS_A_LINE = 16 };
    const float *next = part->track->samples + player->cursor * part->track->channels;
    size_t count = (size_t)COP_MIN(part->span.end - player->cursor, (int64_t)frames) * part->track->channels;
    for (size_t i = 0; i < count; i += FLOATS_A_LINE) {
        COP_PREFETCH(next + i);
    }
}

/* The near side stays as it is, and the far side falls away as it would under a law of constant power. */
static void work_out_gains(const cop_player *player, float pan, float gain, float gains[2]) {
    const float root_two = 1.41421356f;
    float envelope = cop_ramp_value(&player->envelope);
    gain *= cop_ramp_value(&player->volume) * (envelope < 1 ? cop_sin(90 * envelope) : 1);
    float far = pan == 0 ? gain : gain * root_two * cop_sin(45 * (1 - fabsf(pan)));
    gains[pan > 0] = gain > FAINTEST_GAIN ? gain : 0;
    gains[pan <= 0] = far > FAINTEST_GAIN ? far : 0;
}

static void add_gliding(float *sum, const float *samples, float from, float to) {
    static const float first_steps[COP_LANES] = {1, 2, 3, 4};
    cop_lanes steps = cop_lanes_load(first_steps);
    cop_lanes slope = cop_lanes_splat((to - from) / COP_MIX_BLOCK);
    for (size_t i = 0; i < COP_MIX_BLOCK; i += COP_LANES) {
        cop_lanes gain = cop_lanes_mul_add(steps, slope, cop_lanes_splat(from));
        cop_lanes_store(sum + i, cop_lanes_mul_add(cop_lanes_load(samples + i), gain, cop_lanes_load(sum + i)));
        steps = cop_lanes_add(steps, cop_lanes_splat(COP_LANES));
    }
}

static bool is_silent(const float gains[2]) {
    return gains[0] == 0 && gains[1] == 0;
}

static void play_block(cop_mixer *mixer, cop_player *player, const cop_score_part *part, uint64_t step,
                       const float gains[2]) {
    uint32_t channels = part->track->channels;
    uint64_t end = player->fraction + step * COP_MIX_BLOCK;
    size_t passed = (size_t)(end / COP_ONE_FRAME);
    for (uint32_t channel = 0; channel < channels; channel++) {
        memcpy(mixer->fetched[channel], player->memory[channel], sizeof player->memory[channel]);
    }
    fetch(player, part, mixer->fetched[0] + COP_PLAYER_MEMORY, mixer->fetched[1] + COP_PLAYER_MEMORY, passed);
    if (!part->stream) {
        prefetch(player, part, passed);
    }
    if (!is_silent(player->gains) || !is_silent(gains)) {
        const float *from[2] = {mixer->fetched[0] + COP_RESAMPLER_REACH - 1,
                                mixer->fetched[1] + COP_RESAMPLER_REACH - 1};
        float *to[2] = {mixer->resampled[0], mixer->resampled[1]};
        cop_resample(&mixer->resampler, from, to, channels, player->fraction, step, COP_MIX_BLOCK);
        add_gliding(mixer->sum[0], to[0], player->gains[0], gains[0]);
        add_gliding(mixer->sum[1], to[channels - 1], player->gains[1], gains[1]);
    }
    for (uint32_t channel = 0; channel < channels; channel++) {
        memcpy(player->memory[channel], mixer->fetched[channel] + passed, sizeof player->memory[channel]);
    }
    player->fraction = (uint32_t)(end % COP_ONE_FRAME);
    memcpy(player->gains, gains, sizeof player->gains);
}

/* From its first frame a sound keeps its attack. From anywhere else it would click, so it glides in. */
static void start(cop_player *player, const cop_score_part *part, float gain) {
    enum { NOW = COP_RESAMPLER_REACH - 1 };
    player->started = true;
    fetch(player, part, player->memory[0] + NOW, player->memory[1] + NOW, COP_PLAYER_MEMORY - NOW);
    if (part->span.start == 0) {
        work_out_gains(player, part->controls.pan, gain, player->gains);
    }
}

/* Returns whether it played. */
static bool play(cop_mixer *mixer, cop_player *player, const cop_score_part *part, float gain, bool held) {
    double speed = (double)part->controls.pitch * part->track->info.rate / COP_MIX_RATE;
    uint64_t step = (uint64_t)llround(speed * (double)COP_ONE_FRAME);
    uint64_t needed = step * COP_MIX_BLOCK / COP_ONE_FRAME + COP_PLAYER_MEMORY;
    uint64_t ready = part->stream ? cop_stream_ready(part->stream) : UINT64_MAX;
    /* A stream that is about to run dry fades out on what it has left, and waits. */
    held |= part->cut || ready < 2 * needed;
    float gains[2] = {0, 0};
    if (ready < needed || (held && is_silent(player->gains))) {
        memcpy(player->gains, gains, sizeof gains);
        return false;
    }
    if (!player->started) {
        start(player, part, gain);
    }
    if (!held) {
        cop_ramp_advance(&player->volume, COP_MIX_BLOCK * COP_TICKS_PER_MIX_FRAME);
        cop_ramp_advance(&player->envelope, COP_MIX_BLOCK * COP_TICKS_PER_MIX_FRAME);
        work_out_gains(player, part->controls.pan, gain, gains);
    }
    play_block(mixer, player, part, step, gains);
    return true;
}

void cop_player_mix(cop_mixer *mixer, uint32_t index, const cop_score_part *part, float gain, bool held) {
    cop_player *player = &mixer->players[index];
    cop_report *report = &mixer->reports[index];
    if (player->serial != part->serial) {
        *player = (cop_player){.serial = part->serial, .cursor = part->span.start};
        atomic_store(&report->blocks, 0);
        atomic_store(&report->begun, part->serial);
    }
    if (player->done) {
        return;
    }
    cop_ramp_follow(&player->volume, &part->controls.volume);
    cop_ramp_follow(&player->envelope, &part->controls.envelope);
    if (play(mixer, player, part, gain, held || part->controls.held)) {
        atomic_fetch_add(&report->blocks, 1);
    }
    player->done = part->cut || player->overrun >= COP_PLAYER_MEMORY ||
                   (part->controls.stopping && cop_ramp_is_over(&player->envelope) && is_silent(player->gains));
    if (player->done) {
        atomic_store(&report->finished, part->serial);
    }
}
