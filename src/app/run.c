/* cop_app_run: the flags, the loop, and the files that the flags ask for at the end. */
#include <inttypes.h>

#include "app/loops.h"
#include "base/format.h"
#include "platform/files.h"
#include "platform/process.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_FLAG };

static bool write_stats(const cop_app *app, const cop_stats *stats, const char *path) {
    char json[512];
    int length =
        cop_format(json, sizeof json,
                   "{\n  \"frames\": %" PRIu64 ",\n  \"errors\": %" PRIu64 ",\n  \"contexts_created\": %" PRIu32
                   ",\n  \"draw_hash\": \"%016" PRIx64 "\",\n  \"draw_calls\": %" PRIu32 ",\n  \"sprites\": %" PRIu32
                   ",\n  \"nodes\": %" PRIu32 "\n}\n",
                   stats->frames, app->core->errors.count, app->surface.contexts, stats->draw_hash, stats->draw_calls,
                   stats->sprites, stats->nodes);
    cop_cause cause;
    return cop_file_write(path, json, (size_t)COP_MAX(length, 0), &cause) ||
           cop_error(app->core, "--stats-json", "cannot write \"%s\": %s", path, cause.text);
}

static bool begin_trace(cop_app *app, const char *path) {
    cop_cause cause;
    app->trace = path ? cop_trace_begin(app->core, path, &cause) : NULL;
    return !path || app->trace || cop_error(app->core, "--trace", "cannot write \"%s\": %s", path, cause.text);
}

static bool end_trace(cop_app *app, const char *path) {
    cop_cause cause;
    bool whole = !app->trace || cop_trace_finish(app->trace, &cause);
    app->trace = NULL;
    return whole || cop_error(app->core, "--trace", "\"%s\" breaks off early: %s", path, cause.text);
}

static void open_inspector(cop_app *app) {
    if (app->inspector) {
        cop_inspector_show(app->inspector, COP_INSPECTOR_NODES);
    } else {
        cop_notice(app->core, "--inspect does nothing, as %s",
                   app->def.inspector ? "there is no GL" : "this game does not allow the inspector");
    }
}

static bool begin_files(cop_app *app, cop_launch *run) {
    const cop_flags *flags = &run->flags;
    cop_cause cause;
    if (flags->record) {
        run->recording = cop_recording_begin(app, flags->record, flags->arguments, &cause);
        return run->recording || cop_error(app->core, "--record", "cannot write \"%s\": %s", flags->record, cause.text);
    }
    return !run->playback || cop_playback_begin(run->playback, app) || cop_error_memory(app->core, "--replay");
}

static bool end_files(cop_app *app, const cop_launch *run) {
    const cop_flags *flags = &run->flags;
    cop_cause cause;
    if (run->recording && !cop_recording_finish(run->recording, &cause)) {
        return cop_error(app->core, "--record", "\"%s\" breaks off early: %s", flags->record, cause.text);
    }
    return !run->playback || cop_playback_judge(run->playback, flags->arguments, &cause) ||
           cop_error(app->core, "--replay", "%s", cause.text);
}

static int close_down(cop_app *app, const cop_launch *run, bool good) {
    if (app) {
        good &= end_trace(app, run->flags.trace);
        cop_app_destroy(app);
    }
    if (run->playback) {
        cop_playback_close(run->playback);
    }
    return good ? STATUS_OK : STATUS_FAILED;
}

static int conclude(cop_app *app, cop_launch *run, bool ran) {
    const cop_flags *flags = &run->flags;
    /* The game has stopped, and what its error callback uses may be gone. */
    app->core->errors.fn = NULL;
    bool good = end_files(app, run) && ran && !app->director->failed;
    if (flags->screenshot && (good || run->final.frames > 0)) {
        good &= cop_app_save_screenshot(app, flags->screenshot, "--screenshot");
    }
    if (flags->stats_json && ran) {
        good &= write_stats(app, &run->final, flags->stats_json);
    }
    return close_down(app, run, good);
}

static int launch(cop_engine_def *def, cop_launch *run) {
    if (!run->flags.has_seed && !run->playback && def->seed == 0 && def->display == COP_DISPLAY_WINDOW) {
        def->seed = cop_clock_seed();
    }
    cop_app *app = cop_app_create(def, "cop_app_run");
    if (!app) {
        return close_down(NULL, run, false);
    }
    app->core->live = def->display == COP_DISPLAY_WINDOW && !run->playback;
    if (run->flags.inspect) {
        open_inspector(app);
    }
    bool begun = begin_trace(app, run->flags.trace) && begin_files(app, run);
    return begun ? cop_app_loop(app, run) : close_down(app, run, false);
}

static int launch_replay(cop_engine_def *def, cop_launch *run) {
    cop_playback playback;
    cop_cause cause;
    run->playback = &playback;
    bool opened = cop_playback_open(&playback, run->flags.replay, def, &cause);
    playback.frames_wanted = run->flags.frames;
    if (!opened) {
        cop_error(NULL, "--replay", "cannot play \"%s\": %s", run->flags.replay, cause.text);
    }
    int status = opened ? launch(def, run) : close_down(NULL, run, false);
    run->playback = NULL;
    return status;
}

static int run_with(const cop_engine_def *def, int argc, char **argv) {
    cop_engine_def chosen = def ? *def : (cop_engine_def){0};
    cop_launch run = {.conclude = conclude};
    cop_cause cause;
    if (!cop_flags_read(argc, argv, &chosen, &run.flags, &cause)) {
        cop_error(NULL, "bad flag", "%s", cause.text);
        return STATUS_BAD_FLAG;
    }
    if (run.flags.help) {
        cop_flags_print_help();
        return STATUS_OK;
    }
    return (run.flags.replay ? launch_replay : launch)(&chosen, &run);
}

int cop_app_run(const cop_engine_def *def, int argc, char **argv) {
    char **arguments = cop_process_arguments(argc, argv);
    int status = run_with(def, argc, arguments);
    cop_process_arguments_free(arguments, argv);
    return status;
}
