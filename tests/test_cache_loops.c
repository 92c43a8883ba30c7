/* The cache frees the same assets in the same frames, with any loop and any display. */
#include <stdio.h>

#include "support/disk.h"

enum { FILES = 24, FRAMES = 120, BUDGET = 12000 };

static char paths[FILES][16];

typedef struct history {
    uint32_t images[FRAMES];
    int frame;
    cop_node shown;
} history;

static void play(cop_node root, float seconds UNUSED, void *user) {
    history *self = user;
    cop_engine own = cop_node_engine(root);
    self->images[self->frame++] = cop_engine_stats(own).images;
    if (self->frame == FRAMES) {
        cop_engine_quit(own);
    }
    const char *path = paths[cop_random_int(own, 0, FILES - 1)];
    if (self->frame % 5 == 0) {
        cop_load load = cop_load_start(root, &(cop_load_def){.paths = &path, .path_count = 1});
        cop_load_cancel(self->frame % 3 == 0 ? load : (cop_load){0});
        return;
    }
    if (cop_node_is_alive(self->shown)) {
        cop_node_destroy(self->shown);
    }
    self->shown = cop_sprite_create(root, &(cop_sprite_def){.image = path});
}

static void start(cop_engine own, void *user) {
    cop_node root = cop_scene_create(own);
    cop_director_push(own, root, NULL);
    cop_schedule_update(root, &(cop_update_def){.fn = play, .user = user});
}

TEST(assets_go_in_the_same_frames_in_every_run) {
    skip_without_gl();
    for (int i = 0; i < FILES; i++) {
        snprintf(paths[i], sizeof paths[i], "%d.png", i);
        put_image(paths[i], 8 + i, 20, RED);
    }
    static history runs[6];
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        cop_engine_def def = {
            .design_size = {8, 8},
            .loop = (cop_loop)(i % 3),
            .display = i < 3 ? COP_DISPLAY_NONE : COP_DISPLAY_OFFSCREEN,
            .on_start = start,
            .user = &runs[i],
            .strict = true,
            .cache_budget = BUDGET,
        };
        assert_int_equal(cop_app_run(&def, 0, NULL), 0);
        assert_memory_equal(runs[i].images, runs[0].images, sizeof runs[0].images);
    }
    int falls = 0;
    for (int frame = 1; frame < FRAMES; frame++) {
        falls += runs[0].images[frame] < runs[0].images[frame - 1];
    }
    assert_true(falls > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {CASE(assets_go_in_the_same_frames_in_every_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
