/** @file
 *  Sounds, the voices that play them, and the groups that those are mixed in.
 *
 *  Sound runs in real time: the time scale does not bend it, and pausing the director holds only voices that have an
 *  owner. All that these calls return follows from the frame inputs, and is the same with no sound device. */
#ifndef COPRA_SOUND_H
#define COPRA_SOUND_H

#include "types.h"

COP_BEGIN_C

/** Frames a second in the mix. A frame is one sample for each channel. */
#define COP_MIX_RATE 48000
/** The highest limit that cop_audio_set_voice_limit() takes. */
#define COP_MAX_VOICES 256
/** How many groups there are. */
#define COP_MAX_SOUND_GROUPS 16
/** The priority that cop_music_play() gives its voice. */
#define COP_MUSIC_PRIORITY 100

/** @name Sounds
 *  WAV, Ogg Vorbis, Ogg Opus, FLAC and MP3 files and tracker music (MOD, S3M, XM, IT) are told apart by their contents.
 *  @{ */

/** How a file is kept in memory. */
typedef enum cop_sound_mode {
    COP_SOUND_AUTOMATIC, /**< Streamed if it is longer than 10 seconds, or is tracker music. */
    COP_SOUND_DECODED,   /**< Decoded once. It is the cheapest to play, and takes 4 bytes a sample. */
    COP_SOUND_STREAMED,  /**< The file's bytes stay in memory, and each voice decodes them as it plays. */
} cop_sound_mode;

/** Give either `file` or `samples`. */
typedef struct cop_sound_def {
    const char *file;     /**< A path. */
    cop_sound_mode mode;  /**< For a file. */
    const float *samples; /**< `frame_count` times `channels` of them, interleaved, from -1 to 1. They are copied. */
    size_t frame_count;   /**< Of `samples`: one sample for each channel is a frame. */
    int32_t channels;     /**< 1 or 2. Default: 1. */
    int32_t rate;         /**< From 1,000 to 192,000. Default: COP_MIX_RATE. */
} cop_sound_def;

/** What a sound is. Its string lasts as long as the engine. */
typedef struct cop_sound_info {
    /** "WAV", "Ogg Vorbis", "Ogg Opus", "FLAC", "MP3", "MOD", "S3M", "XM", "IT" or "samples". "" for a stale handle. */
    const char *format;
    double duration;     /**< In seconds. */
    int64_t frame_count; /**< Its length: one sample for each channel is a frame. */
    int32_t rate;        /**< Frames a second. */
    int32_t channels;    /**< In the file. More than two are mixed down. */
    bool streamed;       /**< See cop_sound_mode. */
    size_t memory_size;  /**< The memory that holds it. */
    /** The loop that the file marks, as its first frame and the first one after it. Both are 0 if it marks none. */
    int64_t loop_start_frame, loop_end_frame;
} cop_sound_info;

/** Each load of one path shares one copy. */
COP_API cop_sound cop_sound_load(cop_engine engine, const char *path);
/** Makes a sound from samples, or loads a file in the mode that you choose. */
COP_API cop_sound cop_sound_create(cop_engine engine, const cop_sound_def *def);
/** Its voices play on. */
COP_API void cop_sound_release(cop_sound sound);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_sound_is_alive(cop_sound sound);
/** It needs no sound device. */
COP_API cop_sound_info cop_sound_describe(cop_sound sound);
/** @} */

/** @name Playing
 *  @{ */

/** These name the first groups, only as a convention. The rest, below #COP_MAX_SOUND_GROUPS, are the game's own. */
enum {
    COP_SOUND_GROUP_EFFECTS,
    COP_SOUND_GROUP_MUSIC,
    COP_SOUND_GROUP_SPEECH,
    COP_SOUND_GROUP_INTERFACE,
};

/** `voice` has ended already, and is only good for comparing. */
typedef void (*cop_voice_fn)(cop_engine engine, cop_voice voice, void *user);

/** Give either `file` or `sound`. Times are in seconds, and those within the sound are rounded to its frames. */
typedef struct cop_sound_play_def {
    const char *file;          /**< Loaded on first use, and cached from then on. */
    cop_sound sound;           /**< In place of `file`. It may be released while it plays. */
    cop_optional given_volume; /**< COP_VOLUME(): a factor from 0 to 16. Default: 1. */
    bool silent;               /**< Start at a volume of 0, whatever is given. */
    float pan;                 /**< From -1, left, to 1, right. */
    float pitch;               /**< A factor on speed and pitch together, from 1/16 to 8. Default: 1. */
    /** Each play's pitch is off by up to this share, from 0 to 0.5, so that a frequent effect does not drone. It does
     *  not use the game's random numbers. */
    float pitch_variance;
    bool looping;       /**< Play until it is stopped. */
    double loop_start;  /**< Where each lap but the first begins. If this and `loop_end` are 0, the file's own loop
                           counts. */
    double loop_end;    /**< With `looping`, where each lap ends. Default: the sound's end. */
    double start;       /**< Where in the sound to begin. */
    float fade_in;      /**< How long it takes to rise from silence. */
    bool paused;        /**< Wait for cop_voice_set_paused(). */
    int32_t group;      /**< Default: COP_SOUND_GROUP_EFFECTS. */
    int32_t priority;   /**< At the voice limit, it takes the place of a voice whose priority is no higher. */
    int32_t max_copies; /**< A limit of the same kind on the voices that play this sound. Default: none. */
    cop_node owner;     /**< It plays only while the owner's tasks run, and stops when the owner dies. */
    /** Runs just before a frame is drawn, once the voice has reached its end or lost its place to another. It does not
     *  run if the game stopped the voice, or if the owner has died. */
    cop_voice_fn on_finish;
    void *user;
    cop_drop_fn drop;
} cop_sound_play_def;
/** In a cop_sound_play_def. */
#define COP_VOLUME(volume) .given_volume = {(volume), true}

