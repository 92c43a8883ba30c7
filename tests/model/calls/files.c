/* Calls on files, the cache, background loads and saved data. */
#include "table.h"

static void mount_path(void) {
    const cop_mount_def *def =
        DEF(cop_mount_def, .path = word("maps|Art|pack.zip|missing"), .under = RARE(word("in|Art")), .fallback = coin(),
            .density = RARE((float)integer(1, 6) / 2));
    keep(MOUNT, cop_mount_create(any_engine(), def).id);
}

/* A file under another's name is what makes a reload bring something new, or fail. */
static void mount_bytes(void) {
    cop_file_type kind_of_file = (cop_file_type)between(COP_FILE_UNKNOWN, COP_FILE_SKELETON);
    cop_file_data data = cop_file_load(any_engine(), path_of(kind_of_file));
    size_t size = odd() ? data.size / 2 : data.size;
    const void *bytes = data.bytes ? memcpy(borrow(size), data.bytes, size) : NULL;
    const char *name = one_in(6) ? NULL : path_of(kind_of_file);
    for (int releases = between(0, 2); releases > 0; releases--) {
        cop_file_release(data);
    }
    keep(MOUNT, cop_mount_create(any_engine(), DEF(cop_mount_def, .bytes = bytes, .size = size, .name = name)).id);
    if (coin()) {
        SEE(cop_cache_reload(any_engine(), name));
    }
}

static void on_folder_entry(const char *name, bool is_folder UNUSED, void *user) {
    if (one_in(8)) {
        react(user, NO_OWNER);
    }
    SEE(name);
}

static void on_reload(cop_node owner, const char *path, void *user) {
    react(user, owner);
    SEE(path);
}

static void listen_for_reloads(void) {
    cop_node owner = any_node();
    keep(LISTENER, cop_cache_listen(owner, FN(on_reload), new_ticket(owner), on_drop).id);
}

static void on_load(cop_node owner, const cop_load_progress *told, void *user) {
    react(user, owner);
    SEE(told->fraction);
    SEE(told->path);
    SEE(told->error);
}

static void start_load(void) {
    size_t count = (size_t)between(0, 3);
    const char **paths = ROOM(const char *, count);
    for (size_t i = 0; paths && i < count; i++) {
        paths[i] = path_of(COP_FILE_UNKNOWN);
    }
    cop_node owner = any_node();
    keep(LOAD, cop_load_start(owner, DEF(cop_load_def, .paths = paths, .path_count = count, .on_progress = FN(on_load),
                                         .on_finish = FN(on_load), OWNED(owner)))
                   .id);
}

static void cancel_load(void) {
    cop_load load = PICK(cop_load, LOAD);
    cop_load_cancel((cop_load){cop_load_is_alive(load) ? removed(load.id) : load.id});
    REQUIRE(!cop_load_is_alive(load), "the load is still alive");
}

static void read_progress(void) {
    SEE(cop_load_progress_of(PICK(cop_load, LOAD)).fraction);
}

void call_files(void) {
    TRY_FOR(1, MOUNT, mount_path);
    TRY_FOR(3, MOUNT, mount_bytes);
    DO(3, cop_mount_destroy, PICK(cop_mount, MOUNT));
    GET(1, cop_mount_is_alive, PICK(cop_mount, MOUNT));
    GET(1, cop_file_exists, any_engine(), path_of(COP_FILE_UNKNOWN));
    GET(1, cop_folder_list, any_engine(), word("|Art|in|font.fnt"), FN(on_folder_entry), lent_ticket());
    GET(1, cop_file_identify, any_engine(), path_of(COP_FILE_UNKNOWN));
    DO(2, cop_cache_purge, any_engine());
    GET(2, cop_cache_reload, any_engine(), one_in(8) ? NULL : path_of(COP_FILE_UNKNOWN));
    TRY_FOR(2, LISTENER, listen_for_reloads);
    TRY_FOR(3, LOAD, start_load);
    TRY(1, cancel_load);
    GET(1, cop_load_is_alive, PICK(cop_load, LOAD));
    TRY(1, read_progress);
}

static const char *key(void) {
    return word("a|b|c|Zo\u00EB/..");
}

static void store_bytes(void) {
    size_t size = (size_t)between(0, 99);
    SEE(coin() ? cop_storage_set_bytes(any_engine(), key(), ROOM(char, size), size)
               : cop_save_write(any_engine(), key(), integer(0, 2), ROOM(char, size), size));
}

static void read_stored_bytes(void) {
    size_t size = 0;
    const void *bytes = cop_storage_bytes(any_engine(), key(), or_null(&size));
    see_bytes(bytes, size);
}

static void read_save(void) {
    cop_save save = cop_save_read(any_engine(), key(), integer(0, 2));
    see_bytes(save.bytes, save.size);
}

static void list_saves(void) {
    cop_save_names saves = cop_save_list(any_engine());
    for (size_t i = 0; i < saves.count; i++) {
        SEE(saves.names[i]);
    }
}

void call_storage(void) {
    GET(1, cop_storage_set_int, any_engine(), key(), (int64_t)roll());
    GET(1, cop_storage_set_number, any_engine(), key(), long_number(-9, 9));
    GET(1, cop_storage_set_bool, any_engine(), key(), coin());
    GET(1, cop_storage_set_text, any_engine(), key(), any_text());
    TRY(2, store_bytes);
    GET(1, cop_storage_int, any_engine(), key(), 1);
    GET(1, cop_storage_number, any_engine(), key(), 1);
    GET(1, cop_storage_bool, any_engine(), key(), true);
    GET(1, cop_storage_text, any_engine(), key(), any_text());
    TRY(1, read_stored_bytes);
    GET(1, cop_storage_type_of, any_engine(), key());
    GET(1, cop_storage_remove, any_engine(), key());
    GET(1, cop_storage_clear, any_engine());
    GET(1, cop_storage_count, any_engine());
    GET(1, cop_storage_key, any_engine(), position_in(3));
    GET(1, cop_storage_flush, any_engine());
    TRY(1, read_save);
    GET(1, cop_save_exists, any_engine(), key());
    GET(1, cop_save_remove, any_engine(), key());
    TRY(1, list_saves);
}
