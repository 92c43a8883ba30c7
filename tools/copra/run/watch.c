/* Polls files and folders, which works alike on every system and every kind of disk. A large tree is gone through a
 * little at a time, and what has changed of late is looked at in every round. */
#include "run/watch.h"

#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "base/hash_table.h"
#include "disk.h"
#include "messages.h"
#include "platform/files.h"
#include "platform/threads.h"

#define MILLISECOND (COP_NANOSECONDS_PER_SECOND / 1000)
#define ROUND_PERIOD (25 * MILLISECOND)
#define ROUND_BUDGET (MILLISECOND / 2)
/* For finding what is there at the start. Later rounds find the rest. */
#define FIRST_BUDGET (300 * MILLISECOND)
#define LISTING_BUDGET (10 * MILLISECOND)
#define QUIET_TIME (20 * MILLISECOND)
/* Many editors empty a file, or move it away, before they write it. */
#define QUIET_TIME_IF_EMPTY (400 * MILLISECOND)

enum { RECENT_COUNT = 64, MOST_ENTRIES = 200000, LARGEST_READ = 16 << 20 };
enum { CONTENT_GONE, CONTENT_EMPTY };

/* A source file or a folder. It stays when that goes, as it may come back. */
typedef struct entry {
    cop_hash_link link;
    struct entry *parent;
    cop_path_info info;
    uint64_t content, reported; /* Hashes of a file's bytes: now, and at the last report. */
    bool is_folder, is_ignored;
    bool is_known;   /* It has been looked at, or has come since the watch began. What happens to it is a change. */
    bool is_settled; /* Any further write will show in `info`. */
    bool is_pending;
    char path[];
} entry;

typedef COP_ARRAY(entry *) entries;

struct watch {
    const cop_core *core;
    bool is_built, is_full;
    cop_hash_table by_path;
    entries all;
    uint32_t next;  /* Where the round goes on. */
    uint32_t found; /* Entries from here on have not been looked at yet. */
    entry *recent[RECENT_COUNT];
    uint32_t next_recent;
    entries pending; /* The files that were written since the last report. */
    int64_t next_round, last_write;
};

typedef struct listing {
    watch *self;
    entry *folder;
} listing;

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

static bool is_for_cmake(const char *name) {
    return strcasecmp(name, "CMakeLists.txt") == 0 || has_extension(name, "cmake") || has_extension(name, "in");
}

static bool is_source(const watch *self, const char *name) {
    static const char *const compiled[] = {"c",   "h",   "cc",  "cpp", "cxx", "c++",  "hh",  "hpp", "hxx", "h++",
                                           "inc", "inl", "ipp", "tpp", "def", "cppm", "ixx", "m",   "mm",  "rc"};
    /* Emacs checks a copy of what is being typed. */
    if (strncmp(name, "flycheck_", strlen("flycheck_")) == 0 || strstr(name, "_flymake.")) {
        return false;
    }
    for (size_t i = 0; self->is_built && i < COP_COUNT_OF(compiled); i++) {
        if (has_extension(name, compiled[i])) {
            return true;
        }
    }
    return has_extension(name, "lua") || (self->is_built && is_for_cmake(name));
}

static bool holds(const char *folder, const char *name) {
    char path[PATH_SIZE];
    return join_path(path, folder, name) && cop_path_inspect(path).type != COP_PATH_NONE;
}

static bool is_output_folder(const char *path) {
    return strcmp(name_of(path), "CMakeFiles") == 0 || strcmp(name_of(path), "node_modules") == 0 ||
           holds(path, "CMakeFiles") || holds(path, ".copra-bundle");
}

static entry *find(const watch *self, const char *path) {
    entry *found = cop_hash_table_find(&self->by_path, cop_hash_string(path));
    while (found && strcmp(found->path, path) != 0) {
        found = cop_hash_table_find_next(&found->link);
    }
    return found;
}

