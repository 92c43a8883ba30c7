/* Starts this program again, with the command line that it was given. A page cannot. */
#ifndef COP_PLATFORM_RESTART_H
#define COP_PLATFORM_RESTART_H

#include "base/core.h"

enum { COP_HANDOVER_SIZE = 2048 };

/* How many in a row are sensible. Windows cannot replace a process, so there each one waits for the next. */
#ifdef _WIN32
#define COP_MOST_RESTARTS UINT64_C(200)
#else
#define COP_MOST_RESTARTS UINT64_MAX
#endif

/* The new process finds `handover` in the environment's `variable`. It takes this one's place where the system allows,
 * so that a shell or a debugger sees one process. Elsewhere this waits for it, and `status` gets its exit status. */
bool cop_process_restart(const char *variable, const char *handover, int *status, cop_cause *cause);
/* The executable's path, the arguments that the system gave it, and a null pointer. Null if they are not to be had. */
char **cop_process_command_line(void);
void cop_process_command_line_free(char **arguments);
/* For a process whose window has closed: whether Ctrl+C or SIGTERM has come since, which SDL would keep to itself. */
bool cop_process_take_quit_request(void);
/* While it is on, the system kills this process when the one that started it ends. Only Linux does that. */
void cop_process_end_with_parent(bool on);
/* Returns whether there is one, and keeps it from any program that this one starts. */
bool cop_process_take_handover(const char *variable, char handover[COP_HANDOVER_SIZE]);

#endif
