/* The public calls on one voice. */
#include "audio/audio.h"
#include "base/numbers.h"

static cop_audio *audio_of(cop_voice handle) {
    return cop_module_of(handle.id, COP_MODULE_AUDIO);
}

/* Null, silently, for one that has ended. */
static cop_voice_state *find(cop_voice handle) {
    const cop_audio *audio = audio_of(handle);
    cop_voice_state *voice = audio ? cop_table_get(&audio->handles, handle.id) : NULL;
    return voice && cop_audio_owner_state(audio, voice) != COP_OWNER_IS_DEAD ? voice : NULL;
}

bool cop_voice_is_alive(cop_voice voice) {
    return find(voice) != NULL;
}

bool cop_voice_is_playing(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state && cop_audio_voice_is_playing(audio_of(voice), state);
}

static void stop(cop_voice handle, float seconds, const char *call) {
    cop_audio *audio = audio_of(handle);
    cop_voice_state *voice = find(handle);
    if (voice) {
        if (cop_audio_check_seconds(audio->core, (double)seconds, call)) {
            cop_audio_fade_out_voice(audio, voice, seconds);
        }
        return;
    }
    /* It may have ended a moment ago, with its call still to come. */
    for (voice = audio ? audio->first_ended : NULL; voice; voice = voice->next_ended) {
        voice->on_finish = COP_SAME(voice->handle, handle) ? NULL : voice->on_finish;
    }
}

void cop_voice_stop(cop_voice voice) {
    stop(voice, 0, __func__);
}

void cop_voice_fade_out(cop_voice voice, float seconds) {
    stop(voice, seconds, __func__);
}

void cop_voice_set_paused(cop_voice voice, bool paused) {
    cop_voice_state *state = find(voice);
    if (state) {
        state->paused = paused;
    }
}

bool cop_voice_is_paused(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state && state->paused;
}

static void fade_to(cop_voice voice, float volume, float seconds, const char *call) {
    cop_voice_state *state = find(voice);
    if (state && cop_audio_check_volume(audio_of(voice)->core, volume, call) &&
        cop_audio_check_seconds(audio_of(voice)->core, (double)seconds, call)) {
        cop_ramp_steer(&state->controls.volume, volume, seconds);
    }
}

void cop_voice_set_volume(cop_voice voice, float volume) {
    fade_to(voice, volume, 0, __func__);
}

void cop_voice_fade_to(cop_voice voice, float volume, float seconds) {
    fade_to(voice, volume, seconds, __func__);
}

float cop_voice_volume(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state ? cop_ramp_value(&state->controls.volume) : 0;
}

void cop_voice_set_pan(cop_voice voice, float pan) {
    cop_voice_state *state = find(voice);
    if (state && (isfinite(pan) || cop_error(audio_of(voice)->core, __func__, "the pan is not finite"))) {
        state->controls.pan = cop_clamp(pan, -1, 1);
    }
}

float cop_voice_pan(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state ? state->controls.pan : 0;
}

void cop_voice_set_pitch(cop_voice voice, float pitch) {
    cop_voice_state *state = find(voice);
    if (state && cop_audio_check_pitch(audio_of(voice)->core, pitch, __func__)) {
        state->controls.pitch = pitch;
    }
}

float cop_voice_pitch(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state ? state->controls.pitch : 0;
}

void cop_voice_set_looping(cop_voice voice, bool looping) {
    cop_voice_state *state = find(voice);
    if (!state) {
        return;
    }
    state->controls.looping = looping;
    /* What follows a file's loop is its ending. A player's span is fixed, so another one takes over, as for a seek. */
    const cop_sound_info *info = &state->track->info;
    int64_t end = looping ? info->loop_end_frame : info->frame_count;
    if (state->has_file_loop && state->end != end) {
        cop_output_part_from(audio_of(voice), state, false);
        state->end = end;
        cop_voice_state_seek(state, state->position / info->rate);
    }
}

bool cop_voice_is_looping(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state && state->controls.looping;
}

/* The old player glides out as a new one glides in. */
void cop_voice_seek(cop_voice voice, double seconds) {
    cop_voice_state *state = find(voice);
    if (state && cop_audio_check_seconds(audio_of(voice)->core, seconds, __func__)) {
        cop_output_part_from(audio_of(voice), state, false);
        cop_voice_state_seek(state, seconds);
    }
}

double cop_voice_time(cop_voice voice) {
    const cop_voice_state *state = find(voice);
    return state ? state->position / state->track->info.rate : 0;
}
