/* Expands packed WAV files with SDL's loader. */
#include "platform/packed_wave.h"

#include <SDL3/SDL.h>

enum { HEADER_SIZE = 44, MAX_PACKED_BYTES = 1 << 27 };

static bool write_plain(uint8_t *to, const SDL_AudioSpec *spec, const Uint8 *samples, Uint32 size) {
    enum { FORMAT_SIZE = 16, PCM = 1, BITS = 16 };
    Uint16 frame_size = (Uint16)(spec->channels * BITS / 8);
    SDL_memcpy(to + HEADER_SIZE, samples, size);
    SDL_IOStream *out = SDL_IOFromMem(to, HEADER_SIZE);
    bool written = out && SDL_WriteIO(out, "RIFF", 4) && SDL_WriteU32LE(out, HEADER_SIZE - 8 + size) &&
                   SDL_WriteIO(out, "WAVEfmt ", 8) && SDL_WriteU32LE(out, FORMAT_SIZE) && SDL_WriteU16LE(out, PCM) &&
                   SDL_WriteU16LE(out, (Uint16)spec->channels) && SDL_WriteU32LE(out, (Uint32)spec->freq) &&
                   SDL_WriteU32LE(out, (Uint32)spec->freq * frame_size) && SDL_WriteU16LE(out, frame_size) &&
                   SDL_WriteU16LE(out, BITS) && SDL_WriteIO(out, "data", 4) && SDL_WriteU32LE(out, size);
    SDL_CloseIO(out);
    return written;
}

bool cop_wave_expand(const cop_core *core, const uint8_t *bytes, size_t size, cop_bytes *plain, cop_cause *cause) {
    if (size > MAX_PACKED_BYTES) {
        return cop_cause_set(cause, "a compressed WAV file may have %d MB at most; save it as Ogg Vorbis",
                             MAX_PACKED_BYTES >> 20);
    }
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 length = 0;
    if (!SDL_LoadWAV_IO(SDL_IOFromConstMem(bytes, size), true, &spec, &samples, &length)) {
        return cop_cause_set(cause, "the WAV file is damaged (%s)", SDL_GetError());
    }
    if (length == 0 || spec.format != SDL_AUDIO_S16LE) {
        SDL_free(samples);
        return cop_cause_set(cause, "it holds no sound that can be read; save it as 16-bit PCM");
    }
    uint8_t *room = cop_bytes_extend(core, plain, HEADER_SIZE + (size_t)length);
    bool written = room && write_plain(room, &spec, samples, length);
    SDL_free(samples);
    return written || cop_cause_set(cause, "out of memory");
}
