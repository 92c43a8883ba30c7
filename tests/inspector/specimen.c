/* A small game that allows the inspector, and prints what it hears. The key B is a breakpoint. */
#include <copra/copra.h>
#include <stdio.h>

static void hear(cop_node owner, const cop_event *event, void *user) {
    (void)user;
    if (event->type == COP_EVENT_POINTER) {
        printf("pointer %.0f,%.0f\n", (double)event->pointer.position.x, (double)event->pointer.position.y);
        cop_node_set_position(owner, event->pointer.position);
    } else if (event->phase != COP_PHASE_CHANGED) {
        printf("key %d %s\n", (int)event->key.code, event->phase == COP_PHASE_BEGAN ? "began" : "ended");
        cop_node_set_rotation(owner, cop_node_rotation(owner) + 45);
    }
    if (event->type == COP_EVENT_KEY && event->phase == COP_PHASE_BEGAN && event->key.code == COP_KEY_B) {
        cop_inspector_select(owner);
        cop_inspector_set_paused(event->engine, true);
    }
}

static void print_step(cop_node owner, float seconds, void *user) {
    (void)user;
    printf("step %d %.0f\n", (int)cop_engine_stats(cop_node_engine(owner)).frames + 1, (double)seconds * 1000);
}

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_node scene = cop_scene_create(engine);
    cop_node hero =
        cop_rectangle_create(scene, &(cop_rectangle_def){.name = "hero", .position = {100, 100}, .size = {60, 60}});
    COP_RUN_ACTION(hero, COP_FOREVER(cop_rotate_by(1, 90)));
    cop_listen(hero, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    cop_listen(hero, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = hear});
    cop_schedule_update(scene, &(cop_update_def){.fn = print_step});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    const cop_engine_def def = {
        .title = "specimen",
        .design_size = {720, 400},
        .on_start = start,
        .max_frame_rate = 25,
        .max_step = 5,
        .inspector = true,
    };
    return cop_app_run(&def, argc, argv);
}
