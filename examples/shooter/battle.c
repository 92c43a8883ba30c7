/* Builds a battle, and settles what touches what. */
#include "battle.h"

#define RAM_DAMAGE 4
#define OFFSCREEN_MARGIN 60.0f

cop_rect battle_field(const battle *fight) {
    return cop_screen_bounds(fight->engine);
}

cop_vec2 battle_point(const battle *fight, cop_vec2 point) {
    cop_rect field = battle_field(fight);
    return (cop_vec2){field.x + field.width * point.x / SCREEN_WIDTH, field.y + field.height * point.y / SCREEN_HEIGHT};
}

void battle_sound(const battle *fight, const char *file, cop_vec2 position) {
    if (!fight->demo) {
        float pan = (position.x - CENTER_X) / SCREEN_WIDTH;
        cop_sound_play_with(
            fight->engine,
            &(cop_sound_play_def){
                .file = file, .pan = pan, .pitch_variance = 0.06f, .max_copies = 3, .owner = fight->node});
    }
}

cop_node battle_launch(cop_node layer, const cop_sprite_def *look, uint32_t hit_layer, float radius,
                       cop_vec2 velocity) {
    cop_node node = cop_sprite_create(layer, look);
    cop_hitbox_add(node, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = radius, .layers = hit_layer});
    COP_RUN_ACTION(node, COP_FOREVER(cop_move_by(1, velocity)));
    return node;
}

static void remove_strays(cop_node layer, cop_rect field) {
    for (cop_children it = cop_node_children(layer); cop_children_next(&it);) {
        if (!cop_rect_contains(field, cop_node_position(it.node))) {
            cop_node_destroy(it.node);
        }
    }
}

static void shot_meets_enemy(cop_node shot, const cop_hitbox_hit *enemy, void *user) {
    effect_glint(user, cop_node_position(shot), 90, CYAN);
    cop_node_destroy(shot);
    enemy_hit(user, enemy->node, 1);
}

static void bullet_meets_ship(cop_node bullet, const cop_hitbox_hit *ship, void *user) {
    (void)ship;
    cop_node_destroy(bullet);
    ship_hit(user);
}

static void enemy_meets_ship(cop_node enemy, const cop_hitbox_hit *ship, void *user) {
    (void)ship;
    if (ship_hit(user)) {
        enemy_hit(user, enemy, RAM_DAMAGE);
    }
}

static void pickup_meets_ship(cop_node pickup, const cop_hitbox_hit *reach, void *user) {
    (void)reach;
    pickup_collect(user, pickup);
}

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    battle *fight = user;
    cop_rect field = cop_rect_grow(battle_field(fight), OFFSCREEN_MARGIN);
    remove_strays(fight->shots, field);
    remove_strays(fight->bullets, field);
    remove_strays(fight->pickups, field);
    cop_hitboxes_each_overlap(node, HIT_SHOT, HIT_ENEMY, shot_meets_enemy, fight);
    cop_hitboxes_each_overlap(node, HIT_PICKUP, HIT_REACH, pickup_meets_ship, fight);
    cop_hitboxes_each_overlap(node, HIT_BULLET, HIT_SHIP, bullet_meets_ship, fight);
    cop_hitboxes_each_overlap(node, HIT_ENEMY, HIT_SHIP, enemy_meets_ship, fight);
}

battle *battle_create(cop_node scene, int wave, bool demo) {
    cop_node sky = sky_create(scene, wave_sector(wave));
    cop_node node = cop_node_create(scene, &(cop_node_def){.name = "battle"});
    battle *fight = cop_node_add_state(node, sizeof *fight, NULL);
    *fight = (battle){.demo = demo,
                      .engine = cop_node_engine(scene),
                      .node = node,
                      .sky = sky,
                      .lives = STARTING_LIVES,
                      .wave = wave};

    fight->pickups = cop_node_create(node, NULL);
    fight->enemies = cop_node_create(node, NULL);
    ship_create(fight);
    fight->shots = cop_node_create(node, NULL);
    fight->lights = cop_node_create(node, NULL);
    fight->bullets = cop_node_create(node, NULL);
    fight->captions = cop_node_create(node, NULL);

    view_create(fight, scene);
    waves_start(fight);
    cop_schedule_update(node, &(cop_update_def){.fn = update, .user = fight});
    return fight;
}
