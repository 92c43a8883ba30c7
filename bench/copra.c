/* The engine's side of the benchmark: runs one scene and prints its figures, a name and a number a line.
 *
 * usage: bench_copra SCENE SECONDS [OPTION...] [the standard flags]
 *
 *   count=N   that many sprites or units  work=MS   the update also works for that long
 *   paced     a window, capped at 60 Hz   idle      the engine's idle mode
 *   edits     also time single changes to the tree */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "copra_scenes.h"

typedef struct run {
    const scene *chosen;
    world w;
    stopwatch watch;
    double work_seconds;
    bool edits;
} run;

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    run *self = user;
    cop_engine engine = cop_node_engine(node);
    if (stopwatch_tick(&self->watch)) {
        cop_stats stats = cop_engine_stats(engine);
        printf("draw_calls %u\nsprites %u\n", (unsigned)stats.draw_calls, (unsigned)stats.sprites);
        printf("nodes %u\n", (unsigned)stats.nodes);
        printf("latency_ms %.3f\n", cop_engine_timing(engine).latency * 1000);
        cop_engine_quit(engine);
    }
    if (self->chosen->update) {
        self->chosen->update(&self->w, self->watch.frame);
    }
    for (double until = self->work_seconds > 0 ? thread_seconds() + self->work_seconds : 0;
         until > 0 && thread_seconds() < until;) {
    }
}

/* Changes the z of some children, moves them to another parent and destroys them. They are spread evenly through the
 * family, as the worst case for the cache. */
static void time_edits(world *w) {
    enum { EDITS = 500 };
    size_t stride = (size_t)w->count / EDITS;
    cop_node other = cop_node_create(w->parent, NULL);
    double start = wall_seconds();
    for (size_t i = 0; i < EDITS; i++) {
        cop_node_set_z(w->sprites[i * stride], 1);
    }
    double reordered = wall_seconds();
    for (size_t i = 0; i < EDITS; i++) {
        cop_node_set_parent(w->sprites[i * stride], other);
    }
    double moved = wall_seconds();
    for (size_t i = 0; i < EDITS; i++) {
        cop_node_destroy(w->sprites[i * stride + stride / 2]);
    }
    printf("z_ns %.1f\nparent_ns %.1f\ndestroy_ns %.1f\n", (reordered - start) * 1e9 / EDITS,
           (moved - reordered) * 1e9 / EDITS, (wall_seconds() - moved) * 1e9 / EDITS);
}

static void start(cop_engine engine, void *user) {
    run *self = user;
    cop_node stage = cop_scene_create(engine);
    prepare_world(&self->w, stage);
    self->chosen->set_up(&self->w);
    if (self->edits) {
        time_edits(&self->w);
    }
    cop_schedule_update(stage, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, stage, NULL);
}

static void read_option(const char *option, run *self, cop_engine_def *def) {
    const char *value = strchr(option, '=');
    if (strncmp(option, "count=", strlen("count=")) == 0) {
        self->w.count = (int)strtol(value + 1, NULL, 10);
    } else if (strncmp(option, "work=", strlen("work=")) == 0) {
        self->work_seconds = strtod(value + 1, NULL) / 1000;
    } else if (strcmp(option, "paced") == 0) {
        def->display = COP_DISPLAY_WINDOW;
        def->max_frame_rate = 60;
    }
    def->idle |= strcmp(option, "idle") == 0;
    self->edits |= strcmp(option, "edits") == 0;
}

int main(int argc, char **argv) {
    static run self;
    self.chosen = argc >= 3 ? find_scene(argv[1]) : NULL;
    if (!self.chosen) {
        fputs("usage: bench_copra SCENE SECONDS [count=N] [work=MS] [paced] [idle] [edits] [standard flags]\n", stderr);
        return EXIT_FAILURE;
    }
    self.watch.seconds = strtod(argv[2], NULL);
    self.w.count = self.chosen->count;
    cop_engine_def def = scene_engine_def(start, &self);
    for (int i = 3; i < argc; i++) {
        read_option(argv[i], &self, &def);
    }
    return cop_app_run(&def, argc, argv);
}
