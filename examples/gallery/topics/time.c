/* Game time and real time, a timer, and the fixed step. It opens in slow motion, where single fixed steps show. */
#include "../gallery.h"

enum { LANE_LEFT = -330, LANE_LENGTH = 860, RUNNER_SPEED = 1500, PIP_COUNT = 8 };

static const float scales[] = {0.1f, 0.5f, 1};

static void show_game_time(cop_node label, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_engine engine = cop_node_engine(label);
    cop_label_printf(label, "%.2f s  x%.1f%s", cop_time_now(engine), (double)cop_time_scale(engine),
                     cop_director_is_paused(engine) ? "  paused" : "");
}

static void show_real_time(cop_node label, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_label_printf(label, "%.2f s", cop_time_real(cop_node_engine(label)));
}

/* Coco turns once a second. The read-out is a real-time task, so that it goes on while the game is paused. */
static void add_clock(cop_node panel, cop_tick_fn read_out) {
    COP_RUN_ACTION(add_coco(panel, (cop_vec2){0, 0}, 1), COP_FOREVER(cop_rotate_by(1, 360)));
    cop_schedule_update(add_note(panel, (cop_vec2){0, 112}, ""), &(cop_update_def){.fn = read_out, .real_time = true});
}

static void add_pip(cop_node row, float seconds, void *user) {
    (void)seconds, (void)user;
    if (cop_node_child_count(row) == PIP_COUNT) {
        cop_node_destroy_children(row);
    }
    size_t index = cop_node_child_count(row);
    add_disc(row, (cop_vec2){42 * (float)index, 0}, 30, accent(index));
}

static void add_timer(cop_node panel) {
    for (size_t i = 0; i < PIP_COUNT; i++) {
        add_disc(panel, (cop_vec2){-147 + 42 * (float)i, 0}, 30, NIGHT);
    }
    cop_node row = cop_node_create(panel, &(cop_node_def){.position = {-147, 0}});
    cop_schedule_timer(row, &(cop_timer_def){.fn = add_pip, .interval = 0.05f});
    add_note(panel, (cop_vec2){0, 112}, "every 0.05 s of game time");
}

static void run(cop_node runner, float seconds, void *user) {
    (void)user;
    cop_vec2 position = cop_node_position(runner);
    position.x += RUNNER_SPEED * seconds;
    bool wraps = position.x > LANE_LEFT + LANE_LENGTH;
    position.x -= wraps ? LANE_LENGTH : 0;
    cop_node_set_position(runner, position);
    if (wraps) {
        /* Or it would be drawn flying back along the lane. */
        cop_node_reset_interpolation(runner);
    }
}

static void add_lane(cop_node panel, float y, bool interpolated) {
    add_note(panel, (cop_vec2){-480, y}, interpolated ? "interpolated" : "as stepped");
    add_box(panel, (cop_vec2){LANE_LEFT + LANE_LENGTH / 2.0f, y}, (cop_vec2){LANE_LENGTH + 80, 52}, NIGHT);
    cop_node runner = add_disc(panel, (cop_vec2){LANE_LEFT, y}, 36, interpolated ? TEAL : CORAL);
    cop_node_set_interpolated(runner, interpolated);
    cop_schedule_fixed_update(runner, &(cop_update_def){.fn = run});
}

static void set_scale(cop_node button, void *user) {
    const float *scale = user;
    cop_time_set_scale(cop_node_engine(button), *scale);
}

static void toggle_pause(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    cop_director_set_paused(engine, !cop_director_is_paused(engine));
}

/* The scale and the pause belong to the engine, so the scene puts them back as it leaves. */
static void on_stage(cop_node scene, cop_node_event event, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(scene);
    if (event == COP_NODE_ENTER || event == COP_NODE_EXIT) {
        cop_time_set_scale(engine, event == COP_NODE_ENTER ? scales[0] : 1);
        cop_director_set_paused(engine, false);
    }
}

static void build(cop_node scene) {
    cop_node_watch(scene, on_stage, NULL, NULL);
    add_clock(add_panel(scene, grid_cell(3, 2, 0), "Game time"), show_game_time);
    cop_node real = add_panel(scene, grid_cell(3, 2, 1), "Real time");
    cop_node_set_real_time(real, true);
    add_clock(real, show_real_time);
    add_timer(add_panel(scene, grid_cell(3, 2, 2), "A timer"));

    cop_node panel = add_panel(scene, grid_cell(1, 2, 1), "Sixty fixed steps a second of game time");
    add_lane(panel, -22, false);
    add_lane(panel, 56, true);
    add_tool(scene, &(tool_def){"Tenth speed", COP_KEY_1, set_scale, (void *)&scales[0]});
    add_tool(scene, &(tool_def){"Half speed", COP_KEY_2, set_scale, (void *)&scales[1]});
    add_tool(scene, &(tool_def){"Full speed", COP_KEY_3, set_scale, (void *)&scales[2]});
    add_tool(scene, &(tool_def){"Pause", COP_KEY_P, toggle_pause});
}

const example time_example = {
    .name = "time",
    .place = 70,
    .title = "Time",
    .summary = "Timers, scale, pause\nand the fixed step",
    .hint = "Change the speed or pause the game. What is marked real-time takes no notice.",
    .build = build,
};
