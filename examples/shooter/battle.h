/* A battle: the player's ship against waves of enemies. Each part of it has a file, named above its functions.
 *
 * The scene graph is the only list of things. Each sort lives under a layer of its own, which sets the order of
 * drawing, and hitboxes say what has met what. */
#ifndef SHOOTER_BATTLE_H
#define SHOOTER_BATTLE_H

#include "game.h"

#define STARTING_LIVES 3
#define MAX_POWER 2

/* The custom events that end a battle. */
#define BATTLE_WON "battle won"
#define BATTLE_LOST "battle lost"

/* The layers of the hitboxes. */
enum { HIT_SHIP = 1, HIT_REACH = 2, HIT_SHOT = 4, HIT_ENEMY = 8, HIT_BULLET = 16, HIT_PICKUP = 32 };

/* The state of the battle's node. Callbacks of the nodes beneath it take it as their `user`. */
typedef struct battle {
    bool demo; /* Behind the title: fully armed, busier, silent, endless and unrecorded. */
    bool won;
    cop_engine engine;
    cop_node node, sky, camera;
    cop_shader lens;
    /* From back to front. Shots and lights are all additive and lie together, so they cost one draw call. */
    cop_node pickups, enemies, ship, shots, lights, bullets, captions;
    cop_node boss; /* Stale or null when there is none. */
    int score, lives, wave;
    record entered;      /* What the table of best scores was last told of it. */
    cop_action launches; /* Alive until the wave has launched its last squad. */
    int kills;
    size_t drops; /* Of pickups. */
} battle;

/* battle.c */
/* Fills `scene` with the sky, a camera and the battle. */
battle *battle_create(cop_node scene, int wave, bool demo);
/* Where the fighting is: all that the window shows. */
cop_rect battle_field(const battle *fight);
/* Stretches a point of the design size to the field. */
cop_vec2 battle_point(const battle *fight, cop_vec2 point);
/* Plays an effect as if from that place. */
void battle_sound(const battle *fight, const char *file, cop_vec2 position);
/* Makes a sprite with a round hitbox, which flies in a straight line until it has left the field. */
cop_node battle_launch(cop_node layer, const cop_sprite_def *look, uint32_t hit_layer, float radius, cop_vec2 velocity);

/* view.c */
void view_create(battle *fight, cop_node scene);
void view_shake(const battle *fight, float distance, float seconds);
void view_shock_wave(battle *fight, cop_vec2 position);
/* Reddens the corners for a moment. */
void view_alarm(battle *fight);

/* ship.c */
/* The ship and its flames, with nothing to fly it. */
cop_node ship_create_hull(cop_node parent, cop_vec2 position);
void ship_create(battle *fight);
/* Costs the shield or a life. Returns false, and costs nothing, if the ship was hit a moment ago. */
bool ship_hit(battle *fight);
/* These two return false if the ship had no need of it. */
bool ship_add_power(battle *fight);
bool ship_add_shield(battle *fight);

/* autopilot.c */
/* Works the player's controls, for as long as the battle is on the screen. */
void autopilot_start(battle *fight);
/* How it would push the stick now. */
cop_vec2 autopilot_steer(const battle *fight);

/* enemies.c */
typedef enum enemy_kind { ENEMY_DART, ENEMY_SPINNER, ENEMY_GUNSHIP, ENEMY_BOSS } enemy_kind;
/* The caller gives it somewhere to go. */
cop_node enemy_create(battle *fight, enemy_kind kind, cop_vec2 position);
/* From 1 down to 0. */
float enemy_health(cop_node node);
void enemy_hit(battle *fight, cop_node node, int damage);

/* waves.c */
void waves_start(battle *fight);
/* From 0. */
int wave_sector(int wave);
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

/* hud.c */
void hud_create(battle *fight, cop_node_fn on_pause);

#endif
