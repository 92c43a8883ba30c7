/* conformance DIR: runs the behaviour recorded from cocos2d-x and AndEngine that lies under DIR against Copra. */
#include "cases.h"
#include "json.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { EXIT_UNUSABLE = 2 };

/* The folders found so far, in the order in which they are read. None is there twice, so links cannot make a loop. */
typedef struct folder {
    struct folder *next;
    const char *path;
    dev_t device;
    ino_t inode;
} folder;

typedef struct search {
    trial memory;
    folder *folders;
    tally total;
} search;

static void fail_file(search *s, const char *path, const char *cause) {
    printf("FAIL %s: %s\n", path, cause);
    s->total.failed++;
}

static bool is_named_json(const char *path) {
    return same_text(strrchr(path, '.'), ".json");
}

static bool starts_an_object(FILE *stream) {
    int first = fgetc(stream);
    while (isspace(first)) {
        first = fgetc(stream);
    }
    return first == '{';
}

static int line_of(const char *text, const char *place) {
    int line = 1;
    for (; place && text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

static void run_text(search *s, const char *path, const char *text, size_t size) {
    const char *end = NULL;
    cJSON *file = cJSON_ParseWithLengthOpts(text, size + 1, &end, true);
    if (file && !run_cases(path, file, &s->total)) {
        printf("%s: not reference data; left alone\n", path);
    } else if (!file && (is_named_json(path) || strstr(text, "\"cases\"") || strstr(text, "\"about\""))) {
        char cause[64];
        snprintf(cause, sizeof cause, "malformed JSON at line %d", line_of(text, end));
        fail_file(s, path, cause);
    }
    cJSON_Delete(file);
}

static void run_file(search *s, const char *path, size_t size) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_file(s, path, strerror(errno));
        return;
    }
    if (is_named_json(path) || starts_an_object(stream)) {
        char *text = calloc(size + 1, 1);
        if (text && fseek(stream, 0, SEEK_SET) == 0 && fread(text, 1, size, stream) == size) {
            run_text(s, path, text, size);
        } else {
            fail_file(s, path, "it could not be read");
        }
        free(text);
    }
    fclose(stream);
}

static void add_folder(search *s, const char *path, const struct stat *status) {
    folder **last = &s->folders;
    for (; *last; last = &(*last)->next) {
        if ((*last)->device == status->st_dev && (*last)->inode == status->st_ino) {
            return;
        }
    }
    *last = allocate(&s->memory, 1, sizeof **last);
    **last = (folder){.path = path, .device = status->st_dev, .inode = status->st_ino};
}

static void visit(search *s, const char *parent, const char *name) {
    size_t size = strlen(parent) + strlen(name) + 2;
    char *path = allocate(&s->memory, size, 1);
    snprintf(path, size, "%s%s%s", parent, same_text(strrchr(parent, '/'), "/") ? "" : "/", name);
    struct stat status;
    if (stat(path, &status) != 0) {
        fail_file(s, path, strerror(errno));
    } else if (S_ISDIR(status.st_mode)) {
        add_folder(s, path, &status);
    } else if (S_ISREG(status.st_mode)) {
        run_file(s, path, (size_t)status.st_size);
    }
}

static void run_folder(search *s, const char *path) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) {
        fail_file(s, path, strerror(errno));
        return;
    }
    for (int i = 0; i < count; i++) {
        if (!same_text(entries[i]->d_name, ".") && !same_text(entries[i]->d_name, "..")) {
            visit(s, path, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free((void *)entries);
}

int main(int argc, char **argv) {
    bool help = argc == 2 && same_text(argv[1], "--help");
    if (argc != 2 || help) {
        fputs("usage: conformance DIR\n"
              "Runs the behaviour recorded from cocos2d-x and AndEngine in the files under DIR against Copra.\n",
              help ? stdout : stderr);
        return help ? EXIT_SUCCESS : EXIT_UNUSABLE;
    }
    struct stat status;
    bool exists = stat(argv[1], &status) == 0;
    if (!exists || !S_ISDIR(status.st_mode)) {
        fprintf(stderr, "conformance: %s: %s\n", argv[1], strerror(exists ? ENOTDIR : errno));
        return EXIT_UNUSABLE;
    }

    search s = {0};
    add_folder(&s, argv[1], &status);
    for (const folder *next = s.folders; next; next = next->next) {
        run_folder(&s, next->path);
    }
    end_trial(&s.memory);

    bool found = s.total.passed + s.total.failed + s.total.skipped > 0;
    if (!found) {
        printf("conformance: no reference data under %s\n", argv[1]);
    }
    printf("%d passed, %d failed, %d skipped\n", s.total.passed, s.total.failed, s.total.skipped);
    if (!found) {
        return EXIT_UNUSABLE;
    }
    return s.total.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
