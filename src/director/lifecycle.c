/* Takes a frame's signals in order, and keeps the lifecycle's state: focused or not, suspended or not. */
#include <copra/storage.h>

#include "director/director.h"

void cop_director_announce(cop_director *director, cop_lifecycle change) {
    cop_dispatch(director->input, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = change});
}

void cop_director_release_input(cop_director *director) {
    if (director->input_held) {
        director->input_held = false;
        cop_input_release_all(director->input);
    }
}

/* Systems repeat themselves, so only a real change is passed on. */
static bool change_state(cop_director *director, cop_lifecycle change) {
    if (change == COP_LIFECYCLE_SURFACE_CREATED) {
        return true;
    }
    bool is_focus = change == COP_LIFECYCLE_FOCUS_LOST || change == COP_LIFECYCLE_FOCUS_GAINED;
    bool *state = is_focus ? &director->focused : &director->suspended;
    bool wanted = change == COP_LIFECYCLE_FOCUS_GAINED || change == COP_LIFECYCLE_SUSPEND;
    bool changed = *state != wanted;
    *state = wanted;
    return changed;
}

static void handle_lifecycle(cop_director *director, cop_lifecycle change) {
    if (!change_state(director, change)) {
        return;
    }
    /* The releases would go to another window, or be dropped. */
    if (change == COP_LIFECYCLE_FOCUS_LOST || change == COP_LIFECYCLE_SUSPEND) {
        cop_director_release_input(director);
    }
    if (change == COP_LIFECYCLE_SUSPEND || change == COP_LIFECYCLE_RESUME) {
        cop_services_suspend(director->core, director->suspended);
    }
    cop_request_redraw(director->core);
    cop_director_announce(director, change);
}

void cop_director_fit_surface(cop_director *director) {
    director->store->viewport = cop_viewport_fit(director->fit, director->design_size, &director->surface);
    director->core->pixels_per_unit = director->store->viewport.to_pixels.a;
    cop_request_redraw(director->core);
}

static void take_surface(cop_director *director, cop_surface surface) {
    cop_surface before = director->surface;
    director->surface = surface;
    if (surface.width != before.width || surface.height != before.height || surface.density != before.density ||
        surface.fullscreen != before.fullscreen || surface.touch != before.touch ||
        memcmp(surface.unsafe, before.unsafe, sizeof surface.unsafe) != 0) {
        cop_director_fit_surface(director);
        cop_director_announce(director, COP_LIFECYCLE_SURFACE_CHANGED);
    } else if (surface.keyboard != before.keyboard) {
        /* Not announced: a game that builds its page anew would lose the field that is being typed in. */
        cop_director_fit_surface(director);
    }
}

static void handle_signals(cop_director *director, const cop_signals *signals, cop_transform to_screen) {
    for (uint32_t i = 0; i < signals->list.count;) {
        const cop_signal *signal = &signals->list.items[i];
        uint32_t taken = 1;
        if (signal->type == COP_SIGNAL_QUIT) {
            director->quitting = true;
        } else if (signal->type == COP_SIGNAL_FAULT) {
            cop_error(director->core, "drawing", "%s", cop_signal_text(signals, signal));
        } else if (signal->type == COP_SIGNAL_PIXELS) {
            cop_targets_receive(&director->targets, (uint32_t)signal->code, cop_signal_text(signals, signal),
                                (size_t)signal->detail);
        } else if (signal->type == COP_SIGNAL_SERVICE) {
            cop_services_receive(director->core, signals, signal);
        } else if (signal->type == COP_SIGNAL_LIFECYCLE) {
            handle_lifecycle(director, (cop_lifecycle)signal->code);
        } else if (cop_director_is_running(director) || signal->type == COP_SIGNAL_GAMEPAD ||
                   signal->type == COP_SIGNAL_KEY_LAYOUT) {
            director->input_held = true;
            taken = cop_input_handle(director->input, signals, i, to_screen);
        }
        i += taken;
    }
}

/* After the frame's own signals, so that a scene that one of those has left does not leave twice. */
static void pass_on_kept_back(cop_director *director) {
    if (director->input->kept_back.waiting && !director->stack.transition.active && !director->stack.changed) {
        cop_kept_back_deliver(director->input);
    }
}

/* It waits for a frame that the player will see, as a write that fails on a suspend has none. */
static void announce_failed_save(cop_core *core) {
    if (core->saving_failed) {
        core->saving_failed = false;
        cop_emit(core->engine, COP_STORAGE_FAILED, NULL);
    }
}

void cop_director_dispatch_events(cop_director *director, const cop_frame_input *input) {
    take_surface(director, input->surface);
    cop_transform to_screen = director->store->viewport.to_screen;
    /* With no frames, the releases that a suspend makes stay to be polled in the first one after it. */
    if (director->in_frames) {
        cop_polled_begin_frame(&director->input->polled);
    }
    cop_input_pass_time(director->input, input->step, input->surface.density * to_screen.a);

    cop_signals_clear(&director->injected);
    cop_signals_swap(&director->injected, &director->input->injected);
    director->input->kept_back.in_transition = director->stack.transition.active;
    handle_signals(director, &input->signals, to_screen);
    handle_signals(director, &director->injected, COP_IDENTITY);

    director->in_frames = cop_director_is_running(director);
    if (director->in_frames) {
        pass_on_kept_back(director);
        cop_input_finish_signals(director->input);
        announce_failed_save(director->core);
    } else {
        cop_director_release_input(director);
    }
}
