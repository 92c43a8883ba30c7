/* A track: the data of a sound. Its asset and its voices each hold it, so that neither releasing the sound nor
 * reloading its file takes it from under the audio thread. */
#ifndef COP_AUDIO_TRACK_H
#define COP_AUDIO_TRACK_H

#include <copra/sound.h>

#include "assets/asset.h"

/* Only `holders` ever changes, and only on the game side. */
typedef struct cop_sound_track {
    cop_sound_info info;
    uint32_t channels; /* As it is played: 1 or 2. */
    uint32_t holders;
    float samples[]; /* Interleaved. If it is streamed, the file's bytes are here instead. */
} cop_sound_track;

/* Its data is a pointer to a track. */
extern const cop_asset_kind cop_sound_kind;

static inline cop_sound_track *cop_track_of(const cop_asset *asset) {
    return *(cop_sound_track **)asset->content->data;
}

static inline cop_sound_track *cop_track_hold(cop_sound_track *track) {
    track->holders++;
    return track;
}

/* `track` may be null. */
void cop_track_let_go(const cop_core *core, cop_sound_track *track);

#endif
