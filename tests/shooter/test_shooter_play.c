/* Plays the shooter with injected input, and checks what a player would see. */
#include <stdlib.h>

#include "hands.h"
#include "shooter/battle.h"

enum { SECOND = 60, MINUTE = 60 * SECOND };

static void launch(void) {
    restart_bare(game_def());
    frames(2);
}

static void launch_and_play(void) {
    launch();
    tap_key(COP_KEY_ENTER);
}

static battle *fight(void) {
    return cop_node_state(cop_node_find(cop_director_find_scene(engine, "screen"), "battle"));
}

static cop_vec2 ship(void) {
    return cop_node_position(fight()->ship);
}

static long number_of(const char *name) {
    assert_true(shows(name));
    return strtol(cop_label_text(find(name)), NULL, 10);
}

/* Flies for one frame on a gamepad, pushing its stick as the autopilot would. */
static void fly_well(void) {
    cop_vec2 push = autopilot_steer(fight());
    cop_input_inject(
        engine, &(cop_event){.type = COP_EVENT_GAMEPAD_AXIS, .gamepad = {.axis = COP_AXIS_LEFT_X, .value = push.x}});
    cop_input_inject(
        engine, &(cop_event){.type = COP_EVENT_GAMEPAD_AXIS, .gamepad = {.axis = COP_AXIS_LEFT_Y, .value = push.y}});
    step(2 * FRAME);
}

TEST(the_title_plays_itself_silently_and_records_nothing) {
    launch();
    key(COP_KEY_W, COP_PHASE_BEGAN);
    frames(10 * SECOND);
    assert_true(shows("logo"));
    assert_true(fight()->score > 0);
    assert_int_equal(cop_audio_voice_count(engine), 1);
    assert_int_equal(cop_storage_count(engine), 0);
    assert_false(shows("continue"));
}

TEST(the_keyboard_flies_and_fires_and_the_autopilot_has_let_go) {
    launch();
    frames(SECOND);
    tap_key(COP_KEY_ENTER);
    frames(SECOND / 2);
    assert_vec2(ship(), 220, 360);
    assert_int_equal(cop_node_child_count(fight()->shots), 0);
    key(COP_KEY_W, COP_PHASE_BEGAN);
    key(COP_KEY_SPACE, COP_PHASE_BEGAN);
    frames(SECOND);
    assert_vec2(ship(), 220, 56);
    assert_true(cop_node_child_count(fight()->shots) > 3);
}

TEST(two_thumbs_fly_and_fire_and_a_tap_pauses) {
    launch();
    click(0, "play");
    assert_true(cop_node_is_visible(find("stick")));
    point(0, COP_PHASE_BEGAN, V(200, 500));
    point(0, COP_PHASE_CHANGED, V(300, 500));
    point(1, COP_PHASE_BEGAN, place_of("trigger"));
    frames(SECOND / 2);
    assert_true(ship().x > 400);
    assert_true(cop_node_child_count(fight()->shots) > 2);
    click(2, "pause");
    assert_true(shows("Paused"));
    assert_false(cop_control_is_down(engine, "fire") || cop_control_is_down(engine, "right"));
    click(2, "resume");
    assert_false(shows("Paused"));
}

TEST(a_pause_holds_the_battle_whichever_way_it_comes_and_goes) {
    launch_and_play();
    frames(4 * SECOND);
    cop_children enemy = cop_node_children(fight()->enemies);
    assert_true(cop_children_next(&enemy));
    tap_key(COP_KEY_ESCAPE);
    cop_vec2 held = cop_node_position(enemy.node);
    frames(SECOND);
    assert_vec2(cop_node_position(enemy.node), held.x, held.y);
    tap_key(COP_KEY_ESCAPE);
    assert_true(cop_vec2_distance(cop_node_position(enemy.node), held) > 0);

    tap_button(COP_GAMEPAD_START);
    assert_true(shows("Paused"));
    tap_button(COP_GAMEPAD_START);
    assert_false(shows("Paused"));
    send((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_LOST});
    assert_true(shows("Paused"));
    tap_key(COP_KEY_SPACE);
    assert_false(shows("Paused"));
    assert_int_equal(cop_node_child_count(fight()->shots), 0);
}

TEST(options_that_are_changed_in_a_pause_hold_in_the_game) {
    launch_and_play();
    tap_key(COP_KEY_P);
    click(COP_MOUSE_ID, "options");
    click(COP_MOUSE_ID, OPTION_LENS);
    click(COP_MOUSE_ID, "fire");
    tap_key(COP_KEY_F);
    tap_key(COP_KEY_ESCAPE);
    tap_key(COP_KEY_ESCAPE);
    assert_false(cop_storage_bool(engine, OPTION_LENS, true));
    tap_key(COP_KEY_SPACE);
    assert_int_equal(cop_node_child_count(fight()->shots), 0);
    tap_key(COP_KEY_F);
    assert_int_equal(cop_node_child_count(fight()->shots), 1);
}

