/* Plays the puzzle with injected input, and checks what a player would see. */
#include "player.h"
#include "support/bystanders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long number_of(const char *name) {
    return strtol(cop_label_text(find(name)), NULL, 10);
}

static void push(cop_gamepad_button button) {
    inject((cop_event){COP_EVENT_GAMEPAD_BUTTON, COP_PHASE_BEGAN, .gamepad.button = button});
    inject((cop_event){COP_EVENT_GAMEPAD_BUTTON, COP_PHASE_ENDED, .gamepad.button = button});
}

static void start_level(cop_vec2 window_size) {
    launch(window_size);
    tap_button("play");
    tap_button("level 1");
}

static void swap_by_drag(swap move) {
    cop_vec2 from = place_of(move.from);
    cop_vec2 to = place_of(move.to);
    finger(COP_PHASE_BEGAN, from);
    finger(COP_PHASE_CHANGED, cop_vec2_lerp(from, to, 0.3f));
    finger(COP_PHASE_CHANGED, to);
    finger(COP_PHASE_ENDED, to);
}

static int cursor_cell(void) {
    wait_for(0.1);
    return grid_cell_at(find("grid"), middle_of("cursor"));
}

/* A step may be blocked by the board's edge or jump a hole, so it finds its way at random where it must. */
static void steer_to(int cell) {
    for (int steps = 0, at = cursor_cell(); at != cell; at = cursor_cell()) {
        assert_true(++steps < 400);
        cop_key across = at % SIDE < cell % SIDE ? COP_KEY_RIGHT : COP_KEY_LEFT;
        cop_key down = at < cell ? COP_KEY_DOWN : COP_KEY_UP;
        bool sideways = at / SIDE == cell / SIDE || (at % SIDE != cell % SIDE && dice(0, 1));
        type(sideways ? across : down);
    }
}

static void swap_by_keys(swap move) {
    steer_to(move.from);
    type(COP_KEY_SPACE);
    type(move.to == move.from + 1 ? COP_KEY_RIGHT : COP_KEY_DOWN);
}

/* Each piece has one sprite of its kind at rest in its cell, and there are no others. */
static void assert_sprites_match(void) {
    static const char *const frames_of[] = {"", "starfish", "drop", "turtle", "jellyfish", "fish", "shell", "pearl"};
    cell_set seen = 0;
    for (cop_children it = cop_node_children(find("pieces")); cop_children_next(&it);) {
        int cell = grid_cell_at(find("grid"), cop_node_to_world(it.node, V(0, 0)));
        assert_true(cell != NO_CELL && !set_has(seen, cell));
        seen |= cell_bit(cell);
        assert_vec2(cop_node_position(it.node), grid_place_of(cell).x, grid_place_of(cell).y);
        assert_vec2(cop_node_scale(it.node), 1, 1);
        assert_near(cop_node_opacity(it.node), 1, 0);
        assert_string_equal(cop_sprite_frame_name(it.node), frames_of[shown_board()->pieces[cell].kind]);
        assert_int_equal(cop_node_child_count(it.node), shown_board()->pieces[cell].power != NO_POWER);
    }
    assert_true(seen == shown_board()->open);
}

static void play_level(void (*make)(swap), swap (*choose)(const board *)) {
    while (shows("grid")) {
        assert_sprites_match();
        long moves = number_of("moves");
        assert_int_equal(number_of("score"), shown_board()->score);
        make(choose(shown_board()));
        assert_int_equal(number_of("moves"), moves - 1);
        finish_turn();
    }
    assert_true(shows("retry"));
}

static int total_stars(void) {
    int stars = 0;
    for (int index = 0; index < LEVELS; index++) {
        assert_in_range(game_record(engine, index).stars, 1, 3);
        stars += game_record(engine, index).stars;
    }
    return stars;
}

TEST(the_title_plays_itself_and_saves_no_progress) {
    launch(WIDE);
    wait_for(20);
    assert_true(shown_board()->moves_left <= demonstration.moves - 5);
    assert_false(game_is_unlocked(engine, 1));
    assert_int_equal(cop_audio_voice_count(engine), 1);
}

