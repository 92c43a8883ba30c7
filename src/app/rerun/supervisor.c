/* At most three processes are alive: the one that is shown, a successor that is catching up, and a predecessor that
 * is on its way out. The run itself is one bookmark, and the recording that it names. */
#include "app/rerun/supervisor.h"

#include <stdio.h>

#include "app/flags.h"
#include "app/replay/playback.h"
#include "app/rerun/process.h"
#include "platform/durable.h"
#include "platform/restart.h"
#include "platform/temporary.h"
#include "platform/threads.h"

/* How long a process has to answer, to join the run and to leave it. One that hangs does none of these. */
#define TIME_TO_ANSWER (COP_NANOSECONDS_PER_SECOND / 2)
#define TIME_TO_JOIN (5 * COP_NANOSECONDS_PER_SECOND)
#define TIME_TO_LEAVE (5 * COP_NANOSECONDS_PER_SECOND)
/* A successor reports its progress ten times a second. It is never killed for being slow. */
#define TIME_TO_SEEM_STUCK (3 * COP_NANOSECONDS_PER_SECOND)
#define POLL_INTERVAL (COP_NANOSECONDS_PER_SECOND / 200)

typedef struct command_line {
    cop_bytes text;
    COP_ARRAY(const char *) arguments; /* With a null pointer last. */
} command_line;

struct cop_supervisor {
    cop_core heap; /* It only lends its allocator. */
    bool editing, quitting;
    char folder[COP_PATH_SIZE];
    cop_file_lock folder_lock;
    command_line game, aside;
    const command_line *due; /* To be started, once the process that is shown has answered. */
    int64_t answer_deadline; /* 0 if no answer is awaited. */
    bool holding;            /* The process that is shown has been told to stand still, and has no successor yet. */
    bool is_unbuilt;         /* The game's program is older than its sources, or gone, so no seek may start it. */
    int32_t started, latest_game; /* Numbers of processes. */
    cop_run_process shown, coming, leaving;
    cop_bookmark bookmark;
    uint64_t frame;  /* Where the game stopped or failed. */
    bool has_failed; /* The latest game has, so `frame` stays, wherever an older one that is still shown stands. */
    cop_run_news news;
    char errors[COP_KEPT_ERROR_BYTES + 1];
};

static bool keep_command_line(const cop_core *heap, command_line *line, const char *const *arguments) {
    line->text.count = line->arguments.count = 0;
    for (; *arguments; arguments++) {
        uint8_t *room = cop_bytes_extend(heap, &line->text, strlen(*arguments) + 1);
        if (!room) {
            return false;
        }
        memcpy(room, *arguments, strlen(*arguments) + 1);
    }
    const char *text = (const char *)line->text.items;
    bool kept = true;
    for (size_t at = 0; kept && at < line->text.count; at += strlen(text + at) + 1) {
        kept = cop_array_push(heap, &line->arguments, text + at);
    }
    kept = kept && cop_array_push(heap, &line->arguments, NULL);
    line->arguments.count = kept ? line->arguments.count : 0;
    return kept;
}

static void order(cop_run_process *process, cop_message_type type) {
    cop_mailbox_send(&process->mailbox, (cop_message){.type = type});
}

static void move_process(cop_run_process *to, cop_run_process *from) {
    cop_run_process_close(to);
    *to = *from;
    memset(from, 0, sizeof *from);
}

/* Failures. */

/* A recording breaks off in the very frame of a crash or a hang. */
static uint64_t find_last_frame(const cop_supervisor *self, int32_t process) {
    char path[COP_PATH_SIZE];
    if (!cop_run_file(path, self->folder, process, "replay")) {
        return 0;
    }
    cop_playback playback;
    bool has_input =
        cop_playback_open(&playback, path, &(cop_engine_def){0}, &(cop_cause){""}) && playback.reader.has_input;
    uint64_t frame = has_input ? playback.reader.frames + 1 : 0;
    cop_playback_close(&playback);
    return frame;
}

static void tell_end(cop_supervisor *self, const cop_run_process *process, cop_run_event event, int status) {
    self->frame = process->ended ? process->frame : find_last_frame(self, process->number);
    self->has_failed = event == COP_RUN_FAILED;
    memcpy(self->errors, process->errors, process->error_size + 1);
    self->news = (cop_run_news){event, status, self->frame, self->errors, process->joined};
}

static void fail_to_start(cop_supervisor *self, bool aside, const cop_cause *cause) {
    cop_utf8_copy(self->errors, sizeof self->errors, cause->text);
    fprintf(stderr, "copra: %s\n", self->errors);
    self->news = (cop_run_news){aside ? COP_RUN_OVER : COP_RUN_FAILED, 1, 0, self->errors};
}

/* Starting and replacing. */

