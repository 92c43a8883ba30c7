/* Tries a binding's shortcuts before its metamethods: see shortcuts.h. */

static inline void vm_index_shortcut(lua_State *L, const TValue *method, const TValue *object, const TValue *key,
                                     StkId result) {
    const vm_shortcuts *shortcuts = &vm_state_of(L)->shortcuts;
    if (!(ttislcf(method) && fvalue(method) == shortcuts->index && shortcuts->get(L, object, key, s2v(result)))) {
        luaT_callTMres(L, method, object, key, result);
    }
}

static inline void vm_newindex_shortcut(lua_State *L, const TValue *method, const TValue *object, const TValue *key,
                                        const TValue *value) {
    const vm_shortcuts *shortcuts = &vm_state_of(L)->shortcuts;
    if (!(ttislcf(method) && fvalue(method) == shortcuts->newindex && shortcuts->set(L, object, key, value))) {
        luaT_callTM(L, method, object, key, value);
    }
}
