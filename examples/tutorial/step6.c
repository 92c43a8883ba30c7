/* The game of docs/tutorial.md, after step 6. */
#include <copra/copra.h>

enum { WIDTH = 960, HEIGHT = 540, SEA_LEVEL = 470 };

static cop_node create_night(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    cop_gradient_stop sky[] = {
        {0, {10, 14, 44, 255}}, {0.55f, {58, 42, 104, 255}}, {0.9f, {240, 130, 120, 255}}};
    cop_backdrop_create(scene, &(cop_backdrop_def){.gradient = {sky, 3, .angle = 90}});

    cop_shape_def dot = {.type = COP_SHAPE_ELLIPSE, .paint.fill = {255, 255, 255, 130}};
    for (int i = 0; i < 70; i++) {
        dot.position = cop_random_point(engine, (cop_rect){0, 0, WIDTH, 320});
        dot.radius = cop_random_float(engine, 0.7f, 1.8f);
        cop_shape_create(scene, &dot);
    }

    cop_shape_def moon = {.type = COP_SHAPE_ELLIPSE, .radius = 40, .position = {810, 110}};
    moon.paint.fill = cop_color_hex(0xfff4d6);
    cop_shape_create(scene, &moon);

    cop_vec2 ridge[] = {{-40, 480}, {90, 385},  {210, 425}, {310, 405},
                        {500, 474}, {700, 455}, {860, 410}, {1040, 480}};
    cop_shape_def hills = {.type = COP_SHAPE_SPLINE, .points = ridge, .point_count = 8};
    hills.paint.fill = cop_color_hex(0x4d3268);
    cop_shape_create(scene, &hills);

    cop_shape_def sea = {
        .size = {WIDTH, HEIGHT - SEA_LEVEL},
        .paint = {.fill = {44, 50, 112}, .fill_to = {10, 14, 44}, .fill_angle = 90},
        .position = {0, SEA_LEVEL},
        .anchor = COP_ANCHOR_TOP_LEFT,
        .z = 1,
    };
    cop_shape_create(scene, &sea);
    return scene;
}

static void steer(cop_node boat, float seconds, void *user) {
    float way = cop_control_axis(cop_node_engine(boat), "left", "right");
    cop_vec2 position = cop_node_position(boat);
    position.x = cop_clamp(position.x + 560 * way * seconds, 50, WIDTH - 50);
    cop_node_set_position(boat, position);
    cop_node_set_rotation(boat, cop_approach(cop_node_rotation(boat), 8 * way, 60 * seconds));
}

static cop_node create_boat(cop_node scene) {
    cop_node_def def = {.name = "boat", .position = {WIDTH / 2.0f, SEA_LEVEL - 8}};
    cop_node boat = cop_node_create(scene, &def);

    cop_shape_def part = {
        .type = COP_SHAPE_POLYGON, .point_count = 3, .paint.fill = {255, 244, 214}};
    part.points = (cop_vec2[]){{2, -88}, {42, -18}, {2, -18}};
    cop_shape_create(boat, &part);
    part.points = (cop_vec2[]){{-4, -70}, {-4, -18}, {-34, -18}};
    cop_shape_create(boat, &part);
    part.points = (cop_vec2[]){{-54, -12}, {54, -12}, {34, 18}, {-34, 18}};
    part.point_count = 4;
    part.paint.fill = cop_color_hex(0x1b1436);
    cop_shape_create(boat, &part);

    cop_schedule_update(boat, &(cop_update_def){.fn = steer});
    return boat;
}

static cop_node create_star(cop_node parent, cop_vec2 position) {
    cop_vec2 points[10];
    for (int i = 0; i < 10; i++) {
        points[i] = cop_vec2_rotate((cop_vec2){0, i % 2 ? -9 : -20}, 36 * (float)i);
    }
    cop_shape_def def = {
        .type = COP_SHAPE_POLYGON, .points = points, .point_count = 10, .name = "star"};
    def.paint.fill = cop_color_hex(0xffd166);
    def.position = position;
    cop_node star = cop_shape_create(parent, &def);
    cop_streak_def tail = {.width = 14, .taper = 1, .color = {255, 209, 102, 120}, .z = -1};
    cop_streak_create(star, &tail);
    return star;
}

enum { BOATS = 1, STARS = 2 };

typedef struct game {
    cop_node stars, label;
    int score, misses;
} game;

static void show_score(const game *state) {
    cop_label_printf(state->label, "Caught %d    Missed %d", state->score, state->misses);
}

static void play_chime(cop_engine engine, float pitch) {
    cop_sound_play_with(engine, &(cop_sound_play_def){.file = "chime.wav", .pitch = pitch});
}

static void catch_star(cop_node star, const cop_hitbox_hit *hit, void *user) {
    static const float scale[] = {1, 9 / 8.0f, 5 / 4.0f, 3 / 2.0f, 5 / 3.0f};
    game *state = user;
    play_chime(cop_node_engine(star), scale[state->score % 5]);
    state->score++;
    show_score(state);
    cop_emitter_def burst = {
        .preset = COP_PARTICLE_PRESET_CONFETTI,
        .position = cop_node_position(star),
        .scale = {0.5f, 0.5f},
        .destroy_when_done = true,
    };
    cop_emitter_create(cop_node_scene(star), &burst);
    cop_node_destroy(star);
}