static void start_due(cop_supervisor *self) {
    const command_line *line = self->due;
    bool aside = line == &self->aside;
    cop_message start = {.type = COP_ORDER_START, .frame = self->frame, .editing = self->editing, .aside = aside};
    cop_cause cause = {"out of memory"};
    start.bookmark = self->bookmark;
    /* The system may have given the number of a window that is gone to another. */
    start.bookmark.window.handle = self->shown.number != 0 ? start.bookmark.window.handle : 0;
    /* One that hangs has not noticed that the player has gone to the editor, which must keep the keyboard. */
    if (self->answer_deadline != 0) {
        start.bookmark.window.focused = false;
        start.bookmark.unfocused = true;
    }
    self->due = NULL;
    self->holding = false;
    if (line->arguments.count == 0 ||
        !cop_run_process_start(&self->coming, self->folder, ++self->started, &start, line->arguments.items, &cause)) {
        fail_to_start(self, aside, &cause);
    } else if (!aside) {
        self->latest_game = self->started;
        self->has_failed = false;
        cop_mailbox_send(&self->shown.mailbox, (cop_message){.type = COP_ORDER_PROGRESS});
    }
}

static void remove_recording(const cop_supervisor *self, int32_t process) {
    char path[COP_PATH_SIZE];
    if (process != self->bookmark.source && process != self->latest_game &&
        cop_run_file(path, self->folder, process, "replay")) {
        cop_durable_remove(path, &(cop_cause){""});
    }
}

static void show_coming(cop_supervisor *self) {
    order(&self->shown, COP_ORDER_LEAVE);
    /* One that has not answered would keep its window for as long as it is given. */
    if (self->answer_deadline != 0) {
        cop_run_process_close(&self->shown);
    }
    remove_recording(self, self->leaving.number);
    move_process(&self->leaving, &self->shown);
    move_process(&self->shown, &self->coming);
    self->leaving.since = cop_clock_now();
    self->answer_deadline = 0;
    self->news.event = self->shown.aside ? COP_RUN_GOES_ON : COP_RUN_SHOWN;
}

static void give_up_coming(cop_supervisor *self) {
    cop_run_process_close(&self->coming);
    self->due = NULL;
    self->holding = false;
    order(&self->shown, COP_ORDER_GO_ON);
}

/* Listening. */

static void note_end(cop_run_process *process, const cop_message *message) {
    process->ended = true;
    process->failed = message->failed;
    process->early = message->early;
    process->frame = message->frame;
}

static void hear_shown(cop_supervisor *self, const cop_message *message) {
    cop_run_process *process = &self->shown;
    bool is_replaced = self->coming.number != 0;
    bool is_refused = message->type == COP_REPORT_RERUN && self->is_unbuilt;
    if (message->type == COP_REPORT_JOINED || message->type == COP_REPORT_PROGRESS) {
        process->joined = true;
    } else if ((message->type == COP_REPORT_CANCEL || is_refused) && !self->holding) {
        give_up_coming(self);
    } else if (message->type == COP_REPORT_RERUN && !self->holding) {
        self->bookmark = message->bookmark;
        cop_run_process_close(&self->coming);
        self->due = &self->game;
    } else if (message->type == COP_REPORT_HELD && is_replaced && self->answer_deadline != 0) {
        /* It was only slow, and its successor has been started from an older bookmark. */
        self->bookmark = message->bookmark;
        self->due = self->coming.aside ? &self->aside : &self->game;
        cop_run_process_close(&self->coming);
    } else if (message->type >= COP_REPORT_SHOWN && !is_replaced) {
        self->bookmark = message->bookmark;
        self->frame = self->has_failed ? self->frame : message->frame;
    }
    self->answer_deadline = message->type >= COP_REPORT_HELD ? 0 : self->answer_deadline;
    if (message->type != COP_REPORT_ENDED) {
        return;
    }
    note_end(process, message);
    /* Its window stays until another has come. A failure of what is being replaced anyway is no news. */
    if ((process->failed || process->early) && self->editing && !process->aside && !self->holding && !is_replaced) {
        cop_run_process_drain(process);
        tell_end(self, process, COP_RUN_FAILED, process->failed);
    }
}

static void hear_coming(cop_supervisor *self, const cop_message *message) {
    self->coming.since = cop_clock_now();
    self->coming.stuck = false;
    if (message->type == COP_REPORT_JOINED) {
        self->coming.joined = true;
    } else if (message->type == COP_REPORT_PROGRESS) {
        cop_mailbox_send(&self->shown.mailbox, (cop_message){.type = COP_ORDER_PROGRESS, .frame = message->frame});
    } else if (message->type == COP_REPORT_ENDED) {
        note_end(&self->coming, message);
    } else if (message->type == COP_REPORT_SHOWN) {
        self->bookmark = message->bookmark;
        show_coming(self);
    }
}

