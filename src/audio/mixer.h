/* The mixer. The game side tells it the whole of what should be sounding, as a *score* with one *part* for each of its
 * players. Scores pass through three buffers, so neither side ever waits, nothing can fill up, and all that one frame
 * changed takes effect on one sample. */
#ifndef COP_AUDIO_MIXER_H
#define COP_AUDIO_MIXER_H

#include "audio/limiter.h"
#include "audio/ramp.h"
#include "audio/resampler.h"
#include "audio/stream.h"
#include "platform/speaker.h"

enum {
    COP_MIX_BLOCK = COP_SPEAKER_BLOCK,  /* Gains glide across one block. */
    COP_PLAYERS = COP_MAX_VOICES + 128, /* The spare ones let stopped voices die away. */
    COP_MAX_PITCH = 8,
    COP_MAX_FRAMES_A_BLOCK = COP_MIX_BLOCK * COP_MAX_PITCH * (COP_MAX_SOUND_RATE / COP_MIX_RATE),
    COP_PLAYER_MEMORY = 2 * COP_RESAMPLER_REACH,
};

#define COP_TICKS_PER_MIX_FRAME (COP_TICKS_PER_SECOND / COP_MIX_RATE)

/* What the game may change while a voice plays. */
typedef struct cop_voice_controls {
    cop_ramp volume;
    cop_ramp envelope; /* For fading in and out: from 0 to 1, along a quarter sine, so a cross-fade keeps its power. */
    float pan, pitch;
    uint8_t group;
    bool looping;
    bool held;     /* Paused, for whatever reason but its group. */
    bool stopping; /* It ends when its envelope does. */
} cop_voice_controls;

typedef struct cop_score_part {
    uint32_t serial; /* A new one starts the player afresh. 0 if the player is free. */
    bool cut;        /* Fade out across one block, and finish. */
    cop_sound_track *track;
    cop_stream *stream;
    cop_span span;
    cop_voice_controls controls;
} cop_score_part;

typedef struct cop_desk {
    cop_ramp volumes[COP_MAX_SOUND_GROUPS];
    bool paused[COP_MAX_SOUND_GROUPS];
    float master;
    bool suspended;
} cop_desk;

typedef struct cop_score {
    cop_desk desk;
    uint32_t count;
    cop_score_part parts[COP_PLAYERS];
} cop_score;

typedef struct cop_player {
    uint32_t serial;
    bool started, done;
    int64_t cursor;  /* The next frame of the track to fetch. */
    int64_t overrun; /* How many frames of silence have been fetched past its end. */
    uint32_t fraction;
    float gains[2];
    cop_ramp volume, envelope;
    float memory[2][COP_PLAYER_MEMORY]; /* The last frames fetched. The place that is playing is in their middle. */
} cop_player;

/* What the game side may read of a player. */
typedef struct cop_report {
    _Atomic uint32_t begun, finished; /* Serials. Once it has finished, the part's track and stream may be freed. */
    _Atomic uint32_t blocks;          /* How many it has played since it began. */
} cop_report;

typedef struct cop_mixer {
    cop_score scores[3];
    uint32_t writing, reading;
    _Atomic uint32_t passing;
    cop_report reports[COP_PLAYERS];
    _Atomic uint32_t blocks;
    _Atomic(cop_stream *) streams[COP_PLAYERS]; /* Set by the game side, and cleared by the thread that fills them. */

    /* The rest is the mixing thread's. */
    cop_player players[COP_PLAYERS];
    cop_ramp group_volumes[COP_MAX_SOUND_GROUPS];
    cop_limiter limiter;
    cop_resampler resampler;
    float fetched[2][COP_PLAYER_MEMORY + COP_MAX_FRAMES_A_BLOCK + COP_PLAYER_MEMORY];
    float resampled[2][COP_MIX_BLOCK];
    float sum[2][COP_MIX_BLOCK];
} cop_mixer;

/* `mixer` comes zeroed. */
void cop_mixer_init(cop_mixer *mixer);
/* For the game side. */
void cop_mixer_publish(cop_mixer *mixer, const cop_score *score);
/* The two functions of a cop_speaker_source. */
bool cop_mixer_mix(void *user, float *samples);
void cop_mixer_fill_streams(void *user);

/* Adds one block of a part to the sum. `gain` and `held` are from the desk. */
void cop_player_mix(cop_mixer *mixer, uint32_t index, const cop_score_part *part, float gain, bool held);

#endif
