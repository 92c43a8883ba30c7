/* Each effect is a node with an action that ends in its destruction, or an emitter that does the same. */
#include "effects.h"

void effect_splash(cop_node layer, cop_vec2 at, cop_color color) {
    const cop_particle_settings drops = {
        .burst = 9,
        .lifetime = {0.5f, 0.15f},
        .angle = {0, 180},
        .speed = {260, 130},
        .gravity = {0, 620},
        .drag = 2,
        .start_size = {17, 7},
        .end_size = {2},
        .start_color = color,
        .start_opacity = {1},
        .end_opacity = {0.6f},
        .picture = COP_PARTICLE_PICTURE_DISC,
        .space = COP_PARTICLE_SPACE_LOCAL,
    };
    cop_emitter_create(layer, &(cop_emitter_def){.settings = &drops, .position = at, .destroy_when_done = true});
}

void effect_sparkle(cop_node layer, cop_vec2 at) {
    const cop_particle_settings stars = {
        .burst = 14,
        .lifetime = {0.7f, 0.2f},
        .angle = {0, 180},
        .speed = {240, 120},
        .drag = 4,
        .start_size = {34, 12},
        .end_size = {4},
        .spin = {0, 200},
        .end_color = GOLD,
        .blend = COP_BLEND_ADD,
        .picture = COP_PARTICLE_PICTURE_STAR,
        .space = COP_PARTICLE_SPACE_LOCAL,
    };
    cop_emitter_create(layer, &(cop_emitter_def){.settings = &stars, .position = at, .destroy_when_done = true});
}

void effect_bolt(cop_node layer, cop_vec2 from, cop_vec2 to, cop_color color) {
    cop_node bolt = cop_sprite_create(layer, &(cop_sprite_def){.sheet_file = SHEET,
                                                               .frame = "beam",
                                                               .position = from,
                                                               .rotation = cop_vec2_angle(cop_vec2_subtract(to, from)),
                                                               .tint = cop_color_lerp(color, WHITE, 0.5f),
                                                               .blend = COP_BLEND_ADD});
    COP_RUN_ACTION(bolt, COP_TOGETHER(cop_move_to(0.25f, to), cop_scale_to(0.15f, (cop_vec2){2.4f, 1.3f})),
                   cop_fade_out(0.12f), cop_destroy_self());
}

void effect_wave(cop_node layer, cop_vec2 at, cop_color color) {
    cop_node wave = picture_create(layer, "bubble", at, 1);
    cop_node_set_tint(wave, cop_color_lerp(color, WHITE, 0.5f));
    COP_RUN_ACTION(wave, COP_TOGETHER(grow_to(0.4f, 4.8f, COP_EASE_OUT_CUBIC), cop_fade_out(0.4f)), cop_destroy_self());
}

void effect_words(cop_node layer, cop_vec2 at, const char *text, float font_size, cop_color color) {
    cop_node words = banner_create(layer, text, at, font_size, color);
    cop_node_set_z(words, 1);
    pop_in(words, 0);
    COP_RUN_ACTION(words, cop_delay(0.7f),
                   COP_TOGETHER(cop_ease(COP_EASE_IN_QUAD, cop_move_by(0.3f, (cop_vec2){0, -50})), cop_fade_out(0.3f)),
                   cop_destroy_self());
}
