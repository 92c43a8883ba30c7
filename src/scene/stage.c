/* Passes state and stage down a subtree, and tells watchers.
 *
 * The tree is changed first, with no callbacks. Then each watcher is stepped from the stage that it was last told to
 * the one that its node has by then. Whatever the callbacks do meanwhile, each watcher hears whole rounds in order. */
#include "scene/stage.h"

#include "scene/extra.h"
#include "scene/family.h"
#include "scene/properties.h"

static uint8_t derive_state(const cop_record *record, cop_spot parent) {
    unsigned flags = record->flags;
    unsigned state = cop_inherited_state(parent);
    state |= flags & (COP_FLAG_PAUSE_SELF | COP_FLAG_DISABLED) ? COP_STATE_PAUSED : 0;
    state |= flags & (COP_FLAG_PAUSE_CHILDREN | COP_FLAG_DISABLED) ? COP_STATE_CHILDREN_PAUSED : 0;
    state |= flags & COP_FLAG_REAL_TIME ? COP_STATE_REAL_TIME : 0;
    state |= flags & COP_FLAG_FROZEN ? COP_STATE_FROZEN : 0;
    state |= flags & COP_FLAG_DEAF ? COP_STATE_DEAF : 0;
    state |= flags & COP_FLAG_DOOMED ? COP_STATE_DOOMED : 0;
    state |= flags & (COP_FLAG_COVERED | COP_FLAG_DISABLED) ? COP_STATE_UNSEEN : 0;
    return (uint8_t)state;
}

static void update_one(cop_store *store, uint32_t index, cop_stage layer_stage) {
    cop_record *record = &store->columns.record[index];
    uint32_t parent = cop_store_parent(store, index);
    uint8_t state = derive_state(record, cop_store_spot(store, parent));
    uint8_t stage = parent == COP_TOP_NODE ? (uint8_t)layer_stage : store->columns.record[parent].stage;
    stage = record->flags & COP_FLAG_DYING ? COP_STAGE_OUT : stage;
    if (state == record->state && stage == record->stage) {
        return;
    }
    bool entered = record->stage == COP_STAGE_OUT && stage != COP_STAGE_OUT;
    record->state = state;
    record->stage = stage;
    for (int i = 0; record->extra && i < COP_ATTACHMENT_COUNT; i++) {
        if (record->extra->attachments[i] && store->hooks[i].state_changed) {
            store->hooks[i].state_changed(store->hooks[i].module, record->extra->attachments[i], entered);
        }
    }
}

static bool is_watched(const cop_store *store, uint32_t index) {
    return cop_watcher_first(store->columns.record[index].extra) != NULL;
}

/* Moves one watcher on by one event. Returns false if it has nothing to hear. */
static bool tell(cop_watcher *watcher, cop_node node, cop_stage stage, bool cleaning) {
    cop_node_event event = (cop_node_event)watcher->told;
    if (watcher->told != stage) {
        watcher->told = (cop_stage)((watcher->told + 1) % (COP_STAGE_LEAVING + 1));
        watcher->cleaned = false;
    } else if (cleaning && stage == COP_STAGE_OUT && !watcher->cleaned) {
        event = COP_NODE_CLEANUP;
        watcher->cleaned = true;
    } else {
        return false;
    }
    watcher->fn(node, event, watcher->owned.user);
    return true;
}

static bool tell_node(cop_store *store, cop_node node, bool cleaning) {
    bool any = false;
    cop_spot spot;
    const cop_extra *extra = cop_store_locate(store, node, &spot) ? cop_record_of(spot)->extra : NULL;
    for (cop_watcher *watcher = cop_watcher_first(extra); watcher && cop_store_locate(store, node, &spot);
         watcher = cop_watcher_next(extra, watcher)) {
        any |= tell(watcher, node, cop_spot_stage(spot), cleaning);
    }
    return any;
}

/* Tells the nodes noted from `first` on, in rounds: all of them enter before any hears that its transition finished. */
static void tell_noted(cop_store *store, uint32_t first, bool cleaning) {
    uint32_t end = store->watched_nodes.count;
    cop_enter_game(store->core);
    for (bool any = true; any;) {
        any = false;
        for (uint32_t i = first; i < end; i++) {
            any |= tell_node(store, store->watched_nodes.items[i], cleaning);
        }
    }
    cop_leave_game(store->core);
    store->watched_nodes.count = first;
}

/* With no memory for a list, this searches again after each callback, which may have changed the tree. */
static COP_COLD void tell_by_searching(cop_store *store, cop_node top, bool cleaning) {
    uint32_t root = cop_id_index(top.id);
    cop_spot spot;
    cop_enter_game(store->core);
    for (uint32_t index = root; index != COP_NO_NODE && cop_store_locate(store, top, &spot);) {
        bool told = is_watched(store, index) && tell_node(store, cop_store_handle(store, index), cleaning);
        index = told ? root : cop_store_next(store, root, index);
    }
    cop_leave_game(store->core);
}

