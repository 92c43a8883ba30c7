/* Tries a binding's shortcuts before Lua looks for a metamethod: see shortcuts.h. */

static inline void get_by_shortcut(lua_State *L, const TValue *object, TValue *key, StkId result, const TValue *slot) {
    const vm_shortcuts *shortcuts = &vm_state_of(L)->shortcuts;
    if (!(ttisfulluserdata(object) && shortcuts->get && shortcuts->get(L, uvalue(object), key, s2v(result)))) {
        luaV_finishget(L, object, key, result, slot);
    }
}

static inline void set_by_shortcut(lua_State *L, const TValue *object, TValue *key, TValue *value, const TValue *slot) {
    const vm_shortcuts *shortcuts = &vm_state_of(L)->shortcuts;
    if (!(ttisfulluserdata(object) && shortcuts->set && shortcuts->set(L, uvalue(object), key, value))) {
        luaV_finishset(L, object, key, value, slot);
    }
}

/* lvm.c both defines and calls these two, and only the calls are to change. Their first word tells them apart: it is
 * `lua_State` in a definition, and `L` in a call. */
#define luaV_finishget(...) GET_WITH_##__VA_ARGS__)
#define GET_WITH_lua_State (luaV_finishget)(lua_State
#define GET_WITH_L get_by_shortcut(L
#define luaV_finishset(...) SET_WITH_##__VA_ARGS__)
#define SET_WITH_lua_State (luaV_finishset)(lua_State
#define SET_WITH_L set_by_shortcut(L
