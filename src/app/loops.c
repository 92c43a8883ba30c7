/* The loops differ only in when the next input is sent. It is never sent before the last list has arrived, so one input
 * and two lists are enough, and each belongs to one side at a time with no lock. */
#include "app/loops.h"

#include "app/inspection.h"
#include "app/skipping.h"
#include "platform/web/page.h"

/* Waking costs more than a frame that draws nothing, so a window that has had no input and drawn nothing for a while
 * wakes less often. */
#define DOZING_RATE 20.0
enum { FRAMES_BEFORE_DOZING = 30 };
/* How often the platform side sees whether a long frame has called cop_window_poll_close. */
enum { POLL_MILLISECONDS = 100 };
/* How often a game that is catching up sees to its window. */
#define GLANCE_INTERVAL (COP_NANOSECONDS_PER_SECOND / 10)

/* How far the latest list has got. */
typedef enum stage { STAGE_PRESENTED, STAGE_ARRIVED, STAGE_DRAWN } stage;

typedef struct loop {
    cop_app *app;
    cop_launch *run;
    const cop_flags *flags;
    cop_worker *worker; /* Null in the single loop. */
    cop_pacer pacer;
    cop_draw_list *filling;
    const cop_draw_list *list; /* The latest to arrive, or null. */
    stage stage;
    bool over, stopped; /* That list is the last; the game has been stopped. */
    int64_t due;        /* When the next frame should start. */
    int64_t gathered_at, list_gathered_at, update_time;
    uint64_t losses_done;     /* The last frame for which a scheduled loss of context has been arranged. */
    bool loss_sent, loss_due; /* One goes with the input that is out, or with the list that has arrived. */
    bool caught_up;           /* Just now, so the clock starts again. */
    uint32_t quiet_frames;
} loop;

/* The game side's jobs. */

static void start_job(void *data) {
    const loop *self = data;
    cop_director_start(self->app->director);
}

static void tick_job(void *data) {
    loop *self = data;
    int64_t started = cop_clock_now();
    cop_director_tick(self->app->director, &self->app->input, self->filling);
    self->update_time = cop_clock_now() - started;
}

static void stop_job(void *data) {
    const loop *self = data;
    cop_app_report_faults(self->app);
    self->run->final = cop_engine_stats(self->app->core->engine);
    cop_app_stop(self->app);
}

static void begin_job(loop *self, cop_job_fn job) {
    if (self->worker) {
        cop_worker_begin(self->worker, job, self);
    } else {
        job(self);
    }
}

static void end_job(loop *self) {
    while (self->worker && !cop_worker_wait_for(self->worker, POLL_MILLISECONDS)) {
        if (atomic_exchange(&self->app->poll_wanted, false)) {
            cop_app_poll_close(self->app);
        }
    }
}

/* The platform side. */

/* The time that steps and deadlines go by. A page's own clock is too coarse for them, so there it is the refresh's. */
static int64_t pacing_time(int64_t now) {
    return COP_IS_WEB ? llround(cop_page_time() * (double)COP_NANOSECONDS_PER_SECOND) : now;
}

/* Asked anew in each frame, since the window may have moved to another display. A page always waits for its own. */
static cop_pace current_pace(const cop_app *app) {
    if (app->def.display != COP_DISPLAY_WINDOW) {
        return (cop_pace){0};
    }
    return cop_pace_choose(cop_window_refresh_rate(app->window), app->def.max_frame_rate,
                           !app->def.no_vsync || COP_IS_WEB);
}

/* Never so slow that a step would be cut short. */
static double dozing_rate(const cop_engine_def *def) {
    double longest = fmin(def->max_step, (double)def->max_fixed_steps / (double)def->fixed_rate);
    return fmax(DOZING_RATE, 1.5 / longest);
}

/* The most frames a second after the latest list, or 0 for no limit. */
static double playing_rate(loop *self) {
    const cop_app *app = self->app;
    const cop_draw_list *last = self->list;
    cop_pace pace = current_pace(app);
    /* A page is always held to its display, and its measured rate lags behind a change. */
    double cap = COP_IS_WEB && (app->def.max_frame_rate == 0 || pace.cap > pace.rate) ? 0 : pace.cap;
    bool resting = last && (app->def.display == COP_DISPLAY_WINDOW ? last->passes.count == 0 : !last->counted);
    bool quiet = resting && !app->overlay && app->input.signals.list.count == 0;
    self->quiet_frames = quiet ? COP_MIN(self->quiet_frames + 1, FRAMES_BEFORE_DOZING) : 0;
    cap = resting && cap == 0 ? COP_USUAL_RATE : cap;
    return self->quiet_frames == FRAMES_BEFORE_DOZING ? fmin(cap, dozing_rate(&app->def)) : cap;
}

