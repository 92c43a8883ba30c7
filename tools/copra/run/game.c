/* Tells the kinds of game apart, and sorts their arguments. */
#include "run/game.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "formats/paths.h"
#include "messages.h"
#include "player/player.h"
#include "run/run.h"

#define PROJECT_FILE "CMakeLists.txt"
#define TARGET_OPTION "--target"
#define FOLDER_OPTION "--build-folder"

static bool is_option(const char *argument, const char *name) {
    return strcspn(argument, "=") == strlen(name) && strncmp(argument, name, strlen(name)) == 0;
}

int build_option_length(int argc, char **argv, int index) {
    if (!is_option(argv[index], TARGET_OPTION) && !is_option(argv[index], FOLDER_OPTION)) {
        return 0;
    }
    return strchr(argv[index], '=') || index + 1 == argc ? 1 : 2;
}

static bool holds_file(const char *folder, const char *name) {
    char path[PATH_SIZE];
    return join_path(path, folder, name) && is_file(path);
}

/* Whatever is wrong with a path is for the player to say. */
static game_kind locate(const char *given, char folder[PATH_SIZE]) {
    if (is_folder(given) && resolve_path(given, folder)) {
        if (holds_file(folder, "main.lua")) {
            return GAME_IN_LUA;
        }
        return holds_file(folder, PROJECT_FILE) ? GAME_WITH_CMAKE : GAME_WITHOUT_SOURCES;
    }
    const char *name = given + strlen(given);
    while (name > given && !is_separator(name[-1])) {
        name--;
    }
    char above[PATH_SIZE];
    snprintf(above, sizeof above, "%.*s.", (int)(name - given), given);
    const char *extension = strrchr(name, '.');
    if (!is_file(given) || !extension || !resolve_path(above, folder)) {
        return GAME_WITHOUT_SOURCES;
    }
    if (strcasecmp(extension, ".lua") == 0) {
        return GAME_IN_LUA;
    }
    return strcmp(name, PROJECT_FILE) == 0 ? GAME_WITH_CMAKE : GAME_WITHOUT_SOURCES;
}

static bool add(game *self, const char *argument) {
    self->arguments[self->argument_count] = strdup(argument);
    return self->arguments[self->argument_count++] || complain("out of memory");
}

static bool names_file(const char *flag) {
    static const char *const flags[] = {"--screenshot", "--stats-json", "--record", "--replay", "--trace"};
    for (size_t i = 0; i < COP_COUNT_OF(flags); i++) {
        if (is_option(flag, flags[i])) {
            return true;
        }
    }
    return false;
}

/* The game will have another working folder than the user. */
static bool add_with_whole_path(game *self, const char *flag, const char *path) {
    char here[PATH_SIZE] = "";
    char argument[3 * PATH_SIZE];
    bool is_relative = !cop_path_is_rooted(path) && resolve_path(".", here);
    snprintf(argument, sizeof argument, "%.*s=%s%s%s", (int)strcspn(flag, "="), flag, here, is_relative ? "/" : "",
             path);
    return add(self, argument);
}

/* Returns how many arguments it has taken, or 0 after a complaint. */
static int sort_argument(game *self, int argc, char **argv, int index) {
    const char *argument = argv[index];
    int own_length = build_option_length(argc, argv, index);
    int length = own_length > 0 ? own_length : player_flag_length(argc, argv, index);
    const char *equals = strchr(argument, '=');
    const char *value = length == 2 ? argv[index + 1] : equals ? equals + 1 : "";
    if (own_length > 0) {
        *(is_option(argument, TARGET_OPTION) ? &self->target : &self->build_folder) = value;
        return value[0] || complain("%.*s needs a value", (int)strcspn(argument, "="), argument) ? length : 0;
    }
    if (names_file(argument) && value[0]) {
        return add_with_whole_path(self, argument, value) ? length : 0;
    }
    return add(self, argument) ? 1 : 0;
}

bool game_open(game *self, const options *chosen) {
    const char *given = chosen->file ? chosen->file : ".";
    int argc = chosen->engine_argument_count;
    char **argv = chosen->engine_arguments;
    *self = (game){.arguments = (char **)calloc((size_t)argc + 3, sizeof(char *))};
    self->kind = locate(given, self->folder);
    if (!self->arguments || !find_own_program(self->command)) {
        return complain("cannot find the copra command itself: %s", strerror(errno));
    }
    bool is_built = self->kind == GAME_WITH_CMAKE;
    if (!add(self, self->command) || (!is_built && !(add(self, PLAYER_MODE) && add(self, given)))) {
        return false;
    }
    bool are_flags = is_built;
    for (int i = 1, taken; i < argc; i += taken) {
        are_flags &= strcmp(argv[i], "--") != 0;
        taken = are_flags ? sort_argument(self, argc, argv, i) : add(self, argv[i]);
        if (taken == 0) {
            return false;
        }
    }
    return true;
}

void game_close(game *self) {
    for (int i = 0; i < self->argument_count; i++) {
        free(self->arguments[i]);
    }
    free((void *)self->arguments);
}

/* The nearest with an "assets", from the target's own up to the project's. */
static void choose_working_folder(const game *self, const target *built, char folder[PATH_SIZE]) {
    char assets[PATH_SIZE];
    memcpy(folder, built->source_folder, PATH_SIZE);
    while (path_within(folder, self->folder) && strlen(folder) > strlen(self->folder)) {
        if (join_path(assets, folder, "assets") && is_folder(assets)) {
            return;
        }
        *strrchr(folder, '/') = '\0';
    }
    memcpy(folder, self->folder, PATH_SIZE);
}

/* Windows has no other way to lead a program to Copra's DLL, unless the project copies that beside it. */
static void offer_library(void) {
#ifdef _WIN32
    static char variable[32768];
    char folder[PATH_SIZE];
    const char *others = getenv("PATH");
    if (variable[0] == '\0' && find_own_folder(folder) &&
        snprintf(variable, sizeof variable, "PATH=%s;%s", others ? others : "", folder) < (int)sizeof variable) {
        _putenv(variable);
    }
#endif
}

bool game_use_program(game *self, const target *built) {
    char *program = strdup(built->program);
    if (!program) {
        return complain("out of memory");
    }
    free(self->arguments[0]);
    self->arguments[0] = program;
    offer_library();
    char folder[PATH_SIZE];
    choose_working_folder(self, built, folder);
    return chdir(folder) == 0 || cannot_read(folder);
}
