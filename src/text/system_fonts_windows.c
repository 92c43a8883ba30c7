/* system_fonts.h on Windows, which lists its fonts in the registry. The families that come with Windows are preferred,
 * and any other font that has a character stands in for them. */
#include "text/system_fonts.h"

#if defined(_WIN32) && !defined(COP_HAS_FONTCONFIG)
#define WIN32_LEAN_AND_MEAN
#include <hb.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#include "base/arena.h"
#include "formats/paths.h"

enum { NAME_SIZE = 512, PATH_SIZE = 1024, STYLES = 4 };

typedef struct installed_font {
    const char *family;
    const wchar_t *path;
    int32_t index;
    bool bold, italic;
    cop_file mapping;        /* Once a face has needed it. */
    hb_set_t *characters;    /* Once a fallback has been looked for in it. */
    cop_face *faces[STYLES]; /* As fallbacks, by the style that was wished for. Zeroed if the file is not usable. */
} installed_font;

typedef struct catalog {
    COP_ARRAY(installed_font) fonts;
    cop_arena arena;
} catalog;

/* Each list ends at its first null. The last names are for Wine. */
static const char *const generic_families[][7] = {
    {"sans-serif", "Segoe UI", "Arial", "DejaVu Sans", "Liberation Sans", "Tahoma"},
    {"serif", "Times New Roman", "Georgia", "DejaVu Serif", "Liberation Serif"},
    {"monospace", "Consolas", "Courier New", "DejaVu Sans Mono", "Liberation Mono"},
};

/* Ideographs have other forms in each of these languages. The first whose tag fits is used. */
static const char *const families_by_language[][2] = {
    {"ja", "Yu Gothic"},
    {"ko", "Malgun Gothic"},
    {"zh-Hant", "Microsoft JhengHei"},
    {"zh-TW", "Microsoft JhengHei"},
    {"zh-HK", "Microsoft JhengHei"},
};

static const char *const emoji_families[] = {"Segoe UI Emoji", "Noto Color Emoji"};
static const char *const fallback_families[] = {
    "Segoe UI", "Microsoft YaHei", "Malgun Gothic",   "Yu Gothic",         "Nirmala UI", "Leelawadee UI",
    "Ebrima",   "Gadugi",          "Segoe UI Symbol", "Segoe UI Historic", "Arial",      "DejaVu Sans",
};

static bool cut_ending(char *name, const char *ending) {
    size_t length = strlen(name);
    bool found = length > strlen(ending) && strcmp(name + length - strlen(ending), ending) == 0;
    if (found) {
        name[length - strlen(ending)] = '\0';
    }
    return found;
}

/* `names` is such as "Cambria & Cambria Math (TrueType)", with one name for each face in the file. */
static bool add_file(const cop_core *core, catalog *self, char *names, const wchar_t *path) {
    if (names[0] == '@' || !(cut_ending(names, " (TrueType)") || cut_ending(names, " (OpenType)"))) {
        return true;
    }
    wchar_t *kept = cop_arena_take(core, &self->arena, (wcslen(path) + 1) * sizeof *path);
    if (!kept) {
        return false;
    }
    wmemcpy(kept, path, wcslen(path));
    for (int32_t index = 0; names; index++) {
        char *rest = strstr(names, " & ");
        if (rest) {
            *rest = '\0';
        }
        installed_font font = {.path = kept, .index = index};
        font.italic = cut_ending(names, " Italic") || cut_ending(names, " Oblique");
        font.bold = cut_ending(names, " Bold");
        (void)cut_ending(names, " Regular");
        font.family = cop_arena_string(core, &self->arena, names, strlen(names));
        if (!font.family || !cop_array_push(core, &self->fonts, font)) {
            return false;
        }
        names = rest ? rest + strlen(" & ") : NULL;
    }
    return true;
}

