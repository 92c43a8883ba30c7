/* Plays the shooter with injected input, and checks what a player would see. */
#include "shooter/game.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = 60, MINUTE = 60 * SECOND };

static void launch(void) {
    restart_bare((cop_engine_def){
        .assets = EXAMPLE_ASSETS, .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT}, .on_start = game_start});
    frames(1);
}

static cop_node find(const char *name) {
    return cop_node_find(cop_director_scene(engine), name);
}

static bool shows(const char *name) {
    return !COP_IS_NULL(find(name));
}

static const char *text_of(const char *name) {
    assert_true(shows(name));
    return cop_label_text(find(name));
}

static long number_of(const char *name) {
    return strtol(text_of(name), NULL, 10);
}

static cop_vec2 place_of(const char *name) {
    assert_true(shows(name));
    return cop_node_to_world(find(name), V(0, 0));
}

static void send(cop_event event) {
    assert_true(cop_input_inject(engine, &event));
    frames(1);
}

static void key(cop_key code, cop_phase phase) {
    send((cop_event){.type = COP_EVENT_KEY, .phase = phase, .key.code = code});
}

static void button(cop_gamepad_button which, cop_phase phase) {
    send((cop_event){.type = COP_EVENT_GAMEPAD_BUTTON, .phase = phase, .gamepad.button = which});
}

static void pointer(int id, cop_vec2 position, cop_phase phase) {
    send((cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = {.id = id, .position = position}});
}

/* These three wait for any fade that they start. */
static void press_key(cop_key code) {
    key(code, COP_PHASE_BEGAN);
    key(code, COP_PHASE_ENDED);
    frames(SECOND);
}

static void press_button(cop_gamepad_button which) {
    button(which, COP_PHASE_BEGAN);
    button(which, COP_PHASE_ENDED);
    frames(SECOND);
}

static void tap(int id, cop_vec2 position) {
    pointer(id, position, COP_PHASE_BEGAN);
    pointer(id, position, COP_PHASE_ENDED);
    frames(SECOND);
}

static void start_game(void) {
    launch();
    press_key(COP_KEY_ENTER);
}

static bool is_playing(void) {
    return shows("pause");
}

static bool is_firing(void) {
    return cop_node_child_count(find("shots")) > 0;
}

TEST(the_title_plays_itself_and_sets_no_best_score) {
    launch();
    frames(10 * SECOND);
    assert_true(shows("logo"));
    assert_true(number_of("score") > 0);
    assert_int_equal(number_of("best"), 0);
}

TEST(the_attract_mode_goes_through_waves_without_gathering_nodes) {
    launch();
    long last_wave = 0;
    for (int second = 0; second < 180; second++) {
        frames(SECOND);
        assert_true(shows("logo"));
        assert_true(cop_engine_stats(engine).nodes < 1000);
        last_wave = number_of("wave") > last_wave ? number_of("wave") : last_wave;
    }
    assert_true(last_wave >= 6);
}

TEST(enter_starts_a_game_from_nothing) {
    start_game();
    assert_true(is_playing());
    assert_false(shows("logo"));
    assert_string_equal(text_of("score"), "000000");
    assert_string_equal(text_of("wave"), "1");
    assert_false(is_firing());
}

TEST(keys_fly_the_ship_as_far_as_the_edge_and_fire) {
    start_game();
    cop_vec2 start = place_of("ship");
    key(COP_KEY_D, COP_PHASE_BEGAN);
    key(COP_KEY_UP, COP_PHASE_BEGAN);
    key(COP_KEY_SPACE, COP_PHASE_BEGAN);
    frames(SECOND);
    cop_vec2 end = place_of("ship");
    assert_true(end.x > start.x + 100);
    assert_true(end.y > 0 && end.y < 100);
    assert_true(is_firing());
}

TEST(escape_holds_the_game_still_until_it_is_resumed) {
    start_game();
    cop_node ship = find("ship");
    key(COP_KEY_RIGHT, COP_PHASE_BEGAN);
    press_key(COP_KEY_ESCAPE);
    assert_string_equal(text_of("heading"), "PAUSED");
    float paused_at = cop_node_position(ship).x;
    frames(SECOND);
    assert_near(cop_node_position(ship).x, paused_at, 0);

    press_key(COP_KEY_P);
    assert_true(is_playing());
    assert_true(cop_node_position(ship).x > paused_at);
}

TEST(losing_the_focus_pauses_once) {
    start_game();
    send((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_LOST});
    send((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_GAINED});
    send((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_LOST});
    send((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_GAINED});
    frames(SECOND);
    assert_string_equal(text_of("heading"), "PAUSED");
    press_key(COP_KEY_ENTER);
    assert_true(is_playing());
}

