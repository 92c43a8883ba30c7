/* Turns what would crash or hang stock Lua into an error, and says what to use in place of what a game does not have.
 */

static const char *advice_for(const char *variable) {
    static const char for_os[] = "a game has no 'os': use cop.time for the time, and cop.save to keep data";
    static const char for_io[] = "a game has no 'io': use cop.file.load to read, cop.save to keep data, or print";
    static const char for_modules[] = "a game loads its scripts with require";
    static const char *const advice[][2] = {
        {" (global 'os')", for_os},
        {" (local 'os')", for_os},
        {" (upvalue 'os')", for_os},
        {" (global 'io')", for_io},
        {" (local 'io')", for_io},
        {" (upvalue 'io')", for_io},
        {" (global 'dofile')", for_modules},
        {" (global 'loadfile')", for_modules},
        {" (global 'package')", for_modules},
        {" (global 'loadstring')", "Lua 5.4 calls it load"},
        {" (global 'unpack')", "Lua 5.4 calls it table.unpack"},
    };
    for (size_t i = 0; i < sizeof advice / sizeof advice[0]; i++) {
        if (strcmp(variable, advice[i][0]) == 0) {
            return advice[i][1];
        }
    }
    return NULL;
}

/* Those names really are nil, so that libraries can test for them. It is the error that gives the advice. */
static void raise_if_left_out(lua_State *L, const TValue *value, const char *action) {
    StkId top = L->top.p;
    const char *variable = ttisnil(value) ? varinfo(L, value) : "";
    const char *advice = advice_for(variable);
    if (advice) {
        luaG_runerror(L, "attempt to %s a nil value%s; %s", action, variable, advice);
    }
    L->top.p = top;
}

static l_noret explain_type_error(lua_State *L, const TValue *value, const char *action) {
    raise_if_left_out(L, value, action);
    luaG_typeerror(L, value, action);
}

/* A table that is its own __call would take hours to fill the stack, an argument at a time. */
static const TValue *call_metamethod_of(lua_State *L, const TValue *object) {
    enum { LONGEST_CHAIN = 100 };
    raise_if_left_out(L, object, "call");
    const TValue *first = luaT_gettmbyobj(L, object, TM_CALL);
    const TValue *link = first;
    for (int length = 1; !ttisfunction(link) && !ttisnil(link); length++) {
        if (length == LONGEST_CHAIN) {
            luaG_runerror(L, "'__call' chain too long; possible loop");
        }
        link = luaT_gettmbyobj(L, link, TM_CALL);
    }
    return first;
}

/* Compiled chunks are not checked, so a damaged one could do anything. This takes the place of lundump.c. */
LClosure *luaU_undump(lua_State *L, ZIO *input, const char *name) {
    luaO_pushfstring(L, "attempt to load a binary chunk; a game's scripts must be text");
    luaD_throw(L, LUA_ERRSYNTAX);
}

int stock_closethread(lua_State *L, lua_State *from);

/* Lua 5.4.7 would keep the place of a message handler on a stack that it is unwinding. */
int lua_closethread(lua_State *L, lua_State *from) {
    L->errfunc = 0;
    return stock_closethread(L, from);
}

void stock_exp2val(FuncState *function, expdesc *expression);

/* Lua 5.4.7 compiles an upvalue that is indexed by a comparison, as in t[a < b], to wrong code. */
void luaK_exp2val(FuncState *function, expdesc *expression) {
    if (expression->k == VJMP) {
        luaK_exp2anyreg(function, expression);
    } else {
        stock_exp2val(function, expression);
    }
}
