/* Grows, sorts and compacts families. */
#include "scene/family.h"

#include "scene/visit.h"

enum { SMALLEST_SIZE = 32 };

_Static_assert(sizeof(cop_family) < SMALLEST_SIZE, "the smallest family has room for a child");

static size_t size_of(unsigned size_class) {
    return (size_t)SMALLEST_SIZE << size_class;
}

/* The sweep may read one place past the end of a family that has several children. */
static bool is_full(const cop_family *family) {
    size_t places = (size_t)family->count + (family->size_class > 0);
    return sizeof *family + places * sizeof *family->children == size_of(family->size_class);
}

/* If so, the walk counts on its children staying in their places. */
static bool is_being_walked(const cop_store *store, uint32_t owner) {
    for (uint32_t i = 0; store->walk_stack && i < store->walk_stack->count; i++) {
        if (store->walk_stack->items[i].owner == owner) {
            return true;
        }
    }
    return false;
}

/* Once the living children are all at the start. */
static void finish_moving(cop_store *store, cop_family *family) {
    cop_rank *ranks = store->columns.rank;
    for (uint32_t place = 0, live = family->live; place < live; place++) {
        ranks[family->children[place]].place = place;
    }
    family->count = family->live;
    family->first_live = 0;
    family->layout++;
    family->flags &= (uint16_t)~COP_FAMILY_SPARSE;
}

static void close_holes(cop_store *store, cop_family *family) {
    /* Copying every child, and counting only the living, spares a branch that cannot be predicted. */
    uint32_t kept = 0;
    for (uint32_t place = family->first_live, count = family->count; place < count; place++) {
        uint32_t child = family->children[place];
        family->children[kept] = child;
        kept += child != COP_FAMILY_HOLE;
    }
    finish_moving(store, family);
}

static COP_NO_INLINE bool make_room(cop_store *store, uint32_t owner) {
    cop_family *old = store->columns.family[owner];
    if (old && (old->flags & COP_FAMILY_SPARSE) && old->live < old->count && !is_being_walked(store, owner)) {
        close_holes(store, old);
        return true;
    }
    uint16_t size_class = old ? old->size_class + 1U : 0;
    cop_family *family = cop_take(store->core, size_of(size_class));
    if (!family) {
        return false;
    }
    if (old) {
        memcpy(family, old, size_of(old->size_class));
        for (uint32_t i = 0; store->walk_stack && i < store->walk_stack->count; i++) {
            cop_visit *visit = &store->walk_stack->items[i];
            if (visit->owner == owner && visit->type < COP_VISIT_Y_SORTED) {
                cop_visit_follow(visit, (uintptr_t)old->children, family->children);
            }
        }
        cop_family_free(store, owner);
    } else {
        store->columns.changed_at[owner] = store->epoch - 1;
    }
    family->size_class = size_class;
    store->columns.family[owner] = family;
    return true;
}

bool cop_family_reserve(cop_store *store, uint32_t owner) {
    const cop_family *family = store->columns.family[owner];
    return (family && !is_full(family)) || make_room(store, owner);
}

void cop_family_free(cop_store *store, uint32_t owner) {
    cop_family *family = store->columns.family[owner];
    if (family) {
        cop_give_back(store->core, family, size_of(family->size_class));
        store->columns.family[owner] = NULL;
    }
}

void cop_family_restart_arrivals(cop_store *store, uint32_t owner) {
    cop_family *family = store->columns.family[owner];
    cop_family_tidy(store, owner);
    for (uint32_t place = 0; place < family->count; place++) {
        store->columns.rank[family->children[place]].arrival = place;
    }
    family->arrivals = family->count;
    family->sorted_arrivals = 0;
}

