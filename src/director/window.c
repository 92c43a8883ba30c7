/* What the game knows of its window, and the requests that it sends there with the draw list. */
#include "base/format.h"
#include "base/utf8.h"
#include "director/director.h"

/* Returns the requests, for the caller to fill in that one, or null. */
static cop_window_requests *request(cop_engine engine, uint32_t wanted, const char *call) {
    cop_director *director = cop_director_require(engine, call);
    if (!director) {
        return NULL;
    }
    director->requests.wanted |= wanted;
    return &director->requests;
}

cop_vec2 cop_window_pixel_size(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? (cop_vec2){(float)director->surface.width, (float)director->surface.height} : (cop_vec2){0, 0};
}

cop_vec2 cop_window_size(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    if (!director) {
        return (cop_vec2){0, 0};
    }
    const cop_surface *surface = &director->surface;
    return (cop_vec2){(float)surface->width / surface->density, (float)surface->height / surface->density};
}

void cop_window_set_fit(cop_engine engine, cop_fit fit) {
    cop_director *director = cop_director_require(engine, __func__);
    if (director && (unsigned)fit > COP_FIT_NONE) {
        cop_error(director->core, __func__, "%d is not a cop_fit", (int)fit);
    } else if (director) {
        director->fit = fit;
        cop_director_fit_surface(director);
    }
}

cop_fit cop_window_fit(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->fit : (cop_fit)0;
}

float cop_window_density(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->surface.density : 1;
}

bool cop_window_is_touch_screen(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->surface.touch;
}

bool cop_window_has_focus(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->focused;
}

bool cop_window_is_fullscreen(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->surface.fullscreen;
}

void cop_window_set_fullscreen(cop_engine engine, bool fullscreen) {
    cop_window_requests *requests = request(engine, COP_REQUEST_FULLSCREEN, __func__);
    if (requests) {
        requests->fullscreen = fullscreen;
    }
}

void cop_window_set_size(cop_engine engine, cop_vec2 size) {
    if (!cop_surface_size_is_valid(size)) {
        cop_error(cop_core_of(engine.id), __func__, "each side must be from 1 to %d", COP_MAX_SURFACE_SIZE);
        return;
    }
    cop_window_requests *requests = request(engine, COP_REQUEST_SIZE, __func__);
    if (requests) {
        requests->width = (int32_t)size.x;
        requests->height = (int32_t)size.y;
    }
}

void cop_window_set_title(cop_engine engine, const char *title) {
    cop_window_requests *requests = request(engine, COP_REQUEST_TITLE, __func__);
    if (requests) {
        cop_utf8_copy(requests->title, sizeof requests->title, title ? title : "");
    }
}

const char *cop_window_title(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->requests.title : "";
}

static bool change_query(cop_engine engine, const char *name, const char *value, bool push, const char *call) {
    cop_director *director = cop_director_require(engine, call);
    if (!director || !name || !name[0]) {
        return director && cop_error(director->core, call, "the name is null or empty");
    }
    cop_window_requests *requests = &director->requests;
    if (!(requests->wanted & COP_REQUEST_QUERY)) {
        requests->query_size = 0;
        requests->push_query = false;
    }
    size_t name_size = strlen(name) + 1;
    size_t value_size = value ? strlen(value) + 2 : 1;
    if (name_size + value_size > (size_t)(COP_QUERY_SIZE - requests->query_size)) {
        return cop_error(director->core, call, "one frame's changes to the query would take more than %d bytes",
                         COP_QUERY_SIZE);
    }
    char *end = requests->query + requests->query_size;
    memcpy(end, name, name_size);
    cop_format(end + name_size, value_size, "%s%s", value ? "=" : "", value ? value : "");
    requests->query_size += (int32_t)(name_size + value_size);
    requests->push_query |= push;
    requests->wanted |= COP_REQUEST_QUERY;
    return true;
}

bool cop_window_set_query(cop_engine engine, const char *name, const char *value) {
    return change_query(engine, name, value, false, __func__);
}

bool cop_window_push_query(cop_engine engine, const char *name, const char *value) {
    return change_query(engine, name, value, true, __func__);
}

void cop_window_set_vsync(cop_engine engine, bool vsync) {
    cop_window_requests *requests = request(engine, COP_REQUEST_VSYNC, __func__);
    if (requests) {
        requests->vsync = vsync;
    }
}

bool cop_window_has_vsync(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->requests.vsync;
}

void cop_window_set_max_frame_rate(cop_engine engine, float rate) {
    if (!cop_rate_is_valid(rate)) {
        cop_error(cop_core_of(engine.id), __func__, "the rate must be 0, or from 1 to %d", COP_MAX_RATE);
        return;
    }
    cop_window_requests *requests = request(engine, COP_REQUEST_FRAME_RATE, __func__);
    if (requests) {
        requests->max_frame_rate = rate;
    }
}

float cop_window_max_frame_rate(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->requests.max_frame_rate : 0;
}

void cop_accelerometer_set_enabled(cop_engine engine, bool enabled) {
    cop_window_requests *requests = request(engine, COP_REQUEST_ACCELEROMETER, __func__);
    if (requests) {
        requests->accelerometer = enabled;
    }
}

bool cop_accelerometer_is_enabled(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && director->requests.accelerometer;
}
