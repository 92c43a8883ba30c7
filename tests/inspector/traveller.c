/* A small game whose picture hangs on all of its input. Each frame prints the draw hash of those before it.
 * Space moves the hero, and it crawls while there is a file "slow". */
#include <copra/copra.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static void hear(cop_node hero, const cop_event *event, void *user) {
    (void)user;
    if (event->phase == COP_PHASE_BEGAN && event->key.code == COP_KEY_SPACE) {
        printf("moved\n");
        cop_node_set_position(hero, (cop_vec2){cop_random_float(event->engine, 0, 640), 100});
    }
}

static void update(cop_node hero, float seconds, void *user) {
    (void)seconds;
    (void)user;
    cop_engine engine = cop_node_engine(hero);
    cop_stats stats = cop_engine_stats(engine);
    printf("after %" PRIu64 " %016" PRIx64 "\n", stats.frames, stats.draw_hash);
    if (access("slow", F_OK) == 0) {
        nanosleep(&(struct timespec){.tv_nsec = 250000000}, NULL);
    }
}

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_node scene = cop_scene_create(engine);
    cop_node hero = cop_rectangle_create(scene, &(cop_rectangle_def){.position = {100, 100}, .size = {60, 60}});
    COP_RUN_ACTION(hero, COP_FOREVER(cop_rotate_by(1, 90)));
    cop_listen(hero, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    cop_schedule_update(hero, &(cop_update_def){.fn = update});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    const cop_engine_def def = {
        .title = "traveller", .design_size = {640, 240}, .on_start = start, .hash_draws = true, .inspector = true};
    return cop_app_run(&def, argc, argv);
}
