/* Reads the code model: an index names a list of targets, and each of those has a file of its own. */
#include "run/targets.h"

#include <errno.h>
#include <string.h>

#include "formats/document.h"
#include "formats/paths.h"
#include "platform/files.h"

#define API ".cmake/api/v1"
#define CLIENT "client-copra"
#define MODEL "codemodel-v2"

/* How well a program suits, when the user has not chosen. */
typedef enum rank { NO_PROGRAM, OF_A_DEPENDENCY, OF_THE_PROJECT, BUNDLED, RUN_EARLIER, WANTED } rank;

typedef struct model {
    const target_search *search;
    cop_reading reading;
    char replies[PATH_SIZE];
    char index[PATH_SIZE];
    const cop_value *targets;

    target *best;
    rank best_rank;
    int best_count;
    char names[400]; /* Of the programs that there are to choose from. */
} model;

bool target_ask(const char *build_folder, cop_cause *cause) {
    char path[PATH_SIZE];
    if (!join_path(path, build_folder, API "/query/" CLIENT "/" MODEL)) {
        return cop_cause_set(cause, "cannot write in %s: %s", build_folder, strerror(errno));
    }
    for (char *slash = path + strlen(build_folder); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        make_folder(path);
        *slash = '/';
    }
    cop_cause reason;
    return is_file(path) || cop_file_write(path, "", 0, &reason) ||
           cop_cause_set(cause, "cannot write %s: %s", path, reason.text);
}

static bool read_file(void *user, const char *path, float density, cop_bytes *bytes, cop_cause *cause) {
    const model *self = user;
    (void)density;
    return cop_file_read(self->reading.core, path, bytes, cause);
}

static bool file_exists(void *user, const char *path) {
    (void)user;
    return is_file(path);
}

static const cop_value *read_reply(model *self, const char *name) {
    char path[PATH_SIZE];
    return join_path(path, self->replies, name) ? cop_document_read(&self->reading, path) : NULL;
}

/* The newest has the name that sorts last. */
static bool note_index(void *user, const char *name) {
    model *self = user;
    if (strncmp(name, "index-", strlen("index-")) == 0 && strcmp(name, self->index) > 0) {
        snprintf(self->index, sizeof self->index, "%s", name);
    }
    return true;
}

/* Only generators such as Visual Studio's have several. */
static const cop_value *choose_configuration(const cop_value *configurations) {
    COP_FOR_CHILDREN(each, configurations) {
        if (strcmp(cop_get_text(each, "name", ""), "Debug") == 0) {
            return each;
        }
    }
    return cop_value_first(configurations);
}

static bool is_bundled(const model *self, const char *name) {
    COP_FOR_CHILDREN(each, self->targets) {
        const char *other = cop_get_text(each, "name", "");
        if (strncmp(other, name, strlen(name)) == 0 && strcmp(other + strlen(name), "_bundle") == 0) {
            return true;
        }
    }
    return false;
}

static rank rank_program(const model *self, const char *name, const char *folder) {
    const target_search *search = self->search;
    if (search->wanted && strcmp(name, search->wanted) == 0) {
        return WANTED;
    }
    if (strcmp(name, search->earlier) == 0) {
        return RUN_EARLIER;
    }
    if (!path_within(folder, search->project) || path_within(folder, search->build_folder)) {
        return OF_A_DEPENDENCY;
    }
    return is_bundled(self, name) ? BUNDLED : OF_THE_PROJECT;
}