static bool add_listed(const cop_core *core, catalog *self, HKEY root) {
    wchar_t path[MAX_PATH + PATH_SIZE];
    UINT length = GetSystemWindowsDirectoryW(path, MAX_PATH);
    HKEY key;
    if (length == 0 || length + wcslen(L"\\Fonts\\") >= MAX_PATH ||
        RegOpenKeyExW(root, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ, &key) != 0) {
        return true;
    }
    wchar_t *file = wmemcpy(path + length, L"\\Fonts\\", wcslen(L"\\Fonts\\")) + wcslen(L"\\Fonts\\");
    bool fed = true;
    LSTATUS status = ERROR_SUCCESS;
    for (DWORD i = 0; fed && (status == ERROR_SUCCESS || status == ERROR_MORE_DATA); i++) {
        wchar_t wide_names[NAME_SIZE];
        char names[NAME_SIZE];
        DWORD name_size = NAME_SIZE;
        DWORD file_bytes = (PATH_SIZE - 1) * sizeof *file;
        DWORD type;
        status = RegEnumValueW(key, i, wide_names, &name_size, NULL, &type, (BYTE *)file, &file_bytes);
        if (status == ERROR_SUCCESS && type == REG_SZ &&
            WideCharToMultiByte(CP_UTF8, 0, wide_names, -1, names, NAME_SIZE, NULL, NULL)) {
            file[file_bytes / sizeof *file] = L'\0';
            fed = add_file(core, self, names, wcschr(file, L'\\') ? file : path);
        }
    }
    RegCloseKey(key);
    return fed;
}

/* The registry has no order of its own. */
static int compare_fonts(const void *a, const void *b) {
    const installed_font *first = a;
    const installed_font *second = b;
    int order = strcmp(first->family, second->family);
    return order ? order : wcscmp(first->path, second->path);
}

/* Null if memory ran out. */
static catalog *catalog_of(cop_system_fonts *fonts) {
    if (!fonts->config && (fonts->config = cop_allocate_zeroed(fonts->core, sizeof(catalog)))) {
        catalog *self = fonts->config;
        if (!add_listed(fonts->core, self, HKEY_LOCAL_MACHINE) || !add_listed(fonts->core, self, HKEY_CURRENT_USER)) {
            cop_system_fonts_free(fonts);
        } else if (self->fonts.count > 1) {
            qsort(self->fonts.items, self->fonts.count, sizeof(installed_font), compare_fonts);
        }
    }
    return fonts->config;
}

static cop_file map_file(const wchar_t *path) {
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return (cop_file){0};
    }
    LARGE_INTEGER size = {0};
    bool fits = GetFileSizeEx(file, &size) && size.QuadPart <= INT32_MAX;
    HANDLE mapping = fits ? CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL) : NULL;
    const uint8_t *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    if (mapping) {
        CloseHandle(mapping);
    }
    CloseHandle(file);
    return (cop_file){.bytes = bytes, .size = bytes ? (size_t)size.QuadPart : 0};
}

static cop_opening open_font(const cop_core *core, installed_font *font, cop_outline_options options, cop_face *face) {
    if (!font->mapping.bytes) {
        font->mapping = map_file(font->path);
    }
    cop_cause cause;
    options.index = font->index;
    face->from_system = true;
    cop_opening opening =
        font->mapping.bytes ? cop_outlines_open(core, &font->mapping, options, face, &cause) : COP_OPENING_FAILED;
    if (opening != COP_OPENED) {
        cop_outlines_close(face);
    }
    return opening;
}

/* A style that is lacking can be imitated, but one that is not wanted cannot be taken away. */
static int distance_of(const installed_font *font, bool bold, bool italic) {
    return (bold && !font->bold) + (italic && !font->italic) + 3 * ((font->bold && !bold) + (font->italic && !italic));
}

static installed_font *best_of(catalog *self, const char *family, bool bold, bool italic) {
    installed_font *best = NULL;
    for (uint32_t i = 0; i < self->fonts.count; i++) {
        installed_font *font = &self->fonts.items[i];
        if (cop_name_compare(font->family, family) == 0 &&
            (!best || distance_of(font, bold, italic) < distance_of(best, bold, italic))) {
            best = font;
        }
    }
    return best;
}

cop_opening cop_system_fonts_open(cop_system_fonts *fonts, const char *family, cop_outline_options options,
                                  cop_face *face, cop_cause *cause) {
    catalog *self = catalog_of(fonts);
    if (!self) {
        return COP_OPENING_STARVED;
    }
    const char *const *others = generic_families[0];
    for (size_t i = 0; i < COP_COUNT_OF(generic_families); i++) {
        others = cop_name_compare(family, generic_families[i][0]) == 0 ? generic_families[i] : others;
    }
    cop_opening opening = COP_OPENING_FAILED;
    for (const char *name = family; name && opening == COP_OPENING_FAILED; name = *++others) {
        installed_font *font = best_of(self, name, options.bold, options.italic);
        opening = font ? open_font(fonts->core, font, options, face) : COP_OPENING_FAILED;
    }
    cop_cause_set(cause, "the system has no fonts to stand for \"%.100s\"; ship a font file with the game", family);
    return opening;
}

