/* Opens, interrupts and closes a state. */
#include "vm/vm.h"

#include "vm/library.h"
#include "vm/state.h"

#include <stdlib.h>

atomic_int vm_attention_count;

static void *resize_with_c_library(void *block, size_t old_size, size_t new_size, void *user) {
    (void)old_size;
    (void)user;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static void free_state(vm_state *state) {
    vm_set_attention(state, false);
    vm_memory_end(&state->memory);
    cop_allocator allocator = state->memory.allocator;
    allocator.resize(state, sizeof *state, 0, allocator.user);
}

lua_State *vm_open(cop_allocator allocator) {
    if (!allocator.resize) {
        allocator.resize = resize_with_c_library;
    }
    vm_state *state = allocator.resize(NULL, 0, sizeof *state, allocator.user);
    if (!state) {
        return NULL;
    }
    *state = (vm_state){.memory.allocator = allocator};
    lua_State *lua = lua_newstate(vm_memory_resize, state);
    if (!lua) {
        free_state(state);
        return NULL;
    }
    *(void **)lua_getextraspace(lua) = NULL;
    lua_pushcfunction(lua, vm_open_libraries);
    if (lua_pcall(lua, 0, 0, 0) != LUA_OK) {
        vm_close(lua);
        return NULL;
    }
    return lua;
}

void vm_close(lua_State *lua) {
    vm_state *state = vm_state_of(lua);
    lua_close(lua);
    free_state(state);
}

void vm_set_shortcuts(lua_State *lua, const vm_shortcuts *shortcuts) {
    vm_state_of(lua)->shortcuts = *shortcuts;
}

void vm_interrupt(lua_State *lua) {
    atomic_store(&vm_state_of(lua)->interrupted, true);
    vm_set_attention(vm_state_of(lua), true);
}

void vm_call_soon(lua_State *lua, void (*fn)(void)) {
    atomic_store(&vm_state_of(lua)->call_soon, fn);
    vm_set_attention(vm_state_of(lua), true);
}

bool vm_is_interrupted(lua_State *lua) {
    return atomic_load(&vm_state_of(lua)->interrupted);
}

void vm_clear_interrupt(lua_State *lua) {
    vm_state *state = vm_state_of(lua);
    atomic_store(&state->interrupted, false);
    state->interrupt_message[0] = '\0';
}
