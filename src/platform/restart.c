/* A game may have changed its arguments before the engine saw them, so these come from the system. */
#include "platform/restart.h"

#include <SDL3/SDL.h>
#include <stdio.h>

#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>
#endif

#include "platform/process.h"

void cop_process_end_with_parent(bool on) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, on ? (unsigned long)SIGKILL : 0UL);
#else
    (void)on;
#endif
}

bool cop_process_take_handover(const char *variable, char handover[COP_HANDOVER_SIZE]) {
    if (!cop_process_variable(variable, handover, COP_HANDOVER_SIZE)) {
        return false;
    }
    SDL_unsetenv_unsafe(variable);
    return true;
}

bool cop_process_take_quit_request(void) {
    SDL_PumpEvents();
    bool asked = SDL_HasEvent(SDL_EVENT_QUIT);
    SDL_FlushEvents(SDL_EVENT_FIRST, SDL_EVENT_LAST);
    return asked;
}

void cop_process_command_line_free(char **arguments) {
    for (size_t i = 0; arguments && arguments[i]; i++) {
        SDL_free(arguments[i]);
    }
    SDL_free((void *)arguments);
}

/* It takes the argument over. If that is null, as memory has run out, the result is too. */
static char **add_argument(char **arguments, size_t index, char *argument) {
    arguments[index] = argument;
    if (!argument) {
        cop_process_command_line_free(arguments);
    }
    return argument ? arguments : NULL;
}

static char **begin_command_line(size_t most) {
    char program[COP_PATH_SIZE];
    cop_process_program(program);
    char **arguments = (char **)SDL_calloc(most + 2, sizeof *arguments);
    return arguments ? add_argument(arguments, 0, SDL_strdup(program)) : NULL;
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
/* It needs the one above. */
#include <shellapi.h>

char **cop_process_command_line(void) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = wide ? begin_command_line((size_t)count) : NULL;
    for (int i = 1; arguments && i < count; i++) {
        arguments = add_argument(arguments, (size_t)i, SDL_iconv_wchar_utf8(wide[i]));
    }
    LocalFree((void *)wide);
    return arguments;
}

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

char **cop_process_command_line(void) {
    char **arguments = begin_command_line((size_t)*_NSGetArgc());
    for (int i = 1; arguments && i < *_NSGetArgc(); i++) {
        arguments = add_argument(arguments, (size_t)i, SDL_strdup((*_NSGetArgv())[i]));
    }
    return arguments;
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

char **cop_process_command_line(void) {
    size_t size = 0;
    char *line = read_command_line(&size);
    char **arguments = size > 0 ? begin_command_line(size) : NULL;
    for (size_t at = arguments ? strlen(line) + 1 : 0, i = 1; arguments && at < size; at += strlen(line + at) + 1) {
        arguments = add_argument(arguments, i++, SDL_strdup(line + at));
    }
    SDL_free(line);
    return arguments;
}
#endif

static bool run_again(const int *status, cop_cause *cause) {
    (void)status;
    char **arguments = cop_process_command_line();
    if (arguments) {
        execv(arguments[0], arguments);
    }
    cop_cause_set(cause, "%s", strerror(errno));
    cop_process_command_line_free(arguments);
    return false;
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
