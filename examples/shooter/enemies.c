/* The kinds of enemy: how they look, shoot and die. Where they fly is up to waves.c. */
#include "battle.h"

#define BULLET_RADIUS 6.0f
#define BULLET_SPEED 230.0f
#define BULLET_SPEED_A_WAVE 14.0f
/* No enemy shoots from behind this line, where a player could not answer or react. */
#define FIRING_LINE 420.0f
#define KILLS_A_PICKUP 16
#define BOSS_RING_BULLETS 18
#define BOSS_BLASTS 9
#define LEFT_DEGREES 180.0f

enum { TAG_FLASH = 1 };

typedef struct breed {
    const char *frame;
    float radius;
    int health, health_a_wave;
    int score;
    uint32_t color;
    float reload; /* Seconds between calls of `attack`. */
    cop_tick_fn attack;
} breed;

typedef struct enemy {
    const breed *breed;
    int health, full_health;
    int volleys;
    cop_vec2 last_position;
} enemy;

/* Fires `count` bullets, `gap` degrees apart, in a fan about `degrees`. */
static void fire_fan(battle *fight, cop_node node, float degrees, int count, float gap) {
    cop_vec2 from = cop_node_position(node);
    if (from.x < FIRING_LINE || !cop_rect_contains(battle_field(fight), from)) {
        return;
    }
    cop_vec2 velocity = {BULLET_SPEED + BULLET_SPEED_A_WAVE * (float)fight->wave, 0};
    cop_sprite_def orb = {.sheet_file = SHEET, .frame = "orb", .position = from};
    for (int i = 0; i < count; i++) {
        float way = degrees + gap * ((float)i - (float)(count - 1) / 2);
        battle_launch(fight->bullets, &orb, HIT_BULLET, BULLET_RADIUS, cop_vec2_rotate(velocity, way));
    }
    effect_glint(fight, from, 120, ROSE);
    battle_sound(fight, "sound/volley.ogg", from);
}

static float aim(const battle *fight, cop_node node) {
    return cop_vec2_angle(cop_vec2_subtract(cop_node_position(fight->ship), cop_node_position(node)));
}

static void dart_attack(cop_node node, float seconds, void *user) {
    (void)seconds;
    battle *fight = user;
    /* Darts are harmless in the first wave, and a tenth bolder in each after it. */
    if (cop_random_chance(fight->engine, cop_clamp((float)(fight->wave - 1) / 10, 0, 1))) {
        fire_fan(fight, node, aim(fight, node), 1, 0);
    }
}

static void spinner_attack(cop_node node, float seconds, void *user) {
    (void)seconds;
    fire_fan(user, node, cop_node_rotation(node), 4, 90);
}

static void gunship_attack(cop_node node, float seconds, void *user) {
    (void)seconds;
    fire_fan(user, node, aim(user, node), 3, 14);
}

/* Each sector's boss knows one more attack than the last, and takes them in turn. */
static void boss_attack(cop_node node, float seconds, void *user) {
    (void)seconds;
    battle *fight = user;
    enemy *self = cop_node_state(node);
    int volley = self->volleys++;
    switch (volley % (2 + wave_sector(fight->wave))) {
    case 0: fire_fan(fight, node, (float)volley * 7, BOSS_RING_BULLETS, 360.0f / BOSS_RING_BULLETS); break;
    case 1: fire_fan(fight, node, aim(fight, node), enemy_health(node) < 0.5f ? 7 : 5, 11); break;
    case 2:
        fire_fan(fight, node, aim(fight, node) - 16, 5, 3);
        fire_fan(fight, node, aim(fight, node) + 16, 5, 3);
        break;
    default: fire_fan(fight, node, LEFT_DEGREES, 13, 8); break;
    }
}

static const breed breeds[] = {
    [ENEMY_DART] = {"dart", 26, 1, 0, 100, 0xff8c3c, 1.6f, dart_attack},
    [ENEMY_SPINNER] = {"spinner", 28, 3, 0, 200, 0xb9a0ff, 2.4f, spinner_attack},
    [ENEMY_GUNSHIP] = {"gunship", 42, 7, 1, 500, 0x5af0aa, 1.7f, gunship_attack},
    [ENEMY_BOSS] = {"boss", 112, 90, 35, 5000, 0xff558c, 0.85f, boss_attack},
};

