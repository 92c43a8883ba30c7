/* The module "copra", as the program that runs a script sees it.
 *
 * A run goes: binding_open(), the script's main chunk by binding_call(), an engine made from binding_game(), the
 * engine's end, and vm_close(). All of the binding's memory is the state's. */
#ifndef LUA_BINDING_BINDING_H
#define LUA_BINDING_BINDING_H

#include "vm/vm.h"

typedef struct binding binding;

/* An error that no script caught. The strings last for the call. */
typedef struct script_failure {
    const char *message;   /* As a rule it starts with the file and the line. */
    const char *traceback; /* A line for each call, innermost first. It may be "". */
} script_failure;

/* Returns whether scripts are to go on running. If not, no callback reaches a script from then on. */
typedef bool (*script_failure_fn)(const script_failure *failure, void *user);

/* Puts the module among the loaded ones, in the registry's LUA_LOADED_TABLE. If there is no memory it tells
 * `on_failure`, and returns null. */
binding *binding_open(lua_State *lua, script_failure_fn on_failure, void *user);

/* Calls the function that lies beneath that many arguments on the main thread's stack, and pops them all. An error goes
 * to `on_failure`, and gives false. */
bool binding_call(binding *self, int argument_count);

/* For a watchdog, on any thread: a number for the outermost call of a script that is running now, or else 0. */
uint32_t binding_running_call(const binding *self);

/* Gives scripts an engine to read files through until the game's own has started. */
void binding_use_files_of(binding *self, cop_engine engine);

/* The engine that files are read through now: the game's once it has started, and before that the one above. */
cop_engine binding_files(const binding *self);

/* What the script has passed to cop.run, or null. It lasts as long as the state. Its `on_start` and `on_stop` are never
 * null and must be called, with its `user`. So must its `script_place`. */
const cop_engine_def *binding_game(const binding *self);

/* The game's engine, from its `on_start` on. Otherwise null. */
cop_engine binding_engine(const binding *self);

#endif
