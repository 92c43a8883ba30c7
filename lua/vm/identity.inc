/* What stands in for an object's address, in a table's hashing and in text. */

/* For a table, a closure, a full userdata or a coroutine. */
static inline uint32_t serial_of(GCObject *object) {
    return vm_block_serial(object->tt == LUA_VTHREAD ? lua_getextraspace(gco2th(object)) : object);
}

/* Keys with the same fingerprint have the same main position in any table. */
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

/* A C function or a light userdata is given a serial number when it is first shown. */
static uint32_t serial_of_light_value(lua_State *L, int index) {
    index = lua_absindex(L, index);
    luaL_checkstack(L, 3, NULL);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, "vm.serials");
    lua_pushvalue(L, index);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushvalue(L, index);
        lua_pushinteger(L, ++vm_state_of(L)->memory.last_serial);
        lua_rawset(L, -3);
        lua_pushinteger(L, vm_state_of(L)->memory.last_serial);
    }
    uint32_t serial = (uint32_t)lua_tointeger(L, -1);
    lua_pop(L, 2);
    return serial;
}

static TValue *index2value(lua_State *L, int index);

static const void *shown_address(lua_State *L, int index) {
    const TValue *value = index2value(L, index);
    uint32_t number = 0;
    if (iscollectable(value)) {
        number = (uint32_t)fingerprint_of(gcvalue(value));
    } else if (ttislcf(value) || ttislightuserdata(value)) {
        number = serial_of_light_value(L, index);
    }
    return (const void *)(uintptr_t)number;
}
