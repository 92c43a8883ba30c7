/* How long one call of a script may take before it counts as stuck. */
#ifndef LUA_PLAYER_PATIENCE_H
#define LUA_PLAYER_PATIENCE_H

#include <stdbool.h>

typedef enum game_phase { PHASE_LOADING, PHASE_PLAYING, PHASE_STOPPING } game_phase;

typedef struct situation {
    game_phase phase;
    int requests_to_quit; /* By Ctrl+C or SIGTERM. */
    bool is_live;         /* In a window, and no replay. */
    bool has_terminal;
} situation;

/* In seconds. It is infinite where only a person may decide. */
double patience_for(situation now);

#endif
