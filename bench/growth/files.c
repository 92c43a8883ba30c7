/* The growth table's rows for finding files, in a folder that has as many as the row looks for. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "growth.h"

enum { PATH_SIZE = 64 };

/* In the working folder. One serves every trial of a size, and goes when the program ends. */
static const char *path_of(int count, const char *name, int i) {
    static char path[PATH_SIZE];
    int length = snprintf(path, sizeof path, "growth-files-%d", count);
    if (name) {
        snprintf(path + length, sizeof path - (size_t)length, "/%s %d", name, i);
    }
    return path;
}

static void remove_folders(void) {
    for (int count = USUAL_COUNT; count <= GROWTH * USUAL_COUNT; count *= GROWTH) {
        for (int i = 0; i < count; i++) {
            remove(path_of(count, "tile", i));
        }
        remove(path_of(count, NULL, 0));
    }
}

static void make_file(trial *t, int i) {
    static bool started;
    if (!started) {
        started = atexit(remove_folders) == 0;
    }
    if (i == 0) {
        mkdir(path_of(t->count, NULL, 0), S_IRWXU);
    }
    FILE *file = fopen(path_of(t->count, "tile", i), "a");
    if (file) {
        fclose(file);
    }
}

static void load_in_wrong_case(trial *t, int i) {
    cop_file_release(cop_file_load(t->engine, path_of(t->count, "Tile", i)));
}

static void miss(trial *t, int i) {
    cop_file_exists(t->engine, path_of(t->count, "missing", i));
}

const row file_rows[] = {
    {"load in the wrong case", PILED, make_file, load_in_wrong_case},
    {"look for what is missing", PILED, make_file, miss},
    {0},
};