static bool restarts_clock(const cop_signals *signals) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        const cop_signal *signal = &signals->list.items[i];
        if (signal->type == COP_SIGNAL_LIFECYCLE &&
            (signal->code == COP_LIFECYCLE_RESUME || signal->code == COP_LIFECYCLE_SURFACE_CREATED)) {
            return true;
        }
    }
    return false;
}

/* The game hears of a scheduled loss with the frame that is drawn after it, so that it does in every loop alike. */
static void arrange_context_loss(loop *self) {
    cop_frame_input *input = &self->app->input;
    self->loss_sent = false;
    for (size_t i = 0; i < self->flags->context_loss_count && input->frame > self->losses_done; i++) {
        self->loss_sent |= COP_MAX(self->flags->context_losses[i], 1) == input->frame;
    }
    self->losses_done = input->frame;
    if (self->loss_sent) {
        (void)cop_signals_add(self->app->core, &input->signals, COP_SURFACE_CREATED_SIGNAL, NULL);
    }
}

/* When the next frame should start, or 0 for at once. */
static int64_t next_deadline(loop *self) {
    const cop_app *app = self->app;
    double rate = 0;
    if (app->held_since) {
        rate = COP_USUAL_RATE;
    } else if (cop_app_has_monkey(app)) {
        rate = cop_monkey_rate(app->monkey);
    } else if (!cop_launch_is_replaying(self->run)) {
        rate = playing_rate(self);
    } else if (app->def.display == COP_DISPLAY_WINDOW && app->input.step > 0) {
        /* Someone is watching, so it goes at the pace that it was played at. */
        rate = 1 / cop_ticks_to_seconds(app->input.step);
    }
    return rate > 0 ? cop_pacer_next_deadline(&self->pacer, pacing_time(cop_clock_now()), rate) : 0;
}

static cop_ticks take_step(loop *self, int64_t now, bool after_pause) {
    const cop_app *app = self->app;
    if (app->def.display != COP_DISPLAY_WINDOW) {
        return cop_ticks_from_seconds(1 / COP_USUAL_RATE);
    }
    if (after_pause || restarts_clock(&app->input.signals)) {
        cop_pacer_restart(&self->pacer);
    }
    cop_ticks longest = cop_ticks_from_seconds(app->def.max_step);
    cop_pace pace = current_pace(app);
    cop_ticks step = cop_pacer_take_step(&self->pacer, pacing_time(now), pace, longest);
    /* A single step in which no time passed would show nothing new. */
    cop_ticks usual = cop_ticks_from_seconds(1 / (pace.rate > 0 ? pace.rate : COP_USUAL_RATE));
    return after_pause ? COP_MIN(usual, longest) : step;
}

/* Before the first, an empty one. */
static const cop_draw_list *latest_list(const loop *self) {
    return self->list ? self->list : &self->app->lists[0];
}

static uint64_t next_frame(const loop *self) {
    return self->list ? self->list->frames + 1 : 1;
}

static void begin_input(loop *self) {
    cop_frame_input *input = &self->app->input;
    input->frame = next_frame(self);
    input->last = self->flags->has_frames && input->frame >= self->flags->frames;
    arrange_context_loss(self);
}

/* Completes the input, and starts the game side on it. */
static void run_input(loop *self, int64_t lap) {
    cop_app *app = self->app;
    cop_launch_finish_input(self->run, app);
    self->loss_sent |= cop_launch_is_replaying(self->run) && self->run->playback->loses_context;
    cop_app_end_lap(app, COP_LAP_GATHER, app->input.frame, lap);

    /* The single loop has finished with its list, and refilling that one keeps it in the cache. */
    self->filling = self->worker && self->list == &app->lists[0] ? &app->lists[1] : &app->lists[0];
    begin_job(self, tick_job);
}

/* Gathers the next frame's input and sends it. The frame started at `now`. Returns false if the inspector holds it
 * back. */
static bool send_input_now(loop *self, int64_t now) {
    cop_app *app = self->app;
    bool after_pause = app->held_since != 0 || self->caught_up;
    self->gathered_at = now;
    cop_app_gather(app);
    if (!cop_launch_admit(self->run, app)) {
        self->over |= cop_launch_is_over(self->run);
        return false;
    }
    self->caught_up = false;
    int64_t lap = after_pause || !app->timed ? cop_app_begin_lap(app) : now;
    begin_input(self);
    app->input.step = take_step(self, now, after_pause);
    cop_meter_read(&app->meter, now, &app->input);
    run_input(self, lap);
    return true;
}

