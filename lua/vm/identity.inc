/* What stands in for an object's address, among a table's former keys and in text. */

/* Whether Lua knows the value only by its address. */
static inline bool is_object(const TValue *value) {
    return ttype(value) >= LUA_TTABLE || ttislightuserdata(value);
}

/* For a table, a closure, a full userdata or a coroutine. */
static inline uint32_t serial_of(GCObject *object) {
    return vm_block_serial(object->tt == LUA_VTHREAD ? lua_getextraspace(gco2th(object)) : object);
}

/* No two objects have the same one. Strings that do have the same main position in any table. */
static inline lua_Integer fingerprint_of(GCObject *key) {
    if (novariant(key->tt) != LUA_TSTRING) {
        return serial_of(key);
    }
    TString *string = gco2ts(key);
    return -1 - (lua_Integer)(key->tt == LUA_VSHRSTR ? string->hash : luaS_hashlongstr(string));
}

/* The collector does this to the key of an empty node, whose value has room for the fingerprint: see tables.inc. */
static inline void bury_key(Node *node) {
    gval(node)->value_.i = fingerprint_of(gckey(node));
    keytt(node) = LUA_TDEADKEY;
}

/* Objects are numbered as they are first shown, so the numbers do not depend on what else the script has made. */
uint32_t vm_shown_number(lua_State *L, int index) {
    index = lua_absindex(L, index);
    luaL_checkstack(L, 4, NULL);
    lua_getfield(L, LUA_REGISTRYINDEX, VM_SHOWN_NUMBERS);
    lua_pushvalue(L, index);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        lua_pushinteger(L, ++vm_state_of(L)->last_shown_number);
        lua_replace(L, -2);
        lua_pushvalue(L, index);
        lua_pushvalue(L, -2);
        lua_rawset(L, -4);
    }
    uint32_t number = (uint32_t)lua_tointeger(L, -1);
    lua_pop(L, 2);
    return number;
}

static TValue *index2value(lua_State *L, int index);

static const void *shown_address(lua_State *L, int index) {
    const TValue *value = index2value(L, index);
    uint32_t number = 0;
    if (is_object(value)) {
        number = vm_shown_number(L, index);
    } else if (ttisstring(value)) {
        number = (uint32_t)fingerprint_of(gcvalue(value));
    }
    return (const void *)(uintptr_t)number;
}
