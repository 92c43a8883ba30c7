/* WAV files in ADPCM, A-law and mu-law. */
#ifndef COP_PLATFORM_PACKED_WAVE_H
#define COP_PLATFORM_PACKED_WAVE_H

#include "base/core.h"

/* Appends the same sound to `plain`, as a WAV file of 16-bit PCM. Any thread may call it. */
bool cop_wave_expand(const cop_core *core, const uint8_t *bytes, size_t size, cop_bytes *plain, cop_cause *cause);

#endif
