/* The rule for stopping a script. It is apart from the watchdog's clock, so that it can be tested. */
#include "player/patience.h"

#include <math.h>

/* A healthy game has quit by then. */
#define AFTER_A_REQUEST 0.5
/* An on_stop may be saving the game. */
#define AFTER_A_REQUEST_WHILE_STOPPING 5.0
#define WITH_NO_TERMINAL 30.0
#define WITH_NO_TERMINAL_WHILE_LOADING 120.0

double patience_for(situation now) {
    if (now.requests_to_quit == 1 && now.phase == PHASE_STOPPING) {
        return AFTER_A_REQUEST_WHILE_STOPPING;
    }
    if (now.requests_to_quit > 0) {
        return AFTER_A_REQUEST;
    }
    if (!now.is_live || now.has_terminal) {
        return INFINITY;
    }
    return now.phase == PHASE_LOADING ? WITH_NO_TERMINAL_WHILE_LOADING : WITH_NO_TERMINAL;
}
