/* The main of a target without libFuzzer. It runs the target's seeds and findings, and checks their errors. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"
#include "platform/files.h"

/* For mutator.c, which is built here too so that it stays under the warnings and the linter. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room) { /* NOLINT(readability-non-const-parameter) */
    (void)bytes, (void)room;
    return size;
}

static void look_up_error(const char *root, const char *name, char expected[COP_MESSAGE_SIZE]) {
    char line[COP_PATH_SIZE];
    snprintf(line, sizeof line, "%s/errors.txt", root);
    FILE *list = fopen(line, "r");
    CHECK(list);
    expected[0] = '\0';
    while (fgets(line, sizeof line, list)) {
        if (strncmp(line, name, strlen(name)) == 0 && line[strlen(name)] == ':') {
            const char *text = line + strlen(name) + strlen(": ");
            snprintf(expected, COP_MESSAGE_SIZE, "%.*s", (int)strcspn(text, "\n"), text);
        }
    }
    fclose(list);
}

/* Only a build that lacks an optional library gives these. */
static bool needs_a_missing_library(void) {
    return strstr(first_error, "Copra was built without") != NULL;
}

static bool rerun(const char *root, const char *name) {
    char path[COP_PATH_SIZE];
    char expected[COP_MESSAGE_SIZE];
    cop_core heap = {.allocator = cop_default_allocator()};
    cop_bytes input = {0};
    CHECK(cop_path_join(path, root, name) && cop_file_read(&heap, path, &input, &(cop_cause){""}));
    fprintf(stderr, "%s\n", name);
    LLVMFuzzerTestOneInput(input.items, input.count);
    cop_array_free(&heap, &input);
    if (needs_a_missing_library()) {
        fprintf(stderr, "skipped: a file that needs an optional library\n");
        return true;
    }
    look_up_error(root, name, expected);
    bool right = expected[0] != '\0' ? strstr(first_error, expected) != NULL : first_error[0] == '\0';
    if (!right) {
        fprintf(stderr, "    gave the error [%s], and should give [%s]\n", first_error, expected);
    }
    return right;
}

int main(int argc, char **argv) {
    static const char *const folders[] = {"seeds", "found"};
    if (argc != 3) {
        fprintf(stderr, "usage: %s tests/fuzz TARGET\n", argv[0]);
        return 2;
    }
    int inputs = 0;
    int wrong = 0;
    for (size_t i = 0; i < COP_COUNT_OF(folders); i++) {
        char path[COP_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s/%s", argv[1], folders[i], argv[2]);
        DIR *folder = opendir(path);
        if (!folder) {
            continue;
        }
        for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
            if (entry->d_name[0] != '.') {
                snprintf(path, sizeof path, "%s/%s/%s", folders[i], argv[2], entry->d_name);
                wrong += !rerun(argv[1], path);
                inputs++;
            }
        }
        closedir(folder);
    }
    fprintf(stderr, "%d inputs, of which %d went wrong\n", inputs, wrong);
    return inputs > 0 && wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
