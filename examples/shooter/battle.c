/* Builds a battle and settles what touches what. Everything is a circle. */
#include "battle.h"

/* Far smaller than the ship looks: a near miss should be a miss. */
#define SHIP_RADIUS 13.0f
#define BULLET_RADIUS 6.0f
#define SHOT_RADIUS 10.0f
#define PICKUP_REACH 56.0f
#define RAM_DAMAGE 4
#define OFFSCREEN_MARGIN 40.0f
#define SHAKE_DECAY 36.0f

void battle_add_score(battle *fight, int points) {
    fight->score += points;
    if (!fight->demo) {
        game_record_score(fight->engine, fight->score);
    }
}

void fly_straight(cop_node node, float degrees, float speed) {
    COP_RUN_ACTION(node, COP_FOREVER(cop_move_by(1, cop_vec2_scale(cop_vec2_from_angle(degrees), speed))));
}

static bool is_near(cop_node a, cop_node b, float distance) {
    return cop_vec2_distance(cop_node_position(a), cop_node_position(b)) < distance;
}

/* The first enemy within `radius` of `node`, or null. */
static cop_node enemy_touching(const battle *fight, cop_node node, float radius) {
    for (cop_children it = cop_node_children(fight->enemies); cop_children_next(&it);) {
        if (is_near(node, it.node, radius + enemy_radius(it.node))) {
            return it.node;
        }
    }
    return (cop_node){0};
}

static void collide_shots(battle *fight) {
    for (cop_children it = cop_node_children(fight->shots); cop_children_next(&it);) {
        cop_node target = enemy_touching(fight, it.node, SHOT_RADIUS);
        if (!COP_IS_NULL(target)) {
            effect_glint(fight, cop_node_position(it.node), 90, CYAN);
            cop_node_destroy(it.node);
            enemy_hit(fight, target, 1);
        }
    }
}

static void collide_ship(battle *fight) {
    for (cop_children it = cop_node_children(fight->pickups); cop_children_next(&it);) {
        if (is_near(fight->ship, it.node, PICKUP_REACH)) {
            pickup_collect(fight, it.node);
        }
    }
    for (cop_children it = cop_node_children(fight->bullets); cop_children_next(&it);) {
        if (is_near(fight->ship, it.node, SHIP_RADIUS + BULLET_RADIUS)) {
            cop_node_destroy(it.node);
            ship_hit(fight);
        }
    }
    cop_node rammed = enemy_touching(fight, fight->ship, SHIP_RADIUS);
    if (!COP_IS_NULL(rammed) && ship_hit(fight)) {
        enemy_hit(fight, rammed, RAM_DAMAGE);
    }
}

static void remove_strays(cop_node layer) {
    cop_rect field = cop_rect_grow(SCREEN_RECT, OFFSCREEN_MARGIN);
    for (cop_children it = cop_node_children(layer); cop_children_next(&it);) {
        if (!cop_rect_contains(field, cop_node_position(it.node))) {
            cop_node_destroy(it.node);
        }
    }
}

/* Moving the battle's node shakes all that is in it, and leaves the sky and the HUD steady. */
static void shake(battle *fight, float seconds) {
    fight->shake = cop_approach(fight->shake, 0, SHAKE_DECAY * seconds);
    float direction = cop_random_float(fight->engine, 0, 360);
    cop_node_set_position(fight->node, cop_vec2_scale(cop_vec2_from_angle(direction), fight->shake));
}

static void update(cop_node node, float seconds, void *user) {
    (void)node;
    battle *fight = user;
    remove_strays(fight->shots);
    remove_strays(fight->bullets);
    remove_strays(fight->pickups);
    collide_shots(fight);
    if (ship_is_flying(fight)) {
        collide_ship(fight);
    }
    shake(fight, seconds);
}

battle *battle_create(cop_node scene, bool demo) {
    sky_create(scene);
    cop_node node = cop_node_create(scene, NULL);
    battle *fight = cop_node_add_state(node, sizeof *fight, NULL);
    *fight = (battle){.demo = demo, .engine = cop_node_engine(scene), .node = node, .lives = STARTING_LIVES};

    fight->pickups = cop_node_create(node, &(cop_node_def){.name = "pickups"});
    fight->enemies = cop_node_create(node, &(cop_node_def){.name = "enemies"});
    ship_create(fight);
    fight->shots = cop_node_create(node, &(cop_node_def){.name = "shots"});
    fight->lights = cop_node_create(node, &(cop_node_def){.name = "lights"});
    fight->bullets = cop_node_create(node, &(cop_node_def){.name = "bullets"});
    fight->captions = cop_node_create(node, &(cop_node_def){.name = "captions"});

    waves_start(fight);
    cop_schedule_update(node, &(cop_update_def){.fn = update, .user = fight});
    hud_create(scene, fight);
    return fight;
}
