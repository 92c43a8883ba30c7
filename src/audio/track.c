/* Sounds as assets: reading them, and their handles. */
#include "audio/track.h"

#include <math.h>
#include <string.h>

#include "audio/audio.h"
#include "formats/sound/decoder.h"
#include "platform/packed_wave.h"

enum { LONGEST_DECODED_SECONDS = 10, LONGEST_SECONDS = 24 * 60 * 60, MAX_DECODED_BYTES = 1 << 29 };

void cop_track_let_go(const cop_core *core, cop_sound_track *track) {
    if (track && --track->holders == 0) {
        cop_free(core, track, sizeof *track + track->info.memory_size);
    }
}

static cop_sound_track *make_track(const cop_core *core, cop_sound_info info, cop_cause *cause) {
    uint32_t channels = (uint32_t)COP_MIN(info.channels, 2);
    if (info.frame_count > (int64_t)LONGEST_SECONDS * info.rate) {
        cop_cause_set(cause, "it is longer than the limit of 24 hours");
        return NULL;
    }
    if (!info.streamed && (uint64_t)info.frame_count * channels * sizeof(float) > MAX_DECODED_BYTES) {
        cop_cause_set(cause, "decoded, it would pass the limit of %d MB; stream it from a file",
                      MAX_DECODED_BYTES >> 20);
        return NULL;
    }
    info.duration = (double)info.frame_count / info.rate;
    info.memory_size = info.streamed ? info.memory_size : (size_t)info.frame_count * channels * sizeof(float);
    cop_sound_track *track = cop_allocate(core, sizeof *track + info.memory_size);
    if (track) {
        *track = (cop_sound_track){info, channels, .holders = 1};
    } else {
        cop_cause_set(cause, "out of memory");
    }
    return track;
}

static bool fill_track(cop_decoder *decoder, cop_sound_track *track) {
    if (!track->info.streamed) {
        return cop_decoder_read(decoder, track->samples, (size_t)decoder->frames) == (size_t)decoder->frames;
    }
    memcpy(track->samples, decoder->bytes, decoder->size);
    /* Better to hear now that the file was cut short than to play silence later. */
    float last[2];
    return cop_decoder_is_score(decoder) ||
           (cop_decoder_seek(decoder, decoder->frames - 1) && cop_decoder_read(decoder, last, 1) == 1);
}

/* `file` is `original`, or what that was expanded to. */
static bool decode(const cop_core *core, const cop_file *file, const cop_file *original, cop_sound_mode mode,
                   cop_sound_track **track, cop_cause *cause) {
    cop_decoder decoder;
    if (!cop_decoder_open(&decoder, core, file->bytes, file->size, 0, cause)) {
        return false;
    }
    bool is_wave = decoder.codec == &cop_wave_codec;
    cop_loop_marks loop =
        cop_loop_fit(is_wave ? cop_wave_loop(original->bytes, original->size) : decoder.loop, decoder.frames);
    bool is_long = cop_decoder_is_score(&decoder) || decoder.frames > (int64_t)LONGEST_DECODED_SECONDS * decoder.rate;
    cop_sound_info info = {
        .format = decoder.format,
        .frame_count = decoder.frames,
        .rate = decoder.rate,
        .channels = decoder.channels,
        .streamed = mode == COP_SOUND_STREAMED || (mode == COP_SOUND_AUTOMATIC && is_long),
        .memory_size = file->size,
        .loop_start_frame = loop.start,
        .loop_end_frame = loop.end,
    };
    *track = make_track(core, info, cause);
    bool made = *track && (fill_track(&decoder, *track) ||
                           cop_cause_set(cause, "the %s file is damaged or cut short", info.format));
    cop_decoder_close(&decoder);
    return made;
}

static bool read_in_mode(cop_reading *reading, const cop_file *file, const void *argument, void *track) {
    cop_sound_mode mode = *(const cop_sound_mode *)argument;
    cop_cause cause;
    cop_bytes plain = {0};
    bool made =
        cop_wave_is_packed(file->bytes, file->size)
            ? cop_wave_expand(reading->core, file->bytes, file->size, &plain, &cause) &&
                  decode(reading->core, &(cop_file){file->path, plain.items, plain.count}, file, mode, track, &cause)
            : decode(reading->core, file, file, mode, track, &cause);
    cop_array_free(reading->core, &plain);
    return made || cop_reading_fail(reading, file->path, 0, "%s", cause.text);
}

