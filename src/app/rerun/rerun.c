/* Joins a run, takes the supervisor's orders, and keeps it told where the run stands. */
#include "app/rerun/rerun.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/inspection.h"
#include "app/replay/marks.h"
#include "platform/durable.h"
#include "platform/restart.h"
#include "platform/temporary.h"
#include "storage/rerun.h"

/* Work that is over sooner would only flash its progress. */
#define TIME_BEFORE_PROGRESS (COP_NANOSECONDS_PER_SECOND / 4)
#define SUPERVISOR_CHECK_INTERVAL (COP_NANOSECONDS_PER_SECOND / 2)
#define LONGEST_LINGERING (3 * COP_NANOSECONDS_PER_SECOND)
#define LINGERING_INTERVAL (COP_NANOSECONDS_PER_SECOND / 100)

/* Joining. */

static bool find_supervisor(cop_rerun *self, const char *handover, cop_cause *cause) {
    const char *folder = NULL;
    if (handover) {
        char *end = NULL;
        self->number = (int32_t)strtol(handover, &end, 10);
        folder = end + (*end == ' ');
    } else {
        self->number = 1;
        self->supervisor = cop_supervisor_create(false, cause);
        folder = self->supervisor ? cop_supervisor_adopt(self->supervisor, cause) : NULL;
    }
    if (!folder) {
        return false;
    }
    cop_utf8_copy(self->folder, sizeof self->folder, folder);
    return cop_mailbox_open(&self->mailbox, self->folder, self->number, cause) &&
           (cop_mailbox_receive(&self->mailbox, &self->start) ||
            cop_cause_set(cause, "the game and the copra command are of different versions"));
}

static void change_flags(cop_rerun *self, cop_flags *flags) {
    const cop_bookmark *bookmark = &self->start.bookmark;
    /* The first process writes it as it goes, and the supervisor puts the whole run there at the end. */
    flags->record = bookmark->has_inspector ? NULL : flags->record;
    flags->inspect &= !bookmark->has_inspector;
    if (bookmark->source != 0 && cop_run_file(self->source, self->folder, bookmark->source, "replay")) {
        flags->replay = self->start.aside ? NULL : self->source;
    }
    if (flags->replay && bookmark->frame > 0) {
        flags->seek = bookmark->frame;
    }
    /* The predecessor has it open, and is then left with a file that has no name. */
    if (flags->trace && bookmark->has_window) {
        cop_durable_remove(flags->trace, &(cop_cause){""});
    }
}

bool cop_rerun_join(cop_rerun *self, cop_engine_def *def, cop_flags *flags) {
    char handover[COP_HANDOVER_SIZE];
    bool has_supervisor = cop_process_take_handover(COP_RUN_VARIABLE, handover);
    bool wants_own = def->inspector && (flags->inspect || flags->replay);
    if (def->display != COP_DISPLAY_WINDOW || flags->monkey || !(has_supervisor || wants_own)) {
        return false;
    }
    cop_cause cause;
    memset(self, 0, sizeof *self);
    if (!find_supervisor(self, has_supervisor ? handover : NULL, &cause)) {
        fprintf(stderr, "copra: notice: this run cannot be gone through again: %s\n", cause.text);
        cop_rerun_close(self, 0);
        return false;
    }
    cop_mailbox_send(&self->mailbox, (cop_message){.type = COP_REPORT_JOINED});
    /* While its window is hidden, nobody could see that it hangs, or close it. */
    if (self->start.bookmark.has_window) {
        cop_process_end_with_parent(true);
    }
    change_flags(self, flags);
    def->inspector = true;
    def->hash_draws |= !self->start.aside;
    def->hot_reload |= self->start.editing && !self->start.aside;
    /* The size that the player has given the window stays, unless an edit asks for another. */
    cop_vec2 asked = def->window_size.x != 0 ? def->window_size : def->design_size;
    cop_bookmark *bookmark = &self->start.bookmark;
    if (!self->start.aside && (asked.x != bookmark->asked_size.x || asked.y != bookmark->asked_size.y)) {
        bookmark->asked_size = asked;
        bookmark->window.width = 0;
    }
    self->reported = *bookmark;
    return true;
}

const cop_window_place *cop_rerun_place(const cop_rerun *self) {
    return self->start.bookmark.has_window ? &self->start.bookmark.window : NULL;
}

