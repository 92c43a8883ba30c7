/* Writes the files that a page loads, and then has the page written. */
#include "bundle/web.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "bundle/names.h"
#include "bundle/page.h"
#include "messages.h"

/* The page holds it in one array, which no browser makes larger. */
#define MOST_PACKED INT32_MAX

static output replace_file(const web_def *def, const char *name) {
    char path[PATH_SIZE];
    if (join_path(path, def->folder, name)) {
        remove(path);
    }
    return output_to_file(def->folder, name);
}

static bool finish(output *file, const char *name, page_file *facts) {
    *facts = (page_file){.name = name, .size = file->size, .checksum = file->checksum};
    char hash[HASH_TEXT_SIZE];
    hash_to_text(file->hash, hash);
    snprintf(facts->address, sizeof facts->address, "%s?%s", name, hash);
    return output_close(file);
}

static bool write_program(const web_def *def, page_facts *page) {
    output script = replace_file(def, "game.js");
    output_add_file(&script, NULL, def->script);
    char hash[HASH_TEXT_SIZE];
    hash_to_text(script.hash, hash);
    snprintf(page->stamp, sizeof page->stamp, "copra-%s", hash);
    output_add_text(&script, "\nModule.stamp = \"");
    output_add_text(&script, page->stamp);
    output_add_text(&script, "\";\n");
    if (!finish(&script, "game.js", &page->parts[PART_SCRIPT])) {
        return false;
    }
    output code = replace_file(def, "game.wasm");
    output_add_file(&code, NULL, def->code);
    return finish(&code, "game.wasm", &page->parts[PART_CODE]);
}

/* A folder's size is -1. */
static void list_one(cop_json_writer *json, const char *name, int64_t size) {
    cop_json_begin_list(json, NULL, COP_JSON_ONE_LINE);
    cop_json_text(json, NULL, name);
    cop_json_integer(json, NULL, size);
    cop_json_end_list(json);
}

/* Lists each name and size in JSON, and adds up the sizes. */
static bool list_packed(const web_def *def, output *list, uint64_t *total) {
    cop_json_writer json = output_as_json(list);
    char name[PATH_SIZE + sizeof "assets/"];
    cop_json_begin_list(&json, NULL, COP_JSON_ONE_LINE);
    list_one(&json, "assets", -1);
    for (size_t i = 0; i < def->assets->count; i++) {
        const listed *entry = &def->assets->entries[i];
        snprintf(name, sizeof name, "assets/%s", entry->name);
        list_one(&json, name, entry->kind == LISTED_FOLDER ? -1 : (int64_t)entry->size);
        *total += entry->size;
    }
    list_one(&json, ".fonts", -1);
    for (size_t i = 0; i < def->font_count; i++) {
        struct stat status;
        if (stat(def->fonts[i], &status) != 0) {
            return cannot_read(def->fonts[i]);
        }
        snprintf(name, sizeof name, ".fonts/%zu", i);
        list_one(&json, name, status.st_size);
        *total += (uint64_t)status.st_size;
    }
    cop_json_end_list(&json);
    *total += sizeof(uint32_t) + list->size;
    if (*total > MOST_PACKED) {
        return complain("%s holds over 2 GB, which is more than a browser can load", def->assets->folder);
    }
    return !list->failed;
}

/* The size of the list, the list, and then the files' bytes. loader.js reads it. */
static bool write_package(const web_def *def, page_facts *page) {
    output list = output_to_memory();
    uint64_t total = 0;
    if (!list_packed(def, &list, &total)) {
        output_close(&list);
        return false;
    }
    output data = replace_file(def, "game.data");
    for (int shift = 0; shift < 32; shift += 8) {
        output_add(&data, &(uint8_t){(uint8_t)(list.size >> shift)}, 1);
    }
    output_add(&data, list.bytes, (size_t)list.size);
    output_close(&list);
    for (size_t i = 0; i < def->assets->count; i++) {
        if (def->assets->entries[i].kind == LISTED_FILE) {
            output_add_file(&data, def->assets->folder, def->assets->entries[i].name);
        }
    }
    for (size_t i = 0; i < def->font_count; i++) {
        output_add_file(&data, NULL, def->fonts[i]);
    }
    return finish(&data, "game.data", &page->parts[PART_DATA]) &&
           (data.size == total || complain("a file in %s changed while it was being packed", def->assets->folder));
}

static bool write_icons(const web_def *def, page_facts *page) {
    char path[PATH_SIZE];
    if (!def->icon && !join_path(path, def->templates, "icon.png")) {
        return cannot_read(def->templates);
    }
    picture source;
    bool good = picture_read(&source, def->icon ? def->icon : path);
    for (int kind = 0; good && kind < ICON_KINDS; kind++) {
        output file = replace_file(def, icons[kind].name);
        write_icon(&source, (icon_kind)kind, &file);
        good = finish(&file, icons[kind].name, &page->icons[kind]);
    }
    free(source.pixels);
    return good;
}

/* The page comes last, so that it never names a file that is not there yet. */
static bool write_app(const web_def *def, page_facts *page) {
    output manifest = replace_file(def, "manifest.json");
    write_manifest(page, &manifest);
    if (!finish(&manifest, "manifest.json", &page->manifest)) {
        return false;
    }
    output worker = replace_file(def, "offline.js");
    write_script(def->templates, "offline.js", &worker);
    if (!output_close(&worker)) {
        return false;
    }
    output index = replace_file(def, "index.html");
    write_page(page, def->templates, &index);
    return output_close(&index);
}

bool write_for_web(const web_def *def) {
    for (size_t i = 0; i < def->assets->count; i++) {
        if (!is_utf8(def->assets->entries[i].name)) {
            return complain("the name of %s/%s is not UTF-8, so a browser could not find it", def->assets->folder,
                            def->assets->entries[i].name);
        }
    }
    page_facts page = {.title = def->title, .orientation = def->orientation};
    return write_icons(def, &page) && write_package(def, &page) && write_program(def, &page) && write_app(def, &page);
}
