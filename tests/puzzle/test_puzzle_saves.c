/* What the puzzle keeps between runs, and what it shows when it cannot. */
#include "player.h"

#include <stdio.h>

static void launch_with_saves(void) {
    cop_engine_def def = game_def;
    def.save_folder = "saved";
    restart_bare(def);
    frames(1);
}

/* Plays the first level, in the same way each time, until it has made that many swaps or the level is over. */
static int make_swaps(int most) {
    tap_button("play");
    tap_button("level 1");
    int made = 0;
    for (; made < most && (finish_turn(), shows("grid")); made++) {
        swap_by_taps(board_best_swap(shown_board()));
    }
    return made;
}

TEST(a_win_is_kept_with_its_bonus_if_the_player_leaves_straight_after_the_swap) {
    remove("saved/values.json");
    launch_with_saves();
    int swaps = make_swaps(levels[0].moves);
    assert_true(shows("next") && swaps < levels[0].moves);
    board watched = *grid_board(cop_node_find(cop_director_find_scene(engine, "screen"), "grid"));

    for (int made = swaps - 1; made <= swaps; made++) {
        cop_storage_clear(engine);
        launch_with_saves();
        make_swaps(made);
        launch_with_saves();
        assert_int_equal(game_record(engine, 0).score, made == swaps ? watched.score : 0);
        assert_int_equal(game_record(engine, 0).stars, made == swaps ? board_stars(&watched) : 0);
    }
    cop_storage_clear(engine);
}

static cop_node save_warning(void) {
    return cop_node_find(cop_director_notification_node(engine), "save warning/text");
}

static void fail_to_save(void) {
    assert_false(cop_storage_flush(engine));
    assert_true(take_errors() > 0);
    wait_for(1);
}

TEST(a_failed_save_is_shown_once_in_the_players_language) {
    FILE *in_the_way = fopen("no folder", "w");
    assert_true(in_the_way && fclose(in_the_way) == 0);
    cop_engine_def def = game_def;
    def.save_folder = "no folder";
    for (language each = ENGLISH; each < LANGUAGES; each++) {
        restart_bare(def);
        language_set(engine, each);
        assert_true(COP_IS_NULL(save_warning()));
        fail_to_save();
        assert_string_equal(cop_widget_text(save_warning()), text_of(engine, TEXT_NOT_SAVED));
        if (each == ENGLISH) {
            wait_for(10);
        } else {
            tap(cop_rect_center(cop_node_world_bounds(save_warning())));
        }
        fail_to_save();
        assert_true(COP_IS_NULL(save_warning()));
        cop_engine_destroy(engine);
        assert_error("saving values");
    }
    launch(WIDE);
}

TEST(a_record_keeps_the_best_and_unlocks_the_next_level) {
    launch(WIDE);
    game_keep_record(engine, 0, (record){2, 4500});
    game_keep_record(engine, 0, (record){1, 900});
    game_keep_record(engine, 0, (record){0, 9000});
    assert_int_equal(game_record(engine, 0).stars, 2);
    assert_int_equal(game_record(engine, 0).score, 4500);
    press(COP_KEY_ENTER);
    assert_false(cop_widget_is_enabled(find("level 3")));
    type(COP_KEY_LEFT);
    assert_true(cop_widget_has_focus(find("level 1")));
    type(COP_KEY_RIGHT);
    press(COP_KEY_ENTER);
    assert_ptr_equal(shown_board()->level, &levels[1]);
}

TEST(progress_and_the_language_outlast_the_program) {
    cop_engine_def def = game_def;
    def.save_folder = "saved";
    restart_bare(def);
    cop_storage_clear(engine);
    language_set(engine, CHINESE);
    game_keep_record(engine, 0, (record){3, 7000});
    restart_bare(def);
    frames(1);
    assert_string_equal(cop_widget_text(find("play")), "开始游戏");
    assert_int_equal(game_record(engine, 0).stars, 3);
    cop_storage_clear(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_win_is_kept_with_its_bonus_if_the_player_leaves_straight_after_the_swap),
        CASE(a_failed_save_is_shown_once_in_the_players_language),
        CASE(a_record_keeps_the_best_and_unlocks_the_next_level),
        CASE(progress_and_the_language_outlast_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
