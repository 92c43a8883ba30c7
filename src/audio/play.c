/* Starting voices, and choosing which one makes room. */
#include "audio/audio.h"
#include "base/numbers.h"
#include "base/random.h"

bool cop_audio_check_volume(cop_core *core, float volume, const char *call) {
    return (volume >= 0 && volume <= COP_MAX_VOLUME) ||
           cop_error(core, call, "the volume must be from 0 to %g, where 1 changes nothing", (double)COP_MAX_VOLUME);
}

bool cop_audio_check_pitch(cop_core *core, float pitch, const char *call) {
    return (pitch >= COP_MIN_PITCH && pitch <= COP_MAX_PITCH) ||
           cop_error(core, call, "the pitch must be from 1/16 to %d, where 1 changes nothing", COP_MAX_PITCH);
}

bool cop_audio_check_seconds(cop_core *core, double seconds, const char *call) {
    return (seconds >= 0 && isfinite(seconds)) || cop_error(core, call, "a time is negative or not finite");
}

static bool check_def(const cop_audio *audio, const cop_sound_play_def *def, const char *call) {
    cop_core *core = audio->core;
    if (!COP_IS_NULL(def->owner) && cop_core_of(def->owner.id) != core) {
        return cop_error(core, call, "the owner belongs to another engine");
    }
    if (!COP_IS_NULL(def->owner) && audio->ask_owner(def->owner) == COP_OWNER_IS_DEAD) {
        return cop_error_stale_for(core, def->owner.id, call, "owner");
    }
    if (def->group < 0 || def->group >= COP_MAX_SOUND_GROUPS) {
        return cop_error(core, call, "the group must be from 0 to %d", COP_MAX_SOUND_GROUPS - 1);
    }
    if (!isfinite(def->pan) || def->max_copies < 0) {
        return cop_error(core, call, "pan is not finite, or max_copies is negative");
    }
    if (!(def->pitch_variance >= 0 && def->pitch_variance <= 0.5f)) {
        return cop_error(core, call, "pitch_variance must be from 0 to 0.5");
    }
    if (!cop_is_within(cop_optional_or(def->given_volume, 1), 0, COP_MAX_VOLUME)) {
        return cop_error(core, call, "the volume must be a COP_VOLUME() from 0 to %g", (double)COP_MAX_VOLUME);
    }
    return cop_audio_check_pitch(core, cop_or(def->pitch, 1), call) &&
           cop_audio_check_seconds(core, (double)def->fade_in, call) &&
           cop_audio_check_seconds(core, def->start, call) && cop_audio_check_seconds(core, def->loop_start, call) &&
           cop_audio_check_seconds(core, def->loop_end, call);
}

/* Of equal priorities, one that is fading out matters least. A loop would not come back, so it matters most. */
static bool matters_less(const cop_voice_state *a, const cop_voice_state *b) {
    if (a->priority != b->priority) {
        return a->priority < b->priority;
    }
    if (a->controls.stopping != b->controls.stopping) {
        return a->controls.stopping;
    }
    return b->controls.looping && !a->controls.looping;
}

/* The oldest of those that matter least, among the voices of `track`, or all if that is null. Null if those are fewer
 * than `limit`. */
static cop_voice_state *find_victim(const cop_audio *audio, const cop_sound_track *track, uint32_t limit) {
    cop_voice_state *victim = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < audio->count; i++) {
        cop_voice_state *voice = audio->voices[i];
        if (!track || voice->track == track) {
            count++;
            victim = !victim || matters_less(voice, victim) ? voice : victim;
        }
    }
    return count >= limit ? victim : NULL;
}

void cop_audio_keep_to_limit(cop_audio *audio) {
    cop_audio_check_owners(audio);
    while (audio->count > audio->limit) {
        cop_audio_end_voice(audio, find_victim(audio, NULL, 0), false);
    }
}

static int64_t frame_at(const cop_sound_track *track, double seconds) {
    return llround(COP_MIN(seconds, track->info.duration) * track->info.rate);
}

static cop_voice_state describe_voice(const cop_sound_play_def *def, cop_sound_track *track) {
    cop_voice_state voice = {
        .track = track,
        .controls.volume = cop_ramp_at(def->silent ? 0 : cop_optional_or(def->given_volume, 1)),
        .controls.envelope = cop_ramp_at(0),
        .controls.pan = cop_clamp(def->pan, -1, 1),
        .controls.pitch = cop_or(def->pitch, 1),
        .controls.group = (uint8_t)def->group,
        .controls.looping = def->looping,
        .loop_start = frame_at(track, def->loop_start),
        .end = def->looping && def->loop_end > 0 ? frame_at(track, def->loop_end) : track->info.frame_count,
        .priority = def->priority,
        .paused = def->paused,
        .owner = def->owner,
        .on_finish = def->on_finish,
        .owned = {def->user, def->drop},
    };
    if (def->loop_start == 0 && def->loop_end == 0 && track->info.loop_end_frame > 0) {
        voice.has_file_loop = true;
        voice.loop_start = track->info.loop_start_frame;
        voice.end = def->looping ? track->info.loop_end_frame : track->info.frame_count;
    }
    cop_ramp_steer(&voice.controls.envelope, 1, def->fade_in);
    return voice;
}

