/* The font that is compiled into the library: Roboto Regular. Its other styles are imitated. */
#ifndef COP_TEXT_BUILT_IN_FONT_H
#define COP_TEXT_BUILT_IN_FONT_H

#include "text/face.h"

/* The box that stands for a character which no font has. */
enum { COP_MISSING_GLYPH = 0 };

/* Opens it into a zeroed face, for the caller to close. Returns false, with the face closed, if memory ran out. */
bool cop_built_in_font_open(const cop_core *core, bool bold, bool italic, bool pixelated, cop_face *face);

/* Its four styles, each opened when it first fills in for another font. A zeroed one, with its core set, is ready. */
typedef struct cop_built_in_faces {
    cop_core *core;
    cop_face styles[4];
} cop_built_in_faces;

/* Null if memory ran out. */
const cop_face *cop_built_in_face(cop_built_in_faces *faces, bool bold, bool italic);
void cop_built_in_faces_free(cop_built_in_faces *faces);

#endif