/* Beginning. */

static void read_future(cop_rerun *self, cop_replay_reader *reader) {
    self->timeline.length = COP_MAX(self->timeline.length, reader->frames);
    self->timeline.total_seconds = fmax(self->timeline.total_seconds, reader->seconds);
    /* Without the memory there are only fewer. */
    (void)cop_marks_read(self->app->core, reader, &self->future);
}

static void begin_timeline(cop_rerun *self) {
    const cop_bookmark *bookmark = &self->start.bookmark;
    self->timeline = (cop_timeline){
        .frame = self->start.aside ? self->start.frame : 0,
        .length = bookmark->length,
        .total_seconds = bookmark->total_seconds,
        .live = !self->playback && !self->start.aside,
        .editing = self->start.editing,
        .failed = self->start.aside,
        .loop = bookmark->loop,
        .loop_start = bookmark->loop_start,
        .loop_end = bookmark->loop_end,
    };
    self->differs = bookmark->differs;
    self->difference = bookmark->difference;
    self->marks_are_stale = true;
    self->real.unfocused = bookmark->unfocused;
    self->missed_input = bookmark->has_window;
    self->revealed = !bookmark->has_window;
    cop_inspector_follow(self->app->inspector, &self->timeline);
}

/* The window that tells of a failure shows the run's timeline too. */
static void begin_aside(cop_rerun *self) {
    cop_playback run;
    if (cop_playback_open(&run, self->source, &(cop_engine_def){0}, &(cop_cause){""})) {
        read_future(self, &run.reader);
    }
    cop_playback_close(&run);
    self->timeline.seconds = self->timeline.total_seconds;
}

static bool begin_saves(cop_rerun *self) {
    cop_bookmark *bookmark = &self->start.bookmark;
    bookmark->origin = self->playback ? bookmark->origin : self->number;
    char folder[COP_PATH_SIZE];
    cop_cause cause = {"out of memory"};
    bool begun = bookmark->origin == 0 || (cop_run_file(folder, self->folder, bookmark->origin, "saves") &&
                                           cop_durable_make_folder(folder, &cause) &&
                                           cop_storage_join_run(self->app->core, folder, self->playback != NULL));
    return begun || cop_error(self->app->core, "cop_app_run", "cannot keep the saves of this run: %s", cause.text);
}

static bool begin_playback(cop_rerun *self, const cop_flags *flags) {
    const cop_bookmark *bookmark = &self->start.bookmark;
    cop_playback *playback = self->playback;
    cop_app *app = self->app;
    playback->resumes = bookmark->source != 0;
    /* Once a player's crash has been mended, their recording ends and the game does not. */
    bool is_only_checked = !bookmark->has_window && (flags->has_frames || app->director->strict);
    playback->goes_on = playback->resumes || (self->start.editing && !is_only_checked);
    playback->has_own_saves = bookmark->origin != 0;
    playback->told = bookmark->differs;
    read_future(self, &playback->reader);
    self->timeline.work = app->target > 0 ? COP_WORK_SEEKING : COP_WORK_NONE;
    self->timeline.target = COP_MIN(app->target, self->timeline.length);
    self->work_began = cop_clock_now();
    /* Beyond the timeline lies only the frame that quits or crashes. */
    if (self->pauses_there) {
        app->target = self->timeline.target;
        app->core->catching_up = app->target > 1;
    }
    return cop_playback_begin(playback, app);
}

/* `copra run` shows what it finds on stderr, where nothing goes if the game has an on_error. */
static void print_failure(void *user, const char *message) {
    const cop_app *app = user;
    if (app->director->failed && app->core->errors.fn) {
        app->core->errors.observer.fn = NULL;
        fprintf(stderr, "copra: %s\n", message);
    }
}

bool cop_rerun_begin(cop_rerun *self, cop_app *app, cop_playback *playback, const cop_flags *flags,
                     cop_recording **recording) {
    self->app = app;
    self->playback = playback;
    begin_timeline(self);
    if (self->start.aside) {
        begin_aside(self);
        return true;
    }
    if (!begin_saves(self)) {
        return false;
    }
    if (self->start.editing) {
        app->core->errors.observer = (cop_error_observer){print_failure, app};
    }
    self->on_its_way = true;
    self->pauses_there = flags->inspect && flags->seek > 0;
    if (playback && !begin_playback(self, flags)) {
        return cop_error_memory(app->core, "--replay");
    }
    char path[COP_PATH_SIZE] = "";
    cop_cause cause;
    cop_run_file(path, self->folder, self->number, "replay");
    *recording =
        cop_recording_begin(app, &(cop_recording_def){path, flags->record, flags->arguments, &self->past}, &cause);
    return *recording || cop_error(app->core, "--record", "cannot write \"%s\": %s",
                                   flags->record ? flags->record : path, cause.text);
}

