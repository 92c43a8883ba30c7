/* What Lua's collector sees of a table. */

/* A bit of a table's `flags` that Lua does not use: see ordered_tables.inc. */
enum { ORDERED_FLAG = 1 << 6 };
_Static_assert(((maskflags | BITRAS) & ORDERED_FLAG) == 0, "Lua uses this flag");

static inline bool is_ordered(const Table *table) {
    return table->flags & ORDERED_FLAG;
}

/* The nodes that hold the table's keys. */
static inline Node *entries_of(const Table *table) {
    return is_ordered(table) ? table->node + sizenode(table) : table->node;
}

/* To a quiet collector no table is weak: see collector.inc. */
static inline const TValue *metamethod_for_collector(global_State *g, Table *metatable, TMS event) {
    return event == TM_MODE && ((vm_state *)g->ud)->collector.is_quiet ? NULL : gfasttm(g, metatable, event);
}
