/* The public switches of the director: quitting, pausing, stopping and the like. */
#include "director/director.h"

void cop_engine_quit(cop_engine engine) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director) {
        director->quitting = true;
    }
}

bool cop_engine_is_quitting(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return !director || director->quitting;
}

void cop_engine_fail(cop_engine engine, const char *message) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director) {
        director->quitting = true;
        director->failed = true;
        cop_error(director->core, "the game failed", "%s", message ? message : "no reason was given");
    }
}

cop_node cop_director_notification_node(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->store->notifications : (cop_node){0};
}

void cop_director_set_paused(cop_engine engine, bool paused) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director) {
        director->paused = paused;
    }
}

bool cop_director_is_paused(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->paused;
}

void cop_director_set_stopped(cop_engine engine, bool stopped) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director) {
        director->stopped = stopped;
    }
}

bool cop_director_is_stopped(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->stopped;
}

void cop_director_set_background(cop_engine engine, cop_color color) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director) {
        director->background = color;
        cop_request_redraw(director->core);
    }
}

cop_color cop_director_background(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->background : (cop_color){0};
}

void cop_director_set_stats_visible(cop_engine engine, bool visible) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director) {
        director->show_stats = director->stats_asked = visible;
        cop_request_redraw(director->core);
    }
}

bool cop_director_is_stats_visible(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->stats_asked;
}

cop_vec2 cop_engine_design_size(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->design_size : (cop_vec2){0, 0};
}
