/* Picks the decoder for a flipbook. */
#include "formats/flipbook.h"

#include <string.h>

#include "formats/optional.h"

bool cop_is_aseprite(const cop_file *file) {
    /* The number is short, and other formats can have any bytes there. So the colour depth must fit too. */
    const uint8_t *bytes = file->bytes;
    return file->size >= 14 && bytes[4] == 0xE0 && bytes[5] == 0xA5 && bytes[12] % 8 == 0 && bytes[13] == 0 &&
           bytes[12] >= 8 && bytes[12] <= 32;
}

static bool is_gif(const cop_file *file) {
    return file->size >= 6 && (memcmp(file->bytes, "GIF87a", 6) == 0 || memcmp(file->bytes, "GIF89a", 6) == 0);
}

bool cop_is_flipbook(const cop_file *file) {
    return cop_is_aseprite(file) || is_gif(file);
}

static const cop_flipbook_decoder *decoder_for(const cop_file *file) {
    return is_gif(file) ? cop_gif_decoder : cop_aseprite_decoder;
}

static const char *refusal_for(const cop_file *file) {
    return is_gif(file) ? COP_LEFT_OUT("a GIF", "GIF") : COP_LEFT_OUT("an Aseprite file", "ASEPRITE");
}

bool cop_flipbook_is_still(const cop_core *core, const cop_file *file) {
    return cop_is_flipbook(file) && decoder_for(file) && decoder_for(file)->is_still(core, file);
}

bool cop_flipbook_decode(const cop_core *core, const uint8_t *bytes, size_t size, bool size_only, cop_bitmap *bitmap,
                         cop_cause *cause) {
    cop_file file = {"", bytes, size};
    return decoder_for(&file) ? decoder_for(&file)->decode(core, bytes, size, size_only, bitmap, cause)
                              : cop_cause_set(cause, "%s", refusal_for(&file));
}

const cop_flipbook_decoder *cop_flipbook_require_decoder(cop_reading *reading, const cop_file *file) {
    if (!decoder_for(file)) {
        cop_reading_fail(reading, file->path, 0, "%s", refusal_for(file));
    }
    return decoder_for(file);
}
