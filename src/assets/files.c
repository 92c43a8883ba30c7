/* Finds files in the game's folder. */
#include "assets/files.h"

#include "platform/files.h"

static bool read_file(void *user, const char *path, cop_bytes *bytes, cop_cause *cause) {
    const cop_core *core = user;
    char full_path[COP_PATH_SIZE];
    cop_cause reason;
    if (!cop_path_join(full_path, core->def.assets, path)) {
        return cop_cause_set(cause, "the path is too long");
    }
    return cop_file_read(core, full_path, bytes, &reason) ||
           cop_cause_set(cause, "%s (looked for \"%s\")", reason.text, full_path);
}

static bool file_exists(void *user, const char *path) {
    const cop_core *core = user;
    char full_path[COP_PATH_SIZE];
    return cop_path_join(full_path, core->def.assets, path) && cop_path_is_file(full_path);
}

cop_source cop_files_source(cop_core *core) {
    return (cop_source){read_file, file_exists, core};
}
