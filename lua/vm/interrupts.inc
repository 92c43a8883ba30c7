/* Stops a script that vm_interrupt() has been called for.
 *
 * Lua's own hooks slow every instruction, and cannot be set safely from another thread. Here the script's thread looks
 * at a flag wherever it could go on for ever: at each jump, loop and call. */

static void describe_interrupt(lua_State *L, char *message, size_t size) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        if (frame.currentline > 0) {
            snprintf(message, size, "%s:%d: interrupted", frame.short_src, frame.currentline);
            return;
        }
    }
    snprintf(message, size, "interrupted");
}

/* Each time that this is raised again on the way out, it names the place where the script was first stopped. */
static l_noret raise_interrupt(lua_State *L) {
    vm_state *state = vm_state_of(L);
    if (!state->interrupt_message[0]) {
        describe_interrupt(L, state->interrupt_message, sizeof state->interrupt_message);
    }
    if (isLua(L->ci) && L->top.p < L->ci->top.p) {
        L->top.p = L->ci->top.p;
    }
    luaD_checkstack(L, 2);
    luaO_pushfstring(L, "%s", state->interrupt_message);
    /* A script's own message handler would only be interrupted in its turn. */
    if (L->errfunc != 0 && ttisLclosure(s2v(restorestack(L, L->errfunc)))) {
        luaD_throw(L, LUA_ERRRUN);
    }
    luaG_errormsg(L);
}

__attribute__((cold, noinline)) static void attend(lua_State *L) {
    vm_state *state = vm_state_of(L);
    vm_set_attention(state, false);
    void (*call_soon)(void) = atomic_exchange(&state->call_soon, NULL);
    if (call_soon) {
        call_soon();
    }
    if (atomic_load(&state->interrupted)) {
        vm_set_attention(state, true);
        raise_interrupt(L);
    }
}

static inline bool needs_attention(lua_State *L) {
    return luai_unlikely(atomic_load_explicit(&vm_attention_count, memory_order_relaxed));
}

static inline void check_interrupt(lua_State *L) {
    if (needs_attention(L)) {
        attend(L);
    }
}

/* For the interpreter's loop, which keeps its place in a local variable. */
static inline void check_interrupt_at(lua_State *L, const Instruction *pc) {
    if (needs_attention(L)) {
        L->ci->u.l.savedpc = pc;
        attend(L);
    }
}
