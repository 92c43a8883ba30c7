/* system_fonts.h in a browser, which shows a program no fonts. Those that were bundled with the game stand in. */
#include "text/system_fonts.h"

#ifdef __EMSCRIPTEN__
#include <string.h>
#include <strings.h>

#include "base/format.h"
#include "platform/files.h"

/* They are numbered from 0, best first. */
#define PATH_FORMAT "/.fonts/%d"

enum { PATH_SIZE = 32 };

typedef struct cop_installed_face {
    struct cop_installed_face *next;
    int number;
    cop_outline_options options;
    cop_face face; /* Zeroed if the file is not usable. */
} cop_installed_face;

static const char *path_of(int number, char path[PATH_SIZE]) {
    cop_format(path, PATH_SIZE, PATH_FORMAT, number);
    return path;
}

/* Faces are opened in order, so only one beyond those needs a look at the files. */
static bool exists(const cop_system_fonts *fonts, int number) {
    for (const cop_installed_face *installed = fonts->faces; installed; installed = installed->next) {
        if (installed->number >= number) {
            return true;
        }
    }
    char path[PATH_SIZE];
    return cop_path_is_file(path_of(number, path));
}

/* Null if memory ran out. */
static const cop_face *obtain_face(cop_system_fonts *fonts, int number, cop_outline_options options) {
    cop_installed_face *installed = fonts->faces;
    for (; installed; installed = installed->next) {
        if (installed->number == number && installed->options.bold == options.bold &&
            installed->options.italic == options.italic) {
            return &installed->face;
        }
    }
    installed = cop_allocate(fonts->core, sizeof *installed);
    if (!installed) {
        return NULL;
    }
    *installed = (cop_installed_face){fonts->faces, number, options};
    char path[PATH_SIZE];
    cop_opening opening = cop_outlines_open_installed(fonts->core, path_of(number, path), options, &installed->face);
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

/* A style can be imitated but not undone, so one that was not asked for counts for most. */
static int count_mismatch(const cop_face *face, cop_outline_options wanted) {
    cop_outline_options own = cop_outlines_style(face);
    return (own.bold == wanted.bold ? 0 : 2 + 2 * own.bold) + (own.italic == wanted.italic ? 0 : 1 + 4 * own.italic);
}

/* Sets `best` to the nearest style of the first family that has the name and the character, or to -1. A null name and
 * a zero character are any. Returns false if memory ran out. */
static bool choose(cop_system_fonts *fonts, const char *family, uint32_t character, cop_outline_options wanted,
                   int *best) {
    const cop_face *chosen = NULL;
    *best = -1;
    for (int number = 0; exists(fonts, number); number++) {
        const cop_face *face = obtain_face(fonts, number, (cop_outline_options){0});
        if (!face) {
            return false;
        }
        if (!face->outlines || (family && strcasecmp(family, face->info.family) != 0) ||
            (character && !cop_outlines_have(face, character))) {
            continue;
        }
        if (!chosen || count_mismatch(face, wanted) < count_mismatch(chosen, wanted)) {
            chosen = face;
            family = face->info.family;
            *best = number;
        }
    }
    return true;
}

cop_opening cop_system_fonts_open(cop_system_fonts *fonts, const char *family, cop_outline_options options,
                                  cop_face *face, cop_cause *cause) {
    int best;
    char path[PATH_SIZE];
    cop_cause_set(cause,
                  "a browser has no fonts to stand for \"%.100s\"; list font files in the target's COPRA_WEB_FONTS",
                  family);
    if (!choose(fonts, family, 0, options, &best) || (best < 0 && !choose(fonts, NULL, 0, options, &best))) {
        return COP_OPENING_STARVED;
    }
    cop_opening opening =
        best < 0 ? COP_OPENING_FAILED : cop_outlines_open_installed(fonts->core, path_of(best, path), options, face);
    if (opening != COP_OPENED) {
        cop_outlines_close(face);
    }
    return opening;
}

bool cop_system_fonts_find(cop_system_fonts *fonts, const cop_font_wish *wish, uint32_t character,
                           const cop_face **face) {
    cop_outline_options options = {.bold = wish->bold, .italic = wish->italic};
    int best = -1;
    *face = NULL;
    if (character && !choose(fonts, NULL, character, options, &best)) {
        return false;
    }
    *face = best < 0 ? NULL : obtain_face(fonts, best, options);
    return best < 0 || *face;
}

void cop_system_fonts_free(cop_system_fonts *fonts) {
    while (fonts->faces) {
        cop_installed_face *installed = fonts->faces;
        fonts->faces = installed->next;
        cop_outlines_close(&installed->face);
        cop_free(fonts->core, installed, sizeof *installed);
    }
}
#endif
