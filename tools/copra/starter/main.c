/* A small game to start from: float a coconut about the lagoon, and gather starfish. */
#include <copra/copra.h>

#define TITLE "@TITLE@"
/* Names the folder of the players' saves. Make it one that no other game has, and keep it once you have shipped. */
#define SAVE_NAME "@SAVE_NAME@"
#define WIDTH 960
#define HEIGHT 540
#define SPEED 260.0f /* Units a second. */
#define REACH 52.0f
#define STAR_COUNT 5

enum { TAG_SPIN = 1 };
enum { Z_STARS = 1, Z_HERO, Z_TEXT };

/* The scene owns this, and frees it when it ends. */
typedef struct game {
    cop_node hero, stars[STAR_COUNT], score_label;
    cop_vec2 velocity;
    int score;
} game;

/* The game asks for a control by name, and never learns whether a key, a gamepad or a finger answered. */
static const cop_control_def controls[] = {
    {.name = "left", .keys = {COP_KEY_LEFT, COP_KEY_A}, .buttons = {COP_BIND_LEFT_STICK_LEFT, COP_BIND_DPAD_LEFT}},
    {.name = "right", .keys = {COP_KEY_RIGHT, COP_KEY_D}, .buttons = {COP_BIND_LEFT_STICK_RIGHT, COP_BIND_DPAD_RIGHT}},
    {.name = "up", .keys = {COP_KEY_UP, COP_KEY_W}, .buttons = {COP_BIND_LEFT_STICK_UP, COP_BIND_DPAD_UP}},
    {.name = "down", .keys = {COP_KEY_DOWN, COP_KEY_S}, .buttons = {COP_BIND_LEFT_STICK_DOWN, COP_BIND_DPAD_DOWN}},
    {.name = "spin", .keys = {COP_KEY_SPACE}, .buttons = {COP_BIND_SOUTH}},
};
static const cop_rect water = {90, 110, WIDTH - 180, HEIGHT - 210};

static cop_node add_star(cop_node scene, cop_vec2 hero_position) {
    cop_vec2 position;
    do {
        position = cop_random_point(cop_node_engine(scene), water);
    } while (cop_vec2_distance(position, hero_position) < 2 * REACH);

    cop_node star =
        cop_sprite_create(scene, &(cop_sprite_def){.image = "star.png", .position = position, .z = Z_STARS});
    cop_node_set_scale(star, (cop_vec2){0, 0});
    COP_RUN_ACTION(star, cop_ease(COP_EASE_OUT_BACK, cop_scale_to(0.4f, (cop_vec2){1, 1})),
                   COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_rotate_by(1.2f, 30)))));
    return star;
}

static void gather(game *self, cop_node star) {
    cop_node_stop_actions(star);
    COP_RUN_ACTION(star, COP_TOGETHER(cop_scale_to(0.3f, (cop_vec2){2, 2}), cop_fade_out(0.3f)), cop_destroy_self());
    cop_sound_play_with(cop_node_engine(star), &(cop_sound_play_def){.file = "chime.wav", .pitch_variance = 0.06f});
    self->score++;
    cop_label_printf(self->score_label, "Starfish: %d", self->score);
}

static bool is_spinning(cop_node hero) {
    return !COP_IS_NULL(cop_node_find_action(hero, TAG_SPIN));
}

static void move_hero(game *self, float seconds) {
    cop_engine engine = cop_node_engine(self->hero);
    if (cop_control_was_pressed(engine, "spin") && !is_spinning(self->hero)) {
        COP_RUN_TAGGED(self->hero, TAG_SPIN, cop_ease(COP_EASE_OUT_CUBIC, cop_rotate_by(0.6f, 360)));
    }
    cop_vec2 direction = cop_control_vector(engine, "left", "right", "up", "down");
    cop_vec2 wanted = cop_vec2_scale(direction, is_spinning(self->hero) ? 2 * SPEED : SPEED);
    self->velocity = cop_vec2_lerp(self->velocity, wanted, cop_clamp(8 * seconds, 0, 1));

    cop_vec2 position = cop_vec2_add(cop_node_position(self->hero), cop_vec2_scale(self->velocity, seconds));
    cop_node_set_position(self->hero, cop_rect_clamp(water, position));
}

static void update(cop_node scene, float seconds, void *user) {
    game *self = user;
    move_hero(self, seconds);
    cop_vec2 position = cop_node_position(self->hero);
    for (int i = 0; i < STAR_COUNT; i++) {
        if (cop_vec2_distance(position, cop_node_position(self->stars[i])) < REACH) {
            gather(self, self->stars[i]);
            self->stars[i] = add_star(scene, position);
        }
    }
}

static cop_node add_text(cop_node scene, const char *text, float size, float y) {
    return cop_label_create(scene, &(cop_label_def){.text = text,
                                                    .font_size = size,
                                                    .position = {WIDTH / 2.0f, y},
                                                    .z = Z_TEXT,
                                                    .shadow_offset = {0, 2},
                                                    .shadow_color = {10, 70, 100, 160}});
}

/* A player with no keys is not told of any. */
static void write_hint(cop_node hint, const cop_event *event, void *user) {
    (void)event, (void)user;
    static const char *const hints[] = {
        [COP_DEVICE_KEYBOARD] = "Move with the arrow keys, and spin with Space",
        [COP_DEVICE_GAMEPAD] = "Move with the left stick, and spin with the bottom button",
        [COP_DEVICE_TOUCH] = "Move with your left thumb, and spin with your right",
    };
    cop_label_set_text(hint, hints[cop_controls_last_device(cop_node_engine(hint))]);
}

/* These show only to a player who touches the screen. */
static void add_touch_controls(cop_node scene) {
    cop_touch_stick_create(scene, &(cop_touch_stick_def){"left", "right", "up", "down", .touch_only = true,
                                                         .position = {130, HEIGHT - 130}, .z = Z_TEXT});
    cop_touch_button_create(scene, &(cop_touch_button_def){"spin", "Spin", .touch_only = true,
                                                           .position = {WIDTH - 110, HEIGHT - 110}, .z = Z_TEXT});
}

static void start(cop_engine engine, void *user) {
    (void)user;
    for (size_t i = 0; i < sizeof controls / sizeof controls[0]; i++) {
        cop_control_define(engine, &controls[i]);
    }

    cop_node scene = cop_scene_create(engine);
    game *self = cop_node_add_state(scene, sizeof *self, NULL);
    if (!self) {
        cop_engine_fail(engine, "There is no memory for the game.");
        return;
    }
    const cop_vec2 middle = {WIDTH / 2.0f, HEIGHT / 2.0f};
    cop_sprite_create(scene, &(cop_sprite_def){.image = "lagoon.png", .position = middle});
    self->hero = cop_sprite_create(scene, &(cop_sprite_def){.image = "hero.png", .position = middle, .z = Z_HERO});
    for (int i = 0; i < STAR_COUNT; i++) {
        self->stars[i] = add_star(scene, middle);
    }
    self->score_label = add_text(scene, "Starfish: 0", 34, 48);
    cop_node hint = add_text(scene, "", 18, HEIGHT - 36);
    write_hint(hint, NULL, NULL);
    cop_listen(hint, &(cop_listener_def){.name = COP_CONTROLS_CHANGED, .fn = write_hint});
    add_touch_controls(scene);

    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    const cop_engine_def def = {
        .title = TITLE, .save_name = SAVE_NAME, .assets = "assets", .design_size = {WIDTH, HEIGHT}, .on_start = start};
    return cop_app_run(&def, argc, argv);
}
