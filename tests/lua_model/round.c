/* One round: a state, an engine, the turns of scripts/round.lua between its frames, and their end. */
#include <string.h>

#include "host.h"

enum { CALLS_IN_A_ROUND = 6000, MOST_FRAMES = 400, CALM_FRAMES = 24 };

static struct {
    lua_State *lua;
    binding *bound;
    uint64_t digest;
    lua_Integer calls, failures;
    bool halts, has_halted;
} now;

/* Any other is a mistake in the test's own scripts, or a message that says too little. */
static bool is_expected(const char *message) {
    static const char *const parts[] = {"planted",
                                        "cop.node: ",
                                        "not enough memory",
                                        "stack overflow",
                                        "yield",
                                        "a callback: ",
                                        "the error is ",

                                        "error in error handling",
                                        "no room on the stack",
                                        "an error in handling an error"};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        if (strstr(message, parts[i])) {
            return true;
        }
    }
    return false;
}

static bool on_failure(const script_failure *failure, void *user) {
    (void)user;
    REQUIRE(!now.has_halted, "a failure was told after the halt: %s", failure->message);
    REQUIRE(is_expected(failure->message), "%s\n%s", failure->message, failure->traceback);
    if (tracing) {
        printf("-- failure: %.200s\n", failure->message);
    }
    now.failures++;
    now.has_halted = now.halts;
    return !now.halts;
}

static int broken(lua_State *lua) {
    memory.is_armed = false;
    luaL_traceback(lua, lua, lua_tostring(lua, 1), 1);
    fail("%s", lua_tostring(lua, -1));
}

static int end_attempt(lua_State *lua, int status, lua_KContext context) {
    (void)context;
    memory.is_armed = false;
    lua_pushboolean(lua, status == LUA_OK || status == LUA_YIELD);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

/* pcall, with the allocator armed. So the test's own books are never short of memory. */
static int attempt(lua_State *lua) {
    lua_pushnil(lua);
    lua_insert(lua, 1);
    memory.is_armed = true;
    return end_attempt(lua, lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, end_attempt), 0);
}

/* Returns whether it was armed before. */
static int arm(lua_State *lua) {
    lua_pushboolean(lua, memory.is_armed);
    memory.is_armed = lua_toboolean(lua, 1);
    return 1;
}

static int set_hardship(lua_State *lua) {
    memory.refusal_odds = (uint64_t)lua_tointeger(lua, 1);
    memory.refusal_length = (uint64_t)lua_tointeger(lua, 2);
    memory.refusals_left = 0;
    memory.cycle_odds = (uint64_t)lua_tointeger(lua, 3);
    memory.always_steps = lua_toboolean(lua, 4);
    return 0;
}

/* How many errors the engine has reported, allocations have been refused, and failures have been told. */
static int troubles(lua_State *lua) {
    cop_engine engine = binding_engine(now.bound);
    lua_pushinteger(lua, cop_engine_is_alive(engine) ? (lua_Integer)cop_engine_stats(engine).errors : 0);
    lua_pushinteger(lua, memory.refused);
    lua_pushinteger(lua, now.failures);
    return 3;
}

static void add_to_digest(const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        now.digest = (now.digest ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    }
}

static int see(lua_State *lua) {
    size_t size = sizeof(double);
    double number = lua_type(lua, 1) == LUA_TNUMBER ? lua_tonumber(lua, 1) : lua_toboolean(lua, 1);
    const void *bytes = lua_type(lua, 1) == LUA_TSTRING ? (const void *)lua_tolstring(lua, 1, &size) : &number;
    add_to_digest(bytes, size);
    return 0;
}

static int count_call(lua_State *lua) {
    REQUIRE(!now.has_halted || !cop_engine_is_alive(binding_engine(now.bound)) || lua_toboolean(lua, 1),
            "a callback ran after the halt");
    now.calls += lua_toboolean(lua, 1);
    return 0;
}

static int add_to_tally(lua_State *lua) {
    tally(lua_tostring(lua, 1), lua_tointeger(lua, 2));
    return 0;
}

static int halt_at_next_failure(lua_State *lua) {
    (void)lua;
    now.halts = true;
    return 0;
}

static int load_script(lua_State *lua) {
    for (size_t i = 0; i < model_scripts.count; i++) {
        const embedded_file *each = &model_scripts.files[i];
        if (strcmp(each->name, lua_pushfstring(lua, "%s.lua", lua_tostring(lua, 1))) == 0) {
            const char *name = lua_pushfstring(lua, "@%s", each->name);
            int status = luaL_loadbufferx(lua, (const char *)each->bytes, each->size, name, "t");
            REQUIRE(status == LUA_OK, "%s", lua_tostring(lua, -1));
            lua_call(lua, 0, 1);
            return 1;
        }
        lua_pop(lua, 1);
    }
    fail("there is no script %s", lua_tostring(lua, 1));
}

