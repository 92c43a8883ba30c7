/* The public calls on groups, and on the mix as a whole. */
#include "audio/audio.h"

enum { EVERY_GROUP = -1 };

static cop_audio *require_group(cop_engine engine, int32_t group, const char *call) {
    cop_audio *audio = cop_audio_require(engine, call);
    if (audio && (group < 0 || group >= COP_MAX_SOUND_GROUPS)) {
        cop_error(audio->core, call, "the group must be from 0 to %d", COP_MAX_SOUND_GROUPS - 1);
        return NULL;
    }
    return audio;
}

static void fade_group(cop_engine engine, int32_t group, float volume, float seconds, const char *call) {
    cop_audio *audio = require_group(engine, group, call);
    if (audio && cop_audio_check_volume(audio->core, volume, call) &&
        cop_audio_check_seconds(audio->core, (double)seconds, call)) {
        cop_ramp_steer(&audio->desk.volumes[group], volume, seconds);
    }
}

void cop_sound_group_set_volume(cop_engine engine, int32_t group, float volume) {
    fade_group(engine, group, volume, 0, __func__);
}

void cop_sound_group_fade_to(cop_engine engine, int32_t group, float volume, float seconds) {
    fade_group(engine, group, volume, seconds, __func__);
}

float cop_sound_group_volume(cop_engine engine, int32_t group) {
    const cop_audio *audio = require_group(engine, group, __func__);
    return audio ? cop_ramp_value(&audio->desk.volumes[group]) : 0;
}

void cop_sound_group_set_paused(cop_engine engine, int32_t group, bool paused) {
    cop_audio *audio = require_group(engine, group, __func__);
    if (audio) {
        audio->desk.paused[group] = paused;
    }
}

bool cop_sound_group_is_paused(cop_engine engine, int32_t group) {
    const cop_audio *audio = require_group(engine, group, __func__);
    return audio && audio->desk.paused[group];
}

/* `audio` may be null. */
static void stop_voices(cop_audio *audio, int32_t group, float seconds, const char *call) {
    if (!audio || !cop_audio_check_seconds(audio->core, (double)seconds, call)) {
        return;
    }
    for (cop_voice_state *ended = audio->first_ended; ended; ended = ended->next_ended) {
        ended->on_finish = group == EVERY_GROUP || ended->controls.group == group ? NULL : ended->on_finish;
    }
    for (uint32_t i = audio->count; i-- > 0;) {
        if (group == EVERY_GROUP || audio->voices[i]->controls.group == group) {
            cop_audio_fade_out_voice(audio, audio->voices[i], seconds);
        }
    }
}

void cop_sound_group_stop(cop_engine engine, int32_t group, float fade_seconds) {
    stop_voices(require_group(engine, group, __func__), group, fade_seconds, __func__);
}

void cop_music_stop(cop_engine engine, float fade_seconds) {
    stop_voices(cop_audio_require(engine, __func__), COP_SOUND_GROUP_MUSIC, fade_seconds, __func__);
}

void cop_audio_stop(cop_engine engine, float fade_seconds) {
    stop_voices(cop_audio_require(engine, __func__), EVERY_GROUP, fade_seconds, __func__);
}

void cop_audio_set_volume(cop_engine engine, float volume) {
    cop_audio *audio = cop_audio_require(engine, __func__);
    if (audio && cop_audio_check_volume(audio->core, volume, __func__)) {
        audio->desk.master = volume;
    }
}

float cop_audio_volume(cop_engine engine) {
    const cop_audio *audio = cop_audio_require(engine, __func__);
    return audio ? audio->desk.master : 0;
}

void cop_audio_set_voice_limit(cop_engine engine, int32_t limit) {
    cop_audio *audio = cop_audio_require(engine, __func__);
    if (audio && (limit < 1 || limit > COP_MAX_VOICES)) {
        cop_error(audio->core, __func__, "the limit must be from 1 to %d", COP_MAX_VOICES);
    } else if (audio) {
        audio->limit = (uint32_t)limit;
        cop_audio_keep_to_limit(audio);
    }
}

int32_t cop_audio_voice_limit(cop_engine engine) {
    const cop_audio *self = cop_audio_require(engine, __func__);
    return self ? (int32_t)self->limit : 0;
}

int32_t cop_audio_voice_count(cop_engine engine) {
    cop_audio *audio = cop_audio_require(engine, __func__);
    if (!audio) {
        return 0;
    }
    cop_audio_check_owners(audio);
    return (int32_t)audio->count;
}
