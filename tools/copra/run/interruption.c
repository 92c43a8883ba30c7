/* Signals belong to the process, so their state is global. */
#include "run/interruption.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool has_come, is_for_game;

#ifdef _WIN32

/* There a handler is used up by one signal. A game with no console of its own has not heard it. */
static void hear(int number) {
    has_come = true;
    is_for_game = true;
    signal(number, hear);
}

void interruption_catch(void) {
    signal(SIGINT, hear);
    signal(SIGBREAK, hear);
    signal(SIGTERM, hear);
}

#else

/* What the terminal sends has no sender. */
static void hear(int number, siginfo_t *details, void *context) {
    (void)context;
    has_come = true;
    if (number != SIGINT || details->si_pid != 0) {
        is_for_game = true;
    }
}

/* A shell has what it runs in the background ignore Ctrl+C, and nohup does the same for SIGHUP. */
void interruption_catch(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_sigaction = hear, .sa_flags = SA_RESTART | SA_SIGINFO};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct sigaction earlier;
        if (sigaction(numbers[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN) {
            sigaction(numbers[i], &action, NULL);
        }
    }
}

#endif

bool interruption_has_come(void) {
    return has_come;
}

bool interruption_take_for_game(void) {
    return atomic_exchange(&is_for_game, false);
}
