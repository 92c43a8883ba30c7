/* Whole-file saves: a header of plain text, and the game's bytes. docs/saves.md describes the format, which every later
 * release must read. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/scan.h"
#include "storage/names.h"
#include "storage/storage.h"

enum { FORMAT_VERSION = 1, HEADER_ROOM = 96, MAX_SAVE_BYTES = 1 << 28 };

/* Returns its length. The check covers the lines before it too. */
static size_t print_header(char header[HEADER_ROOM], int32_t version, const void *bytes, size_t size) {
    int length = snprintf(header, HEADER_ROOM, "copra save %d\nversion %" PRId32 "\nsize %" PRIu32 "\n", FORMAT_VERSION,
                          version, (uint32_t)size);
    uLong check = crc32(0, (const Bytef *)header, (uInt)length);
    check = size > 0 ? crc32(check, bytes, (uInt)size) : check;
    length += snprintf(header + length, HEADER_ROOM - (size_t)length, "crc32 %08lx\n\n", check);
    return (size_t)length;
}

/* Reads a line of a label and a number, and steps past it. Otherwise it gives -1. */
static int64_t read_line(const char **next, const char *label) {
    if (strncmp(*next, label, strlen(label)) != 0) {
        return -1;
    }
    const char *digits = *next + strlen(label);
    const char *end = digits;
    int64_t number = 0;
    for (; cop_is_digit(*end) && number <= INT32_MAX; end++) {
        number = number * 10 + (*end - '0');
    }
    if (end == digits || *end != '\n' || number > INT32_MAX) {
        return -1;
    }
    *next = end + 1;
    return number;
}

/* `result` is a cop_save, which comes with the highest version that the game knows. */
static cop_save_status judge(cop_core *core, const cop_file *file, void *result, cop_cause *cause) {
    (void)core;
    cop_save *save = result;
    const char *next = (const char *)file->bytes;
    int64_t format = read_line(&next, "copra save ");
    if (format > FORMAT_VERSION) {
        cop_cause_set(cause, "%s is of format %d, from a newer version, and is left as it is; update the game",
                      file->path, (int)format);
        return COP_SAVE_NEWER;
    }
    int64_t version = read_line(&next, "version ");
    int64_t size = read_line(&next, "size ");
    bool fits = version >= 0 && size >= 0 && (size_t)size <= file->size;
    size_t start = fits ? file->size - (size_t)size : 0;
    char header[HEADER_ROOM];
    if (!fits || print_header(header, (int32_t)version, file->bytes + start, (size_t)size) != start ||
        memcmp(header, file->bytes, start) != 0) {
        cop_cause_set(cause, "%s is cut short, or fails its check", file->path);
        return COP_SAVE_DAMAGED;
    }
    int32_t known = save->version;
    *save = (cop_save){.version = (int32_t)version, .size = (size_t)size};
    if (version > known) {
        cop_cause_set(cause, "%s is of version %d, which is newer than %d, and is left as it is; update the game",
                      file->path, (int)version, (int)known);
        return COP_SAVE_NEWER;
    }
    return COP_SAVE_OK;
}

static cop_storage *require_save(cop_engine engine, const char *name, int32_t version, char file[COP_FILE_NAME_SIZE],
                                 const char *call) {
    cop_storage *storage = cop_storage_require(engine, call);
    if (!storage) {
        return NULL;
    }
    if (!name || name[0] == '\0' || strlen(name) > COP_MAX_SAVE_NAME) {
        cop_error(storage->core, call, "the name is null, empty or longer than %d bytes", COP_MAX_SAVE_NAME);
        return NULL;
    }
    if (version < 0) {
        cop_error(storage->core, call, "the version is negative");
        return NULL;
    }
    cop_name_save_file(name, file);
    return storage;
}

static bool transcribe(cop_storage *storage, cop_question_kind kind, const char *name, cop_answer *answer) {
    bool changes = kind == COP_ASK_WRITE_SAVE || kind == COP_ASK_REMOVE_SAVE;
    cop_question question = {kind, name, changes || cop_pairs_find(&storage->own_saves, name)};
    bool replaced = cop_storage_transcribe(storage, question, answer);
    if (changes && answer->status && storage->core->replaying) {
        storage->core->starved |= !cop_pairs_put(storage->core, &storage->own_saves, name, (cop_datum){0});
    }
    return replaced;
}

/* Reports the answer's cause, if it has one, and returns its status. */
static uint32_t conclude(cop_storage *storage, const cop_answer *answer, const char *call) {
    if (answer->cause.text[0] != '\0') {
        cop_error(storage->core, call, "%s", answer->cause.text);
    }
    return answer->status;
}

