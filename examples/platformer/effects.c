/* The settings of each kind of particle. */
#include "effects.h"

static const cop_color gold = {255, 226, 122};

static void burst(cop_node parent, cop_vec2 position, const cop_particle_settings *settings) {
    cop_emitter_create(
        parent, &(cop_emitter_def){.settings = settings, .position = position, .z = 10, .destroy_when_done = true});
}

void effect_dust(cop_node parent, cop_vec2 position) {
    burst(parent, position,
          &(cop_particle_settings){.burst = 8,
                                   .lifetime = {0.4f, 0.1f},
                                   .shape = COP_EMITTER_RECTANGLE,
                                   .shape_size = {36, 4},
                                   .angle = {-90, 90},
                                   .speed = {110, 50},
                                   .drag = 5,
                                   .start_size = {18, 5},
                                   .end_size = {3},
                                   .start_color = {255, 244, 224},
                                   .start_opacity = {0.85f},
                                   .end_opacity = {0.4f},
                                   .picture = COP_PARTICLE_PICTURE_DISC});
}

static cop_particle_settings stars(void) {
    return (cop_particle_settings){.lifetime = {0.55f, 0.2f},
                                   .angle = {0, 180},
                                   .drag = 4,
                                   .start_size = {28, 8},
                                   .end_size = {2},
                                   .spin = {0, 200},
                                   .start_color = {255, 255, 255},
                                   .end_color = gold,
                                   .start_opacity = {1},
                                   .end_opacity = {1},
                                   .picture = COP_PARTICLE_PICTURE_STAR};
}

void effect_sparkle(cop_node parent, cop_vec2 position, int32_t count) {
    cop_particle_settings settings = stars();
    settings.burst = count;
    settings.speed = (cop_varied){240, 100};
    burst(parent, position, &settings);
}

void effect_twinkle(cop_node node) {
    cop_particle_settings settings = stars();
    settings.rate = 12;
    settings.shape = COP_EMITTER_RING;
    settings.shape_size = (cop_vec2){110, 110};
    settings.fade_in = 0.3f;
    cop_emitter_create(node, &(cop_emitter_def){.settings = &settings});
}

void effect_splash(cop_node parent, cop_vec2 position, cop_color color) {
    burst(parent, position,
          &(cop_particle_settings){.burst = 36,
                                   .lifetime = {0.7f, 0.15f},
                                   .angle = {-90, 26},
                                   .speed = {520, 240},
                                   .gravity = {0, 1700},
                                   .start_size = {18, 8},
                                   .end_size = {4},
                                   .start_color = color,
                                   .start_opacity = {1},
                                   .end_opacity = {0.6f},
                                   .picture = COP_PARTICLE_PICTURE_DISC});
}

void effect_confetti(cop_node parent, cop_vec2 position) {
    static const uint32_t colors[] = {0xff5470, 0xffd23f, 0x5fdcc0, 0xfff4e0};
    for (size_t i = 0; i < sizeof colors / sizeof *colors; i++) {
        burst(parent, position,
              &(cop_particle_settings){.burst = 14,
                                       .lifetime = {1.8f, 0.5f},
                                       .angle = {-90, 110},
                                       .speed = {480, 280},
                                       .gravity = {0, 380},
                                       .drag = 2.5f,
                                       .start_size = {15, 4},
                                       .end_size = {3},
                                       .aspect = 0.55f,
                                       .start_rotation = {0, 180},
                                       .spin = {0, 500},
                                       .start_color = cop_color_hex(colors[i]),
                                       .start_opacity = {1},
                                       .end_opacity = {1},
                                       .picture = COP_PARTICLE_PICTURE_SQUARE});
    }
}

void effect_sparks(cop_node node) {
    const cop_particle_settings settings = {.rate = 30,
                                            .lifetime = {0.6f, 0.2f},
                                            .shape = COP_EMITTER_CIRCLE,
                                            .shape_size = {30, 30},
                                            .angle = {-90, 40},
                                            .speed = {50, 30},
                                            .start_size = {22, 8},
                                            .end_size = {4},
                                            .start_color = gold,
                                            .end_color = {255, 80, 30},
                                            .blend = COP_BLEND_ADD};
    cop_emitter_create(node, &(cop_emitter_def){.settings = &settings, .z = -1});
}
