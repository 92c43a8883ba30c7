/* Each allocation of a whole game fails in turn. */
#include "busy_game.h"

static void play(busy_game *game, long failing_request) {
    *game = (busy_game){.frames_a_scene = 5, .failing_request = failing_request};
    cop_engine_def def = busy_game_def(game);
    cop_engine engine = cop_engine_create(&def);
    for (int frame = 0; frame < 8 && !COP_IS_NULL(engine); frame++) {
        cop_engine_step(engine, 1.0 / 30);
    }
    cop_engine_destroy(engine);
}

static void any_allocation_can_fail_with_an_error_no_crash_and_no_leak(void **state) {
    (void)state;
    static busy_game game;
    play(&game, 0);
    assert_string_equal(game.last_error, "");
    long requests = game.requests;
    long reported = 0;
    for (long failing = 1; failing <= requests; failing++) {
        play(&game, failing);
        reported += game.errors > 0;
        if (game.bytes != 0) {
            fail_msg("%ld bytes leak when allocation %ld fails: %s", (long)game.bytes, failing, game.last_error);
        }
    }
    print_message("%ld allocations failed in turn, and %ld led to an error\n", requests, reported);
    /* The rest have a way round, such as a cache that does not grow. */
    assert_in_range(reported, requests * 9 / 10, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_allocation_can_fail_with_an_error_no_crash_and_no_leak)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
