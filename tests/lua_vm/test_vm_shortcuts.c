/* A binding's shortcuts are tried before its metamethods. */
#include "scripts.h"

#include "vm/shortcuts.h"

/* The shortcuts know their own userdata by its size. */
enum { OWN_SIZE = 1, OTHER_SIZE = 2 };

static lua_Integer stored;

static int slow_get(lua_State *lua) {
    lua_pushliteral(lua, "slow");
    return 1;
}

static int slow_set(lua_State *lua) {
    stored = -lua_tointeger(lua, 3);
    return 0;
}

static bool quick_get(lua_State *lua, Udata *object, const TValue *key, TValue *result) {
    (void)lua;
    if (object->len != OWN_SIZE || !ttisinteger(key)) {
        return false;
    }
    setivalue(result, stored);
    return true;
}

static bool quick_set(lua_State *lua, Udata *object, const TValue *key, const TValue *value) {
    if (object->len != OWN_SIZE || !ttisinteger(key)) {
        return false;
    }
    stored = ivalue(value);
    /* As a callback of the engine's might, this moves the stack. */
    return lua_checkstack(lua, 10000);
}

static void add_userdata(lua_State *lua, const char *name, size_t size) {
    static const luaL_Reg metamethods[] = {{"__index", slow_get}, {"__newindex", slow_set}, {NULL, NULL}};
    lua_newuserdatauv(lua, size, 0);
    luaL_newlib(lua, metamethods);
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

static void a_shortcut_stands_in_for_a_metamethod_unless_it_declines(void **state) {
    (void)state;
    lua_State *lua = vm_open((cop_allocator){0});
    add_userdata(lua, "own", OWN_SIZE);
    add_userdata(lua, "other", OTHER_SIZE);
    const char *script = "local plain = setmetatable({}, {__index = type})\n"
                         "own[1] = 5; local first = own[1]; own.name = 7; local second = own[1]; other[2] = 6\n"
                         "return table.concat({first, second, own[1], own.name, other[1], plain[1]}, ' ')";
    assert_string_equal(run_script(lua, script), "slow slow slow slow slow table");
    vm_set_shortcuts(lua, &(vm_shortcuts){.get = quick_get, .set = quick_set});
    assert_string_equal(run_script(lua, script), "5 -7 -6 slow slow table");
    vm_close(lua);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_shortcut_stands_in_for_a_metamethod_unless_it_declines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
