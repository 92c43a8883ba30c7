/* Judges and makes names of files. Windows has the strictest rules, so a game is named by those everywhere. */
#include "bundle/names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "messages.h"

#define FORBIDDEN_BY_WINDOWS "<>:\"/\\|?*"
#define NAME_PREFIX "game-"
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

bool is_utf8(const char *text) {
    for (const char *next = text; *next;) {
        bool is_replacement = strncmp(next, "\xEF\xBF\xBD", 3) == 0;
        if (cop_utf8_next(&next) == COP_REPLACEMENT_CHARACTER && !is_replacement) {
            return false;
        }
    }
    return true;
}

bool is_hidden(const char *name) {
    return last_part(name)[0] == '.';
}

static bool is_among(const char *text, size_t length, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strlen(names[i]) == length && strncasecmp(text, names[i], length) == 0) {
            return true;
        }
    }
    return false;
}

bool is_litter(const char *name) {
    static const char *const names[] = {"Thumbs.db", "desktop.ini", "__MACOSX"};
    static const char *const extensions[] = {".bak", ".orig", ".swo", ".swp"};
    const char *part = last_part(name);
    const char *extension = strrchr(part, '.');
    size_t length = strlen(part);
    return part[length - 1] == '~' || (length > 2 && part[0] == '#' && part[length - 1] == '#') ||
           is_among(part, length, names, COUNT_OF(names)) ||
           (extension && is_among(extension, strlen(extension), extensions, COUNT_OF(extensions)));
}

/* Windows takes these for devices, whatever their extension. */
static bool is_device(const char *name) {
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const ports[] = {"COM", "LPT"};
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    return is_among(name, length, devices, COUNT_OF(devices)) ||
           (length > 3 && is_among(name, 3, ports, COUNT_OF(ports)) &&
            is_among(name + 3, length - 3, numbers, COUNT_OF(numbers)));
}

static bool is_forbidden(uint32_t character) {
    return character < ' ' || (character < 0x80 && strchr(FORBIDDEN_BY_WINDOWS, (int)character));
}

void name_game(const char *title, char name[GAME_NAME_SIZE]) {
    static const char *const folders[] = {"assets", "lib", "licenses"};
    char plain[GAME_NAME_SIZE - sizeof NAME_PREFIX];
    size_t length = 0;
    for (const char *next = title; *next && length + COP_UTF8_MAX < sizeof plain;) {
        uint32_t character = cop_utf8_next(&next);
        if (is_forbidden(character) || character == '\x7F' || character == COP_REPLACEMENT_CHARACTER) {
            character = ' ';
        }
        /* A dot at the start would hide it, and a dash make it an option. */
        bool is_dropped = length == 0 ? character == ' ' || character == '.' || character == '-'
                                      : character == ' ' && plain[length - 1] == ' ';
        length += is_dropped ? 0 : cop_utf8_put(character, plain + length);
    }
    while (length > 0 && (plain[length - 1] == ' ' || plain[length - 1] == '.')) {
        length--;
    }
    plain[length] = '\0';
    bool is_taken = is_device(plain) || is_among(plain, length, folders, COUNT_OF(folders));
    snprintf(name, GAME_NAME_SIZE, "%s%s", is_taken ? NAME_PREFIX : "", length ? plain : "game");
}

static const char *fault_on_windows(const char *part) {
    for (const char *next = part; *next; next++) {
        if (is_forbidden((unsigned char)*next)) {
            return "has a control character, or one of " FORBIDDEN_BY_WINDOWS;
        }
    }
    if (strchr(". ", part[strlen(part) - 1])) {
        return "ends in a dot or a space";
    }
    if (is_device(part)) {
        return "is a device's";
    }
    return is_utf8(part) ? NULL : "is not UTF-8";
}

static int compare_without_case(const void *a, const void *b) {
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

bool check_names_for_windows(const listing *files) {
    const char **names = (const char **)calloc(files->count + 1, sizeof *names);
    if (!names) {
        return complain("out of memory");
    }
    bool good = true;
    for (size_t i = 0; good && i < files->count; i++) {
        names[i] = files->entries[i].name;
        const char *fault = fault_on_windows(last_part(names[i]));
        good = !fault || complain("Windows cannot have %s, as its name %s", names[i], fault);
    }
    if (good) {
        qsort((void *)names, files->count, sizeof *names, compare_without_case);
    }
    for (size_t i = 1; good && i < files->count; i++) {
        good = strcasecmp(names[i - 1], names[i]) != 0 ||
               complain("Windows cannot have both %s and %s, as they differ only in case", names[i - 1], names[i]);
    }
    free((void *)names);
    return good;
}
