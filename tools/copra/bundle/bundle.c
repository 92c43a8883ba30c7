/* "copra bundle": makes of a game in Lua a folder that is ready to ship, whole or not at all. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "bundle/destination.h"
#include "bundle/names.h"
#include "bundle/output.h"
#include "bundle/platform.h"
#include "bundle/record.h"
#include "messages.h"
#include "options.h"
#include "player/check.h"
#include "template.h"

/* Where bundles go by default, inside the game's folder. */
#define HOME "bundle"

typedef struct bundling {
    const options *chosen;
    const platform *platform;
    char source[PATH_SIZE], player[PATH_SIZE], folder[PATH_SIZE];
    char title[PATH_SIZE], name[GAME_NAME_SIZE];
    listing files;
} bundling;

static bool is_not_shipped(const char *path, const char *name, const void *user) {
    (void)user;
    return is_hidden(name) || is_litter(name) || has_record(path);
}

static bool list_game(bundling *self) {
    const char *given = self->chosen->file ? self->chosen->file : ".";
    char path[PATH_SIZE];
    if (!resolve_path(given, self->source)) {
        return cannot_read(given);
    }
    if (!join_path(path, self->source, "main.lua") || !is_file(path)) {
        return complain("%s is not a folder with a main.lua; a game in C is bundled by its CMake build", given);
    }
    return listing_read(&self->files, &(listing_def){self->source, .leaves_out = is_not_shipped});
}

static void report_fault(const char *message) {
    complain("%s", message);
}

/* It leaves the game's own title. */
static bool check_scripts(bundling *self) {
    const char **scripts = (const char **)calloc(self->files.count + 1, sizeof *scripts);
    if (!scripts) {
        return complain("out of memory");
    }
    check_def def = {self->source, scripts, .on_fault = report_fault};
    for (size_t i = 0; i < self->files.count; i++) {
        const listed *entry = &self->files.entries[i];
        const char *extension = strrchr(entry->name, '.');
        if (entry->kind == LISTED_FILE && extension && strcasecmp(extension, ".lua") == 0) {
            scripts[def.script_count++] = entry->name;
        }
    }
    bool good = check_game(&def, self->title, sizeof self->title);
    free((void *)scripts);
    return good;
}

static bool name_bundle(bundling *self) {
    if (self->chosen->title || self->title[0] == '\0') {
        const char *title = self->chosen->title ? self->chosen->title : last_part(self->source);
        snprintf(self->title, sizeof self->title, "%s", title);
    }
    make_printable(self->title);
    name_game(self->title, self->name);
    const char *given = self->chosen->output;
    int length =
        given ? snprintf(self->folder, PATH_SIZE, "%s", given)
              : snprintf(self->folder, PATH_SIZE, "%s/" HOME "/%s-%s", self->source, self->name, self->platform->name);
    return length < PATH_SIZE || complain("the folder's name is too long");
}

/* With a record of its own, the folder is left out of later bundles, and so are the archives that the user makes there.
 * One that existed is the user's, and may hold assets. */
static bool claim_home(const bundling *self, made **newest) {
    char home[PATH_SIZE];
    char path[PATH_SIZE];
    if (!join_path(home, self->source, HOME) || !join_path(path, home, RECORD_NAME)) {
        return cannot_write(self->source);
    }
    return self->chosen->output || is_folder(home) ||
           (ensure_folders(newest, path) && remember(newest, path, false) && record_write(&(listing){home}));
}

/* Players must be able to read the licences of the game's fonts and art, which on the web are packed away. */
static bool copy_own_licenses(const bundling *self, const char *draft) {
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    if (!join_path(from, self->source, "licenses") || !is_folder(from)) {
        return true;
    }
    listing licenses;
    bool good = listing_read(&licenses, &(listing_def){from, .leaves_out = is_not_shipped}) &&
                ((join_path(to, draft, "licenses/game") && make_folder(to)) || cannot_write(to)) &&
                copy_listed(&licenses, to);
    listing_free(&licenses);
    return good;
}

static bool write_bundle(bundling *self) {
    char icon[PATH_SIZE];
    destination place = {0};
    const shipment game = {
        .files = &self->files,
        .name = self->name,
        .title = self->title,
        .icon = join_path(icon, self->source, "icon.png") && is_file(icon) ? icon : NULL,
        .orientation = self->chosen->orientation ? self->chosen->orientation : "",
        .player = self->player,
        .folder = place.draft,
    };
    made *home = NULL;
    ignore_interruptions();
    bool good = claim_home(self, &home) && destination_open(&place, self->folder) && self->platform->write(&game) &&
                copy_own_licenses(self, place.draft) && destination_commit(&place);
    destination_close(&place);
    forget_all(home, !good);
    if (good) {
        make_printable(self->folder);
        printf("%s is ready to ship: %.1f MB.\n", self->folder, (double)place.size / 1e6);
    }
    return good;
}

int run_bundle(const options *chosen) {
    bundling self = {chosen, platform_named(chosen->platform)};
    if (!self.platform) {
        complain("--for needs linux, windows or web, and not \"%s\"", chosen->platform);
        return STATUS_BAD_USAGE;
    }
    bool good = list_game(&self) && check_scripts(&self) && find_player(self.platform, self.player) &&
                name_bundle(&self) && write_bundle(&self);
    listing_free(&self.files);
    return good ? STATUS_OK : STATUS_FAILED;
}
