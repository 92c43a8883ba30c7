/* The puzzle's rules: worked examples, and what must hold all through seeded games. */
#include "puzzle/levels.h"
#include "support/support.h"

#include <string.h>

static const level plain = {
    .rows = {"ssssssss", "........", "........", "........", "........", "........", "........", "........"},
    .kinds = 6,
    .moves = 5,
    .goals = {{SHELL, 4}},
    .two_stars = 500,
    .three_stars = 1000,
};
static board game;
static clearing result;

/* A board with no swap to make, and no shells, on which each 'x' of the first rows is then made a shell. */
static void arrange(const char *picture) {
    board_deal(&game, &plain, 1);
    for (int cell = 0; cell < CELLS; cell++) {
        game.pieces[cell].kind = (kind)(STARFISH + (cell % SIDE + 2 * (cell / SIDE)) % 5);
    }
    for (int column = 0, row = 0; *picture; picture++, column++) {
        if (*picture == '/') {
            column = -1, row++;
        } else if (*picture == 'x') {
            game.pieces[cell_at(column, row)].kind = SHELL;
        }
    }
}

/* Returns how many pieces went. */
static int play(int from, int to) {
    assert_true(board_swap(&game, (swap){from, to}));
    assert_true(board_clear(&game, &result));
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count += result.gone[cell].kind != NOTHING;
    }
    return count;
}

static void assert_forged(int cell, kind which, power strength) {
    assert_true(result.forged == cell_bit(cell));
    assert_int_equal(game.pieces[cell].kind, which);
    assert_int_equal(game.pieces[cell].power, strength);
}

static bool has_three_in_line(const board *b) {
    for (int cell = 0; cell < CELLS; cell++) {
        kind k = b->pieces[cell].kind;
        bool across = cell % SIDE < SIDE - 2 && b->pieces[cell + 1].kind == k && b->pieces[cell + 2].kind == k;
        bool down = cell / SIDE < SIDE - 2 && b->pieces[cell + SIDE].kind == k && b->pieces[cell + 2 * SIDE].kind == k;
        if (k != NOTHING && k != PEARL && (across || down)) {
            return true;
        }
    }
    return false;
}

static void assert_playable(const board *b) {
    for (int cell = 0; cell < CELLS; cell++) {
        assert_int_equal(b->pieces[cell].kind != NOTHING, b->level->rows[cell / SIDE][cell % SIDE] != ' ');
    }
    assert_false(has_three_in_line(b));
    assert_true(board_can_swap(b, board_best_swap(b)));
}

TEST(three_in_a_line_go_with_the_sand_beneath) {
    arrange("xx.x");
    assert_int_equal(play(3, 2), 3);
    assert_true(result.forged == 0 && result.swept == 7 && game.sand == 0xf8);
    assert_int_equal(game.score, 60);
    assert_int_equal(game.moves_left, 4);
    assert_int_equal(board_needs(&game, plain.goals[0]), 1);
    assert_int_equal(board_stars(&game), 0);
}

TEST(a_swap_needs_neighbours_a_match_and_a_move) {
    arrange("xx..x..x/.xx");
    const board before = game;
    const swap refused[] = {{4, 2}, {4, 3}, {7, 8}, {2, 2}, {NO_CELL, 0}, {63, 64}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(board_swap(&game, refused[i]));
        assert_memory_equal(game.pieces, before.pieces, sizeof game.pieces);
        assert_int_equal(game.moves_left, 5);
    }
    game.moves_left = 0;
    assert_true(board_can_swap(&game, (swap){10, 2}));
    assert_false(board_swap(&game, (swap){10, 2}));
}

TEST(longer_matches_forge_a_special_piece_where_the_swap_was) {
    arrange("xx.x/..x");
    assert_int_equal(play(10, 2), 4);
    assert_forged(2, SHELL, COLUMN_POWER);
    arrange("x/.x/x/x");
    assert_int_equal(play(9, 8), 4);
    assert_forged(8, SHELL, ROW_POWER);
    arrange("xx.x/..x/..x");
    assert_int_equal(play(3, 2), 5);
    assert_forged(2, SHELL, BLAST_POWER);
    arrange("xx.xx/..x");
    assert_int_equal(play(10, 2), 5);
    assert_forged(2, PEARL, NO_POWER);
}

TEST(powers_reach_a_line_or_a_diamond_and_set_each_other_off) {
    arrange("///..xx.x");
    game.pieces[26].power = COLUMN_POWER;
    assert_int_equal(play(29, 28), 8 + 2);
    arrange("///..xx.x");
    game.pieces[27].power = BLAST_POWER;
    assert_int_equal(play(29, 28), 13);
    arrange("///..xx.x");
    game.pieces[26].power = COLUMN_POWER;
    game.pieces[58].power = ROW_POWER;
    assert_int_equal(play(29, 28), 8 + 2 + 7);
    arrange("");
    game.pieces[0].power = ROW_POWER;
    game.pieces[1].power = COLUMN_POWER;
    assert_int_equal(play(0, 1), 8 + 7);
}

