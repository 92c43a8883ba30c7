/* The limits and the defaults of particle settings. */
#include "base/numbers.h"
#include "formats/emitter.h"

#define MOST 1e6f
#define MOST_DRAG 50.0f
#define SHORTEST_INTERVAL 0.001f
#define DEFAULT_SIZE 16

typedef struct field {
    const char *name;
    size_t offset, size;
    float low, high;
} field;

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define FIELD(name, low, high) \
    { #name, offsetof(cop_particle_settings, name), sizeof((cop_particle_settings){0}.name), low, high }

/* Each is one or two floats. */
static const field fields[] = {
    FIELD(rate, 0, MOST),
    FIELD(burst_interval, 0, MOST),
    FIELD(duration, 0, MOST),
    FIELD(lifetime, -MOST, MOST),
    FIELD(shape_size, 0, MOST),
    FIELD(angle, -MOST, MOST),
    FIELD(speed, -MOST, MOST),
    FIELD(gravity, -MOST, MOST),
    FIELD(radial_acceleration, -MOST, MOST),
    FIELD(tangential_acceleration, -MOST, MOST),
    FIELD(drag, 0, MOST_DRAG),
    FIELD(start_radius, -MOST, MOST),
    FIELD(end_radius, -MOST, MOST),
    FIELD(orbit_speed, -MOST, MOST),
    FIELD(start_size, -MOST, MOST),
    FIELD(end_size, -MOST, MOST),
    FIELD(aspect, 0, MOST),
    FIELD(start_rotation, -MOST, MOST),
    FIELD(end_rotation, -MOST, MOST),
    FIELD(spin, -MOST, MOST),
    FIELD(start_opacity, -MOST, MOST),
    FIELD(end_opacity, -MOST, MOST),
    FIELD(fade_in, 0, 1),
};

static bool check(const cop_particle_settings *settings, cop_cause *cause) {
    for (const field *one = fields; one < fields + COP_COUNT_OF(fields); one++) {
        float values[2] = {0};
        memcpy(values, (const char *)settings + one->offset, one->size);
        if (!(values[0] >= one->low && values[0] <= one->high && values[1] >= one->low && values[1] <= one->high)) {
            return cop_cause_set(cause, "the setting `%s` is not a number from %.0f to %.0f", one->name,
                                 (double)one->low, (double)one->high);
        }
    }
    if (settings->burst_interval > 0 && settings->burst_interval < SHORTEST_INTERVAL) {
        return cop_cause_set(cause, "bursts must be at least a millisecond apart; use `rate` for a stream");
    }
    if ((uint32_t)settings->burst > COP_MAX_PARTICLES || (uint32_t)settings->max_particles > COP_MAX_PARTICLES) {
        return cop_cause_set(cause, "`burst` or `max_particles` is not from 0 to %d", COP_MAX_PARTICLES);
    }
    bool known =
        (unsigned)settings->shape <= COP_EMITTER_RECTANGLE && (unsigned)settings->space <= COP_PARTICLE_SPACE_LOCAL &&
        (unsigned)settings->motion <= COP_PARTICLE_MOTION_RADIUS && (unsigned)settings->blend <= COP_BLEND_SCREEN &&
        (unsigned)settings->picture <= COP_PARTICLE_PICTURE_BUBBLE;
    return known ||
           cop_cause_set(cause, "`shape`, `space`, `motion`, `blend` or `picture` is none of its enum's values");
}

static bool is_zero(cop_varied varied) {
    return varied.value == 0 && varied.variance == 0;
}

bool cop_particle_settings_settle(cop_particle_settings *settings, cop_cause *cause) {
    if (!check(settings, cause)) {
        return false;
    }
    if (settings->max_particles == 0) {
        settings->max_particles = COP_MAX_PARTICLES;
    }
    if (is_zero(settings->lifetime)) {
        settings->lifetime.value = 1;
    }
    if (is_zero(settings->start_size) && is_zero(settings->end_size)) {
        settings->start_size.value = DEFAULT_SIZE;
        settings->end_size.value = DEFAULT_SIZE;
    }
    if (is_zero(settings->start_opacity) && is_zero(settings->end_opacity)) {
        settings->start_opacity.value = 1;
    }
    settings->start_color = cop_color_from_def(settings->start_color, COP_WHITE);
    settings->end_color = cop_color_from_def(settings->end_color, settings->start_color);
    return true;
}
