/* The signatures of tracker music. */
#include "formats/sound/tracker_format.h"

#include <string.h>

#include "base/core.h"
#include "base/scan.h"

/* In a pattern, # stands for a digit. */
static bool matches(const uint8_t *bytes, size_t size, size_t offset, const char *pattern) {
    for (size_t i = 0; pattern[i] != '\0'; i++) {
        if (offset + i >= size) {
            return false;
        }
        char found = (char)bytes[offset + i];
        if (pattern[i] == '#' ? !cop_is_digit(found) : found != pattern[i]) {
            return false;
        }
    }
    return true;
}

const char *cop_tracker_format(const uint8_t *bytes, size_t size) {
    static const struct {
        const char *format;
        size_t offset;
        const char *pattern;
    } signatures[] = {
        {"XM", 0, "Extended Module: "},
        {"IT", 0, "IMPM"},
        {"S3M", 44, "SCRM"},
        {"MOD", COP_MOD_SIGNATURE_OFFSET, "M.K."},
        {"MOD", COP_MOD_SIGNATURE_OFFSET, "M!K!"},
        {"MOD", COP_MOD_SIGNATURE_OFFSET, "FLT4"},
        {"MOD", COP_MOD_SIGNATURE_OFFSET, "#CHN"},
        {"MOD", COP_MOD_SIGNATURE_OFFSET, "##CH"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(signatures); i++) {
        /* Text could have such letters by chance, but it has no zeros. */
        if (matches(bytes, size, signatures[i].offset, signatures[i].pattern) &&
            memchr(bytes, 0, COP_MIN(size, (size_t)COP_MOD_SIGNATURE_OFFSET))) {
            return signatures[i].format;
        }
    }
    return NULL;
}
