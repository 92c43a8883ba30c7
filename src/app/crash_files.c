/* Copies of a game may run at once, so a run touches a number's files only while it holds that number's lock, or once
 * the lock's file has gone. */
#include "app/crash_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/error_log.h"
#include "base/format.h"
#include "storage/storage.h"

#define PREFIX "crash-"
#define REPLAY "replay"
#define LOCK "lock"
#define AWAY "away"

enum { CRASHES_KEPT = 3, HIGHEST_NUMBER = 999999999, NAME_SIZE = 32, MOST_TRIES = 256 };

typedef COP_ARRAY(uint32_t) numbers;

static void name_file(uint32_t number, const char *ending, char name[NAME_SIZE]) {
    cop_format(name, NAME_SIZE, PREFIX "%" PRIu32 ".%s", number, ending);
}

static const char *path_of(const cop_crash_files *files, uint32_t number, const char *ending,
                           char path[COP_PATH_SIZE]) {
    char name[NAME_SIZE];
    name_file(number, ending, name);
    /* find_folder has seen that there is room. */
    (void)cop_path_join(path, files->folder, name);
    return path;
}

void cop_crash_files_replay_path(const cop_crash_files *files, uint32_t number, char path[COP_PATH_SIZE]) {
    path_of(files, number, REPLAY, path);
}

static bool has_file(const cop_crash_files *files, uint32_t number, const char *ending) {
    char path[COP_PATH_SIZE];
    return cop_durable_exists(path_of(files, number, ending, path));
}

static bool remove_file(const cop_crash_files *files, uint32_t number, const char *ending) {
    char path[COP_PATH_SIZE];
    return cop_durable_remove(path_of(files, number, ending, path), &(cop_cause){""}) != COP_OUTCOME_FAILED;
}

/* The recording goes first, so that whatever stops this half way leaves nothing that seems to be a crash. */
static bool remove_run(const cop_crash_files *files, uint32_t number) {
    return remove_file(files, number, REPLAY) && remove_file(files, number, AWAY) && remove_file(files, number, LOCK);
}

static bool find_folder(cop_core *core, char folder[COP_PATH_SIZE], cop_cause *cause) {
    const cop_storage *storage = cop_storage_obtain(core);
    char outer[COP_PATH_SIZE];
    char inner[COP_FILE_NAME_SIZE];
    if (!storage) {
        return cop_cause_set(cause, "out of memory");
    }
    if (!cop_find_save_folder(&core->def, storage->program[0] ? outer : folder, cause)) {
        return false;
    }
    if (storage->program[0]) {
        cop_disk_name_untitled(storage->program, inner);
    }
    if ((storage->program[0] && !cop_path_join(folder, outer, inner)) || strlen(folder) + NAME_SIZE >= COP_PATH_SIZE) {
        return cop_cause_set(cause, "the path is too long");
    }
    return cop_durable_make_folder(folder, cause);
}

/* 0 unless the name is exactly as name_file gives it. So a copy that the player has made is left alone. */
static uint32_t number_of_replay(const char *name) {
    char expected[NAME_SIZE];
    unsigned long number = strncmp(name, PREFIX, strlen(PREFIX)) == 0 ? strtoul(name + strlen(PREFIX), NULL, 10) : 0;
    name_file((uint32_t)number, REPLAY, expected);
    return number <= HIGHEST_NUMBER && strcmp(name, expected) == 0 ? (uint32_t)number : 0;
}

static int compare_latest_first(const void *first, const void *second) {
    uint32_t a = *(const uint32_t *)first;
    uint32_t b = *(const uint32_t *)second;
    return (a < b) - (a > b);
}

static bool list_replays(const cop_core *core, const char *folder, numbers *found, cop_cause *cause) {
    cop_bytes names = {0};
    bool good = cop_durable_list(core, folder, &names, cause);
    for (size_t at = 0; good && at < names.count; at += strlen((const char *)names.items + at) + 1) {
        uint32_t number = number_of_replay((const char *)names.items + at);
        good = number == 0 || cop_array_push(core, found, number) || cop_cause_set(cause, "out of memory");
    }
    cop_array_free(core, &names);
    if (found->count > 1) {
        qsort(found->items, found->count, sizeof *found->items, compare_latest_first);
    }
    return good;
}

