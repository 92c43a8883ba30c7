/* Explosions and other lights. Each is a few additive sprites whose actions end by destroying them, so nothing has to
 * keep track of them. */
#include "battle.h"

#define FIREBALLS 6
#define SPARKS 14
#define SHAKE_A_UNIT 0.03f
#define MAX_SHAKE 16.0f

static cop_node add_light(battle *fight, const char *image, cop_vec2 position, float size, cop_color color) {
    cop_sprite_def def = {
        .image = image, .position = position, .size = {size, size}, .tint = color, .blend = COP_BLEND_ADD};
    return cop_sprite_create(fight->lights, &def);
}

/* Grows or shrinks a light, quickly at first, while it drifts and fades away. */
static void burn_out(cop_node light, float seconds, float from_scale, float to_scale, cop_vec2 drift) {
    cop_node_set_scale(light, (cop_vec2){from_scale, from_scale});
    COP_RUN_ACTION(light,
                   COP_TOGETHER(cop_ease(COP_EASE_OUT_CUBIC, cop_scale_to(seconds, (cop_vec2){to_scale, to_scale})),
                                cop_ease(COP_EASE_OUT_CUBIC, cop_move_by(seconds, drift)),
                                cop_ease(COP_EASE_IN_SINE, cop_fade_out(seconds))),
                   cop_destroy_self());
}

void effect_ring(battle *fight, cop_vec2 position, float size, cop_color color) {
    burn_out(add_light(fight, "ring.png", position, size, color), 0.4f, 0.1f, 1, (cop_vec2){0, 0});
}

void effect_glint(battle *fight, cop_vec2 position, float size, cop_color color) {
    burn_out(add_light(fight, "flare.png", position, size, color), 0.16f, 1, 0.5f, (cop_vec2){0, 0});
}

static void add_fireball(battle *fight, cop_vec2 position, float size) {
    float direction = cop_random_float(fight->engine, 0, 360);
    float distance = size * cop_random_float(fight->engine, 0.1f, 0.45f);
    float seconds = cop_random_float(fight->engine, 0.4f, 0.75f);
    cop_node fireball = add_light(fight, "fire.png", position, size, WHITE);
    cop_node_set_rotation(fireball, direction);
    burn_out(fireball, seconds, 0.3f, 0.9f, cop_vec2_scale(cop_vec2_from_angle(direction), distance));
}

static void add_spark(battle *fight, cop_vec2 position, float size, cop_color color) {
    float direction = cop_random_float(fight->engine, 0, 360);
    float distance = size * cop_random_float(fight->engine, 0.6f, 1.5f);
    float seconds = cop_random_float(fight->engine, 0.45f, 0.9f);
    cop_node spark = add_light(fight, "glow.png", position, size, color);
    cop_node_set_size(spark, (cop_vec2){64, 11});
    cop_node_set_rotation(spark, direction);
    burn_out(spark, seconds, 1.3f, 0.5f, cop_vec2_scale(cop_vec2_from_angle(direction), distance));
}

void effect_explosion(battle *fight, cop_vec2 position, float size, cop_color color) {
    burn_out(add_light(fight, "glow.png", position, 2 * size, color), 0.35f, 0.7f, 1, (cop_vec2){0, 0});
    effect_ring(fight, position, 1.7f * size, color);
    for (int i = 0; i < FIREBALLS; i++) {
        add_fireball(fight, position, size);
    }
    for (int i = 0; i < SPARKS; i++) {
        add_spark(fight, position, size, i % 2 == 0 ? GOLD : color);
    }
    fight->shake = cop_clamp(fight->shake + SHAKE_A_UNIT * size, 0, MAX_SHAKE);
}

cop_node effect_caption(battle *fight, cop_vec2 position, cop_color color) {
    cop_vec2 above = {position.x, position.y - 30};
    cop_node label =
        cop_label_create(fight->captions, &(cop_label_def){.position = above, .font_size = 22, .tint = color});
    COP_RUN_ACTION(label,
                   COP_TOGETHER(cop_ease(COP_EASE_OUT_CUBIC, cop_move_by(0.9f, (cop_vec2){0, -44})),
                                cop_ease(COP_EASE_IN_CUBIC, cop_fade_out(0.9f))),
                   cop_destroy_self());
    return label;
}
