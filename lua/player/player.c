/* Runs a game's main.lua, then the game that it describes, and sees to a script that fails. */
#include "player/player.h"

#include <copra/copra.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "player/error_screen.h"
#include "player/flags.h"
#include "player/game_files.h"
#include "player/modules.h"
#include "player/watchdog.h"

enum { STATUS_OK, STATUS_FAILED };

/* The engine's `user` is the binding's, and in a browser the game goes on after player_run()'s stack has gone. */
static struct {
    player_def def;
    int argc;
    char **argv;
    game_files files;
    char save_name[128];

    lua_State *lua;
    binding *scripts;
    cop_engine_def game; /* As the script gave it. */
    cop_engine engine;   /* The game's, from its on_start on. */
    bool has_window, has_printed, is_stopping;

    failure failure;
    bool has_failed, has_reported;
} player;

static bool has_flag(const char *name) {
    return flags_include(player.argc, player.argv, name);
}

/* Failures. */

static void quit(cop_engine engine, void *user) {
    (void)user;
    cop_engine_quit(engine);
}

/* The screen is drawn with any display, so that a replay's frames are the recording's. With no window the run ends once
 * it has been, unless it is a replay, which ends where its recording did. */
static void show_failure(cop_engine engine, void *user) {
    (void)user;
    bool is_drawn_next_frame = cop_director_is_stopped(engine);
    if (!error_screen_show(engine, &player.failure)) {
        cop_engine_quit(engine);
        return;
    }
    if (player.def.supervised) {
        return;
    }
    if (player.has_window) {
        error_screen_make_room(engine);
    } else if (!has_flag("--replay") && !(is_drawn_next_frame && cop_engine_post(engine, quit, NULL, NULL))) {
        cop_engine_quit(engine);
    }
}

/* It may be in the middle of anything, such as drawing, so the screen waits for the frame's posted functions. */
static void halt_game(void) {
    failure_report(&player.failure, player.engine, player.def.supervised && !watchdog_was_asked_to_quit());
    cop_engine_keep_replay(player.engine);
    player.has_reported = true;
    if (!player.is_stopping &&
        (watchdog_was_asked_to_quit() || !cop_engine_post(player.engine, show_failure, NULL, NULL))) {
        cop_engine_quit(player.engine);
    }
}

static bool fail(const script_failure *cause, void *user) {
    (void)user;
    if (player.has_failed) {
        return false;
    }
    player.has_failed = true;
    failure_set(&player.failure, cause->message, cause->traceback);
    if (!COP_IS_NULL(player.engine)) {
        halt_game();
    }
    return false;
}

/* The game. */

static void start_game(cop_engine engine, void *user) {
    player.engine = engine;
    watchdog_start(player.lua, player.scripts, engine);
    if (player.has_failed) {
        halt_game();
    }
    if (player.files.is_found && !game_files_mount(&player.files, engine)) {
        fail(&(script_failure){"the game's files can no longer be read", ""}, NULL);
        player.game.on_start = player.game.on_stop = NULL;
    }
    if (player.game.on_start) {
        player.game.on_start(engine, user);
    }
}

static void stop_game(cop_engine engine, void *user) {
    player.is_stopping = true;
    watchdog_note_stopping();
    if (player.game.on_stop) {
        player.game.on_stop(engine, user);
    }
    /* The monkey would take this for the game's own wish, and start it again. */
    if (has_flag("--monkey") && !player.has_failed) {
        watchdog_obey_signal();
    }
}

static bool is_named(const cop_engine_def *def) {
    return (def->save_name && def->save_name[0]) || (def->title && def->title[0] && strcmp(def->title, "Copra") != 0);
}

/* The engine would go by the executable, which is the same for all that `copra run` runs. This goes by the game's path,
 * with an FNV-1a hash of it. */
