/* Builds an engine from its parts, and does the platform side's share of a frame. */
#include "app/app.h"

#include "motion/clock.h"
#include "platform/files.h"
#include "platform/process.h"

#define DEFAULT_DESIGN_SIZE ((cop_vec2){1280, 720})
#define DEFAULT_MAX_STEP 0.1f

enum { DEFAULT_FIXED_RATE = 60 };

static cop_vec2 size_or(cop_vec2 size, cop_vec2 if_zero) {
    return size.x == 0 && size.y == 0 ? if_zero : size;
}

static cop_engine_def with_defaults(cop_engine_def def) {
    def.title = def.title ? def.title : COP_DEFAULT_TITLE;
    def.design_size = size_or(def.design_size, DEFAULT_DESIGN_SIZE);
    def.window_size = size_or(def.window_size, def.design_size);
    def.max_step = cop_or(def.max_step, DEFAULT_MAX_STEP);
    def.fixed_rate = cop_or(def.fixed_rate, DEFAULT_FIXED_RATE);
    def.max_fixed_steps = def.max_fixed_steps ? def.max_fixed_steps : COP_DEFAULT_MAX_FIXED_STEPS;
    return def;
}

static bool check_def(const cop_engine_def *def, cop_cause *cause) {
    if (!cop_vec2_is_finite(def->design_size) || def->design_size.x <= 0 || def->design_size.y <= 0) {
        return cop_cause_set(cause, "each side of design_size must be above zero");
    }
    if (!cop_surface_size_is_valid(def->window_size)) {
        return cop_cause_set(cause, "each side of window_size, which by default is design_size, must be from 1 to %d",
                             COP_MAX_SURFACE_SIZE);
    }
    if ((unsigned)def->loop > COP_LOOP_PIPELINED || (unsigned)def->display > COP_DISPLAY_NONE ||
        (unsigned)def->filter > COP_FILTER_NEAREST || (unsigned)def->update_priority > COP_THREAD_PRIORITY_HIGH) {
        return cop_cause_set(cause, "loop, display, filter or update_priority is out of range");
    }
    if ((unsigned)def->fit > COP_FIT_NONE || def->samples < 0) {
        return cop_cause_set(cause, "fit is out of range, or samples is negative");
    }
    if (!cop_rate_is_valid(def->max_frame_rate) || !cop_rate_is_valid(def->fixed_rate)) {
        return cop_cause_set(cause, "max_frame_rate and fixed_rate must each be 0, or from 1 to %d", COP_MAX_RATE);
    }
    if (!isfinite(def->max_step) || def->max_step < 0 || def->max_fixed_steps < 0) {
        return cop_cause_set(cause, "max_step or max_fixed_steps is negative or not finite");
    }
    return true;
}

static void measure_surface(cop_app *app) {
    if (app->def.display == COP_DISPLAY_WINDOW) {
        uint32_t contexts = app->surface.contexts;
        app->surface = cop_window_surface(app->window);
        app->surface.contexts = contexts;
        app->surface.touch |= app->def.touch_screen;
    }
}

static bool create_parts(cop_app *app, const cop_engine_def *def, const cop_window_place *place, cop_cause *cause) {
    app->surface = (cop_surface){(int32_t)def->window_size.x, (int32_t)def->window_size.y, .density = 1,
                                 .fullscreen = def->fullscreen, .touch = def->touch_screen};
    if (def->display != COP_DISPLAY_NONE) {
        app->window = cop_window_open(app->core, def, place, cause);
        app->gpu = app->window ? cop_gpu_create(app->core, app->window, cause) : NULL;
        if (!app->gpu) {
            return false;
        }
        app->surface.contexts = 1;
        measure_surface(app);
    }
    app->director = cop_director_create(app->core, def, app->surface);
    if (app->director && app->window) {
        app->director->input->layout = *cop_window_key_layout(app->window);
    }
    bool inspected = def->inspector && app->gpu;
    app->inspector = app->director && inspected ? cop_inspector_create(app->director, &app->surface) : NULL;
    return (app->director && (app->inspector || !inspected)) || cop_cause_set(cause, "out of memory");
}

