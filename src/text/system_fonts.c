/* Asks fontconfig to rank the installed fonts, and opens them as they are needed. */
#include "text/system_fonts.h"

#ifdef COP_HAS_FONTCONFIG
#include <fontconfig/fontconfig.h>
#include <string.h>

/* The installed fonts, best first, without those that add no character. */
typedef struct cop_ranking {
    struct cop_ranking *next;
    cop_font_wish wish;
    FcFontSet *set;
} cop_ranking;

typedef struct cop_installed_face {
    struct cop_installed_face *next;
    const char *path; /* A ranking's. */
    cop_outline_options options;
    cop_face face; /* Zeroed if the file is not usable. */
} cop_installed_face;

static bool add_text(FcPattern *pattern, const char *name, const char *text) {
    return FcPatternAddString(pattern, name, (const FcChar8 *)text);
}

static FcFontSet *rank(cop_system_fonts *fonts, const char *family, const cop_font_wish *wish) {
    fonts->config = fonts->config ? fonts->config : FcInitLoadConfigAndFonts();
    FcPattern *pattern = fonts->config ? FcPatternCreate() : NULL;
    if (!pattern) {
        return NULL;
    }
    const char *language = *wish->language ? wish->language : "en";
    FcFontSet *set = NULL;
    /* The undetermined language keeps fontconfig from adding those of the user's locale. */
    if (add_text(pattern, FC_FAMILY, family) && add_text(pattern, FC_LANG, wish->emoji ? "und-zsye" : language) &&
        add_text(pattern, FC_LANG, "und") &&
        FcPatternAddInteger(pattern, FC_WEIGHT, wish->bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR) &&
        FcPatternAddInteger(pattern, FC_SLANT, wish->italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN) &&
        (!wish->emoji || FcPatternAddBool(pattern, FC_COLOR, FcTrue)) &&
        FcConfigSubstitute(fonts->config, pattern, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(pattern);
        set = FcFontSort(fonts->config, pattern, FcTrue, NULL, &result);
    }
    FcPatternDestroy(pattern);
    return set;
}

/* Null for a font in a format that HarfBuzz cannot shape. */
static const char *path_of(FcPattern *font, int32_t *index) {
    FcChar8 *path = NULL;
    FcChar8 *format = NULL;
    int number = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &number);
    *index = number;
    bool usable = FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
                  FcPatternGetString(font, FC_FONTFORMAT, 0, &format) == FcResultMatch &&
                  (strcmp((const char *)format, "TrueType") == 0 || strcmp((const char *)format, "CFF") == 0);
    return usable ? (const char *)path : NULL;
}

cop_opening cop_system_fonts_open(cop_system_fonts *fonts, const char *family, cop_outline_options options,
                                  cop_face *face, cop_cause *cause) {
    FcFontSet *set = rank(fonts, family, &(cop_font_wish){.bold = options.bold, .italic = options.italic});
    cop_opening opening = COP_OPENING_FAILED;
    for (int i = 0; set && i < set->nfont && opening == COP_OPENING_FAILED; i++) {
        const char *path = path_of(set->fonts[i], &options.index);
        opening = path ? cop_outlines_open_installed(fonts->core, path, options, face) : COP_OPENING_FAILED;
        if (opening != COP_OPENED) {
            cop_outlines_close(face);
        }
    }
    if (set) {
        FcFontSetDestroy(set);
    }
    cop_cause_set(cause, "the system has no fonts to stand for \"%.100s\"; ship a font file with the game", family);
    return opening;
}

static const cop_ranking *ranking_for(cop_system_fonts *fonts, const cop_font_wish *wish) {
    cop_ranking *ranking = fonts->rankings;
    while (ranking && (ranking->wish.bold != wish->bold || ranking->wish.italic != wish->italic ||
                       ranking->wish.emoji != wish->emoji || strcmp(ranking->wish.language, wish->language) != 0)) {
        ranking = ranking->next;
    }
    if (!ranking && (ranking = cop_allocate(fonts->core, sizeof *ranking))) {
        *ranking = (cop_ranking){fonts->rankings, *wish, rank(fonts, wish->emoji ? "emoji" : "sans-serif", wish)};
        fonts->rankings = ranking;
    }
    return ranking;
}

/* Null if memory ran out. */
static const cop_face *obtain_face(cop_system_fonts *fonts, const char *path, cop_outline_options options) {
    cop_installed_face *installed = fonts->faces;
    for (; installed; installed = installed->next) {
        if (installed->options.index == options.index && installed->options.bold == options.bold &&
            installed->options.italic == options.italic && strcmp(installed->path, path) == 0) {
            return &installed->face;
        }
    }
    installed = cop_allocate(fonts->core, sizeof *installed);
    if (!installed) {
        return NULL;
    }
    *installed = (cop_installed_face){fonts->faces, path, options};
    cop_opening opening = cop_outlines_open_installed(fonts->core, path, options, &installed->face);
    if (opening != COP_OPENED) {
        cop_outlines_close(&installed->face);
    }
    if (opening == COP_OPENING_STARVED) {
        cop_free(fonts->core, installed, sizeof *installed);
        return NULL;
    }
    installed->face.serial = cop_next_generation(fonts->core);
    fonts->faces = installed;
    return &installed->face;
}

bool cop_system_fonts_find(cop_system_fonts *fonts, const cop_font_wish *wish, uint32_t character,
                           const cop_face **face) {
    const cop_ranking *ranking = ranking_for(fonts, wish);
    *face = NULL;
    for (int i = 0; ranking && ranking->set && i < ranking->set->nfont; i++) {
        FcPattern *font = ranking->set->fonts[i];
        FcCharSet *characters = NULL;
        cop_outline_options options = {.bold = wish->bold, .italic = wish->italic};
        bool listed = FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
                      FcCharSetHasChar(characters, character);
        const char *path = listed ? path_of(font, &options.index) : NULL;
        const cop_face *found = path ? obtain_face(fonts, path, options) : NULL;
        if (path && !found) {
            return false;
        }
        if (found && found->outlines && cop_outlines_have(found, character)) {
            *face = found;
            break;
        }
    }
    return ranking != NULL;
}

void cop_system_fonts_free(cop_system_fonts *fonts) {
    while (fonts->faces) {
        cop_installed_face *installed = fonts->faces;
        fonts->faces = installed->next;
        cop_outlines_close(&installed->face);
        cop_free(fonts->core, installed, sizeof *installed);
    }
    while (fonts->rankings) {
        cop_ranking *ranking = fonts->rankings;
        fonts->rankings = ranking->next;
        if (ranking->set) {
            FcFontSetDestroy(ranking->set);
        }
        cop_free(fonts->core, ranking, sizeof *ranking);
    }
    if (fonts->config) {
        FcConfigDestroy(fonts->config);
    }
}

#elif !defined(_WIN32) && !defined(__EMSCRIPTEN__)

cop_opening cop_system_fonts_open(cop_system_fonts *fonts, const char *family, cop_outline_options options,
                                  cop_face *face, cop_cause *cause) {
    (void)fonts, (void)options, (void)face;
    cop_cause_set(cause, "this build has no fontconfig to find \"%.100s\" with; load a font file instead", family);
    return COP_OPENING_FAILED;
}

bool cop_system_fonts_find(cop_system_fonts *fonts, const cop_font_wish *wish, uint32_t character,
                           const cop_face **face) {
    (void)fonts, (void)wish, (void)character;
    *face = NULL;
    return true;
}

void cop_system_fonts_free(cop_system_fonts *fonts) {
    (void)fonts;
}

#endif
