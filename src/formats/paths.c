/* Tidies paths, and compares names by Unicode's case folding, from ICU, and canonical decomposition, from HarfBuzz. */
#include "formats/paths.h"

#include <hb.h>
#include <string.h>
#include <ucase.h>
#include <unicode/stringoptions.h>

#include "base/core.h"
#include "base/hash.h"
#include "base/scan.h"
#include "base/utf8.h"

static bool is_slash(char c) {
    return c == '/' || c == '\\';
}

bool cop_path_is_rooted(const char *path) {
    int first = cop_lower_case(path[0]);
    return is_slash(path[0]) || (first >= 'a' && first <= 'z' && path[1] == ':' && is_slash(path[2]));
}

size_t cop_path_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !is_slash(path[length - 1])) {
        length--;
    }
    return length;
}

size_t cop_path_stem_length(const char *path) {
    const char *dot = strrchr(path + cop_path_folder_length(path), '.');
    return dot ? (size_t)(dot - path) : strlen(path);
}

/* Returns where the root ends, if there is one. */
static char *tidy_root(char *path) {
    if (!cop_path_is_rooted(path)) {
        return path;
    }
    char *slash = is_slash(path[0]) ? path : path + 2;
    *slash = '/';
#ifdef _WIN32
    /* Two slashes begin the name of a server. */
    if (slash == path && is_slash(slash[1])) {
        *++slash = '/';
    }
#endif
    return slash + 1;
}

void cop_path_tidy(char *path) {
    bool empty = path[0] == '\0';
    char *start = tidy_root(path);
    char *floor = start;
    char *to = start;
    for (const char *from = start; *from;) {
        size_t length = strcspn(from, "/\\");
        bool up = length == 2 && from[0] == '.' && from[1] == '.';
        bool more = from[length] != '\0';
        if (up && to > floor) {
            do {
                to--;
            } while (to > floor && to[-1] != '/');
        } else if (length > 1 || (length == 1 && from[0] != '.')) {
            memmove(to, from, length);
            to += length;
            if (more) {
                *to++ = '/';
            }
            floor = up ? to : floor;
        }
        from += length + more;
    }
    to -= to > start && to[-1] == '/';
    if (to == path && !empty) {
        *to++ = '.';
    }
    *to = '\0';
}

bool cop_path_copy_tidy(char *to, size_t size, const char *path) {
    size_t length = strlen(path);
    if (length >= size) {
        return false;
    }
    memcpy(to, path, length + 1);
    cop_path_tidy(to);
    return true;
}

/* A character folds to three at most, and decomposes to four. */
enum { MAX_FOLDED = 3, MAX_DECOMPOSED = 4, CLUSTER_SIZE = 32 };

/* Gives a name's characters one by one, folded. It holds a letter with its accents, which have one canonical order. */
typedef struct folding {
    const char *next;
    uint32_t cluster[CLUSTER_SIZE];
    size_t count, taken;
} folding;

/* A name on a disk can be any bytes. Those that are not UTF-8 count as Latin-1. */
static uint32_t read_character(const char **next) {
    const char *start = *next;
    uint32_t character = cop_utf8_next(next);
    if (character == COP_REPLACEMENT_CHARACTER && strncmp(start, "\xEF\xBF\xBD", 3) != 0) {
        *next = start + 1;
        return (uint8_t)*start;
    }
    return character;
}

static unsigned rank_of(uint32_t character) {
    return hb_unicode_combining_class(hb_unicode_funcs_get_default(), character);
}

static void add_in_order(folding *self, uint32_t character) {
    size_t at = self->count++;
    for (; at > 0 && rank_of(character) > 0 && rank_of(self->cluster[at - 1]) > rank_of(character); at--) {
        self->cluster[at] = self->cluster[at - 1];
    }
    self->cluster[at] = character;
}

static void add_decomposed(folding *self, uint32_t character) {
    uint32_t accents[MAX_DECOMPOSED - 1];
    size_t count = 0;
    hb_codepoint_t letter;
    hb_codepoint_t accent;
    while (count < COP_COUNT_OF(accents) &&
           hb_unicode_decompose(hb_unicode_funcs_get_default(), character, &letter, &accent)) {
        character = letter;
        accents[count] = accent;
        count += accent != 0;
    }
    add_in_order(self, character);
    while (count > 0) {
        add_in_order(self, accents[--count]);
    }
}

static void add_folded(folding *self, uint32_t character) {
    const UChar *several;
    int32_t folded = ucase_toFullFolding((UChar32)character, &several, U_FOLD_CASE_DEFAULT);
    if (folded < 0 || folded > UCASE_MAX_STRING_LENGTH) {
        add_decomposed(self, folded < 0 ? character : (uint32_t)folded);
        return;
    }
    for (int32_t i = 0; i < COP_MIN(folded, MAX_FOLDED); i++) {
        add_decomposed(self, several[i]);
    }
}

static bool cluster_goes_on(const folding *self) {
    const char *ahead = self->next;
    return (uint8_t)*ahead >= 0x80 && self->count + (size_t)MAX_FOLDED * MAX_DECOMPOSED <= CLUSTER_SIZE &&
           rank_of(read_character(&ahead)) > 0;
}

/* 0 at the end. */
static uint32_t take(folding *self) {
    if (self->taken < self->count) {
        return self->cluster[self->taken++];
    }
    if ((uint8_t)*self->next < 0x80) {
        return *self->next ? (uint32_t)cop_lower_case(*self->next++) : 0;
    }
    self->count = 0;
    do {
        add_folded(self, read_character(&self->next));
    } while (cluster_goes_on(self));
    self->taken = 1;
    return self->cluster[0];
}

int cop_name_compare(const char *a, const char *b) {
    folding first = {a};
    folding second = {b};
    for (;;) {
        uint32_t one = take(&first);
        uint32_t other = take(&second);
        if (one != other || one == 0) {
            return (one > other) - (one < other);
        }
    }
}

uint64_t cop_name_hash(const char *name) {
    folding rest = {name};
    uint64_t hash = 0;
    for (uint32_t character = take(&rest); character != 0; character = take(&rest)) {
        hash = cop_hash_word(hash, character);
    }
    return hash;
}

const char *cop_path_within(const char *path, const char *folder) {
    if (folder[0] == '\0') {
        return path;
    }
    folding rest = {path};
    folding wanted = {folder};
    for (uint32_t character = take(&wanted); character != 0; character = take(&wanted)) {
        if (take(&rest) != character) {
            return NULL;
        }
    }
    uint32_t after = take(&rest);
    return after == 0 || after == '/' ? rest.next : NULL;
}
