/* Calls on emitters. */
#include "table.h"

/* Tens of thousands of particles are valid, but too slow to have often. */
static float few(float count) {
    return count > 1000 && count <= COP_MAX_PARTICLES && !one_in(50) ? 1000 : count;
}

static cop_varied varied(float low, float high) {
    return coin() ? (cop_varied){number(low, high), RARE(number(0, high))} : (cop_varied){0, 0};
}

static const cop_particle_settings *settings(void) {
    cop_particle_settings own = {
        .rate = few(number(0, 100)),
        .burst = RARE((int32_t)few((float)between(-1, 30))),
        .burst_interval = RARE(number(0.05f, 0.3f)),
        .duration = duration(),
        .max_particles = one_in(30) ? 0 : side(200),
        .lifetime = varied(0.05f, 0.5f),
        .shape = ENUM(COP_EMITTER_RECTANGLE),
        .shape_size = extent(),
        .space = ENUM(COP_PARTICLE_SPACE_LOCAL),
        .motion = ENUM(COP_PARTICLE_MOTION_RADIUS),
        .angle = varied(0, 360),
        .speed = varied(0, 99),
        .gravity = rare_vector(-99, 99),
        .radial_acceleration = varied(-99, 99),
        .tangential_acceleration = varied(-99, 99),
        .drag = RARE(number(0, 50)),
        .start_radius = varied(0, 30),
        .end_radius = varied(0, 30),
        .keep_radius = one_in(4),
        .orbit_speed = varied(-99, 99),
        .start_size = varied(0, 9),
        .end_size = varied(0, 9),
        .keep_size = one_in(4),
        .aspect = RARE(number(0.2f, 3)),
        .start_rotation = varied(0, 360),
        .end_rotation = varied(0, 360),
        .spin = varied(0, 360),
        .aligned = one_in(4),
        .start_color = rare_color(),
        .end_color = rare_color(),
        .start_color_variance = rare_color(),
        .start_opacity = varied(0, 1),
        .end_opacity = varied(0, 1),
        .fade_in = RARE(share()),
        BLENDED,
        .picture = ENUM(COP_PARTICLE_PICTURE_BUBBLE),
    };
    if (one_in(8)) {
        own = cop_particle_preset_settings(ENUM(COP_PARTICLE_PRESET_TRAIL));
    }
    return or_null(memcpy(borrow(sizeof own), &own, sizeof own));
}

static const cop_emitter_def *emitter_def(void) {
    cop_frame picture = one_in(3) ? any_frame() : (cop_frame){0};
    int source = between(0, 4);
    cop_emitter_def def = {
        PLACED,
        PICTURED(picture),
        OWNED(NO_OWNER),
        .file = source == 0 || odd() ? path_of(COP_FILE_EMITTER) : NULL,
        .preset = source == 1 ? ENUM(COP_PARTICLE_PRESET_TRAIL) : COP_PARTICLE_PRESET_DEFAULT,
        .settings = source > 1 ? settings() : NULL,
        .stopped = one_in(4),
        .prewarm = RARE(share()),
        .seed = RARE(roll()),
        .destroy_when_done = coin(),
        .on_finish = FN(on_node),
    };
    return COPY_OF_DEF(def);
}

static void read_settings(void) {
    cop_particle_settings in_use = cop_emitter_settings(node_of(EMITTER));
    SEE(in_use.rate);
    SEE(in_use.aspect);
}

void call_particles(void) {
    MAKE(4, EMITTER, cop_emitter_create, emitter_def());
    TRY(1, read_settings);
    GET(2, cop_emitter_set_settings, node_of(EMITTER), settings());
    GET(1, cop_emitter_set_rate, node_of(EMITTER), few(number(0, 100)));
    GET(1, cop_emitter_rate, node_of(EMITTER));
    KEEP(1, TEXTURE, cop_emitter_texture, node_of(EMITTER));
    DO(1, cop_emitter_start, node_of(EMITTER));
    DO(2, cop_emitter_stop, node_of(EMITTER));
    DO(1, cop_emitter_clear, node_of(EMITTER));
    GET(1, cop_emitter_burst, node_of(EMITTER), side(30));
    GET(1, cop_emitter_advance, node_of(EMITTER), share());
    DO(1, cop_emitter_break_trail, node_of(EMITTER));
    GET(1, cop_emitter_is_emitting, node_of(EMITTER));
    GET(1, cop_emitter_particle_count, node_of(EMITTER));
    GET(1, cop_emitter_world_bounds, node_of(EMITTER));
}
