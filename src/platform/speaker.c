/* The sound device, as an SDL audio stream that is filled on demand. */
#include "platform/speaker.h"

#include <SDL3/SDL.h>

struct cop_speaker {
    const cop_core *core;
    cop_speaker_source source;
    int32_t rate;
    SDL_AudioStream *stream;
    SDL_Thread *preparer;
    SDL_Semaphore *work;
    atomic_bool closing;
    atomic_int last_request; /* In bytes. */
};

cop_speaker *cop_speaker_create(const cop_core *core) {
    if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        return NULL;
    }
    cop_speaker *speaker = cop_allocate_zeroed(core, sizeof *speaker);
    if (!speaker) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    speaker->core = core;
    return speaker;
}

static void close_device(cop_speaker *speaker) {
    SDL_DestroyAudioStream(speaker->stream);
    if (speaker->preparer) {
        atomic_store(&speaker->closing, true);
        SDL_SignalSemaphore(speaker->work);
        SDL_WaitThread(speaker->preparer, NULL);
    }
    SDL_DestroySemaphore(speaker->work);
    *speaker = (cop_speaker){.core = speaker->core};
}

void cop_speaker_destroy(cop_speaker *speaker) {
    if (speaker) {
        close_device(speaker);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        cop_free(speaker->core, speaker, sizeof *speaker);
    }
}

bool cop_speaker_is_present(const cop_speaker *speaker) {
    (void)speaker;
    int count = 0;
    SDL_free(SDL_GetAudioPlaybackDevices(&count));
    return count > 0;
}

/* No other thread uses the stream, so its lock is never contended. */
static void SDLCALL fill(void *user, SDL_AudioStream *stream, int missing, int requested) {
    cop_speaker *speaker = user;
    float block[2 * COP_SPEAKER_BLOCK];
    bool has_work = false;
    for (; missing > 0; missing -= (int)sizeof block) {
        has_work |= speaker->source.mix(speaker->source.user, block);
        SDL_PutAudioStreamData(stream, block, sizeof block);
    }
    if (has_work) {
        SDL_SignalSemaphore(speaker->work);
    }
    atomic_store(&speaker->last_request, requested);
}

static int SDLCALL prepare(void *user) {
    cop_speaker *speaker = user;
    for (SDL_WaitSemaphore(speaker->work); !atomic_load(&speaker->closing); SDL_WaitSemaphore(speaker->work)) {
        speaker->source.prepare(speaker->source.user);
    }
    return 0;
}

bool cop_speaker_open(cop_speaker *speaker, int32_t rate, cop_speaker_source source) {
    SDL_AudioSpec spec = {SDL_AUDIO_F32, 2, rate};
    speaker->source = source;
    speaker->rate = rate;
    speaker->work = SDL_CreateSemaphore(0);
    speaker->preparer = speaker->work ? SDL_CreateThread(prepare, "copra streams", speaker) : NULL;
    if (speaker->preparer) {
        speaker->stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, fill, speaker);
    }
    if (!speaker->stream || !SDL_ResumeAudioStreamDevice(speaker->stream)) {
        close_device(speaker);
        return false;
    }
    return true;
}

double cop_speaker_period(const cop_speaker *speaker) {
    return atomic_load(&speaker->last_request) / (2.0 * sizeof(float) * speaker->rate);
}