/** Plays a file once, with every default. */
COP_API cop_voice cop_sound_play(cop_engine engine, const char *path);
/** Voices that start in one update start on the same sample. Returns null, with no error, if there is no place for a
 *  voice of that priority. */
COP_API cop_voice cop_sound_play_with(cop_engine engine, const cop_sound_play_def *def);
/** Loops a file in the music group, and cross-fades to it from all else there. If it is playing already, it goes on. */
COP_API cop_voice cop_music_play(cop_engine engine, const char *path, float fade_seconds);
/** cop_sound_group_stop() for the music group. */
COP_API void cop_music_stop(cop_engine engine, float fade_seconds);
/** @} */

/** @name Voices
 *  A voice ends by itself, so all of these are silent for one that has ended or is null: a setter does nothing, and a
 *  getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
 *  @{ */

/** True until it ends, also while it is paused or fading out. */
COP_API bool cop_voice_is_alive(cop_voice voice);
/** Alive, and held neither by its own pause, nor its group's, nor its owner. */
COP_API bool cop_voice_is_playing(cop_voice voice);
/** Its `on_finish` does not run. */
COP_API void cop_voice_stop(cop_voice voice);
/** Fades to silence, and then stops. A voice that is not playing stops at once. */
COP_API void cop_voice_fade_out(cop_voice voice, float seconds);
/** It keeps its place in the sound, and among the voices. */
COP_API void cop_voice_set_paused(cop_voice voice, bool paused);
COP_API bool cop_voice_is_paused(cop_voice voice);
/** A factor from 0 to 16. */
COP_API void cop_voice_set_volume(cop_voice voice, float volume);
/** Moves the volume in a straight line. The voice plays on, even at 0. */
COP_API void cop_voice_fade_to(cop_voice voice, float volume, float seconds);
/** Its own, as far as a cop_voice_fade_to() has come. */
COP_API float cop_voice_volume(cop_voice voice);
/** A value beyond -1 or 1 counts as that. */
COP_API void cop_voice_set_pan(cop_voice voice, float pan);
COP_API float cop_voice_pan(cop_voice voice);
/** A factor on speed and pitch together, from 1/16 to 8. */
COP_API void cop_voice_set_pitch(cop_voice voice, float pitch);
COP_API float cop_voice_pitch(cop_voice voice);
/** A voice that stops looping finishes at the end of its lap, or plays on to the sound's end if the loop is its file's.
 */
COP_API void cop_voice_set_looping(cop_voice voice, bool looping);
COP_API bool cop_voice_is_looping(cop_voice voice);
/** Past the end, a loop goes round and any other voice finishes. */
COP_API void cop_voice_seek(cop_voice voice, double seconds);
/** In seconds of the sound. */
COP_API double cop_voice_time(cop_voice voice);
/** @} */

/** @name Groups
 *  A group's volume and pause also hold for voices that start later.
 *  @{ */
/** These set a factor on the group's voices, from 0 to 16: at once, or in a straight line. */
COP_API void cop_sound_group_set_volume(cop_engine engine, int32_t group, float volume);
COP_API void cop_sound_group_fade_to(cop_engine engine, int32_t group, float volume, float seconds);
/** As far as a fade has come. It starts at 1. */
COP_API float cop_sound_group_volume(cop_engine engine, int32_t group);
/** Holds its voices, apart from their own pauses. */
COP_API void cop_sound_group_set_paused(cop_engine engine, int32_t group, bool paused);
COP_API bool cop_sound_group_is_paused(cop_engine engine, int32_t group);
/** cop_voice_fade_out() for each of its voices. */
COP_API void cop_sound_group_stop(cop_engine engine, int32_t group, float fade_seconds);
/** @} */

/** @name The mix
 *  @{ */
/** A factor on everything, from 0 to 16. It starts at 1. */
COP_API void cop_audio_set_volume(cop_engine engine, float volume);
COP_API float cop_audio_volume(cop_engine engine);
/** cop_voice_fade_out() for every voice. */
COP_API void cop_audio_stop(cop_engine engine, float fade_seconds);
/** From 1 to COP_MAX_VOICES. It starts at 64. Voices beyond a lower limit lose their places at once. */
COP_API void cop_audio_set_voice_limit(cop_engine engine, int32_t limit);
COP_API int32_t cop_audio_voice_limit(cop_engine engine);
/** How many are alive, paused or not. */
COP_API int32_t cop_audio_voice_count(cop_engine engine);
/** From now on the mix goes to cop_audio_read(), and to no device. Each frame mixes exactly its step. */
COP_API bool cop_audio_capture(cop_engine engine);
/** Takes up to `frames` of the captured mix, oldest first, as pairs of left and right. Returns how many it took. The
 *  last 10 seconds are kept. `samples` holds `frames` times 2. */
COP_API size_t cop_audio_read(cop_engine engine, float *samples, size_t frames);
/** @} */

COP_END_C
#endif
