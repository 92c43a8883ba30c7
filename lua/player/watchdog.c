/* A thread that looks at the scripts ten times a second, and the handler of the signals that ask to quit. */
#include "player/watchdog.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "player/ticker.h"

/* A script that has been interrupted and runs on for so long is inside one call of the library. */
#define SECONDS_TO_GIVE_UP 5.0

typedef void (*signal_fn)(int);

static const int quit_signals[] = {SIGINT, SIGTERM};
enum { QUIT_SIGNAL_COUNT = sizeof quit_signals / sizeof quit_signals[0] };

static struct {
    lua_State *lua;
    const binding *scripts;
    cop_engine engine;
    bool is_live, is_watching;
    ticker ticker;
    _Atomic(signal_fn) earlier[QUIT_SIGNAL_COUNT];
    atomic_int requests_to_quit, phase, overrun;
    atomic_bool must_pass_on; /* There is a request that the engine has not heard. */

    /* The thread's own. Time is counted in its ticks, so none passes while the process or the machine is suspended. */
    uint32_t call;
    double seconds_in_call, seconds_ignored;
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
    watchdog.requests_to_quit++;
    if (earlier == SIG_DFL) {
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

static void stop_script(situation now) {
    if (!vm_is_interrupted(watchdog.lua)) {
        watchdog.overrun = now.requests_to_quit > 0 ? 0 : (int)patience_for(now);
        vm_interrupt(watchdog.lua);
    }
    watchdog.seconds_ignored += now.requests_to_quit > 0 ? TICK_SECONDS : 0;
    if (watchdog.seconds_ignored > SECONDS_TO_GIVE_UP) {
        fputs("copra: a script is stuck inside one call that cannot be interrupted, so the game ends here\n", stderr);
        _Exit(EXIT_FAILURE);
    }
}

static void tick(void) {
    if (atomic_exchange(&watchdog.must_pass_on, false) && !COP_IS_NULL(watchdog.engine) &&
        watchdog.phase != PHASE_STOPPING) {
        cop_engine_post(watchdog.engine, quit, NULL, NULL);
    }
    uint32_t call = binding_running_call(watchdog.scripts);
    watchdog.seconds_in_call = call != 0 && call == watchdog.call ? watchdog.seconds_in_call + TICK_SECONDS : 0;
    watchdog.call = call;
    if (watchdog.seconds_in_call == 0) {
        return;
    }
    situation now = {(game_phase)watchdog.phase, watchdog.requests_to_quit, watchdog.is_live, has_terminal()};
    if (watchdog.seconds_in_call >= patience_for(now)) {
        stop_script(now);
    }
}

void watchdog_start(lua_State *lua, const binding *scripts, cop_engine engine, bool is_live) {
    watchdog.lua = lua;
    watchdog.scripts = scripts;
    watchdog.engine = engine;
    watchdog.is_live = is_live;
    watchdog.phase = PHASE_LOADING;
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

void watchdog_set_phase(game_phase phase) {
    watchdog.phase = (int)phase;
}

bool watchdog_was_asked_to_quit(void) {
    return watchdog.requests_to_quit > 0;
}

int watchdog_overrun(void) {
    return watchdog.overrun;
}
