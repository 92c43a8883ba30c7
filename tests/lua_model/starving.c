/* Runs out of memory, for good, somewhere on the way from no state to a game that has started. */
#include "host.h"

static const char game[] = "local cop = ... cop.run { title = 'Starved', on_start = function()"
                           "  local scene = cop.scene() scene.own = {} scene:on_update(function() end)"
                           "  cop.director.push(scene) end }";

static bool count_failure(const script_failure *failure, void *user) {
    REQUIRE(failure->message[0] && failure->traceback, "a failure has no message");
    ++*(int *)user;
    return false;
}

static int load_game(lua_State *lua) {
    if (luaL_loadstring(lua, game) != LUA_OK) {
        return lua_error(lua);
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_getfield(lua, -1, "copra");
    lua_remove(lua, -2);
    lua_call(lua, 1, 0);
    return 0;
}

/* Of the opening, the main chunk and the engine, the first few are `spared`. */
static void start_game(lua_State *lua, size_t spared) {
    int failures = 0;
    memory.is_armed = spared < 1;
    binding *bound = binding_open(lua, count_failure, &failures);
    memory.is_armed = spared < 2;
    lua_pushcfunction(lua, load_game);
    bool has_game = bound && binding_call(bound, 0);
    REQUIRE(failures == !has_game, "the script %s, and %d failures were told", has_game ? "ran" : "failed", failures);
    memory.is_armed = true;
    if (has_game) {
        cop_engine_def def = *binding_game(bound);
        def.display = COP_DISPLAY_NONE;
        def.allocator = harsh_allocator();
        cop_engine engine = cop_engine_create(&def);
        cop_engine_step(engine, 1.0 / 60);
        cop_engine_destroy(engine);
    }
    tally("a lack of memory as the binding opens", !bound);
    tally("a lack of memory as the game starts", has_game && memory.refused > 0);
}

void starve_openings(uint64_t seed) {
    static const uint64_t odds[] = {3000, 8000, 60, 200, 30, 100};
    for (size_t i = 0; i < sizeof odds / sizeof odds[0]; i++) {
        memory =
            (hardship){.dice = seed * 31 + i, .refusal_odds = odds[i], .refusal_length = seed % 2 ? 2 : UINT64_MAX};
        lua_State *lua = vm_open(harsh_allocator());
        harden_state(lua);
        start_game(lua, i / 2);
        vm_close(lua);
        REQUIRE(bytes_held() == 0, "%ld bytes have leaked from a start with too little memory", bytes_held());
    }
}
