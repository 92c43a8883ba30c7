/* Gives voices players, keeps the score, and frees what the mixer has finished with. */
#include "audio/audio.h"

/* How long a player may go on after its voice has ended. It needs only the device's latency, unless that has stalled.
 */
#define LONGEST_PLAY_OUT (COP_TICKS_PER_SECOND / 2)

bool cop_output_make_rig(cop_audio *audio) {
    audio->rig = cop_allocate_zeroed(audio->core, sizeof *audio->rig);
    if (audio->rig) {
        cop_mixer_init(&audio->rig->mixer);
    }
    return audio->rig != NULL;
}

static void free_player(cop_audio *audio, cop_rig *rig, uint32_t index) {
    cop_score_part *part = &rig->score.parts[index];
    if (part->stream) {
        cop_stream_destroy(part->stream);
    }
    cop_track_let_go(audio->core, part->track);
    *part = (cop_score_part){0};
}

void cop_output_free_rig(cop_audio *audio, cop_rig **rig) {
    for (uint32_t i = 0; *rig && i < (*rig)->score.count; i++) {
        if ((*rig)->voices[i]) {
            (*rig)->voices[i]->player = 0;
        }
        free_player(audio, *rig, i);
    }
    cop_free(audio->core, *rig, *rig ? sizeof **rig : 0);
    *rig = NULL;
}

void cop_output_part_from(cop_audio *audio, cop_voice_state *voice, bool plays_out) {
    if (voice->player != 0) {
        uint32_t index = voice->player - 1;
        audio->rig->voices[index] = NULL;
        audio->rig->playing_out[index] = 0;
        audio->rig->score.parts[index].cut = !plays_out;
        voice->player = 0;
    }
}

static void free_finished_players(cop_audio *audio) {
    cop_rig *rig = audio->rig;
    for (uint32_t i = 0; i < rig->score.count; i++) {
        cop_score_part *part = &rig->score.parts[i];
        if (part->serial == 0 || atomic_load(&rig->mixer.reports[i].finished) != part->serial) {
            continue;
        }
        /* The player was a little ahead, and ended before it heard that it should loop. */
        if (rig->voices[i] && rig->voices[i]->controls.looping && !rig->voices[i]->controls.stopping) {
            cop_output_part_from(audio, rig->voices[i], false);
        }
        if (!rig->voices[i] && part->stream) {
            atomic_store(&part->stream->retired, true);
        }
        if (!rig->voices[i] && !atomic_load(&rig->mixer.streams[i])) {
            free_player(audio, rig, i);
        }
    }
    while (rig->score.count > 0 && rig->score.parts[rig->score.count - 1].serial == 0) {
        rig->score.count--;
    }
}

static void give_player(cop_audio *audio, cop_voice_state *voice, uint32_t index) {
    cop_rig *rig = audio->rig;
    cop_span span = {(int64_t)voice->position, voice->loop_start, voice->end};
    cop_stream *stream = voice->track->info.streamed ? cop_stream_create(audio->core, voice->track, span) : NULL;
    /* Without the memory it stays unheard for now, and the next frame tries again. */
    if (voice->track->info.streamed && !stream) {
        return;
    }
    rig->serial += rig->serial == UINT32_MAX ? 2 : 1;
    rig->score.parts[index] = (cop_score_part){rig->serial, false, cop_track_hold(voice->track), stream, span};
    rig->score.count = COP_MAX(rig->score.count, index + 1);
    rig->voices[index] = voice;
    atomic_store(&rig->mixer.streams[index], stream);
    voice->player = index + 1;
    voice->played = 0;
}

void cop_output_update(cop_audio *audio) {
    cop_rig *rig = audio->rig;
    if (!rig) {
        return;
    }
    free_finished_players(audio);
    uint32_t free_index = 0;
    for (uint32_t i = 0; i < audio->count; i++) {
        cop_voice_state *voice = audio->voices[i];
        while (free_index < COP_PLAYERS && rig->score.parts[free_index].serial != 0) {
            free_index++;
        }
        if (voice->player == 0 && free_index < COP_PLAYERS && voice->position < (double)voice->end) {
            give_player(audio, voice, free_index);
        }
        if (voice->player != 0) {
            cop_voice_controls *controls = &rig->score.parts[voice->player - 1].controls;
            *controls = voice->controls;
            controls->held = voice->paused || cop_audio_owner_state(audio, voice) != COP_OWNER_RUNS;
        }
    }
    rig->score.desk = audio->desk;
    cop_mixer_publish(&rig->mixer, &rig->score);
}

void cop_output_advance(cop_audio *audio, cop_ticks step) {
    cop_rig *rig = audio->rig;
    audio->advanced = true;
    for (uint32_t i = 0; rig && i < rig->score.count; i++) {
        if (rig->score.parts[i].serial != 0 && !rig->voices[i]) {
            rig->playing_out[i] = cop_ticks_add(rig->playing_out[i], step);
            rig->score.parts[i].cut |= rig->playing_out[i] > LONGEST_PLAY_OUT;
        }
    }
    if (audio->destination == COP_DESTINATION_CAPTURE) {
        cop_capture_advance(audio, step);
    }
}
