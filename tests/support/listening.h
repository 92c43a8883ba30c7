/* Tests that listen: tones to play, the captured mix, and measurements of it. */
#ifndef TESTS_LISTENING_H
#define TESTS_LISTENING_H

#include "support/support.h"

enum { LEFT, RIGHT };

/* One side of a stretch of sound at COP_MIX_RATE. */
typedef struct stretch {
    const float *samples; /* Every second one counts. */
    size_t frames;
} stretch;

float sine_at(double hertz, double level, size_t frame, int32_t rate);
/* In one channel. */
cop_sound make_tone(double hertz, double level, double seconds, int32_t rate);
/* A sound of one second that stays at `level`, so that the mix shows the gain. */
cop_sound make_steady(float level);
/* The path of a file in tests/sounds. It lasts until the next call. */
const char *sound_fixture(const char *name);
/* Returns its size. */
size_t read_sound_fixture(const char *name, uint8_t *bytes, size_t room);
/* Writes a WAV file whose header gives that encoding, and whose data is as it is passed. */
void write_wave(const char *path, int encoding, int bits, int channels, int32_t rate, const void *data, size_t size);

/* Forgets what has been heard, and then listens for up to 12 seconds, at that many frames a second. */
void listen_at(double seconds, int frame_rate);
#define listen_for(seconds) listen_at(seconds, 60)
/* Listens on, at 60 frames a second. */
void listen_on(double seconds);
/* Between two times since the listening began. */
stretch heard(int side, double from, double to);

double peak_of(stretch sound);
double mean_of(stretch sound);
/* From its upward crossings of zero. */
double frequency_of(stretch sound);
/* The height of the sine of that frequency which fits it best. */
double level_of(stretch sound, double hertz);
/* The furthest that it strays from that sine. A gap, a click or a slip of one sample all show here. */
double flaw_of(stretch sound, double hertz);
/* The largest change from one sample to the next. */
double jump_of(stretch sound);

#endif