TEST(a_pearl_takes_its_partners_kind_and_two_take_all) {
    arrange(".x..x/////x");
    game.pieces[0].kind = PEARL;
    assert_int_equal(play(0, 1), 4);
    assert_int_equal(game.cleared[SHELL], 3);
    arrange("");
    game.pieces[0].kind = game.pieces[1].kind = PEARL;
    assert_int_equal(play(0, 1), CELLS);
}

TEST(spare_moves_become_points_and_points_stars) {
    arrange("xx.x/..x");
    play(10, 2);
    assert_int_equal(board_stars(&game), 1);
    assert_true(board_cash_in(&game) != 0);
    assert_int_equal(game.score, 80 + 4 * 200);
    assert_int_equal(game.moves_left, 0);
    assert_int_equal(board_stars(&game), 2);
    game.score = 1000;
    assert_int_equal(board_stars(&game), 3);
}

TEST(a_shuffle_frees_a_stuck_board_with_the_same_pieces) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        arrange("");
        game.random = seed;
        game.pieces[9].power = BLAST_POWER;
        assert_true(board_is_stuck(&game));
        assert_int_equal(board_best_swap(&game).from, NO_CELL);
        const board before = game;
        int from_cells[CELLS];
        cell_set sources = 0;
        board_shuffle(&game, from_cells);
        for (int cell = 0; cell < CELLS; cell++) {
            assert_memory_equal(&game.pieces[cell], &before.pieces[from_cells[cell]], sizeof(piece));
            sources |= cell_bit(from_cells[cell]);
        }
        assert_true(sources == game.open);
        assert_playable(&game);
    }
}

TEST(a_shuffle_deals_anew_where_no_order_will_do) {
    arrange("xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx");
    int from_cells[CELLS];
    board_shuffle(&game, from_cells);
    assert_playable(&game);
}

static void check_fall(void) {
    const board before = game;
    int from_rows[CELLS];
    board_fall(&game, from_rows);
    for (int column = 0; column < SIDE; column++) {
        int beneath = SIDE;
        int lost = 0;
        for (int row = SIDE - 1; row >= 0; row--) {
            int cell = cell_at(column, row);
            if (!set_has(game.open, cell)) {
                continue;
            }
            assert_true(from_rows[cell] <= row && from_rows[cell] < beneath);
            beneath = from_rows[cell];
            lost += (before.pieces[cell].kind != NOTHING) - (beneath >= 0);
            if (beneath >= 0) {
                assert_memory_equal(&game.pieces[cell], &before.pieces[cell_at(column, beneath)], sizeof(piece));
            }
        }
        assert_int_equal(lost, 0);
    }
}

static void take_turn(swap move) {
    assert_true(board_swap(&game, move));
    int chain = 0;
    for (int score = game.score; board_clear(&game, &result); score = game.score) {
        int gone = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            gone += result.gone[cell].kind != NOTHING;
        }
        assert_int_equal(game.score - score, 20 * gone * ++chain);
        check_fall();
    }
    assert_true(chain > 0);
    int from_cells[CELLS];
    if (board_is_stuck(&game)) {
        board_shuffle(&game, from_cells);
    }
}

TEST(random_games_keep_every_level_full_and_playable) {
    seed_dice(8);
    for (int round = 0; round < 4 * LEVELS; round++) {
        board_deal(&game, &levels[round % LEVELS], (uint64_t)round);
        while (game.moves_left > 0) {
            assert_playable(&game);
            swap move;
            do {
                move.from = dice(0, CELLS - 1);
                move.to = move.from + (dice(0, 1) ? 1 : SIDE);
            } while (!board_can_swap(&game, move));
            take_turn(move);
        }
    }
}

TEST(following_the_hints_wins_each_level_more_often_than_not) {
    enum { GAMES = 9 };
    for (int index = 0; index < LEVELS; index++) {
        int wins = 0;
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            board_deal(&game, &levels[index], seed);
            assert_false(board_is_won(&game));
            while (game.moves_left > 0 && !board_is_won(&game)) {
                take_turn(board_best_swap(&game));
            }
            wins += board_is_won(&game);
        }
        assert_true(wins > GAMES / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(three_in_a_line_go_with_the_sand_beneath),
        CASE(a_swap_needs_neighbours_a_match_and_a_move),
        CASE(longer_matches_forge_a_special_piece_where_the_swap_was),
        CASE(powers_reach_a_line_or_a_diamond_and_set_each_other_off),
        CASE(a_pearl_takes_its_partners_kind_and_two_take_all),
        CASE(spare_moves_become_points_and_points_stars),
        CASE(a_shuffle_frees_a_stuck_board_with_the_same_pieces),
        CASE(a_shuffle_deals_anew_where_no_order_will_do),
        CASE(random_games_keep_every_level_full_and_playable),
        CASE(following_the_hints_wins_each_level_more_often_than_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
