/* An allocator that refuses now and then, and a collector that runs far more often than it would. */
#include <stdlib.h>

#include "host.h"
#include "vm/state.h"

/* Lua's stack must be able to reach its own limit. */
enum { LARGEST_ENGINE_BLOCK = 12 << 20, MOST_BYTES = 200 << 20 };

/* Only the thread that makes the calls is ever armed, so that a seed still gives one run. */
_Thread_local hardship memory;
static _Thread_local bool is_for_lua;
static _Atomic long held;

static bool one_in(uint64_t odds) {
    memory.dice = memory.dice * 6364136223846793005U + 1442695040888963407U;
    return odds != 0 && (memory.dice >> 33) % odds == 0;
}

static bool refuses(void) {
    if (!memory.is_armed) {
        return false;
    }
    if (memory.refusals_left == 0 && one_in(memory.refusal_odds)) {
        memory.refusals_left = memory.refusal_length;
    }
    if (memory.refusals_left == 0) {
        return false;
    }
    memory.refusals_left--;
    memory.refused++;
    return true;
}

static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    (void)user;
    if (new_size == 0) {
        held -= (long)old_size;
        free(block);
        return NULL;
    }
    if (!is_for_lua && (new_size > LARGEST_ENGINE_BLOCK || held > MOST_BYTES)) {
        memory.refused++;
        return NULL;
    }
    void *resized = !is_for_lua && refuses() ? NULL : realloc(block, new_size);
    held += resized ? (long)new_size - (long)old_size : 0;
    return resized;
}

static void *resize_for_lua(void *user, void *block, size_t old_size, size_t new_size) {
    vm_collector *collector = &((vm_state *)user)->collector;
    if (new_size > 0 && refuses()) {
        return NULL;
    }
    if (new_size > 0 && memory.is_armed && one_in(memory.cycle_odds)) {
        collector->debt = INT32_MAX;
        collector->is_large = true; /* So that it clears weak tables too. */
    } else if (new_size > 0 && memory.is_armed && memory.always_steps && collector->debt < 1) {
        collector->debt = 1;
    }
    is_for_lua = true;
    void *resized = vm_memory_resize(user, block, old_size, new_size);
    is_for_lua = false;
    return resized;
}

cop_allocator harsh_allocator(void) {
    return (cop_allocator){resize};
}

void harden_state(lua_State *lua) {
    lua_setallocf(lua, resize_for_lua, vm_state_of(lua));
}

long bytes_held(void) {
    return held;
}
