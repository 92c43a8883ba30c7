#include <copra/copra.h>

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_node scene = cop_scene_create(engine);
    cop_node hero = cop_sprite_create(scene, &(cop_sprite_def){.image = "hero.png", .position = {160, 180}});
    COP_RUN_ACTION(hero, COP_FOREVER(cop_ease(COP_EASE_OUT_BACK, cop_move_by(1, (cop_vec2){320, 0})),
                                     COP_TOGETHER(cop_move_by(1, (cop_vec2){-320, 0}), cop_rotate_by(1, 360))));
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    return cop_app_run(&(cop_engine_def){.title = "Hello", .design_size = {640, 360}, .on_start = start}, argc, argv);
}
