/* What the files of the Lua model test share. The test itself is in scripts/, and this program is its host. */
#ifndef TESTS_LUA_MODEL_HOST_H
#define TESTS_LUA_MODEL_HOST_H

#include "binding/binding.h"
#include "binding/embedded.h"

extern const embedded_folder model_scripts;
extern bool tracing;

/* main.c */
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail(__VA_ARGS__))
/* Counts across rounds. Each name that is ever given must have come to more than zero by the end of a long run. */
void tally(const char *name, lua_Integer count);

/* memory.c: one allocator for Lua and the engine. It refuses, and hurries the collector, only while it is armed. */
typedef struct hardship {
    bool is_armed;
    uint64_t dice;
    uint64_t refusal_odds; /* One request in this many starts a refusal. With 0, none does. */
    uint64_t refusal_length, refusals_left;
    uint64_t cycle_odds; /* One of Lua's requests in this many is followed by a whole cycle of the collector. */
    bool always_steps;   /* The others are followed by a step. */
    lua_Integer refused; /* So far. */
} hardship;
extern _Thread_local hardship memory;
cop_allocator harsh_allocator(void);
/* Most of Lua's blocks come from pages, and so would seldom be refused. After this, any of them may be. */
void harden_state(lua_State *lua);
long bytes_held(void);

/* description.c: adds the functions that describe the binding's tables to the table on top of the stack. */
void add_description(lua_State *lua);

/* trace.c: trace(depth, text, ...) prints a line with those values. */
int trace(lua_State *lua);

/* round.c: returns how many calls it made. */
lua_Integer play_round(uint64_t seed);

/* starving.c */
void starve_openings(uint64_t seed);

#endif
