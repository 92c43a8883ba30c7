/* Makes and frees extras, keeps their attachments, and tells the hooks of changes. */
#include "scene/extra.h"

#include "scene/names.h"
#include "scene/still.h"
#include "scene/style.h"

static cop_extra *extra_at(const cop_store *store, uint32_t index) {
    return store->columns.record[index].extra;
}

cop_extra *cop_extra_obtain(cop_spot spot) {
    cop_record *record = cop_record_of(spot);
    if (!record->extra) {
        record->extra = cop_take(spot.store->core, sizeof *record->extra);
    }
    return record->extra;
}

cop_extra *cop_extra_require(cop_node node, const char *call, cop_spot *spot) {
    if (!cop_node_require(node, call, spot)) {
        return NULL;
    }
    cop_extra *extra = cop_extra_obtain(*spot);
    if (!extra) {
        cop_error_memory(spot->store->core, call);
    }
    return extra;
}

static bool is_followed(const cop_store *store, uint32_t index) {
    return store->columns.key[index] & COP_KEY_FOLLOWED;
}

static bool needs_following(const cop_store *store, uint32_t index) {
    const cop_extra *extra = extra_at(store, index);
    bool needed = extra->first_followed != 0;
    for (int which = 0; which < COP_ATTACHMENT_COUNT; which++) {
        needed |= extra->attachments[which] && store->hooks[which].wanted;
    }
    return needed;
}

bool cop_followed_reserve(cop_store *store, uint32_t parent) {
    for (; parent != COP_TOP_NODE && !is_followed(store, parent); parent = cop_store_parent(store, parent)) {
        if (!cop_extra_obtain(cop_store_spot(store, parent))) {
            return false;
        }
    }
    return true;
}

void cop_followed_link(cop_store *store, uint32_t index) {
    while (!is_followed(store, index)) {
        store->columns.key[index] |= COP_KEY_FOLLOWED;
        store->columns.block_parent[index / COP_NODE_BLOCK] = 0;
        uint32_t parent = cop_store_parent(store, index);
        if (parent == COP_TOP_NODE) {
            return;
        }
        uint32_t next = extra_at(store, parent)->first_followed;
        extra_at(store, index)->previous_followed = 0;
        extra_at(store, index)->next_followed = next;
        extra_at(store, parent)->first_followed = index;
        if (next) {
            extra_at(store, next)->previous_followed = index;
        }
        index = parent;
    }
}

/* The nodes above it go too, for as long as nothing else needs them followed. */
void cop_followed_unlink(cop_store *store, uint32_t index) {
    do {
        store->columns.key[index] &= ~(uint32_t)COP_KEY_FOLLOWED;
        uint32_t parent = cop_store_parent(store, index);
        if (parent == COP_TOP_NODE) {
            return;
        }
        uint32_t next = extra_at(store, index)->next_followed;
        uint32_t previous = extra_at(store, index)->previous_followed;
        *(previous ? &extra_at(store, previous)->next_followed : &extra_at(store, parent)->first_followed) = next;
        if (next) {
            extra_at(store, next)->previous_followed = previous;
        }
        index = parent;
    } while (!needs_following(store, index));
}

bool cop_spot_attach(cop_spot spot, cop_attachment which, void *attachment) {
    cop_store *store = spot.store;
    bool follows = store->hooks[which].wanted != 0;
    if (attachment && (!cop_extra_obtain(spot) || (follows && !cop_followed_reserve(store, spot.index)))) {
        return false;
    }
    cop_extra *extra = extra_at(store, spot.index);
    if (extra) {
        extra->attachments[which] = attachment;
    }
    if (follows && attachment) {
        cop_followed_link(store, spot.index);
    } else if (follows && is_followed(store, spot.index) && !needs_following(store, spot.index)) {
        cop_followed_unlink(store, spot.index);
    }
    return true;
}

static void call_hooks(const cop_store *store, const cop_extra *extra, unsigned changes) {
    for (int which = 0; which < COP_ATTACHMENT_COUNT; which++) {
        const cop_hooks *hooks = &store->hooks[which];
        if (extra->attachments[which] && (changes & hooks->wanted)) {
            hooks->changed(hooks->module, extra->attachments[which], changes & hooks->wanted);
        }
    }
}

static unsigned inherited_from(unsigned changes) {
    return (changes & COP_CHANGE_TRANSFORM ? COP_CHANGE_ANCESTOR_TRANSFORM : 0) |
           (changes & (COP_CHANGE_PARENT | COP_CHANGE_FLAGS) ? COP_CHANGE_ANCESTOR_TREE : 0);
}

void cop_followed_notify(cop_store *store, uint32_t index) {
    const uint16_t *changes = store->columns.changes;
    call_hooks(store, extra_at(store, index), changes[index]);
    unsigned inherited = inherited_from(changes[index]);
    uint32_t at = inherited ? extra_at(store, index)->first_followed : 0;
    while (at) {
        call_hooks(store, extra_at(store, at), inherited);
        /* A node that has the same changes passes them on by itself. */
        uint32_t next = inherited & ~inherited_from(changes[at]) ? extra_at(store, at)->first_followed : 0;
        for (; !next && at != index; at = cop_store_parent(store, at)) {
            next = extra_at(store, at)->next_followed;
        }
        at = next;
    }
}

void cop_extra_bury(cop_spot spot) {
    cop_store *store = spot.store;
    cop_extra *extra = extra_at(store, spot.index);
    for (int which = 0; which < COP_ATTACHMENT_COUNT; which++) {
        if (extra->attachments[which]) {
            store->hooks[which].died(store->hooks[which].module, extra->attachments[which]);
        }
    }
    if (is_followed(store, spot.index)) {
        cop_followed_unlink(store, spot.index);
    }
    cop_still_free(store, extra->still);
    cop_name_unlist(store, extra);
    *(store->last_dead ? &store->last_dead->next_dead : &store->first_dead) = extra;
    store->last_dead = extra;
}

static void free_extra(cop_store *store, cop_extra *extra) {
    cop_core *core = store->core;
    for (cop_watcher *watcher = cop_watcher_first(extra), *next; watcher; watcher = next) {
        next = cop_watcher_next(extra, watcher);
        cop_drop_now(watcher->owned);
        cop_give_back(core, watcher, sizeof *watcher);
    }
    cop_drop_now(extra->custom);
    cop_drop_now(extra->state);
    cop_give_back(core, extra->state.user, extra->state_size);
    cop_style_free(core, extra->style);
    cop_name_let_go(store, extra);
    cop_give_back(core, extra, sizeof *extra);
}

bool cop_store_reclaim(cop_store *store) {
    cop_extra *extra = store->first_dead;
    bool any = extra != NULL;
    store->first_dead = NULL;
    store->last_dead = NULL;
    while (extra) {
        cop_extra *next = extra->next_dead;
        free_extra(store, extra);
        extra = next;
    }
    return any;
}
