/* The record has a line for each file and folder, with the hashes of its name and its content. */
#include "bundle/record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "bundle/output.h"
#include "messages.h"

#define HEADING \
    "By this file, \"copra bundle\" knows what it has made here, and may replace. The game does not need it.\n"

enum { LINE_SIZE = sizeof "0123456789abcdef 0123456789abcdef\n" };

bool has_record(const char *folder) {
    char path[PATH_SIZE];
    return join_path(path, folder, RECORD_NAME) && is_file(path);
}

static uint64_t hash_name(const char *name) {
    output sum = output_to_nowhere();
    output_add_text(&sum, name);
    return sum.hash;
}

static bool hash_content(const listing *files, const listed *entry, uint64_t *hash) {
    output sum = output_to_nowhere();
    output_add(&sum, &(uint8_t){(uint8_t)entry->kind}, 1);
    if (entry->kind == LISTED_FILE) {
        output_add_file(&sum, files->folder, entry->name);
    }
    *hash = sum.hash;
    return output_close(&sum);
}

bool record_write(const listing *files) {
    output file = output_to_file(files->folder, RECORD_NAME);
    output_add_text(&file, HEADING);
    for (size_t i = 0; !file.failed && i < files->count; i++) {
        uint64_t content = 0;
        file.failed = !hash_content(files, &files->entries[i], &content);
        char line[LINE_SIZE];
        snprintf(line, sizeof line, "%016" PRIx64 " %016" PRIx64 "\n", hash_name(files->entries[i].name), content);
        output_add_text(&file, line);
    }
    return output_close(&file);
}

static int compare_lines(const void *a, const void *b) {
    uint64_t first = ((const record_line *)a)->name;
    uint64_t second = ((const record_line *)b)->name;
    return (first > second) - (first < second);
}

bool record_read(record *self, const char *folder) {
    output text = output_to_memory();
    if (has_record(folder)) {
        output_add_file(&text, folder, RECORD_NAME);
    }
    size_t most = (size_t)text.size / (LINE_SIZE - 1) + 1;
    *self = (record){calloc(most, sizeof(record_line))};
    if (!self->lines) {
        output_close(&text);
        return complain("out of memory");
    }
    char *next = text.bytes ? strchr(text.bytes, '\n') : NULL;
    for (; next && next[1] && self->count < most; next = strchr(next + 1, '\n')) {
        char *rest = NULL;
        uint64_t name = strtoull(next, &rest, 16);
        self->lines[self->count++] = (record_line){name, strtoull(rest, NULL, 16)};
    }
    qsort(self->lines, self->count, sizeof *self->lines, compare_lines);
    return output_close(&text);
}

static const record_line *find(const record *self, const char *name) {
    return bsearch(&(record_line){hash_name(name)}, self->lines, self->count, sizeof *self->lines, compare_lines);
}

bool record_has(const record *self, const char *name) {
    return find(self, name) != NULL;
}

bool record_check(const record *self, const listing *files, const listed *entry) {
    const record_line *line = find(self, entry->name);
    uint64_t content = 0;
    if (line && !hash_content(files, entry, &content)) {
        return false;
    }
    return (line && line->content == content) ||
           complain("%s/%s would be lost, and %s; move it away or delete it, or name another folder with -o",
                    files->folder, entry->name,
                    line ? "has been changed since it was bundled" : "copra bundle did not make it");
}
