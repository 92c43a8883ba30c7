/* The public calls that mount places, and that read the game's own files and folders. */
#include <copra/files.h>
#include <string.h>

#include "assets/files.h"
#include "base/format.h"
#include "base/numbers.h"
#include "formats/paths.h"
#include "frame/service.h"

#define MAX_MOUNT_DENSITY 16.0f

static const char *check_mount(const cop_mount_def *def) {
    if (!def || (def->path != NULL) == (def->bytes != NULL)) {
        return "give either a `path` or `bytes`";
    }
    if (def->name && (def->path || def->name[0] == '\0')) {
        return "`name` is for a single file in `bytes`, and cannot be empty";
    }
    if (def->bytes && !def->name && def->size == 0) {
        return "`size` is zero, so `bytes` hold no archive";
    }
    if ((def->under && strlen(def->under) >= COP_PATH_SIZE) || (def->name && strlen(def->name) >= COP_PATH_SIZE)) {
        return "`under` or `name` is too long";
    }
    if (def->density != 0 && !(def->density >= 1 / MAX_MOUNT_DENSITY && def->density <= MAX_MOUNT_DENSITY)) {
        return "`density` must be from 1/16 to 16";
    }
    return NULL;
}

static bool fill_from_memory(cop_file_place *place, const cop_mount_def *def, cop_cause *cause) {
    place->bytes = def->bytes;
    place->size = def->size;
    if (!def->no_copy) {
        uint8_t *copy = cop_file_make_room(place->core, def->size, &place->own_bytes, cause);
        if (!copy) {
            return false;
        }
        place->bytes = memcpy(copy, def->bytes, def->size);
    }
    if (!def->name) {
        return cop_file_place_open_archive(place, cause);
    }
    char name[COP_PATH_SIZE];
    return cop_path_copy_tidy(name, sizeof name, def->name) &&
           cop_entries_add(&place->entries, name, strlen(name), false);
}

/* Spells the folder as the archive does, from its top, since the place that it was found in may itself be a folder of
 * the archive. The name of each entry is the end of its member's. */
static void name_in_archive(const cop_found *found, char folder[COP_PATH_SIZE]) {
    const cop_entry *entry = found->place->entries.list.items;
    while (!cop_path_within(entry->name, found->path)) {
        entry++;
    }
    int length = (int)(cop_path_within(entry->name, found->path) - entry->member->name);
    cop_format(folder, COP_PATH_SIZE, "%.*s", length - (entry->member->name[length - 1] == '/'), entry->member->name);
}

/* The place is the whole archive once more, less all that lies outside the folder. */
static bool fill_from_folder_of_archive(cop_file_place *place, const cop_found *found, cop_cause *cause) {
    const cop_file_place *outer = found->place;
    if (!outer->is_archive) {
        return cop_cause_set(cause, "it is only a part of the name of a file in memory");
    }
    bool opened = outer->bytes
                      ? fill_from_memory(place, &(cop_mount_def){.bytes = outer->bytes, .size = outer->size}, cause)
                      : cop_file_place_open_archive(place, cause);
    if (!opened) {
        return false;
    }
    char folder[COP_PATH_SIZE];
    name_in_archive(found, folder);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < place->entries.list.count; i++) {
        cop_entry entry = place->entries.list.items[i];
        entry.name = cop_path_within(entry.name, folder);
        if (entry.name && entry.name[0] != '\0') {
            place->entries.list.items[kept++] = entry;
        }
    }
    place->entries.list.count = kept;
    cop_entries_sort(&place->entries);
    return true;
}

static bool is_folder_of_archive(const cop_found *found) {
    return found->info.type == COP_PATH_FOLDER && !found->place->is_folder;
}

static bool fill_from_path(cop_file_place *place, const cop_found *found, cop_cause *cause) {
    if (is_folder_of_archive(found)) {
        return fill_from_folder_of_archive(place, found, cause);
    }
    place->is_folder = found->info.type == COP_PATH_FOLDER;
    if (place->is_folder) {
        return true;
    }
    /* An archive in another archive has no path of its own to be read from. */
    if (!found->place->is_folder) {
        if (!cop_found_read(found, &place->own_bytes, cause)) {
            return false;
        }
        place->bytes = place->own_bytes.items;
        place->size = place->own_bytes.count;
    }
    return cop_file_place_open_archive(place, cause);
}

/* It leaves `cause` alone if memory runs out. */
static cop_file_place *make_place(const cop_files *files, const cop_mount_def *def, cop_cause *cause) {
    char under[COP_PATH_SIZE];
    cop_found found;
    (void)cop_path_copy_tidy(under, sizeof under, def->under ? def->under : "");
    if (def->path && !cop_search_find(files->search, def->path, COP_PATH_FILE, &found) &&
        !cop_search_find(files->search, def->path, COP_PATH_FOLDER, &found)) {
        cop_search_explain(files->search, def->path, cause);
        return NULL;
    }
    const char *path = !def->path ? NULL : is_folder_of_archive(&found) ? found.place->path : found.path;
    cop_file_place *place = cop_file_place_create(files->core, path, strcmp(under, ".") ? under : "");
    if (!place || !(def->path ? fill_from_path(place, &found, cause) : fill_from_memory(place, def, cause))) {
        cop_file_place_let_go(place);
        return NULL;
    }
    place->density = cop_or(def->density, 1);
    return place;
}