static void see_shown_exit(cop_supervisor *self, int status) {
    const cop_run_process *process = &self->shown;
    bool has_failed = !process->aside && (process->ended ? process->failed || process->early : status != 0);
    bool is_replaced = self->holding || self->due || self->coming.number != 0;
    if (!has_failed || self->quitting || !self->editing) {
        tell_end(self, process, COP_RUN_OVER, status);
    } else if (!process->ended && !is_replaced) {
        tell_end(self, process, COP_RUN_FAILED, status);
        /* It may have been playing on through the recording since it last reported. */
        self->bookmark.frame = COP_MAX(self->bookmark.frame, self->bookmark.loop < COP_LOOP_PLAYING ? self->frame : 0);
    }
    self->answer_deadline = 0;
    cop_run_process_close(&self->shown);
}

static void see_coming_exit(cop_supervisor *self, int status) {
    const cop_run_process *process = &self->coming;
    bool is_clean = process->ended ? !process->failed : status == 0;
    bool is_over = process->aside || (is_clean && self->bookmark.frame == 0 && self->shown.number == 0);
    tell_end(self, process, is_over ? COP_RUN_OVER : COP_RUN_FAILED, process->failed && status == 0 ? 1 : status);
    cop_run_process_close(&self->coming);
}

/* Its end is asked for first, so that all that it wrote before is heard. */
static void listen(cop_supervisor *self, cop_run_process *process) {
    bool is_shown = process == &self->shown;
    int32_t number = process->number;
    int status = 0;
    bool has_exited = process->child && cop_child_has_ended(process->child, &status);
    cop_run_process_drain(process);
    for (cop_message message; self->news.event == COP_RUN_GOES_ON;
         (is_shown ? hear_shown : hear_coming)(self, &message)) {
        if (!cop_mailbox_receive(&process->mailbox, &message)) {
            if (has_exited && process->number == number) {
                (is_shown ? see_shown_exit : see_coming_exit)(self, status);
            }
            return;
        }
    }
}

static void see_to_silence(cop_supervisor *self, int64_t now) {
    cop_run_process *process = &self->coming;
    if (!process->joined && now - process->since > TIME_TO_JOIN) {
        /* It may be a program that never calls cop_app_run. */
        show_coming(self);
    } else if (process->joined && !process->aside && !process->stuck && now - process->since > TIME_TO_SEEM_STUCK) {
        process->stuck = true;
        uint64_t frame = find_last_frame(self, process->number);
        cop_mailbox_send(&self->shown.mailbox, (cop_message){.type = COP_ORDER_STUCK, .frame = frame});
    }
}

cop_run_news cop_supervisor_poll(cop_supervisor *self) {
    int64_t now = cop_clock_now();
    listen(self, &self->shown);
    listen(self, &self->coming);
    cop_run_process_drain(&self->leaving);
    if (self->leaving.child &&
        (cop_child_has_ended(self->leaving.child, &(int){0}) || now - self->leaving.since > TIME_TO_LEAVE)) {
        remove_recording(self, self->leaving.number);
        cop_run_process_close(&self->leaving);
    }
    if (self->news.event == COP_RUN_GOES_ON && self->coming.number != 0) {
        see_to_silence(self, now);
    }
    if (self->news.event == COP_RUN_GOES_ON && self->due && now >= self->answer_deadline) {
        start_due(self);
    }
    cop_run_news news = self->news;
    self->news = (cop_run_news){COP_RUN_GOES_ON};
    if (news.event == COP_RUN_FAILED && !self->editing && self->shown.number != 0) {
        fprintf(stderr, "copra: notice: the game was started again to go back, but ended in frame %llu\n",
                (unsigned long long)news.frame);
        give_up_coming(self);
        return self->news;
    }
    return news;
}

/* Orders. */

static void hold(cop_supervisor *self) {
    /* A successor that has just been shown may have written saves, so it must not be given up. */
    listen(self, &self->coming);
    self->news.event = self->news.event == COP_RUN_FAILED ? COP_RUN_GOES_ON : self->news.event;
    cop_run_process_close(&self->coming);
    self->due = NULL;
    if (self->shown.number != 0 && !self->shown.joined) {
        cop_run_process_close(&self->shown);
    } else if (self->shown.number != 0 && !self->shown.ended && !self->holding) {
        order(&self->shown, COP_ORDER_HOLD);
        self->answer_deadline = cop_clock_now() + TIME_TO_ANSWER;
    }
    self->holding = true;
}

void cop_supervisor_hold(cop_supervisor *self) {
    self->is_unbuilt = true;
    hold(self);
}