static void leave(cop_node scene, void *user) {
    cop_transition_def turn = {.type = COP_TRANSITION_PAGE_TURN_BACK, .duration = 0.8f};
    cop_director_pop(cop_node_engine(scene), &turn);
}

static void end_game(cop_node scene, game *state) {
    cop_node_destroy(state->stars);
    cop_label_def def = {.font_size = 56, .position = {WIDTH / 2.0f, -60}};
    cop_node banner = cop_label_create(scene, &def);
    cop_label_printf(banner, "You caught %d", state->score);
    cop_step drop = cop_move_to(1, (cop_vec2){WIDTH / 2.0f, 230});
    COP_RUN_ACTION(banner, cop_ease(COP_EASE_OUT_BOUNCE, drop));
    COP_RUN_ACTION(scene, cop_delay(2.5f), cop_call(leave, NULL));
}

static void miss_star(cop_node star, void *user) {
    game *state = user;
    cop_node scene = cop_node_scene(star);
    play_chime(cop_node_engine(star), 0.25f);
    state->misses++;
    show_score(state);
    cop_node_destroy(star);
    if (state->misses == 3) {
        end_game(scene, state);
    }
}

static void find_catches(cop_node scene, float seconds, void *user) {
    cop_hitboxes_each_overlap(scene, STARS, BOATS, catch_star, user);
}

static void drop_star(cop_node stars, float seconds, void *user) {
    game *state = user;
    float x = cop_random_float(cop_node_engine(stars), 80, WIDTH - 80);
    cop_node star = create_star(stars, (cop_vec2){x, -30});
    cop_hitbox_add(star, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .layers = STARS});

    float time = 90 / (30 + (float)state->score);
    cop_step fall = cop_move_to(time, (cop_vec2){x, SEA_LEVEL + 20});
    COP_RUN_ACTION(star, COP_TOGETHER(fall, cop_rotate_by(time, 360)), cop_call(miss_star, state));
}

static cop_node create_level(cop_engine engine) {
    cop_node scene = create_night(engine);
    cop_hitbox_def deck = {.size = {100, 60}, .offset = {0, -20}, .layers = BOATS};
    cop_hitbox_add(create_boat(scene), &deck);

    game *state = cop_node_add_state(scene, sizeof *state, NULL);
    state->stars = cop_node_create(scene, NULL);
    cop_label_def label = {.name = "score", .position = {24, 16}, .anchor = COP_ANCHOR_TOP_LEFT};
    state->label = cop_label_create(scene, &label);
    show_score(state);

    cop_timer_def shower = {.fn = drop_star, .user = state, .interval = 0.9f};
    cop_schedule_timer(state->stars, &shower);
    cop_schedule_update(scene, &(cop_update_def){.fn = find_catches, .user = state});
    return scene;
}

static void define_controls(cop_engine engine) {
    cop_control_def left = {
        .name = "left",
        .keys = {COP_KEY_LEFT, COP_KEY_A},
        .buttons = {COP_BIND_DPAD_LEFT, COP_BIND_LEFT_STICK_LEFT},
    };
    cop_control_def right = {
        .name = "right",
        .keys = {COP_KEY_RIGHT, COP_KEY_D},
        .buttons = {COP_BIND_DPAD_RIGHT, COP_BIND_LEFT_STICK_RIGHT},
    };
    cop_control_define(engine, &left);
    cop_control_define(engine, &right);
}

static void play(cop_node button, void *user) {
    cop_engine engine = cop_node_engine(button);
    if (cop_node_is_in_top_scene(button)) {
        cop_transition_def turn = {.type = COP_TRANSITION_PAGE_TURN, .duration = 0.8f};
        cop_director_push(engine, create_level(engine), &turn);
    }
}

static void quit(cop_node button, void *user) {
    cop_engine_quit(cop_node_engine(button));
}

static cop_node create_title(cop_engine engine) {
    cop_node scene = create_night(engine);
    cop_label_def name = {.text = "Starfall", .font_size = 96, .position = {WIDTH / 2.0f, 170}};
    cop_label_create(scene, &name);
    cop_node star = create_star(scene, (cop_vec2){WIDTH / 2.0f + 200, 140});
    COP_RUN_ACTION(star, COP_FOREVER(cop_rotate_by(6, 360)));

    cop_menu_item items[] = {
        {.text = "Play", .on_press = play, .style = COP_BUTTON_PRIMARY},
        {.text = "Quit", .on_press = quit},
    };
    cop_menu_def menu = {
        .items = items, .item_count = 2, .position = {WIDTH / 2.0f, 350}, .size.x = 200};
    cop_menu_create(scene, &menu);
    return scene;
}

static void start(cop_engine engine, void *user) {
    define_controls(engine);
    cop_ui_set_theme(engine, &(cop_theme){.accent = cop_color_hex(0xffd166), .font_size = 22});
    cop_director_push(engine, create_title(engine), &(cop_transition_def){.duration = 1});
}

int main(int argc, char **argv) {
    cop_engine_def def = {
        .title = "Starfall",
        .save_name = "Starfall",
        .assets = "assets",
        .design_size = {WIDTH, HEIGHT},
        .on_start = start,
    };
    return cop_app_run(&def, argc, argv);
}
