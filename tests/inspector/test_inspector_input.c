/* Which keys and clicks go to the inspector, and which to the game. */
#include "driver.h"

TEST(a_game_that_does_not_allow_it_hears_f12) {
    open_window((cop_engine_def){0});
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    cop_inspector_set_paused(engine, true);
    press(COP_KEY_F12);
    assert_log("F12:began F12:ended");
}

TEST(calls_check_their_arguments_even_with_no_inspector) {
    cop_inspector_open(engine, (cop_inspector_panel)9);
    assert_error("not a cop_inspector_panel");
    cop_node node = cop_node_create(scene, NULL);
    cop_inspector_select(node);
    cop_inspector_close(engine);
    cop_node_destroy(node);
    cop_inspector_select(node);
    assert_error("cop_inspector_select");
}

TEST(injected_input_is_always_the_games) {
    start_game();
    cop_inspector_open(engine, COP_INSPECTOR_NODES);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .key = {COP_KEY_F8}});
    frames(1);
    assert_log("F8:began");
}

TEST(a_pause_runs_no_frame_and_a_step_runs_one) {
    start_game();
    press(COP_KEY_F12);
    uint64_t before = frame_count();
    press(COP_KEY_F8);
    frames(3);
    assert_int_equal(frame_count(), before);
    press(COP_KEY_F10);
    frames(3);
    assert_int_equal(frame_count(), before + 1);
    click(460, 18); /* Step */
    assert_int_equal(frame_count(), before + 2);
    click(400, 18); /* Resume */
    frames(2);
    assert_int_equal(frame_count(), before + 5);
    assert_log("");

    press(COP_KEY_F8);
    push((SDL_Event){.type = SDL_EVENT_WINDOW_CLOSE_REQUESTED});
    assert_false(cop_engine_step(engine, FRAME));
}

TEST(a_release_goes_where_its_press_went) {
    start_game();
    set_key(COP_KEY_W, true);
    set_button(10, 20, true);
    press(COP_KEY_F12);
    assert_log("W:began began(10,20)");
    press(COP_KEY_F8);
    set_key(COP_KEY_W, false);
    set_key(COP_KEY_A, true);
    set_button(SEEN(30, 40), false);
    frames(1);
    assert_log("");
    press(COP_KEY_F12);
    set_key(COP_KEY_A, false);
    frames(1);
    assert_log("W:ended ended(30,40)");
}

TEST(the_game_can_be_played_beside_it) {
    start_game();
    press(COP_KEY_F12);
    press(COP_KEY_A);
    click(SEEN(600, 100));
    assert_log("A:began A:ended began(600,100) ended(600,100)");
    click(500, 250);
    press(COP_KEY_B);
    click(100, 20);
    assert_log("");
    click(SEEN(2, 2));
    press(COP_KEY_C);
    assert_log("began(2,2) ended(2,2) C:began C:ended");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_game_that_does_not_allow_it_hears_f12), CASE(calls_check_their_arguments_even_with_no_inspector),
        CASE(injected_input_is_always_the_games),      CASE(a_pause_runs_no_frame_and_a_step_runs_one),
        CASE(a_release_goes_where_its_press_went),     CASE(the_game_can_be_played_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
