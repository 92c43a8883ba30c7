/* The loops differ only in when the next input is sent. It is never sent before the last list has arrived, so one input
 * and two lists are enough, and each belongs to one side at a time with no lock. */
#include "app/loops.h"

#include "app/inspection.h"
#include "platform/web/page.h"

/* Frames a second where nothing else says: offscreen, on an unknown display, or while nothing is drawn. */
#define USUAL_RATE 60.0
/* With vsync the display sets the pace, and the cap is for drivers that ignore it. So it is a shade faster. */
#define VSYNC_HEADROOM 1.004

/* Waking costs more than a frame that draws nothing, so a window that has had no input and drawn nothing for a while
 * wakes less often. */
#define DOZING_RATE 20.0
enum { FRAMES_BEFORE_DOZING = 30 };

typedef struct loop {
    cop_app *app;
    cop_launch *run;
    const cop_flags *flags;
    cop_worker *worker; /* Null in the single loop. */
    cop_pacer pacer;
    cop_draw_list *filling;
    int64_t due; /* When the next frame should start. */
    int64_t gathered_at, update_time;
    uint64_t losses_done;     /* The last frame for which a scheduled loss of context has been arranged. */
    bool loss_sent, loss_due; /* One goes with the input that is out, or with the list that has arrived. */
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
    if (self->worker) {
        cop_worker_wait(self->worker);
    }
}

/* The platform side. */

/* The rate that frames are expected at, or 0, and the cap that keeps them there. */
static double expected_rate(const cop_app *app, double *cap) {
    *cap = app->def.max_frame_rate;
    if (app->def.max_frame_rate > 0 || app->def.no_vsync) {
        return *cap;
    }
    double refresh = cop_window_refresh_rate(app->window);
    *cap = refresh > 0 ? refresh * VSYNC_HEADROOM : USUAL_RATE;
    return refresh > 0 ? refresh : USUAL_RATE;
}

/* Never so slow that a step would be cut short. */
static double dozing_rate(const cop_engine_def *def) {
    double longest = fmin(def->max_step, (double)def->max_fixed_steps / (double)def->fixed_rate);
    return fmax(DOZING_RATE, 1.5 / longest);
}

