/* Emitters' settings: reading them from Particle Designer's files, and checking them. */
#ifndef COP_FORMATS_EMITTER_H
#define COP_FORMATS_EMITTER_H

#include <copra/particles.h>

#include "formats/reading.h"

typedef struct cop_emitter_file {
    cop_particle_settings settings; /* Checked, and with their defaults. */
    cop_bitmap bitmap;              /* The reading's. It has no pixels if the file names no picture. */
    struct cop_image *image;        /* From the install on. */
} cop_emitter_file;

bool cop_emitter_file_read(cop_reading *reading, const cop_file *file, cop_emitter_file *emitter);

/* Checks the settings, and fills in their defaults. Doing it twice changes nothing. */
bool cop_particle_settings_settle(cop_particle_settings *settings, cop_cause *cause);

#endif