TEST(a_finger_plays_from_the_title_to_the_ending_in_a_tall_window) {
    start_level(TALL);
    for (int round = 0; !shows("ending"); round++) {
        assert_true(round < 3 * LEVELS);
        play_level(round % 2 ? swap_by_taps : swap_by_drag, board_best_swap);
        tap_button(shows("next") ? "next" : "retry");
    }
    assert_int_equal(number_of("total"), total_stars());
    tap_button("next");
    assert_true(shows("play"));
}

TEST(the_keyboard_plays_from_the_title_to_the_ending) {
    seed_dice(1);
    launch(WIDE);
    press(COP_KEY_ENTER);
    press(COP_KEY_ENTER);
    for (int round = 0; !shows("ending"); round++) {
        assert_true(round < 3 * LEVELS);
        assert_true(cop_node_is_visible(find("cursor")));
        play_level(swap_by_keys, board_best_swap);
        press(COP_KEY_ENTER);
    }
    assert_int_equal(number_of("total"), total_stars());
    press(COP_KEY_ESCAPE);
    assert_true(shows("play"));
}

TEST(a_gamepad_starts_swaps_and_pauses) {
    launch(WIDE);
    inject((cop_event){COP_EVENT_GAMEPAD, COP_PHASE_BEGAN});
    for (int i = 0; i < 2; i++) {
        push(COP_GAMEPAD_SOUTH);
        wait_for(1.2);
    }
    swap move = board_best_swap(shown_board());
    steer_to(move.from);
    push(COP_GAMEPAD_SOUTH);
    push(move.to == move.from + 1 ? COP_GAMEPAD_DPAD_RIGHT : COP_GAMEPAD_DPAD_DOWN);
    assert_int_equal(number_of("moves"), levels[0].moves - 1);
    push(COP_GAMEPAD_START);
    wait_for(0.5);
    assert_true(shows("resume"));
    push(COP_GAMEPAD_START);
    assert_true(shows("grid"));
}

TEST(a_held_key_moves_the_cursor_to_the_edge) {
    start_level(WIDE);
    inject((cop_event){COP_EVENT_KEY, COP_PHASE_BEGAN, .key.code = COP_KEY_D});
    wait_for(1.5);
    assert_int_equal(cursor_cell(), cell_at(SIDE - 1, 2));
}

TEST(a_short_pull_swaps_only_if_it_is_a_swipe) {
    start_level(V(2560, 1440));
    swap move = board_best_swap(shown_board());
    cop_vec2 short_way = cop_vec2_lerp(place_of(move.from), place_of(move.to), 0.4f);
    for (int quick = 0; quick <= 1; quick++) {
        assert_sprites_match();
        finger(COP_PHASE_BEGAN, place_of(move.from));
        finger(COP_PHASE_CHANGED, short_way);
        wait_for(quick ? 0 : 0.5);
        finger(COP_PHASE_ENDED, short_way);
        assert_int_equal(number_of("moves"), levels[0].moves - quick);
        finish_turn();
    }
}

TEST(a_refused_swap_and_a_hint_cost_nothing_and_leave_all_in_place) {
    start_level(WIDE);
    swap move = {cell_at(1, 1), cell_at(1, 2)};
    while (board_can_swap(shown_board(), move)) {
        move.from++, move.to++;
    }
    swap_by_drag(move);
    wait_for(1);
    assert_sprites_match();

    tap(middle_of("hint"));
    frames(5);
    cell_set lit = 0;
    for (cop_children it = cop_node_children(find("pieces")); cop_children_next(&it);) {
        lit |= cop_node_flash_color(it.node).a
                   ? cell_bit(grid_cell_at(find("grid"), cop_node_to_world(it.node, V(0, 0))))
                   : 0;
    }
    swap best = board_best_swap(shown_board());
    assert_true(lit == (cell_bit(best.from) | cell_bit(best.to)));
    wait_for(1.5);
    assert_sprites_match();
    assert_int_equal(number_of("moves"), levels[0].moves);
}