static cop_voice start_voice(cop_audio *audio, const cop_sound_play_def *def, cop_asset *sound, const char *call) {
    cop_sound_track *track = cop_track_of(sound);
    cop_voice_state described = describe_voice(def, track);
    if (described.loop_start >= described.end) {
        cop_error(audio->core, call, "loop_start must come before loop_end, and before the sound's end at %g s",
                  track->info.duration);
        return (cop_voice){0};
    }
    cop_audio_check_owners(audio);
    cop_voice_state *victim = def->max_copies ? find_victim(audio, track, (uint32_t)def->max_copies) : NULL;
    victim = victim ? victim : find_victim(audio, NULL, audio->limit);
    if (audio->stopped || (victim && victim->priority > def->priority)) {
        return (cop_voice){0};
    }
    cop_voice_state *voice = cop_take(audio->core, sizeof *voice);
    described.handle.id = voice ? cop_table_add(audio->core, &audio->handles, voice) : 0;
    if (COP_IS_NULL(described.handle)) {
        cop_give_back(audio->core, voice, sizeof *voice);
        cop_error_memory(audio->core, call);
        return (cop_voice){0};
    }
    if (def->pitch_variance > 0) {
        float factor = 1 + def->pitch_variance * (2 * cop_random_unit(&audio->core->cosmetic.pitches) - 1);
        described.controls.pitch = cop_clamp(described.controls.pitch * factor, COP_MIN_PITCH, COP_MAX_PITCH);
    }
    *voice = described;
    cop_track_hold(track);
    voice->sound = sound;
    cop_asset_hold(sound);
    cop_voice_state_seek(voice, def->start);
    if (victim) {
        cop_audio_end_voice(audio, victim, false);
    }
    audio->voices[audio->count++] = voice;
    return voice->handle;
}

static cop_asset *resolve_sound(const cop_audio *audio, const cop_sound_play_def *def, const char *call) {
    return check_def(audio, def, call) ? cop_asset_resolve(audio->core, &cop_sound_kind, def->file, def->sound.id, call)
                                       : NULL;
}

cop_voice cop_audio_play(cop_engine engine, const cop_sound_play_def *def, cop_owner_fn ask_owner, const char *call) {
    cop_sound_play_def copy = def ? *def : (cop_sound_play_def){0};
    cop_audio *audio = cop_audio_require(engine, call);
    if (audio && ask_owner) {
        audio->ask_owner = ask_owner;
    }
    cop_asset *sound = audio ? resolve_sound(audio, &copy, call) : NULL;
    cop_voice voice = sound ? start_voice(audio, &copy, sound, call) : (cop_voice){0};
    if (COP_IS_NULL(voice)) {
        cop_drop(cop_core_of(engine.id), (cop_owned){copy.user, copy.drop});
    }
    return voice;
}

cop_voice cop_sound_play(cop_engine engine, const char *path) {
    return cop_audio_play(engine, &(cop_sound_play_def){.file = path}, NULL, __func__);
}

cop_voice cop_music_play(cop_engine engine, const char *path, float fade_seconds) {
    cop_sound_play_def def = {.file = path,
                              .looping = true,
                              .fade_in = fade_seconds,
                              .group = COP_SOUND_GROUP_MUSIC,
                              .priority = COP_MUSIC_PRIORITY};
    cop_audio *audio = cop_audio_require(engine, __func__);
    cop_asset *sound = audio ? resolve_sound(audio, &def, __func__) : NULL;
    if (!sound) {
        return (cop_voice){0};
    }
    const cop_sound_track *track = cop_track_of(sound);
    cop_audio_check_owners(audio);
    cop_voice kept = {0};
    for (uint32_t i = audio->count; i-- > 0;) {
        cop_voice_state *voice = audio->voices[i];
        if (voice->controls.group != COP_SOUND_GROUP_MUSIC) {
            continue;
        }
        if (COP_IS_NULL(kept) && voice->track == track && voice->controls.looping && !voice->controls.stopping) {
            kept = voice->handle;
        } else {
            cop_audio_fade_out_voice(audio, voice, fade_seconds);
        }
    }
    return COP_IS_NULL(kept) ? start_voice(audio, &def, sound, __func__) : kept;
}
