/* Starts and watches other programs through SDL. */
#include "platform/child.h"

#include <SDL3/SDL.h>
#include <string.h>

typedef enum stream { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS } stream;

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* "Path" and "PATH" are one variable to Windows, but two to SDL. */
static void remove_other_spellings(SDL_Environment *environment, const char *name) {
    char **variables = SDL_GetEnvironmentVariables(environment);
    for (char **variable = variables; variable && *variable; variable++) {
        (*variable)[strcspn(*variable, "=")] = '\0';
        if (SDL_strcasecmp(*variable, name) == 0) {
            SDL_UnsetEnvironmentVariable(environment, *variable);
        }
    }
    SDL_free((void *)variables);
}

/* A program with no console may lack the stream, and SDL would then refuse to start the child. */
static SDL_ProcessIO share(stream which) {
    static const DWORD handles[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    bool exists = GetFileType(GetStdHandle(handles[which])) != FILE_TYPE_UNKNOWN;
    return exists ? SDL_PROCESS_STDIO_INHERITED : SDL_PROCESS_STDIO_NULL;
}

/* The C library has put a carriage return before each line feed, and would add another to what is passed on. */
static size_t read_text(SDL_IOStream *from, char *text, size_t size) {
    size_t kept = 0;
    for (size_t got = 1; got > 0 && kept == 0;) {
        got = SDL_ReadIO(from, text, size);
        for (size_t i = 0; i < got; i++) {
            text[kept] = text[i];
            kept += text[i] != '\r';
        }
    }
    return kept;
}
#else
static void remove_other_spellings(SDL_Environment *environment, const char *name) {
    (void)environment;
    (void)name;
}

static SDL_ProcessIO share(stream which) {
    (void)which;
    return SDL_PROCESS_STDIO_INHERITED;
}

static size_t read_text(SDL_IOStream *from, char *text, size_t size) {
    return SDL_ReadIO(from, text, size);
}
#endif

static SDL_Environment *make_environment(const char *const *variables) {
    SDL_Environment *environment = SDL_CreateEnvironment(true);
    for (; environment && variables && variables[0]; variables += 2) {
        remove_other_spellings(environment, variables[0]);
        if (!SDL_SetEnvironmentVariable(environment, variables[0], variables[1], true)) {
            SDL_DestroyEnvironment(environment);
            return NULL;
        }
    }
    return environment;
}

static bool choose_output(SDL_PropertiesID properties, cop_child_output output) {
    if (output == COP_OUTPUT_ALL_READ) {
        return SDL_SetNumberProperty(properties, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, SDL_PROCESS_STDIO_APP) &&
               SDL_SetBooleanProperty(properties, SDL_PROP_PROCESS_CREATE_STDERR_TO_STDOUT_BOOLEAN, true);
    }
    SDL_ProcessIO errors = output == COP_OUTPUT_ERRORS_READ ? SDL_PROCESS_STDIO_APP : share(STREAM_ERRORS);
    return SDL_SetNumberProperty(properties, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, share(STREAM_INPUT)) &&
           SDL_SetNumberProperty(properties, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, share(STREAM_OUTPUT)) &&
           SDL_SetNumberProperty(properties, SDL_PROP_PROCESS_CREATE_STDERR_NUMBER, errors);
}

cop_child *cop_child_start(const cop_child_def *def, cop_cause *cause) {
    SDL_Environment *environment = make_environment(def->variables);
    SDL_PropertiesID properties = environment ? SDL_CreateProperties() : 0;
    bool described = properties &&
                     SDL_SetPointerProperty(properties, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, (void *)def->arguments) &&
                     SDL_SetPointerProperty(properties, SDL_PROP_PROCESS_CREATE_ENVIRONMENT_POINTER, environment) &&
                     choose_output(properties, def->output);
    SDL_Process *process = described ? SDL_CreateProcessWithProperties(properties) : NULL;
    if (!process) {
        const char *colon = SDL_strrchr(SDL_GetError(), ':');
        cop_cause_set(cause, "cannot start \"%s\": %s", def->arguments[0],
                      colon && colon[1] == ' ' ? colon + 2 : SDL_GetError());
    }
    SDL_DestroyProperties(properties);
    SDL_DestroyEnvironment(environment);
    return (cop_child *)process;
}

int64_t cop_child_id(cop_child *child) {
    return SDL_GetNumberProperty(SDL_GetProcessProperties((SDL_Process *)child), SDL_PROP_PROCESS_PID_NUMBER, 0);
}

size_t cop_child_read(cop_child *child, void *bytes, size_t size) {
    SDL_PropertiesID properties = SDL_GetProcessProperties((SDL_Process *)child);
    SDL_IOStream *errors = SDL_GetPointerProperty(properties, SDL_PROP_PROCESS_STDERR_POINTER, NULL);
    SDL_IOStream *output = SDL_GetPointerProperty(properties, SDL_PROP_PROCESS_STDOUT_POINTER, errors);
    return output ? read_text(output, bytes, size) : 0;
}

bool cop_child_has_ended(cop_child *child, int *status) {
    return SDL_WaitProcess((SDL_Process *)child, false, status);
}

void cop_child_ask_to_end(cop_child *child) {
#ifdef _WIN32
    (void)child;
#else
    SDL_KillProcess((SDL_Process *)child, false);
#endif
}

void cop_child_close(cop_child *child) {
    SDL_Process *process = (SDL_Process *)child;
    if (!SDL_WaitProcess(process, false, NULL) && SDL_KillProcess(process, true)) {
        SDL_WaitProcess(process, true, NULL);
    }
    SDL_DestroyProcess(process);
}
