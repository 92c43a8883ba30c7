/* The calls for a host that owns the loop. */
#include "app/inspection.h"

#define MAX_STEP_SECONDS (366.0 * 24 * 60 * 60)

static void stop_and_destroy(cop_app *app) {
    cop_engine_def def = app->def;
    cop_app_stop(app);
    cop_app_destroy(app);
    cop_app_drop_user(&def);
}

cop_engine cop_engine_create(const cop_engine_def *def) {
    cop_app *app = cop_app_create(def, NULL, __func__);
    if (!app) {
        cop_app_drop_user(def);
        return (cop_engine){0};
    }
    cop_director_start(app->director);
    if (app->director->failed || app->abandoned) {
        stop_and_destroy(app);
        return (cop_engine){0};
    }
    return app->core->engine;
}

/* All of a game under cop_app_run is inside callbacks, so this also keeps it from the platform side. */
static cop_app *require_between_steps(cop_engine engine, const char *call) {
    cop_app *app = cop_module_find(engine, COP_MODULE_APP, call);
    if (app && app->core->callback_depth > 0) {
        cop_error(app->core, call, "this is for a host between its steps, and not for a callback");
        return NULL;
    }
    return app;
}

static void run_frame(cop_app *app, cop_ticks step) {
    cop_draw_list *list = &app->lists[0];
    int64_t lap = cop_app_begin_lap(app);
    cop_app_pump(app, NULL, NULL);
    cop_app_gather(app);
    if (!cop_app_admit(app, true)) {
        cop_app_show_paused(app, list);
        return;
    }
    app->input.frame = list->frames + 1;
    app->input.step = step;
    int64_t started = cop_clock_now();
    cop_meter_read(&app->meter, started, &app->input);
    cop_app_finish_input(app);
    cop_app_end_lap(app, COP_LAP_GATHER, app->input.frame, lap);

    cop_director_tick(app->director, &app->input, list);
    cop_app_apply_requests(app, &list->requests);
    cop_app_inspect(app, list);
    lap = cop_app_begin_lap(app);
    cop_app_draw(app, list);
    cop_app_end_lap(app, COP_LAP_DRAW, list->frames, lap);
    cop_app_draw_overlay(app, list);
    app->meter.work += cop_clock_now() - started;
    lap = cop_app_begin_lap(app);
    cop_app_present(app, list);
    cop_app_end_lap(app, COP_LAP_PRESENT, list->frames, lap);
    app->meter.latency += cop_clock_now() - started;
    cop_app_report_faults(app);
}

bool cop_engine_step(cop_engine engine, double seconds) {
    cop_app *app = require_between_steps(engine, __func__);
    if (!app) {
        return false;
    }
    if (!(seconds >= 0 && seconds <= MAX_STEP_SECONDS)) {
        return cop_error(app->core, __func__, "the step is %g seconds, and must be from zero to a year", seconds);
    }
    if (!app->director->quitting) {
        run_frame(app, cop_ticks_from_seconds(seconds));
    }
    if (app->abandoned) {
        stop_and_destroy(app);
        return false;
    }
    return !app->director->quitting;
}

void cop_engine_destroy(cop_engine engine) {
    if (!cop_engine_is_alive(engine)) {
        return;
    }
    cop_app *app = cop_module_of(engine.id, COP_MODULE_APP);
    if (app->core->callback_depth > 0) {
        app->director->quitting = true;
        app->abandoned = true;
    } else {
        stop_and_destroy(app);
    }
}

bool cop_engine_read_pixels(cop_engine engine, cop_color *pixels, size_t count) {
    cop_app *app = require_between_steps(engine, __func__);
    cop_bitmap bitmap;
    cop_cause cause;
    if (!app) {
        return false;
    }
    if (!cop_app_read_picture(app, &bitmap, &cause)) {
        return cop_error(app->core, __func__, "%s", cause.text);
    }
    size_t needed = (size_t)bitmap.width * (size_t)bitmap.height;
    bool fits = pixels && count >= needed;
    if (fits) {
        memcpy(pixels, bitmap.pixels, needed * sizeof *pixels);
    }
    cop_bitmap_free(app->core, &bitmap);
    return fits || cop_error(app->core, __func__, "the frame has %zu pixels, and there is room for %zu", needed,
                             pixels ? count : 0);
}

bool cop_engine_save_screenshot(cop_engine engine, const char *path) {
    cop_app *app = require_between_steps(engine, __func__);
    return app &&
           (path ? cop_app_save_screenshot(app, path, __func__) : cop_error(app->core, __func__, "the path is null"));
}
