/* WAV files, modules, and our code around the other decoders. Each sound is decoded and streamed, looped and mixed. */
#include <math.h>

#include "formats/sound/tracker_format.h"
#include "harness.h"

/* Ogg's polynomial is zlib's, but its bits go the other way. */
static uint32_t ogg_check(const uint8_t *bytes, size_t size) {
    uint32_t check = 0;
    for (size_t i = 0; i < size; i++) {
        check ^= (uint32_t)bytes[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            check = check << 1 ^ (check >> 31) * 0x04C11DB7U;
        }
    }
    return check;
}

/* Otherwise libogg would drop every page that has been changed. */
static void mend_ogg(uint8_t *page, size_t left) {
    enum { CHECK_AT = 22, SEGMENTS_AT = 26, HEADER = 27 };
    while (left >= HEADER && memcmp(page, "OggS", 4) == 0 && left >= (size_t)HEADER + page[SEGMENTS_AT]) {
        size_t size = HEADER;
        for (size_t i = 0; i < page[SEGMENTS_AT]; i++) {
            size += 1 + (size_t)page[HEADER + i];
        }
        size = COP_MIN(size, left);
        memset(page + CHECK_AT, 0, sizeof(uint32_t));
        uint32_t check = ogg_check(page, size);
        for (size_t i = 0; i < sizeof check; i++) {
            page[CHECK_AT + i] = (uint8_t)(check >> 8 * i);
        }
        page += size;
        left -= size;
    }
}

static void listen(void) {
    enum { FRAMES = COP_MIX_RATE / 250 };
    float mix[2 * FRAMES];
    cop_engine_step(engine, (double)FRAMES / COP_MIX_RATE);
    for (size_t i = 2 * cop_audio_read(engine, mix, FRAMES); i-- > 0;) {
        CHECK(fabsf(mix[i]) <= 1);
    }
}

static void play_sound(cop_sound sound, bool loop) {
    if (explained(!COP_IS_NULL(sound))) {
        cop_sound_info info = cop_sound_describe(sound);
        CHECK(info.frame_count > 0 && info.duration > 0);
        cop_voice voice =
            cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .looping = loop, .pitch = 2});
        listen();
        cop_voice_seek(voice, info.duration * 0.99);
        listen();
    }
}

static void run(uint8_t *bytes, size_t size) {
    mend_ogg(bytes, size);
    mount_file("sound", bytes, size);
    CHECK(cop_audio_capture(engine));
    /* A small module may really last an hour. */
    if (!cop_tracker_format(bytes, size)) {
        play_sound(cop_sound_create(engine, &(cop_sound_def){"sound", COP_SOUND_DECODED}), false);
    }
    play_sound(cop_sound_create(engine, &(cop_sound_def){"sound", COP_SOUND_STREAMED}), true);
}

const fuzz_target target = {run, 32 * MEGABYTE};
