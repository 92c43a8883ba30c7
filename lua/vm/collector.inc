/* Decides when Lua's incremental collector takes its steps, and when finalizers run.
 *
 * It goes by nominal bytes (see allocations.inc) and by the collector's own count of its work, which is in slots and
 * objects. So weak tables are cleared, and objects finalized, at the same moment on every machine.
 *
 * That moment would still move with each edit to the script. So while the heap is small, the steps that allocation
 * brings about are *quiet*: they clear no weak table and finalize nothing. That is left to a *clearing*, a whole cycle
 * at the end of a certain frame. In a large heap a clearing would hold the frame up, so there no step is quiet. */

enum {
    STEP_BYTES = 8 * 1024, /* Allocated between two steps. */
    BYTES_PER_WORK = 4,    /* A cycle ends by the time that the heap has grown by about a half. */
    SHORTEST_PAUSE = 256 * 1024,
    /* A game that makes no garbage may still drop a texture, so the frames alone bring a cycle about. */
    LONGEST_PAUSE_FRAMES = 600,
    LARGE_HEAP = 4 * 1024 * 1024, /* A clearing of this much takes a few milliseconds. */
};

/* Takes the object that `link` points to off the list of those that wait for their finalizer. */
static GCObject *take_from_queue(global_State *g, GCObject **link) {
    GCObject *object = *link;
    if (g->sweepgc == &object->next) {
        g->sweepgc = link;
    }
    *link = object->next;
    object->next = g->tobefnz;
    g->tobefnz = object;
    return udata2finalize(g);
}

/* Each long string that a luaL_Buffer has built leaves a box with a finalizer. No script can see those, and a loop
 * would pile them up, so they wait neither for a clearing nor for the frame's end. */
static bool is_buffer_box(global_State *g, GCObject *object) {
    const TValue *method = object->tt == LUA_VUSERDATA ? gfasttm(g, gco2u(object)->metatable, TM_GC) : NULL;
    return method && ttislcf(method) && fvalue(method) == boxgc;
}

static void spare_objects_with_finalizers(global_State *g) {
    for (GCObject *object = g->finobj; object; object = object->next) {
        if (!is_buffer_box(g, object)) {
            markobject(g, object);
        }
    }
}

static void free_buffer_boxes(global_State *g) {
    for (GCObject **link = &g->tobefnz; *link;) {
        if (is_buffer_box(g, *link)) {
            UBox *box = (UBox *)getudatamem(gco2u(*link));
            g->frealloc(g->ud, box->box, box->bsize, 0);
            take_from_queue(g, link);
        } else {
            link = &(*link)->next;
        }
    }
}

/* Lua 5.4.7 does not look at a table with weak keys and values twice, and so would free a metatable that it was given
 * in the middle of a cycle. */
static void revisit_weak_tables(global_State *g) {
    while (g->allweak) {
        Table *table = gco2t(g->allweak);
        g->allweak = table->gclist;
        table->gclist = g->grayagain;
        g->grayagain = obj2gco(table);
    }
}

/* Works until the cycle has ended, which gives true, or the budget is spent. */
static bool advance_cycle(lua_State *L, int64_t budget) {
    global_State *g = G(L);
    vm_collector *collector = &vm_state_of(L)->collector;
    while (budget > 0 && g->gcstate != GCScallfin) {
        if (g->gcstate == GCSpause) {
            collector->marked = 0;
        } else if (g->gcstate == GCSenteratomic) {
            revisit_weak_tables(g);
            if (collector->is_quiet) {
                spare_objects_with_finalizers(g);
            }
        }
        bool is_marking = keepinvariant(g);
        int64_t work = (int64_t)singlestep(L);
        collector->marked += is_marking ? work * NOMINAL_SLOT : 0;
        budget -= work;
    }
    if (g->gcstate != GCScallfin) {
        collector->debt = budget * BYTES_PER_WORK - STEP_BYTES;
        return false;
    }
    free_buffer_boxes(g);
    g->gcstate = GCSpause;
    bool was_large = collector->is_large;
    collector->is_large = collector->marked + collector->string_bytes > LARGE_HEAP;
    collector->pause = collector->marked > SHORTEST_PAUSE ? collector->marked : SHORTEST_PAUSE;
    /* It may be large only with what quiet steps have spared. */
    collector->debt = collector->is_large && !was_large ? -STEP_BYTES : -collector->pause;
    return true;
}

