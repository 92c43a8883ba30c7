/* The inspector belongs to the platform side. It reads the game only between frames, and draws in a list of its own. */
#include "app/inspection.h"

#include "storage/autosave.h"

static void note(cop_app *app, cop_lap lap, uint64_t frame, int64_t start, int64_t end) {
    if (app->trace) {
        cop_trace_add_span(app->trace, (cop_trace_span){cop_lap_name(lap), lap < COP_GAME_LAPS, frame, start, end});
    }
    if (app->inspector) {
        cop_inspector_note_lap(app->inspector, lap, end - start);
    }
}

void cop_app_end_lap(cop_app *app, cop_lap lap, uint64_t frame, int64_t started) {
    if (started && !app->held_since) {
        note(app, lap, frame, started, cop_clock_now());
    }
}

static void note_game_side(cop_app *app, const cop_draw_list *list) {
    const cop_stopwatch *watch = &app->director->stopwatch;
    uint64_t frame = app->input.frame;
    int64_t finished = watch->ends[COP_LAP_FINISH];
    if (app->trace) {
        cop_stats stats = cop_engine_stats(app->core->engine);
        bool drawn = list->passes.count > 0;
        cop_trace_add_span(app->trace, (cop_trace_span){"frame", true, frame, watch->started, finished});
        cop_trace_add_counter(app->trace, "draw calls", finished, drawn ? stats.draw_calls : 0);
        cop_trace_add_counter(app->trace, "sprites", finished, drawn ? stats.sprites : 0);
        cop_trace_add_counter(app->trace, "nodes", finished, stats.nodes);
        cop_trace_add_counter(app->trace, "actions", finished, app->director->actions->runs.live);
        cop_trace_add_counter(app->trace, "uploaded bytes", finished, list->resources.bytes.count);
    }
    int64_t start = watch->started;
    for (int lap = 0; lap < COP_GAME_LAPS; lap++) {
        if (watch->ends[lap]) {
            note(app, (cop_lap)lap, frame, start, watch->ends[lap]);
            start = watch->ends[lap];
        }
    }
    if (app->trace) {
        cop_trace_flush(app->trace);
    }
}

/* Only the mixer is told. Other services would do things that a replay then misses, such as writing the saves. */
static void hush(cop_app *app, bool hushed) {
    void *audio = cop_module_of(app->core->engine.id, COP_MODULE_AUDIO);
    if (audio) {
        app->core->services[COP_MODULE_AUDIO]->suspend(audio, hushed || app->director->suspended);
    }
}

static void end_pause(cop_app *app) {
    if (app->trace) {
        cop_trace_add_span(app->trace,
                           (cop_trace_span){"paused", false, app->input.frame, app->held_since, cop_clock_now()});
    }
    app->held_since = 0;
    app->meter = (cop_meter){0};
    cop_gpu_keep_picture(app->gpu, false);
    hush(app, false);
}

void cop_app_release(cop_app *app) {
    if (app->held_since) {
        end_pause(app);
    }
    app->timed = app->trace || (app->inspector && cop_inspector_is_open(app->inspector));
    app->director->stopwatch.running = app->timed;
}

bool cop_app_admit(cop_app *app, bool may_pause) {
    if (app->inspector && !cop_inspector_admit(app->inspector, &app->input, may_pause)) {
        return false;
    }
    cop_app_release(app);
    return true;
}

void cop_app_inspect(cop_app *app, const cop_draw_list *list) {
    if (app->inspector) {
        cop_inspector_observe(app->inspector, list);
    }
    if (app->timed) {
        note_game_side(app, list);
    }
    if (app->inspector) {
        int64_t started = cop_app_begin_lap(app);
        app->overlay = cop_inspector_paint(app->inspector, list);
        cop_app_end_lap(app, COP_LAP_INSPECTOR, app->input.frame, started);
    }
}

void cop_app_draw_overlay(cop_app *app, const cop_draw_list *list) {
    if (!app->overlay) {
        return;
    }
    cop_cause cause;
    int64_t started = cop_app_begin_lap(app);
    bool drawn = cop_gpu_draw_overlay(app->gpu, app->overlay, &cause);
    /* An error would reach the game. */
    if (!drawn && !app->overlay_failed) {
        cop_notice(app->core, "the inspector cannot be drawn: %s", cause.text);
    }
    app->overlay_failed = !drawn;
    cop_app_end_lap(app, COP_LAP_INSPECTOR, list->frames, started);
}

void cop_app_show_paused(cop_app *app, const cop_draw_list *last) {
    cop_app_use_context(app);
    if (!app->held_since) {
        app->held_since = cop_clock_now();
        cop_gpu_keep_picture(app->gpu, true);
        hush(app, true);
    }
    cop_autosave_poll(app->core);
    app->overlay = cop_inspector_paint(app->inspector, last);
    cop_app_draw_overlay(app, last);
    cop_app_present(app, NULL);
}

/* Null, with no error, for an engine that has none. */
static cop_inspector *find(cop_engine engine, const char *call) {
    const cop_app *app = cop_module_find(engine, COP_MODULE_APP, call);
    return app ? app->inspector : NULL;
}

void cop_inspector_open(cop_engine engine, cop_inspector_panel panel) {
    const cop_app *app = cop_module_find(engine, COP_MODULE_APP, __func__);
    if (app && (unsigned)panel > COP_INSPECTOR_TEXTURES) {
        cop_error(app->core, __func__, "the panel is not a cop_inspector_panel");
    } else if (app && app->inspector) {
        cop_inspector_show(app->inspector, panel);
    }
}

void cop_inspector_close(cop_engine engine) {
    cop_inspector *inspector = find(engine, __func__);
    if (inspector) {
        cop_inspector_hide(inspector);
    }
}

void cop_inspector_select(cop_node node) {
    cop_spot spot;
    cop_inspector *inspector =
        cop_node_require(node, __func__, &spot) ? find(spot.store->core->engine, __func__) : NULL;
    if (inspector) {
        cop_inspector_reveal(inspector, node);
    }
}

void cop_inspector_set_paused(cop_engine engine, bool paused) {
    cop_inspector *inspector = find(engine, __func__);
    if (inspector) {
        cop_inspector_pause(inspector, paused);
    }
}