static const char *name_saves(void) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (const char *next = player.files.path; *next; next++) {
        hash = (hash ^ (unsigned char)*next) * UINT64_C(0x100000001B3);
    }
    snprintf(player.save_name, sizeof player.save_name, "Copra %.48s %016" PRIx64, game_files_name(&player.files),
             hash);
    return player.save_name;
}

static int run_game(void) {
    cop_engine_def def = player.game;
    def.assets = player.files.path;
    def.on_start = start_game;
    def.on_stop = stop_game;
    player.has_window &= def.display == COP_DISPLAY_WINDOW;
    if (player.def.developing) {
        def.save_name = is_named(&def) ? def.save_name : name_saves();
        def.flight_recorder = false;
        def.inspector |= player.has_window || has_flag("--inspect");
    }
    int status = cop_app_run(&def, player.argc, player.argv);
    watchdog_stop();
    return status;
}

/* main.lua. */

static int note_print(lua_State *lua) {
    player.has_printed = true;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 0);
    return 0;
}

static int run_main_script(lua_State *lua) {
    modules_open(lua, player.scripts);
    lua_getglobal(lua, "print");
    lua_pushcclosure(lua, note_print, 1);
    lua_setglobal(lua, "print");
    flags_push_own_arguments(lua, player.argc, player.argv);
    lua_pushstring(lua, player.files.script);
    lua_rawseti(lua, -2, 0);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "arg");

    int list = lua_gettop(lua);
    int count = (int)lua_rawlen(lua, list);
    modules_push_script(lua, player.scripts, player.files.script);
    luaL_checkstack(lua, count, "there are too many arguments");
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, list, i);
    }
    lua_call(lua, count, 0);
    return 0;
}

static void load_game(void) {
    cop_engine reader = game_files_open(&player.files, player.def.game);
    if (COP_IS_NULL(reader)) {
        fail(&(script_failure){player.files.problem, ""}, NULL);
        return;
    }
    binding_use_files_of(player.scripts, reader);
    watchdog_start(player.lua, player.scripts, (cop_engine){0});
    lua_pushcfunction(player.lua, run_main_script);
    binding_call(player.scripts, 0);
    watchdog_stop();
    cop_engine_destroy(reader);
}

static int load_and_run(void) {
    load_game();
    const cop_engine_def *game = binding_game(player.scripts);
    player.game = game ? *game : (cop_engine_def){0};
    /* Whoever has just typed a wrong path is looking at the terminal. */
    if (watchdog_was_asked_to_quit() || (player.def.developing && !player.files.is_found)) {
        return STATUS_OK;
    }
    /* Without the game's own def, a window and a recording would be of no use to the run. */
    if (player.has_failed && player.def.supervised) {
        fprintf(stderr, "copra: " PLAYER_FAILED "%s\n", player.failure.report);
        player.has_reported = true;
        return STATUS_FAILED;
    }
    if (game || player.has_failed) {
        return run_game();
    }
    if (!player.has_printed) {
        fprintf(stderr, "copra: notice: %s has ended without calling cop.run, so there is no game to show\n",
                player.files.script);
    }
    return STATUS_OK;
}

int player_run(const player_def *def, int argc, char **argv) {
    player.def = *def;
    player.argc = argc;
    player.argv = argv;
    if (has_flag("--help")) {
        return cop_app_run(NULL, argc, argv);
    }
    player.has_window = !has_flag("--headless") && !has_flag("--no-render");
    player.lua = vm_open((cop_allocator){0});
    player.scripts = player.lua ? binding_open(player.lua, fail, NULL) : NULL;
    if (!player.lua) {
        fail(&(script_failure){"there is no memory for Lua", ""}, NULL);
    }
    int status = player.scripts ? load_and_run() : STATUS_FAILED;
    player.engine = (cop_engine){0};
    if (player.lua) {
        vm_close(player.lua);
    }
    if (player.has_failed && !player.has_reported) {
        fprintf(stderr, "copra: %s\n", player.failure.report);
    }
    return player.has_failed && status == STATUS_OK ? STATUS_FAILED : status;
}
