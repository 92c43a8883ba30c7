/* Counts the bytes that the engine holds for a scene once it has run for a while, spare capacity included, and prints
 * them as the other programs print their figures.
 *
 * usage: bench_memory SCENE [COUNT]
 *
 * The draw lists are left out: before the count begins, a draw handler makes them as long as the scene will need. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "copra_scenes.h"

/* The frames are long, so that every action goes through all its steps. */
#define STEP_SECONDS 0.1
enum { GROWING_FRAMES = 3, COUNTED_FRAMES = 64 };

static void *resize_and_count(void *block, size_t old_size, size_t new_size, void *user) {
    *(atomic_long *)user += (long)new_size - (long)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

/* At its usual count, no scene has more quads than there are bunnies. */
static long quads_needed(const world *w) {
    return w->count > BUNNY_COUNT ? w->count : BUNNY_COUNT;
}

static void draw_many(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    const world *w = user;
    for (long i = 0; i < quads_needed(w); i++) {
        cop_draw_sprite(canvas, &(cop_sprite_def){.texture = w->textures[0]});
    }
}

int main(int argc, char **argv) {
    static atomic_long bytes;
    static world w;
    const scene *chosen = argc >= 2 ? find_scene(argv[1]) : NULL;
    if (!chosen) {
        fputs("usage: bench_memory SCENE [COUNT]\n", stderr);
        return EXIT_FAILURE;
    }
    w.count = argc >= 3 ? (int)strtol(argv[2], NULL, 10) : chosen->count;
    cop_engine_def def = scene_engine_def(NULL, NULL);
    def.display = COP_DISPLAY_NONE;
    def.allocator = (cop_allocator){resize_and_count, &bytes};
    cop_engine engine = cop_engine_create(&def);
    cop_node stage = cop_scene_create(engine);
    prepare_world(&w, stage);
    cop_director_push(engine, stage, NULL);

    cop_task filler = cop_schedule_draw(stage, &(cop_draw_handler_def){.fn = draw_many, .user = &w});
    for (int i = 0; i < GROWING_FRAMES; i++) {
        cop_engine_step(engine, STEP_SECONDS);
    }
    cop_task_cancel(filler);

    long before = bytes;
    chosen->set_up(&w);
    bool ran = true;
    for (long frame = 0; ran && frame < COUNTED_FRAMES; frame++) {
        if (chosen->update) {
            chosen->update(&w, frame);
        }
        ran = cop_engine_step(engine, STEP_SECONDS);
    }
    printf("bytes %ld\nnodes %u\n", bytes - before, (unsigned)cop_engine_stats(engine).nodes);
    cop_engine_destroy(engine);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
