/* Plays the shooter with injected input, and checks what a player would see. */
#include <stdio.h>
#include <stdlib.h>

#include "hands.h"
#include "shooter/battle.h"
#include "support/bystanders.h"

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

/* With no loss of focus, as on a phone. */
static void hide_and_come_back(void) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
    frames(1);
    send((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_RESUME});
}

TEST(a_hidden_game_comes_back_paused_with_nothing_held) {
    launch();
    click(0, "play");
    point(0, COP_PHASE_BEGAN, V(200, 500));
    point(0, COP_PHASE_CHANGED, V(300, 500));
    key(COP_KEY_SPACE, COP_PHASE_BEGAN);
    hide_and_come_back();
    assert_true(shows("Paused"));
    hide_and_come_back();
    click(1, "resume");
    assert_false(shows("Paused"));
    assert_false(cop_control_is_down(engine, "fire") || cop_control_is_down(engine, "right"));
}

TEST(a_game_that_is_hidden_as_its_battle_is_wiped_in_comes_back_paused) {
    launch();
    cop_widget_press(find("play"));
    frames(5);
    hide_and_come_back();
    assert_true(shows("Paused"));
}

static int score_more_than(int least) {
    key(COP_KEY_SPACE, COP_PHASE_BEGAN);
    for (int i = 0; fight()->score <= least; i++) {
        assert_true(i < MINUTE);
        step(4 * FRAME);
    }
    return fight()->score;
}

TEST(a_flight_is_in_the_table_once_however_often_and_in_whatever_way_the_player_leaves) {
    cop_engine_def def = game_def();
    def.save_folder = "shooter-saves";
    remove("shooter-saves/values.json");
    restart_bare(def);
    frames(2);
    tap_key(COP_KEY_ENTER);
    int first = score_more_than(0);
    hide_and_come_back();
    assert_int_equal(records_score(engine, 0), first);
    click(0, "resume");
    int second = score_more_than(first);
    restart_bare(def);
    assert_int_equal(records_score(engine, 0), second);
    assert_int_equal(records_score(engine, 1), 0);
}

TEST(a_flight_that_is_entered_again_climbs_past_others_and_pushes_none_out) {
    static const int table[BEST_SCORES] = {500, 450, 400, 300, 200};
    launch();
    for (int score = 200; score <= 500; score += 100) {
        records_enter(engine, (record){0}, (record){score, 1});
    }
    assert_int_equal(records_enter(engine, (record){0}, (record){250, 1}), 3);
    assert_int_equal(records_enter(engine, (record){250, 1}, (record){250, 2}), 3);
    assert_int_equal(records_enter(engine, (record){250, 2}, (record){450, 2}), 1);
    for (int place = 0; place < BEST_SCORES; place++) {
        assert_int_equal(records_score(engine, place), table[place]);
    }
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

TEST(two_thumbs_play_from_the_title_to_the_ending) {
    launch();
    click(0, "play");
    while (!shows("ending")) {
        cop_node stick = find("stick");
        cop_vec2 middle = place_of("stick");
        point(0, COP_PHASE_BEGAN, middle);
        point(1, COP_PHASE_BEGAN, place_of("trigger"));
        while (cop_node_is_alive(stick) && cop_node_is_in_top_scene(stick)) {
            assert_true((int)cop_engine_stats(engine).frames < 15 * MINUTE);
            cop_vec2 thumb = cop_vec2_add(middle, cop_vec2_scale(autopilot_steer(fight()), 80));
            cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, COP_PHASE_CHANGED, .pointer.position = thumb});
            step(2 * FRAME);
        }
        point(0, COP_PHASE_ENDED, middle);
        point(1, COP_PHASE_ENDED, middle);
        if (shows("Ship lost")) {
            click(0, "again");
        }
    }
    click(0, "title");
    assert_true(shows("logo"));
}

TEST(the_table_keeps_the_five_best_scores_in_order) {
    static const int scores[] = {0, 300, 500, 100, 300, 400, 100, 200};
    static const int places[] = {-1, 0, 0, 2, 2, 1, -1, 4};
    static const int table[BEST_SCORES] = {500, 400, 300, 300, 200};
    launch();
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        assert_int_equal(records_enter(engine, (record){0}, (record){scores[i], 1}), places[i]);
    }
    for (int place = 0; place < BEST_SCORES; place++) {
        assert_int_equal(records_score(engine, place), table[place]);
    }
    click(COP_MOUSE_ID, "scores");
    assert_true(shows("records"));
    cop_storage_set_int(engine, "wave", 1000);
    assert_int_equal(records_wave(engine), 1);
}

TEST(bystanders_change_nothing) {
    assert_bystanders_change_nothing(launch, 20 * SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_title_plays_itself_silently_and_records_nothing),
        CASE(the_keyboard_flies_and_fires_and_the_autopilot_has_let_go),
        CASE(two_thumbs_fly_and_fire_and_a_tap_pauses),
        CASE(a_pause_holds_the_battle_whichever_way_it_comes_and_goes),
        CASE(a_hidden_game_comes_back_paused_with_nothing_held),
        CASE(a_game_that_is_hidden_as_its_battle_is_wiped_in_comes_back_paused),
        CASE(a_flight_is_in_the_table_once_however_often_and_in_whatever_way_the_player_leaves),
        CASE(a_flight_that_is_entered_again_climbs_past_others_and_pushes_none_out),
        CASE(options_that_are_changed_in_a_pause_hold_in_the_game),
        CASE(with_fire_on_a_key_that_flew_left_neither_that_key_nor_the_old_one_flies),
        CASE(a_player_who_never_moves_loses_and_can_take_up_that_wave_again),
        CASE(a_gamepad_plays_from_the_title_to_the_ending),
        CASE(two_thumbs_play_from_the_title_to_the_ending),
        CASE(the_table_keeps_the_five_best_scores_in_order),
        CASE(bystanders_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
