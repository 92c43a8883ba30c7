/* A game may have changed its arguments before the engine saw them, so these come from the system. */
#include "platform/restart.h"

#include <SDL3/SDL.h>
#include <stdio.h>

#include "platform/process.h"

bool cop_process_take_handover(const char *variable, char handover[COP_HANDOVER_SIZE]) {
    const char *found = SDL_getenv_unsafe(variable);
    if (!found) {
        return false;
    }
    SDL_strlcpy(handover, found, COP_HANDOVER_SIZE);
    SDL_unsetenv_unsafe(variable);
    return true;
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static bool run_again(int *status, cop_cause *cause) {
    wchar_t program[COP_PATH_SIZE];
    wchar_t *line = SDL_wcsdup(GetCommandLineW());
    STARTUPINFOW startup;
    PROCESS_INFORMATION process;
    GetStartupInfoW(&startup);
    bool started = line && GetModuleFileNameW(NULL, program, COP_PATH_SIZE) > 0 &&
                   CreateProcessW(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process);
    DWORD code = GetLastError();
    SDL_free(line);
    if (!started) {
        return cop_cause_set(cause, "Windows gives error %lu", (unsigned long)code);
    }
    WaitForSingleObject(process.hProcess, INFINITE);
    *status = GetExitCodeProcess(process.hProcess, &code) ? (int)code : 1;
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return true;
}
#else
#include <errno.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>

static void replace_process(const char *program) {
    execv(program, *_NSGetArgv());
}
#else
/* The arguments, each with its terminator. The file claims to be empty, so it is read until it ends. */
static char *read_command_line(size_t *size) {
    enum { CHUNK = 4096 };
    FILE *file = fopen("/proc/self/cmdline", "rb");
    char *line = NULL;
    for (size_t got = CHUNK; file && got == CHUNK; *size += got) {
        char *larger = SDL_realloc(line, *size + CHUNK + 1);
        if (!larger) {
            *size = 0;
            break;
        }
        line = larger;
        got = fread(line + *size, 1, CHUNK, file);
        line[*size + got] = '\0';
    }
    if (file) {
        fclose(file);
    }
    return line;
}

static void replace_process(const char *program) {
    size_t size = 0;
    char *line = read_command_line(&size);
    char **arguments = size > 0 ? (char **)SDL_calloc(size + 1, sizeof *arguments) : NULL;
    for (size_t at = 0, count = 0; arguments && at < size; at += strlen(line + at) + 1) {
        arguments[count++] = line + at;
    }
    if (arguments) {
        execv(program, arguments);
    }
    int failure = errno;
    SDL_free((void *)arguments);
    SDL_free(line);
    errno = failure;
}
#endif

static bool run_again(const int *status, cop_cause *cause) {
    (void)status;
    char program[COP_PATH_SIZE];
    cop_process_program(program);
    replace_process(program);
    return cop_cause_set(cause, "%s", strerror(errno));
}
#endif

bool cop_process_restart(const char *variable, const char *handover, int *status, cop_cause *cause) {
    if (SDL_setenv_unsafe(variable, handover, true) != 0) {
        return cop_cause_set(cause, "out of memory");
    }
    fflush(NULL);
    bool started = run_again(status, cause);
    SDL_unsetenv_unsafe(variable);
    return started;
}
