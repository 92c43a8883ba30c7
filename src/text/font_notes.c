/* Puts a choice of font into words. */
#include "text/font_notes.h"

#include <inttypes.h>

#include "base/format.h"

enum { NOTE_SIZE = 128 };

static const char *style_words(bool bold, bool italic) {
    static const char *const words[] = {"", " in bold", " in italic", " in bold italic"};
    return words[bold + 2 * italic];
}

static void note(cop_core *core, const char *purpose, const cop_face *face) {
    char name[NOTE_SIZE] = "none";
    if (face) {
        cop_format(name, sizeof name, "%s %s", face->info.family, face->info.style);
    }
    cop_note_system_font(core, purpose, name, face ? face->identity : 0);
}

void cop_note_family(cop_core *core, const char *family, cop_outline_options options, const cop_face *face) {
    char purpose[NOTE_SIZE];
    cop_format(purpose, sizeof purpose, "the font for \"%.80s\"%s%s", family, style_words(options.bold, options.italic),
               options.pixelated ? ", pixelated" : "");
    note(core, purpose, face);
}

void cop_note_fallback(cop_core *core, const cop_font_wish *wish, uint32_t character, const cop_face *face) {
    if (core->font_observer.fn) {
        char purpose[NOTE_SIZE];
        cop_format(purpose, sizeof purpose, "the %sfont for U+%04" PRIX32 "%s%s%s", wish->emoji ? "emoji " : "",
                   character, style_words(wish->bold, wish->italic), *wish->language ? " in the language " : "",
                   wish->language);
        note(core, purpose, face);
    }
}
