/* Reads and writes the tests' folder behind the engine's back. */
#include "folder.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { PATH_SIZE = 4096 };

void reopen(void) {
    restart((cop_engine_def){.save_folder = FOLDER});
}

void open_afresh(void) {
    cop_engine_destroy(engine);
    glob_t found = {0};
    glob(FOLDER "/*", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_int_equal(remove(found.gl_pathv[i]), 0);
    }
    globfree(&found);
    remove(FOLDER);
    reopen();
}

void put_file(const char *name, const void *bytes, size_t size) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, FOLDER "/%s", name);
    mkdir(FOLDER, 0700);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    assert_true(file && fclose(file) == 0 && written);
}

void put_text(const char *name, const char *text) {
    put_file(name, text, strlen(text));
}

static const char *read_path(const char *path, size_t *size) {
    static char bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    /* On Windows a file cannot be opened at the moment in which the autosave replaces it. */
    for (int tries = 0; !file && tries < 100; tries++) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        file = fopen(path, "rb");
    }
    size_t got = file ? fread(bytes, 1, sizeof bytes - 1, file) : 0;
    assert_true(file && fclose(file) == 0);
    bytes[got] = '\0';
    if (size) {
        *size = got;
    }
    return bytes;
}

const char *file_bytes(const char *name, size_t *size) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, FOLDER "/%s", name);
    return read_path(path, size);
}

const char *sample_bytes(const char *name, size_t *size) {
    char path[PATH_SIZE];
    const char *source = getenv("COPRA_SOURCE");
    snprintf(path, sizeof path, "%s/tests/saves/version-1/%s", source ? source : ".", name);
    return read_path(path, size);
}

const char *folder_files(void) {
    glob_t found = {0};
    glob(FOLDER "/*", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (strcmp(found.gl_pathv[i], FOLDER "/copra.lock") != 0) {
            note("%s", found.gl_pathv[i] + sizeof FOLDER);
        }
    }
    globfree(&found);
    return take_log();
}
