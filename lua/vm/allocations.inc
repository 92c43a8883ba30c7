/* Counts what is allocated, in nominal bytes. These are near to the real sizes, but the same on every machine, and
 * they alone decide when the collector runs. */

enum {
    NOMINAL_SLOT = 16,
    NOMINAL_STRING = 32,
    NOMINAL_OBJECT = 64,
    /* A binding's structs hold pointers, so their size says nothing that all machines agree on. Userdata of this size
     * or more are taken to be arrays of numbers, and are counted in whole kilobytes, which hides a small header. */
    LARGE_USERDATA = 16 * 1024,
    NOMINAL_USERDATA = 256,
};

static inline void count_bytes(lua_State *L, int64_t bytes) {
    vm_state_of(L)->collector.debt += bytes;
}

static inline void count_items(lua_State *L, int64_t count, size_t item_size) {
    if (count > 0) {
        count_bytes(L, item_size == 1 ? count : count * NOMINAL_SLOT);
    }
}

static inline int64_t nominal_size(int type, size_t size) {
    if (type == LUA_TSTRING) {
        return NOMINAL_STRING + (int64_t)(size - sizelstring(0));
    }
    if (type == LUA_TUSERDATA) {
        int64_t length = (int64_t)(size - udatamemoffset(0));
        return length < LARGE_USERDATA ? NOMINAL_USERDATA : length / 1024 * 1024;
    }
    return NOMINAL_OBJECT;
}

static inline void *make_object(lua_State *L, int type, size_t size) {
    count_bytes(L, nominal_size(type, size));
    void *block = luaM_malloc_(L, size, type);
    vm_state_of(L)->collector.string_bytes += type == LUA_TSTRING ? nominal_size(type, size) : 0;
    return block;
}

static inline void free_string(lua_State *L, void *block, size_t size) {
    vm_state_of(L)->collector.string_bytes -= nominal_size(LUA_TSTRING, size);
    luaM_free_(L, block, size);
}

#undef luaM_newobject
#define luaM_newobject make_object
#undef luaM_freemem
#define luaM_freemem(L, block, size) _Generic(block, TString * : free_string, default : luaM_free_)(L, block, size)
#undef luaM_newvector
#define luaM_newvector(L, count, T) (count_items(L, count, sizeof(T)), (T *)luaM_malloc_(L, (count) * sizeof(T), 0))
#undef luaM_reallocvector
#define luaM_reallocvector(L, items, old_count, count, T)                \
    (count_items(L, (int64_t)(count) - (int64_t)(old_count), sizeof(T)), \
     (T *)luaM_realloc_(L, items, (size_t)(old_count) * sizeof(T), (size_t)(count) * sizeof(T)))
/* The compiler's arrays are counted once, when they are trimmed. */
#undef luaM_shrinkvector
#define luaM_shrinkvector(L, items, capacity, count, T) \
    (count_items(L, count, sizeof(T)), (items) = (T *)luaM_shrinkvector_(L, items, &(capacity), count, sizeof(T)))

static void pay_debt(lua_State *L);

#undef luaC_condGC
#define luaC_condGC(L, before, after)             \
    {                                             \
        if (vm_state_of(L)->collector.debt > 0) { \
            before;                               \
            pay_debt(L);                          \
            after;                                \
        }                                         \
    }

TString *stock_new_string(lua_State *L, const char *text);

/* Lua caches strings by the address of their text. For a long one, that would decide whether anything is allocated. */
TString *luaS_new(lua_State *L, const char *text) {
    size_t length = strlen(text);
    return length > LUAI_MAXSHORTLEN ? luaS_newlstr(L, text, length) : stock_new_string(L, text);
}