static void replace_with(cop_supervisor *self, command_line *line, const char *const *arguments) {
    hold(self);
    keep_command_line(&self->heap, line, arguments);
    self->due = line;
}

void cop_supervisor_run(cop_supervisor *self, const char *const *arguments) {
    self->is_unbuilt = false;
    replace_with(self, &self->game, arguments);
}

void cop_supervisor_show(cop_supervisor *self, const char *const *arguments) {
    replace_with(self, &self->aside, arguments);
}

bool cop_supervisor_quit(cop_supervisor *self, bool by_signal) {
    if (!self->quitting) {
        self->quitting = true;
        self->due = NULL;
        if (self->shown.number == 0) {
            move_process(&self->shown, &self->coming);
        }
        cop_run_process_close(&self->coming);
        order(&self->shown, COP_ORDER_QUIT);
    }
    if (by_signal && self->shown.child) {
        cop_child_ask_to_end(self->shown.child);
    }
    return self->shown.child != NULL;
}

bool cop_supervisor_save_run(const cop_supervisor *self, const char *path, cop_cause *cause) {
    char source[COP_PATH_SIZE];
    cop_bytes bytes = {0};
    int32_t process = self->bookmark.source ? self->bookmark.source : self->latest_game;
    cop_outcome outcome = cop_run_file(source, self->folder, process, "replay")
                              ? cop_durable_read(&self->heap, source, &bytes, cause)
                              : COP_OUTCOME_MISSING;
    bool saved = outcome == COP_OUTCOME_DONE ? cop_file_write(path, bytes.items, bytes.count, cause)
                                             : outcome == COP_OUTCOME_MISSING;
    cop_array_free(&self->heap, &bytes);
    return saved;
}

/* Life. */

cop_supervisor *cop_supervisor_create(bool editing, cop_cause *cause) {
    cop_core heap = {.allocator = cop_default_allocator()};
    cop_supervisor *self = cop_allocate_zeroed(&heap, sizeof *self);
    if (!self) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    self->heap.allocator = heap.allocator;
    self->editing = editing;
    if (!cop_temporary_folder_make("copra-run", self->folder, &self->folder_lock, cause)) {
        cop_free(&heap, self, sizeof *self);
        return NULL;
    }
    return self;
}

const char *cop_supervisor_adopt(cop_supervisor *self, cop_cause *cause) {
    char **arguments = cop_process_command_line();
    bool kept = arguments && keep_command_line(&self->heap, &self->game, (const char *const *)arguments);
    cop_process_command_line_free(arguments);
    if (!kept) {
        cop_cause_set(cause, "the system does not tell the command line");
    }
    self->started = self->latest_game = 1;
    return kept && cop_run_process_start(&self->shown, self->folder, 1, &(cop_message){0}, NULL, cause) ? self->folder
                                                                                                        : NULL;
}

int cop_supervisor_serve(cop_supervisor *self, int own_status) {
    /* Until another has been shown, the run ends with this process's own game. */
    for (bool goes_on = self->shown.child != NULL; goes_on; cop_clock_sleep_until(cop_clock_now() + POLL_INTERVAL)) {
        if (cop_process_take_quit_request()) {
            cop_supervisor_quit(self, true);
        }
        cop_run_news news = cop_supervisor_poll(self);
        goes_on = news.event < COP_RUN_FAILED;
        own_status = news.status < 0 ? 1 : news.status;
        if (news.status < 0) {
            fprintf(stderr, "copra: the game has crashed in frame %llu\n", (unsigned long long)news.frame);
        }
    }
    return own_status;
}

/* The processes of a run cannot share the file of --record, so it is written once they are gone. */
static void write_asked_recording(const cop_supervisor *self) {
    cop_flags flags;
    cop_cause cause;
    int count = (int)self->game.arguments.count - 1;
    if ((self->editing || self->started > 1) && count > 0 &&
        cop_flags_read(count, (char **)self->game.arguments.items, &(cop_engine_def){0}, &flags, &cause) &&
        flags.record && !cop_supervisor_save_run(self, flags.record, &cause)) {
        fprintf(stderr, "copra: --record: cannot write \"%s\": %s\n", flags.record, cause.text);
    }
}

void cop_supervisor_destroy(cop_supervisor *self) {
    cop_run_process_close(&self->coming);
    cop_run_process_close(&self->shown);
    cop_run_process_close(&self->leaving);
    write_asked_recording(self);
    cop_temporary_folder_remove(self->folder, &self->folder_lock);
    const cop_core heap = {.allocator = self->heap.allocator};
    cop_array_free(&heap, &self->game.text);
    cop_array_free(&heap, &self->game.arguments);
    cop_array_free(&heap, &self->aside.text);
    cop_array_free(&heap, &self->aside.arguments);
    cop_free(&heap, self, sizeof *self);
}
