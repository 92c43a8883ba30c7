/* What this folder keeps for each Lua state. */
#ifndef LUA_VM_STATE_H
#define LUA_VM_STATE_H

#include "vm/memory.h"
#include "vm/shortcuts.h"

#include <lstate.h>
#include <stdatomic.h>

/* Its sizes are nominal: see collector.inc. */
typedef struct vm_collector {
    int64_t debt;         /* The collector takes a step when this is above zero. */
    int64_t pause;        /* How much may be allocated between the last cycle and the next. */
    int64_t marked;       /* How much this cycle has found to be in use. */
    int64_t string_bytes; /* In all the strings that have not been freed, which `marked` leaves out. */
    int frames_since_clearing;
    bool is_large; /* The heap, at the end of the last cycle. */
    bool is_quiet; /* The step that is being taken. */
    bool finalizing;
} vm_collector;

typedef struct vm_state {
    vm_memory memory; /* First, so that the allocator's user data is also the state. */
    vm_collector collector;
    vm_shortcuts shortcuts;
    uint32_t last_shown_number;
    atomic_bool needs_attention; /* One of the next two is set. */
    atomic_bool interrupted;
    _Atomic(void (*)(void)) call_soon;
    char interrupt_message[LUA_IDSIZE + 32]; /* Empty until a script has been stopped. */
    bool warnings_off;
    bool within_warning;
} vm_state;

/* How many states need attention. The interpreter reads this in one step, where a state's own flag takes three. */
extern atomic_int vm_attention_count;

static inline void vm_set_attention(vm_state *state, bool is_needed) {
    if (atomic_exchange(&state->needs_attention, is_needed) != is_needed) {
        vm_attention_count += is_needed ? 1 : -1;
    }
}

static inline vm_state *vm_state_of(const lua_State *lua) {
    return G(lua)->ud;
}

#endif
