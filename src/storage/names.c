/* Escapes the names of saves and of the game's folder. */
#include "storage/names.h"

#include <string.h>

#include "base/core.h"
#include "base/scan.h"
#include "base/utf8.h"

/* With these round it, no name is a device's on Windows, or begins or ends with a dot. */
#define SAVE_PREFIX "save-"
#define SAVE_SUFFIX ".dat"

size_t cop_character_size(const char *text) {
    const char *next = text;
    bool valid = cop_utf8_next(&next) != COP_REPLACEMENT_CHARACTER || strncmp(text, "\xEF\xBF\xBD", 3) == 0;
    return valid ? (size_t)(next - text) : 0;
}

size_t cop_escape_byte(char byte, char *to) {
    static const char digits[] = "0123456789abcdef";
    to[0] = '%';
    to[1] = digits[(uint8_t)byte / 16];
    to[2] = digits[(uint8_t)byte % 16];
    return 3;
}

void cop_unescape(char *text) {
    char *to = text;
    while (*text) {
        bool is_escape = text[0] == '%' && cop_hex_digit(text[1]) >= 0 && cop_hex_digit(text[2]) >= 0;
        int byte = is_escape ? cop_hex_digit(text[1]) * 16 + cop_hex_digit(text[2]) : 0;
        *to++ = (char)(byte ? byte : *text);
        text += byte ? 3 : 1;
    }
    *to = '\0';
}

/* Windows goes by what comes before the first dot, less its trailing spaces. */
static bool is_device(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    char stem[8] = "";
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    memcpy(stem, name, length < sizeof stem ? length : 0);
    for (size_t i = 0; i < COP_COUNT_OF(devices); i++) {
        if (cop_same_word(stem, devices[i])) {
            return true;
        }
    }
    /* Superscripts count as digits. */
    bool numbered = (length == 4 && cop_is_digit(stem[3])) || (length == 5 && stem[3] == '\xC2');
    stem[3] = '\0';
    return numbered && (cop_same_word(stem, "com") || cop_same_word(stem, "lpt"));
}

/* Players look for this folder, so it keeps all the characters that it can. */
bool cop_name_folder(const char *name, char folder[COP_FILE_NAME_SIZE]) {
    size_t used = 0;
    for (const char *next = name; *next;) {
        size_t size = cop_character_size(next);
        bool at_an_end = next == name || next[1] == '\0';
        if (used + COP_UTF8_MAX >= COP_FILE_NAME_SIZE) {
            return false;
        }
        if (size == 0 || (uint8_t)*next < ' ' || strchr("<>:\"/\\|?*%\x7F", *next) ||
            (at_an_end && (*next == '.' || *next == ' ')) || (next == name && is_device(name))) {
            used += cop_escape_byte(*next++, folder + used);
        } else {
            memcpy(folder + used, next, size);
            used += size;
            next += size;
        }
    }
    folder[used] = '\0';
    return used > 0;
}

/* Only lower-case ASCII is left, so no disk can take two names for one, by their case or by normalising them. */
void cop_name_save_file(const char *name, char file[COP_FILE_NAME_SIZE]) {
    size_t used = strlen(SAVE_PREFIX);
    memcpy(file, SAVE_PREFIX, sizeof SAVE_PREFIX);
    for (; *name; name++) {
        if ((*name >= 'a' && *name <= 'z') || cop_is_digit(*name) || *name == '-' || *name == '_') {
            file[used++] = *name;
        } else {
            used += cop_escape_byte(*name, file + used);
        }
    }
    memcpy(file + used, SAVE_SUFFIX, sizeof SAVE_SUFFIX);
}

bool cop_name_of_save_file(char *file) {
    size_t length = strlen(file);
    size_t wrapping = strlen(SAVE_PREFIX SAVE_SUFFIX);
    if (length <= wrapping || length >= COP_FILE_NAME_SIZE) {
        return false;
    }
    char name[COP_FILE_NAME_SIZE] = "";
    memcpy(name, file + strlen(SAVE_PREFIX), length - wrapping);
    cop_unescape(name);
    if (strlen(name) > COP_MAX_SAVE_NAME) {
        return false;
    }
    char again[COP_FILE_NAME_SIZE];
    cop_name_save_file(name, again);
    if (strcmp(again, file) != 0) {
        return false;
    }
    memcpy(file, name, strlen(name) + 1);
    return true;
}
