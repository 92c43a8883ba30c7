/* window.h in a browser: a canvas with a WebGL 2 context. SDL 3.2's own backend has no input method, screen keyboard or
 * system clipboard, cannot replace a lost context, and is large. */
#include "platform/web/canvas.h"

#ifdef __EMSCRIPTEN__
#include "platform/web/address.h"

static void measure(cop_window *window) {
    cop_canvas_measures found;
    window->exposed |= cop_canvas_fit(window, COP_MAX_SURFACE_SIZE, &found);
    window->surface = (cop_surface){(int32_t)found.width, (int32_t)found.height, found.density, found.fullscreen != 0};
    window->surface.touch = found.touch != 0;
    window->surface.keyboard = (int32_t)found.keyboard;
    for (size_t i = 0; i < COP_COUNT_OF(found.unsafe); i++) {
        window->surface.unsafe[i] = (int32_t)found.unsafe[i];
    }
}

cop_window *cop_window_open(const cop_core *core, const cop_engine_def *def, const cop_window_place *place,
                            cop_cause *cause) {
    (void)place;
    cop_window *window = cop_allocate(core, sizeof *window);
    if (!window) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *window = (cop_window){.core = core, .shown = def->display == COP_DISPLAY_WINDOW};
    cop_canvas_open(window, window->shown, def->low_density);
    if (!cop_window_recreate_context(window, cause)) {
        cop_window_close(window);
        return NULL;
    }
    if (window->shown) {
        cop_canvas_set_title(def->title);
        cop_vec2 design = def->fit == COP_FIT_NONE ? (cop_vec2){0, 0} : def->design_size;
        cop_canvas_tell_design(design.x, design.y);
        cop_dom_listen(window, def->inspector);
        cop_canvas_set_fullscreen(window, def->fullscreen);
        measure(window);
    }
    return window;
}

void cop_window_close(cop_window *window) {
    cop_canvas_close(window);
    cop_signals_free(window->core, &window->signals);
    cop_free(window->core, window, sizeof *window);
}

bool cop_window_recreate_context(cop_window *window, cop_cause *cause) {
    return cop_canvas_renew_context(window) ||
           cop_cause_set(cause,
                         "the browser gives no WebGL 2 context; update it, or turn on its graphics acceleration");
}

bool cop_window_context_is_es(const cop_window *window) {
    (void)window;
    return true;
}

bool cop_window_use_context(cop_window *window) {
    cop_canvas_use_context(window);
    return cop_canvas_context_state(window) == COP_CONTEXT_LIVE;
}

bool cop_window_awaits_context(const cop_window *window) {
    return cop_canvas_context_state(window) == COP_CONTEXT_AWAITED;
}

/* The browser shows the canvas when the turn ends. */
void cop_window_present(cop_window *window) {
    window->exposed = false;
}

void cop_window_gather(cop_window *window, cop_signals *signals) {
    if (window->shown) {
        /* With no context the player cannot see the game, so it must not go on without them. */
        bool suspended = cop_canvas_is_hidden() || cop_canvas_context_state(window) != COP_CONTEXT_LIVE;
        if (suspended != window->suspended) {
            cop_lifecycle change = suspended ? COP_LIFECYCLE_SUSPEND : COP_LIFECYCLE_RESUME;
            cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_LIFECYCLE, .code = (int32_t)change}, NULL);
            window->suspended = suspended;
        }
        cop_window_poll_gamepads(window);
        measure(window);
    }
    cop_signals_swap(&window->signals, signals);
}

bool cop_window_is_exposed(const cop_window *window) {
    return window->exposed;
}

cop_surface cop_window_surface(const cop_window *window) {
    return window->surface;
}

const cop_key_layout *cop_window_key_layout(const cop_window *window) {
    return &window->layout;
}

float cop_window_refresh_rate(const cop_window *window) {
    (void)window;
    return cop_canvas_refresh_rate();
}

/* The page decides the size, and the browser always waits for the display. */
void cop_window_apply(cop_window *window, const cop_window_requests *requests) {
    /* Before the title, or the entry that stays in the history would get the new one. */
    if (requests->wanted & COP_REQUEST_QUERY) {
        cop_dom_change_query(requests->query, requests->query_size, requests->push_query);
    }
    if (requests->wanted & COP_REQUEST_TITLE) {
        cop_canvas_set_title(requests->title);
    }
    if (requests->wanted & COP_REQUEST_FULLSCREEN) {
        cop_canvas_set_fullscreen(window, requests->fullscreen);
    }
    if (requests->wanted & COP_REQUEST_TEXT_INPUT) {
        cop_pixel_rect area = requests->text_area;
        if (requests->drop_composition) {
            cop_dom_drop_composition(window);
        }
        cop_dom_set_text_input(window, requests->text_input, requests->password, area.x, area.y, area.height);
    }
    if ((requests->wanted & COP_REQUEST_COPY) && requests->copied) {
        cop_dom_copy(requests->copied);
    }
    if (requests->wanted & COP_REQUEST_PASTE) {
        cop_dom_fetch_clipboard(window);
    }
    if (requests->wanted & COP_REQUEST_ACCELEROMETER) {
        cop_dom_set_accelerometer(window, requests->accelerometer);
    }
}
#endif
