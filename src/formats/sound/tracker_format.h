/* Tells tracker music by its signature. cmake/bundle/find_formats.cmake has the same rules. */
#ifndef COP_FORMATS_SOUND_TRACKER_FORMAT_H
#define COP_FORMATS_SOUND_TRACKER_FORMAT_H

#include <stddef.h>
#include <stdint.h>

enum { COP_MOD_SIGNATURE_OFFSET = 1080, COP_MOD_SIGNATURE_SIZE = 4 };

/* "MOD", "S3M", "XM", "IT" or null. */
const char *cop_tracker_format(const uint8_t *bytes, size_t size);

#endif
