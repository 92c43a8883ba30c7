/* Decides whether a game runs once, or for as long as it is being edited. */
#include "run/run.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "messages.h"
#include "platform/threads.h"
#include "player/flags.h"
#include "player/player.h"
#include "run/editing.h"
#include "run/failure_window.h"
#include "run/interruption.h"

#define POLL_PERIOD (COP_NANOSECONDS_PER_SECOND / 200)

static bool has_flag(const options *chosen, const char *name) {
    return flags_include(chosen->engine_argument_count, chosen->engine_arguments, name);
}

/* Its signals and its status are then the game's own. Windows cannot replace a process. */
static int become_game(const game *played) {
#ifdef _WIN32
    cop_cause cause;
    cop_child *child = cop_child_start(&(cop_child_def){(const char *const *)played->arguments}, &cause);
    int status = STATUS_FAILED;
    if (!child) {
        complain("%s", cause.text);
        return status;
    }
    while (!cop_child_has_ended(child, &status) && !interruption_has_come()) {
        cop_clock_sleep_until(cop_clock_now() + POLL_PERIOD);
    }
    cop_child_close(child);
    return status;
#else
    signal(SIGPIPE, SIG_DFL);
    execv(played->arguments[0], played->arguments);
    complain("cannot start %s: %s", played->arguments[0], strerror(errno));
    return STATUS_FAILED;
#endif
}

bool build_once(game *played, const cop_core *core) {
    build builder;
    build_event event = BUILD_IMPOSSIBLE;
    if (build_open(&builder, &(build_def){core, played->folder, played->build_folder, played->target})) {
        build_start(&builder, (changes){0});
        for (event = BUILD_GOES_ON; event == BUILD_GOES_ON && !interruption_has_come(); event = build_poll(&builder)) {
            cop_clock_sleep_until(cop_clock_now() + POLL_PERIOD);
        }
    }
    bool is_ready = event == BUILD_DONE && !interruption_has_come() && game_use_program(played, &builder.target);
    build_close(&builder);
    return is_ready;
}

static int play(game *played, const options *chosen) {
    bool runs_once = played->kind == GAME_WITHOUT_SOURCES || has_flag(chosen, "--headless") ||
                     has_flag(chosen, "--no-render") || has_flag(chosen, "--monkey");
    if (has_flag(chosen, "--help") || (runs_once && played->kind != GAME_WITH_CMAKE)) {
        const player_def def = {.game = chosen->file ? chosen->file : ".", .developing = true};
        return player_run(&def, chosen->engine_argument_count, chosen->engine_arguments);
    }
    interruption_catch();
    /* It is there for its allocator alone. */
    const cop_core core = {.allocator = cop_default_allocator()};
    bool is_watching = !has_flag(chosen, "--frames") && !has_flag(chosen, "--strict");
    if (runs_once) {
        return build_once(played, &core) ? become_game(played) : STATUS_FAILED;
    }
    return edit_while_playing(played, &core, is_watching);
}

int run_and_edit(const options *chosen) {
    game played;
    int status = game_open(&played, chosen) ? play(&played, chosen) : STATUS_BAD_USAGE;
    game_close(&played);
    return status;
}

bool run_for_another(int argc, char **argv, int *status) {
    const char *mode = argc > 2 ? argv[1] : "";
    if (strcmp(mode, GROUP_MODE) == 0) {
        *status = run_in_own_group(argv + 2);
    } else if (strcmp(mode, FAILURE_MODE) == 0) {
        *status = failure_window_run(argc, argv);
    } else if (strcmp(mode, PLAYER_MODE) == 0) {
        const player_def def = {.game = argv[2], .developing = true, .supervised = true};
        argv[2] = argv[0];
        *status = player_run(&def, argc - 2, argv + 2);
    } else {
        return false;
    }
    return true;
}