TEST(a_mouse_alone_can_play_pause_and_quit) {
    launch();
    tap(COP_MOUSE, V(640, 400));
    pointer(COP_MOUSE, V(400, 600), COP_PHASE_BEGAN);
    frames(SECOND);
    assert_true(cop_vec2_distance(place_of("ship"), V(400, 600)) < 5);
    assert_true(is_firing());
    pointer(COP_MOUSE, V(400, 600), COP_PHASE_ENDED);

    tap(COP_MOUSE, place_of("pause"));
    tap(COP_MOUSE, place_of("RESUME"));
    tap(COP_MOUSE, place_of("pause"));
    tap(COP_MOUSE, place_of("QUIT TO TITLE"));
    assert_true(shows("logo"));
    assert_int_equal(cop_director_scene_count(engine), 1);
}

TEST(the_ship_flies_ahead_of_a_finger) {
    launch();
    tap(0, V(640, 400));
    pointer(0, V(300, 200), COP_PHASE_BEGAN);
    frames(SECOND);
    assert_true(place_of("ship").x > 350);
    assert_near(place_of("ship").y, 200, 5);
}

TEST(a_gamepad_alone_can_play_pause_and_quit) {
    launch();
    send((cop_event){.type = COP_EVENT_GAMEPAD, .phase = COP_PHASE_BEGAN});
    press_button(COP_GAMEPAD_START);
    cop_vec2 start = place_of("ship");
    send((cop_event){.type = COP_EVENT_GAMEPAD_AXIS, .gamepad = {.axis = COP_AXIS_LEFT_X, .value = 1}});
    button(COP_GAMEPAD_SOUTH, COP_PHASE_BEGAN);
    frames(SECOND / 2);
    assert_true(place_of("ship").x > start.x + 100);
    assert_true(is_firing());
    button(COP_GAMEPAD_SOUTH, COP_PHASE_ENDED);

    press_button(COP_GAMEPAD_START);
    assert_string_equal(text_of("heading"), "PAUSED");
    press_button(COP_GAMEPAD_DOWN);
    press_button(COP_GAMEPAD_SOUTH);
    assert_true(shows("logo"));
}

static int frames_until_a_menu(void) {
    int count = 0;
    for (; count < 10 * MINUTE && is_playing(); count++) {
        frames(1);
    }
    return count;
}

/* Sits in the middle of the screen with the trigger down, and returns the last score. */
static long play_until_game_over(void) {
    cop_node score = find("score");
    pointer(COP_MOUSE, V(CENTER_X, CENTER_Y), COP_PHASE_BEGAN);
    frames_until_a_menu();
    pointer(COP_MOUSE, V(CENTER_X, CENTER_Y), COP_PHASE_ENDED);
    frames(SECOND);
    assert_string_equal(text_of("heading"), "GAME OVER");
    return strtol(cop_label_text(score), NULL, 10);
}

TEST(a_lost_game_shows_its_score_which_stays_as_the_best) {
    start_game();
    long score = play_until_game_over();
    assert_true(score > 0);
    assert_int_equal(strtol(strrchr(text_of("detail"), ' '), NULL, 10), score);

    press_key(COP_KEY_ENTER);
    assert_true(is_playing());
    assert_int_equal(number_of("score"), 0);
    assert_int_equal(number_of("best"), score);

    long second_score = play_until_game_over();
    press_key(COP_KEY_ESCAPE);
    assert_true(shows("logo"));
    assert_int_equal(number_of("best"), second_score > score ? second_score : score);
}

TEST(a_pause_in_the_frame_of_defeat_only_puts_it_off) {
    start_game();
    pointer(COP_MOUSE, V(CENTER_X, CENTER_Y), COP_PHASE_BEGAN);
    int lifetime = frames_until_a_menu();

    start_game();
    pointer(COP_MOUSE, V(CENTER_X, CENTER_Y), COP_PHASE_BEGAN);
    frames(lifetime - 1);
    press_key(COP_KEY_P);
    assert_string_equal(text_of("heading"), "PAUSED");
    press_key(COP_KEY_P);
    assert_string_equal(text_of("heading"), "GAME OVER");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_title_plays_itself_and_sets_no_best_score),
        CASE(the_attract_mode_goes_through_waves_without_gathering_nodes),
        CASE(enter_starts_a_game_from_nothing),
        CASE(keys_fly_the_ship_as_far_as_the_edge_and_fire),
        CASE(escape_holds_the_game_still_until_it_is_resumed),
        CASE(losing_the_focus_pauses_once),
        CASE(a_mouse_alone_can_play_pause_and_quit),
        CASE(the_ship_flies_ahead_of_a_finger),
        CASE(a_gamepad_alone_can_play_pause_and_quit),
        CASE(a_lost_game_shows_its_score_which_stays_as_the_best),
        CASE(a_pause_in_the_frame_of_defeat_only_puts_it_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