static void update_subtree(cop_store *store, uint32_t root, cop_stage layer_stage, bool cleaning) {
    uint32_t first = store->watched_nodes.count;
    bool noted = true;
    for (uint32_t index = root; index != COP_NO_NODE; index = cop_store_next(store, root, index)) {
        uint8_t stage_before = store->columns.record[index].stage;
        update_one(store, index, layer_stage);
        if ((cleaning || store->columns.record[index].stage != stage_before) && is_watched(store, index)) {
            noted = noted && cop_array_push(store->core, &store->watched_nodes, cop_store_handle(store, index));
        }
    }
    if (noted) {
        tell_noted(store, first, cleaning);
    } else {
        store->watched_nodes.count = first;
        tell_by_searching(store, cop_store_handle(store, root), cleaning);
    }
}

void cop_stage_set(cop_store *store, uint32_t index, cop_stage stage) {
    update_subtree(store, index, stage, false);
}

void cop_stage_update(cop_store *store, uint32_t index) {
    update_subtree(store, index, (cop_stage)store->columns.record[index].stage, false);
}

void cop_stage_clean_up(cop_store *store, uint32_t index) {
    update_subtree(store, index, (cop_stage)store->columns.record[index].stage, true);
}

/* Returns false if a callback has destroyed a node above this one, which finishes the work. */
static COP_NO_INLINE bool send_last_callbacks(cop_spot spot) {
    cop_node node = cop_spot_handle(spot);
    cop_record_of(spot)->flags |= COP_FLAG_DYING;
    cop_stage_update(spot.store, spot.index);
    if (!cop_store_locate(spot.store, node, &spot)) {
        return false;
    }
    cop_record_of(spot)->flags |= COP_FLAG_DOOMED;
    cop_stage_clean_up(spot.store, spot.index);
    return cop_store_locate(spot.store, node, &spot);
}

void cop_stage_destroy(cop_store *store, uint32_t index, const char *fate) {
    cop_spot spot = {store, index};
    bool may_be_heard = cop_family_of(store, index) || is_watched(store, index);
    if (!(cop_spot_flags(spot) & COP_FLAG_DYING) && (!may_be_heard || send_last_callbacks(spot))) {
        cop_store_remove(store, index, fate);
    }
}

bool cop_node_watch(cop_node node, cop_node_event_fn fn, void *user, cop_drop_fn drop) {
    cop_spot spot;
    cop_owned owned = {user, drop};
    cop_extra *extra = cop_extra_require(node, __func__, &spot);
    cop_watcher *watcher = extra && fn ? cop_take(spot.store->core, sizeof *watcher) : NULL;
    if (!watcher) {
        if (extra) {
            cop_error(spot.store->core, __func__, "%s", fn ? "out of memory" : "fn is null");
        }
        cop_drop(cop_core_of(node.id), owned);
        return false;
    }
    *watcher =
        (cop_watcher){.next = extra->last_watcher ? extra->last_watcher->next : watcher, .fn = fn, .owned = owned};
    if (extra->last_watcher) {
        extra->last_watcher->next = watcher;
    }
    extra->last_watcher = watcher;

    cop_core *core = spot.store->core;
    cop_enter_game(core);
    while (cop_node_locate(node, &spot) && tell(watcher, node, cop_spot_stage(spot), false)) {
    }
    cop_leave_game(core);
    return true;
}

static void set_switch(cop_node node, unsigned mask, unsigned flags, const char *call) {
    cop_spot spot;
    if (!cop_node_require(node, call, &spot) || (cop_spot_flags(spot) & mask) == flags) {
        return;
    }
    cop_spot_set_flags(spot, mask & ~flags, false);
    cop_spot_set_flags(spot, flags, true);
    cop_stage_update(spot.store, spot.index);
}

static const unsigned pause_flags[] = {
    [COP_PAUSE_NONE] = 0,
    [COP_PAUSE_ALL] = COP_FLAG_PAUSE_SELF | COP_FLAG_PAUSE_CHILDREN,
    [COP_PAUSE_CHILDREN] = COP_FLAG_PAUSE_CHILDREN,
    [COP_PAUSE_SELF] = COP_FLAG_PAUSE_SELF,
};

void cop_node_set_pause_mode(cop_node node, cop_pause_mode pause) {
    if ((unsigned)pause >= COP_COUNT_OF(pause_flags)) {
        cop_error(cop_core_of(node.id), __func__, "%d is not a cop_pause_mode", (int)pause);
        return;
    }
    set_switch(node, pause_flags[COP_PAUSE_ALL], pause_flags[pause], __func__);
}

cop_pause_mode cop_node_pause_mode(cop_node node) {
    cop_spot spot;
    unsigned flags = cop_node_require(node, __func__, &spot) ? cop_spot_flags(spot) : 0;
    unsigned pause = COP_PAUSE_NONE;
    while (pause_flags[pause] != (flags & pause_flags[COP_PAUSE_ALL])) {
        pause++;
    }
    return (cop_pause_mode)pause;
}

void cop_node_set_active(cop_node node, bool active) {
    set_switch(node, COP_FLAG_DISABLED, active ? 0 : COP_FLAG_DISABLED, __func__);
}

bool cop_node_is_active(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && !(cop_spot_flags(spot) & COP_FLAG_DISABLED);
}

void cop_node_set_real_time(cop_node node, bool real_time) {
    set_switch(node, COP_FLAG_REAL_TIME, real_time ? COP_FLAG_REAL_TIME : 0, __func__);
}

bool cop_node_is_real_time(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && (cop_spot_flags(spot) & COP_FLAG_REAL_TIME);
}

bool cop_node_is_running(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && cop_spot_stage(spot) != COP_STAGE_OUT;
}
