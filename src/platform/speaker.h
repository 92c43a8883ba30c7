/* The system's default sound device, and a second thread that prepares what it will need. For the main thread. */
#ifndef COP_PLATFORM_SPEAKER_H
#define COP_PLATFORM_SPEAKER_H

#include "base/core.h"

enum { COP_SPEAKER_BLOCK = 256 };

typedef struct cop_speaker cop_speaker;

typedef struct cop_speaker_source {
    /* On the audio thread: gives COP_SPEAKER_BLOCK pairs of samples. Returns whether `prepare` has work. */
    bool (*mix)(void *user, float *samples);
    /* On the second thread. */
    void (*prepare)(void *user);
    void *user;
} cop_speaker_source;

/* Null if the system has no sound at all, or if memory ran out. */
cop_speaker *cop_speaker_create(const cop_core *core);
/* Both threads have ended when it returns. `speaker` may be null. */
void cop_speaker_destroy(cop_speaker *speaker);
/* Whether there is a device to open. One may be plugged in later. */
bool cop_speaker_is_present(const cop_speaker *speaker);
/* From then on it follows the default device, and keeps time in silence while there is none. */
bool cop_speaker_open(cop_speaker *speaker, int32_t rate, cop_speaker_source source);
/* How many seconds the device asks for at a time. */
double cop_speaker_period(const cop_speaker *speaker);

#endif
