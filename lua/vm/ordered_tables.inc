/* A table that is given an object as a key keeps its keys in the order in which they were added, from then on.
 *
 * Lua would go through them in the order of their hashes, and nothing that an object could be hashed by stays the same
 * when the script is edited.
 *
 * Such a table has twice as many nodes as Lua knows of. Those that Lua hashes to hold no key, and only lead to the
 * *entries* behind them, so its own searches work as they are. Entries are used from first to last, and `lastfree` is
 * the next one. Those that have been cleared are squeezed out when there is no more room. */

/* The entries before this one are empty. It is kept in the first node, which has no other use for its value. */
static inline lua_Integer *first_entry_of(Table *table) {
    return &gval(gnode(table, 0))->value_.i;
}

/* The entry that `next` last gave, which as a rule saves it a search. It is kept in the second node. */
static inline lua_Integer *last_given_of(Table *table) {
    return &gval(gnode(table, 1))->value_.i;
}

/* After a value has been put in any slot of the table that was empty. */
static inline void note_refilled(Table *table, const TValue *slot) {
    uintptr_t index = ((uintptr_t)slot - (uintptr_t)entries_of(table)) / sizeof(Node);
    if (index < (uintptr_t)*first_entry_of(table)) {
        *first_entry_of(table) = (lua_Integer)index;
    }
}

static inline void add_entry(Table *table, const Node *content) {
    Node *entry = table->lastfree++;
    *entry = *content;
    Node *head = mainpositionfromnode(table, entry);
    gnext(entry) = gnext(head) ? (int)(head + gnext(head) - entry) : 0;
    gnext(head) = (int)(entry - head);
}

/* Counts the keys outside the array part. Those that could be in it are also added to `by_size` and `indices`. */
static unsigned count_entries(const Table *table, unsigned *by_size, unsigned *indices) {
    return (unsigned)numusehash(&(Table){.node = entries_of(table), .lsizenode = table->lsizenode}, by_size, indices);
}

static void grow_array(lua_State *L, Table *table, unsigned size) {
    unsigned old_size = setlimittosize(table);
    TValue *array = luaM_reallocvector(L, table->array, old_size, size, TValue);
    if (!array) {
        luaM_error(L);
    }
    table->array = array;
    table->alimit = size;
    for (unsigned i = old_size; i < size; i++) {
        setempty(&array[i]);
    }
    for (Node *entry = entries_of(table), *end = entry + sizenode(table); entry < end; entry++) {
        if (!isempty(gval(entry)) && keyisinteger(entry) && l_castS2U(keyival(entry)) - 1 < size) {
            setobj2t(L, &array[keyival(entry) - 1], gval(entry));
            setempty(gval(entry));
        }
    }
}

/* Grows the array part by Lua's own rule, but never shrinks it. Gives how many keys are left outside it. */
static unsigned settle_array(lua_State *L, Table *table, const TValue *new_key) {
    unsigned by_size[MAXABITS + 1] = {0};
    unsigned indices = ttisinteger(new_key) ? (unsigned)countint(ivalue(new_key), by_size) : 0;
    unsigned count = count_entries(table, by_size, &indices);
    if (indices == 0) {
        return count;
    }
    unsigned old_size = setlimittosize(table);
    indices += numusearray(table, by_size);
    unsigned size = computesizes(by_size, &indices);
    if (size <= old_size) {
        return count;
    }
    grow_array(L, table, size);
    return count_entries(table, by_size, &indices);
}

static void free_nodes(lua_State *L, Table *table) {
    if (!isdummy(table)) {
        luaM_freearray(L, table->node, (size_t)sizenode(table) * (is_ordered(table) ? 2 : 1));
    }
}

