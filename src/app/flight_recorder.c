/* No handler hears of a crash: a run has crashed if its files are still there once its process is gone. So the work
 * here is to notice the ends that are no crash. */
#include "app/flight_recorder.h"

#include "platform/process.h"
#include "platform/web/page.h"

enum { DEFAULT_LIMIT = 64 << 20, LEAST_LIMIT = 4 << 10 };

static size_t limit_of(const cop_engine_def *def) {
    size_t limit = def->flight_recorder_limit ? def->flight_recorder_limit : DEFAULT_LIMIT;
    return COP_MIN(COP_MAX(limit, (size_t)LEAST_LIMIT), (size_t)COP_MAX_FILE_BYTES);
}

static cop_flight_recorder *recorder_of(const cop_app *app) {
    cop_flight_recorder *self = COP_IS_WEB || !app ? NULL : app->flight_recorder;
    return self && self->files.number != 0 ? self : NULL;
}

static bool has_failed(cop_flight_recorder *self, const cop_app *app) {
    return atomic_load(&self->keep) || app->director->failed;
}

/* A game may call exit(), and so does Xlib when the display goes, as it does at a log-out. */
static void hear_exit(void) {
    for (size_t i = 0; i < COP_ENGINE_SLOTS; i++) {
        const cop_app *app = cop_engine_table[i].modules[COP_MODULE_APP];
        cop_flight_recorder *self = recorder_of(app);
        if (self) {
            cop_crash_files_close(&self->files, has_failed(self, app));
        }
    }
}

static void give_up(cop_flight_recorder *self, const cop_app *app, const char *cause) {
    cop_crash_files_close(&self->files, false);
    cop_notice(app->core, "the flight recorder is off for this run, as it cannot write: %s", cause);
}

/* The path is recorded with the rest, so it must not name the player. */
static void tell_of_crash(const cop_flight_recorder *self, cop_app *app, uint32_t number) {
    char path[COP_PATH_SIZE];
    cop_crash_files_replay_path(&self->files, number, path);
    cop_process_hide_home(path, app->crash_replay, sizeof app->crash_replay);
}

cop_recording *cop_flight_recorder_begin(cop_flight_recorder *self, cop_app *app, const char *arguments) {
    const cop_engine_def *def = &app->core->def;
    if (COP_IS_WEB || !def->flight_recorder || def->display != COP_DISPLAY_WINDOW) {
        return NULL;
    }
    char path[COP_PATH_SIZE];
    cop_cause cause;
    uint32_t crashed = 0;
    cop_recording *recording = NULL;
    bool opened = cop_crash_files_open(&self->files, app->core, &crashed, &cause);
    if (crashed != 0) {
        tell_of_crash(self, app, crashed);
    }
    if (opened) {
        cop_crash_files_replay_path(&self->files, self->files.number, path);
        cop_recording_def wanted = {.path = path, .arguments = arguments, .limit = limit_of(def)};
        recording = cop_recording_begin(app, &wanted, &cause);
    }
    if (!recording) {
        give_up(self, app, cause.text);
        return NULL;
    }
    app->flight_recorder = self;
    app->director->hash_draws = true;
    self->has_hang_up = cop_process_quit_on_hang_up();
    cop_process_at_exit(hear_exit);
    cop_flight_recorder_watch(app, recording, NULL);
    return recording;
}

static void set_away(cop_flight_recorder *self, bool away) {
    if (self->away != away) {
        self->away = away;
        cop_crash_files_set_away(&self->files, away);
    }
}

static bool may_wake(const cop_signals *signals) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        if (signals->list.items[i].type == COP_SIGNAL_LIFECYCLE || signals->list.items[i].type == COP_SIGNAL_QUIT) {
            return true;
        }
    }
    return false;
}

void cop_flight_recorder_watch(cop_app *app, const cop_recording *recording, const cop_frame_input *input) {
    cop_flight_recorder *self = recorder_of(app);
    if (!self) {
        return;
    }
    const char *failure = cop_recording_failure(recording);
    if (failure) {
        /* The file would seem to be of a crash in this frame, and on a full disk the saves need its room. */
        give_up(self, app, failure);
        return;
    }
    if (cop_recording_is_full(recording) && !self->told) {
        self->told = true;
        cop_notice(app->core, "the flight recorder stops here, at its limit of %zu bytes", limit_of(&app->core->def));
    }
    /* A system may end a suspended game without a word. */
    bool resting = app->core->suspended && !app->director->quitting && !(input && may_wake(&input->signals));
    set_away(self, resting && !has_failed(self, app));
}

void cop_flight_recorder_expect_end(cop_app *app) {
    cop_flight_recorder *self = recorder_of(app);
    if (self) {
        set_away(self, !has_failed(self, app));
    }
}

void cop_flight_recorder_end(cop_flight_recorder *self) {
    if (COP_IS_WEB) {
        return;
    }
    cop_crash_files_close(&self->files, atomic_load(&self->keep));
    if (self->has_hang_up) {
        cop_process_restore_hang_up();
    }
}

void cop_engine_keep_replay(cop_engine engine) {
    const cop_app *app = cop_module_find(engine, COP_MODULE_APP, __func__);
    if (app && app->flight_recorder) {
        atomic_store(&app->flight_recorder->keep, true);
    }
}

const char *cop_engine_crash_replay(cop_engine engine) {
    const cop_app *app = cop_module_find(engine, COP_MODULE_APP, __func__);
    return app && app->crash_replay[0] ? app->crash_replay : NULL;
}