/* Talking. */

static void report(cop_rerun *self, cop_message_type type, cop_bookmark bookmark) {
    self->reported = bookmark;
    cop_mailbox_send(&self->mailbox, (cop_message){.type = type, .frame = self->timeline.frame, .bookmark = bookmark});
}

void cop_rerun_hand_on(cop_rerun *self, cop_bookmark bookmark, cop_message_type type) {
    cop_timeline *timeline = &self->timeline;
    cop_rerun_stop_seeking(self);
    cop_storage_settle(self->app->core);
    self->work_began = self->waiting ? self->work_began : cop_clock_now();
    self->waiting = true;
    self->wanted = bookmark;
    timeline->work = type == COP_REPORT_HELD ? COP_WORK_BUILDING : COP_WORK_SEEKING;
    timeline->target = COP_MIN(bookmark.frame, timeline->length);
    timeline->reached = 0;
    timeline->stuck = false;
    report(self, type, bookmark);
}

static void obey(cop_rerun *self, const cop_message *order) {
    cop_timeline *timeline = &self->timeline;
    switch (order->type) {
    case COP_ORDER_HOLD: cop_rerun_hand_on(self, cop_rerun_bookmark_for_edit(self), COP_REPORT_HELD); break;
    case COP_ORDER_PROGRESS:
    case COP_ORDER_STUCK:
        timeline->work = self->waiting ? COP_WORK_SEEKING : timeline->work;
        timeline->stuck = self->waiting && order->type == COP_ORDER_STUCK;
        timeline->reached = timeline->stuck ? order->frame : COP_MIN(order->frame, timeline->target);
        break;
    case COP_ORDER_GO_ON:
        self->waiting = timeline->stuck = false;
        timeline->work = COP_WORK_NONE;
        report(self, COP_REPORT_CHANGED, cop_rerun_bookmark(self));
        break;
    case COP_ORDER_LEAVE:
        self->leaving = true;
        cop_window_hide(self->app->window);
        cop_storage_leave_run(self->app->core);
        break;
    case COP_ORDER_QUIT:
        (void)cop_signals_add(self->app->core, &self->app->input.signals, (cop_signal){COP_SIGNAL_QUIT}, NULL);
        break;
    default: break;
    }
}

/* All but what changes in each frame, and what matters little after a crash. */
static bool stands_alike(const cop_bookmark *a, const cop_bookmark *b) {
    const cop_window_place *first = &a->window;
    const cop_window_place *second = &b->window;
    return a->source == b->source && a->loop == b->loop && a->unfocused == b->unfocused &&
           a->inspector.open == b->inspector.open && a->inspector.paused == b->inspector.paused &&
           a->inspector.panel == b->inspector.panel && first->x == second->x && first->y == second->y &&
           first->width == second->width && first->height == second->height && first->focused == second->focused &&
           first->maximized == second->maximized && first->fullscreen == second->fullscreen;
}

static void keep_supervisor_told(cop_rerun *self) {
    if (self->waiting || self->on_its_way || !self->revealed) {
        return;
    }
    cop_bookmark now = cop_rerun_bookmark(self);
    if (!self->shown || !stands_alike(&now, &self->reported)) {
        report(self, self->shown ? COP_REPORT_CHANGED : COP_REPORT_SHOWN, now);
        self->shown = true;
    }
}

static bool asks_to_quit(const cop_signals *signals) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        if (signals->list.items[i].type == COP_SIGNAL_QUIT) {
            return true;
        }
    }
    return false;
}

/* An IDE's Stop button may kill the supervisor alone. Its game would stand still for ever at the next seek. */
static void quit_if_abandoned(cop_rerun *self) {
    int64_t now = cop_clock_now();
    if (now < self->supervisor_check) {
        return;
    }
    self->supervisor_check = now + SUPERVISOR_CHECK_INTERVAL;
    if (cop_temporary_folder_is_abandoned(self->folder)) {
        obey(self, &(cop_message){.type = COP_ORDER_QUIT});
    }
}

