/* The files that "copra new" writes. */
#ifndef COMMAND_STARTER_H
#define COMMAND_STARTER_H

#include "binding/embedded.h"

/* The folders starter, lua_starter and lua/stubs. The game in Lua takes its assets and its icon from the first. */
extern const embedded_folder c_starter, lua_starter, lua_stubs;

#endif
