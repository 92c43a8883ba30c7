/* TrueType and OpenType faces, through FreeType and HarfBuzz. Each has a FreeType library of its own, so it can be
 * opened on any thread. */
#ifndef COP_TEXT_OUTLINES_H
#define COP_TEXT_OUTLINES_H

#include "text/face.h"
#include "text/variations.h"

typedef struct cop_outline_options {
    int32_t index;
    bool bold, italic; /* They are imitated if the face is not, and has no axis for them. */
    bool pixelated;
} cop_outline_options;

typedef enum cop_opening { COP_OPENED, COP_OPENING_FAILED, COP_OPENING_STARVED } cop_opening;

/* Goes by the first bytes. */
bool cop_outlines_recognise(const cop_file *file);
/* The bytes must outlast the face. Whatever the result, close the face. The cause does not name the file. */
cop_opening cop_outlines_open(const cop_core *core, const cop_file *file, cop_outline_options options, cop_face *face,
                              cop_cause *cause);
/* The same for one of the system's files, which is mapped and not read. */
cop_opening cop_outlines_open_installed(const cop_core *core, const char *path, cop_outline_options options,
                                        cop_face *face);
/* Sets the axes of a face that has just been opened. `style` is what its def asked for, and becomes how it looks. */
cop_opening cop_outlines_vary(cop_face *face, const cop_variation_wish *wish, cop_font_style *style, cop_cause *cause);
/* It takes a face of any type, or a zeroed one. */
void cop_outlines_close(cop_face *face);

/* Whether the file's own face is bold or italic. */
cop_outline_options cop_outlines_style(const cop_face *face);
/* False too for a character that it has only as SVG. */
bool cop_outlines_have(const cop_face *face, uint32_t character);
/* Whether the glyph has an outline or a bitmap that is not empty. */
bool cop_outlines_have_ink(const cop_face *face, uint32_t glyph);
cop_rasterising cop_outlines_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster);

#endif
