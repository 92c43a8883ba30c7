/* When the player takes a game over from a recording, it must hear just what makes its devices into the real ones. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <string.h>

#include "app/replay/format.h"
#include "app/rerun/devices.h"
#include "base/random.h"

static cop_core heap;

static void note(cop_device_states *states, cop_signal signal) {
    cop_signals signals = {0};
    assert_true(cop_signals_add(&heap, &signals, signal, "x"));
    cop_device_states_note(states, &signals);
    cop_signals_free(&heap, &signals);
}

static void assert_signal(const cop_signals *signals, uint32_t index, cop_signal expected) {
    assert_true(index < signals->list.count);
    assert_int_equal(signals->list.items[index].type, expected.type);
    assert_int_equal(signals->list.items[index].phase, expected.phase);
    assert_int_equal(signals->list.items[index].code, expected.code);
}

static void the_recordings_keys_are_let_go_and_its_drag_is_no_click(void **state) {
    (void)state;
    cop_device_states heard = {0};
    cop_device_states real = {0};
    cop_signals signals = {0};
    note(&heard, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = COP_KEY_A});
    note(&heard, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = COP_KEY_B});
    note(&heard, (cop_signal){COP_SIGNAL_POINTER, COP_PHASE_BEGAN, 0, COP_POINTER_LEFT});
    note(&heard, (cop_signal){COP_SIGNAL_LIFECYCLE, .code = COP_LIFECYCLE_FOCUS_LOST});
    note(&real, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = COP_KEY_B});
    note(&real, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = COP_KEY_C});
    assert_true(
        cop_signals_add(&heap, &signals, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = COP_KEY_C}, NULL));
    assert_true(cop_signals_add(&heap, &signals, (cop_signal){COP_SIGNAL_QUIT}, NULL));

    cop_device_states_reconcile(&heap, &heard, &real, &signals);
    assert_int_equal(signals.list.count, 5);
    assert_signal(&signals, 0, (cop_signal){COP_SIGNAL_QUIT});
    assert_signal(&signals, 1, (cop_signal){COP_SIGNAL_LIFECYCLE, .code = COP_LIFECYCLE_FOCUS_GAINED});
    assert_signal(&signals, 2, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_ENDED, .code = COP_KEY_A});
    assert_signal(&signals, 3, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = COP_KEY_C});
    assert_signal(&signals, 4, (cop_signal){COP_SIGNAL_POINTER, COP_PHASE_CANCELLED, .code = COP_POINTER_LEFT});
    cop_signals_free(&heap, &signals);
}

static int32_t roll(uint64_t *dice, int32_t sides) {
    return (int32_t)(cop_random_bits(dice) % (uint64_t)sides);
}

/* No pointer is pressed, since a press that the game has missed stays missed. */
static cop_device_states play_about(uint64_t *dice) {
    cop_device_states states = {0};
    for (int i = 0; i < 40; i++) {
        cop_phase phase = roll(dice, 2) ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
        int32_t pad = roll(dice, 2);
        const cop_signal signals[] = {
            {COP_SIGNAL_KEY, phase, .code = COP_KEY_A + roll(dice, 5)},
            {COP_SIGNAL_LIFECYCLE, .code = COP_LIFECYCLE_FOCUS_LOST + roll(dice, 4)},
            {COP_SIGNAL_GAMEPAD, phase, pad},
            {COP_SIGNAL_GAMEPAD_BUTTON, phase, pad, roll(dice, 3)},
            {COP_SIGNAL_GAMEPAD_AXIS, COP_PHASE_CHANGED, pad, roll(dice, 3), .values = {(float)roll(dice, 3) - 1}},
        };
        note(&states, signals[roll(dice, states.gamepads[pad].connected ? 5 : 3)]);
    }
    return states;
}

static void any_state_is_brought_to_any_other_by_signals_that_a_replay_can_hold(void **state) {
    (void)state;
    cop_signals signals = {0};
    uint64_t dice = 19;
    for (int round = 0; round < 500; round++) {
        cop_device_states heard = play_about(&dice);
        cop_device_states real = play_about(&dice);
        cop_signals_clear(&signals);
        cop_device_states_reconcile(&heap, &heard, &real, &signals);
        for (uint32_t i = 0; i < signals.list.count; i++) {
            assert_true(cop_signal_is_sound(&signals.list.items[i]));
        }
        cop_device_states_note(&heard, &signals);
        assert_true(heard.unfocused == real.unfocused && heard.suspended == real.suspended);
        assert_memory_equal(heard.keys, real.keys, sizeof real.keys);
        assert_memory_equal(heard.gamepads, real.gamepads, sizeof real.gamepads);

        cop_signals_clear(&signals);
        cop_device_states_reconcile(&heap, &heard, &real, &signals);
        assert_int_equal(signals.list.count, 0);
    }
    cop_signals_free(&heap, &signals);
}

int main(void) {
    heap.allocator = cop_default_allocator();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recordings_keys_are_let_go_and_its_drag_is_no_click),
        cmocka_unit_test(any_state_is_brought_to_any_other_by_signals_that_a_replay_can_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
