/* Starts and watches other programs through SDL. */
#include "platform/child.h"

#include <SDL3/SDL.h>

static SDL_Environment *make_environment(const char *const *variables) {
    SDL_Environment *environment = SDL_CreateEnvironment(true);
    for (; environment && variables && variables[0]; variables += 2) {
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
    SDL_ProcessIO errors = output == COP_OUTPUT_ERRORS_READ ? SDL_PROCESS_STDIO_APP : SDL_PROCESS_STDIO_INHERITED;
    return SDL_SetNumberProperty(properties, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_INHERITED) &&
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
    SDL_IOStream *stream = SDL_GetPointerProperty(properties, SDL_PROP_PROCESS_STDOUT_POINTER, errors);
    return stream ? SDL_ReadIO(stream, bytes, size) : 0;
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