static bool lists_character(installed_font *font, uint32_t character) {
    if (!font->characters) {
        cop_file file = map_file(font->path);
        hb_blob_t *blob =
            hb_blob_create((const char *)file.bytes, (unsigned)file.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
        hb_face_t *tables = hb_face_create(blob, (unsigned)font->index);
        font->characters = hb_set_create();
        hb_face_collect_unicodes(tables, font->characters);
        hb_face_destroy(tables);
        hb_blob_destroy(blob);
        if (file.bytes) {
            UnmapViewOfFile(file.bytes);
        }
    }
    return hb_set_has(font->characters, character);
}

typedef struct search {
    cop_core *core;
    catalog *catalog;
    const cop_font_wish *wish;
    uint32_t character;
    const cop_face *found;
    bool starved;
} search;

static void try_font(search *self, installed_font *font) {
    if (!font || !lists_character(font, self->character)) {
        return;
    }
    cop_face **face = &font->faces[self->wish->bold + 2 * self->wish->italic];
    if (!*face) {
        cop_outline_options options = {.bold = self->wish->bold, .italic = self->wish->italic};
        cop_face *made = cop_allocate_zeroed(self->core, sizeof *made);
        if (!made || open_font(self->core, font, options, made) == COP_OPENING_STARVED) {
            cop_free(self->core, made, sizeof *made);
            self->starved = true;
            return;
        }
        made->serial = cop_next_generation(self->core);
        *face = made;
    }
    self->found = (*face)->outlines && cop_outlines_have(*face, self->character) ? *face : NULL;
}

static void try_family(search *self, const char *family) {
    if (!self->found && !self->starved) {
        try_font(self, best_of(self->catalog, family, self->wish->bold, self->wish->italic));
    }
}

static bool is_language(const char *tag, const char *language) {
    size_t length = strlen(language);
    return _strnicmp(tag, language, length) == 0 && (tag[length] == '\0' || tag[length] == '-');
}

bool cop_system_fonts_find(cop_system_fonts *fonts, const cop_font_wish *wish, uint32_t character,
                           const cop_face **face) {
    search self = {fonts->core, catalog_of(fonts), wish, character};
    self.starved = !self.catalog;
    for (size_t i = 0; wish->emoji && i < COP_COUNT_OF(emoji_families); i++) {
        try_family(&self, emoji_families[i]);
    }
    for (size_t i = 0; i < COP_COUNT_OF(families_by_language); i++) {
        if (is_language(wish->language, families_by_language[i][0])) {
            try_family(&self, families_by_language[i][1]);
        }
    }
    for (size_t i = 0; i < COP_COUNT_OF(fallback_families); i++) {
        try_family(&self, fallback_families[i]);
    }
    for (uint32_t i = 0; !self.found && !self.starved && i < self.catalog->fonts.count; i++) {
        installed_font *font = &self.catalog->fonts.items[i];
        if (lists_character(font, character)) {
            try_family(&self, font->family);
        }
    }
    *face = self.found;
    return !self.starved;
}

void cop_system_fonts_free(cop_system_fonts *fonts) {
    catalog *self = fonts->config;
    if (!self) {
        return;
    }
    for (uint32_t i = 0; i < self->fonts.count; i++) {
        installed_font *font = &self->fonts.items[i];
        for (int style = 0; style < STYLES; style++) {
            if (font->faces[style]) {
                cop_outlines_close(font->faces[style]);
                cop_free(fonts->core, font->faces[style], sizeof(cop_face));
            }
        }
        hb_set_destroy(font->characters);
        if (font->mapping.bytes) {
            UnmapViewOfFile(font->mapping.bytes);
        }
    }
    cop_array_free(fonts->core, &self->fonts);
    cop_arena_free(fonts->core, &self->arena);
    cop_free(fonts->core, self, sizeof *self);
    fonts->config = NULL;
}
#endif
