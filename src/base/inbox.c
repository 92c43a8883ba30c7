/* Posts form a lock-free stack in the engine's slot. A poster counts itself in as a visitor before it looks at the
 * engine, and closing waits for the visitors to leave, so a post can race with the engine's destruction. */
#include "base/inbox.h"

struct cop_post {
    cop_post *next;
    cop_engine_fn fn;
    cop_owned owned;
};

static cop_engine_slot *slot_of(cop_engine engine) {
    return &cop_engine_table[cop_id_engine(engine.id)];
}

static bool push(cop_engine_slot *slot, cop_engine_fn fn, cop_owned owned) {
    cop_post *post = cop_allocate(slot->core, sizeof *post);
    if (!post) {
        return false;
    }
    *post = (cop_post){.next = atomic_load(&slot->posts), .fn = fn, .owned = owned};
    while (!atomic_compare_exchange_weak(&slot->posts, &post->next, post)) {
    }
    return true;
}

bool cop_engine_post(cop_engine engine, cop_engine_fn fn, void *user, cop_drop_fn drop) {
    cop_engine_slot *slot = slot_of(engine);
    cop_owned owned = {user, drop};
    const char *problem = NULL;

    atomic_fetch_add(&slot->visitors, 1);
    if (engine.id == 0 || atomic_load(&slot->open_id) != engine.id) {
        problem = "the engine is null or has been destroyed";
    } else if (!fn) {
        problem = "fn is null";
    } else if (!push(slot, fn, owned)) {
        problem = "out of memory";
    }
    atomic_fetch_sub(&slot->visitors, 1);

    if (problem) {
        /* The engine's own error state belongs to the game side, and this may be any thread. */
        cop_drop(NULL, owned);
        return cop_error(NULL, __func__, "%s", problem);
    }
    return true;
}

static cop_post *take_oldest_first(cop_core *core) {
    cop_post *oldest = NULL;
    cop_post *post = atomic_exchange(&slot_of(core->engine)->posts, NULL);
    while (post) {
        cop_post *older = post->next;
        post->next = oldest;
        oldest = post;
        post = older;
    }
    return oldest;
}

static void empty(cop_core *core, bool run) {
    cop_post *post = take_oldest_first(core);
    while (post) {
        cop_post taken = *post;
        cop_free(core, post, sizeof *post);
        if (run) {
            taken.fn(core->engine, taken.owned.user);
        }
        cop_drop_now(taken.owned);
        post = taken.next;
    }
}

void cop_inbox_open(cop_core *core) {
    atomic_store(&slot_of(core->engine)->open_id, core->engine.id);
}

void cop_inbox_run(cop_core *core) {
    empty(core, true);
}

void cop_inbox_close(cop_core *core) {
    cop_engine_slot *slot = slot_of(core->engine);
    if (atomic_exchange(&slot->open_id, 0) == 0) {
        return;
    }
    while (atomic_load(&slot->visitors) != 0) {
    }
    empty(core, false);
}
