/* Works out how to start the game that "copra shrink" was given. */
#include "shrink/game_command.h"

#include <signal.h>
#include <stdlib.h>
#include <strings.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#endif

#include "crash_calls.h"
#include "messages.h"
#include "platform/temporary.h"
#include "platform/threads.h"
#include "run/run.h"
#include "shrink/input_log.h"

enum { TRIES_TO_CLEAN = 50, TRIES_A_SECOND = 100 };

/* The game is about to crash hundreds of times, and its processes inherit this. Nor may a reader that has gone end the
 * command before it has cleaned up. */
static void prepare_process(void) {
#ifdef _WIN32
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
#else
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGPIPE, SIG_IGN);
#endif
}

static bool make_folder_for_runs(game_command *self) {
    char made[COP_PATH_SIZE];
    cop_cause cause;
    if (!cop_temporary_folder_make("copra-shrink", made, &self->folder_lock, &cause)) {
        return complain("%s", cause.text);
    }
    if (!resolve_path(made, self->folder)) {
        cop_utf8_copy(self->folder, sizeof self->folder, made);
    }
    return true;
}

/* After "--" a game takes nothing as a flag. `words` end in a null pointer. */
static bool take_words(game_command *self, char *const *words) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    self->arguments = (const char **)calloc(count + RUN_FLAG_COUNT + 1, sizeof *self->arguments);
    if (!self->arguments) {
        return complain("out of memory");
    }
    for (self->flags_at = 1; self->flags_at < count && strcmp(words[self->flags_at], "--") != 0; self->flags_at++) {
        self->needs_gl |= strcmp(words[self->flags_at], "--headless") == 0;
    }
    for (size_t i = 0; i < count; i++) {
        self->arguments[i < self->flags_at ? i : i + RUN_FLAG_COUNT] = words[i];
    }
    return true;
}

static bool is_game_for_copra_run(const char *path) {
    const char *extension = strrchr(path, '.');
    return is_folder(path) || (extension && (strcasecmp(extension, ".lua") == 0 || strcasecmp(extension, ".zip") == 0));
}

static bool is_copra_run(char *const *words, size_t count) {
    const char *name = file_name_of(words[0]);
    return count > 1 && strcmp(words[1], "run") == 0 &&
           (strcmp(name, "copra") == 0 || strcasecmp(name, "copra.exe") == 0);
}

/* A CMake game is built here, once. Runs that each built it would do so in one folder at once, and be killed at it. */
static bool take_words_of_run(game_command *self, char *program, char *const *words, size_t count) {
    static char verb_run[] = "run";
    char **line = (char **)calloc(count + 3, sizeof *line);
    self->built = calloc(1, sizeof *self->built);
    if (!line || !self->built) {
        free((void *)line);
        return complain("out of memory");
    }
    line[0] = program ? program : self->built->command;
    line[1] = verb_run;
    memcpy((void *)(line + 2), (const void *)words, count * sizeof *line);
    options chosen;
    bool good = options_read(&chosen, (int)count + 2, line) && game_open(self->built, &chosen);
    if (good && self->built->kind == GAME_WITH_CMAKE) {
        good = build_once(self->built, log_heap()) && take_words(self, self->built->arguments);
    } else if (good) {
        good = take_words(self, line);
    }
    options_free(&chosen);
    free((void *)line);
    return good;
}

bool game_command_open(game_command *self, char *const *words, size_t count) {
    prepare_process();
    if (!make_folder_for_runs(self)) {
        return false;
    }
    if (is_copra_run(words, count)) {
        return take_words_of_run(self, words[0], words + 2, count - 2);
    }
    return is_game_for_copra_run(words[0]) ? take_words_of_run(self, NULL, words, count) : take_words(self, words);
}

void game_command_close(game_command *self) {
    /* A game that was started through another program may take a moment to end. */
    for (int i = 0; i < TRIES_TO_CLEAN && !cop_temporary_folder_remove(self->folder, &self->folder_lock); i++) {
        cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / TRIES_A_SECOND);
    }
    if (self->built) {
        game_close(self->built);
        free(self->built);
    }
    free((void *)self->arguments);
}
