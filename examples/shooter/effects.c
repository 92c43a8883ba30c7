/* Explosions and other lights. Each ends by destroying itself, so nothing has to keep track of them. */
#include "battle.h"

/* The size of explosion that the settings below make. An emitter's scale gives the others. */
#define PLAIN_SIZE 100.0f
#define SHAKE_A_UNIT 0.035f
#define LARGE_SIZE 200.0f

static const cop_particle_settings fireballs = {
    .burst = 8,
    .lifetime = {0.55f, 0.2f},
    .angle = {0, 180},
    .speed = {120, 80},
    .drag = 4,
    .start_size = {45, 15},
    .end_size = {95, 20},
    .start_rotation = {0, 180},
    .end_rotation = {0, 180},
    .end_color = {255, 90, 110},
    .blend = COP_BLEND_ADD,
};

static const cop_particle_settings sparks = {
    .burst = 26,
    .lifetime = {0.65f, 0.3f},
    .angle = {0, 180},
    .speed = {430, 280},
    .drag = 3.5f,
    .start_size = {56, 16},
    .end_size = {14},
    .aspect = 0.16f,
    .aligned = true,
    .start_opacity = {1},
    .end_opacity = {0.3f},
    .blend = COP_BLEND_ADD,
};

/* A light that grows or shrinks, quickly at first, while it fades away. */
static void add_light(battle *fight, const char *frame, cop_vec2 position, float size, cop_color color, float seconds,
                      float growth) {
    cop_sprite_def def = {.sheet_file = SHEET,
                          .frame = frame,
                          .position = position,
                          .size = {size, size},
                          .tint = color,
                          .blend = COP_BLEND_ADD};
    COP_RUN_ACTION(cop_sprite_create(fight->lights, &def),
                   COP_TOGETHER(cop_ease(COP_EASE_OUT_CUBIC, cop_scale_to(seconds, (cop_vec2){growth, growth})),
                                cop_ease(COP_EASE_IN_SINE, cop_fade_out(seconds))),
                   cop_destroy_self());
}

void effect_ring(battle *fight, cop_vec2 position, float size, cop_color color) {
    add_light(fight, "ring", position, size / 10, color, 0.4f, 10);
}

void effect_glint(battle *fight, cop_vec2 position, float size, cop_color color) {
    add_light(fight, "flare", position, size, color, 0.16f, 0.5f);
}

void effect_explosion(battle *fight, cop_vec2 position, float size, cop_color color) {
    add_light(fight, "glow", position, 1.6f * size, color, 0.35f, 1.4f);
    effect_ring(fight, position, 1.7f * size, color);

    cop_emitter_def burst = {
        .settings = &fireballs,
        .sheet_file = SHEET,
        .frame = "fire",
        .position = position,
        .scale = {size / PLAIN_SIZE, size / PLAIN_SIZE},
        .destroy_when_done = true,
    };
    cop_emitter_create(fight->lights, &burst);
    burst.settings = &sparks;
    burst.frame = "glow";
    burst.tint = cop_color_lerp(color, WHITE, 0.3f);
    cop_emitter_create(fight->lights, &burst);

    bool large = size >= LARGE_SIZE;
    view_shake(fight, SHAKE_A_UNIT * size, large ? 0.8f : 0.25f);
    battle_sound(fight, large ? "sound/blast.ogg" : "sound/burst.ogg", position);
    if (large) {
        view_shock_wave(fight, position);
    }
}

cop_node effect_caption(battle *fight, cop_vec2 position, cop_color color) {
    cop_label_def def = {
        .position = {position.x, position.y - 30}, .font_size = 22, .color = color, .shadow_offset = {0, 2}};
    cop_node label = cop_label_create(fight->captions, &def);
    COP_RUN_ACTION(label,
                   COP_TOGETHER(cop_ease(COP_EASE_OUT_CUBIC, cop_move_by(0.9f, (cop_vec2){0, -44})),
                                cop_ease(COP_EASE_IN_CUBIC, cop_fade_out(0.9f))),
                   cop_destroy_self());
    return label;
}
