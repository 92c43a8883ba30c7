/* A game with functions named like one of Chipmunk's and one inside Copra. Each side must keep its own. */
#include <copra/copra.h>

int cpSpaceNew(void);
int cop_director_tick(void);

static int calls;

int cpSpaceNew(void) {
    return ++calls;
}

int cop_director_tick(void) {
    return ++calls;
}

int main(void) {
    cop_engine engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE});
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    cop_physics_create(scene, &(cop_physics_def){.gravity = {0, 100}});
    cop_node ball = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {10, 10}});
    cop_body_add(ball, NULL);
    for (int frame = 0; frame < 60; frame++) {
        cop_engine_step(engine, 1 / 60.0);
    }
    bool fell = cop_node_position(ball).y > 40;
    cop_engine_destroy(engine);
    return fell && cpSpaceNew() == 1 && cop_director_tick() == 2 ? 0 : 1;
}