/* The art faces left. */
static void face_the_way(cop_node node, float seconds, void *user) {
    (void)seconds, (void)user;
    enemy *self = cop_node_state(node);
    cop_vec2 way = cop_vec2_subtract(cop_node_position(node), self->last_position);
    if (cop_vec2_length(way) > 0) {
        cop_node_set_rotation(node, cop_vec2_angle(way) - LEFT_DEGREES);
    }
    self->last_position = cop_node_position(node);
}

cop_node enemy_create(battle *fight, enemy_kind kind, cop_vec2 position) {
    const breed *of = &breeds[kind];
    cop_node node = cop_sprite_create(fight->enemies,
                                      &(cop_sprite_def){.sheet_file = SHEET, .frame = of->frame, .position = position});
    cop_hitbox_add(node, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = of->radius, .layers = HIT_ENEMY});
    int health = of->health + of->health_a_wave * fight->wave;
    enemy *self = cop_node_add_state(node, sizeof *self, NULL);
    *self = (enemy){.breed = of, .health = health, .full_health = health, .last_position = position};

    float delay = of->reload * cop_random_float(fight->engine, 0.5f, 1.5f);
    cop_schedule_timer(node, &(cop_timer_def){.fn = of->attack, .user = fight, .interval = of->reload, .delay = delay});
    if (kind == ENEMY_DART) {
        cop_schedule_update(node, &(cop_update_def){.fn = face_the_way});
    } else if (kind == ENEMY_SPINNER) {
        COP_RUN_ACTION(node, COP_FOREVER(cop_rotate_by(1.1f, -360)));
    }
    return node;
}

float enemy_health(cop_node node) {
    const enemy *self = cop_node_state(node);
    return (float)self->health / (float)self->full_health;
}

static void blast_nearby(cop_node wreck, void *user) {
    battle *fight = user;
    cop_vec2 offset = cop_random_point(fight->engine, (cop_rect){-130, -130, 260, 260});
    effect_explosion(fight, cop_vec2_add(cop_node_position(wreck), offset), 190, GOLD);
}

/* A boss takes its bullets with it, and leaves a string of explosions. */
static void wreck_boss(battle *fight, cop_vec2 position) {
    for (cop_children it = cop_node_children(fight->bullets); cop_children_next(&it);) {
        effect_glint(fight, cop_node_position(it.node), 90, ROSE);
        cop_node_destroy(it.node);
    }
    cop_node wreck = cop_node_create(fight->node, &(cop_node_def){.position = position});
    COP_RUN_ACTION(wreck, COP_REPEAT(BOSS_BLASTS, cop_delay(0.12f), cop_call(blast_nearby, fight)), cop_destroy_self());
}

static void shoot_down(battle *fight, cop_node node, const breed *of) {
    cop_vec2 position = cop_node_position(node);
    bool was_boss = COP_SAME(node, fight->boss);
    cop_node_destroy(node);
    effect_explosion(fight, position, 4 * of->radius, cop_color_hex(of->color));
    cop_label_printf(effect_caption(fight, position, WHITE), "%d", of->score);
    fight->score += of->score;
    fight->kills++;
    if (was_boss) {
        wreck_boss(fight, position);
    }
    if (was_boss || fight->kills % KILLS_A_PICKUP == 0) {
        pickup_drop(fight, position);
    }
}

void enemy_hit(battle *fight, cop_node node, int damage) {
    enemy *self = cop_node_state(node);
    self->health -= damage;
    if (self->health <= 0) {
        shoot_down(fight, node, self->breed);
        return;
    }
    battle_sound(fight, "sound/hit.ogg", cop_node_position(node));
    /* A boss is hit all the time, and a full flash would hide it. */
    cop_color flash = cop_color_with_alpha(WHITE, COP_SAME(node, fight->boss) ? 0.2f : 0.9f);
    cop_action_run_with(node, &(cop_action_def){.tag = TAG_FLASH}, COP_STEPS(cop_flash(0.1f, flash)));
}