/* Returns whether the list is one that nobody will see. The one that ends the catching up is drawn as usual. */
static bool skip_list(loop *self) {
    cop_app *app = self->app;
    if (!app->core->catching_up) {
        return false;
    }
    if (self->over || self->run->playback->over || self->list->frames >= app->target) {
        app->core->catching_up = false;
        self->caught_up = true;
        cop_app_release(app);
        /* A skipped frame may have set the title. */
        memcpy(self->filling->requests.title, app->director->requests.title, COP_TITLE_SIZE);
        self->filling->requests.wanted |= COP_REQUEST_TITLE;
        return false;
    }
    if (self->loss_due) {
        cop_app_replace_context(app);
    }
    if (app->inspector) {
        cop_inspector_skip(app->inspector, self->list);
    }
    cop_app_skip(app, self->filling);
    return true;
}

static void receive_list(loop *self) {
    cop_app *app = self->app;
    int64_t lap = self->worker ? cop_app_begin_lap(app) : 0;
    end_job(self);
    cop_app_end_lap(app, COP_LAP_WAIT, app->input.frame, lap);
    self->loss_due = self->loss_sent;
    self->list = self->filling;
    cop_launch_note_list(self->run, app, self->filling);
    self->over = self->list->last || cop_launch_is_over(self->run);
    bool skipped = skip_list(self);
    if (cop_launch_rerun(self->run)) {
        cop_rerun_note_frame(self->run->rerun, self->list);
    }
    if (skipped) {
        return;
    }
    app->meter.work += self->update_time;
    cop_app_apply_requests(app, &self->list->requests);
    cop_app_inspect(app, self->list);
    self->list_gathered_at = self->gathered_at;
    self->stage = STAGE_ARRIVED;
}

/* These two take the latest list as far as their names say, unless it is there already. */

static void draw(loop *self) {
    if (self->stage != STAGE_ARRIVED) {
        return;
    }
    self->stage = STAGE_DRAWN;
    if (self->loss_due) {
        cop_app_replace_context(self->app);
    }
    int64_t started = cop_clock_now();
    cop_app_draw(self->app, self->list);
    self->app->meter.work += cop_clock_now() - started;
    cop_app_end_lap(self->app, COP_LAP_DRAW, self->list->frames, self->app->timed ? started : 0);
    cop_app_draw_overlay(self->app, self->list);
}

static void present(loop *self) {
    draw(self);
    if (self->stage != STAGE_DRAWN) {
        return;
    }
    self->stage = STAGE_PRESENTED;
    if (cop_launch_rerun(self->run)) {
        cop_rerun_reveal(self->run->rerun);
    }
    int64_t lap = cop_app_begin_lap(self->app);
    cop_app_present(self->app, self->list);
    cop_app_end_lap(self->app, COP_LAP_PRESENT, self->list->frames, lap);
    self->app->meter.latency += cop_clock_now() - self->list_gathered_at;
}

static void run_outside_frames(loop *self, cop_job_fn job, const char *name) {
    int64_t started = cop_clock_now();
    begin_job(self, job);
    end_job(self);
    if (self->app->trace) {
        cop_trace_add_span(self->app->trace,
                           (cop_trace_span){name, true, self->app->input.frame, started, cop_clock_now()});
    }
}

static void stop_game(loop *self) {
    if (self->stopped) {
        return;
    }
    self->stopped = true;
    cop_launch_note_end(self->run);
    run_outside_frames(self, stop_job, "stop");
}

static int finish(loop *self) {
    stop_game(self);
    if (self->worker) {
        cop_worker_destroy(self->worker);
    }
    return self->run->conclude(self->app, self->run, true);
}

/* For when the system has the loop, and calls for frames: nothing overlaps, whatever the kind of loop. */
static void run_whole_frame(loop *self, int64_t now) {
    if (send_input_now(self, now)) {
        receive_list(self);
        present(self);
    } else if (!self->over) {
        cop_app_show_paused(self->app, latest_list(self));
    }
    self->due = next_deadline(self);
}

