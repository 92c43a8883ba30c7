/* The audio service's part in a frame: voices advance, end, call back and are reclaimed. */
#include "audio/audio.h"

#include <math.h>
#include <string.h>

enum { DEFAULT_VOICE_LIMIT = 64 };

/* In frames of a track. It covers the rounding of many steps. */
#define END_SLACK 1e-3

cop_owner_state cop_audio_owner_state(const cop_audio *audio, const cop_voice_state *voice) {
    return COP_IS_NULL(voice->owner) ? COP_OWNER_RUNS : audio->ask_owner(voice->owner);
}

bool cop_audio_voice_is_playing(const cop_audio *audio, const cop_voice_state *voice) {
    return !voice->paused && !audio->desk.paused[voice->controls.group] &&
           cop_audio_owner_state(audio, voice) == COP_OWNER_RUNS;
}

void cop_audio_end_voice(cop_audio *audio, cop_voice_state *voice, bool plays_out) {
    uint32_t place = 0;
    while (audio->voices[place] != voice) {
        place++;
    }
    for (audio->count--; place < audio->count; place++) {
        audio->voices[place] = audio->voices[place + 1];
    }
    cop_output_part_from(audio, voice, plays_out);
    cop_table_remove(audio->core, &audio->handles, voice->handle.id, "has ended");
    cop_track_let_go(audio->core, voice->track);
    cop_asset_let_go(voice->sound);
    *(audio->last_ended ? &audio->last_ended->next_ended : &audio->first_ended) = voice;
    audio->last_ended = voice;
}

void cop_audio_fade_out_voice(cop_audio *audio, cop_voice_state *voice, float seconds) {
    voice->on_finish = NULL;
    cop_ramp *envelope = &voice->controls.envelope;
    if (seconds == 0 || !cop_audio_voice_is_playing(audio, voice)) {
        cop_audio_end_voice(audio, voice, false);
    } else if (!voice->controls.stopping ||
               cop_ticks_from_seconds((double)seconds) < envelope->length - envelope->elapsed) {
        voice->controls.stopping = true;
        cop_ramp_steer(envelope, 0, seconds);
    }
}

void cop_audio_check_owners(cop_audio *audio) {
    for (uint32_t i = audio->count; i-- > 0;) {
        if (cop_audio_owner_state(audio, audio->voices[i]) == COP_OWNER_IS_DEAD) {
            cop_audio_fade_out_voice(audio, audio->voices[i], 0);
        }
    }
}

static void wrap(cop_voice_state *voice) {
    double beyond = voice->position - (double)voice->end;
    if (beyond >= 0) {
        beyond = fmod(beyond, (double)(voice->end - voice->loop_start));
        voice->position = voice->controls.looping ? (double)voice->loop_start + beyond : (double)voice->end;
    }
}

void cop_voice_state_seek(cop_voice_state *voice, double seconds) {
    const double a_century = 3e9;
    voice->position = round(COP_MIN(seconds, a_century) * voice->track->info.rate);
    voice->skew = 0;
    wrap(voice);
}

/* Returns whether it is over. */
static bool advance_voice(cop_voice_state *voice, cop_ticks step) {
    cop_voice_controls *controls = &voice->controls;
    step += voice->skew;
    voice->skew = COP_MIN(step, 0);
    step -= voice->skew;
    voice->played = cop_ticks_add(voice->played, step);
    voice->position += (double)step * voice->track->info.rate / (double)COP_TICKS_PER_SECOND * (double)controls->pitch;
    wrap(voice);
    cop_ramp_advance(&controls->volume, step);
    cop_ramp_advance(&controls->envelope, step);
    return (!controls->looping && voice->position >= (double)voice->end - END_SLACK) ||
           (controls->stopping && cop_ramp_is_over(&controls->envelope));
}

