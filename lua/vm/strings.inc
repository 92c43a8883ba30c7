/* Lua's string library, with nothing that follows the processor or the word size. */

/* Which NaN a calculation gives depends on the processor, and string.pack would show it. */
static lua_Number check_number_with_one_nan(lua_State *L, int argument) {
    lua_Number number = luaL_checknumber(L, argument);
    if (number != number) {
        static const uint64_t quiet_nan = 0x7ff8000000000000;
        memcpy(&number, &quiet_nan, sizeof number);
    }
    return number;
}

/* A pattern can backtrack for years. Each attempt tests its depth with l_unlikely, where `ms` is the matcher's state,
 * so that is where to look for an interrupt. In the library's other functions, `ms` is this placeholder. */
struct MatchState;
static const int ms;
static inline void check_interrupt_of_matcher(struct MatchState *matcher);
#undef l_unlikely
#define l_unlikely(x) \
    (check_interrupt_of_matcher(_Generic(ms, struct MatchState * : ms, default : NULL)), luai_unlikely(x))

#define luaL_checknumber check_number_with_one_nan
#include "lstrlib.c"

static inline void check_interrupt_of_matcher(struct MatchState *matcher) {
    if (matcher) {
        check_interrupt(matcher->L);
    }
}

/* Lua would cut a position down to a size_t. No string is as long as this. */
static inline lua_State *with_small_position(lua_State *L, int argument) {
    if (lua_tointeger(L, argument) > INT32_MAX) {
        lua_pushinteger(L, INT32_MAX);
        lua_replace(L, argument);
    }
    return L;
}

/* Rewrites a format of string.pack's so that its native sizes are those of 64-bit Linux. */
static lua_State *with_fixed_sizes(lua_State *L) {
    const char *format = luaL_checkstring(L, 1);
    if (!strpbrk(format, "lLTs!")) {
        return L;
    }
    luaL_Buffer fixed;
    luaL_buffinit(L, &fixed);
    for (; *format; format++) {
        luaL_addchar(&fixed, *format == 'l' ? 'j' : *format == 'L' || *format == 'T' ? 'J' : *format);
        if ((*format == 's' || *format == '!') && !isdigit(format[1])) {
            luaL_addchar(&fixed, '8');
        }
    }
    luaL_pushresult(&fixed);
    lua_replace(L, 1);
    return L;
}

static int string_byte(lua_State *L) {
    return str_byte(with_small_position(L, 2));
}

static int string_sub(lua_State *L) {
    return str_sub(with_small_position(L, 2));
}

static int string_find(lua_State *L) {
    return str_find(with_small_position(L, 3));
}

static int string_match(lua_State *L) {
    return str_match(with_small_position(L, 3));
}

static int string_gmatch(lua_State *L) {
    return gmatch(with_small_position(L, 3));
}

static int string_pack(lua_State *L) {
    return str_pack(with_fixed_sizes(L));
}

static int string_packsize(lua_State *L) {
    return str_packsize(with_fixed_sizes(L));
}

static int string_unpack(lua_State *L) {
    return str_unpack(with_small_position(with_fixed_sizes(L), 3));
}

/* Lua would copy nothing as many times as it is asked to. */
static int string_rep(lua_State *L) {
    size_t length, separator_length;
    luaL_checklstring(L, 1, &length);
    luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator_length);
    if (length > 0 || separator_length > 0) {
        return str_rep(L);
    }
    lua_settop(L, 1);
    return 1;
}

const luaL_Reg vm_string_functions[] = {
    {"byte", string_byte},   {"find", string_find}, {"gmatch", string_gmatch},
    {"match", string_match}, {"pack", string_pack}, {"packsize", string_packsize},
    {"rep", string_rep},     {"sub", string_sub},   {"unpack", string_unpack},
    {"dump", NULL},          {NULL, NULL},
};
