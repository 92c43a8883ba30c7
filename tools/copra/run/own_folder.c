/* The folder has a .gitignore of its own, so that it needs nothing of the game's. */
#include "run/own_folder.h"

bool prepare_own_path(const char *game_folder, const char *name, char path[PATH_SIZE]) {
    char folder[PATH_SIZE];
    if (!join_path(folder, game_folder, OWN_FOLDER) || !(is_folder(folder) || make_folder(folder)) ||
        !join_path(path, folder, ".gitignore")) {
        return false;
    }
    FILE *ignored = create_file(path);
    if (ignored) {
        fputs("*\n", ignored);
        fclose(ignored);
    }
    return join_path(path, folder, name);
}
