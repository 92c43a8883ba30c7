/* The platform side's share: opening the device, and keeping voices in step with its clock. */
#include "audio/audio.h"

#include <math.h>

#define PROBE_INTERVAL (2 * COP_TICKS_PER_SECOND)
/* Beyond what the sizes of a frame and of the device's buffer explain. */
#define TOLERATED_DRIFT 0.02
#define TICKS_PER_BLOCK (COP_MIX_BLOCK * COP_TICKS_PER_MIX_FRAME)

void cop_device_close(cop_audio *audio) {
    cop_speaker_destroy(audio->speaker);
    audio->speaker = NULL;
    cop_output_free_rig(audio, &audio->retired_rig);
}

static void try_to_open(cop_audio *audio) {
    bool opened = audio->speaker && cop_speaker_is_present(audio->speaker) &&
                  (audio->rig || cop_output_make_rig(audio)) &&
                  cop_speaker_open(audio->speaker, COP_MIX_RATE,
                                   (cop_speaker_source){cop_mixer_mix, cop_mixer_fill_streams, &audio->rig->mixer});
    audio->destination = opened ? COP_DESTINATION_DEVICE : COP_DESTINATION_NONE;
    audio->since_probe = 0;
    if (!opened) {
        cop_output_free_rig(audio, &audio->rig);
    }
}

/* How far the player is ahead of where the voice will be after `step`. */
static double drift_of(const cop_audio *audio, const cop_voice_state *voice, cop_ticks step) {
    const cop_report *report = &audio->rig->mixer.reports[voice->player - 1];
    uint32_t serial = audio->rig->score.parts[voice->player - 1].serial;
    if (atomic_load(&report->begun) != serial || !cop_audio_voice_is_playing(audio, voice)) {
        return 0;
    }
    cop_ticks heard = atomic_load(&report->blocks) * TICKS_PER_BLOCK;
    double drift = cop_ticks_to_seconds(heard - (voice->played + voice->skew + step));
    return atomic_load(&report->finished) == serial ? COP_MAX(drift, 0) : drift;
}

static void measure_drift(cop_audio *audio, cop_frame_input *input) {
    uint32_t blocks = atomic_load(&audio->rig->mixer.blocks);
    /* A device that has stalled must not hold the voices back. */
    if (blocks == audio->rig->blocks_seen || !audio->advanced) {
        return;
    }
    audio->rig->blocks_seen = blocks;
    double tolerance = TOLERATED_DRIFT + cop_speaker_period(audio->speaker) + cop_ticks_to_seconds(input->step);
    for (uint32_t i = 0; i < audio->count; i++) {
        const cop_voice_state *voice = audio->voices[i];
        double drift = voice->player ? drift_of(audio, voice, input->step) : 0;
        if (fabs(drift) > tolerance) {
            cop_signal signal = {.code = (int32_t)cop_id_index(voice->handle.id), .values = {(float)drift}};
            cop_service_send(audio->core, COP_MODULE_AUDIO, input, signal, NULL);
        }
    }
}

/* With no mixer the voices cost next to nothing. Each later gets a new player, at the place that it has reached. */
static void postpone(cop_audio *audio) {
    if (audio->rig || audio->speaker) {
        cop_device_close(audio);
        cop_output_free_rig(audio, &audio->rig);
        audio->destination = COP_DESTINATION_UNOPENED;
    }
}

void cop_device_gather(void *state, cop_frame_input *input) {
    cop_audio *audio = state;
    if (audio->core->catching_up && audio->destination != COP_DESTINATION_CAPTURE) {
        postpone(audio);
    } else if (audio->destination == COP_DESTINATION_UNOPENED) {
        audio->speaker = cop_speaker_create(audio->core);
        try_to_open(audio);
    } else if (audio->destination == COP_DESTINATION_CAPTURE) {
        cop_device_close(audio);
    } else if (audio->destination == COP_DESTINATION_DEVICE && audio->core->live) {
        measure_drift(audio, input);
    } else if (audio->destination == COP_DESTINATION_NONE && audio->speaker) {
        audio->since_probe += input->step;
        if (audio->since_probe >= PROBE_INTERVAL) {
            try_to_open(audio);
        }
    }
    audio->advanced = false;
}

/* The signal may come from a file, so nothing in it is trusted. */
void cop_device_receive(void *state, const cop_signal *signal, const char *text) {
    (void)text;
    const double longest = 1e6;
    const cop_audio *audio = state;
    double drift = (double)signal->values[0];
    for (uint32_t i = 0; i < audio->count && fabs(drift) < longest; i++) {
        cop_voice_state *voice = audio->voices[i];
        if ((int32_t)cop_id_index(voice->handle.id) == signal->code &&
            fabs(cop_ticks_to_seconds(voice->skew)) < longest) {
            voice->skew += (cop_ticks)(drift * (double)COP_TICKS_PER_SECOND);
        }
    }
}