/* Returns whether the inspector lets a frame run. */
static bool hear_everyone(cop_rerun *self) {
    cop_app *app = self->app;
    cop_timeline *timeline = &self->timeline;
    if (self->supervisor) {
        cop_supervisor_poll(self->supervisor);
    } else {
        quit_if_abandoned(self);
    }
    for (cop_message order; !self->leaving && cop_mailbox_receive(&self->mailbox, &order);) {
        obey(self, &order);
    }
    bool runs = cop_inspector_admit(app->inspector, &app->input, true);
    cop_device_states_note(&self->real, &app->input.signals);
    runs &= timeline->request == COP_TIMELINE_NOTHING || timeline->request == COP_TIMELINE_MARK_LOOP;
    /* A key may have been pressed while the window's first picture was being drawn. */
    if (!self->shown) {
        keep_supervisor_told(self);
    }
    cop_rerun_carry_out_request(self);
    keep_supervisor_told(self);
    cop_rerun_list_marks(self);
    timeline->slow = timeline->work != COP_WORK_NONE && cop_clock_now() - self->work_began > TIME_BEFORE_PROGRESS;
    return runs;
}

bool cop_rerun_admit(cop_rerun *self) {
    cop_app *app = self->app;
    const cop_timeline *timeline = &self->timeline;
    bool runs = hear_everyone(self) && !self->waiting && !app->core->catching_up &&
                (timeline->loop != COP_LOOP_PLAYED || timeline->failed);
    if (self->leaving || !(runs || asks_to_quit(&app->input.signals))) {
        self->missed_input |= app->input.signals.list.count > 0;
        return false;
    }
    if (self->missed_input && timeline->live) {
        self->missed_input = false;
        cop_device_states_reconcile(app->core, &self->heard, &self->real, &app->input.signals);
    }
    cop_app_release(app);
    return true;
}

bool cop_rerun_glance(cop_rerun *self) {
    self->timeline.reached = self->timeline.frame;
    hear_everyone(self);
    if (!self->shown) {
        cop_mailbox_send(&self->mailbox, (cop_message){.type = COP_REPORT_PROGRESS, .frame = self->timeline.frame});
    }
    return self->revealed && self->timeline.slow;
}

void cop_rerun_reveal(cop_rerun *self) {
    if (!self->revealed && !self->on_its_way) {
        self->revealed = true;
        cop_process_end_with_parent(false);
        cop_window_reveal(self->app->window, &self->start.bookmark.window);
    }
}

/* Ending. */

static void linger(cop_rerun *self) {
    int64_t deadline = cop_clock_now() + LONGEST_LINGERING;
    while (cop_clock_now() < deadline && !cop_window_peek_close(self->app->window)) {
        for (cop_message order; cop_mailbox_receive(&self->mailbox, &order);) {
            if (order.type == COP_ORDER_LEAVE || order.type == COP_ORDER_QUIT) {
                return;
            }
        }
        cop_clock_sleep_until(cop_clock_now() + LINGERING_INTERVAL);
    }
}

void cop_rerun_end(cop_rerun *self) {
    cop_app *app = self->app;
    const cop_playback *playback = self->playback;
    cop_message end = {.type = COP_REPORT_ENDED, .frame = app->core->frame, .failed = app->director->failed};
    end.early = playback && playback->resumes && !playback->taken_over && !playback->cut_short;
    end.bookmark = self->waiting ? self->wanted : cop_rerun_bookmark(self);
    if (!self->leaving) {
        fflush(stderr);
        cop_mailbox_send(&self->mailbox, end);
    }
    if (!self->leaving && self->shown && self->start.editing && !self->start.aside && (end.failed || end.early)) {
        linger(self);
    }
    cop_inspector_follow(app->inspector, NULL);
    app->core->errors.observer.fn = NULL;
    cop_array_free(app->core, &self->timeline.marks);
    cop_array_free(app->core, &self->past);
    cop_array_free(app->core, &self->future);
}

int cop_rerun_close(cop_rerun *self, int status) {
    cop_mailbox_close(&self->mailbox);
    if (self->supervisor) {
        status = cop_supervisor_serve(self->supervisor, status);
        cop_supervisor_destroy(self->supervisor);
    }
    return status;
}
