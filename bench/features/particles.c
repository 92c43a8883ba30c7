/* One emitter that keeps 100,000 particles alive and in view. Each falls, spins, shrinks and changes colour, and a
 * third of them are replaced every second. It prints its figures as bench_copra does.
 *
 * usage: bench_particles SECONDS [swirl] [the standard flags]
 *
 *   swirl   with radial and tangential acceleration and drag too, which is the dearest motion */
#include <copra/copra.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../workload.h"

enum { PARTICLE_COUNT = 100000, LIFE_SECONDS = 3 };

typedef struct run {
    stopwatch watch;
    bool swirl;
    cop_node emitter;
} run;

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    run *self = user;
    cop_engine engine = cop_node_engine(node);
    if (stopwatch_tick(&self->watch)) {
        cop_stats stats = cop_engine_stats(engine);
        printf("draw_calls %u\nsprites %u\n", (unsigned)stats.draw_calls, (unsigned)stats.sprites);
        printf("particles %d\n", (int)cop_emitter_particle_count(self->emitter));
        cop_engine_quit(engine);
    }
}

static void start(cop_engine engine, void *user) {
    run *self = user;
    uint8_t pixels[SPRITE_HEIGHT][SPRITE_WIDTH][4];
    paint_image(0, pixels);
    cop_texture_def image = {.pixels = (const cop_color *)pixels, .width = SPRITE_WIDTH, .height = SPRITE_HEIGHT};
    cop_particle_settings settings = {
        .rate = 1.1f * PARTICLE_COUNT / LIFE_SECONDS,
        .max_particles = PARTICLE_COUNT,
        .lifetime = {LIFE_SECONDS, 1},
        .shape = COP_EMITTER_RECTANGLE,
        .shape_size = {SCREEN_WIDTH - 480, SCREEN_HEIGHT - 480},
        .angle = {0, 180},
        .speed = {20, 15},
        .gravity = {0, 10},
        .start_size = {SPRITE_WIDTH, 4},
        .end_size = {SPRITE_WIDTH - 8, 4},
        .spin = {0, 180},
        .start_color = {255, 220, 120, 255},
        .end_color = {255, 60, 20, 255},
        .start_color_variance = {0, 30, 30, 0},
    };
    if (self->swirl) {
        settings.radial_acceleration = (cop_varied){-4, 2};
        settings.tangential_acceleration = (cop_varied){6, 3};
        settings.drag = 0.5f;
    }
    cop_node scene = cop_scene_create(engine);
    cop_emitter_def def = {
        .settings = &settings,
        .texture = cop_texture_create(engine, &image),
        .position = {SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT / 2.0f},
        .prewarm = 2 * LIFE_SECONDS,
    };
    self->emitter = cop_emitter_create(scene, &def);
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    static run self;
    if (argc < 2) {
        fputs("usage: bench_particles SECONDS [swirl] [standard flags]\n", stderr);
        return EXIT_FAILURE;
    }
    self.watch.seconds = strtod(argv[1], NULL);
    self.swirl = argc > 2 && strcmp(argv[2], "swirl") == 0;
    cop_engine_def def = {
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .display = COP_DISPLAY_OFFSCREEN,
        .on_start = start,
        .user = &self,
        .strict = true,
    };
    return cop_app_run(&def, argc, argv);
}