static bool read_sound(cop_reading *reading, const cop_file *file, void *data) {
    return read_in_mode(reading, file, &(cop_sound_mode){COP_SOUND_AUTOMATIC}, data);
}

static void free_sound(const cop_core *core, void *data) {
    cop_track_let_go(core, *(cop_sound_track **)data);
}

static uint64_t weigh_sound(const void *data) {
    return (*(cop_sound_track *const *)data)->info.memory_size;
}

const cop_asset_kind cop_sound_kind = {"sound", sizeof(cop_sound_track *), .read = read_sound, .free = free_sound,
                                       .weigh = weigh_sound};

static bool make_sound(cop_reading *reading, const void *argument, void *data) {
    const cop_sound_def *def = argument;
    cop_sound_track **track = data;
    cop_sound_info info = {
        .format = "samples",
        .frame_count = (int64_t)COP_MIN((uint64_t)def->frame_count, (uint64_t)INT64_MAX),
        .rate = def->rate ? def->rate : COP_MIX_RATE,
        .channels = def->channels ? def->channels : 1,
    };
    cop_cause cause;
    *track = make_track(reading->core, info, &cause);
    if (!*track) {
        return cop_reading_fail(reading, "samples", 0, "%s", cause.text);
    }
    for (size_t i = 0; i < def->frame_count * (*track)->channels; i++) {
        if (!isfinite(def->samples[i])) {
            return cop_reading_fail(reading, "samples", 0, "number %zu is not finite", i);
        }
        (*track)->samples[i] = cop_tame_sample(def->samples[i]);
    }
    return true;
}

static bool check_def(const cop_sound_def *def, cop_cause *cause) {
    if (!def || !def->file == !def->samples) {
        return cop_cause_set(cause, "give exactly one of file and samples");
    }
    if ((unsigned)def->mode > COP_SOUND_STREAMED || (def->samples && def->mode == COP_SOUND_STREAMED)) {
        return cop_cause_set(cause, "mode is out of range, or asks to stream what is not a file");
    }
    if (def->samples && (def->frame_count == 0 || def->channels < 0 || def->channels > 2)) {
        return cop_cause_set(cause, "samples need at least one frame, and 1 or 2 channels");
    }
    if (def->rate != 0 && (def->rate < COP_MIN_SOUND_RATE || def->rate > COP_MAX_SOUND_RATE)) {
        return cop_cause_set(cause, "rate must be from %d to %d", COP_MIN_SOUND_RATE, COP_MAX_SOUND_RATE);
    }
    return true;
}

static cop_asset *obtain(cop_core *core, const cop_sound_def *def, cop_cause *cause) {
    cop_asset_recipe recipe = {read_in_mode, &def->mode, sizeof def->mode};
    return def->file ? cop_asset_load_with(core, &cop_sound_kind, def->file, recipe, cause)
                     : cop_asset_make(core, &cop_sound_kind, make_sound, def, cause);
}

/* Loading starts the service too, so that the device is open by the time that the sound is played. */
cop_sound cop_sound_create(cop_engine engine, const cop_sound_def *def) {
    const cop_audio *audio = cop_audio_require(engine, __func__);
    if (!audio) {
        return (cop_sound){0};
    }
    cop_cause cause;
    cop_asset *asset = check_def(def, &cause) ? obtain(audio->core, def, &cause) : NULL;
    if (!asset) {
        cop_error(audio->core, __func__, "%s", cause.text);
        return (cop_sound){0};
    }
    return (cop_sound){cop_asset_make_handle(asset, __func__)};
}

cop_sound cop_sound_load(cop_engine engine, const char *path) {
    bool ready = cop_audio_require(engine, __func__) != NULL;
    return (cop_sound){ready ? cop_asset_load_handle(engine, &cop_sound_kind, path, __func__) : 0};
}

void cop_sound_release(cop_sound sound) {
    cop_asset_release_handle(sound.id, &cop_sound_kind);
}

bool cop_sound_is_alive(cop_sound sound) {
    return cop_asset_locate(sound.id, &cop_sound_kind) != NULL;
}

cop_sound_info cop_sound_describe(cop_sound sound) {
    const cop_asset *asset = cop_asset_require(sound.id, &cop_sound_kind, __func__);
    return asset ? cop_track_of(asset)->info : (cop_sound_info){.format = ""};
}
