/* The fonts that are installed, through fontconfig, or on Windows the registry; in a browser, those that came with the
 * game. Each engine has a configuration of its own, read at first need. */
#ifndef COP_TEXT_SYSTEM_FONTS_H
#define COP_TEXT_SYSTEM_FONTS_H

#include "text/outlines.h"

enum { COP_LANGUAGE_SIZE = 36 };

/* A zeroed one, with its core set, is ready. */
typedef struct cop_system_fonts {
    cop_core *core;
    void *config;
    struct cop_ranking *rankings;
    struct cop_installed_face *faces;
} cop_system_fonts;

/* What decides which of the installed fonts are best. */
typedef struct cop_font_wish {
    char language[COP_LANGUAGE_SIZE];
    bool bold, italic, emoji;
} cop_font_wish;

/* Opens the nearest to that family into a zeroed face, for the caller to close. */
cop_opening cop_system_fonts_open(cop_system_fonts *fonts, const char *family, cop_outline_options options,
                                  cop_face *face, cop_cause *cause);
/* The best face that has the character, or null. It lasts as long as the engine. Returns false if memory ran out. */
bool cop_system_fonts_find(cop_system_fonts *fonts, const cop_font_wish *wish, uint32_t character,
                           const cop_face **face);
void cop_system_fonts_free(cop_system_fonts *fonts);

#endif
