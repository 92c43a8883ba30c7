/* The platformer from its title to its ending: menus, progress, the split screen, touch and the attract mode. */
#include "platformer/pilot.h"
#include "player.h"
#include "support/bystanders.h"

static level *start(int players) {
    for (int i = 1; i < players; i++) {
        strike(COP_KEY_DOWN);
    }
    strike(COP_KEY_ENTER);
    wait_for("play");
    return current_level();
}

static void play_to_the_ending(int players) {
    start(players);
    for (int index = 0; index < LEVEL_COUNT; index++) {
        wait_for("play");
        assert_int_equal(current_level()->index, index);
        assert_int_equal(current_level()->hero_count, players);
        play_level_by_keys();
        int coins = level_coins(current_level());
        assert_in_range(coins, 10, current_level()->coins_to_find);
        wait_for("results");
        assert_int_equal(progress_levels_done(engine), index + 1);
        assert_int_equal(progress_best_coins(engine, index), coins);
        strike(COP_KEY_ENTER);
    }
    wait_for("ending");
    frames(120);
    strike(COP_KEY_ENTER);
    wait_for("title");
    assert_int_equal(cop_director_scene_count(engine), 1);
}

TEST(one_player_gets_from_the_title_to_the_ending_by_keys) {
    launch((cop_engine_def){0});
    play_to_the_ending(1);
}

TEST(two_players_get_there_together) {
    launch((cop_engine_def){.window_size = {800, 600}});
    play_to_the_ending(2);
}

TEST(the_attract_mode_finishes_each_level_without_a_fall_and_saves_nothing) {
    launch((cop_engine_def){0});
    for (int index = 0; index < LEVEL_COUNT; index++) {
        for (int frame = 0; current_level()->index == index; frame++) {
            const hero *coco = current_level()->heroes[0];
            if (coco->knocked_out || frame > 60 * 60) {
                fail_msg("level %d ended at x = %.0f in frame %d", index, hero_feet(coco).x, frame);
            }
            frames(1);
        }
    }
    assert_int_equal(current_level()->index, 0);
    assert_int_equal(progress_levels_done(engine), 0);
}

static float beach_time_at(int rate) {
    launch((cop_engine_def){0});
    for (int frame = 0; frame < 60 * rate && !current_level()->finished; frame++) {
        step(1.0 / rate);
    }
    assert_true(current_level()->finished);
    return current_level()->seconds;
}

TEST(a_level_plays_the_same_at_any_frame_rate) {
    float seconds = beach_time_at(30);
    assert_near(beach_time_at(144), seconds, FRAME);
}

TEST(progress_outlasts_the_game_and_opens_the_next_level) {
    launch((cop_engine_def){.save_folder = "saves"});
    cop_storage_clear(engine);
    launch((cop_engine_def){.save_folder = "saves"});
    assert_int_equal(start(1)->index, 0);
    progress_record(engine, 0, 12);
    progress_record(engine, 0, 5);
    launch((cop_engine_def){.save_folder = "saves"});
    assert_int_equal(progress_best_coins(engine, 0), 12);
    assert_int_equal(start(1)->index, 1);
}

TEST(a_level_is_kept_if_the_game_is_closed_in_the_frame_in_which_its_star_is_taken) {
    launch((cop_engine_def){.save_folder = "saves"});
    cop_storage_clear(engine);
    launch((cop_engine_def){.save_folder = "saves"});
    start(1);
    play_level_by_keys();
    int coins = level_coins(current_level());
    launch((cop_engine_def){.save_folder = "saves"});
    assert_int_equal(progress_levels_done(engine), 1);
    assert_int_equal(progress_best_coins(engine, 0), coins);
}

TEST(each_player_has_their_own_keys_and_half_of_the_screen) {
    launch((cop_engine_def){0});
    const level *in = start(2);
    const hero *coco = in->heroes[0];
    const hero *kiki = in->heroes[1];
    assert_near(cop_camera_screen_bounds(coco->camera).height, 360, 0.01);
    assert_near(cop_camera_screen_bounds(kiki->camera).y, 360, 0.01);
    float coco_x = hero_feet(coco).x;
    float coco_view = cop_camera_view_center(coco->camera).x;
    hold(COP_KEY_RIGHT, true);
    frames(160);
    assert_near(hero_feet(coco).x, coco_x, 0.01);
    assert_true(hero_feet(kiki).x > 1000);
    assert_near(cop_camera_view_center(coco->camera).x, coco_view, 0.01);
    assert_true(cop_camera_view_center(kiki->camera).x > coco_view);
    assert_string_equal(cop_label_text(cop_node_find(cop_camera_hud(coco->camera), "coins")), "0");
    assert_string_equal(cop_label_text(cop_node_find(cop_camera_hud(kiki->camera), "coins")), "3");
}