static void consider_program(model *self, const cop_value *described) {
    const char *name = cop_get_text(described, "name", "");
    const char *artifact = cop_get_text(cop_value_first(cop_value_get(described, "artifacts")), "path", "");
    char named[PATH_SIZE];
    char folder[PATH_SIZE];
    if (!cop_path_join(named, self->search->project, cop_get_text(cop_value_get(described, "paths"), "source", ".")) ||
        !resolve_path(named, folder)) {
        return;
    }
    rank suits = rank_program(self, name, folder);
    if (suits > OF_A_DEPENDENCY) {
        size_t used = strlen(self->names);
        snprintf(self->names + used, sizeof self->names - used, "%s%s", used ? ", " : "", name);
    }
    self->best_count += suits == self->best_rank;
    if (suits > self->best_rank && cop_path_join(self->best->program, self->search->build_folder, artifact)) {
        self->best_rank = suits;
        self->best_count = 1;
        snprintf(self->best->name, sizeof self->best->name, "%s", name);
        memcpy(self->best->source_folder, folder, sizeof folder);
    }
}

static void watch_if_outside(const model *self, const char *folder) {
    char real[PATH_SIZE];
    const target_search *search = self->search;
    if (resolve_path(folder, real) && !path_within(real, search->project) && !path_within(real, search->build_folder) &&
        !path_within(search->project, real)) {
        watch_add_folder(search->sources, real);
    }
}

static void watch_sources(const model *self, const cop_value *described) {
    char path[PATH_SIZE];
    COP_FOR_CHILDREN(source, cop_value_get(described, "sources")) {
        const char *named = cop_get_text(source, "path", "");
        if (!cop_path_join(path, self->search->project, named)) {
            continue;
        }
        if (cop_get_bool(source, "isGenerated", false)) {
            watch_ignore_file(self->search->sources, path);
        } else if (cop_path_is_rooted(named) && strrchr(path, '/')) {
            *strrchr(path, '/') = '\0';
            watch_if_outside(self, path);
        }
    }
    COP_FOR_CHILDREN(group, cop_value_get(described, "compileGroups")) {
        COP_FOR_CHILDREN(folder, cop_value_get(group, "includes")) {
            if (!cop_get_bool(folder, "isSystem", false)) {
                watch_if_outside(self, cop_get_text(folder, "path", ""));
            }
        }
    }
}

static void read_targets(model *self) {
    cop_folder_visit(self->replies, note_index, self);
    const cop_value *answers = cop_value_require(cop_value_require(read_reply(self, self->index), "reply"), CLIENT);
    const cop_value *top = read_reply(self, cop_get_text(cop_value_require(answers, MODEL), "jsonFile", ""));
    const cop_value *configuration = choose_configuration(cop_value_get(top, "configurations"));
    snprintf(self->best->configuration, sizeof self->best->configuration, "%s",
             cop_get_text(configuration, "name", ""));
    self->targets = cop_value_get(configuration, "targets");
    COP_FOR_CHILDREN(each, self->targets) {
        const cop_value *described = read_reply(self, cop_get_text(each, "jsonFile", ""));
        if (strcmp(cop_get_text(described, "type", ""), "EXECUTABLE") == 0) {
            consider_program(self, described);
        }
        if (self->search->sources) {
            watch_sources(self, described);
        }
    }
}

static bool judge(const model *self, cop_cause *cause) {
    const char *wanted = self->search->wanted;
    if (self->reading.failed) {
        return cop_cause_set(cause, "cannot learn from CMake what the project builds: %s", self->reading.cause.text);
    }
    if (self->names[0] == '\0') {
        return cop_cause_set(cause, "the project builds no program: its CMakeLists.txt needs an add_executable()");
    }
    if (wanted && self->best_rank != WANTED) {
        return cop_cause_set(cause, "the project builds no program \"%s\"; --target takes one of: %s", wanted,
                             self->names);
    }
    return self->best_count == 1 ||
           cop_cause_set(cause, "the project builds several programs; choose one with --target: %s", self->names);
}

bool target_find(target *found, const cop_core *core, const target_search *search, cop_cause *cause) {
    target best = {0};
    model self = {search, .best = &best};
    self.reading = cop_reading_begin(core, (cop_source){read_file, file_exists, &self});
    join_path(self.replies, search->build_folder, API "/reply");
    read_targets(&self);
    bool is_found = judge(&self, cause);
    cop_reading_end(&self.reading);
    if (is_found) {
        *found = best;
    }
    return is_found;
}
