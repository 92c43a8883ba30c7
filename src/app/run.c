/* cop_app_run: the flags, the loop, and the files that the flags ask for at the end. */
#include <inttypes.h>

#include "app/loops.h"
#include "base/format.h"
#include "formats/json_writer.h"
#include "platform/crash.h"
#include "platform/files.h"
#include "platform/process.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_FLAG };

typedef struct stats_text {
    char bytes[512];
    size_t size;
} stats_text;

static bool append(void *user, const char *bytes, size_t size) {
    stats_text *text = user;
    if (size > sizeof text->bytes - text->size) {
        return false;
    }
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    return true;
}

static bool write_stats(const cop_app *app, const cop_stats *stats, const char *path) {
    stats_text text = {0};
    cop_json_writer json = {append, &text};
    char hash[sizeof "0123456789abcdef"];
    cop_format(hash, sizeof hash, "%016" PRIx64, stats->draw_hash);
    cop_json_begin_object(&json, NULL, COP_JSON_INDENTED);
    cop_json_integer(&json, "frames", (int64_t)stats->frames);
    cop_json_integer(&json, "errors", (int64_t)app->core->errors.count);
    cop_json_integer(&json, "contexts_created", app->surface.contexts);
    cop_json_text(&json, "draw_hash", hash);
    cop_json_integer(&json, "draw_calls", stats->draw_calls);
    cop_json_integer(&json, "sprites", stats->sprites);
    cop_json_integer(&json, "nodes", stats->nodes);
    cop_json_end_object(&json);
    cop_cause cause = {"out of memory"};
    return (!json.failed && cop_file_write(path, text.bytes, text.size, &cause)) ||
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
    if (cop_launch_rerun(run)) {
        return cop_rerun_begin(run->rerun, app, run->playback, flags, &run->recording);
    }
    if (run->playback && !cop_playback_begin(run->playback, app)) {
        return cop_error_memory(app->core, "--replay");
    }
    if (!COP_IS_WEB && run->playback && cop_trial_is_wanted()) {
        run->trial = cop_trial_begin(app->core, run->playback, flags->replay, &cause);
        if (!run->trial) {
            return cop_error(app->core, COP_TRIAL_VARIABLE, "%s", cause.text);
        }
    }
    if (flags->record) {
        run->recording = cop_recording_begin(app, &(cop_recording_def){flags->record, NULL, flags->arguments}, &cause);
        return run->recording || cop_error(app->core, "--record", "cannot write \"%s\": %s", flags->record, cause.text);
    }
    if (!run->playback && !run->monkey) {
        run->recording = cop_flight_recorder_begin(&run->flight_recorder, app, flags->arguments);
    }
    return true;
}

static bool end_files(cop_app *app, const cop_launch *run) {
    const cop_flags *flags = &run->flags;
    cop_cause cause;
    if (run->recording && !cop_recording_finish(run->recording, &cause) && !app->flight_recorder) {
        return cop_error(app->core, "--record", "\"%s\" breaks off early: %s", flags->record, cause.text);
    }
    return !run->playback || cop_launch_is_replaced(run) || cop_playback_judge(run->playback, &cause) ||
           cop_error(app->core, "--replay", "%s", cause.text);
}

static int close_down(cop_app *app, cop_launch *run, bool good) {
    if (app && cop_launch_rerun(run) && run->rerun->app) {
        cop_rerun_end(run->rerun);
    }
    if (app) {
        good &= end_trace(app, run->flags.trace);
        if (cop_app_has_monkey(app)) {
            cop_monkey_destroy(app->monkey);
        }
        if (app->director->failed) {
            cop_engine_keep_replay(app->core->engine);
        }
        cop_trial_end(run->trial);
        cop_app_destroy(app);
        cop_flight_recorder_end(&run->flight_recorder);
    }
    if (run->playback) {
        cop_playback_close(run->playback);
    }
    cop_app_drop_user(run->def);
    return good ? STATUS_OK : STATUS_FAILED;
}

