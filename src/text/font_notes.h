/* Tells a recording or a replay which of the system's fonts were chosen, so that a difference can name them. */
#ifndef COP_TEXT_FONT_NOTES_H
#define COP_TEXT_FONT_NOTES_H

#include "text/system_fonts.h"

/* In both, `face` is null if the system had none. */
void cop_note_family(cop_core *core, const char *family, cop_outline_options options, const cop_face *face);
void cop_note_fallback(cop_core *core, const cop_font_wish *wish, uint32_t character, const cop_face *face);

#endif
