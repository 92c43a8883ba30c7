/* speaker.h in a browser. There are no threads: between frames, speaker.js asks for what it will play next. */
#include "platform/speaker.h"

#ifdef __EMSCRIPTEN__

struct cop_speaker {
    const cop_core *core;
    cop_speaker_source source;
    float block[2 * COP_SPEAKER_BLOCK];
};

typedef const float *(*cop_block_fn)(cop_speaker *speaker);

bool cop_web_audio_is_present(void);
bool cop_web_audio_open(cop_speaker *speaker, cop_block_fn next_block, int32_t block_frames, int32_t rate);
void cop_web_audio_close(cop_speaker *speaker);
double cop_web_audio_lead(const cop_speaker *speaker);

cop_speaker *cop_speaker_create(const cop_core *core) {
    cop_speaker *speaker = cop_web_audio_is_present() ? cop_allocate_zeroed(core, sizeof *speaker) : NULL;
    if (speaker) {
        speaker->core = core;
    }
    return speaker;
}

void cop_speaker_destroy(cop_speaker *speaker) {
    if (speaker) {
        cop_web_audio_close(speaker);
        cop_free(speaker->core, speaker, sizeof *speaker);
    }
}

bool cop_speaker_is_present(const cop_speaker *speaker) {
    (void)speaker;
    return true;
}

static const float *next_block(cop_speaker *speaker) {
    if (speaker->source.mix(speaker->source.user, speaker->block)) {
        speaker->source.prepare(speaker->source.user);
    }
    return speaker->block;
}

bool cop_speaker_open(cop_speaker *speaker, int32_t rate, cop_speaker_source source) {
    speaker->source = source;
    return cop_web_audio_open(speaker, next_block, COP_SPEAKER_BLOCK, rate);
}

double cop_speaker_period(const cop_speaker *speaker) {
    return cop_web_audio_lead(speaker);
}
#endif
