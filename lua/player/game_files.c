/* Finds a game in a folder, in a zip, or in the one folder of a zip. */
#include "player/game_files.h"

#include <copra/files.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define MAIN_SCRIPT "main.lua"

#ifdef _WIN32
#define SEPARATORS "/\\:"
#else
#define SEPARATORS "/"
#endif

typedef struct top_search {
    game_files *files;
    cop_engine engine;
    int games;
} top_search;

COP_PRINTF(2, 3) static bool refuse(game_files *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->problem, sizeof self->problem, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_script_name(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".lua") == 0;
}

/* The game of a script is the folder that it was named in, also if the script is a link to elsewhere. */
static bool locate_by_script(game_files *self, const char *given) {
    size_t length = strlen(given);
    while (length > 0 && !strchr(SEPARATORS, given[length - 1])) {
        length--;
    }
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)length, given);
    snprintf(self->script, sizeof self->script, "%s", given + length);
    return resolve_path(folder, self->path) || refuse(self, "cannot run \"%s\": %s", given, strerror(errno));
}

static bool locate(game_files *self, const char *given) {
    if (!resolve_path(given, self->path)) {
        return refuse(self, "cannot run \"%s\": %s", given, strerror(errno));
    }
    if (is_folder(self->path)) {
        return true;
    }
    if (is_script_name(given)) {
        return locate_by_script(self, given);
    }
    self->is_zip = true;
    return true;
}

static void consider_top(const char *name, bool names_folder, void *user) {
    top_search *search = user;
    char script[PATH_SIZE];
    snprintf(script, sizeof script, "%s/" MAIN_SCRIPT, name);
    if (names_folder && cop_file_exists(search->engine, script)) {
        search->games++;
        snprintf(search->files->top, sizeof search->files->top, "%s", name);
    }
}

/* People zip the game's folder as often as its files, and macOS puts a folder of its own beside it. */
static bool look_in_zip(game_files *self, cop_engine engine, const char *given) {
    cop_mount whole = cop_mount_create(engine, &(cop_mount_def){.path = self->path});
    if (COP_IS_NULL(whole)) {
        const char *error = cop_engine_last_error(engine);
        const char *cause = strstr(error, "\": ");
        return refuse(self, "cannot run \"%s\": %s", given, cause ? cause + strlen("\": ") : error);
    }
    top_search search = {self, engine};
    if (!cop_file_exists(engine, MAIN_SCRIPT)) {
        cop_folder_list(engine, "", consider_top, &search);
    }
    cop_mount_destroy(whole);
    if (search.games > 1) {
        return refuse(self, "cannot run \"%s\": %d of its folders have a " MAIN_SCRIPT "; zip one game alone", given,
                      search.games);
    }
    return game_files_mount(self, engine) || refuse(self, "%s", cop_engine_last_error(engine));
}

/* While the game is being looked for, what goes wrong is told once, as the `problem`. */
static void print_once_found(cop_engine engine, const char *message, void *user) {
    (void)engine;
    const game_files *self = user;
    if (self->is_found) {
        fprintf(stderr, "copra: %s\n", message);
    }
}

cop_engine game_files_open(game_files *self, const char *given) {
    *self = (game_files){.script = MAIN_SCRIPT};
    if (!locate(self, given)) {
        return (cop_engine){0};
    }
    cop_engine engine = cop_engine_create(&(cop_engine_def){
        .assets = self->path, .display = COP_DISPLAY_NONE, .on_error = print_once_found, .user = self});
    if (COP_IS_NULL(engine)) {
        refuse(self, "out of memory");
        return engine;
    }
    self->is_found =
        (!self->is_zip || look_in_zip(self, engine, given)) &&
        (cop_file_exists(engine, self->script) || refuse(self, "there is no %s in \"%s\"", self->script, self->path));
    if (!self->is_found) {
        cop_engine_destroy(engine);
        return (cop_engine){0};
    }
    return engine;
}

bool game_files_mount(const game_files *self, cop_engine engine) {
    if (!self->is_zip) {
        return true;
    }
    cop_mount whole = cop_mount_create(engine, &(cop_mount_def){.path = self->path});
    if (COP_IS_NULL(whole) || self->top[0] == '\0') {
        return !COP_IS_NULL(whole);
    }
    cop_mount top = cop_mount_create(engine, &(cop_mount_def){.path = self->top});
    cop_mount_destroy(whole);
    return !COP_IS_NULL(top);
}

const char *game_files_name(const game_files *self) {
    const char *slash = strrchr(self->path, '/');
    return slash ? slash + 1 : self->path;
}
