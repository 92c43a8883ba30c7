/* One turn of the monkey, and its place between the window and the game. */
#include "app/monkey/state.h"
#include "base/hash.h"
#include "storage/disk.h"

/* A stopped director may be waiting for another thread, so after this many turns the rest take real time. */
enum { HASTY_STILL_TURNS = 60 };
enum { STUTTER_ODDS = 20 };

void cop_monkey_send(cop_monkey *self, cop_signal signal, const char *text) {
    self->app->core->starved |= !cop_signals_add(self->app->core, self->signals, signal, text);
}

/* What the real window says of its own state is for the game too. What it says of the player is not. */
static void keep_window_news(cop_monkey *self) {
    cop_signals_swap(&self->kept, self->signals);
    cop_signals_clear(self->signals);
    for (uint32_t i = 0; i < self->kept.list.count; i++) {
        const cop_signal *signal = &self->kept.list.items[i];
        self->closed |= signal->type == COP_SIGNAL_QUIT;
        if (signal->type == COP_SIGNAL_FAULT) {
            cop_monkey_send(self, *signal, cop_signal_text(&self->kept, signal));
        } else if (signal->type == COP_SIGNAL_QUIT ||
                   (signal->type == COP_SIGNAL_LIFECYCLE && signal->code == COP_LIFECYCLE_SURFACE_CREATED)) {
            cop_monkey_send(self, *signal, NULL);
        }
    }
}

static void act(cop_monkey *self) {
    static void (*const acts[COP_ACTS])(cop_monkey *) = {
        [COP_ACT_PRESS] = cop_monkey_act_press, [COP_ACT_CHORD] = cop_monkey_act_chord,
        [COP_ACT_STICK] = cop_monkey_act_stick, [COP_ACT_CLICK] = cop_monkey_act_click,
        [COP_ACT_DRAG] = cop_monkey_act_drag,   [COP_ACT_FINGERS] = cop_monkey_act_fingers,
        [COP_ACT_HOVER] = cop_monkey_act_hover, [COP_ACT_WHEEL] = cop_monkey_act_wheel,
        [COP_ACT_TYPE] = cop_monkey_act_type,   [COP_ACT_TILT] = cop_monkey_act_tilt,
        [COP_ACT_PLUG] = cop_monkey_act_plug,   [COP_ACT_RESIZE] = cop_monkey_act_resize,
        [COP_ACT_LEAVE] = cop_monkey_act_leave,
    };
    if (!cop_monkey_one_in(self, self->mood.gap)) {
        return;
    }
    /* Any mood may type into a field that it has come upon, but goes on with its own acts too, to get out again. */
    bool types = self->input->typing.text_input && cop_monkey_one_in(self, 3);
    for (uint32_t i = 0; i < self->mood.burst; i++) {
        acts[types ? COP_ACT_TYPE : cop_monkey_draw_lots(self, self->mood.weights, COP_ACTS)](self);
    }
}

static void play(cop_monkey *self) {
    cop_monkey_note_polling(self);
    uint64_t scene = cop_monkey_front_scene(self);
    /* Half of the moods go on into the next scene, as a player who is still pressing does. */
    bool is_elsewhere = scene != self->scene && cop_monkey_one_in(self, 2);
    self->scene = scene;
    if (self->turn >= self->mood.until || is_elsewhere) {
        cop_monkey_change_mood(self);
    }
    if (self->wants_paste) {
        self->wants_paste = false;
        cop_monkey_send_clipboard(self);
    }
    cop_monkey_tend_pointers(self);
    cop_monkey_tend_buttons(self);
    act(self);
}

static cop_ticks choose_step(cop_monkey *self) {
    cop_ticks longest = cop_ticks_from_seconds((double)self->app->def.max_step);
    cop_ticks usual = COP_TICKS_PER_SECOND / self->mood.frame_rate;
    bool stutters = self->mood.stutters && cop_monkey_one_in(self, STUTTER_ODDS);
    cop_ticks step = stutters ? usual * (2 + cop_monkey_below(self, 8)) : usual;
    return COP_MIN(step, longest);
}

