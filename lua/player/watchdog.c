/* A thread that looks at the scripts ten times a second, and the handler of the signals that ask to quit. */
#include "player/watchdog.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "player/ticker.h"

/* A game that is well has quit by then. A player who closes the window may only be tired of a level that loads. */
#define SECONDS_AFTER_A_SIGNAL 0.5
#define SECONDS_AFTER_CLOSING 2.0
#define SECONDS_WHILE_STOPPING 5.0
/* A script that has been interrupted and runs on for so long is inside one call of C. */
#define SECONDS_TO_GIVE_UP 10.0

typedef void (*signal_fn)(int);

static const int quit_signals[] = {SIGINT, SIGTERM};
enum { QUIT_SIGNAL_COUNT = sizeof quit_signals / sizeof quit_signals[0] };

static struct {
    lua_State *lua;
    const binding *scripts;
    cop_engine engine;
    bool is_watching;
    ticker ticker;
    _Atomic(signal_fn) earlier[QUIT_SIGNAL_COUNT];
    atomic_int signal_count;
    atomic_bool is_closing, is_stopping;
    atomic_int unheard_signal; /* The last for which the engine had no handler, or 0. */
    atomic_bool must_pass_on;  /* There is a request that the engine has not heard. */

    /* The thread's own. Time is counted in its ticks, so none passes while the process or the machine is suspended. */
    uint32_t call;
    double seconds_waited;
} watchdog;

/* Returns the handler that it replaces. */
static signal_fn set_handler(int number, signal_fn handler) {
#ifdef _WIN32
    return signal(number, handler);
#else
    struct sigaction earlier;
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    return sigaction(number, &action, &earlier) == 0 ? earlier.sa_handler : SIG_ERR;
#endif
}

static void hear_signal(int number) {
    signal_fn earlier = watchdog.earlier[number == quit_signals[0] ? 0 : 1];
    watchdog.signal_count++;
    if (earlier == SIG_DFL) {
        watchdog.unheard_signal = number;
        watchdog.must_pass_on = true;
    } else if (earlier != SIG_IGN) {
        earlier(number);
    }
#ifdef _WIN32
    /* There a handler is used up by one signal. */
    set_handler(number, hear_signal);
#endif
}

static void quit(cop_engine engine, void *user) {
    (void)user;
    cop_engine_quit(engine);
}

/* On the scripts' thread. */
static void poll_window(void) {
    if (cop_engine_is_alive(watchdog.engine) && cop_window_poll_close(watchdog.engine)) {
        watchdog.is_closing = true;
    }
}

/* How long one call of a script may go on once the game has been asked to quit. */
static double patience(void) {
    if (watchdog.is_stopping && watchdog.signal_count < 2) {
        return SECONDS_WHILE_STOPPING;
    }
    return watchdog.signal_count > 0 ? SECONDS_AFTER_A_SIGNAL : SECONDS_AFTER_CLOSING;
}

static void tick(void) {
    if (atomic_exchange(&watchdog.must_pass_on, false) && !COP_IS_NULL(watchdog.engine) && !watchdog.is_stopping) {
        cop_engine_post(watchdog.engine, quit, NULL, NULL);
    }
    uint32_t call = binding_running_call(watchdog.scripts);
    bool is_same_call = call != 0 && call == watchdog.call;
    watchdog.call = call;
    watchdog.seconds_waited = is_same_call && watchdog_was_asked_to_quit() ? watchdog.seconds_waited + TICK_SECONDS : 0;
    if (is_same_call) {
        vm_call_soon(watchdog.lua, poll_window);
    }
    if (watchdog.seconds_waited > patience() + SECONDS_TO_GIVE_UP && vm_is_interrupted(watchdog.lua)) {
        fputs("copra: a script is stuck inside one call that cannot be interrupted, so the game ends here\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    if (watchdog.seconds_waited >= patience()) {
        vm_interrupt(watchdog.lua);
    }
}

void watchdog_start(lua_State *lua, const binding *scripts, cop_engine engine) {
    watchdog.lua = lua;
    watchdog.scripts = scripts;
    watchdog.engine = engine;
    watchdog.is_watching = ticker_start(&watchdog.ticker, tick);
    for (size_t i = 0; watchdog.is_watching && i < QUIT_SIGNAL_COUNT; i++) {
        watchdog.earlier[i] = set_handler(quit_signals[i], hear_signal);
        /* A shell has what it runs in the background ignore Ctrl+C. */
        if (watchdog.earlier[i] == SIG_IGN) {
            set_handler(quit_signals[i], SIG_IGN);
        }
    }
}

void watchdog_stop(void) {
    if (!watchdog.is_watching) {
        return;
    }
    watchdog.is_watching = false;
    ticker_stop(&watchdog.ticker);
    /* A handler that the engine had set has gone with it. */
    for (size_t i = 0; i < QUIT_SIGNAL_COUNT; i++) {
        set_handler(quit_signals[i], watchdog.earlier[i] == SIG_IGN ? SIG_IGN : SIG_DFL);
    }
}

void watchdog_note_stopping(void) {
    watchdog.is_stopping = true;
}

void watchdog_obey_signal(void) {
    int number = watchdog.unheard_signal;
    if (number != 0) {
        fflush(NULL);
        set_handler(number, SIG_DFL);
        raise(number);
    }
}

bool watchdog_was_asked_to_quit(void) {
    return watchdog.signal_count > 0 || watchdog.is_closing;
}
