/* Stops a script that is stuck: after Ctrl+C or SIGTERM, or by itself where there is no terminal to press that in.
 *
 * Signals belong to the process, so there is one watchdog. In a browser it does nothing. */
#ifndef LUA_PLAYER_WATCHDOG_H
#define LUA_PLAYER_WATCHDOG_H

#include "binding/binding.h"
#include "player/patience.h"

/* It watches from the first to the second, and the state must be open all that time. A handler that the engine has set
 * for the signals goes on hearing them. If there is none, the watchdog has `engine` quit, unless that is null. */
void watchdog_start(lua_State *lua, const binding *scripts, cop_engine engine, bool is_live);
void watchdog_stop(void);

/* It starts at PHASE_LOADING. */
void watchdog_set_phase(game_phase phase);
bool watchdog_was_asked_to_quit(void);
/* For how many seconds the script had run when the watchdog stopped it unasked, or 0. */
int watchdog_overrun(void);

#endif
