/* Stops a script that is stuck, once someone has asked the game to quit, by Ctrl+C, SIGTERM or closing the window.
 *
 * Signals belong to the process, so there is one watchdog. In a browser it does nothing. */
#ifndef LUA_PLAYER_WATCHDOG_H
#define LUA_PLAYER_WATCHDOG_H

#include "binding/binding.h"

/* It watches from the first to the second, and the state must be open all that time. A handler that the engine has set
 * for the signals goes on hearing them. If there is none, the watchdog has `engine` quit, unless that is null. */
void watchdog_start(lua_State *lua, const binding *scripts, cop_engine engine);
void watchdog_stop(void);

/* From on_stop on, scripts get longer, as they may be saving the game. */
void watchdog_note_stopping(void);
bool watchdog_was_asked_to_quit(void);
/* If a signal has come that the engine had no handler for, ends the process by it, as it would a game in C. */
void watchdog_obey_signal(void);

#endif
