/* Opens the built-in font from its bytes. */
#include "text/built_in_font.h"

#include "text/outlines.h"

/* The build writes these, from the font's package. */
extern const unsigned char cop_built_in_font_bytes[];
extern const size_t cop_built_in_font_size;

bool cop_built_in_font_open(const cop_core *core, bool bold, bool italic, bool pixelated, cop_face *face) {
    cop_file file = {"", cop_built_in_font_bytes, cop_built_in_font_size};
    cop_cause cause;
    if (cop_outlines_open(core, &file, (cop_outline_options){0, bold, italic, pixelated}, face, &cause) != COP_OPENED) {
        cop_outlines_close(face);
        return false;
    }
    face->info.type = COP_FONT_BUILT_IN;
    face->info.format = "built-in";
    return true;
}

const cop_face *cop_built_in_face(cop_built_in_faces *faces, bool bold, bool italic) {
    cop_face *face = &faces->styles[bold + 2 * italic];
    if (!face->outlines) {
        if (!cop_built_in_font_open(faces->core, bold, italic, false, face)) {
            return NULL;
        }
        face->serial = cop_next_generation(faces->core);
    }
    return face;
}

void cop_built_in_faces_free(cop_built_in_faces *faces) {
    for (size_t i = 0; i < COP_COUNT_OF(faces->styles); i++) {
        cop_outlines_close(&faces->styles[i]);
    }
}
