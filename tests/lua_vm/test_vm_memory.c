/* Lua's memory comes from the allocator, goes back to it, and can run out at any point. */
#include "scripts.h"

#include <stdlib.h>

typedef struct budget {
    size_t bytes;
    long requests;
    long first_refused, last_refused;
} budget;

static void *resize_within(void *block, size_t old_size, size_t new_size, void *user) {
    budget *self = user;
    if (new_size == 0) {
        self->bytes -= old_size;
        free(block);
        return NULL;
    }
    self->requests++;
    if (self->requests >= self->first_refused && self->requests <= self->last_refused) {
        return NULL;
    }
    void *resized = realloc(block, new_size);
    self->bytes += resized ? new_size - old_size : 0;
    return resized;
}

static const char busy_script[] =
    "local set, weak = {}, setmetatable({}, {__mode = 'k'})\n"
    "for i = 1, 30 do set[('key'):rep(i * 8)] = {i, function() return i end}; weak[{}] = i end\n"
    "setmetatable({}, {__gc = function() set.gone = tostring(print) end})\n"
    "local next_word = coroutine.wrap(function()\n"
    "  local _ <close> = setmetatable({}, {__close = function() end})\n"
    "  for word in ('one two'):gmatch('%a+') do coroutine.yield(word:upper()) end\n"
    "end)\n"
    "local function sum(n) return n == 0 and 0 or n + sum(n - 1) end\n"
    "local words = next_word() .. next_word()\n"
    "pcall(next_word); pcall(next_word); pcall(os); xpcall(error, debug.traceback)\n"
    "collectgarbage()\n"
    "return ('%s %d %d'):format(words, sum(100), #string.pack('s', 'abc'))";

/* Returns whether anything was refused. */
static bool run_refusing(long first, long count) {
    budget memory = {.first_refused = first, .last_refused = first + count - 1};
    lua_State *lua = vm_open((cop_allocator){resize_within, &memory});
    if (lua) {
        const char *result = run_script(lua, busy_script);
        if (memory.requests < first || !strstr(result, "not enough memory")) {
            assert_string_equal(result, "ONETWO 5050 11");
        }
        memory.last_refused = 0;
        assert_string_equal(run_script(lua, "collectgarbage() return 'still ' .. 1 + 1"), "still 2");
        vm_close(lua);
    }
    assert_int_equal(memory.bytes, 0);
    return memory.requests >= first;
}

/* After one refusal Lua collects and asks again, so it takes two for an error. */
static void any_allocation_can_fail(void **state) {
    (void)state;
    static const long counts[] = {1, 2, 1000000};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        long first = 1;
        while (run_refusing(first, counts[i])) {
            first++;
        }
        assert_true(first > 50);
    }
}

static void memory_that_is_freed_goes_back(void **state) {
    (void)state;
    budget memory = {0};
    lua_State *lua = vm_open((cop_allocator){resize_within, &memory});
    run_script(lua, "Kept = {} for i = 1, 50000 do Kept[i] = {i, 'item ' .. i} end");
    size_t full = memory.bytes;
    assert_in_range(full, 1024 * (size_t)lua_gc(lua, LUA_GCCOUNT), 1536 * (size_t)lua_gc(lua, LUA_GCCOUNT));
    run_script(lua, "Kept = nil collectgarbage()");
    assert_true(memory.bytes < full / 5);
    vm_close(lua);
    assert_int_equal(memory.bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_can_fail),
        cmocka_unit_test(memory_that_is_freed_goes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