/* The most frames a second after that list, or 0 for no limit. */
static double playing_rate(loop *self, const cop_draw_list *last) {
    double cap = 0;
    if (self->app->def.display == COP_DISPLAY_WINDOW) {
        expected_rate(self->app, &cap);
    }
    const cop_app *app = self->app;
    bool resting = last && (app->def.display == COP_DISPLAY_WINDOW ? last->passes.count == 0 : !last->counted);
    bool quiet = resting && !app->overlay && app->input.signals.list.count == 0;
    self->quiet_frames = quiet ? COP_MIN(self->quiet_frames + 1, FRAMES_BEFORE_DOZING) : 0;
    cap = resting && cap == 0 ? USUAL_RATE : cap;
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

/* When the frame after `last` should start, or 0 for at once. */
static int64_t next_deadline(loop *self, const cop_draw_list *last) {
    const cop_app *app = self->app;
    double rate = 0;
    if (app->held_since) {
        rate = USUAL_RATE;
    } else if (!self->run->playback) {
        rate = playing_rate(self, last);
    } else if (app->def.display == COP_DISPLAY_WINDOW && app->input.step > 0) {
        /* Someone is watching, so it goes at the pace that it was played at. */
        rate = 1 / cop_ticks_to_seconds(app->input.step);
    }
    return rate > 0 ? cop_pacer_next_deadline(&self->pacer, cop_clock_now(), rate) : 0;
}

static cop_ticks take_step(loop *self, int64_t now, double rate, bool after_pause) {
    const cop_app *app = self->app;
    if (app->def.display != COP_DISPLAY_WINDOW) {
        return cop_ticks_from_seconds(1 / USUAL_RATE);
    }
    if (after_pause || restarts_clock(&app->input.signals)) {
        cop_pacer_restart(&self->pacer);
    }
    cop_ticks longest = cop_ticks_from_seconds(app->def.max_step);
    cop_ticks step = cop_pacer_take_step(&self->pacer, now, rate, longest);
    /* A single step in which no time passed would show nothing new. */
    cop_ticks usual = cop_ticks_from_seconds(1 / (rate > 0 ? rate : USUAL_RATE));
    return after_pause ? COP_MIN(usual, longest) : step;
}

/* Gathers the next frame's input and sends it. `last` is the latest list to arrive. Returns false if the inspector
 * holds the frame back. */
static bool send_input_now(loop *self, const cop_draw_list *last) {
    cop_app *app = self->app;
    bool windowed = app->def.display == COP_DISPLAY_WINDOW;
    bool after_pause = app->held_since != 0;
    uint64_t frame = last ? last->frames + 1 : 1;
    double cap = 0;
    double rate = windowed ? expected_rate(app, &cap) : 0;
    int64_t now = cop_clock_now();
    self->gathered_at = now;
    cop_app_gather(app);
    if (!cop_app_admit(app, windowed)) {
        return false;
    }
    if (self->run->recording) {
        cop_recording_admit(self->run->recording, &app->input.signals);
    }
    int64_t lap = after_pause || !app->timed ? cop_app_begin_lap(app) : now;
    app->input.frame = frame;
    app->input.last = self->flags->has_frames && app->input.frame >= self->flags->frames;
    arrange_context_loss(self);
    app->input.step = take_step(self, now, rate, after_pause);
    cop_meter_read(&app->meter, now, &app->input);
    cop_app_finish_input(app);
    if (self->run->playback) {
        cop_playback_feed(self->run->playback, &app->input);
        self->loss_sent |= self->run->playback->loses_context;
    } else if (self->run->recording) {
        cop_recording_note_input(self->run->recording, &app->input);
    }
    cop_app_end_lap(app, COP_LAP_GATHER, frame, lap);

    /* The single loop has finished with its list, and refilling that one keeps it in the cache. */
    self->filling = self->worker && last == &app->lists[0] ? &app->lists[1] : &app->lists[0];
    begin_job(self, tick_job);
    return true;
}

/* The same, after sleeping until the frame is due. */
static bool send_input(loop *self, const cop_draw_list *last) {
    cop_app *app = self->app;
    int64_t lap = app->def.display == COP_DISPLAY_WINDOW ? cop_app_begin_lap(app) : 0;
    self->due = next_deadline(self, last);
    if (self->due) {
        cop_clock_sleep_until(self->due);
    }
    cop_app_end_lap(app, COP_LAP_SLEEP, last ? last->frames + 1 : 1, lap);
    return send_input_now(self, last);
}

static const cop_draw_list *receive_list(loop *self) {
    int64_t lap = self->worker ? cop_app_begin_lap(self->app) : 0;
    end_job(self);
    cop_app_end_lap(self->app, COP_LAP_WAIT, self->app->input.frame, lap);
    self->app->meter.work += self->update_time;
    self->loss_due = self->loss_sent;
    if (self->run->playback) {
        self->filling->requests.wanted &= COP_REQUEST_TITLE;
        cop_playback_check(self->run->playback, self->filling);
    } else if (self->run->recording) {
        cop_recording_note_list(self->run->recording, self->filling);
    }
    cop_app_apply_requests(self->app, &self->filling->requests);
    cop_app_inspect(self->app, self->filling);
    return self->filling;
}

static bool replay_is_over(const loop *self) {
    return self->run->playback && self->run->playback->over;
}

static void draw(loop *self, const cop_draw_list *list) {
    if (self->loss_due) {
        cop_app_replace_context(self->app);
    }
    int64_t started = cop_clock_now();
    cop_app_draw(self->app, list);
    self->app->meter.work += cop_clock_now() - started;
    cop_app_end_lap(self->app, COP_LAP_DRAW, list->frames, self->app->timed ? started : 0);
    cop_app_draw_overlay(self->app, list);
}

static void present(loop *self, const cop_draw_list *list) {
    int64_t lap = cop_app_begin_lap(self->app);
    cop_app_present(self->app, list);
    cop_app_end_lap(self->app, COP_LAP_PRESENT, list->frames, lap);
}

static void run_frames(loop *self) {
    cop_loop kind = self->app->def.loop;
    send_input(self, NULL);
    for (bool more = true; more;) {
        const cop_draw_list *list = receive_list(self);
        int64_t gathered_at = self->gathered_at;
        more = !list->last && !replay_is_over(self);
        bool sent = false;
        if (more && kind == COP_LOOP_PIPELINED) {
            sent = send_input(self, list);
        }
        draw(self, list);
        if (more && kind == COP_LOOP_LOCKSTEP) {
            sent = send_input(self, list);
        }
        present(self, list);
        self->app->meter.latency += cop_clock_now() - gathered_at;
        if (more && kind == COP_LOOP_SINGLE) {
            sent = send_input(self, list);
        }
        while (more && !sent) {
            cop_app_show_paused(self->app, list);
            sent = send_input(self, list);
        }
    }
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

static int finish(loop *self) {
    cop_launch *run = self->run;
    if (run->recording) {
        cop_recording_note_end(run->recording);
    } else if (run->playback) {
        run->playback->over = true;
    }
    run_outside_frames(self, stop_job, "stop");
    if (self->worker) {
        cop_worker_destroy(self->worker);
    }
    return run->conclude(self->app, run, true);
}

/* A page may not sleep or loop. It is called before each refresh of the display, and lets those pass that come early.
 */
static void take_turn(void *data, bool urgent) {
    loop *self = data;
    cop_app *app = self->app;
    double refresh = cop_window_refresh_rate(app->window);
    double half_period = 0.5 * (double)COP_NANOSECONDS_PER_SECOND / (refresh > 0 ? refresh : USUAL_RATE);
    if (!urgent && cop_clock_now() + (int64_t)half_period < self->due) {
        return;
    }
    if (send_input_now(self, self->filling)) {
        const cop_draw_list *list = receive_list(self);
        draw(self, list);
        present(self, list);
        app->meter.latency += cop_clock_now() - self->gathered_at;
        if (list->last || replay_is_over(self)) {
            cop_page_end(finish(self));
            return;
        }
    } else {
        cop_app_show_paused(app, self->filling);
    }
    self->due = next_deadline(self, self->filling);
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
    run_outside_frames(&self, start_job, "start");
    if (run->playback) {
        cop_playback_check(run->playback, NULL);
    }
    if (!app->director->quitting && !(flags->has_frames && flags->frames == 0) && !replay_is_over(&self)) {
        if (COP_IS_WEB && app->def.display == COP_DISPLAY_WINDOW) {
            cop_page_take_over(take_turn, &self);
        }
        run_frames(&self);
    }
    return finish(&self);
}
