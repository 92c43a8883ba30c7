/* Configures and builds a CMake game, without waiting for it. What the tools print is passed on to stderr. */
#ifndef COMMAND_RUN_BUILD_H
#define COMMAND_RUN_BUILD_H

#include "run/build_folder.h"
#include "run/targets.h"
#include "run/tool.h"

typedef enum build_event {
    BUILD_GOES_ON, /* Or none is under way. */
    BUILD_DONE,
    BUILD_FAILED,     /* The output tells why. */
    BUILD_IMPOSSIBLE, /* The cause does. It has been printed. */
} build_event;

typedef struct build_def {
    const cop_core *core;
    const char *project;         /* Absolute. */
    const char *folder, *target; /* The user's choices, or null. */
    watch *sources;              /* May be null. */
} build_def;

typedef struct build {
    build_def def;
    build_folder folder;
    char cmake[PATH_SIZE];
    target target;    /* Once the project has been configured. */
    cop_bytes output; /* Of the latest step, with a terminator beyond it. */
    cop_cause cause;

    tool running;
    bool is_wanted, is_configuring, needs_cmake, has_configured;
    uint64_t oldest_change;
} build;

/* It says what is wrong if it fails. Either way, close it. The strings of `def` must last until then. */
bool build_open(build *self, const build_def *def);
void build_close(build *self);
/* Starts a build, in place of any that is under way. */
void build_start(build *self, changes since_last);
build_event build_poll(build *self);

#endif
