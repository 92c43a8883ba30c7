/* Prints the catch-up tables of docs/performance.md. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "catch_up.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it. */

pid_t start_program(const char *const *arguments) {
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "output.txt", O_WRONLY | O_CREAT | O_APPEND, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? child : 0;
}

bool run_program(const char *const *arguments) {
    pid_t child = start_program(arguments);
    int status = 0;
    return child && waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

int main(void) {
    char folder[] = "/tmp/copra-bench-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        perror("bench_catch_up");
        return EXIT_FAILURE;
    }
    /* The games must neither read the player's saves nor be heard. */
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("SDL_AUDIO_DRIVER", "dummy", 1);
    if (!print_games() || !print_saving()) {
        fprintf(stderr, "bench_catch_up: a run failed; see %s/output.txt\n", folder);
        return EXIT_FAILURE;
    }
    return RUN_PROGRAM("rm", "-r", folder) ? EXIT_SUCCESS : EXIT_FAILURE;
}
