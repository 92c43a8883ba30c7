/* Defines a function that the linker puts in place of another, which it can still call as __real_NAME. */
#ifndef TESTS_DESKTOP_WRAP_H
#define TESTS_DESKTOP_WRAP_H

#define WRAP(result, name, parameters)                                   \
    result __real_##name parameters; /* NOLINT(bugprone-*, cert-dcl*) */ \
    result __wrap_##name parameters; /* NOLINT(bugprone-*, cert-dcl*) */ \
    result __wrap_##name parameters  /* NOLINT(bugprone-*, cert-dcl*) */

#endif
