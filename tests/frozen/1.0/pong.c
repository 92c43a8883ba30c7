/* A whole game for cop_app_run(), which plays itself and prints how often the ball has been returned. */
#include <copra/copra.h>
#include <stdio.h>

enum { BALLS = 1, BATS = 2 };

typedef struct game {
    cop_node ball, bat, score;
    float speed;
    int returns;
} game;

/* The ball leaves x = 160 at 120 units a second and meets the bat at x = 280. It is sent back from x = 40, so it is
 * returned after 1, 5, 9 ... seconds. */
static void update(cop_node scene, float seconds, void *user) {
    game *self = user;
    cop_engine engine = cop_node_engine(scene);
    cop_vec2 ball = cop_node_position(self->ball);
    cop_vec2 bat = cop_node_position(self->bat);
    cop_control_drive(scene, "up", ball.y < bat.y - 4 ? 1 : 0);
    cop_control_drive(scene, "down", ball.y > bat.y + 4 ? 1 : 0);
    bat.y += cop_control_axis(engine, "up", "down") * 120 * seconds;
    cop_node_set_position(self->bat, bat);

    ball.x += self->speed * seconds;
    cop_node_set_position(self->ball, ball);
    if (self->speed > 0 && cop_hitbox_overlaps(self->ball, NULL, 0) > 0) {
        self->speed = -120;
        cop_label_printf(self->score, "%d", ++self->returns);
        cop_emitter_create(
            scene,
            &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_EXPLOSION, .position = ball, .destroy_when_done = true});
    } else if (ball.x <= 40) {
        self->speed = 120;
    }
}

static void draw_net(cop_node scene, cop_canvas canvas, void *user) {
    (void)scene;
    (void)user;
    cop_draw_line(canvas, (cop_vec2){160, 0}, (cop_vec2){160, 180}, &(cop_paint){.stroke = {90, 90, 90}, .width = 2});
}

static void start(cop_engine engine, void *user) {
    game *self = user;
    cop_control_define(engine, &(cop_control_def){.name = "up", .keys = {COP_KEY_UP}, .buttons = {COP_BIND_DPAD_UP}});
    cop_control_define(engine, &(cop_control_def){.name = "down", .keys = {COP_KEY_DOWN}});
    cop_node scene = cop_scene_create(engine);
    float height = cop_random_float(engine, 20, 50);
    self->ball =
        cop_shape_create(scene, &(cop_shape_def){.type = COP_SHAPE_ELLIPSE, .radius = 5, .position = {160, height}});
    self->bat = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {10, 40}, .position = {290, 120}});
    self->score = cop_label_create(scene, &(cop_label_def){.font = cop_font_built_in(engine), .position = {80, 20}});
    cop_hitbox_add(self->ball, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .layers = BALLS, .layer_mask = BATS});
    cop_hitbox_add(self->bat, &(cop_hitbox_def){.layers = BATS});
    cop_schedule_fixed_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_net});
    cop_director_push(engine, scene, NULL);
}

static void stop(cop_engine engine, void *user) {
    (void)engine;
    printf("returns: %d\n", ((const game *)user)->returns);
}

int main(int argc, char **argv) {
    game self = {.speed = 120};
    cop_engine_def def = {
        .design_size = {320, 180}, .on_start = start, .on_stop = stop, .user = &self, .inspector = true};
    return cop_app_run(&def, argc, argv);
}