static int require_script(lua_State *lua) {
    luaL_requiref(lua, lua_tostring(lua, 1), load_script, false);
    return 1;
}

static void add_host(lua_State *lua, uint64_t seed) {
    static const luaL_Reg functions[] = {{"broken", broken},
                                         {"trace", trace},
                                         {"attempt", attempt},
                                         {"arm", arm},
                                         {"set_hardship", set_hardship},
                                         {"troubles", troubles},
                                         {"see", see},
                                         {"count_call", count_call},
                                         {"tally", add_to_tally},
                                         {"halt_at_next_failure", halt_at_next_failure},
                                         {NULL, NULL}};
    lua_register(lua, "require", require_script);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    luaL_newlib(lua, functions);
    add_description(lua);
    lua_pushinteger(lua, (lua_Integer)seed);
    lua_setfield(lua, -2, "seed");
    lua_setfield(lua, -2, "host");
    lua_pop(lua, 1);
}

/* Its argument names a function of round.lua. */
static int call_stage(lua_State *lua) {
    luaL_requiref(lua, "round", load_script, false);
    lua_getfield(lua, -1, lua_tostring(lua, 1));
    lua_call(lua, 0, 0);
    return 0;
}

static void run_stage(const char *name) {
    memory.is_armed = false;
    lua_pushcfunction(now.lua, call_stage);
    lua_pushstring(now.lua, name);
    bool worked = binding_call(now.bound, 1);
    REQUIRE(worked || now.has_halted, "the stage \"%s\" failed", name);
    REQUIRE(lua_gettop(now.lua) == 0, "%d values were left on the stack", lua_gettop(now.lua));
}

static void ignore_notice(cop_engine engine, const char *message, void *user) {
    (void)engine;
    (void)message;
    (void)user;
}

static cop_engine start_engine(bool with_gl) {
    cop_engine_def def = *binding_game(now.bound);
    def.display = with_gl ? COP_DISPLAY_OFFSCREEN : COP_DISPLAY_NONE;
    def.assets = "files";
    def.allocator = harsh_allocator();
    def.on_notice = ignore_notice;
    return cop_engine_create(&def);
}

static bool step(cop_engine engine) {
    if (tracing) {
        printf("-- a frame, after the digest %016llx\n", (unsigned long long)now.digest);
    }
    memory.is_armed = true;
    bool goes_on = cop_engine_step(engine, 1.0 / 30);
    REQUIRE(lua_gettop(now.lua) == 0, "a frame left %d values on the stack", lua_gettop(now.lua));
    return goes_on;
}

static uint64_t play_once(uint64_t seed) {
    memory = (hardship){.dice = seed};
    memset(&now, 0, sizeof now);
    now.lua = vm_open(harsh_allocator());
    harden_state(now.lua);
    now.bound = binding_open(now.lua, on_failure, NULL);
    add_host(now.lua, seed);
    run_stage("begin");
    cop_engine engine = start_engine(seed % 8 == 0);
    REQUIRE(!COP_IS_NULL(engine), "the engine did not start");
    bool goes_on = true;
    for (int frame = 0; goes_on && frame < MOST_FRAMES && now.calls < CALLS_IN_A_ROUND; frame++) {
        run_stage("turn");
        goes_on = step(engine);
    }
    for (int frame = 0; goes_on && frame < CALM_FRAMES; frame++) {
        run_stage("calm_down");
        goes_on = step(engine);
    }
    uint64_t draws = cop_engine_stats(engine).draw_hash;
    add_to_digest(&draws, sizeof draws);
    run_stage(goes_on ? "check_objects_are_let_go" : "calm_down");
    run_stage("last_turn");
    memory.is_armed = true;
    cop_engine_destroy(engine);
    run_stage("finish");
    vm_close(now.lua);
    REQUIRE(bytes_held() == 0, "%ld bytes have leaked", bytes_held());
    tally("a round that halts", now.has_halted);
    return now.digest;
}

lua_Integer play_round(uint64_t seed) {
    uint64_t digest = play_once(seed);
    REQUIRE(seed % 7 != 0 || play_once(seed) == digest, "a second run gave other results, or another draw hash");
    return now.calls;
}
