/* Checks that a getter gives back what was set. The values must be of types that have no padding. */
#ifndef TESTS_GETTERS_H
#define TESTS_GETTERS_H

#include "support/support.h"

/* `call` gives that value, and takes no memory to do so. */
#define assert_reads(call, ...)                                \
    do {                                                       \
        long requests_ = memory.requests;                      \
        __typeof__(call) read_ = (call);                       \
        __typeof__(call) expected_ = __VA_ARGS__;              \
        assert_memory_equal(&read_, &expected_, sizeof read_); \
        assert_int_equal(memory.requests, requests_);          \
        assert_int_equal(take_errors(), 0);                    \
    } while (0)

/* `call` reports a `subject` that has died, and one of another kind. */
#define assert_checks_subject(call)                   \
    do {                                              \
        cop_node subject = dead_node();               \
        (void)(call);                                 \
        assert_error("the node has been destroyed");  \
        subject = scene;                              \
        (void)(call);                                 \
        assert_error("the node's kind is \"scene\""); \
    } while (0)
#define assert_checks_node(getter) assert_checks_subject(getter(subject))

#define assert_round_trip(setter, getter, thing, ...)   \
    do {                                                \
        __typeof__(getter(thing)) value_ = __VA_ARGS__; \
        setter(thing, value_);                          \
        assert_reads(getter(thing), value_);            \
    } while (0)

/* All of that, for cop_KIND_set_NAME and cop_KIND_NAME. */
#define assert_property(kind, name, node, ...)                                              \
    do {                                                                                    \
        assert_round_trip(cop_##kind##_set_##name, cop_##kind##_##name, node, __VA_ARGS__); \
        assert_checks_node(cop_##kind##_##name);                                            \
    } while (0)

static inline cop_node dead_node(void) {
    cop_node node = cop_node_create(scene, NULL);
    cop_node_destroy(node);
    return node;
}

#endif
