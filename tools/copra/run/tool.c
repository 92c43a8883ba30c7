/* A process group on POSIX systems, and a job on Windows. */
#include "run/tool.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "messages.h"
#include "options.h"
#include "platform/threads.h"

#ifdef _WIN32
#include <windows.h>
#define PROGRAM_ENDING ".exe"
#else
#define PROGRAM_ENDING ""
#endif

bool find_program(const char *name, char found[PATH_SIZE]) {
    for (const char *next = getenv("PATH"); next && *next;) {
        int length = (int)strcspn(next, PATH_LIST_SEPARATOR);
        char path[PATH_SIZE];
        char folder[PATH_SIZE];
        snprintf(path, sizeof path, "%.*s", length, next);
        if (resolve_path(path, folder) &&
            snprintf(found, PATH_SIZE, "%s/%s" PROGRAM_ENDING, folder, name) < PATH_SIZE && is_file(found)) {
            return true;
        }
        next += length + (next[length] != '\0');
    }
    return false;
}

#ifdef _WIN32

bool tool_start(tool *self, const char *const *arguments, const char *const *variables, cop_cause *cause) {
    self->child = cop_child_start(&(cop_child_def){arguments, variables, COP_OUTPUT_ALL_READ}, cause);
    HANDLE process = self->child
                         ? OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, (DWORD)cop_child_id(self->child))
                         : NULL;
    if (process) {
        self->job = CreateJobObjectA(NULL, NULL);
        AssignProcessToJobObject(self->job, process);
        CloseHandle(process);
    }
    return self->child != NULL;
}

static void end_all(const tool *self) {
    TerminateJobObject(self->job, STATUS_FAILED);
}

int run_in_own_group(char **arguments) {
    (void)arguments;
    return STATUS_BAD_USAGE;
}

#else

bool tool_start(tool *self, const char *const *arguments, const char *const *variables, cop_cause *cause) {
    char command[PATH_SIZE];
    if (!find_own_program(command)) {
        return cop_cause_set(cause, "cannot find the copra command itself: %s", strerror(errno));
    }
    const char *all[MOST_TOOL_ARGUMENTS + 3] = {command, GROUP_MODE};
    for (size_t i = 0; i < MOST_TOOL_ARGUMENTS && arguments[i]; i++) {
        all[i + 2] = arguments[i];
    }
    self->child = cop_child_start(&(cop_child_def){all, variables, COP_OUTPUT_ALL_READ}, cause);
    return self->child != NULL;
}

/* They are asked first: make and ninja then stop their compilers, and remove what those have half written. */
static void end_all(const tool *self) {
    pid_t group = (pid_t)cop_child_id(self->child);
    int64_t deadline = cop_clock_now() + COP_NANOSECONDS_PER_SECOND;
    bool has_ended = false;
    int status = 0;
    kill(-group, SIGTERM);
    while (kill(-group, 0) == 0 && cop_clock_now() < deadline) {
        char ignored[4096];
        cop_child_read(self->child, ignored, sizeof ignored);
        has_ended = has_ended || cop_child_has_ended(self->child, &status);
        cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / 500);
    }
    kill(-group, SIGKILL);
}

/* With no terminal, whatever would ask for a password fails and says so. In a mere group it would wait for ever. */
int run_in_own_group(char **arguments) {
    setsid();
    signal(SIGPIPE, SIG_DFL);
    execv(arguments[0], arguments);
    complain("cannot start %s: %s", arguments[0], strerror(errno));
    return STATUS_FAILED;
}

#endif

void tool_close(tool *self) {
    if (self->child) {
        cop_child_close(self->child);
    }
#ifdef _WIN32
    if (self->job) {
        CloseHandle(self->job);
    }
#endif
    *self = (tool){0};
}

void tool_stop(tool *self) {
    if (self->child) {
        end_all(self);
    }
    tool_close(self);
}