static void destroy_parts(cop_app *app) {
    cop_core *core = app->core;
    if (app->inspector) {
        cop_inspector_destroy(app->inspector);
    }
    if (app->director) {
        cop_director_destroy(app->director);
    }
    if (app->gpu) {
        cop_gpu_destroy(app->gpu);
    }
    if (app->window) {
        cop_window_close(app->window);
    }
    cop_read_backs_free(core, &app->read_backs);
    cop_signals_free(core, &app->notices);
    cop_signals_free(core, &app->input.signals);
    cop_draw_list_free(core, &app->lists[0]);
    cop_draw_list_free(core, &app->lists[1]);
    cop_error_log_end(&app->log, &core->errors);
    cop_free(core, app, sizeof *app);
}

void cop_app_report_failed_launch(const cop_engine_def *def, const char *call, const char *text) {
    cop_core nobody = {.user = def->user, .def = with_defaults(*def), .errors.fn = def->on_error};
    cop_error_log log;
    cop_error_log_begin(&log, &nobody);
    cop_error(&nobody, call, "%s", text);
    cop_error_log_end(&log, &nobody.errors);
}

cop_app *cop_app_create(const cop_engine_def *def, const cop_window_place *place, const char *call) {
    cop_engine_def full = with_defaults(def ? *def : (cop_engine_def){0});
    cop_cause cause;
    cop_process_prepare();
    cop_core *core = check_def(&full, &cause) ? cop_core_create(&full, &cause) : NULL;
    if (!core) {
        cop_app_report_failed_launch(&full, call, cause.text);
        return NULL;
    }
    cop_app *app = cop_allocate(core, sizeof *app);
    cop_cause_set(&cause, "out of memory");
    if (app) {
        *app = (cop_app){.core = core, .def = core->def, .samples = full.samples};
        cop_error_log_begin(&app->log, core);
        if (create_parts(app, &full, place, &cause)) {
            cop_core_set_module(core, COP_MODULE_APP, app);
            return app;
        }
        destroy_parts(app);
    }
    cop_core_destroy(core);
    /* The engine was half made, so the game's callback hears of it once it is gone. */
    cop_app_report_failed_launch(&full, call, cause.text);
    return NULL;
}

void cop_app_destroy(cop_app *app) {
    cop_core *core = app->core;
    destroy_parts(app);
    cop_core_destroy(core);
}

void cop_app_drop_user(const cop_engine_def *def) {
    if (def) {
        cop_drop_now((cop_owned){def->user, def->drop});
    }
}

static void add_notice(cop_app *app, cop_signal signal, const char *text) {
    (void)cop_signals_add(app->core, &app->notices, signal, text);
}

void cop_app_note_fault(void *app, const cop_cause *cause) {
    add_notice(app, (cop_signal){.type = COP_SIGNAL_FAULT}, cause->text);
}

bool cop_app_pump(cop_app *app, cop_turn_fn turn, void *user) {
    return !COP_IS_WEB && app->window && cop_window_pump(app->window, turn, user);
}

void cop_app_poll_close(cop_app *app) {
    if (!COP_IS_WEB && app->def.display == COP_DISPLAY_WINDOW && cop_window_peek_close(app->window)) {
        atomic_store(&app->closing, true);
    }
}

bool cop_window_poll_close(cop_engine engine) {
    cop_app *app = cop_module_find(engine, COP_MODULE_APP, __func__);
    if (!app) {
        return false;
    }
    if (app->has_worker) {
        atomic_store(&app->poll_wanted, true);
    } else {
        cop_app_poll_close(app);
    }
    return atomic_load(&app->closing);
}

void cop_app_gather(cop_app *app) {
    cop_signals *signals = &app->input.signals;
    cop_signals_clear(signals);
    if (app->window) {
        cop_window_gather(app->window, signals);
        measure_surface(app);
        if (app->def.touch_screen) {
            cop_signals_mouse_to_finger(signals);
        }
    }
    for (uint32_t i = 0; i < app->notices.list.count; i++) {
        const cop_signal *notice = &app->notices.list.items[i];
        const char *text = notice->type == COP_SIGNAL_FAULT ? cop_signal_text(&app->notices, notice) : NULL;
        (void)cop_signals_add(app->core, signals, *notice, text);
    }
    cop_signals_clear(&app->notices);
    app->input.surface = app->surface;
}

void cop_app_finish_input(cop_app *app) {
    cop_read_backs_send(app->core, &app->read_backs, app->input.frame, &app->input.signals);
    cop_services_gather(app->core, &app->input);
}