static int conclude(cop_app *app, cop_launch *run, bool ran) {
    const cop_flags *flags = &run->flags;
    /* The game has stopped, and what its error callback uses may be gone. */
    app->core->errors.fn = NULL;
    bool good = end_files(app, run) && ran && !app->director->failed;
    if (cop_app_has_monkey(app) && ran) {
        good &= cop_monkey_judge(app->monkey);
    }
    if (cop_launch_is_replaced(run)) {
        return close_down(app, run, true);
    }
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
    cop_app *app = cop_app_create(def, cop_launch_rerun(run) ? cop_rerun_place(run->rerun) : NULL, "cop_app_run");
    if (!app) {
        return close_down(NULL, run, false);
    }
    app->core->live = def->display == COP_DISPLAY_WINDOW && !run->playback;
    app->target = run->flags.seek;
    app->core->catching_up = app->target > 1;
    if (run->flags.inspect) {
        open_inspector(app);
    }
    if (!COP_IS_WEB && run->monkey && !cop_monkey_begin(app, run->monkey, &run->flags)) {
        return close_down(app, run, cop_error_memory(app->core, "--monkey"));
    }
    bool begun = begin_trace(app, run->flags.trace) && begin_files(app, run);
    return begun ? cop_app_loop(app, run) : close_down(app, run, false);
}

/* A mistake in the command line is not for the game's callback. */
static void report_bad_flag(cop_engine_def def, const cop_flags *flags, const char *call, const char *text) {
    def.on_error = NULL;
    def.display = flags->headless || flags->no_render ? COP_DISPLAY_NONE : def.display;
    cop_app_report_failed_launch(&def, call, text);
}

static int launch_replay(cop_engine_def *def, cop_launch *run) {
    cop_playback playback;
    cop_cause cause;
    run->playback = &playback;
    cop_vec2 own_size = def->window_size;
    bool opened = cop_playback_open(&playback, run->flags.replay, def, &cause);
    /* An edit may have changed the size since the run began. */
    if (cop_launch_rerun(run) && run->rerun->start.bookmark.source != 0) {
        def->window_size = own_size;
    }
    playback.frames_wanted = run->flags.frames;
    playback.arguments = run->flags.arguments;
    if (!opened) {
        char text[COP_MESSAGE_SIZE];
        cop_format(text, sizeof text, "cannot play \"%s\": %s", run->flags.replay, cause.text);
        report_bad_flag(*def, &run->flags, "--replay", text);
    }
    int status = opened ? launch(def, run) : close_down(NULL, run, false);
    run->playback = NULL;
    return status;
}

static int launch_monkey(cop_engine_def *def, cop_launch *run) {
    cop_monkey_run monkey;
    cop_monkey_prepare(&monkey, def, &run->flags);
    run->monkey = &monkey;
    void *reserve = cop_crash_reserve_stack();
    int status = launch(def, run);
    cop_crash_release_stack(reserve);
    run->monkey = NULL;
    return status == STATUS_OK && monkey.goes_on ? cop_monkey_start_next_round(&monkey) : status;
}

static int run_with(const cop_engine_def *def, int argc, char **argv) {
    cop_engine_def chosen = def ? *def : (cop_engine_def){0};
    cop_launch run = {.def = &chosen, .conclude = conclude};
    cop_cause cause;
    if (!cop_flags_read(argc, argv, &chosen, &run.flags, &cause) || !cop_trial_check_flags(&run.flags, &cause)) {
        report_bad_flag(chosen, &run.flags, "bad flag", cause.text);
        cop_app_drop_user(def);
        return STATUS_BAD_FLAG;
    }
    if (run.flags.help) {
        cop_flags_print_help();
        cop_app_drop_user(def);
        return STATUS_OK;
    }
    cop_rerun rerun;
    run.rerun = !COP_IS_WEB && cop_rerun_join(&rerun, &chosen, &run.flags) ? &rerun : NULL;
    if (!COP_IS_WEB && run.flags.monkey) {
        return launch_monkey(&chosen, &run);
    }
    int status = (run.flags.replay ? launch_replay : launch)(&chosen, &run);
    return cop_launch_rerun(&run) ? cop_rerun_close(&rerun, status) : status;
}

int cop_app_run(const cop_engine_def *def, int argc, char **argv) {
    char **arguments = cop_process_arguments(argc, argv);
    cop_crash_watch();
    void *reserve = cop_crash_reserve_stack();
    int status = run_with(def, argc, arguments);
    cop_crash_release_stack(reserve);
    cop_process_arguments_free(arguments, argv);
    return status;
}
