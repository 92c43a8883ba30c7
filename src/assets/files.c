/* The files service. It starts with the assets folder, as seen from the working folder and from the executable. */
#include "assets/files.h"

#include <string.h>

#include "assets/watch.h"
#include "formats/paths.h"
#include "frame/service.h"
#include "platform/process.h"

bool cop_files_add_place(cop_files *files, cop_file_place *place, bool last) {
    place->serial = ++files->serial;
    cop_search *search = cop_search_with(files->core, files->search, place, last);
    cop_file_place_let_go(place);
    if (search) {
        cop_search_let_go(files->search);
        files->search = search;
    }
    return search != NULL;
}

static bool add_assets_folder(cop_files *files, const char *path) {
    cop_file_place *place = cop_file_place_create(files->core, path, "");
    if (!place) {
        return false;
    }
    place->is_folder = true;
    place->takes_rooted = files->search == NULL;
    return cop_files_add_place(files, place, true);
}

static bool create(void *state, cop_core *core) {
    cop_files *files = state;
    char home[COP_PATH_SIZE];
    char beside[COP_PATH_SIZE];
    files->core = core;
    cop_process_folder(home);
    bool has_second =
        home[0] != '\0' && !cop_path_is_rooted(core->def.assets) && cop_path_join(beside, home, core->def.assets);
    return add_assets_folder(files, core->def.assets) && (!has_second || add_assets_folder(files, beside));
}

static void gather(void *state, cop_frame_input *input) {
    cop_files *files = state;
    const cop_core *core = files->core;
    for (size_t at = 0; at < files->notices.count; at += strlen((char *)files->notices.items + at) + 1) {
        cop_notice(core, "%s", (char *)files->notices.items + at);
    }
    files->notices.count = 0;
    if (core->def.hot_reload && !core->catching_up && (core->live || !core->replaying)) {
        cop_watches_poll(files, input);
    }
}

static void receive(void *state, const cop_signal *signal, const char *text) {
    cop_watches_receive(state, signal, text);
}

static void destroy(void *state) {
    cop_files *files = state;
    for (uint32_t i = 0; i < files->contents.slots.count; i++) {
        cop_bytes *bytes = files->contents.slots.items[i].object;
        if (bytes) {
            cop_array_free(files->core, bytes);
            cop_give_back(files->core, bytes, sizeof *bytes);
        }
    }
    cop_array_free(files->core, &files->notices);
    cop_table_free(files->core, &files->contents);
    cop_table_free(files->core, &files->mounts);
    cop_search_let_go(files->search);
}

const cop_service cop_files_service = {
    COP_MODULE_FILES, sizeof(cop_files), create, gather, receive, .destroy = destroy,
};

bool cop_files_add_notice(cop_core *core, const char *text) {
    cop_files *files = cop_service_obtain(core, &cop_files_service);
    uint8_t *room = files ? cop_bytes_extend(core, &files->notices, strlen(text) + 1) : NULL;
    if (room) {
        memcpy(room, text, strlen(text) + 1);
    }
    return room != NULL;
}

cop_search *cop_files_search(cop_core *core) {
    const cop_files *files = cop_service_obtain(core, &cop_files_service);
    return files ? files->search : NULL;
}

static bool read_file(void *user, const char *path, float density, cop_bytes *bytes, cop_cause *cause) {
    const cop_search *search = cop_files_search(user);
    return search ? cop_search_read(search, path, density, bytes, cause) : cop_cause_set(cause, "out of memory");
}

static bool file_exists(void *user, const char *path) {
    const cop_search *search = cop_files_search(user);
    cop_found found;
    return search && cop_search_find(search, path, COP_PATH_FILE, &found);
}

static uint64_t stamp_file(void *user, const char *path) {
    const cop_search *search = cop_files_search(user);
    return search ? cop_search_stamp(search, path) : 0;
}

static cop_file_names list_files(void *user, const char *folder, cop_reading *reading) {
    cop_search *search = cop_files_search(user);
    if (!search) {
        cop_reading_fail_memory(reading);
    }
    return search ? cop_search_source(search).list(search, folder, reading) : (cop_file_names){0};
}

static float density_of_file(void *user, const char *path) {
    const cop_search *search = cop_files_search(user);
    return search ? cop_search_density(search, path) : 1;
}

static bool find_ending(void *user, const char *folder, const char *ending, char *name) {
    const cop_search *search = cop_files_search(user);
    return search && cop_search_find_ending(search, folder, ending, name);
}

cop_source cop_files_source(cop_core *core) {
    return (cop_source){read_file,       file_exists, core,      core->def.hot_reload ? stamp_file : NULL,
                        density_of_file, find_ending, list_files};
}

bool cop_files_open(cop_core *core, cop_reading *reading, const char *path, bool variants, cop_file *file) {
    const cop_search *search = cop_files_search(core);
    if (!search) {
        return cop_reading_fail(reading, path, 0, "out of memory");
    }
    return variants ? cop_search_open_variant(search, reading, path, core->pixels_per_unit, file)
                    : cop_reading_file(reading, path, file);
}

bool cop_files_are_one(cop_core *core, const char *a, const char *b, bool variants) {
    if (strcmp(a, b) == 0) {
        return true;
    }
    const cop_search *search = cop_name_compare(a, b) == 0 ? cop_files_search(core) : NULL;
    return search && cop_search_finds_one(search, a, b, variants ? core->pixels_per_unit : 0);
}