static size_t size_of_entry(const char *path) {
    return sizeof(entry) + strlen(path) + 1;
}

static entry *add(watch *self, const char *path, entry *parent, bool as_folder) {
    entry *added = find(self, path);
    if (added || self->is_full) {
        return added;
    }
    if (self->all.count < MOST_ENTRIES && cop_array_reserve(self->core, &self->all, self->all.count + 1)) {
        added = cop_allocate_zeroed(self->core, size_of_entry(path));
    }
    if (!added || !cop_hash_table_add(self->core, &self->by_path, &added->link, cop_hash_string(path))) {
        cop_free(self->core, added, size_of_entry(path));
        self->is_full = true;
        complain("there are too many source files and folders to watch, so %s and the rest are left out", path);
        return NULL;
    }
    added->parent = parent;
    added->is_folder = as_folder;
    added->is_known = parent && parent->is_known;
    memcpy(added->path, path, strlen(path) + 1);
    self->all.items[self->all.count++] = added;
    return added;
}

/* A folder goes by its real path, so links cannot lead in a circle. Nor are those followed that lead above it. */
static bool add_name(void *user, const char *name) {
    const listing *list = user;
    char path[PATH_SIZE];
    char real[PATH_SIZE];
    if (name[0] == '.' || !join_path(path, list->folder->path, name) || find(list->self, path)) {
        return true;
    }
    if (!is_folder(path)) {
        if (is_source(list->self, name)) {
            add(list->self, path, list->folder, false);
        }
    } else if (resolve_path(path, real) && !path_within(list->folder->path, real)) {
        add(list->self, real, list->folder, true);
    }
    return true;
}

static uint64_t hash_content(const watch *self, const entry *file) {
    if (file->info.type != COP_PATH_FILE) {
        return CONTENT_GONE;
    }
    cop_bytes bytes = {0};
    cop_cause cause;
    uint64_t hash = cop_hash_word(file->info.size, file->info.time);
    if (file->info.size <= LARGEST_READ && cop_file_read(self->core, file->path, &bytes, &cause)) {
        hash = bytes.count > 0 ? cop_hash_bytes(0, bytes.items, bytes.count) : CONTENT_EMPTY;
    }
    cop_array_free(self->core, &bytes);
    return hash;
}

static void make_recent(watch *self, entry *changed) {
    for (size_t i = 0; i < RECENT_COUNT; i++) {
        if (self->recent[i] == changed) {
            return;
        }
    }
    self->recent[self->next_recent++ % RECENT_COUNT] = changed;
}

static void read_file(watch *self, entry *file, bool was_written) {
    uint64_t before = file->content;
    file->content = hash_content(self, file);
    if (!file->is_known) {
        file->reported = file->content;
        /* Until there are others, those nearest the top stand in. */
        if (self->next_recent < RECENT_COUNT) {
            make_recent(self, file);
        }
    } else if (was_written || file->content != before) {
        file->is_pending = file->is_pending || cop_array_push(self->core, &self->pending, file);
        self->last_write = cop_clock_now();
        make_recent(self, file);
        make_recent(self, file->parent);
    }
}

static void look_at(watch *self, entry *seen) {
    if (!seen || seen->is_ignored) {
        return;
    }
    cop_path_info info = cop_path_inspect(seen->path);
    bool was_written = info.type != seen->info.type || info.size != seen->info.size || info.time != seen->info.time;
    if (!was_written && seen->is_settled) {
        return;
    }
    seen->info = info;
    seen->is_settled = cop_path_time_is_settled(info.time);
    if (!seen->is_folder) {
        read_file(self, seen, was_written);
    } else if (!seen->parent || !is_output_folder(seen->path)) {
        cop_folder_visit(seen->path, add_name, &(listing){self, seen});
    }
    seen->is_known = true;
}