TEST(the_second_gamepad_moves_the_second_hero_as_fast_as_its_stick_leans) {
    launch((cop_engine_def){0});
    const level *in = start(2);
    cop_input_inject(engine, &(cop_event){COP_EVENT_GAMEPAD, COP_PHASE_BEGAN, .gamepad.index = 1});
    cop_input_inject(engine, &(cop_event){COP_EVENT_GAMEPAD_AXIS, COP_PHASE_CHANGED,
                                          .gamepad = {.index = 1, .axis = COP_AXIS_LEFT_X, .value = 0.6f}});
    frames(20);
    assert_near(cop_body_velocity(in->heroes[0]->node).x, 0, 0.01);
    assert_near(cop_body_velocity(in->heroes[1]->node).x, RUN_SPEED / 2, 1); /* Past a dead zone of 0.2. */
}

static void tap_widget(const char *name) {
    cop_node widget = cop_node_find(cop_director_scene(engine), name);
    cop_vec2 place = cop_screen_from_world(widget, cop_rect_center(cop_node_world_bounds(widget)));
    touch(0, COP_PHASE_BEGAN, place);
    touch(0, COP_PHASE_ENDED, place);
}

static void run_and_jump_by_touch(const hero *moved) {
    cop_vec2 stick = place_in_hud(moved->camera, "stick");
    cop_vec2 button = place_in_hud(moved->camera, "jump");
    assert_true(cop_rect_contains(cop_camera_screen_bounds(moved->camera), stick));
    cop_vec2 from = hero_feet(moved);
    touch(0, COP_PHASE_BEGAN, stick);
    touch(0, COP_PHASE_CHANGED, V(stick.x + 100, stick.y));
    touch(1, COP_PHASE_BEGAN, button);
    frames(20);
    assert_near(cop_body_velocity(moved->node).x, RUN_SPEED, 1);
    assert_true(hero_feet(moved).y < from.y - 150);
    touch(1, COP_PHASE_ENDED, button);
    touch(0, COP_PHASE_ENDED, stick);
    frames(40);
    assert_vec2(cop_body_velocity(moved->node), 0, 0);
}

TEST(fingers_start_the_game_run_jump_and_pause) {
    launch((cop_engine_def){.window_size = {1024, 768}});
    tap_widget("one player");
    wait_for("play");
    run_and_jump_by_touch(current_level()->heroes[0]);
    tap_widget("pause");
    wait_for("pause");
}

static void play_level_by_touch(void) {
    const level *in = current_level();
    cop_vec2 stick = place_in_hud(in->heroes[0]->camera, "stick");
    cop_event thumb = {COP_EVENT_POINTER, COP_PHASE_ENDED,
                       .pointer = {.id = 1, .position = place_in_hud(in->heroes[0]->camera, "jump")}};
    pilot guide = {0};
    touch(0, COP_PHASE_BEGAN, stick);
    for (int frame = 0; !in->finished; frame++) {
        assert_true(frame < 120 * 60);
        hero_intent intent = pilot_decide(&guide, in->heroes[0]);
        if (intent.jump != (thumb.phase == COP_PHASE_BEGAN)) {
            thumb.phase = intent.jump ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
            cop_input_inject(engine, &thumb);
        }
        touch(0, COP_PHASE_CHANGED, V(stick.x + 72 * intent.run, stick.y));
    }
    touch(0, COP_PHASE_ENDED, stick);
    touch(1, COP_PHASE_ENDED, thumb.pointer.position);
}

TEST(two_thumbs_play_from_the_title_to_the_ending) {
    launch((cop_engine_def){.window_size = {844, 390}});
    tap_widget("one player");
    for (int index = 0; index < LEVEL_COUNT; index++) {
        wait_for("play");
        play_level_by_touch();
        wait_for("results");
        frames(20);
        tap_widget("onward");
    }
    wait_for("ending");
    tap_widget("title");
    wait_for("title");
}