void cop_app_stop(cop_app *app) {
    cop_enter_game(app->core);
    for (uint32_t i = 0; i < app->read_backs.count; i++) {
        const cop_read_back *read = &app->read_backs.items[i];
        cop_targets_receive(&app->director->targets, read->number, read->pixels, read->size);
    }
    cop_leave_game(app->core);
    cop_director_stop(app->director);
}

void cop_app_report_faults(cop_app *app) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < app->notices.list.count; i++) {
        cop_signal notice = app->notices.list.items[i];
        if (notice.type == COP_SIGNAL_FAULT) {
            cop_error(app->core, "drawing", "%s", cop_signal_text(&app->notices, &notice));
        } else {
            app->notices.list.items[kept++] = notice;
        }
    }
    app->notices.list.count = kept;
}

void cop_app_replace_context(cop_app *app) {
    cop_cause cause;
    /* Render targets come back from their copies, which skipping leaves behind. */
    if (cop_gpu_begin(app->gpu)) {
        cop_gpu_end_skipping(app->gpu, cop_app_note_fault, app);
    }
    if (cop_gpu_recreate_context(app->gpu, &cause)) {
        app->surface.contexts++;
    } else {
        cop_app_note_fault(app, &cause);
    }
}

void cop_app_apply_requests(cop_app *app, const cop_window_requests *requests) {
    if (requests->wanted & COP_REQUEST_VSYNC) {
        app->def.no_vsync = !requests->vsync;
    }
    if (requests->wanted & COP_REQUEST_FRAME_RATE) {
        app->def.max_frame_rate = requests->max_frame_rate;
    }
    if (app->def.display == COP_DISPLAY_WINDOW) {
        cop_window_apply(app->window, requests);
        return;
    }
    if (requests->wanted & COP_REQUEST_FULLSCREEN) {
        app->surface.fullscreen = requests->fullscreen;
    }
    if (requests->wanted & COP_REQUEST_SIZE) {
        app->surface.width = requests->width;
        app->surface.height = requests->height;
    }
}

void cop_app_use_context(cop_app *app) {
    if (cop_window_awaits_context(app->window)) {
        cop_gpu_forget_context(app->gpu);
    } else if (!cop_gpu_begin(app->gpu)) {
        cop_app_replace_context(app);
        add_notice(app, COP_SURFACE_CREATED_SIGNAL, NULL);
    }
}

static void draw_with_gpu(cop_app *app, const cop_draw_list *list) {
    cop_app_use_context(app);
    cop_gpu_draw(app->gpu, list, cop_app_note_fault, app);
    if (cop_gpu_samples(app->gpu) < app->samples) {
        app->samples = cop_gpu_samples(app->gpu);
        cop_notice(app->core, "the GL driver cannot give %d samples a pixel, so there are %d", (int)app->def.samples,
                   (int)app->samples);
    }
}

void cop_app_draw(cop_app *app, const cop_draw_list *list) {
    if (app->gpu) {
        draw_with_gpu(app, list);
    }
    /* A replay has the recorded pixels, but for those that are still on their way as the game ends. */
    cop_read_backs_take(app->core, &app->read_backs, app->gpu, list);
    if (app->gpu) {
        cop_gpu_apply_deletions(app->gpu, list);
    }
}

void cop_app_present(cop_app *app, const cop_draw_list *list) {
    bool drawn = (list && list->passes.count > 0) || app->overlay;
    if (app->def.display == COP_DISPLAY_WINDOW && (drawn || cop_window_is_exposed(app->window))) {
        cop_gpu_present(app->gpu);
    } else if (app->def.display == COP_DISPLAY_OFFSCREEN && drawn) {
        cop_gpu_finish(app->gpu);
    }
}

bool cop_app_read_picture(cop_app *app, cop_bitmap *bitmap, cop_cause *cause) {
    return app->gpu ? cop_gpu_read(app->gpu, bitmap, cause)
                    : cop_cause_set(cause, "an engine with no display has no picture");
}

bool cop_app_save_screenshot(cop_app *app, const char *path, const char *call) {
    cop_bitmap bitmap = {0};
    cop_bytes png = {0};
    cop_cause cause;
    bool saved = cop_app_read_picture(app, &bitmap, &cause) && cop_png_encode(app->core, &bitmap, &png, &cause) &&
                 cop_file_write(path, png.items, png.count, &cause);
    cop_bitmap_free(app->core, &bitmap);
    cop_array_free(app->core, &png);
    return saved || cop_error(app->core, call, "cannot write \"%s\": %s", path, cause.text);
}
