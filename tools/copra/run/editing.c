/* One loop polls the sources, the build and the supervisor. */
#include "run/editing.h"

#include <string.h>

#include "messages.h"
#include "platform/threads.h"
#include "run/failure_window.h"
#include "run/interruption.h"
#include "run/own_folder.h"

#define POLL_PERIOD (COP_NANOSECONDS_PER_SECOND / 200)
/* A stuck script is stopped well within this. Nothing stops a game in C that is stuck. */
#define TIME_TO_QUIT (7 * COP_NANOSECONDS_PER_SECOND)

typedef struct editor {
    game *played;
    bool is_watching;
    watch *sources;
    build builder; /* Only for a CMake game. */
    cop_supervisor *supervisor;

    bool has_window; /* The game, or a failure, has been on the screen. */
    bool has_run;    /* The game has begun a recording. */
    bool has_failed; /* And nothing has replaced the window that says so. */
    bool is_unbuilt; /* A build has begun, and has not succeeded. */
    bool is_over;
    int status;
    int64_t quit_deadline; /* 0 until the command is interrupted. */
} editor;

static void end(editor *self, int status) {
    self->is_over = true;
    /* As a shell gives it. */
    self->status = status < 0 && status > -128 ? 128 - status : status;
}

static void keep_run(const editor *self, bool says_where) {
    char path[PATH_SIZE];
    cop_cause cause;
    if (!self->has_run) {
        return;
    }
    if (!prepare_own_path(self->played->folder, "last.replay", path)) {
        cannot_write(OWN_FOLDER ", to keep the run in");
    } else if (!cop_supervisor_save_run(self->supervisor, path, &cause)) {
        complain("cannot keep the run in %s: %s", path, cause.text);
    } else if (says_where) {
        complain("the run is kept in %s", path);
    }
}

static void start_game(editor *self) {
    self->has_failed = self->is_unbuilt = false;
    cop_supervisor_run(self->supervisor, (const char *const *)self->played->arguments);
}

static void start_again(editor *self, changes saved) {
    if (self->played->kind == GAME_WITH_CMAKE) {
        self->has_failed = false;
        self->is_unbuilt = true;
        cop_supervisor_hold(self->supervisor);
        build_start(&self->builder, saved);
    } else {
        start_game(self);
    }
}

static void show_failure(editor *self, const report *shown, int status) {
    if (!self->is_watching || self->quit_deadline != 0) {
        end(self, status);
        return;
    }
    self->has_failed = self->has_window = true;
    watch_forget_touches(self->sources);
    bool can_go_back = self->has_run && !self->is_unbuilt;
    failure_window_open(self->supervisor, self->played->command, self->played->folder, shown, can_go_back);
}

static void hear_build(editor *self, build_event event) {
    static report shown;
    if (event == BUILD_DONE && game_use_program(self->played, &self->builder.target)) {
        start_game(self);
    } else if (event == BUILD_FAILED) {
        report_build(&shown, self->played->folder, (const char *)self->builder.output.items);
        show_failure(self, &shown, STATUS_FAILED);
    } else if (event == BUILD_IMPOSSIBLE && self->has_window) {
        report_build(&shown, self->played->folder, "");
        cop_utf8_copy(shown.message, sizeof shown.message, self->builder.cause.text);
        show_failure(self, &shown, STATUS_FAILED);
    } else if (event != BUILD_GOES_ON) {
        end(self, STATUS_FAILED);
    }
}

/* The game's own report of a crash has only addresses. */
static void print_crash(const report *shown) {
    complain("%s", shown->message);
    for (const char *call = shown->calls; *call;) {
        int length = (int)strcspn(call, "\n");
        fprintf(stderr, "    %.*s\n", length, call);
        call += length + (call[length] != '\0');
    }
}

static void hear_failure(editor *self, const cop_run_news *news) {
    static report shown;
    report_game(&shown, self->played->folder, news);
    /* No save will mend a mistake in the flags, a missing replay or a missing display. */
    if (!self->has_window && shown.is_unexplained && news->frame == 0) {
        end(self, news->status);
        return;
    }
    self->has_run |= news->took_part;
    if (shown.is_crash) {
        print_crash(&shown);
    }
    keep_run(self, true);
    show_failure(self, &shown, news->status);
}

static void hear_game(editor *self, cop_run_news news) {
    switch (news.event) {
    case COP_RUN_GOES_ON: break;
    case COP_RUN_SHOWN:
        self->has_window = self->has_run = true;
        self->has_failed = false;
        break;
    case COP_RUN_FAILED: hear_failure(self, &news); break;
    case COP_RUN_OVER:
        keep_run(self, false);
        end(self, self->has_failed ? STATUS_FAILED : news.status);
        break;
    }
}

/* The game quits as it would by itself, so that it can save. */
static void wind_down(editor *self) {
    if (self->quit_deadline == 0) {
        self->quit_deadline = cop_clock_now() + TIME_TO_QUIT;
    }
    bool is_running = cop_supervisor_quit(self->supervisor, interruption_take_for_game());
    if (!is_running || cop_clock_now() > self->quit_deadline) {
        keep_run(self, is_running);
        end(self, STATUS_FAILED);
    }
}

static void follow_sources(editor *self) {
    changes saved = watch_poll(self->sources);
    /* After a failure the cause may have been elsewhere, such as a missing asset or library. */
    if (saved.differ || (saved.saved && self->has_failed)) {
        start_again(self, saved);
    }
    if (self->played->kind == GAME_WITH_CMAKE) {
        hear_build(self, build_poll(&self->builder));
    }
}

static int run_loop(editor *self) {
    watch_add_folder(self->sources, self->played->folder);
    start_again(self, (changes){0});
    while (!self->is_over) {
        if (interruption_has_come()) {
            wind_down(self);
        } else {
            follow_sources(self);
        }
        if (!self->is_over) {
            hear_game(self, cop_supervisor_poll(self->supervisor));
            cop_clock_sleep_until(cop_clock_now() + POLL_PERIOD);
        }
    }
    return self->status;
}

int edit_while_playing(game *played, const cop_core *core, bool is_watching) {
    bool is_built = played->kind == GAME_WITH_CMAKE;
    editor self = {played, is_watching, watch_create(core, is_built)};
    cop_cause cause = {"out of memory"};
    self.supervisor = self.sources ? cop_supervisor_create(true, &cause) : NULL;
    if (!self.supervisor) {
        complain("%s", cause.text);
        watch_destroy(self.sources);
        return STATUS_FAILED;
    }
    const build_def def = {core, played->folder, played->build_folder, played->target, self.sources};
    int status = !is_built || build_open(&self.builder, &def) ? run_loop(&self) : STATUS_FAILED;
    cop_supervisor_destroy(self.supervisor);
    if (is_built) {
        build_close(&self.builder);
    }
    watch_destroy(self.sources);
    return status;
}
