/* A loading screen that lists a folder in an archive and loads it in the background, and a mod that replaces files. */
#include <stdio.h>

#include "../gallery.h"

#define BAR_SIZE ((cop_vec2){680, 14})
#define ISLAND "files/island.png"

enum { MAX_GEMS = 10, COLUMNS = 5 };

typedef struct shelf {
    cop_mount archive;
    cop_load load;
    cop_node gems, bar, status;
    char paths[MAX_GEMS][64];
    size_t count;
} shelf;

static void note_gem(const char *name, bool is_folder, void *user) {
    shelf *self = user;
    if (!is_folder && self->count < MAX_GEMS) {
        snprintf(self->paths[self->count++], sizeof self->paths[0], "gems/%s", name);
    }
}

/* The image is in the cache by now, so making its sprite reads nothing. */
static void show_gem(cop_node panel, const cop_load_progress *progress, void *user) {
    (void)panel;
    const shelf *self = user;
    size_t index = progress->done - 1;
    size_t row = index / COLUMNS;
    cop_vec2 position = {146 * (float)(index % COLUMNS) - 292, 150 * (float)row - 120};
    cop_node gem = cop_sprite_create(self->gems, &(cop_sprite_def){.image = progress->path, .position = position});
    add_note(gem, (cop_vec2){0, 62}, progress->path + sizeof "gems");

    /* Files this small arrive almost at once. The delay is there so that the eye can follow. */
    cop_node_set_scale(gem, (cop_vec2){0, 0});
    COP_RUN_ACTION(gem, cop_delay(0.08f * (float)index),
                   cop_ease(COP_EASE_OUT_BACK, cop_scale_to(0.3f, (cop_vec2){1, 1})));
    cop_node_set_size(self->bar, (cop_vec2){BAR_SIZE.x * progress->fraction, BAR_SIZE.y});
    cop_label_printf(self->status, "%zu of %zu loaded, and %zu failed", progress->done - progress->failed,
                     progress->count, progress->failed);
}

static void load_gems(cop_node button, void *user) {
    shelf *self = user;
    cop_load_cancel(self->load);
    cop_node_destroy_children(self->gems);
    cop_node_set_size(self->bar, (cop_vec2){0, BAR_SIZE.y});
    cop_cache_purge(cop_node_engine(button));

    const char *paths[MAX_GEMS];
    for (size_t i = 0; i < self->count; i++) {
        paths[i] = self->paths[i];
    }
    cop_load_def def = {.paths = paths, .path_count = self->count, .on_progress = show_gem, .user = self};
    self->load = cop_load_start(self->gems, &def);
}

static void drop_shelf(void *user) {
    cop_mount_destroy(((shelf *)user)->archive);
}

static void build_shelf(cop_node panel) {
    cop_engine engine = cop_node_engine(panel);
    shelf *self = cop_node_add_state(panel, sizeof *self, drop_shelf);
    if (!self) {
        return;
    }
    self->archive = cop_mount_create(engine, &(cop_mount_def){.path = "files/gems.zip"});
    cop_folder_list(engine, "gems", note_gem, self);

    cop_rectangle_def bar = {.size = BAR_SIZE, .position = {-BAR_SIZE.x / 2, 170}, .anchor = COP_ANCHOR_LEFT};
    bar.tint = SLATE;
    cop_rectangle_create(panel, &bar);
    bar.tint = TEAL;
    self->bar = cop_rectangle_create(panel, &bar);
    self->gems = cop_node_create(panel, NULL);
    self->status = add_note(panel, (cop_vec2){0, 204}, "");
    add_tool(panel, &(tool_def){"Load again", COP_KEY_L, load_gems, self});
    load_gems(panel, self);
}

typedef struct island {
    cop_engine engine;
    cop_mount mod;
    cop_node caption;
} island;

static void read_caption(const island *self) {
    cop_file_data text = cop_file_load(self->engine, "files/island.txt");
    if (text.bytes) {
        cop_label_set_text(self->caption, text.bytes);
    }
    cop_file_release(text);
}

/* The mod has files of the same names, and the latest mount wins. Its picture has twice the pixels. */
static void toggle_mod(cop_node button, void *user) {
    (void)button;
    island *self = user;
    if (cop_mount_is_alive(self->mod)) {
        cop_mount_destroy(self->mod);
    } else {
        self->mod = cop_mount_create(self->engine, &(cop_mount_def){.path = "files/night.zip", .density = 2});
    }
    cop_cache_reload(self->engine, ISLAND);
    read_caption(self);
}

/* Or the next visitor would find the mod's picture in the cache. */
static void drop_island(void *user) {
    const island *self = user;
    if (cop_mount_is_alive(self->mod)) {
        cop_mount_destroy(self->mod);
        cop_cache_reload(self->engine, ISLAND);
    }
}

static void build_island(cop_node panel) {
    island *self = cop_node_add_state(panel, sizeof *self, drop_island);
    if (!self) {
        return;
    }
    self->engine = cop_node_engine(panel);
    self->caption = add_note(panel, (cop_vec2){0, 204}, "");
    read_caption(self);
    cop_sprite_create(panel, &(cop_sprite_def){.image = ISLAND, .position = {0, -10}});
    add_tool(panel, &(tool_def){"Night mod", COP_KEY_M, toggle_mod, self});
}

static void build(cop_node scene) {
    build_shelf(
        add_panel(scene, cop_rect_union(grid_cell(3, 1, 0), grid_cell(3, 1, 1)), "In the background, from gems.zip"));
    build_island(add_panel(scene, grid_cell(3, 1, 2), "A mod, and reloading"));
}

const example files_example = {
    .name = "files",
    .place = 120,
    .title = "Files",
    .summary = "Archives, mods, and\nloading in the background",
    .hint = "The gems are listed and loaded from an archive. The mod is another, which hides two of the game's files.",
    .build = build,
};
