/* Names nodes, and finds them by name. */
#include "scene/names.h"

#include "base/hash.h"
#include "scene/extra.h"
#include "scene/properties.h"
#include "scene/tree.h"

struct cop_shared_name {
    cop_hash_link link;
    uint32_t first; /* Of the living nodes that have it, or 0. */
    uint32_t holders;
    char text[];
};

static cop_extra *extra_at(const cop_store *store, uint32_t index) {
    return store->columns.record[index].extra;
}

static cop_shared_name *look_up(const cop_store *store, const char *text) {
    cop_shared_name *name = cop_hash_table_find(&store->names, cop_hash_string(text));
    while (name && strcmp(name->text, text) != 0) {
        name = cop_hash_table_find_next(&name->link);
    }
    return name;
}

static cop_shared_name *obtain(cop_store *store, const char *text) {
    cop_shared_name *name = look_up(store, text);
    if (name) {
        return name;
    }
    size_t size = strlen(text) + 1;
    name = cop_take(store->core, sizeof *name + size);
    if (!name || !cop_hash_table_add(store->core, &store->names, &name->link, cop_hash_string(text))) {
        cop_give_back(store->core, name, sizeof *name + size);
        return NULL;
    }
    memcpy(name->text, text, size);
    return name;
}

void cop_name_unlist(cop_store *store, const cop_extra *extra) {
    if (extra->name) {
        uint32_t previous = extra->previous_named;
        *(previous ? &extra_at(store, previous)->next_named : &extra->name->first) = extra->next_named;
        if (extra->next_named) {
            extra_at(store, extra->next_named)->previous_named = previous;
        }
    }
}

void cop_name_let_go(cop_store *store, const cop_extra *extra) {
    cop_shared_name *name = extra->name;
    if (name && --name->holders == 0) {
        cop_hash_table_remove(&store->names, &name->link);
        cop_give_back(store->core, name, sizeof *name + strlen(name->text) + 1);
    }
}

bool cop_spot_set_name(cop_spot spot, const char *text) {
    cop_store *store = spot.store;
    cop_extra *extra = cop_extra_obtain(spot);
    cop_shared_name *name = extra ? obtain(store, text) : NULL;
    if (!name) {
        return false;
    }
    name->holders++;
    cop_name_unlist(store, extra);
    cop_name_let_go(store, extra);
    extra->name = name;
    extra->previous_named = 0;
    extra->next_named = name->first;
    if (name->first) {
        extra_at(store, name->first)->previous_named = spot.index;
    }
    name->first = spot.index;
    return true;
}

const char *cop_spot_name(cop_spot spot) {
    const cop_extra *extra = cop_record_of(spot)->extra;
    return extra && extra->name ? extra->name->text : NULL;
}

void cop_node_set_name(cop_node node, const char *name) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot) && !cop_spot_set_name(spot, name ? name : "")) {
        cop_error_memory(spot.store->core, __func__);
    }
}

const char *cop_node_name(cop_node node) {
    cop_spot spot;
    const char *name = cop_node_require(node, __func__, &spot) ? cop_spot_name(spot) : NULL;
    return name ? name : "";
}

/* The first in the order of cop_store_next. Either the subtree or the name's list may be long: a level may be searched
 * for its one door, or each of a thousand enemies for its own "gun". So it takes a step through each in turn, until one
 * of them has the answer. */
static uint32_t find(const cop_store *store, uint32_t root, const cop_shared_name *name) {
    uint32_t found = COP_NO_NODE;
    uint32_t index = root;
    for (uint32_t listed = name->first; listed; listed = extra_at(store, listed)->next_named) {
        index = cop_store_next(store, root, index);
        if (index == COP_NO_NODE || (extra_at(store, index) && extra_at(store, index)->name == name)) {
            return index;
        }
        if (listed != root && cop_store_is_within(store, listed, root) &&
            (found == COP_NO_NODE || cop_store_comes_before(store, listed, found))) {
            found = listed;
        }
    }
    return found;
}

cop_node cop_node_find(cop_node node, const char *name) {
    cop_spot spot;
    const cop_shared_name *known = cop_node_require(node, __func__, &spot) && name ? look_up(spot.store, name) : NULL;
    uint32_t index = known ? find(spot.store, spot.index, known) : COP_NO_NODE;
    return index == COP_NO_NODE ? (cop_node){0} : cop_store_handle(spot.store, index);
}
