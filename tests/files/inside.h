/* What the tests that look at the formats from inside share: an allocator that counts, and can fail. */
#ifndef TESTS_INSIDE_H
#define TESTS_INSIDE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#include "base/core.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_teardown(name, tear_down)

static struct { long requests, failing_request, bytes, most_bytes; } memory;

static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    (void)user;
    if (new_size > 0 && ++memory.requests == memory.failing_request) {
        return NULL;
    }
    memory.bytes += (long)new_size - (long)old_size;
    memory.most_bytes = COP_MAX(memory.most_bytes, memory.bytes);
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static const cop_core core = {.allocator.resize = resize};

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

#endif
