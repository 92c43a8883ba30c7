/* Puts a game together with a player that cmake/player.cmake has laid out. */
#include "bundle/platform.h"

#include <string.h>

#include "bundle/names.h"
#include "bundle/output.h"
#include "bundle/web.h"
#include "commit.h"
#include "installed.h"
#include "messages.h"

#define PLAYER "copra-player"
#define COMMIT_FILE "commit.h"

static bool copy_into_new_folder(const listing *files, const char *folder, const char *name) {
    char path[PATH_SIZE];
    return ((join_path(path, folder, name) && make_folder(path)) || cannot_write(path)) && copy_listed(files, path);
}

static bool is_not_copied(const char *path, const char *name, const void *program) {
    (void)path;
    return strcmp(name, program) == 0 || strcmp(name, COMMIT_FILE) == 0;
}

static bool write_for_desktop(const shipment *game, const char *extension) {
    char program[sizeof PLAYER ".exe"];
    char name[GAME_NAME_SIZE + sizeof ".exe"];
    char path[PATH_SIZE];
    snprintf(program, sizeof program, "%s%s", PLAYER, extension);
    snprintf(name, sizeof name, "%s%s", game->name, extension);
    listing player;
    bool good = listing_read(&player, &(listing_def){game->player, .leaves_out = is_not_copied, .user = program}) &&
                copy_listed(&player, game->folder) && copy_file(game->player, program, game->folder, name) &&
                ((join_path(path, game->folder, name) && make_executable(path)) || cannot_write(path)) &&
                copy_into_new_folder(game->files, game->folder, "assets");
    listing_free(&player);
    return good;
}

static bool write_for_linux(const shipment *game) {
    return write_for_desktop(game, "");
}

static bool write_for_windows(const shipment *game) {
    return check_names_for_windows(game->files) && write_for_desktop(game, ".exe");
}

static bool write_for_browsers(const shipment *game) {
    char script[PATH_SIZE];
    char code[PATH_SIZE];
    char folder[PATH_SIZE];
    if (!join_path(script, game->player, PLAYER ".js") || !join_path(code, game->player, PLAYER ".wasm") ||
        !join_path(folder, game->player, "licenses")) {
        return cannot_read(game->player);
    }
    const web_def def = {
        .folder = game->folder,
        .templates = game->player,
        .script = script,
        .code = code,
        .assets = game->files,
        .title = game->title,
        .icon = game->icon,
        .orientation = game->orientation,
    };
    listing licenses;
    bool good = listing_read(&licenses, &(listing_def){folder}) && write_for_web(&def) &&
                copy_into_new_folder(&licenses, game->folder, "licenses");
    listing_free(&licenses);
    return good;
}

const platform *platform_named(const char *name) {
    static const platform platforms[] = {
        {"linux", write_for_linux}, {"windows", write_for_windows}, {"web", write_for_browsers}};
    for (size_t i = 0; i < sizeof platforms / sizeof platforms[0]; i++) {
        if (strcmp(name, platforms[i].name) == 0) {
            return &platforms[i];
        }
    }
    return NULL;
}

/* With a player of another commit, a game might not run as it does under "copra run". */
bool find_player(const platform *self, char folder[PATH_SIZE]) {
    char name[64];
    char path[PATH_SIZE];
    snprintf(name, sizeof name, "copra/players/%s", self->name);
    const char *fault = "has not been built";
    if (find_installed(name, folder) && join_path(path, folder, COMMIT_FILE) && is_file(path)) {
        output commit = output_to_memory();
        output_add_file(&commit, NULL, path);
        bool is_current = commit.bytes && strstr(commit.bytes, "\"" COPRA_COMMIT "\"");
        fault = is_current ? NULL : "was built from another commit than this command";
        output_close(&commit);
    }
    return !fault ||
           complain("the player for %s %s; in Copra's source, run: make player-%s", self->name, fault, self->name);
}
