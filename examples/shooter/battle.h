/* A battle: the player's ship against waves of enemies. Each part of it has a file, named above its functions.
 *
 * The scene graph is the only list of things. Each sort lives under a layer of its own, which sets the order of drawing
 * and gives the loops something to walk. */
#ifndef SHOOTER_BATTLE_H
#define SHOOTER_BATTLE_H

#include "controls.h"
#include "game.h"

#define STARTING_LIVES 3
#define MAX_POWER 2
#define BOSS_EVERY 3

/* The state of the battle's node. Callbacks of the nodes beneath it take it as their `user`. */
typedef struct battle {
    bool demo; /* The autopilot flies, fully armed, into busier waves that start with a boss. */
    bool lost; /* From a moment after the last life went. */
    cop_engine engine;
    cop_node node;
    /* From back to front. Shots and lights are all additive and lie together, so they cost one draw call. */
    cop_node pickups, enemies, ship, shots, lights, bullets, captions;
    cop_node boss; /* Stale or null when there is none. */
    int score, lives, wave;
    cop_action launches; /* Alive until the wave has launched its last squad. */
    int kills;
    size_t drops; /* Of pickups. */
    float shake;  /* How far the picture may jump. */
} battle;

/* battle.c */
/* Fills `scene` with the sky, the battle and its HUD. */
battle *battle_create(cop_node scene, bool demo);
void battle_add_score(battle *fight, int points);
/* Moves `node` in a straight line for as long as it lives. */
void fly_straight(cop_node node, float degrees, float speed);

/* ship.c */
void ship_create(battle *fight);
bool ship_is_flying(const battle *fight);
/* Costs the shield or a life. Returns false, and costs nothing, if the ship was hit a moment ago. */
bool ship_hit(battle *fight);
/* These two return false if the ship had no need of it. */
bool ship_add_power(battle *fight);
bool ship_add_shield(battle *fight);

/* autopilot.c */
steering autopilot_steer(const battle *fight);

/* enemies.c */
typedef enum enemy_kind { ENEMY_DART, ENEMY_SPINNER, ENEMY_GUNSHIP, ENEMY_BOSS } enemy_kind;
/* The caller gives it somewhere to go. */
cop_node enemy_create(battle *fight, enemy_kind kind, cop_vec2 position);
float enemy_radius(cop_node node);
/* From 1 down to 0. */
float enemy_health(cop_node node);
void enemy_hit(battle *fight, cop_node node, int damage);

/* waves.c */
void waves_start(battle *fight);
bool wave_has_boss(int wave);

/* pickups.c */
void pickup_drop(battle *fight, cop_vec2 position);
void pickup_collect(battle *fight, cop_node pickup);

/* effects.c */
/* `size` is about the width of the fireball. */
void effect_explosion(battle *fight, cop_vec2 position, float size, cop_color color);
void effect_ring(battle *fight, cop_vec2 position, float size, cop_color color);
void effect_glint(battle *fight, cop_vec2 position, float size, cop_color color);
/* Returns the label, for the caller to write on. It floats up and goes. */
cop_node effect_caption(battle *fight, cop_vec2 position, cop_color color);

/* sky.c */
void sky_create(cop_node scene);

/* hud.c */
void hud_create(cop_node scene, const battle *fight);

#endif
