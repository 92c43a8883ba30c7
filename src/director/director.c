/* One frame on the game side, and the game's start and end. */
#include "director/director.h"

#include "base/inbox.h"
#include "base/utf8.h"
#include "scene/camera.h"
#include "scene/interpolation.h"
#include "scene/life.h"

enum { MAX_DROP_ROUNDS = 1000 };

static void run_fixed_steps(cop_director *director, const cop_beat *beat) {
    cop_polled *polled = &director->input->polled;
    cop_beat fixed = {.real = director->clock.fixed_length, .scaled = director->clock.fixed_length};
    if (beat->paused || director->clock.scale == 0) {
        cop_polled_skip_fixed_steps(polled);
    }
    for (int32_t i = 0; i < beat->fixed_steps; i++) {
        cop_polled_begin_fixed_step(polled);
        cop_interpolation_begin_step(director->store);
        cop_scheduler_run(director->scheduler, COP_TASK_FIXED, &fixed);
        cop_services_fixed_step(director->core, (float)cop_ticks_to_seconds(fixed.real));
        cop_interpolation_end_step(director->store);
        cop_polled_end_fixed_step(polled);
    }
    cop_interpolation_set_fraction(director->store, cop_game_clock_fraction(&director->clock));
}

static cop_beat advance_time(cop_director *director, cop_ticks step) {
    cop_beat beat = cop_game_clock_advance(&director->clock, step, director->paused);
    cop_scheduler_begin_frame(director->scheduler);
    cop_actions_begin_frame(director->actions);

    run_fixed_steps(director, &beat);
    cop_stopwatch_lap(&director->stopwatch, COP_LAP_FIXED_STEPS);
    cop_actions_advance(director->actions, &beat);
    cop_stopwatch_lap(&director->stopwatch, COP_LAP_ACTIONS);
    cop_scheduler_run(director->scheduler, COP_TASK_UPDATE, &beat);
    cop_scheduler_run(director->scheduler, COP_TASK_TIMER, &beat);
    cop_stopwatch_lap(&director->stopwatch, COP_LAP_UPDATES);
    cop_scheduler_run(director->scheduler, COP_TASK_OWN, &beat);
    cop_inbox_run(director->core);
    if (!beat.paused) {
        cop_dispatch(director->input, &(cop_event){.type = COP_EVENT_AFTER_UPDATE});
    }
    cop_stopwatch_lap(&director->stopwatch, COP_LAP_LATE_UPDATES);
    return beat;
}

static void apply_scene_changes(cop_director *director, cop_ticks step) {
    cop_stack_forget_dead(&director->stack);
    /* A press of Back was for the scene that was then arriving. */
    director->input->kept_back.waiting &= !director->stack.changed;
    if (cop_stack_apply(&director->stack, step)) {
        cop_request_redraw(director->core);
    }
    director->quitting |= cop_stack_is_done(&director->stack);
    cop_pointers_cancel_deaf(director->input);
}

static void move_cameras(cop_director *director, const cop_beat *beat) {
    cop_ticks scaled = beat->paused ? 0 : beat->scaled;
    cop_cameras_advance(director->store, (float)cop_ticks_to_seconds(beat->real), (float)cop_ticks_to_seconds(scaled));
    cop_services_advance(director->core, beat->real, scaled);
}

static void close_list(cop_director *director, cop_draw_list *out) {
    cop_targets_send_reads(&director->targets, &director->surface, out);
    cop_resources_flush(&director->images->resources, out);
    if (director->hash_draws) {
        director->stats.draw_hash = cop_draw_list_hash(out, director->stats.draw_hash);
    }
    cop_statistics_text_send(director->core, &director->statistics_text, out);
    if (out->passes.count > 0) {
        cop_dispatch(director->input, &(cop_event){.type = COP_EVENT_AFTER_DRAW});
    }
}

/* Returns whether it found anything. Nodes' state waits for all else, which may use it. */
static bool reclaim_once(cop_director *director) {
    bool any = cop_actions_reclaim(director->actions);
    any |= cop_scheduler_reclaim(director->scheduler);
    any |= cop_listeners_reclaim(director->input);
    any |= cop_services_reclaim(director->core);
    any |= cop_run_drops(director->core);
    return any || cop_store_reclaim(director->store);
}

/* A drop may end more things, so this goes round until none does. Returns false if that is still to come. */
static bool reclaim(cop_director *director) {
    int rounds = 0;
    while (rounds < MAX_DROP_ROUNDS && reclaim_once(director)) {
        rounds++;
    }
    cop_images_reclaim(director->images);
    return rounds < MAX_DROP_ROUNDS;
}

static void report_endless_drops(cop_core *core, const char *outcome) {
    cop_error(core, "drop", "each of %d drops in a row led to another, so the rest %s; does one register itself again?",
              MAX_DROP_ROUNDS, outcome);
}

static void judge_errors(cop_director *director) {
    cop_core *core = director->core;
    if (core->starved) {
        core->starved = false;
        cop_error(core, "frame", "out of memory; some of it was not drawn or not delivered");
    }
    director->failed |= director->strict && core->errors.count > 0;
    director->quitting |= director->failed;
}

static void end_frame(cop_director *director, const cop_frame_input *input, cop_draw_list *out) {
    if (out->counted) {
        director->stats.frames++;
        director->quitting |= input->last;
        cop_store_drain_pool(director->store);
    }
    if (!reclaim(director)) {
        report_endless_drops(director->core, "wait for the next frame");
    }
    judge_errors(director);
    out->frames = director->stats.frames;
    out->last = director->quitting;
    if (director->requests.wanted) {
        out->requests = director->requests;
        director->requests.wanted = 0;
    }
    cop_typing_send(director->core, &director->input->typing, out);
}

