/* Makes tones, and measures the mix. */
#include "support/listening.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TURN 6.283185307179586

enum { MOST_FRAMES = 12 * COP_MIX_RATE };

static float mix[2 * MOST_FRAMES];
static size_t mix_frames;

float sine_at(double hertz, double level, size_t frame, int32_t rate) {
    return (float)(level * sin(TURN * hertz * (double)frame / rate));
}

cop_sound make_tone(double hertz, double level, double seconds, int32_t rate) {
    size_t count = (size_t)lround(seconds * rate);
    float *samples = malloc(count * sizeof *samples);
    for (size_t i = 0; samples && i < count; i++) {
        samples[i] = sine_at(hertz, level, i, rate);
    }
    cop_sound sound =
        cop_sound_create(engine, &(cop_sound_def){.samples = samples, .frame_count = count, .rate = rate});
    free(samples);
    return sound;
}

cop_sound make_steady(float level) {
    static float samples[COP_MIX_RATE];
    for (size_t i = 0; i < COP_MIX_RATE; i++) {
        samples[i] = level;
    }
    return cop_sound_create(engine, &(cop_sound_def){.samples = samples, .frame_count = COP_MIX_RATE});
}

const char *sound_fixture(const char *name) {
    static char path[4096];
    const char *source = getenv("COPRA_SOURCE");
    snprintf(path, sizeof path, "%s/tests/sounds/%s", source ? source : ".", name);
    return path;
}

size_t read_sound_fixture(const char *name, uint8_t *bytes, size_t room) {
    FILE *file = fopen(sound_fixture(name), "rb");
    size_t size = file ? fread(bytes, 1, room, file) : 0;
    assert_true(file && fclose(file) == 0 && size < room);
    return size;
}

static void put(FILE *file, size_t value, int size) {
    for (int i = 0; i < size; i++) {
        fputc((int)(value >> 8 * i & 0xFF), file);
    }
}

void write_wave(const char *path, int encoding, int bits, int channels, int32_t rate, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        fail_msg("cannot write %s", path);
        return;
    }
    size_t frame_size = (size_t)(channels * bits / 8);
    fputs("RIFF", file);
    put(file, 48 + size, 4);
    /* A chunk of odd size, which has a byte of padding. */
    fputs("WAVEnote", file);
    put(file, 3, 4);
    fputs("odd fmt ", file);
    put(file, 16, 4);
    put(file, (size_t)encoding, 2);
    put(file, (size_t)channels, 2);
    put(file, (size_t)rate, 4);
    put(file, (size_t)rate * frame_size, 4);
    put(file, frame_size, 2);
    put(file, (size_t)bits, 2);
    fputs("data", file);
    put(file, size, 4);
    fwrite(data, 1, size, file);
    fclose(file);
}

static void listen(double seconds, int frame_rate) {
    assert_true(cop_audio_capture(engine));
    for (long i = 0; i < lround(seconds * frame_rate); i++) {
        step(1.0 / frame_rate);
        mix_frames += cop_audio_read(engine, mix + 2 * mix_frames, MOST_FRAMES - mix_frames);
    }
}

void listen_at(double seconds, int frame_rate) {
    mix_frames = 0;
    listen(seconds, frame_rate);
}

void listen_on(double seconds) {
    listen(seconds, 60);
}

stretch heard(int side, double from, double to) {
    size_t first = (size_t)lround(from * COP_MIX_RATE);
    size_t end = (size_t)lround(to * COP_MIX_RATE);
    assert_in_range(end, first + 1, mix_frames);
    return (stretch){mix + 2 * first + side, end - first};
}

double peak_of(stretch sound) {
    double peak = 0;
    for (size_t i = 0; i < sound.frames; i++) {
        assert_true(isfinite(sound.samples[2 * i]));
        peak = fmax(peak, fabsf(sound.samples[2 * i]));
    }
    return peak;
}

double mean_of(stretch sound) {
    double sum = 0;
    for (size_t i = 0; i < sound.frames; i++) {
        sum += sound.samples[2 * i];
    }
    return sum / (double)sound.frames;
}

double frequency_of(stretch sound) {
    double first = 0;
    double last = 0;
    int waves = -1;
    for (size_t i = 1; i < sound.frames; i++) {
        double before = sound.samples[2 * i - 2];
        if (before < 0 && sound.samples[2 * i] >= 0) {
            last = (double)i + before / (before - sound.samples[2 * i]);
            first = ++waves == 0 ? last : first;
        }
    }
    return waves > 0 ? waves * (double)COP_MIX_RATE / (last - first) : 0;
}

/* Least squares, for the weights of a sine and a cosine. */
static void fit(stretch sound, double hertz, double weights[2]) {
    double ss = 0;
    double sc = 0;
    double xs = 0;
    double xc = 0;
    for (size_t i = 0; i < sound.frames; i++) {
        double s = sin(TURN * hertz * (double)i / COP_MIX_RATE);
        double c = cos(TURN * hertz * (double)i / COP_MIX_RATE);
        ss += s * s;
        sc += s * c;
        xs += sound.samples[2 * i] * s;
        xc += sound.samples[2 * i] * c;
    }
    double cc = (double)sound.frames - ss;
    weights[0] = (xs * cc - xc * sc) / (ss * cc - sc * sc);
    weights[1] = (xc * ss - xs * sc) / (ss * cc - sc * sc);
}

double level_of(stretch sound, double hertz) {
    double weights[2];
    fit(sound, hertz, weights);
    return hypot(weights[0], weights[1]);
}

double flaw_of(stretch sound, double hertz) {
    double weights[2];
    fit(sound, hertz, weights);
    double flaw = 0;
    for (size_t i = 0; i < sound.frames; i++) {
        double angle = TURN * hertz * (double)i / COP_MIX_RATE;
        flaw = fmax(flaw, fabs(sound.samples[2 * i] - weights[0] * sin(angle) - weights[1] * cos(angle)));
    }
    return flaw;
}

double jump_of(stretch sound) {
    double jump = 0;
    for (size_t i = 1; i < sound.frames; i++) {
        jump = fmax(jump, fabsf(sound.samples[2 * i] - sound.samples[2 * i - 2]));
    }
    return jump;
}