static bool take_step(lua_State *L) {
    int64_t debt = vm_state_of(L)->collector.debt;
    return advance_cycle(L, ((debt > 0 ? debt : 0) + STEP_BYTES) / BYTES_PER_WORK);
}

static void pay_debt(lua_State *L) {
    vm_collector *collector = &vm_state_of(L)->collector;
    if (gcrunning(G(L))) {
        collector->is_quiet = !collector->is_large;
        take_step(L);
        collector->is_quiet = false;
    } else {
        collector->debt = -STEP_BYTES;
    }
}

static void call_finalizers(lua_State *L, void *unused) {
    global_State *g = G(L);
    /* Those that join the queue meanwhile must wait, or finalizers that make more of their kind would never end. */
    size_t count = 0;
    for (GCObject *object = g->tobefnz; object; object = object->next) {
        count++;
    }
    for (; count > 0 && g->tobefnz; count--) {
        TValue object;
        setgcovalue(L, &object, take_from_queue(g, &g->tobefnz));
        const TValue *method = luaT_gettmbyobj(L, &object, TM_GC);
        if (!notm(method)) {
            setobj2s(L, L->top.p++, method);
            setobj2s(L, L->top.p++, &object);
            luaD_callnoyield(L, L->top.p - 2, 0);
        }
    }
}

static void run_finalizers(lua_State *L) {
    vm_collector *collector = &vm_state_of(L)->collector;
    if (!G(L)->tobefnz || collector->finalizing) {
        return;
    }
    luaL_checkstack(L, 2, NULL);
    collector->finalizing = true;
    L->ci->callstatus |= CIST_FIN;
    int status = luaD_pcall(L, call_finalizers, NULL, savestack(L, L->top.p), L->errfunc);
    L->ci->callstatus &= ~CIST_FIN;
    collector->finalizing = false;
    if (status != LUA_OK) {
        luaD_throw(L, status);
    }
}

static void collect_all(lua_State *L) {
    /* What a cycle has marked so far may be garbage by now. */
    if (keepinvariant(G(L))) {
        entersweep(L);
    }
    if (G(L)->gcstate != GCSpause) {
        advance_cycle(L, INT64_MAX);
    }
    advance_cycle(L, INT64_MAX);
    run_finalizers(L);
}

void vm_clear_soon(lua_State *L) {
    vm_state_of(L)->collector.frames_since_clearing = LONGEST_PAUSE_FRAMES;
}

bool vm_is_clearing_due(lua_State *L) {
    const vm_collector *collector = &vm_state_of(L)->collector;
    return gcrunning(G(L)) && !collector->is_large && collector->frames_since_clearing == LONGEST_PAUSE_FRAMES;
}

void vm_end_frame(lua_State *L) {
    vm_collector *collector = &vm_state_of(L)->collector;
    bool is_clearing = vm_is_clearing_due(L);
    collector->frames_since_clearing = collector->frames_since_clearing % LONGEST_PAUSE_FRAMES + 1;
    if (is_clearing) {
        collect_all(L);
        return;
    }
    if (gcrunning(G(L))) {
        collector->debt += collector->is_large ? collector->pause / LONGEST_PAUSE_FRAMES + 1 : 0;
        if (collector->debt > 0 || G(L)->gcstate != GCSpause) {
            pay_debt(L);
        }
    }
    run_finalizers(L);
}

/* As in Lua's manual, but there is one mode, whose pace cannot be set. */
int lua_gc(lua_State *L, int what, ...) {
    global_State *g = G(L);
    if (g->gcstp & (GCSTPGC | GCSTPCLS)) {
        return -1;
    }
    switch (what) {
    case LUA_GCSTOP:
    case LUA_GCRESTART:
    case LUA_GCISRUNNING:
    case LUA_GCCOUNT:
    case LUA_GCCOUNTB: return stock_gc(L, what);
    case LUA_GCCOLLECT: collect_all(L); return 0;
    case LUA_GCSTEP: {
        va_list arguments;
        va_start(arguments, what);
        int kilobytes = va_arg(arguments, int);
        va_end(arguments);
        count_bytes(L, kilobytes > 0 ? (int64_t)kilobytes * 1024 : 0);
        return (kilobytes <= 0 || vm_state_of(L)->collector.debt > 0) && take_step(L);
    }
    case LUA_GCSETPAUSE: return LUAI_GCPAUSE;
    case LUA_GCSETSTEPMUL: return LUAI_GCMUL;
    case LUA_GCGEN:
    case LUA_GCINC: return LUA_GCINC;
    default: return -1;
    }
}
