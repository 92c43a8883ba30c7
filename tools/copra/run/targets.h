/* Asks CMake, through its file API, which program a project builds and what that is made of. */
#ifndef COMMAND_RUN_TARGETS_H
#define COMMAND_RUN_TARGETS_H

#include "disk.h"
#include "run/watch.h"

enum { TARGET_NAME_SIZE = 256 };

typedef struct target {
    char name[TARGET_NAME_SIZE];
    char configuration[TARGET_NAME_SIZE]; /* Such as "Debug", or "". */
    char program[PATH_SIZE];
    char source_folder[PATH_SIZE]; /* Of the CMakeLists.txt that adds it. */
} target;

typedef struct target_search {
    const char *project, *build_folder;
    const char *wanted;  /* The user's choice, or null. */
    const char *earlier; /* Goes before any others, if the project still has it. */
    watch *sources;      /* Hears of sources outside the project, and of those that are generated. May be null. */
} target_search;

/* Before CMake configures that folder. */
bool target_ask(const char *build_folder, cop_cause *cause);
/* And afterwards. */
bool target_find(target *found, const cop_core *core, const target_search *search, cop_cause *cause);

#endif