void cop_director_tick(cop_director *director, const cop_frame_input *input, cop_draw_list *out) {
    cop_enter_game(director->core);
    cop_stopwatch_start(&director->stopwatch);
    director->core->frame = input->frame;
    director->timing = input->timing;
    cop_draw_list_clear(director->core, out);
    cop_director_dispatch_events(director, input);
    cop_stopwatch_lap(&director->stopwatch, COP_LAP_EVENTS);
    out->counted = director->in_frames;
    if (out->counted) {
        cop_beat beat = advance_time(director, input->step);
        /* After the update and before the walk, or the outgoing scene is drawn once more. */
        apply_scene_changes(director, input->step);
        move_cameras(director, &beat);
        cop_stopwatch_lap(&director->stopwatch, COP_LAP_SCENES);
        cop_director_render(director, input, out);
        cop_stopwatch_lap(&director->stopwatch, COP_LAP_WALK);
        close_list(director, out);
    } else {
        cop_inbox_run(director->core);
    }
    end_frame(director, input, out);
    cop_stopwatch_lap(&director->stopwatch, COP_LAP_FINISH);
    cop_leave_game(director->core);
}

void cop_director_start(cop_director *director) {
    cop_core *core = director->core;
    cop_enter_game(core);
    if (director->on_start) {
        director->on_start(core->engine, core->user);
    }
    for (int change = COP_LIFECYCLE_CREATE; change <= COP_LIFECYCLE_SURFACE_CHANGED && !director->failed; change++) {
        cop_director_announce(director, (cop_lifecycle)change);
    }
    judge_errors(director);
    cop_leave_game(core);
}

/* With every node gone, a drop can still make a clip or set a service's callback, or fail to register and be due again.
 */
static void reclaim_all(cop_director *director) {
    cop_core *core = director->core;
    bool any = true;
    for (int rounds = 0; any; rounds++) {
        if (rounds == MAX_DROP_ROUNDS) {
            core->drops_given_up = true;
            report_endless_drops(core, "are not run");
        }
        cop_services_stop(core);
        any = reclaim_once(director) || cop_actions_release_clips(director->actions);
    }
    cop_images_reclaim(director->images);
}

void cop_director_stop(cop_director *director) {
    cop_core *core = director->core;
    cop_enter_game(core);
    director->quitting = true;
    cop_director_release_input(director);
    cop_director_announce(director, COP_LIFECYCLE_DESTROY);
    if (director->on_stop) {
        director->on_stop(core->engine, core->user);
    }
    core->stopped = true;
    cop_stack_close(&director->stack);
    cop_targets_stop(&director->targets);
    cop_store_purge(director->store);
    cop_inbox_close(core);
    reclaim(director);
    cop_store_remove_children(director->store, COP_TOP_NODE);
    judge_errors(director);
    reclaim_all(director);
    judge_errors(director);
    cop_leave_game(core);
}

static bool create_modules(cop_director *director, const cop_engine_def *def) {
    director->images = cop_images_create(director->core, def);
    director->store = director->images ? cop_store_create(director->core, director->images) : NULL;
    if (!director->store) {
        return false;
    }
    cop_statistics_text_start(&director->statistics_text, &director->images->resources);
    director->stack.store = director->store;
    director->walker = cop_walker_create(director->store);
    director->scheduler = cop_scheduler_create(director->store);
    director->actions = cop_actions_create(director->store);
    director->input = cop_input_create(director->store);
    return director->walker && director->scheduler && director->actions && director->input;
}

cop_director *cop_director_create(cop_core *core, const cop_engine_def *def, cop_surface surface) {
    cop_director *director = cop_allocate(core, sizeof *director);
    if (!director) {
        return NULL;
    }
    *director = (cop_director){
        .core = core,
        .on_start = def->on_start,
        .on_stop = def->on_stop,
        .design_size = def->design_size,
        .background = cop_color_from_def(def->background, COP_BLACK),
        .idle = def->idle,
        .strict = def->strict,
        .hash_draws = def->hash_draws,
        .show_stats = def->stats_visible,
        .stats_asked = def->stats_visible,
        .requests = {.vsync = !def->no_vsync, .max_frame_rate = def->max_frame_rate},
        .surface = surface,
        .fit = def->fit,
        .focused = true,
    };
    cop_utf8_copy(director->requests.title, sizeof director->requests.title, def->title);
    if (!create_modules(director, def)) {
        cop_director_destroy(director);
        return NULL;
    }
    director->targets.images = director->images;
    cop_director_fit_surface(director);
    cop_game_clock_start(&director->clock, core, def);
    cop_core_set_module(core, COP_MODULE_DIRECTOR, director);
    return director;
}

void cop_director_destroy(cop_director *director) {
    cop_services_destroy(director->core);
    if (director->input) {
        cop_input_destroy(director->input);
    }
    if (director->actions) {
        cop_actions_destroy(director->actions);
    }
    if (director->scheduler) {
        cop_scheduler_destroy(director->scheduler);
    }
    if (director->walker) {
        cop_walker_destroy(director->walker);
    }
    if (director->store) {
        cop_stack_free(&director->stack);
        cop_store_destroy(director->store);
    }
    cop_statistics_text_free(director->core, &director->statistics_text);
    if (director->images) {
        cop_images_destroy(director->images);
    }
    cop_signals_free(director->core, &director->injected);
    cop_free(director->core, director, sizeof *director);
}