cop_mount cop_mount_create(cop_engine engine, const cop_mount_def *def) {
    cop_files *files = cop_service_require(engine, &cop_files_service, __func__);
    if (!files) {
        return (cop_mount){0};
    }
    const char *problem = check_mount(def);
    if (problem) {
        cop_error(files->core, __func__, "%s", problem);
        return (cop_mount){0};
    }
    cop_cause cause = {"out of memory"};
    cop_file_place *place = make_place(files, def, &cause);
    cop_mount mount = {place ? cop_table_add(files->core, &files->mounts, place) : 0};
    if (!mount.id) {
        cop_file_place_let_go(place);
    } else if (cop_files_add_place(files, place, def->fallback)) {
        return mount;
    } else {
        cop_table_remove(files->core, &files->mounts, mount.id, "could not be made");
    }
    if (def->path) {
        cop_error(files->core, __func__, "cannot mount \"%.200s\": %s", def->path, cause.text);
    } else {
        cop_error(files->core, __func__, "cannot mount the bytes: %s", cause.text);
    }
    return (cop_mount){0};
}

bool cop_mount_is_alive(cop_mount mount) {
    const cop_files *files = cop_module_of(mount.id, COP_MODULE_FILES);
    return files && cop_table_get(&files->mounts, mount.id);
}

void cop_mount_destroy(cop_mount mount) {
    if (!cop_mount_is_alive(mount)) {
        return;
    }
    cop_files *files = cop_module_of(mount.id, COP_MODULE_FILES);
    cop_search *search = cop_search_without(files->search, cop_table_get(&files->mounts, mount.id));
    if (!search) {
        cop_error_memory(files->core, __func__);
        return;
    }
    cop_table_remove(files->core, &files->mounts, mount.id, "has been destroyed");
    cop_search_let_go(files->search);
    files->search = search;
}

static cop_files *require_path(cop_engine engine, const char *path, const char *call) {
    cop_files *files = cop_service_require(engine, &cop_files_service, call);
    if (files && !path) {
        cop_error(files->core, call, "the path is null");
        return NULL;
    }
    return files;
}

static void free_bytes(cop_core *core, cop_bytes *bytes) {
    if (bytes) {
        cop_array_free(core, bytes);
        cop_give_back(core, bytes, sizeof *bytes);
    }
}

cop_file_data cop_file_load(cop_engine engine, const char *path) {
    cop_files *files = require_path(engine, path, __func__);
    if (!files) {
        return (cop_file_data){0};
    }
    cop_cause cause = {"out of memory"};
    cop_bytes *bytes = cop_take(files->core, sizeof *bytes);
    bool read = bytes && cop_search_read(files->search, path, 0, bytes, &cause);
    uint64_t id = read ? cop_table_add(files->core, &files->contents, bytes) : 0;
    if (!id) {
        free_bytes(files->core, bytes);
        cop_error(files->core, __func__, "cannot load \"%.200s\": %s", path, cause.text);
        return (cop_file_data){0};
    }
    return (cop_file_data){bytes->items, bytes->count, id};
}

void cop_file_release(cop_file_data data) {
    cop_files *files = cop_module_of(data.id, COP_MODULE_FILES);
    cop_bytes *bytes = files ? cop_table_get(&files->contents, data.id) : NULL;
    if (bytes) {
        cop_table_remove(files->core, &files->contents, data.id, "has been released");
        free_bytes(files->core, bytes);
    }
}

bool cop_file_exists(cop_engine engine, const char *path) {
    const cop_files *files = require_path(engine, path, __func__);
    cop_found found;
    return files && cop_search_find(files->search, path, COP_PATH_FILE, &found);
}

bool cop_folder_list(cop_engine engine, const char *path, cop_folder_entry_fn fn, void *user) {
    const cop_files *files = require_path(engine, path, __func__);
    if (!files || !fn) {
        return files && cop_error(files->core, __func__, "`fn` is null");
    }
    cop_core *core = files->core;
    cop_entries entries = {.core = core};
    bool listed = cop_search_list(files->search, path, &entries) && !entries.starved;
    cop_enter_game(core);
    for (uint32_t i = 0; listed && i < entries.list.count; i++) {
        fn(entries.list.items[i].name, entries.list.items[i].is_folder, user);
    }
    cop_leave_game(core);
    cop_entries_free(&entries);
    return listed || cop_error(core, __func__, "cannot list \"%.200s\": %s", path,
                               entries.starved ? "out of memory" : "neither a mount nor the assets have such a folder");
}
