/* Keeps the order of a table's keys the same whenever the collector runs.
 *
 * A key that is set to nil keeps its node, and goes back there if it is set again. But in stock Lua the collector
 * forgets such keys, so the node that one returns to depends on its timing. Here a forgotten key leaves a fingerprint,
 * and an empty node is always found by that, whether or not the collector has been. */

static inline bool was_node_of(Node *node, lua_Integer fingerprint) {
    if (keyisdead(node)) {
        return gval(node)->value_.i == fingerprint;
    }
    return keyiscollectable(node) && fingerprint_of(gckey(node)) == fingerprint;
}

static inline Node *find_former_node(Table *table, const TValue *key) {
    Node *node = ttisshrstring(key) ? hashstr(table, tsvalue(key)) : mainpositionTV(table, key);
    for (;; node += gnext(node)) {
        if (isempty(gval(node)) && was_node_of(node, fingerprint_of(gcvalue(key)))) {
            return node;
        }
        /* A dead key that once had this one's address would mislead `next`. */
        if (keyisdead(node) && gckey(node) == gcvalue(key)) {
            gckey(node) = NULL;
        }
        if (gnext(node) == 0) {
            return NULL;
        }
    }
}

void luaH_finishset(lua_State *L, Table *table, const TValue *key, const TValue *slot, TValue *value) {
    Node *former = iscollectable(key) && isempty(slot) && !ttisnil(value) ? find_former_node(table, key) : NULL;
    if (former) {
        setnodekey(L, former, key);
        luaC_barrierback(L, obj2gco(table), key);
        slot = gval(former);
    }
    if (!isabstkey(slot)) {
        setobj2t(L, (TValue *)slot, value);
        if (is_ordered(table)) {
            note_refilled(table, slot);
        }
        return;
    }
    /* If memory runs out as the table grows, the collector runs, and a weak metatable may be all that holds it. */
    sethvalue2s(L, L->top.p, table);
    L->top.p++;
    if (is_ordered(table) || is_object(key)) {
        add_key_in_order(L, table, key, value);
    } else {
        stock_finishset(L, table, key, slot, value);
    }
    L->top.p--;
}

void luaH_set(lua_State *L, Table *table, const TValue *key, TValue *value) {
    luaH_finishset(L, table, key, luaH_get(table, key), value);
}

void luaH_setint(lua_State *L, Table *table, lua_Integer index, TValue *value) {
    if (is_ordered(table)) {
        TValue key;
        setivalue(&key, index);
        luaH_set(L, table, &key, value);
    } else {
        stock_setint(L, table, index, value);
    }
}