/* What is there now is looked at first, so that neither a newer nor a damaged file is lost. In a run, that goes for
 * both the file that the game sees and a real one that is hidden from it. */
static bool can_replace(cop_storage *storage, const char *file, int32_t version, cop_bytes *bytes, cop_cause *cause) {
    cop_save_status status = cop_storage_fetch(storage, file, judge, &(cop_save){.version = version}, bytes, cause);
    bool can = status != COP_SAVE_NEWER && status != COP_SAVE_FAILED;
    if (!can || !cop_storage_is_in_run(storage) || !cop_pairs_find(&storage->run->hidden, file)) {
        return can;
    }
    cop_cause real;
    storage->run->revealing = true;
    status = cop_storage_fetch(storage, file, judge, &(cop_save){.version = version}, bytes, &real);
    storage->run->revealing = false;
    if (real.text[0] != '\0') {
        *cause = real;
    }
    return status != COP_SAVE_NEWER && status != COP_SAVE_FAILED;
}

/* With the lock held. */
static bool replace(cop_storage *storage, const char *file, cop_save save, cop_cause *cause) {
    cop_bytes bytes = {0};
    char header[HEADER_ROOM];
    size_t length = print_header(header, save.version, save.bytes, save.size);
    bool written =
        can_replace(storage, file, save.version, &bytes, cause) &&
        (cop_array_reserve(storage->core, &bytes, length + save.size) || cop_cause_set(cause, "out of memory"));
    if (written) {
        memcpy(bytes.items, header, length);
        memcpy(bytes.items + length, save.bytes, save.size);
        cop_disk_request request = {COP_DISK_WRITE, file, bytes.items, length + save.size};
        written = cop_storage_ask(storage, request, NULL, cause) == COP_OUTCOME_DONE;
    }
    cop_array_free(storage->core, &bytes);
    return written;
}

bool cop_save_write(cop_engine engine, const char *name, int32_t version, const void *bytes, size_t size) {
    char file[COP_FILE_NAME_SIZE];
    cop_storage *storage = require_save(engine, name, version, file, __func__);
    if (!storage) {
        return false;
    }
    if ((!bytes && size > 0) || size > MAX_SAVE_BYTES) {
        return cop_error(storage->core, __func__, "the bytes are null, or more than %d MB", MAX_SAVE_BYTES >> 20);
    }
    cop_answer answer = {0};
    cop_save save = {.version = version, .bytes = bytes ? bytes : "", .size = size};
    answer.status = cop_storage_lock(storage, &answer.cause) && replace(storage, file, save, &answer.cause);
    cop_storage_unlock(storage);
    transcribe(storage, COP_ASK_WRITE_SAVE, name, &answer);
    storage->core->saving_failed |= !answer.status;
    return conclude(storage, &answer, __func__);
}

/* Makes a replay's answer one that the disk could have given. */
static void take_recorded_save(cop_storage *storage, int32_t version, const char *file, cop_answer *answer) {
    answer->status = COP_MIN(answer->status, COP_SAVE_FAILED);
    answer->number = COP_MIN(answer->number, INT32_MAX);
    if (answer->status == COP_SAVE_OK && answer->number > (uint32_t)version) {
        answer->status = COP_SAVE_NEWER;
        cop_cause_set(&answer->cause, "%s is of a version that is newer than %d", file, (int)version);
    } else if (cop_array_reserve(storage->core, &storage->save, answer->size + 1)) {
        answer->bytes = memcpy(storage->save.items, answer->bytes, answer->size + 1);
    } else {
        answer->status = COP_SAVE_FAILED;
        cop_cause_set(&answer->cause, "cannot read %s: out of memory", file);
    }
}

cop_save cop_save_read(cop_engine engine, const char *name, int32_t version) {
    char file[COP_FILE_NAME_SIZE];
    char own_name[COP_MAX_SAVE_NAME + 1]; /* `name` may lie in the last save that was read. */
    cop_storage *storage = require_save(engine, name, version, file, __func__);
    if (!storage) {
        return (cop_save){COP_SAVE_FAILED};
    }
    memcpy(own_name, name, strlen(name) + 1);
    cop_answer answer = {0};
    cop_bytes *bytes = &storage->save;
    cop_save save = {.version = version};
    answer.status = cop_storage_fetch(storage, file, judge, &save, bytes, &answer.cause);
    answer.number = answer.status == COP_SAVE_OK || save.version > version ? (uint32_t)save.version : 0;
    if (answer.status == COP_SAVE_OK) {
        answer.bytes = memmove(bytes->items, bytes->items + bytes->count - save.size, save.size + 1);
        answer.size = save.size;
    }
    if (transcribe(storage, COP_ASK_READ_SAVE, own_name, &answer)) {
        take_recorded_save(storage, version, file, &answer);
    }
    if (answer.status == COP_SAVE_OK) {
        return (cop_save){COP_SAVE_OK, (int32_t)answer.number, answer.bytes, answer.size};
    }
    return (cop_save){(cop_save_status)conclude(storage, &answer, __func__), (int32_t)answer.number};
}

