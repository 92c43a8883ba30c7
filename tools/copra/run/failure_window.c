/* Passes a report on the command line, and shows it on the player's error screen. */
#include "run/failure_window.h"

#include <copra/copra.h>
#include <stdio.h>
#include <string.h>

#include "options.h"
#include "player/error_page.h"
#include "player/error_screen.h"
#include "player/paths.h"

enum { FOLDER = 2, KIND, MOMENT, MESSAGE, CALLS, OUTPUT, KEYS, ARGUMENT_COUNT };

#define SAVE_KEYS "Save a source file to go on"
#define RUN_KEYS SAVE_KEYS BETWEEN_ITEMS "Shift+F10 to go back to just before" BETWEEN_ITEMS "F5 to start afresh"

void failure_window_open(cop_supervisor *supervisor, const char *command, const char *game_folder, const report *shown,
                         bool can_go_back) {
    const char *arguments[ARGUMENT_COUNT + 1] = {
        command,
        FAILURE_MODE,
        [FOLDER] = game_folder,
        [KIND] = shown->kind,
        [MOMENT] = shown->moment,
        [MESSAGE] = shown->message,
        [CALLS] = shown->calls,
        [OUTPUT] = shown->output,
        [KEYS] = can_go_back ? RUN_KEYS : SAVE_KEYS,
    };
    cop_supervisor_show(supervisor, arguments);
}

static void start(cop_engine engine, void *user) {
    error_screen_make_room(engine);
    if (!error_screen_show(engine, user)) {
        cop_engine_quit(engine);
    }
}

static const char *or_null(const char *text) {
    return text[0] ? text : NULL;
}

int failure_window_run(int argc, char **argv) {
    static failure shown;
    if (argc != ARGUMENT_COUNT) {
        return STATUS_BAD_USAGE;
    }
    failure_set(&shown, argv[MESSAGE], argv[CALLS]);
    shown.kind = argv[KIND];
    shown.moment = or_null(argv[MOMENT]);
    shown.output = or_null(argv[OUTPUT]);
    shown.keys = argv[KEYS];

    const char *slash = strrchr(argv[FOLDER], '/');
    char title[PATH_SIZE];
    snprintf(title, sizeof title, "%s in %s", shown.kind, slash ? slash + 1 : argv[FOLDER]);
    const cop_engine_def def = {.title = title,
                                .assets = argv[FOLDER],
                                .on_start = start,
                                .user = &shown,
                                .window_size = {960, 600},
                                .idle = true};
    /* The texts are no flags. */
    return cop_app_run(&def, 1, argv);
}
