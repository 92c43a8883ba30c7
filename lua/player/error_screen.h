/* What a game shows in place of itself once a script has failed. */
#ifndef LUA_PLAYER_ERROR_SCREEN_H
#define LUA_PLAYER_ERROR_SCREEN_H

#include "player/failure.h"

/* Halts all that the game was doing, and shows the failure, which must outlast the engine, until the player quits. Call
 * it before the frame's scene requests are applied, as from a posted function. False if memory has run out. */
bool error_screen_show(cop_engine engine, const failure *shown);
/* Enlarges a window that is too small to read it in. */
void error_screen_make_room(cop_engine engine);

#endif