void cop_monkey_feed(cop_monkey *self, cop_frame_input *input) {
    self->turn++;
    atomic_store(&self->hangs.running_frame, input->frame);
    self->signals = &input->signals;
    keep_window_news(self);
    /* The game has yet to say what it listens for. */
    if (self->turn > 1 && cop_monkey_tend_window(self)) {
        play(self);
    }
    if (cop_monkey_has_given_up(self)) {
        cop_monkey_send(self, (cop_signal){.type = COP_SIGNAL_QUIT}, NULL);
    }
    self->surface.contexts = input->surface.contexts;
    input->surface = self->surface;
    input->step = self->step = choose_step(self);
    /* A game that acts on the real timing would not do the same again. */
    if (!self->app->def.stats_visible) {
        float seconds = 1 / (float)self->mood.frame_rate;
        input->timing = (cop_timing){(float)self->mood.frame_rate, seconds / 2, seconds};
    }
}

static bool is_suspending(const cop_monkey *self) {
    return self->back_at && self->suspends;
}

void cop_monkey_take_requests(cop_monkey *self, cop_draw_list *list) {
    cop_window_requests *requests = &list->requests;
    atomic_store(&self->hangs.running_frame, 0);
    cop_monkey_reshape(self, requests);
    if ((requests->wanted & COP_REQUEST_COPY) && requests->copied) {
        cop_utf8_copy(self->clipboard, sizeof self->clipboard, requests->copied);
    }
    if (requests->wanted & COP_REQUEST_ACCELEROMETER) {
        self->tilts = requests->accelerometer;
    }
    if (requests->wanted & COP_REQUEST_TEXT_INPUT) {
        self->composing &= requests->text_input && !requests->drop_composition;
    }
    self->wants_paste |= (requests->wanted & COP_REQUEST_PASTE) != 0;
    requests->wanted &= COP_REQUEST_TITLE;
    self->still_turns = list->counted ? 0 : self->still_turns + !is_suspending(self);
}

double cop_monkey_rate(const cop_monkey *self) {
    if (self->still_turns > HASTY_STILL_TURNS) {
        return is_suspending(self) ? 0 : COP_USUAL_RATE;
    }
    bool is_watched = self->app->def.display == COP_DISPLAY_WINDOW;
    return is_watched && self->step > 0 ? 1 / cop_ticks_to_seconds(self->step) : 0;
}

/* The real window's size, density and keyboard differ from one machine to the next. */
static void stand_in_for_window(cop_monkey *self) {
    cop_app *app = self->app;
    self->surface = (cop_surface){(int32_t)app->def.window_size.x, (int32_t)app->def.window_size.y, .density = 1,
                                  .contexts = app->surface.contexts, .touch = app->def.touch_screen};
    self->home = app->surface = app->director->surface = self->surface;
    cop_director_fit_surface(app->director);
    self->input->layout = (cop_key_layout){0};
    self->mouse.position = (cop_vec2){app->def.window_size.x / 2, app->def.window_size.y / 2};
}

bool cop_monkey_begin(cop_app *app, cop_monkey_run *run, const cop_flags *flags) {
    cop_core *core = app->core;
    core->read_only = true;
    core->live = false;
    cop_monkey *self = cop_storage_keep_in_memory(core) ? cop_allocate_zeroed(core, sizeof *self) : NULL;
    if (!self) {
        return false;
    }
    self->app = app;
    self->input = app->director->input;
    self->run = run;
    self->flags = flags;
    self->random = cop_hash_word(cop_hash_string("monkey"), core->def.seed);
    self->mood.frame_rate = (uint32_t)COP_USUAL_RATE;
    stand_in_for_window(self);
    app->monkey = self;
    cop_hang_watch_begin(&self->hangs, core, run->advice);
    cop_monkey_announce(self);
    return true;
}

void cop_monkey_destroy(cop_monkey *self) {
    cop_core *core = self->app->core;
    self->app->monkey = NULL;
    cop_hang_watch_end(&self->hangs);
    cop_signals_free(core, &self->kept);
    cop_free(core, self, sizeof *self);
}