typedef enum fate { FATE_NO_CRASH, FATE_OLD_CRASH, FATE_NEW_CRASH } fate;

static fate settle_run(const cop_crash_files *files, uint32_t number) {
    char path[COP_PATH_SIZE];
    cop_file_lock lock = {0};
    if (!has_file(files, number, LOCK)) {
        return has_file(files, number, REPLAY) ? FATE_OLD_CRASH : FATE_NO_CRASH;
    }
    if (!cop_file_lock_try(&lock, path_of(files, number, LOCK, path), &(cop_cause){""}) || !lock.held) {
        return FATE_NO_CRASH;
    }
    bool crashed = !has_file(files, number, AWAY) && has_file(files, number, REPLAY);
    /* A crash whose lock cannot be removed would be news at every start. */
    bool settled = crashed ? remove_file(files, number, LOCK) : remove_run(files, number);
    cop_file_lock_release(&lock);
    return crashed && settled ? FATE_NEW_CRASH : FATE_NO_CRASH;
}

/* Returns the number of the latest new crash, or 0. */
static uint32_t settle_runs(const cop_crash_files *files, const numbers *runs) {
    uint32_t news = 0;
    for (uint32_t i = 0, crashes = 0; i < runs->count; i++) {
        fate end = settle_run(files, runs->items[i]);
        crashes += end != FATE_NO_CRASH;
        if (end == FATE_NEW_CRASH && news == 0) {
            news = runs->items[i];
        } else if (end != FATE_NO_CRASH && crashes > CRASHES_KEPT) {
            remove_file(files, runs->items[i], REPLAY);
        }
    }
    return news;
}

static bool take_number(cop_crash_files *files, uint32_t first, cop_cause *cause) {
    char path[COP_PATH_SIZE];
    for (uint32_t i = 0; i < MOST_TRIES; i++) {
        uint32_t number = (first + i - 1) % HIGHEST_NUMBER + 1;
        if (has_file(files, number, REPLAY)) {
            continue;
        }
        if (!cop_file_lock_try(&files->lock, path_of(files, number, LOCK, path), cause)) {
            return false;
        }
        /* Another copy may have had the number just now, and have removed the lock's file or left a recording. */
        if (files->lock.held && has_file(files, number, LOCK) && !has_file(files, number, REPLAY) &&
            remove_file(files, number, AWAY)) {
            files->number = number;
            return true;
        }
        cop_file_lock_release(&files->lock);
    }
    return cop_cause_set(cause, "too many copies of the game are running");
}

bool cop_crash_files_open(cop_crash_files *files, cop_core *core, uint32_t *crashed, cop_cause *cause) {
    numbers runs = {0};
    bool good = find_folder(core, files->folder, cause) && list_replays(core, files->folder, &runs, cause);
    *crashed = good ? settle_runs(files, &runs) : 0;
    uint32_t latest = 0;
    for (uint32_t i = 0; i < runs.count && latest == 0; i++) {
        latest = has_file(files, runs.items[i], REPLAY) ? runs.items[i] : 0;
    }
    cop_array_free(core, &runs);
    return good && take_number(files, latest + 1, cause);
}

void cop_crash_files_set_away(const cop_crash_files *files, bool away) {
    char path[COP_PATH_SIZE];
    if (away) {
        cop_journal_close(cop_journal_create(path_of(files, files->number, AWAY, path), &(cop_cause){""}));
    } else {
        remove_file(files, files->number, AWAY);
    }
}

void cop_crash_files_close(cop_crash_files *files, bool keep) {
    if (files->number != 0 && (keep || !remove_run(files, files->number))) {
        cop_crash_files_set_away(files, !keep);
    }
    cop_file_lock_release(&files->lock);
    files->number = 0;
}