bool cop_save_exists(cop_engine engine, const char *name) {
    char file[COP_FILE_NAME_SIZE];
    cop_storage *storage = require_save(engine, name, 0, file, __func__);
    if (!storage) {
        return false;
    }
    cop_answer answer = {0};
    cop_bytes files = {0};
    cop_storage_ask(storage, (cop_disk_request){COP_DISK_LIST}, &files, &answer.cause);
    for (size_t at = 0; at < files.count; at += strlen((const char *)files.items + at) + 1) {
        answer.status |= strcmp((const char *)files.items + at, file) == 0;
    }
    cop_array_free(storage->core, &files);
    transcribe(storage, COP_ASK_SAVE_EXISTS, name, &answer);
    return conclude(storage, &answer, __func__);
}

bool cop_save_remove(cop_engine engine, const char *name) {
    char file[COP_FILE_NAME_SIZE];
    cop_storage *storage = require_save(engine, name, 0, file, __func__);
    if (!storage) {
        return false;
    }
    cop_answer answer = {0};
    cop_disk_request request = {COP_DISK_REMOVE, file};
    answer.status = cop_storage_lock(storage, &answer.cause) &&
                    cop_storage_ask(storage, request, NULL, &answer.cause) != COP_OUTCOME_FAILED;
    cop_storage_unlock(storage);
    transcribe(storage, COP_ASK_REMOVE_SAVE, name, &answer);
    return conclude(storage, &answer, __func__);
}

/* Turns the names of files into those of saves, which are shorter, and leaves out the rest. */
static void keep_only_saves(cop_bytes *names) {
    size_t kept = 0;
    for (size_t at = 0; at < names->count;) {
        char *name = (char *)names->items + at;
        at += strlen(name) + 1;
        if (cop_name_of_save_file(name)) {
            size_t size = strlen(name) + 1;
            memmove(names->items + kept, name, size);
            kept += size;
        }
    }
    names->count = (uint32_t)kept;
}

/* A replay that differs keeps the saves that it has written, and leaves out those that it has removed. */
static bool take_recorded_names(cop_storage *storage, const cop_answer *answer) {
    storage->listing.count = answer->out_of_turn ? storage->listing.count : 0;
    const char *text = answer->bytes;
    for (size_t at = 0; at < answer->size; at += strlen(text + at) + 1) {
        const char *name = text + at;
        bool is_own = answer->out_of_turn && cop_pairs_find(&storage->own_saves, name);
        if (name[0] && strlen(name) <= COP_MAX_SAVE_NAME && !is_own &&
            !cop_names_append(storage->core, &storage->listing, name)) {
            return false;
        }
    }
    return true;
}

/* No two names are equal, so every C library gives one order. */
static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

cop_save_names cop_save_list(cop_engine engine) {
    cop_storage *storage = cop_storage_require(engine, __func__);
    if (!storage) {
        return (cop_save_names){0};
    }
    cop_answer answer = {0};
    cop_bytes *listing = &storage->listing;
    storage->names.count = 0;
    cop_storage_ask(storage, (cop_disk_request){COP_DISK_LIST}, listing, &answer.cause);
    keep_only_saves(listing);
    cop_question question = {COP_ASK_LIST_SAVES, ""};
    bool listed = !cop_storage_replay(storage, question, &answer) || take_recorded_names(storage, &answer);
    answer.bytes = listing->items;
    answer.size = listing->count;
    cop_storage_note(storage, question, &answer);
    for (size_t at = 0; listed && at < listing->count; at += strlen((const char *)listing->items + at) + 1) {
        listed = cop_array_push(storage->core, &storage->names, (const char *)listing->items + at);
    }
    if (!listed || answer.cause.text[0] != '\0') {
        cop_error(storage->core, __func__, "%s", listed ? answer.cause.text : "out of memory");
        return (cop_save_names){0};
    }
    if (storage->names.count > 1) {
        qsort((void *)storage->names.items, storage->names.count, sizeof(char *), compare_names);
    }
    return (cop_save_names){storage->names.items, storage->names.count};
}