/* Voices that end inside these calls wait for the next frame, so a chain of them cannot hang this one. */
static void call_back(cop_audio *audio) {
    const cop_voice_state *last = audio->last_ended;
    for (cop_voice_state *voice = audio->first_ended; voice; voice = voice == last ? NULL : voice->next_ended) {
        cop_voice_fn on_finish = voice->on_finish;
        voice->on_finish = NULL;
        if (on_finish && cop_audio_owner_state(audio, voice) != COP_OWNER_IS_DEAD) {
            on_finish(audio->core->engine, voice->handle, voice->owned.user);
        }
    }
}

static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    (void)scaled;
    cop_audio *audio = state;
    cop_audio_check_owners(audio);
    cop_output_update(audio);
    cop_output_advance(audio, real);
    for (size_t group = 0; group < COP_MAX_SOUND_GROUPS; group++) {
        cop_ramp_advance(&audio->desk.volumes[group], real);
    }
    for (uint32_t i = 0; i < audio->count;) {
        cop_voice_state *voice = audio->voices[i];
        if (cop_audio_voice_is_playing(audio, voice) && advance_voice(voice, real)) {
            cop_audio_end_voice(audio, voice, true);
        } else {
            i++;
        }
    }
    call_back(audio);
}

static bool reclaim(void *state) {
    cop_audio *audio = state;
    cop_audio_check_owners(audio);
    bool any = false;
    cop_voice_state *dropping = NULL;
    cop_voice_state **link = &audio->first_ended;
    for (audio->last_ended = NULL; *link;) {
        cop_voice_state *voice = *link;
        if (voice->on_finish && !audio->stopped && cop_audio_owner_state(audio, voice) != COP_OWNER_IS_DEAD) {
            audio->last_ended = voice;
            link = &voice->next_ended;
        } else {
            *link = voice->next_ended;
            voice->next_ended = dropping;
            dropping = voice;
        }
    }
    /* The list is whole again, so the drops may do anything. */
    while (dropping) {
        cop_voice_state *voice = dropping;
        cop_owned owned = voice->owned;
        dropping = voice->next_ended;
        cop_give_back(audio->core, voice, sizeof *voice);
        any |= owned.drop != NULL;
        cop_drop_now(owned);
    }
    /* A capture takes the changes when it next mixes, but a device should not wait for another frame. */
    if (audio->destination != COP_DESTINATION_CAPTURE) {
        cop_output_update(audio);
    }
    return any;
}

static void suspend(void *state, bool suspended) {
    cop_audio *audio = state;
    audio->desk.suspended = suspended;
    cop_output_update(audio);
}

static void stop(void *state) {
    cop_audio *audio = state;
    audio->stopped = true;
    while (audio->count > 0) {
        cop_audio_fade_out_voice(audio, audio->voices[audio->count - 1], 0);
    }
}

static bool create(void *state, cop_core *core) {
    cop_audio *audio = state;
    *audio =
        (cop_audio){.core = core, .limit = DEFAULT_VOICE_LIMIT, .desk = {.master = 1, .suspended = core->suspended}};
    for (size_t group = 0; group < COP_MAX_SOUND_GROUPS; group++) {
        audio->desk.volumes[group] = cop_ramp_at(1);
    }
    if (core->def.display != COP_DISPLAY_WINDOW) {
        return true;
    }
    audio->destination = COP_DESTINATION_UNOPENED;
    return cop_output_make_rig(audio);
}

static void destroy(void *state) {
    cop_audio *audio = state;
    cop_device_close(audio);
    cop_output_free_rig(audio, &audio->rig);
    cop_capture_free(audio);
    /* A drop at the very end may have been the first to use sound. */
    stop(audio);
    reclaim(audio);
    cop_table_free(audio->core, &audio->handles);
}

static const cop_service service = {
    .module = COP_MODULE_AUDIO,
    .size = sizeof(cop_audio),
    .create = create,
    .gather = cop_device_gather,
    .receive = cop_device_receive,
    .suspend = suspend,
    .advance = advance,
    .reclaim = reclaim,
    .stop = stop,
    .destroy = destroy,
};

cop_audio *cop_audio_require(cop_engine engine, const char *call) {
    return cop_service_require(engine, &service, call);
}
