/* What belongs to the process, and so to every engine in it. */
#ifndef COP_PLATFORM_PROCESS_H
#define COP_PLATFORM_PROCESS_H

#include "platform/files.h"

/* One lock for all engines, around calls that change a library's global state. Hold it briefly. */
void cop_process_lock(void);
void cop_process_unlock(void);
/* SDL sets up some of its globals on first use, not all under a lock. So each engine calls this before anything else.
 */
void cop_process_prepare(void);

/* The executable's folder, or a macOS bundle's resources, ending in a slash. "" if the system has no such thing. */
void cop_process_folder(char folder[COP_PATH_SIZE]);

/* The executable's path, or in a browser the page's. It is "?" if the system does not tell. */
void cop_process_program(char path[COP_PATH_SIZE]);

/* Copies a variable of the environment as UTF-8, which on Windows getenv does not give. Returns false if it is not set,
 * or does not fit. */
bool cop_process_variable(const char *name, char *value, size_t size);

/* Whether stderr leads to a terminal, a file or a pipe. That of a game started from a desktop is missing, or leads to
 * the null device or to the system's journal. */
bool cop_process_has_stderr(void);

/* Copies as much as fits, with "~", "%APPDATA%" or the like in place of the user's own folder at the start of each
 * path. It is for text that goes into a recording, since that folder is named after the user. `shown` may
 * be `text`. */
void cop_process_hide_home(const char *text, char *shown, size_t size);

/* Has SIGHUP, which a closed terminal or a log-out sends, act as SIGTERM does. Returns false, and does nothing, if it
 * has a handler already or there is no such signal. Otherwise the second undoes it. */
bool cop_process_quit_on_hang_up(void);
void cop_process_restore_hang_up(void);

/* Calls `fn` as atexit would, but never after abort(), which on Windows runs a DLL's such functions too. There is room
 * for only one. */
void cop_process_at_exit(void (*fn)(void));

/* main's arguments as UTF-8, which on Windows they are not. Elsewhere, or if memory runs out, it is `argv` itself. */
char **cop_process_arguments(int argc, char **argv);
void cop_process_arguments_free(char **arguments, char **argv);

#endif
