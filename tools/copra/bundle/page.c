/* Fills in the page's template, and writes the manifest. A title can hold anything, and must stay text in both. */
#include "bundle/page.h"

#include <inttypes.h>
#include <string.h>

#define PAGE_COLOR "#12141f"

void hash_to_text(uint64_t hash, char text[HASH_TEXT_SIZE]) {
    snprintf(text, HASH_TEXT_SIZE, "%010" PRIx64, (hash ^ hash >> 40) & UINT64_C(0xFFFFFFFFFF));
}

/* It has no "id", which is then the page's address. So the games on one host are different apps. */
void write_manifest(const page_facts *page, output *to) {
    cop_json_writer json = output_as_json(to);
    cop_json_begin_object(&json, NULL, COP_JSON_ONE_LINE);
    cop_json_text(&json, "name", page->title[strspn(page->title, " \t\r\n")] ? page->title : "Game");
    cop_json_text(&json, "start_url", "index.html");
    cop_json_text(&json, "scope", "./");
    cop_json_text(&json, "display", "fullscreen");
    if (strcmp(page->orientation, "landscape") == 0 || strcmp(page->orientation, "portrait") == 0) {
        cop_json_text(&json, "orientation", page->orientation);
    }
    cop_json_text(&json, "background_color", PAGE_COLOR);
    cop_json_text(&json, "theme_color", PAGE_COLOR);
    cop_json_begin_list(&json, "icons", COP_JSON_ONE_LINE);
    for (int kind = 0; kind < ICON_KINDS; kind++) {
        if (icons[kind].purpose) {
            char sizes[32];
            snprintf(sizes, sizeof sizes, "%dx%d", icons[kind].side, icons[kind].side);
            cop_json_begin_object(&json, NULL, COP_JSON_ONE_LINE);
            cop_json_text(&json, "src", page->icons[kind].address);
            cop_json_text(&json, "sizes", sizes);
            cop_json_text(&json, "type", "image/png");
            cop_json_text(&json, "purpose", icons[kind].purpose);
            cop_json_end_object(&json);
        }
    }
    cop_json_end_list(&json);
    cop_json_end_object(&json);
}

static bool is_blank_or_comment(const char *line, size_t length) {
    const char *start = line + strspn(line, " \r");
    const char *end = line + length;
    while (end > start && end[-1] == '\r') {
        end--;
    }
    return start == end || strncmp(start, "//", 2) == 0 ||
           (strncmp(start, "/*", 2) == 0 && strncmp(end - 2, "*/", 2) == 0);
}

void write_script(const char *templates, const char *name, output *to) {
    output script = output_to_memory();
    output_add_file(&script, templates, name);
    for (const char *line = script.bytes; line && *line;) {
        size_t length = strcspn(line, "\n");
        if (!is_blank_or_comment(line, length)) {
            output_add(to, line, length);
            output_add_text(to, "\n");
        }
        line += length + (line[length] == '\n');
    }
    to->failed = !output_close(&script) || to->failed;
}

static void write_loader(const char *templates, output *to) {
    static const char *const scripts[] = {"downloads.js", "keeper.js", "turning.js", "loader.js"};
    output_add_text(to, "(() => {\n");
    for (size_t i = 0; i < sizeof scripts / sizeof scripts[0] && !to->failed; i++) {
        write_script(templates, scripts[i], to);
    }
    output_add_text(to, "})();\n");
}

static void write_as_html(const char *text, output *to) {
    for (const char *next = text; *next; next++) {
        char escape[8];
        snprintf(escape, sizeof escape, strchr("&<>\"", *next) ? "&#%d;" : "%c", *next);
        output_add_text(to, escape);
    }
}

/* What loader.js and downloads.js need to know. */
static void write_settings(const page_facts *page, const char *version, output *to) {
    cop_json_writer json = output_as_json(to);
    cop_json_begin_object(&json, NULL, COP_JSON_ONE_LINE);
    cop_json_text(&json, "version", version);
    cop_json_text(&json, "orientation", page->orientation);
    cop_json_begin_list(&json, "files", COP_JSON_ONE_LINE);
    for (int part = 0; part < PART_COUNT; part++) {
        cop_json_begin_object(&json, NULL, COP_JSON_ONE_LINE);
        cop_json_text(&json, "name", page->parts[part].name);
        cop_json_text(&json, "address", page->parts[part].address);
        cop_json_integer(&json, "size", (int64_t)page->parts[part].size);
        if (part == PART_SCRIPT) {
            cop_json_text(&json, "stamp", page->stamp);
        } else {
            cop_json_integer(&json, "checksum", page->parts[part].checksum);
        }
        cop_json_end_object(&json);
    }
    cop_json_end_list(&json);
    cop_json_end_object(&json);
}

/* Steps `*text` past the blank, if it starts with that. */
static bool take_blank(const char **text, const char *blank) {
    bool found = strncmp(*text, blank, strlen(blank)) == 0;
    *text += found ? strlen(blank) : 0;
    return found;
}

static void fill_template(const page_facts *page, const char *templates, const char *version, output *to) {
    output source = output_to_memory();
    output_add_file(&source, templates, "page.html");
    for (const char *next = source.bytes; next && *next;) {
        if (take_blank(&next, "@title@")) {
            write_as_html(page->title, to);
        } else if (take_blank(&next, "@icon@")) {
            output_add_text(to, page->icons[ICON_SMALL].address);
        } else if (take_blank(&next, "@appleIcon@")) {
            output_add_text(to, page->icons[ICON_APPLE].address);
        } else if (take_blank(&next, "@loader@")) {
            write_loader(templates, to);
        } else if (take_blank(&next, "@bundle@")) {
            write_settings(page, version, to);
        } else if (take_blank(&next, "@version@")) {
            output_add_text(to, version);
        } else {
            output_add(to, next++, 1);
        }
    }
    to->failed = !output_close(&source) || to->failed;
}

/* A page's version is the hash of its manifest's address, and of all that it says but the version. */
void write_page(const page_facts *page, const char *templates, output *to) {
    output draft = output_to_nowhere();
    output_add_text(&draft, page->manifest.address);
    fill_template(page, templates, "", &draft);
    to->failed = !output_close(&draft) || to->failed;
    if (!to->failed) {
        char version[HASH_TEXT_SIZE];
        hash_to_text(draft.hash, version);
        fill_template(page, templates, version, to);
    }
}