static void look_at_new(watch *self, int64_t budget) {
    int64_t deadline = cop_clock_now() + budget;
    while (self->found < self->all.count && cop_clock_now() < deadline) {
        look_at(self, self->all.items[self->found++]);
    }
}

static void look_at_some(watch *self) {
    for (size_t i = 0; i < RECENT_COUNT; i++) {
        look_at(self, self->recent[i]);
    }
    int64_t deadline = cop_clock_now() + ROUND_BUDGET;
    for (uint32_t i = 0; i < self->found && (i < RECENT_COUNT || cop_clock_now() < deadline); i++) {
        self->next = (self->next + 1) % self->found;
        look_at(self, self->all.items[self->next]);
    }
    look_at_new(self, LISTING_BUDGET);
}

static void look_at_all(watch *self) {
    for (uint32_t i = 0; i < self->found; i++) {
        look_at(self, self->all.items[i]);
    }
    look_at_new(self, FIRST_BUDGET);
}

static bool is_quiet(const watch *self) {
    int64_t needed = QUIET_TIME;
    for (uint32_t i = 0; i < self->pending.count; i++) {
        const entry *file = self->pending.items[i];
        if (file->content <= CONTENT_EMPTY && file->content != file->reported) {
            needed = QUIET_TIME_IF_EMPTY;
        }
    }
    return cop_clock_now() - self->last_write >= needed;
}

static changes take_pending(watch *self) {
    changes found = {0};
    for (uint32_t i = 0; i < self->pending.count; i++) {
        entry *file = self->pending.items[i];
        bool came_or_went = file->content == CONTENT_GONE || file->reported == CONTENT_GONE;
        found.saved |= file->content != CONTENT_GONE;
        if (file->content != file->reported) {
            found.saved = found.differ = true;
            found.needs_cmake |= came_or_went || is_for_cmake(name_of(file->path));
            found.sample = file->path;
            if (!came_or_went && (found.oldest == 0 || file->info.time < found.oldest)) {
                found.oldest = file->info.time;
            }
        }
        file->reported = file->content;
        file->is_pending = false;
    }
    self->pending.count = 0;
    return found;
}

changes watch_poll(watch *self) {
    if (cop_clock_now() < self->next_round) {
        return (changes){0};
    }
    self->next_round = cop_clock_now() + ROUND_PERIOD;
    look_at_some(self);
    if (self->pending.count == 0 || !is_quiet(self)) {
        return (changes){0};
    }
    /* Several files are often saved at once. */
    int64_t last_write = self->last_write;
    look_at_all(self);
    return self->last_write == last_write ? take_pending(self) : (changes){0};
}

void watch_forget_touches(watch *self) {
    look_at_all(self);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->pending.count; i++) {
        entry *file = self->pending.items[i];
        file->is_pending = file->content != file->reported;
        if (file->is_pending) {
            self->pending.items[kept++] = file;
        }
    }
    self->pending.count = kept;
}

void watch_add_folder(watch *self, const char *path) {
    char real[PATH_SIZE];
    if (resolve_path(path, real) && add(self, real, NULL, true)) {
        look_at_new(self, FIRST_BUDGET);
    }
}

void watch_ignore_file(watch *self, const char *path) {
    entry *file = add(self, path, NULL, false);
    if (file) {
        file->is_ignored = true;
    }
}

watch *watch_create(const cop_core *core, bool is_built) {
    watch *self = cop_allocate(core, sizeof *self);
    if (self) {
        *self = (watch){core, is_built};
    }
    return self;
}

void watch_destroy(watch *self) {
    if (!self) {
        return;
    }
    cop_hash_table_free(self->core, &self->by_path);
    for (uint32_t i = 0; i < self->all.count; i++) {
        cop_free(self->core, self->all.items[i], size_of_entry(self->all.items[i]->path));
    }
    cop_array_free(self->core, &self->all);
    cop_array_free(self->core, &self->pending);
    cop_free(self->core, self, sizeof *self);
}
