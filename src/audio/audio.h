/* The audio service. It has two halves:
 *
 *   the voices   what the game sees. They advance by each frame's step, and never look at the mixer.
 *   the output   gives each voice one of the mixer's players, and sends the mix to a device or to a capture.
 *
 * With no device and no capture there is no mixer, and the voices behave just the same. A device has its own clock, and
 * plays on through a slow frame. When a voice has drifted from its player, a signal in the frame input corrects it. */
#ifndef COP_AUDIO_AUDIO_H
#define COP_AUDIO_AUDIO_H

#include "audio/mixer.h"
#include "base/table.h"
#include "frame/service.h"

#define COP_MAX_VOLUME 16.0f
#define COP_MIN_PITCH (1.0f / 16)

typedef enum cop_owner_state { COP_OWNER_RUNS, COP_OWNER_WAITS, COP_OWNER_IS_DEAD } cop_owner_state;
/* Nodes are not below this layer, so whoever starts a voice with an owner says how to ask after it. */
typedef cop_owner_state (*cop_owner_fn)(cop_node owner);

typedef struct cop_voice_state {
    cop_voice handle;
    cop_sound_track *track;
    cop_asset *sound; /* Held, so that the cache keeps what is playing. */
    cop_voice_controls controls;
    double position; /* In frames of the track. */
    int64_t loop_start, end;
    bool has_file_loop; /* The game named no loop points, and the file does. */
    int32_t priority;
    bool paused;
    cop_node owner;
    cop_voice_fn on_finish; /* Once it has ended: null unless the call is still due. */
    cop_owned owned;
    cop_ticks skew; /* To add to its coming steps. */
    struct cop_voice_state *next_ended;

    /* The output's, and nothing that the game sees may depend on them. */
    uint32_t player;  /* One more than its index, or 0. */
    cop_ticks played; /* Since it got that player. */
} cop_voice_state;

typedef enum cop_destination {
    COP_DESTINATION_NONE,
    COP_DESTINATION_UNOPENED, /* A device, which the platform side will try to open for the next frame that is heard. */
    COP_DESTINATION_DEVICE,
    COP_DESTINATION_CAPTURE,
} cop_destination;

/* What is kept only while there is a destination. */
typedef struct cop_rig {
    cop_mixer mixer;
    cop_score score;
    cop_voice_state *voices[COP_PLAYERS]; /* Null for a player that is free, or is playing out an ended voice. */
    cop_ticks playing_out[COP_PLAYERS];
    uint32_t serial;
    uint32_t blocks_seen;
} cop_rig;

typedef struct cop_capture {
    float *ring;
    uint64_t taken, due, mixed; /* In frames. The mixer runs up to a block ahead of what is due. */
    cop_ticks remainder;
} cop_capture;

typedef struct cop_audio {
    cop_core *core;
    cop_table handles;
    cop_voice_state *voices[COP_MAX_VOICES]; /* Oldest first. */
    uint32_t count, limit;
    cop_voice_state *first_ended, *last_ended;
    cop_desk desk;
    cop_owner_fn ask_owner;
    bool stopped;

    cop_destination destination;
    cop_rig *rig;
    cop_rig *retired_rig; /* A capture took its place, and the device has yet to be closed. */
    cop_speaker *speaker;
    bool advanced;         /* Since the last gathering. */
    cop_ticks since_probe; /* For a device that is missing. */
    cop_capture capture;
} cop_audio;

/* audio.c */

cop_audio *cop_audio_require(cop_engine engine, const char *call);
/* Ends a living voice. Its player is cut unless it `plays_out`. */
void cop_audio_end_voice(cop_audio *audio, cop_voice_state *voice, bool plays_out);
/* The same for one that the game ends, which gets no call. */
void cop_audio_fade_out_voice(cop_audio *audio, cop_voice_state *voice, float seconds);
/* Ends the voices whose owners have died. */
void cop_audio_check_owners(cop_audio *audio);
cop_owner_state cop_audio_owner_state(const cop_audio *audio, const cop_voice_state *voice);
bool cop_audio_voice_is_playing(const cop_audio *audio, const cop_voice_state *voice);
void cop_voice_state_seek(cop_voice_state *voice, double seconds);

/* play.c */

/* cop_sound_play_with. `ask_owner` may be null if there is no owner. */
cop_voice cop_audio_play(cop_engine engine, const cop_sound_play_def *def, cop_owner_fn ask_owner, const char *call);
/* Takes the places of the least important voices until there are no more than the limit. */
void cop_audio_keep_to_limit(cop_audio *audio);
/* These report an error for `call` if the value is out of range. */
bool cop_audio_check_volume(cop_core *core, float volume, const char *call);
bool cop_audio_check_pitch(cop_core *core, float pitch, const char *call);
bool cop_audio_check_seconds(cop_core *core, double seconds, const char *call);

/* output.c */

/* Returns false if memory ran out. */
bool cop_output_make_rig(cop_audio *audio);
/* No other thread may be using its mixer. It leaves null behind. */
void cop_output_free_rig(cop_audio *audio, cop_rig **rig);
/* Gives players to the voices that have none, frees those that have finished, and publishes the score. */
void cop_output_update(cop_audio *audio);
void cop_output_part_from(cop_audio *audio, cop_voice_state *voice, bool plays_out);
void cop_output_advance(cop_audio *audio, cop_ticks step);

/* device.c and capture.c */

void cop_device_gather(void *state, cop_frame_input *input);
void cop_device_receive(void *state, const cop_signal *signal, const char *text);
/* On the main thread. It does nothing if there is none. */
void cop_device_close(cop_audio *audio);
void cop_capture_advance(cop_audio *audio, cop_ticks step);
void cop_capture_free(cop_audio *audio);

#endif
