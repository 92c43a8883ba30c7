/* When the watchdog takes a script for stuck, as docs/command.md gives it. */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "player/patience.h"

static void only_a_live_window_with_no_terminal_stops_a_script_unasked(void **state) {
    (void)state;
    for (game_phase phase = PHASE_LOADING; phase <= PHASE_STOPPING; phase++) {
        assert_true(isinf(patience_for((situation){phase})));
        assert_true(isinf(patience_for((situation){phase, .has_terminal = true})));
        assert_true(isinf(patience_for((situation){phase, .is_live = true, .has_terminal = true})));
        assert_true(patience_for((situation){phase, .is_live = true}) == (phase == PHASE_LOADING ? 120 : 30));
    }
}

static void a_game_that_is_stopping_has_time_to_save_unless_it_is_asked_again(void **state) {
    (void)state;
    assert_true(patience_for((situation){PHASE_PLAYING, .requests_to_quit = 1}) == 0.5);
    assert_true(patience_for((situation){PHASE_STOPPING, .requests_to_quit = 1}) == 5);
    assert_true(patience_for((situation){PHASE_STOPPING, .requests_to_quit = 2}) == 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_live_window_with_no_terminal_stops_a_script_unasked),
        cmocka_unit_test(a_game_that_is_stopping_has_time_to_save_unless_it_is_asked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
