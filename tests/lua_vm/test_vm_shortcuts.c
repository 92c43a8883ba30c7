/* A binding's shortcuts are tried before its metamethods. */
#include "scripts.h"

#include "vm/shortcuts.h"

static lua_Integer stored;

static int slow_get(lua_State *lua) {
    lua_pushliteral(lua, "slow");
    return 1;
}

static int slow_set(lua_State *lua) {
    stored = -lua_tointeger(lua, 3);
    return 0;
}

static bool quick_get(lua_State *lua, const TValue *object, const TValue *key, TValue *result) {
    (void)lua;
    if (!ttistable(object) || !ttisinteger(key)) {
        return false;
    }
    setivalue(result, stored);
    return true;
}

static bool quick_set(lua_State *lua, const TValue *object, const TValue *key, const TValue *value) {
    if (!ttistable(object) || !ttisinteger(key)) {
        return false;
    }
    stored = ivalue(value);
    /* As a callback of the engine's might, this moves the stack. */
    return lua_checkstack(lua, 10000);
}

static void a_shortcut_stands_in_for_its_own_metamethod(void **state) {
    (void)state;
    lua_State *lua = vm_open((cop_allocator){0});
    lua_register(lua, "get", slow_get);
    lua_register(lua, "set", slow_set);
    const char *script = "local own = setmetatable({}, {__index = get, __newindex = set})\n"
                         "local other = setmetatable({}, {__index = type, __newindex = rawset})\n"
                         "own[1] = 5; other[2] = 6; local first = own[1]; own.name = 7\n"
                         "return table.concat({first, own[1], own.name, other[1], other[2]}, ' ')";
    assert_string_equal(run_script(lua, script), "slow slow slow table 6");
    vm_set_shortcuts(lua, &(vm_shortcuts){.index = slow_get, .get = quick_get, .newindex = slow_set, .set = quick_set});
    assert_string_equal(run_script(lua, script), "5 -7 slow table 6");
    vm_close(lua);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_shortcut_stands_in_for_its_own_metamethod)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
