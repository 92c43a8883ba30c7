/* Runs CMake so that it can be stopped together with all that it has started. */
#ifndef COMMAND_RUN_TOOL_H
#define COMMAND_RUN_TOOL_H

#include "disk.h"
#include "platform/child.h"

/* The command's first argument, when it is only there to give the rest a process group of their own. */
#define GROUP_MODE "--in-own-group"

enum { MOST_TOOL_ARGUMENTS = 24 };

/* A zeroed one is not running. */
typedef struct tool {
    cop_child *child;
    void *job; /* On Windows. */
} tool;

/* Looks in the folders of PATH. */
bool find_program(const char *name, char found[PATH_SIZE]);

/* The arguments and the variables are as in cop_child_def. All of its output is for cop_child_read. */
bool tool_start(tool *self, const char *const *arguments, const char *const *variables, cop_cause *cause);
/* For one that has ended by itself. What it has left running, such as a compiler's server, goes on. */
void tool_close(tool *self);
void tool_stop(tool *self);

/* For GROUP_MODE. */
int run_in_own_group(char **arguments);

#endif
