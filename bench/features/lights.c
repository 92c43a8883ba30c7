/* 200 soft lights that move among 500 crates, which have 2,000 edges. It prints its figures as bench_copra does.
 *
 * usage: bench_lights SECONDS [moving] [the standard flags]
 *
 *   moving   the crates all move and turn too */
#include <copra/copra.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../workload.h"

enum { LIGHT_COUNT = 200, LIGHT_RADIUS = 150, CRATE_COUNT = 500, CRATE_SIDE = 16 };

typedef struct mover {
    cop_node node;
    bunny motion;
} mover;

typedef struct run {
    stopwatch watch;
    bool crates_move;
    mover lights[LIGHT_COUNT], crates[CRATE_COUNT];
} run;

/* With no gravity, so that they stay spread over the screen. */
static void move(mover *self) {
    float speed = fabsf(self->motion.velocity.y);
    move_bunny(&self->motion.position, &self->motion.velocity);
    self->motion.velocity.y = copysignf(speed, self->motion.velocity.y);
    cop_node_set_position(self->node, self->motion.position);
}

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    run *self = user;
    cop_engine engine = cop_node_engine(node);
    if (stopwatch_tick(&self->watch)) {
        printf("draw_calls %u\n", (unsigned)cop_engine_stats(engine).draw_calls);
        cop_engine_quit(engine);
    }
    for (int i = 0; i < LIGHT_COUNT; i++) {
        move(&self->lights[i]);
    }
    for (int i = 0; self->crates_move && i < CRATE_COUNT; i++) {
        move(&self->crates[i]);
        cop_node_set_rotation(self->crates[i].node, self->crates[i].motion.position.x);
    }
}

static void start(cop_engine engine, void *user) {
    run *self = user;
    cop_node scene = cop_scene_create(engine);
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_AMBIENT, cop_color_hex(0x101018)});
    cop_rectangle_create(scene, &(cop_rectangle_def){{SCREEN_WIDTH, SCREEN_HEIGHT}, .anchor = COP_ANCHOR_TOP_LEFT});
    for (int i = 0; i < CRATE_COUNT; i++) {
        mover *crate = &self->crates[i];
        crate->motion = make_bunny();
        cop_rectangle_def def = {{CRATE_SIDE, CRATE_SIDE}, crate->motion.position, .tint = cop_color_hex(0xc08040)};
        crate->node = cop_rectangle_create(scene, &def);
        cop_node_set_rotation(crate->node, random_between(0, 90));
        cop_shadow_caster_add(crate->node, NULL);
    }
    for (int i = 0; i < LIGHT_COUNT; i++) {
        cop_light_def def = {
            .color = cop_color_hex(random_below(1 << 24) & 0x7f7f7f), .radius = LIGHT_RADIUS, .shadow_softness = 4};
        self->lights[i] = (mover){cop_light_create(scene, &def), make_bunny()};
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    static run self;
    if (argc < 2) {
        fputs("usage: bench_lights SECONDS [moving] [standard flags]\n", stderr);
        return EXIT_FAILURE;
    }
    self.watch.seconds = strtod(argv[1], NULL);
    self.crates_move = argc > 2 && strcmp(argv[2], "moving") == 0;
    cop_engine_def def = {
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .display = COP_DISPLAY_OFFSCREEN,
        .on_start = start,
        .user = &self,
        .strict = true,
    };
    return cop_app_run(&def, argc, argv);
}