void cop_family_append(cop_store *store, uint32_t owner, uint32_t child, int32_t z) {
    cop_family *family = store->columns.family[owner];
    uint32_t place = family->count;
    if (place > 0 && family->children[place - 1] == COP_FAMILY_HOLE && !is_being_walked(store, owner)) {
        while (place > 0 && family->children[place - 1] == COP_FAMILY_HOLE) {
            place--;
        }
        family->first_live = COP_MIN(family->first_live, place);
    }
    uint32_t previous = place > 0 ? family->children[place - 1] : COP_NO_NODE;
    family->children[place] = child;
    family->count = place + 1;
    family->live++;
    store->columns.parent[child] = owner;
    store->columns.rank[child].place = place;
    cop_family_arrive(store, owner, child, z, true,
                      previous == COP_NO_NODE || (previous != COP_FAMILY_HOLE && store->columns.rank[previous].z <= z));
}

void cop_family_remove(cop_store *store, uint32_t child) {
    uint32_t owner = store->columns.parent[child];
    cop_family *family = store->columns.family[owner];
    family->children[store->columns.rank[child].place] = COP_FAMILY_HOLE;
    family->live--;
    family->flags |= family->count - family->live > family->count / 4 ? COP_FAMILY_SPARSE : 0;
    cop_columns_note(&store->columns, owner, COP_CHANGE_CHILDREN);
}

/* Lists the living children so that a stable sort puts them in order. `items` has room for three times as many. */
static void list_children(const cop_family *family, const cop_rank *ranks, cop_sort_item *items) {
    enum { AHEAD = 24 };
    const uint32_t *children = family->children;
    uint32_t count = family->count;
    uint32_t live = family->live;
    uint32_t first_moved = family->sorted_arrivals;
    uint32_t arrivals = family->arrivals - first_moved;
    /* As a rule each has moved once at most. Then those that have can go last, in order of arrival, which leaves only z
     * to sort by. Otherwise the arrival is a part of the key. */
    bool by_arrival = arrivals <= 2 * live;
    for (uint32_t i = 0; by_arrival && i < arrivals; i++) {
        items[live + i].index = COP_FAMILY_HOLE;
    }
    uint32_t listed = 0;
    for (uint32_t place = family->first_live; place < count; place++) {
        uint32_t child = children[place];
        COP_PREFETCH(&ranks[children[COP_MIN(place + AHEAD, count - 1)]]);
        if (child != COP_FAMILY_HOLE) {
            /* Whether it has moved cannot be predicted, so this has no branch. */
            uint32_t goes_last = -(uint32_t)(by_arrival & (ranks[child].arrival >= first_moved));
            cop_sort_item *item =
                &items[(listed & ~goes_last) | ((live + ranks[child].arrival - first_moved) & goes_last)];
            item->key = cop_rank_order(ranks[child]) >> (by_arrival ? 32 : 0);
            item->index = child;
            listed += 1 + goes_last;
        }
    }
    for (const cop_sort_item *moved = &items[live]; listed < live; moved++) {
        items[listed] = *moved;
        listed += moved->index != COP_FAMILY_HOLE;
    }
}

static void sort(cop_store *store, cop_family *family) {
    if (!cop_array_reserve(store->core, &store->sort_room, 3 * (size_t)family->live + 1)) {
        store->core->starved = true;
        return;
    }
    cop_sort_item *items = store->sort_room.items;
    list_children(family, store->columns.rank, items);
    cop_sort(items, family->live);
    for (uint32_t place = 0, live = family->live; place < live; place++) {
        family->children[place] = items[place].index;
    }
    family->flags &= (uint16_t)~COP_FAMILY_UNSORTED;
    finish_moving(store, family);
}

void cop_family_tidy(cop_store *store, uint32_t owner) {
    cop_family *family = store->columns.family[owner];
    if (!family || !(family->flags & COP_FAMILY_UNTIDY) || is_being_walked(store, owner)) {
        return;
    }
    if (family->flags & COP_FAMILY_UNSORTED) {
        sort(store, family);
    } else {
        close_holes(store, family);
    }
}

uint32_t cop_family_next_live(cop_family *family, uint32_t place) {
    bool from_start = place <= family->first_live;
    place = from_start ? family->first_live : place;
    while (place < family->count && family->children[place] == COP_FAMILY_HOLE) {
        place++;
    }
    if (from_start) {
        family->first_live = place;
    }
    return place;
}