TEST(with_fire_on_a_key_that_flew_left_neither_that_key_nor_the_old_one_flies) {
    launch_and_play();
    tap_key(COP_KEY_P);
    click(COP_MOUSE_ID, "options");
    click(COP_MOUSE_ID, "fire");
    tap_key(COP_KEY_A);
    tap_key(COP_KEY_ESCAPE);
    tap_key(COP_KEY_ESCAPE);
    float x = ship().x;
    key(COP_KEY_SPACE, COP_PHASE_BEGAN);
    frames(10);
    assert_near(ship().x, x, 0);
    assert_int_equal(cop_node_child_count(fight()->shots), 0);
    key(COP_KEY_A, COP_PHASE_BEGAN);
    frames(10);
    assert_near(ship().x, x, 0);
    assert_true(cop_node_child_count(fight()->shots) > 0);
    key(COP_KEY_LEFT, COP_PHASE_BEGAN);
    frames(10);
    assert_true(ship().x < x);
}

TEST(a_player_who_never_moves_loses_and_can_take_up_that_wave_again) {
    launch_and_play();
    key(COP_KEY_SPACE, COP_PHASE_BEGAN);
    for (int i = 0; i < 5 * MINUTE && !shows("Ship lost"); i += 4) {
        step(4 * FRAME);
    }
    frames(SECOND);
    assert_true(shows("Ship lost"));
    int wave = fight()->wave;
    int score = fight()->score;
    assert_true(wave > 1 && score > 0);
    click(COP_MOUSE_ID, "title");
    click(COP_MOUSE_ID, "continue");
    assert_int_equal(number_of("WAVE"), wave);
    assert_int_equal(number_of("SCORE"), 0);
    assert_int_equal(number_of("BEST"), score);
}

TEST(a_gamepad_plays_from_the_title_to_the_ending) {
    launch();
    tap_button(COP_GAMEPAD_SOUTH);
    button(COP_GAMEPAD_SOUTH, COP_PHASE_BEGAN);
    for (int i = 0; i < 15 * MINUTE && !shows("ending"); i += 2) {
        if (shows("Ship lost")) {
            frames(SECOND);
            button(COP_GAMEPAD_SOUTH, COP_PHASE_ENDED);
            tap_button(COP_GAMEPAD_SOUTH);
            button(COP_GAMEPAD_SOUTH, COP_PHASE_BEGAN);
        }
        fly_well();
    }
    frames(SECOND);
    assert_true(shows("ending"));
    assert_int_equal(records_wave(engine), LAST_WAVE);
    assert_true(records_score(engine, 0) > 15000);
    button(COP_GAMEPAD_SOUTH, COP_PHASE_ENDED);
    tap_button(COP_GAMEPAD_SOUTH);
    assert_true(shows("logo"));
}

TEST(the_table_keeps_the_five_best_scores_in_order) {
    static const int scores[] = {0, 300, 500, 100, 300, 400, 100, 200};
    static const int places[] = {-1, 0, 0, 2, 2, 1, -1, 4};
    static const int table[BEST_SCORES] = {500, 400, 300, 300, 200};
    launch();
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        assert_int_equal(records_add_score(engine, scores[i], 1), places[i]);
    }
    for (int place = 0; place < BEST_SCORES; place++) {
        assert_int_equal(records_score(engine, place), table[place]);
    }
    click(COP_MOUSE_ID, "scores");
    assert_true(shows("records"));
    cop_storage_set_int(engine, "wave", 1000);
    assert_int_equal(records_wave(engine), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_title_plays_itself_silently_and_records_nothing),
        CASE(the_keyboard_flies_and_fires_and_the_autopilot_has_let_go),
        CASE(two_thumbs_fly_and_fire_and_a_tap_pauses),
        CASE(a_pause_holds_the_battle_whichever_way_it_comes_and_goes),
        CASE(options_that_are_changed_in_a_pause_hold_in_the_game),
        CASE(with_fire_on_a_key_that_flew_left_neither_that_key_nor_the_old_one_flies),
        CASE(a_player_who_never_moves_loses_and_can_take_up_that_wave_again),
        CASE(a_gamepad_plays_from_the_title_to_the_ending),
        CASE(the_table_keeps_the_five_best_scores_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