TEST(a_small_board_gets_stuck_and_is_shuffled) {
    static const level cramped = {
        .rows = {"....    ", "....    ", "....    ", "        ", "        ", "        ", "        ", "        "},
        .kinds = 6,
        .moves = 100,
        .goals = {{SAND, 1}},
    };
    launch(WIDE);
    cop_node alone = cop_scene_create(engine);
    cop_node grid = grid_create(alone, &cramped, false);
    cop_director_replace(engine, alone, NULL);
    int shuffles = 0;
    for (int turn = 0; turn < 20; turn++) {
        finish_turn();
        assert_sprites_match();
        assert_false(board_is_stuck(shown_board()));
        grid_swap(grid, board_best_swap(shown_board()));
        board ahead = *shown_board();
        clearing result;
        int from_rows[CELLS];
        while (board_clear(&ahead, &result)) {
            board_fall(&ahead, from_rows);
        }
        shuffles += board_is_stuck(&ahead);
    }
    assert_true(shuffles > 0);
}

/* The swap that gathers fewest starfish. */
static swap poorest_swap(const board *now) {
    swap poorest = board_best_swap(now);
    int fewest = INT32_MAX;
    for (int i = 0; i < 2 * CELLS; i++) {
        board ahead = *now;
        clearing result;
        int from_rows[CELLS];
        swap move = {i / 2, i / 2 + (i % 2 ? 1 : SIDE)};
        if (board_swap(&ahead, move)) {
            while (board_clear(&ahead, &result)) {
                board_fall(&ahead, from_rows);
            }
            poorest = ahead.cleared[STARFISH] < fewest ? move : poorest;
            fewest = ahead.cleared[STARFISH] < fewest ? ahead.cleared[STARFISH] : fewest;
        }
    }
    return poorest;
}

TEST(running_out_of_moves_unlocks_nothing) {
    start_level(WIDE);
    play_level(swap_by_taps, poorest_swap);
    assert_false(shows("next"));
    tap_button("levels");
    tap_button("level 2");
    assert_false(shows("grid"));
    press(COP_KEY_ESCAPE);
    assert_true(shows("play"));
}

TEST(leaving_in_the_midst_of_the_last_turn_brings_no_result) {
    const char *const ways_out[] = {"retry", "levels"};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        start_level(WIDE);
        while (number_of("moves") > 1) {
            swap_by_taps(poorest_swap(shown_board()));
            finish_turn();
        }
        const board *now = shown_board();
        swap_by_taps(poorest_swap(now));
        for (int score = now->score; now->score == score;) {
            frames(1);
        }
        frames(20);
        press(COP_KEY_ESCAPE);
        assert_true(shows("resume"));
        tap_button(ways_out[i]);
        wait_for(3);
        assert_int_equal(cop_director_scene_count(engine), 1);
    }
}

TEST(a_pause_holds_a_turn_midway_and_so_does_a_loss_of_focus) {
    start_level(WIDE);
    const board *now = shown_board();
    swap_by_taps(board_best_swap(now));
    press(COP_KEY_ESCAPE);
    assert_int_equal(now->score, 0);
    press(COP_KEY_ESCAPE);
    assert_true(shows("grid") && now->score > 0);
    inject((cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_LOST});
    assert_true(shows("resume"));
}

