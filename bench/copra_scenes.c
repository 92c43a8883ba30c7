/* Finds a scene, and makes what every scene starts with. */
#include "copra_scenes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IMAGE_PATH "/tmp/copra-bench-XXXXXX"

const scene *find_scene(const char *name) {
    const scene *const lists[] = {flat_scenes, game_scenes};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        for (const scene *each = lists[i]; each->name; each++) {
            if (strcmp(name, each->name) == 0) {
                return each;
            }
        }
    }
    return NULL;
}

cop_engine_def scene_engine_def(cop_engine_fn start, void *user) {
    return (cop_engine_def){
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .display = COP_DISPLAY_OFFSCREEN,
        .fixed_rate = FIXED_RATE,
        .on_start = start,
        .user = user,
        .strict = true,
    };
}

/* `path` starts as IMAGE_PATH, and gets the file's name. */
static void write_temporary(cop_engine engine, int first, int count, char *path) {
    int file = mkstemp(path);
    if (file < 0 || close(file) != 0 || !write_images(first, count, path)) {
        cop_engine_fail(engine, "cannot write an image in /tmp");
    }
}

static void load_images(world *w, cop_engine engine) {
    for (int image = 0; image < IMAGE_COUNT; image++) {
        char path[] = IMAGE_PATH;
        write_temporary(engine, image, 1, path);
        w->textures[image] = cop_texture_load(engine, path);
        remove(path);
    }
    char path[] = IMAGE_PATH;
    write_temporary(engine, 0, IMAGE_COUNT, path);
    w->sheet = cop_sheet_create(engine, &(cop_sheet_def){.image = path, .rows = IMAGE_COUNT});
    cop_sheet_add_animation(w->sheet, &(cop_animation_def){.name = "walk"});
    remove(path);
}

void prepare_world(world *w, cop_node stage) {
    w->sprites = allocate((size_t)w->count, sizeof(cop_node));
    w->positions = allocate((size_t)w->count, sizeof(cop_vec2));
    w->velocities = allocate((size_t)w->count, sizeof(cop_vec2));
    w->parent = cop_node_create(stage, NULL);
    load_images(w, cop_node_engine(stage));
}