/* Such a frame may not sleep, so a call that comes too soon is let pass. */
static bool is_too_soon(const loop *self) {
    double refresh = cop_window_refresh_rate(self->app->window);
    double half_period = 0.5 * (double)COP_NANOSECONDS_PER_SECOND / (refresh > 0 ? refresh : COP_USUAL_RATE);
    return pacing_time(cop_clock_now()) + (int64_t)half_period < self->due;
}

/* A page is called before each refresh of the display. */
static void take_turn(void *data, bool urgent) {
    loop *self = data;
    if (!urgent && is_too_soon(self)) {
        return;
    }
    run_whole_frame(self, cop_clock_now());
    cop_page_set_inspecting(self->app->inspector && cop_inspector_is_open(self->app->inspector));
    if (self->over) {
        cop_page_end(finish(self));
    }
}

/* A desktop calls from within cop_window_pump. No input is out then, but the latest list may still be to show. */
static void take_held_turn(void *data, bool urgent) {
    loop *self = data;
    present(self);
    if (self->over || (!urgent && is_too_soon(self))) {
        return;
    }
    run_whole_frame(self, cop_clock_now());
    /* A system that is ending the process does not come back. */
    if (self->over) {
        stop_game(self);
        cop_flight_recorder_expect_end(self->app);
    }
}

/* Returns the time after that. */
static int64_t sleep_until_due(loop *self) {
    cop_app *app = self->app;
    int64_t lap = app->def.display == COP_DISPLAY_WINDOW ? cop_app_begin_lap(app) : 0;
    if (self->due) {
        cop_clock_sleep_until(self->due);
    }
    cop_app_end_lap(app, COP_LAP_SLEEP, next_frame(self), lap);
    return cop_clock_now();
}

/* Sends the next input once it is due. Returns false if the inspector holds it back, or the game ended meanwhile. */
static bool send_input(loop *self) {
    self->due = next_deadline(self);
    int64_t now = sleep_until_due(self);
    bool was_held = cop_app_pump(self->app, take_held_turn, self);
    return !self->over && send_input_now(self, was_held ? sleep_until_due(self) : now);
}

/* Runs frames of a replay as fast as they go, for a moment. Of the window's input, only a request to quit counts. */
static void catch_up(loop *self) {
    cop_app *app = self->app;
    present(self);
    cop_app_pump(app, NULL, NULL);
    cop_app_gather(app);
    if (cop_launch_rerun(self->run) && cop_rerun_glance(self->run->rerun)) {
        cop_app_show_paused(app, latest_list(self));
    }
    app->timed = app->director->stopwatch.running = false;
    int64_t until = cop_clock_now() + GLANCE_INTERVAL;
    do {
        self->gathered_at = cop_clock_now();
        begin_input(self);
        run_input(self, 0);
        receive_list(self);
        cop_signals_clear(&app->input.signals);
    } while (app->core->catching_up && self->gathered_at < until);
}

static void run_frames(loop *self) {
    cop_loop kind = self->app->def.loop;
    while (!self->over) {
        if (self->app->core->catching_up) {
            catch_up(self);
            continue;
        }
        if (kind == COP_LOOP_SINGLE) {
            present(self);
        } else if (kind == COP_LOOP_LOCKSTEP) {
            draw(self);
        }
        bool sent = send_input(self);
        present(self);
        if (sent) {
            receive_list(self);
        } else if (!self->over && !self->app->core->catching_up) {
            cop_app_show_paused(self->app, latest_list(self));
        }
    }
    present(self);
}

int cop_app_loop(cop_app *app, cop_launch *run) {
    const cop_flags *flags = &run->flags;
    loop self = {.app = app, .run = run, .flags = flags};
    if (app->def.loop != COP_LOOP_SINGLE && !COP_IS_WEB) {
        cop_cause cause;
        self.worker = cop_worker_create(app->core, app->def.update_priority, &cause);
        if (!self.worker) {
            cop_error(app->core, "cop_app_run", "%s", cause.text);
            return run->conclude(app, run, false);
        }
    }
    app->has_worker = self.worker != NULL;
    run_outside_frames(&self, start_job, "start");
    cop_launch_note_list(run, app, NULL);
    app->core->catching_up &= run->playback && !run->playback->over;
    if (cop_launch_rerun(run)) {
        cop_rerun_note_frame(run->rerun, NULL);
    }
    if (!app->director->quitting && !(flags->has_frames && flags->frames == 0) && !cop_launch_is_over(run)) {
        if (COP_IS_WEB && app->def.display == COP_DISPLAY_WINDOW) {
            cop_page_take_over(take_turn, &self);
        }
        run_frames(&self);
    }
    return finish(&self);
}