TEST(a_hidden_game_comes_back_paused_and_has_let_go_of_a_piece) {
    start_level(WIDE);
    finger(COP_PHASE_BEGAN, place_of(cell_at(3, 3)));
    finger(COP_PHASE_CHANGED, cop_vec2_lerp(place_of(cell_at(3, 3)), place_of(cell_at(4, 3)), 0.4f));
    wait_for(0.3);
    inject((cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
    inject((cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_RESUME});
    wait_for(0.5);
    tap_button("resume");
    assert_sprites_match();
}

TEST(the_language_changes_at_once_and_arabic_mirrors_a_level_in_play) {
    start_level(WIDE);
    swap_by_taps(board_best_swap(shown_board()));
    finish_turn();
    long score = number_of("score");
    assert_true(middle_of("moves").x < middle_of("grid").x);
    tap_button("pause");
    tap_button("options");
    cop_widget_focus(find("language"));
    press(COP_KEY_RIGHT);
    assert_string_equal(cop_widget_text(find("options/back")), "返回");
    press(COP_KEY_RIGHT);
    tap_button("options/back");
    assert_string_equal(cop_widget_text(find("resume")), "متابعة");
    tap_button("resume");
    assert_true(middle_of("moves").x > middle_of("grid").x);
    assert_int_equal(number_of("score"), score);
    assert_sprites_match();
}

TEST(the_focus_stays_on_the_language_as_the_title_is_made_anew) {
    launch(WIDE);
    cop_widget_focus(find("language"));
    press(COP_KEY_RIGHT);
    press(COP_KEY_RIGHT);
    assert_int_equal(cop_chooser_selected(find("language")), 2);
    assert_true(cop_widget_has_focus(find("language")));
}

TEST(a_window_that_turns_keeps_the_level_and_all_of_it_in_view) {
    start_level(WIDE);
    const cop_vec2 sizes[] = {TALL, V(700, 700), V(768, 1024), V(2000, 600)};
    const char *const parts[] = {"grid", "moves", "score", "hint", "pause"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        swap_by_drag(poorest_swap(shown_board()));
        step(0.3);
        cop_window_set_size(engine, sizes[i]);
        finish_turn();
        assert_int_equal(number_of("moves"), levels[0].moves - (int)i - 1);
        for (size_t part = 0; part < COUNT_OF(parts); part++) {
            cop_rect bounds = cop_node_world_bounds(find(parts[part]));
            assert_near(cop_rect_union(bounds, cop_screen_bounds(engine)).width, cop_screen_bounds(engine).width, 0.01);
            assert_near(cop_rect_union(bounds, cop_screen_bounds(engine)).height, cop_screen_bounds(engine).height,
                        0.01);
            assert_int_equal(cop_rect_overlaps(bounds, cop_node_world_bounds(find("grid"))), part == 0);
        }
    }
}

TEST(a_key_can_be_rebound_from_the_pause_menu) {
    start_level(TALL);
    tap_button("pause");
    tap_button("options");
    tap_button("controls");
    cop_node binding = cop_ui_focused_widget(engine);
    assert_string_equal(cop_widget_text(binding), "←");
    press(COP_KEY_ENTER);
    press(COP_KEY_J);
    assert_string_equal(cop_widget_text(binding), "J");
    for (int i = 0; i < 3; i++) {
        press(COP_KEY_ESCAPE);
    }
    type(COP_KEY_J);
    type(COP_KEY_LEFT);
    type(COP_KEY_J);
    assert_int_equal(cursor_cell(), cell_at(1, 2));
}

TEST(every_text_is_in_every_language) {
    launch(WIDE);
    for (language each = ENGLISH; each < LANGUAGES; each++) {
        language_set(engine, each);
        for (text_id id = 0; id < TEXTS; id++) {
            const char *text = text_of(engine, id);
            assert_non_null(text);
            /* The first byte of UTF-8 tells these three scripts apart. */
            static const unsigned char firsts[LANGUAGES][2] = {{'A', 'Z'}, {0xe4, 0xe9}, {0xd8, 0xd9}};
            assert_in_range((unsigned char)text[0], firsts[each][0], firsts[each][1]);
        }
    }
}

static void launch_wide(void) {
    launch(V(1280, 720));
}

TEST(bystanders_change_nothing) {
    assert_bystanders_change_nothing(launch_wide, 1200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_title_plays_itself_and_saves_no_progress),
        CASE(a_finger_plays_from_the_title_to_the_ending_in_a_tall_window),
        CASE(the_keyboard_plays_from_the_title_to_the_ending),
        CASE(a_gamepad_starts_swaps_and_pauses),
        CASE(a_held_key_moves_the_cursor_to_the_edge),
        CASE(a_short_pull_swaps_only_if_it_is_a_swipe),
        CASE(a_refused_swap_and_a_hint_cost_nothing_and_leave_all_in_place),
        CASE(a_small_board_gets_stuck_and_is_shuffled),
        CASE(running_out_of_moves_unlocks_nothing),
        CASE(leaving_in_the_midst_of_the_last_turn_brings_no_result),
        CASE(a_pause_holds_a_turn_midway_and_so_does_a_loss_of_focus),
        CASE(a_hidden_game_comes_back_paused_and_has_let_go_of_a_piece),
        CASE(the_language_changes_at_once_and_arabic_mirrors_a_level_in_play),
        CASE(the_focus_stays_on_the_language_as_the_title_is_made_anew),
        CASE(a_window_that_turns_keeps_the_level_and_all_of_it_in_view),
        CASE(a_key_can_be_rebound_from_the_pause_menu),
        CASE(every_text_is_in_every_language),
        CASE(bystanders_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