TEST(on_a_split_screen_each_half_has_touch_controls) {
    launch((cop_engine_def){0});
    tap_widget("two players");
    wait_for("play");
    for (int i = 0; i < 2; i++) {
        float other = hero_feet(current_level()->heroes[!i]).x;
        run_and_jump_by_touch(current_level()->heroes[i]);
        assert_near(hero_feet(current_level()->heroes[!i]).x, other, 0.01);
    }
}

TEST(the_touch_controls_are_hidden_from_a_player_with_keys) {
    launch((cop_engine_def){0});
    assert_false(cop_node_is_visible(cop_node_find(cop_camera_hud(start(1)->heroes[0]->camera), "stick")));
}

TEST(the_pause_holds_a_jump_and_leads_to_the_options_and_back) {
    launch((cop_engine_def){0});
    const level *in = start(1);
    strike(COP_KEY_W);
    strike(COP_KEY_ESCAPE);
    wait_for("pause");
    float y = hero_feet(in->heroes[0]).y;
    float seconds = in->seconds;
    strike(COP_KEY_DOWN);
    strike(COP_KEY_DOWN);
    strike(COP_KEY_ENTER);
    wait_for("options");
    strike(COP_KEY_ESCAPE);
    wait_for("pause");
    assert_near(hero_feet(in->heroes[0]).y, y, 0);
    assert_near(in->seconds, seconds, 0);
    strike(COP_KEY_P);
    wait_for("play");
    frames(60);
    assert_true(hero_feet(in->heroes[0]).y > y);
}

TEST(two_presses_in_one_frame_close_only_the_pause) {
    launch((cop_engine_def){0});
    start(1);
    strike(COP_KEY_P);
    wait_for("pause");
    for (int press = 0; press < 2; press++) {
        cop_input_inject(engine, &(cop_event){COP_EVENT_KEY, COP_PHASE_BEGAN, .key.code = COP_KEY_P});
        cop_input_inject(engine, &(cop_event){COP_EVENT_KEY, COP_PHASE_ENDED, .key.code = COP_KEY_P});
    }
    frames(1);
    assert_int_equal(cop_director_scene_count(engine), 1);
    wait_for("play");
}

TEST(losing_the_focus_pauses_and_the_level_can_be_started_again) {
    launch((cop_engine_def){0});
    start(1);
    hold(COP_KEY_D, true);
    frames(90);
    assert_int_equal(level_coins(current_level()), 3);
    cop_input_inject(engine, &(cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_LOST});
    wait_for("pause");
    cop_input_inject(engine, &(cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_GAINED});
    strike(COP_KEY_DOWN);
    strike(COP_KEY_ENTER);
    wait_for("play");
    assert_int_equal(level_coins(current_level()), 0);
    assert_int_equal(cop_director_scene_count(engine), 1);
}

static void launch_plainly(void) {
    launch((cop_engine_def){0});
}

TEST(bystanders_change_nothing) {
    assert_bystanders_change_nothing(launch_plainly, 1200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(one_player_gets_from_the_title_to_the_ending_by_keys),
        CASE(two_players_get_there_together),
        CASE(the_attract_mode_finishes_each_level_without_a_fall_and_saves_nothing),
        CASE(a_level_plays_the_same_at_any_frame_rate),
        CASE(progress_outlasts_the_game_and_opens_the_next_level),
        CASE(a_level_is_kept_if_the_game_is_closed_in_the_frame_in_which_its_star_is_taken),
        CASE(each_player_has_their_own_keys_and_half_of_the_screen),
        CASE(the_second_gamepad_moves_the_second_hero_as_fast_as_its_stick_leans),
        CASE(fingers_start_the_game_run_jump_and_pause),
        CASE(two_thumbs_play_from_the_title_to_the_ending),
        CASE(on_a_split_screen_each_half_has_touch_controls),
        CASE(the_touch_controls_are_hidden_from_a_player_with_keys),
        CASE(the_pause_holds_a_jump_and_leads_to_the_options_and_back),
        CASE(two_presses_in_one_frame_close_only_the_pause),
        CASE(losing_the_focus_pauses_and_the_level_can_be_started_again),
        CASE(bystanders_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
