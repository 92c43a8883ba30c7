/* The handler for particle emitters. */
#include "subject.h"

/* Particles that fly further from the emitter are left out of the picture. */
#define REACH ((cop_rect){-2048, -2048, 4096, 4096})
/* The viewer frames what the emitter covers in its first two seconds. */
#define SURVEY_STEP 0.25f

enum { SURVEY_STEPS = 8, SEED = 1 };

static void load(subject *self) {
    cop_emitter_def def = {.file = self->chosen->file, .stopped = true};
    self->emitter = cop_emitter_create(cop_engine_root(self->engine), &def);
}

static void describe_varied(cop_json_writer *out, const char *key, cop_varied varied) {
    cop_json_begin_object(out, key, COP_JSON_ONE_LINE);
    cop_json_float(out, "value", varied.value);
    cop_json_float(out, "variance", varied.variance);
    cop_json_end_object(out);
}

static void describe_motion(cop_json_writer *out, const cop_particle_settings *settings) {
    cop_json_text(out, "motion", settings->motion == COP_PARTICLE_MOTION_RADIUS ? "radius" : "gravity");
    describe_varied(out, "angle", settings->angle);
    if (settings->motion == COP_PARTICLE_MOTION_RADIUS) {
        describe_varied(out, "start_radius", settings->start_radius);
        describe_varied(out, "end_radius", settings->end_radius);
        cop_json_bool(out, "keep_radius", settings->keep_radius);
        describe_varied(out, "orbit_speed", settings->orbit_speed);
    } else {
        describe_varied(out, "speed", settings->speed);
        json_vec2(out, "gravity", settings->gravity);
        describe_varied(out, "radial_acceleration", settings->radial_acceleration);
        describe_varied(out, "tangential_acceleration", settings->tangential_acceleration);
    }
}

static void describe_look(cop_json_writer *out, const cop_particle_settings *settings) {
    describe_varied(out, "start_size", settings->start_size);
    describe_varied(out, "end_size", settings->end_size);
    cop_json_bool(out, "keep_size", settings->keep_size);
    describe_varied(out, "start_rotation", settings->start_rotation);
    describe_varied(out, "end_rotation", settings->end_rotation);
    cop_json_bool(out, "aligned", settings->aligned);
    json_color(out, "start_color", settings->start_color);
    json_color(out, "start_color_variance", settings->start_color_variance);
    json_color(out, "end_color", settings->end_color);
    json_color(out, "end_color_variance", settings->end_color_variance);
    describe_varied(out, "start_opacity", settings->start_opacity);
    describe_varied(out, "end_opacity", settings->end_opacity);
    cop_json_text(out, "blend", blend_name(settings->blend));
}

static void describe(const subject *self, cop_json_writer *out) {
    static const char *const shapes[] = {"point", "circle", "ring", "rectangle"};
    static const char *const spaces[] = {"world", "parent", "local"};
    cop_particle_settings settings = cop_emitter_settings(self->emitter);
    cop_json_integer(out, "max_particles", settings.max_particles);
    cop_json_float(out, "rate", settings.rate);
    cop_json_integer(out, "burst", settings.burst);
    cop_json_float(out, "duration", settings.duration);
    describe_varied(out, "life", settings.lifetime);
    cop_json_text(out, "shape", shapes[settings.shape]);
    json_vec2(out, "shape_size", settings.shape_size);
    cop_json_text(out, "space", spaces[settings.space]);
    describe_motion(out, &settings);
    describe_look(out, &settings);
    cop_texture texture = cop_emitter_texture(self->emitter);
    json_vec2(out, "image_size", cop_texture_size(texture));
    cop_texture_release(texture);
}

static void start_again(cop_node emitter, void *user) {
    (void)user;
    cop_emitter_start(emitter);
}

/* Its particles stay with it, and so follow the viewer's pan and zoom. */
static cop_node add_emitter(const subject *self, cop_node parent, cop_node_fn on_finish) {
    cop_node emitter = cop_emitter_create(
        parent, &(cop_emitter_def){.file = self->chosen->file, .seed = SEED, .on_finish = on_finish});
    if (!COP_IS_NULL(emitter)) {
        cop_particle_settings settings = cop_emitter_settings(emitter);
        settings.space = COP_PARTICLE_SPACE_LOCAL;
        cop_emitter_set_settings(emitter, &settings);
    }
    return emitter;
}

static cop_rect with_particles(cop_rect canvas, cop_node emitter) {
    return cop_emitter_particle_count(emitter) > 0 ? cop_rect_union(canvas, cop_emitter_world_bounds(emitter)) : canvas;
}

/* It is measured under the root, whose space is the world's. */
static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    bool viewing = self->chosen->verb == VERB_VIEW;
    cop_node emitter = add_emitter(self, cop_engine_root(self->engine), NULL);
    if (COP_IS_NULL(emitter)) {
        return false;
    }
    *canvas = (cop_rect){-1, -1, 2, 2};
    for (int i = 0; i < (viewing ? SURVEY_STEPS : 1); i++) {
        cop_emitter_advance(emitter, viewing ? SURVEY_STEP : (float)subject_time(self));
        *canvas = with_particles(*canvas, emitter);
    }
    *canvas = cop_rect_intersection(*canvas, REACH);
    if (!viewing) {
        return cop_node_set_parent(emitter, parent);
    }
    cop_node_destroy(emitter);
    return !COP_IS_NULL(add_emitter(self, parent, start_again));
}

const handler emitter_handler = {
    COP_FILE_EMITTER, "emitter", load, describe, stage, .usual_time = 1, .is_set_to_time = true,
};