/* Leaves the table ordered, with room for half as many keys again. A set whose members come and go keeps its memory. */
static void make_room(lua_State *L, Table *table, const TValue *new_key) {
    unsigned count = settle_array(L, table, new_key);
    unsigned wanted = count + count / 2 + 2;
    unsigned capacity = is_ordered(table) ? (unsigned)sizenode(table) : 0;
    Table old = {
        .flags = table->flags, .lsizenode = table->lsizenode, .node = table->node, .lastfree = table->lastfree};
    if (wanted > capacity || wanted < capacity / 8) {
        setnodevector(L, table, 2 * wanted);
        table->lsizenode--;
        table->flags |= ORDERED_FLAG;
    } else {
        for (unsigned i = 0; i < capacity; i++) {
            gnext(gnode(table, i)) = 0;
        }
    }
    table->lastfree = entries_of(table);
    *first_entry_of(table) = *last_given_of(table) = 0;
    for (Node *from = entries_of(&old), *end = from + allocsizenode(&old); from < end; from++) {
        Node content = *from;
        *from = *dummynode;
        if (!isempty(gval(&content))) {
            add_entry(table, &content);
        }
    }
    if (old.node != table->node) {
        free_nodes(L, &old);
    }
}

/* For a key that the table has no slot for. */
__attribute__((noinline)) static void add_key_in_order(lua_State *L, Table *table, const TValue *given, TValue *value) {
    TValue key = *given;
    lua_Integer whole;
    if (ttisfloat(given) && luaV_flttointeger(fltvalue(given), &whole, F2Ieq)) {
        setivalue(&key, whole);
    }
    /* Lua refuses the first two, and does nothing for the third. */
    if (ttisnil(&key) || (ttisfloat(&key) && luai_numisnan(fltvalue(&key))) || ttisnil(value)) {
        luaH_newkey(L, table, &key, value);
        return;
    }
    if (!is_ordered(table) || table->lastfree == entries_of(table) + sizenode(table)) {
        make_room(L, table, &key);
        if (ttisinteger(&key) && l_castS2U(ivalue(&key)) - 1 < luaH_realasize(table)) {
            setobj2t(L, &table->array[ivalue(&key) - 1], value);
            return;
        }
    }
    Node content = *dummynode;
    setnodekey(L, &content, &key);
    setobj2t(L, gval(&content), value);
    add_entry(table, &content);
    luaC_barrierback(L, obj2gco(table), &key);
}

static int give_entry_from(lua_State *L, Table *table, Node *entry, StkId key) {
    while (entry < table->lastfree && isempty(gval(entry))) {
        entry++;
    }
    *last_given_of(table) = entry - entries_of(table);
    if (entry == table->lastfree) {
        return 0;
    }
    getnodekey(L, s2v(key), entry);
    setobj2s(L, key + 1, gval(entry));
    return 1;
}

__attribute__((noinline)) static int next_in_order(lua_State *L, Table *table, StkId key) {
    Node *given = entries_of(table) + *last_given_of(table);
    if (given < table->lastfree && !isempty(gval(given)) && equalkey(s2v(key), given, false)) {
        return give_entry_from(L, table, given + 1, key);
    }
    unsigned array_size = luaH_realasize(table);
    unsigned index = findindex(L, table, s2v(key), array_size);
    if (index > array_size) {
        given = gnode(table, index - array_size - 1);
        /* Lua knows a dead key by its address, which another object may have by now. */
        if (keyisdead(given) && gval(given)->value_.i != fingerprint_of(gcvalue(s2v(key)))) {
            luaG_runerror(L, "invalid key to 'next'");
        }
        return give_entry_from(L, table, given + 1, key);
    }
    for (; index < array_size; index++) {
        if (!isempty(&table->array[index])) {
            setivalue(s2v(key), index + 1);
            setobj2s(L, key + 1, &table->array[index]);
            return 1;
        }
    }
    int found = give_entry_from(L, table, entries_of(table) + *first_entry_of(table), key);
    *first_entry_of(table) = *last_given_of(table);
    return found;
}

__attribute__((always_inline)) inline int luaH_next(lua_State *L, Table *table, StkId key) {
    return is_ordered(table) ? next_in_order(L, table, key) : stock_next(L, table, key);
}

/* Only a constructor asks for this, and only for more. */
void luaH_resizearray(lua_State *L, Table *table, unsigned size) {
    if (is_ordered(table)) {
        grow_array(L, table, size);
    } else {
        stock_resizearray(L, table, size);
    }
}

void luaH_free(lua_State *L, Table *table) {
    table->lsizenode += is_ordered(table);
    stock_free(L, table);
}
